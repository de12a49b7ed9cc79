//! Plays cargo, rustc, rustup, micromamba or Clippy, by the name it is started
//! under, so that tests need neither the WebAssembly target nor a network.
//!
//! The folder `$TOOLS` is its computer: it logs its calls there, and fails if
//! the folder has a file `NAME.fails`.

use std::env::consts::EXE_SUFFIX;
use std::env::{self, current_exe};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::exit;

fn main() {
    let tools = PathBuf::from(env::var_os("TOOLS").unwrap());
    let arguments: Vec<_> = env::args().collect();
    let name = Path::new(&arguments[0]).file_stem().unwrap().to_str().unwrap();
    let after = |flag| arguments.iter().skip_while(|it| *it != flag).nth(1);

    let call = format!("{name} {}\n", arguments[1..].join(" "));
    let log = File::options().create(true).append(true).open(tools.join("log"));
    log.unwrap().write_all(call.as_bytes()).unwrap();

    match (name, arguments[1].as_str()) {
        ("micromamba", _) => unpack(Path::new(after("--prefix").unwrap())),
        ("rustc", _) if arguments[2] == "host-tuple" => println!("some-host"),
        ("rustc", _) => println!("{}", tools.join("std").display()),
        ("cargo", "build") => build(&tools, &arguments),
        ("cargo", "test")
            if env::var("BOOK_FACTS").as_deref() == Ok("write") =>
        {
            fs::copy("measured.json", "book/facts/maze_01_walls.json").unwrap();
        }
        ("cargo", "metadata") => println!(
            r#"{{"packages": [{{"name": "miniquad", "manifest_path": {:?}}}]}}"#,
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

fn unpack(prefix: &Path) {
    let folder = prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" });
    fs::create_dir_all(&folder).unwrap();
    for name in ["rustc", "cargo-clippy"] {
        let program = folder.join(format!("{name}{EXE_SUFFIX}"));
        fs::hard_link(current_exe().unwrap(), program).unwrap();
    }
}

/// A "compiled" program is its source, after a word on what compiled it.
fn build(tools: &Path, arguments: &[String]) {
    let for_web = arguments.iter().any(|it| it == "wasm32-unknown-unknown");
    let compiler = match env::var_os("RUSTC") {
        Some(rustc) if Path::new(&rustc).exists() => "conda",
        _ if !for_web || tools.join("std").exists() => "own",
        _ => exit(101),
    };
    for pair in arguments.windows(2) {
        let (folder, name) = match pair[0].as_str() {
            "--bin" => ("src/bin", &pair[1]),
            "--example" => ("chapters", &pair[1]),
            _ => continue,
        };
        let source = fs::read_to_string(format!("{folder}/{name}.rs")).unwrap();
        if for_web && source.contains("compile_error!") {
            let error = format!("error: {source}");
            println!(
                r#"{{"message": {{"level": "error", "rendered": {error:?}}}}}"#
            );
            exit(101);
        }
        let file =
            tools.join(name).with_extension(if for_web { "wasm" } else { "" });
        fs::write(&file, format!("{compiler}: {source}")).unwrap();
        println!(
            r#"{{"target": {{"name": {name:?}}}, "executable": {file:?}}}"#
        );
    }
}
