//! Names that look like slips for other names.

use std::collections::HashMap;

use super::line_ups::LineUps;
use super::{Note, Place, Register, Scorebook};

/// Longer text is no name, and would be slow to compare.
const LONGEST: usize = 64;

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
            if let Some(bowler) = book.rows[at].bowler {
                count(&mut bowlers[bowler], Place::of_series(at));
            }
        }
    }
    let mut notes = slips(&book.bowlers, &bowlers, "bowlers");
    notes.extend(other_forms(&book.bowlers, &bowlers));
    notes.extend(slips(&book.teams, &teams, "teams"));
    notes
}

/// A note for each name that has the words of another: in another order, as in `Reyes, Ana`, or
/// with a remark that the other lacks, as in `Ana Reyes (sub)`.
fn other_forms(names: &Register, uses: &[Use]) -> Vec<Note> {
    let has_remark = |name| names.key(name).contains('(');
    let mut firsts = HashMap::<Vec<&str>, usize>::new();
    let mut notes = Vec::new();
    for name in (0..uses.len()).filter(|&name| uses[name].0 > 0) {
        let unremarked = names.key(name).split('(').next().unwrap_or_default();
        let words = unremarked.split([' ', ',']).filter(|word| !word.is_empty());
        let mut words = Vec::from_iter(words);
        words.sort();
        let first = *firsts.entry(words).or_insert(name);
        if first != name && !(has_remark(name) && has_remark(first)) {
            let [one, other] = [name, first].map(|name| names.quoted(name));
            let message = format!("{one} is much like {other}; they are taken for two bowlers");
            notes.push(uses[name].1.note(message));
        }
    }
    notes
}

/// A note for each name that appears once and is one letter from another.
///
/// Two such names are the same once a letter is dropped from one or both, so no name need be held
/// against all the others.
fn slips(names: &Register, uses: &[Use], what: &str) -> Vec<Note> {
    let letters = |name: usize| Vec::from_iter(names.key(name).chars());
    let is_name = |&name: &usize| uses[name].0 > 0 && names.name(name).len() <= LONGEST;
    let mut rare = HashMap::<u64, Vec<usize>>::new();
    for name in (0..uses.len())
        .filter(is_name)
        .filter(|&name| uses[name].0 == 1)
    {
        for shorter in without_a_letter(&letters(name)) {
            rare.entry(shorter).or_default().push(name);
        }
    }
    if rare.is_empty() {
        return Vec::new();
    }
    let mut likeliest: Vec<Option<usize>> = vec![None; uses.len()];
    for other in (0..uses.len()).filter(is_name) {
        let written = letters(other);
        for shorter in without_a_letter(&written) {
            for &name in rare.get(&shorter).into_iter().flatten() {
                // Of two names that each appear once, the later gets the note.
                let is_candidate = uses[other].0 > 1 || other < name;
                let is_better = likeliest[name].is_none_or(|best| uses[other].0 > uses[best].0);
                if is_candidate && is_better && differ_by_a_letter(&letters(name), &written) {
                    likeliest[name] = Some(other);
                }
            }
        }
    }
    let note = |(name, other): (usize, Option<usize>)| {
        let (slip, other) = (names.quoted(name), names.quoted(other?));
        let message = format!(
            "{slip} appears once and is one letter from {other}; they are taken for two {what}"
        );
        Some(uses[name].1.note(message))
    };
    likeliest.into_iter().enumerate().filter_map(note).collect()
}

/// A fingerprint of the name, and of the name without each of its letters. Numbers tell `Team 1`
/// from `Team 2` on purpose, so they stay.
fn without_a_letter(name: &[char]) -> impl Iterator<Item = u64> {
    let mix =
        |print: u64, &letter: &char| print.wrapping_mul(1_000_003).wrapping_add(letter.into());
    let without = move |at: usize| name[..at].iter().chain(&name[at + 1..]).fold(0, mix);
    let droppable = (0..name.len()).filter(|&at| !name[at].is_numeric());
    droppable.map(without).chain([name.iter().fold(0, mix)])
}

/// One is changed, added or dropped, or two neighbours are swapped.
fn differ_by_a_letter(one: &[char], other: &[char]) -> bool {
    let [one, other] = [one, other].map(String::from_iter);
    strsim::osa_distance(&one, &other) <= 1
}
