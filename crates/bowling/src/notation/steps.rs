//! Ten-pin as a table of what each mark does at each turn, which is filled in from the rules.

use std::sync::LazyLock;

use super::mark::{self, Mark};
use crate::ball::Remark;
use crate::{Ball, Error, Game, Rules, Turn};

/// The table's columns. Each number of pins is its own column.
pub(super) const MARKS: [Mark; 24] = {
    let mut marks = [Mark::Strike; _];
    marks[11] = Mark::Spare;
    marks[12] = Mark::Pins(0, Some(Remark::Gutter));
    marks[13] = Mark::Pins(0, Some(Remark::Foul));
    let mut pins = 0;
    while pins <= 10 {
        marks[pins] = Mark::Pins(pins as u8, None);
        if let 1..=9 = pins {
            marks[13 + pins] = Mark::Pins(pins as u8, Some(Remark::Split));
        }
        pins += 1;
    }
    marks
};

/// A legal ball, and what follows from it.
#[derive(Clone, Copy)]
struct Step {
    ball: Ball,
    /// How often it makes the next ball count again, and in the high byte the one after that.
    bonuses: u16,
}

/// A row for each turn, the first turn first.
struct Table {
    steps: Vec<[Option<Step>; MARKS.len()]>,
    /// Each ball waits for the row after the last, so these are kept close together.
    next_rows: [[u8; MARKS.len().next_power_of_two()]; 256],
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let rules = Rules::TENPIN;
    let mut turns = vec![Turn::opening(1, rules)];
    let (mut steps, mut next_rows) = (Vec::new(), [[0; _]; _]);
    while let Some(&turn) = turns.get(steps.len()) {
        let next_rows = &mut next_rows[steps.len()];
        steps.push(std::array::from_fn(|column| {
            let (pins, remark) = mark::pins_of(MARKS[column], turn.in_game()?)?;
            let ball = turn
                .allows(pins)
                .then(|| Ball::new(turn, pins, remark, rules))?;
            let (next, earned) = (Turn::after(ball, rules), rules.bonus_balls(ball));
            let known = turns.iter().rposition(|&turn| turn == next);
            let next_row = known.unwrap_or_else(|| {
                turns.push(next);
                turns.len() - 1
            });
            next_rows[column] = next_row.try_into().expect("ten-pin has few turns");
            Some(Step {
                ball,
                bonuses: u16::from_le_bytes([(earned > 0).into(), (earned > 1).into()]),
            })
        }));
    }
    Table { steps, next_rows }
});

/// A game of ten-pin that is being thrown afresh, by the table.
pub(super) struct ByTable<'a> {
    game: &'a mut Game,
    table: &'static Table,
    row: u8,
    points: u16,
    bonuses: u16,
}

impl<'a> ByTable<'a> {
    #[inline(always)]
    pub(super) fn new(game: &'a mut Game) -> Self {
        game.restart();
        Self {
            game,
            table: &TABLE,
            row: 0,
            points: 0,
            bonuses: 0,
        }
    }

    /// Throws the mark of this `column`, if that is a legal ball, and gives its turn.
    #[inline(always)]
    pub(super) fn roll(&mut self, column: u8) -> Option<Turn> {
        let (row, column) = (usize::from(self.row), usize::from(column));
        let step = self.table.steps[row].get(column)?.as_ref()?;
        // A push would copy the ball field by field.
        let ball = std::slice::from_ref(&step.ball);
        self.game.balls.try_extend_from_slice(ball).ok()?;
        self.row = self.table.next_rows[row][column];
        self.points += u16::from(step.ball.points()) * (1 + self.bonuses % 256);
        self.bonuses = self.bonuses / 256 + step.bonuses;
        Some(step.ball.turn())
    }

    /// Brings the rest of the game up to its balls.
    #[inline(always)]
    pub(super) fn finish(self) {
        (self.game.points, self.game.bonuses) = (self.points, self.bonuses.to_le_bytes());
        if let Some(&last) = self.game.balls.last() {
            self.game.next = Turn::after(last, Rules::TENPIN);
        }
    }
}

impl Game {
    /// Throws these balls, up to the first that is impossible.
    pub fn roll_all(&mut self, mut balls: &[u8]) -> Result<(), Error> {
        if self.rules() == Rules::TENPIN && self.balls.is_empty() {
            let mut table = ByTable::new(self);
            while let [pins @ ..=10, rest @ ..] = balls
                && table.roll(*pins).is_some()
            {
                balls = rest;
            }
            table.finish();
        }
        balls.iter().try_for_each(|&pins| self.roll(pins))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_three_balls_early_or_late_do_what_they_do_one_by_one() {
        let tries =
            (0..13 * 13 * 13).map(|n| [n / 169, n / 13 % 13, n % 13].map(|pins| pins as u8));
        for next in tries {
            for before in [&[][..], &[10, 10], &[10; 8], &[10; 9], &[5; 18]] {
                let balls = [before, &next].concat();
                let (mut quick, mut plain) = (Game::new(), Game::new());
                let thrown = balls.iter().try_for_each(|&pins| plain.roll(pins));
                assert_eq!(
                    (quick.roll_all(&balls), quick),
                    (thrown, plain),
                    "{balls:?}"
                );
            }
        }
    }
}
