use crate::desktop::screenshot;
use std::collections::HashSet;
use std::fs;
use std::path::Path;

fn names_in(folder: &str) -> Vec<String> {
    let stem = |path: &Path| path.file_stem().unwrap().to_str().unwrap().into();
    let entries = fs::read_dir(tests::repository(folder)).unwrap();
    let files = entries.map(|it| it.unwrap().path()).filter(|it| it.is_file());
    let mut names: Vec<_> = files.map(|path| stem(&path)).collect();
    names.sort();
    names
}

#[test]
#[ignore = "needs a display and target/dist"]
fn every_program_draws_something_different_in_each_language() {
    let mut expected = [names_in("chapters"), names_in("src/bin")].concat();
    expected.sort();
    assert_eq!(names_in("target/dist"), expected);
    // The first steps take no flags, and `first_steps` runs them.
    expected.retain(|name| !name.starts_with("start_"));
    for name in expected {
        let [english, spanish] = ["en", "es"].map(|lang| {
            screenshot(&name, &["--lang", lang, "--seed", "1", "--ticks", "90"])
        });
        let colors: HashSet<_> = english.pixels().collect();
        assert!(colors.len() > 100, "{name} is all but blank");
        assert!(english != spanish, "{name} ignores --lang");
    }
}

#[test]
#[ignore = "needs a display and target/dist"]
fn a_square_window_has_plain_bars_and_the_whole_field() {
    let picture = screenshot("stealth", &["--size", "640x640"]);
    let bar = *picture.get_pixel(0, 0);
    for (y, mut row) in (0..).zip(picture.rows()) {
        let is_bar = row.all(|pixel| *pixel == bar);
        assert_eq!(is_bar, !(140..500).contains(&y), "row {y}");
    }
}
