//! Links to Tenhou's viewer that hold their own log, as `https://tenhou.net/6/#json=…` does.

use std::ops::Range;

use percent_encoding::percent_decode_str;
use scorekeep_core::{Code, Error};

/// The JSON of some links, one after another.
pub(super) struct Unpacked {
    pub(super) json: String,
    /// Where each link's part of it ends, and where that link is in the text.
    links: Vec<(usize, Range<usize>)>,
}

pub(super) fn is_link(line: &str) -> bool {
    line.starts_with("https://") || line.starts_with("http://")
}

impl Unpacked {
    /// `text` has a link on each line, but for blank lines and comments.
    pub(super) fn of(text: &str) -> Result<Self, Error> {
        let (mut json, mut links, mut end) = (String::new(), Vec::new(), 0);
        for line in text.split_inclusive(['\n', '\r']) {
            let span = end..end + line.trim_end().len();
            end += line.len();
            let link = line.trim_start_matches('\u{FEFF}').trim();
            if link.is_empty() || link.starts_with('#') {
                continue;
            }
            let Some((_, packed)) = link.split_once("#json=") else {
                return Err(Error::new(
                    Code::Syntax,
                    "the log is not in this link, and nothing is fetched",
                )
                .with_help("save the game's log as a file first, or copy a link that has `#json=`")
                .at(span));
            };
            let unpacked = percent_decode_str(packed).decode_utf8_lossy();
            // The viewer's own settings may follow, as in `&ts=0`.
            json += unpacked
                .rfind("}&")
                .map_or(&*unpacked, |end| &unpacked[..=end]);
            links.push((json.len(), span));
        }
        Ok(Self { json, links })
    }

    /// An error in the JSON, placed at its link.
    pub(super) fn place(&self, error: Error) -> Error {
        let start = error.span().map_or(0, |span| span.start);
        let link = self
            .links
            .iter()
            .find(|(end, _)| start < *end)
            .or(self.links.last());
        error.at(link.map_or(0..0, |(_, span)| span.clone()))
    }
}
