use scorekeep_mahjong::riichi::Rules;
use scorekeep_mahjong::riichi::table::{Chombo, HonbaTo, LastSticks, TableRules, Ties};

/// Users keep such files, so this one must read the same in every release.
#[test]
fn every_key_of_format_1_is_read() {
    let mut expected = TableRules::TENHOU;
    (expected.start, expected.return_points) = (27_000, 33_000);
    expected.uma = [25, 5, -10, -20];
    expected.ties = Ties::Shared;
    expected.last_sticks = LastSticks::Lost;
    (expected.rons, expected.honba_to) = (3, HonbaTo::EachWinner);
    (expected.busting, expected.abortive_draws, expected.nagashi) = (false, false, false);
    (expected.goal, expected.chombo) = (None, Chombo::Mangan);
    (expected.rounds, expected.noten) = (1, 6000);

    let file = include_str!("format-1.toml");
    assert_eq!(TableRules::from_toml(file), Ok(expected));
    assert_eq!(TableRules::from_toml(&expected.to_toml()), Ok(expected));
    assert_eq!(Rules::from_toml(file).unwrap().name(), "tenhou");
}

#[test]
fn a_file_without_the_section_has_its_bases_table() {
    let rules = TableRules::from_toml("base = 'm-league'\nopen_tanyao = false").unwrap();
    let mut expected = TableRules::M_LEAGUE;
    expected.scoring.open_tanyao = false;
    assert_eq!(rules, expected);
    assert_eq!(TableRules::from_toml(&rules.to_toml()), Ok(rules));
}

#[test]
fn each_preset_has_a_table_that_prints_and_reads_back() {
    for (name, scoring) in Rules::PRESETS {
        let rules: TableRules = name.parse().unwrap();
        assert_eq!((rules.name(), rules.scoring), (*name, *scoring));
        assert_eq!(TableRules::from_toml(&rules.to_toml()), Ok(rules));
    }
}

#[test]
fn values_may_be_written_as_the_manual_prints_them() {
    let keys = "uma = [15, 5, −5, −15]\nties = 'seat'\nhonba_to = 'each_winner'\ngoal = false";
    let rules = TableRules::from_toml(&format!("base = 'tenhou'\n[table]\n{keys}")).unwrap();
    assert_eq!((rules.uma, rules.ties), ([15, 5, -5, -15], Ties::BySeat));
    assert_eq!((rules.honba_to, rules.goal), (HonbaTo::EachWinner, None));
}

#[test]
fn a_fault_names_its_line_and_key() {
    for (lines, expected) in [
        ("[table]\numa = [20, 10, -10, -10]", "line 3: `uma` is"),
        ("[table]\numa = [20, 0, -20]", "line 3: `uma` is"),
        (
            "[table]\numa = [15000, 5000, -5000, -15000]",
            "line 3: `uma` is",
        ),
        ("[table]\nnoten = 1000", "line 3: `noten` is"),
        ("[table]\nrons = 0", "line 3: `rons` is"),
        ("[table]\nrounds = 5", "line 3: `rounds` is"),
        ("[table]\nstart = -1", "line 3: `start` is"),
        ("[table]\nchombo = -20", "line 3: `chombo` is"),
        ("[table]\nties = shared", "line 3: `ties` is"),
        (
            "[table]\noka = 20",
            "line 3: `oka` is not a key of `[table]`",
        ),
        (
            "[table]\nopen_tanyao = true",
            "line 3: `open_tanyao` is not a key",
        ),
        ("rounds = 1", "line 2: `rounds` is not a key"),
        ("table = 1", "line 2: `table` is a section"),
    ] {
        let error = Rules::from_toml(&format!("base = 'tenhou'\n{lines}")).unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
    }
}
