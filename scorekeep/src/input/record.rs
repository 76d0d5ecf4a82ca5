//! A record's text, and where its faults lie.

use scorekeep_core::Error;
use scorekeep_core::text::Piece;

use crate::output::Place;

#[derive(Clone, Copy)]
pub struct Record<'a> {
    /// The record's lines, joined by LF.
    pub text: &'a str,
    /// The number in the input of each of those lines.
    pub lines: &'a [u64],
}

impl Record<'_> {
    /// The place of `error`. One without a span is the fault of the whole record.
    pub fn place(self, error: &Error) -> Place {
        let mut visible = Piece::new(self.text)
            .symbols()
            .filter(|&(symbol, _)| symbol != ' ');
        let span = error.span().unwrap_or_else(|| {
            let first = visible.next().map_or(0..0, |(_, span)| span);
            first.start..visible.last().map_or(first.end, |(_, span)| span.end)
        });
        let before = &self.text[..span.start];
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        let line = self.lines[before.matches('\n').count()];
        let column = before[line_start..].chars().count() as u64 + 1;

        // A game's count of balls is shown with the balls, if nothing was skipped between them.
        let (first_line, shown) = match *self.lines {
            [first, second] if second == first + 1 => (first, 0..self.text.len()),
            _ => {
                let length = self.text[line_start..].find('\n');
                let line_end = length.map_or(self.text.len(), |length| line_start + length);
                (line, line_start..line_end)
            }
        };
        Place {
            line,
            column,
            first_line,
            span: span.start - shown.start..span.end.min(shown.end) - shown.start,
            text: self.text[shown].into(),
        }
    }
}
