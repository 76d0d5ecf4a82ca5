//! A number for each name, however it is spelt.

use foldhash::HashMap;

use crate::names::Name;

#[derive(Default)]
pub struct Register {
    by_spelling: HashMap<Box<str>, usize>,
    by_identity: HashMap<String, usize>,
    /// As first spelt.
    known: Vec<Name>,
}

impl Register {
    #[inline]
    pub fn number(&mut self, written: &str) -> usize {
        match self.by_spelling.get(written) {
            Some(&number) => number,
            None => self.learn(written),
        }
    }

    fn learn(&mut self, written: &str) -> usize {
        let name = Name::of(written);
        let number = *self
            .by_identity
            .entry(name.identity.clone())
            .or_insert(self.known.len());
        if number == self.known.len() {
            self.known.push(name);
        }
        self.by_spelling.insert(written.into(), number);
        number
    }

    pub fn name(&self, number: usize) -> &Name {
        &self.known[number]
    }

    pub fn len(&self) -> usize {
        self.known.len()
    }
}
