//! Plays cargo, rustc or rustup, by the name it is started
//! under, so that tests need neither the WebAssembly target nor a network.
//!
//! The folder `$TOOLS` is its computer: it logs its calls there, and fails if
//! the folder has a file `NAME.fails`.

use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::exit;

// What Cargo always says, and no test cares about.
const PACKAGE: &str = r#""version": "0.1.0", "id": "p", "dependencies": [], "targets": [], "features": {}"#;
const WORKSPACE: &str = r#""workspace_members": [], "workspace_root": "", "target_directory": "", "version": 1"#;
const ERROR: &str = r#""level": "error", "message": "", "spans": [], "children": []"#;
const ARTIFACT: &str = r#""profile": {"opt_level": "0", "debug_assertions": false, "overflow_checks": false, "test": false}, "features": [], "filenames": [], "fresh": false"#;

fn main() {
    let tools = PathBuf::from(env::var_os("TOOLS").unwrap());
    let arguments: Vec<_> = env::args().collect();
    let name = Path::new(&arguments[0]).file_stem().unwrap().to_str().unwrap();

    let call = format!("{name} {}\n", arguments[1..].join(" "));
    let log = File::options().create(true).append(true).open(tools.join("log"));
    log.unwrap().write_all(call.as_bytes()).unwrap();

    match (name, arguments[1].as_str()) {
        ("rustc", _) => println!("{}", tools.join("std").display()),
        ("cargo", "build") => build(&tools, &arguments),
        ("cargo", "test")
            if env::var("BOOK_FACTS").as_deref() == Ok("write") =>
        {
            fs::copy("measured.json", "book/facts/maze_01_walls.json").unwrap();
        }
        ("cargo", "metadata") => println!(
            r#"{{"packages": [{{"name": "miniquad", "manifest_path": {:?}, {PACKAGE}}}], {WORKSPACE}}}"#,
            tools.join("miniquad").join("Cargo.toml")
        ),
        _ => {}
    }
    if tools.join(format!("{name}.fails")).exists() {
        exit(1);
    }
    if name == "rustup" {
        fs::create_dir_all(tools.join("std").join("core")).unwrap();
    }
}

/// A "compiled" program is its source, after a word on what compiled it.
fn build(tools: &Path, arguments: &[String]) {
    let for_web = arguments.iter().any(|it| it == "wasm32-unknown-unknown");
    if for_web && !tools.join("std").exists() {
        exit(101);
    }
    for pair in arguments.windows(2) {
        let (folder, name) = match pair[0].as_str() {
            "--bin" => ("src/bin", &pair[1]),
            "--example" => ("chapters", &pair[1]),
            _ => continue,
        };
        let source = fs::read_to_string(format!("{folder}/{name}.rs")).unwrap();
        let target = format!(
            r#""package_id": "p", "target": {{"name": {name:?}, "kind": [], "src_path": ""}}"#
        );
        if for_web && source.contains("compile_error!") {
            let error = format!("error: {source}");
            println!(
                r#"{{"reason": "compiler-message", {target}, "message": {{"rendered": {error:?}, {ERROR}}}}}"#
            );
            exit(101);
        }
        let file =
            tools.join(name).with_extension(if for_web { "wasm" } else { "" });
        fs::write(&file, format!("own: {source}")).unwrap();
        println!(
            r#"{{"reason": "compiler-artifact", {target}, "executable": {file:?}, {ARTIFACT}}}"#
        );
    }
}
