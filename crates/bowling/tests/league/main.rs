//! Leagues, written as a secretary would.

mod changes;
mod events;
mod faults;
mod ledger_events;
mod ledger_names;
mod ledgers;
mod properties;
#[cfg(feature = "toml")]
mod rules_files;
mod schedule;
mod seasons;
#[cfg(feature = "serde")]
mod stored_ledgers;

use scorekeep_bowling::league::{
    Member, RuleKey, Rules, Score, Scorebook, ScorebookError, Season, Series,
};

/// Such as `handicap 90%220; points.game 2`.
fn rules(settings: &str) -> Rules {
    let mut rules = Rules::default();
    for (name, value) in settings
        .split("; ")
        .filter_map(|setting| setting.split_once(' '))
    {
        RuleKey::named(name)
            .unwrap()
            .set(&mut rules, value)
            .unwrap();
    }
    rules
}

fn score(written: &str) -> Score {
    let pins = written.trim_start_matches(['a', 'v', 'i']).parse().ok();
    match written.as_bytes()[0] {
        b'a' => Score::Absent(pins),
        b'v' => Score::Vacant(pins),
        b'i' => Score::TeamOnly(pins.unwrap()),
        b'_' => Score::Empty,
        _ => Score::Bowled(pins.unwrap()),
    }
}

/// A line is `WEEK MEETS TEAM BOWLER SCORES…`, where `MEETS` is a lane, an opponent or `-`; or
/// `roster TEAM BOWLER ENTERING [GAMES PINS]`. A `;` ends it too. It may end in `forfeit`, and in
/// such words as `hdcp=40`.
fn book(lines: &str) -> Scorebook {
    let mut book = Scorebook::default();
    for line in lines.split(['\n', ';']) {
        let is_extra = |word: &&str| word.contains('=') || *word == "forfeit";
        let (extras, words): (Vec<_>, Vec<_>) = line.split_whitespace().partition(is_extra);
        let extra = |key: &str| extras.iter().find_map(|word| word.strip_prefix(key));
        let week_after = |key| extra(key).map(|week| week.parse().unwrap());
        match words[..] {
            [] => {}
            ["roster", team, bowler, entering, ref carried @ ..] => {
                let mut member = Member::new(bowler);
                (member.team, member.entering) = (Some(team), entering.parse().ok());
                member.is_substitute = team == "Subs";
                if let [games, pins] = carried {
                    (member.games, member.pins) = (games.parse().unwrap(), pins.parse().unwrap());
                }
                member.left = week_after("left=");
                book.enrol(member);
            }
            [week, meets, team, bowler, ref scores @ ..] => {
                let scores = Vec::from_iter(scores.iter().copied().map(score));
                let bowler = if bowler == "Vacant" { "" } else { bowler };
                let mut series = Series::new(week.parse().unwrap(), team, bowler, &scores);
                series.lane = meets.parse().ok();
                series.opponent = meets.starts_with(char::is_alphabetic).then_some(meets);
                series.handicap = extra("hdcp=").map(|pins| pins.parse().unwrap());
                (series.forfeit, series.bowled) =
                    (extra("forfeit").is_some(), week_after("bowled="));
                (series.division, series.group) = (extra("division="), extra("group="));
                book.add(series);
            }
            _ => panic!("{line}"),
        }
    }
    book
}

#[track_caller]
fn season(settings: &str, lines: &str) -> Season {
    book(lines).season(&rules(settings), None).unwrap()
}

#[track_caller]
fn fault(settings: &str, lines: &str) -> ScorebookError {
    book(lines).season(&rules(settings), None).unwrap_err()
}

/// Such as `1 Owls 3-1 1500`: the place, the points won and lost, and the pins with handicap.
fn standings(season: &Season) -> Vec<String> {
    let rows = season.teams.iter();
    rows.map(|row| {
        format!(
            "{} {} {}-{} {}",
            row.place, row.team, row.won, row.lost, row.pins
        )
    })
    .collect()
}

fn notes(season: &Season) -> String {
    Vec::from_iter(season.notes.iter().map(|note| &*note.message)).join("; ")
}
