//! The alarm that feeds itself, the one that cannot, and errands.

#[allow(dead_code, reason = "only the demo's rules are used")]
#[path = "../../../../chapters/stealth_10_alarm.rs"]
mod program;

use figures::*;
use games_inside_out::shell::{Button, Input, Program, TICK};
use games_inside_out::stealth::angle::bearing;
use games_inside_out::stealth::heist::{
    Extras, JobSetup, Sentry, alarm, hunch,
};
use games_inside_out::stealth::sight::range_to;
use games_inside_out::stealth::{Level, Mind, Perception, State, Tuning, area};
use program::Uproar;

figures::chapter![
    the_loop,
    witness,
    two_places,
    hunch_or_errand,
    stale_news,
    down_the_line,
];

const TUNING: Tuning = Tuning::CLASSIC;
const EXTRAS: Extras = Extras::HEIST;
const YOU: Phrase = say("You", "Tú");

/// A guard who is sure that you are at `place`, and can see you there.
fn witness_at(pos: Vec2, place: Vec2) -> Sentry {
    let mut sentry = Sentry::new(&[pos]);
    let state = State::Alert { unseen: 0 };
    sentry.guard.mind = Mind { state, meter: 1.0, last_seen: place };
    sentry.guard.pose.facing = bearing(pos, place);
    sentry
}

/// One tick of a guard's life.
fn live(sentry: &mut Sentry, perception: Perception, level: &Level) {
    let intent = sentry.think(perception, &TUNING, &EXTRAS);
    sentry.guard.pose.follow(intent, level, &TUNING);
}

/// A bar along a row of a timeline, over each stretch of ticks that is true.
fn bars(figure: &mut Figure, plot: &Plot, row: f32, ticks: &[bool], pen: Pen) {
    let mut start = 0;
    for stretch in ticks.chunk_by(|a, b| a == b) {
        let end = start + stretch.len();
        if stretch[0] {
            let from = plot.at(start as f32 * TICK, row);
            figure.line(from, plot.at(end as f32 * TICK, row), pen);
        }
        start = end;
    }
}

/// Either mistake alone dies away, and both together never do.
fn the_loop(figure: &mut Figure) {
    const TICKS: usize = 900;
    figure.shows(0.0, 0.0, 480.0, 180.0);
    let mut demo = Uproar::start(JobSetup::default(), 1);
    demo.keeps_shouting =
        figure.switch(say("Keep shouting", "Gritan sin parar"), true);
    demo.believes = figure.switch(say("Believe it", "Se lo creen"), true);
    let frame = Rect::new(75.0, 22.0, 390.0, 118.0);
    let plot = Plot::new(frame, 0.0..=TICKS as f32 * TICK, 0.0..=4.0);

    let space = Input::pressing(Button::Confirm);
    demo.tick(&space);
    while !demo.sentries.iter().any(|it| it.guard.mind.is_alert()) {
        demo.tick(&Input::default());
    }
    let mut alert = vec![Vec::new(); demo.sentries.len()];
    let mut roused = alert.clone();
    let mut shouts = Vec::new();
    for tick in 0..TICKS {
        for (index, sentry) in demo.sentries.iter().enumerate() {
            alert[index].push(sentry.guard.mind.is_alert());
            roused[index].push(!sentry.is_calm());
            if sentry.breath == EXTRAS.shout_ticks {
                shouts.push((index, tick as f32 * TICK));
            }
        }
        demo.tick(&if tick == 0 { space } else { Input::default() });
    }

    let row = |index: usize| 3.5 - index as f32;
    let name =
        say("seconds since you vanished", "segundos desde que desapareciste");
    figure.x_axis(&plot, name, &[0.0, 5.0, 10.0, 15.0]);
    for index in 0..alert.len() {
        let start = plot.at(0.0, row(index));
        let number = index + 1;
        let name = say!("guard {number}", "guardia {number}");
        figure.text(start - vec2(14.0, 0.0), name, GREY.small().right());
        figure.line(start, plot.at(15.0, row(index)), FAINT.thin());
        bars(figure, &plot, row(index), &roused[index], YELLOW.thick());
        bars(figure, &plot, row(index), &alert[index], RED.wide(9.0));
    }
    for &(index, seconds) in &shouts {
        figure.circle(plot.at(seconds, row(index)), 9.0, INK);
    }
    figure.line(vec2(80.0, 10.0), vec2(95.0, 10.0), RED.wide(9.0));
    figure.text(
        vec2(105.0, 10.0),
        say("alert", "en alerta"),
        RED.small().left(),
    );
    figure.line(vec2(190.0, 10.0), vec2(210.0, 10.0), YELLOW.thick());
    figure.text(
        vec2(217.0, 10.0),
        say("suspicious", "sospecha"),
        YELLOW.small().left(),
    );
    figure.circle(vec2(320.0, 10.0), 7.0, INK);
    figure.text(
        vec2(334.0, 10.0),
        say("a shout", "un grito"),
        INK.small().left(),
    );

    let count = shouts.len();
    if demo.sentries.iter().all(Sentry::is_calm) {
        let seconds = figure.number(demo.away.unwrap_or(0) as f32 * TICK, 1);
        figure.says(say!(
            "All is quiet again after {seconds} s. Shouts: {count}.",
            "Vuelve la calma a los {seconds} s. Gritos: {count}.",
        ));
    } else {
        figure.says(say!(
            "{count} shouts so far, and each starts another guard's [red:chase] afresh. You left long ago.",
            "Van {count} gritos, y cada uno reinicia [red:la persecución] de otro guardia. Hace rato que te fuiste.",
        ));
    }
}

