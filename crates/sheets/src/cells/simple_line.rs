//! Finds a line's end and its cells in one pass, if each cell can be used where it lies. Any other
//! line is left to the `csv` crate.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x64, u8x64};
use scorekeep_core::decoding::LONGEST_LINE;

use super::row::trimmed;

/// So many bytes are looked at together, with a bit for each.
const WINDOW: usize = u64::BITS as usize;
/// It starts both a byte order mark and what a decoder puts in place of a letter that it can't read.
pub const START_OF_LOST_LETTER: u8 = "\u{FFFD}".as_bytes()[0];

pub struct SimpleLine {
    /// Without its line break.
    pub length: usize,
    /// Whether it has a `#` or a `:`, as a comment and a formula's error do.
    pub has_signs: bool,
}

/// Cuts the first line of `text` into `bounds`, unless it lacks its line break, has a quote that
/// is not one of a pair around a cell, or has a letter that calls for a note.
#[inline(always)]
pub fn cut(text: &str, delimiter: u8, bounds: &mut Vec<Range<usize>>) -> Option<SimpleLine> {
    let bytes = text.as_bytes();
    let (mut start, mut quote, mut has_signs, mut is_padded) = (0, Quote::None, false, false);
    bounds.clear();
    for offset in (0..LONGEST_LINE).step_by(WINDOW) {
        let Window { mut stops, padding } = Window::of(bytes.get(offset..)?, delimiter);
        while stops != 0 {
            let bit = stops.trailing_zeros();
            stops &= stops - 1;
            let at = offset + bit as usize;
            let byte = *bytes.get(at)?;
            if byte == delimiter && quote == Quote::None {
                bounds.push(start..at);
                start = at + 1;
                continue;
            }
            match byte {
                _ if quote != Quote::Open && ends_cell(byte, delimiter) => {
                    let quotes = usize::from(quote == Quote::Closed);
                    bounds.push(start + quotes..at - quotes);
                    (start, quote) = (at + 1, Quote::None);
                    if byte != delimiter {
                        if is_padded || padding & ((1 << bit) - 1) != 0 {
                            trim(text, bounds);
                        }
                        return Some(SimpleLine {
                            length: at,
                            has_signs,
                        });
                    }
                }
                b'"' if at == start => quote = Quote::Open,
                b'"' if quote == Quote::Open && ends_cell(*bytes.get(at + 1)?, delimiter) => {
                    quote = Quote::Closed
                }
                b'"' | b'\n' | b'\r' | 0 => return None,
                START_OF_LOST_LETTER if text[at..].starts_with(['\u{FFFD}', '\u{FEFF}']) => {
                    return None;
                }
                b'#' | b':' => has_signs = true,
                _ => is_padded |= byte.is_ascii_control(),
            }
        }
        is_padded |= padding != 0;
    }
    None
}

/// The quotes that a cell has had so far.
#[derive(Clone, Copy, PartialEq)]
enum Quote {
    None,
    Open,
    Closed,
}

#[inline(always)]
fn ends_cell(byte: u8, delimiter: u8) -> bool {
    byte == delimiter || matches!(byte, b'\n' | b'\r')
}

#[inline(never)]
fn trim(text: &str, bounds: &mut [Range<usize>]) {
    for cell in bounds {
        *cell = trimmed(text, cell.clone());
    }
}

struct Window {
    /// The bytes that may be more than a cell's text.
    stops: u64,
    /// The bytes that may be a space at a cell's edge.
    padding: u64,
}

impl Window {
    /// Beyond the end of `bytes`, every byte is a stop.
    #[inline(always)]
    fn of(bytes: &[u8], delimiter: u8) -> Self {
        let mut last;
        let window = match bytes.first_chunk() {
            Some(window) => window,
            None => {
                last = [0; WINDOW];
                last[..bytes.len()].copy_from_slice(bytes);
                &last
            }
        };
        // Most lines are so short that choosing better instructions would cost what it saves.
        dispatch!(Level::baseline(), simd => Self::classify(u8x64::simd_from(simd, *window), delimiter))
    }

    #[inline(always)]
    fn classify<S: Simd>(bytes: u8x64<S>, delimiter: u8) -> Self {
        let is_control = (bytes & !(b' ' - 1)).simd_eq(0);
        let is_quote_or_hash = (bytes | (b'"' ^ b'#')).simd_eq(b'#');
        let is_other = bytes.simd_eq(b':') | bytes.simd_eq(START_OF_LOST_LETTER);
        let stops =
            (bytes.simd_eq(delimiter) | is_control | is_quote_or_hash | is_other).to_bitmask();
        // As a signed number, a byte beyond ASCII is below a space too.
        let signed: i8x64<S> = bytes.bitcast();
        let spaces = signed.simd_le(b' ' as i8).to_bitmask() & !stops;
        let edges = stops << 1 | stops >> 1 | 1 | 1 << (WINDOW - 1);
        Self {
            stops,
            padding: spaces & edges,
        }
    }
}
