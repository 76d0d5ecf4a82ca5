//! The choices of a hand after its draw.

use std::fmt::{self, Write};

use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::{Discard, Discards, Draw, Waits};

use super::shanten::standing;
use super::{Advice, danger, groups, waits};
use crate::document::{Cell, Column, Document, Section, Table, Text, Tone};
use crate::{Answer, Buffer, Headline};

impl Advice<Discards> {
    fn best(&self) -> &Discard {
        let discards = self.found.discards();
        discards.first().expect("a hand has a closed tile")
    }

    /// Whether another discard would leave the hand closer to ready.
    pub fn sets_back(&self, discard: &Discard) -> bool {
        discard.waits().shanten() > self.best().waits().shanten()
    }

    fn row(&self, discard: &Discard) -> Vec<Cell> {
        let then = discard.waits();
        let tone = match self.sets_back(discard) {
            true => Tone::Faint,
            false => Tone::Strong,
        };
        let cell = |text: &dyn fmt::Display| Cell::from(Text::new(tone, text));
        let indented = |note| Text::plain("  ").then(note);
        let dora = (discard.dora() > 0).then(|| Text::new(Tone::Notable, "throws a dora"));
        let furiten = waits::is_furiten(then).then(|| Text::new(Tone::Bad, "furiten"));
        let worths = then
            .draws()
            .iter()
            .filter(|draw| draw.wins())
            .flat_map(|draw| {
                let worth = |name: String, ron, tsumo| {
                    Text::plain(name).then(waits::each_way(then, ron, tsumo))
                };
                let red = waits::better_red(draw)
                    .map(|red| worth(format!("0{}: ", draw.tile().suit()), red.ron(), red.tsumo()));
                [worth(
                    format!("{}: ", draw.tile()),
                    draw.ron(),
                    draw.tsumo(),
                )]
                .into_iter()
                .chain(red)
            });
        let counts = [
            cell(&discard.tile()),
            cell(&then.shanten()),
            cell(&then.left()),
            then.good().map(|good| cell(&good)).unwrap_or_default(),
        ];
        let helping = Cell {
            notes: Vec::from_iter(dora.into_iter().chain(furiten).chain(worths).map(indented)),
            ..cell(&then.tiles())
        };
        let danger = danger::cell(self.risk(discard.tile()));
        counts.into_iter().chain(danger).chain([helping]).collect()
    }
}

impl Answer for Advice<Discards> {
    /// The discards that keep the lowest shanten: `0 shanten: 9p for 58s (8 left, ron 2000, …); 7s for …`.
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        if self.found.shanten() < 0 {
            out.push(b"complete; else ");
        }
        write!(out, "{} shanten", self.best().waits().shanten())?;
        let discards = self.found.discards().iter();
        for (at, discard) in discards.filter(|each| !self.sets_back(each)).enumerate() {
            let separator = if at == 0 { ':' } else { ';' };
            let then = discard.waits();
            write!(
                out,
                "{separator} {}{} for {} (",
                discard.tile(),
                dora_mark(discard.dora()),
                then.tiles()
            )?;
            waits::write_counts(then, out)?;
            write_points(then, out)?;
            warn(then, "no yaku", waits::has_no_yaku, out)?;
            if !waits::is_furiten(then) {
                warn(then, "no yaku by ron", wins_only_by_tsumo, out)?;
            }
            warn(then, "no yaku by tsumo", wins_only_by_ron, out)?;
            danger::write_after_gain(self.risk(discard.tile()), out)?;
            out.push(b")");
        }
        danger::write_safest(self.danger.as_ref(), out)
    }

    fn working(&self) -> Document {
        const COMPLETE: &str = "The hand is complete. To play on, it must break up.";
        const GOOD: &str = "Good counts the tiles left that lead to a wait with five or more left.";
        let best = self.best();
        let lead = Text::plain("Without ")
            .then(Text::new(Tone::Good, best.tile()))
            .then(format!(
                ", the hand is {}:",
                standing(best.waits().shanten())
            ));
        let figures = ["Discard", "Shanten", "Left", "Good"].map(Column::figures);
        let columns = figures
            .into_iter()
            .chain(self.danger.as_ref().map(|_| Column::figures("Danger")))
            .chain([Column::words("Tiles that help")]);
        let discards = self.found.discards();
        let counts_good = discards.iter().any(|each| each.waits().good().is_some());
        Document::default()
            .with_all((self.found.shanten() < 0).then_some(COMPLETE))
            .with(Section::new(lead).and(groups::shapes(best.hand(), &self.rules)))
            .with(Table::new(
                columns,
                discards.iter().map(|each| self.row(each)),
            ))
            .with_all(counts_good.then(|| Text::faint(GOOD)))
            .with_all(self.danger.as_ref().map(danger::beside_gains))
    }

    fn summary(&self) -> String {
        format!(
            "{} shanten, best of {}: {} for {}",
            self.found.shanten(),
            self.found.discards().len(),
            self.best().tile(),
            waits::needs(self.best().waits())
        )
    }

    fn headline(&self) -> Headline {
        discard_headline(self.best().tile(), self.best().waits())
    }
}

/// The tile to discard, and what the hand then waits for.
pub fn discard_headline(discard: Tile, then: &Waits) -> Headline {
    let detail = format!("then {}: {}", standing(then.shanten()), waits::detail(then));
    Headline::new("Discard", detail).with_tiles([discard])
}

/// What follows a discard that is worth `han` as dora.
fn dora_mark(han: u8) -> &'static str {
    if han > 0 { " (dora)" } else { "" }
}

/// `, ron 2000 to 3900, tsumo 2700`: the least and the most that a ready hand's waits score. Those
/// with no copy left count only if no other has one.
fn write_points(waits: &Waits, out: &mut Buffer) -> fmt::Result {
    let mut wins = Vec::new();
    for draw in waits.draws() {
        let reds = draw.red().map_or(0, |red| red.left());
        if draw.left() > reds || waits.left() == 0 {
            wins.push([draw.ron(), draw.tsumo()]);
        }
        wins.extend(draw.red().map(|red| [red.ron(), red.tsumo()]));
    }
    let ways = ["ron", "tsumo"].into_iter().enumerate();
    for (way, name) in ways.skip(waits::is_furiten(waits).into()) {
        let points = wins.iter().filter_map(|points| points[way]);
        match points.clone().min().zip(points.max()) {
            Some((least, most)) if least < most => write!(out, ", {name} {least} to {most}")?,
            Some((points, _)) => write!(out, ", {name} {points}")?,
            None => {}
        }
    }
    Ok(())
}

fn wins_only_by_tsumo(draw: &Draw) -> bool {
    draw.ron().is_none() && draw.tsumo().is_some()
}

fn wins_only_by_ron(draw: &Draw) -> bool {
    draw.ron().is_some() && draw.tsumo().is_none()
}

/// Writes `warning` if it `applies` to any wait, and names those unless it applies to all.
fn warn(waits: &Waits, warning: &str, applies: fn(&Draw) -> bool, out: &mut Buffer) -> fmt::Result {
    let draws = waits.draws().iter();
    let mut warned = draws.filter(|draw| draw.wins() && applies(draw));
    match warned.clone().count() {
        0 => Ok(()),
        count if count == waits.draws().len() => write!(out, ", {warning}"),
        _ => {
            write!(out, ", {warning} on")?;
            warned.try_for_each(|draw| write!(out, " {}", draw.tile()))
        }
    }
}
