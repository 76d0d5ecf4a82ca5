//! The real command, run as people and programs run it.

mod bowling;
mod club;
mod encodings;
mod files;
mod league;
mod mahjong;
mod riichi;
mod riichi_danger;
mod riichi_odds;
mod riichi_review;
mod rules_files;
mod sheets;
mod shelf;
mod streams;
mod table;
#[cfg(windows)]
mod windows;
mod workbooks;

use std::io::Write;
use std::process::{Child, Command, Stdio};

#[derive(Debug, PartialEq)]
struct Ran {
    status: i32,
    output: String,
    errors: String,
}

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_scorekeep"));
    command.args(arguments.split_whitespace());
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn wait_for(child: Child) -> Ran {
    let ended = child.wait_with_output().unwrap();
    Ran {
        status: ended.status.code().unwrap(),
        output: String::from_utf8(ended.stdout).unwrap(),
        errors: String::from_utf8(ended.stderr).unwrap(),
    }
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command(arguments).spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref());
    std::thread::scope(|scope| {
        // The command need not read all of a bad input.
        scope.spawn(move || pipe.write_all(input).ok());
        wait_for(child)
    })
}

#[track_caller]
fn assert_answers(arguments: &str, input: impl AsRef<[u8]>, answers: &str) {
    let ran = run(arguments, input);
    assert_eq!(
        (ran.status, ran.output.as_str()),
        (0, answers),
        "{}",
        ran.errors
    );
}

#[track_caller]
fn assert_refuses(arguments: &str, input: impl AsRef<[u8]>, answers: &str, words: &[&str]) {
    let ran = run(arguments, input);
    assert_eq!(
        (ran.status, ran.output.as_str()),
        (1, answers),
        "{}",
        ran.errors
    );
    for words in words {
        assert!(ran.errors.contains(words), "no `{words}` in {}", ran.errors);
    }
}

#[track_caller]
fn assert_fits_a_terminal(arguments: &str, input: &str) {
    let ran = run(arguments, input);
    assert_eq!(ran.status, 0, "{}", ran.errors);
    for line in ran.output.lines() {
        assert!(
            line.chars().count() <= 80 && !line.contains('\x1b') && !line.ends_with(' '),
            "{line:?}"
        );
    }
}
