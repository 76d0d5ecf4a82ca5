//! A chart as upright bars.

use super::SCREEN;
use crate::document::{Chart, Text};

const ROWS: u32 = 6;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const STEPS_IN_A_ROW: u32 = EIGHTHS.len() as u32 - 1;
/// For the scale's figures and its line.
const MARGIN: usize = 5;
const WIDEST_BAR: usize = 3;

/// Of more values than fit a screen, it has the latest.
pub(super) fn bars(chart: &Chart) -> Vec<Text> {
    let room = SCREEN - MARGIN;
    let values = &chart.values[chart.values.len().saturating_sub(room)..];
    let pitch = (room / values.len()).min(WIDEST_BAR);
    let [low, high] = chart.scale();
    // The lowest value still gets a step, so that it shows.
    let height =
        |value: u16| 1 + (u32::from(value) - low) * (ROWS * STEPS_IN_A_ROW - 1) / (high - low);
    let level = chart
        .level
        .map(|level| (level, (height(level) - 1) / STEPS_IN_A_ROW));
    let row = |row: u32| {
        let level = level.filter(|&(_, its_row)| its_row == row);
        let blank = if level.is_some() { '┄' } else { ' ' };
        let bar = |&value: &u16| {
            let steps = height(value).saturating_sub(row * STEPS_IN_A_ROW);
            let top = EIGHTHS[steps.min(STEPS_IN_A_ROW) as usize];
            let is_gap = move |at: usize| steps == 0 || at > 0 && at + 1 == pitch;
            (0..pitch).map(move |at| if is_gap(at) { blank } else { top })
        };
        let end = [(0, low), (ROWS - 1, high)]
            .into_iter()
            .find(|&(at, _)| at == row);
        let figure = level
            .map(|(level, _)| level.into())
            .or(end.map(|(_, end)| end));
        let figure = figure
            .map(|figure: u32| figure.to_string())
            .unwrap_or_default();
        Text::faint(format!("{figure:>3} │")).then(String::from_iter(values.iter().flat_map(bar)))
    };
    let title = Text::faint(chart.title);
    [title]
        .into_iter()
        .chain((0..ROWS).rev().map(row))
        .collect()
}
