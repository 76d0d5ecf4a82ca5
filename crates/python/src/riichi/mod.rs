//! `scorekeep.riichi`.

mod advice;
mod array;
mod club;
mod counts;
mod danger;
mod odds;
mod options;
mod pasted;
mod review;
mod rules;
mod score;
mod shanten;
mod table;

use pyo3::prelude::*;

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<rules::Rules>()?;
    module.add_class::<table::Table>()?;
    score::fill(module)?;
    shanten::fill(module)?;
    danger::fill(module)?;
    odds::fill(module)?;
    club::fill(module)?;
    review::fill(module)?;
    advice::fill(module)
}
