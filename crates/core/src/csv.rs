//! Rows of cells as a CSV file that a spreadsheet opens safely.

use std::fmt::Display;

use crate::text::{fold, harmless};

/// One cell of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field(String);

impl Field {
    /// Text that a user may have written, such as a name. A spreadsheet won't run it as a formula.
    pub fn text(text: &str) -> Self {
        let text = harmless(text);
        let first = text.trim_start().chars().next().map(fold);
        match first {
            Some('=' | '+' | '-' | '@') => Self(format!("'{text}")),
            _ => Self(text),
        }
    }

    /// A number or a mark of scorekeep's own making, which may start with a minus.
    pub fn figure(figure: impl Display) -> Self {
        Self(figure.to_string())
    }
}

/// The file of these rows, of which the first is the header.
///
/// ```
/// use scorekeep_core::csv::{self, Field};
///
/// let file = csv::file([
///     [Field::text("Bowler"), Field::text("Handicap")],
///     [Field::text("=Ana"), Field::figure(-4)],
/// ]);
/// assert_eq!(file, "Bowler,Handicap\n'=Ana,-4\n");
/// ```
pub fn file(rows: impl IntoIterator<Item = impl IntoIterator<Item = Field>>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        // This quotes a cell with a semicolon, at which much of Europe's Excel would cut it.
        .comment(Some(b';'))
        .from_writer(Vec::new());
    for row in rows {
        let written = writer.write_record(row.into_iter().map(|field| field.0));
        written.expect("memory takes any row");
    }
    let bytes = writer.into_inner().expect("memory takes any row");
    let mut file = String::from_utf8(bytes).expect("the cells are text");
    // Without a byte order mark, Excel takes the file for Windows-1252.
    if !file.is_ascii() {
        file.insert(0, '\u{FEFF}');
    }
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    fn alone(text: &str) -> String {
        file([[Field::text(text)]])
    }

    #[test]
    fn text_never_becomes_a_formula() {
        assert_eq!(alone("\t@SUM(A1)"), "' @SUM(A1)\n");
        assert_eq!(alone("＝1+1"), "\u{FEFF}'＝1+1\n");
        assert_eq!(alone("Ana;=1+1"), "\"Ana;=1+1\"\n");
        assert_eq!(alone("Ana\n=1+1"), "Ana =1+1\n");
    }

    #[test]
    fn only_a_file_beyond_ascii_has_a_byte_order_mark() {
        assert_eq!(alone("Reyes, Ana"), "\"Reyes, Ana\"\n");
        assert_eq!(alone("Zoë"), "\u{FEFF}Zoë\n");
    }
}
