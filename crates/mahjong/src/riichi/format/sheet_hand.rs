//! A hand's line in a sheet, read into an outcome with the place of each part.

use std::ops::Range;

use scorekeep_core::{Code, Error};

use super::sheet_claim;
use super::sheet_words::{KEYWORDS, Word, span_of, written};
use crate::riichi::rules::legality::illegal;
use crate::riichi::table::legality::{Part, Refusal};
use crate::riichi::table::names::nearest;
use crate::riichi::table::{Ending, Game, Outcome, Player, Win};

const CLAUSES: &str = "a hand is `NAME ron NAME VALUE`, `NAME tsumo VALUE`, `draw NAMES`, \
    `abort` or `chombo NAME`, with any `riichi NAMES;` before it";

pub(super) const OWN_LINE: &str = "give `end`, `penalty` and `scores` each a line of its own";

/// Where the parts of an outcome lie in its line.
#[derive(Default)]
pub(super) struct Places(Vec<(Part, Range<usize>)>);

impl Places {
    pub(super) fn place(&self, (error, part): Refusal) -> Error {
        match self.0.iter().rfind(|(each, _)| *each == part) {
            Some((_, span)) => error.at(span.clone()),
            None => error,
        }
    }
}

pub(super) fn read(
    line: &str,
    clauses: &[Vec<Word>],
    game: &Game,
) -> Result<(Outcome, Places), Error> {
    let whole = match (clauses.first(), clauses.last()) {
        (Some(first), Some(last)) => span_of(first).start..span_of(last).end,
        _ => 0..0,
    };
    let mut reader = Reader {
        line,
        game,
        riichi: Vec::new(),
        nagashi: Vec::new(),
        ending: None,
        places: Places(vec![(Part::Whole, whole.clone())]),
    };
    for clause in clauses {
        reader.clause(clause)?;
    }
    reader.finish(whole)
}

struct Reader<'a> {
    line: &'a str,
    game: &'a Game,
    riichi: Vec<Player>,
    nagashi: Vec<Player>,
    ending: Option<Ending>,
    places: Places,
}

