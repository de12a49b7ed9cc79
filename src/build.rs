//! Cargo sees a change to a level that is embedded, but not a new one.

fn main() {
    println!("cargo::rerun-if-changed=src/assets/levels");
}
