//! A league's weeks and lanes, from dates in each of the languages.

use std::ops::ControlFlow;

use scorekeep_sheets::{Finding, Reader, SeasonFiles};

/// The week and lane of each row, or the first fault.
fn nights(header: &str, cells: &[&str]) -> Result<Vec<(u16, Option<u16>)>, String> {
    let rows = cells
        .iter()
        .enumerate()
        .map(|(at, cell)| format!("{cell};Owls;Bowler {at};150\n"));
    let file = format!("{header};Team;Name;Score\n{}", String::from_iter(rows));
    let (mut files, mut fault) = (SeasonFiles::default(), None);
    let read = Reader::default()
        .for_league()
        .read(file.as_bytes(), |finding| {
            if let Some(Finding::Fault(found)) = files.take(finding) {
                fault.get_or_insert(found.error.to_string());
            }
            ControlFlow::Continue(())
        });
    read.unwrap();
    fault.map_or(Ok(()), Err)?;
    let (book, _notes) = files.scorebook().map_err(|fault| fault.to_string())?;
    Ok(book
        .series()
        .map(|series| (series.week, series.lane))
        .collect())
}

#[test]
fn weeks_go_in_the_order_of_their_dates() {
    for [last, first, second] in [
        [
            "mardi 2 mars 2027",
            "mardi 29 septembre 2026",
            "mardi 6 octobre 2026",
        ],
        [
            "mar. 2 févr. 2027",
            "mar. 25 août 2026",
            "mar. 1er déc. 2026",
        ],
        [
            "martes, 5 de enero de 2027",
            "martes, 25 de agosto de 2026",
            "mar 1 dic 2026",
        ],
        [
            "Di, 02. Mrz 2027 19:30 Uhr",
            "Di, 29. Sep 2026",
            "Dienstag, 06. Okt 2026",
        ],
        [
            "Tue, March 2, 2027",
            "Sept 29, 2026",
            "Tuesday 6th October 2026 7:30 PM",
        ],
        [
            "2027年1月5日(火)",
            "2026年9月29日 火曜日",
            "2026/10/06（火）",
        ],
        ["令和9年1月5日", "令和8年9月29日", "令和8年10月6日"],
        ["11月1日", "10月11日", "10月12日"],
        ["mardi 5 janvier", "mardi 29 septembre", "mardi 6 octobre"],
        ["27/01/05", "26/09/29", "26/10/06"],
    ] {
        for header in ["Date", "Week"] {
            let weeks = nights(header, &[last, first, second]);
            assert_eq!(weeks, Ok(vec![(3, None), (1, None), (2, None)]), "{first}");
        }
    }
}

#[test]
fn a_weekday_or_a_time_makes_no_other_week() {
    let weeks = nights("Date", &["Tue 10/6/2026 19:00", "10/6/2026 7:45 PM"]);
    assert_eq!(weeks, Ok(vec![(1, None); 2]));
}

#[test]
fn lanes_that_became_dates_are_lanes() {
    let lanes = nights("Week;Lanes", &["1;2026-01-02", "1;4-Mar", "1;12/11/2026"]);
    assert_eq!(lanes, Ok(vec![(1, Some(1)), (1, Some(3)), (1, Some(11))]));
}

#[test]
fn a_number_below_one_is_no_week_or_lane() {
    for cells in ["-3;1", "−3;1", "Week -3;1", "0;1", "1;-3"] {
        let fault = nights("Week;Lane", &[cells]).unwrap_err();
        assert!(fault.contains("is not a"), "{cells}: {fault}");
    }
}
