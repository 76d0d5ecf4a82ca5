//! A hand that is being entered or corrected: what it would pay, before it does.

use scorekeep_core::{Code, Error};
use scorekeep_explain::document::Section;
use scorekeep_explain::riichi::table::payments;
use scorekeep_mahjong::riichi::Situation;
use scorekeep_mahjong::riichi::table::{Deal, Game, Step};
use serde::{Deserialize, Serialize};

use super::entry::{EnteredTiles, Entry, INCOMPLETE, seated};
use super::replay::{Replay, StoredGame};
use super::sizes::SizeKeys;
use super::view::{DealView, Obstacle, StepView};
use crate::Fault;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DraftRequest {
    /// With only the hands before this one.
    game: StoredGame,
    entry: Entry,
    later_hands: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DraftView {
    deal: DealView,
    /// One for each of the entry's wins.
    sizes: Vec<SizeKeys>,
    /// What the tiles of a win start from.
    shared_tiles: EnteredTiles,
    /// As many as the Riichi screen's request takes. The payments have them all.
    hand_honba: u64,
    /// The next choice to make.
    lacks: Option<String>,
    fault: Option<Fault>,
    settled: Option<Settled>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Settled {
    /// To be stored.
    line: String,
    hand: StepView,
    payments: Section,
    doubts: Vec<String>,
    /// The first later hand that it would make impossible.
    obstacle: Option<Obstacle>,
}

pub fn draft(request: DraftRequest) -> Result<DraftView, Fault> {
    let mut replay = Replay::new(&request.game)?;
    replay.play(&request.game.hands)?;
    let game = &replay.game;
    let deal = game.next_deal().ok_or_else(|| {
        Error::new(Code::Illegal, "the game is over before this hand")
            .with_help("correct an earlier hand, or delete this one")
    })?;
    let entry = &request.entry;
    let sizes = entry
        .wins
        .iter()
        .map(|win| sizes(game, &deal, win.winner, entry.tsumo));
    let mut view = DraftView {
        deal: DealView::new(game, &deal),
        sizes: sizes.collect(),
        shared_tiles: entry.shared_tiles(),
        hand_honba: deal.honba().min(Situation::MOST_COUNTERS.into()),
        lacks: None,
        fault: None,
        settled: None,
    };
    match settle(replay, &request) {
        Ok(settled) => view.settled = Some(settled),
        Err(error) if error.code() == INCOMPLETE => view.lacks = Some(error.to_string()),
        Err(error) => view.fault = Some(error.into()),
    }
    Ok(view)
}

fn sizes(game: &Game, deal: &Deal, winner: Option<usize>, tsumo: bool) -> SizeKeys {
    let mut situation = Situation::default();
    situation.tsumo = tsumo;
    if let Some(winner) = winner.and_then(|seat| seated(game, seat).ok()) {
        situation.seat = deal.seat(winner);
    }
    SizeKeys::new(&situation, &game.rules().scoring)
}

fn settle(mut replay: Replay, request: &DraftRequest) -> Result<Settled, Error> {
    let outcome = request.entry.outcome(&replay.game)?;
    let line = replay.numbered.line_of(&outcome);
    let hand = replay.game.play(outcome)?.clone();
    let refusal = replay.play(&request.later_hands).err();
    Ok(Settled {
        line,
        hand: StepView::new(&replay.game, Step::Hand(&hand)),
        payments: payments(&replay.game, &hand),
        doubts: replay.game.doubts(Step::Hand(&hand)),
        obstacle: refusal.map(|error| Obstacle::new(&replay.game, error)),
    })
}
