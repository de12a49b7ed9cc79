//! A coin that runs away, and the decision that comes of it.

/// The chapter's program keeps everything private, as a starter should.
#[allow(dead_code, reason = "only the rules are used")]
mod program {
    include!("../../../../chapters/maker_01_your_game.rs");

    pub const BODY: f32 = RADIUS;
    pub const FRIGHT: f32 = SHYNESS;

    pub fn fled(coin: Vec2, player: Vec2) -> Vec2 {
        flee(coin, player)
    }

    pub fn on_the_field(place: Vec2) -> Vec2 {
        inside(place)
    }

    pub fn any_place(dice: &mut Dice) -> Vec2 {
        anywhere(dice)
    }

    pub fn far_place(player: Vec2, dice: &mut Dice) -> Vec2 {
        far_from(player, dice)
    }

    /// Where the player and the coin are, and how fast the player goes.
    #[derive(Clone, Copy)]
    pub struct Moment {
        pub player: Vec2,
        pub coin: Vec2,
        pub speed: f32,
    }

    impl Moment {
        pub fn first() -> Self {
            let Game { player, coin, speed, .. } = Game::start((), 1);
            Self { player, coin, speed }
        }

        /// One tick of the game. Says whether the coin was taken in it.
        pub fn tick(&mut self, input: &Input) -> bool {
            let Self { player, coin, speed } = *self;
            let mut game = Game { player, coin, speed, ..Game::start((), 1) };
            game.tick(input);
            self.player = game.player;
            if game.score == 0 {
                self.coin = game.coin;
            }
            game.score > 0
        }
    }
}

use figures::*;
use games_inside_out::shell::{Button, Dice, FIELD, Input, TICK};
use program::{BODY, FRIGHT, Moment, on_the_field};

figures::chapter![
    nothing_to_decide,
    fright,
    the_gap,
    which_side,
    speeds,
    where_it_ends,
    gifts,
];

const YOU: Phrase = say("You", "Tú");
const COIN: Phrase = say("The coin", "La moneda");
/// The bot gives up after this many ticks.
const PATIENCE: usize = 3000;

/// The keys that lead most nearly along a way, of the eight that there are.
fn keys_for(way: Vec2) -> Input {
    let keys = [
        (way.x, Button::Right),
        (-way.x, Button::Left),
        (way.y, Button::Down),
        (-way.y, Button::Up),
    ];
    let is_worth_it = |(far, _): &(f32, Button)| *far > way.length() * 0.38;
    let held = keys.into_iter().filter(is_worth_it).map(|it| it.1).collect();
    Input { held, ..Input::default() }
}

#[derive(Clone, Copy, PartialEq)]
enum Coin {
    Shy,
    /// Put back after each tick, as if it had never learned to flee.
    Sitting,
}

/// Every moment of a run to a place, and from there straight at the coin.
fn chase(start: Moment, by: Vec2, coin: Coin) -> Vec<Moment> {
    let mut now = start;
    let mut moments = vec![now];
    let mut is_on_the_way = true;
    let mut is_taken = false;
    while !is_taken && moments.len() < PATIENCE {
        is_on_the_way &= now.player.distance(by) > 6.0;
        let goal = if is_on_the_way { by } else { now.coin };
        is_taken = now.tick(&keys_for(goal - now.player));
        if coin == Coin::Sitting {
            now.coin = start.coin;
        }
        moments.push(now);
    }
    moments
}

fn straight(start: Moment) -> Vec<Moment> {
    chase(start, start.player, Coin::Shy)
}

fn end_of(moments: &[Moment]) -> Moment {
    moments[moments.len() - 1]
}

/// How long a chase took, to a tenth of a second.
fn seconds(moments: &[Moment]) -> f32 {
    (moments.len() as f32 * TICK * 10.0).round() / 10.0
}

fn is_at_a_wall(coin: Vec2) -> bool {
    coin.min(FIELD - coin).min_element() < BODY + 3.0
}

/// Where one of the two has been, with points enough for the eye.
fn track(moments: &[Moment], of: fn(&Moment) -> Vec2) -> Vec<Vec2> {
    moments.iter().step_by(4).chain(moments.last()).map(of).collect()
}

fn draw_field(figure: &mut Figure) {
    figure.between(Vec2::ZERO, FIELD, GREY.wide(2.0));
}

