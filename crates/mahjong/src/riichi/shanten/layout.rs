//! How the tables are laid out. The build script shares this file.
//!
//! A suit's *key* is its counts in base 5: ranks 1 to 5 in the low half, and the rest, with the
//! kind of suit, in the high half. The low half picks a column, and the high half a row. Columns
//! are in order of size, so a row can end where the suit would pass 14 tiles.

pub const COLUMNS: usize = 5usize.pow(5);
pub const ROWS_OF_A_KIND: usize = 5usize.pow(4);
/// Suits with equal distances share a class, and so does any pair of classes taken together.
pub const MOST_CLASSES: usize = 256;
/// Distances and helping ranks have a 16-bit lane for each goal but the first, which is empty.
pub const LANES: usize = 9;
