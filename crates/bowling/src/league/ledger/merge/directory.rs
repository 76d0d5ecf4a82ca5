//! Finds a ledger's team or bowler by a name in a file.

use foldhash::HashMap;
use scorekeep_core::Name;

use crate::league::ledger::rosters::as_on_a_sheet;

/// Where each name stands among a ledger's teams, or its bowlers. A ledger may hold two spellings
/// of one name, as two people, so the very same spelling comes first.
#[derive(Default)]
pub(super) struct Directory {
    by_spelling: HashMap<String, usize>,
    by_name: HashMap<Name, usize>,
    len: usize,
}

impl Directory {
    pub fn of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut directory = Self::default();
        for name in names {
            directory.push(name);
        }
        directory
    }

    pub fn push(&mut self, written: &str) -> usize {
        let (name, at) = (as_on_a_sheet(written), self.len);
        self.by_spelling.entry(name.as_str().into()).or_insert(at);
        self.by_name.entry(name).or_insert(at);
        self.len += 1;
        at
    }

    /// Has another name stand for the one at `at`.
    pub fn alias(&mut self, name: &str, at: usize) {
        self.by_name.insert(Name::new(name), at);
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        let exact = self.by_spelling.get(name);
        exact
            .or_else(|| self.by_name.get(&Name::new(name)))
            .copied()
    }
}
