//! `scorekeep riichi table` at a terminal or with `--continue`, where each line is answered and kept.

use std::path::PathBuf;

use scorekeep_core::decoding::{Encoding, Line, Lines};
use scorekeep_core::text::{Piece, harmless};
use scorekeep_core::{Code, Error};
use scorekeep_explain::riichi::table::{Sheet, after_step, unfinished};
use scorekeep_mahjong::riichi::fields::SheetLine;
use scorekeep_mahjong::riichi::table::{Game, TableRules};

use super::journal::Journal;
use super::sums::Sums;
use super::table::{answer, note_doubts};
use crate::input::{Record, Task};
use crate::output::{Flow, Mode, Output, Stop};

pub struct TypedGames {
    rules: TableRules,
    has_needs: bool,
    /// If so, a bad line ends nothing, since it can be typed again.
    is_at_terminal: bool,
    /// A sheet to go on in that has yet to be read, and its declared encoding.
    unread: Option<(PathBuf, Option<Encoding>)>,
    /// All are kept, so that `undo` can go back past a `players` line. Each has its start in the journal.
    games: Vec<(Game, usize)>,
    journal: Journal,
}

/// What a line did.
enum Taken {
    NewGame,
    StepOrUndo,
    /// It took back the `players` line at this place in the journal.
    GameUndone(usize),
}

impl TypedGames {
    pub fn new(
        rules: TableRules,
        has_needs: bool,
        is_at_terminal: bool,
        continued: Option<(PathBuf, Option<Encoding>)>,
    ) -> Self {
        Self {
            rules,
            has_needs,
            is_at_terminal,
            unread: continued,
            games: Vec::new(),
            journal: Journal::default(),
        }
    }

    fn game(&self) -> Option<&Game> {
        self.games.last().map(|(game, _)| game)
    }

    /// `place` is where the journal has the line, or will have it.
    fn take(&mut self, line: &str, place: usize) -> Result<Taken, Error> {
        match (self.games.last_mut(), SheetLine::of(line)) {
            (None, _) | (_, SheetLine::Players) => {
                self.games
                    .push((Game::from_players(line, &self.rules)?, place));
                Ok(Taken::NewGame)
            }
            (Some(&mut (ref game, start)), SheetLine::Undo) if game.last_step().is_none() => {
                self.games.pop();
                Ok(Taken::GameUndone(start))
            }
            (Some((game, _)), _) => game.follow(line).map(|()| Taken::StepOrUndo),
        }
    }

    /// Starts afresh from the unread sheet, if there is one. With a fault in it, it stays unread.
    fn read_sheet(&mut self, output: &mut Output) -> Flow {
        let Some((path, encoding)) = self.unread.clone() else {
            return Ok(());
        };
        (self.journal, self.games) = Default::default();
        let input = output.source().to_owned();
        output.set_source(&path.display().to_string());
        let (journal, guess) =
            Journal::open(&path, encoding).map_err(|cause| output.unreadable(cause))?;
        if let Some(encoding) = guess {
            output.guessed(encoding)?;
        }
        let replayed = self.replay(journal.text(), output);
        output.set_source(&input);
        replayed.map(|()| (self.journal, self.unread) = (journal, None))
    }

    /// Plays all that a sheet has already. A fault in it leaves the file as it is.
    fn replay(&mut self, text: &str, output: &mut Output) -> Flow {
        let (mut lines, mut rest) = (Lines::default(), text.as_bytes());
        for number in 1.. {
            let start = text.len() - rest.len();
            let (line, taken) = match lines.take(&mut rest).or_else(|| lines.finish()) {
                None => break,
                Some(Line::Whole(line)) if Piece::new(&line).is_blank() => continue,
                Some(Line::Whole(line)) => (line.clone(), self.take(&line, start).map(drop)),
                Some(Line::TooLong(start)) => {
                    let error = Error::new(Code::Syntax, "the line is too long for a hand");
                    (start.into(), Err(error))
                }
            };
            if let Err(error) = taken {
                let line = Record {
                    text: &line,
                    lines: &[number],
                };
                output.point_out(&error, &line.place(&error))?;
                return Err(Stop::BadRecord);
            }
        }
        Ok(())
    }

    /// Says how the game stands.
    fn show(&self, output: &mut Output) -> Flow {
        let Some(game) = self.game() else {
            return Ok(());
        };
        let sheet = Sheet::new(game, self.has_needs);
        if output.mode() == Mode::Json {
            return output.json(&sheet);
        }
        let explains = output.mode() == Mode::Explain;
        output.draw(&after_step(game, explains).with_all(sheet.what_it_takes()))?;
        output.separate_explanations();
        Ok(())
    }

    fn keep(&mut self, line: &str, taken: Taken, output: &mut Output) -> Flow {
        match (taken, self.game()) {
            (Taken::GameUndone(start), _) => self.journal.cut(start),
            // Written afresh, so that it carries the rules that came from `--rules`.
            (Taken::NewGame, Some(game)) => {
                let players = game.to_sheet();
                self.journal.add(players.trim_end());
            }
            _ => self.journal.add(line),
        }
        let is_new = self.journal.path().is_none();
        let saved = self.journal.save();
        if is_new && let Some(path) = self.journal.path() {
            let path = harmless(&path.display().to_string());
            output.say(&format!(
                "Each line is kept in {path}\nTo go on later, give that file to --continue.\n"
            ))?;
        }
        match saved {
            Err(cause) if self.is_at_terminal => output.say(&format!(
                "warning: the line counts, but is NOT saved: {cause}. The next line tries again.\n"
            )),
            saved => saved.map_err(Stop::Write),
        }
    }
}

impl Task for TypedGames {
    const PROMPT: &str =
        "Type `players Ana, Ben, Cy, Dee`, then each hand, such as `Ben ron Ana 3 30`, or `undo`.";
    const RECORD: &str = "game";

    fn start(&mut self, output: &mut Output) -> Flow {
        self.read_sheet(output)?;
        self.show(output)?;
        output.flush()
    }

    fn line(&mut self, line: Record, output: &mut Output) -> Flow {
        if let Some(path) = self.journal.release_if_edited() {
            output.say("The sheet has been edited, so it is read again.\n")?;
            self.unread = Some((path, None));
        }
        match self.read_sheet(output) {
            Err(Stop::BadRecord) if self.is_at_terminal => {
                return output.say("Mend the sheet, and then type that line again.\n");
            }
            read => read?,
        }
        match self.take(line.text, self.journal.text().len()) {
            Ok(taken) => self.keep(line.text, taken, output)?,
            Err(error) => return self.refuse_line(&error, line, output),
        }
        if SheetLine::of(line.text) == SheetLine::Undo {
            output.say("Taken back.\n")?;
        }
        if let Some(game) = self.game() {
            note_doubts(game, &self.rules, line, output)?;
        }
        self.answer(line, output)
    }

    fn answer(&self, _line: Record, output: &mut Output) -> Flow {
        self.show(output)
    }

    fn refuse_line(&mut self, error: &Error, line: Record, output: &mut Output) -> Flow {
        match self.is_at_terminal {
            true => output.point_out(error, &line.place(error)),
            false => output.refuse_record(error, line),
        }
    }

    fn finish(&mut self, output: &mut Output) -> Flow {
        if output.mode() == Mode::Json {
            return Ok(());
        }
        let mut sums = Sums::default();
        for (game, _) in &self.games {
            answer(&Sheet::new(game, self.has_needs), output)?;
            sums.add(game, || unfinished(game), output)?;
        }
        sums.finish(output)
    }
}
