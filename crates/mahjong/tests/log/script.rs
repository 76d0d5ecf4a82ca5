//! A first hand told in the players' notation, and written as a log in each format.
//!
//! The players are A, B, C and D. A hand that is left empty is dealt from the tiles that the script
//! does not name, and so are the draws that it skips.

use scorekeep_mahjong::riichi::log::Log;
use scorekeep_mahjong::riichi::table::{Played, TableRules};
use scorekeep_mahjong::{Error, Suit, Tile};
use serde_json::{Value, json};

const NAMES: [&str; 4] = ["A", "B", "C", "D"];

pub struct Script {
    pub rules: TableRules,
    dealt: Vec<Vec<Tile>>,
    indicators: Vec<Tile>,
    ura: Vec<Tile>,
    spare: Vec<Tile>,
    /// The mjai events.
    events: Vec<Value>,
    /// Tenhou's takes and discards for each player, and its result.
    lists: Vec<[Vec<Value>; 2]>,
    result: Vec<Value>,
    /// Who last drew or gave up a tile, and which.
    last: (usize, Tile),
}

fn tiles(text: &str) -> Vec<Tile> {
    Tile::parse_all(text).unwrap()
}

fn mjai(tiles: &[Tile]) -> Vec<String> {
    let name = |tile: &Tile| match (tile.suit(), usize::from(tile.rank().get())) {
        (Suit::Honours, rank) => "ESWNPFC"[rank - 1..rank].into(),
        _ => format!("{}{}", tile.plain(), if tile.is_red() { "r" } else { "" }),
    };
    tiles.iter().map(name).collect()
}

fn tenhou(tiles: &[Tile]) -> Vec<u8> {
    let number = |tile: &Tile| match tile.suit() as u8 + 1 {
        suit if tile.is_red() => 50 + suit,
        suit => 10 * suit + tile.rank().get(),
    };
    tiles.iter().map(number).collect()
}

fn marked(letter: char, at: usize, set: &[Tile]) -> Value {
    let mut text = String::from_iter(tenhou(set).iter().map(u8::to_string));
    text.insert(2 * at, letter);
    text.into()
}

/// The tiles that nothing in `texts` names, mixed. Those to `hold back` are the last to be drawn.
fn spare_tiles(texts: &[&str], players: usize) -> Vec<Tile> {
    let characters = if players == 3 { "19m" } else { "123456789m" };
    let mut spare = tiles(&format!("{characters} 123456789p 123456789s 1234567z")).repeat(4);
    let mut held_back = Vec::new();
    for clause in texts.iter().flat_map(|text| text.split(';')) {
        match Vec::from_iter(clause.split_whitespace())[..] {
            ["hold", "back", kinds] => held_back = tiles(kinds),
            [_, "draws" | "passes", named] | ["dora" | "ura", named] | [named]
                if named.starts_with(|first: char| first.is_ascii_digit()) =>
            {
                for tile in tiles(named) {
                    let at = spare.iter().position(|&each| each == tile.plain());
                    at.map(|at| spare.remove(at));
                }
            }
            _ => {}
        }
    }
    let mut mixed = Vec::from_iter(spare.into_iter().enumerate());
    mixed.sort_by_key(|&(at, tile)| (!held_back.contains(&tile), at * 37 % 139));
    mixed.into_iter().map(|(_, tile)| tile).collect()
}

impl Script {
    /// `play` has clauses such as `A draws 3p; A throws 1z; B calls 11z; skip 2; C ron`.
    pub fn new(hands: &[&str], play: &str) -> Self {
        let mut spare = spare_tiles(&[hands, &[play]].concat(), hands.len());
        let deal = |hand: &&str| match *hand {
            "" => spare.split_off(spare.len() - 13),
            hand => tiles(hand),
        };
        let mut script = Self {
            rules: [TableRules::TENHOU_3P, TableRules::TENHOU][hands.len() - 3],
            dealt: hands.iter().map(deal).collect(),
            indicators: Vec::new(),
            ura: Vec::new(),
            spare,
            events: Vec::new(),
            lists: vec![Default::default(); hands.len()],
            result: Vec::new(),
            last: (hands.len() - 1, tiles("1z")[0]),
        };
        play.split(';').for_each(|clause| script.follow(clause));
        script
    }

    pub fn under(mut self, rules: TableRules) -> Self {
        self.rules = rules;
        self
    }

    fn follow(&mut self, clause: &str) {
        match Vec::from_iter(clause.split_whitespace())[..] {
            ["hold", "back", _] => {}
            ["dora", named] => self.indicators = tiles(named),
            ["ura", named] => self.ura = tiles(named),
            ["skip", turns] => (0..turns.parse().unwrap()).for_each(|_: u8| {
                let (next, tile) = ((self.last.0 + 1) % self.dealt.len(), self.spare.pop());
                self.act(next, "passes", &[tile.unwrap()]);
            }),
            ["draw"] => {
                self.events.push(json!({"type": "ryukyoku"}));
                self.result = vec!["流局".into()];
            }
            [name, verb, ref named @ ..] => {
                let player = NAMES.iter().position(|&each| each == name).unwrap();
                self.act(player, verb, &tiles(&named.concat()));
            }
            _ => panic!("{clause}"),
        }
    }

