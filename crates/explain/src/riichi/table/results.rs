//! The places, and how each result comes about.

use scorekeep_core::text::counted;
use scorekeep_mahjong::riichi::table::{Game, LastSticks, Ruling, Standing, Step, Ties};

use super::words::{ordinal, ruled, signed};
use crate::document::{Block, Cell, Column, Section, Table, Text};

/// A part of a result, with its heading.
pub(crate) type Addend = (&'static str, fn(&Standing) -> f64);

/// The places, with scores and results.
pub fn final_places(game: &Game) -> Section {
    places(game, &[])
}

/// The parts of a result that any of these `standings` has.
pub(crate) fn addends(standings: &[Standing]) -> Vec<Addend> {
    let parts: [Addend; 6] = [
        ("Points", Standing::over_return),
        ("Uma", Standing::uma),
        ("Oka", Standing::oka),
        ("Chombo", Standing::chombo),
        ("Penalty", Standing::penalty),
        ("Yakitori", Standing::yakitori),
    ];
    let counts = |(_, part): &Addend| standings.iter().any(|each| part(each) != 0.0);
    parts.into_iter().filter(counts).collect()
}

/// The places, with each part of a result that anyone has.
pub fn results(game: &Game) -> Section {
    let standings = game.standings();
    let mut section = places(game, &addends(&standings));
    let remarks = remarks(game, &standings).into_iter();
    section
        .blocks
        .extend(remarks.map(|remark| Text::faint(remark).into()));
    section
}

/// A line for each penalty, if there are any.
pub(super) fn penalties(game: &Game) -> Option<Section> {
    let penalty = |step| match step {
        Step::Ruling(ruling @ Ruling::Penalty(..)) => {
            let (title, told) = ruled(game, ruling);
            Some(Block::from(format!("{title}: {told}.")))
        }
        _ => None,
    };
    let blocks = Vec::from_iter(game.steps().filter_map(penalty));
    (!blocks.is_empty()).then_some(Section {
        heading: None,
        blocks,
    })
}

fn places(game: &Game, parts: &[Addend]) -> Section {
    let mut standings = game.standings();
    standings.sort_by_key(Standing::place);
    let row = |standing: &Standing| {
        let mut row = vec![
            Cell::of(ordinal(standing.place())),
            Cell::of(game.name(standing.player())),
            Cell::of(standing.score()),
        ];
        row.extend(
            parts
                .iter()
                .map(|(_, part)| Cell::of(signed(part(standing)))),
        );
        row.push(Text::strong(signed(standing.result())).into());
        row
    };
    let mut columns = vec![
        Column::words(""),
        Column::words(""),
        Column::figures("Score"),
    ];
    columns.extend(parts.iter().map(|(heading, _)| Column::figures(heading)));
    columns.push(Column::figures("Result"));
    let table = Table::new(columns, standings.iter().map(row));
    let Some(end) = game.end() else {
        return Section::titled("Places", ", as they stand", table);
    };
    let why = format!(": {}", end.reason(game.rules()));
    let mut section = Section::titled("Final places", &why, table);
    let remarks = last_sticks(game)
        .into_iter()
        .chain(house_oka(game, &standings))
        .chain(chombos(game, &standings))
        .chain(yakitori(game, &standings));
    section.blocks.extend(remarks.map(Block::from));
    let penalties = penalties(game).into_iter();
    section
        .blocks
        .extend(penalties.flat_map(|each| each.blocks));
    section
}

/// A changed `start` or `return` may make an oka that nobody asked for.
fn house_oka(game: &Game, standings: &[Standing]) -> Option<String> {
    let (rules, oka) = (
        game.rules(),
        standings.iter().map(Standing::oka).sum::<f64>(),
    );
    (rules.name() == "custom" && oka != 0.0).then(|| {
        let (start, returned) = (rules.start, rules.return_points);
        format!(
            "Oka: {} to first place, since the start is {start} and the return {returned}.",
            signed(oka)
        )
    })
}

fn chombos(game: &Game, standings: &[Standing]) -> Vec<String> {
    let told = |each: &Standing| {
        let (amount, name) = (-each.chombo(), game.name(each.player()));
        (amount > 0.0).then(|| format!("Chombo: {amount} comes off {name}'s result."))
    };
    standings.iter().filter_map(told).collect()
}

fn yakitori(game: &Game, standings: &[Standing]) -> Option<String> {
    let payers = standings.iter().filter(|each| each.yakitori() < 0.0);
    let names = Vec::from_iter(payers.map(|each| game.name(each.player()))).join(", ");
    let each = game.rules().yakitori;
    (!names.is_empty())
        .then(|| format!("Yakitori: {each} each from {names}, shared among the winners."))
}

fn last_sticks(game: &Game) -> Option<String> {
    let sticks = counted(game.sticks(), "stick");
    (game.sticks() > 0).then(|| match game.rules().last_sticks {
        LastSticks::Lost => format!("Nobody takes the {sticks} left on the table."),
        _ => format!("First place takes the {sticks} left on the table."),
    })
}

fn remarks(game: &Game, standings: &[Standing]) -> Vec<String> {
    let rules = game.rules();
    let (start, returned, players) = (rules.start, rules.return_points, rules.players());
    let mut remarks = vec![format!("Points are (score − {returned}) ÷ 1000.")];
    if start != returned {
        remarks.push(format!(
            "The oka is ({returned} − {start}) × {players} ÷ 1000."
        ));
    }
    let afloat = standings
        .iter()
        .filter(|each| each.over_return() >= 0.0)
        .count();
    if rules.floating_uma[afloat].is_some() {
        let afloat = counted(afloat as u64, "player");
        remarks.push(format!(
            "The uma is that for {afloat} at or above {returned}."
        ));
    }
    let before_sticks = |standing: &Standing| game.score(standing.player());
    let mut scores = Vec::from_iter(standings.iter().map(before_sticks));
    scores.sort();
    if scores.windows(2).any(|two| two[0] == two[1]) {
        remarks.push(match rules.ties {
            Ties::Shared => "Equal scores share their places, with the uma and oka.".into(),
            _ => "Of equal scores, the one seated nearer the first dealer is ahead.".into(),
        });
    }
    if game.end().is_none() && game.sticks() > 0 {
        remarks.push("The sticks on the table are not counted.".into());
    }
    remarks
}
