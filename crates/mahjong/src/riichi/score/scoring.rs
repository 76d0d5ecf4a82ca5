use std::cmp::Reverse;

use scorekeep_core::Error;

use super::dora::Dora;
use super::judge::{Candidate, Judge, Verdict};
use super::value::Value;
use super::{checks, refusals};
use crate::Tile;
use crate::riichi::hand::{Hand, Reading, Shape, Wait};
use crate::riichi::rules::{PaoCovers, Rules, Situation, Yaku, YakuSet, legality};

/// A winning hand in one reading: its yaku and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    hand: Hand,
    situation: Situation,
    shape: Shape,
    wait: Wait,
    yaku: YakuSet,
    dora: Dora,
    value: Value,
}

/// Scores `hand` in its best reading: the most points, then a true yakuman, the most han, and
/// the most fu. It allocates only to refuse.
///
/// A refusal is [`Illegal`](crate::Code::Illegal) if the win can't have happened, and else
/// [`NotWinning`](crate::Code::NotWinning) or [`NoYaku`](crate::Code::NoYaku).
pub fn score(hand: &Hand, situation: &Situation, rules: &Rules) -> Result<Score, Error> {
    let completed;
    let hand = match checks::is_complete(hand, situation.win) {
        true => hand,
        false => {
            completed = checks::with_winning_tile(hand, situation.win)?;
            &completed
        }
    };
    legality::check_situation(situation, rules)?;
    checks::check_hand(hand, situation, rules)?;
    let judge = Judge::new(hand, situation, rules);
    let best = judge.best().ok_or_else(|| refusals::not_winning(hand))?;
    let dora = judge.dora;
    if !best.has_yaku() && !situation.pao {
        return Err(refusals::no_yaku(
            hand,
            situation,
            rules,
            dora != Dora::NONE,
        ));
    }
    Score::new(hand, best, dora, situation, rules)
}

/// Scores every reading of `hand` that has a yaku, the best first. It refuses as [`score`] does.
///
/// ```
/// use scorekeep_mahjong::riichi::{self, Rules, Situation};
///
/// let scores = riichi::scores(&"223344m556677p88s".parse()?, &Situation::default(), &Rules::TENHOU)?;
/// assert!(scores.iter().map(|score| score.value().points()).eq([8000, 3200]));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
pub fn scores(hand: &Hand, situation: &Situation, rules: &Rules) -> Result<Vec<Score>, Error> {
    let best = score(hand, situation, rules)?;
    let mut scores = vec![best.clone()];
    let judge = Judge::new(&best.hand, situation, rules);
    for other in judge.all().filter(Candidate::has_yaku) {
        let is_the_best = other.shape == best.shape && other.wait == best.wait;
        // Under pao, a reading without the yakuman is refused, and so left out.
        if !is_the_best
            && let Ok(score) = Score::new(&best.hand, other, judge.dora, situation, rules)
        {
            scores.push(score);
        }
    }
    scores.sort_by_key(|score| {
        Reverse((
            score.value.basic_points(),
            score.value.yakuman(),
            score.value.han(),
            score.value.fu(),
        ))
    });
    Ok(scores)
}

/// How many of a hand's yakuman the liable player answers for.
fn liable_yakuman(verdict: Verdict, rules: &Rules) -> Result<u8, Error> {
    let with_pao = verdict.yaku.iter().filter(|&yaku| rules.has_pao_for(yaku));
    match (rules.yakuman_total(with_pao), rules.pao_covers) {
        (0, _) => Err(legality::no_pao(rules)),
        (_, PaoCovers::Hand) => Ok(verdict.worth.yakuman),
        (covered, PaoCovers::Yakuman) => Ok(covered),
    }
}

#[inline(always)]
fn value_under_pao(verdict: Verdict, situation: &Situation, rules: &Rules) -> Result<Value, Error> {
    std::hint::cold_path();
    let liable = liable_yakuman(verdict, rules)?;
    Ok(Value::new(verdict.worth, liable, situation, rules))
}

#[cold]
fn last_copy_of(win: Tile, hand: &Hand) -> Tile {
    let copies = hand.closed_tiles().filter(|tile| tile.plain() == win);
    copies.last().unwrap_or(hand.last)
}

impl Score {
    #[inline(always)]
    fn new(
        hand: &Hand,
        candidate: Candidate,
        dora: Dora,
        situation: &Situation,
        rules: &Rules,
    ) -> Result<Self, Error> {
        let Candidate {
            shape,
            win,
            wait,
            verdict,
        } = candidate;
        let last = match win == hand.last.plain() {
            true => hand.last,
            false => last_copy_of(win, hand),
        };
        let stands_alone = verdict.worth.yakuman > 0 || verdict.yaku == YakuSet::of(Yaku::Renhou);
        let dora = if stands_alone { Dora::NONE } else { dora };
        let value = match situation.pao {
            true => value_under_pao(verdict, situation, rules)?,
            false => Value::new(verdict.worth, 0, situation, rules),
        };
        let mut hand = hand.clone();
        hand.last = last;
        Ok(Self {
            hand,
            situation: situation.clone(),
            shape,
            wait,
            yaku: dora.listed_with(verdict.yaku),
            dora,
            value,
        })
    }

    /// The points, han, fu and payments.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// Each yaku and kind of dora that counts, with its han. A true yakuman hand lists only its
    /// yakuman, each with the number that it counts as.
    pub fn yaku(&self) -> impl Iterator<Item = (Yaku, u8)> {
        self.yaku.iter().map(|yaku| match yaku {
            _ if yaku.is_dora() => (yaku, self.dora.of(yaku)),
            _ if yaku.is_yakuman() => (yaku, self.rules().yakuman_of(yaku)),
            _ => (yaku, yaku.han(self.hand.is_open())),
        })
    }

    /// Whether [`yaku`](Self::yaku) lists this one.
    pub fn has(&self, yaku: Yaku) -> bool {
        self.yaku.contains(yaku)
    }

    /// How the tiles are laid out.
    pub fn reading(&self) -> Reading {
        Reading::new(&self.hand, &self.shape, self.wait, self.situation.tsumo)
    }

    /// The winning tile, whether it was named, assumed or chosen.
    pub fn winning_tile(&self) -> Tile {
        self.hand.last
    }

    /// The hand, with its winning tile.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// The situation in which it was scored.
    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    /// The rules under which it was scored.
    pub fn rules(&self) -> &Rules {
        &self.value.rules
    }
}
