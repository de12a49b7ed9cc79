use games_inside_out::shell::{Checked, Lang};
use games_inside_out::stealth::heist::{Job, Plan};
use macroquad::math::vec2;
use std::fs;

fn sample() -> String {
    fs::read_to_string(tests::repository("tests/formats/level-1.toml")).unwrap()
}

fn fault(old: &str, new: &str) -> [String; 2] {
    assert!(sample().contains(old), "{old}");
    let why = Plan::from_toml(&sample().replacen(old, new, 1)).expect_err(new);
    [Lang::En, Lang::Es].map(|lang| why.text(lang).to_owned())
}

#[test]
fn format_1_opens_whole() {
    let plan = Plan::from_toml(&sample()).unwrap();
    assert_eq!(plan.name.text(Lang::Es), "El sótano");
    assert_eq!(plan.hint.text(Lang::En), "¡Cuidado, Ñandú!");
    assert_eq!(
        (plan.level.start, plan.level.gem),
        (vec2(50.0, 170.5), vec2(320.0, 40.0))
    );
    assert_eq!(plan.level.exit.max, vec2(620.0, 190.0));
    assert_eq!((plan.level.walls.len(), plan.level.crates.len()), (6, 1));
    assert_eq!(
        (plan.pebbles, plan.knockouts, plan.lighting.ambient),
        (2, 1, 0.25)
    );
    assert_eq!(plan.lighting.lamps[0].reach, 120.0);
    assert_eq!(plan.level.routes[0], [vec2(340.0, 280.0), vec2(340.0, 80.0)]);
    assert_eq!(plan.looks, [vec![], vec![std::f32::consts::PI, 0.0]]);
    Job::from(plan).check().unwrap();
}

#[test]
fn a_file_as_people_save_it_is_the_same_level() {
    let clean = sample().replace("\r\n", "\n");
    for text in [
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        format!("\u{feff}{}", clean.replace('\n', "  \r\n")),
        clean.trim_end().to_owned(),
        clean
            .replace("= 1\n", "= 1.0\n")
            .replace("120", "1.2e2")
            .replace("[50,", "[+5_0,"),
        clean.replace("  ", "\t"),
    ] {
        assert_eq!(Plan::from_toml(&text), Plan::from_toml(&clean), "{text:?}");
    }
}

#[test]
fn each_fault_is_told_with_its_line_and_cause() {
    for (old, new, line, cause) in [
        ("crates =", "cartes =", 15, "there is no key \"cartes\""),
        ("reach =", "radius =", 19, "lamps has no key \"radius\""),
        ("[[lamps]]", "[lamps]", 17, "write [[lamps]]"),
        (
            "pebbles = 2",
            "pebbles = \"2\"",
            9,
            "pebbles must be a number, not \"2\"",
        ),
        ("pebbles = 2", "pebbles = 1.5", 9, "a whole number"),
        ("[50, 170.5]", "\"here\"", 5, "in start, write [x, y]"),
        ("[50, 170.5]", "[50, 170,5]", 5, "in start, write [x, y]"),
        ("[50, 170.5]", "[405, 50]", 5, "start [405, 50] is inside a wall"),
        ("[50, 170.5]", "[15, 50]", 5, "no body fits there"),
        ("[50, 170.5]", "[nan, 50]", 5, "x must be a number, not nan"),
        ("[50, 170.5]", "[50, inf]", 5, "y must be from 0 to 360"),
        ("[320, 40]", "[210, 160]", 7, "gem [210, 160] is inside"),
        ("206, 14, 118", "206, -14, 118", 13, "width must be positive"),
        ("206, 14, 118", "206, 14, 0", 13, "height must be from 1"),
        ("[300, 170]", "[210, 160]", 18, "the lamp at [210, 160] is inside"),
        ("[340, 80]", "[405, 80]", 24, "the waypoint [405, 80] is inside"),
        ("[[460, 168]]", "[]", 28, "route must have from 1 to 50"),
        ("[[460, 168]]", "[460, 168]", 28, "in route, write [[x, y], …]"),
        (
            "[[460, 168]]",
            "[[460, 168], [500, 168]]",
            29,
            "looks is for a guard at a post",
        ),
        ("light = 0.25", "light = 25", 8, "light must be from 0 to 1"),
        ("light = 0.25", "light = 0,25", 8, "with a point"),
        ("light = 0.25", "light =\u{a0}0.25", 8, "no-break space"),
        ("light = 0.25", "light = ", 8, "this is not TOML"),
        ("looks = [180, 0]", "pebbles = 1", 29, "goes above the first"),
        (
            "[[guards]]\nroute = [[460",
            "[guards]\nroute = [[460",
            27,
            "two brackets",
        ),
        (
            "[580, 150, 40, 40]",
            "[400, 20, 10, 40]",
            6,
            "no room for the player",
        ),
        ("format = 1", "format = 3\nsecret = 1", 2, "it has format 3"),
        ("format = 1", "format = 1\nplace = \"bank\"", 3, "write format = 2"),
        ("format = 1", "format = 2\nplace = \"moon\"", 3, "one of warehouse"),
        ("format = 1", "format = 2\nsize = [1281, 400]", 3, "width"),
        ("format = 1", "format = 2\nsize = [700.5, 400]", 3, "whole number"),
        ("format = 1", "", 1, "the key format is missing"),
        (", es = \"El sótano\"", "", 3, "the key es is missing"),
    ] {
        let [en, es] = fault(old, new);
        assert!(
            en.starts_with(&format!("line {line}: ")) && en.contains(cause),
            "{new}: {en}"
        );
        assert!(es.starts_with(&format!("línea {line}: ")), "{new}: {es}");
    }
}

