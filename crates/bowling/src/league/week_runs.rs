//! Lists of weeks in words, with a run of weeks named by its ends.

use std::ops::Range;

/// No season of up to a hundred weeks has more. Without a limit, the notes on teams that come and
/// go could be as long as all the weeks for each of them.
const MOST_RUNS_NAMED: usize = 50;

/// Weeks that follow one another.
pub(super) type Run = Range<usize>;

/// Rising week numbers, for a message.
///
/// ```
/// use scorekeep_bowling::league::weeks_in_words;
///
/// assert_eq!(weeks_in_words(&[1, 2, 3, 4, 7]), "weeks 1 to 4, 7");
/// ```
pub fn weeks_in_words(weeks: &[u16]) -> String {
    in_words(&runs(weeks))
}

/// The weeks rise.
pub(super) fn runs(weeks: &[u16]) -> Vec<Run> {
    let runs = weeks.chunk_by(|&one, &next| one.checked_add(1) == Some(next));
    runs.map(|run| run[0].into()..usize::from(run[0]) + run.len())
        .collect()
}

/// The `count` weeks of `all` that lie between the rising `bowled` ones.
pub(super) fn missed_in_words(all: &[Run], bowled: &[u16], count: usize) -> String {
    let [first, last] = [bowled.first(), bowled.last()].map(|week| *week.unwrap_or(&0) as usize);
    let since = &all[all.partition_point(|run| run.end <= first)..];
    let within = since.iter().take_while(|run| run.start < last);
    let missed = within.flat_map(|run| around(run.start.max(first)..run.end.min(last), bowled));
    let named = Vec::from_iter(missed.take(MOST_RUNS_NAMED));
    match count - named.iter().map(Run::len).sum::<usize>() {
        0 => in_words(&named),
        more => format!("{} and {more} more", in_words(&named)),
    }
}

/// What is left of a `run` without these rising `weeks`.
fn around(run: Run, weeks: &[u16]) -> impl Iterator<Item = Run> {
    let before = |end: usize| weeks.partition_point(|&week| usize::from(week) < end);
    let within = weeks[before(run.start)..before(run.end)]
        .iter()
        .copied()
        .map(usize::from);
    let starts = std::iter::once(run.start).chain(within.clone().map(|week| week + 1));
    let ends = within.chain([run.end]);
    starts
        .zip(ends)
        .map(|(start, end)| start..end)
        .filter(|part| !part.is_empty())
}

fn in_words(runs: &[Run]) -> String {
    let named = runs.iter().map(|run| match run.len() {
        1 => run.start.to_string(),
        2 => format!("{}, {}", run.start, run.end - 1),
        _ => format!("{} to {}", run.start, run.end - 1),
    });
    let is_one = matches!(runs, [only] if only.len() == 1);
    let noun = if is_one { "week" } else { "weeks" };
    format!("{noun} {}", Vec::from_iter(named).join(", "))
}
