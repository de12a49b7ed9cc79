//! What Cargo cannot work out for itself.

use std::env;

fn main() {
    // It sees a change to a level that is embedded, but not a new one.
    println!("cargo::rerun-if-changed=src/assets/levels");

    // Windows takes a program with "setup" in its name for an installer, and
    // asks for an administrator, unless it has a manifest. The linker's own
    // says that it needs none.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|it| it == "msvc") {
        println!("cargo::rustc-link-arg=/MANIFEST:EMBED");
    }
}
