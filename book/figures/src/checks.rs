//! What must hold of every figure, wherever its controls are put.

use crate::controls::{Control, Kind};
use crate::element::Form;
use crate::figure::{Light, Settings};
use crate::throws::thrown;
use crate::{Chapter, Drawing, Figure, answer, still};
use games_inside_out::shell::{Dice, Lang};
use std::collections::BTreeSet;
use std::fs;
use std::mem::discriminant;
use std::panic::catch_unwind;

/// How many times the controls are thrown about.
const THROWS: usize = 60;
/// The characters that fit across an excerpt, with a note.
const COLUMNS: usize = 88;
/// More than this is a paragraph, and belongs in the chapter.
const LONGEST_SENTENCE: usize = 260;

/// A line for each thing that is wrong with a chapter's figures.
pub fn faults(chapter: &Chapter) -> Vec<String> {
    let page = still::book().join(format!("en/{}.md", chapter.name));
    let page = fs::read_to_string(page).unwrap_or_default();
    let mut faults = Vec::new();
    for (name, drawing) in chapter.figures {
        let mut found = faults_of(*drawing, &page);
        let stills = still::files(chapter, name, *drawing);
        let rest = Figure::drawn(*drawing, Lang::En, Vec::new());
        if answer::is_a_question(&rest) && stills.len() == 1 {
            found.insert("no answer to it is marked right".to_owned());
        }
        for (path, svg) in stills {
            if fs::read_to_string(path).ok() != Some(svg) {
                let command = format!("cargo xtask figures {}", chapter.name);
                found.insert(format!("its still is stale: run `{command}`"));
            }
        }
        let first = found.iter().take(6);
        faults.extend(first.map(|fault| format!("{name}: {fault}")));
    }
    faults
}

fn faults_of(drawing: Drawing, page: &str) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for lang in [Lang::En, Lang::Es] {
        let rest = Figure::drawn(drawing, lang, Vec::new());
        faults.extend(collisions(&rest));
        if rest.controls.is_empty() {
            faults.insert("it has nothing to move".to_owned());
        }
        let mut idle: BTreeSet<_> = (0..rest.controls.len()).collect();
        let mut dice = Dice::new(1);
        let mut settings: Settings = vec![None; rest.controls.len()];
        let mut before = Figure::drawn(drawing, lang, Vec::new());
        faults.extend(flaws(&before, &rest, page));
        for index in (0..rest.controls.len()).cycle().take(THROWS) {
            let control = &before.controls[index];
            settings[index] = Some(thrown(control, &rest, &mut dice));
            let draw = || Figure::drawn(drawing, lang, settings.clone());
            let Ok(figure) = catch_unwind(draw) else {
                faults.insert(format!("it panics at {settings:?}"));
                return faults;
            };
            faults.extend(flaws(&figure, &rest, page));
            if !has_same_controls(&figure, &rest) {
                faults.insert("its controls or its window change".to_owned());
                return faults;
            }
            if figure.shapes != before.shapes
                || figure.sentence != before.sentence
                || figure.sound != before.sound
            {
                idle.remove(&index);
            }
            before = figure;
        }
        for index in idle {
            let label = &rest.controls[index].label;
            faults.insert(format!("{label:?} changes nothing"));
        }
    }
    faults
}

fn has_same_controls(figure: &Figure, rest: &Figure) -> bool {
    let outline = |it: &Control| (it.label.clone(), discriminant(&it.kind));
    let controls = figure.controls.iter().map(outline);
    figure.window == rest.window
        && controls.eq(rest.controls.iter().map(outline))
}

