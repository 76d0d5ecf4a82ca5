//! Tiles that were written where they don't count.

use scorekeep_core::text::fold;
use scorekeep_mahjong::riichi::Draft;

/// What to say if `text` has a comment that is nothing but tiles, as some programs write called sets.
pub fn comment_note(text: &str) -> Option<String> {
    // Nearly every hand is spared the search.
    let may_be_sign = |found, byte: u8| found | (byte == b'#') | !byte.is_ascii();
    if !text.bytes().fold(false, may_be_sign) {
        return None;
    }
    let is_comment_sign = |written| fold(written) == '#';
    let mut comments = text
        .lines()
        .filter_map(|line| line.split_once(is_comment_sign));
    let tiles = comments.find_map(|(_, comment)| {
        let draft: Draft = comment.replace(is_comment_sign, " ").parse().ok()?;
        (draft.size() > 0).then_some(draft)
    })?;
    Some(format!(
        "`#` starts a comment, so {tiles} is left out; write a called set in brackets, as in `(123m)`"
    ))
}
