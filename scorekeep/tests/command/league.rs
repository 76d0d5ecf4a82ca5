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
        "--recaps",
        "--record cy",
        "--season-end",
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
    for form in [
        "",
        "--explain",
        "--csv",
        "--html",
        "--json",
        "--recaps",
        "--recaps --csv",
        "--season-end",
    ] {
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
        "league --record Nobody",
        "league --record Owls",
        "league --recaps --season-end",
        "league --recaps --json",
        "league --xlsx --html",
        "league --print-rules --recaps",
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

const TWO_WEEKS: &str = "Week,Lane,Team,Bowler,Entering,Division,Sex,In person,Game 1,Game 2
1,11,@Home,=Ana,150,North,F,,160,171
1,12,Bats,Blind,,North,M,yes,140,150
1,13,Foxes,Cy,170,South,,,a,a
2,11,Bats,Blind,,,,yes,100,110
2,12,@Home,=Ana,,,,,180,
2,12,@Home,Sam,,,,,,199
2,13,Foxes,Cy,,,,,a,a
";

#[test]
fn next_weeks_forms_once_filled_in_are_that_weeks_file() {
    let (league, _folder) = league("handicap = '90%220'");
    let forms = run(&format!("{league} --recaps"), TWO_WEEKS).output;
    assert!(
        forms.contains("(week 3, lanes 11-12)") && forms.contains("(week 3, bye)"),
        "{forms}"
    );
    let file = run(&format!("{league} --recaps --csv"), TWO_WEEKS).output;
    assert!(
        file.contains(",'@Home,'=Ana,170,45,,,") && !file.contains("Sam"),
        "{file}"
    );
    let filled = file
        .replace(",,,,\n", ",201,202,,\n")
        .replace(",,,,yes", ",203,204,,yes");
    let ran = run(
        &format!("{league} --strict --json"),
        format!("{TWO_WEEKS}\n{filled}"),
    );
    let season: serde_json::Value = serde_json::from_str(&ran.output).unwrap();
    assert_eq!(
        (&season["week"], ran.errors.lines().count()),
        (&3.into(), 1),
        "{ran:?}"
    );
    let games = season["bowlers"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| &row["games"]);
    assert_eq!(Vec::from_iter(games), [5, 6, 2, 1]);
}

#[test]
fn the_seasons_end_is_next_seasons_roster() {
    let (league, _folder) = league("halves = [1]");
    let end = run(&format!("{league} --season-end"), TWO_WEEKS).output;
    let end = Vec::from_iter(end.split_whitespace()).join(" ");
    for words in [
        "Half 1, to week 1 (North) @Home 3",
        "Whole season (North) @Home 6",
        "=Ana @Home 170 3 511 180 331",
    ] {
        assert!(end.contains(words), "{end}");
    }
    let roster = run(&format!("{league} --season-end --csv"), TWO_WEEKS).output;
    assert_eq!(
        roster,
        "Team,Bowler,Entering,Division,Group,In person\n'@Home,'=Ana,170,North,F,\nBats,Blind,125,North,M,yes\nFoxes,Cy,170,South,,\nSubstitutes,Sam,199,,,\n"
    );
    let next = format!("{roster}\nWeek,Team,Bowler,Score\n1,@Home,=Ana,a\n1,Bats,Sam,a\n");
    let ran = run("bowling league --season-end --csv", next);
    assert_eq!(
        (ran.errors.lines().count(), &ran.output),
        (1, &roster),
        "{ran:?}"
    );
}

#[test]
fn a_bowlers_record_has_the_average_after_each_week() {
    let record =
        |form: &str| run(&format!("bowling league --record =ana {form}"), TWO_WEEKS).output;
    assert_eq!(
        record("--csv"),
        "Week,1,2,Series,Games,Pins,Average\n1,160,171,331,2,331,165\n2,180,,180,3,511,170\n"
    );
    assert_eq!(record("--html").matches("<circle").count(), 2 + 3);
    assert!(record("").contains('█'));
}

#[test]
fn a_season_that_is_taken_over_says_so_on_the_sheet() {
    let scores = "Week,Team,Name,Score\n9,Owls,Ana,150\n9,Bats,Ben,160\n";
    assert!(
        run("bowling league --html", scores)
            .output
            .contains("no points carried in")
    );
    let (league, _folder) =
        league("[[adjustments]]\nweek = 8\nteam = 'Owls'\nwon = 9.5\nwhy = '<i>Old sheet'");
    let sheet = run(&format!("{league} --html"), scores).output;
    assert!(
        sheet.contains("+9.5")
            && sheet.contains("&lt;i&gt;Old sheet")
            && !sheet.contains("carried in")
    );
}

#[test]
fn the_working_shows_a_teams_handicap() {
    let (league, _folder) = league("team_handicap = '90%'");
    let scores = "Week,Team,Name,Book,Score\n1,Owls,Ana,150,150\n1,Bats,Ben,161,160\n";
    let working = run(&format!("{league} --only owls"), scores).output;
    assert!(
        working.contains("9  90% of (161 − 150) = 9.9, without the fraction"),
        "{working}"
    );
}

#[test]
fn a_forfeit_without_games_is_no_skipped_row() {
    let ran = run(
        "bowling league",
        "Week,Team,Name,Score,Forfeit\n1,Owls,Ana,150,\n1,Bats,Ben,,yes\n",
    );
    assert_eq!((ran.status, &*ran.errors), (0, ""));
}

#[test]
fn a_roster_alone_gives_the_first_nights_forms() {
    let (league, _folder) = league("handicap = '90%220'\ngames = 1");
    let ran = run(
        &format!("{league} --recaps --csv"),
        "Team,Bowler,Entering\nOwls,Ana,150\nBats,Ben,\nSubs,Sam,99\n",
    );
    assert_eq!(
        ran.output,
        "Week,Lane,Team,Bowler,Bowler avg,Hdcp,Game 1,Entering\n1,1,Owls,Ana,150,63,,\n1,2,Bats,Ben,,,,\n"
    );
    let filled = ran
        .output
        .replace("150,63,,", "150,63,160,150")
        .replace("Ben,,,,", "Ben,200,,170,");
    let errors = run(&league, filled).errors;
    assert!(
        errors.contains("row 3: the average of `Ben`") && errors.lines().count() == 1,
        "{errors}"
    );
}

#[test]
fn a_roll_off_after_the_last_half_leaves_its_table_on_the_sheet() {
    let (league, _folder) = league("halves = [1]\nroll_offs = [2]");
    let scores =
        "Week,Team,Name,Score\n1,Owls,Ana,150\n1,Bats,Ben,160\n2,Owls,Ana,170\n2,Bats,Ben,140\n";
    let sheet = run(&league, scores).output;
    let sheet = Vec::from_iter(sheet.split_whitespace()).join(" ");
    assert!(sheet.contains("1 Bats 2 0 2–0 160"), "{sheet}");
}

#[test]
fn a_match_that_was_bowled_early_gets_no_form() {
    let scores = "Week,Lane,Team,Name,Score,Bowled\n1,1,Owls,Ana,9,\n1,2,Bats,Ben,8,\n1,3,Foxes,Cy,7,\n1,4,Herons,Di,6,\n2,1,Owls,Ana,9,1\n2,2,Bats,Ben,9,1\n";
    let file = run("bowling league --recaps --csv", scores).output;
    assert!(
        file.contains("Foxes") && file.contains("Herons") && file.lines().count() == 3,
        "{file}"
    );
}
