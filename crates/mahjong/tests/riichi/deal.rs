//! Random wins, for three players and for four. Some can't have happened, or have no yaku.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use scorekeep_mahjong::riichi::{
    self, Call, Flag, Hand, Indicators, Rules, Score, Situation, Wind,
};
use scorekeep_mahjong::{Code, Suit, Tile};

#[derive(Clone, Debug)]
pub struct Win {
    pub closed: Vec<Tile>,
    pub calls: Vec<Call>,
    pub situation: Situation,
    pub rules: Rules,
    pub is_sets_and_a_pair: bool,
}

impl Win {
    pub fn score(&self) -> Result<Score, Code> {
        let hand = Hand::new(&self.closed, &self.calls);
        hand.and_then(|hand| riichi::score(&hand, &self.situation, &self.rules))
            .map_err(|error| error.code())
    }
}

/// A hand's sets start from one small pool of tiles, so that the rare yaku turn up.
const POOLS: [&str; 11] = [
    "123456789m123456789p123456789s1234567z",
    "123456789p",
    "1479m179p179s17z",
    "23m23p23s",
    "1234567z1m",
    "23468s6z",
    "2345s",
    "147p5z",
    "19m19p19s",
    "567z1p",
    "1234z5p",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    ClosedSets,
    SetsWithCalls,
    FourKans,
    ThreeDragons,
    SevenPairs,
    ThirteenOrphans,
    NineGates,
}

/// How a set is held, in a hand with calls.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Held {
    Closed,
    Open,
    OpenKan,
    ClosedKan,
}

/// The tiles of `text` that a game under `rules` has.
fn in_play(text: &str, rules: &Rules) -> Vec<Tile> {
    let mut tiles = Tile::parse_all(text).unwrap();
    tiles.retain(|&tile| is_in_play(tile, rules));
    tiles
}

fn is_in_play(tile: Tile, rules: &Rules) -> bool {
    let is_inner_character = tile.suit() == Suit::Characters && matches!(tile.rank().get(), 2..=8);
    let is_lacking = rules.players() == 3 && is_inner_character;
    !is_lacking && (!tile.is_red() || rules.red_fives != [0; 3])
}

fn sequence_from(lowest: Tile, rules: &Rules) -> Option<Vec<Tile>> {
    let above = |step| {
        let tile = Tile::new(lowest.rank().get() + step, lowest.suit())?;
        (tile.suit() != Suit::Honours && is_in_play(tile, rules)).then_some(tile)
    };
    (0..3).map(above).collect()
}

prop_compose! {
    fn rules()(preset in select(Rules::PRESETS), open_tanyao in prop::bool::weighted(0.8)) -> Rules {
        let (_, mut rules) = preset;
        rules.open_tanyao = open_tanyao;
        rules
    }
}

fn indicators(rules: &Rules) -> impl Strategy<Value = Indicators> + use<> {
    subsequence(in_play("1590m19p348s134567z", rules), 0..3)
        .prop_map(|tiles| Indicators::new(&tiles).unwrap())
}

prop_compose! {
    fn situations(rules: Rules)(
        tsumo in any::<bool>(),
        riichi in prop::bool::weighted(0.2),
        flags in subsequence(Flag::ALL, 0..2),
        seat in select(&Wind::ALL[..rules.players().into()]),
        round in select(&Wind::ALL[..]),
        dora in indicators(&rules),
        ura in indicators(&rules),
        honba in 0..3u8,
        sticks in 0..3u8,
        kita in 0..if rules.players() == 3 { 3u8 } else { 1 },
    ) -> Situation {
        let mut situation = Situation::default();
        situation.tsumo = tsumo;
        situation.flags = flags.into_iter().chain(riichi.then_some(Flag::Riichi)).collect();
        situation.seat = seat;
        situation.round = round;
        situation.dora = dora;
        situation.ura = ura;
        situation.honba = honba;
        situation.sticks = sticks;
        situation.kita = kita;
        situation
    }
}

/// The closed tiles and the calls of a hand whose groups start at `starts`.
fn lay_out(
    form: Form,
    starts: &[Tile],
    sets: [(bool, Held); 4],
    rules: &Rules,
) -> (Vec<Tile>, Vec<Call>) {
    let with_one_more = |text| [in_play(text, rules), vec![starts[0]]].concat();
    let mut closed = match form {
        Form::SevenPairs => return (starts.iter().flat_map(|&tile| [tile; 2]).collect(), vec![]),
        Form::ThirteenOrphans => return (with_one_more("19m19p19s1234567z"), vec![]),
        Form::NineGates => return (with_one_more("1112345678999p"), vec![]),
        _ => vec![starts[4]; 2],
    };
    let mut calls = Vec::new();
    for (&lowest, (wants_sequence, held)) in starts.iter().zip(sets) {
        let held = match (form, held) {
            (Form::ClosedSets, _) => Held::Closed,
            (Form::FourKans, Held::Closed | Held::Open) => Held::OpenKan,
            _ => held,
        };
        let may_be_sequence = wants_sequence && (held == Held::Closed || rules.players() == 4);
        let sequence = sequence_from(lowest, rules).filter(|_| may_be_sequence);
        let set = sequence.unwrap_or(vec![lowest; 3]);
        match held {
            Held::Closed => closed.extend(set),
            Held::Open => calls.push(Call::open(&set).unwrap()),
            Held::OpenKan => calls.push(Call::open(&[lowest; 4]).unwrap()),
            Held::ClosedKan => calls.push(Call::closed_kan(&[lowest; 4]).unwrap()),
        }
    }
    (closed, calls)
}

fn forms() -> impl Strategy<Value = Form> {
    prop_oneof![
        16 => Just(Form::ClosedSets),
        16 => Just(Form::SetsWithCalls),
        1 => Just(Form::FourKans),
        2 => Just(Form::ThreeDragons),
        3 => Just(Form::SevenPairs),
        1 => Just(Form::ThirteenOrphans),
        2 => Just(Form::NineGates),
    ]
}

fn ways_held() -> impl Strategy<Value = Held> {
    prop_oneof![
        4 => Just(Held::Closed),
        4 => Just(Held::Open),
        1 => Just(Held::OpenKan),
        2 => Just(Held::ClosedKan),
    ]
}

prop_compose! {
    pub fn wins()(rules in rules(), pool in select(&POOLS[..]))(
        rules in Just(rules),
        form in forms(),
        mut starts in prop::collection::vec(select(in_play(pool, &rules)), 7),
        sets in prop::array::uniform4((prop::bool::weighted(0.7), ways_held())),
        has_red_five in any::<bool>(),
        win in any::<Index>(),
        mut situation in situations(rules),
    ) -> Win {
        if form == Form::ThreeDragons {
            starts.splice(..3, in_play("567z", &rules));
        }
        let (mut closed, calls) = lay_out(form, &starts, sets, &rules);
        let reds = if has_red_five { in_play("0m0p0s", &rules) } else { vec![] };
        for red in reds {
            if let Some(five) = closed.iter_mut().find(|tile| **tile == red.plain()) {
                *five = red;
            }
        }
        situation.win = Some(*win.get(&closed));
        let is_sets_and_a_pair = !matches!(form, Form::SevenPairs | Form::ThirteenOrphans | Form::NineGates);
        Win { closed, calls, situation, rules, is_sets_and_a_pair }
    }
}
