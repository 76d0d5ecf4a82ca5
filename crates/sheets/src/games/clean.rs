//! Whole games in which nothing can have been changed or mistyped, which most are. Anything else
//! is left to the readers that weigh each cell and word each error.
//!
//! Each function throws its balls in a `game` that has none. If it gives up, they mean nothing.

use scorekeep_bowling::{Game, Notation, Rules};

use super::written::short_number;
use crate::cells::Row;
use crate::columns::ByBall;

const FRAMES: usize = 10;
const BARS: usize = FRAMES - 1;
/// With the bar that follows it.
const LONGEST_FRAME: usize = "XXX|".len();

/// A whole game's usual marks. Digits alone may be pin counts instead.
#[inline(always)]
pub fn marks(game: &mut Game, text: &str) -> bool {
    memchr::memchr3(b'X', b'/', b'-', text.as_bytes()).is_some() && game.roll_usual_marks(text)
}

/// A cell for each frame, with a character for every ball.
#[inline(always)]
pub fn frames(game: &mut Game, row: Row, columns: &[usize]) -> Option<()> {
    if game.rules() == Rules::FIVEPIN || !row.quirks.moved_minuses.is_empty() {
        return None;
    }
    let mut room = [0; FRAMES * LONGEST_FRAME];
    let (marks, first_balls) = joined(row, columns.try_into().ok()?, &mut room)?;
    if !game.roll_usual_marks(marks) {
        // Where a frame has three balls, `73` may be what is left of `073`.
        let may_lack_a_zero = |cell: &str| {
            cell.len() < game.rules().balls_in_a_frame().into()
                && short_number(cell.as_bytes()).is_some()
        };
        if marks.split('|').any(may_lack_a_zero) {
            return None;
        }
        *game = game.rules().parse_as(marks, Notation::Marks).ok()?;
    }
    let opens_its_frame = |(frame, at): (u8, usize)| {
        let turn = game.balls()[at].turn();
        (turn.frame(), turn.ball()) == (frame, 1)
    };
    let is_each_a_ball = game.balls().len() == marks.len() - BARS;
    let fits = is_each_a_ball && (1..).zip(first_balls).all(opens_its_frame);
    (fits && game.is_complete()).then_some(())
}

/// The frames with bars between them, and how many characters the cells before each have.
#[inline(always)]
fn joined<'a>(
    row: Row,
    columns: &[usize; FRAMES],
    room: &'a mut [u8; FRAMES * LONGEST_FRAME],
) -> Option<(&'a str, [usize; FRAMES])> {
    let (mut starts, mut so_far) = ([0; FRAMES], 0);
    for (frame, &column) in columns.iter().enumerate() {
        let cell = row.bytes(column);
        let length @ 1..LONGEST_FRAME = cell.len() else {
            return None;
        };
        // A copy of fixed size needs no branch. What is too much gets overwritten.
        let three = [cell[0], cell[length / 2], cell[length - 1]];
        if three.starts_with(b"10") {
            return None;
        }
        let place = &mut room[so_far + frame..][..LONGEST_FRAME];
        place[..three.len()].copy_from_slice(&three);
        place[length] = b'|';
        starts[frame] = so_far;
        so_far += length;
    }
    Some((str::from_utf8(&room[..so_far + BARS]).ok()?, starts))
}

/// A number of pins in each ball's own cell, and nothing in the others.
#[inline(always)]
pub fn balls(game: &mut Game, row: Row, columns: &ByBall) -> Option<()> {
    for (frame, columns) in (1..).zip(columns) {
        for (ball, &column) in (1..).zip(columns) {
            let cell = column.map_or(&[][..], |column| row.bytes(column));
            if !cell.is_empty() {
                game.turn()
                    .filter(|turn| (turn.frame(), turn.ball()) == (frame, ball))?;
                game.roll(pin_count(cell)?).ok()?;
            }
        }
    }
    game.is_complete().then_some(())
}

/// A number of pins in each cell that is not empty.
#[inline(always)]
pub fn pins<'a>(game: &mut Game, cells: impl Iterator<Item = &'a [u8]>) -> Option<()> {
    for cell in cells.filter(|cell| !cell.is_empty()) {
        game.roll(pin_count(cell)?).ok()?;
    }
    game.is_complete().then_some(())
}

