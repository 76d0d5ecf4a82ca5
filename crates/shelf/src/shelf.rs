use std::hint::select_unpredictable;

use crate::{Command, Ends, Idle, Step};

/// The pile that follows those of the two ends.
const TAKEN: usize = 2;

/// A shelf that remembers all its books, and those taken from it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shelf {
    ends: Ends,
    /// The books that have left an end, in that order: those covered on the left, those covered on
    /// the right, and those taken. Choosing a pile needs no branch on the command.
    piles: [Vec<u64>; 3],
}

impl Shelf {
    /// An empty shelf.
    pub fn new(idle: Idle) -> Self {
        Self {
            ends: Ends::new(idle),
            ..Self::default()
        }
    }

    /// Carries out the next command.
    #[inline(always)]
    pub fn apply(&mut self, command: Command) -> Step {
        // A lone book that is covered on one side is still the other end.
        if let Some(ends @ [left, right]) = self.ends.books()
            && (left != right || command.takes())
        {
            let pile = select_unpredictable(command.takes(), TAKEN, command.end());
            self.piles[pile].push(ends[command.end()]);
        }
        self.ends.apply(command)
    }

    /// The books on the shelf, from left to right.
    pub fn books(&self) -> impl DoubleEndedIterator<Item = u64> + ExactSizeIterator {
        let [on_left, on_right, _] = &self.piles;
        let ([left, right], count) = match self.ends.books() {
            None => ([0; 2], 0),
            Some(ends @ [left, right]) if left == right => (ends, 1),
            Some(ends) => (ends, 2 + on_left.len() + on_right.len()),
        };
        (0..count).map(move |at| match at {
            0 => left,
            _ if at <= on_left.len() => on_left[on_left.len() - at],
            _ => *on_right.get(at - on_left.len() - 1).unwrap_or(&right),
        })
    }

    /// The books taken so far, in order.
    pub fn taken(&self) -> impl DoubleEndedIterator<Item = u64> + ExactSizeIterator {
        self.piles[TAKEN].iter().copied()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Shelf {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        struct Books<'a>(&'a Shelf);

        impl serde::Serialize for Books<'_> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.books())
            }
        }

        let mut shelf = serializer.serialize_struct("Shelf", 2)?;
        shelf.serialize_field("taken", &self.piles[TAKEN])?;
        shelf.serialize_field("shelf", &Books(self))?;
        shelf.end()
    }
}
