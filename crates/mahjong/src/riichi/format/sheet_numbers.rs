//! Points in a sheet, as people write them.

use scorekeep_core::text::folded;

use crate::riichi::table::Called;

/// No hand has so many han, and no payment is smaller.
const LEAST_PAYMENT: u32 = 100;

/// The points in `3900`, `12,000`, `1000/2000`, `1000-2000` or `4000 all`, unless `text` is something else.
pub(super) fn called(text: &str) -> Option<Called> {
    let text = folded(text).to_ascii_lowercase().replace('点', " ");
    let mut without_all = ["all", "オール", "∀"].into_iter();
    if let Some(each) = without_all.find_map(|all| text.trim_end().strip_suffix(all)) {
        return payment(each).map(Called::All);
    }
    let Some((one, other)) = text.split_once(['/', '-', '・']) else {
        // With a comma, these are han and fu.
        let is_han_and_fu = matches!(text.trim().split_once(','), Some((_, "100" | "110")));
        return payment(&text).filter(|_| !is_han_and_fu).map(Called::Ron);
    };
    let (one, other) = (payment(one)?, payment(other)?);
    Some(Called::Tsumo(one.min(other), one.max(other)))
}

fn payment(text: &str) -> Option<u32> {
    let points = whole(text.trim())?.try_into().ok();
    points.filter(|&points| points >= LEAST_PAYMENT)
}

/// A whole number in [`folded`] text, perhaps with a sign and with a comma before its last three digits.
pub(super) fn whole(text: &str) -> Option<i64> {
    match text.split_once(',') {
        None => text.parse().ok(),
        Some((thousands, rest)) if !thousands.is_empty() && rest.len() == 3 => {
            [thousands, rest].concat().parse().ok()
        }
        Some(_) => None,
    }
}
