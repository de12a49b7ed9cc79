include!("../../chapters/maker_02_pictures.rs");

use shell::Button::{Left, Right, Up};
use tests::Reader;

#[test]
fn the_state_chooses_the_drawings() {
    let mut reader = Reader::<Game>::opens();
    assert!(!reader.waits(5).player_look.is_moving);
    reader.holds(&[Right], 100);
    assert!(reader.player_look.is_moving && reader.coin_look.is_moving);
    let look = reader.holds(&[Left], 400).player_look;
    assert!(!look.is_moving && look.faces_left, "he is at the edge: {look:?}");
}

#[test]
fn set_up_slow_drawings_are_no_slower_a_run() {
    let mut slow = Reader::<Game>::opens();
    slow.sets("Ticks a drawing", 24.0).waits(1).sets_up("skating");
    let mut usual = Reader::<Game>::opens();
    assert_eq!(slow.holds(&[Up], 20).player, usual.holds(&[Up], 20).player);
    assert_eq!((slow.player_look.column(), usual.player_look.column()), (0, 3));
}

#[test]
fn set_up_behind_a_tree_sorting_puts_him_first() {
    let mut reader = Reader::<Game>::opens();
    reader
        .sets("Sort", 0.0)
        .holds(&[Up], 17)
        .holds(&[Right], 49)
        .waits(1)
        .sets_up("tree");
    let gnome = art::gnome(reader.player, reader.player_look);
    assert!(
        (gnome.feet.x - TREES[0].x).abs() < 20.0
            && TREES[0].y - gnome.feet.y < 40.0
    );
    let mut sprites = [art::tree(TREES[0]), gnome];
    art::sort(&mut sprites);
    assert!(sprites[0].drawing.is_some());
}
