//! Which rows are games, and whose, in each language. `|` ends a row.

use scorekeep_sheets::Reader;

use crate::{Found, read};

fn found(file: &str) -> Found {
    let found = read(Reader::default(), file.replace('|', "\n"));
    assert_eq!(found.faults, "", "{file}");
    found
}

#[test]
fn a_table_under_a_summarys_title_is_one() {
    for title in [
        "High Games",
        "Men's high series",
        "Bestleistungen",
        "ハイゲーム",
        "Meilleures parties",
        "Averages",
    ] {
        let found = found(&format!(
            "Name,G1,G2|Ana,150,160||{title}|Name,Score|Ana,220|Week 2|Name,G1,G2|Ana,170,180"
        ));
        assert_eq!(
            found.games,
            ["Ana 150", "Ana 160", "Ana 170", "Ana 180"],
            "{title}"
        );
        assert!(
            found
                .notes
                .contains(&format!("under `{title}` is taken for a summary"))
        );
    }
    let beside = found("Scores,,,High Games|Name,Score,,Name,Score|Ana,150,,Ana,220");
    assert_eq!(beside.games, ["Ana 150"]);
}

#[test]
fn other_titles_leave_a_table_its_games() {
    for above in [
        "High Rollers",
        "Summer Series",
        "Handicap",
        "Scratch League",
        "High game,200",
    ] {
        let found = found(&format!("Name,Score|Ben,200|{above}|Name,Score|Ana,150"));
        assert_eq!(found.games, ["Ben 200", "Ana 150"], "{above}");
    }
    assert_eq!(found("Averages|Name,G1,G2|Ana,150,160").games.len(), 2);
}

#[test]
fn a_summarys_word_may_lead_or_end_its_name() {
    let summaries = "Moyenne du soir,Ø,アベレージ,Meilleure partie,Total équipe,Total Aigles,Cumul,\
        Summe Löwen,Zwischensumme,Mannschaftsergebnis,チーム計,計,さくら合計,Mejor partida";
    for name in summaries.split(',') {
        let found = found(&format!("Name,Score|Ana,150|{name},170"));
        assert_eq!(found.games, ["Ana 150"], "{name}");
        assert!(found.notes.contains("row 3 (summary)"), "{name}");
    }
    for name in
        "Max Summer,Ana Totali,Average Joe,Ø. Hansen,山田 計,Meilleur Jean,Jan de Best".split(',')
    {
        let found = found(&format!("Name,Score|{name},170"));
        assert_eq!(
            (found.games, found.notes),
            (vec![format!("{name} 170")], String::new())
        );
    }
    let team = found("Team,Name,Score|Total Chaos,Ana,150|Total Chaos,,170");
    assert_eq!(team.games, ["Ana 150", "Ana 170"]);
}

#[test]
fn games_have_each_languages_headers() {
    for games in [
        "1. Spiel,2. Spiel",
        "Sp. 1,Sp. 2",
        "1ère partie,2ème partie",
        "1ª partida,2ª partida",
        "1st game,2nd game",
        "Ligne 1,Ligne 2",
        "L1,L2",
        "P1,P2",
    ] {
        let found = found(&format!("Spieler/in,{games},Total|Uwe,150,160,310"));
        assert_eq!(found.games, ["Uwe 150", "Uwe 160"], "{games}");
        assert_eq!(found.notes, "");
    }
}

#[test]
fn p1_is_no_game_beside_others_or_as_a_name() {
    assert_eq!(
        found("Name,G1,G2,P1,P2|Ana,150,160,1,0").games,
        ["Ana 150", "Ana 160"]
    );
    assert_eq!(
        found("Name,Game|P1,X X X X X X X X X XXX").games,
        ["P1 300"]
    );
}

#[test]
fn a_no_under_a_word_for_presence_is_an_absence() {
    let answered = found("Name,Score,Anwesend|Ana,150,ja|Ben,140,nein");
    assert_eq!(
        (answered.games, answered.others),
        (vec!["Ana 150".into()], vec!["Ben Absent".into()])
    );
    assert!(!answered.notes.contains("column"));
    let ticked = found("Name,Score,Présent|Ana,150,x|Ben,140,|Cleo,130,");
    assert_eq!(ticked.games.len(), 3);
    assert_eq!(ticked.notes.matches("where it is empty").count(), 1);
}

#[test]
fn two_digits_in_a_frame_of_three_balls_may_have_lost_a_zero() {
    let candlepin = |total: &str| {
        let file = format!(
            "Name,1,2,3,4,5,6,7,8,9,10,Score\nAna,73{},{total}",
            ",111".repeat(9)
        );
        read(Reader::under("candlepin".parse().unwrap()), file)
    };
    assert_eq!(candlepin("37").games, ["Ana 37"]);
    assert_eq!(candlepin("38").games, ["Ana 38"]);
    assert!(candlepin("").faults.contains("could be `73` or `-73`"));
}

#[test]
fn a_file_joined_to_another_may_start_with_a_byte_order_mark() {
    let joined = found("\"Name\",Score|Ana,150|\u{FEFF}\"Reyes, Ben\",160");
    assert_eq!(joined.games, ["Ana 150", "Reyes, Ben 160"]);
}
