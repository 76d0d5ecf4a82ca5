//! The peer riichienv-core.

use riichienv_core::hand_evaluator::HandEvaluator;
use riichienv_core::hand_evaluator_3p::HandEvaluator3P;
use riichienv_core::types::{Conditions, Meld, MeldType, WinResult};
use riichienv_core::yaku as ids;
use scorekeep_bench::wins::Win;
use scorekeep_mahjong::riichi::{Flag, GroupKind, Yaku};

use super::answer::{CommonScore, Worth};
use super::numbered::Numbered;

const HAN_OF_A_YAKUMAN: u32 = 13;

/// What `calc` takes by value.
#[derive(Clone)]
pub struct Arguments {
    winning: u8,
    dora: Vec<u8>,
    ura: Vec<u8>,
    conditions: Option<Conditions>,
}

impl Arguments {
    pub fn calc(self, evaluator: &HandEvaluator) -> WinResult {
        evaluator.calc(self.winning, self.dora, self.ura, self.conditions)
    }
}

/// An evaluator for four players, and the arguments for its `calc`.
pub fn prepare(win: &Win) -> (HandEvaluator, Arguments) {
    let (closed, melds, arguments) = translate(win, 4);
    (HandEvaluator::new(closed, melds), arguments)
}

/// Its answer, unless it finds no yaku or no win.
pub fn answer(win: &Win, players: u8) -> Option<CommonScore> {
    let (closed, melds, arguments) = translate(win, players);
    let result = match players {
        4 => arguments.calc(&HandEvaluator::new(closed, melds)),
        _ => HandEvaluator3P::new(closed, melds).calc(
            arguments.winning,
            arguments.dora,
            arguments.ura,
            arguments.conditions,
        ),
    };
    let is_dealer = win.situation.is_dealer();
    // It adds the honba to the dealer's share even when the dealer is the winner.
    let dealer_pays = if is_dealer { 0 } else { result.tsumo_agari_oya };
    let non_dealers = u32::from(players) - 2 + u32::from(is_dealer);
    let mut yaku: Vec<_> = result.yaku.iter().map(|&id| yaku_of(id)).collect();
    yaku.sort_by_key(|&yaku| yaku as u8);
    result.is_win.then_some(CommonScore {
        points: result.ron_agari + dealer_pays + non_dealers * result.tsumo_agari_ko,
        payments: [result.ron_agari, dealer_pays, result.tsumo_agari_ko],
        worth: if result.yakuman {
            Worth::Yakuman(result.han / HAN_OF_A_YAKUMAN)
        } else {
            Worth::Counted {
                han: result.han,
                fu: result.fu,
            }
        },
        yaku,
    })
}

fn translate(win: &Win, players: u8) -> (Vec<u8>, Vec<Meld>, Arguments) {
    let tiles = Numbered::new(win);
    let situation = &win.situation;
    let melds = win
        .hand
        .calls()
        .iter()
        .zip(tiles.calls)
        .map(|(call, tiles)| {
            let kind = match call.kind() {
                GroupKind::Sequence => MeldType::Chi,
                GroupKind::Triplet => MeldType::Pon,
                _ if call.is_open() => MeldType::Daiminkan,
                _ => MeldType::Ankan,
            };
            Meld::new(kind, tiles, call.is_open(), -1, None)
        });
    let conditions = Conditions {
        tsumo: situation.tsumo,
        riichi: win.has(Flag::Riichi),
        double_riichi: win.has(Flag::DoubleRiichi),
        ippatsu: win.has(Flag::Ippatsu),
        haitei: win.has(Flag::Haitei),
        houtei: win.has(Flag::Houtei),
        rinshan: win.has(Flag::Rinshan),
        chankan: win.has(Flag::Chankan),
        tsumo_first_turn: win.has(Flag::Tenhou) || win.has(Flag::Chiihou),
        player_wind: (situation.seat as u8).into(),
        round_wind: (situation.round as u8).into(),
        riichi_sticks: situation.sticks.into(),
        honba: situation.honba.into(),
        kita_count: situation.kita,
        is_sanma: players == 3,
        num_players: players,
    };
    let arguments = Arguments {
        winning: tiles.winning,
        dora: tiles.dora,
        ura: tiles.ura,
        conditions: Some(conditions),
    };
    (tiles.closed, melds.collect(), arguments)
}

