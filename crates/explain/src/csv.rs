//! Figures as a CSV file.

use serde::Serialize;

/// A header of the rows' field names, and the rows. Their text must be `inert` already.
pub fn table(rows: impl IntoIterator<Item = impl Serialize>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer
            .serialize(row)
            .expect("a row has only text and numbers");
    }
    let bytes = writer.into_inner().expect("memory takes any bytes");
    let table = String::from_utf8_lossy(&bytes);
    // Without a byte order mark, Excel takes the file for Windows-1252.
    format!("{}{table}", if table.is_ascii() { "" } else { "\u{FEFF}" })
}
