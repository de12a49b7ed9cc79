//! Touching, seeds, bouncing, forgiveness, fair births, and a crowd.

#[allow(dead_code, reason = "its `main` is run only as a puppet")]
mod program {
    figures::puppet!("../../../../chapters/start_03_game.rs");

    pub fn rolled(seed: u64, count: usize) -> Vec<Vec2> {
        figures::puppet::backstage(|| {
            rand::srand(seed);
            (0..count).map(|_| anywhere()).collect()
        })
    }

    pub fn birthplace(player: Vec2) -> Vec2 {
        opposite(player)
    }

    /// A ball's place and velocity, at first and after each frame.
    pub fn flight(
        place: Vec2,
        gem: Vec2,
        frames: usize,
        seconds: f32,
    ) -> Vec<(Vec2, Vec2)> {
        let mut ball = Ball::new(place, gem);
        let mut flight = vec![(ball.place, ball.velocity)];
        for _ in 0..frames {
            ball.fly(seconds);
            flight.push((ball.place, ball.velocity));
        }
        flight
    }
}

use figures::*;
use std::sync::LazyLock;

figures::chapter![
    touching,
    two_runs,
    bounce,
    forgiveness,
    births,
    crowd,
    next_ball,
];

const FIELD: Vec2 = vec2(800.0, 600.0);
const RADIUS: f32 = 16.0;
/// From nearer than this, a ball ends the game.
const HARM: f32 = 1.5 * RADIUS;

/// One distance answers for every direction.
fn touching(figure: &mut Figure) {
    figure.shows(-120.0, -48.0, 240.0, 96.0);
    let you = figure.handle(say("You", "Tú"), vec2(-52.0, 14.0));
    let is_taken = you.length() < 2.0 * RADIUS;

    let pen = if is_taken { GREEN.thick() } else { GREEN.dashed() };
    figure.circle(Vec2::ZERO, 2.0 * RADIUS, pen);
    figure.circle(Vec2::ZERO, RADIUS, YELLOW.thin());
    figure.dodge_gem(Vec2::ZERO);
    figure.circle(you, RADIUS, BLUE.tinted());
    figure.line(you, Vec2::ZERO, INK);
    figure.dot(you, BLUE);

    let far = figure.number(you.length().floor(), 0);
    figure.lights("step=gem", "if player", format!("{far} < 32: {is_taken}"));
    figure.says(if is_taken {
        say!(
            "The centres are {far} apart, so [blue:your centre] is inside [green:the ring]: the gem is yours.",
            "La distancia entre los centros es {far}, así que [blue:tu centro] está dentro del [green:anillo]: la gema es tuya.",
        )
    } else {
        say!(
            "The centres are {far} apart. The two circles will touch when [blue:your centre] reaches [green:the ring], two radii out.",
            "La distancia entre los centros es {far}. Los dos círculos se tocarán cuando [blue:tu centro] llegue al [green:anillo], a dos radios.",
        )
    });
}

/// The seed decides every gem, and the next seed has nothing in common with it.
fn two_runs(figure: &mut Figure) {
    const YESTERDAY: u64 = 3;
    figure.shows(-20.0, -90.0, 1680.0, 710.0);
    let label = say("Today's seed", "La semilla de hoy");
    let today = figure.steps(label, YESTERDAY as usize, 9) as u64;

    let runs = [
        (YESTERDAY, say!("yesterday: {YESTERDAY}", "ayer: {YESTERDAY}"), 0.0),
        (today, say!("today: {today}", "hoy: {today}"), 840.0),
    ];
    for (seed, name, left) in runs {
        let corner = vec2(left, 0.0);
        figure.dodge_field(corner);
        figure.text(corner + vec2(400.0, -45.0), name, INK);
        let mut from = corner + FIELD / 2.0;
        figure.dodge_player(from);
        for gem in program::rolled(seed, 5) {
            figure.arrow(from, corner + gem, GREY);
            figure.dodge_gem(corner + gem);
            from = corner + gem;
        }
    }
    figure.says(if today == YESTERDAY {
        say(
            "With the same seed, [yellow:the first five gems] are in the same places, and so are all the rest.",
            "Con la misma semilla, [yellow:las cinco primeras gemas] salen en los mismos sitios, y todas las demás también.",
        )
    } else {
        say(
            "Another seed, however close, gives [yellow:gems] that have nothing to do with yesterday's.",
            "Otra semilla, por cercana que sea, da [yellow:gemas] que no tienen nada que ver con las de ayer.",
        )
    });
}

