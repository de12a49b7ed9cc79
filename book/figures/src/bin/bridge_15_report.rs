//! Totals that cannot be merged, and a log that can.

#[allow(dead_code, reason = "only what the chapter quotes is used")]
#[path = "../../../../chapters/bridge_15_report.rs"]
mod program;

use figures::*;
use games_inside_out::bridge::expedition::{
    Attempt, Child, Enrolment, Help, Outcome, Progress, Record, Skill, Sum,
};
use std::ops::Range;

figures::chapter![
    three_and_five,
    union,
    two_ratings,
    fingerprints,
    old_file,
    dead_battery,
    next_sam,
];

/// A bridge in a log, under its id.
type Entry = (String, Attempt);

fn entry(id: impl ToString, at: u64, mistakes: u32) -> Entry {
    let sum = Sum::new(Skill::AddToTen, &[4, 3]);
    let outcome = Outcome { sum, help: Help::None, mistakes };
    (id.to_string(), Attempt { at, outcome })
}

fn log_of(entries: &[Entry]) -> Progress {
    let attempts = entries.iter().cloned().collect();
    let mut log = Progress::default();
    log.add(Record { attempts, ..Record::default() });
    log
}

/// Some clean bridges, which have numbers for ids.
fn numbered(numbers: Range<u64>) -> Progress {
    let entries: Vec<_> = numbers.map(|it| entry(it, it, 0)).collect();
    log_of(&entries)
}

fn merged(mut log: Progress, file: Progress) -> Progress {
    log.merge(file);
    log
}

fn only_child(progress: &Progress) -> &Child {
    progress.children().next().expect("there is a child")
}

fn around(center: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
}

/// A little bridge: a deck on two piers.
fn draw_bridge(figure: &mut Figure, at: Vec2, pen: Pen) {
    let outline = [
        vec2(-12.0, 7.0),
        vec2(-12.0, -7.0),
        vec2(12.0, -7.0),
        vec2(12.0, 7.0),
        vec2(7.0, 7.0),
        vec2(5.0, 0.0),
        vec2(-5.0, 0.0),
        vec2(-7.0, 7.0),
    ];
    figure.polygon(&outline.map(|corner| at + corner), pen);
}

fn tablet_with(numbers: Range<u64>) -> program::Tablet {
    let log = numbered(numbers);
    let total = log.bridges() as u32;
    program::Tablet { built_here: total, replaced: total, added: total, log }
}

/// The same two totals stand for four different weeks.
fn three_and_five(figure: &mut Figure) {
    const SLOT: f32 = 38.0;
    figure.shows(0.0, 0.0, 480.0, 135.0);
    let x_of = |number: u64| 30.0 + SLOT * number as f32;
    let number_at = |x: f32| ((x - x_of(0)) / SLOT).round() as u64;
    let snap = |point: Vec2| vec2(x_of(number_at(point.x).clamp(2, 5)), 106.0);
    let label = say("B's file", "El archivo de B");
    let grip = figure.handle_by(label, vec2(x_of(3), 106.0), SLOT, snap);
    let first = number_at(grip.x) - 2;
    let mut tablet = tablet_with(0..3);
    tablet.import(tablet_with(first..first + 5));
    let truth = first + 5;

    for number in 0..truth {
        draw_bridge(figure, vec2(x_of(number), 67.0), BROWN.solid());
    }
    let corner = |number, y| vec2(x_of(number) - SLOT / 2.0 + 1.0, y);
    figure.between(corner(0, 16.0), corner(3, 81.0), PINK.tinted());
    figure.text(vec2(x_of(1), 31.0), "A: 3", PINK);
    figure.between(corner(first, 53.0), corner(truth, 122.0), TEAL.tinted());
    figure.text(grip + vec2(SLOT, 0.0), "B: 5", TEAL);
    figure.dot(grip, TEAL);
    let ways = [
        (say("replaced", "sustituido"), "self.replaced"),
        (say("added", "sumado"), "self.added"),
        (say("log", "registro"), "self.log"),
    ];
    for (row, ((name, code), count)) in
        ways.into_iter().zip(tablet.counts()).enumerate()
    {
        let y = 35.0 + 32.0 * row as f32;
        figure.text(vec2(410.0, y), name, GREY.right());
        figure.text(vec2(430.0, y), count.to_string(), INK.big());
        figure.tick_or_cross(vec2(458.0, y), u64::from(count) == truth);
        figure.lights("#import", code, count.to_string());
    }

    let shared = 3 - first;
    figure.says(say!(
        "[teal:B's five] include {shared} of [pink:A's three], so she has built {truth}. All that the totals say is 3 and 5.",
        "[teal:Los cinco de B] incluyen {shared} de [pink:los tres de A], así que ha construido {truth}. Los totales solo dicen 3 y 5.",
    ));
}

