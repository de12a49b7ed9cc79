//! Regions, and the comments that mark them in the sources.

use crate::fixture::{Fixture, MANIFEST, SOURCE, excerpt, region};

#[test]
fn an_empty_region_fails_at_its_line() {
    for code in ["", "\n  \n"] {
        let source = format!("x\n{}", region("a", code));
        let book = Fixture::with(&source, &excerpt("a", ""));
        book.check().fails_with(&["`a` is empty", "src/walls.rs:2:"]);
    }
}

#[test]
fn an_unclosed_region_fails_at_its_line() {
    let book = Fixture::with("x\n// #region a\n1\n", &excerpt("a", "1\n"));
    book.check().fails_with(&["never closed", "src/walls.rs:2:", "1 fault"]);
}

#[test]
fn a_stray_end_fails_at_its_line() {
    let book = Fixture::with("x\n// #endregion\n", "");
    book.check().fails_with(&["closes no region", "src/walls.rs:2:"]);
}

#[test]
fn a_region_that_no_chapter_quotes_fails_at_its_line() {
    let whole_file = "```rust region=src/walls.rs\nx\n1\n```\n";
    for text in ["", whole_file] {
        let book = Fixture::with(&format!("x\n{}", region("a", "1\n")), text);
        book.check().fails_with(&["no chapter quotes", "src/walls.rs:2:"]);
    }
}

#[test]
fn a_name_is_matched_whole() {
    let source = region("foo-other", "1\n") + &region("foo", "2\n");
    let book = Fixture::with(&source, &excerpt("foo", ""));
    assert_eq!(book.synced(), excerpt("foo", "2\n"));
}

#[test]
fn an_outer_region_is_shown_without_the_inner_markers() {
    let source = region("a", &(region("b", "1\n") + "2\n"));
    let book = Fixture::with(&source, &(excerpt("a", "") + &excerpt("b", "")));
    assert_eq!(book.synced(), excerpt("a", "1\n2\n") + &excerpt("b", "1\n"));
    book.check().passes();
}

#[test]
fn a_repeated_name_fails_with_both_lines() {
    let source = region("a", "1\n") + &region("a", "2\n");
    Fixture::with(&source, &excerpt("a", "1\n")).check().fails_with(&[
        "two regions are named `a`",
        "1 | // #region a",
        "4 | // #region a",
    ]);
}

#[test]
fn an_end_may_repeat_the_name_but_not_another() {
    let text = excerpt("a", "1\n");
    Fixture::with("// #region a\n1\n// #endregion a\n", &text).check().passes();
    Fixture::with("// #region a\n1\n// #endregion b\n", &text)
        .check()
        .fails_with(&["src/walls.rs:3:", "`#endregion a`", "1 fault"]);
}

#[test]
fn spacing_around_a_marker_does_not_matter() {
    let source = "\t//   #region \t a  \n1\n  //\t#endregion \n";
    Fixture::with(source, &excerpt("a", "1\n")).check().passes();
}

#[test]
fn a_marker_that_is_nearly_right_is_never_ignored() {
    for line in [
        "//#region a",
        "// # region a",
        "// #Region a",
        "// #REGION a",
        "// #regoin a",
        "// #regions a",
        "// #region: a",
        "// #region=a",
        "// #region-a",
        "// #region",
        "// #region Can_See",
        "// #region can see",
        "// #region \"a\"",
        "//\u{a0}#regoin\u{a0}a",
        "/// #region a",
        "//! #region a",
        "/* #region a */",
        "#region a",
        "// region: a",
        "// region can-see",
        "// ANCHOR: a",
        "let x = \"y\"; // #region a",
        "let x = '\"'; // #region a",
        "//#endregion",
        "// #end region",
        "// #end-region",
        "// #end_region",
        "// #EndRegion",
        "// #endregoin",
        "// endregion",
        "// #end",
        "// ANCHOR_END: a",
        "} // #endregion",
    ] {
        println!("{line}");
        let book = Fixture::with(&format!("x\n{line}\n1\n"), "");
        book.check().fails_with(&["src/walls.rs:2:", "on a line of its own"]);
    }
}

#[test]
fn one_slip_in_a_marker_is_one_fault() {
    let book =
        Fixture::with("//#region a\n1\n// #endregion\n", &excerpt("a", ""));
    book.check().fails_with(&["write `// #region a`", "1 fault"]);
}

#[test]
fn ordinary_comments_and_code_are_not_markers() {
    let source = r##"
//! Code between `// #region name` and `// #endregion` is quoted.
/// # Regions
/// # Region
/// # Errors
// The guard only looks into the lit
// region.
// region of the map that is lit
// Region: the part of the map that is lit.
// region lookup
// end of region
// end
// #1 is the first guard
// see https://example.org/#region
#[derive(Debug)]
let region = "// #region a";
let endregion = "\"// #endregion";
"##;
    Fixture::with(source, "").check().passes();
}

#[test]
fn markers_work_in_toml() {
    let table = "[profile.dev]\ndebug = false # no region here\n";
    let fence = "```toml region=Cargo.toml#profile\n";
    let book = Fixture::saying(&format!("{fence}```\n"));
    book.write(
        "Cargo.toml",
        format!(
            "{MANIFEST}# region of no interest\n\
             # #region profile\n{table}# #endregion\n"
        ),
    );
    assert_eq!(book.synced(), format!("{fence}{table}```\n"));
    book.check().passes();
}

#[test]
fn a_toml_marker_that_is_nearly_right_fails() {
    for line in
        ["#region a", "# # region a", "x = 1 # #region a", "// #region a"]
    {
        let book = Fixture::new();
        book.write(
            "src/level.toml",
            format!("y = '# #region b'\n{line}\nz = 1\n# #endregion\n"),
        );
        book.check().fails_with(&["level.toml:2:", "`# #region a`", "1 fault"]);
    }
}

#[test]
fn a_source_that_is_not_utf8_is_named() {
    let book = Fixture::saying(&excerpt("a", "1\n"));
    book.write(SOURCE, b"// #region a\n// se\xf1al\n// #endregion\n");
    book.check().fails_with(&["cannot read `src/walls.rs`", "UTF-8"]);
    book.refuses_to_sync(&["UTF-8"]);
}
