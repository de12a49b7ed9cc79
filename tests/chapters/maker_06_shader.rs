include!("../../chapters/maker_06_shader.rs");

use tests::Reader;

#[test]
fn set_up_with_a_candle_the_coin_is_beyond_your_light_when_it_runs() {
    let mut reader = Reader::<Game>::opens();
    reader.sets("Reach", 60.0).waits(1).sets_up("candle");
    let coin = reader.coin;
    while reader.coin == coin {
        reader.holds(&[shell::Button::Right], 1);
    }
    assert!(reader.player.distance(reader.coin) > reader.reach + 6.0);
}