/// An attempt's column is the bridge that it really is.
fn place_of(attempt: &Attempt, y: f32) -> Vec2 {
    vec2(130.0 + 74.0 * attempt.at as f32, y)
}

fn draw_entry(figure: &mut Figure, (id, attempt): &Entry, y: f32, pen: Pen) {
    let crosses = " ×".repeat(attempt.outcome.mistakes as usize);
    let card = around(place_of(attempt, y), 66.0, 26.0);
    figure.block(card, format!("{id}{crosses}"), pen);
}

/// Either file can go into the other, with the same result; but only if no two
/// bridges share an id.
fn union(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 150.0);
    let read = figure.steps(say("Attempts read", "Intentos leídos"), 1, 3);
    let is_swapped =
        figure.switch(say("Swap the files", "Cambiar el orden"), false);
    let label = say("Ids name their tablet", "El id incluye la tableta");
    let is_named = figure.switch(label, true);
    let id = |tablet, count| {
        if is_named { format!("{tablet}-{count}") } else { format!("{count}") }
    };
    let mut ours = [
        entry(id("a", 1), 0, 0),
        entry(id("a", 2), 1, 0),
        entry(id("a", 3), 2, 1),
    ];
    let mut theirs = [
        entry(id("a", 3), 2, 2),
        entry(id("b", 1), 3, 0),
        entry(id("b", 2), 4, 1),
    ];
    if is_swapped {
        std::mem::swap(&mut ours, &mut theirs);
    }
    let log = merged(log_of(&ours), log_of(&theirs[..read]));
    let kept = &only_child(&log).record.attempts;

    figure.text(vec2(84.0, 22.0), say("ours", "el nuestro"), PINK.right());
    figure.text(vec2(84.0, 62.0), say("theirs", "el otro"), TEAL.right());
    figure.text(vec2(84.0, 126.0), say("union", "unión"), INK.right());
    for entry in &ours {
        draw_entry(figure, entry, 22.0, PINK);
    }
    for (index, entry) in theirs.iter().enumerate() {
        draw_entry(
            figure,
            entry,
            62.0,
            if index < read { TEAL } else { GREY.dashed() },
        );
    }
    for (id, attempt) in kept {
        let entry = (id.clone(), *attempt);
        let pen = if ours.contains(&entry) { PINK } else { TEAL };
        draw_entry(figure, &entry, 126.0, pen);
    }

    if read == theirs.len() {
        let count = kept.len();
        figure.says(say!(
            "The union ends with {count} of her 5 bridges.",
            "La unión acaba con {count} de sus 5 puentes.",
        ));
    }
    let Some((id, attempt)) = theirs[..read].last() else {
        return figure.says(say(
            "The union starts as [pink:our log]. Each × is a mistake.",
            "La unión empieza siendo [pink:nuestro registro]. Cada × es un error.",
        ));
    };
    figure.arrow(place_of(attempt, 78.0), place_of(&kept[id], 110.0), INK);
    let Some((_, rival)) = ours.iter().find(|(other, _)| other == id) else {
        figure.lights("#union", "or_insert", say("new", "nuevo"));
        return figure.says(say!(
            "We have no [teal:{id}], so it goes in.",
            "No tenemos el [teal:{id}], así que entra.",
        ));
    };
    let [one, other] = [attempt, rival].map(|it| it.outcome.mistakes);
    figure.lights("#union", "or_insert", say("taken", "ocupado"));
    if rival.at == attempt.at {
        figure.lights("#union", "theirs.max", format!("max({one}, {other})"));
        figure.says(say!(
            "Both have the id {id}. The copy with more mistakes (×) is the later one, and stays.",
            "Los dos tienen el id {id}. La copia con más errores (×) es la más reciente, y se queda.",
        ));
    } else {
        figure.lights("#union", "theirs.max", "");
        figure.says(say!(
            "Two different bridges are both called {id}, so [red:one is lost].",
            "Dos puentes distintos se llaman {id}, así que [red:uno se pierde].",
        ));
    }
}

