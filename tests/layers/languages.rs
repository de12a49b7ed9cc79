//! The shell lets a reader's game speak one language. Ours must speak both.

use std::fs;
use std::path::Path;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, ExprCall, ExprMethodCall, LitStr, Macro, Token};

/// Counts the phrases that are given only once.
struct Lonely(usize);

impl Visit<'_> for Lonely {
    fn visit_macro(&mut self, call: &Macro) {
        let texts = Punctuated::<LitStr, Token![,]>::parse_terminated;
        let is_one = call.parse_body_with(texts).is_ok_and(|it| it.len() == 1);
        self.0 += usize::from(call.path.is_ident("say") && is_one);
    }

    fn visit_expr_call(&mut self, call: &ExprCall) {
        let is_only =
            matches!(&*call.func, Expr::Path(it) if it.path.is_ident("only"));
        self.0 += usize::from(is_only);
        visit::visit_expr_call(self, call);
    }

    fn visit_expr_method_call(&mut self, call: &ExprMethodCall) {
        let writes =
            ["write", "write_in", "keys"].iter().any(|it| call.method == it);
        let is_text = matches!(call.args.first(), Some(Expr::Lit(it)) if matches!(it.lit, syn::Lit::Str(_)));
        self.0 += usize::from(writes && is_text);
        visit::visit_expr_method_call(self, call);
    }
}

fn files_with_one_language(path: &Path, found: &mut Vec<String>) {
    for entry in path.read_dir().into_iter().flatten() {
        files_with_one_language(&entry.unwrap().path(), found);
    }
    if path.extension().is_some_and(|kind| kind == "rs") {
        let mut lonely = Lonely(0);
        lonely.visit_file(
            &syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap(),
        );
        if lonely.0 > 0 {
            let folder = path.parent().unwrap().file_name().unwrap().display();
            found.push(format!(
                "{folder}/{}",
                path.file_name().unwrap().display()
            ));
        }
    }
}

#[test]
fn only_the_starter_that_shows_how_has_a_phrase_in_one_language() {
    let mut found = Vec::new();
    for folder in ["src", "chapters"] {
        files_with_one_language(&tests::repository(folder), &mut found);
    }
    assert_eq!(found, ["basics/lang.rs", "jam/main.rs"]);
}
