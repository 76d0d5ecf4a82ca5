//! Names, each worked out once however many rows it is in.

use std::rc::Rc;

use foldhash::HashMap;
use scorekeep_core::Name;
use scorekeep_core::text::fold;

use crate::cells::Row;
use crate::columns::words::{self, Role};
use crate::hash::{hash, hash_text};

/// Past so many spellings the memory starts again, so that a column of notes can't fill it.
const MOST_REMEMBERED: usize = 1 << 14;

/// The text in a bowler's cell.
#[derive(Clone, Debug, Default)]
pub struct Label {
    pub name: Name,
    pub role: Role,
    /// A hash of the name, the same for all its spellings. No name is 0.
    pub id: u64,
}

/// Whether a name alone is read as a bowler's. One such as Blind or Total needs a yes under `In person`.
pub fn passes_for_a_person(name: &str) -> bool {
    words::role_of(name) == Role::Person
}

/// A name without the apostrophe that keeps a spreadsheet from taking it for a formula.
#[inline]
pub(crate) fn unguarded(written: &str) -> &str {
    let starts_formula = |rest: &&str| rest.starts_with(|first| "=+-@".contains(fold(first)));
    written
        .strip_prefix('\'')
        .filter(starts_formula)
        .unwrap_or(written)
}

/// By the hash of each spelling.
#[derive(Default)]
pub struct Names(HashMap<u64, Rc<Label>>);

impl Names {
    #[inline(always)]
    pub fn get(&mut self, written: &str) -> Rc<Label> {
        match self.0.get(&hash_text(written.as_bytes())) {
            Some(label) => label.clone(),
            None => self.learn(written),
        }
    }

    /// A name whose parts stand in these columns.
    #[inline(always)]
    pub fn in_columns(&mut self, row: Row, columns: &[usize]) -> Rc<Label> {
        match *columns {
            [column] => self.get(row.cell(column)),
            _ => self.joined(row, columns),
        }
    }

    #[inline(never)]
    fn joined(&mut self, row: Row, columns: &[usize]) -> Rc<Label> {
        self.get(&Vec::from_iter(columns.iter().map(|&column| row.cell(column))).join(" "))
    }

    #[cold]
    fn learn(&mut self, written: &str) -> Rc<Label> {
        if self.0.len() == MOST_REMEMBERED {
            self.0.clear();
        }
        let name = Name::new(unguarded(written));
        let label = Rc::new(Label {
            role: words::role_of(name.as_str()),
            id: if name.is_empty() { 0 } else { hash(&name) },
            name,
        });
        self.0.insert(hash_text(written.as_bytes()), label.clone());
        label
    }
}
