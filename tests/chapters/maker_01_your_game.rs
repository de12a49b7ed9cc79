include!("../../chapters/maker_01_your_game.rs");

use shell::Button::{Down, Left, Right, Up};
use tests::{Facts, Reader};

/// Runs straight at a hundred coins. Gives how many were taken against a wall,
/// and the seconds that one took.
fn chase(speed: f32) -> (u32, f32) {
    let mut reader = Reader::<Game>::opens();
    reader.sets("Your speed", speed);
    let (mut cornered, mut ticks) = (0, 0);
    while reader.score < 100 {
        let Game { coin, player, score, .. } = *reader;
        let way = coin - player;
        let keys =
            [(way.x, Right), (-way.x, Left), (way.y, Down), (-way.y, Up)];
        let is_worth_it = |&(far, _): &(f32, _)| far > way.length() * 0.38;
        let held: Vec<_> =
            keys.into_iter().filter(is_worth_it).map(|it| it.1).collect();
        reader.holds(&held, 1);
        let is_at_a_wall = coin.min(FIELD - coin).min_element() < RADIUS + 3.0;
        cornered += u32::from(reader.score > score && is_at_a_wall);
        ticks += 1;
        assert!(ticks < 200_000, "a coin cannot be caught at {speed}");
    }
    (cornered, ticks as f32 * TICK / 100.0)
}

#[test]
fn the_coin_waits_until_you_are_near() {
    let mut reader = Reader::<Game>::opens();
    let coin = reader.coin;
    assert_eq!(reader.holds(&[Right], 60).coin, coin);
    assert!(reader.holds(&[Right], 60).coin.x > coin.x + 50.0);
}

#[test]
fn slower_than_the_coin_you_need_a_wall_and_much_faster_you_do_not() {
    assert!(chase(130.0).0 > 90);
    assert!(chase(300.0).0 < 35);
}

#[test]
fn a_coin_under_your_feet_stays_put() {
    assert_eq!(flee(vec2(50.0, 50.0), vec2(50.0, 50.0)), vec2(50.0, 50.0));
}

#[test]
fn the_answer_gives_fewer_coins_away() {
    let (player, mut dice) = (FIELD / 2.0, Dice::new(1));
    let mut near = |place: &dyn Fn(&mut Dice) -> Vec2| {
        (0..2000)
            .filter(|_| place(&mut dice).distance(player) < SHYNESS)
            .count()
    };
    assert!(near(&|dice| far_from(player, dice)) * 4 < near(&anywhere));
}

#[test]
fn facts() {
    let mut facts = Facts::default().put("coin-speed", COIN_SPEED, 0).put(
        "coin-chaser",
        Reader::<Game>::opens().speed,
        0,
    );
    for speed in [60_u16, 130, 200, 300] {
        let (cornered, seconds) = chase(speed.into());
        facts = facts
            .put(&format!("coin-cornered-{speed}"), cornered as f32, 0)
            .put(&format!("coin-seconds-{speed}"), seconds, 1);
    }
    facts.settle("maker_01_your_game");
}
