//! A scorer written as a rule book words it, to which the fast scorer is held.
//!
//! It takes only the groups of a reading from the library, and has its own figures for the rest.

use scorekeep_mahjong::riichi::Yaku::{self, *};
use scorekeep_mahjong::riichi::{
    self, Flag, Group, GroupKind, Limit, PaoCovers, PaoHonba, Payer, Rules, Score, Situation, Wait,
    Wind,
};
use scorekeep_mahjong::{Suit, Tile};

/// All that a score says.
#[derive(Debug, PartialEq)]
pub struct Answer {
    pub yaku: Vec<(Yaku, u8)>,
    pub han: Option<u8>,
    pub fu: Option<u8>,
    pub yakuman: u8,
    pub limit: Option<Limit>,
    pub basic_points: u32,
    /// Who pays, how many they are, and what each pays.
    pub payments: Vec<(Payer, u32, u32)>,
    pub points: u32,
}

const YAKUMAN_POINTS: u32 = 8000;

fn tile(text: &str) -> Tile {
    text.parse().unwrap()
}

fn tiles(text: &str) -> Vec<Tile> {
    Tile::parse_all(text).unwrap()
}

fn wind_tile(wind: Wind) -> Tile {
    tiles("1234z")[wind as usize]
}

fn is_honour(tile: &Tile) -> bool {
    tile.suit() == Suit::Honours
}

fn is_terminal(tile: &Tile) -> bool {
    !is_honour(tile) && matches!(tile.rank().get(), 1 | 9)
}

fn is_orphan(tile: &Tile) -> bool {
    is_honour(tile) || is_terminal(tile)
}

fn is_dragon(tile: &Tile) -> bool {
    is_honour(tile) && tile.rank().get() > 4
}

fn is_wind(tile: &Tile) -> bool {
    is_honour(tile) && !is_dragon(tile)
}

fn copies(tiles: &[Tile], of: Tile) -> u8 {
    tiles.iter().filter(|&&tile| tile == of).count() as u8
}

/// The han of a yaku in a closed hand and in an open one, where 0 means that it does not count.
fn han_of(yaku: Yaku) -> (u8, u8) {
    match yaku {
        MenzenTsumo | Riichi | Ippatsu | Pinfu | Iipeikou => (1, 0),
        Chankan | Rinshan | Haitei | Houtei | Tanyao | Jikaze | Bakaze | Haku | Hatsu | Chun => {
            (1, 1)
        }
        DoubleRiichi | Chiitoitsu => (2, 0),
        Chanta | Ittsu | SanshokuDoujun => (2, 1),
        SanshokuDoukou | Sankantsu | Toitoi | Sanankou | Shousangen | Honroutou => (2, 2),
        Ryanpeikou => (3, 0),
        Junchan | Honitsu => (3, 2),
        Chinitsu => (6, 5),
        _ => (0, 0),
    }
}

/// How many yakuman a yaku counts as.
fn yakuman_of(yaku: Yaku, rules: &Rules) -> u8 {
    match yaku {
        SuuankouTanki | JunseiChuuren | KokushiJuusanmen | Daisuushii => {
            1 + u8::from(rules.double_yakuman)
        }
        Tenhou | Chiihou | Daisangen | Suuankou | Tsuuiisou | Ryuuiisou | Chinroutou | Chuuren
        | Kokushi | Shousuushii | Suukantsu => 1,
        _ => 0,
    }
}

fn dora_of(indicator: Tile, rules: &Rules) -> Tile {
    let characters = if rules.players() == 3 {
        "19m"
    } else {
        "123456789m"
    };
    let next_in = |circle: &str| {
        let circle = tiles(circle);
        let at = circle.iter().position(|&tile| tile == indicator.plain())?;
        Some(circle[(at + 1) % circle.len()])
    };
    let circles = [characters, "123456789p", "123456789s", "1234z", "567z"];
    circles.into_iter().find_map(next_in).unwrap()
}

