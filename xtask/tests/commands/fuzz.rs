//! Fuzzing: sources and pages made of awkward lines in any order.
//! `PROPTEST_CASES` asks for more of them.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::fixture::{EN, ES, Fixture, SOURCE, TITLE};

/// What a page says before anything can have gone wrong.
const OPENING: &str = "Nobody may touch this.\n\n";

const CODE: &[&str] = &[
    "",
    " ",
    "fn f() {}",
    "}",
    "\tñ",
    "\u{a0}x",
    "\u{3000}x",
    "  🙂",
    "```",
    "````",
    "~~~",
    "# x",
    "> x",
    "- x",
    "{{#include x}}",
    "</details>",
    "\0",
    "\u{feff}",
    "\x0c",
    "a\rb",
    "\u{2028}",
];
const MARKERS: &[&str] = &[
    "// #region a",
    "// #region b",
    "// #endregion",
    "// #endregion b",
    "//#region",
    "// #region ñ",
    "/* #region a */",
    "x // #endregion",
    "# #region a",
    "//",
];
const PROSE: &[&str] = &[
    "",
    "",
    "",
    "text",
    "ñ🙂",
    "[1](fact:x)",
    "[**1**](fact:x)",
    "[](fact:x)",
    "[1\n2](fact:x)",
    "## H {#h}",
    "## {#}",
    "<details>",
    "</details>",
    "<!--",
    "-->",
    "| a | b |",
    "| - | - |",
    "[x]: y",
    "[^n]: note",
    "![](",
    "`cargo run --example",
    "```",
    "```text",
    "\\",
    "\u{feff}",
    "---",
];
/// How a block's first line starts, and how its others do.
const NESTS: &[(&str, &str)] = &[
    ("", ""),
    ("", ""),
    ("> ", "> "),
    (">", ">"),
    ("- ", "  "),
    ("1. ", "   "),
    ("> - ", ">   "),
    ("-\t", "\t"),
    (">\t", ">\t"),
    ("   ", ""),
    ("  ", "    "),
    ("> ", ""),
    ("[^n]: ", "    "),
];

fn lines(
    from: &'static [&'static str],
    most: usize,
) -> impl Strategy<Value = String> {
    let line = (
        select(&["", "", "  ", "\t"]),
        select(from),
        select(&["\n", "\n", "\n", "\r\n"]),
    );
    let line =
        line.prop_map(|(indent, text, end)| [indent, text, end].concat());
    prop::collection::vec(line, 0..=most).prop_map(|all| all.concat())
}

fn source() -> impl Strategy<Value = String> {
    let slip = prop::option::weighted(0.2, lines(MARKERS, 3));
    (lines(CODE, 2), lines(CODE, 5), slip).prop_map(|(before, inside, slip)| {
        let slip = slip.unwrap_or_default();
        format!("{before}// #region a\n{inside}    x\n{slip}// #endregion")
    })
}

fn page() -> impl Strategy<Value = String> {
    let fence = select(&["```", "````", "~~~"]);
    let block =
        (select(NESTS), fence, select(&["#a", "#a", ""]), lines(CODE, 2));
    let block = block.prop_map(|((first, rest), fence, region, old)| {
        let old: String =
            old.split_inclusive('\n').flat_map(|it| [rest, it]).collect();
        format!(
            "{first}{fence}rust region={SOURCE}{region}\n{old}{rest}{fence}\n"
        )
    });
    let pieces =
        prop::collection::vec(prop_oneof![block, lines(PROSE, 3)], 1..5);
    (pieces, any::<bool>()).prop_map(|(all, ends_line)| match ends_line {
        true => all.concat(),
        false => all.concat().trim_end().to_owned(),
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sync_does_its_work_or_nothing(code in source(), text in page()) {
        let book = Fixture::with(&code, &format!("{OPENING}{text}"));
        book.write("book/facts/maze_01_walls.json", r#"{"x": "2.5"}"#);
        let mut before = book.snapshot();
        book.check().ends_in_good_order();

        if book.run("sync").ends_in_good_order() {
            book.run("sync").passes_with(&["up to date"]);
            for page in [EN, ES] {
                let text = book.read(page);
                let start = [TITLE, OPENING].concat();
                prop_assert!(text.starts_with(&start));
                before.insert(book.path(page), text.into_bytes());
            }
        }
        prop_assert!(book.snapshot() == before);
    }
}
