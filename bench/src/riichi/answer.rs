//! A score in the terms that scorekeep and riichienv-core share.

use std::fmt;

use scorekeep_mahjong::riichi::{Payer, Score, Yaku};

#[derive(PartialEq)]
pub struct CommonScore {
    pub points: u32,
    /// What the discarder, the dealer and each non-dealer pay.
    pub payments: [u32; 3],
    pub worth: Worth,
    /// In the order of [`Yaku::ALL`].
    pub yaku: Vec<Yaku>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Worth {
    Counted { han: u32, fu: u32 },
    Yakuman(u32),
}

impl From<&Score> for CommonScore {
    fn from(score: &Score) -> Self {
        let value = score.value();
        let paid_by = |payer| {
            let payment = value.payments().find(|payment| payment.payer() == payer);
            payment.map_or(0, |payment| payment.points())
        };
        Self {
            points: value.points(),
            payments: [Payer::Discarder, Payer::Dealer, Payer::NonDealer].map(paid_by),
            worth: match value.han().zip(value.fu()) {
                Some((han, fu)) => Worth::Counted {
                    han: han.into(),
                    fu: fu.into(),
                },
                None => Worth::Yakuman(value.yakuman().into()),
            },
            yaku: score.yaku().map(|(yaku, _)| yaku).collect(),
        }
    }
}

impl fmt::Display for CommonScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let payments = self.payments.iter().filter(|&&points| points > 0);
        let payments: Vec<_> = payments.map(u32::to_string).collect();
        write!(f, "{} ({}), ", self.points, payments.join("/"))?;
        match self.worth {
            Worth::Counted { han, fu } => write!(f, "{han} han {fu} fu:")?,
            Worth::Yakuman(count) => write!(f, "{count} yakuman:")?,
        }
        self.yaku
            .iter()
            .try_for_each(|yaku| write!(f, " {}", yaku.id()))
    }
}