/// The shouts stop when you vanish, though the chase goes on.
fn witness(figure: &mut Figure) {
    const TICKS: usize = 360;
    figure.shows(0.0, 0.0, 480.0, 170.0);
    let frame = Rect::new(80.0, 8.0, 385.0, 122.0);
    let plot = Plot::new(frame, 0.0..=TICKS as f32 * TICK, 0.0..=5.0);
    let mut moment = |label, seconds, row| {
        let on_the_row = |point| plot.at(plot.values(point).x, row);
        let at = figure.handle_on(label, plot.at(seconds, row), on_the_row);
        ((plot.values(at).x / TICK).round() as usize).min(TICKS - 1)
    };
    let vanishes =
        moment(say("When you vanish", "Cuándo desapareces"), 1.5, 4.4);
    let now = moment(say("The moment", "El momento"), 3.0, 0.0);

    let place = vec2(100.0, 0.0);
    let mut sentry = witness_at(Vec2::ZERO, place);
    let mut history = Vec::new();
    for tick in 0..TICKS {
        let sight = Perception::Sight(place, 100.0);
        let perception =
            if tick < vanishes { sight } else { Perception::Nothing };
        sentry.think(perception, &TUNING, &EXTRAS);
        let shouts = alarm::shout(&mut sentry, &EXTRAS).is_some();
        history.push((sentry.guard.mind, sentry.breath, shouts));
    }

    figure.x_axis(&plot, say("seconds", "segundos"), &[0.0, 2.0, 4.0, 6.0]);
    let names = [
        (4.4, say("sees you", "te ve"), BLUE),
        (3.4, say("alert", "en alerta"), RED),
        (1.4, "breath".into(), TEAL),
    ];
    for (row, name, pen) in names {
        figure.text(plot.at(0.0, row) - vec2(16.0, 0.0), name, pen.right());
    }
    let seen: Vec<_> = (0..TICKS).map(|tick| tick < vanishes).collect();
    let alert: Vec<_> =
        history.iter().map(|(mind, ..)| mind.is_alert()).collect();
    bars(figure, &plot, 4.4, &seen, BLUE.wide(9.0));
    bars(figure, &plot, 3.4, &alert, RED.wide(9.0));
    figure.dot(plot.at(vanishes as f32 * TICK, 4.4), BLUE.wide(5.0));
    let mut curve = Vec::new();
    for (tick, &(_, breath, shouts)) in history.iter().enumerate() {
        let share = breath as f32 / EXTRAS.shout_ticks as f32;
        let point = plot.at(tick as f32 * TICK, 0.6 + 1.7 * share);
        curve.push(point);
        if shouts {
            figure.circle(point, 7.0, INK);
        }
    }
    figure.path(&curve, TEAL.wide(2.0));
    figure.circle(vec2(14.0, 158.0), 7.0, INK);
    figure.text(
        vec2(27.0, 158.0),
        say("a shout", "un grito"),
        INK.small().left(),
    );
    let foot = plot.at(now as f32 * TICK, 0.0);
    figure.line(foot, plot.at(now as f32 * TICK, 5.0), INK.dashed());
    figure.dot(foot, INK);

    let (mind, breath, shouts) = history[now];
    let (is_witness, sentence) = match mind.state {
        _ if shouts => (
            true,
            say(
                "He [blue:sees you], and has his breath: he shouts.",
                "[blue:Te ve] y tiene aliento: grita.",
            ),
        ),
        State::Alert { unseen: 0 } => (
            true,
            say!(
                "He [blue:sees you], and will shout again when [teal:breath] is 0. It is {breath}.",
                "[blue:Te ve], y volverá a gritar cuando [teal:breath] llegue a 0. Vale {breath}.",
            ),
        ),
        State::Alert { unseen } => (
            false,
            say!(
                "He is still [red:alert], but `unseen` is {unseen}, so he is no witness. He chases in silence.",
                "Sigue [red:en alerta], pero `unseen` vale {unseen}, así que no es testigo. Te persigue en silencio.",
            ),
        ),
        _ => (
            false,
            say(
                "The chase is over, and he has not shouted since you vanished.",
                "La persecución ha terminado, y no ha gritado desde que desapareciste.",
            ),
        ),
    };
    figure.lights("alarm.rs#shout", "let is_witness", is_witness.to_string());
    figure.lights(
        "alarm.rs#shout",
        if shouts { "Some(sentry" } else { "None" },
        "",
    );
    figure.says(sentence);
}

