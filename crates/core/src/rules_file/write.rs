//! Writes a new file, with a comment that explains each key.

use super::Key;
use crate::Given;

/// A key and its value.
pub struct Entry {
    /// Those of one section must come together, after those of none.
    pub key: Key,
    /// Its value, or an example of one.
    pub value: Given<'static>,
    /// If so, the line is written as a comment.
    pub is_example: bool,
}

/// The file of these entries, after its format. The remarks stand beside their keys if they all
/// fit there, and otherwise above them.
pub fn write(entries: impl IntoIterator<Item = Entry>) -> String {
    const SETTING_WIDTH: usize = 26;
    const ROOM_BESIDE: usize = 50;
    let format = Entry {
        key: Key::FORMAT,
        value: Given::Number(1),
        is_example: false,
    };
    let entries = Vec::from_iter(std::iter::once(format).chain(entries));
    let fit_beside = entries
        .iter()
        .all(|entry| entry.key.remark.len() <= ROOM_BESIDE);
    let mut file = String::new();
    let mut section = None;
    for Entry {
        key,
        value,
        is_example,
    } in entries
    {
        let starts_section = std::mem::replace(&mut section, key.section) != key.section;
        if starts_section || !fit_beside && !file.is_empty() {
            file += "\n";
        }
        if starts_section {
            file += &format!("[{}]\n", key.section.unwrap_or_default());
        }
        let lead = if is_example { "# " } else { "" };
        let (setting, remark) = (format!("{lead}{} = {value}", key.name), key.remark);
        file += &match fit_beside {
            true => format!("{setting:<SETTING_WIDTH$} # {remark}\n"),
            false => format!("# {remark}\n{setting}\n"),
        };
    }
    file
}
