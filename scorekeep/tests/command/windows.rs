//! What only Windows leaves to the program, or does in its own way.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::Command;

use tempfile::TempDir;

use crate::{Ran, command, wait_for};

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn run_in(folder: &TempDir, command: &mut Command) -> Ran {
    wait_for(command.current_dir(folder).spawn().unwrap())
}

#[track_caller]
fn answers_in(folder: &TempDir, command: &mut Command) -> String {
    let ran = run_in(folder, command);
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.output
}

#[test]
fn a_pattern_gives_its_files_in_order_and_in_any_case() {
    let folder = folder_with(&[
        (r"Zoë の [club]\week1.csv", "Name,Score\r\nAna,100\r\n"),
        (r"Zoë の [club]\WEEK2.CSV", "Name,Score\r\nAna,90\r\n"),
        (r"Zoë の [club]\week3.txt", "Name,Score\r\nAna,80\r\n"),
    ]);
    let whole_path = folder.path().join(r"Zoë の [club]\*.csv");
    for pattern in [
        r"Zoë の [club]\week*.csv".as_ref(),
        "*/week?.csv".as_ref(),
        whole_path.as_path(),
    ] {
        let answers = answers_in(&folder, command("bowling sheet").arg(pattern));
        assert_eq!(answers, "100\n90\n", "{pattern:?}");
    }
}

#[test]
fn a_pattern_leaves_out_folders_hidden_files_and_the_output() {
    let folder = folder_with(&[
        ("week1.csv", "Name,Score\r\nAna,100\r\n"),
        ("~$week1.csv", "Name,Score\r\nAna,90\r\n"),
        ("._week1.csv", "Name,Score\r\nAna,80\r\n"),
        (r"old.csv\week1.csv", "Name,Score\r\nAna,70\r\n"),
    ]);
    let all = folder.path().join("all.csv");
    let output = File::create(&all).unwrap();
    answers_in(&folder, command("bowling sheet *.csv").stdout(output));
    assert_eq!(fs::read_to_string(all).unwrap(), "100\n");
}

#[test]
fn brackets_and_the_start_of_a_long_path_are_no_pattern() {
    let folder = folder_with(&[
        ("week1.csv", "Name,Score\r\nAna,100\r\n"),
        ("week[1].csv", "Name,Score\r\nAna,90\r\n"),
    ]);
    let long_path = folder.path().join("week[1].csv").canonicalize().unwrap();
    for name in ["week[1].csv".as_ref(), long_path.as_path()] {
        assert_eq!(
            answers_in(&folder, command("bowling sheet").arg(name)),
            "90\n"
        );
    }
}

#[test]
fn every_path_may_be_a_pattern_and_nothing_else_is_one() {
    let folder = folder_with(&[
        ("X", "9-\n"),
        ("club.toml", "base = 'wrc-2025'\r\n"),
        ("night.txt", "players Ana, Ben, Cy, Dee\r\ndraw\r\n"),
    ]);
    for (arguments, words) in [
        ("bowling -f ?", "9"),
        ("riichi rules *.toml", "wrc-2025"),
        ("riichi table *.txt --rules *.toml", "30000"),
        ("riichi table --continue *.txt", "Next: E2"),
    ] {
        let answers = answers_in(&folder, &mut command(arguments));
        assert!(answers.contains(words), "{arguments}: {answers}");
    }
    assert_eq!(run_in(&folder, &mut command("bowling ?")).status, 1);
}

#[test]
fn a_pattern_without_a_file_and_a_folder_are_explained() {
    let folder = folder_with(&[(r"scores\week1.csv", "Name,Score\r\nAna,100\r\n")]);
    for (name, words) in [
        ("week*.csv", "can't read week*.csv: no file has such a name"),
        ("scores", "can't read scores: it is a folder"),
    ] {
        let ran = run_in(&folder, command("bowling stats").arg(name));
        assert!(ran.status == 2 && ran.errors.contains(words), "{ran:?}");
    }
}

#[test]
fn a_sheet_in_play_can_be_read_but_not_continued_twice() {
    let folder = folder_with(&[("夜.txt", "players Zoë, Ben, Cy, Dee\r\ndraw\r\n")]);
    let go_on = || command("riichi table --json --continue 夜.txt");
    let mut first = go_on().current_dir(&folder).spawn().unwrap();
    let mut answers = BufReader::new(first.stdout.as_mut().unwrap()).lines();
    answers.next().unwrap().unwrap();
    assert!(answers_in(&folder, &mut command("riichi table 夜.txt")).contains("Zoë"));
    let second = run_in(&folder, &mut go_on());
    assert!(
        second.status == 2 && second.errors.contains("another"),
        "{second:?}"
    );
    assert_eq!(wait_for(first).status, 0);
}
