//! What the page's Table screen asks of the rule crates, in the manner of the page's main module.
//!
//! The page keeps a game's hands as lines of a sheet, in which the players are called 1 to 4. It
//! sends them all with each question, so a correction needs no code of its own.

#[macro_use]
#[path = "../../engine/src/calls.rs"]
mod calls;
mod draft;
mod entry;
mod export;
#[allow(
    dead_code,
    reason = "this screen has no typed text to place a fault in"
)]
#[path = "../../engine/src/fault.rs"]
mod fault;
mod replay;
mod sizes;
mod view;

use fault::Fault;

questions! {
    table => view::table,
    working => view::working,
    draft => draft::draft,
    night => export::night,
}
