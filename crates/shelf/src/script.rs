//! Reads commands a word at a time, so that a stream of them need not be stored.

use scorekeep_core::text::{Piece, counted, fold};
use scorekeep_core::{Code, Error, Hint};

use crate::Command;

/// Reads commands separated by white space.
///
/// ```
/// let error = scorekeep_shelf::parse("1 5 2").unwrap_err();
/// assert_eq!(error.to_string(), "command 2: `5` is not a command");
/// ```
pub fn parse(text: &str) -> Result<Vec<Command>, Error> {
    Script::uncounted().read_all(text)
}

/// Reads the original task's input: the number of commands, then exactly that many.
///
/// ```
/// assert_eq!(scorekeep_shelf::parse_counted("2\n1 3")?.len(), 2);
/// assert!(scorekeep_shelf::parse_counted("3\n1 3").is_err());
/// # Ok::<(), scorekeep_shelf::Error>(())
/// ```
pub fn parse_counted(text: &str) -> Result<Vec<Command>, Error> {
    Script::counted().read_all(text)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Count {
    Absent,
    Awaited,
    Given(u128),
}

/// How far a list of commands has been read.
#[derive(Debug)]
pub struct Script {
    count: Count,
    /// Commands read, with any beyond the count: the error for too many says how many there are.
    read: u64,
}

impl Script {
    /// The most digits that a number may have.
    pub const LONGEST_NUMBER: usize = 20;

    /// A list that starts with its count.
    pub fn counted() -> Self {
        Self {
            count: Count::Awaited,
            read: 0,
        }
    }

    /// A list without a count.
    pub fn uncounted() -> Self {
        Self {
            count: Count::Absent,
            read: 0,
        }
    }

    /// How many more commands may come.
    #[inline]
    pub fn room(&self) -> u64 {
        match self.count {
            Count::Absent => u64::MAX,
            Count::Awaited => 0,
            Count::Given(count) => {
                u64::try_from(count.saturating_sub(self.read.into())).unwrap_or(u64::MAX)
            }
        }
    }

    /// Whether all the commands that the count promised have been read.
    #[inline]
    pub fn is_complete(&self) -> bool {
        self.count == Count::Given(self.read.into())
    }

    /// Whether there have been more commands than the count promised.
    pub fn has_surplus(&self) -> bool {
        matches!(self.count, Count::Given(count) if count < self.read.into())
    }

    /// Accounts for commands that were read and checked elsewhere.
    pub fn skip(&mut self, commands: u64) {
        self.read += commands;
    }

    /// Reads one word. The count, and words beyond it, give no command.
    #[inline]
    pub fn read(&mut self, word: Piece) -> Result<Option<Command>, Error> {
        let fault = |code, what: &str| {
            let position = match self.count {
                Count::Awaited => "the count".into(),
                _ => format!("command {}", self.read + 1),
            };
            Error::new(code, format!("{position}: {} {what}", word.quoted())).at(word.span())
        };
        let Some(number) = word.number() else {
            let help = match word.as_str().chars().any(|written| fold(written) == ',') {
                true => "separate the numbers with spaces or line breaks",
                false if self.count == Count::Awaited => {
                    "the input starts with the number of commands"
                }
                false => "the commands are 1, 2, 3 and 4",
            };
            return Err(fault(Code::Syntax, "is not a whole number").with_help(help));
        };
        let digits = word.as_str();
        if digits.len() > Self::LONGEST_NUMBER && digits.chars().count() > Self::LONGEST_NUMBER {
            let what = format!("has more than {} digits", Self::LONGEST_NUMBER);
            return Err(fault(Code::Syntax, &what));
        }
        if self.count == Count::Awaited {
            self.count = Count::Given(number);
            return Ok(None);
        }
        let command = match u8::try_from(number).ok().and_then(Command::new) {
            _ if self.room() == 0 => None,
            Some(command) => Some(command),
            None => return Err(self.with_advice(fault(Code::Illegal, "is not a command"))),
        };
        self.read += 1;
        Ok(command)
    }

    /// Adds the help for a number that is no command.
    fn with_advice(&self, error: Error) -> Error {
        const HELP: &str = "the commands are 1, 2, 3 and 4, with spaces between them";
        match (self.count, self.read) {
            (Count::Absent, 0) => error
                .with_help(format!(
                    "{HELP}; if this number counts them, read it as the count"
                ))
                .with_hint(Hint::ShelfWithCount),
            _ => error.with_help(HELP),
        }
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<(), Error> {
        self.check_count("")
    }

    /// Like [`finish`](Self::finish), when the rest of the input is left unread.
    pub fn abandon(&self) -> Result<(), Error> {
        self.check_count("at least ")
    }

    fn check_count(&self, at_least: &str) -> Result<(), Error> {
        let read = self.read;
        let (count, fault) = match self.count {
            Count::Given(_) if self.is_complete() => return Ok(()),
            Count::Given(count) if self.has_surplus() => {
                (count, format!("{} is one too many", count + 1))
            }
            Count::Given(count) => (count, format!("{} is missing", read + 1)),
            _ if read > 0 => return Ok(()),
            _ => return Err(Error::new(Code::Syntax, "the input has no commands")),
        };
        let says = counted(count, "command");
        let message =
            format!("command {fault}: the count says {says}, but the input has {at_least}{read}");
        let error = Error::new(Code::Illegal, message);
        Err(match count {
            1..=4 => error
                .with_help("if the first number is a command, read it as one")
                .with_hint(Hint::ShelfWithoutCount),
            _ => error,
        })
    }

    fn read_all(mut self, text: &str) -> Result<Vec<Command>, Error> {
        let mut commands = Vec::new();
        for word in Piece::new(text).words(&[]) {
            commands.extend(self.read(word)?);
        }
        self.finish().map(|()| commands)
    }
}
