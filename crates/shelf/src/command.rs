/// What to do with the next book.
///
/// ```
/// use scorekeep_shelf::Command;
///
/// let command = Command::new(3).unwrap();
/// assert_eq!(command, Command::TakeLeft);
/// assert!(command.takes() && command.is_left());
/// assert_eq!(Command::new(5), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// 1: put the book at the left end.
    PutLeft = 1,
    /// 2: put the book at the right end.
    PutRight = 2,
    /// 3: take the leftmost book, and put this one in its place.
    TakeLeft = 3,
    /// 4: take the rightmost book, and put this one in its place.
    TakeRight = 4,
}

impl Command {
    /// The command of this number, if it is from 1 to 4.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1 => Some(Self::PutLeft),
            2 => Some(Self::PutRight),
            3 => Some(Self::TakeLeft),
            4 => Some(Self::TakeRight),
            _ => None,
        }
    }

    /// Its number, 1 to 4.
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// Whether it takes a book.
    pub const fn takes(self) -> bool {
        matches!(self, Self::TakeLeft | Self::TakeRight)
    }

    /// Whether it acts on the left end.
    pub const fn is_left(self) -> bool {
        matches!(self, Self::PutLeft | Self::TakeLeft)
    }

    /// The end that it acts on: 0 is the left, and 1 the right.
    pub(crate) const fn end(self) -> usize {
        (self as usize + 1) % 2
    }
}
