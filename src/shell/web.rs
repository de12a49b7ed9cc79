//! Running in a web page. The other half is the page's `imports.js`.

use super::window::{self, Window};
use super::{Program, Replay, Runner, Session};
use crate::basics::{FIELD, Input, Lang, Phrase, say};
use crate::ui::prompt;
use macroquad::input::KeyCode;
use std::ops::ControlFlow;

/// Plays `P` in the page's canvas, in the page's language.
pub fn run<P: Program>() {
    run_with::<P>(P::Setup::default(), |_| {});
}

/// The same, from `setup` unless the page has a replay, and with a turn for the
/// caller in each frame.
pub fn run_with<P: Program>(
    setup: P::Setup,
    mut after_frame: impl FnMut(&mut Runner<P>) + 'static,
) {
    let lang = lang();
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
        window::play(runner, window, |runner| {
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
    let mut session = Session::new(replay);
    for _ in 0..page::kept_ticks() as u64 {
        session.tick(Input::default());
    }
    let mut runner = Runner::new(session);
    if page::kept_pause() {
        runner.pause();
    }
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

/// Warns the player if the page has failed to keep something.
pub fn warn_if_unsaved<P: Program>(runner: &mut Runner<P>) {
    const REFUSED: Phrase = say("the browser refused", "el navegador se negó");
    if page::has_lost_post() {
        runner.warn_briefly(prompt::NOT_SAVED.join(": ", &REFUSED));
    }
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

#[allow(unsafe_code, reason = "calling JavaScript cannot be done without it")]
pub mod page {
    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        #[link_name = "page_is_spanish"]
        pub safe fn is_spanish() -> bool;
        #[link_name = "page_is_touch"]
        pub safe fn is_touch() -> bool;
        #[link_name = "page_is_calm"]
        pub safe fn is_calm() -> bool;
        #[link_name = "page_seed"]
        pub safe fn seed() -> f64;
        #[link_name = "page_wants_state"]
        pub safe fn wants_state() -> bool;
        #[link_name = "page_pad_button"]
        pub safe fn pad_button(index: usize, x: f32, y: f32, w: f32, h: f32);
        #[link_name = "page_has_lost_post"]
        pub safe fn has_lost_post() -> bool;
        #[link_name = "page_drawn"]
        pub safe fn drawn(best_height: f32);
        #[link_name = "page_steering_letter"]
        pub safe fn steering_letter(place: usize) -> u8;
        #[link_name = "page_keep_moment"]
        pub safe fn keep_moment(ticks: f64, is_paused: bool);
        #[link_name = "page_kept_ticks"]
        pub safe fn kept_ticks() -> f64;
        #[link_name = "page_kept_pause"]
        pub safe fn kept_pause() -> bool;
        #[link_name = "page_show_link"]
        pub safe fn show_link(shows: bool);
        #[link_name = "page_utc_offset"]
        pub safe fn utc_offset(seconds: f64) -> i32;

        /// Negative if there is no replay.
        safe fn page_replay_length() -> isize;
        fn page_copy_replay(into: *mut u8);
        /// Negative if there is no letter.
        safe fn page_letter_length() -> isize;
        fn page_copy_letter(into: *mut u8);
        /// Negative if the program has not run before.
        safe fn page_steps_length() -> isize;
        fn page_copy_steps(into: *mut u8);
        fn page_keep_step(index: usize, text: *const u8, length: usize);
        fn page_post(text: *const u8, length: usize);
        fn page_fail(text: *const u8, length: usize);
        fn page_state(text: *const u8, length: usize);
    }

    pub fn replay() -> Option<String> {
        receive(page_replay_length(), page_copy_replay)
    }

    /// What the page has for a program that keeps files.
    pub fn letter() -> Option<String> {
        receive(page_letter_length(), page_copy_letter)
    }

    pub fn kept_steps() -> Option<String> {
        receive(page_steps_length(), page_copy_steps)
    }

    pub fn keep_step(index: usize, text: &str) {
        // SAFETY: as in `fail`.
        unsafe { page_keep_step(index, text.as_ptr(), text.len()) }
    }

    fn receive(
        length: isize,
        copy: unsafe extern "C" fn(*mut u8),
    ) -> Option<String> {
        let mut bytes = vec![0; usize::try_from(length).ok()?];
        // SAFETY: the page writes exactly the length that it has just given.
        unsafe { copy(bytes.as_mut_ptr()) };
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// Hands the page something to keep, or an answer to its letter.
    pub fn post(text: &str) {
        // SAFETY: as in `fail`.
        unsafe { page_post(text.as_ptr(), text.len()) }
    }

    pub fn fail(why: &str) {
        // SAFETY: the page only reads these bytes, and only during the call.
        unsafe { page_fail(why.as_ptr(), why.len()) }
    }

    pub fn state(text: &str) {
        // SAFETY: as in `fail`.
        unsafe { page_state(text.as_ptr(), text.len()) }
    }
}
