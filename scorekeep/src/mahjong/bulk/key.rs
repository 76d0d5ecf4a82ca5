//! A hand's place in the score table, from the sum of its tiles' weights.
//!
//! The counts of the tiles are digits in base 5: those of 1 to 3 give the column, and the rest
//! the row. A fifth copy carries, and a stray byte weighs nothing. Either way the digits add up
//! to less than 14, and the table has no score there.

pub const COLUMNS: usize = 128;
/// The length of the score table, which has room for any row's start and any column.
pub const SCORES: usize = (1 << 16) + (1 << 8);
/// The counts of six tiles make fewer rows than this, so the last one is empty.
pub const ROWS: usize = 5usize.pow(6).next_power_of_two();

pub const fn weight(tile: u8) -> u32 {
    match tile {
        1..=3 => 5u32.pow(tile as u32 - 1),
        4..=9 => 5u32.pow(tile as u32 - 4) << 16,
        _ => 0,
    }
}

/// The row and the column. The last of each is empty, and takes the sums that are too large.
#[inline(always)]
pub fn place(key: u32) -> (u16, u16) {
    (
        ((key >> 16) as u16).min(ROWS as u16 - 1),
        (key as u16).min(COLUMNS as u16 - 1),
    )
}
