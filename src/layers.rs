//! Holds the crate to its layers: imports point down, kinds never meet, and no files form a cycle.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use syn::visit::{self, Visit};

/// From the bottom up. A module may import only those before it.
const LAYERS: [&str; 10] = [
    "words", "names", "issue", "document", "graph", "api", "work", "workflow", "engine", "boundary",
];

/// A path such as `work::gate::Trail`, from the root of the crate.
type Segments = Vec<String>;

/// What one file names, outside its tests.
#[derive(Default)]
struct Imports {
    used: Vec<Segments>,
    /// A `pub use` only gives a name a second address, so it is no dependency.
    exported: Vec<Segments>,
}

impl<'ast> Visit<'ast> for Imports {
    fn visit_item_use(&mut self, item: &'ast syn::ItemUse) {
        let is_private = matches!(item.vis, syn::Visibility::Inherited);
        let list = if is_private { &mut self.used } else { &mut self.exported };
        flatten(&item.tree, Vec::new(), list);
    }

    fn visit_path(&mut self, path: &'ast syn::Path) {
        let segments: Segments = path.segments.iter().map(|part| part.ident.to_string()).collect();
        if matches!(segments.as_slice(), [first, _, ..] if first == "crate" || first == "super") {
            self.used.push(segments);
        }
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, item: &'ast syn::ItemMod) {
        if item.ident != "tests" {
            visit::visit_item_mod(self, item);
        }
    }
}

fn flatten(tree: &syn::UseTree, mut prefix: Segments, paths: &mut Vec<Segments>) {
    match tree {
        syn::UseTree::Path(path) => {
            prefix.push(path.ident.to_string());
            flatten(&path.tree, prefix, paths);
        }
        syn::UseTree::Group(group) => {
            for tree in &group.items {
                flatten(tree, prefix.clone(), paths);
            }
        }
        syn::UseTree::Name(syn::UseName { ident })
        | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
            prefix.push(ident.to_string());
            paths.push(prefix);
        }
        syn::UseTree::Glob(_) => paths.push(prefix),
    }
}

/// Every file of the layers, by its module's path.
struct Sources(BTreeMap<Segments, Imports>);

impl Sources {
    fn read() -> Self {
        let mut sources = Self(BTreeMap::new());
        for layer in LAYERS {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer);
            sources.add(&folder, vec![layer.to_owned()]);
        }
        sources
    }

    fn add(&mut self, path: &Path, module: Segments) {
        if path.is_file() {
            let mut imports = Imports::default();
            imports.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
            self.0.insert(module, imports);
            return;
        }
        for entry in fs::read_dir(path).unwrap() {
            let path = entry.unwrap().path();
            match path.file_stem().unwrap().to_str().unwrap() {
                "tests" => {}
                _ if path.extension().is_some_and(|extension| extension != "rs") => {}
                "mod" => self.add(&path, module.clone()),
                name => self.add(&path, [module.clone(), vec![name.to_owned()]].concat()),
            }
        }
    }

    /// The file that defines what `from` names by this path. `None` for another crate's.
    fn home(&self, from: &[String], path: &[String]) -> Option<&Segments> {
        let mut module = from.to_vec();
        for (at, segment) in path.iter().enumerate() {
            let child = [module.clone(), vec![segment.clone()]].concat();
            match segment.as_str() {
                "crate" => module.clear(),
                "super" => module.truncate(module.len() - 1),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if at == 0 => return None,
                _ => {
                    let mut exported = self.0.get(&module)?.exported.iter();
                    match exported.find(|export| export.last() == Some(segment)) {
                        Some(export) if export.len() > 1 => return self.home(&module, export),
                        _ => break,
                    }
                }
            }
        }
        self.0.get_key_value(&module).map(|(module, _)| module)
    }

    /// Each file with each other file that it depends on.
    fn dependencies(&self) -> Vec<(&Segments, &Segments)> {
        let mut pairs = Vec::new();
        for (file, imports) in &self.0 {
            let homes = imports.used.iter().filter_map(|path| self.home(file, path));
            pairs.extend(homes.filter(|home| *home != file).map(|home| (file, home)));
        }
        assert!(pairs.len() > self.0.len(), "the imports were not found");
        pairs
    }
}

fn assert_none(is_wrong: impl Fn(&Segments, &Segments) -> bool) {
    let sources = Sources::read();
    let wrong = sources.dependencies().into_iter().filter(|(from, to)| is_wrong(from, to));
    let wrong: Vec<_> =
        wrong.map(|(from, to)| format!("{} uses {}", from.join("::"), to.join("::"))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn imports_point_down() {
    let height = |module: &Segments| LAYERS.iter().position(|layer| *layer == module[0]);
    assert_none(|from, to| height(to) > height(from));
}

#[test]
fn only_the_catalogue_and_the_exports_name_a_kind() {
    let is_kind =
        |name: &str| Path::new(env!("CARGO_MANIFEST_DIR")).join("src/workflow").join(name).is_dir();
    assert_none(|from, to| {
        let is_into_kind = to[0] == "workflow" && to.get(1).is_some_and(|name| is_kind(name));
        let may_name_kinds = from == &["engine", "catalogue"] || from == &["boundary", "verbs"];
        is_into_kind && !from.starts_with(&to[..2]) && !may_name_kinds
    });
}

#[test]
fn no_files_form_a_cycle() {
    let sources = Sources::read();
    let graph = DiGraphMap::<_, ()>::from_edges(sources.dependencies());
    let cycles = tarjan_scc(&graph).into_iter().filter(|files| files.len() > 1);
    let cycles: Vec<Vec<_>> =
        cycles.map(|files| files.iter().map(|file| file.join("::")).collect()).collect();
    assert!(cycles.is_empty(), "{cycles:#?}");
}