fn rating(entries: &[Entry]) -> f32 {
    let profile = only_child(&log_of(entries)).record.profile();
    profile.mastery.of(Skill::AddToTen).rating
}

/// The two tablets' ratings never change, and the true one does, so no formula
/// could make it from them.
fn two_ratings(figure: &mut Figure) {
    const BRIDGES: u64 = 6;
    figure.shows(0.0, 0.0, 480.0, 190.0);
    let frame = Rect::new(40.0, 24.0, 340.0, 120.0);
    let plot = Plot::new(frame, -1.0..=40.0, -2.5..=2.5);
    // A's bridges are at even times and B's at odd ones, so that they interleave.
    let time_at = |point| (plot.values(point).x as u64).min(29) | 1;
    let snap =
        |point| vec2(plot.at(time_at(point) as f32 + 0.01, 0.0).x, 172.0);
    let stride = plot.at(2.1, 0.0).x - plot.at(0.0, 0.0).x;
    let label = say("When she played on B", "Cuándo jugó en B");
    let start =
        time_at(figure.handle_by(label, plot.at(29.5, 0.0), stride, snap));
    let sitting = |name: &str, start: u64, mistakes| -> Vec<Entry> {
        let bridge =
            |it| entry(format!("{name}{it}"), start + 2 * it, mistakes);
        (0..BRIDGES).map(bridge).collect()
    };
    let on_a = sitting("a", 14, 1);
    let on_b = sitting("b", start, 0);
    let mut both = [on_a.as_slice(), &on_b].concat();
    both.sort_by_key(|(_, attempt)| attempt.at);

    figure.y_axis(&plot, say("rating", "puntuación"), &[-2.0, 0.0, 2.0]);
    let logs = [
        (&on_a, say("A alone", "solo A"), PINK.dashed()),
        (&on_b, say("B alone", "solo B"), TEAL.dashed()),
        (&both, say("the log", "el registro"), INK.thick()),
    ];
    for (entries, name, pen) in logs {
        let first = entries[0].1.at as f32;
        let mut line = vec![plot.at(first - 1.0, rating(&[]))];
        for (index, (_, attempt)) in entries.iter().enumerate() {
            line.push(plot.at(attempt.at as f32, rating(&entries[..=index])));
        }
        let end = plot.at(40.0, rating(entries));
        line.push(end);
        figure.path(&line, pen);
        figure.text(end + vec2(8.0, 0.0), name, pen.left());
    }
    let x_of = |attempt: &Attempt| plot.at(attempt.at as f32, 0.0).x;
    for (_, attempt) in &on_a {
        figure.cross(vec2(x_of(attempt), 154.0), PINK.wide(2.0));
    }
    for (_, attempt) in &on_b {
        figure.tick(vec2(x_of(attempt), 172.0), TEAL.wide(2.0));
    }
    figure.text(
        vec2(388.0, 172.0),
        say("time →", "tiempo →"),
        GREY.small().left(),
    );

    let average = figure.number(rating(&on_a).midpoint(rating(&on_b)), 1);
    let [a, b, all] =
        [&on_a, &on_b, &both].map(|it| figure.number(rating(it), 1));
    figure.lights(
        "#profile",
        "profile.record",
        say!("ends at {all}", "acaba en {all}"),
    );
    figure.says(say!(
        "[pink:A alone] ends at {a} and [teal:B alone] at {b}, which average {average}. In this order, the log gives {all}.",
        "[pink:A] acaba en {a} y [teal:B] en {b}: el promedio es {average}. En este orden, el registro da {all}.",
    ));
}

