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

/// The tsumo that `20/40` is short for. It would otherwise be a yakuman of 20 han.
pub(super) fn in_hundreds(text: &str) -> Option<Called> {
    const YAKUMAN_HAN: u8 = 13;
    let text = folded(text);
    let (each, dealer) = text.split_once('/')?;
    let [each, dealer] = [each, dealer].map(|half| half.trim().parse::<u8>().ok());
    let (each, dealer) = (each.filter(|&each| each >= YAKUMAN_HAN)?, dealer?);
    let is_about_double = (2 * u32::from(each)).abs_diff(dealer.into()) <= 1;
    is_about_double.then(|| Called::Tsumo(100 * u32::from(each), 100 * u32::from(dealer)))
}

/// The points in so many thousands, such as `-1.3`, in [`folded`] text.
pub(super) fn thousands(text: &str) -> Option<i64> {
    let (units, fraction) = text.split_once('.').unwrap_or((text, ""));
    let points = format!("{units}{fraction:0<3}").parse().ok();
    points.filter(|_| fraction.len() <= 3 && units.ends_with(|last: char| last.is_ascii_digit()))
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
