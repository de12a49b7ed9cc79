use games_inside_out::shell::{Dice, Lang};
use std::fs;
use std::path::{Path, PathBuf};
use tests::repository;

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|e| e.unwrap().path());
    entries
        .flat_map(
            |path| if path.is_dir() { sources(&path) } else { vec![path] },
        )
        .filter(|path| path.extension().is_some_and(|end| end == "rs"))
        .collect()
}

#[test]
fn the_font_has_every_character_of_every_string() {
    let font =
        fs::read(repository("src/assets/font/Inter-Medium.ttf")).unwrap();
    let font = ttf_parser::Face::parse(&font, 0).unwrap();
    let files = ["src", "chapters"].map(|folder| sources(&repository(folder)));
    let mut accents = 0;
    // The report is a web page, in the browser's own font.
    let is_drawn = |path: &PathBuf| !path.iter().any(|part| part == "report");
    for path in files.concat().into_iter().filter(is_drawn) {
        let source = fs::read_to_string(&path).unwrap();
        let code = source.lines().filter(|line| !line.trim().starts_with("//"));
        for letter in code.flat_map(str::chars).filter(|&c| c != '\u{feff}') {
            assert!(font.glyph_index(letter).is_some(), "{letter} in {path:?}");
            accents += usize::from(!letter.is_ascii());
        }
    }
    assert!(accents > 0, "no Spanish was read");
}

#[test]
fn numbers_use_each_languages_mark() {
    assert_eq!(Lang::En.number(0.05, 2), "0.05");
    assert_eq!(Lang::Es.number(-2.96, 1), "−3,0");
    assert_eq!(Lang::Es.number(-0.2, 0), "0");
}

#[test]
fn language_tags_are_read_as_systems_write_them() {
    for tag in ["es", "ES", "es-419", "es_MX.UTF-8"] {
        assert_eq!(Lang::from_tag(tag), Some(Lang::Es));
    }
    assert_eq!(Lang::from_tag("est"), None);
}

/// Stored replays depend on these very numbers.
#[test]
fn the_dice_roll_as_they_always_have() {
    let mut dice = Dice::new(7);
    assert_eq!([0; 6].map(|_| dice.roll(1..=100)), [32, 87, 51, 71, 74, 41]);
}
