//! Situations that can't arise at a table, whatever the hand.

use scorekeep_core::{Code, Error};

use super::flags::Flag;
use super::options::Rules;
use super::situation::Situation;
use crate::riichi::tiles::Wind;
use crate::tile::COPIES;

pub(crate) const MOST_COUNTERS: u8 = 99;

#[cold]
pub(crate) fn illegal(message: impl Into<String>, help: impl Into<String>) -> Error {
    Error::new(Code::Illegal, message).with_help(help)
}

#[inline(always)]
pub(crate) fn check_situation(situation: &Situation, rules: &Rules) -> Result<(), Error> {
    for (name, count, most) in [
        ("honba", situation.honba, MOST_COUNTERS),
        ("sticks", situation.sticks, MOST_COUNTERS),
        ("kita", situation.kita, COPIES),
    ] {
        if count > most {
            return Err(out_of_range(name, count.into(), most));
        }
    }
    if rules.players() == 3 && situation.seat == Wind::North {
        return Err(illegal(
            "a game of three has no north seat",
            "the seats are east, south and west",
        ));
    }
    if rules.players() == 4 && situation.kita > 0 {
        return Err(illegal(
            "a game of four has no kita",
            "choose the rules tenhou-3p or majsoul-3p",
        ));
    }
    // Most hands have no flag but riichi and ippatsu.
    let flags = situation.flags;
    let is_usual = flags.has_only(&[Flag::Riichi, Flag::Ippatsu])
        & (flags.contains(Flag::Riichi) | !flags.contains(Flag::Ippatsu));
    if is_usual {
        Ok(())
    } else {
        check_flags(situation)
    }
}

pub(crate) fn out_of_range(name: &str, count: i64, most: u8) -> Error {
    illegal(
        format!("there can't be {count} {name}"),
        format!("give a number from 0 to {most}"),
    )
}

fn check_flags(situation: &Situation) -> Result<(), Error> {
    use Flag::*;
    let id = |flag: Flag| flag.yaku().id();
    let first_of = |flags: &[Flag]| {
        flags
            .iter()
            .copied()
            .find(|&flag| situation.flags.contains(flag))
    };
    let needs = [
        (
            &[Ippatsu][..],
            situation.has_riichi(),
            "needs riichi",
            "declare riichi too, or leave it out",
        ),
        (
            Flag::BY_TSUMO,
            situation.tsumo,
            "is won by tsumo, not by ron",
            "make the win a tsumo, or leave it out",
        ),
        (
            Flag::BY_RON,
            !situation.tsumo,
            "is won by ron, not by tsumo",
            "make the win a ron, or leave it out",
        ),
        (
            &[Tenhou],
            situation.is_dealer(),
            "is for the dealer only",
            "choose the east seat; a non-dealer's first draw is chiihou",
        ),
        (
            &[Chiihou, Renhou],
            !situation.is_dealer(),
            "is not for the dealer",
            "choose another seat; the dealer's first draw is tenhou",
        ),
        (
            &[Tenhou, Chiihou, Renhou],
            !situation.has_riichi(),
            "comes before any riichi",
            "leave out one of them",
        ),
    ];
    for (flags, is_met, fault, help) in needs {
        if let Some(flag) = first_of(flags).filter(|_| !is_met) {
            return Err(illegal(format!("{} {fault}", id(flag)), help));
        }
    }
    let clashes = [
        (
            Ippatsu,
            Rinshan,
            "a kan or kita ends ippatsu, so leave that out",
        ),
        (
            Haitei,
            Rinshan,
            "a replacement tile is not the last of the wall, so leave out haitei",
        ),
        (
            Houtei,
            Chankan,
            "a robbed tile is not a discard, so leave out houtei",
        ),
    ];
    match clashes
        .into_iter()
        .find(|&(one, other, _)| situation.flags.contains(one) && situation.flags.contains(other))
    {
        Some((one, other, help)) => Err(illegal(
            format!("{} can't come with {}", id(one), id(other)),
            help,
        )),
        None => Ok(()),
    }
}

pub(crate) fn no_pao(rules: &Rules) -> Error {
    let covered = if rules.pao_for_four_kans {
        "daisangen, daisuushii and suukantsu"
    } else {
        "daisangen and daisuushii"
    };
    illegal(
        "pao needs a yakuman that it covers",
        format!("leave out pao; these rules have it for {covered}"),
    )
}
