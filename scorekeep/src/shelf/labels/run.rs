//! A run of the shelf's commands, carried out on the labels of the books at its two ends.

use std::hint::select_unpredictable;
use std::ops::BitOr;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i8x32, u8x16, u8x32};

use crate::simd::{CHUNK, Level, Room, compress_by_shuffles, shuffles_bytes};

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

/// The books that a block of commands takes, as their places in the block. Then the two ends.
#[inline(always)]
fn find_taken<S: Simd>(simd: S, commands: &[u8], taken: &mut Room) -> (usize, [u8; 2]) {
    // The padding takes no book.
    let mut padded = [0; CHUNK];
    padded[..commands.len()].copy_from_slice(commands);
    let mut on_left = [[0; 4]; CHUNK / 32];
    let mut only_put = [[0; 4]; CHUNK / 32];
    for (at, &vector) in padded.as_chunks().0.iter().enumerate() {
        let vector: i8x32<S> = u8x32::simd_from(simd, vector).bitcast();
        on_left[at] = ((vector & 1).simd_eq(1).to_bitmask() as u32).to_le_bytes();
        only_put[at] = (vector.simd_lt(3).to_bitmask() as u32).to_le_bytes();
    }

    // The first eight lanes have the books that eight commands place, and the next two the ends.
    let eight_lanes = u8x16::simd_from(simd, u128::from(u64::MAX).to_le_bytes());
    let mut placed = u8x16::from_fn(simd, |lane| lane as u8) & eight_lanes;
    let mut ends = u8x16::splat(simd, 0);
    [ends[8], ends[9]] = [LEFT_END, RIGHT_END];
    let mut replaced = [0; CHUNK];
    let on_left = &on_left.as_flattened()[..commands.len() / 8];
    for (replaced, &on_left) in replaced.as_chunks_mut::<8>().0.iter_mut().zip(on_left) {
        let books = (placed | ends).swizzle_dyn(REPLACED[usize::from(on_left)]);
        replaced.copy_from_slice(&books.as_slice()[..8]);
        ends = books & !eight_lanes;
        placed += eight_lanes & 8;
    }
    let count = compress_by_shuffles(simd, &replaced, only_put, taken);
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
    /// Returns how much has been written.
    pub fn carry_out(mut self, level: Level) -> usize {
        let mut labels = [self.thousands; 256];
        dispatch!(level, simd => {
            while shuffles_bytes(simd) && self.commands.len() >= SHORTEST_BLOCK {
                self.carry_out_block(simd, &mut labels);
            }
            self.carry_out_singly()
        })
    }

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
