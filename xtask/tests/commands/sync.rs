//! What `sync` writes, and when it must not.

use std::fs;

use crate::fixture::{
    EN, ES, Fixture, SOURCE, SUMMARY, TITLE, excerpt, region,
};

const CODE: &str = "if a {\n\n    b();\n}\n";

#[test]
fn every_line_gets_the_prefix_of_its_list_or_quote() {
    for (lead, first, rest) in [
        ("", "- ", "  "),
        ("", "10. ", "    "),
        ("- Step:\n\n", "  ", "  "),
        ("- Step:\n\n", "\t", "\t"),
        ("> **Aside.**\n>\n", "> ", "> "),
        ("", "> - ", ">   "),
        ("", "1. > ", "   > "),
        ("", ">", "> "),
        ("", "   ", "   "),
    ] {
        let open = format!("{lead}{first}```rust region={SOURCE}#a\n");
        let close = format!("{rest}```\n\nAfter.\n");
        let stale = format!("{open}{rest}old\n{close}");
        let book = Fixture::with(&region("a", CODE), &stale);
        book.check().fails_with(&["differs"]);

        let blank = rest.trim_end();
        let body =
            format!("{rest}if a {{\n{blank}\n{rest}    b();\n{rest}}}\n");
        assert_eq!(book.synced(), format!("{open}{body}{close}"));
        book.check().passes();
    }
}

#[test]
fn line_ends_and_byte_order_marks_change_nothing_and_are_kept() {
    let styles: [fn(&str) -> String; 4] = [
        |text| text.to_owned(),
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
    ];
    for chapter in styles {
        for source in styles {
            let page = |code| {
                chapter(&format!("{TITLE}{}\nSí.\n", excerpt("a", code)))
            };
            let book = Fixture::new();
            book.write_both("SUMMARY.md", &chapter(SUMMARY));
            book.write(SOURCE, source(&region("a", CODE)));
            book.write(EN, page("old\n\n"));
            book.write(ES, page(""));
            book.run("sync").passes();
            assert_eq!(
                [book.read(EN), book.read(ES)],
                [page(CODE), page(CODE)]
            );
            book.check().passes();
        }
    }
}

#[test]
fn code_with_three_backticks_gets_a_longer_fence() {
    let code = "let text = \"\n```\n\";\n";
    let book = Fixture::with(&region("a", code), &excerpt("a", ""));
    assert_eq!(
        book.synced(),
        format!("````rust region={SOURCE}#a\n{code}````\n")
    );
    book.check().passes();
}

#[test]
fn no_other_byte_is_touched() {
    let page = |code| {
        format!(
            "Ñ  \r\n*  a\t\n\n~~~~  rust   region={SOURCE}#a \n\
             {code} ~~~~~  \n\n\nno line end"
        )
    };
    let book = Fixture::with(&region("a", CODE), &page("old\n"));
    let mut expected = book.snapshot();
    for path in [EN, ES] {
        expected
            .insert(book.path(path), format!("{TITLE}{}", page(CODE)).into());
    }
    book.run("sync").passes();
    assert!(book.snapshot() == expected, "{:?}", book.read(EN));
}

#[test]
fn a_fence_may_close_on_the_last_byte() {
    let book = Fixture::with(&region("a", "1\n"), excerpt("a", "").trim_end());
    assert_eq!(book.synced(), excerpt("a", "1\n").trim_end());
}

#[test]
fn a_page_that_is_up_to_date_is_not_written() {
    let book = Fixture::with(&region("a", "1\n"), &excerpt("a", "1\n"));
    let modified = || fs::metadata(book.path(EN)).unwrap().modified().unwrap();
    let before = modified();
    book.run("sync").passes();
    assert_eq!(modified(), before);
}

#[test]
fn a_faulty_marker_anywhere_stops_all_writing() {
    for code in [
        "// #region b\n1\n",
        "// #endregion\n",
        "//#region b\n1\n// #endregion\n",
    ] {
        let book = Fixture::with(&region("a", "1\n"), &excerpt("a", "old\n"));
        book.write("src/doors.rs", code);
        book.refuses_to_sync(&["src/doors.rs:1:", "nothing was written"]);
    }
}

#[test]
fn an_excerpt_that_names_nothing_stops_all_writing() {
    let text = excerpt("a", "old\n") + &excerpt("nope", "kept\n");
    Fixture::with(&region("a", "1\n"), &text)
        .refuses_to_sync(&["no region `nope`"]);
}

#[test]
fn a_forgotten_closing_fence_costs_no_prose() {
    let open = format!("```rust region={SOURCE}#a\n\nAn hour of writing.\n\n");
    for rest in ["", "```sh\nls\n```\n", "> ```sh\n> ls\n> ```\n```\n"] {
        let book = Fixture::with(&region("a", "1\n"), &format!("{open}{rest}"));
        book.refuses_to_sync(&["not closed", &format!("{EN}:3:")]);
    }
}

#[test]
fn a_nesting_that_cannot_be_continued_is_refused() {
    let text = format!(
        "Note[^long].\n\n[^long]: ```rust region={SOURCE}#a\n    ```\n"
    );
    Fixture::with(&region("a", "1\n"), &text)
        .refuses_to_sync(&["line of its own"]);
}

#[test]
fn a_draft_with_unrelated_faults_is_synced() {
    let prose =
        "## No id\n\n[Broken](nowhere.md)\n\n```rust\nloose();\n```\n\n";
    let source = region("a", "1\n") + &region("not-quoted-yet", "2\n");
    let book = Fixture::with(&source, &format!("{prose}{}", excerpt("a", "")));
    book.remove(ES);
    book.remove("book/en/SUMMARY.md");
    book.remove("chapters/maze_01_walls.rs");
    assert_eq!(book.synced(), format!("{prose}{}", excerpt("a", "1\n")));
}

#[test]
fn one_page_that_cannot_be_written_leaves_all_as_they_were() {
    let book = Fixture::with(&region("a", "1\n"), &excerpt("a", "old\n"));
    let mut permissions = fs::metadata(book.path(ES)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(book.path(ES), permissions).unwrap();
    book.refuses_to_sync(&[ES, "read-only"]);
}

#[cfg(unix)]
#[test]
fn a_page_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let book = Fixture::with(&region("a", "1\n"), &excerpt("a", ""));
    fs::set_permissions(book.path(EN), fs::Permissions::from_mode(0o664))
        .unwrap();
    assert_eq!(book.synced(), excerpt("a", "1\n"));
    let mode = fs::metadata(book.path(EN)).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o664);
}