#[test]
fn a_waypoint_behind_too_narrow_a_door_cannot_be_reached() {
    let with_door = |width: u32| {
        let text = sample().replace(
            "400, 206, 14, 118",
            &format!("400, {}, 14, 190", 130 + width),
        );
        Plan::from_toml(&text.replace("[340, 80]", "[500, 80]"))
    };
    assert!(with_door(30).is_ok());
    let why = with_door(18).unwrap_err();
    assert!(
        why.text(Lang::En)
            .starts_with("line 24: the waypoint [500, 80] cannot be reached")
    );
}

#[test]
fn what_is_past_a_limit_is_refused_and_what_is_on_it_is_not() {
    let crates = |count| format!("[{}]", "[200, 150, 30, 30],".repeat(count));
    let guards =
        |count| sample() + &"[[guards]]\nroute = [[99, 99]]\n".repeat(count);
    let padded =
        |bytes| sample() + "#" + &"x".repeat(bytes - sample().len() - 1);
    let with_crates =
        |count| sample().replace("[[200, 150, 30, 30]]", &crates(count));
    for (fits, too_much, cause) in [
        (with_crates(500), with_crates(501), "500 items"),
        (guards(48), guards(49), "50 items"),
        (padded(256 << 10), padded((256 << 10) + 1), "256 KB"),
    ] {
        Job::from(Plan::from_toml(&fits).unwrap()).check().unwrap();
        assert!(
            Plan::from_toml(&too_much)
                .unwrap_err()
                .text(Lang::En)
                .contains(cause)
        );
    }
}

#[test]
fn a_level_inside_a_replay_is_held_to_the_same_rules() {
    let breaks: [fn(&mut Job); 5] = [
        |job| job.plan.looks.clear(),
        |job| job.plan.level.routes[0][1] = vec2(405.0, 80.0),
        |job| job.plan.lighting.lamps[0].reach = 0.0,
        |job| job.extras.run_speed = 900.0,
        |job| job.extras.look_ticks = 0,
    ];
    for (index, damage) in breaks.iter().enumerate() {
        let mut job = Job::from(Plan::from_toml(&sample()).unwrap());
        damage(&mut job);
        assert!(job.check().is_err(), "{index}");
    }
}

#[test]
fn a_maze_with_the_most_guards_and_waypoints_opens() {
    let fence = |k| [100 + k * 65, if k % 2 == 0 { 70 } else { 0 }, 5, 290];
    let walls: Vec<_> = (0..7).map(fence).collect();
    let route = [[60, 300], [580, 200]].repeat(25);
    let text = format!(
        "format = 1\nstart = [50, 200]\ngem = [50, 250]\n\
         exit = [590, 300, 30, 30]\nwalls = {walls:?}\n{}",
        format!("[[guards]]\nroute = {route:?}\n").repeat(50)
    );
    assert_eq!(Plan::from_toml(&text).unwrap().level.routes.len(), 50);
    let sealed = text.replace("[100, 70, 5, 290]", "[100, 0, 5, 360]");
    let why = Plan::from_toml(&sealed).unwrap_err();
    assert!(why.text(Lang::En).contains("cannot be reached"));
}
