//! A league's memory follows its rows. The test is alone in its process, which it measures.
#![cfg(target_os = "linux")]

use scorekeep_screens::league::{self, Importer, about};
use serde_json::{Value, json};

const WEEKS: usize = 2000;

fn peak_megabytes() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let (_, rest) = status.split_once("VmHWM:").unwrap();
    let kilobytes: u64 = rest.split_whitespace().next().unwrap().parse().unwrap();
    kilobytes / 1024
}

#[test]
fn two_new_teams_in_every_other_week_take_little_memory() {
    let mut file = String::from("Week,Lane,Team,Bowler,Score\n");
    for team in 0..2 * WEEKS {
        let (week, lane) = (1 + team / 2 * 2, 1 + team % 2);
        file += &format!("{week},{lane},Team {team},Bowler {team},150\n");
    }
    let mut importer = Importer::new(None).unwrap();
    importer.read("scores.csv", file.as_bytes(), "{}").unwrap();
    let imported: Value = importer.finish(None).parse().unwrap();

    let wanted = json!({"week": 2 * WEEKS - 1, "sheet": {"kind": "standings"}});
    let request = json!([imported["league"], wanted]).to_string();
    let sheet = scorekeep_screens::ask(about(league::sheet), &request);
    // A team is missed only between its first week and its last, so only whole weeks are.
    let gaps = WEEKS - 1;
    assert!(sheet.contains(&format!("; and {} more.", gaps - 6)));
    assert!(peak_megabytes() < 100, "{} MB", peak_megabytes());
}