/// An edge turns only the part of the velocity that points at it.
fn bounce(figure: &mut Figure) {
    const START: Vec2 = vec2(190.0, 100.0);
    /// Long, so that the frames can be told apart.
    const SECONDS: f32 = 0.2;
    figure.shows(-40.0, -30.0, 440.0, 200.0);
    let label = say("Its aim", "Adonde apunta");
    let aim = figure.handle_on(label, vec2(130.0, 46.0), |point| {
        START + (point - START).normalize_or(Vec2::NEG_X) * 60.0
    });
    let frame = figure.steps(say("Frame", "Fotograma"), 4, 10);
    let flight = program::flight(START, aim, frame, SECONDS);
    let (place, velocity) = flight[frame];
    let (last_place, last) = flight[frame.saturating_sub(1)];

    figure.dodge_field(Vec2::ZERO);
    let track: Vec<_> = flight.iter().map(|it| it.0).collect();
    figure.path(&track, RED.thin());
    for &earlier in &track {
        figure.dot(earlier, RED.thin());
    }
    figure.arrow(START, aim, GREY.dashed());
    let turns = velocity.cmpne(last);
    if turns.any() {
        figure.circle(last_place + last * SECONDS, RADIUS, RED.dashed());
    }
    figure.circle(place, RADIUS, RED.tinted());
    figure.arrow(place, place + velocity * vec2(0.3, 0.0), PINK.thick());
    figure.arrow(place, place + velocity * vec2(0.0, 0.3), TEAL.thick());

    let [x, y] = velocity.to_array().map(|it| figure.number(it, 0));
    figure.lights("step=bounce", "self.place = ", "");
    if turns.x {
        figure.lights("step=bounce", "self.velocity.x =", x.clone());
    }
    if turns.y {
        figure.lights("step=bounce", "self.velocity.y =", y.clone());
    }
    figure.says(match (turns.x, turns.y) {
        _ if frame == 0 => say("The ball sets off.", "La bola se pone en marcha."),
        (false, false) => say(
            "The ball got the place that it asked for.",
            "La bola recibió la posición que pedía.",
        ),
        (true, false) => say(
            "`inside` held back the ball's [pink:x], so only that part turns round.",
            "`inside` frenó la [pink:x] de la bola, así que solo esa parte se invierte.",
        ),
        (false, true) => say(
            "`inside` held back the ball's [teal:y], so only that part turns round.",
            "`inside` frenó la [teal:y] de la bola, así que solo esa parte se invierte.",
        ),
        (true, true) => say(
            "A corner holds back both, and it goes back the way it came.",
            "Una esquina frena las dos, y vuelve por donde vino.",
        ),
    });
    figure.says(say!(
        "Its velocity is ([pink:{x}], [teal:{y}]).",
        "Su velocidad es ([pink:{x}], [teal:{y}]).",
    ));
}

/// Where the picture and the rule disagree, one mistake is luck and the other
/// is cheating.
fn forgiveness(figure: &mut Figure) {
    figure.shows(-120.0, -52.0, 240.0, 104.0);
    let you = figure.handle(say("You", "Tú"), vec2(-25.0, 12.0));
    let label = say("It hurts within (radii)", "Hace daño a menos de (radios)");
    let radii = figure.slider(label, HARM / RADIUS, 1.0..=3.0, 0.25);
    let is_over = you.length() < radii * RADIUS;
    let is_touching = you.length() < 2.0 * RADIUS;

    figure.circle(Vec2::ZERO, RADIUS, RED.wash(0.6));
    figure.circle(you, RADIUS, BLUE.wash(0.5));
    figure.circle(Vec2::ZERO, radii * RADIUS, RED.dashed());
    figure.dot(you, INK);

    let far = figure.number(you.length().floor(), 0);
    let harm = radii * RADIUS;
    let note = format!("{far} < {harm}");
    figure.lights("step=over", "(ball.place)", note);
    figure.says(match (is_touching, is_over) {
        (false, false) => say(
            "You are clear of [red:the ball], and play on.",
            "No tocas [red:la bola], y sigues jugando.",
        ),
        (true, false) => say(
            "The circles touch, but your centre is outside [red:the ring]: you play on. A player calls this [green:a great dodge].",
            "Los círculos se tocan, pero tu centro está fuera del [red:anillo]: sigues jugando. Quien juega lo llama [green:una gran esquiva].",
        ),
        (true, true) => say(
            "Your centre is inside [red:the ring], and the circles overlap: game over, and no argument.",
            "Tu centro está dentro del [red:anillo], y los círculos se solapan: fin de la partida, sin discusión.",
        ),
        (false, true) => say(
            "Game over, with a gap that anyone can see. A player calls this [red:a broken game].",
            "Fin de la partida, con un hueco que cualquiera ve. Quien juega lo llama [red:un juego roto].",
        ),
    });
}

fn on_the_field(point: Vec2) -> Vec2 {
    ((point / 10.0).round() * 10.0).clamp(Vec2::splat(20.0), FIELD - 20.0)
}

