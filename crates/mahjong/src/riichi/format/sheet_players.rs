//! The line that starts a game in a sheet.

use scorekeep_core::{Code, Error};

use super::sheet_hand::unquoted_keyword;
use super::sheet_rules::{self, EXAMPLE};
use super::sheet_words::{Word, clauses, span_of};
use crate::riichi::table::names::nearest;
use crate::riichi::table::{Game, TableRules};

pub(super) fn read(line: &str, default: &TableRules) -> Result<Game, Error> {
    let clauses = clauses(line)?;
    let mut players = None;
    let mut rules = None;
    let mut changes = Vec::new();
    for clause in &clauses {
        let first = &clause[0];
        match first.keyword {
            Some("players") if players.is_none() => players = Some(clause),
            Some("rules") if rules.is_none() => rules = Some(sheet_rules::named(clause, default)?),
            _ if players.is_none() => return Err(no_players(Some(first))),
            None | Some("chombo" | "nagashi") if sheet_rules::is_change(first) => {
                changes.push(&clause[..])
            }
            _ => {
                let help = format!("give each hand a line of its own, after `{EXAMPLE}`");
                return Err(first.unreadable("has no place in a `players` line", help));
            }
        }
    }
    let players = players.ok_or_else(|| no_players(None))?;
    let names = &players[1..];
    check_separate(names)?;
    let texts = Vec::from_iter(names.iter().map(|name| &name.text));
    let rules = sheet_rules::changed(rules.unwrap_or(*default), &changes, line)?;
    Game::seat(&texts, &rules)
        .map_err(|(error, at)| error.at(at.map_or(span_of(players), |at| names[at].span.clone())))
}

fn no_players(first: Option<&Word>) -> Error {
    let help = format!("put a line such as `{EXAMPLE}` first");
    let Some(word) = first else {
        return Error::new(Code::Syntax, "a game must start with its players").with_help(help);
    };
    let help = match nearest(&word.text, ["players"].into_iter()) {
        Some(_) => "did you mean `players`?".into(),
        None => help,
    };
    word.unreadable("comes first, but a game must start with its players", help)
}

/// Spaces may part the names only if no comma does: `Ana Reyes, Ben, Cy` is not four players.
fn check_separate(names: &[Word]) -> Result<(), Error> {
    if let Some(name) = names.iter().find(|name| name.is_reserved()) {
        return Err(match name.keyword {
            Some("rules") => name.unreadable("is out of place", format!("write `{EXAMPLE}`")),
            _ => unquoted_keyword(name),
        });
    }
    let has_commas = names.iter().any(|name| name.follows_comma);
    match names.windows(2).find(|two| !two[1].follows_comma) {
        Some(two) if has_commas => Err(Error::new(Code::Syntax, "these may be one name or two")
            .with_help("put a comma between two names, or double quotes around one")
            .at(span_of(two))),
        _ => Ok(()),
    }
}
