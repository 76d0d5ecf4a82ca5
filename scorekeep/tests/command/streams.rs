//! What all the commands have in common on a pipe.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

use crate::{assert_answers, assert_fits_a_terminal, assert_refuses, command, run, wait_for};

const TASKS: [(&str, &str, &str); 5] = [
    (
        "bowling",
        "12\n10 10 10 10 10 10 10 10 10 10 10 9\n",
        "299\n",
    ),
    ("shelf", "5\n1 3 2 1 4\n", "1 3\n"),
    ("mahjong", "222 333 55 777 888\n", "8\n"),
    ("mahjong waits", "111 333 555 777 9\n", "8 9\n"),
    (
        "riichi",
        "123m 456p 789s 11p (777z)\n",
        "1000 points, 1 han 30 fu: chun (ron on 1p, south seat, east round)\n",
    ),
];

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    for (task, clean, answer) in TASKS {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{FEFF}{clean}")
                .encode_utf16()
                .flat_map(bytes)
                .collect()
        };
        let full_width = |digit: char| {
            char::from_u32(digit as u32 + if digit.is_ascii_digit() { 0xFEE0 } else { 0 })
        };
        let saved: [Vec<u8>; 11] = [
            format!("\u{FEFF}{clean}").into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            clean.trim_end().into(),
            clean.replace('\n', " # a remark\n\n# another\n").into(),
            clean.replace(' ', "\t").into(),
            clean.replace(' ', "\u{A0}").into(),
            clean
                .bytes()
                .map(|byte| if byte == b' ' { 0xA0 } else { byte })
                .chain(*b"# caf\xE9")
                .collect(),
            clean
                .chars()
                .filter_map(full_width)
                .collect::<String>()
                .into(),
        ];
        saved
            .iter()
            .for_each(|input| assert_answers(task, input, answer));
    }
}

#[test]
fn a_waiting_program_gets_its_answer() {
    for (task, record, answer) in TASKS {
        let mut child = command(task).spawn().unwrap();
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(record.as_bytes())
            .unwrap();
        let (output, (send, receive)) = (child.stdout.take().unwrap(), mpsc::channel());
        std::thread::spawn(move || send.send(BufReader::new(output).lines().next()));
        let line = receive.recv_timeout(Duration::from_secs(60));
        assert_eq!(wait_for(child).status, 0);
        assert_eq!(line.unwrap().unwrap().unwrap(), answer.trim_end());
    }
}

/// Enough games to start the other threads, with a note or an error now and then.
fn long_stream() -> String {
    let game = |line: usize| match line % 1000 {
        0 => "X 78".into(),
        1 => "X X".into(),
        _ => format!("[{}{}, 0]", "0, ".repeat(18), line % 10),
    };
    (1..=30_000).map(|line| game(line) + "\n").collect()
}

#[test]
fn a_long_stream_is_answered_in_order_with_each_fault_in_its_place() {
    let ran = run("bowling --keep-going", long_stream());
    let answer = |line: usize| match line % 1000 {
        0 => "error".into(),
        1 => "30".into(),
        _ => (line % 10).to_string(),
    };
    assert!(ran.output.lines().eq((1..=30_000).map(answer)));
    let places = ran.errors.split("line ").skip(1);
    let lines = places.map(|place| {
        place
            .split([':', ',', '\n'])
            .next()
            .unwrap()
            .parse::<u32>()
            .unwrap()
    });
    assert!(
        lines.eq((1..=30_000).filter(|line| line % 1000 <= 1)),
        "{}",
        ran.errors
    );
    assert_eq!(ran.status, 1);
}

#[test]
fn a_bad_record_ends_a_long_stream_whose_pipe_stays_open() {
    let mut child = command("mahjong waits").spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    let (send, receive) = mpsc::channel();
    std::thread::spawn(move || send.send(wait_for(child)));
    let hands = "111 333 555 777 9\n".repeat(5000) + "111\n";
    pipe.write_all(hands.as_bytes()).unwrap();
    let ran = receive.recv_timeout(Duration::from_secs(60)).unwrap();
    assert_eq!((ran.status, ran.output), (1, "8 9\n".repeat(5000)));
    assert!(ran.errors.contains("line 5001"), "{}", ran.errors);
}

