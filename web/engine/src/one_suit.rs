//! The one-suit screen.

use scorekeep_core::{Code, Error};
use scorekeep_explain::document::Section;
use scorekeep_explain::one_suit as explain;
use scorekeep_mahjong::one_suit::{Discard, Draft, Hand, WaitingHand};
use scorekeep_mahjong::{Rank, Suit};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Fault;
use crate::tap::Tap;
use crate::verdict::{Choice, Verdict};

#[derive(Deserialize, Tsify)]
pub struct OneSuitRequest {
    text: String,
    /// The suit of the keys, and the one in which bare digits are drawn.
    suit: String,
}

#[derive(Serialize, Tsify)]
pub struct OneSuitView {
    rack: Vec<Tap>,
    keys: Vec<Tap>,
    verdict: Verdict,
}

pub fn view(OneSuitRequest { text, suit }: OneSuitRequest) -> Result<OneSuitView, Fault> {
    let look = match suit.as_str() {
        "m" => Suit::Characters,
        "p" => Suit::Circles,
        _ => Suit::Bamboo,
    };
    let draft: Draft = text.parse().map_err(Fault::within(&text))?;
    let rack = draft.tiles.iter().enumerate();
    let rack = rack.map(|(at, &tile)| tap(tile, look, Some(&draft.without(at))));

    let has_suits = draft.tiles.iter().any(|(_, suit)| suit.is_some());
    let keys = (1..=9).filter_map(Rank::new).map(|rank| {
        let tile = (rank, has_suits.then_some(look));
        tap(tile, look, draft.with(tile).as_ref())
    });
    let verdict = match verdict(&text, &draft, look) {
        Ok(verdict) if has_suits => verdict,
        Ok(verdict) => in_suit(verdict, look),
        Err(error) => Verdict::refused(Fault::within(&text)(error)),
    };
    Ok(OneSuitView {
        rack: rack.collect(),
        keys: keys.collect(),
        verdict,
    })
}

fn tap((rank, suit): (Rank, Option<Suit>), look: Suit, leaves: Option<&Draft>) -> Tap {
    let name = format!("{rank}{}", suit.unwrap_or(look));
    Tap::new(name, leaves.map(Draft::to_string))
}

fn verdict(text: &str, draft: &Draft, look: Suit) -> Result<Verdict, Error> {
    match draft.lacks() {
        0 => match text.parse::<Hand>() {
            Ok(hand) => Ok(Verdict::of_win(&hand)),
            Err(error) if error.code() == Code::NotWinning => discards(draft, look),
            Err(error) => Err(error),
        },
        1 => Ok(Verdict::of(&text.parse::<WaitingHand>()?)),
        lacks => Ok(Verdict::lacking(lacks)),
    }
}

fn discards(draft: &Draft, look: Suit) -> Result<Verdict, Error> {
    let discards = draft.discards()?;
    let choice = |discard: &Discard| Choice {
        discard: tap(discard.tile, look, Some(&discard.rest)),
        river: None,
        outlook: explain::outlook(discard),
        sets_back: false,
    };
    let headline = explain::not_complete(&discards);
    Ok(Verdict::choosing(headline, discards.iter().map(choice)))
}

/// A bare digit has no face, so each is given a suit to be drawn in.
fn in_suit(mut verdict: Verdict, suit: Suit) -> Verdict {
    let outlooks = verdict
        .discards
        .iter_mut()
        .map(|choice| &mut choice.outlook);
    let sections = verdict.working.sections.iter_mut().chain(outlooks);
    let tiles = sections.flat_map(Section::tiles_mut);
    for tile in tiles.chain(&mut verdict.headline.tiles) {
        tile.push(suit.letter());
    }
    verdict
}
