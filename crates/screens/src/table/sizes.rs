//! The keys for a win's value, each with what it would pay.

use scorekeep_explain::riichi::table::size;
use scorekeep_mahjong::riichi::{Limit, Rules, Situation, Size};
use serde::Serialize;

const USUAL_FU: [u32; 7] = [20, 25, 30, 40, 50, 60, 70];
const RARE_FU: [u32; 4] = [80, 90, 100, 110];
const BELOW_LIMITS: [u32; 4] = [1, 2, 3, 4];

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SizeKeys {
    fu: [u32; 7],
    /// A row for each han from 1, with a key for each fu that such a win can have.
    grid: Vec<Vec<Option<SizeKey>>>,
    limits: Vec<SizeKey>,
    rare: Vec<SizeKey>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SizeKey {
    size: String,
    name: String,
    /// What each kind of payer hands over, from the least, without honba.
    payments: Vec<u32>,
    takes_pao: bool,
}

impl SizeKeys {
    pub fn new(situation: &Situation, rules: &Rules) -> Self {
        let key = |offered: Size| {
            let value = offered.value(situation, rules).ok()?;
            let mut payments = Vec::from_iter(value.payments().map(|each| each.points()));
            payments.sort();
            Some(SizeKey {
                size: offered.to_string(),
                name: match offered.han_and_fu() {
                    Some((han, Some(fu))) => format!("{han} han {fu} fu"),
                    _ => size(&value),
                },
                payments,
                takes_pao: value.yakuman() > 0,
            })
        };
        let counted = |han, fu| key(Size::counted(han, Some(fu)));
        let row = |han| USUAL_FU.map(|fu| counted(han, fu)).into();
        let rare_fu = [1, 2]
            .into_iter()
            .flat_map(|han| RARE_FU.map(|fu| counted(han, fu)));
        let several_yakuman = (2..=6).map(|count| key(Size::yakuman(count)));
        Self {
            fu: USUAL_FU,
            grid: BELOW_LIMITS.map(row).into(),
            limits: Limit::ALL
                .into_iter()
                .filter_map(|limit| key(limit.into()))
                .collect(),
            rare: rare_fu.chain(several_yakuman).flatten().collect(),
        }
    }
}
