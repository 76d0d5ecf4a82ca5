//! One player's review: the slips, and every step of every hand.

use scorekeep_core::Error;
use scorekeep_explain::document::{Section, Text};
use scorekeep_explain::riichi::review as said;
use scorekeep_mahjong::riichi::log::{Log, Turn, View};
use scorekeep_mahjong::riichi::review::{Judged, Review, Verdict};
use scorekeep_mahjong::riichi::table::Game;
use scorekeep_mahjong::riichi::{self, Flag};
use serde::Serialize;

use crate::riichi::{TileDanger, link_fields};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReviewView {
    counts: String,
    /// The costliest first.
    slips: Vec<ListedSlip>,
    /// Each hand's name.
    hands: Vec<String>,
    /// The whole game, in order. Each hand has the player's discards, and then its end.
    steps: Vec<ReviewStep>,
    /// What a review leaves out.
    limits: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ListedSlip {
    moment: String,
    finding: Text,
    /// Which of the steps it is.
    step: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReviewStep {
    /// Which of the hands it is in.
    hand: usize,
    /// Such as `E2, turn 6`.
    moment: String,
    is_slip: bool,
    table: Section,
    /// Against any riichi, the safest first.
    danger: Vec<TileDanger>,
    /// For a discard: the fields of the riichi screen that show the same position.
    position: Option<Vec<(String, String)>>,
}

impl ReviewView {
    pub fn new(log: &Log, review: &Review) -> Result<Self, Error> {
        let (game, last_views) = (log.game(), log.last_views(review.player()));
        let mut steps = Vec::new();
        for (hand, last) in last_views.iter().enumerate() {
            for judged in review
                .discards()
                .iter()
                .filter(|each| each.turn.hand == hand)
            {
                steps.push(ReviewStep::of_a_discard(game, judged)?);
            }
            steps.push(ReviewStep::at_the_end(game, hand, last));
        }
        let step_of =
            |turn: &Turn| steps.partition_point(|step| step.hand < turn.hand) + turn.number() - 1;
        let slips = review.slips().into_iter().map(|(turn, loss)| ListedSlip {
            moment: said::moment(turn),
            finding: said::finding(turn, loss),
            step: step_of(turn),
        });
        Ok(Self {
            counts: said::counts(review),
            slips: slips.collect(),
            hands: last_views.iter().map(View::label).collect(),
            steps,
            limits: said::LIMITS,
        })
    }
}

impl ReviewStep {
    fn of_a_discard(game: &Game, judged: &Judged) -> Result<Self, Error> {
        let (view, rules) = (&judged.turn.view, game.rules());
        let (hand, mut context) = (view.hand()?, view.context(&rules.scoring));
        if view.own().riichi().is_some() {
            context.situation.flags.insert(Flag::Riichi);
        }
        let mut danger = Vec::new();
        if !context.seen.against.is_empty() {
            let found = riichi::danger(&hand, &context.situation, &context.seen, &context.rules)?;
            danger.extend(found.tiles().iter().map(TileDanger::of));
        }
        Ok(Self {
            hand: judged.turn.hand,
            moment: said::moment(&judged.turn),
            is_slip: matches!(judged.verdict, Verdict::Slip(_)),
            table: said::turn(game, judged),
            danger,
            position: Some(link_fields(&hand, &context)),
        })
    }

    fn at_the_end(game: &Game, hand: usize, last: &View) -> Self {
        Self {
            hand,
            moment: format!("{}, the end", last.label()),
            is_slip: false,
            table: said::ending(game, last, game.hands().get(hand)),
            danger: Vec::new(),
            position: None,
        }
    }
}
