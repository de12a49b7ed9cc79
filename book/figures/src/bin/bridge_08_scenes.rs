//! The title that plays itself, the three scenes, and the leak.

use figures::*;
use games_inside_out::bridge::layout::{DECK, EDGE, Scale, UNIT};
use games_inside_out::bridge::{Demonstration, Event, Feedback, Game};
use games_inside_out::bridge::{Move, Phase, Puzzle, Round, Scene, Tuning};
use games_inside_out::bridge::{sums, words};
use games_inside_out::shell::{Button, Dice, Input, TICK};

figures::chapter![script, not_a_film, scenes, still_tapping, leak, which_tap];

/// The land and the blocks, with the explorer on the way.
fn title_scene(figure: &mut Figure, round: &Round) {
    let gap = round.bridge.puzzle.gap;
    figure.land(gap, SCALE);
    figure.bridge(&round.bridge, SCALE);
    figure.overshoot(round, SCALE);
    let way = match round.phase {
        Phase::Crossing { ticks } => {
            ticks as f32 / Tuning::default().walk_ticks as f32
        }
        Phase::Across => 1.0,
        _ => 0.0,
    };
    let x = SCALE.x(way * (gap + 2) as f32 - 1.0);
    figure.circle(vec2(x, DECK - 8.0), 8.0, BLUE.solid());
}

/// The demonstration after each tick, from its start until it starts again.
fn film(tuning: &Tuning) -> Vec<Demonstration> {
    let mut show = Demonstration::default();
    let mut film = vec![show.clone()];
    loop {
        show.tick(tuning);
        film.push(show.clone());
        if show.ticks == 0 {
            return film;
        }
    }
}

/// The block that the script taps on this tick, if any.
fn due(show: &Demonstration) -> Option<usize> {
    let (when, block) = show.next_tap()?;
    if when == show.ticks { Some(block) } else { None }
}

fn timeline(film: &[Demonstration]) -> Plot {
    let last = (film.len() - 1) as f32;
    Plot::new(Rect::new(40.0, 262.0, 440.0, 20.0), 0.0..=last, 0.0..=1.0)
}

/// The script's taps, over the falls and walks that come of them.
fn draw_timeline(figure: &mut Figure, plot: &Plot, film: &[Demonstration]) {
    figure.between(plot.at(0.0, 0.0), plot.at(f32::MAX, 1.0), FAINT);
    for (tick, show) in film.iter().enumerate() {
        let Some(block) = due(show) else { continue };
        let at = plot.at(tick as f32, 1.0);
        let length = show.round.bridge.puzzle.blocks[block];
        figure.block(
            Rect::new(at.x - 11.0, at.y - 28.0, 22.0, 20.0),
            length.to_string(),
            BROWN,
        );
        figure.line(at - vec2(0.0, 8.0), at, BROWN);
        let (name, pen) = match show.round.phase {
            Phase::Falling { ticks: 0, .. } => (say("fall", "cae"), RED),
            Phase::Crossing { ticks: 0 } => (say("walk", "cruza"), GREEN),
            _ => continue,
        };
        let is_busy = |it: &&Demonstration| {
            matches!(
                it.round.phase,
                Phase::Falling { .. } | Phase::Crossing { .. }
            )
        };
        let end = tick + film[tick..].iter().take_while(is_busy).count();
        let width = plot.at(end as f32, 1.0).x - at.x;
        figure.block(Rect::new(at.x, at.y, width, 20.0), name, pen.small());
    }
}