/// The change that a list of one name makes, with yes to any question.
fn enrolling(
    progress: &Progress,
    class: &str,
    name: &str,
    now: u64,
) -> Progress {
    Enrolment::new(progress, class, vec![name.to_owned()])
        .and_then(|enrolment| enrolment.change(&[Some(true)], now))
        .expect("the name is a short one")
}

fn new_tablet(class: &str, name: &str, now: u64) -> Progress {
    enrolling(&Progress::default(), class, name, now)
}

/// A child's fingerprint, as its digits and as a square of its 64 bits.
fn draw_fingerprint(figure: &mut Figure, child: &Child, x: f32, pen: Pen) {
    const SIDE: f32 = 9.0;
    let quoted = serde_json::to_string(child.id()).expect("it is text");
    let digits = quoted.trim_matches('"');
    let bits = u64::from_str_radix(digits, 16).expect("it is hexadecimal");
    let corner = vec2(x - 4.0 * SIDE, 48.0);
    for bit in (0..64).filter(|bit| bits >> bit & 1 == 1) {
        let at = corner + ivec2(bit % 8, bit / 8).as_vec2() * SIDE;
        figure.between(at, at + SIDE, pen.solid());
    }
    figure.between(corner, corner + 8.0 * SIDE, GREY.thin());
    figure.text(vec2(x, 134.0), digits.to_owned(), pen.small());
}

/// Capitals and spaces change nothing, and one accent changes everything.
fn fingerprints(figure: &mut Figure) {
    const NAMES: [&str; 3] = ["José", "JOSÉ", "Jose"];
    const CLASSES: [&str; 3] = ["2B", "2 b", "2C"];
    figure.shows(0.0, 0.0, 480.0, 155.0);
    let label = say("His name on B", "Su nombre en B");
    let name = NAMES[figure.choice(label, &NAMES.map(Phrase::from), 1)];
    let label = say("His class on B", "Su clase en B");
    let class = CLASSES[figure.choice(label, &CLASSES.map(Phrase::from), 1)];
    let a = new_tablet(CLASSES[0], NAMES[0], 1);
    let b = new_tablet(class, name, 2);

    for (tablet, letter, x, pen) in
        [(&a, "A", 125.0, PINK), (&b, "B", 355.0, TEAL)]
    {
        let child = only_child(tablet);
        let words = format!("{letter}: {}", figure.words(child.label()));
        figure.rect(around(vec2(x, 78.0), 160.0, 140.0), GREY);
        figure.text(vec2(x, 28.0), words, pen);
        draw_fingerprint(figure, child, x, pen);
    }
    let is_one = merged(a, b).children().count() == 1;
    figure.text(vec2(240.0, 84.0), if is_one { "=" } else { "≠" }, INK.big());

    figure.says(if is_one {
        say(
            "[pink:A] and [teal:B] have never met, and have made the same fingerprint. Merged, they have one child.",
            "[pink:A] y [teal:B] no se conocen, y han sacado la misma huella. Al unirlas hay un solo niño.",
        )
    } else {
        say(
            "The fingerprints of [pink:A] and [teal:B] are not even alike. Merged, they have two children.",
            "Las huellas de [pink:A] y de [teal:B] ni se parecen. Al unirlas hay dos niños.",
        )
    });
}

const OLD_NAME: &str = "Jose";
const NEW_NAME: &str = "José";

#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Rename,
    Erase,
    Import,
}

impl Deed {
    const ALL: [Self; 3] = [Self::Rename, Self::Erase, Self::Import];

