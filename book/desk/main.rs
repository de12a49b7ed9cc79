//! Answers one request from the teacher's page. It opens no window.

fn main() {
    #[cfg(target_arch = "wasm32")]
    games_inside_out_expedition::bridge::expedition::full::files::desk::run();
}
