//! The riichi odds, in a module of their own, so that the page's first screen need not wait for them.
//!
//! It reads the riichi screen's request with that screen's own files.

#[macro_use]
#[path = "../../engine/src/calls.rs"]
mod calls;
#[allow(dead_code, reason = "the first module uses the rest")]
#[path = "../../engine/src/fault.rs"]
mod fault;
mod forecast;
#[allow(dead_code, unused_imports, reason = "the first module uses the rest")]
#[path = "../../engine/src/riichi/mod.rs"]
mod riichi;
#[allow(dead_code, reason = "the first module uses the rest")]
#[path = "../../engine/src/tap.rs"]
mod tap;
#[allow(dead_code, reason = "the first module uses the rest")]
#[path = "../../engine/src/verdict.rs"]
mod verdict;

use fault::Fault;

questions! {
    forecast => forecast::forecast,
}