/// Gems keep a tenth of the field away from each edge.
fn can_take_a_gem_at(place: Vec2) -> bool {
    let nearest_gem = place.clamp(0.1 * FIELD, 0.9 * FIELD);
    place.distance(nearest_gem) < 2.0 * RADIUS
}

/// A ball that may be born anywhere is sometimes born on you. The opposite place
/// is always as far.
fn births(figure: &mut Figure) {
    const BALLS: usize = 200;
    /// What a ball needs to hurt you within a third of a second.
    const TOO_NEAR: f32 = HARM + 170.0 / 3.0;
    figure.shows(-250.0, -20.0, 1300.0, 640.0);
    let you = figure.handle_by(
        say("You", "Tú"),
        vec2(260.0, 220.0),
        20.0,
        on_the_field,
    );
    let label = say("A ball is born", "Una bola nace");
    let options = [
        say("anywhere", "en cualquier sitio"),
        say("opposite you", "en el lado opuesto"),
    ];
    let is_fair = figure.choice(label, &options, 0) == 1;

    figure.dodge_field(Vec2::ZERO);
    figure.circle(you, TOO_NEAR, BLUE.tinted().thin());
    figure.dodge_player(you);
    if is_fair {
        let ball = program::birthplace(you);
        let corner = vec2(ball.x, you.y);
        figure.arrow(you, corner, PINK);
        figure.arrow(corner, ball, TEAL);
        figure.dodge_ball(ball);
        let Vec2 { x, y } = ball;
        figure.lights("step=opposite", "% FIELD", format!("({x}, {y})"));
        let far = figure.number(you.distance(ball), 0);
        return figure.says(say!(
            "[red:It] is [pink:half a field across] and [teal:half a field up or down], whichever way there is room: {far} pixels away.",
            "[red:Nace] a [pink:medio campo a lo ancho] y [teal:medio campo a lo alto], hacia donde haya sitio: a {far} píxeles.",
        ));
    }
    let mut unfair = 0;
    for place in program::rolled(1, BALLS) {
        if place.distance(you) < TOO_NEAR {
            unfair += 1;
            figure.dot(place, RED);
        } else {
            figure.circle(place, 4.0, GREY.solid());
        }
    }
    if unfair == 0 && !can_take_a_gem_at(you) {
        return figure.says(say(
            "No ball is born near here. But no gem is either, so you will never be here when it matters.",
            "Por aquí no nace ninguna bola. Pero tampoco ninguna gema, así que nunca estarás aquí cuando importe.",
        ));
    }
    figure.says(say!(
        "Balls born [blue:so near] that they could hit you within a third of a second: [red:{unfair}] of {BALLS}.",
        "Bolas que nacen [blue:tan cerca] que podrían darte en un tercio de segundo: [red:{unfair}] de {BALLS}.",
    ));
}

const MOST_BALLS: usize = 30;
const SQUARES: Cells = Cells { columns: 40, rows: 30, side: 20.0 };

/// Where a ball will go in the next half second, and the squares that it hurts.
struct Threat {
    track: Vec<Vec2>,
    squares: Vec<bool>,
}

fn threats() -> Vec<Threat> {
    let gems = program::rolled(2, MOST_BALLS + 1);
    let threat = |index: usize| {
        let place = program::birthplace(gems[index]);
        let age = 30 + 15 * (MOST_BALLS - index);
        let flight = program::flight(place, gems[index + 1], age + 5, 0.1);
        let track: Vec<_> = flight[age..].iter().map(|it| it.0).collect();
        let is_hurt = |square| {
            track.iter().any(|it| it.distance(SQUARES.center(square)) < HARM)
        };
        Threat { squares: SQUARES.all().map(is_hurt).collect(), track }
    };
    (0..MOST_BALLS).map(threat).collect()
}

/// Each point takes a little more of the floor, so the score is the difficulty.
fn crowd(figure: &mut Figure) {
    static THREATS: LazyLock<Vec<Threat>> = LazyLock::new(threats);
    figure.shows(-250.0, -20.0, 1300.0, 640.0);
    let score = figure.steps(say("Score", "Puntos"), 10, MOST_BALLS);
    let threats = &THREATS[..score];

    figure.dodge_field(Vec2::ZERO);
    let width = 2.0 * HARM / figure.unit();
    for threat in threats {
        figure.path(&threat.track, FAINT.wide(width));
    }
    for threat in threats {
        figure.dodge_ball(threat.track[0]);
    }
    let all = SQUARES.all().count();
    let is_hurt = |&square: &usize| threats.iter().any(|it| it.squares[square]);
    let share = 100 * (0..all).filter(is_hurt).count() / all;
    figure.says(say!(
        "With a score of {score}, [grey:{share}% of the floor] will be deadly at some moment of the next half second.",
        "Con {score} en el marcador, [grey:el {share} % del suelo] será mortal en algún momento del próximo medio segundo.",
    ));
}

