//! The functions that a Rust file defines, apart from its tests.

use std::ops::{Range, RangeInclusive};

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Meta, Signature, Token};

#[derive(Default)]
pub struct Outline {
    pub functions: Vec<Function>,
    /// Modules that hold only tests, which may be files of their own.
    pub test_modules: Vec<String>,
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    /// From `fn` to the closing brace, counted from 1.
    pub lines: RangeInclusive<usize>,
    /// The bytes of its body, with the braces.
    pub body: Range<usize>,
}

/// The parser's complaint and its line, counted from 1.
pub type SyntaxError = (String, usize);

impl Outline {
    pub fn parse(text: &str) -> Result<Self, SyntaxError> {
        let mut outline = Self::default();
        let result = match syn::parse_file(text) {
            Ok(file) if is_for_tests(&file.attrs) => Ok(outline),
            Ok(file) => {
                outline.visit_file(&file);
                Ok(outline)
            }
            Err(error) => Err((error.to_string(), error.span().start().line)),
        };
        // The parser keeps every text it has seen, and `serve` runs for hours.
        proc_macro2::extra::invalidate_current_thread_spans();
        result
    }

    /// Bodies are not entered: a function inside another is shown with it.
    fn add(&mut self, attrs: &[Attribute], sig: &Signature, body: &Block) {
        if !is_for_tests(attrs) {
            let first = sig.fn_token.span.start().line;
            let last = body.brace_token.span.close().end().line;
            let name = sig.ident.to_string();
            let body = body.brace_token.span.join().byte_range();
            self.functions.push(Function { name, lines: first..=last, body });
        }
    }
}

impl Visit<'_> for Outline {
    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.add(&item.attrs, &item.sig, &item.block);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        self.add(&item.attrs, &item.sig, &item.block);
    }

    fn visit_trait_item_fn(&mut self, item: &syn::TraitItemFn) {
        if let Some(body) = &item.default {
            self.add(&item.attrs, &item.sig, body);
        }
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        if !is_for_tests(&item.attrs) {
            visit::visit_item_impl(self, item);
        }
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if !is_for_tests(&item.attrs) {
            visit::visit_item_mod(self, item);
        } else if item.content.is_none() {
            self.test_modules.push(item.ident.to_string());
        }
    }
}

fn is_for_tests(attrs: &[Attribute]) -> bool {
    attrs.iter().any(|attr| needs_test(&attr.meta))
}

/// Whether it is `test`, or a `cfg` that cannot hold without `test`.
fn needs_test(meta: &Meta) -> bool {
    match meta {
        Meta::Path(path) => path.is_ident("test"),
        Meta::List(list)
            if list.path.is_ident("cfg") || list.path.is_ident("all") =>
        {
            list.parse_args_with(
                Punctuated::<Meta, Token![,]>::parse_terminated,
            )
            .is_ok_and(|conditions| conditions.iter().any(needs_test))
        }
        _ => false,
    }
}