impl Reader<'_> {
    fn clause(&mut self, words: &[Word]) -> Result<(), Error> {
        let (first, rest) = words.split_first().expect("no clause is empty");
        let way = rest.first().and_then(|second| second.keyword);
        let ending = match (first.keyword, rest) {
            (Some("riichi" | "nagashi" | "chombo"), []) => {
                return Err(first.unreadable("names nobody", "add the player's name"));
            }
            (Some("riichi"), _) => {
                let players = self.players(rest, Part::Riichi)?;
                self.riichi.extend(players);
                return Ok(());
            }
            (Some("nagashi"), _) => {
                let players = self.players(rest, Part::Nagashi)?;
                self.nagashi.extend(players);
                return Ok(());
            }
            (Some("draw"), _) => Ending::Draw {
                ready: self.ready(rest)?,
                nagashi: Vec::new(),
            },
            (Some("abort"), []) => Ending::Abort,
            (Some("abort"), [extra, ..]) => {
                let help = "write it alone, and any reason after a #";
                return Err(extra.unreadable("follows `abort`", help));
            }
            (Some("chombo"), [name]) => Ending::Chombo(self.player(name)?),
            (Some("chombo"), [name, extra, ..]) => {
                self.player(name)?;
                let help = "give each chombo a line of its own";
                return Err(extra.unreadable("follows the chombo", help));
            }
            (Some("players" | "rules"), _) => {
                let help =
                    "start a game with a line such as `players Ana, Ben, Cy, Dee; rules tenhou`";
                return Err(first.unreadable("has no place in a hand", help));
            }
            (Some("end" | "penalty" | "scores"), _) => {
                return Err(first.unreadable("has no place in a hand", OWN_LINE));
            }
            (None, [names @ .., last])
                if last.keyword == Some("riichi")
                    && names.iter().all(|name| name.keyword.is_none()) =>
            {
                let players = self.players(&words[..rest.len()], Part::Riichi)?;
                self.riichi.extend(players);
                return Ok(());
            }
            (None, [_, after @ ..]) if way == Some("tsumo") => {
                Ending::Tsumo(self.win(words, after)?)
            }
            (None, [_, from, discarder, after @ ..])
                if way == Some("ron") && self.says(from, &["from"]) =>
            {
                Ending::Ron {
                    discarder: self.player(discarder)?,
                    wins: vec![self.win(words, after)?],
                }
            }
            (None, [_, discarder, after @ ..]) if way == Some("ron") => Ending::Ron {
                discarder: self.player(discarder)?,
                wins: vec![self.win(words, after)?],
            },
            (None, [ron]) if way == Some("ron") => {
                let help = "add them and the value, as in `Ben ron Ana 3 30`";
                return Err(ron.unreadable("names no discarder", help));
            }
            _ => return Err(self.unknown_clause(first, rest)),
        };
        self.end_with(ending)
            .map_err(|error| error.at(span_of(words)))
    }

    fn end_with(&mut self, ending: Ending) -> Result<(), Error> {
        match (&mut self.ending, ending) {
            (None, ending) => self.ending = Some(ending),
            (Some(Ending::Ron { discarder, wins }), ron @ Ending::Ron { .. }) => {
                if ron.discarder() != Some(*discarder) {
                    let message = "the rons of one hand are on different players' discards";
                    let help = "name the same discarder in each, or give each hand its own line";
                    return Err(illegal(message, help));
                }
                wins.extend_from_slice(ron.wins());
            }
            _ => {
                let help = "only rons come together; give each hand a line of its own";
                return Err(illegal("the hand has ended already", help));
            }
        }
        Ok(())
    }

    /// The win in `clause`, of which `rest` is the value and any pao.
    fn win(&mut self, clause: &[Word], rest: &[Word]) -> Result<Win, Error> {
        let winner = self.player(&clause[0])?;
        let value_end = rest.iter().position(|word| word.keyword.is_some());
        let (value, after) = rest.split_at(value_end.unwrap_or(rest.len()));
        let liable = match after {
            [] => None,
            [stray, ..] if stray.keyword != Some("pao") => return Err(misplaced(stray)),
            [pao] => return Err(pao.unreadable("names nobody", "add the liable player")),
            [_, name] => Some(self.player(name)?),
            [_, name, extra, ..] => {
                self.player(name)?;
                let help = "put `pao NAME` last in its clause";
                return Err(extra.unreadable("follows the liable player", help));
            }
        };
        if value.is_empty() {
            return Err(sheet_claim::missing().at(span_of(clause)));
        }
        self.places.0.push((Part::Win(winner), span_of(clause)));
        self.places.0.push((Part::Claim(winner), span_of(rest)));
        let mut win = Win::new(winner, sheet_claim::read(self.line, value)?);
        win.liable = liable;
        Ok(win)
    }

    fn ready(&mut self, names: &[Word]) -> Result<Vec<Player>, Error> {
        match names {
            [word, ready @ ..]
                if !ready.is_empty() && self.says(word, &["tenpai", "聴牌", "テンパイ"]) =>
            {
                self.group(ready)
            }
            [word, not_ready @ ..]
                if !not_ready.is_empty() && self.says(word, &["noten", "ノーテン"]) =>
            {
                let not_ready = self.group(not_ready)?;
                Ok(Vec::from_iter(
                    self.game.players().filter(|each| !not_ready.contains(each)),
                ))
            }
            _ => self.group(names),
        }
    }

    /// Some players by their `names`, or `all` or `none` of them.
    fn group(&mut self, names: &[Word]) -> Result<Vec<Player>, Error> {
        match names {
            [word] if self.says(word, &["all", "全員"]) => Ok(self.game.players().collect()),
            [word] if self.says(word, &["none", "なし"]) => Ok(Vec::new()),
            _ => self.players(names, Part::Ready),
        }
    }

    /// Whether `word` is one of these, and no player's name.
    fn says(&self, word: &Word, words: &[&str]) -> bool {
        words.iter().any(|each| word.is(each)) && self.game.player(&word.text).is_err()
    }

    fn players(&mut self, names: &[Word], part: fn(Player) -> Part) -> Result<Vec<Player>, Error> {
        let mut players = Vec::new();
        for name in names {
            let player = self.player(name)?;
            self.places.0.push((part(player), name.span.clone()));
            players.push(player);
        }
        Ok(players)
    }

    fn player(&self, name: &Word) -> Result<Player, Error> {
        player(name, self.game)
    }

    fn unknown_clause(&self, first: &Word, rest: &[Word]) -> Error {
        let meant =
            |word: &Word, choices: &[&str]| match nearest(&word.text, choices.iter().copied())
                .filter(|_| word.keyword.is_none())
            {
                Some(near) => format!("did you mean `{near}`?"),
                None => CLAUSES.into(),
            };
        let starts = [&KEYWORDS[..], &["end", "penalty", "scores"]].concat();
        let is_win = rest
            .iter()
            .any(|word| matches!(word.keyword, Some("ron" | "tsumo" | "riichi")));
        match (self.player(first), rest) {
            (Ok(_), [second, _, ..]) if second.keyword == Some("riichi") => misplaced(second),
            (Ok(_), [second, ..]) => {
                second.unreadable("is not `ron` or `tsumo`", meant(second, &["ron", "tsumo"]))
            }
            (Err(_), [_, ..])
                if first.text.starts_with(|first: char| first.is_numeric())
                    && first.text.ends_with(['.', ')', ':']) =>
            {
                let help = "leave it out, or label the hand as in `E1` or `S2-1`";
                first.unreadable("is no label of a hand", help)
            }
            (Err(error), _) if is_win => error,
            _ => first.unreadable("does not start a clause", meant(first, &starts)),
        }
    }

    fn finish(mut self, whole: Range<usize>) -> Result<(Outcome, Places), Error> {
        match (&mut self.ending, self.nagashi.first()) {
            (Some(Ending::Draw { nagashi, .. }), _) => *nagashi = self.nagashi,
            (_, Some(&player)) => {
                let help = "add `draw`, with those who were ready";
                let error = illegal("nagashi comes only with an exhaustive draw", help);
                return Err(self.places.place((error, Part::Nagashi(player))));
            }
            _ => {}
        }
        let Some(ending) = self.ending else {
            let error = Error::new(Code::Syntax, "the line does not say how the hand ended");
            let help = "a hand is one line, as in `riichi Ben; Ben ron Ana 3 30`";
            return Err(error.with_help(help).at(whole));
        };
        let riichi = self.riichi;
        Ok((Outcome { riichi, ending }, self.places))
    }
}

/// The player of `game` whom a word names.
pub(super) fn player(name: &Word, game: &Game) -> Result<Player, Error> {
    match (game.player(&name.text), name.keyword) {
        (Ok(_), _) if name.is_reserved() => Err(unquoted_keyword(name)),
        (Ok(player), _) => Ok(player),
        (Err(_), Some(_)) => Err(misplaced(name)),
        (Err(error), None) => {
            let names = game.players().map(|player| game.name(player));
            let error = match nearest(&name.text, names) {
                Some(near) if !name.is_quoted && written(near) != near => {
                    let help = error.help().unwrap_or_default();
                    let help = format!("{help} That name goes in double quotes");
                    error.with_help(help)
                }
                _ => error,
            };
            Err(error.at(name.span.clone()))
        }
    }
}

fn misplaced(keyword: &Word) -> Error {
    let help = "put a semicolon between clauses, as in `riichi Ben; Ben ron Ana 3 30`";
    keyword.unreadable("is out of place", help)
}

pub(super) fn unquoted_keyword(name: &Word) -> Error {
    let help = format!("as a name it goes in double quotes: \"{}\"", name.text);
    name.unreadable("is one of the sheet's own words", help)
}