/// Three taps are all that is scripted. The rest is the round's own doing.
fn script(figure: &mut Figure) {
    figure.shows(20.0, 150.0, 480.0, 164.0);
    let film = film(&Tuning::default());
    let plot = timeline(&film);
    let grip = |tick: usize| vec2(plot.at(tick as f32, 0.0).x, 296.0);
    let tick_at = |at| 5 * (plot.values(at).x / 5.0).round().max(1.0) as usize;
    let stride = grip(5).x - grip(0).x;
    let handle =
        figure.handle_by(say("Time", "Tiempo"), grip(160), stride, |at| {
            grip(tick_at(at))
        });
    let tick = tick_at(handle).min(film.len() - 1);
    let show = &film[tick];
    title_scene(figure, &show.round);
    draw_timeline(figure, &plot, &film);
    figure.line(handle, handle - vec2(0.0, 14.0), INK);
    figure.dot(handle, INK);

    figure.lights("#demonstration", "self.ticks += 1", tick.to_string());
    if show.ticks == 0 {
        figure.lights("#demonstration", "*self = Self::default()", "");
        return figure.says(say!(
            "Tick {tick}: the script is over, and everything starts again.",
            "Tic {tick}: se acaba el guion, y todo vuelve a empezar.",
        ));
    }
    let wanted = due(show).map(Move::Pick);
    figure.lights("#demonstration", "self.round.tick", format!("{wanted:?}"));
    figure.says(match (due(show), show.round.phase) {
        (Some(block), _) => {
            let length = show.round.bridge.puzzle.blocks[block];
            let told = figure.words(words::describe(show.round.feedback, &show.round.bridge));
            say!(
                "Tick {tick}: the script taps [brown:the {length}], and the round answers: “{told}”",
                "Tic {tick}: el guion toca [brown:el {length}], y la ronda responde: «{told}»",
            )
        }
        (None, Phase::Falling { .. }) => say!(
            "Tick {tick}: no tap is due. [red:The fall] is the round's own doing.",
            "Tic {tick}: el guion no toca nada. [red:La caída] es cosa de la ronda.",
        ),
        (None, Phase::Crossing { .. }) => say!(
            "Tick {tick}: no tap is due. [green:The walk] is the round's own doing.",
            "Tic {tick}: el guion no toca nada. [green:El cruce] es cosa de la ronda.",
        ),
        (None, _) => say!(
            "Tick {tick}: no tap is due, and the child has time to look.",
            "Tic {tick}: el guion no toca nada, y hay tiempo para mirar.",
        ),
    });
}

/// The script obeys the rules: a long enough fall swallows its last tap.
fn not_a_film(figure: &mut Figure) {
    figure.shows(20.0, 150.0, 480.0, 164.0);
    let usual = film(&Tuning::default());
    let plot = timeline(&usual);
    let is_falling =
        |it: &Demonstration| matches!(it.round.phase, Phase::Falling { .. });
    let slip = usual.iter().position(is_falling).expect("a block falls") as f32;
    let grip = |fall: u32| vec2(plot.at(slip + fall as f32, 0.0).x, 296.0);
    let fall_at =
        |at| (plot.values(at).x - slip).round().clamp(24.0, 200.0) as u32;
    let label = say("The end of the fall", "El final de la caída");
    let handle = figure.handle_on(label, grip(100), |at| grip(fall_at(at)));
    let fall_ticks = fall_at(handle);
    let film = film(&Tuning { fall_ticks, ..Tuning::default() });
    let ending = &film[film.len() - 2].round;
    title_scene(figure, ending);
    draw_timeline(figure, &plot, &film);
    figure.line(handle, handle - vec2(0.0, 14.0), RED);
    figure.dot(handle, RED);

    figure.says(match ending.phase {
        Phase::Across => say!(
            "With [red:a fall] of {fall_ticks} ticks, the 3 is tapped after it, and [blue:the explorer] ends up across.",
            "Con [red:una caída] de {fall_ticks} tics, el 3 se toca después, y [blue:el explorador] acaba al otro lado.",
        ),
        _ => say!(
            "With [red:a fall] of {fall_ticks} ticks, the tap on the 3 is ignored, as a child's would be. [blue:The explorer] never crosses.",
            "Con [red:una caída] de {fall_ticks} tics, el toque en el 3 se ignora, igual que el de una niña. [blue:El explorador] nunca cruza.",
        ),
    });
}

/// A game of one bridge, and the scene that it is in.
struct Screen {
    scene: Scene,
    game: Game,
}

impl Screen {
    fn new(scene: Scene) -> Self {
        let tuning = Tuning { bridges: 1, ..Tuning::default() };
        Self { scene, game: Game::new(tuning, 0, Dice::new(1)) }
    }

    fn tick(&mut self, input: Input) {
        self.scene.tick(&mut self.game, &input);
    }