/// The witness's place decides who comes, and yours only where they go.
fn two_places(figure: &mut Figure) {
    const POSTS: [Vec2; 4] = [
        vec2(60.0, 200.0),
        vec2(150.0, 55.0),
        vec2(470.0, 215.0),
        vec2(560.0, 70.0),
    ];
    figure.shows(0.0, 0.0, 640.0, 250.0);
    let level = room(&[area(430, 125, 12, 125)], &[]);
    let in_the_room = |point: Vec2| point.min(vec2(418.0, 250.0));
    let label = say("The witness", "El testigo");
    let pos = figure.handle_on(label, vec2(250.0, 160.0), in_the_room);
    let you = figure.handle_on(YOU, vec2(390.0, 190.0), |point| {
        pos.move_towards(in_the_room(point), TUNING.view_range)
    });
    let mut sentries = vec![witness_at(pos, you)];
    sentries.extend(POSTS.map(|post| Sentry::new(&[post])));

    for shout in alarm::spread(&mut sentries, &level, &EXTRAS) {
        figure.earshot(shout, &level, &EXTRAS, RED.wash(0.13));
    }
    figure.level(&level);
    figure.line(pos, you, RED.thin().dashed());
    let mut sent = 0;
    for sentry in &mut sentries {
        if let Some(errand) = sentry.errand {
            let from = sentry.pos();
            sentry.guard.pose.facing = bearing(from, errand.place);
            figure.arrow(from, errand.place.move_towards(from, 22.0), YELLOW);
            sent += 1;
        }
    }
    figure.player(you);
    for sentry in &sentries {
        figure.sentry(sentry);
    }

    let [x, y] = [you.x, you.y].map(f32::round);
    let all = POSTS.len();
    figure.lights("#spread", "let place", format!("({x}, {y})"));
    figure.lights(
        "#spread",
        "summon(",
        say!("{sent} of {all}", "{sent} de {all}"),
    );
    figure.says(say!(
        "[red:His shout] reaches {sent} of the {all} others. Whoever hears it [yellow:sets off] towards [blue:you].",
        "[red:Su grito] llega a {sent} de los otros {all}. Quien lo oye [yellow:sale] hacia [blue:ti].",
    ));
}

