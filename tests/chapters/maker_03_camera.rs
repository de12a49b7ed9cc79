include!("../../chapters/maker_03_camera.rs");

use shell::Button::{Down, Left, Right, Up};
use tests::Reader;

#[test]
fn set_up_a_bolted_camera_is_always_on_the_gnome() {
    let mut reader = Reader::<Game>::opens();
    reader.sets("Eagerness", 1.0).sets("Slack", 0.0).sets("Lead", 0.0);
    reader.holds(&[Right], 30).sets_up("bolted");
    for way in [Left, Right, Left] {
        reader.holds(&[way], 5);
        assert!(reader.camera.target.distance(reader.player) < 0.01);
    }
}

#[test]
fn set_up_a_lazy_camera_shows_less_ahead_until_it_leads() {
    let view_ahead = |reader: &mut Reader<Game>| {
        reader.holds(&[Right], 130);
        FIELD.x - camera::to_screen(reader.player, reader.camera.target).x
    };
    let mut reader = Reader::<Game>::opens();
    reader.sets("Eagerness", 0.02).sets("Slack", 100.0).sets("Lead", 0.0);
    reader.waits(1).sets_up("lazy");
    assert!(view_ahead(&mut reader) < 160.0);
    assert!(view_ahead(&mut Reader::opens()) > FIELD.x / 2.0);
}

#[test]
fn nobody_leaves_the_garden_and_the_camera_never_looks_outside() {
    let mut reader = Reader::<Game>::opens();
    let mut dice = Dice::new(3);
    for _ in 0..200 {
        let across = [Left, Right][dice.roll(0..=1) as usize];
        let down = [Up, Down][dice.roll(0..=1) as usize];
        reader.holds(&[across, down], dice.roll(1..=200));
        for place in [reader.player, reader.coin] {
            assert_eq!(
                place,
                place.clamp(Vec2::splat(40.0), WORLD.size - 40.0)
            );
        }
        let target = reader.camera.target;
        assert_eq!(target, target.clamp(FIELD / 2.0, WORLD.size - FIELD / 2.0));
    }
}

#[test]
fn the_map_is_as_the_text_says() {
    assert_eq!(WORLD.size / garden::world::TILE, vec2(32.0, 20.0));
}
