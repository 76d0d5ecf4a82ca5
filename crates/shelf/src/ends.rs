use std::hint::{cold_path, select_unpredictable};

use crate::Command;

/// What becomes of the book when a command to take one finds the shelf empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Idle {
    /// The book is used up, so book *i* always belongs to command *i*.
    #[default]
    UseUp,
    /// The book waits for the next command.
    Keep,
}

/// What one command did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    placed: Option<u64>,
    taken: Option<u64>,
}

impl Step {
    /// The book that was put on the shelf, unless the command did nothing.
    pub fn placed(self) -> Option<u64> {
        self.placed
    }

    /// The book that was taken, if any.
    pub fn taken(self) -> Option<u64> {
        self.taken
    }
}

/// The two ends of a shelf. It never shrinks, so no other book can ever be taken.
///
/// ```
/// use scorekeep_shelf::{Ends, Idle, parse};
///
/// let mut ends = Ends::new(Idle::Keep);
/// let taken = parse("3 1 3")?.into_iter().filter_map(|command| ends.apply(command).taken());
/// assert!(taken.eq([1]));
/// # Ok::<(), scorekeep_shelf::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ends {
    books: Option<[u64; 2]>,
    books_used: u64,
    idle: Idle,
}

impl Ends {
    /// The ends of an empty shelf.
    pub fn new(idle: Idle) -> Self {
        Self {
            idle,
            ..Self::default()
        }
    }

    /// Carries out the next command.
    #[inline]
    pub fn apply(&mut self, command: Command) -> Step {
        let book = self.books_used + 1;
        if command.takes() && self.books.is_none() {
            self.books_used += u64::from(self.idle == Idle::UseUp);
            return Step {
                placed: None,
                taken: None,
            };
        }
        self.books_used = book;
        let books = self.books.get_or_insert([book; 2]);
        let taken = select_unpredictable(command.takes(), Some(books[command.end()]), None);
        // The only book of a shelf is at both its ends.
        if books[0] == books[1] {
            cold_path();
            *books = if command.takes() { [book; 2] } else { *books };
        }
        books[command.end()] = book;
        Step {
            placed: Some(book),
            taken,
        }
    }

    /// The leftmost and the rightmost book, which are the same while there is only one.
    pub(crate) fn books(&self) -> Option<[u64; 2]> {
        self.books
    }

    /// The two ends and the last book used, once the shelf holds two books.
    pub fn apart(&mut self) -> Option<(&mut [u64; 2], &mut u64)> {
        let books = self.books.as_mut().filter(|[left, right]| left != right)?;
        Some((books, &mut self.books_used))
    }
}
