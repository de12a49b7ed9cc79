//! Reads which module of a crate names which other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

/// Such as `["shell", "native"]`. The crate's root is the empty one.
pub type Names = Vec<String>;

/// One module names something that another defines.
pub type Arrow = (Names, Names);

#[derive(Default)]
struct Module {
    /// What each name that it brings in stands for.
    imported: BTreeMap<String, Names>,
    /// The paths in its code and its imports. A `pub use` is a door to another
    /// module and no use of it, so those are followed but not listed.
    paths: Vec<Names>,
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_a_door = !matches!(item.vis, Visibility::Inherited);
        self.import(Vec::new(), &item.tree, is_a_door);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|it| it.ident.to_string());
        if path.segments.len() > 1 {
            self.paths.push(names.collect());
        }
        visit::visit_path(self, path);
    }
}

impl Module {
    fn import(&mut self, mut path: Names, tree: &UseTree, is_a_door: bool) {
        let (last, rename) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree, is_a_door);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.import(path.clone(), tree, is_a_door);
                }
                return;
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(it) => (&it.ident, None),
            UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        if last != "self" {
            path.push(last.to_string());
        }
        let name = rename.unwrap_or(path.last().unwrap().clone());
        self.imported.insert(name, path.clone());
        if !is_a_door {
            self.paths.push(path);
        }
    }
}

/// Where a module is, given the file that declares it.
fn file_of(name: &str, parent: &Path) -> PathBuf {
    let own_folder = parent.with_extension("");
    let path = match own_folder.is_dir() {
        true => own_folder.join(name),
        false => parent.with_file_name(name),
    };
    let beside = path.with_extension("rs");
    if beside.exists() { beside } else { path.join("mod.rs") }
}

struct Crate(BTreeMap<Names, Module>);

impl Crate {
    fn read(&mut self, names: Names, file: &Path) {
        let syntax = syn::parse_file(&fs::read_to_string(file).unwrap());
        let mut module = Module::default();
        for item in &syntax.unwrap().items {
            let Item::Mod(inner) = item else {
                module.visit_item(item);
                continue;
            };
            if inner.content.is_some() {
                module.visit_item(item);
                continue;
            }
            let name = inner.ident.to_string();
            let file = file_of(&name, file);
            self.read([names.clone(), vec![name]].concat(), &file);
        }
        self.0.insert(names, module);
    }

    /// The module that defines what a path names, unless it is another crate's.
    fn home(&self, from: &Names, path: &[String]) -> Option<Names> {
        let mut here = from.clone();
        for (place, name) in path.iter().enumerate() {
            let child = [here.clone(), vec![name.clone()]].concat();
            let imported = self.0[&here].imported.get(name);
            match (name.as_str(), imported) {
                ("crate", _) => here.clear(),
                ("super", _) => _ = here.pop(),
                ("self", _) => {}
                _ if self.0.contains_key(&child) => here = child,
                (_, Some(known)) if known[0] != *name => {
                    let whole = [known, &path[place + 1..]].concat();
                    return self.home(&here, &whole);
                }
                _ if place == 0 => return None,
                _ => break,
            }
        }
        Some(here)
    }
}

/// All the arrows in the crate that has this root file.
pub fn arrows(root: &Path) -> BTreeSet<Arrow> {
    let mut all = Crate(BTreeMap::new());
    all.read(Vec::new(), root);
    arrows_in(&all)
}

/// The same for the kit and the games together, which name each other's modules
/// as if they were one crate.
pub fn arrows_of_the_library(
    src: &Path,
    games: [&str; 2],
    second_parts: [&str; 2],
) -> BTreeSet<Arrow> {
    let mut all = Crate(BTreeMap::new());
    all.read(Vec::new(), &src.join("kit.rs"));
    for (game, part) in games.into_iter().zip(second_parts) {
        let folder = src.join(game);
        all.read(vec![game.to_owned()], &folder.join("mod.rs"));
        let names = vec![game.to_owned(), part.to_owned()];
        all.read(names, &folder.join(part).join("mod.rs"));
    }
    arrows_in(&all)
}

fn arrows_in(all: &Crate) -> BTreeSet<Arrow> {
    let mut arrows = BTreeSet::new();
    for (from, module) in &all.0 {
        let homes = module.paths.iter().filter_map(|it| all.home(from, it));
        arrows.extend(homes.map(|to| (from.clone(), to)));
    }
    arrows.retain(|(from, to)| from != to);
    arrows
}
