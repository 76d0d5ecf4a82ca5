//! Reads text as people type it, and keeps the place of every piece for error messages.

mod symbols;

use std::ops::Range;

pub use symbols::Symbols;

/// The plain character that `written` stands for. All white space becomes a space.
#[inline]
pub fn fold(written: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match written {
        '!'..='~' => written,
        '！'..='～' => char::from((written as u32 - FULL_WIDTH_OFFSET) as u8),
        '、' => ',',
        // Files that are joined together carry byte order marks in their middle.
        '\u{FEFF}' => ' ',
        _ if written.is_whitespace() => ' ',
        _ => written,
    }
}

/// A keyword or a number with each character [folded](fold), and a minus for any dash.
pub fn folded(text: &str) -> String {
    text.replace(['−', '–'], "-").chars().map(fold).collect()
}

/// A stretch of the text being parsed.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    text: &'a str,
    start: usize,
}

impl<'a> Piece<'a> {
    /// All of `text`.
    #[inline]
    pub fn new(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    /// The piece as it was written.
    #[inline]
    pub fn as_str(self) -> &'a str {
        self.text
    }

    /// Where the piece lies in the whole text.
    #[inline]
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The folded characters, each with its place. A whole comment is one space.
    #[inline(always)]
    pub fn symbols(self) -> Symbols<'a> {
        Symbols::new(self.text, self.start)
    }

    /// Whether there is nothing but white space and comments.
    #[inline]
    pub fn is_blank(self) -> bool {
        let starts_visibly = matches!(self.text.as_bytes(), [b'$'..=b'~', ..]);
        !starts_visibly && self.symbols().all(|(symbol, _)| symbol == ' ')
    }

    /// What lies between `[` and `]`, if the piece is such a list, or else all of it.
    #[inline(always)]
    pub fn unbracketed(self) -> Self {
        let mut symbols = self.symbols();
        symbols.pass(|symbol| symbol == ' ');
        if symbols.next_if(|symbol| symbol == '[').is_none() {
            return self;
        }
        let inside = self.part(symbols.offset()..self.span().end);
        inside.before_closing_bracket().unwrap_or(self)
    }

    fn before_closing_bracket(self) -> Option<Self> {
        // Without a comment, or a full-width sign that might start one, the end alone decides.
        const FULL_WIDTH_LEAD: u8 = "＃".as_bytes()[0];
        if let Some(text) = self.text.strip_suffix(']')
            && memchr::memchr2(b'#', FULL_WIDTH_LEAD, text.as_bytes()).is_none()
        {
            return Some(Self { text, ..self });
        }
        let visible = self.symbols().filter(|&(symbol, _)| symbol != ' ');
        let (last, place) = visible.last()?;
        (last == ']').then(|| self.part(self.start..place.start))
    }

    /// The words between white space and any of the `separators`.
    #[inline]
    pub fn words(self, separators: &'static [char]) -> impl Iterator<Item = Self> + Clone {
        let mut symbols = self.symbols();
        let is_gap = |symbol: char| symbol == ' ' || separators.contains(&symbol);
        std::iter::from_fn(move || {
            symbols.pass(is_gap);
            symbols.peek()?;
            let start = symbols.offset();
            symbols.pass(|symbol| !is_gap(symbol));
            Some(self.part(start..symbols.offset()))
        })
    }

    /// The items of a list that may have brackets and commas.
    #[inline]
    pub fn items(self) -> impl Iterator<Item = Self> + Clone {
        self.list_lines().flat_map(|line| line.words(&[',']))
    }

    /// The lines of a list, without the brackets around it or around each of them.
    #[inline(always)]
    pub fn list_lines(self) -> impl Iterator<Item = Self> + Clone {
        self.unbracketed().lines().map(Self::unbracketed)
    }

    /// The lines, without their endings.
    #[inline]
    pub fn lines(self) -> impl Iterator<Item = Self> + Clone {
        let mut start = 0;
        std::iter::from_fn(move || {
            let rest = self.text.get(start..)?;
            let line = Self {
                text: &rest[..line_length(rest)],
                start: self.start + start,
            };
            start += line.text.len() + 1 + usize::from(rest[line.text.len()..].starts_with("\r\n"));
            Some(line)
        })
    }

    /// The piece's value if it is all digits. A value too large to hold is `u128::MAX`.
    #[inline]
    pub fn number(self) -> Option<u128> {
        let mut digits = self.text.chars().map(|written| fold(written).to_digit(10));
        let first = digits.next()??.into();
        digits.try_fold(first, |value: u128, digit| {
            Some(value.saturating_mul(10).saturating_add(digit?.into()))
        })
    }

    /// The part of this piece at `span` of the whole text.
    #[inline]
    pub fn part(self, span: Range<usize>) -> Self {
        Self {
            text: &self.text[span.start - self.start..span.end - self.start],
            start: span.start,
        }
    }

    /// The piece for use in a message: in backticks, short, and with nothing invisible in it.
    pub fn quoted(self) -> String {
        const LONGEST: usize = 24;
        let mut quoted = String::from("`");
        for (index, written) in self.text.chars().enumerate() {
            match written {
                _ if index == LONGEST => return quoted + "…`",
                ' '..='~' => quoted.push(written),
                _ => quoted.extend(written.escape_debug()),
            }
        }
        quoted + "`"
    }
}

