//! Tells what may be a game's marks from words, without reading the game.

use scorekeep_bowling::Rules;
use scorekeep_core::text::fold;

use super::dates;
use crate::columns::words;

/// Signs for a strike, a spare and a miss, as people type them.
const SCORING_SIGNS: &str = "x×/-–−";
const PUNCTUATION: &str = " ,|_()[]";

/// A strike, a foul, a gutter or a split, and in five-pin also what a first ball left.
#[inline]
fn is_mark_letter(letter: char, rules: Rules) -> bool {
    match letter.to_ascii_lowercase() {
        'x' | 'f' | 'g' | 's' => true,
        'h' | 'c' | 'a' | 'l' | 'r' | 'p' | 'o' => rules == Rules::FIVEPIN,
        _ => false,
    }
}

fn is_digit_or_sign(symbol: char) -> bool {
    symbol.is_numeric() || SCORING_SIGNS.contains(symbol.to_ascii_lowercase())
}

pub fn looks_like_balls(cell: &str, rules: Rules) -> bool {
    let mut symbols = cell.chars().map(fold);
    let fits = |symbol| {
        is_digit_or_sign(symbol) || is_mark_letter(symbol, rules) || PUNCTUATION.contains(symbol)
    };
    symbols.clone().any(is_digit_or_sign) && symbols.all(fits) && dates::numbers_in(cell).is_none()
}

/// Whether `cell` can only be a name: it has no digit, and a letter that no mark has.
#[inline]
pub fn is_surely_a_name(cell: &str, rules: Rules) -> bool {
    let is_foreign = |byte: u8| byte.is_ascii_alphabetic() && !is_mark_letter(byte.into(), rules);
    cell.bytes().any(is_foreign) && !cell.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether `cell` reads like `Pts` or `Round 1`, and not like a score, even one with a slip in it.
pub fn is_prose(cell: &str, rules: Rules) -> bool {
    let is_word = |letters: &str| {
        letters.chars().count() > 1
            && !letters
                .chars()
                .all(|letter| is_mark_letter(fold(letter), rules))
            && words::kind_of(letters).is_none()
    };
    let mut runs = cell.split(|symbol: char| !symbol.is_alphabetic());
    !cell.contains(is_digit_or_sign) || runs.any(is_word)
}
