//! A run of the shelf's commands, carried out on the labels of the books at its two ends.

use std::hint::select_unpredictable;
use std::ops::BitOr;

use wide::bytemuck::cast;
use wide::{i8x16, u8x16, u16x8};

use super::{CHUNK, Kernel, Room, Simd, compress};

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
/// Fewer commands are quicker one by one.
const SHORTEST_BLOCK: usize = 64;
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
        while S::SHUFFLES && self.commands.len() >= SHORTEST_BLOCK {
            self.carry_out_block(simd, &mut labels);
        }
        self.carry_out_singly()
    }
}

/// The books that a block of commands takes, as their places in the block. Then the two ends.
#[inline(always)]
fn find_taken(simd: impl Simd, commands: &[u8], taken: &mut Room) -> (usize, [u8; 2]) {
    const EIGHT_LANES: u8x16 = u8x16::from_array((u64::MAX as u128).to_le_bytes());
    // The padding takes no book.
    let mut padded = [0; CHUNK];
    padded[..commands.len()].copy_from_slice(commands);
    let mut on_left = [[0; 2]; CHUNK / 16];
    let mut only_put = [[0; 2]; CHUNK / 16];
    for (at, &sixteen) in padded.as_chunks::<16>().0.iter().enumerate() {
        let bits = |lanes: i8x16| (lanes.to_bitmask() as u16).to_le_bytes();
        on_left[at] = bits(cast(cast::<_, u16x8>(sixteen) << 7u32));
        only_put[at] = bits(i8x16::splat(3).simd_gt(cast::<_, i8x16>(sixteen)));
    }

    let mut placed = u8x16::from_array([0, 1, 2, 3, 4, 5, 6, 7, 0, 0, 0, 0, 0, 0, 0, 0]);
    let mut ends = u8x16::from_array([
        0, 0, 0, 0, 0, 0, 0, 0, LEFT_END, RIGHT_END, 0, 0, 0, 0, 0, 0,
    ]);
    let mut replaced = [[0u8; 8]; CHUNK / 8];
    let on_left = &on_left.as_flattened()[..commands.len() / 8];
    for (replaced, &on_left) in replaced.iter_mut().zip(on_left) {
        let lanes = u8x16::from_array(REPLACED[usize::from(on_left)]);
        let books = simd.shuffle(placed | ends, lanes);
        [*replaced, _] = cast(books);
        ends = books & !EIGHT_LANES;
        placed += u8x16::splat(8) & EIGHT_LANES;
    }
    let count = compress::by_shuffles(simd, &cast(replaced), cast(only_put), taken);
    let ends = ends.to_array();
    (count, [ends[8], ends[9]])
}

/// Eight labels share one bounds check. Those beyond the last book are written over later.
#[inline(always)]
fn copy_labels<L: Label>(labels: &[L; 256], taken: &[[u8; 8]], room: &mut [u8], step: usize) {
    for (eight, books) in taken.iter().enumerate() {
        let room = &mut room[8 * step * eight..][..8 * size_of::<L>()];
        for (at, &book) in books.iter().enumerate() {
            labels[usize::from(book)].copy_to(&mut room[at * step..]);
        }
    }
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
        let (count, ends) = find_taken(simd, commands, &mut taken);
        self.ends = ends.map(|book| labels[usize::from(book)]);
        let taken = taken[..count.next_multiple_of(8)].as_chunks().0;
        let room = &mut self.room[self.written..];
        let step = self.label_length.min(size_of::<L>());
        // With a constant step, the places need no registers.
        match step {
            7 => copy_labels(labels, taken, room, 7),
            8 => copy_labels(labels, taken, room, 8),
            _ => copy_labels(labels, taken, room, step),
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