/// The bytes of `text` before its first line break.
#[inline]
fn line_length(text: &str) -> usize {
    memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
}

/// `1 ball` or `2 balls`.
pub fn counted(count: impl Into<u128>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// A rate from 0 to 1 as a whole percentage. A half goes up, so an eighth is `13%`.
pub fn percent(rate: f64) -> String {
    // 57 ÷ 200 is stored a hair below 0.285, and is a half all the same.
    const HAIR: f64 = 1e-9;
    format!("{}%", (100.0 * rate + HAIR).round())
}

/// `text` with each of its lines ended by LF.
pub fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// `text` without the characters that move the cursor, reorder the line or can't be seen.
pub fn harmless(text: &str) -> String {
    // After a letter, an accent or a vowel sign needs no escape.
    let is_printable = |written: char| format!("a{written}").escape_debug().count() == 2;
    let shown = |written: char| match written {
        // The joiners shape Persian letters and emoji, and move nothing.
        ' '..='~' | '\u{200C}' | '\u{200D}' => written,
        // Japanese names have their rarer kanji among the characters for private use.
        '\u{E000}'..='\u{F8FF}' => written,
        _ if written.is_whitespace() => ' ',
        _ if is_printable(written) => written,
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(shown).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn items(text: &str) -> Vec<&str> {
        Piece::new(text).items().map(Piece::as_str).collect()
    }

    #[test]
    fn lists_are_split_however_they_are_typed() {
        assert_eq!(
            items("\u{FEFF}[1,\t2\u{A0}３，4] # five"),
            ["1", "2", "３", "4"]
        );
        assert_eq!(items("1# one\n2＃ two\r3"), ["1", "2", "3"]);
        assert_eq!(items("2\r\n[1, 3]"), ["2", "1", "3"]);
        assert_eq!(items("[1, 2"), ["[1", "2"]);
    }

    #[test]
    fn a_word_knows_its_bytes() {
        let spans: Vec<_> = Piece::new("[１ 23]").items().map(Piece::span).collect();
        assert_eq!(spans, [1..4, 5..7]);
    }

    #[test]
    fn a_comment_is_one_space_up_to_its_line_break() {
        let symbols: Vec<_> = Piece::new("１＃ é\rx#").symbols().collect();
        let expected = [
            ('1', 0..3),
            (' ', 3..9),
            (' ', 9..10),
            ('x', 10..11),
            (' ', 11..12),
        ];
        assert_eq!(symbols, expected);
    }

    #[test]
    fn numbers_never_wrap() {
        assert_eq!(Piece::new("１0").number(), Some(10));
        assert_eq!(Piece::new(&"9".repeat(50)).number(), Some(u128::MAX));
        assert_eq!(Piece::new("-1").number(), None);
        assert_eq!(Piece::new("").number(), None);
    }

    #[test]
    fn half_a_percent_goes_up() {
        let rates = [0.0, 1.0 / 8.0, 57.0 / 200.0, 1.0 / 3.0, 1.0];
        assert_eq!(rates.map(percent), ["0%", "13%", "29%", "33%", "100%"]);
    }

    #[test]
    fn quoted_text_cannot_drive_a_terminal() {
        assert_eq!(
            Piece::new("\x1b[2J\u{202E}").quoted(),
            r"`\u{1b}[2J\u{202e}`"
        );
    }
}
