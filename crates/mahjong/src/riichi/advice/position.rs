//! What a player can see, and so what is left to draw.

use scorekeep_core::text::counted;
use scorekeep_core::{Code, Error, Hint};

use crate::Tile;
use crate::riichi::hand::Hand;
use crate::riichi::rules::legality::{check_situation, illegal};
use crate::riichi::rules::{Flag, Rules, Situation, check_in_play, tiles_in_play};
use crate::riichi::score::{check_hand, check_red_fives, check_tiles, points_if_won};
use crate::riichi::shanten::{Shanten, Tally};
use crate::riichi::tiles::{Pile, RedFives, TileSet};
use crate::tile::COPIES;

/// The tiles in sight beside the hand, the indicators and the kita.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Seen {
    /// Other players' discards and called sets.
    pub tiles: Vec<Tile>,
    /// The player's own discards. With them, a ready hand is tested for furiten.
    pub river: Option<Vec<Tile>>,
    /// For each opponent in riichi, their discards up to the one that declared it. These are in
    /// sight too, so they are not among the `tiles`.
    pub against: Vec<Vec<Tile>>,
    /// Nothing, or for each of those players, the kinds that anyone has discarded since. They are
    /// safe, and count no copies.
    pub passed: Vec<Vec<Tile>>,
}

impl Seen {
    fn check_opponents(&self, rules: &Rules) -> Result<(), Error> {
        let (declared, lists) = (self.against.len(), self.passed.len());
        let opponents = usize::from(rules.players()) - 1;
        if declared > opponents {
            return Err(illegal(
                format!("{declared} players are in riichi, but there are {opponents} opponents"),
                "write one player's discards together, as in `9m1z4p`",
            ));
        }
        if lists != 0 && lists != declared {
            let message = format!(
                "passed tiles are given for {}, but there are discards for {declared}",
                counted(lists as u64, "player")
            );
            return Err(Error::new(Code::Syntax, message)
                .with_help("give one `passed` for each `against`, even if it is empty"));
        }
        // A river is empty only if its tiles were called, and then those have passed.
        let has_none = |at: usize| {
            self.against[at].is_empty() && self.passed.get(at).is_none_or(Vec::is_empty)
        };
        if (0..declared).any(has_none) {
            return Err(illegal(
                "a player in riichi has no discards",
                "give at least the one that declared riichi",
            ));
        }
        let passed = TileSet::of_all(self.passed.iter().flatten().copied());
        check_in_play(passed, rules.three_players)
    }
}

/// What a win on one tile scores in each way, if it has a yaku in that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Points {
    pub(super) ron: Option<u32>,
    pub(super) tsumo: Option<u32>,
}

/// A hand in play and all that its player can see, checked against each other and the rules.
pub(crate) struct Position {
    pub(crate) tally: Tally,
    pub(super) river: Option<TileSet>,
    visible: Pile,
    visible_reds: RedFives,
    by_ron: Situation,
    by_tsumo: Situation,
    rules: Rules,
}

impl Position {
    pub(crate) fn new(
        hand: &Hand,
        situation: &Situation,
        seen: &Seen,
        rules: &Rules,
    ) -> Result<Self, Error> {
        if situation.win.is_some() && hand.size % 3 == 1 {
            return Err(illegal(
                "a hand that is in play has no winning tile",
                "write a drawn tile among the others",
            ));
        }
        // Each way of winning takes the flags that can come with it.
        let way = |tsumo: bool, without: &[Flag]| Situation {
            tsumo,
            flags: situation.flags.without(without),
            win: None,
            pao: false,
            ..situation.clone()
        };
        let by_ron = way(false, Flag::BY_TSUMO);
        let by_tsumo = way(true, Flag::BY_RON);
        check_situation(&by_ron, rules)?;
        check_situation(&by_tsumo, rules)?;
        check_hand(hand, &way(false, &[Flag::Chankan]), rules)?;
        seen.check_opponents(rules)?;
        let (visible, visible_reds) = visible_tiles(hand, situation, seen, rules)?;
        Ok(Self {
            tally: Tally::new(hand, rules)?,
            river: seen
                .river
                .as_ref()
                .map(|river| TileSet::of_all(river.iter().copied())),
            visible,
            visible_reds,
            by_ron,
            by_tsumo,
            rules: *rules,
        })
    }

