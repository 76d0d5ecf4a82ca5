//! Each team's division and each bowler's group, which may stand on any of their rows.

use std::sync::Arc;

use scorekeep_core::text::Piece;

use super::line_ups::LineUps;
use super::{Note, Place, Register, Scorebook};

/// For each name in the book.
type Labelled = Vec<Option<Arc<str>>>;

pub(super) struct Classes {
    pub divisions: Labelled,
    pub groups: Labelled,
}

impl Classes {
    pub fn of(book: &Scorebook, line_ups: &LineUps, notes: &mut Vec<Note>) -> Self {
        let mut divisions = Labeller::new("division", &book.teams);
        let mut groups = Labeller::new("group", &book.bowlers);
        if book.labels.len() > 0 {
            let members = book.members.iter().enumerate();
            let members = members.map(|(at, row)| {
                let team = row.team.filter(|_| !row.is_substitute);
                (team, Some(row.bowler), row.labels, Place::Member(at))
            });
            let series = line_ups.entered().flat_map(|entered| &entered.rows);
            let series = series.map(|&at| {
                let row = &book.rows[at];
                (
                    Some(row.team()),
                    row.bowler(),
                    row.labels,
                    Place::of_series(at),
                )
            });
            for (team, bowler, labels, place) in members.chain(series) {
                notes.extend(divisions.give(team, book.label(labels.division), place));
                notes.extend(groups.give(bowler, book.label(labels.group), place));
            }
            notes.extend(divisions.note_on_first_without(line_ups));
        }
        Self {
            divisions: divisions.labels,
            groups: groups.labels,
        }
    }
}

struct Labeller<'a> {
    what: &'static str,
    names: &'a Register,
    labels: Labelled,
    is_noted: Vec<bool>,
}

impl<'a> Labeller<'a> {
    fn new(what: &'static str, names: &'a Register) -> Self {
        Self {
            what,
            names,
            labels: vec![None; names.len()],
            is_noted: vec![false; names.len()],
        }
    }

    /// The first that is given counts, and another gets a note.
    fn give(&mut self, to: Option<usize>, label: Option<&Arc<str>>, place: Place) -> Option<Note> {
        let (to, label) = (to?, label?);
        let first = self.labels[to].get_or_insert_with(|| label.clone());
        if first == label || std::mem::replace(&mut self.is_noted[to], true) {
            return None;
        }
        let [label, first] = [label, first].map(|label| Piece::new(label).quoted());
        Some(place.note(format!(
            "the {} of {} is {label} here, but {first}, which came first, counts",
            self.what,
            self.names.quoted(to)
        )))
    }

    /// For teams, where others have a division.
    fn note_on_first_without(&self, line_ups: &LineUps) -> Option<Note> {
        self.labels.iter().flatten().next()?;
        let mut line_ups = line_ups.entered();
        let entered = line_ups.find(|entered| self.labels[entered.team].is_none())?;
        Some(entered.place().note(format!(
            "{} has no division, so it is placed apart, with any others that have none",
            self.names.quoted(entered.team)
        )))
    }
}
