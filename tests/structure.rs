//! Checks the workspace's layout: crates are small at the top, and imports point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use walkdir::WalkDir;

const MAX_TOP_FILES: usize = 16;

/// Each layer, with all the crates that it may depend on. The root crate, `bench` and `fuzz` are above them.
const LAYERS: [(&str, &[&str]); 8] = [
    ("engine", &[]),
    ("protocol", &["engine"]),
    ("report", &["protocol", "engine"]),
    ("wasm", &["report", "protocol", "engine"]),
    ("node", &["protocol", "engine"]),
    ("net", &["node", "protocol", "engine"]),
    ("gui", &["node", "protocol", "engine"]),
    ("web", &["gui", "node", "protocol", "engine"]),
];

/// Everything that is wrong with the workspace at `root`.
fn findings(root: &Path) -> Vec<String> {
    let mut findings = Vec::new();
    for entry in WalkDir::new(root).max_depth(1).sort_by_file_name() {
        let folder = entry.unwrap().into_path();
        if let Ok(manifest) = fs::read_to_string(folder.join("Cargo.toml")) {
            let src = folder.join("src");
            let mut found = wrong_dependencies(&manifest.parse().unwrap());
            found.extend(too_many_files(&src));
            found.extend(Crate::read(&src).circles());
            let name = src.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
            findings.extend(found.iter().map(|finding| format!("{name}: {finding}")));
        }
    }
    findings
}

fn too_many_files(src: &Path) -> Option<String> {
    let count = fs::read_dir(src).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_file()).count();
    if count > MAX_TOP_FILES {
        Some(format!("{count} files at the top, and the limit is {MAX_TOP_FILES}"))
    } else {
        None
    }
}

fn wrong_dependencies(manifest: &toml::Table) -> Vec<String> {
    let name = manifest["package"]["name"].as_str().unwrap();
    let Some((layer, allowed)) =
        LAYERS.iter().find(|(layer, _)| name.strip_prefix("waxseal-") == Some(layer))
    else {
        return Vec::new();
    };
    let mut sections = vec![manifest];
    if let Some(targets) = manifest.get("target").and_then(toml::Value::as_table) {
        sections.extend(targets.values().filter_map(toml::Value::as_table));
    }
    let mut wrong = Vec::new();
    for (_, list) in sections.into_iter().flatten().filter(|(key, _)| key.ends_with("dependencies")) {
        for dependency in list.as_table().unwrap().keys().filter(|key| key.starts_with("waxseal")) {
            let other = dependency.trim_start_matches("waxseal-");
            if other != *layer && !allowed.contains(&other) {
                wrong.push(format!("{layer} may not depend on {other}"));
            }
        }
    }
    wrong
}

/// The segments of a path. A module's own path starts below the crate's root.
type Segments = Vec<String>;

/// The names that one module defines and uses, outside its tests.
#[derive(Default)]
struct Module {
    defined: BTreeSet<String>,
    imports: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    paths: BTreeSet<Segments>,
}

