//! Gamepads, from the kernel's bytes to a tick's input.

use crate::probe::{Probe, next_input, start};
use games_inside_out::internals::Event::{GamepadDown, GamepadUp};
use games_inside_out::shell::{Button, GamepadButton::*, Input};

#[test]
fn a_gamepad_steers_confirms_and_pauses() {
    let mut runner = start::<Probe>();
    runner.handle(GamepadDown(Left));
    assert_eq!(next_input(&mut runner), Input::pressing(Button::Left));
    runner.handle(GamepadUp(Left));
    runner.handle(GamepadDown(South));
    assert_eq!(next_input(&mut runner), Input::pressing(Button::Confirm));
    runner.handle(GamepadDown(Start));
    assert!(runner.is_paused());
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod on_linux {
    use super::*;
    use games_inside_out::internals::{Devices, Gamepads};
    use std::fs::{self, File};
    use std::io::Write;
    use std::path::Path;

    /// The keys of an Xbox 360's pad, and of a DualShock 4, which has two more.
    const XBOX: [&str; 2] = ["045e", "7cdb000000000000 0 0 0 0"];
    const SONY: [&str; 2] = ["054c", "7fdb000000000000 0 0 0 0"];

    fn plug_in(root: &Path, [vendor, keys]: [&str; 2]) -> (File, Gamepads) {
        for (file, text) in [
            ("id/vendor", vendor),
            ("capabilities/key", keys),
            ("capabilities/abs", "3003f"),
        ] {
            let path = root.join("sys/class/input/js1/device").join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format!("{text}\n")).unwrap();
        }
        fs::create_dir_all(root.join("dev/input")).unwrap();
        let device = File::create(root.join("dev/input/js1")).unwrap();
        (device, Gamepads::new(Devices::under(root)))
    }

    fn send(mut device: &File, kind: u8, number: u8, value: i16) {
        let [first, second] = value.to_ne_bytes();
        device.write_all(&[0, 0, 0, 0, first, second, kind, number]).unwrap();
    }

    #[test]
    fn each_makers_buttons_go_by_their_places() {
        for (make, west, start) in [(XBOX, 2, 7), (SONY, 3, 9)] {
            let root = tempfile::tempdir().unwrap();
            let (device, mut gamepads) = plug_in(root.path(), make);
            send(&device, 1, west, 1);
            send(&device, 1, start, 1);
            assert_eq!(
                gamepads.events(),
                [GamepadDown(West), GamepadDown(Start)]
            );
            send(&device, 1, west, 0);
            assert_eq!(gamepads.events(), [GamepadUp(West)]);
        }
    }

    #[test]
    fn a_stick_that_drifts_is_still_and_one_that_leans_has_eight_ways() {
        let root = tempfile::tempdir().unwrap();
        let (device, mut gamepads) = plug_in(root.path(), XBOX);
        send(&device, 2, 0, 6000);
        send(&device, 2, 2, -32767);
        assert_eq!(gamepads.events(), []);
        send(&device, 2, 1, -30000);
        assert_eq!(gamepads.events(), [GamepadDown(Up)]);
        send(&device, 2, 0, 20000);
        send(&device, 2, 7, -32767);
        assert_eq!(gamepads.events(), [GamepadDown(Right)]);
    }

    #[test]
    fn a_tilt_sensor_is_no_gamepad() {
        let root = tempfile::tempdir().unwrap();
        let (device, mut gamepads) = plug_in(root.path(), ["0000", "0"]);
        send(&device, 2, 0, 30000);
        assert_eq!(gamepads.events(), []);
    }
}
