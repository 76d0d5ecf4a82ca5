//! The rack, the picker and the answer for the tiles so far.

use scorekeep_core::Error;
use scorekeep_explain::document::Text;
use scorekeep_explain::riichi::{comment_note, in_force, rules_in_brief};
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::{Draft, Horizon, Request, Rules};
use serde::{Deserialize, Serialize};

use super::answer;
use super::defence::{DangerView, Defence};
use super::draws::{self, DrawsLeft};
use super::entered::{
    Entered, MOST_OPPONENTS, Opponent, TILES_IN_A_SET, rewritten, without, write,
};
use super::picker::{self, Picker, RackDiscard, Target};
use crate::tap::Tap;
use crate::verdict::Verdict;
use crate::{Fault, house_rules};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RiichiRequest {
    /// The fields of the command's JSON request.
    #[cfg_attr(
        feature = "typescript",
        tsify(type = "Record<string, string | number | boolean | string[]>")
    )]
    pub request: Request,
    /// A rules file, which takes the place of the preset.
    house_rules: String,
    target: Target,
    /// Whose river or passed tiles the target is, from 0.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    opponent: usize,
    red_in_chi: bool,
    /// Whether a tap on one of the hand's tiles only takes it out, even if the hand has to discard.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    takes_out: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RiichiView {
    closed: Vec<Tap>,
    /// One for each closed tile, if the hand has to discard.
    throws: Vec<RackDiscard>,
    calls: Vec<CalledSet>,
    dora: Vec<Tap>,
    ura: Vec<Tap>,
    seen: Vec<Tap>,
    river: Vec<Tap>,
    opponents: Vec<OpponentTiles>,
    keys: Vec<Tap>,
    /// Of 14 tiles, each that could be made the winning one.
    winners: Vec<Tap>,
    players: u8,
    /// Whether it has enough tiles for an answer.
    is_whole: bool,
    /// Whether it has draws to come, and so odds.
    is_in_play: bool,
    draws: DrawsLeft,
    /// A remark on how the hand is written.
    note: Option<String>,
    verdict: Verdict,
    /// For a hand in play, against any riichi.
    danger: Option<DangerView>,
    in_force: Text,
    rules: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CalledSet {
    tiles: Vec<String>,
    open: bool,
    without: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OpponentTiles {
    against: Vec<Tap>,
    passed: Vec<Tap>,
}

fn removable(tiles: &[Tile], write: impl Fn(Vec<Tile>) -> String) -> Vec<Tap> {
    let tap = |(at, tile)| Tap::new(tile, write(without(tiles, at)));
    tiles.iter().enumerate().map(tap).collect()
}

impl RiichiRequest {
    pub fn rules(&self) -> Result<Rules, Error> {
        match self.house_rules.trim() {
            "" => self.request.rules(&Rules::default()),
            _ => house_rules::read(&self.house_rules)
                .map(|rules| rules.scoring)
                .map_err(|error| error.within("house rules")),
        }
    }

    /// Takes the draws out of the request, where the library would refuse 0, or more than fit.
    pub fn take_draws(&mut self, rules: &Rules) -> Option<u8> {
        let most = Horizon::most_draws(rules);
        Some(self.request.draws.take()?.clamp(0, most.into()) as u8)
    }
}

pub fn view(mut screen: RiichiRequest) -> Result<RiichiView, Fault> {
    let rules = screen.rules()?;
    let draws = screen.take_draws(&rules);
    let request = &screen.request;
    let entered = Entered::read(request)?;
    // A few tiles too many are drawn, to be tapped away. More than a whole set are only refused.
    if entered.size() > TILES_IN_A_SET {
        entered.check(&rules)?;
    }
    let hand = &entered.hand;
    let list = |tiles: &[Tile]| removable(tiles, |rest| write(&rest));
    let opponent = |opponent: &Opponent| OpponentTiles {
        against: list(&opponent.against),
        passed: list(&opponent.passed),
    };
    let calls = hand.calls.iter().enumerate().map(|(at, call)| CalledSet {
        tiles: call.tiles().iter().map(Tile::to_string).collect(),
        open: call.is_open(),
        without: Draft {
            closed: hand.closed.clone(),
            calls: without(&hand.calls, at),
        }
        .to_string(),
    });
    let context = entered.context(request, &rules);
    let defence = (context.as_ref().ok()).and_then(|context| Defence::of(&entered, context));
    let in_force = context
        .as_ref()
        .map(|context| in_force(&context.situation))
        .unwrap_or_default();
    let is_in_riichi = (context.as_ref()).is_ok_and(|context| context.situation.has_riichi());
    let mut verdict = context
        .and_then(|context| answer::verdict(&entered, &context))
        .unwrap_or_else(Verdict::refused);
    let must_discard = !verdict.discards.is_empty();
    let is_in_play = must_discard || hand.lacks() == 1 && verdict.fault.is_none();
    let defence = defence.filter(|_| is_in_play);
    if let Some(defence) = &defence {
        defence.mark(&mut verdict);
    }
    if is_in_play && let Some(draws) = draws {
        draws::name_in(&mut verdict.headline, draws);
    }
    let picker = Picker {
        entered: &entered,
        target: screen.target,
        opponent: screen.opponent.min(MOST_OPPONENTS - 1),
        red_in_chi: screen.red_in_chi,
        rules: &rules,
        is_in_riichi,
        rack_discards: must_discard && !screen.takes_out,
    };
    let most_draws = Horizon::most_draws(&rules);
    Ok(RiichiView {
        throws: match must_discard {
            true => picker::throws(&entered, &verdict, is_in_riichi),
            false => Vec::new(),
        },
        closed: removable(&hand.closed, |rest| rewritten(hand, rest)),
        calls: calls.collect(),
        dora: list(&entered.dora),
        ura: list(&entered.ura),
        seen: list(&entered.seen),
        river: list(&entered.river),
        opponents: entered.opponents.iter().map(opponent).collect(),
        keys: picker.keys(),
        winners: picker::winners(hand),
        players: rules.players(),
        is_whole: hand.lacks() <= 1,
        is_in_play,
        draws: DrawsLeft::new(draws.unwrap_or(0), most_draws, hand, screen.target),
        note: request.hand.as_deref().and_then(comment_note),
        verdict,
        danger: defence.as_ref().map(Defence::view),
        in_force,
        rules: rules_in_brief(&rules),
    })
}
