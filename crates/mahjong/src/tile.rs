use std::fmt;
use std::str::FromStr;

use scorekeep_core::text::Piece;
use scorekeep_core::{Code, Error};

use crate::notation;

/// There are four of each tile.
pub(crate) const COPIES: u8 = 4;

/// The number on a tile, 1 to 9.
///
/// ```
/// use scorekeep_mahjong::Rank;
///
/// assert_eq!(Rank::new(9).map(Rank::get), Some(9));
/// assert_eq!(Rank::new(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// The rank of this number, if it is from 1 to 9.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=9 => Some(Self(number)),
            _ => None,
        }
    }

    /// The number, 1 to 9.
    pub const fn get(self) -> u8 {
        self.0
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (1..10).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub(crate) fn is_terminal(self) -> bool {
        matches!(self.0, 1 | 9)
    }

    /// This rank and the two above it, unless they would pass 9.
    pub(crate) fn sequence(self) -> Option<[Self; 3]> {
        Some([self, Self(self.0 + 1), Self::new(self.0 + 2)?])
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A family of tiles. It prints as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// `m`, manzu.
    Characters,
    /// `p`, pinzu.
    Circles,
    /// `s`, souzu.
    Bamboo,
    /// `z`, the winds and dragons, which the one-suit game does without.
    Honours,
}

impl Suit {
    pub(crate) const ALL: [Self; 4] =
        [Self::Characters, Self::Circles, Self::Bamboo, Self::Honours];
    pub(crate) const NUMBERED: [Self; 3] = [Self::Characters, Self::Circles, Self::Bamboo];

    /// `m`, `p`, `s` or `z`.
    pub fn letter(self) -> char {
        ['m', 'p', 's', 'z'][self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_lowercase() {
            'm' => Some(Self::Characters),
            'p' => Some(Self::Circles),
            's' => Some(Self::Bamboo),
            'z' => Some(Self::Honours),
            _ => None,
        }
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// One of the 34 tiles, or a red five. It parses from and prints as `7p`, `1z` or `0s`.
///
/// ```
/// use scorekeep_mahjong::{Suit, Tile};
///
/// let tile: Tile = "0p".parse()?;
/// assert_eq!((tile.suit(), tile.rank().get(), tile.is_red()), (Suit::Circles, 5, true));
/// assert_eq!("7z".parse::<Tile>()?.honour_name(), Some("red"));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile(u8);

impl Tile {
    pub(crate) const SUIT_PLACES: usize = 16;
    pub(crate) const PLACES: usize = 4 * Self::SUIT_PLACES;
    const RED: u8 = Self::PLACES as u8;

    pub(crate) const NORTH: Self = Self::honour(4);
    pub(crate) const WHITE_DRAGON: Self = Self::honour(5);
    pub(crate) const GREEN_DRAGON: Self = Self::honour(6);
    pub(crate) const RED_DRAGON: Self = Self::honour(7);

    #[inline]
    pub(crate) const fn honour(number: usize) -> Self {
        Self::at(Suit::Honours as usize, number - 1)
    }

    /// The tile that is written as `digit` in `suit`, where 0 is a red five.
    pub const fn new(digit: u8, suit: Suit) -> Option<Self> {
        match (digit, suit) {
            (0 | 8.., Suit::Honours) | (10.., _) => None,
            (0, _) => Some(Self::at(suit as usize, 4).painted()),
            _ => Some(Self::at(suit as usize, digit as usize - 1)),
        }
    }

    /// Reads any number of tiles, as in `123m77z`.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, Error> {
        Ok(notation::suited_tiles(Piece::new(text))?
            .into_iter()
            .map(|(tile, _)| tile)
            .collect())
    }

    /// Its suit.
    pub fn suit(self) -> Suit {
        Suit::ALL[self.suit_index()]
    }

    /// Its number. The honours run east, south, west, north, white, green, red.
    pub fn rank(self) -> Rank {
        Rank(self.rank_index() as u8 + 1)
    }

    /// Whether it is a red five.
    pub fn is_red(self) -> bool {
        self.0 & Self::RED != 0
    }

    /// The same tile without its red paint.
    #[inline]
    pub fn plain(self) -> Self {
        Self(self.0 & !Self::RED)
    }

    /// The wind or the dragon's colour, if it is an honour.
    pub fn honour_name(self) -> Option<&'static str> {
        let names = ["east", "south", "west", "north", "white", "green", "red"];
        (self.suit() == Suit::Honours).then(|| names[self.rank().index()])
    }

    pub(crate) fn digit(self) -> u8 {
        if self.is_red() { 0 } else { self.rank().get() }
    }

    /// Where it lies among all the tiles, red or not. Each suit has [`Self::SUIT_PLACES`] places.
    #[inline]
    pub(crate) const fn place(self) -> usize {
        self.0 as usize % Self::PLACES
    }

    #[inline]
    pub(crate) const fn at_place(place: usize) -> Self {
        Self(place as u8)
    }

    /// The tile of a suit and a rank that are both counted from 0.
    #[inline]
    pub(crate) const fn at(suit: usize, rank: usize) -> Self {
        Self::at_place(Self::SUIT_PLACES * suit + rank)
    }

    #[inline]
    pub(crate) const fn suit_index(self) -> usize {
        self.place() / Self::SUIT_PLACES
    }

    #[inline]
    pub(crate) const fn rank_index(self) -> usize {
        self.place() % Self::SUIT_PLACES
    }

    pub(crate) const fn painted(self) -> Self {
        Self(self.0 | Self::RED)
    }
}

impl FromStr for Tile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = Piece::new(text);
        match notation::suited_tiles(text)?[..] {
            [(tile, _)] => Ok(tile),
            _ => Err(
                Error::new(Code::Syntax, format!("{} is not one tile", text.quoted()))
                    .with_help("write a digit and a suit letter, as in `4s`"),
            ),
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.digit(), self.suit())
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
