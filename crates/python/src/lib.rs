//! `scorekeep._native`, which turns Python's values into the rule crates' and back.
//!
//! Doc comments on exported items are Python's docstrings.

mod answer;
mod argument;
mod batch;
mod bowling;
mod fault;
mod league;
mod mahjong;
mod riichi;
mod rules_file;
mod sheets;
mod shelf;

use pyo3::prelude::*;

type Fill = fn(&Bound<'_, PyModule>) -> PyResult<()>;

#[pymodule]
fn _native(native: &Bound<'_, PyModule>) -> PyResult<()> {
    let games: [(&str, Fill); 4] = [
        ("bowling", bowling::fill),
        ("mahjong", mahjong::fill),
        ("riichi", riichi::fill),
        ("shelf", shelf::fill),
    ];
    let imported = native.py().import("sys")?.getattr("modules")?;
    for (name, fill) in games {
        // Functions take their module's name, and `help` and pickles should have the public one.
        let module = PyModule::new(native.py(), &format!("scorekeep.{name}"))?;
        fill(&module)?;
        imported.set_item(format!("scorekeep._native.{name}"), module)?;
    }
    native.add("__version__", env!("CARGO_PKG_VERSION"))
}
