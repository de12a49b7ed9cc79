//! Running in a web page.

use super::outlets::Outlets;
use super::storage::{Saved, Storage};
use super::window::{self, Window};
use super::{Program, Replay, Runner, Session, page};
use crate::basics::{FIELD, Lang};
use macroquad::input::KeyCode;
use std::ops::ControlFlow;

/// Plays `P` in the page's canvas, in the page's language.
pub fn run<P: Program>() {
    run_with::<P>(P::Setup::default(), |_| {});
}

/// The same, from `setup` unless the page has a replay, and with a turn for the
/// caller in each frame.
pub fn run_with<P: Program>(
    mut setup: P::Setup,
    mut after_frame: impl FnMut(&mut Runner<P>) + 'static,
) {
    let lang = P::LANG.unwrap_or(lang());
    let mut outlets = Outlets::default();
    if P::SAVES
        && let Some(storage) = Storage::open(Saved::KIND)
    {
        outlets.restore::<P>(storage, &mut setup);
    }
    let replay = match page::replay() {
        Some(text) => Replay::<P>::from_json(&text),
        None => Replay::on(setup, page::seed() as u64),
    };
    let replay = match replay {
        Ok(replay) => replay,
        Err(why) => return page::fail(why.text(lang)),
    };
    let mut runner = resume(replay);
    if page::is_touch() {
        runner.show_pad();
    }
    for (place, key) in
        (0..).zip([KeyCode::W, KeyCode::A, KeyCode::S, KeyCode::D])
    {
        runner.learn_key(key, page::steering_letter(place).into());
    }
    let mut kept_steps = 0;
    let work = async move {
        let window = Window::new::<P>(lang, page::is_calm());
        outlets.open_speaker::<P>();
        window::play(runner, window, |runner| {
            outlets.serve(runner);
            after_frame(runner);
            kept_steps = keep_run(runner, kept_steps);
            tell_page(runner);
            ControlFlow::Continue(())
        })
        .await;
    };
    window::open(P::NAME, FIELD, Box::pin(work));
}

/// A browser may take a page's graphics away, and macroquad cannot start twice.
/// So the page runs the program anew, and it replays what had happened.
fn resume<P: Program>(mut replay: Replay<P>) -> Runner<P> {
    if let Some(steps) = page::kept_steps() {
        replay.steps = serde_json::from_str(&steps).expect("we wrote them");
    }
    let mut runner = Runner::new(Session::new(replay));
    runner.resume(page::kept_ticks() as u64, page::kept_pause());
    runner
}

/// Hands the page what `resume` will need, given how many steps it has already.
fn keep_run<P: Program>(runner: &Runner<P>, kept: usize) -> usize {
    let session = runner.session();
    let steps = &session.replay().steps;
    // The last of those may have grown since.
    for (index, step) in steps.iter().enumerate().skip(kept.saturating_sub(1)) {
        let text = serde_json::to_string(step).expect("a step is plain data");
        page::keep_step(index, &text);
    }
    page::keep_moment(session.ticks() as f64, runner.is_paused());
    steps.len()
}

/// The page's language.
pub fn lang() -> Lang {
    if page::is_spanish() { Lang::Es } else { Lang::En }
}

fn tell_page<P: Program>(runner: &Runner<P>) {
    let pad = runner.layout().pad.iter().flatten();
    for (index, (_, rect)) in pad.enumerate() {
        page::pad_button(index, rect.x, rect.y, rect.w, rect.h);
    }
    page::drawn(runner.best_height());
    if page::wants_state() {
        page::state(&runner.session().program().state());
    }
}
