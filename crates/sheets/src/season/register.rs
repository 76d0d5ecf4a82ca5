//! A number for each name, however it is spelt.

use foldhash::HashMap;

use crate::names::shown_and_identity;

#[derive(Default)]
pub struct Register {
    by_spelling: HashMap<Box<str>, usize>,
    by_identity: HashMap<String, usize>,
    /// As first spelt.
    known: Vec<String>,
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
        let (shown, identity) = shown_and_identity(written);
        let number = *self.by_identity.entry(identity).or_insert(self.known.len());
        if number == self.known.len() {
            self.known.push(shown);
        }
        self.by_spelling.insert(written.into(), number);
        number
    }

    pub fn name(&self, number: usize) -> &str {
        &self.known[number]
    }

    pub fn len(&self) -> usize {
        self.known.len()
    }
}
