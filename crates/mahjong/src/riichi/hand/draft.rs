use std::fmt;
use std::str::FromStr;

use scorekeep_core::Error;
use scorekeep_core::text::Piece;

use super::call::Call;
use super::checked::WINNING_SIZE;
use crate::Tile;
use crate::notation::{self, suited_tiles, unreadable};

/// A hand as it is being written: any number of tiles, in the order given, and unchecked.
///
/// It parses from and prints in the notation of a [`Hand`](crate::riichi::Hand), and
/// [`Hand::new`](crate::riichi::Hand::new) makes one of it when it has enough tiles.
///
/// ```
/// use scorekeep_mahjong::riichi::{Draft, Rules};
///
/// let mut draft: Draft = "(777z) 91m".parse()?;
/// draft.closed.push("5m".parse()?);
/// assert_eq!(draft.to_string(), "915m (777z)");
/// assert_eq!((draft.size(), draft.lacks()), (6, 8));
/// assert!(draft.check(&[], &Rules::TENHOU).is_ok());
/// assert!(draft.check(&[], &Rules::TENHOU_3P).is_err());
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// The tiles outside brackets. The last is the newest.
    pub closed: Vec<Tile>,
    /// The sets laid down.
    pub calls: Vec<Call>,
}

impl Draft {
    /// How many tiles it is short of a winning hand.
    pub fn lacks(&self) -> usize {
        WINNING_SIZE.saturating_sub(self.size())
    }

    /// Its tiles, with each called set as three.
    pub fn size(&self) -> usize {
        self.closed.len() + 3 * self.calls.len()
    }
}

impl FromStr for Draft {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = Piece::new(text);
        let Some((_, plus)) = text.symbols().find(|&(symbol, _)| symbol == '+') else {
            return Written::read(text)?.checked();
        };
        let mut hand = Written::read(text.part(0..plus.start))?;
        let apart = Written::read(text.part(plus.end..text.span().end))?;
        if apart.closed.len() != 1 {
            return Err(unreadable(
                text.part(plus),
                "must have one tile after it, the winning one",
                "write it as in `234567m22p78s (345p) + 6s`, with called sets in brackets",
            ));
        }
        hand.closed.extend(apart.closed);
        hand.calls.extend(apart.calls);
        hand.checked()
    }
}

/// The whole text is read before any rule is applied, so what can't be read is said first.
struct Written {
    closed: Vec<Tile>,
    calls: Vec<Result<Call, Error>>,
}

impl Written {
    fn read(text: Piece) -> Result<Self, Error> {
        const HELP: &str = "write an open set as `(123m)`, and a closed kan as `[1111m]`";
        let tiles_in = |span| -> Result<Vec<Tile>, Error> {
            let placed = suited_tiles(text.part(span))?;
            Ok(placed.into_iter().map(|(tile, _)| tile).collect())
        };
        let mut closed = Vec::new();
        let mut calls = Vec::new();
        let mut read = text.span().start;
        let mut brackets = text
            .symbols()
            .filter(|(symbol, _)| "()[]".contains(*symbol));
        while let Some((symbol, open)) = brackets.next() {
            closed.extend(tiles_in(read..open.start)?);
            let close = match (symbol, brackets.next()) {
                ('(', Some((')', close))) | ('[', Some((']', close))) => close,
                _ => return Err(unreadable(text.part(open), "has no matching bracket", HELP)),
            };
            let tiles = tiles_in(open.end..close.start)?;
            let call = match symbol {
                '(' => Call::open(&tiles),
                _ => Call::closed_kan(&tiles),
            };
            calls.push(call.map_err(|error| error.at(open.start..close.end)));
            read = close.end;
        }
        closed.extend(tiles_in(read..text.span().end)?);
        Ok(Self { closed, calls })
    }

    fn checked(self) -> Result<Draft, Error> {
        Ok(Draft {
            closed: self.closed,
            calls: self.calls.into_iter().collect::<Result<_, _>>()?,
        })
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        notation::write(f, self.closed.iter().copied())?;
        self.calls.iter().enumerate().try_for_each(|(at, call)| {
            let is_first = at == 0 && self.closed.is_empty();
            write!(f, "{}{call}", if is_first { "" } else { " " })
        })
    }
}
