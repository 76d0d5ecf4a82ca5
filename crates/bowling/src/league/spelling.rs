//! Names that look like slips for other names.

use foldhash::HashMap;
use scorekeep_core::spelling::{doubts, much_like};

use super::line_ups::LineUps;
use super::{Note, Place, Register, Scorebook};

/// How often a name appears, and where it last did.
type Use = (usize, Place);

pub(super) fn notes(book: &Scorebook, line_ups: &LineUps) -> Vec<Note> {
    let mut bowlers = vec![(0, Place::Whole); book.bowlers.len()];
    let mut teams = vec![(0, Place::Whole); book.teams.len()];
    let count = |used: &mut Use, place| *used = (used.0 + 1, place);
    for (at, member) in book.members.iter().enumerate() {
        count(&mut bowlers[member.bowler], Place::Member(at));
        if let Some(team) = member.team {
            count(&mut teams[team], Place::Member(at));
        }
    }
    for entered in line_ups.entered() {
        for &at in &entered.rows {
            count(&mut teams[entered.team], Place::of_series(at));
            if let Some(bowler) = book.rows[at].bowler() {
                count(&mut bowlers[bowler], Place::of_series(at));
            }
        }
    }
    let mut notes = misspelt(&book.bowlers, &bowlers, "bowlers");
    notes.extend(other_forms(&book.bowlers, &bowlers));
    notes.extend(misspelt(&book.teams, &teams, "teams"));
    notes
}

/// One note for each name that may be a slip for another, or another way to type it.
fn misspelt(names: &Register, uses: &[Use], what: &str) -> Vec<Note> {
    let names = names.names().iter().zip(uses);
    let doubts = doubts(names.map(|(name, used)| (&**name, used.0)), what);
    let placed = |(name, message): (usize, String)| uses[name].1.note(message);
    doubts.into_iter().map(placed).collect()
}

/// A note for each name that has the words of another: in another order, as in `Reyes, Ana`, or
/// with a remark that the other lacks, as in `Ana Reyes (sub)`.
fn other_forms(names: &Register, uses: &[Use]) -> Vec<Note> {
    let has_remark = |name| names.key(name).contains('(');
    let (mut firsts, mut words) = (HashMap::<String, usize>::default(), Vec::new());
    let mut notes = Vec::new();
    for name in (0..uses.len()).filter(|&name| uses[name].0 > 0) {
        let unremarked = names.key(name).split('(').next().unwrap_or_default();
        words.clear();
        words.extend(unremarked.split([' ', ',']).filter(|word| !word.is_empty()));
        words.sort_unstable();
        let first = *firsts.entry(words.join(" ")).or_insert(name);
        if first != name && !(has_remark(name) && has_remark(first)) {
            let message = much_like([name, first].map(|name| &**names.name(name)), "bowlers");
            notes.push(uses[name].1.note(message));
        }
    }
    notes
}