/// Shows the field, with room to its right.
fn show_field(figure: &mut Figure, width: f32) {
    figure.shows(-14.0, -14.0, width, FIELD.y + 28.0);
}

fn draw_coin(figure: &mut Figure, at: Vec2) {
    figure.circle(at, BODY, YELLOW.solid());
    figure.circle(at, BODY * 0.55, PAPER.thin());
}

fn draw_both(figure: &mut Figure, moment: Moment) {
    draw_coin(figure, moment.coin);
    figure.circle(moment.player, BODY, BLUE.solid());
}

/// Races the straight way against one that goes by a place of the reader's.
fn race(figure: &mut Figure, coin: Coin) {
    show_field(figure, 820.0);
    let start = Moment {
        player: vec2(90.0, 100.0),
        coin: vec2(300.0, 100.0),
        ..Moment::first()
    };
    let label = say("Where you go first", "Adónde vas primero");
    let by = figure.handle_on(label, vec2(290.0, 200.0), on_the_field);
    let direct = chase(start, start.player, coin);
    let yours = chase(start, by, coin);

    draw_field(figure);
    if coin == Coin::Shy {
        figure.circle(start.coin, FRIGHT, YELLOW.thin().dashed());
    }
    let runs = [
        (&direct, say("straight", "recto"), PINK.dashed(), 70.0),
        (&yours, say("your way", "tu camino"), TEAL.wide(2.0), 210.0),
    ];
    for (moments, name, pen, y) in runs {
        let time = figure.number(seconds(moments), 1);
        figure.path(&track(moments, |it| it.player), pen);
        figure.circle(end_of(moments).coin, BODY, YELLOW.tinted());
        figure.text(vec2(725.0, y), name, pen);
        figure.text(vec2(725.0, y + 40.0), format!("{time} s"), pen.big());
    }
    figure.dot(by, TEAL.thick());
    draw_both(figure, start);

    let saved = seconds(&direct) - seconds(&yours);
    let margin = figure.number(saved.abs(), 1);
    figure.says(if saved > 0.0 {
        say!(
            "[teal:Your way] beats [pink:the straight one] by {margin} s.",
            "[teal:Tu camino] le gana [pink:al recto] por {margin} s.",
        )
    } else if saved < 0.0 {
        say!(
            "[teal:Your way] loses to [pink:the straight one] by {margin} s.",
            "[teal:Tu camino] pierde contra [pink:el recto] por {margin} s.",
        )
    } else {
        say(
            "[teal:Your way] takes as long as [pink:the straight one].",
            "[teal:Tu camino] tarda lo mismo que [pink:el recto].",
        )
    });
}

/// While the coin sits still, no idea beats the straight line.
fn nothing_to_decide(figure: &mut Figure) {
    race(figure, Coin::Sitting);
}

/// Once it flees, a detour that puts a wall behind it is the quicker way.
fn which_side(figure: &mut Figure) {
    race(figure, Coin::Shy);
}

/// Your distance decides whether it runs, and only a wall can slow it.
fn fright(figure: &mut Figure) {
    figure.shows(200.0, 178.0, 460.0, 192.0);
    let you = figure.handle_on(YOU, vec2(430.0, 245.0), on_the_field);
    let coin = figure.handle_on(COIN, vec2(480.0, 270.0), on_the_field);
    let velocity = (program::fled(coin, you) - coin) / TICK;
    let distance = coin.distance(you);

    draw_field(figure);
    figure.circle(coin, FRIGHT, YELLOW.thin().dashed());
    figure.arrow(you, coin.move_towards(you, BODY), GREY);
    if velocity.length() > 1.0 {
        figure.arrow(coin, coin + velocity / 3.0, YELLOW.thick());
    }
    draw_both(figure, Moment { player: you, coin, ..Moment::first() });

    let far = figure.number(distance, 0);
    let speed = figure.number(velocity.length(), 0);
    if distance > FRIGHT {
        figure.lights(
            "#change-flee",
            "return coin",
            format!("{far} > {FRIGHT}"),
        );
        return figure.says(say!(
            "[blue:You] are {far} away, outside its ring, and [yellow:the coin] sits still.",
            "[blue:Estás] a {far}, fuera de su anillo, y [yellow:la moneda] no se mueve.",
        ));
    }
    figure.lights("#change-flee", "inside(coin", format!("{speed} / s"));
    figure.says(if !is_at_a_wall(coin) {
        say!(
            "[blue:You] are {far} away, and [yellow:the coin] runs at {speed}.",
            "[blue:Estás] a {far}, y [yellow:la moneda] huye a {speed}.",
        )
    } else {
        say!(
            "[yellow:The coin] keeps only the part of its step that the wall allows, and runs at {speed}.",
            "[yellow:La moneda] solo da la parte del paso que le permite la pared, y huye a {speed}.",
        )
    });
}

