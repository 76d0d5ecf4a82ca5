//! What the screen shows of a club.

use scorekeep_core::text::counted;
use scorekeep_core::{Error, spelling};
use scorekeep_explain::document::Report;
use scorekeep_explain::riichi::club::{self, SEATS};
use scorekeep_explain::riichi::table::{in_brief, ordinal, signed};
use scorekeep_mahjong::riichi::table::{Game, Ruling, Standing, TableRules};
use scorekeep_sheets::club::read_penalty;
use serde::Serialize;

use super::edit::ClubTableAt;
use super::stored::{Club, ClubSettings, Seat, Table};
use super::tally::{Played, Tally};
use crate::Fault;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClubView {
    settings: ClubSettings,
    /// In brief.
    rules: String,
    presets: Vec<&'static str>,
    /// The names of a table's seats.
    seats: &'static [&'static str],
    players: Vec<ClubPlayer>,
    /// On names and figures that look like slips.
    notes: Vec<String>,
    /// For each round, how many of its tables don't count yet.
    open_tables: Vec<usize>,
    /// A change of players can hold from this round on.
    first_unplayed: usize,
    /// Whether anyone meets twice.
    repeats: String,
    round: Option<ClubRound>,
    /// The tables whose scores are wrong, and so don't count.
    mistakes: Vec<ClubTableAt>,
    standings: Report,
    /// The standings in brief, for a projector.
    leaders: Vec<ClubLeader>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClubPlayer {
    name: String,
    has_left: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClubRound {
    index: usize,
    tables: Vec<ClubTable>,
    out: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClubTable {
    seats: Vec<ClubSeat>,
    /// Its scores are those of a game that was kept hand by hand, and can't be typed.
    has_sheet: bool,
    has_scores: bool,
    fault: Option<Fault>,
    doubts: Vec<String>,
    /// What is in its results, though no field shows it.
    remarks: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClubSeat {
    player: usize,
    score: String,
    penalty: String,
    /// These two are empty until the table counts.
    place: &'static str,
    result: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClubLeader {
    place: Option<usize>,
    name: String,
    sum: String,
}

/// With the tables of one `round`, or else of the first that is not over.
pub fn view(club: Club, round: Option<usize>) -> Result<ClubView, Error> {
    let (rules, tally) = (club.rules()?, Tally::of(&club)?);
    let open = |tables: &Vec<Played>| {
        tables
            .iter()
            .filter(|game| !matches!(game, Ok(Some(_))))
            .count()
    };
    let open_tables = Vec::from_iter(tally.tables.iter().map(open));
    let chosen = round.filter(|&round| round < club.rounds.len());
    let index = chosen
        .or(open_tables.iter().position(|&open| open > 0))
        .or(club.rounds.len().checked_sub(1));
    let wrong = tally.each().filter(|(.., game)| game.is_err());
    Ok(ClubView {
        settings: club.settings.clone(),
        rules: in_brief(&rules),
        presets: TableRules::PRESETS.iter().map(TableRules::name).collect(),
        seats: &SEATS[..rules.players().into()],
        players: players(&club),
        notes: doubts(&club, &tally),
        first_unplayed: club.first_unplayed(),
        repeats: club::repeats(club.repeats()),
        round: index.map(|index| round_view(&club, &tally, index)),
        mistakes: wrong
            .map(|(round, table, _)| ClubTableAt { round, table })
            .collect(),
        standings: tally.sheet(&club),
        leaders: leaders(&tally),
        open_tables,
    })
}

fn players(club: &Club) -> Vec<ClubPlayer> {
    let shown = club.players.iter().map(|player| ClubPlayer {
        name: player.name.clone(),
        has_left: player.has_left,
    });
    shown.collect()
}

fn doubts(club: &Club, tally: &Tally) -> Vec<String> {
    let mut games = vec![0; club.players.len()];
    for player in club.tables().flat_map(Table::players) {
        games[player] += 1;
    }
    let names = club.players.iter().map(|player| &*player.name);
    let doubts = spelling::doubts(names.zip(games), "players");
    let of_tables = tally.each().flat_map(|(round, table, game)| {
        let placed = move |doubt| format!("round {}, table {}: {doubt}", round + 1, table + 1);
        game.iter().flatten().flat_map(slips).map(placed)
    });
    let of_names = doubts.into_iter().map(|(_, note)| note);
    of_names.chain(of_tables).collect()
}

fn slips(game: &Game) -> impl Iterator<Item = String> {
    let doubts = game.steps().flat_map(|step| game.doubts(step));
    doubts.filter(|doubt| Some(doubt) != game.rules().uncharged_yakitori().as_ref())
}

fn remarks(table: &Table, game: &Game) -> Vec<String> {
    let sticks = (game.sticks() > 0).then(|| {
        format!(
            "it ended with {} on the table",
            counted(game.sticks(), "stick")
        )
    });
    if table.sheet.is_empty() {
        return sticks
            .into_iter()
            .chain(game.rules().uncharged_yakitori())
            .collect();
    }
    let from_hands = |(seat, standing): (&Seat, Standing)| {
        let typed = Ruling::in_thousands(read_penalty(seat.penalty.trim()).ok()?);
        let others = standing.chombo() + (standing.penalty() + typed);
        let name = game.name(standing.player());
        (others < 0.0).then(|| {
            format!(
                "the game's own penalties and chombo give {name} {}",
                signed(others)
            )
        })
    };
    let penalties = table
        .seats
        .iter()
        .zip(game.standings())
        .filter_map(from_hands);
    sticks.into_iter().chain(penalties).collect()
}

fn leaders(tally: &Tally) -> Vec<ClubLeader> {
    let players = tally.season.standings().players.into_iter();
    let shown = players.map(|player| ClubLeader {
        place: player.place,
        sum: signed(player.sum),
        name: player.name,
    });
    shown.collect()
}

fn round_view(club: &Club, tally: &Tally, index: usize) -> ClubRound {
    let round = &club.rounds[index];
    let tables = round.tables.iter().zip(&tally.tables[index]);
    ClubRound {
        index,
        tables: tables
            .map(|(table, game)| table_view(table, game))
            .collect(),
        out: round
            .out
            .iter()
            .map(|&player| club.name_of(player).into())
            .collect(),
    }
}

fn table_view(table: &Table, game: &Played) -> ClubTable {
    let standings = game.iter().flatten().flat_map(|game| game.standings());
    let standings = standings.map(Some).chain(std::iter::repeat(None));
    let seats = table.seats.iter().zip(standings).map(|(seat, standing)| {
        let Seat {
            player,
            score,
            penalty,
        } = seat.clone();
        let kept = standing.filter(|_| !table.sheet.is_empty());
        ClubSeat {
            player,
            score: kept.map_or(score, |standing| standing.score().to_string()),
            penalty,
            place: standing.map_or("", |standing| ordinal(standing.place())),
            result: standing
                .map(|standing| signed(standing.result()))
                .unwrap_or_default(),
        }
    });
    let played = game.iter().flatten();
    ClubTable {
        doubts: played.clone().flat_map(slips).collect(),
        remarks: played.flat_map(|game| remarks(table, game)).collect(),
        seats: seats.collect(),
        has_sheet: !table.sheet.is_empty(),
        has_scores: table.has_scores(),
        fault: game.as_ref().err().cloned().map(Fault::from),
    }
}
