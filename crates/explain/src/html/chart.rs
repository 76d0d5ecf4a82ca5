//! A chart as SVG.

use maud::{Markup, html};

use crate::document::Chart;

const WIDTH: u32 = 600;
const HEIGHT: u32 = 220;
/// Room for the scale's figures.
const LEFT: u32 = 44;
const MARGIN: u32 = 12;
const MOST_DOTS: usize = 60;

pub(super) fn figure(chart: &Chart) -> Markup {
    let [low, high] = chart.scale();
    let (width, count) = ((WIDTH - LEFT - MARGIN) as usize, chart.values.len());
    let x = |at: usize| LEFT as usize + width * (2 * at + 1) / (2 * count);
    let y = |value: u32| MARGIN + (HEIGHT - 2 * MARGIN) * (high - value) / (high - low);
    let across = |value: u32| format!("M{LEFT} {}h{width}", y(value));
    let points = chart.values.iter().enumerate();
    let points = Vec::from_iter(points.map(|(at, &value)| (x(at), y(value.into()))));
    let line = Vec::from_iter(points.iter().map(|(x, y)| format!("{x},{y}"))).join(" ");
    html! {
        figure.chart {
            svg viewBox=(format!("0 0 {WIDTH} {HEIGHT}")) role="img" aria-label=(chart.title) {
                @for value in [low, high] {
                    path.grid d=(across(value)) {}
                    text x=(LEFT - MARGIN / 2) y=(y(value)) { (value) }
                }
                @if let Some(level) = chart.level { path.level d=(across(level.into())) {} }
                polyline points=(line) {}
                @if count <= MOST_DOTS {
                    @for (x, y) in points { circle cx=(x) cy=(y) r="4" {} }
                }
            }
            figcaption { (chart.title) }
        }
    }
}
