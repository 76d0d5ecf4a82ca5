//! Small phrases that any game may need.

use std::borrow::Borrow;

/// `Ana`, `Ana and Ben` or `Ana, Ben and Cy`.
pub(crate) fn listed(items: &[impl Borrow<str>]) -> String {
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {}", others.join(", "), last.borrow()),
        _ => items.concat(),
    }
}
