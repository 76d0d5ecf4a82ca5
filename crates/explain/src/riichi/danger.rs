//! How likely each tile is to deal in to a riichi.

use std::fmt::{self, Write};

use scorekeep_mahjong::riichi::{Danger, Reason, Risk, Shape, Threat};

use super::{Advice, chance};
use crate::document::{Cell, Column, Document, Section, Table, Text, Tone};
use crate::{Answer, Buffer};

/// What the danger leaves out.
const ONLY_RIICHI: &str = "Danger knows nothing of hands that are ready without riichi.";
const WAYS: &str = "Each wait has the ways in which it can be built from the unseen tiles.";

/// The terms that a newcomer may not know, each with the reasons that use it.
const TERMS: [(&[Reason], &str); 3] = [
    (
        &[Reason::Suji, Reason::HalfSuji],
        "Suji: a two-sided wait on the tile would be furiten at its other end.",
    ),
    (
        &[Reason::Wall, Reason::HalfWall],
        "A wall: a two-sided wait on the tile needs one of which no copy is unseen.",
    ),
    (
        &[Reason::OneChance],
        "One chance: a two-sided wait on the tile needs the last unseen copy of another.",
    ),
];

/// In a player's words, such as `behind a wall`.
pub fn reason(why: Reason) -> &'static str {
    match why {
        Reason::River => "in their river",
        Reason::Passed => "passed",
        Reason::NoWait => "no wait left",
        Reason::LastHonour => "a last honour",
        Reason::Honour => "an honour",
        Reason::Suji => "suji",
        Reason::Wall => "behind a wall",
        Reason::OneChance => "one chance",
        Reason::HalfSuji => "half suji",
        Reason::HalfWall => "half a wall",
        Reason::NoSuji => "no suji",
    }
}

/// The reason for each player in riichi, as in `suji / in their river`.
pub fn reasons(risk: &Risk) -> String {
    let each = risk.threats().iter().map(|threat| reason(threat.why()));
    Vec::from_iter(each).join(" / ")
}

/// `1.8% (suji)`.
fn in_brief(risk: &Risk) -> String {
    format!("{} ({})", chance(risk.chance()), reasons(risk))
}

/// `Danger 1.8%: suji`.
pub fn danger_in_words(risk: &Risk) -> Text {
    let why = format!(": {}", reasons(risk));
    Text::plain("Danger ")
        .then(figure(risk.chance(), Tone::Strong))
        .then(why)
}

/// A chance in `tone`, unless it is 0.
fn figure(of_one: f64, tone: Tone) -> Text {
    Text::new(
        if of_one == 0.0 { Tone::Good } else { tone },
        chance(of_one),
    )
}

/// For a table of discards, if anybody is in riichi.
pub(super) fn cell(risk: Option<&Risk>) -> Option<Cell> {
    risk.map(|risk| figure(risk.chance(), Tone::Plain).into())
}

/// Writes `, danger 1.8%`, if anybody is in riichi.
pub(super) fn write_after_gain(risk: Option<&Risk>, out: &mut Buffer) -> fmt::Result {
    risk.map_or(Ok(()), |risk| {
        write!(out, ", danger {}", chance(risk.chance()))
    })
}

/// Writes `. Safest: 4p, at 0%.` after a list of discards, which may leave that out.
pub(super) fn write_safest(danger: Option<&Danger>, out: &mut Buffer) -> fmt::Result {
    danger.map_or(Ok(()), |danger| write!(out, ". {}", safest(danger)))
}

/// The tiles than which none is safer: `Safest: 4p 9s, at 0%.`
pub fn safest(danger: &Danger) -> Text {
    let least = danger.tiles()[0].chance();
    let tied = danger.tiles().iter().filter(|risk| risk.chance() == least);
    let tiles = Text::joined(tied.map(|risk| Text::tile(risk.tile())), &" ".into());
    Text::plain("Safest: ")
        .then(tiles)
        .then(format!(", at {}.", chance(least)))
}

