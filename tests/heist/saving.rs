use games_inside_out::internals::stealth::WorkFile;
use games_inside_out::shell::Lang;
use games_inside_out::stealth::heist::Plan;
use games_inside_out::stealth::heist::editor::{Edit, Part, Text};
use macroquad::math::vec2;
use std::fs;

const FIRST: &str = include_str!("../../src/assets/first-level.toml");

fn with_the_gem_moved() -> Plan {
    Edit::Move(Part::Gem, vec2(100.0, 60.0))
        .applied_to(&Plan::from_toml(FIRST).unwrap())
}

#[test]
fn saving_changes_only_what_was_edited() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    for text in [FIRST.to_owned(), FIRST.replace('\n', "\r\n")] {
        fs::write(&path, &text).unwrap();
        let (mut file, _) = WorkFile::open(&path).unwrap();
        file.save(&with_the_gem_moved()).unwrap();
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            text.replace("[320, 40]", "[100, 60]")
        );
    }
}

#[test]
fn a_file_that_something_else_has_written_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    fs::write(&path, FIRST).unwrap();
    let (opened, _) = WorkFile::open(&path).unwrap();
    fs::write(&path, "# New thoughts").unwrap();
    for (mut file, name) in
        [(opened, "mine-2.toml"), (WorkFile::new(path.clone()), "mine-3.toml")]
    {
        let told = file.save(&with_the_gem_moved()).unwrap();
        assert!(told.text(Lang::En).contains(name));
        let saved = fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(Plan::from_toml(&saved).unwrap(), with_the_gem_moved());
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), "# New thoughts");
}

#[test]
fn a_name_cannot_lead_out_of_the_folder() {
    for (name, file) in [
        ("../../etc/passwd", "etc-passwd.toml"),
        ("CON", "level-con.toml"),
        ("¿La bóveda?", "la-bóveda.toml"),
        ("…", "level.toml"),
    ] {
        let plan = Edit::Words(Text::Name, None, name.into())
            .applied_to(&Plan::empty());
        assert_eq!(plan.file_name(Lang::En), file);
    }
}

#[test]
fn the_parser_s_complaints_are_in_spanish_too() {
    for (old, new, cause) in [
        ("gem = [320, 40]", "gem = [320, 40]\ngem = [1, 1]", "dos veces"),
        ("[320, 40]", "[320 40]", "coma"),
        ("[320, 40]", "[320,, 40]", "sobra una coma"),
        ("\"My first level\"", "My first level", "comillas"),
        ("\"My first level\"", "“My first level”", "comillas"),
        ("\"My first level\"", "\"My first level", "comillas"),
        ("\"My first level\"", "\"C:\\juegos\"", "\\\\"),
        ("\n", "\r", "CR"),
        ("# A level", "```toml\n# A level", "Markdown"),
        ("gem =", "gem:", "clave"),
        ("gem =", "gem ==", "sobra un ="),
        ("[320, 40]", "[320, 040]", "un número"),
        ("[[guards]]", "[[guards]", "encabezado"),
        ("[340, 80]]", "[340, 80]", "falta un [ o un ]"),
    ] {
        let why = Plan::from_toml(&FIRST.replace(old, new)).unwrap_err();
        let why = why.text(Lang::Es);
        assert!(why.contains("línea") && why.contains(cause), "{new}: {why}");
    }
}