/// A hunch dies after a few steps. An errand lasts until he arrives, or tires.
fn hunch_or_errand(figure: &mut Figure) {
    const START: f32 = 25.0;
    const UPPER: f32 = 45.0;
    const LOWER: f32 = 110.0;
    figure.shows(0.0, 0.0, 480.0, 150.0);
    let level = room(&[], &[]);
    let on_the_line = |point: Vec2| vec2(point.x.max(110.0), 78.0);
    let label = say("The place", "El lugar");
    let mark = figure.handle_on(label, vec2(290.0, 0.0), on_the_line);

    let mut wonders = Sentry::new(&[vec2(START, UPPER)]);
    hunch::suspect(&mut wonders.guard.mind, vec2(mark.x, UPPER), &EXTRAS);
    while wonders.guard.mind.meter > 0.0 {
        live(&mut wonders, Perception::Nothing, &level);
    }
    let mut sent = Sentry::new(&[vec2(START, LOWER)]);
    sent.send_to(vec2(mark.x, LOWER), &EXTRAS);
    let mut patience = EXTRAS.patience_ticks;
    while let Some(errand) = sent.errand {
        patience = errand.patience;
        live(&mut sent, Perception::Nothing, &level);
    }

    figure.line(vec2(mark.x, 15.0), vec2(mark.x, 125.0), BLUE.dashed());
    figure.dot(mark, BLUE.thick());
    let lanes = [
        (&wonders, say("hunch", "corazonada"), PINK),
        (&sent, say("errand", "encargo"), TEAL),
    ];
    for (sentry, name, pen) in lanes {
        let start = vec2(START, sentry.pos().y);
        figure.line(start, sentry.pos(), pen.thick());
        figure.text(start + vec2(0.0, 21.0), name, pen.left());
        figure.sentry(sentry);
    }
    let share = patience as f32 / EXTRAS.patience_ticks as f32;
    figure.meter(Rect::new(365.0, 134.0, 100.0, 8.0), share, TEAL);
    figure.text(
        vec2(358.0, 138.0),
        say("patience", "paciencia"),
        TEAL.small().right(),
    );

    let walked = figure.number(wonders.pos().x - START, 0);
    figure.says(say!(
        "[pink:The hunch] is gone after {walked} pixels.",
        "[pink:La corazonada] se agota a los {walked} píxeles.",
    ));
    if patience == 0 {
        figure.lights("#errand", "checked_sub", "None");
        figure.says(say(
            "[teal:The errand] ends on the way, when his patience does.",
            "[teal:El encargo] termina por el camino, junto con su paciencia.",
        ));
    } else {
        let seconds = (EXTRAS.patience_ticks - patience) as f32 * TICK;
        let seconds = figure.number(seconds, 1);
        figure.lights("#errand", "if is_far", "None");
        figure.says(say!(
            "[teal:The errand] brings him within arm's reach of [blue:the place], in {seconds} s.",
            "[teal:El encargo] lo deja a un paso [blue:del lugar] en {seconds} s.",
        ));
    }
}

