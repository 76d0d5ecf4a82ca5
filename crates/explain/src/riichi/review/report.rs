//! A whole review, for a terminal or as a page.

use scorekeep_mahjong::riichi::log::{Log, Seat, Turn};
use scorekeep_mahjong::riichi::review::{Gap, Loss, Review, Verdict};
use scorekeep_mahjong::riichi::table::Game;

use super::position::{ending, hand, rivers, setting, turn};
use super::words::{self, counts, moment};
use crate::document::{Block, Cell, Column, Layout, Part, Report, Section, Table, Text};
use crate::riichi::table::ordinal;

/// What a review leaves out.
pub const LIMITS: &str = "Only discards are judged, by what the player could see. Calls, the choice to declare riichi and the race for places are not.";

/// How many slips a short review shows.
const FEW: usize = 5;

/// How much a review tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// The few slips that cost most.
    Short,
    /// Every slip and every discard that was excused, with all the rivers.
    Full,
    /// The few slips, and then each hand to step through.
    Steps,
}

/// The review of one player, or a summary of several.
pub fn report(log: &Log, reviews: &[Review], length: Length) -> Report {
    let game = log.game();
    let mut report = match reviews {
        [only] => Report::new(&format!("Review of {}", only.name()), &counts(only)),
        _ => Report::new("Review", "").with(Part::new("summary", "", [summary(game, reviews)])),
    };
    let lead = |review: &Review| match reviews.len() {
        1 => String::new(),
        _ => format!("{}, ", review.name()),
    };
    let all = reviews.iter().flat_map(|review| {
        let slips = review.slips().into_iter();
        slips.map(move |(turn, loss)| (review, turn, loss))
    });
    let mut all = Vec::from_iter(all);
    all.sort_by(|one, other| other.2.weight().total_cmp(&one.2.weight()));
    let shown = if length == Length::Full {
        all.len()
    } else {
        FEW
    };
    let heading = match all.len() {
        count if count > shown => format!("The {shown} costliest of {count} slips"),
        _ => "Slips".into(),
    };
    let slips = all.iter().take(shown);
    let mut slips = Vec::from_iter(slips.map(|(review, turn, loss)| {
        let is_shown = |seat: &Seat| {
            length == Length::Full
                || matches!(loss.gap, Gap::Danger { .. }) && seat.riichi().is_some()
        };
        shown_turn(game, &lead(review), turn, words::slip(turn, loss), is_shown)
    }));
    if slips.is_empty() {
        slips.push("No discard was clearly worse than another.".into());
    }
    report = report.with(Part::new("slips", &heading, slips).with_remark([LIMITS.into()]));
    for review in reviews {
        report = match length {
            Length::Short => report,
            Length::Full => report.with(excused(game, &lead(review), review)),
            Length::Steps => hands(log, &lead(review), review).fold(report, Report::with),
        };
    }
    report
}

/// A row for each player: their place, their discards, and what their slips came to.
pub fn summary(game: &Game, reviews: &[Review]) -> Table {
    let standings = game.standings();
    let row = |review: &Review| {
        let slips = review.slips();
        let total = |kind| -> f64 {
            let losses = slips.iter().map(|&(_, loss)| loss);
            losses
                .filter(|loss| loss.kind() == kind)
                .map(Loss::cost)
                .fold(0.0, |sum, cost| sum + cost)
        };
        vec![
            Cell::of(review.name()),
            Cell::of(ordinal(standings[review.player().index()].place())),
            Cell::of(review.discards().len()),
            Cell::of(review.judged()),
            Cell::of(slips.len()),
            Cell::of(format_args!("{:.0}", total("points"))),
            Cell::of(format_args!("{:.0}%", 100.0 * total("danger"))),
        ]
    };
    let figures = [
        "Place",
        "Discards",
        "Judged",
        "Slips",
        "Points lost",
        "Risk added",
    ];
    let columns = [Column::words("Player")]
        .into_iter()
        .chain(figures.map(Column::figures));
    Table::new(columns, reviews.iter().map(row))
}

fn shown_turn(
    game: &Game,
    lead: &str,
    turn: &Turn,
    said: Vec<Text>,
    is_shown: impl Fn(&Seat) -> bool,
) -> Section {
    let heading = Text::strong(format_args!("{lead}{}", moment(turn)));
    let lines = said.into_iter().chain(rivers(game, &turn.view, is_shown));
    Section {
        heading: Some(heading.then(setting(game, &turn.view))),
        blocks: [hand(turn)]
            .into_iter()
            .chain(lines.map(Block::from))
            .collect(),
    }
}

fn excused(game: &Game, lead: &str, review: &Review) -> Part {
    let all = review.discards().iter();
    let excused = all.filter(|each| matches!(each.verdict, Verdict::Excused(..)));
    let sections =
        excused.map(|each| shown_turn(game, lead, &each.turn, words::verdict(each), |_| true));
    Part::new("excused", &format!("{lead}Not counted as slips"), sections)
}

fn hands<'a>(log: &'a Log, lead: &'a str, review: &'a Review) -> impl Iterator<Item = Part> {
    let game = log.game();
    let views = log.last_views(review.player()).into_iter().enumerate();
    views.map(move |(at, last)| {
        let turns = review.discards().iter().filter(|each| each.turn.hand == at);
        let steps = turns.map(|each| turn(game, each));
        let steps = steps.chain([ending(game, &last, game.hands().get(at))]);
        Part::new("hand", &format!("{lead}{}", last.label()), steps).with_layout(Layout::Steps)
    })
}
