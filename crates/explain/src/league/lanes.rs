//! Who meets whom next week.

use scorekeep_bowling::league::{Pairing, Season};

use crate::document::{Cell, Column, Layout, Part, Table};

pub fn part(season: &Season) -> Part {
    let next = &season.next_week;
    let meetings = next.meetings.iter().map(|meeting| {
        let ([left, right], [one, other]) = (meeting.lanes, &meeting.teams);
        vec![
            Cell::of(format!("{left}-{right}")),
            Cell::of(one),
            Cell::of(other),
        ]
    });
    let byes = next
        .byes
        .iter()
        .map(|team| vec!["Bye".into(), Cell::of(team), Cell::default()]);
    let columns = ["Lanes", "Odd lane", "Even lane"].map(Column::words);
    let table = (!next.meetings.is_empty()).then(|| Table::new(columns, meetings.chain(byes)));
    let heading = match next.pairing {
        Pairing::Suggested | Pairing::RollOff => "Suggested lanes",
        _ => "Lanes",
    };
    Part::new("lanes", &format!("{heading} for week {}", next.week), table)
        .with_layout(Layout::Small)
        .with_remark(remark(next.pairing))
}

/// Where the matches come from, unless that is the league's usual schedule.
pub fn remark(pairing: Pairing) -> Option<String> {
    Some(String::from(match pairing {
        Pairing::Positions => "A position round: first meets second, and so on.",
        Pairing::RollOff => "A roll-off between the leaders, which adds nothing to the standings.",
        Pairing::Suggested => {
            "The weeks so far did not follow this schedule. If the league has its own, go by that."
        }
        _ => return None,
    }))
}