fn limit_of(han: u8, fu: u8, rules: &Rules) -> Option<Limit> {
    match (han, fu) {
        (13.., _) if rules.counted_yakuman => Some(Limit::Yakuman),
        (11.., _) => Some(Limit::Sanbaiman),
        (8.., _) => Some(Limit::Baiman),
        (6.., _) => Some(Limit::Haneman),
        (5, _) | (4, 40..) | (3, 70..) => Some(Limit::Mangan),
        (4, 30) | (3, 60) if rules.round_up_mangan => Some(Limit::Mangan),
        _ => None,
    }
}

fn basic_points(han: u8, fu: u8, limit: Option<Limit>) -> u32 {
    match limit {
        None => u32::from(fu) * 2u32.pow(u32::from(han) + 2),
        Some(Limit::Mangan) => 2000,
        Some(Limit::Haneman) => 3000,
        Some(Limit::Baiman) => 4000,
        Some(Limit::Sanbaiman) => 6000,
        Some(_) => YAKUMAN_POINTS,
    }
}

/// One reading of a winning hand. A set or a pair goes by its lowest tile.
struct Layout<'a> {
    groups: &'a [Group],
    /// With red fives as plain ones.
    tiles: Vec<Tile>,
    sequences: Vec<Tile>,
    /// With the kans.
    triplets: Vec<Tile>,
    kans: Vec<Tile>,
    pairs: Vec<Tile>,
    win: Tile,
    has_calls: bool,
    is_open: bool,
    situation: &'a Situation,
    rules: &'a Rules,
}

impl<'a> Layout<'a> {
    fn new(score: &'a Score, groups: &'a [Group]) -> Self {
        let lowest_of = |kinds: &[GroupKind]| {
            let groups = groups.iter().filter(|group| kinds.contains(&group.kind()));
            groups.map(|group| group.tiles()[0].plain()).collect()
        };
        let calls = score.hand().calls();
        Self {
            groups,
            tiles: groups
                .iter()
                .flat_map(Group::tiles)
                .map(|tile| tile.plain())
                .collect(),
            sequences: lowest_of(&[GroupKind::Sequence]),
            triplets: lowest_of(&[GroupKind::Triplet, GroupKind::Kan]),
            kans: lowest_of(&[GroupKind::Kan]),
            pairs: lowest_of(&[GroupKind::Pair]),
            win: score.winning_tile().plain(),
            has_calls: !calls.is_empty(),
            is_open: calls.iter().any(|call| call.is_open()),
            situation: score.situation(),
            rules: score.rules(),
        }
    }

    fn wait(&self) -> Wait {
        let won = self
            .groups
            .iter()
            .find(|group| group.winning_index().is_some())
            .unwrap();
        match (
            won.kind(),
            won.tiles()[0].rank().get(),
            self.win.rank().get(),
        ) {
            (GroupKind::Sequence, 1, 3) | (GroupKind::Sequence, 7, 7) => Wait::Edge,
            (GroupKind::Sequence, lowest, win) if win == lowest + 1 => Wait::Closed,
            (GroupKind::Sequence, ..) => Wait::TwoSided,
            (GroupKind::Triplet, ..) => Wait::TwoPairs,
            _ => Wait::Single,
        }
    }

    fn closed_triplets(&self) -> usize {
        let is_triplet = |set: &&Group| matches!(set.kind(), GroupKind::Triplet | GroupKind::Kan);
        self.groups
            .iter()
            .filter(is_triplet)
            .filter(|set| !set.is_open())
            .count()
    }

    /// How many times two sequences are the same.
    fn twins(&self) -> usize {
        let is_second = |&at: &usize| copies(&self.sequences[..at], self.sequences[at]) % 2 == 1;
        (0..self.sequences.len()).filter(is_second).count()
    }

    fn is_outside(&self) -> bool {
        let has_orphan = |group: &Group| group.tiles().iter().any(is_orphan);
        !self.sequences.is_empty() && self.groups.iter().all(has_orphan)
    }

