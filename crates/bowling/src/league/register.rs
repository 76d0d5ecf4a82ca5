//! A number for each name, however it is spelt.

use std::num::NonZeroU32;
use std::sync::Arc;

use foldhash::HashMap;
use scorekeep_core::Name;
use scorekeep_core::text::Piece;

/// Numbers names from 0 as they first come. Spellings of one [`Name`] share a number.
///
/// ```
/// let mut bowlers = scorekeep_bowling::league::Register::default();
/// assert_eq!(["O’Neil", "Ana", "o'neil"].map(|name| bowlers.number(name)), [0, 1, 0]);
/// assert_eq!(&**bowlers.name(0), "O’Neil");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Register {
    /// As first spelt.
    names: Vec<Arc<str>>,
    /// What each has in all its spellings.
    keys: Vec<Arc<str>>,
    by_key: HashMap<Arc<str>, usize>,
    /// Making a [`Name`] is slow, so it is done once for each spelling.
    by_spelling: HashMap<Box<str>, usize>,
    /// A team's rows come together, so most of them need no search.
    last: usize,
}

/// A name's number in its [`Register`]. Every row holds several, so it is small, even as an `Option`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(NonZeroU32);

impl Number {
    /// The [number](Register::number) of a name, which the `register` learns if it is new.
    #[inline]
    pub fn of(written: &str, register: &mut Register) -> Self {
        Self(NonZeroU32::MIN.saturating_add(register.number(written) as u32))
    }

    /// Counted from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// The name, as it was first spelt.
    #[inline]
    pub fn name(self, register: &Register) -> &str {
        register.name(self.index())
    }
}

impl Register {
    /// The name's number, which is the next one if the name is new.
    #[inline]
    pub fn number(&mut self, written: &str) -> usize {
        if self.names.get(self.last).map(|last| &**last) != Some(written) {
            let known = self.by_spelling.get(written).copied();
            self.last = known.unwrap_or_else(|| self.learn(written));
        }
        self.last
    }

    fn learn(&mut self, written: &str) -> usize {
        let name = Name::new(written);
        let entry = self.by_key.entry(name.key().into());
        let number = *entry.or_insert_with_key(|key| {
            self.keys.push(key.clone());
            self.names.push(name.as_str().into());
            self.names.len() - 1
        });
        self.by_spelling.insert(written.into(), number);
        number
    }

    /// The name that was given this number, as it was first spelt.
    #[inline]
    pub fn name(&self, number: usize) -> &Arc<str> {
        &self.names[number]
    }

    /// All the names, by their numbers.
    pub fn names(&self) -> &[Arc<str>] {
        &self.names
    }

    pub(super) fn find(&self, name: &Name) -> Option<usize> {
        self.by_key.get(name.key()).copied()
    }

    pub(super) fn key(&self, number: usize) -> &str {
        &self.keys[number]
    }

    pub(super) fn quoted(&self, number: usize) -> String {
        Piece::new(self.name(number)).quoted()
    }

    pub(super) fn len(&self) -> usize {
        self.names.len()
    }
}
