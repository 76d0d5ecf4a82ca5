//! TOML as people type it: with curly quotes, dashes for minuses and full-width characters.

use std::ops::Range;

use crate::text::fold;

/// `text` as TOML wants it, character for character. Strings and comments stay as they are.
pub(super) fn as_toml(text: &str) -> String {
    let mut toml = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        let line = || rest.split(['\n', '\r']).next().unwrap_or_default();
        let (symbol, kept) = match plain(first) {
            _ if first == '\r' && rest.starts_with('\n') => ('\r', ""),
            _ if first == '\r' || first == '\n' => ('\n', ""),
            '#' => ('#', line()),
            quote @ ('"' | '\'') => {
                let line = line();
                if let Some(end) = closing_quote(line, first) {
                    toml.extend([&*quote.to_string(), &line[..end.start], &quote.to_string()]);
                    rest = &rest[end.end..];
                    continue;
                }
                (quote, line)
            }
            symbol => (symbol, ""),
        };
        toml.push(symbol);
        toml.push_str(kept);
        rest = &rest[kept.len()..];
    }
    toml
}

fn plain(written: char) -> char {
    match written {
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '−' | '–' => '-',
        _ => fold(written),
    }
}

/// Where in `line` the string ends that `opening` has just started.
///
/// Plain quotes pair up as in TOML. An editor's curly ones may also be inside the string, so such
/// a quote ends it only where a value can end.
fn closing_quote(line: &str, opening: char) -> Option<Range<usize>> {
    let mut is_escaped = false;
    let mut quotes = line.char_indices().filter(move |&(_, written)| {
        let counts = !is_escaped && plain(written) == plain(opening);
        is_escaped = !is_escaped && written == '\\' && plain(opening) == '"';
        counts
    });
    let ends_value = |&(at, quote): &(usize, char)| {
        let mut after = line[at + quote.len_utf8()..].chars().map(fold);
        let next = after.find(|&symbol| symbol != ' ');
        quote.is_ascii() || next.is_none_or(|next| "#,]}=".contains(next))
    };
    let of_the_pair = quotes
        .clone()
        .find(|&(_, quote)| quote == opening && opening.is_ascii());
    let (at, quote) = of_the_pair.or_else(|| quotes.find(ends_value))?;
    Some(at..at + quote.len_utf8())
}

/// The bytes of `text` that became those at `span` of `toml`.
pub(super) fn span_as_typed(span: Range<usize>, toml: &str, text: &str) -> Range<usize> {
    let as_typed = |offset| {
        let mut places = toml.char_indices().zip(text.char_indices());
        let place = places.find(|&((in_toml, _), _)| in_toml >= offset);
        place.map_or(text.len(), |(_, (in_text, _))| in_text)
    };
    as_typed(span.start)..as_typed(span.end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_outside_strings_and_comments_is_made_plain() {
        for (typed, toml) in [
            ("uma　＝ ［１、−１］ ＃ “ours”", "uma = [1,-1] # “ours”"),
            ("a = “tenhou”\rb = ‘x’\r\n", "a = \"tenhou\"\nb = 'x'\r\n"),
            ("a = \"Tue “A”、2026–27\"", "a = \"Tue “A”、2026–27\""),
            ("a = “Tue “A” League”", "a = \"Tue “A” League\""),
            ("a = \"tenhou” # mixed", "a = \"tenhou\" # mixed"),
            ("a = «l’été»\nb = 「火曜」", "a = \"l’été\"\nb = \"火曜\""),
            ("a = 'Ana’s'", "a = 'Ana’s'"),
            (r#"a = "\"３\\" # ４"#, r#"a = "\"３\\" # ４"#),
        ] {
            assert_eq!(as_toml(typed), toml);
        }
    }
}
