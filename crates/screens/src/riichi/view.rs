//! The rack, the picker and the answer for the tiles so far.

use scorekeep_core::Error;
use scorekeep_explain::document::Text;
use scorekeep_explain::riichi::{comment_note, in_force, rules_in_brief};
use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::fields::Context;
use scorekeep_mahjong::riichi::{Draft, Horizon, Request, Rules};
use serde::{Deserialize, Serialize};

use super::answer;
use super::entered::{Entered, rewritten, without, write};
use super::picker::{self, Target, Thrown};
use crate::tap::Tap;
use crate::verdict::Verdict;
use crate::{Fault, house_rules};

const TILES_IN_A_SET: usize = 136;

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
    red_in_chi: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RiichiView {
    closed: Vec<Tap>,
    /// One for each closed tile, if the hand has to discard.
    throws: Vec<Thrown>,
    calls: Vec<CalledSet>,
    dora: Vec<Tap>,
    ura: Vec<Tap>,
    seen: Vec<Tap>,
    river: Vec<Tap>,
    keys: Vec<Tap>,
    /// Of 14 tiles, each that could be made the winning one.
    winners: Vec<Tap>,
    players: u8,
    /// Whether it has enough tiles for an answer.
    is_whole: bool,
    /// Whether it has draws to come, and so odds.
    is_in_play: bool,
    most_draws: u8,
    /// A remark on how the hand is written.
    note: Option<String>,
    verdict: Verdict,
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
}

pub fn view(screen: RiichiRequest) -> Result<RiichiView, Fault> {
    let request = &screen.request;
    let rules = screen.rules()?;
    let entered = Entered::read(request)?;
    // A few tiles too many are drawn, to be tapped away. More than a whole set are only refused.
    if entered.size() > TILES_IN_A_SET {
        entered.check(&rules)?;
    }
    let hand = &entered.hand;
    let list = |tiles: &[Tile]| removable(tiles, |rest| write(&rest));
    let calls = hand.calls.iter().enumerate().map(|(at, call)| CalledSet {
        tiles: call.tiles().iter().map(Tile::to_string).collect(),
        open: call.is_open(),
        without: Draft {
            closed: hand.closed.clone(),
            calls: without(&hand.calls, at),
        }
        .to_string(),
    });
    let context = Context::of(request, &rules);
    let in_force = context
        .as_ref()
        .map(|context| in_force(&context.situation))
        .unwrap_or_default();
    let verdict = context
        .and_then(|context| answer::verdict(&entered, &context))
        .unwrap_or_else(Verdict::refused);
    Ok(RiichiView {
        throws: match verdict.discards.is_empty() {
            true => Vec::new(),
            false => picker::throws(&entered),
        },
        closed: removable(&hand.closed, |rest| rewritten(hand, rest)),
        calls: calls.collect(),
        dora: list(&entered.dora),
        ura: list(&entered.ura),
        seen: list(&entered.seen),
        river: list(&entered.river),
        keys: picker::keys(&entered, screen.target, screen.red_in_chi, &rules),
        winners: picker::winners(hand),
        players: rules.players(),
        is_whole: hand.lacks() <= 1,
        is_in_play: !verdict.discards.is_empty() || hand.lacks() == 1 && verdict.fault.is_none(),
        most_draws: Horizon::most_draws(&rules),
        note: request.hand.as_deref().and_then(comment_note),
        verdict,
        in_force,
        rules: rules_in_brief(&rules),
    })
}
