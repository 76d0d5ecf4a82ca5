//! Games that were written hand by hand: tables' sheets, and logs.

use std::io::Read;

use scorekeep_core::decoding::{self, LONGEST_LINE, Line, LineReader};
use scorekeep_core::text::{Piece, with_lf};
use scorekeep_core::{Code, Error, Hint, Name};
use scorekeep_mahjong::riichi::fields::SheetLine;
use scorekeep_mahjong::riichi::log::Log;
use scorekeep_mahjong::riichi::table::{Game, Player};
use scorekeep_mahjong::riichi::{GameFile, SheetReader, Written};

use super::intake::Intake;
use super::words::{Holds, heading};
use crate::finding::{Flow, Listener};
use crate::{Encoding, Fault, Finding};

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
        let mut is_step = false;
        let (closed, read) = match lines.next_line()? {
            None => break,
            Some(Line::Whole(line)) if Piece::new(&line).is_blank() => continue,
            Some(Line::Whole(line)) => {
                is_step = SheetLine::of(&line) == SheetLine::Step;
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
            take_written(game, start, intake, listener)?;
        }
        if closed.is_some() || !was_open {
            start = number;
        }
        read.or_else(|fault| listener.tell(Finding::Fault(fault)))?;
        if let Some(game) = reader.game().filter(|_| is_step) {
            let doubts = game.last_step().map(|step| game.doubts(step));
            for doubt in doubts.into_iter().flatten() {
                intake.doubt(number, Error::new(Code::Syntax, doubt), listener)?;
            }
        }
    }
    let last = reader.close();
    last.map_or(Ok(()), |game| take_written(&game, start, intake, listener))
}

fn read_log(
    file: impl Read,
    encoding: Option<Encoding>,
    intake: &mut Intake,
    listener: &mut Listener,
) -> Flow {
    let mut bytes = Vec::new();
    if file
        .take(Log::MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?
        > Log::MOST_BYTES
    {
        return listener.tell(Finding::Fault(Fault::in_row(1, Log::too_large())));
    }
    let (text, guess) = decoding::decode(&bytes, encoding);
    note_guess(guess, listener)?;
    let text = with_lf(&text);
    let rules = intake.club.has_chosen_rules.then_some(intake.club.rules);
    for written in Game::all_in(&text, rules.as_ref()) {
        match written {
            Ok(written) => take_logged(written, intake, listener)?,
            Err(error) => listener.tell(Finding::Fault(fault_in_text(error, &text)))?,
        }
    }
    Ok(())
}

fn take_written(game: &Game, line: u64, intake: &mut Intake, listener: &mut Listener) -> Flow {
    match game.end() {
        Some(_) => intake.take_played(game, line, listener),
        None => {
            let error = unfinished().with_help("if time was up, add the line `end`");
            intake.doubt(line, error, listener)
        }
    }
}

fn take_logged(written: Written, intake: &mut Intake, listener: &mut Listener) -> Flow {
    let Written {
        game, line, notes, ..
    } = written;
    notes
        .into_iter()
        .try_for_each(|note| listener.note(None, note, None))?;
    if game.end().is_none() {
        return intake.doubt(line, unfinished(), listener);
    }
    let is_known_by_seat = |player: Player| {
        let name = game.name(player);
        name == format!("Player {}", player.index() + 1)
            && intake.club.season.find(&Name::new(name)).is_some()
    };
    if game.players().any(is_known_by_seat) {
        let message =
            "players without names are taken for those in the same seats of earlier games";
        intake.doubt_once(line, Error::new(Code::Syntax, message), listener)?;
    }
    intake.take_played(&game, line, listener)
}

fn unfinished() -> Error {
    Error::new(Code::Unfinished, "the game is unfinished, and is in no sum")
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
