//! Which rows are headers, and which of the three layouts lies under one.

use std::ops::Range;

use super::words::{self, Holds, Key};
use crate::cells::Row;
use crate::columns::words::is_harmless;

/// How many a game may have, under any rules.
const SEATS: Range<usize> = 3..5;

pub struct Layout {
    pub columns: Range<usize>,
    pub keys: Vec<KeyColumn>,
    pub games: Games,
    /// The columns whose headers mean nothing to the reader.
    pub unread: Vec<usize>,
}

pub struct KeyColumn {
    pub column: usize,
    pub key: Key,
    pub header: String,
}

pub enum Games {
    RowForEachPlayer(SeatColumns, Option<usize>),
    /// From east.
    RowForEachGame(Vec<SeatColumns>),
    ColumnForEachPlayer(Vec<usize>),
}

/// Where one player's part in a game is written.
pub struct SeatColumns {
    pub name: Vec<usize>,
    pub score: usize,
    pub penalty: Option<usize>,
}

pub enum Header {
    /// One for each of the tables that stand side by side.
    OfGames(Vec<Layout>),
    /// Its table has players, but no games of theirs.
    OfOthers,
}

/// A header's cells that are not empty, each with its column.
type Headings = [(usize, Option<Holds>)];

pub fn of(row: Row) -> Option<Header> {
    let headings = Vec::from_iter(row.filled().map(|(at, cell)| (at, words::heading(cell))));
    if let Some(layout) = layout(row, &headings, 0..usize::MAX) {
        return Some(Header::OfGames(vec![layout]));
    }
    let parts = headings.chunk_by(|one, next| one.0 + 1 == next.0);
    let span = |part: &Headings| part[0].0..part[part.len() - 1].0 + 1;
    let layouts = Vec::from_iter(parts.filter_map(|part| layout(row, part, span(part))));
    let known = headings.iter().filter_map(|&(_, holds)| holds);
    let has_players = known.clone().any(|holds| holds == Holds::Player(None));
    match layouts.is_empty() {
        false => Some(Header::OfGames(layouts)),
        true => (has_players && known.count() > 1).then_some(Header::OfOthers),
    }
}

fn layout(row: Row, headings: &Headings, columns: Range<usize>) -> Option<Layout> {
    let key = |&(column, holds): &(usize, Option<Holds>)| match holds? {
        Holds::Key(key) => Some(KeyColumn {
            column,
            key,
            header: row.cell(column).into(),
        }),
        _ => None,
    };
    let keys = Vec::from_iter(headings.iter().filter_map(key));
    let is_repeated = |(at, key): (usize, &KeyColumn)| {
        key.key != Key::Occasion
            && keys[..at]
                .iter()
                .any(|earlier| earlier.header == key.header)
    };
    if keys.iter().enumerate().any(is_repeated) {
        return None;
    }
    let players = columns_of(headings, |holds| matches!(holds, Holds::Player(_)));
    let games = row_for_each_game(headings, &players)
        .or_else(|| row_for_each_player(row, headings, !keys.is_empty()))
        .or_else(|| column_for_each_player(row, headings, !keys.is_empty()))?;
    let is_unread = |&&(column, holds): &&(usize, Option<Holds>)| {
        let is_known =
            holds.is_some_and(|holds| !matches!(holds, Holds::Penalty(_) | Holds::Score(_)));
        !games.reads(column) && !is_known && !is_harmless(row.cell(column))
    };
    let unread = headings.iter().filter(is_unread);
    Some(Layout {
        unread: unread.map(|&(column, _)| column).collect(),
        columns,
        keys,
        games,
    })
}

/// The columns that hold such a thing, each with any seat that its header names.
fn columns_of(headings: &Headings, is_wanted: fn(Holds) -> bool) -> Vec<(usize, Option<usize>)> {
    let found = |&(column, holds): &(usize, Option<Holds>)| match holds
        .filter(|&holds| is_wanted(holds))?
    {
        Holds::Player(seat) | Holds::Score(seat) | Holds::Points(seat) | Holds::Penalty(seat) => {
            Some((column, seat))
        }
        _ => Some((column, None)),
    };
    headings.iter().filter_map(found).collect()
}

/// The columns under a word for a score, or else under one for points.
fn score_columns(headings: &Headings) -> Vec<(usize, Option<usize>)> {
    let scores = columns_of(headings, |holds| matches!(holds, Holds::Score(_)));
    match scores.is_empty() {
        true => columns_of(headings, |holds| matches!(holds, Holds::Points(_))),
        false => scores,
    }
}