fn yaku_of(id: u32) -> Yaku {
    match id {
        ids::ID_TSUMO => Yaku::MenzenTsumo,
        ids::ID_RIICHI => Yaku::Riichi,
        ids::ID_DOUBLE_RIICHI => Yaku::DoubleRiichi,
        ids::ID_IPPATSU => Yaku::Ippatsu,
        ids::ID_CHANKAN => Yaku::Chankan,
        ids::ID_RINSHAN => Yaku::Rinshan,
        ids::ID_HAITEI => Yaku::Haitei,
        ids::ID_HOUTEI => Yaku::Houtei,
        ids::ID_PINFU => Yaku::Pinfu,
        ids::ID_TANYAO => Yaku::Tanyao,
        ids::ID_IPEIKO => Yaku::Iipeikou,
        ids::ID_JIKAZE => Yaku::Jikaze,
        ids::ID_BAKAZE => Yaku::Bakaze,
        ids::ID_HAKU => Yaku::Haku,
        ids::ID_HATSU => Yaku::Hatsu,
        ids::ID_CHUN => Yaku::Chun,
        ids::ID_CHITOITSU => Yaku::Chiitoitsu,
        ids::ID_CHANTA => Yaku::Chanta,
        ids::ID_ITTSU => Yaku::Ittsu,
        ids::ID_SANSHOKU => Yaku::SanshokuDoujun,
        ids::ID_SANSHOKU_DOKO => Yaku::SanshokuDoukou,
        ids::ID_SANKANTSU => Yaku::Sankantsu,
        ids::ID_TOITOI => Yaku::Toitoi,
        ids::ID_SANANKOU => Yaku::Sanankou,
        ids::ID_SHOSANGEN => Yaku::Shousangen,
        ids::ID_HONROUTO => Yaku::Honroutou,
        ids::ID_RYANPEIKO => Yaku::Ryanpeikou,
        ids::ID_JUNCHAN => Yaku::Junchan,
        ids::ID_HONITSU => Yaku::Honitsu,
        ids::ID_CHINITSU => Yaku::Chinitsu,
        ids::ID_TENHO => Yaku::Tenhou,
        ids::ID_CHIHO => Yaku::Chiihou,
        ids::ID_DAISANGEN => Yaku::Daisangen,
        ids::ID_SUANKO => Yaku::Suuankou,
        ids::ID_SUANKO_TANKI => Yaku::SuuankouTanki,
        ids::ID_TSUISO => Yaku::Tsuuiisou,
        ids::ID_RYUISOU => Yaku::Ryuuiisou,
        ids::ID_CHINROUTO => Yaku::Chinroutou,
        ids::ID_CHUUREN => Yaku::Chuuren,
        ids::ID_JUNSEI_CHUUREN => Yaku::JunseiChuuren,
        ids::ID_KOKUSHI => Yaku::Kokushi,
        ids::ID_KOKUSHI_13 => Yaku::KokushiJuusanmen,
        ids::ID_DAISUUSHI => Yaku::Daisuushii,
        ids::ID_SHOUSUUSHI => Yaku::Shousuushii,
        ids::ID_SUKANTSU => Yaku::Suukantsu,
        ids::ID_DORA => Yaku::Dora,
        ids::ID_URADORA => Yaku::UraDora,
        ids::ID_AKADORA => Yaku::AkaDora,
        ids::ID_NUKIDORA => Yaku::Kita,
        _ => panic!("riichienv-core gave the unknown yaku {id}"),
    }
}
