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
    // A page is passed on without the notes that its maker saw.
    let has_notes = length == Length::Steps && !log.notes().is_empty();
    report = report.with_warning(has_notes.then(|| format!("Note: {}.", log.notes().join("; "))));
    report = report.with(slips(game, reviews, length));
    for review in reviews {
        let lead = lead(review, reviews);
        report = match length {
            Length::Short => report,
            Length::Full => report.with(excused(game, &lead, review)),
            Length::Steps => hands(log, &lead, review).fold(report, Report::with),
        };
    }
    report
}

/// What tells one review's headings from those of the others, if there are any.
fn lead(review: &Review, all: &[Review]) -> String {
    match all {
        [_] => String::new(),
        _ => format!("{}, ", review.name()),
    }
}

fn slips(game: &Game, reviews: &[Review], length: Length) -> Part {
    let mut all = Vec::new();
    for review in reviews {
        all.extend(
            review
                .slips()
                .into_iter()
                .map(|(turn, loss)| (review, turn, loss)),
        );
    }
    all.sort_by(|(.., one), (.., other)| other.weight().total_cmp(&one.weight()));
    let is_full = length == Length::Full;
    let heading = match all.len() {
        count if count > FEW && !is_full => format!("The {FEW} costliest of {count} slips"),
        _ => "Slips".into(),
    };
    let shown = all.iter().take(if is_full { all.len() } else { FEW });
    let mut sections = Vec::from_iter(shown.map(|(review, turn, loss)| {
        let is_a_risk = matches!(loss.gap, Gap::Danger { .. });
        let is_shown = |seat: &Seat| is_full || is_a_risk && seat.riichi().is_some();
        shown_turn(
            game,
            &lead(review, reviews),
            turn,
            words::slip(turn, loss),
            is_shown,
        )
    }));
    if sections.is_empty() {
        sections.push("No discard was clearly worse than another.".into());
    }
    Part::new("slips", &heading, sections).with_remark([LIMITS.into()])
}

/// A row for each player: their place if the game is over, their discards, and what their slips came to.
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
            Cell::maybe(
                game.end()
                    .map(|_| ordinal(standings[review.player().index()].place())),
            ),
            Cell::of(review.discards().len()),
            Cell::of(review.judged()),
            Cell::of(slips.len()),
            Cell::of(format_args!("{:.0}", total("points"))),
            Cell::of(format_args!("{:.0}%", 100.0 * total("danger"))),
        ]
    };
    let figures = [
        game.end().map_or("", |_| "Place"),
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