fn flaws(figure: &Figure, rest: &Figure, page: &str) -> Vec<String> {
    let lights = figure.lights.iter();
    let mut flaws: Vec<_> = lights.filter_map(|it| unlit(it, page)).collect();
    let sentence = figure.sentence.plain();
    if sentence.is_empty() {
        flaws.push("it says nothing".to_owned());
    }
    if sentence.chars().count() > LONGEST_SENTENCE {
        flaws.push(format!("this is too long: {sentence}"));
    }
    if figure.sound.iter().any(|level| level.unsigned_abs() > 24_000) {
        flaws.push("its sound is too loud".to_owned());
    }
    let is_commit = |it: &Control| it.kind == Kind::Commit && it.value == [1.0];
    if figure.controls.iter().any(is_commit) != figure.is_right.is_some() {
        flaws.push("it must mark an answer, and only an answer".to_owned());
    }
    for Control { label, kind, value } in &figure.controls {
        let is_handle = matches!(kind, Kind::Handle { .. });
        if is_handle && !rest.window().contains((value[0], value[1]).into()) {
            flaws.push(format!("{label:?} can leave the picture"));
        }
    }
    flaws
}

/// Words that lie on one another.
fn collisions(figure: &Figure) -> Vec<String> {
    let mut found = Vec::new();
    let mut labels = Vec::new();
    for shape in &figure.shapes {
        if let Form::Text { words, .. } = &shape.form {
            labels.push((words, shape.room));
        }
    }
    for (index, (words, room)) in labels.iter().enumerate() {
        for (other, taken) in &labels[..index] {
            if room.intersect(*taken).is_some_and(|it| it.w.min(it.h) > 1.5) {
                found.push(format!("{words:?} lies on {other:?}"));
            }
        }
    }
    found
}

/// Why the page could not show a light.
fn unlit(light: &Light, page: &str) -> Option<String> {
    let Light { excerpt, code, note } = light;
    let is_fence = |line: &str| line.contains("```") && line.ends_with(excerpt);
    let mut lines = page.lines().skip_while(|line| !is_fence(line));
    if lines.next().is_none() {
        return Some(format!("the page quotes no `{excerpt}`"));
    }
    let block = lines.take_while(|line| !line.contains("```"));
    let holders: Vec<_> = block.filter(|line| line.contains(code)).collect();
    let [line] = holders[..] else {
        let count = holders.len();
        return Some(format!("{count} lines of `{excerpt}` have `{code}`"));
    };
    let columns = line.chars().count() + note.chars().count();
    if !note.is_empty() && columns > COLUMNS {
        return Some(format!("{note:?} does not fit after `{code}`"));
    }
    None
}

#[cfg(test)]
mod tests {
    use super::faults_of;
    use crate::*;

    const PAGE: &str = "```rust region=src/a.rs#b\nlet x = 1;\nlet y = 1;\n```";

    fn sound(figure: &mut Figure) {
        let at = figure.handle(say("Dot", "Punto"), vec2(50.0, 50.0));
        figure.dot(at, RED);
        figure.says(say("A dot.", "Un punto."));
        figure.lights("a.rs#b", "let x", "1");
    }

    #[test]
    fn each_kind_of_fault_is_found() {
        assert_eq!(faults_of(sound, PAGE).len(), 0);
        let spoilt: [(Drawing, &str); 8] = [
            (|it| it.says("Still.".into()), "nothing to move"),
            (|it| _ = it.switch("On".into(), true), "changes nothing"),
            (|it| _ = it.switch("On".into(), true), "says nothing"),
            (|it| it.lights("a.rs#b", "let", ""), "2 lines"),
            (|it| it.lights("a.rs#c", "let", ""), "quotes no"),
            (|it| _ = it.is_answered(), "must mark"),
            (|it| assert!(it.switch("On".into(), true)), "panics"),
            (
                |it| {
                    it.text(vec2(50.0, 50.0), "one", INK);
                    it.text(vec2(55.0, 55.0), "two", INK);
                },
                "lies on",
            ),
        ];
        for (drawing, words) in spoilt {
            let faults = faults_of(drawing, PAGE);
            let is_found = faults.iter().any(|it| it.contains(words));
            assert!(is_found, "no {words:?} in {faults:?}");
        }
    }
}
