use crate::desktop::{Window, eventually, program, xdotool};
use games_inside_out::internals::Runner;
use games_inside_out::internals::stealth::Full;
use games_inside_out::shell::{Button, Replay, Session, Step};
use games_inside_out::stealth::heist::{Campaign, Rating};
use macroquad::math::vec2;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

#[allow(dead_code, reason = "its `main` is not called")]
mod chapter {
    include!("../../chapters/stealth_16_heist.rs");

    pub fn field(window: Vec2) -> shell::Letterbox {
        let mut runner = super::Runner::new(super::Session::<Workbench>::new(
            super::Replay::new(0),
        ));
        runner.resize(window, 1.0);
        runner.layout().field
    }
}

fn first_level() -> String {
    fs::read_to_string(tests::repository("src/assets/first-level.toml"))
        .unwrap()
}

/// The exit code, and all that was printed.
fn stealth(folder: &Path, words: &str) -> (i32, String) {
    let mut command = program("stealth");
    command.args(words.split(' ')).args(["--lang", "en"]);
    let run =
        command.current_dir(folder).env_remove("DISPLAY").output().unwrap();
    let said = String::from_utf8([run.stdout, run.stderr].concat()).unwrap();
    (run.status.code().unwrap(), said)
}

#[test]
#[ignore = "needs target/dist"]
fn solve_needs_no_display_and_its_replay_wins() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("mío.toml"), first_level()).unwrap();
    for (level, ending) in
        [("", "End(Escaped)"), (" --level mío.toml", "gem: true")]
    {
        let (code, said) =
            stealth(folder.path(), &format!("solve --out run.json{level}"));
        assert_eq!((code, said.matches(" ticks (").count()), (0, 2), "{said}");
        let (_, state) =
            stealth(folder.path(), "--replay run.json --print-state");
        assert!(
            state.contains(ending) && state.contains("spotted: 0"),
            "{state}"
        );
    }
}

#[test]
#[ignore = "needs target/dist"]
fn what_solve_cannot_do_is_said_and_loses_no_file() {
    let folder = TempDir::new().unwrap();
    let write = |name, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).unwrap()
    };
    let shut = first_level()
        .replace("[50, 170]", "[50, 40]")
        .replace("400, 12, 14, 118", "80, 12, 14, 312");
    write("shut.toml", shut.as_bytes());
    write("typo.toml", first_level().replace("crates", "crate").as_bytes());
    write("latin.toml", b"name = \"S\xf3tano\"");
    for (words, expected, cause) in [
        (
            "solve --level shut.toml --out run.json",
            1,
            "with the gem: none found",
        ),
        ("solve --level typo.toml", 1, "typo.toml: line 14: there is no key"),
        ("--level typo.toml", 1, "typo.toml: line 14: there is no key"),
        ("solve --level latin.toml", 1, "not UTF-8"),
        ("solve --level lost.toml", 1, "no such file"),
        ("solve --level shut.toml --out ./shut.toml", 2, "the same file"),
        ("solve --out shut.toml", 1, "is not a replay"),
        ("--record shut.toml", 1, "is not a replay"),
        ("--screenshot shut.toml", 1, "is not a PNG"),
        ("--level shut.toml --record shut.toml", 2, "the same file"),
        ("--level shut.toml --replay run.json", 2, "does not go with"),
        ("solve --touch", 2, "no option --touch"),
    ] {
        let (code, said) = stealth(folder.path(), words);
        assert!(
            code == expected && said.contains(cause),
            "{words}: {code} {said}"
        );
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    assert_eq!(
        fs::read_to_string(folder.path().join("shut.toml")).unwrap(),
        shut
    );
}

#[test]
#[ignore = "needs a display and target/dist"]
fn a_level_is_reloaded_on_save_and_kept_while_it_is_broken() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mine.toml");
    let save = |start| {
        fs::write(&path, first_level().replace("[50, 170]", start)).unwrap()
    };
    save("[50, 170]");
    let mut window =
        Window::open("stealth", &["--level", path.to_str().unwrap()]);
    let now = |window: &Window| {
        window.history::<Full>("stealth").pop().unwrap().campaign.heist
    };
    save("[60, 99]");
    eventually(|| now(&window).player == vec2(60.0, 99.0));
    xdotool("key space");
    save("[405, 50]");
    eventually(|| now(&window).clock > 150);
    assert_eq!(now(&window).player, vec2(60.0, 99.0));
    fs::remove_file(&path).unwrap();
    eventually(|| now(&window).clock > 300);
    save("[70, 99]");
    eventually(|| now(&window).player == vec2(70.0, 99.0));
    window.quit();
}

#[test]
#[ignore = "needs a display and target/dist"]
fn a_mark_outlives_a_kill_and_belongs_to_the_level_that_it_was_won_in() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mine.toml");
    let level = "format = 1\nstart = [50, 50]\nexit = [70, 30, 40, 40]\ngem = [300, 300]";
    fs::write(&path, level).unwrap();
    let data = folder.path().join("data");
    let window = Window::open(
        "stealth",
        &["--level", path.to_str().unwrap(), "--data", data.to_str().unwrap()],
    );
    xdotool("key space keydown Right");
    eventually(|| {
        window.history::<Full>("stealth").pop().unwrap().campaign.ratings[0]
            .escaped
    });
    xdotool("keyup Right");
    drop(window);
    let state = || {
        stealth(folder.path(), "--level mine.toml --data data --print-state").1
    };
    assert!(state().contains("escaped: true, unseen: true"), "{}", state());
    fs::write(&path, level.replace("300]", "200]")).unwrap();
    assert!(state().contains("escaped: false"));
}

fn key_of(button: Button) -> String {
    match button {
        Button::Run => "Shift_L".into(),
        Button::Use => "e".into(),
        Button::Confirm => "space".into(),
        other => {
            match Button::DIGITS.iter().position(|&digit| digit == other) {
                Some(index) => (index + 1).to_string(),
                None => format!("{other:?}"),
            }
        }
    }
}

/// Stepping makes each run exact to the tick, however slow the machine is.
#[test]
#[ignore = "needs a display and target/dist"]
fn real_keys_and_clicks_win_every_job() {
    let name = "stealth_16_heist";
    let mut window = Window::open(name, &["--size", "640x480"]);
    let field = chapter::field(vec2(640.0, 480.0));
    xdotool("key p");
    for file in fs::read_dir(tests::repository("tests/heist/wins")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        // The first step leaves the title screen, which the chapter lacks.
        for step in
            Replay::<Full>::from_json(&text).unwrap().steps.into_iter().skip(1)
        {
            let Step::Play { ticks, held, pressed, pointer } = step else {
                continue;
            };
            let keys = Vec::from(held).into_iter().map(key_of);
            let each = |verb| {
                keys.clone()
                    .map(|key| format!("{verb} {key} "))
                    .collect::<String>()
            };
            xdotool(&match (
                pressed,
                pointer.map(|at| field.to_window(at).round()),
            ) {
                (Some(_), Some(at)) => {
                    format!(
                        "mousemove --window {} {} {} click 1 key n",
                        window.id, at.x, at.y
                    )
                }
                (Some(button), None) => format!("key {} n", key_of(button)),
                _ => format!(
                    "{} key --delay 2 --repeat {ticks} n {}",
                    each("keydown"),
                    each("keyup")
                ),
            });
        }
        xdotool("key z n");
    }
    window.quit();
    let campaign = window.history::<Campaign>(name).pop().unwrap();
    let all = Rating { escaped: true, unseen: true, gem: true };
    assert_eq!(campaign.ratings, vec![all; campaign.jobs.plans.len()]);
}
