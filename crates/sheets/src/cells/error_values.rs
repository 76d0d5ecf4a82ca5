//! What a spreadsheet shows for a formula that failed, and saves even in a CSV file.

use scorekeep_core::Code;
use scorekeep_core::text::Piece;

use super::{CellError, Row};

/// It stands in for an error of a workbook's that is not in the list.
pub const ANY_ERROR: &str = "#ERROR!";
/// Each follows a `#`: in English and Japanese, then German, French and Spanish.
const ERROR_VALUES: &str = "N/A DIV/0! NAME? NULL! NUM! REF! VALUE! SPILL! CALC! ERROR! \
    NV BEZUG! WERT! ZAHL! ÜBERLAUF! \
    NOM? NOMBRE! NUL! VALEUR! \
    N/D ¡DIV/0! ¿NOMBRE? ¡NULO! ¡NUM! ¡REF! ¡VALOR!";

pub fn is_error_value(cell: &str) -> bool {
    let is_known = |name| ERROR_VALUES.split(' ').any(|known| known == name);
    // LibreOffice numbers the errors that Excel has no name for.
    let is_numbered = |number: &str| number.len() == 3 && number.parse::<u16>().is_ok();
    cell.strip_prefix('#').is_some_and(is_known)
        || cell.strip_prefix("Err:").is_some_and(is_numbered)
}

/// Refuses an error value in any of these `columns`.
#[inline(always)]
pub fn refuse_error_values(
    row: Row,
    columns: impl Iterator<Item = usize>,
) -> Result<(), CellError> {
    match row.quirks.lacks_error_values {
        true => Ok(()),
        false => refuse_first(row, columns),
    }
}

#[inline(never)]
fn refuse_first(row: Row, mut columns: impl Iterator<Item = usize>) -> Result<(), CellError> {
    let Some(column) = columns.find(|&column| is_error_value(row.cell(column))) else {
        return Ok(());
    };
    let cell = Piece::new(row.cell(column)).quoted();
    let message = format!("{cell} is the error of a formula");
    Err(CellError::new(
        column,
        Code::Syntax,
        message,
        "mend the formula, or type its value",
    ))
}