/// One digit, or `10`.
#[inline(always)]
fn pin_count(cell: &[u8]) -> Option<u8> {
    let pins = short_number(cell)?;
    (cell.len() == 1 + usize::from(pins == 10)).then_some(pins as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cells::Cells;
    use crate::games::written::Written;
    use crate::games::{balls::any_game as any_balls, frames::any_game as any_frames};

    const SLIPS: &str = "|X|x|/|-|0|1|5|7|10|05|11|7/|9-|-8|81|73|F/|G5|X-|X0|X_|XX|X7/|811|10X|S8|(8)|8 1|7,|#|é|②";

    fn row_of(cells: &[&str]) -> Cells {
        let mut row = Cells::default();
        cells.iter().for_each(|cell| row.push(cell));
        row
    }

    /// Checks `game`, which must be clean, and under any rules each game that is a slip away from it.
    /// `is_clean` holds what it finds to the plain reader.
    fn check(game: &str, rules: Rules, is_clean: impl Fn(Row, Rules) -> bool) {
        let cells = Vec::from_iter(game.split(','));
        assert!(is_clean(row_of(&cells).row(), rules), "{game}");
        for at in 0..cells.len() {
            let mut swapped = cells.clone();
            swapped.swap(at, at.saturating_sub(1));
            let with_slip = |slip| [&cells[..at], &[slip], &cells[at + 1..]].concat();
            for cells in SLIPS.split('|').map(with_slip).chain([swapped]) {
                for &(_, rules) in Rules::VARIANTS {
                    is_clean(row_of(&cells).row(), rules);
                }
            }
        }
    }

    fn agrees(
        rules: Rules,
        clean: impl FnOnce(&mut Game) -> Option<()>,
        plain: impl FnOnce() -> Option<Game>,
    ) -> bool {
        let mut game = Game::under(rules);
        let is_clean = clean(&mut game).is_some();
        if is_clean {
            assert_eq!(Some(game), plain());
        }
        is_clean
    }

    #[test]
    fn clean_marks_are_what_the_notation_says() {
        let is_clean = |row: Row, rules: Rules| {
            let text = Vec::from_iter(row.cells()).join(" ");
            agrees(
                rules,
                |game| marks(game, &text).then_some(()),
                || rules.parse(&text).ok(),
            )
        };
        check("X,7/,9-,X,-8,8/,-6,X,X,X81", Rules::TENPIN, is_clean);
        check("11,11,11,11,11,11,11,11,11,9-", Rules::TENPIN, is_clean);
    }

    #[test]
    fn clean_frames_are_what_the_plain_reader_finds() {
        let columns = Vec::from_iter(0..FRAMES);
        let is_clean = |row: Row, rules| {
            let plain = || any_frames(row, &columns, rules, &Written::default()).ok();
            agrees(rules, |game| frames(game, row, &columns), plain)
        };
        check("X,7/,9-,X,-8,8/,-6,X,X,X81", Rules::TENPIN, is_clean);
        check("11,X,--,X,X,X,X,X,X,9-", Rules::TENPIN, is_clean);
        check("X,7/,9-1,X,811,8/,-62,X,X,7/X", Rules::CANDLEPIN, is_clean);
    }

    #[test]
    fn clean_balls_are_what_the_plain_reader_finds() {
        let columns: ByBall = std::array::from_fn(|frame| {
            [0, 1, 2].map(|ball| (ball < 2 || frame == 9).then_some(2 * frame + ball))
        });
        let is_clean = |row: Row, rules| {
            let plain = || any_balls(row, &columns, rules).ok();
            agrees(rules, |game| balls(game, row, &columns), plain)
        };
        check(
            "10,,7,3,9,0,10,,0,8,8,2,0,10,10,,10,,10,8,1",
            Rules::TENPIN,
            is_clean,
        );
        check(
            "10,,10,,10,,10,,10,,10,,10,,10,,5,5,5,0,",
            Rules::TENPIN,
            is_clean,
        );
    }

    #[test]
    fn clean_pins_are_what_the_notation_says() {
        let is_clean = |row: Row, rules: Rules| {
            let plain = || rules.parse(&Vec::from_iter(row.cells()).join(" ")).ok();
            agrees(
                rules,
                |game| pins(game, row.cells().map(str::as_bytes)),
                plain,
            )
        };
        check(
            "10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1,,",
            Rules::TENPIN,
            is_clean,
        );
    }
}