/// Old news empties the rest of the room. True news leaves nowhere to hide.
fn stale_news(figure: &mut Figure) {
    const SEEN_AT: Vec2 = vec2(70.0, 130.0);
    const POSTS: [Vec2; 3] =
        [vec2(245.0, 125.0), vec2(320.0, 190.0), vec2(410.0, 135.0)];
    figure.shows(0.0, 0.0, 480.0, 215.0);
    let level =
        Level { shadows: vec![area(330, 0, 150, 70)], ..room(&[], &[]) };
    let you = figure.handle(YOU, vec2(425.0, 30.0));
    let rules = [
        say("where you were seen", "adonde te vieron"),
        say("where you are", "adonde estás"),
    ];
    let cheats = figure.choice(say("They go", "Van"), &rules, 0) == 1;
    let place = if cheats { you } else { SEEN_AT };
    let range = range_to(you, &level, &TUNING);
    let mut sentries = POSTS.map(|post| Sentry::new(&[post]));
    for sentry in &mut sentries {
        sentry.guard.pose.facing = bearing(sentry.pos(), place);
        sentry.send_to(place, &EXTRAS);
    }
    let mut is_found = false;
    while sentries.iter().all(|sentry| sentry.errand.is_some()) {
        for sentry in &mut sentries {
            let perception = sentry.perceive(you, range, &level, &TUNING);
            is_found |= perception != Perception::Nothing;
            live(sentry, perception, &level);
        }
    }

    figure.level(&level);
    figure.text(vec2(365.0, 12.0), say("shadow", "sombra"), INK.small());
    for (sentry, post) in sentries.iter().zip(POSTS) {
        figure.cone(sentry.guard.pose, range, &level, CONE);
        figure.circle(post, 4.0, RED);
        figure.line(post, sentry.pos(), RED.dashed());
    }
    figure.circle(SEEN_AT, TUNING.player_radius, BLUE.dashed());
    figure.text(
        SEEN_AT + vec2(-6.0, 35.0),
        say("seen here", "te vieron aquí"),
        BLUE.small(),
    );
    figure.player(you);
    for sentry in &sentries {
        figure.sentry(sentry);
    }

    figure.says(match (is_found, cheats) {
        (false, _) => say(
            "[red:They] head for the wrong place, and miss [blue:you]. Behind them, the way is open.",
            "[red:Los guardias] van al lugar equivocado, y no [blue:te] ven. A su espalda, el paso queda libre.",
        ),
        (true, false) => say(
            "[red:They] find [blue:you] on their way there. You could have seen that coming.",
            "[red:Los guardias] [blue:te] encuentran de camino. Podías haberlo previsto.",
        ),
        (true, true) => say(
            "[red:They] walk straight to [blue:you], though nobody saw you go there. Hiding is pointless.",
            "[red:Los guardias] van derechos a [blue:ti], sin que nadie te viera llegar ahí. Esconderse no sirve.",
        ),
    });
}

