//! Gamepads on Linux, through the kernel's joystick files. The usual library
//! needs udev's headers, which a reader would have to install.

use super::lean;
use crate::basics::GamepadButton::{self, *};
use macroquad::math::Vec2;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const MOST_GAMEPADS: usize = 8;
/// How often it looks for one that has been plugged in.
const EVERY: Duration = Duration::from_secs(2);

// These are the kernel's codes, from `input-event-codes.h` and `joystick.h`.
const FIRST_JOYSTICK_KEY: usize = 0x120;
const SOUTH_KEY: usize = 0x130;
const STICK: [usize; 2] = [0x00, 0x01];
const CROSS: [usize; 2] = [0x10, 0x11];
const BUTTON_EVENT: u8 = 0x01;
const AXIS_EVENT: u8 = 0x02;

/// Sony's and Nintendo's drivers give two of the keys by their places. The
/// others give them by an Xbox's letters, which are the other way round.
const VENDORS_BY_PLACE: [&str; 2] = ["054c", "057e"];

/// The gamepads that are plugged in.
pub struct Devices {
    /// The folder that `sys/` and `dev/` are in.
    root: PathBuf,
    gamepads: [Option<Gamepad>; MOST_GAMEPADS],
    looked: Option<Instant>,
}

impl Default for Devices {
    fn default() -> Self {
        Self::under(Path::new("/"))
    }
}

impl Devices {
    /// Those of a system whose files begin at `root`.
    pub fn under(root: &Path) -> Self {
        Self {
            root: root.to_owned(),
            gamepads: Default::default(),
            looked: None,
        }
    }

    /// Adds the buttons that are down.
    pub fn read(&mut self, held: &mut Vec<GamepadButton>) {
        let is_time_to_look = self.looked.is_none_or(|it| it.elapsed() > EVERY);
        if is_time_to_look {
            self.looked = Some(Instant::now());
        }
        for (number, place) in self.gamepads.iter_mut().enumerate() {
            if place.is_none() && is_time_to_look {
                *place = Gamepad::open(&self.root, number);
            }
            let Some(gamepad) = place else { continue };
            if gamepad.catch_up() {
                held.extend(&gamepad.held);
                lean(gamepad.stick, held);
                lean(gamepad.cross, held);
            } else {
                *place = None;
            }
        }
    }
}

struct Gamepad {
    file: File,
    /// The code of each of its keys and axes, by the number that events give.
    keys: Vec<usize>,
    axes: Vec<usize>,
    goes_by_place: bool,
    held: Vec<GamepadButton>,
    stick: Vec2,
    cross: Vec2,
}

impl Gamepad {
    fn open(root: &Path, number: usize) -> Option<Self> {
        let about = root.join(format!("sys/class/input/js{number}/device"));
        let read = |name| fs::read_to_string(about.join(name)).ok();
        let mut keys = codes_in(&read("capabilities/key")?);
        keys.retain(|&key| key >= FIRST_JOYSTICK_KEY);
        // A laptop's tilt sensor is a joystick too, and is always leaning.
        if !keys.contains(&SOUTH_KEY) {
            return None;
        }
        let path = root.join(format!("dev/input/js{number}"));
        let mut options = File::options();
        options.read(true).custom_flags(libc::O_NONBLOCK);
        Some(Self {
            file: options.open(path).ok()?,
            keys,
            axes: codes_in(&read("capabilities/abs")?),
            goes_by_place: VENDORS_BY_PLACE
                .contains(&read("id/vendor")?.trim()),
            held: Vec::new(),
            stick: Vec2::ZERO,
            cross: Vec2::ZERO,
        })
    }

    /// Takes in its events. Returns whether it is still plugged in.
    fn catch_up(&mut self) -> bool {
        loop {
            let mut event = [0; 8];
            match self.file.read(&mut event) {
                Ok(0) => return true,
                Ok(_) => self.take(event),
                Err(error) => return error.kind() == ErrorKind::WouldBlock,
            }
        }
    }

    fn take(&mut self, [_, _, _, _, first, second, kind, number]: [u8; 8]) {
        let value = i16::from_ne_bytes([first, second]);
        let number = usize::from(number);
        if kind & BUTTON_EVENT != 0
            && let Some(button) = self.button(number)
        {
            self.held.retain(|&held| held != button);
            if value != 0 {
                self.held.push(button);
            }
        }
        if kind & AXIS_EVENT != 0
            && let Some(&axis) = self.axes.get(number)
        {
            let value = f32::from(value) / f32::from(i16::MAX);
            for side in 0..2 {
                if axis == STICK[side] {
                    self.stick[side] = value;
                } else if axis == CROSS[side] {
                    self.cross[side] = value;
                }
            }
        }
    }

    fn button(&self, number: usize) -> Option<GamepadButton> {
        match (*self.keys.get(number)?, self.goes_by_place) {
            (SOUTH_KEY, _) => Some(South),
            (0x131, _) => Some(East),
            (0x133, true) | (0x134, false) => Some(North),
            (0x134, true) | (0x133, false) => Some(West),
            (0x136, _) => Some(LeftShoulder),
            (0x137, _) => Some(RightShoulder),
            (0x13a, _) => Some(Select),
            (0x13b, _) => Some(Start),
            (0x220, _) => Some(Up),
            (0x221, _) => Some(Down),
            (0x222, _) => Some(Left),
            (0x223, _) => Some(Right),
            _ => None,
        }
    }
}

/// The bits that are set in a row of hexadecimal words, whose lowest is last.
fn codes_in(words: &str) -> Vec<usize> {
    const BITS: usize = usize::BITS as usize;
    let mut codes = Vec::new();
    for (place, word) in words.split_whitespace().rev().enumerate() {
        let word = usize::from_str_radix(word, 16).unwrap_or(0);
        let set = (0..BITS).filter(|bit| word & (1 << bit) != 0);
        codes.extend(set.map(|bit| place * BITS + bit));
    }
    codes
}