    fn name(self) -> Phrase {
        match self {
            Self::Rename => say("Rename", "Renombrar"),
            Self::Erase => say("Erase", "Borrar"),
            Self::Import => say("Import", "Importar"),
        }
    }

    /// The naive way, in which a child is his name.
    fn on_names(self, names: &mut Vec<&str>) {
        let has_old_name = names.contains(&OLD_NAME);
        match self {
            Self::Rename if has_old_name => *names = vec![NEW_NAME],
            Self::Import if !has_old_name => names.insert(0, OLD_NAME),
            Self::Erase => names.clear(),
            Self::Rename | Self::Import => {}
        }
    }

    fn change(self, tablet: &Progress, file: &Progress, now: u64) -> Progress {
        match (self, tablet.children().next()) {
            (Self::Import, _) => file.clone(),
            (_, None) => Progress::default(),
            (Self::Erase, Some(child)) => Progress::erasing(child, now),
            (Self::Rename, Some(child)) => tablet
                .renaming(child, &child.class, NEW_NAME, now)
                .expect("the name is a short one"),
        }
    }
}

fn draw_child(figure: &mut Figure, at: Vec2, name: &str, pen: Pen) {
    figure.circle(at - vec2(0.0, 14.0), 6.0, pen.solid());
    figure.wedge(
        at + vec2(0.0, 4.0),
        11.0,
        0.0,
        -std::f32::consts::PI,
        pen.solid(),
    );
    figure.text(at + vec2(0.0, 15.0), name.to_owned(), pen.small());
}

fn draw_tombstone(figure: &mut Figure, at: Vec2) {
    let top = at - vec2(0.0, 8.0);
    figure.wedge(top, 11.0, 0.0, -std::f32::consts::PI, GREY.solid());
    figure.between(top - vec2(11.0, 0.5), at + vec2(11.0, 8.0), GREY.solid());
}

/// An old file undoes an edit or a deletion, but not something that was added.
fn old_file(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 180.0);
    let label = say("The teacher", "La maestra");
    let presses = figure.buttons(label, &Deed::ALL.map(Deed::name), &[0, 2], 4);
    let deeds: Vec<_> = presses.into_iter().map(|it| Deed::ALL[it]).collect();
    let file = new_tablet("2B", OLD_NAME, 1);
    let jose = only_child(&file);
    let mut tablet = file.clone();
    let mut names = vec![OLD_NAME];

    figure.text(
        vec2(6.0, 36.0),
        say("by name", "por nombre"),
        PINK.small().left(),
    );
    let words = say("by fingerprint", "por huella");
    figure.text(vec2(6.0, 112.0), words, TEAL.small().left());
    figure.line(vec2(0.0, 100.0), vec2(480.0, 100.0), FAINT);
    figure.text(vec2(48.0, 13.0), say("Last week", "Hace días"), GREY);
    for step in 0..=deeds.len() {
        let x = 48.0 + 96.0 * step as f32;
        if let Some(deed) = deeds[..step].last() {
            deed.on_names(&mut names);
            tablet.merge(deed.change(&tablet, &file, 1 + step as u64));
            figure.text(vec2(x, 13.0), deed.name(), INK);
            figure.arrow(vec2(x - 54.0, 13.0), vec2(x - 42.0, 13.0), GREY);
        }
        for (place, name) in names.iter().enumerate() {
            let aside = 38.0 * place as f32 - 19.0 * (names.len() - 1) as f32;
            draw_child(figure, vec2(x + aside, 71.0), name, PINK);
        }
        for record in tablet.records() {
            draw_child(figure, vec2(x, 148.0), &record.learner.name, TEAL);
        }
        if tablet.is_erased(jose) {
            draw_tombstone(figure, vec2(x, 150.0));
        }
    }

    let is_erased = tablet.is_erased(jose);
    if deeds.last() == Some(&Deed::Import) && is_erased {
        figure.lights("#add-child", "unite(", say("turned away", "rechazado"));
    } else if deeds.last() == Some(&Deed::Import) {
        let name = &only_child(&tablet).record.learner.name;
        figure.lights(
            "#add-child",
            "child.absorb",
            say("one copy", "una copia"),
        );
        figure.lights("#add-child", "self.children.insert", name.clone());
    }
    figure.says(match (names.len(), is_erased) {
        (0, _) => say(
            "[pink:By name], nothing is left. [teal:By fingerprint], there is [grey:a tombstone]. Now import the old file.",
            "[pink:Por nombre], no queda nada. [teal:Por huella], queda [grey:una lápida]. Importa ahora el archivo viejo.",
        ),
        (_, true) => say(
            "[pink:By name], the old file has brought him back. [teal:By fingerprint], [grey:the tombstone] turned him away.",
            "[pink:Por nombre], el archivo viejo lo ha traído de vuelta. [teal:Por huella], [grey:la lápida] lo rechazó.",
        ),
        (1, false) => say(
            "[pink:By name] or [teal:by fingerprint], there is one child, so far.",
            "[pink:Por nombre] o [teal:por huella], de momento hay un solo niño.",
        ),
        (_, false) => say(
            "[pink:By name], the old file has made him two children. [teal:By fingerprint], it still finds him.",
            "[pink:Por nombre], el archivo viejo lo ha convertido en dos. [teal:Por huella], lo sigue reconociendo.",
        ),
    });
}

