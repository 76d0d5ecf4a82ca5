use std::ops::ControlFlow;

use scorekeep_sheets::Finding;
use scorekeep_sheets::club::read_players;

/// The names, or else the first fault with its row.
fn players(file: &str) -> String {
    let mut fault = None;
    let names = read_players(file.as_bytes(), None, |finding| match finding {
        Finding::Fault(found) => {
            fault = Some(format!("{}: {}", found.row, found.error));
            ControlFlow::Break(())
        }
        _ => ControlFlow::Continue(()),
    });
    let names = Vec::from_iter(names.unwrap().iter().map(ToString::to_string));
    fault.unwrap_or_else(|| names.join("|"))
}

#[test]
fn a_list_is_read_however_it_is_written() {
    for file in [
        "Ana Reyes\nBen\n\n# a comment, too\nCy\n",
        "Ana Reyes, Ben, Cy",
        "Ana Reyes\n\nBen\nCy",
        "Spring Open 2026\n\nAna Reyes\nBen\nCy",
        "Spring Open\n1. Ana Reyes\n2) Ben\n3.Cy",
        "1,Ana Reyes\n2,Ben\n3,Cy",
        "Autumn Open\nNo;Name;Club\n1;Ana Reyes;Leeds\n2;Ben;\n3;Cy;York\n;Total;3",
        "First name\tLast name\nAna\tReyes\nBen\nCy",
    ] {
        assert_eq!(players(file), "Ana Reyes|Ben|Cy", "{file}");
    }
    assert_eq!(
        players("Reyes, Ana\nBen\nPlayer 3\n'=Cy"),
        "Reyes, Ana|Ben|Player 3|=Cy"
    );
}

#[test]
fn a_name_twice_and_an_unclear_row_are_refused() {
    assert_eq!(
        players("Ana\nBen\nANA"),
        "3: `ANA` is listed twice: here, and in row 1"
    );
    assert!(players("Ana,Leeds,1\nBen,York,2").starts_with("1: it is not clear which part"));
    assert_eq!(players("\n"), "1: no names were found");
}
