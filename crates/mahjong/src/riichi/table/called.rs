//! A win's points as they are called out at the table.

use std::fmt;

use scorekeep_core::Error;

use crate::riichi::rules::legality::illegal;
use crate::riichi::rules::{Rules, Situation};
use crate::riichi::score::{Limit, Payer, Size, Value};

/// A win's points as they are called out, without honba. It prints as `3900`, `1000/2000` or `4000 all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Called {
    /// What the discarder pays.
    Ron(u32),
    /// What each non-dealer pays for a tsumo, and what the dealer does.
    Tsumo(u32, u32),
    /// What each player pays for the dealer's tsumo.
    All(u32),
}

impl Called {
    /// `value` has no pao.
    pub(super) fn of(value: &Value) -> Self {
        let paid_by = |payer| {
            let mut payments = value.payments().filter(|each| each.payer() == payer);
            payments.next().map(|each| each.points())
        };
        match (paid_by(Payer::NonDealer), paid_by(Payer::Dealer)) {
            (Some(each), Some(dealer)) => Self::Tsumo(each, dealer),
            (Some(each), None) => Self::All(each),
            (None, _) => Self::Ron(value.points()),
        }
    }

    /// The most usual size that is paid so in this situation. An error names the nearest payment.
    pub(super) fn size(
        self,
        honba: u64,
        situation: &Situation,
        rules: &Rules,
    ) -> Result<Size, Error> {
        let plain = Situation {
            pao: false,
            ..situation.clone()
        };
        let possible =
            || values(&plain, rules).map(|(size, value)| (size, Self::of(&value), value));
        if let Some((size, ..)) = possible().find(|&(_, called, _)| called == self) {
            return Ok(size);
        }
        let nearest = possible().min_by_key(|(_, called, value)| self.distance(*called, value));
        let (_, nearest, _) = nearest.expect("anyone can win a mangan");
        let winner = match situation.is_dealer() {
            true => "the dealer's",
            false => "a non-dealer's",
        };
        let way = if situation.tsumo { "tsumo" } else { "ron" };
        // One number for the dealer's tsumo may be its total, or lack its `all`.
        let if_each = possible().find_map(|(_, called, _)| match (self, called) {
            (Self::Ron(one), Self::All(each)) if one == each => {
                Some(format!(", or {called} if each pays that much"))
            }
            _ => None,
        });
        let nearest = format!("{nearest}{}", if_each.unwrap_or_default());
        let own = self.without_honba(honba, &plain, rules);
        let own = own.map(|own| format!("it is {own} with {honba} honba, or else "));
        Err(illegal(
            format!(
                "{self} is no payment for {winner} {way}; {}the nearest is {nearest}",
                own.unwrap_or_default()
            ),
            "write the points without honba and sticks, which the table adds",
        ))
    }

    /// The payment that comes to this one with so many `honba`, if there are any.
    pub(super) fn without_honba(
        self,
        honba: u64,
        situation: &Situation,
        rules: &Rules,
    ) -> Option<Self> {
        let with_honba = Situation {
            honba: honba.try_into().ok().filter(|&honba| honba > 0)?,
            ..situation.clone()
        };
        let (size, _) = values(&with_honba, rules).find(|(_, value)| Self::of(value) == self)?;
        Some(Self::of(&size.value(situation, rules).ok()?))
    }

    /// How far it is from `other`, which is called for `value`.
    fn distance(self, other: Self, value: &Value) -> u32 {
        match (self, other) {
            (Self::Ron(one), _) => one.abs_diff(value.points()),
            (_, Self::Ron(_)) => self.by_three().abs_diff(value.points()),
            (Self::Tsumo(each, dealer), Self::Tsumo(other_each, other_dealer)) => {
                (each.abs_diff(other_each)).saturating_add(dealer.abs_diff(other_dealer))
            }
            _ => self.largest().abs_diff(other.largest()),
        }
    }

    /// What it comes to at a table of four.
    fn by_three(self) -> u32 {
        match self {
            Self::Ron(points) => points,
            Self::Tsumo(each, dealer) => each.saturating_mul(2).saturating_add(dealer),
            Self::All(each) => each.saturating_mul(3),
        }
    }

    fn largest(self) -> u32 {
        match self {
            Self::Ron(points) | Self::Tsumo(_, points) | Self::All(points) => points,
        }
    }
}

impl fmt::Display for Called {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ron(points) => write!(f, "{points}"),
            Self::Tsumo(each, dealer) => write!(f, "{each}/{dealer}"),
            Self::All(each) => write!(f, "{each} all"),
        }
    }
}

/// Every size that a win in this situation can have, with its value. Of those that are paid the
/// same, the most usual comes first.
pub(super) fn values(situation: &Situation, rules: &Rules) -> impl Iterator<Item = (Size, Value)> {
    use Limit::{Baiman, Haneman, Mangan, Sanbaiman};
    const FU: [u32; 11] = [30, 40, 20, 25, 50, 60, 70, 80, 90, 100, 110];
    const MOST_YAKUMAN: u8 = 6;
    let counted = |fu| (1..=4).map(move |han| Size::counted(han, Some(fu)));
    let sizes = ([Mangan, Haneman, Baiman, Sanbaiman]
        .into_iter()
        .map(Size::from))
    .chain((1..=MOST_YAKUMAN).map(Size::yakuman))
    .chain(FU.into_iter().flat_map(counted));
    sizes.filter_map(|size| Some((size, size.value(situation, rules).ok()?)))
}