    fn act(&mut self, player: usize, verb: &str, named: &[Tile]) {
        let (from, offered) = self.last;
        let north = tiles("4z")[0];
        let tile = named.first().copied().unwrap_or(north);
        let (kind, take, discard) = match verb {
            "passes" => {
                return ["draws", "throws"]
                    .into_iter()
                    .for_each(|verb| self.act(player, verb, named));
            }
            "ron" | "tsumo" => return self.win(player, from),
            "calls" => return self.call(player, named, from, offered),
            "draws" => ("tsumo", Some(tenhou(named)[0].into()), None),
            "throws" => ("dahai", None, Some(tenhou(named)[0].into())),
            "riichi" => {
                self.events.push(json!({"type": "reach", "actor": player}));
                ("dahai", None, Some(format!("r{}", tenhou(named)[0]).into()))
            }
            "ankan" => ("ankan", None, Some(marked('a', 3, named))),
            "adds" => (
                "kakan",
                None,
                Some(marked(
                    'k',
                    0,
                    &[tile, tile.plain(), tile.plain(), tile.plain()],
                )),
            ),
            "kita" => ("nukidora", None, Some(marked('f', 0, &[north]))),
            _ => panic!("{verb}"),
        };
        self.events.push(json!({"type": kind, "actor": player, "pai": mjai(&[tile])[0], "consumed": mjai(named)}));
        self.lists[player][0].extend(take);
        self.lists[player][1].extend(discard);
        self.last = (player, tile);
    }

    fn call(&mut self, player: usize, own: &[Tile], from: usize, tile: Tile) {
        let (kind, letter) = match own {
            [_, _, _] => ("daiminkan", 'm'),
            [one, other] if one.plain() == other.plain() => ("pon", 'p'),
            _ => ("chi", 'c'),
        };
        self.events.push(json!({"type": kind, "actor": player, "target": from, "pai": mjai(&[tile])[0], "consumed": mjai(own)}));
        let at = [0, 0, 1, own.len()][(player + 4 - from) % 4];
        self.lists[player][0].push(marked(
            letter,
            at,
            &[&own[..at], &[tile], &own[at..]].concat(),
        ));
        self.lists[player][1].extend((letter == 'm').then_some(0.into()));
    }

    fn win(&mut self, winner: usize, from: usize) {
        self.events.push(json!({"type": "hora", "actor": winner, "target": from, "uradora_markers": mjai(&self.ura)}));
        self.result.push(json!([winner, from, winner]));
    }

    pub fn mjai(&self) -> String {
        let dealt = Vec::from_iter(self.dealt.iter().map(|hand| mjai(hand)));
        let indicators = mjai(&self.indicators);
        let mut events = vec![
            json!({"type": "start_game", "names": NAMES}),
            json!({"type": "start_kyoku", "bakaze": "E", "kyoku": 1, "honba": 0, "dora_marker": indicators[0], "tehais": dealt}),
        ];
        let later = indicators[1..].iter();
        events.extend(self.events.iter().cloned());
        events.extend(later.map(|marker| json!({"type": "dora", "dora_marker": marker})));
        String::from_iter(events.iter().map(|event| format!("{event}\n")))
    }

    /// The first winner has all the `deltas`.
    pub fn tenhou(&self, deltas: &[i64]) -> String {
        let mut scores = vec![self.rules.start; self.dealt.len()];
        scores.resize(4, 0);
        let mut hand = vec![
            json!([0, 0, 0]),
            json!(scores),
            json!(tenhou(&self.indicators)),
            json!(tenhou(&self.ura)),
        ];
        for (dealt, [takes, discards]) in self.dealt.iter().zip(&self.lists) {
            hand.extend([json!(tenhou(dealt)), json!(takes), json!(discards)]);
        }
        hand.resize(16, json!([]));
        let mut result = self.result.clone();
        if result.first().is_some_and(Value::is_array) {
            let paid = |at| {
                if at == 0 {
                    json!(deltas)
                } else {
                    json!([0, 0, 0, 0])
                }
            };
            let wins = result
                .into_iter()
                .enumerate()
                .flat_map(|(at, win)| [paid(at), win]);
            result = ["和了".into()].into_iter().chain(wins).collect();
        }
        hand.push(result.into());
        json!({"name": NAMES, "log": [hand]}).to_string()
    }

    /// The log, once both formats have given the same game or the same cause.
    #[track_caller]
    pub fn read(&self) -> Result<Log, Error> {
        let log = Log::read(&self.mjai(), Some(&self.rules));
        let deltas = log.as_ref().ok().and_then(|log| {
            let hand = log.game().hands().first()?;
            Some(Vec::from_iter(
                log.game().players().map(|player| hand.delta(player)),
            ))
        });
        let other = Log::read(&self.tenhou(&deltas.unwrap_or_default()), Some(&self.rules));
        let gist = |read: &Result<Log, Error>| match read {
            Ok(log) => Ok((
                log.game().clone(),
                Vec::from_iter(log.game().players().map(|player| log.turns(player))),
            )),
            Err(error) => Err(error.code()),
        };
        assert_eq!(gist(&log), gist(&other), "{log:?}\n{other:?}");
        log
    }

    /// The yaku of each win, or else the table's line for the hand, and what each player gains.
    #[track_caller]
    pub fn assert_ends(&self, said: &str, deltas: &[i64]) {
        let game = self.read().unwrap().into_game();
        let hand: &Played = &game.hands()[0];
        let yaku = hand.wins().iter().map(|win| {
            let ids = win.score().unwrap().yaku().map(|(yaku, _)| yaku.id());
            Vec::from_iter(ids).join(" ")
        });
        let told = match hand.wins() {
            [] => game.line_of(hand.outcome()),
            _ => Vec::from_iter(yaku).join("; "),
        };
        let gains = Vec::from_iter(game.players().map(|player| hand.delta(player)));
        assert_eq!((&*told, &*gains), (said, deltas));
    }
}
