//! Names in the prose that the code does not have.

use crate::fixture::{EN, Fixture};

const CODE: &str = "/// Once called `bump`.\nfn hit(wall: Wall) {}\n";

#[test]
fn a_name_that_has_gone_is_found_in_any_shape() {
    for code in [
        "`bump`",
        "`Wall::bump`",
        "`wall.bump(x)`",
        "`.bump()`",
        "`bump!`",
        "<details><summary><code>bump</code></summary>\n\nYes.\n\n</details>",
    ] {
        let book = Fixture::with(CODE, &format!("{code}\n"));
        book.check()
            .fails_with(&["the code has no `bump`", &format!("{EN}:3:")]);
        book.write("book/foreign-names.txt", "# Not ours.\r\nbump\r\n");
        book.check().passes();
    }
}

#[test]
fn our_names_files_commands_and_numbers_pass() {
    let text = "`Wall::hit`, `hit(anything)`, `notes.txt`, `a/b`, `git add`, `1e6`, \
                `--flag` and `height`.\n\n```toml\nheight = 3\n```\n";
    Fixture::with(CODE, text).check().passes();
}