    /// Builds the bridge and waits for the end, if a game is being played.
    fn win(&mut self) {
        if self.scene != Scene::Playing {
            return;
        }
        let Puzzle { gap, blocks } = &self.game.round.bridge.puzzle;
        for block in sums::ways(*gap, blocks).swap_remove(0) {
            self.tick(Input::pressing(Button::DIGITS[block]));
        }
        while self.scene == Scene::Playing {
            self.tick(Input::default());
        }
    }

    fn press(&mut self, button: usize) {
        match button {
            TAP => self.tick(Input::pressing(Button::Confirm)),
            WAIT => (0..30).for_each(|_| self.tick(Input::default())),
            WIN => self.win(),
            _ => unreachable!("there are three buttons"),
        }
    }
}

const TAP: usize = 0;
const WAIT: usize = 1;
const WIN: usize = 2;

/// The three scenes and the ways between them. The present one shows its data.
fn scene_map(figure: &mut Figure, scene: &Scene) {
    let (now, data) = match scene {
        Scene::Title(show) => (0, format!("show.ticks: {}", show.ticks)),
        Scene::Playing => (1, String::new()),
        Scene::End { ticks } => (2, format!("ticks: {ticks}")),
    };
    for (index, name) in ["Title", "Playing", "End"].into_iter().enumerate() {
        let rect = Rect::new(8.0 + 182.0 * index as f32, 14.0, 100.0, 60.0);
        figure.block(
            rect,
            name,
            if index == now { BLUE.thick() } else { GREY.thin() },
        );
        if index == now {
            figure.text(rect.center() + vec2(0.0, 44.0), data.clone(), BLUE);
        }
    }
    let arrows = [
        (say("tap", "toque"), 112.0, 186.0, 44.0),
        (say("won", "victoria"), 294.0, 368.0, 30.0),
        (say("later tap", "toque tardío"), 368.0, 294.0, 66.0),
    ];
    for (name, from, to, y) in arrows {
        figure.arrow(vec2(from, y), vec2(to, y), GREY);
        figure.text(vec2((from + to) / 2.0, y - 11.0), name, GREY.small());
    }
}

/// The same tap means something different in each scene, and no road leads
/// back to the title.
fn scenes(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 102.0);
    let buttons = [
        say("Tap", "Tocar"),
        say("Wait ½ s", "Esperar ½ s"),
        say("Win", "Ganar"),
    ];
    let presses =
        figure.buttons(say("Next", "A continuación"), &buttons, &[], 16);
    let mut screen = Screen::new(Scene::Title(Demonstration::default()));
    let mut before = screen.scene.clone();
    for &button in &presses {
        before = screen.scene.clone();
        screen.press(button);
    }
    scene_map(figure, &screen.scene);

    let (code, sentence) = match (before, &screen.scene) {
        (_, Scene::Title(_)) => (
            "return show.tick",
            say(
                "[blue:The title] plays its demonstration until somebody taps.",
                "[blue:La portada] sigue con su demostración hasta que alguien toque.",
            ),
        ),
        (Scene::Playing, Scene::Playing) => (
            "return game.tick",
            say(
                "While [blue:playing], taps and time both go to the game.",
                "[blue:En plena partida], los toques y el tiempo son cosa del juego.",
            ),
        ),
        (_, Scene::Playing) => (
            "*game = Game::new",
            say(
                "That tap starts [blue:a new game], on level 1.",
                "Ese toque empieza [blue:una partida nueva], en el nivel 1.",
            ),
        ),
        (Scene::Playing, Scene::End { .. }) => (
            "game.is_won()",
            say(
                "The last bridge is crossed, and [blue:the end screen] starts counting.",
                "Se cruza el último puente, y [blue:la pantalla final] empieza a contar.",
            ),
        ),
        _ if presses.last() == Some(&TAP) => (
            "Self::End { ticks } =>",
            say(
                "That tap came too soon. [blue:The end screen] ignores it, and counts one more tick.",
                "Ese toque llegó demasiado pronto. [blue:La pantalla final] lo ignora y cuenta un tic más.",
            ),
        ),
        _ => (
            "Self::End { ticks } =>",
            say(
                "[blue:The end screen] counts its ticks, and stays until there is a tap.",
                "[blue:La pantalla final] cuenta sus tics, y ahí sigue hasta que haya un toque.",
            ),
        ),
    };
    figure.lights("scene.rs#tick", code, "");
    figure.says(sentence);
}