/// Half a file is no file, so what a dead battery costs is whatever was in the
/// file that was being written.
fn dead_battery(figure: &mut Figure) {
    const BRIDGES: u64 = 12;
    const SLOT: f32 = 36.0;
    figure.shows(0.0, -14.0, 480.0, 144.0);
    let ways = [
        say("one file", "un archivo"),
        say("a file for each run", "uno por ejecución"),
        say("and a temporary name", "y un nombre provisional"),
    ];
    let way = figure.choice(say("It saves with", "Guarda con"), &ways, 0);
    let x_of = |number: u64| 24.0 + SLOT * number as f32;
    let (whole, written) = match way {
        0 => (vec![], 0..BRIDGES),
        1 => (vec![0..4, 4..8], 8..BRIDGES),
        _ => (vec![0..4, 4..8, 8..BRIDGES - 1], 8..BRIDGES),
    };
    let left = x_of(written.start) + 3.0;
    let right = x_of(written.end) - 3.0;
    let label = say("Where the battery dies", "Dónde se agota la batería");
    let cut = figure.handle_on(label, vec2(415.0, 0.0), |point| {
        vec2(point.x.clamp(left, right - 4.0), 24.0)
    });
    let share = (cut.x - left) / (right - left);
    let mut text = numbered(written).to_json();
    text.truncate((text.len() as f32 * share) as usize);
    let mut texts: Vec<_> =
        whole.iter().map(|it| numbered(it.clone()).to_json()).collect();
    // A file under a temporary name is never read.
    if way < 2 {
        texts.push(text);
    }
    let count = texts.len();
    let files = texts.into_iter().map(|text| (String::new(), Ok(text)));
    let (progress, faults) = Progress::gather(files);

    for file in &whole {
        let from = vec2(x_of(file.start) + 3.0, 46.0);
        figure.between(from, vec2(x_of(file.end) - 3.0, 72.0), TEAL.tinted());
        let middle = x_of(file.start).midpoint(x_of(file.end));
        let name = say("saved earlier", "ya guardado");
        figure.text(vec2(middle, 59.0), name, TEAL.small());
    }
    figure.between(vec2(left, 11.0), vec2(right, 37.0), GREY.dashed());
    figure.between(vec2(left, 11.0), vec2(cut.x, 37.0), PINK.tinted());
    let name = if way < 2 {
        say("the file being written", "el archivo en curso")
    } else {
        say("the temporary file", "el archivo provisional")
    };
    figure.text(vec2(left, -2.0), name, PINK.small().left());
    figure.cross(cut, RED.thick());
    for number in 0..BRIDGES {
        let at = vec2(x_of(number) + SLOT / 2.0, 98.0);
        let id = number.to_string();
        let is_kept =
            progress.records().any(|it| it.attempts.contains_key(&id));
        draw_bridge(figure, at, if is_kept { BROWN.solid() } else { FAINT });
        figure.tick_or_cross(at + vec2(0.0, 20.0), is_kept);
    }

    if count > faults.len() {
        let read = count - faults.len();
        figure.lights("#gather", "Ok(progress)", format!("× {read}"));
    }
    if !faults.is_empty() {
        figure.lights("#gather", "Err(why)", say("damaged", "dañado"));
    }
    let percent = figure.number(100.0 * share, 0);
    let kept = progress.bridges();
    figure.says(say!(
        "[red:The battery dies] with {percent}% of [pink:the file] written. {kept} of her {BRIDGES} bridges can be read back.",
        "[red:La batería se agota] con el {percent} % [pink:del archivo] escrito. Se recuperan {kept} de sus {BRIDGES} puentes.",
    ));
}

