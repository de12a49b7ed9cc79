//! How a check tells the reader what went wrong.

/// Fails unless a condition holds, with a message in the reader's language.
/// `cargo xtask practice` names that language in `PRACTICE_LANG`.
#[macro_export]
macro_rules! demand {
    ($condition:expr, $en:literal, $es:literal $(,)?) => {
        let holds: bool = $condition;
        match std::env::var("PRACTICE_LANG").as_deref() {
            _ if holds => {}
            Ok("es") => panic!($es),
            _ => panic!($en),
        }
    };
}
