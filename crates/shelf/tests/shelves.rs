//! The shelf against a real deque, and its input.

use std::collections::VecDeque;

use scorekeep_shelf::{Code, Command, Ends, Idle, Shelf, parse, parse_counted};

/// The shelf as the task describes it.
struct PlainShelf {
    books: VecDeque<u64>,
    taken: Vec<u64>,
    next_book: u64,
    idle: Idle,
}

impl PlainShelf {
    fn new(idle: Idle) -> Self {
        Self {
            books: VecDeque::new(),
            taken: Vec::new(),
            next_book: 1,
            idle,
        }
    }

    /// The book that the command of this number places, and the one that it takes.
    fn apply(&mut self, command: u8) -> (Option<u64>, Option<u64>) {
        if command > 2 && self.books.is_empty() {
            self.next_book += u64::from(self.idle == Idle::UseUp);
            return (None, None);
        }
        let taken = match command {
            3 => self.books.pop_front(),
            4 => self.books.pop_back(),
            _ => None,
        };
        self.taken.extend(taken);
        let book = self.next_book;
        self.next_book += 1;
        match command {
            1 | 3 => self.books.push_front(book),
            _ => self.books.push_back(book),
        }
        (Some(book), taken)
    }
}

fn assert_each_step_is_plain(numbers: &[u8], idle: Idle) {
    let mut plain = PlainShelf::new(idle);
    let mut shelf = Shelf::new(idle);
    let mut ends = Ends::new(idle);
    for &number in numbers {
        let expected = plain.apply(number);
        let command = Command::new(number).unwrap();
        for step in [ends.apply(command), shelf.apply(command)] {
            let found = (step.placed(), step.taken());
            assert_eq!(found, expected, "{numbers:?} {idle:?}");
        }
        assert_eq!(
            plain.books,
            shelf.books().collect::<Vec<_>>(),
            "{numbers:?} {idle:?}"
        );
        assert_eq!(
            plain.taken,
            shelf.taken().collect::<Vec<_>>(),
            "{numbers:?} {idle:?}"
        );
    }
}

/// Every shorter shelf is the start of one of these.
#[test]
fn every_shelf_of_eight_commands() {
    for digits in 0..4u32.pow(8) {
        let numbers: Vec<u8> = (0..8)
            .map(|at| (digits >> (2 * at) & 3) as u8 + 1)
            .collect();
        assert_each_step_is_plain(&numbers, Idle::UseUp);
        assert_each_step_is_plain(&numbers, Idle::Keep);
    }
}

#[test]
fn any_white_space_separates_commands() {
    assert_eq!(
        parse_counted("\u{FEFF}3 # books\r\n1\t３\u{A0}2"),
        parse("1 3 2")
    );
    assert_eq!(parse_counted("0"), Ok(Vec::new()));
}

#[test]
fn errors_name_the_command() {
    for (text, code, message) in [
        ("3 1 5 2", Code::Illegal, "command 2: `5` is not a command"),
        (
            "3 1 257 2",
            Code::Illegal,
            "command 2: `257` is not a command",
        ),
        (
            "2 1 x",
            Code::Syntax,
            "command 2: `x` is not a whole number",
        ),
        ("-1", Code::Syntax, "the count: `-1` is not a whole number"),
        (
            "4 1 2 1",
            Code::Illegal,
            "command 4 is missing: the count says 4 commands, but the input has 3",
        ),
        (
            "1 1 2 1",
            Code::Illegal,
            "command 2 is one too many: the count says 1 command, but the input has 3",
        ),
        (
            "100000000000000000000 1",
            Code::Syntax,
            "the count: `100000000000000000000` has more than 20 digits",
        ),
        ("# none", Code::Syntax, "the input has no commands"),
    ] {
        let error = parse_counted(text).unwrap_err();
        assert_eq!((error.code(), error.to_string().as_str()), (code, message));
    }
}
