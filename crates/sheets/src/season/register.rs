//! A number for each name, however it is spelt.

use std::num::NonZeroU32;

use foldhash::HashMap;

use crate::names::shown_and_identity;

/// A name's place in its register. Every row holds several, so it is small, even as an `Option`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(NonZeroU32);

impl Number {
    fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Default)]
pub struct Register {
    by_spelling: HashMap<Box<str>, Number>,
    by_identity: HashMap<String, Number>,
    /// As first spelt.
    known: Vec<String>,
}

impl Register {
    #[inline]
    pub fn number(&mut self, written: &str) -> Number {
        match self.by_spelling.get(written) {
            Some(&number) => number,
            None => self.learn(written),
        }
    }

    fn learn(&mut self, written: &str) -> Number {
        let (shown, identity) = shown_and_identity(written);
        let next = Number::at(self.known.len());
        let number = *self.by_identity.entry(identity).or_insert(next);
        if number == next {
            self.known.push(shown);
        }
        self.by_spelling.insert(written.into(), number);
        number
    }

    pub fn name(&self, number: Number) -> &str {
        &self.known[number.index()]
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.known.iter().map(String::as_str)
    }

    pub fn len(&self) -> usize {
        self.known.len()
    }
}