#[test]
fn input_without_a_record_is_a_syntax_error() {
    for (task, ..) in TASKS {
        let ran = run(&format!("{task} --json"), "\n# nothing\n");
        assert!(
            ran.status == 1
                && ran
                    .output
                    .starts_with(r#"{"error":{"code":"syntax","line":1,"#),
            "{ran:?}"
        );
    }
}

#[test]
fn a_bad_record_stops_the_work_unless_it_keeps_going() {
    let input = "X\n\nX 56\n9-\n";
    assert_refuses(
        "bowling",
        input,
        "10\n",
        &["standard input, line 3, column 3", "X 56"],
    );
    assert_refuses("bowling --keep-going", input, "10\nerror\n9\n", &["line 3"]);
    let lines = |arguments| {
        run(arguments, input)
            .output
            .lines()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    assert!(lines("bowling --json")[1].starts_with(r#"{"error":{"code":"illegal","line":3,"#));
    assert_eq!(
        (
            lines("bowling --json").len(),
            lines("bowling --json --keep-going").len()
        ),
        (2, 3)
    );
}

#[test]
fn a_line_may_be_64_kib_and_no_more() {
    let line = |length: usize| format!("X{}\n9-\n", " ".repeat(length - 1));
    assert_answers("bowling", line(65_536), "10\n9\n");
    assert_refuses(
        "bowling --keep-going",
        line(65_537),
        "error\n9\n",
        &["line 1", "64 KiB"],
    );
}

#[test]
fn input_cannot_drive_the_terminal() {
    for (task, ..) in TASKS {
        let ran = run(task, "\x1b[2J\u{9B}\u{202E}\x08\n");
        assert!(
            ran.status == 1 && !ran.errors.contains(['\x1b', '\u{9B}', '\u{202E}', '\x08']),
            "{ran:?}"
        );
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command("mahjong").spawn().unwrap();
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    while input.write_all(b"22233355777888\n").is_ok() {}
    let ran = wait_for(child);
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""));
}

#[test]
fn a_long_schedule_stops_at_a_closed_pipe() {
    for form in ["", " --json"] {
        let arguments = format!("bowling schedule 100 --weeks 9999{form}");
        let mut child = command(&arguments).spawn().unwrap();
        drop(child.stdout.take());
        let ran = wait_for(child);
        assert_eq!((ran.status, ran.errors.as_str()), (0, ""));
    }
}

#[test]
fn wrong_usage() {
    for arguments in [
        "",
        "darts",
        "bowling --jsn X",
        "bowling X -f games",
        "mahjong --json waits --explain",
        "shelf --idle no",
    ] {
        let ran = run(arguments, "");
        assert!(
            ran.status == 2 && ran.output.is_empty() && !ran.errors.is_empty(),
            "{arguments}: {ran:?}"
        );
    }
}

#[test]
fn help_leaves_out_the_options_that_a_command_refuses() {
    for (command, listed, unlisted) in [
        ("table", "--rules <", "--honba <"),
        ("table", "--json", "--strict"),
        ("review", "--rules <", "--dora <"),
        ("standings", "--rules <", "--ippatsu"),
        ("seating", "--rules <", "--tsumo"),
        ("danger", "--dora <", "--honba <"),
        ("odds", "--dora <", "--ippatsu"),
    ] {
        let help = run(&format!("riichi {command} --help"), "").output;
        assert!(help.contains(listed) && !help.contains(unlisted), "{help}");
    }
}

#[test]
fn help_has_examples_and_completions_have_options() {
    for task in TASKS.map(|(task, ..)| task).into_iter().chain([
        "",
        "completions",
        "riichi points",
        "riichi rules",
        "bowling sheet",
        "bowling stats",
        "bowling layout",
        "bowling leave",
        "riichi shanten",
        "riichi waits",
        "riichi discard",
    ]) {
        assert!(
            run(&format!("{task} --help"), "")
                .output
                .contains("Examples:")
        );
        assert_fits_a_terminal(&format!("{task} --help"), "");
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(
            run(&format!("completions {shell}"), "")
                .output
                .contains("keep-going")
        );
    }
}
