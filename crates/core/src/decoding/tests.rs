use std::io::{self, Read};

use super::*;

struct InPieces<'a>(&'a [u8], usize);

impl Read for InPieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.1.min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

fn lines(bytes: &[u8], size: usize, declared: Option<&str>) -> (Vec<String>, Option<String>) {
    let declared = declared.map(|label| label.parse().unwrap());
    let mut reader = LineReader::new(InPieces(bytes, size), declared);
    let mut lines = Vec::new();
    while let Some(line) = reader.next_line().unwrap() {
        lines.push(match line {
            Line::Whole(text) => text.into(),
            Line::TooLong(start) => format!("{start}…"),
        });
    }
    (lines, reader.take_guess().map(|guess| guess.to_string()))
}

fn saved(text: &str, label: &str) -> Vec<u8> {
    label.parse::<Encoding>().unwrap().0.encode(text).0.into()
}

#[test]
fn every_line_ending_reads_alike_in_pieces_of_any_size() {
    let text = "\u{FEFF}Name\r\nZoë\r\r前田\n\nAna";
    let utf_16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes));
    for bytes in [text.as_bytes(), &text.as_bytes()[3..], &utf_16] {
        for size in 1..=bytes.len() {
            let (lines, guess) = lines(bytes, size, None);
            assert_eq!(lines, ["Name", "Zoë", "", "前田", "", "Ana"], "{size}");
            assert_eq!(guess, None);
        }
    }
}

#[test]
fn an_older_encoding_is_guessed_and_named() {
    for (text, label) in [
        ("players 前田, 村田, 佐々木, さくら", "Shift_JIS"),
        ("José García,Müller,“Zoë”", "windows-1252"),
        ("base = “majsoul”", "windows-1252"),
        ("Иванов Сергей,Петрова Анна", "windows-1251"),
    ] {
        // The first telling byte may come long after the first read.
        let file = [b"Ana,150\n".repeat(20_000), saved(text, label)].concat();
        let (lines, guess) = lines(&file, 4096, None);
        assert_eq!((&*lines[20_000], guess.as_deref()), (text, Some(label)));
    }
}

#[test]
fn a_declared_encoding_is_no_guess_and_yields_to_a_byte_order_mark() {
    let polish = Some("windows-1250");
    let expected = (vec!["Mu\u{144}oz".to_string()], None);
    assert_eq!(lines(b"Mu\xF1oz", 2, polish), expected);
    assert_eq!(lines("\u{FEFF}Muńoz".as_bytes(), 2, polish), expected);
}

#[test]
fn a_line_is_given_without_waiting_for_the_next() {
    assert_eq!(
        Decoder::default().feed("é\n".as_bytes(), false),
        "é\n".as_bytes()
    );
}

#[test]
fn only_the_start_of_a_line_past_the_limit_is_kept() {
    let file = format!("{}\n{}\nAna", "a".repeat(LONGEST_LINE), "田".repeat(50_000));
    let (lines, _) = lines(file.as_bytes(), 1000, None);
    assert_eq!(lines[0].len(), LONGEST_LINE);
    assert_eq!(lines[1..], ["田".repeat(13) + "…", "Ana".into()]);
}