fn row_for_each_game(headings: &Headings, players: &[(usize, Option<usize>)]) -> Option<Games> {
    let scores = score_columns(headings);
    let penalties = columns_of(headings, |holds| matches!(holds, Holds::Penalty(_)));
    if !SEATS.contains(&players.len()) || scores.len() < players.len() {
        return None;
    }
    let seat = |(nth, &(name, seat)): (usize, &(usize, Option<usize>))| {
        // A column is the player's if it names their seat, or else if it is as far along as they are.
        let theirs = |columns: &[(usize, Option<usize>)]| {
            let named = columns.iter().find(|each| each.1 == seat.or(Some(nth)));
            let in_turn = columns.get(nth).filter(|each| each.1.is_none());
            let found = named.or(in_turn.filter(|_| columns.len() >= players.len()));
            found.map(|&(column, _)| column)
        };
        let columns = SeatColumns {
            name: vec![name],
            score: theirs(&scores)?,
            penalty: theirs(&penalties),
        };
        Some((seat.unwrap_or(nth), columns))
    };
    let mut seats = players
        .iter()
        .enumerate()
        .map(seat)
        .collect::<Option<Vec<_>>>()?;
    seats.sort_by_key(|&(seat, _)| seat);
    let seats = seats.into_iter().map(|(_, columns)| columns);
    Some(Games::RowForEachGame(seats.collect()))
}

fn row_for_each_player(row: Row, headings: &Headings, has_keys: bool) -> Option<Games> {
    let first = |is_wanted| Some(columns_of(headings, is_wanted).first()?.0);
    let name = name_columns(row, headings)?;
    let score = match first(|holds| matches!(holds, Holds::Score(_))) {
        None if has_keys => first(|holds| matches!(holds, Holds::Points(_)))?,
        score => score?,
    };
    let are_several = |is_wanted| columns_of(headings, is_wanted).len() > 1;
    if first(|holds| holds == Holds::Summary).is_some() && !has_keys
        || are_several(|holds| matches!(holds, Holds::Score(Some(_))))
    {
        return None;
    }
    let columns = SeatColumns {
        name,
        score,
        penalty: first(|holds| matches!(holds, Holds::Penalty(_))),
    };
    Some(Games::RowForEachPlayer(
        columns,
        first(|holds| holds == Holds::Seat),
    ))
}

/// The columns that make a name, unless the header has those of several tables.
pub fn name_columns(row: Row, headings: &Headings) -> Option<Vec<usize>> {
    let columns =
        |is_wanted| Vec::from_iter(columns_of(headings, is_wanted).iter().map(|each| each.0));
    let whole = columns(|holds| holds == Holds::Player(None));
    let parts = columns(|holds| holds == Holds::NamePart);
    let has_gap = |from: usize, to: usize| (from..to).any(|column| row.cell(column).is_empty());
    match (&whole[..], parts.len()) {
        (&[first, .., last], _) if has_gap(first, last) || row.cell(first) == row.cell(last) => {
            None
        }
        (&[], 0) => None,
        // Beside a first name, `Name` and `Nom` are the last.
        (_, 1) if whole.len() == 1 => Some(Vec::from_iter(parts.into_iter().chain(whole))),
        (&[], _) => Some(parts),
        (&[first, ..], _) => Some(vec![first]),
    }
}

fn column_for_each_player(row: Row, headings: &Headings, has_keys: bool) -> Option<Games> {
    let is_player = |&(column, holds): &(usize, Option<Holds>)| match holds {
        None => has_keys || row.cell(column).contains(char::is_alphabetic),
        // An uma would have a column for each player.
        Some(Holds::Aside) => {
            let header = row.cell(column);
            words::is_also_a_name(header) && row.cells().filter(|&cell| cell == header).count() == 1
        }
        Some(holds) => matches!(holds, Holds::Player(Some(_))),
    };
    let is_of_another_layout = |&(_, holds): &(usize, Option<Holds>)| {
        matches!(
            holds,
            Some(Holds::Player(None) | Holds::NamePart | Holds::Score(_))
        )
    };
    let players = headings.iter().filter(|heading| is_player(heading));
    let players = Vec::from_iter(players.map(|&(column, _)| column));
    let is_header = players.len() >= SEATS.start && !headings.iter().any(is_of_another_layout);
    is_header.then_some(Games::ColumnForEachPlayer(players))
}

impl Games {
    pub fn score_columns(&self) -> Vec<usize> {
        match self {
            Self::RowForEachPlayer(seat, _) => vec![seat.score],
            Self::RowForEachGame(seats) => seats.iter().map(|seat| seat.score).collect(),
            Self::ColumnForEachPlayer(players) => players.clone(),
        }
    }

    pub fn reads(&self, column: usize) -> bool {
        let is_in = |seat: &SeatColumns| {
            seat.name.contains(&column) || seat.score == column || seat.penalty == Some(column)
        };
        match self {
            Self::RowForEachPlayer(columns, seat) => is_in(columns) || *seat == Some(column),
            Self::RowForEachGame(seats) => seats.iter().any(is_in),
            Self::ColumnForEachPlayer(players) => players.contains(&column),
        }
    }
}
