//! The value of han and fu that are given without a hand.

use scorekeep_core::{Code, Error};

use super::value::Value;
use super::worth::Worth;
use crate::riichi::rules::{Rules, Situation, legality};

/// What `han` and `fu` are worth. From 5 han on, the fu may be left out.
///
/// Han and fu that no hand won in this way has are [`Code::Illegal`].
///
/// ```
/// use scorekeep_mahjong::riichi::{self, Rules, Situation};
///
/// let situation = Situation::default();
/// assert_eq!(riichi::points(3, Some(30), &situation, &Rules::TENHOU)?.points(), 3900);
/// assert!(riichi::points(1, Some(20), &situation, &Rules::TENHOU).is_err());
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
pub fn points(
    han: u32,
    fu: Option<u32>,
    situation: &Situation,
    rules: &Rules,
) -> Result<Value, Error> {
    legality::check_situation(situation, rules)?;
    if situation.pao {
        return Err(legality::no_pao(rules));
    }
    if let Some(help) = why_impossible(han, fu, situation.tsumo) {
        let fu = fu.map_or("no".into(), |fu| fu.to_string());
        let way = if situation.tsumo { "tsumo" } else { "ron" };
        return Err(Error::new(
            Code::Illegal,
            format!("no hand wins by {way} with {han} han and {fu} fu"),
        )
        .with_help(help));
    }
    Ok(Value::new(
        Worth::new(han as u8, fu.unwrap_or(0) as u8, rules),
        0,
        situation,
        rules,
    ))
}

fn why_impossible(han: u32, fu: Option<u32>, tsumo: bool) -> Option<&'static str> {
    Some(match (han, fu) {
        (0 | 100.., _) => "a hand has from 1 to 99 han",
        (5.., None) => return None,
        (_, None) => "below 5 han, give the fu too",
        (_, Some(20)) if han < 2 || !tsumo => {
            "20 fu is pinfu won by tsumo, which has 2 han or more; by ron the least is 30"
        }
        (_, Some(25)) if han < 2 + u32::from(tsumo) => {
            "25 fu is seven pairs, which has 2 han, and one more by tsumo"
        }
        (_, Some(25)) => return None,
        (_, Some(fu)) if fu < 20 || !fu.is_multiple_of(10) => {
            "fu start at 20 and are rounded up to tens, but for the 25 of seven pairs"
        }
        (1, Some(110)) if tsumo => "a tsumo with 110 fu has 2 han or more",
        (..4, Some(120..=140)) => "over 110 fu takes three kans and another yaku of 2 han",
        (..13, Some(141..)) | (_, Some(171..)) => {
            "over 140 fu takes four kans or four closed triplets, and 170 is the most"
        }
        _ => return None,
    })
}