/// On open floor the gap stops closing, and it closes again only at a wall.
fn the_gap(figure: &mut Figure) {
    show_field(figure, 1120.0);
    let coin = figure.handle_on(COIN, vec2(330.0, 180.0), on_the_field);
    let start = Moment { coin, ..Moment::first() };
    let moments = straight(start);
    let last = moments.len() - 1;
    let label = say("Tenths of a second", "Décimas de segundo");
    let tick = (figure.steps(label, END, last.div_ceil(6)) * 6).min(last);
    let so_far = &moments[..=tick];
    let now = moments[tick];
    let gap = |tick: usize| moments[tick].player.distance(moments[tick].coin);

    draw_field(figure);
    figure.circle(coin, BODY, YELLOW.tinted());
    figure.circle(start.player, BODY, BLUE.tinted());
    figure.path(&track(so_far, |it| it.player), BLUE);
    figure.path(&track(so_far, |it| it.coin), YELLOW.dashed());
    draw_both(figure, now);
    let frame = Rect::new(730.0, 44.0, 350.0, 240.0);
    // A gap that ran off the top would be drawn as holding steady.
    let top = if gap(0) > 200.0 { 500.0 } else { 200.0 };
    let plot = Plot::new(frame, 0.0..=8.0, 0.0..=top);
    figure.y_axis(&plot, say("gap", "separación"), &[0.0, FRIGHT, top]);
    figure.x_axis(
        &plot,
        say("seconds", "segundos"),
        &[0.0, 2.0, 4.0, 6.0, 8.0],
    );
    let point = |tick: usize| plot.at(tick as f32 * TICK, gap(tick));
    let curve: Vec<_> = (0..last).step_by(3).chain([last]).map(point).collect();
    figure.path(&curve, INK);
    figure.dot(point(tick), BLUE.thick());

    let far = figure.number(gap(tick), 0);
    let time = figure.number(seconds(&moments), 1);
    let is_a_gift = last == 1;
    figure.says(if tick == last && is_at_a_wall(now.coin) {
        say!(
            "[blue:You] take [yellow:the coin] after {time} s, against a wall.",
            "[blue:Atrapas] [yellow:la moneda] a los {time} s, contra una pared.",
        )
    } else if tick == last || is_a_gift {
        say(
            "[yellow:The coin] began under your feet: a point for nothing.",
            "[yellow:La moneda] empezó bajo tus pies: un punto regalado.",
        )
    } else if gap(tick) > FRIGHT + 3.0 {
        say!(
            "The gap is {far}, and closing: [yellow:the coin] has yet to take fright.",
            "La separación es {far}, y baja: [yellow:la moneda] aún no se ha asustado.",
        )
    } else if is_at_a_wall(now.coin) {
        say!(
            "The gap is {far}, and [yellow:the coin] has met a wall.",
            "La separación es {far}, y [yellow:la moneda] ha topado con una pared.",
        )
    } else {
        say!(
            "The gap is {far}. On open floor, [yellow:the coin] keeps its distance.",
            "La separación es {far}. En campo abierto, [yellow:la moneda] guarda la distancia.",
        )
    });
}

