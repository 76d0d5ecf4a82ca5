//! What a club prints and saves, and each player's record.

use scorekeep_core::text::counted;
use scorekeep_core::{Error, Name};
use scorekeep_explain::document::{Report, Section};
use scorekeep_explain::riichi::club::{self, SeatingSheet};
use scorekeep_mahjong::riichi::club::{Entrant, Round, Tournament};
use serde::{Deserialize, Serialize};

use super::stored::Club;
use super::tally::Tally;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ClubPaper {
    /// The tables, cards and score forms of the rounds `from` one on, as HTML.
    Seating {
        from: usize,
    },
    /// The same rounds as CSV, to write the scores in.
    SeatingCsv {
        from: usize,
    },
    /// As HTML.
    Standings,
    StandingsCsv,
    /// All that count as a table's sheet, from which the command prints the same standings.
    Games,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClubRecord {
    games: Section,
    /// Their sum at the start, and after each game that counts.
    sums: Vec<f64>,
}

pub fn paper(club: Club, paper: ClubPaper) -> Result<String, Error> {
    let (rules, tally) = (club.rules()?, Tally::of(&club)?);
    let seating = |from, draw: fn(&SeatingSheet) -> String| {
        draw(&SeatingSheet {
            name: &club.settings.name,
            tournament: &club.tournament(from),
            rules: &rules,
        })
    };
    Ok(match paper {
        ClubPaper::Seating { from } => seating(from, |sheet| sheet.papers().html()),
        ClubPaper::SeatingCsv { from } => seating(from, |sheet| sheet.csv()),
        ClubPaper::Standings => tally.sheet(&club).html(),
        ClubPaper::StandingsCsv => club::figures(&tally.season).csv(),
        ClubPaper::Games => {
            let sheets = tally.each().filter_map(|(round, table, game)| {
                let sheet = game.as_ref().ok()?.as_ref()?.to_sheet();
                Some(format!(
                    "# Round {}, table {}\n{sheet}",
                    round + 1,
                    table + 1
                ))
            });
            Vec::from_iter(sheets).join("\n")
        }
    })
}

/// There is none for a player without a game that counts.
pub fn record(club: Club, name: String) -> Result<Option<ClubRecord>, Error> {
    let season = Tally::of(&club)?.season;
    let number = season.find(&Name::new(&name));
    let mut players = season.standings().players.into_iter();
    Ok(players
        .find(|player| Some(player.number) == number)
        .map(|player| ClubRecord {
            games: club::record(&season, &player),
            sums: season.running_sums(player.number),
        }))
}

impl Club {
    /// How many times in all its rounds two players meet again.
    pub(super) fn repeats(&self) -> usize {
        let everyone = Vec::from_iter(0..self.players.len());
        self.history(&everyone)
            .map_or(0, |history| history.repeats())
    }

    fn tournament(&self, from: usize) -> Tournament {
        let rounds = self.rounds.iter().skip(from).map(|round| Round {
            tables: round
                .tables
                .iter()
                .map(|table| table.players().collect())
                .collect(),
            out: round.out.clone(),
        });
        let players = self.players.iter();
        Tournament {
            players: players
                .map(|player| Entrant::Name(player.name.clone()))
                .collect(),
            first_round: (from as u64).saturating_add(1),
            rounds: rounds.collect(),
            repeats: self.repeats(),
        }
    }
}

impl Tally {
    /// The standings, which say so if they are not whole.
    pub fn sheet(&self, club: &Club) -> Report {
        let begun = club.first_unplayed();
        let missing = self
            .each()
            .filter(|&(round, _, game)| round < begun && !matches!(game, Ok(Some(_))));
        let warning = match missing.count() as u64 {
            0 => None,
            missing => Some(format!(
                "Without {}, whose scores are not in or not right.",
                counted(missing, "table")
            )),
        };
        club::standings(&self.season, &club.settings.name).with_warning(warning)
    }
}
