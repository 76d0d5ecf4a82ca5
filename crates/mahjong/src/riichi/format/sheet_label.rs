//! The label before a hand's line, such as `E1`, `S2-1` or `東1局:`.

use std::ops::Range;

use scorekeep_core::text::fold;
use scorekeep_core::{Code, Error};

use crate::riichi::table::{Game, Opening};
use crate::riichi::tiles::Wind;

/// The ways to write each of [`Wind::ALL`].
const ROUNDS: [[&str; 3]; 4] = [
    ["east", "e", "東"],
    ["south", "s", "南"],
    ["west", "w", "西"],
    ["north", "n", "北"],
];
const NUMBERS: [[&str; 2]; 4] = [["1", "一"], ["2", "二"], ["3", "三"], ["4", "四"]];

pub(super) struct Label {
    round: Wind,
    number: usize,
    /// A label without them says nothing about them.
    honba: Option<u64>,
    pub(super) span: Range<usize>,
}

impl Label {
    /// The label that `line` starts with, if it does.
    pub(super) fn leading(line: &str) -> Option<Self> {
        let mut rest = Rest(line).after_spaces();
        let start = line.len() - rest.0.len();
        let round = ROUNDS.iter().position(|ways| rest.take_any(ways))?;
        rest = rest.after_spaces();
        let number = 1 + NUMBERS.iter().position(|ways| rest.take_any(ways))?;
        let is_closed = rest.take_any(&["局"]);
        let honba = rest.take_honba();
        let is_closed = rest.take_any(&[":", ";"]) || is_closed;
        (is_closed || rest.0.chars().next().is_none_or(|next| fold(next) == ' ')).then(|| Self {
            round: Wind::ALL[round],
            number,
            honba,
            span: start..line.len() - rest.0.len(),
        })
    }

    /// This hand as a game's first, with these `scores`.
    pub(super) fn opening(&self, scores: Vec<i32>) -> Opening {
        Opening {
            round: self.round,
            number: self.number,
            honba: self.honba.unwrap_or(0),
            scores,
        }
    }

    /// Whether `game` is at this hand. One that is over has its own reason to refuse a hand.
    pub(super) fn check(&self, game: &Game) -> Result<(), Error> {
        let Some(deal) = game.next_deal() else {
            return Ok(());
        };
        let is_same_deal = (self.round, self.number) == (deal.round(), deal.number());
        if is_same_deal && self.honba.is_none_or(|honba| honba == deal.honba()) {
            return Ok(());
        }
        let initial = self.round.name()[..1].to_ascii_uppercase();
        let [labelled, counted] = match self.honba {
            Some(honba) => [honba, deal.honba()].map(|honba| format!("-{honba}")),
            None => Default::default(),
        };
        let message = format!(
            "the hand is labelled {initial}{}{labelled}, but the table is at {deal}{counted}",
            self.number
        );
        let help = "look above for a hand that is missing, or for a wrong winner or draw";
        let error = Error::new(Code::Mismatch, message).with_help(help);
        Err(error.at(self.span.clone()))
    }
}

/// The part of a line that has yet to be read.
#[derive(Clone, Copy)]
struct Rest<'a>(&'a str);

impl Rest<'_> {
    fn after_spaces(self) -> Self {
        Self(self.0.trim_start_matches(|each| fold(each) == ' '))
    }

    /// Takes the first of these `words` that comes next, in any case or width.
    fn take_any(&mut self, words: &[&str]) -> bool {
        let after = |word: &&str| {
            let mut letters = self.0.chars();
            let mut next = || letters.next().map(|each| fold(each).to_ascii_lowercase());
            let is_next = word.chars().all(|letter| next() == Some(letter));
            is_next.then_some(letters.as_str())
        };
        let found = words.iter().find_map(after);
        found.map(|after| self.0 = after).is_some()
    }

    /// Takes `-1`, `.1` or `1本場`.
    fn take_honba(&mut self) -> Option<u64> {
        let mut ahead = *self;
        let has_dash = ahead.take_any(&["-", "–", "−", "."]);
        ahead = ahead.after_spaces();
        let after = ahead
            .0
            .trim_start_matches(|each| fold(each).is_ascii_digit());
        let digits = &ahead.0[..ahead.0.len() - after.len()];
        let honba = String::from_iter(digits.chars().map(fold)).parse().ok()?;
        ahead.0 = after;
        (ahead.take_any(&["本場"]) || has_dash).then(|| *self = ahead)?;
        Some(honba)
    }
}