/// The walls stop mattering once you are much faster than the coin.
fn speeds(figure: &mut Figure) {
    const COINS: usize = 10;
    show_field(figure, 820.0);
    let label = say("Your speed", "Tu velocidad");
    let speed = figure.slider(label, Moment::first().speed, 60.0..=300.0, 10.0);
    let mut dice = Dice::new(3);
    let mut cornered = 0;
    let mut total = 0.0;

    draw_field(figure);
    let places = std::iter::repeat_with(|| program::any_place(&mut dice));
    let is_no_gift = |coin: &Vec2| coin.distance(FIELD / 2.0) > FRIGHT;
    for coin in places.filter(is_no_gift).take(COINS) {
        let moments = straight(Moment { player: FIELD / 2.0, coin, speed });
        let end = end_of(&moments).coin;
        figure.path(&track(&moments, |it| it.coin), YELLOW.thin());
        draw_coin(figure, coin);
        if is_at_a_wall(end) {
            cornered += 1;
            figure.cross(end, PINK.thick());
        } else {
            figure.circle(end, 8.0, TEAL.thick());
        }
        total += seconds(&moments);
    }
    figure.circle(FIELD / 2.0, BODY, BLUE.solid());

    let open = COINS - cornered;
    let each = figure.number(total / COINS as f32, 1);
    figure.text(vec2(725.0, 70.0), say("at a wall", "en la pared"), PINK);
    figure.cross(vec2(695.0, 110.0), PINK.thick());
    figure.text(vec2(740.0, 110.0), cornered.to_string(), PINK.big());
    figure.text(vec2(725.0, 210.0), say("in the open", "sin pared"), TEAL);
    figure.circle(vec2(695.0, 250.0), 8.0, TEAL.thick());
    figure.text(vec2(740.0, 250.0), open.to_string(), TEAL.big());
    figure.says(say!(
        "Of {COINS} coins, [blue:you] take [pink:{cornered} against a wall] and [teal:{open} in the open], in {each} s each on average.",
        "De {COINS} monedas, [blue:atrapas] [pink:{cornered} contra una pared] y [teal:{open} en campo abierto], con una media de {each} s.",
    ));
}

/// A prediction: the coin is taken neither where it sat nor where it first hit.
fn where_it_ends(figure: &mut Figure) {
    const NEAR_ENOUGH: f32 = 60.0;
    figure.shows(-40.0, -14.0, 720.0, FIELD.y + 28.0);
    let start = Moment {
        player: vec2(470.0, 60.0),
        coin: vec2(350.0, 180.0),
        ..Moment::first()
    };
    let label = say("Your answer", "Tu respuesta");
    let guess = figure.handle_on(label, vec2(540.0, 200.0), on_the_field);

    draw_field(figure);
    figure.circle(guess, NEAR_ENOUGH, PINK.dashed());
    figure.dot(guess, PINK.thick());
    figure.arrow(
        start.player,
        start.player.move_towards(start.coin, 70.0),
        BLUE,
    );
    draw_both(figure, start);
    if !figure.is_answered() {
        return figure.says(say(
            "[blue:You] are a little slower than [yellow:the coin], and always run straight at it. Put [pink:the ring] where you will take it.",
            "[blue:Vas] algo más despacio que [yellow:la moneda], y corres siempre derecho hacia ella. Pon [pink:el anillo] donde la atraparás.",
        ));
    }
    let moments = straight(start);
    let end = end_of(&moments).coin;
    figure.path(&track(&moments, |it| it.player), BLUE.thin());
    figure.path(&track(&moments, |it| it.coin), YELLOW.thick());
    figure.cross(end, RED.thick());
    let is_near = |place: Vec2| place.distance(guess) <= NEAR_ENOUGH;
    let mut slide =
        moments.iter().map(|it| it.coin).filter(|it| is_at_a_wall(*it));
    figure.marks(is_near(end));
    figure.says(if is_near(end) {
        say(
            "Right: it slides along the wall, and you take it [red:here].",
            "Correcto: resbala por la pared, y la atrapas [red:aquí].",
        )
    } else if slide.any(is_near) {
        say(
            "No. It meets the wall at a slant, and slides on as far as [red:the cross].",
            "No. Llega a la pared de lado, y sigue resbalando hasta [red:la cruz].",
        )
    } else if guess.min(FIELD - guess).min_element() > NEAR_ENOUGH {
        say(
            "No. On open floor it outruns you. Only a wall stops it: look at [red:the cross].",
            "No. En campo abierto corre más que tú. Solo la frena una pared: mira [red:la cruz].",
        )
    } else {
        say(
            "No. It runs straight away from you, and then slides along the wall to [red:the cross].",
            "No. Huye en dirección opuesta a ti, y luego resbala por la pared hasta [red:la cruz].",
        )
    });
}