/// A prediction: a shout goes as far as it carries, and is never passed on.
fn down_the_line(figure: &mut Figure) {
    const APART: f32 = 110.0;
    const OTHERS: u8 = 5;
    figure.shows(-50.0, -70.0, 640.0, 160.0);
    let level = room(&[], &[]);
    let place_of =
        |point: Vec2| (point.x / APART).round().clamp(0.0, f32::from(OTHERS));
    let under_a_guard = |point| vec2(place_of(point) * APART, 62.0);
    let label = say("Your answer", "Tu respuesta");
    let marker = figure.handle_by(label, Vec2::ZERO, APART, under_a_guard);
    let guess = place_of(marker) as usize;
    let is_answered = figure.is_answered();

    let you = vec2(-35.0, -35.0);
    let mut sentries = vec![witness_at(Vec2::ZERO, you)];
    for index in 1..=OTHERS {
        sentries.push(Sentry::new(&[vec2(f32::from(index) * APART, 0.0)]));
    }
    if is_answered {
        for _ in 0..TUNING.chase_ticks {
            for shout in alarm::spread(&mut sentries, &level, &EXTRAS) {
                figure.circle(shout.at, shout.reach, RED.tinted());
            }
            for sentry in &mut sentries {
                sentry.think(Perception::Nothing, &TUNING, &EXTRAS);
            }
        }
    }
    figure.circle(you, TUNING.player_radius, BLUE.dashed());
    for sentry in &sentries {
        figure.sentry(sentry);
        let far = figure.number(sentry.pos().x, 0);
        figure.text(sentry.pos() + vec2(0.0, 26.0), far, GREY);
    }
    figure.arrow(
        marker + vec2(0.0, 12.0),
        marker - vec2(0.0, 14.0),
        GREEN.thick(),
    );
    if !is_answered {
        let reach = EXTRAS.shout_noise;
        return figure.says(say!(
            "[red:A guard] sees you and shouts, and you vanish. A shout carries {reach}. Put [green:the arrow] under the last guard to be roused.",
            "[red:Un guardia] te ve y grita, y tú desapareces. Un grito llega a {reach}. Pon [green:la flecha] bajo el último guardia que reacciona.",
        ));
    }

    let last = sentries.iter().rposition(|it| !it.is_calm()).unwrap_or(0);
    figure.marks(guess == last);
    figure.says(if guess == last {
        say(
            "Right. Those who hear are only [yellow:suspicious], so they pass nothing on.",
            "Correcto. Quienes lo oyen solo [yellow:sospechan], así que no corren la voz.",
        )
    } else if guess == 0 {
        say(
            "No. Hearsay makes nobody sure, but it does send whoever hears it [yellow:to look].",
            "No. De oídas nadie queda convencido, pero quien lo oye sí [yellow:va a mirar].",
        )
    } else if guess < last {
        say(
            "No. [red:The shout] summons everyone within its reach, and not only the nearest.",
            "No. [red:El grito] llama a todos los que alcanza, y no solo al más cercano.",
        )
    } else {
        say(
            "No. He is beyond [red:the shout], and those who heard it do not repeat it: only a witness shouts.",
            "No. [red:El grito] no le llega, y quienes lo oyeron no lo repiten: solo grita un testigo.",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_switch_ends_the_loop() {
        for switch in ["Keep shouting", "Believe it"] {
            Trial::of(the_loop).says("afresh").sets(switch, 0.0).says("quiet");
        }
    }

    #[test]
    fn an_alert_guard_shouts_only_while_he_sees_you() {
        let mut trial = Trial::of(witness);
        trial.says("in silence").lights("None");
        trial.drags("When you vanish", vec2(400.0, 20.0)).says("he shouts");
        trial.drags("The moment", vec2(300.0, 130.0)).says("shout again");
    }

    #[test]
    fn only_moving_the_witness_changes_who_comes() {
        let mut trial = Trial::of(two_places);
        trial.says("2 of").drags("You", vec2(200.0, 60.0)).says("2 of");
        trial.drags("The witness", vec2(400.0, 170.0)).says("1 of");
    }

    #[test]
    fn an_errand_ends_by_arriving_or_by_patience() {
        let mut trial = Trial::of(hunch_or_errand);
        trial.says("after 46").lights("if is_far");
        trial.drags("The place", vec2(460.0, 78.0)).lights("checked_sub");
    }

    #[test]
    fn guards_who_know_where_you_are_find_you_anywhere() {
        let mut trial = Trial::of(stale_news);
        trial.says("wrong place").sets("They go", 1.0).says("pointless");
        for (x, y) in [(0.0, 0.0), (480.0, 0.0), (0.0, 215.0), (480.0, 215.0)] {
            trial.drags("You", vec2(x, y)).says("pointless");
        }
    }

    #[test]
    fn the_alarm_stops_where_the_shout_does() {
        let mut trial = Trial::of(down_the_line);
        let is_right = |x: &i32| {
            trial.drags("Your answer", vec2(*x as f32, 0.0)).is_right()
        };
        let right: Vec<_> = (0..=550).step_by(110).filter(is_right).collect();
        assert_eq!(right, [220]);
    }
}