    pub(super) fn left(&self, tile: Tile) -> u8 {
        COPIES - self.visible.count(tile)
    }

    /// The copies of `tile` that are not in sight, which are none if the game does without it.
    pub(crate) fn unseen(&self, tile: Tile) -> u8 {
        match tiles_in_play(self.rules.three_players).contains(tile) {
            true => self.left(tile),
            false => 0,
        }
    }

    /// The red copies left of a five. If more plain ones are in sight than the rules have, the
    /// rest came out of the red ones.
    pub(super) fn reds_left(&self, tile: Tile) -> u8 {
        if !TileSet::numbered([5]).contains(tile) {
            return 0;
        }
        let unseen = self.rules.red_fives[tile.suit_index()] - self.visible_reds.of(tile);
        unseen.min(self.left(tile))
    }

    /// The copies left of `tile` in its own colour, which are none if the game does without it.
    pub(crate) fn left_of_kind(&self, tile: Tile) -> u8 {
        match tile.is_red() {
            _ if !tiles_in_play(self.rules.three_players).contains(tile) => 0,
            true => self.reds_left(tile),
            false => self.left(tile) - self.reds_left(tile),
        }
    }

    pub(super) fn dora_han(&self, tile: Tile) -> u8 {
        dora_han(tile, &self.by_ron, &self.rules)
    }

    /// What a ready hand of 13 scores with `tile`.
    pub(super) fn points(&self, hand: &Hand, tile: Tile) -> Points {
        let mut hand = hand.clone();
        if hand.draw(tile).is_err() {
            return Points {
                ron: None,
                tsumo: None,
            };
        }
        let mut by_ron = self.by_ron.clone();
        // A robbed kan takes all four copies.
        if self.left(tile) < COPIES {
            by_ron.flags.remove(Flag::Chankan);
        }
        // A chiihou is scored on the tile that is named.
        let by_tsumo = Situation {
            win: Some(tile),
            ..self.by_tsumo.clone()
        };
        Points {
            ron: points_if_won(&hand, &by_ron, &self.rules),
            tsumo: points_if_won(&hand, &by_tsumo, &self.rules),
        }
    }
}

/// The han that `tile` is worth as dora and as a red five.
pub(crate) fn dora_han(tile: Tile, situation: &Situation, rules: &Rules) -> u8 {
    let indicators = situation.dora.tiles().iter();
    let showing = indicators.filter(|&&indicator| rules.dora_of(indicator) == tile.plain());
    showing.count() as u8 + u8::from(tile.is_red())
}

fn visible_tiles(
    hand: &Hand,
    situation: &Situation,
    seen: &Seen,
    rules: &Rules,
) -> Result<(Pile, RedFives), Error> {
    let (mut visible, mut reds) = check_tiles(hand, situation, rules)?;
    let kita = std::iter::repeat_n(&Tile::NORTH, situation.kita.into());
    let rivers = seen.river.iter().chain(&seen.against).flatten();
    for &tile in kita.chain(&seen.tiles).chain(rivers) {
        if visible.has_all_four(tile) {
            return Err(illegal(
                format!("there is a fifth {} in sight", tile.plain()),
                match seen.against.is_empty() {
                    true => "give each tile once: the hand, the indicators and the river are counted already",
                    false => "give each tile once: the hand, the indicators and all the discards given are counted already",
                },
            )
            .with_hint(Hint::RiichiFewerCopies)
            .with_tile(tile.plain()));
        }
        visible.add(tile);
        reds.add(tile);
    }
    check_in_play(visible.kinds(), rules.three_players)?;
    check_red_fives(reds, rules)?;
    Ok((visible, reds))
}

/// How far `hand` is from ready, once it is checked against all else. [`Tally`] is faster.
pub fn shanten(
    hand: &Hand,
    situation: &Situation,
    seen: &Seen,
    rules: &Rules,
) -> Result<Shanten, Error> {
    Ok(Position::new(hand, situation, seen, rules)?.tally.shanten())
}
