use super::payments::{Payment, Terms};
use super::worth::{Limit, Worth};
use crate::riichi::rules::{Rules, Situation};
use crate::riichi::tiles::Wind;

/// What a win is worth, and who pays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    worth: Worth,
    pub(crate) terms: Terms,
    pub(crate) seat: Wind,
    pub(crate) round: Wind,
    pub(crate) rules: Rules,
    points: u32,
}

impl Value {
    const STICK: u32 = 1000;

    /// `liable_yakuman` of the hand's are covered by pao.
    #[inline(always)]
    pub(super) fn new(
        worth: Worth,
        liable_yakuman: u8,
        situation: &Situation,
        rules: &Rules,
    ) -> Self {
        let terms = Terms::new(
            worth.basic_points,
            Worth::of_yakuman(liable_yakuman).basic_points,
            situation,
            rules,
        );
        let points = terms.total() + Self::STICK * u32::from(situation.sticks);
        Self {
            worth,
            terms,
            seat: situation.seat,
            round: situation.round,
            rules: *rules,
            points,
        }
    }

    /// All that the winner collects, with honba and sticks.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// The han, dora included. A true yakuman has none.
    pub fn han(&self) -> Option<u8> {
        Some(self.worth.han).filter(|&han| han > 0)
    }

    /// The fu, rounded. A true yakuman has none, nor has a limit that was given without them.
    pub fn fu(&self) -> Option<u8> {
        Some(self.worth.fu).filter(|&fu| fu > 0)
    }

    /// How many true yakuman it is worth. A hand of 13 han or more has none.
    pub fn yakuman(&self) -> u8 {
        self.worth.yakuman
    }

    /// The limit that it reaches, if any.
    pub fn limit(&self) -> Option<Limit> {
        Limit::ALL
            .into_iter()
            .rfind(|limit| limit.basic_points() <= self.worth.basic_points)
    }

    /// The unit of the payments: fu × 2^(han + 2), or the limit.
    pub fn basic_points(&self) -> u32 {
        self.worth.basic_points
    }

    /// A remark if it has so many han that they are more likely fu or points.
    pub fn doubtful_han(&self) -> Option<String> {
        let han = self.han().filter(|&han| han >= 20)?;
        Some(format!(
            "{han} is taken for the han; write the han first and then the fu, as in `3 30`"
        ))
    }

    /// Its payments as they would be with one honba.
    pub(crate) fn payments_with_one_honba(mut self) -> impl Iterator<Item = Payment> {
        self.terms.honba = 1;
        self.payments()
    }

    /// Who pays what. A share of zero is left out.
    pub fn payments(&self) -> impl Iterator<Item = Payment> + use<> {
        self.terms
            .payments()
            .into_iter()
            .filter(|payment| payment.count() > 0 && payment.points() > 0)
    }
}