/// Which of some taps, given in ticks, starts a new game.
fn restarting_tap(scene: Scene, taps: &[u32]) -> Option<u32> {
    let mut screen = Screen::new(scene);
    (0..=*taps.last()?).find(|tick| {
        let is_tap = taps.contains(tick);
        screen.tick(if is_tap {
            Input::pressing(Button::Confirm)
        } else {
            Input::default()
        });
        screen.scene == Scene::Playing
    })
}

const JUST_ENDED: Scene = Scene::End { ticks: 0 };

fn tap_marks(figure: &mut Figure, plot: &Plot, taps: &[u32]) {
    for &tap in taps {
        let x = tap as f32 * TICK;
        figure.line(plot.at(x, 1.0), plot.at(x, 0.0), GREY.thin().dashed());
        figure.circle(plot.at(x, 1.0), 5.0, BROWN.solid());
    }
}

/// The end screen until a tap restarts the game, and then that game.
fn end_strip(figure: &mut Figure, plot: &Plot, y: f32, restart: Option<u32>) {
    let left = plot.at(0.0, 0.0).x;
    let right = plot.at(f32::MAX, 0.0).x;
    let cut = restart.map_or(right, |tick| plot.at(tick as f32 * TICK, 0.0).x);
    figure.block(Rect::new(left, y, cut - left, 24.0), "End", YELLOW);
    if restart.is_some() {
        figure.block(Rect::new(cut, y, right - cut, 24.0), "Playing", BLUE);
    }
}

/// One stray tap skips an end screen that does not hold.
fn still_tapping(figure: &mut Figure) {
    const PACE: u32 = 10;
    figure.shows(0.0, 0.0, 480.0, 156.0);
    let plot =
        Plot::new(Rect::new(84.0, 20.0, 384.0, 96.0), 0.0..=1.5, 0.0..=1.0);
    let grip = |count: u32| plot.at((count * PACE) as f32 * TICK, 1.0);
    let count_at = |at| {
        (plot.values(at).x / TICK / PACE as f32).round().clamp(1.0, 7.0) as u32
    };
    let label = say("Her last tap", "Su último toque");
    let stride = grip(1).x - grip(0).x;
    let handle =
        figure.handle_by(label, grip(3), stride, |at| grip(count_at(at)));
    let taps: Vec<_> = (1..=count_at(handle)).map(|it| it * PACE).collect();
    // An end screen that has been up for ever does not hold at all.
    let naive = restarting_tap(Scene::End { ticks: u32::MAX }, &taps);
    let held = restarting_tap(JUST_ENDED, &taps);

    figure.x_axis(&plot, say("seconds", "segundos"), &[0.0, 0.5, 1.0, 1.5]);
    tap_marks(figure, &plot, &taps);
    end_strip(figure, &plot, 44.0, naive);
    end_strip(figure, &plot, 80.0, held);
    figure.text(vec2(76.0, 20.0), say("taps", "toques"), BROWN.right());
    figure.text(vec2(76.0, 56.0), say("no hold", "sin espera"), GREY.right());
    figure.text(vec2(76.0, 92.0), say("ours", "con espera"), GREY.right());

    let [naive, held] = [naive, held]
        .map(|tick| tick.map(|it| figure.number(it as f32 * TICK, 2)));
    let naive = naive.expect("there is always a tap");
    figure.says(say!(
        "With no hold, she sees [yellow:the end screen] for {naive} s.",
        "Sin espera, ve [yellow:la pantalla final] durante {naive} s.",
    ));
    figure.says(match held {
        None => say(
            "Ours stays up through it all.",
            "Con espera, la pantalla aguanta todos los toques.",
        ),
        Some(held) => say!(
            "Ours lasts {held} s, because she goes on tapping.",
            "Con espera dura {held} s, porque ella no deja de tocar.",
        ),
    });
}