    fn is_one_suit(&self) -> bool {
        let numbered = Vec::from_iter(self.tiles.iter().filter(|tile| !is_honour(tile)));
        numbered
            .iter()
            .all(|tile| tile.suit() == numbered[0].suit())
    }

    /// Whether the hand has 1112345678999, with its winning tile or without.
    fn has_nine_gates(&self, counts_winning_tile: bool) -> bool {
        let held =
            |tile| copies(&self.tiles, tile) - u8::from(tile == self.win && !counts_winning_tile);
        let has_gates_in = |suit| {
            let gates = tiles(&format!("1112345678999{suit}"));
            gates.iter().all(|&tile| held(tile) >= copies(&gates, tile))
        };
        !self.has_calls
            && self.is_one_suit()
            && !self.tiles.iter().any(is_honour)
            && "mps".chars().any(has_gates_in)
    }

    fn holds(&self, yaku: Yaku) -> bool {
        let Self {
            sequences,
            triplets,
            situation,
            ..
        } = self;
        let pair = self.pairs[0];
        let has = |flag| situation.flags.contains(flag);
        let has_all =
            |sets: &[Tile], text: String| tiles(&text).iter().all(|tile| sets.contains(tile));
        let in_three_suits = |sets| (1..=9).any(|n| has_all(sets, format!("{n}m{n}p{n}s")));
        let triplets_of =
            |test: fn(&Tile) -> bool| triplets.iter().filter(|tile| test(tile)).count();
        let has_honours = self.tiles.iter().any(is_honour);
        let is_orphans = self.groups[0].kind() == GroupKind::Orphans;
        match yaku {
            MenzenTsumo => situation.tsumo,
            Riichi => has(Flag::Riichi) && !has(Flag::DoubleRiichi),
            DoubleRiichi | Ippatsu | Chankan | Rinshan | Haitei | Houtei | Tenhou | Chiihou => {
                has(yaku.id().parse().unwrap())
            }
            Pinfu => {
                !self.is_open
                    && sequences.len() == 4
                    && self.pair_fu() == 0
                    && self.wait() == Wait::TwoSided
            }
            Tanyao => {
                !self.tiles.iter().any(is_orphan) && (self.rules.open_tanyao || !self.is_open)
            }
            Iipeikou => self.twins() == 1,
            Ryanpeikou => self.twins() == 2,
            Jikaze => triplets.contains(&wind_tile(situation.seat)),
            Bakaze => triplets.contains(&wind_tile(situation.round)),
            Haku => triplets.contains(&tile("5z")),
            Hatsu => triplets.contains(&tile("6z")),
            Chun => triplets.contains(&tile("7z")),
            Chiitoitsu => self.pairs.len() == 7,
            Chanta => self.is_outside() && has_honours,
            Junchan => self.is_outside() && !has_honours,
            Ittsu => "mps"
                .chars()
                .any(|suit| has_all(sequences, format!("147{suit}"))),
            SanshokuDoujun => in_three_suits(sequences),
            SanshokuDoukou => in_three_suits(triplets),
            Sankantsu => self.kans.len() == 3,
            Suukantsu => self.kans.len() == 4,
            Toitoi => triplets.len() == 4,
            Sanankou => self.closed_triplets() == 3,
            Suuankou => self.closed_triplets() == 4 && pair != self.win,
            SuuankouTanki => self.closed_triplets() == 4 && pair == self.win,
            Shousangen => triplets_of(is_dragon) == 2 && is_dragon(&pair),
            Daisangen => triplets_of(is_dragon) == 3,
            Shousuushii => triplets_of(is_wind) == 3 && is_wind(&pair),
            Daisuushii => triplets_of(is_wind) == 4,
            Honroutou => self.tiles.iter().all(is_orphan),
            Chinroutou => self.tiles.iter().all(is_terminal),
            Tsuuiisou => self.tiles.iter().all(is_honour),
            Ryuuiisou => self
                .tiles
                .iter()
                .all(|held| tiles("23468s6z").contains(held)),
            Honitsu => self.is_one_suit() && has_honours,
            Chinitsu => self.is_one_suit() && !has_honours,
            Chuuren => self.has_nine_gates(true) && !self.has_nine_gates(false),
            JunseiChuuren => self.has_nine_gates(false),
            Kokushi => is_orphans && pair != self.win,
            KokushiJuusanmen => is_orphans && pair == self.win,
            _ => false,
        }
    }

