//! Lets every bulk path read text with comments, CR line ends or spaces beyond ASCII.
//!
//! A comment or such a space becomes as many plain spaces as it has bytes, and a lone CR becomes
//! an LF. So each record means what it did, and lies where it did.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x64};
use scorekeep_core::text::fold;

use super::Windows;
use crate::simd::{Level, choose};

const LANES: usize = 64;

pub struct Blanking {
    level: Level,
    blanked: Vec<u8>,
}

impl Blanking {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            blanked: Vec::new(),
        }
    }

    /// Lets `answer` take all that it can of `text`, which must not start in a comment. Both
    /// return how many bytes were taken. Clean text is not copied.
    pub fn answer(&mut self, text: &[u8], mut answer: impl FnMut(&[u8]) -> usize) -> usize {
        let mut taken = 0;
        let mut windows = Windows::new();
        loop {
            taken += answer(&text[taken..]);
            let window = windows.next(&text[taken..]);
            let blanked = self.blank(window);
            match (blanked != window).then(|| answer(blanked)) {
                None | Some(0) => return taken,
                Some(more) => taken += more,
            }
        }
    }

    fn blank(&mut self, text: &[u8]) -> &[u8] {
        let blanked = &mut self.blanked;
        blanked.clear();
        blanked.extend_from_slice(text);
        // A CR at the very end may be half of a CRLF, so it is left alone.
        blanked.resize(text.len() + LANES, b'\n');
        dispatch!(self.level, simd => blank_comments_and_returns(simd, blanked));
        blanked.truncate(text.len());
        if !blanked.is_ascii() {
            blank_wide_spaces(text, blanked);
        }
        blanked
    }
}

/// The last vector's worth of `text` is padding.
#[inline(always)]
fn blank_comments_and_returns<S: Simd>(simd: S, text: &mut [u8]) {
    let mut in_comment = 0;
    for at in (0..text.len() - LANES).step_by(LANES) {
        let this = u8x64::from_slice(simd, &text[at..][..LANES]);
        let next = u8x64::from_slice(simd, &text[at + 1..][..LANES]);
        let returns = this.simd_eq(b'\r');
        let in_line = !(returns | this.simd_eq(b'\n')).to_bitmask();
        let starts = this.simd_eq(b'#').to_bitmask() | (in_comment & in_line);
        // The carry of an addition runs from a comment's start to the end of its line.
        let comments = ((in_line.wrapping_add(starts) ^ in_line) | starts) & in_line;
        in_comment = comments >> (LANES - 1);

        let lone_returns = returns & !next.simd_eq(b'\n');
        let ended = lone_returns.select(u8x64::splat(simd, b'\n'), this);
        let blanked =
            mask8x64::from_bitmask(simd, comments).select(u8x64::splat(simd, b' '), ended);
        blanked.store_slice(&mut text[at..][..LANES]);
    }
}

/// Stops at any other character beyond ASCII, as every bulk path does.
fn blank_wide_spaces(text: &[u8], blanked: &mut [u8]) {
    while let Some(at) = blanked.iter().position(|byte| !byte.is_ascii()) {
        // The first byte counts a character's bytes, but a window may end within them.
        let written = text[at..].get(..text[at].leading_ones() as usize);
        let written = written.and_then(|bytes| str::from_utf8(bytes).ok());
        let Some(space) = written.filter(|written| written.starts_with(|it| fold(it) == ' '))
        else {
            return;
        };
        blank_every(space.as_bytes(), text, blanked);
    }
}

/// A space has two bytes or three, so these three comparisons test them all.
fn blank_every(space: &[u8], text: &[u8], blanked: &mut [u8]) {
    let last = space.len() - 1;
    for offset in 0..space.len() {
        let spellings = text.iter().zip(&text[1..]).zip(&text[last..]);
        for (byte, ((&a, &b), &c)) in blanked[offset..].iter_mut().zip(spellings) {
            let is_space = (a == space[0]) & (b == space[1]) & (c == space[last]);
            *byte = choose(is_space, b' ', *byte);
        }
    }
}