/// Comparing each block with the message is enough to win without a mistake.
fn leak(figure: &mut Figure) {
    figure.shows(20.0, 144.0, 480.0, 146.0);
    let puzzle = Puzzle { gap: 16, blocks: vec![9, 4, 6, 8, 2, 5] };
    let mut buttons = numerals(&puzzle.blocks);
    buttons.push(say("Take one back", "Quitar una"));
    let mut game = Game::new(Tuning::default(), 0, Dice::new(1));
    game.round = Round::new(puzzle.clone());
    for button in figure.buttons(say("Tap", "Toca"), &buttons, &[0], 30) {
        let is_block = button < puzzle.blocks.len();
        game.tick(Some(if is_block { Move::Pick(button) } else { Move::Undo }));
        while matches!(game.round.phase, Phase::Falling { .. }) {
            game.tick(None);
        }
    }
    let round = &game.round;
    let fits = round.feedback == Feedback::Exact;
    let scale = scale_to_fit(round, figure.window());
    figure.land(puzzle.gap, scale);
    figure.fog(if fits { 0.0 } else { 1.0 }, scale);
    figure.bridge(&round.bridge, scale);
    figure.overshoot(round, scale);
    compared_tray(figure, round);

    let told = figure.words(words::describe(round.feedback, &round.bridge));
    figure.says(say!("[teal:“{told}”]", "[teal:«{told}»]"));
    let is_safe = |block| {
        let event = round.clone().play(Move::Pick(block));
        matches!(
            event,
            Some(Event::Moved(Feedback::Short(_) | Feedback::Exact))
        )
    };
    let farewell = figure.words(words::farewell(game.mistakes));
    figure.says(match round.feedback {
        Feedback::Exact => say!("And at the end: “{farewell}”", "Y al final: «{farewell}»"),
        Feedback::Over { .. } => say("That block was not one of the safe ones.", "Ese bloque no era de los seguros."),
        _ if (0..puzzle.blocks.len()).any(is_safe) => say(
            "Any block with [green:a check mark] is safe, and there is nothing to add up.",
            "Cualquier bloque con [green:una marca] es seguro, y no hay nada que sumar.",
        ),
        _ => say(
            "Every block is [red:larger], so take one back. That costs nothing.",
            "Todos los bloques son [red:mayores], así que quita una pieza. No cuesta nada.",
        ),
    });
}

/// The usual scale, or a smaller one if an overshoot would leave the picture.
fn scale_to_fit(round: &Round, window: Rect) -> Scale {
    let Feedback::Over { block, .. } = round.feedback else { return SCALE };
    let length = round.bridge.length() + block;
    let room = window.right() - EDGE - 8.0;
    Scale { unit: UNIT.min(room / length as f32) }
}

/// The tray, with each block held against the number in the message.
fn compared_tray(figure: &mut Figure, round: &Round) {
    let puzzle = &round.bridge.puzzle;
    let missing = puzzle.gap - round.bridge.length();
    for (block, &length) in puzzle.blocks.iter().enumerate() {
        let slot = Rect::new(44.0 + 76.0 * block as f32, 238.0, 52.0, 26.0);
        if !round.bridge.is_spare(block) {
            figure.rect(slot, FAINT.dashed());
            continue;
        }
        figure.block(slot, length.to_string(), BROWN);
        let under = slot.center() + vec2(0.0, 26.0);
        if length <= missing {
            figure.tick(under, GREEN.thick());
        } else if missing > 0 {
            figure.text(under, format!("{length} > {missing}"), RED.small());
        }
    }
}

const STRAY_TAPS: [u32; 5] = [12, 36, 60, 84, 138];

