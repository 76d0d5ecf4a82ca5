//! What is said of a discard.

use scorekeep_core::text::counted;
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::log::Turn;
use scorekeep_mahjong::riichi::review::{Excuse, Gap, Judged, Loss, Review, Verdict};
use scorekeep_mahjong::riichi::{Figures, Risk};

use crate::document::{Text, Tone};
use crate::riichi::{chance, reasons};

/// `E2 (1 honba), turn 6`.
pub fn moment(turn: &Turn) -> String {
    format!("{}, turn {}", turn.view.label(), turn.number())
}

/// `136 discards, 118 judged, 4 slips`.
pub fn counts(review: &Review) -> String {
    let discards = counted(review.discards().len() as u64, "discard");
    let slips = counted(review.slips().len() as u64, "slip");
    format!("{discards}, {} judged, {slips}", review.judged())
}

/// `410 points`, `12 tiles` or `8.1% to deal in`.
pub fn cost(loss: &Loss) -> String {
    match loss.gap {
        Gap::Points { .. } => format!("{:.0} points", loss.cost()),
        Gap::Tiles { .. } => format!("{:.0} tiles", loss.cost()),
        Gap::Danger { .. } => format!("{} to deal in", chance(loss.cost())),
    }
}

/// `Threw 2m; 8p was better by 410 points.`
pub fn finding(turn: &Turn, loss: &Loss) -> Text {
    let claim = match loss.gap {
        Gap::Danger { .. } => format!(
            " was safer by {}, and no worse for the hand.",
            chance(loss.cost())
        ),
        _ => format!(" was better by {}.", cost(loss)),
    };
    threw(turn)
        .then("; ")
        .then(Text::tile(loss.better))
        .then(claim)
}

/// What was thrown and what the review makes of it, and then the figures behind that.
pub fn verdict(Judged { turn, verdict, .. }: &Judged) -> Vec<Text> {
    match verdict {
        Verdict::Forced => vec![threw(turn).then(", as the riichi required.")],
        Verdict::Sound => vec![threw(turn).then(". No discard was clearly better.")],
        Verdict::Slip(loss) => slip(turn, loss),
        Verdict::Excused(loss, excuse) => {
            let lead = threw(turn)
                .then(". The figures prefer ")
                .then(Text::tile(loss.better));
            let said = lead.then(format!(", but {}.", because(*excuse)));
            [said].into_iter().chain(figures(turn, loss)).collect()
        }
    }
}

pub(super) fn slip(turn: &Turn, loss: &Loss) -> Vec<Text> {
    [finding(turn, loss)]
        .into_iter()
        .chain(figures(turn, loss))
        .collect()
}

fn threw(turn: &Turn) -> Text {
    let verb = match turn.is_riichi {
        true => "Declared riichi with ",
        false => "Threw ",
    };
    Text::plain(verb).then(Text::tile(turn.tile))
}

fn because(excuse: Excuse) -> &'static str {
    match excuse {
        Excuse::Fold => "this was safer against a player who looked ready",
        Excuse::Ron => "this wait is likelier to win by ron",
        Excuse::Calls => "they don't count the yaku that this hand can call for",
        Excuse::SafeTile => "that is a safe tile to keep for later",
        Excuse::ReadyAtTheDraw => "this is likelier to be ready at the draw",
    }
}

/// A line for the tile that was thrown, and one for the better.
fn figures(turn: &Turn, loss: &Loss) -> [Text; 2] {
    let said = match &loss.gap {
        Gap::Points {
            thrown,
            better,
            draws,
        } => [thrown, better].map(|each| outlook(*each, *draws)),
        Gap::Tiles { thrown, better } => [thrown, better].map(|&left| match left {
            0 => "takes the hand further from ready".into(),
            _ => format!("leaves {} that help", counted(left, "tile")),
        }),
        Gap::Danger { thrown, better } => [thrown, better].map(risk),
    };
    let line = |tile: Tile, said: &str| {
        Text::plain("  ")
            .then(Text::tile(tile))
            .then(Text::new(Tone::Faint, format!(" {said}")))
    };
    [line(turn.tile, &said[0]), line(loss.better, &said[1])]
}

fn outlook(figures: Figures, draws: u8) -> String {
    let (win, draws) = (chance(figures.win()), counted(draws, "draw"));
    format!(
        "leaves {:.0} mean points, and {win} to win in {draws}",
        figures.points()
    )
}

fn risk(risk: &Risk) -> String {
    format!(
        "deals in {} of the time ({})",
        chance(risk.chance()),
        reasons(risk)
    )
}
