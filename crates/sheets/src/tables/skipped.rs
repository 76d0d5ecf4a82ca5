//! An account of the rows that gave no game.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use scorekeep_core::text::counted;

use crate::Reason;

/// So many runs of rows are listed for each reason. The rest are counted.
const MOST_LISTED: usize = 12;

#[derive(Default)]
pub struct Skipped(BTreeMap<Reason, Rows>);

#[derive(Default)]
struct Rows {
    listed: Vec<RangeInclusive<u64>>,
    unlisted: u64,
}

fn length(rows: &RangeInclusive<u64>) -> u64 {
    rows.end() + 1 - rows.start()
}

impl Rows {
    fn count(&self) -> u64 {
        self.listed.iter().map(length).sum::<u64>() + self.unlisted
    }

    fn in_words(&self) -> String {
        let run = |rows: &RangeInclusive<u64>| match length(rows) {
            1 => rows.start().to_string(),
            _ => format!("{} to {}", rows.start(), rows.end()),
        };
        let listed = self.listed.iter().map(run).collect::<Vec<_>>().join(", ");
        match self.unlisted {
            0 => listed,
            more => format!("{listed} and {more} more"),
        }
    }
}

impl Skipped {
    pub fn add(&mut self, rows: RangeInclusive<u64>, reason: Reason) {
        let Rows { listed, unlisted } = self.0.entry(reason).or_default();
        let has_room = listed.len() < MOST_LISTED;
        match listed.last_mut() {
            Some(last) if last.end() + 1 == *rows.start() => *last = *last.start()..=*rows.end(),
            _ if has_room => listed.push(rows),
            _ => *unlisted += length(&rows),
        }
    }

    /// Such as `skipped 3 rows: row 2 (empty); row 1, 7 (title)`. A header alone is no news.
    pub fn account(&self) -> Option<String> {
        let total: u64 = self.0.values().map(Rows::count).sum();
        let reasons = self
            .0
            .iter()
            .map(|(reason, rows)| format!("row {} ({})", rows.in_words(), reason.as_str()));
        let is_news = total > u64::from(self.0.contains_key(&Reason::Header));
        is_news.then(|| {
            format!(
                "skipped {}: {}",
                counted(total, "row"),
                reasons.collect::<Vec<_>>().join("; ")
            )
        })
    }
}