const MONTHS: [Phrase; 8] = [
    say("Mar", "mar"),
    say("Apr", "abr"),
    say("May", "may"),
    say("Jun", "jun"),
    say("Jul", "jul"),
    say("Aug", "ago"),
    say("Sep", "sep"),
    say("Oct", "oct"),
];
/// Time goes in tenths of a month, so that these fall between two.
const ERASED: u64 = 30;
const ADMITTED: u64 = 60;

fn middle_of(month: usize) -> u64 {
    10 * month as u64 + 5
}

/// Whether a bridge by the Sam whom B was given in some month outlives a merge.
fn is_kept(month: usize) -> bool {
    let mut a = new_tablet("2B", "Sam", 0);
    a.merge(Progress::erasing(only_child(&a), ERASED));
    a.merge(enrolling(&a, "2B", "Sam", ADMITTED));
    let mut sam =
        only_child(&new_tablet("2B", "Sam", middle_of(month))).clone();
    sam.record.attempts.extend([entry("b-1", 0, 0)]);
    merged(a, sam.into()).bridges() == 1
}

/// A prediction: a name passes on from the moment that it was left.
fn next_sam(figure: &mut Figure) {
    figure.shows(0.0, 0.0, 480.0, 165.0);
    let plot =
        Plot::new(Rect::new(36.0, 0.0, 432.0, 1.0), 0.0..=80.0, 0.0..=1.0);
    let at = |time: u64, y: f32| vec2(plot.at(time as f32, 0.0).x, y);
    let month_at = |point| (plot.values(point).x as usize / 10).min(7);
    let snap = |point| at(middle_of(month_at(point)), 108.0);
    let label = say("Your answer", "Tu respuesta");
    let mark = figure.handle_by(label, at(5, 0.0), 54.0, snap);
    let guess = month_at(mark);

    figure.text(vec2(16.0, 62.0), "A", PINK);
    figure.text(vec2(16.0, 108.0), "B", TEAL);
    figure.line(at(0, 62.0), at(80, 62.0), FAINT);
    figure.line(at(0, 108.0), at(80, 108.0), FAINT);
    figure.line(at(0, 62.0), at(ERASED, 62.0), PINK.thick());
    figure.line(at(ADMITTED, 62.0), at(80, 62.0), PINK.thick());
    draw_child(figure, at(15, 34.0), "Sam", PINK);
    draw_tombstone(figure, at(ERASED, 54.0));
    figure.text(at(ERASED, 22.0), say("erased", "borrado"), GREY.small());
    let words = figure.words(say("a new Sam", "otro Sam"));
    draw_child(figure, at(70, 34.0), &words, PINK);
    figure.line(mark, at(80, 108.0), TEAL.thick());
    figure.dot(mark, TEAL.thick());
    for (month, name) in MONTHS.into_iter().enumerate() {
        figure.text(at(middle_of(month), 152.0), name, GREY.small());
    }
    if !figure.is_answered() {
        return figure.says(say(
            "[teal:B] has never met [pink:A]. A teacher adds a Sam to B, and later merges the two. Mark the first month in which she could add him and not lose him.",
            "[teal:B] no sabe nada de [pink:A]. La maestra añade un Sam a B y más tarde une las dos. Marca el primer mes en que puede añadirlo sin perderlo.",
        ));
    }
    for month in 0..MONTHS.len() {
        figure.tick_or_cross(at(middle_of(month), 133.0), is_kept(month));
    }
    let is_right = (0..MONTHS.len()).find(|&it| is_kept(it)) == Some(guess);
    figure.marks(is_right);
    figure.says(if is_right {
        say(
            "Right. The vacancy dates from the erasing, and any Sam who is given the name after it is the next one.",
            "Correcto. La vacante data del borrado, y todo Sam que reciba el nombre después es el siguiente.",
        )
    } else if !is_kept(guess) {
        say(
            "No. The old Sam still had the name then, so this is a copy of him, and [grey:the tombstone] turns him away.",
            "No. Entonces el nombre aún era del primer Sam, así que este es una copia suya, y [grey:la lápida] lo rechaza.",
        )
    } else {
        say(
            "He survives, but earlier would do. The vacancy dates from when the old Sam left, not from when the new one came.",
            "Sobrevive, pero podía añadirlo antes. La vacante data de cuando se fue el primer Sam, no de cuando llegó el nuevo.",
        )
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_same_totals_hide_from_five_to_eight_bridges() {
        let mut trial = Trial::of(three_and_five);
        trial.drags("B's file", vec2(0.0, 100.0)).says("built 5");
        trial.drags("B's file", vec2(400.0, 100.0)).says("built 8");
        let mut tablet = tablet_with(0..3);
        tablet.import(tablet_with(1..6));
        assert_eq!(tablet.counts(), [5, 8, 6]);
    }

    #[test]
    fn a_bare_count_for_an_id_loses_bridges() {
        let mut trial = Trial::of(union);
        trial
            .says("Both have the id a-3")
            .sets("Attempts read", 2.0)
            .says("goes in");
        trial.sets("Ids name their tablet", 0.0).says("one is lost");
        trial.sets("Attempts read", 3.0).says("3 of her 5");
        trial.sets("Ids name their tablet", 1.0).says("5 of her 5");
    }

    #[test]
    fn the_order_changes_the_rating_of_the_log_alone() {
        let mut trial = Trial::of(two_ratings);
        let late = trial.sentence();
        let early = trial.drags("When she played on B", Vec2::ZERO).sentence();
        assert_ne!(late, early);
        assert_eq!(late.split("order").next(), early.split("order").next());
    }

    #[test]
    fn an_accent_or_a_class_makes_another_child_and_capitals_do_not() {
        let mut trial = Trial::of(fingerprints);
        trial.says("one child").sets("His name on B", 2.0).says("two children");
        trial.sets("His name on B", 0.0).sets("His class on B", 2.0);
        trial.says("two children");
    }

    #[test]
    fn an_old_file_undoes_neither_a_renaming_nor_an_erasing() {
        let mut trial = Trial::of(old_file);
        trial.says("two children").lights("child.absorb");
        trial.presses("The teacher", &[1, 2]).says("brought him back");
        trial.lights("unite(");
    }

    #[test]
    fn each_precaution_leaves_less_to_lose() {
        let mut trial = Trial::of(dead_battery);
        trial.drags("Where the battery dies", vec2(480.0, 24.0));
        trial.says("99%").says(" 0 of her 12");
        trial.sets("It saves with", 1.0).says("8 of her 12");
        trial.sets("It saves with", 2.0).says("11 of her 12");
    }

    #[test]
    fn only_the_month_after_the_erasing_is_right() {
        let mut trial = Trial::of(next_sam);
        let is_right = |month: &u8| {
            let mark = vec2(63.0 + 54.0 * f32::from(*month), 108.0);
            trial.drags("Your answer", mark).is_right()
        };
        assert_eq!((0..8).filter(is_right).collect::<Vec<_>>(), [3]);
    }
}
