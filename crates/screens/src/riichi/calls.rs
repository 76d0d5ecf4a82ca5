//! What a tap on a tile does while a call or a kan is chosen.

use scorekeep_mahjong::Tile;
use scorekeep_mahjong::riichi::{Call, Draft, GroupKind};

use super::declared;
use super::picker::{Picker, RED_FIVE, Target, sorted};
use crate::verdict::WHOLE_HAND;

const NO_RUN: &str = "a chi is three in a row of one suit, so tap the lowest of them";
const NOT_HELD: &str = "the hand doesn't hold the tiles for that";
const WHICH_IS_CLAIMED: &str =
    "the hand holds all three, so first add the one that you claim to it, and then call";

impl Picker<'_> {
    /// The hand's text with the set. A hand that is being entered gains it whole, if there is room.
    /// Otherwise, as in play, the set takes its tiles from the hand.
    pub fn with_call(&self, tile: Tile) -> Result<String, String> {
        let sets = sets(tile, self.target, self.red_in_chi);
        let calls = Vec::from_iter(sets.iter().filter_map(|tiles| self.call(tiles)));
        let hand = &self.entered.hand;
        let added = calls.iter().map(|&call| {
            let mut next = hand.clone();
            next.calls.push(call);
            self.text_of(next)
        });
        let refusal = match added.reduce(Result::or).ok_or(NO_RUN)? {
            Ok(text) => return Ok(text),
            Err(_) if hand.size() + 3 > WHOLE_HAND => NOT_HELD.into(),
            Err(refusal) => refusal,
        };
        let holds = |tile: &Tile| hand.closed.iter().any(|held| held.plain() == tile.plain());
        let is_chi = matches!(self.target, Target::Chi);
        if is_chi && hand.lacks() == 1 && !self.is_in_riichi && sets[0].iter().all(holds) {
            return Err(WHICH_IS_CLAIMED.into());
        }
        let taken = calls.iter().flat_map(|call| self.ways_to_make(call));
        let taken = taken.map(|(call, next)| {
            if self.is_in_riichi {
                declared::check_call(hand, &call, &next, self.rules)?;
            }
            self.text_of(next)
        });
        taken.reduce(Result::or).unwrap_or(Err(refusal))
    }

    fn call(&self, tiles: &[Tile]) -> Option<Call> {
        match self.target {
            Target::ClosedKan => Call::closed_kan(tiles).ok(),
            _ => Call::open(tiles).ok(),
        }
    }

    fn text_of(&self, hand: Draft) -> Result<String, String> {
        let mut next = self.entered.clone();
        next.hand = hand;
        self.check(&next).map(|()| next.hand.to_string())
    }

    /// Each way to lay down such a set, and the hand that it leaves. A hand of 14 has all its tiles,
    /// and a smaller one takes one from outside, by a claim or a draw.
    fn ways_to_make(&self, wanted: &Call) -> Vec<(Call, Draft)> {
        let mut hand = self.entered.hand.clone();
        let is_full = hand.lacks() == 0;
        let tiles = wanted.tiles();
        let is_its_pon = |call: &Call| {
            call.kind() == GroupKind::Triplet && call.tiles()[0].plain() == tiles[0].plain()
        };
        let pon = hand.calls.iter().position(is_its_pon);
        // A kan may be added to a pon, whose tiles then count as held.
        let pon = pon.filter(|_| matches!(self.target, Target::Kan));
        let place = pon.unwrap_or(hand.calls.len());
        if let Some(at) = pon {
            hand.closed.extend(hand.calls.remove(at).tiles());
        }
        let way = |outside: Option<usize>| {
            let mut next = hand.clone();
            let own = |(at, &tile): (usize, &Tile)| match outside == Some(at) {
                true => Some(tile),
                false => take(&mut next.closed, tile),
            };
            let laid: Option<Vec<Tile>> = tiles.iter().enumerate().map(own).collect();
            let call = self.call(&laid?)?;
            next.closed = sorted(next.closed);
            next.calls.insert(place, call);
            Some((call, next))
        };
        // Nothing is left to claim of a tile whose four copies are all held.
        let claims = (0..tiles.len()).filter(|_| !is_full).map(Some);
        let is_kan = wanted.kind() == GroupKind::Kan;
        let ways = claims.chain((is_full || is_kan).then_some(None));
        ways.filter_map(way).collect()
    }
}

/// Takes `tile` from `held`, or else the same five in its other colour.
fn take(held: &mut Vec<Tile>, tile: Tile) -> Option<Tile> {
    let exact = held.iter().position(|&own| own == tile);
    let at = exact.or_else(|| held.iter().position(|own| own.plain() == tile.plain()))?;
    Some(held.remove(at))
}

/// The sets that a tap may mean, the likeliest first.
fn sets(tile: Tile, target: Target, red_in_chi: bool) -> Vec<Vec<Tile>> {
    let fewest_reds = usize::from(tile.is_red());
    match target {
        Target::Chi => Vec::from_iter(run_from(tile, red_in_chi || tile.is_red())),
        Target::Pon => Vec::from_iter(copies(tile, 3, fewest_reds)),
        // All four fives include the red ones, however many the rules have.
        _ => Vec::from_iter(
            (fewest_reds..=4)
                .rev()
                .filter_map(|reds| copies(tile, 4, reds)),
        ),
    }
}

fn run_from(lowest: Tile, has_red_five: bool) -> Option<Vec<Tile>> {
    let member = |rank| match rank {
        5 if has_red_five => Tile::new(RED_FIVE, lowest.suit()),
        _ => Tile::new(rank, lowest.suit()),
    };
    let rank = lowest.rank().get();
    (rank..rank + 3).map(member).collect()
}

/// So many of `tile`, of which the first `reds` are red. Only a suit's five can be.
fn copies(tile: Tile, count: usize, reds: usize) -> Option<Vec<Tile>> {
    let red = Tile::new(RED_FIVE, tile.suit()).filter(|red| red.plain() == tile.plain());
    let copy = |at| if at < reds { red } else { Some(tile.plain()) };
    (0..count).map(copy).collect()
}
