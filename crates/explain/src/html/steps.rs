//! Sections that are shown one at a time. Radio buttons choose among them, so no script is needed.

use maud::{Markup, html};

use crate::document::{Section, Tone};

/// `group` tells these steps from the page's others. They open at the first that went wrong.
pub(super) fn steps(group: usize, sections: &[Section], draw: fn(&Section) -> Markup) -> Markup {
    let is_marked = |section: &Section| {
        let mut spans = section.heading.iter().flat_map(|heading| heading.spans());
        spans.any(|span| span.tone == Tone::Bad)
    };
    let first = sections.iter().position(is_marked).unwrap_or(0);
    html! {
        @for (at, section) in sections.iter().enumerate() {
            label.bad[is_marked(section)] {
                input type="radio" name={ "steps-" (group) } checked[at == first];
                @if at + 1 == sections.len() { "End" } @else { (at + 1) }
            }
            (draw(section))
        }
    }
}
