//! Which rows are headers, and which tables stand side by side under one.

use std::ops::Range;

use scorekeep_core::text::Piece;

use super::words::{self, heading};
use super::{Heading, Layout, Meaning, NoLayout, headings};
use crate::cells::{Cells, Row};
use crate::games::written::as_number;

const MOST_SIDE_BY_SIDE: usize = 100;

/// One table's share of a header.
pub struct Part {
    pub columns: Range<usize>,
    pub layout: Result<Layout, NoLayout>,
    pub headings: Vec<Heading>,
}

/// The tables under `row`, if it is a header. Numbers alone make one only if `may_be_bare`.
pub fn parts(row: Row, may_be_bare: bool) -> Option<Vec<Part>> {
    let mut numbers: Vec<u32> = row.cells().filter_map(as_number).collect();
    let is_one_to_ten = numbers.iter().copied().eq(1..=10);
    numbers.sort_unstable();
    numbers.dedup();
    // A header's numbers count up from 1, without a gap.
    if !numbers.iter().copied().eq(1..=numbers.len() as u32) {
        return None;
    }
    let headings = headings(row.cells());
    let words = headings
        .iter()
        .filter(|heading| heading.meaning.is_sign_of_header())
        .count();
    if words == 0 && !(may_be_bare && is_one_to_ten) {
        return None;
    }
    let part = |columns: Range<usize>| {
        let own: Vec<Heading> = headings
            .iter()
            .copied()
            .filter(|heading| columns.contains(&heading.column))
            .collect();
        let mut layout = Layout::of(&own, columns.clone());
        if let Ok(layout) = &mut layout {
            layout
                .asides
                .retain(|&column| !words::is_about_opponent(row.cell(column)));
        }
        Part {
            layout,
            columns,
            headings: own,
        }
    };
    let parts: Vec<Part> = side_by_side(row, &headings).into_iter().map(part).collect();
    let has_games =
        |part: &Part| !matches!(part.layout, Err(NoLayout::NoGames | NoLayout::Standings));
    let mut meanings = headings.iter().map(|heading| heading.meaning);
    let sorts_names = meanings.any(|meaning| matches!(meaning, Meaning::Division | Meaning::Group));
    (words > 1 || sorts_names || parts.iter().any(has_games)).then_some(parts)
}

/// A new table has a name of its own, and starts where a header comes again.
fn side_by_side(row: Row, headings: &[Heading]) -> Vec<Range<usize>> {
    let is_name = |meaning| {
        matches!(
            meaning,
            Meaning::Bowler | Meaning::FirstName | Meaning::Team
        )
    };
    let (mut starts, mut first) = (vec![0], 0);
    for (at, next) in headings.iter().enumerate().take(10 * MOST_SIDE_BY_SIDE) {
        let earlier = &headings[first..at];
        let Some(twin) = earlier
            .iter()
            .rfind(|heading| heading.meaning == next.meaning)
        else {
            continue;
        };
        let start = match (twin.column..next.column).rfind(|&column| row.cell(column).is_empty()) {
            Some(gap) => gap + 1,
            None if twin.rank == next.rank && (is_name(next.meaning) || twin == &earlier[0]) => {
                next.column
            }
            None => continue,
        };
        let split = headings.partition_point(|heading| heading.column < start);
        let has_name = headings[split..]
            .iter()
            .any(|heading| is_name(heading.meaning));
        if has_name
            && !matches!(
                Layout::of(&headings[first..split], 0..0),
                Err(NoLayout::NoGames)
            )
        {
            starts.push(start);
            first = split;
        }
    }
    starts.push(row.bounds.len());
    starts.windows(2).map(|two| two[0]..two[1]).collect()
}

/// Two rows as one header, if `lower` goes on from `upper`: balls under frames, or numbers under `Game`.
pub fn joined(upper: Row, lower: Row) -> Option<Cells> {
    use Meaning::{BallOfAnyFrame, Frame, Number, NumberedGame};
    let meaning = |cell| heading(cell).map(|(meaning, _)| meaning);
    let is_numbered = |cell| {
        matches!(
            meaning(cell),
            Some(Number(_) | BallOfAnyFrame(_) | NumberedGame(_) | Frame(_))
        )
    };
    if lower.filled().any(|(_, cell)| meaning(cell).is_none())
        || lower
            .filled()
            .filter(|&(_, cell)| is_numbered(cell))
            .count()
            < 2
    {
        return None;
    }
    let (mut cells, mut above) = (Cells::default(), None);
    cells.start(lower.number);
    for column in 0..upper.bounds.len().max(lower.bounds.len()) {
        // A merged cell has its text in its first column only.
        if !upper.cell(column).is_empty() {
            above = meaning(upper.cell(column));
        }
        match (above, meaning(lower.cell(column))) {
            (Some(Frame(frame) | Number(frame)), Some(BallOfAnyFrame(ball) | Number(ball))) => {
                cells.push(&format!("Frame {} ball {}", frame + 1, ball + 1))
            }
            (_, Some(_)) => cells.push(lower.cell(column)),
            (_, None) => cells.push(upper.cell(column)),
        }
    }
    let is_header = parts(cells.row(), false)?
        .iter()
        .all(|part| part.layout.is_ok());
    is_header.then_some(cells)
}

/// The week that a title such as `Week 3` or `Trios - Week 3` names.
pub fn week_in(title: &str) -> Option<String> {
    let mut parts = std::iter::once(title).chain(title.split(['-', '–', '—', ':', ',', '·', '(']));
    parts.find_map(|part| match heading(part)? {
        (Meaning::NumberedWeek(week), _) => Some((week + 1).to_string()),
        _ => None,
    })
}

/// The row's cells, for a message.
pub fn listed(row: Row) -> String {
    let cells = row
        .filled()
        .take(30)
        .map(|(_, cell)| Piece::new(cell).quoted());
    cells.collect::<Vec<_>>().join(", ")
}