/// A prediction: early taps are neither saved up nor held against her.
fn which_tap(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 140.0);
    let plot =
        Plot::new(Rect::new(20.0, 50.0, 440.0, 50.0), 0.0..=2.5, 0.0..=1.0);
    let grip = |tap: u32| vec2(plot.at(tap as f32 * TICK, 0.0).x, 18.0);
    let tap_at = |at: Vec2| {
        let distance = |tap: &u32| (grip(*tap).x - at.x).abs() as u32;
        STRAY_TAPS.into_iter().min_by_key(distance).expect("there are taps")
    };
    let label = say("Your answer", "Tu respuesta");
    let stride = grip(30).x - grip(0).x;
    let marker = figure
        .handle_by(label, grip(STRAY_TAPS[0]), stride, |at| grip(tap_at(at)));
    let guess = tap_at(marker);
    figure.x_axis(
        &plot,
        say("seconds", "segundos"),
        &[0.0, 0.5, 1.0, 1.5, 2.0, 2.5],
    );
    tap_marks(figure, &plot, &STRAY_TAPS);
    figure.arrow(marker, marker + vec2(0.0, 24.0), PINK.thick());
    let seconds = figure.number(guess as f32 * TICK, 2);
    if !figure.is_answered() {
        return figure.says(say!(
            "The end screen comes up at 0, and she [brown:taps] five times. Put [pink:the arrow] on the tap that starts a new game. You have it at {seconds} s.",
            "La pantalla final aparece en el 0, y ella [brown:toca] cinco veces. Pon [pink:la flecha] en el toque que empieza otra partida. La tienes en {seconds} s.",
        ));
    }
    let restart =
        restarting_tap(JUST_ENDED, &STRAY_TAPS).expect("one is late enough");
    end_strip(figure, &plot, 64.0, Some(restart));
    figure.marks(guess == restart);
    let right = figure.number(restart as f32 * TICK, 2);
    figure.says(if guess == restart {
        say!(
            "Right: the first tap after the hold, at {right} s.",
            "Correcto: el primer toque tras la espera, a los {right} s.",
        )
    } else if guess < restart {
        say!(
            "No. At {seconds} s [yellow:the screen] still holds, and the tap is forgotten. The one at {right} s counts.",
            "No. A los {seconds} s [yellow:la pantalla] sigue esperando, y el toque se olvida. El que vale llega a los {right} s.",
        )
    } else {
        say!(
            "No. An early tap does not start the count again, so the one at {right} s has already begun [blue:a game].",
            "No. Un toque prematuro no reinicia la cuenta, así que a los {right} s ya ha empezado [blue:otra partida].",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_script_only_taps_and_rewinds() {
        let mut trial = Trial::of(script);
        trial.says("taps the 5").says("Too long by 2");
        trial.drags("Time", vec2(220.0, 296.0)).says("The fall is the round's");
        trial
            .drags("Time", vec2(500.0, 296.0))
            .lights("*self = Self::default()");
    }

    #[test]
    fn a_long_fall_swallows_the_last_tap() {
        let mut trial = Trial::of(not_a_film);
        trial.says("ends up across");
        trial
            .drags("The end of the fall", vec2(340.0, 296.0))
            .says("never crosses");
    }

    #[test]
    fn the_end_lets_go_after_a_wait_and_skips_the_title() {
        let mut trial = Trial::of(scenes);
        trial.says("until somebody taps");
        trial.presses("Next", &[TAP, WIN, WAIT, TAP]).says("too soon");
        trial.presses("Next", &[TAP, WIN, WAIT, WAIT, TAP]).says("a new game");
    }

    #[test]
    fn the_hold_outlasts_a_few_taps_but_not_many() {
        let mut trial = Trial::of(still_tapping);
        trial.says("for 0.17 s").says("Ours stays");
        trial.drags("Her last tap", vec2(470.0, 20.0)).says("lasts 0.83 s");
    }

    #[test]
    fn ticks_and_taking_back_win_the_praise() {
        let mut trial = Trial::of(leak);
        trial.presses("Tap", &[0, 2]).says("take one back");
        trial.presses("Tap", &[0, 2, 6, 5, 4]).says("You worked it all out!");
    }

    #[test]
    fn the_longest_overshoot_stays_in_the_picture() {
        let mut round = Round::new(Puzzle { gap: 16, blocks: vec![15, 9] });
        round.play(Move::Pick(0));
        round.play(Move::Pick(1));
        let window = Rect::new(20.0, 144.0, 480.0, 146.0);
        assert!(scale_to_fit(&round, window).x(24.0) < window.right());
    }

    #[test]
    fn the_third_tap_restarts() {
        let mut trial = Trial::of(which_tap);
        let is_right = |tap: &u32| {
            let x = 20.0 + 176.0 * *tap as f32 * TICK;
            trial.drags("Your answer", vec2(x, 18.0)).is_right()
        };
        let right: Vec<_> = STRAY_TAPS.into_iter().filter(is_right).collect();
        assert_eq!(right, [60]);
    }
}
