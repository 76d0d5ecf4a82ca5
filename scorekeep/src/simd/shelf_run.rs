//! A run of the shelf's commands, carried out on the labels of the books at its two ends.

use std::hint::select_unpredictable;
use std::ops::BitOr;

/// A book's number as it is printed, padded with zeros, in a register or two.
pub trait Label: Copy + BitOr<Output = Self> {
    fn from_bytes(bytes: [u8; 16]) -> Self;

    fn copy_to(self, room: &mut [u8]);
}

macro_rules! labels {
    ($($integer:ty),*) => {$(
        impl Label for $integer {
            fn from_bytes(bytes: [u8; 16]) -> Self {
                u128::from_le_bytes(bytes) as Self
            }

            #[inline(always)]
            fn copy_to(self, room: &mut [u8]) {
                room[..size_of::<Self>()].copy_from_slice(&self.to_le_bytes());
            }
        }
    )*};
}

labels!(u64, u128);

/// Each command puts the next book's label at the left end if its number is odd, and else at the
/// right. Commands 3 and 4 take a book, so they first write out the label that they replace.
pub struct ShelfRun<'a, L> {
    pub commands: &'a [u8],
    /// The label of the book of `commands[at]` is `thousands | last_digits[at]`.
    pub thousands: L,
    pub last_digits: &'a [L],
    /// How many bytes of each label are not zero.
    pub label_length: usize,
    /// The left end, then the right.
    pub ends: [L; 2],
    /// It needs 64 bytes more than the labels could take.
    pub room: &'a mut [u8],
    pub written: usize,
}

impl<L: Label> ShelfRun<'_, L> {
    /// Carries out the remaining commands without a branch on any, and returns how much has been
    /// written.
    #[inline(always)]
    pub fn finish(self) -> usize {
        let [mut left, mut right] = self.ends;
        let mut written = self.written;
        let mut apply = |command: u8, label: L| {
            let is_left = command & 1 == 1;
            let takes = command > 2;
            select_unpredictable(is_left, left, right).copy_to(&mut self.room[written..]);
            written += select_unpredictable(takes, self.label_length, 0);
            left = select_unpredictable(is_left, label, left);
            right = select_unpredictable(is_left, right, label);
        };
        // Eight commands are loaded at once, so that no store's address waits for a load.
        let (eights, rest) = self.commands.as_chunks();
        let (digits_of_eights, digits_of_rest) =
            self.last_digits[..self.commands.len()].as_chunks::<8>();
        for (&commands, last_digits) in eights.iter().zip(digits_of_eights) {
            let mut commands = std::hint::black_box(u64::from_le_bytes(commands));
            for &digits in last_digits {
                apply(commands as u8, self.thousands | digits);
                commands >>= 8;
            }
        }
        rest.iter()
            .zip(digits_of_rest)
            .for_each(|(&command, &digits)| apply(command, self.thousands | digits));
        written
    }
}
