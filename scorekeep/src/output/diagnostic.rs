//! Errors, drawn under the text that they are about.

use std::io::Write;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use scorekeep_core::Error;
use scorekeep_core::text::harmless;

/// The characters of a line that are shown on each side of a fault, and of the fault itself.
const MOST_QUOTED: usize = 56;

/// Where a fault is, with the text to show of it.
pub struct Place {
    /// 0 for a fault in no one line, such as a league without scores.
    pub line: u64,
    pub column: u64,
    pub text: String,
    /// The number of the first line of `text`.
    pub first_line: u64,
    /// The bytes of `text` at fault.
    pub span: Range<usize>,
}

impl Place {
    /// A place with nothing to show, such as the end of the input.
    pub fn bare(line: u64, column: u64) -> Self {
        Self {
            line,
            column,
            text: String::new(),
            first_line: line,
            span: 0..0,
        }
    }
}

pub fn draw(error: &Error, source: &str, unit: &str, place: &Place, colour: bool) -> String {
    let origin = format!(
        "{}, {unit} {}, column {}",
        harmless(source),
        place.line,
        place.column
    );
    let title = Level::ERROR.primary_title(error.to_string());
    // A snippet would print a path of its own in the form `file:3:5`, so the place stands apart.
    let mut drawn = render(Group::with_title(title), colour);
    if place.line > 0 {
        drawn += &format!(" --> {origin}\n");
    }
    let mut details = Group::with_level(Level::ERROR);
    if !place.text.is_empty() {
        let (text, span) = excerpt(place);
        let snippet = Snippet::source(text)
            .line_start(place.first_line as usize)
            .fold(false);
        details = details.element(snippet.annotation(AnnotationKind::Primary.span(span)));
    }
    details = details.elements(super::help(error).map(|help| Level::HELP.message(help)));
    if !details.is_empty() {
        drawn += &render(details, colour);
    }
    drawn
}

/// Reports trouble that has no place in the input.
pub fn complain(message: &str) {
    let group = Group::with_title(Level::ERROR.primary_title(harmless(message)));
    let drawn = render(group, super::streams::errors_have_colour());
    let _ = anstream::stderr().write_all(drawn.as_bytes());
}

/// Reports a fault in a file that holds no records.
pub fn complain_at(error: &Error, source: &str, place: &Place) {
    let drawn = draw(
        error,
        source,
        "line",
        place,
        super::streams::errors_have_colour(),
    );
    let _ = anstream::stderr().write_all(drawn.as_bytes());
}

fn render(group: Group, colour: bool) -> String {
    let renderer = if colour {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    renderer.render(&[group]) + "\n"
}

/// The text around the fault, cut to fit a terminal, and the fault's bytes within that.
fn excerpt(place: &Place) -> (String, Range<usize>) {
    let Range { start, end } = place.span;
    let before = each_line(&place.text[..start], end_of);
    let fault = each_line(&place.text[start..end], start_of);
    let after = each_line(&place.text[end..], start_of);
    let span = before.len()..before.len() + fault.len();
    (before + &fault + &after, span)
}

fn each_line(text: &str, cut: fn(&str) -> String) -> String {
    Vec::from_iter(text.split('\n').map(|line| harmless(&cut(line)))).join("\n")
}

fn start_of(line: &str) -> String {
    match line.char_indices().nth(MOST_QUOTED) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line.into(),
    }
}

fn end_of(line: &str) -> String {
    match line.char_indices().nth_back(MOST_QUOTED) {
        Some((cut, dropped)) => format!("…{}", &line[cut + dropped.len_utf8()..]),
        None => line.into(),
    }
}
