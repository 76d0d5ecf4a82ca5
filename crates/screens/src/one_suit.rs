//! The one-suit screen.

use scorekeep_core::{Code, Error};
use scorekeep_explain::document::Section;
use scorekeep_explain::one_suit as explain;
use scorekeep_mahjong::one_suit::{Discard, Draft, Hand, WaitingHand};
use scorekeep_mahjong::{Rank, Suit};
use serde::{Deserialize, Serialize};

use crate::Fault;
use crate::tap::{HAND_IS_FULL, ONLY_FOUR, Tap};
use crate::verdict::{OfferedDiscard, Verdict};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OneSuitRequest {
    text: String,
    /// The suit of the keys and of bare digits, unless the text is all in one suit.
    suit: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OneSuitView {
    rack: Vec<Tap>,
    keys: Vec<Tap>,
    /// The suit of the keys.
    #[cfg_attr(feature = "typescript", tsify(type = r#""m" | "p" | "s""#))]
    suit: char,
    /// What choosing each suit would make of the text.
    #[cfg_attr(feature = "typescript", tsify(type = r#"["m" | "p" | "s", string][]"#))]
    in_each_suit: [(char, String); 3],
    verdict: Verdict,
}

pub fn view(OneSuitRequest { text, suit }: OneSuitRequest) -> Result<OneSuitView, Fault> {
    let chosen = match suit.as_str() {
        "m" => Suit::Characters,
        "p" => Suit::Circles,
        _ => Suit::Bamboo,
    };
    let draft: Draft = text.parse().map_err(Fault::within(&text))?;
    let written = only_suit(&draft);
    let shown_suit = written.unwrap_or(chosen);
    let rack = draft.tiles.iter().enumerate();
    let rack =
        rack.map(|(at, &tile)| Tap::new(name(tile, shown_suit), draft.without(at).to_string()));

    let has_suits = draft.tiles.iter().any(|(_, suit)| suit.is_some());
    let key = |rank| key(&draft, (rank, has_suits.then_some(shown_suit)), shown_suit);
    let keys = (1..=9).filter_map(Rank::new).map(key);
    let verdict = match verdict(&text, &draft, shown_suit) {
        Ok(verdict) if has_suits => verdict,
        Ok(verdict) => in_suit(verdict, shown_suit),
        Err(error) => Verdict::refused(Fault::within(&text)(error)),
    };
    let in_each_suit = [Suit::Characters, Suit::Circles, Suit::Bamboo].map(|suit| match written {
        Some(_) => (suit.letter(), moved_to(suit, &draft).to_string()),
        None => (suit.letter(), text.clone()),
    });
    Ok(OneSuitView {
        suit: shown_suit.letter(),
        in_each_suit,
        rack: rack.collect(),
        keys: keys.collect(),
        verdict,
    })
}

fn key(draft: &Draft, tile: (Rank, Option<Suit>), shown_suit: Suit) -> Tap {
    let longer = match draft.with(tile) {
        Some(longer) => Ok(longer.to_string()),
        None if draft.lacks() == 0 => Err(HAND_IS_FULL.into()),
        None => Err(ONLY_FOUR.into()),
    };
    Tap::tried(name(tile, shown_suit), longer)
}

fn moved_to(suit: Suit, draft: &Draft) -> Draft {
    let tiles = draft.tiles.iter().map(|&(rank, _)| (rank, Some(suit)));
    Draft {
        tiles: tiles.collect(),
    }
}

/// The suit that every tile is written in, if there is one.
fn only_suit(draft: &Draft) -> Option<Suit> {
    let &(_, first) = draft.tiles.first()?;
    first.filter(|_| draft.tiles.iter().all(|&(_, suit)| suit == first))
}

fn name((rank, suit): (Rank, Option<Suit>), shown_suit: Suit) -> String {
    format!("{rank}{}", suit.unwrap_or(shown_suit))
}

fn verdict(text: &str, draft: &Draft, shown_suit: Suit) -> Result<Verdict, Error> {
    match draft.lacks() {
        0 => match text.parse::<Hand>() {
            Ok(hand) => Ok(Verdict::of_win(&hand)),
            Err(error) if error.code() == Code::NotWinning => discards(draft, shown_suit),
            Err(error) => Err(error),
        },
        1 => Ok(Verdict::of(&text.parse::<WaitingHand>()?)),
        lacks => Ok(Verdict::lacking(lacks)),
    }
}

fn discards(draft: &Draft, shown_suit: Suit) -> Result<Verdict, Error> {
    let discards = draft.discards()?;
    let choice = |discard: &Discard| OfferedDiscard {
        discard: Tap::new(name(discard.tile, shown_suit), discard.rest.to_string()),
        river: None,
        passed: Vec::new(),
        danger: Default::default(),
        outlook: explain::outlook(discard),
        sets_back: false,
        bars: Vec::new(),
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
