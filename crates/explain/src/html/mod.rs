//! Draws a [`Report`] as a page to print. maud escapes all text.

mod blocks;
mod chart;
mod steps;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::document::{Layout, Part, Report, Section};

/// A table with more columns needs the page's whole width.
const MOST_COLUMNS_IN_HALF: usize = 9;

pub(crate) fn page(report: &Report) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title(report)) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                @if !report.title.is_empty() {
                    header { h1 { (report.title) } p { (report.subtitle) } }
                }
                @if let Some(warning) = &report.warning { p.warning { (warning) } }
                main { @for (at, each) in report.parts.iter().enumerate() { (part(at, each)) } }
            }
        }
    };
    page.into_string() + "\n"
}

/// For the browser's tab, and the name of a PDF.
fn title(report: &Report) -> String {
    match (report.title.as_str(), report.subtitle.as_str()) {
        ("", _) => "scorekeep".into(),
        (title, "") => title.into(),
        (title, subtitle) => format!("{title} · {subtitle}"),
    }
}

fn part(at: usize, part: &Part) -> Markup {
    html! {
        section class=(layout_class(part)) {
            @if !part.heading.is_empty() {
                h2 {
                    (part.heading)
                    @if let Some(legend) = part.legend { " " small { mark { "Underlined" } " " (legend) } }
                }
            }
            div {
                @if part.layout == Layout::Steps {
                    (steps::steps(at, &part.sections, section))
                } @else {
                    @for each in &part.sections { (section(each)) }
                }
            }
            @if let Some(remark) = &part.remark { p.remark { (remark) } }
        }
    }
}

fn layout_class(part: &Part) -> &'static str {
    let mut tables = part.tables();
    let is_wide = tables.any(|table| table.columns.len() > MOST_COLUMNS_IN_HALF);
    match part.layout {
        Layout::Ranking => "ranking",
        Layout::Steps => "steps",
        Layout::Cards => "slips cards",
        Layout::Forms => "slips forms",
        Layout::Small if !is_wide => "small",
        Layout::SectionsInPairs if !is_wide => "sections-in-pairs",
        Layout::BlocksInPairs if !is_wide => "blocks-in-pairs",
        Layout::Boxes if !is_wide => "blocks-in-pairs boxes",
        Layout::Boxes => "stacked boxes",
        _ => "stacked",
    }
}

fn section(section: &Section) -> Markup {
    html! {
        article {
            @if let Some(heading) = &section.heading { h3 { (blocks::text(heading)) } }
            @for block in &section.blocks { (blocks::block(block)) }
        }
    }
}
