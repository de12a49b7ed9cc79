//! What Cargo cannot work out for itself.

use std::env;

fn main() {
    // The crate that embeds the levels may be in a folder below theirs.
    let here = env::current_dir().expect("Cargo has chosen it");
    let mut places = here.ancestors().map(|it| it.join("src/assets/levels"));
    let levels = places.find(|it| it.is_dir()).expect("they are in src/assets");
    println!("cargo::rustc-env=LEVELS={}", levels.display());
    // Cargo sees a change to a level that is embedded, but not a new one.
    println!("cargo::rerun-if-changed={}", levels.display());

    // Windows takes a program with "setup" in its name for an installer, and
    // asks for an administrator, unless it has a manifest. The linker's own
    // says that it needs none.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|it| it == "msvc") {
        println!("cargo::rustc-link-arg=/MANIFEST:EMBED");
    }
}