    /// Each yaku that holds and that `counts_as` more than nothing, with that count.
    fn counted(&self, counts_as: impl Fn(Yaku) -> u8) -> Vec<(Yaku, u8)> {
        let all = Yaku::ALL.iter().map(|&yaku| (yaku, counts_as(yaku)));
        all.filter(|&(yaku, count)| count > 0 && self.holds(yaku))
            .collect()
    }

    fn dora(&self) -> Vec<(Yaku, u8)> {
        let situation = self.situation;
        let owned = [self.tiles.clone(), vec![tile("4z"); situation.kita.into()]].concat();
        let shown_by = |indicators: &[Tile]| -> u8 {
            indicators
                .iter()
                .map(|&indicator| copies(&owned, dora_of(indicator, self.rules)))
                .sum()
        };
        let has_riichi =
            situation.flags.contains(Flag::Riichi) || situation.flags.contains(Flag::DoubleRiichi);
        let reds = self
            .groups
            .iter()
            .flat_map(Group::tiles)
            .filter(|tile| tile.is_red());
        let mut dora = vec![
            (Dora, shown_by(situation.dora.tiles())),
            (
                UraDora,
                if has_riichi {
                    shown_by(situation.ura.tiles())
                } else {
                    0
                },
            ),
            (AkaDora, reds.count() as u8),
            (Kita, situation.kita),
        ];
        dora.retain(|&(_, han)| han > 0);
        dora
    }

    /// The yaku and dora of a hand that is no yakuman, each with its han.
    fn yaku(&self) -> Vec<(Yaku, u8)> {
        let mut yaku = self.counted(|yaku| {
            let (closed, open) = han_of(yaku);
            if self.is_open { open } else { closed }
        });
        if !yaku.is_empty() {
            yaku.extend(self.dora());
        }
        let has_renhou = self.situation.flags.contains(Flag::Renhou)
            && self.rules.renhou == riichi::Renhou::Mangan;
        if has_renhou && yaku.iter().map(|(_, han)| han).sum::<u8>() < 5 {
            return vec![(Renhou, 5)];
        }
        yaku
    }

    fn pair_fu(&self) -> u8 {
        let pair = self.pairs[0];
        let is_seat_wind = pair == wind_tile(self.situation.seat);
        let is_round_wind = pair == wind_tile(self.situation.round);
        if is_seat_wind && is_round_wind {
            self.rules.double_wind_fu
        } else if is_seat_wind || is_round_wind || is_dragon(&pair) {
            2
        } else {
            0
        }
    }

    fn fu(&self) -> u8 {
        if self.holds(Chiitoitsu) {
            return 25;
        }
        let mut fu = 20 + self.pair_fu();
        for set in self.groups {
            let of_simples = match (set.kind(), set.is_open()) {
                (GroupKind::Triplet, true) => 2,
                (GroupKind::Triplet, false) => 4,
                (GroupKind::Kan, true) => 8,
                (GroupKind::Kan, false) => 16,
                _ => 0,
            };
            fu += if is_orphan(&set.tiles()[0]) {
                2 * of_simples
            } else {
                of_simples
            };
        }
        if matches!(self.wait(), Wait::Closed | Wait::Edge | Wait::Single) {
            fu += 2;
        }
        if self.situation.tsumo && !self.holds(Pinfu) {
            fu += 2;
        }
        if !self.situation.tsumo && !self.is_open {
            fu += 10;
        }
        if self.is_open && fu == 20 {
            30
        } else {
            fu.next_multiple_of(10)
        }
    }
}

