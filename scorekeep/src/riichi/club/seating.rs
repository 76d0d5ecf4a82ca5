//! A tournament's rounds, or the next one.

use std::path::PathBuf;

use scorekeep_core::decoding::Encoding;
use scorekeep_core::{Code, Error};
use scorekeep_explain::riichi::club::{SeatingSheet, comings_and_goings, repeats};
use scorekeep_mahjong::riichi::club::{Entrant, Tournament};
use scorekeep_mahjong::riichi::table::TableRules;
use scorekeep_sheets::club::read_players;

use super::{Form, Games, print};
use crate::output::{self, Flow, Output, Place, Stop};
use crate::sheets::{each_file, tell_each};

pub(super) struct SeatingJob {
    /// Without any, they are those of the games so far.
    pub players: Option<Players>,
    pub rounds: Rounds,
    pub rules: TableRules,
    pub encoding: Option<Encoding>,
    pub title: String,
    pub form: Form,
}

pub(super) enum Players {
    Count(usize),
    File(PathBuf),
}

pub(super) enum Rounds {
    FromTheStart(usize),
    After(Box<Games>),
}

impl SeatingJob {
    pub fn answer(mut self, output: &mut Output) -> Flow {
        let players = match self.players.take() {
            Some(Players::Count(count)) => {
                Some(Entrant::numbered(count, &self.rules).map_err(as_usage)?)
            }
            Some(Players::File(path)) => Some(self.read_players(path, output)?),
            None => None,
        };
        if output.has_refused() {
            return Ok(());
        }
        let seated = match &mut self.rounds {
            Rounds::FromTheStart(rounds) => {
                Tournament::new(players.unwrap_or_default(), *rounds, &self.rules)
            }
            Rounds::After(games) => match games.read(output)? {
                true => games.files.next_round(players),
                false => return Ok(()),
            },
        };
        match seated {
            Err(error) if error.code() == Code::Unfinished => {
                output.refuse(&error, &Place::bare(0, 1))
            }
            seated => self.print(&seated.map_err(as_usage)?, output),
        }
    }

    fn read_players(&self, path: PathBuf, output: &mut Output) -> Result<Vec<Entrant>, Stop> {
        let mut names = Vec::new();
        each_file(
            &[path],
            "Type a name on each line.",
            output,
            |file, output| {
                names = tell_each(output, |take| read_players(file, self.encoding, take))?;
                Ok(())
            },
        )?;
        Ok(names.iter().map(Entrant::from).collect())
    }

    fn print(&self, tournament: &Tournament, output: &mut Output) -> Flow {
        if let Rounds::After(games) = &self.rounds {
            for note in comings_and_goings(tournament, games.files.season()) {
                output.mention(&note)?;
            }
        }
        if tournament.repeats > 0 {
            output.mention(&repeats(tournament.repeats))?;
        }
        let sheet = SeatingSheet {
            name: &self.title,
            tournament,
            rules: &self.rules,
        };
        match self.form {
            Form::Json => tournament
                .named_rounds()
                .try_for_each(|round| output.json(&round)),
            Form::Csv => print(sheet.csv(), output),
            Form::Html => print(sheet.papers().html(), output),
            Form::Sheet | Form::Working => {
                print(sheet.rounds().into_text(output.has_colour()), output)
            }
        }
    }
}

fn as_usage(error: Error) -> Stop {
    Stop::Usage(output::in_one_line(&error))
}
