use scorekeep_core::Error;

use super::position::Seen;
use super::waits::waits;
use crate::riichi::rules::Situation;
use crate::riichi::rules::legality::illegal;
use crate::riichi::score::Score;

/// Refuses a ron by a hand that was furiten: one that had discarded any tile that it waited for.
///
/// A [`Score`] takes no notice of the player's discards, so this is a check of its own. It passes
/// a tsumo, and any win if `seen` has no river. It also refuses tiles in `seen` that can't be there
/// beside the hand as it was before the win. Each refusal is [`Illegal`](crate::Code::Illegal).
///
/// ```
/// use scorekeep_mahjong::Tile;
/// use scorekeep_mahjong::riichi::{self, Rules, Seen, Situation};
///
/// // The hand waited for 5s and 8s, and won by ron on 8s.
/// let score = riichi::score(&"234567m22345p678s".parse()?, &Situation::default(), &Rules::TENHOU)?;
/// let mut seen = Seen::default();
/// seen.river = Some(Tile::parse_all("9s1z")?);
/// assert!(riichi::check_furiten(&score, &seen).is_ok());
/// seen.river = Some(Tile::parse_all("5s1z")?);
/// assert!(riichi::check_furiten(&score, &seen).is_err());
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
pub fn check_furiten(score: &Score, seen: &Seen) -> Result<(), Error> {
    let (_, before) = score.hand().without(score.winning_tile())?;
    // The waits depend on the tiles alone, and the score's situation has been checked already.
    let waits = waits(&before, &Situation::default(), seen, score.rules())?;
    if waits.furiten() == Some(true) && !score.situation().tsumo {
        return Err(illegal(
            "the hand is furiten, so it can't win by ron",
            "one of its waits is among its own discards; tsumo still wins",
        ));
    }
    Ok(())
}
