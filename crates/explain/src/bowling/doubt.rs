//! What is legal as marks, but may have been meant as numbers.

use scorekeep_bowling::{Notation, Rules};
use scorekeep_core::text::Piece;

/// A note for a game in marks that could be a lone count, or pin counts with a slip in them.
pub fn doubtful_marks(text: &str, rules: Rules) -> Option<String> {
    // Most games soon have a mark that no number has.
    if Piece::new(text)
        .symbols()
        .any(|(symbol, _)| matches!(symbol, 'X' | '/' | '('))
    {
        return None;
    }
    let items = Piece::new(text).items();
    let is_number = |item: Piece| {
        Piece::new(item.as_str().trim_start_matches('-'))
            .number()
            .is_some()
    };
    if !items.clone().all(is_number) || rules.notation_of(text) != Notation::Marks {
        return None;
    }
    let game = rules.parse_as(text, Notation::Marks).ok()?;
    let is_digit = |item: &Piece| item.as_str().chars().count() == 1;
    let frame = items.clone().find(|item| !is_digit(item))?;
    let count = items.clone().count();
    let is_lone = count == 1 && !game.is_complete();
    let has_balls_apart = items.filter(is_digit).count() > 1;
    (count < game.balls().len() && (is_lone || has_balls_apart)).then(|| {
        format!(
            "{} is no pin count, so the game is read as the marks `{game}`",
            frame.quoted()
        )
    })
}
