//! Names, each worked out once however many rows it is in.

use std::rc::Rc;

use foldhash::HashMap;
use scorekeep_core::text::harmless;
use unicode_normalization::UnicodeNormalization;

use crate::cells::Row;
use crate::columns::words::{self, Role};

/// Past so many spellings the memory starts again, so that a column of notes can't fill it.
const MOST_REMEMBERED: usize = 1 << 16;

#[derive(Default)]
pub struct Name {
    pub shown: String,
    /// The same whatever the case, spaces and Unicode form.
    pub identity: String,
    pub role: Role,
}

/// A name as it is shown, and what is the same in all its spellings.
pub fn shown_and_identity(written: &str) -> (String, String) {
    let visible = written.replace(is_invisible, "");
    let shown = harmless(&visible.split_whitespace().collect::<Vec<_>>().join(" "));
    let identity = shown.nfkc().collect::<String>().to_lowercase();
    (shown, identity)
}

#[derive(Default)]
pub struct Names(HashMap<Box<str>, Rc<Name>>);

impl Names {
    #[inline(always)]
    pub fn get(&mut self, written: &str) -> Rc<Name> {
        match self.0.get(written) {
            Some(name) => name.clone(),
            None => self.learn(written),
        }
    }

    /// A name whose parts stand in these columns.
    #[inline(always)]
    pub fn in_columns(&mut self, row: Row, columns: &[usize]) -> Rc<Name> {
        match *columns {
            [column] => self.get(row.cell(column)),
            _ => {
                self.get(&Vec::from_iter(columns.iter().map(|&column| row.cell(column))).join(" "))
            }
        }
    }

    fn learn(&mut self, written: &str) -> Rc<Name> {
        if self.0.len() == MOST_REMEMBERED {
            self.0.clear();
        }
        let (shown, identity) = shown_and_identity(written);
        let name = Rc::new(Name {
            role: words::role_of(&shown),
            shown,
            identity,
        });
        self.0.insert(written.into(), name.clone());
        name
    }
}

/// Zero-width spaces and joiners, marks of direction, and the soft hyphen.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}'
    )
}