/// A prediction: what goes past an edge comes round at the other.
fn next_ball(figure: &mut Figure) {
    const YOU: Vec2 = vec2(500.0, 60.0);
    figure.shows(-250.0, -60.0, 1300.0, 680.0);
    let label = say("Your answer", "Tu respuesta");
    let guess = figure.handle_by(label, FIELD / 2.0, 20.0, on_the_field);
    figure.dodge_field(Vec2::ZERO);
    for x in [200.0, 400.0, 600.0] {
        figure.line(vec2(x, 0.0), vec2(x, FIELD.y), FAINT.thin());
        figure.text(vec2(x, -28.0), x.to_string(), GREY.small());
    }
    for y in [200.0, 400.0] {
        figure.line(vec2(0.0, y), vec2(FIELD.x, y), FAINT.thin());
        figure.text(vec2(-14.0, y), y.to_string(), GREY.small().right());
    }
    figure.dodge_player(YOU);
    figure.dodge_ball(guess);
    if !figure.is_answered() {
        return figure.says(say(
            "[blue:You] take a gem at (500, 60). Put [red:the new ball] about where it is born.",
            "[blue:Tomas] una gema en (500, 60). Pon [red:la bola nueva] más o menos donde nace.",
        ));
    }
    let truth = program::birthplace(YOU);
    let is_near = |place: Vec2| guess.distance(place) < 70.0;
    figure.circle(truth, 30.0, GREEN.thick());
    figure.marks(is_near(truth));
    figure.says(if is_near(truth) {
        say("Right.", "Correcto.")
    } else if is_near(FIELD - YOU) {
        say(
            "No: that is your mirror image, which would be on top of you in the middle.",
            "No: ese es tu reflejo, que en el centro del campo caería encima de ti.",
        )
    } else {
        say("No.", "No.")
    });
    let Vec2 { x, y } = truth;
    figure.says(say!(
        "Adding half a field gives (900, 360), and `%` brings 900 round: [green:({x}, {y})].",
        "Sumar medio campo da (900, 360), y `%` hace que 900 dé la vuelta: [green:({x}, {y})].",
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gem_is_taken_from_two_radii() {
        let mut trial = Trial::of(touching);
        trial.drags("You", vec2(0.0, 32.0)).says("will touch");
        trial.drags("You", vec2(-31.0, 0.0)).says("yours");
    }

    #[test]
    fn only_the_same_seed_gives_the_same_gems() {
        assert_eq!(program::rolled(3, 5), program::rolled(3, 5));
        assert_ne!(program::rolled(3, 1), program::rolled(4, 1));
        Trial::of(two_runs).sets("Today's seed", 4.0).says("nothing to do");
    }

    #[test]
    fn the_top_turns_y_and_the_side_turns_x() {
        let mut trial = Trial::of(bounce);
        trial.says("held back the ball's y").lights("self.velocity.y =");
        trial.sets("Frame", 7.0).says("held back the ball's x");
        trial.sets("Frame", 0.0).says("sets off");
    }

    #[test]
    fn the_same_graze_is_a_dodge_or_an_end() {
        let mut trial = Trial::of(forgiveness);
        trial.says("a great dodge");
        trial.sets("It hurts within (radii)", 2.5).says("no argument");
        trial.drags("You", vec2(36.0, 0.0)).says("a broken game");
    }

    #[test]
    fn the_opposite_place_is_always_far() {
        let mut trial = Trial::of(births);
        trial.says("born so near");
        trial.sets("A ball is born", 1.0).says("500 pixels away");
        trial.drags("You", vec2(700.0, 500.0)).says("500 pixels away");
    }

    #[test]
    fn no_place_that_a_gem_leads_to_is_called_safe() {
        let mut trial = Trial::of(births);
        trial.drags("You", vec2(20.0, 20.0)).says("no gem is either");
        for gem in program::rolled(5, 100) {
            trial.drags("You", gem).says("of 200");
        }
        for x in [60.0, 740.0] {
            for y in [40.0, 560.0] {
                trial.drags("You", vec2(x, y)).says("of 200");
            }
        }
    }

    #[test]
    fn more_balls_take_more_floor() {
        let share = |score| {
            let words = Trial::of(crowd).sets("Score", score).sentence();
            let before = words.split('%').next().unwrap();
            before.rsplit(' ').next().unwrap().parse::<u32>().unwrap()
        };
        assert!(share(1.0) < 3 && share(10.0) < share(20.0));
    }

    #[test]
    fn the_ball_comes_round_the_edge() {
        let mut trial = Trial::of(next_ball);
        assert!(trial.drags("Your answer", vec2(100.0, 360.0)).is_right());
        assert!(!trial.drags("Your answer", vec2(300.0, 540.0)).is_right());
    }
}
