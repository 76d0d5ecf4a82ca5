use std::fs;

use crate::{assert_fits_a_terminal, assert_refuses, run};

const HEADER: &str = "Week,Lane,Team,Bowler,Entering,Game 1,Game 2,Game 3\n";

/// The command, under these rules.
fn league(rules: &str) -> (String, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rules.toml");
    fs::write(&path, rules).unwrap();
    (format!("bowling league --rules {}", path.display()), folder)
}

#[test]
fn the_sheet_and_its_working_fit_a_terminal_whatever_the_names() {
    let long = "Wolfeschlegelsteinhausen ".repeat(4);
    let scores = format!(
        "{HEADER}1,1,{long}A,{long}B,150,a,i160,170\n1,1,{long}A,{long}C,,a,a,a\n1,2,Bats,Ben,,150,v,170\n1,3,Foxes,Cy,99,100,100,100\n\
         3,1,{long}A,{long}B,,a,160,170\n3,3,Foxes,Cy,,100,100,100\n"
    );
    let (league, _folder) = league(&format!(
        "name = '{long}'\nteam_size = 2\nhandicap = '90%220'\nmax_handicap = 70\nhalves = [1]\npoints.bowler_game = 0.25"
    ));
    for options in [
        "",
        "--week 1",
        "--explain",
        "--explain --week 1",
        "--only cy",
        "--only foxes",
    ] {
        assert_fits_a_terminal(&format!("{league} {options}"), &scores);
    }
    assert!(
        run(&league, &scores)
            .output
            .contains("no scores for week 2.")
    );
    for teams in [2, 9, 48, 101] {
        assert_fits_a_terminal(&format!("bowling schedule {teams} --weeks 3"), "");
    }
}

#[test]
fn names_stay_text() {
    let scores = format!(
        "{HEADER}1,1,<script>x</script>,=1+1,,150,160,170\n1,2,@Bats,\"B\x1b[2J&\",,150,160,171\n"
    );
    let (league, _folder) = league("name = '</title><img>'");
    let printed = |form: &str| run(&format!("{league} {form}"), &scores).output;
    let html = printed("--html");
    assert!(
        html.contains("&lt;script&gt;x") && !html.contains("<script") && !html.contains("<img")
    );
    assert!(printed("--csv").contains("\n1,'@Bats,,1,") && printed("--csv").contains(",'=1+1,"));
    for form in ["", "--explain", "--csv", "--html", "--json"] {
        assert!(printed(form).contains("Bats") && !printed(form).contains('\x1b'));
    }
}

#[test]
fn a_mistake_in_one_week_gives_no_standings() {
    let scores = format!(
        "{HEADER}1,1,Owls,Ana,,150,160,170\n2,1,Owls,Ana,,150,1600,170\n3,1,Owls,Ana,,x,160,170\n"
    );
    assert_refuses("bowling league", &scores, "", &["row 3"]);
    assert_refuses(
        "bowling league --keep-going --html",
        &scores,
        "",
        &["row 3", "row 4", "no standings"],
    );
    let twice = format!("{HEADER}1,1,Owls,Ana,,150,160,170\n1,2,Bats,ana,,150,160,171\n");
    assert_refuses(
        "bowling league --keep-going",
        &twice,
        "",
        &["standard input, row 3", "`Ana`"],
    );
    assert!(
        run("bowling league --json", &twice)
            .output
            .starts_with(r#"{"error":{"code":"illegal","line":3,"#)
    );
}

#[test]
fn a_half_entered_week_is_said_on_the_sheet() {
    let scores = format!(
        "{HEADER}1,1,Owls,Ana,,9,9,9\n1,2,Bats,Ben,,9,9,9\n2,1,Owls,Ana,,9,9,9\n2,2,Bats,Ben,,,,\n"
    );
    for form in ["", "--html"] {
        assert!(
            run(&format!("bowling league {form}"), &scores)
                .output
                .contains("Bats did not bowl in week 2.")
        );
    }
}

#[test]
fn a_column_of_handicaps_without_rules_gets_a_note() {
    let ran = run(
        "bowling league",
        "Week,Team,Bowler,Hdcp,Score\n1,Owls,Ana,40,150",
    );
    assert!(ran.errors.contains("as it is written"), "{ran:?}");
}

#[test]
fn strict_takes_no_team_from_the_row_above() {
    let scores = format!("{HEADER}1,1,Owls,Ana,,150,160,170\n1,1,,Ben,,150,160,171\n");
    assert_eq!(run("bowling league", &scores).status, 0);
    assert_refuses(
        "bowling league --strict",
        &scores,
        "",
        &["cell C3", "no team"],
    );
}

#[test]
fn the_rules_file_gives_the_variant_and_its_errors_have_their_line() {
    let scores = format!("{HEADER}1,1,Owls,Ana,,350,160,170\n");
    let (five_pin, _folder) = league("variant = 'fivepin'");
    assert_eq!(
        [&five_pin, "bowling league"].map(|league| run(league, &scores).status),
        [0, 1]
    );
    assert_eq!(
        run(&format!("{five_pin} --variant duckpin"), &scores).status,
        2
    );
    let (misspelt, _folder) = league("games = 3\n\nvacancey = 130");
    let ran = run(&misspelt, &scores);
    assert!(
        ran.status == 2
            && ran.errors.contains("rules.toml, line 3")
            && ran.errors.contains("`vacancy`"),
        "{ran:?}"
    );
}

#[test]
fn an_option_that_cannot_be_used_is_wrong_usage() {
    for arguments in [
        "league --csv --html",
        "league --json --only Ana",
        "league --only Nobody",
        "league --week 0",
        "league rules.toml",
        "league --print-rules scores.csv",
        "league --print-rules --json",
        "league --notation marks",
        "schedule 1",
        "schedule 4 --strict",
        "schedule 4 --variant duckpin",
    ] {
        let ran = run(
            &format!("bowling {arguments}"),
            format!("{HEADER}1,1,Owls,Ana,,150,160,170"),
        );
        assert_eq!((ran.status, &*ran.output), (2, ""), "{arguments}");
    }
}
