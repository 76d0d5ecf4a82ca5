//! Input from files, which several threads read if they are large.

use std::io::{Seek, SeekFrom, Write};

use crate::{Ran, command, run, wait_for};

fn run_on_file(arguments: &str, contents: &[u8]) -> Ran {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(contents).unwrap();
    wait_for(
        command(arguments)
            .arg("-f")
            .arg(file.path())
            .spawn()
            .unwrap(),
    )
}

const GAMES: &str = "12\n10 10 10 10 10 10 10 10 10 10 10 9\n11\n10 10 10 10 10 10 10 10 10 0 0\n";

#[test]
fn a_large_file_is_answered_in_order_around_a_fault() {
    let contents = format!("\u{FEFF}{0}X 78\n{0}", GAMES.repeat(30_000));
    let answers = "299\n240\n".repeat(30_000);
    let ran = run_on_file("bowling --keep-going", contents.as_bytes());
    assert!(ran.status == 1 && ran.output == format!("{answers}error\n{answers}"));
    assert!(
        ran.errors.contains("line 120001, column 3"),
        "{}",
        ran.errors
    );
    assert!(run_on_file("bowling", contents.as_bytes()).output == answers);
}

#[test]
fn output_goes_to_a_new_file_and_never_over_an_old_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("totals.txt");
    let save = |arguments| {
        wait_for(
            command(arguments)
                .arg("--output")
                .arg(&path)
                .spawn()
                .unwrap(),
        )
    };
    assert_eq!(save("bowling X 78").status, 1);
    assert!(!path.exists());

    let saved = save("bowling XXXXXXXXXXXX");
    assert_eq!((saved.status, saved.output.as_str()), (0, ""));
    let refused = save("riichi rules tenhou");
    assert!(refused.status == 2 && refused.errors.contains("exists already"));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "300\n");
}

#[test]
fn a_large_file_may_be_utf16() {
    let text = format!("\u{FEFF}{}", GAMES.repeat(20_000));
    let contents: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(run_on_file("bowling", &contents).output == "299\n240\n".repeat(20_000));
}

#[test]
fn standard_input_is_read_from_where_it_stands() {
    let mut file = tempfile::tempfile().unwrap();
    write!(file, "title\n{}", "22233355777888\n".repeat(200_000)).unwrap();
    file.seek(SeekFrom::Start(6)).unwrap();
    let ran = wait_for(command("mahjong").stdin(file).spawn().unwrap());
    assert!(
        ran.status == 0 && ran.output == "8\n".repeat(200_000),
        "{}",
        ran.errors
    );
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    for name in ["no-such-file.txt", "src"] {
        let ran = run(&format!("bowling -f {name}"), "");
        assert!(
            ran.status == 2 && ran.errors.contains(&format!("can't read {name}")),
            "{ran:?}"
        );
    }
}

#[test]
fn a_file_given_as_the_record_gets_a_hint() {
    assert!(
        run("bowling Cargo.toml", "")
            .errors
            .contains("put -f before it")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let ran = wait_for(command("shelf 1 1").stdout(full).spawn().unwrap());
    assert!(
        ran.status == 2 && ran.errors.contains("can't write"),
        "{ran:?}"
    );
}
