//! Situations that can't arise at a table, whatever the hand.

use std::ops::RangeInclusive;

use scorekeep_core::{Code, Error};

use super::flags::Flag;
use super::options::Rules;
use super::situation::Situation;
use crate::riichi::tiles::Wind;
use crate::tile::COPIES;

#[cold]
pub(crate) fn illegal(message: impl Into<String>, help: impl Into<String>) -> Error {
    Error::new(Code::Illegal, message).with_help(help)
}

#[inline(always)]
pub(crate) fn check_situation(situation: &Situation, rules: &Rules) -> Result<(), Error> {
    let check_count = |name, count: u8, most| match count > most {
        true => Err(out_of_range(name, count.into(), 0..=most)),
        false => Ok(()),
    };
    check_count("honba", situation.honba, Situation::MOST_COUNTERS)?;
    check_count("sticks", situation.sticks, Situation::MOST_COUNTERS)?;
    check_count("kita", situation.kita, COPIES)?;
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

#[cold]
pub(crate) fn out_of_range(name: &str, count: i64, legal: RangeInclusive<u8>) -> Error {
    illegal(
        format!("there can't be {count} {name}"),
        format!("give a number from {} to {}", legal.start(), legal.end()),
    )
}

/// Flags that each need the same thing of the situation.
struct Requirement {
    flags: &'static [Flag],
    is_met: fn(&Situation) -> bool,
    fault: &'static str,
    help: &'static str,
}

const REQUIREMENTS: [Requirement; 6] = [
    Requirement {
        flags: &[Flag::Ippatsu],
        is_met: Situation::has_riichi,
        fault: "needs riichi",
        help: "declare riichi too, or leave it out",
    },
    Requirement {
        flags: Flag::BY_TSUMO,
        is_met: |situation| situation.tsumo,
        fault: "is won by tsumo, not by ron",
        help: "make the win a tsumo, or leave it out",
    },
    Requirement {
        flags: Flag::BY_RON,
        is_met: |situation| !situation.tsumo,
        fault: "is won by ron, not by tsumo",
        help: "make the win a ron, or leave it out",
    },
    Requirement {
        flags: &[Flag::Tenhou],
        is_met: Situation::is_dealer,
        fault: "is for the dealer only",
        help: "choose the east seat; a non-dealer's first draw is chiihou",
    },
    Requirement {
        flags: &[Flag::Chiihou, Flag::Renhou],
        is_met: |situation| !situation.is_dealer(),
        fault: "is not for the dealer",
        help: "choose another seat; the dealer's first draw is tenhou",
    },
    Requirement {
        flags: &[Flag::Tenhou, Flag::Chiihou, Flag::Renhou],
        is_met: |situation| !situation.has_riichi(),
        fault: "comes before any riichi",
        help: "leave out one of them",
    },
];

/// Flags that can't come together, with the help for each two.
const CLASHES: [(Flag, Flag, &str); 3] = [
    (
        Flag::Ippatsu,
        Flag::Rinshan,
        "a kan or kita ends ippatsu, so leave that out",
    ),
    (
        Flag::Haitei,
        Flag::Rinshan,
        "a replacement tile is not the last of the wall, so leave out haitei",
    ),
    (
        Flag::Houtei,
        Flag::Chankan,
        "a robbed tile is not a discard, so leave out houtei",
    ),
];

fn check_flags(situation: &Situation) -> Result<(), Error> {
    let id = |flag: Flag| flag.yaku().id();
    let has = |flag: Flag| situation.flags.contains(flag);
    for Requirement {
        flags,
        is_met,
        fault,
        help,
    } in REQUIREMENTS
    {
        if let Some(&flag) = flags.iter().find(|&&flag| has(flag))
            && !is_met(situation)
        {
            return Err(illegal(format!("{} {fault}", id(flag)), help));
        }
    }
    for (one, other, help) in CLASHES {
        if has(one) && has(other) {
            return Err(illegal(
                format!("{} can't come with {}", id(one), id(other)),
                help,
            ));
        }
    }
    Ok(())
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
