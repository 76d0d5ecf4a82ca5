//! A run of the shelf's commands, carried out on the labels of the books at its two ends.

use std::hint::select_unpredictable;
use std::ops::BitOr;

use wide::u8x16;

use super::{Kernel, Simd, compress};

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
    /// It needs space for eight more labels than the commands could take.
    pub room: &'a mut [u8],
    pub written: usize,
}

/// As many commands as a byte can number, in eights, beside the books at the two ends.
const BLOCK: usize = 248;
const LEFT_END: u8 = 254;
const RIGHT_END: u8 = 255;

/// For each choice of which of eight commands act on the left end: the book that each command
/// replaces, and then the two at the ends afterwards. Books 8 and 9 were at the ends before.
static REPLACED: [[u8; 16]; 256] = {
    let mut table = [[0, 0, 0, 0, 0, 0, 0, 0, 8, 9, 0, 0, 0, 0, 0, 0]; 256];
    let mut on_left = 0;
    while on_left < 256 {
        let books = &mut table[on_left];
        let mut command = 0;
        while command < 8 {
            let end = 8 + (!on_left >> command & 1);
            books[command] = books[end];
            books[end] = command as u8;
            command += 1;
        }
        on_left += 1;
    }
    table
};

impl<L: Label> Kernel for ShelfRun<'_, L> {
    /// How much has been written.
    type Output = usize;

    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) -> usize {
        let mut labels = [self.thousands; 256];
        while S::SHUFFLES && self.commands.len() >= 8 {
            self.carry_out_block(simd, &mut labels);
        }
        self.carry_out_singly()
    }
}

/// The books that `eights` of commands take, as their places in the block. Then the two ends.
#[inline(always)]
fn find_taken(simd: impl Simd, eights: &[[u8; 8]], taken: &mut [u8; 256 + 8]) -> (usize, [u8; 2]) {
    const ONES: u64 = 0x0101_0101_0101_0101;
    const EIGHT_LANES: u8x16 = u8x16::from_array((u64::MAX as u128).to_le_bytes());
    // The product gathers the low bit of each byte in its top byte.
    let low_bits = |word: u64| ((word & ONES).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    let mut placed = u8x16::from_array([0, 1, 2, 3, 4, 5, 6, 7, 0, 0, 0, 0, 0, 0, 0, 0]);
    let mut ends = u8x16::from_array([
        0, 0, 0, 0, 0, 0, 0, 0, LEFT_END, RIGHT_END, 0, 0, 0, 0, 0, 0,
    ]);
    let mut count = 0;
    for &commands in eights {
        let commands = u64::from_le_bytes(commands);
        let on_left = low_bits(commands);
        // Commands 1 and 2 have different low bits, and 3 and 4 have equal ones.
        let only_put = low_bits(commands ^ commands >> 1);
        let replaced = simd.shuffle(
            placed | ends,
            u8x16::from_array(REPLACED[usize::from(on_left)]),
        );
        let (books, length) = compress::eight_by_shuffle(simd, replaced, only_put);
        taken[usize::from(count as u8)..][..8].copy_from_slice(&books);
        count += length;
        ends = replaced & !EIGHT_LANES;
        placed += u8x16::splat(8) & EIGHT_LANES;
    }
    let ends = ends.to_array();
    (count, [ends[8], ends[9]])
}

impl<L: Label> ShelfRun<'_, L> {
    /// Finds which books a block of commands takes, and then copies only their labels.
    #[inline(always)]
    fn carry_out_block(&mut self, simd: impl Simd, labels: &mut [L; 256]) {
        let length = BLOCK.min(self.commands.len() / 8 * 8);
        let (commands, digits);
        (commands, self.commands) = self.commands.split_at(length);
        (digits, self.last_digits) = self.last_digits.split_at(length);
        for (label, &digits) in labels.iter_mut().zip(digits) {
            *label = self.thousands | digits;
        }
        [
            labels[usize::from(LEFT_END)],
            labels[usize::from(RIGHT_END)],
        ] = self.ends;

        let mut taken = [0; _];
        let (count, ends) = find_taken(simd, commands.as_chunks().0, &mut taken);
        self.ends = ends.map(|book| labels[usize::from(book)]);
        // Eight labels share one bounds check. Those beyond the count are written over later.
        let step = self.label_length.min(size_of::<L>());
        let eights = taken[..count.next_multiple_of(8)].as_chunks::<8>().0;
        for (eight, books) in eights.iter().enumerate() {
            let room = &mut self.room[self.written + 8 * step * eight..][..8 * size_of::<L>()];
            let books = books.map(|book| labels[usize::from(book)]);
            for (at, label) in books.into_iter().enumerate() {
                label.copy_to(&mut room[at * step..]);
            }
        }
        self.written += count * step;
    }

    /// Carries out the remaining commands without a branch on any.
    #[inline(always)]
    fn carry_out_singly(self) -> usize {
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
