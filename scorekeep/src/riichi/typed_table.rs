//! `scorekeep riichi table` at a terminal or with `--continue`, where each line is answered and kept.

use std::path::PathBuf;

use scorekeep_core::Error;
use scorekeep_core::decoding::Encoding;
use scorekeep_core::text::{Piece, harmless};
use scorekeep_explain::riichi::table::{Sheet, after_hand};
use scorekeep_mahjong::riichi::fields::SheetLine;
use scorekeep_mahjong::riichi::table::{Game, Night, TableRules};

use super::journal::Journal;
use super::table::{answer, note_doubts, sum_up};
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
    HandOrUndo,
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
            (Some(&mut (ref game, start)), SheetLine::Undo) if game.hands().is_empty() => {
                self.games.pop();
                Ok(Taken::GameUndone(start))
            }
            (Some((game, _)), _) => game.follow(line).map(|()| Taken::HandOrUndo),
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
        let mut number = 0;
        for line in Piece::new(text).lines() {
            let start = line.span().start;
            let is_rest_of_crlf = text[..start].ends_with('\r') && text[start..].starts_with('\n');
            number += u64::from(!is_rest_of_crlf);
            if !line.is_blank()
                && let Err(error) = self.take(line.as_str(), start)
            {
                let line = Record {
                    text: line.as_str(),
                    lines: &[number],
                };
                return output
                    .point_out(&error, &line.place(&error))
                    .and(Err(Stop::BadRecord));
            }
        }
        Ok(())
    }

    fn keep(&mut self, line: &str, taken: Taken, output: &mut Output) -> Flow {
        match (taken, self.game()) {
            (Taken::GameUndone(start), _) => self.journal.cut(start),
            // Written afresh, so that it names the rules that came from `--rules`.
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
                "Each line is kept in {path}\nTo go on later, give that file to --continue, with any rules file to --rules again.\n"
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
        self.answer(
            Record {
                text: "",
                lines: &[],
            },
            output,
        )?;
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

    /// Says how the game stands after the line.
    fn answer(&self, _line: Record, output: &mut Output) -> Flow {
        let Some(game) = self.game() else {
            return Ok(());
        };
        let sheet = Sheet::new(game, self.has_needs);
        if output.mode() == Mode::Json {
            return output.json(&sheet);
        }
        let explains = output.mode() == Mode::Explain;
        output.draw(&after_hand(game, explains).with_all(sheet.what_it_takes()))?;
        output.separate_explanations();
        Ok(())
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
        let mut night = Night::default();
        for (game, _) in &self.games {
            answer(&Sheet::new(game, self.has_needs), output)?;
            night.add(game);
        }
        sum_up(&night, 0, output)
    }
}
