//! Names that look like slips for other names.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::text::Piece;

/// Longer text is no name, and would be slow to compare.
const LONGEST: usize = 64;

/// A note for each of these different `names` that may be a slip for another, or another way to
/// type it. Each name comes with how often it is used, and each note with the index of the name to mend.
///
/// ```
/// let doubts = scorekeep_core::spelling::doubts([("Ana", 3), ("Ben", 3), ("Anna", 1)], "players");
/// let note = "`Anna` appears once and is one letter from `Ana`; they are taken for two players";
/// assert_eq!(doubts, [(2, note.to_owned())]);
/// ```
pub fn doubts<'a>(
    names: impl IntoIterator<Item = (&'a str, usize)>,
    what: &str,
) -> Vec<(usize, String)> {
    let used = |(name, uses)| (if uses > 0 { name } else { "" }, uses);
    let (names, uses): (Vec<&str>, Vec<usize>) = names.into_iter().map(used).unzip();
    let meant = slips(&names, &uses);
    let slip = |(at, other): (usize, &Option<usize>)| {
        let [slip, other] = [at, (*other)?].map(|at| Piece::new(names[at]).quoted());
        let note = format!(
            "{slip} appears once and is one letter from {other}; they are taken for two {what}"
        );
        Some((at, note))
    };
    let mut notes = Vec::from_iter(meant.iter().enumerate().filter_map(slip));
    for pair in look_alikes(names.iter().copied()) {
        let [one, other] = pair.names.map(|(at, _)| at);
        if meant[one] != Some(other) && meant[other] != Some(one) {
            // The rarer spelling is likelier to be the one to mend.
            let rarer = if uses[other] < uses[one] { other } else { one };
            notes.push((rarer, pair.note(what)));
        }
    }
    notes
}

/// Two names that differ only in accents, spaces or punctuation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LookAlike<'a> {
    /// The later name and the earlier, each with its index.
    names: [(usize, &'a str); 2],
}

impl LookAlike<'_> {
    /// Says that they are taken for two of `what`, such as `bowlers`.
    pub fn note(&self, what: &str) -> String {
        much_like(self.names.map(|(_, name)| name), what)
    }
}

/// Says that two names are alike, and are taken for two of `what`.
pub fn much_like(names: [&str; 2], what: &str) -> String {
    let [one, other] = names.map(|name| Piece::new(name).quoted());
    format!("{one} is much like {other}; they are taken for two {what}")
}

/// Each of these different `names` that may be an earlier one as another keyboard writes it.
///
/// ```
/// let alike = scorekeep_core::spelling::look_alikes(["Jürgen", "Jo", "Joe", "Juergen"].into_iter());
/// assert_eq!(alike.len(), 1);
/// assert!(alike[0].note("bowlers").starts_with("`Juergen` is much like `Jürgen`"));
/// ```
pub fn look_alikes<'a>(names: impl Iterator<Item = &'a str> + Clone) -> Vec<LookAlike<'a>> {
    let mut prints = Vec::new();
    for (at, name) in names
        .clone()
        .enumerate()
        .filter(|(_, name)| !name.is_empty())
    {
        if name.is_ascii() {
            prints.push((
                plain_print(name.chars().map(|letter| letter.to_ascii_lowercase())),
                at,
            ));
            continue;
        }
        let small = String::from_iter(name.nfkd().flat_map(char::to_lowercase));
        let small = small
            .replace('ß', "ss")
            .replace('æ', "ae")
            .replace('œ', "oe");
        // An umlaut is either dropped or written as an `e`.
        for (umlaut, slashed) in [("", "o"), ("e", "oe")] {
            let plain = small.replace('\u{308}', umlaut).replace('ø', slashed);
            prints.push((plain_print(plain.chars()), at));
        }
    }
    prints.sort_unstable();
    prints.dedup();
    let groups = prints.chunk_by(|one, other| one.0 == other.0);
    let pairs = groups.flat_map(|group| group[1..].iter().map(|later| [later.1, group[0].1]));
    let mut pairs = Vec::from_iter(pairs);
    if pairs.is_empty() {
        return Vec::new();
    }
    pairs.sort_unstable();
    pairs.dedup_by_key(|&mut [later, _]| later);
    let names = Vec::from_iter(names);
    let named = |pair: [usize; 2]| LookAlike {
        names: pair.map(|at| (at, names[at])),
    };
    pairs.into_iter().map(named).collect()
}

/// A fingerprint of small, decomposed letters without their accents and what parts them.
fn plain_print(letters: impl Iterator<Item = char>) -> u64 {
    let is_kept = |letter: &char| {
        !matches!(
            letter,
            ' ' | '-' | '.' | '\'' | '’' | '・' | '\u{300}'..='\u{36F}'
        )
    };
    letters
        .filter(is_kept)
        .fold(0, |print, letter| mix(print, &letter))
}

fn mix(print: u64, &letter: &char) -> u64 {
    print.wrapping_mul(1_000_003).wrapping_add(letter.into())
}

/// For each name that appears once, another that is one letter from it.
///
/// Two such names are the same once a letter is dropped from one or both, so no name need be held
/// against all the others.
fn slips(names: &[&str], uses: &[usize]) -> Vec<Option<usize>> {
    let letters = |name: usize| Vec::from_iter(names[name].chars().flat_map(char::to_lowercase));
    // Any two initials are a letter apart.
    let is_name =
        |&name: &usize| names[name].len() <= LONGEST && names[name].chars().nth(1).is_some();
    let mut rare = HashMap::<u64, Vec<usize>>::new();
    for name in (0..uses.len())
        .filter(is_name)
        .filter(|&name| uses[name] == 1)
    {
        for shorter in without_a_letter(&letters(name)) {
            rare.entry(shorter).or_default().push(name);
        }
    }
    let mut likeliest: Vec<Option<usize>> = vec![None; uses.len()];
    if rare.is_empty() {
        return likeliest;
    }
    for other in (0..uses.len()).filter(is_name) {
        let written = letters(other);
        for shorter in without_a_letter(&written) {
            for &name in rare.get(&shorter).into_iter().flatten() {
                // Of two names that each appear once, the later gets the note.
                let is_candidate = uses[other] > 1 || other < name;
                let is_better = likeliest[name].is_none_or(|best| uses[other] > uses[best]);
                if is_candidate && is_better && differ_by_a_letter(&letters(name), &written) {
                    likeliest[name] = Some(other);
                }
            }
        }
    }
    likeliest
}

/// A fingerprint of the name, and of the name without each of its letters. Numbers tell `Team 1`
/// from `Team 2` on purpose, so they stay.
fn without_a_letter(name: &[char]) -> impl Iterator<Item = u64> {
    let without = move |at: usize| name[..at].iter().chain(&name[at + 1..]).fold(0, mix);
    let droppable = (0..name.len()).filter(|&at| !name[at].is_numeric());
    droppable.map(without).chain([name.iter().fold(0, mix)])
}

/// One is changed, added or dropped, or two neighbours are swapped.
fn differ_by_a_letter(one: &[char], other: &[char]) -> bool {
    let [one, other] = [one, other].map(String::from_iter);
    strsim::osa_distance(&one, &other) <= 1
}
