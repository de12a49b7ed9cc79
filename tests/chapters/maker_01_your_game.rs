include!("../../chapters/maker_01_your_game.rs");

use shell::Button::{Down, Left, Right, Up};
use tests::{Facts, Reader};

/// One tick of running at a place, with the eight directions that keys give.
fn run_at(place: Vec2, game: &mut Game) {
    let way = place - game.player;
    let keys = [(way.x, Right), (-way.x, Left), (way.y, Down), (-way.y, Up)];
    let is_worth_it = |&(far, _): &(f32, _)| far > way.length() * 0.38;
    let held = keys.into_iter().filter(is_worth_it).map(|it| it.1).collect();
    game.tick(&Input { held, ..Input::default() });
}

struct Catch {
    after: Game,
    ticks: u32,
    is_at_a_wall: bool,
}

/// Goes to a place, and from there straight at the coin.
fn catch(game: &Game, by: Vec2) -> Catch {
    let (mut after, mut is_on_the_way) = (game.clone(), true);
    for ticks in 1..20_000 {
        let coin = after.coin;
        is_on_the_way &= after.player.distance(by) > 6.0;
        run_at(if is_on_the_way { by } else { coin }, &mut after);
        if after.score > game.score {
            let is_at_a_wall =
                coin.min(FIELD - coin).min_element() < RADIUS + 3.0;
            return Catch { after, ticks, is_at_a_wall };
        }
    }
    panic!("a coin cannot be caught at {}", game.speed)
}

/// Of a hundred coins: how many a straight run takes against a wall, the seconds
/// that it needs for one, and the seconds from the best of sixteen sides.
fn chase(speed: f32) -> (usize, f32, f32) {
    let mut game = Game { speed, ..Game::start((), 1) };
    let (mut cornered, mut ticks, mut best) = (0, 0, 0);
    for _ in 0..100 {
        let straight = catch(&game, game.player);
        let sides = (0..16_u8).map(|side| {
            let angle = f32::from(side) * std::f32::consts::TAU / 16.0;
            let out = games_inside_out::stealth::angle::heading(angle);
            catch(&game, inside(game.coin + out * (SHYNESS + 10.0))).ticks
        });
        best += sides.fold(straight.ticks, u32::min);
        ticks += straight.ticks;
        cornered += usize::from(straight.is_at_a_wall);
        game = straight.after;
    }
    (cornered, ticks as f32 * TICK / 100.0, best as f32 * TICK / 100.0)
}

#[test]
fn the_coin_waits_until_you_are_near() {
    let mut reader = Reader::<Game>::opens();
    let coin = reader.coin;
    assert_eq!(reader.holds(&[Right], 60).coin, coin);
    assert!(reader.holds(&[Right], 60).coin.x > coin.x + 50.0);
}

#[test]
fn set_up_at_full_speed_you_run_the_coin_down_in_the_open() {
    let mut reader = Reader::<Game>::opens();
    reader.sets("Your speed", 300.0).waits(1).sets_up("fast");
    assert!(!catch(&reader, reader.player).is_at_a_wall);
}

#[test]
fn the_coin_flees_as_fast_from_any_distance() {
    let coin = FIELD / 2.0;
    let from = |distance| flee(coin, coin - vec2(distance, 0.0));
    assert!(from(30.0).distance(from(60.0)) < 1e-3 && from(30.0) != coin);
}

#[test]
fn slower_than_the_coin_you_need_a_wall_and_much_faster_you_do_not() {
    assert!(chase(130.0).0 > 90);
    assert!(chase(300.0).0 < 35);
}

#[test]
fn choosing_a_side_pays_only_while_you_are_slow() {
    let [slow, fast] = [130.0, 300.0].map(chase).map(|it| it.1 - it.2);
    assert!(slow > 0.7 && fast < 0.2, "{slow} {fast}");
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
        let (cornered, seconds, best) = chase(speed.into());
        facts = facts
            .count(&format!("coin-cornered-{speed}"), cornered)
            .put(&format!("coin-best-{speed}"), best, 1)
            .put(&format!("coin-seconds-{speed}"), seconds, 1);
    }
    facts.settle("maker_01_your_game");
}