/// The better of two rolls clears a space round you, wherever you stand.
fn gifts(figure: &mut Figure) {
    const COINS: usize = 150;
    figure.shows(-10.0, -56.0, 1320.0, 426.0);
    let you = figure.handle_on(YOU, FIELD / 2.0, on_the_field);
    let mut dice = Dice::new(1);
    let any: Vec<_> =
        (0..COINS).map(|_| program::any_place(&mut dice)).collect();
    let far: Vec<_> =
        (0..COINS).map(|_| program::far_place(you, &mut dice)).collect();
    let is_near = |coin: &Vec2| coin.distance(you) < FRIGHT;

    for (name, coins, left) in
        [("anywhere", &any, 0.0), ("far_from", &far, 660.0)]
    {
        let corner = vec2(left, 0.0);
        figure.text(corner + vec2(FIELD.x / 2.0, -28.0), name, INK);
        figure.between(corner, corner + FIELD, GREY);
        figure.circle(corner + you, FRIGHT, BLUE.tinted().thin());
        for coin in coins {
            let pen = if is_near(coin) { RED } else { YELLOW };
            figure.circle(corner + *coin, 5.0, pen.solid());
        }
        figure.circle(corner + you, BODY, BLUE.solid());
    }
    let [any, far] =
        [any, far].map(|it| it.into_iter().filter(is_near).count());
    figure.says(say!(
        "Coins that appear [red:within {FRIGHT}] of [blue:you], out of {COINS}: {any} with `anywhere`, and {far} with `far_from`.",
        "Monedas que aparecen [red:a menos de {FRIGHT}] de [blue:ti], de {COINS}: {any} con `anywhere` y {far} con `far_from`.",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_detour_beats_the_straight_way_to_a_sitting_coin() {
        let mut trial = Trial::of(nothing_to_decide);
        for cell in (Cells { columns: 32, rows: 18, side: 20.0 }).all() {
            trial.drags("Where you go first", cell.as_vec2() * 20.0);
            assert!(!trial.sentence().contains("beats"), "{cell}");
        }
    }

    #[test]
    fn the_same_detour_wins_once_the_coin_is_shy() {
        Trial::of(nothing_to_decide).says("loses");
        let mut trial = Trial::of(which_side);
        trial.says("beats").drags("Where you go first", vec2(100.0, 340.0));
        trial.says("loses");
    }

    #[test]
    fn it_runs_as_fast_from_any_distance_until_a_wall_stops_it() {
        let mut trial = Trial::of(fright);
        trial.says("runs at 150").drags("You", vec2(500.0, 270.0));
        trial.says("runs at 150").drags("You", vec2(380.0, 270.0));
        trial.lights("return coin").drags("You", vec2(590.0, 270.0));
        trial.drags("The coin", vec2(640.0, 270.0)).says("runs at 0");
    }

    #[test]
    fn the_gap_holds_until_the_wall() {
        let mut trial = Trial::of(the_gap);
        trial.says("against a wall");
        for tenths in [10.0, 20.0] {
            trial.sets("Tenths of a second", tenths).says("keeps its distance");
        }
    }

    #[test]
    fn a_coin_under_your_feet_is_a_gift_from_the_first_moment() {
        let mut trial = Trial::of(the_gap);
        trial.drags("The coin", Moment::first().player + vec2(4.0, 0.0));
        trial.sets("Tenths of a second", 0.0).says("under your feet");
    }

    #[test]
    fn speed_takes_the_walls_out_of_the_game() {
        let mut trial = Trial::of(speeds);
        trial.says("10 against a wall").sets("Your speed", 300.0);
        let says =
            |count| trial.sentence().contains(&format!("{count} in the open"));
        assert!((7..=10).any(says));
    }

    #[test]
    fn the_coin_slides_from_where_it_hits_the_wall() {
        let mut trial = Trial::of(where_it_ends);
        assert!(trial.drags("Your answer", vec2(20.0, 340.0)).is_right());
        assert!(!trial.drags("Your answer", vec2(180.0, 350.0)).is_right());
        assert!(!trial.drags("Your answer", vec2(300.0, 230.0)).is_right());
    }

    #[test]
    fn the_better_of_two_rolls_is_rarely_a_gift() {
        let sentence = Trial::of(gifts).sentence();
        let counts: Vec<u32> =
            sentence.split(' ').filter_map(|word| word.parse().ok()).collect();
        let [_, any, far] = counts[..] else { panic!("{sentence}") };
        assert!(far * 3 < any, "{sentence}");
    }
}
