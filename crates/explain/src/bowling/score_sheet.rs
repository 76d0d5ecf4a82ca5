//! A game, drawn as the monitor over a lane shows it.

use scorekeep_bowling::{Ball, Frame, Game};

use crate::document::{Block, Text, Tone};

/// The tenth frame's box has room for `(8) / (7)`.
const TENTH_WIDTH: usize = 9;

pub(super) fn draw(game: &Game) -> Block {
    let frames: Vec<Frame> = game.frames().collect();
    let mut widths = [3 + usize::from(game.rules().balls_in_a_frame()); 10];
    widths[9] = TENTH_WIDTH;
    for (width, frame) in widths.iter_mut().zip(&frames) {
        // Only a five-pin foul that hit pins has a mark too long for its box.
        if frame
            .balls()
            .iter()
            .any(|ball| ball.is_foul() && ball.pins() > 0)
        {
            *width = (*width).max(frame.to_string().len() + frame.balls().len() - 1);
        }
    }

    let rule = |[left, joint, right]: [&str; 3]| {
        let line = widths.map(|width| "─".repeat(width)).join(joint);
        Text::faint(format!("{left}{line}{right}"))
    };
    let row = |cell: &dyn Fn(usize, usize) -> Text| {
        let side = Text::faint("│");
        let cells = (0..).zip(widths).map(|(at, width)| cell(at, width));
        side.clone().then(Text::joined(cells, &side)).then(side)
    };
    Block::Drawing(vec![
        rule(["┌", "┬", "┐"]),
        row(&|at, width| Text::faint(format!("{:^width$}", at + 1))),
        rule(["├", "┼", "┤"]),
        row(&|at, width| marks(frames.get(at).map_or(&[], Frame::balls), width)),
        row(&|at, width| running_total(frames.get(at), width)),
        rule(["└", "┴", "┘"]),
    ])
}

fn running_total(frame: Option<&Frame>, width: usize) -> Text {
    match frame.and_then(Frame::running_total) {
        Some(total) => Text::strong(format!("{total:>0$} ", width - 1)),
        None => Text::spaces(width),
    }
}

/// A frame's marks in their boxes. A split's brackets take the place of the spaces around it.
fn marks(balls: &[Ball], width: usize) -> Text {
    let is_tenth = balls.first().is_some_and(|ball| ball.turn().frame() == 10);
    let marks: Vec<(String, Tone)> = match balls {
        // A strike stands in the second box, beside its pins if it is a no-tap one.
        [ball] if ball.is_strike() && !ball.is_foul() && !is_tenth => {
            let is_no_tap = ball.pins() < ball.points();
            let pins = if is_no_tap {
                ball.to_string()
            } else {
                " ".into()
            };
            vec![(pins, Tone::Plain), ("X".into(), Tone::Good)]
        }
        _ => Vec::from_iter(balls.iter().map(|&ball| (ball.to_string(), tone(ball)))),
    };
    let box_width = if is_tenth { 3 } else { 2 };

    let mut cell = Text::default();
    let mut used = 0;
    for (at, (mark, tone)) in marks.iter().enumerate() {
        let centred = (1 + box_width * at).saturating_sub(mark.len() / 2);
        let needs_space = at > 0 && !marks[at - 1].0.ends_with(')');
        let later_marks: usize = marks[at + 1..].iter().map(|(mark, _)| 1 + mark.len()).sum();
        let start = centred
            .max(used + usize::from(needs_space))
            .min(width.saturating_sub(later_marks + mark.len()))
            .max(used);
        cell = cell
            .then(Text::spaces(start - used))
            .then(Text::new(*tone, mark));
        used = start + mark.len();
    }
    cell.then(Text::spaces(width - used))
}

fn tone(ball: Ball) -> Tone {
    match ball {
        _ if ball.is_strike() => Tone::Good,
        _ if ball.is_spare() => Tone::Notable,
        _ if ball.is_split() => Tone::Bad,
        _ => Tone::Plain,
    }
}