impl Module {
    fn import(&mut self, mut path: Segments, tree: &syn::UseTree) {
        let (name, alias) = match tree {
            syn::UseTree::Path(step) => {
                return self.import([path, vec![step.ident.to_string()]].concat(), &step.tree);
            }
            syn::UseTree::Group(group) => {
                for tree in &group.items {
                    self.import(path.clone(), tree);
                }
                return;
            }
            syn::UseTree::Glob(_) => {
                // A glob of an enum's variants brings in no other name of the enum's module.
                if !path[path.len() - 1].starts_with(char::is_uppercase) {
                    self.globs.push(path.clone());
                }
                self.paths.insert(path);
                return;
            }
            syn::UseTree::Name(name) => (&name.ident, None),
            syn::UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        if name != "self" {
            path.push(name.to_string());
        }
        self.paths.insert(path.clone());
        self.imports.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments: Segments = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        // A single word in lower case is most likely a variable.
        if segments.len() > 1 || segments[0].starts_with(char::is_uppercase) {
            self.paths.insert(segments);
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        if let Ok(arguments) = call.parse_body_with(Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated)
        {
            for argument in &arguments {
                self.visit_expr(argument);
            }
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_for_tests(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    // `pub(in crate::a)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| {
        let condition = list.tokens.to_string().replace(' ', "");
        list.path.is_ident("cfg") && (condition == "test" || condition.starts_with("all(test,"))
    })
}

fn attributes_and_name(item: &syn::Item) -> (&[syn::Attribute], Option<&syn::Ident>) {
    match item {
        syn::Item::Const(item) => (&item.attrs, Some(&item.ident)),
        syn::Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        syn::Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        syn::Item::Impl(item) => (&item.attrs, None),
        syn::Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        syn::Item::Mod(item) => (&item.attrs, None),
        syn::Item::Static(item) => (&item.attrs, Some(&item.ident)),
        syn::Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        syn::Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        syn::Item::Type(item) => (&item.attrs, Some(&item.ident)),
        syn::Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

/// The items in the first of `files` that exists.
fn parse(files: [&Path; 2]) -> Vec<syn::Item> {
    let file =
        files.into_iter().find(|file| file.exists()).unwrap_or_else(|| panic!("neither of {files:?} exists"));
    let parsed = syn::parse_file(&fs::read_to_string(file).unwrap());
    parsed.unwrap_or_else(|error| panic!("{}: {error}", file.display())).items
}

#[derive(Default)]
struct Crate {
    modules: BTreeMap<Segments, Module>,
}

impl Crate {
    fn read(src: &Path) -> Self {
        let mut read = Self::default();
        read.add(Vec::new(), src, &parse([&src.join("lib.rs"), &src.join("main.rs")]));
        read
    }

    fn add(&mut self, path: Segments, folder: &Path, items: &[syn::Item]) {
        let mut module = Module::default();
        for item in items {
            let (attributes, name) = attributes_and_name(item);
            if is_for_tests(attributes) {
                continue;
            }
            if let syn::Item::Mod(child) = item {
                let name = child.ident.to_string();
                let (folder, path) = (folder.join(&name), [path.clone(), vec![name]].concat());
                match &child.content {
                    Some((_, items)) => self.add(path, &folder, items),
                    None => self.add(
                        path,
                        &folder,
                        &parse([&folder.with_extension("rs"), &folder.join("mod.rs")]),
                    ),
                }
            } else {
                module.defined.extend(name.map(ToString::to_string));
                module.visit_item(item);
            }
        }
        self.modules.insert(path, module);
    }

    /// The module that defines what `path` means in the module `from`, or `None` if another crate does.
    /// `pending` holds the lookups in progress, because globs can lead back to where they began.
    fn resolve(
        &self,
        from: &[String],
        path: &[String],
        pending: &[(&[String], &String)],
    ) -> Option<Segments> {
        let Some((name, rest)) = path.split_first() else { return Some(from.to_vec()) };
        let (module, child) = (&self.modules[from], [from, &path[..1]].concat());
        match name.as_str() {
            "crate" => self.resolve(&[], rest, pending),
            "super" => self.resolve(&from[..from.len() - 1], rest, pending),
            "self" => self.resolve(from, rest, pending),
            _ if self.modules.contains_key(&child) => self.resolve(&child, rest, pending).or(Some(child)),
            _ if module.defined.contains(name) => Some(from.to_vec()),
            _ if pending.contains(&(from, name)) => None,
            _ => {
                let pending = [pending, &[(from, name)]].concat();
                match module.imports.get(name) {
                    Some(import) => self.resolve(from, &[import, rest].concat(), &pending),
                    None => module.globs.iter().find_map(|glob| {
                        let source = self.resolve(from, glob, &pending)?;
                        self.resolve(&source, path, &pending)
                    }),
                }
            }
        }
    }

    /// The imports between sibling modules. An import counts for every ancestor of the module that makes it.
    fn sibling_imports(&self) -> BTreeMap<(String, String), BTreeSet<String>> {
        let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
        for (from, module) in &self.modules {
            for path in &module.paths {
                if let Some(to) = self.resolve(from, path, &[])
                    && let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b)
                {
                    let siblings = (from[..=fork].join("::"), to[..=fork].join("::"));
                    imports.entry(siblings).or_default().insert(format!(
                        "{} uses {}",
                        from.join("::"),
                        path.join("::")
                    ));
                }
            }
        }
        imports
    }

    fn circles(&self) -> Vec<String> {
        let imports = self.sibling_imports();
        let graph: DiGraphMap<&str, ()> =
            imports.keys().map(|(from, to)| (from.as_str(), to.as_str())).collect();
        let mut circles = Vec::new();
        for mut circle in tarjan_scc(&graph).into_iter().filter(|group| group.len() > 1) {
            circle.sort();
            let mut report = format!("a circle of {}", circle.join(", "));
            for ((from, to), uses) in &imports {
                if circle.contains(&from.as_str()) && circle.contains(&to.as_str()) {
                    report += &format!("\n    {from} -> {to}: {}", Vec::from_iter(uses.clone()).join("; "));
                }
            }
            circles.push(report);
        }
        circles
    }
}

#[test]
fn the_workspace_is_in_order() {
    let findings = findings(Path::new(env!("CARGO_MANIFEST_DIR")));
    assert!(findings.is_empty(), "\n{}", findings.join("\n"));
}

/// The findings in a `gui` crate with this end to its manifest, and these files in `src`.
fn findings_in(manifest: &str, files: &[(impl AsRef<Path>, &str)]) -> Vec<String> {
    let root = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let file = root.path().join("gui/src").join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    fs::write(root.path().join("gui/Cargo.toml"), format!("[package]\nname = 'waxseal-gui'\n{manifest}"))
        .unwrap();
    findings(root.path())
}

#[test]
fn a_seventeenth_file_is_found() {
    let mut files = vec![("lib.rs".to_owned(), "")];
    files.extend((1..MAX_TOP_FILES).map(|number| (format!("m{number}.rs"), "")));
    files.push(("folder/below.rs".to_owned(), ""));
    assert_eq!(findings_in("", &files), [""; 0]);
    files.push(("extra.rs".to_owned(), ""));
    assert_eq!(findings_in("", &files), ["gui/src: 17 files at the top, and the limit is 16"]);
}

#[test]
fn a_dependency_against_the_layers_is_found() {
    for section in ["dependencies", "dev-dependencies", "target.'cfg(unix)'.dependencies"] {
        let manifest = format!("[{section}]\nwaxseal-node = '1'\nwaxseal-net = '1'");
        assert_eq!(findings_in(&manifest, &[("lib.rs", "")]), ["gui/src: gui may not depend on net"]);
    }
}

/// The findings in a crate where `b` imports `a`, which has this source.
fn findings_with(a: &str) -> Vec<String> {
    let lib = "mod a; mod b; mod c { use crate::b; } pub use b::*; pub use b::B as Renamed; struct Root;";
    findings_in("", &[("lib.rs", lib), ("a.rs", a), ("b/mod.rs", "use crate::a; pub struct B;")])
}

#[test]
fn a_circle_is_reported_with_its_imports() {
    let report = "gui/src: a circle of a, b\n    a -> b: a uses crate::b::B\n    b -> a: b uses crate::a";
    assert_eq!(findings_with("use crate::b::B;"), [report]);
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    for a in [
        "use crate::{Root, b::{self}};",
        "use crate::B;",
        "use crate::Renamed;",
        "use crate::c;",
        "use super::*; fn f(_: B) {}",
        "fn f() { super::b::g() }",
        "fn f() { println!(\"{}\", crate::b::g()) }",
        "mod child { use crate::b::B; }",
        "mod x { use super::y; } mod y { use super::x; }",
    ] {
        assert_eq!(findings_with(a).len(), 1, "{a}");
    }
}

#[test]
fn parents_and_tests_make_no_circle() {
    for a in [
        "use crate::Root;",
        "use super::*; fn f(_: Root, _: String) {}",
        "use child::C; struct A; mod child { use super::A; pub struct C; }",
        "#[cfg(test)] mod tests { use crate::b::B; }",
        "#[cfg(test)] use crate::b::B;",
    ] {
        assert_eq!(findings_with(a), [""; 0], "{a}");
    }
}
