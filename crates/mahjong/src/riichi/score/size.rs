//! A win's size as players say it: han and fu, or a limit by its name.

use std::fmt;
use std::str::FromStr;

use scorekeep_core::text::{Piece, fold};
use scorekeep_core::{Code, Error};

use super::points::points;
use super::value::Value;
use super::worth::{Limit, Worth};
use crate::riichi::rules::{Rules, Situation, legality};

/// Han and fu, or a limit. It parses from and prints as `3 30`, `6`, `mangan` or `2x yakuman`.
///
/// ```
/// use scorekeep_mahjong::riichi::{Rules, Situation, Size};
///
/// let size: Size = "haneman".parse()?;
/// assert_eq!(size.value(&Situation::default(), &Rules::TENHOU)?.points(), 12_000);
/// assert_eq!("3 han 30 fu".parse(), Ok(Size::counted(3, Some(30))));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size(Said);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Said {
    Counted {
        han: u32,
        fu: Option<u32>,
    },
    /// One below yakuman.
    Limit(Limit),
    Yakuman(u32),
}

impl Size {
    /// So many han and fu. From 5 han on, the fu may be left out.
    pub fn counted(han: u32, fu: Option<u32>) -> Self {
        Self(Said::Counted { han, fu })
    }

    /// So many true yakuman.
    pub fn yakuman(count: u8) -> Self {
        Self(Said::Yakuman(count.into()))
    }

    /// Its han and fu, unless it is a limit by name.
    pub fn han_and_fu(self) -> Option<(u32, Option<u32>)> {
        match self.0 {
            Said::Counted { han, fu } => Some((han, fu)),
            Said::Limit(_) | Said::Yakuman(_) => None,
        }
    }

    /// What it is worth. A limit has no han and no fu, and pao covers all of a yakuman.
    ///
    /// A size that no hand won in this way has is [`Code::Illegal`].
    pub fn value(self, situation: &Situation, rules: &Rules) -> Result<Value, Error> {
        let worth = match self.0 {
            Said::Counted { han, fu } => return points(han, fu, situation, rules),
            Said::Limit(_) if situation.pao => return Err(legality::no_pao(rules)),
            Said::Limit(limit) => Worth {
                basic_points: limit.basic_points(),
                ..Worth::of_yakuman(0)
            },
            Said::Yakuman(count) => Worth::of_yakuman(possible_yakuman(count, rules)?),
        };
        legality::check_situation(situation, rules)?;
        let liable = if situation.pao { worth.yakuman } else { 0 };
        Ok(Value::new(worth, liable, situation, rules))
    }
}

fn possible_yakuman(count: u32, rules: &Rules) -> Result<u8, Error> {
    // The most is four big winds, all honours and four kans, closed and won on the pair.
    let most = match (rules.yakuman_add_up, rules.double_yakuman) {
        (true, true) => 6,
        (true, false) => 4,
        (false, true) => 2,
        (false, false) => 1,
    };
    let possible = (1..=most).find(|&each| u32::from(each) == count);
    possible.ok_or_else(|| {
        legality::illegal(
            format!("no hand is worth {count} yakuman"),
            format!("under these rules the most is {most}"),
        )
    })
}

impl From<Limit> for Size {
    fn from(limit: Limit) -> Self {
        match limit {
            Limit::Yakuman => Self::yakuman(1),
            _ => Self(Said::Limit(limit)),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Said::Counted { han, fu: Some(fu) } => write!(f, "{han} {fu}"),
            Said::Counted { han, fu: None } => write!(f, "{han}"),
            Said::Limit(limit) => f.write_str(limit.id()),
            Said::Yakuman(1) => f.write_str("yakuman"),
            Said::Yakuman(count) => write!(f, "{count}x yakuman"),
        }
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let words = words_and_numbers(text);
        let words = Vec::from_iter(words.split_whitespace());
        said(&words).map(Self).ok_or_else(|| {
            let written = Piece::new(text.trim()).quoted();
            Error::new(
                Code::Syntax,
                format!("{written} is not han and fu, or a limit"),
            )
            .with_help(
                "write `3 30`, or mangan, haneman, baiman, sanbaiman, yakuman or `2x yakuman`",
            )
        })
    }
}

/// In lower case, with a space on each side of every number.
fn words_and_numbers(text: &str) -> String {
    let mut spaced = String::new();
    for symbol in text.chars().map(fold) {
        if symbol.is_ascii_digit() != spaced.ends_with(|last: char| last.is_ascii_digit()) {
            spaced.push(' ');
        }
        spaced.push(symbol.to_ascii_lowercase());
    }
    spaced
}

fn said(words: &[&str]) -> Option<Said> {
    let number = |word: &str| word.parse().ok();
    Some(match *words {
        ["mangan" | "満貫" | "マンガン"] => Said::Limit(Limit::Mangan),
        ["haneman" | "跳満" | "ハネ満"] => Said::Limit(Limit::Haneman),
        ["baiman" | "倍満"] => Said::Limit(Limit::Baiman),
        ["sanbaiman" | "三倍満"] | ["3", "倍満"] => Said::Limit(Limit::Sanbaiman),
        ["yakuman" | "役満" | "数え役満"] => Said::Yakuman(1),
        ["double", "yakuman"] | ["ダブル役満" | "二倍役満"] => Said::Yakuman(2),
        [count, "x" | "×", "yakuman"] | [count, "倍役満"] => Said::Yakuman(number(count)?),
        [han] | [han, "han" | "翻" | "飜"] => Said::Counted {
            han: number(han)?,
            fu: None,
        },
        [han, fu]
        | [han, "/", fu]
        | [han, "han" | "han," | "翻" | "飜", fu, "fu" | "符"]
        | [fu, "符", han, "翻" | "飜"] => Said::Counted {
            han: number(han)?,
            fu: Some(number(fu)?),
        },
        _ => return None,
    })
}
