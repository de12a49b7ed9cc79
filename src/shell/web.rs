//! Running in a web page. The other half is the page's `player.js`.

use super::window::{self, Window};
use super::{FIELD, Lang, Program, Replay, Runner, Session};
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
    let mut runner = Runner::new(Session::new(replay));
    if page::is_touch() {
        runner.show_pad();
    }
    let work = async move {
        let window = Window::new::<P>(lang, page::is_calm());
        window::play(runner, window, |runner| {
            after_frame(runner);
            tell_page(runner);
            ControlFlow::Continue(())
        })
        .await;
    };
    window::open(P::NAME, FIELD, Box::pin(work));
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

        /// Negative if there is no replay.
        safe fn page_replay_length() -> isize;
        fn page_copy_replay(into: *mut u8);
        /// Negative if there is no letter.
        safe fn page_letter_length() -> isize;
        fn page_copy_letter(into: *mut u8);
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