/// What goes under a table of discards that has their danger.
pub(super) fn beside_gains(danger: &Danger) -> Section {
    Section::new(safest(danger)).and(Text::faint(ONLY_RIICHI))
}

/// `two-sided 12, closed 9, single 3`.
fn waits_left(threat: &Threat) -> String {
    let names = [
        (Shape::TwoSided, "two-sided"),
        (Shape::Closed, "closed"),
        (Shape::Edge, "edge"),
        (Shape::Pair, "pair"),
        (Shape::Single, "single"),
        (Shape::ThirteenOrphans, "orphans"),
    ];
    let ways = names.map(|(shape, name)| (name, threat.ways(shape)));
    let left = ways.iter().filter(|(_, ways)| *ways > 0);
    Vec::from_iter(left.map(|(name, ways)| format!("{name} {ways}"))).join(", ")
}

/// The tiles against one player, who is so far down the list.
fn table_against(player: usize, danger: &Danger) -> Table {
    let mut risks = Vec::from_iter(danger.tiles());
    risks.sort_by(|one, other| {
        (one.threats()[player].chance()).total_cmp(&other.threats()[player].chance())
    });
    let row = |risk: &Risk| {
        let threat = &risk.threats()[player];
        vec![
            Text::tile(risk.tile()).into(),
            figure(threat.chance(), Tone::Plain).into(),
            Cell::of(reason(threat.why())),
            Text::faint(waits_left(threat)).into(),
        ]
    };
    let columns = [
        Column::figures("Tile"),
        Column::figures("Danger"),
        Column::words("Why"),
        Column::words("Waits left"),
    ];
    Table::new(columns, risks.into_iter().map(row))
}

/// One table, or with several in riichi, their sum and then a table for each.
fn tables(danger: &Danger) -> Vec<Section> {
    let players = danger.tiles()[0].threats().len();
    if players == 1 {
        return vec![table_against(0, danger).into()];
    }
    let row = |risk: &Risk| {
        vec![
            Text::tile(risk.tile()).into(),
            figure(risk.chance(), Tone::Plain).into(),
            Cell::of(reasons(risk)),
        ]
    };
    let columns = [
        Column::figures("Tile"),
        Column::figures("Danger"),
        Column::words("Why"),
    ];
    let all = Table::new(columns, danger.tiles().iter().map(row));
    let each = ["first", "second", "third"]
        .into_iter()
        .zip(0..players)
        .map(|(nth, player)| {
            Section::titled(
                &format!("Against the {nth}"),
                "",
                table_against(player, danger),
            )
        });
    [Section::titled("Against all", "", all)]
        .into_iter()
        .chain(each)
        .collect()
}

impl Answer for Advice<Danger> {
    /// `4p 0% (in their river), 1p 1.8% (suji), …`.
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        for (at, risk) in self.found.tiles().iter().enumerate() {
            let separator = if at == 0 { "" } else { ", " };
            write!(out, "{separator}{} {}", risk.tile(), in_brief(risk))?;
        }
        Ok(())
    }

    fn working(&self) -> Document {
        let threats = || self.found.tiles().iter().flat_map(Risk::threats);
        let is_used = |reasons: &[Reason]| threats().any(|threat| reasons.contains(&threat.why()));
        let terms = TERMS.into_iter().filter(|(reasons, _)| is_used(reasons));
        let remarks = terms.map(|(_, meaning)| meaning).chain([ONLY_RIICHI]);
        let remarks = remarks
            .map(Text::faint)
            .fold(Section::new(Text::faint(WAYS)), Section::and);
        Document::default()
            .with_all(tables(&self.found))
            .with(remarks)
    }

    fn summary(&self) -> String {
        let safest = &self.found.tiles()[0];
        format!(
            "safest of {}: {} {}",
            self.found.tiles().len(),
            safest.tile(),
            in_brief(safest)
        )
    }
}
