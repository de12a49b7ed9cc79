include!("../../chapters/maker_04_sound.rs");

use shell::Button::Right;
use tests::Reader;

fn chase_volume(reader: &Reader<Game>) -> f32 {
    let volume = |effect: &Effect| match effect {
        Effect::Loop(sound) if sound.name == "chase" => Some(sound.volume),
        _ => None,
    };
    reader.0.effects().iter().find_map(volume).unwrap()
}

#[test]
fn the_music_knows_how_near_the_coin_is() {
    let mut reader = Reader::<Game>::opens();
    let at_first = chase_volume(reader.waits(1));
    assert!(at_first < 0.7 && chase_volume(reader.holds(&[Right], 60)) > 0.95);
    assert_eq!(chase_volume(reader.holds(&[shell::Button::Left], 120)), 0.0);
    assert_eq!(chase_volume(reader.sets("Music follows", 0.0).waits(1)), 1.0);
}

#[test]
fn set_up_with_no_arrow_the_jingle_of_an_unseen_coin_comes_from_its_side() {
    let mut reader = Reader::<Game>::opens();
    reader.sets("Arrow", 0.0).holds(&[Right], 358);
    reader.holds(&[shell::Button::Up], 120).sets_up("by-ear");
    let on_screen = camera::to_screen(reader.coin, reader.camera.target);
    assert!(on_screen.y > FIELD.y, "{on_screen}");
    let Effect::Play(jingle) = reader.waits(2).0.effects()[0] else { panic!() };
    assert!(jingle.name == "jingle" && jingle.pan < -0.9);
    assert!(jingle.volume < 0.4);
}

/// `book/theme/shader.js` paints on this chapter's still, and knows these places.
#[test]
fn the_still_has_the_gnome_and_the_coin_where_the_shader_expects() {
    let replay = std::fs::read_to_string(tests::repository(
        "book/stills/maker_04_sound.json",
    ));
    let game = tests::end_of::<Game>(&replay.unwrap());
    let script =
        std::fs::read_to_string(tests::repository("book/theme/shader.js"))
            .unwrap();
    for (name, place) in [("LANTERN", game.player), ("COIN", game.coin)] {
        let on_screen = camera::to_screen(place, game.camera.target);
        assert!(script.contains(&format!("{name} = {on_screen}")), "{name}");
    }
}

#[test]
fn every_sound_is_clean() {
    tests::sounds::check(Game::SOUNDS);
}
