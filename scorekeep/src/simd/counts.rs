//! Counts lines and characters, so that an error can be placed after text that was read in bulk.

/// The compiler counts in vectors only while the count fits in a byte.
const RUN: usize = 128;

/// How many LFs, CRLFs and lone CRs there are.
pub fn count_line_breaks(text: &[u8]) -> u64 {
    let line_feeds = memchr::memchr_iter(b'\n', text).count() as u64;
    let Some(first_return) = memchr::memchr(b'\r', text) else {
        return line_feeds;
    };
    let lone_in_run = |(these, next): (&[u8], &[u8])| {
        let pairs = these.iter().zip(next);
        let lone = pairs.map(|(&this, &next)| u8::from((this == b'\r') & (next != b'\n')));
        u64::from(lone.sum::<u8>())
    };
    let rest = &text[first_return..];
    let runs = rest.chunks(RUN).zip(rest[1..].chunks(RUN));
    line_feeds + runs.map(lone_in_run).sum::<u64>() + u64::from(text.ends_with(b"\r"))
}

/// How many characters there are in UTF-8.
pub fn count_characters(text: &[u8]) -> u64 {
    let starts_character = |&byte: &u8| u8::from(!(0x80..0xC0).contains(&byte));
    let in_run = |run: &[u8]| u64::from(run.iter().map(starts_character).sum::<u8>());
    text.chunks(RUN).map(in_run).sum()
}
