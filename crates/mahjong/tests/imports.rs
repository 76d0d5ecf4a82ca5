//! The shape of `src/riichi`: imports run downward, and never in a circle.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. A folder may import only from the layers below its own.
const LAYERS: &[&[&str]] = &[
    &["tiles"],
    &["hand", "rules"],
    &["score", "shanten"],
    &["advice"],
    &["danger", "odds", "table"],
    &["club", "log"],
    &["review"],
    &["format"],
];

fn layer_of(folder: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&folder))
}

/// What lies in `folder`, by its name as a module.
fn modules_in(folder: &Path) -> BTreeMap<String, PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let named = paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), path));
    named.collect()
}

fn folders() -> BTreeMap<String, PathBuf> {
    let mut folders = modules_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/riichi"));
    folders.remove("mod");
    folders
}

/// The name that follows each `prefix` in the code of `file`: `a` in `a::B`, and both in `{a, b}`.
fn names_after(prefix: &str, file: &Path) -> Vec<String> {
    let source = fs::read_to_string(file).unwrap();
    let lines = source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let code = Vec::from_iter(lines).join(" ");
    let first_name = |path: &str| -> String {
        let letters = path.trim_start().chars();
        letters
            .take_while(|&letter| letter.is_alphanumeric() || letter == '_')
            .collect()
    };
    let mut names = Vec::new();
    for path in code.split(prefix).skip(1) {
        match path.strip_prefix('{') {
            Some(list) => names.extend(list.split(';').next().unwrap().split(',').map(first_name)),
            None => names.push(first_name(path)),
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn a_folder_imports_only_from_the_folders_below_it() {
    let mut imports = 0;
    for (folder, path) in folders() {
        let own = layer_of(&folder).unwrap_or_else(|| panic!("give `{folder}` a layer"));
        for file in modules_in(&path).values() {
            for name in names_after("riichi::", file) {
                let is_below = layer_of(&name).is_some_and(|layer| layer < own);
                assert!(
                    is_below,
                    "{file:?} imports `{name}`, which is no folder below it"
                );
                imports += 1;
            }
        }
    }
    assert!(imports > 50, "only {imports} imports were found");
}

#[test]
fn the_files_of_a_folder_import_in_no_circle() {
    for (folder, path) in folders() {
        let files = modules_in(&path);
        let own_items = fs::read_to_string(&files["mod"]).unwrap();
        let mut imports = BTreeMap::new();
        for (module, file) in &files {
            let names = names_after("super::", file);
            for name in &names {
                let is_direct =
                    files.contains_key(name) || own_items.contains(&format!("fn {name}("));
                assert!(
                    is_direct,
                    "{file:?} must import `{name}` from where it is defined"
                );
            }
            imports.insert(module, names);
        }
        // Only a circle keeps every file from being taken away after those that it imports.
        while !imports.is_empty() {
            let left = imports.clone();
            imports.retain(|_, names| names.iter().any(|name| left.contains_key(name)));
            assert!(imports != left, "`{folder}` has a circle among {left:?}");
        }
    }
}
