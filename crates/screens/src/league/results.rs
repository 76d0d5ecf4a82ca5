//! Which results an edit has changed. The page hands back those that it had before, so no season is
//! worked out twice.

use std::collections::BTreeMap;

use scorekeep_bowling::league::Season;
use scorekeep_bowling::league::ledger::{Audit, Id, Ledger};
use serde::{Deserialize, Serialize};

use super::cards::is_decided;

/// So many changes fit beside Undo.
const MOST_IN_SUMMARY: usize = 2;

/// The points that each team won, by its week and its id.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(type = "object"))]
pub struct KnownResults(BTreeMap<u16, BTreeMap<Id, f64>>);

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ChangedResults {
    /// The first few, as in `Week 2: Owls 4 → 0, Bats 0 → 4`.
    summary: String,
    /// All of them, week by week, if the summary leaves some out.
    weeks: Vec<String>,
}

impl KnownResults {
    /// A line-up that has no result just now, as while a score is typed over, keeps the one `before`.
    pub(super) fn of(
        ledger: &Ledger,
        audit: &Audit,
        season: Option<&Season>,
        before: &Self,
    ) -> Self {
        let mut results = BTreeMap::<u16, BTreeMap<Id, f64>>::new();
        for week in &ledger.weeks {
            let Some(old) = before.0.get(&week.number) else {
                continue;
            };
            let kept = week.line_ups.iter().filter(|line_up| !line_up.postponed);
            let kept = kept.filter_map(|line_up| Some((line_up.team, *old.get(&line_up.team)?)));
            results.insert(week.number, kept.collect());
        }
        for week in season.iter().flat_map(|season| &season.weeks) {
            let Some(written) = ledger.week(week.week) else {
                continue;
            };
            let decided = week
                .matches
                .iter()
                .filter(|played| is_decided(audit, written, played));
            let teams = decided.flat_map(|played| &played.teams);
            let won = teams.filter_map(|it| Some((audit.team_named(&it.team)?, it.won.to_f64())));
            results.entry(week.week).or_default().extend(won);
        }
        Self(results)
    }

    /// A result that is new is no change.
    pub(super) fn changed_from(&self, before: &Self, audit: &Audit) -> Option<ChangedResults> {
        let mut weeks = Vec::new();
        for (week, old) in &before.0 {
            let change = |(team, old): (&Id, &f64)| {
                let new = self.0.get(week).and_then(|new| new.get(team));
                let name = audit.team_name(*team).filter(|_| new != Some(old))?;
                let new = new.map_or("no result".into(), f64::to_string);
                Some(format!("{name} {old} → {new}"))
            };
            let changes = Vec::from_iter(old.iter().filter_map(change));
            weeks.extend((!changes.is_empty()).then_some((week, changes)));
        }
        let in_words = |week, changes: &[String]| format!("Week {week}: {}", changes.join(", "));
        let (week, changes) = weeks.first()?;
        let told = &changes[..changes.len().min(MOST_IN_SUMMARY)];
        let summary = in_words(week, told);
        let all: usize = weeks.iter().map(|(_, changes)| changes.len()).sum();
        Some(match all - told.len() {
            0 => ChangedResults {
                summary,
                weeks: Vec::new(),
            },
            more => ChangedResults {
                summary: format!("{summary}, and {more} more"),
                weeks: weeks
                    .iter()
                    .map(|(week, all)| in_words(week, all))
                    .collect(),
            },
        })
    }
}
