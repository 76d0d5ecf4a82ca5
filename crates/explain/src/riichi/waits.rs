//! What a hand needs before its draw.

use std::fmt::{self, Write};

use scorekeep_core::text::counted;
use scorekeep_mahjong::riichi::{Draw, RedFive, Waits};

use super::shanten::standing;
use super::{Advice, groups};
use crate::document::{Block, Document, Section, Text, Tone, Wanted};
use crate::{Answer, Buffer, Headline};

impl Answer for Advice<Waits> {
    /// `0 shanten, 8 left: 6s×4 (ron 1000, tsumo 1100), 9s×4 (no yaku)`.
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        let waits = &self.found;
        write!(out, "{} shanten, ", waits.shanten())?;
        write_counts(waits, out)?;
        for (at, draw) in waits.draws().iter().enumerate() {
            let separator = if at == 0 { ':' } else { ',' };
            write!(out, "{separator} {}×{}", draw.tile(), draw.left())?;
            if let Some(worth) = worth(draw, waits) {
                write!(out, " ({worth})")?;
            }
        }
        Ok(())
    }

    fn working(&self) -> Document {
        let waits = &self.found;
        let effect = match waits.shanten() {
            0 => "complete it",
            _ => "bring it closer",
        };
        let standing = standing(waits.shanten());
        let lead = Text::plain(format!("The hand is {standing}. These {effect}, with "))
            .then(Text::new(Tone::Good, waits.left()))
            .then(" left:");
        Document::default()
            .with(groups::shapes(&self.hand, &self.rules))
            .with(lead)
            .with(wanted(waits))
            .with_all(remarks(waits))
    }

    fn summary(&self) -> String {
        format!("{} shanten: {}", self.found.shanten(), needs(&self.found))
    }

    fn headline(&self) -> Headline {
        let waits = &self.found;
        let headline = Headline::new(title(waits), detail(waits));
        match waits.shanten() {
            0 => headline.with_tiles(waits.tiles().iter()),
            _ => headline,
        }
    }
}

/// What a hand would need after a discard that is worth so many han as `dora`, to stand beside
/// that tile in a list.
pub fn discard_outlook(waits: &Waits, dora: u8) -> Section {
    let lead = Text::strong(title(waits)).then(format!(", with {} left", waits.left()));
    let lead = lead.then(Text::new(
        Tone::Notable,
        if dora > 0 { ", less a dora" } else { "" },
    ));
    remarks(waits).fold(Section::new(lead).and(wanted(waits)), Section::and)
}

pub(super) fn is_furiten(waits: &Waits) -> bool {
    waits.furiten() == Some(true)
}

pub(super) fn has_no_yaku(draw: &Draw) -> bool {
    draw.ron().is_none() && draw.tsumo().is_none()
}

/// `16 left, 8 good` or `7 left, furiten`.
pub(super) fn write_counts(waits: &Waits, out: &mut Buffer) -> fmt::Result {
    write!(out, "{} left", waits.left())?;
    if let Some(good) = waits.good() {
        write!(out, ", {good} good")?;
    }
    if is_furiten(waits) {
        out.push(b", furiten");
    }
    Ok(())
}

/// `58s (8 left)`.
pub(super) fn needs(waits: &Waits) -> String {
    let furiten = if is_furiten(waits) { ", furiten" } else { "" };
    format!("{} ({} left{furiten})", waits.tiles(), waits.left())
}

fn title(waits: &Waits) -> String {
    match waits.shanten() {
        0 => "Ready".into(),
        shanten => standing(shanten),
    }
}

/// `2 waits, with 8 left, but furiten`.
pub(super) fn detail(waits: &Waits) -> String {
    let kind = if waits.shanten() == 0 {
        "wait"
    } else {
        "useful tile"
    };
    let kinds = counted(waits.draws().len() as u64, kind);
    format!("{kinds}, with {} left{}", waits.left(), caveat(waits))
}

/// What keeps a ready hand from winning, such as `, but furiten`.
pub(super) fn caveat(waits: &Waits) -> &'static str {
    let draws = waits.draws();
    let lacks_ron = draws.iter().all(|draw| draw.ron().is_none());
    match draws {
        _ if waits.shanten() > 0 => "",
        _ if is_furiten(waits) && draws.iter().all(has_no_yaku) => ", but furiten and no yaku",
        _ if is_furiten(waits) && lacks_ron => ", but furiten and no yaku by ron",
        _ if is_furiten(waits) => ", but furiten",
        _ if draws.iter().all(has_no_yaku) => ", but no yaku",
        _ if lacks_ron => ", but no yaku by ron",
        _ if draws.iter().any(|draw| draw.ron().is_none()) => ", not all with a yaku by ron",
        _ => "",
    }
}

/// What a winning draw scores each way, and then its red five if one is still to come.
fn worth(draw: &Draw, waits: &Waits) -> Option<Text> {
    let worth = |ron, tsumo| each_way(waits, ron, tsumo);
    let plain = draw.wins().then(|| worth(draw.ron(), draw.tsumo()))?;
    Some(match better_red(draw) {
        None => plain,
        Some(red) if red.left() == draw.left() => {
            Text::plain("red: ").then(worth(red.ron(), red.tsumo()))
        }
        Some(red) => plain
            .then(format!("; {} red: ", red.left()))
            .then(worth(red.ron(), red.tsumo())),
    })
}

/// The red five that is still to come, if it scores more than a plain one.
pub(super) fn better_red(draw: &Draw) -> Option<RedFive> {
    draw.red()
        .filter(|red| (red.ron(), red.tsumo()) != (draw.ron(), draw.tsumo()))
}

/// What one of these `waits` scores, given its points. A ron in furiten is worth nothing.
pub(super) fn each_way(waits: &Waits, ron: Option<u32>, tsumo: Option<u32>) -> Text {
    let worth = match (ron, tsumo) {
        (_, Some(tsumo)) if is_furiten(waits) => format!("tsumo {tsumo} only"),
        (_, None) if is_furiten(waits) => "no yaku".into(),
        (Some(ron), Some(tsumo)) => return format!("ron {ron}, tsumo {tsumo}").into(),
        (Some(ron), None) => format!("ron {ron}, no yaku by tsumo"),
        (None, Some(tsumo)) => format!("no yaku by ron, tsumo {tsumo}"),
        (None, None) => "no yaku".into(),
    };
    Text::new(Tone::Bad, worth)
}

fn wanted(waits: &Waits) -> Block {
    let wanted = |draw: &Draw| Wanted {
        tile: draw.tile().to_string(),
        left: draw.left(),
        worth: worth(draw, waits),
    };
    Block::Wanted(waits.draws().iter().map(wanted).collect())
}

fn remarks(waits: &Waits) -> impl Iterator<Item = Text> {
    let good = waits.good().map(|good| {
        format!("Of these, {good} lead to a good wait: one with five or more tiles left.").into()
    });
    let furiten = is_furiten(waits).then(|| {
        Text::new(Tone::Bad, "Furiten")
            .then(": one of its waits was discarded, so it can win only by tsumo.")
    });
    good.into_iter().chain(furiten)
}