fn yakuman_total(yakuman: &[(Yaku, u8)], rules: &Rules) -> u8 {
    let counts = yakuman.iter().map(|&(_, count)| count);
    if rules.yakuman_add_up {
        counts.sum()
    } else {
        counts.max().unwrap_or(0)
    }
}

/// How many of the hand's `yakuman` a liable player answers for.
fn covered_by_pao(yakuman: &[(Yaku, u8)], rules: &Rules) -> u8 {
    let mut covered = yakuman.to_vec();
    if rules.pao_covers == PaoCovers::Yakuman {
        covered.retain(|&(yaku, _)| {
            matches!(yaku, Daisangen | Daisuushii) || yaku == Suukantsu && rules.pao_for_four_kans
        });
    }
    yakuman_total(&covered, rules)
}

/// A liable player answers for `covered` of the `basic_points`.
fn payments(
    basic_points: u32,
    covered: u32,
    situation: &Situation,
    rules: &Rules,
) -> Vec<(Payer, u32, u32)> {
    let others = u32::from(rules.players()) - 1;
    // Who pays, how many they are, and how many times the basic points each pays.
    let shares = match (situation.tsumo, situation.seat == Wind::East) {
        (false, true) => vec![(Payer::Discarder, 1, 6)],
        (false, false) => vec![(Payer::Discarder, 1, 4)],
        (true, true) => vec![(Payer::NonDealer, others, 2)],
        (true, false) => vec![(Payer::Dealer, 1, 2), (Payer::NonDealer, others - 1, 1)],
    };
    let payers = if situation.tsumo { others } else { 1 };
    let honba = u32::from(situation.honba) * u32::from(rules.honba_points);
    let mut payments = Vec::new();
    let discarder_pays_honba = !situation.tsumo && rules.pao_honba == PaoHonba::Discarder;
    let kept = if discarder_pays_honba { honba } else { 0 };
    let mut liable = honba - kept;
    for (payer, count, times) in shares {
        let share = (times * basic_points).next_multiple_of(100);
        if situation.pao {
            let taken_over = if situation.tsumo {
                times * covered
            } else {
                times * covered / 2
            };
            liable += count * taken_over;
            payments.push((payer, count, share - taken_over + kept));
        } else {
            payments.push((payer, count, share + honba / payers));
        }
    }
    if situation.pao {
        payments.push((Payer::Liable, 1, liable));
    }
    payments.retain(|&(_, _, points)| points > 0);
    payments
}

/// What the rule book says of the reading of `score`.
pub fn answer(score: &Score) -> Answer {
    let reading = score.reading();
    let layout = Layout::new(score, reading.groups());
    let Layout {
        situation, rules, ..
    } = layout;
    assert_eq!(reading.wait(), layout.wait(), "{reading}");

    let mut yaku = layout.counted(|yaku| yakuman_of(yaku, rules));
    let yakuman = yakuman_total(&yaku, rules);
    let covered = YAKUMAN_POINTS * u32::from(covered_by_pao(&yaku, rules));
    let (han, fu, limit, basic_points) = if yakuman > 0 {
        (
            None,
            None,
            Some(Limit::Yakuman),
            YAKUMAN_POINTS * u32::from(yakuman),
        )
    } else {
        yaku = layout.yaku();
        let han = yaku.iter().map(|(_, han)| han).sum();
        let fu = layout.fu();
        let limit = limit_of(han, fu, rules);
        (Some(han), Some(fu), limit, basic_points(han, fu, limit))
    };
    let payments = payments(basic_points, covered, situation, rules);
    let paid: u32 = payments
        .iter()
        .map(|(_, count, points)| count * points)
        .sum();
    let points = paid + 1000 * u32::from(situation.sticks);
    Answer {
        yaku,
        han,
        fu,
        yakuman,
        limit,
        basic_points,
        payments,
        points,
    }
}
