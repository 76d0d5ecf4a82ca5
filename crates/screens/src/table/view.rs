//! The table as it stands.

use scorekeep_core::Error;
use scorekeep_explain::document::{Cell, Column, Document, Section, Table, Text, Tone};
use scorekeep_explain::riichi::table::{
    counters, final_places, hand_working, in_brief, ordinal, results, ruled, signed, told,
    what_it_takes,
};
use scorekeep_mahjong::riichi::Told;
use scorekeep_mahjong::riichi::table::{Deal, Game, Player, Standing, Step};
use serde::{Deserialize, Serialize};

use super::entry::{Entry, all_seated};
use super::replay::{Replay, StoredGame};
use super::ruling::RulingEntry;
use crate::Fault;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TableRequest {
    game: StoredGame,
    /// Who has declared riichi in the hand that is being played.
    riichi: Vec<usize>,
    /// Whether to say what it takes before the last hand too.
    has_needs: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TableView {
    seats: Vec<SeatView>,
    /// Null when the game is over.
    deal: Option<DealView>,
    start: u32,
    /// The hands and rulings that count.
    steps: Vec<StepView>,
    /// Why the next stored line does not.
    obstacle: Option<Obstacle>,
    /// That one and those after it, as a sheet has them.
    waiting: Vec<String>,
    /// For each stored hand that can be read.
    entries: Vec<Option<Entry>>,
    /// The same for each stored ruling. Both lists have an item for every line.
    rulings: Vec<Option<RulingEntry>>,
    is_in_last_hand: bool,
    needs: Option<Section>,
    gaps: Section,
    results: Section,
    rules: String,
    most_rons: u8,
    has_abortive_draws: bool,
    has_nagashi: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SeatView {
    name: String,
    /// Less the stick of a riichi in this hand.
    score: i64,
    /// Their place, with their nearest gap or their result.
    standing: String,
    has_riichi: bool,
    why_no_riichi: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DealView {
    name: String,
    round: &'static str,
    number: usize,
    counters: Vec<String>,
    honba: u64,
    /// Each player's wind.
    winds: Vec<&'static str>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StepView {
    /// A hand's deal, such as `E2`, or the kind of ruling.
    title: String,
    honba: u64,
    told: String,
    /// A ruling has none, and no scores.
    deltas: Vec<i64>,
    scores: Vec<i64>,
}

/// A stored line that can't follow those before it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Obstacle {
    /// From 1.
    number: usize,
    fault: Fault,
}

impl Obstacle {
    pub fn new(game: &Game, error: Error) -> Self {
        Self {
            number: game.steps().count() + 1,
            fault: error.into(),
        }
    }
}

impl DealView {
    pub fn new(game: &Game, deal: &Deal) -> Self {
        Self {
            name: deal.to_string(),
            round: deal.round().name(),
            number: deal.number(),
            counters: counters(deal),
            honba: deal.honba(),
            winds: game
                .players()
                .map(|player| deal.seat(player).name())
                .collect(),
        }
    }
}

impl StepView {
    pub fn new(game: &Game, step: Step) -> Self {
        match step {
            Step::Hand(hand) => Self {
                title: hand.deal().to_string(),
                honba: hand.deal().honba(),
                told: told(game, hand),
                deltas: game.players().map(|player| hand.delta(player)).collect(),
                scores: game.players().map(|player| hand.score(player)).collect(),
            },
            Step::Ruling(ruling) => {
                let (title, told) = ruled(game, ruling);
                Self {
                    title: title.into(),
                    told,
                    ..Self::default()
                }
            }
        }
    }
}

pub fn view(request: TableRequest) -> Result<TableView, Fault> {
    let lines = &request.game.hands;
    let mut replay = Replay::new(&request.game)?;
    let refusal = replay.play(lines).err();
    let game = &replay.game;

    // A correction may have taken away the points for a stick, or ended the game.
    let mut riichi = all_seated(game, &request.riichi).unwrap_or_default();
    riichi.sort();
    riichi.dedup();
    riichi.retain(|&player| game.check_riichi(&[player]).is_ok());
    let standings = game.standings_after_riichi(&riichi);
    let has_needs = request.has_needs || game.is_in_last_hand();
    let outlook = has_needs.then(|| game.outlook(&riichi));

    let entered = |line: &String| match replay.read(line) {
        Ok(Told::Hand(outcome)) => (Some(Entry::of(&outcome)), None),
        Ok(Told::Ruling(ruling)) => (None, RulingEntry::of(&ruling)),
        Err(_) => (None, None),
    };
    let (entries, rulings) = lines.iter().map(entered).unzip();
    let waiting = lines[game.steps().count()..].iter();
    let rules = game.rules();
    Ok(TableView {
        seats: Vec::from_iter(
            game.players()
                .map(|player| seat(game, player, &standings, &riichi)),
        ),
        deal: game.next_deal().map(|deal| DealView::new(game, &deal)),
        start: rules.start,
        steps: game.steps().map(|step| StepView::new(game, step)).collect(),
        obstacle: refusal.map(|error| Obstacle::new(game, error)),
        waiting: waiting.map(|line| replay.named(line)).collect(),
        entries,
        rulings,
        is_in_last_hand: game.is_in_last_hand(),
        needs: outlook.and_then(|outlook| what_it_takes(game, &outlook)),
        gaps: gaps(game, &standings),
        results: final_places(game),
        rules: in_brief(rules),
        most_rons: rules.rons.min(rules.players() - 1),
        has_abortive_draws: rules.abortive_draws,
        has_nagashi: rules.nagashi,
    })
}

fn seat(game: &Game, player: Player, standings: &[Standing], riichi: &[Player]) -> SeatView {
    let own = &standings[player.index()];
    let detail = match game.end() {
        Some(_) => signed(own.result()),
        None => nearest_gap(own, standings),
    };
    SeatView {
        name: game.name(player).into(),
        score: own.score(),
        standing: format!("{}, {detail}", ordinal(own.place())),
        has_riichi: riichi.contains(&player),
        why_no_riichi: game
            .check_riichi(&[player])
            .err()
            .map(|error| error.to_string()),
    }
}

/// How far a player is behind the place above, or the leader ahead of the second.
fn nearest_gap(own: &Standing, standings: &[Standing]) -> String {
    let others = standings
        .iter()
        .filter(|other| other.player() != own.player());
    let above = others.clone().filter(|other| other.place() < own.place());
    let nearest = above
        .map(Standing::score)
        .min()
        .or(others.map(Standing::score).max());
    match nearest.map_or(0, |rival| own.score() - rival) {
        0 => "level".into(),
        lead @ 1.. => format!("{lead} ahead"),
        lag => format!("{} behind", -lag),
    }
}

fn gaps(game: &Game, standings: &[Standing]) -> Section {
    let row = |own: &Standing| {
        let gap = |other: &Standing| match own.score() - other.score() {
            _ if other.player() == own.player() => Cell::default(),
            0 => Cell::of(0),
            lead @ 1.. => Text::new(Tone::Good, format_args!("{lead:+}")).into(),
            lag => Text::new(Tone::Bad, lag).into(),
        };
        let name = Cell::of(game.name(own.player()));
        Vec::from_iter([name].into_iter().chain(standings.iter().map(gap)))
    };
    let rivals = game
        .players()
        .map(|player| Column::figures(game.name(player)));
    let table = Table::new(
        [Column::words("")].into_iter().chain(rivals),
        standings.iter().map(row),
    );
    Section::titled("Gaps", ": how far each row is ahead", table)
}

/// Every hand's scoring and payments, and the parts of each result.
pub fn working(stored: StoredGame) -> Result<Document, Fault> {
    let mut replay = Replay::new(&stored)?;
    let _shown_with_the_table = replay.play(&stored.hands);
    let game = &replay.game;
    let hands = game.hands().iter().map(|hand| hand_working(game, hand));
    Ok(Document::default().with_all(hands).with(results(game)))
}
