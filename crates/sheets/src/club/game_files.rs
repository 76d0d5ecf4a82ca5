//! Games that were written hand by hand: tables' sheets, and logs.

use std::io::{self, Read};

use scorekeep_core::decoding::{self, LONGEST_LINE, Line, LineReader};
use scorekeep_core::text::{Piece, with_lf};
use scorekeep_core::{Code, Error, Hint};
use scorekeep_mahjong::riichi::table::{Game, GameFile, SheetReader};

use super::intake::Intake;
use super::words::{Holds, heading};
use crate::finding::{Flow, Listener};
use crate::{Encoding, Fault, Finding};

/// A log is read whole.
const LARGEST_LOG: u64 = 128 << 20;

/// What a file that starts with these bytes is, unless it is a spreadsheet.
pub fn kind_of(head: &[u8], encoding: Option<Encoding>) -> Option<GameFile> {
    let (text, _) = decoding::decode(head, encoding);
    let is_header = |line: Piece| {
        let cells = line.as_str().split([',', ';', '\t']);
        let known = Vec::from_iter(
            cells
                .filter(|cell| !cell.contains([':', '[']))
                .filter_map(heading),
        );
        known.len() > 1
            && known
                .iter()
                .any(|holds| matches!(holds, Holds::Score(_) | Holds::Key(_)))
    };
    // A title may start with `Players` too, or with a bracket.
    let kind = GameFile::of(&text)?;
    (!Piece::new(&text).lines().any(is_header)).then_some(kind)
}

pub fn read(
    kind: GameFile,
    file: impl Read,
    encoding: Option<Encoding>,
    intake: &mut Intake,
    listener: &mut Listener,
) -> Flow {
    listener.tell(Finding::Lines)?;
    match kind {
        GameFile::Sheet => read_sheet(LineReader::new(file, encoding), intake, listener),
        _ => read_log(file, encoding, intake, listener),
    }
}

fn read_sheet(
    mut lines: LineReader<impl Read>,
    intake: &mut Intake,
    listener: &mut Listener,
) -> Flow {
    let (mut reader, mut start) = (SheetReader::new(&intake.club.rules), 0);
    for number in 1.. {
        let was_open = reader.game().is_some();
        let (closed, read) = match lines.next_line()? {
            None => break,
            Some(Line::Whole(line)) if Piece::new(&line).is_blank() => continue,
            Some(Line::Whole(line)) => {
                let (closed, read) = reader.line(&line);
                (closed, read.map_err(|error| fault_in(error, number, &line)))
            }
            Some(Line::TooLong(_)) => {
                reader.spoil();
                let message = format!("the line is longer than {} KiB", LONGEST_LINE >> 10);
                (
                    None,
                    Err(Fault::in_row(number, Error::new(Code::Syntax, message))),
                )
            }
        };
        note_guess(lines.take_guess(), listener)?;
        if let Some(game) = &closed {
            intake.take_played(game, start, listener)?;
        }
        if closed.is_some() || !was_open {
            start = number;
        }
        read.or_else(|fault| listener.tell(Finding::Fault(fault)))?;
    }
    let last = reader.close();
    last.map_or(Ok(()), |game| intake.take_played(&game, start, listener))
}

fn read_log(
    file: impl Read,
    encoding: Option<Encoding>,
    intake: &mut Intake,
    listener: &mut Listener,
) -> Flow {
    let mut bytes = Vec::new();
    if file.take(LARGEST_LOG + 1).read_to_end(&mut bytes)? as u64 > LARGEST_LOG {
        let cause = format!("a log may be {} MiB at most; split it", LARGEST_LOG >> 20);
        return Err(io::Error::other(cause).into());
    }
    let (text, guess) = decoding::decode(&bytes, encoding);
    note_guess(guess, listener)?;
    let text = with_lf(&text);
    for written in Game::all_in(&text, &intake.club.rules.clone()) {
        match written {
            Ok(written) => intake.take_played(&written.game, written.line, listener)?,
            Err(error) => listener.tell(Finding::Fault(fault_in_text(error, &text)))?,
        }
    }
    Ok(())
}

fn note_guess(guess: Option<Encoding>, listener: &mut Listener) -> Flow {
    guess.map_or(Ok(()), |guess| {
        listener.note(None, guess.as_a_guess(), Some(Hint::SheetEncoding))
    })
}

/// For an error whose span is in `line`.
fn fault_in(error: Error, number: u64, line: &str) -> Fault {
    let span = error.span().unwrap_or(0..line.len());
    Fault {
        row: number,
        column: line[..span.start].chars().count() as u64 + 1,
        text: line.into(),
        error: error.at(span),
    }
}

fn fault_in_text(error: Error, text: &str) -> Fault {
    let span = error.span().unwrap_or_default();
    let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].split('\n').next().unwrap_or_default();
    let number = text[..start].matches('\n').count() as u64 + 1;
    fault_in(
        error.at(span.start - start..line.len().min(span.end - start)),
        number,
        line,
    )
}
