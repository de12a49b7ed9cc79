use crate::desktop::{Window, eventually, program, xdotool};
use games_inside_out::bridge::expedition::Screen;
use games_inside_out::internals::bridges::Full;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const SAMPLE: &str = include_str!("../formats/progress-1.json");

/// The exit code, and all that was printed. `typed` is the standard input.
fn bridges(folder: &Path, words: &str, typed: &str) -> (i32, String) {
    let keyboard = tempfile::NamedTempFile::new().unwrap();
    fs::write(&keyboard, typed).unwrap();
    let mut command = program("bridges");
    command
        .args(words.split(' '))
        .args(["--lang", "en"])
        .stdin(keyboard.reopen().unwrap());
    let run =
        command.current_dir(folder).env_remove("DISPLAY").output().unwrap();
    (
        run.status.code().unwrap(),
        String::from_utf8([run.stdout, run.stderr].concat()).unwrap(),
    )
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    files.iter().for_each(|(name, text)| {
        fs::write(folder.path().join(name), text).unwrap()
    });
    folder
}

#[test]
#[ignore = "needs target/dist"]
fn a_report_needs_no_display_names_a_bad_file_and_overwrites_no_progress() {
    let folder = folder_with(&[
        ("data/a.json", SAMPLE),
        ("data/roto.json", "{"),
        ("b.json", SAMPLE),
    ]);
    let run = |words| bridges(folder.path(), words, "");
    let (code, said) =
        run("report data b.json lost.json --html r.html --csv r.csv");
    assert!(code == 0 && said.contains("Bridges: 12."), "{said}");
    assert!(
        said.contains("roto.json: it is damaged")
            && said.contains("lost.json: there is no such")
    );
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(
        read("r.html").contains("roto.json")
            && read("r.csv").contains("Ñandú (2)")
    );
    assert!(run("report b.json").1.starts_with("<!doctype html>"));
    for words in [
        "report data --html data/roto.json",
        "report data --csv b.json",
        "report lost.json --html r.html",
        "report data --html same --csv same",
    ] {
        assert_ne!(run(words).0, 0, "{words}");
    }
    assert_eq!(
        (read("b.json"), read("data/roto.json")),
        (SAMPLE.to_owned(), "{".to_owned())
    );
}

#[test]
#[ignore = "needs target/dist"]
fn a_class_is_added_once_and_a_learner_is_erased_only_when_an_adult_says_so() {
    let folder = folder_with(&[
        ("data/a.json", SAMPLE),
        ("list.txt", "N\u{303}andu\u{301}\r\nKoala\r\n"),
    ]);
    let class = || bridges(folder.path(), "class list.txt --data data", "").1;
    assert_eq!(class(), class());
    assert!(
        class().contains("Koala\t0\nÑandú\t4\nÑandú (2)\t7\n"),
        "{}",
        class()
    );
    let remove =
        |typed| bridges(folder.path(), "remove Ñandú (2) --data data", typed).0;
    assert_eq!((remove(""), remove("y\n")), (1, 1));
    assert!(class().contains("Ñandú (2)"));
    assert_eq!(remove("erase\r\n"), 0);
    assert!(!class().contains("Ñandú (2)") && class().contains("Ñandú\t4"));
}

/// Builds the bridge that is on the screen, with real keys.
fn build(window: &Window) {
    xdotool(&format!("windowfocus --sync {}", window.id));
    let now = || window.history::<Full>("bridges").pop().unwrap().expedition;
    let done = now().done.len();
    let mut picks = None;
    eventually(|| {
        if let Screen::Playing(sitting) = now().screen {
            picks = Some(&sitting.site.crossing)
                .filter(|it| it.verdict.is_none())
                .map(tests::class::answer);
        }
        picks.is_some()
    });
    let keys: String =
        picks.unwrap().iter().map(|block| format!("{} ", block + 1)).collect();
    xdotool(&format!("key {keys} space"));
    eventually(|| now().done.len() > done);
}

#[test]
#[ignore = "needs a display and target/dist"]
fn each_bridge_outlives_a_kill_and_neither_a_bad_file_nor_a_replay_is_touched()
{
    let newer = SAMPLE.replace("\"format\": 1", "\"format\": 2");
    let folder = folder_with(&[("data/newer.json", &newer)]);
    let data = folder.path().join("data");
    let replay = folder.path().join("run.json");
    for _ in 0..2 {
        let window = Window::open(
            "bridges",
            &["--data", data.to_str().unwrap(), "--topic", "fractions"],
        );
        xdotool("key space");
        build(&window);
        fs::copy(window.recording(), &replay).unwrap();
    }
    let said = bridges(folder.path(), "report data --csv r.csv", "").1;
    assert!(
        said.contains("Bridges: 2.") && said.contains("it has format 2"),
        "{said}"
    );
    assert_eq!(fs::read_to_string(data.join("newer.json")).unwrap(), newer);

    let window =
        Window::open("bridges", &["--replay", replay.to_str().unwrap()]);
    let (steps, start) = (
        fs::read_to_string(&replay).unwrap().len(),
        window.recording().to_owned(),
    );
    eventually(|| {
        xdotool("key space");
        fs::read_to_string(&start).unwrap().len() > steps
    });
    build(&window);
    assert!(!tests::repository("target/tmp/no-progress").exists());
}

#[test]
#[ignore = "needs a display and target/dist"]
fn if_saving_fails_the_game_plays_on_and_saves_it_all_when_it_can() {
    let folder = folder_with(&[("wall", "")]);
    let data = folder.path().join("wall/data");
    let mut window =
        Window::open("bridges", &["--data", data.to_str().unwrap()]);
    xdotool("key 2 sleep 0.3 key space");
    build(&window);
    fs::remove_file(folder.path().join("wall")).unwrap();
    build(&window);
    window.quit();
    assert!(
        bridges(folder.path(), "class --data wall/data", "")
            .1
            .starts_with("Guest\t2\n")
    );
}

#[test]
#[ignore = "needs a display and target/dist"]
fn a_game_that_was_left_open_does_not_bring_erased_bridges_back() {
    let folder = folder_with(&[]);
    let data = folder.path().join("data");
    let mut window =
        Window::open("bridges", &["--data", data.to_str().unwrap()]);
    let run = |words, typed| bridges(folder.path(), words, typed);
    xdotool("key 2 sleep 0.3 key space");
    build(&window);
    eventually(|| run("class --data data", "").1.starts_with("Guest\t1\n"));
    assert_eq!(run("remove Guest --data data", "erase\n").0, 0);
    build(&window);
    window.quit();
    assert!(run("class --data data", "").1.starts_with("Guest\t1\n"));
}
