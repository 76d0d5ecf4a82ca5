//! A game: its total, its score sheet, and the arithmetic of each frame.

use std::fmt;

use scorekeep_bowling::{Card, Frame, Game, Rules};
use scorekeep_core::text::counted;

use super::{arithmetic, score_sheet, verdict};
use crate::document::{Cell, Column, Document, Table, Text};
use crate::{Answer, Buffer};

impl Answer for Game {
    #[inline]
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        out.push_small_number(self.total());
        Ok(())
    }

    #[inline]
    fn json(&self, out: &mut Buffer) -> serde_json::Result<()> {
        super::json::write(self, out);
        Ok(())
    }

    fn working(&self) -> Document {
        Document::default()
            .with(score_sheet::draw(self))
            .with(frames_table(&self.clone().into()))
            .with_all(penalty(self))
            .with(total(self))
    }

    fn summary(&self) -> String {
        let game = format!("'{self}': {}", self.total());
        match self.is_complete() {
            true => game,
            false => format!("{game} so far, {} at best", self.best_possible()),
        }
    }
}

fn penalty(game: &Game) -> Option<String> {
    let penalty = game.penalty();
    (penalty > 0).then(|| format!("Fouls take {penalty} off the total, which never goes below 0."))
}

/// What each frame scores and why, with what its first ball left where that is known.
pub fn frames_table(card: &Card) -> Table {
    let columns = [
        Column::figures("Frame"),
        Column::words("Balls").at_least(7),
        Column::words("Pins and bonus").at_least(42),
        Column::figures("Points"),
        Column::figures("Total"),
    ];
    let row = |frame: Frame| {
        let first_ball = card
            .balls()
            .find(|(ball, _)| ball.turn().frame() == frame.number());
        let leave = first_ball.and_then(|(_, leave)| leave).map(verdict);
        vec![
            Cell::of(frame.number()),
            Cell::of(frame),
            leave
                .iter()
                .fold(arithmetic::of(&frame).into(), Cell::noted),
            Cell::of(frame.points()),
            Cell::maybe(frame.running_total()),
        ]
    };
    Table::new(columns, card.game().frames().map(row))
}

fn total(game: &Game) -> Text {
    let total = Text::plain("Total ").then(Text::strong(game.total()));
    let Some(turn) = game.turn() else {
        return total;
    };
    let unit = match game.rules() {
        Rules::FIVEPIN => "point",
        _ => "pin",
    };
    total.then(format!(
        " so far, {} at best. Next is ball {} of frame {}, at {}.",
        game.best_possible(),
        turn.ball(),
        turn.frame(),
        counted(turn.standing(), unit),
    ))
}
