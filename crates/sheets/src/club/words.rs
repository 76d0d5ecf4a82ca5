//! The words of a riichi club's sheets. Those that bowling's share come from there.

use crate::columns::Meaning;
use crate::columns::words::{self as shared, simplified};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// Part of what tells one game from another.
    Key(Key),
    /// With the seat that its header names, if it names one.
    Player(Option<usize>),
    /// The first or the last part of a name.
    NamePart,
    Score(Option<usize>),
    /// A word such as `Points`, which may as well stand over results.
    Points(Option<usize>),
    Penalty(Option<usize>),
    Seat,
    /// A count of games or an average, which only a table of standings has.
    Summary,
    /// What can't change a result.
    Aside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A date, a week or an event, in which the rounds may start again.
    Occasion,
    Round,
    Table,
    Game,
}

/// Simplified, in English, Spanish, French, German and Japanese.
const HEADINGS: [(Holds, &str); 10] = [
    (
        Holds::Key(Key::Round),
        "round rd rnd roundno roundnumber ronda ronde tour manche runde 回戦 回戦数 回 ラウンド",
    ),
    (
        Holds::Key(Key::Table),
        "table tableno tablenumber tbl mesa tisch 卓 卓番 卓番号 卓名 テーブル",
    ),
    (
        Holds::Key(Key::Game),
        "hanchan hanchanno gameid match matchid 半荘 半荘数 対局 対局番号 試合",
    ),
    (Holds::Key(Key::Occasion), "night timestamp 対局日"),
    (
        Holds::Player(None),
        "players p 対局者 雀士 参加者 プレーヤー プレイヤー名 メンバー",
    ),
    (
        Holds::Score(None),
        "scores rawscore endscore tablescore finalpoints rawpoints 素点 持ち点 持点 点棒 最終持ち点 最終点数",
    ),
    (Holds::Points(None), "points pts pt ポイント 点"),
    (
        Holds::Penalty(None),
        "penalty penalties pen penaltypoints penalizacion sancion penalite penalites strafe strafpunkte ペナルティ ペナルティー ペナ 罰符 減点",
    ),
    (
        Holds::Seat,
        "seat wind seatwind startingseat startingwind startseat asiento viento vent siege sitz sitzplatz 席 座席 席順 風 自風 家",
    ),
    (
        Holds::Aside,
        "result results uma oka place rank ranking placement check checksum diff difference sum notes note comment comments remark remarks memo \
         id no nr time 着順 着 順位 ウマ オカ 順位点 結果 収支 成績 検算 備考 メモ 番号",
    ),
];

/// From east. A sheet that lists a game by its places has those in that order.
const SEATS: [&str; 4] = [
    "east e este est ost osten ton 東 東家 起家 1st 1位 1着 一位",
    "south s sur sud suden nan 南 南家 2nd 2位 2着 二位",
    "west w oeste ouest westen 西 西家 3rd 3位 3着 三位",
    "north n norte nord norden 北 北家 4th 4位 4着 四位",
];

/// What stands for the score of one who did not play.
const SAT_OUT: &str = "x out satout sitout rest na 休 休み 抜け 抜け番";
/// Under these, a column may well change a result.
const WEIGHTY: &str =
    "penalty penalties chombo chonbo yakitori adjustment bonus チョンボ 焼き鳥 seat round table";

fn has(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// The seat that a word or a number names, from 0.
pub fn seat(cell: &str) -> Option<usize> {
    let word = simplified(cell);
    let numbered = word.parse::<usize>().ok().filter(|n| (1..=4).contains(n));
    let named = || SEATS.iter().position(|words| has(words, &word));
    numbered.map(|number| number - 1).or_else(named)
}

/// What the column under this header holds, if the header is known.
pub fn heading(cell: &str) -> Option<Holds> {
    const LONGEST: usize = 60;
    let word = Some(simplified(cell)).filter(|_| cell.len() <= LONGEST)?;
    if word.is_empty() {
        return (cell == "#").then_some(Holds::Aside);
    }
    of_one_seat(&word).or_else(|| plain(&word)).or_else(|| {
        // `Score (k)` is a score, with a remark on how it is written.
        let (before_remark, _) = cell.split_once(['(', '（'])?;
        plain(&simplified(before_remark))
    })
}

fn plain(word: &str) -> Option<Holds> {
    if let Some(&(holds, _)) = HEADINGS.iter().find(|(_, words)| has(words, word)) {
        return Some(holds);
    }
    Some(match shared::heading(word)? {
        (_, shared::LOOSE) => return None,
        (Meaning::Bowler, _) => Holds::Player(None),
        (Meaning::FirstName | Meaning::LastName, _) => Holds::NamePart,
        (Meaning::Score, _) if has("resultado resultat ergebnis", word) => Holds::Points(None),
        (Meaning::Score, _) => Holds::Score(None),
        (Meaning::Total, _) => Holds::Points(None),
        (Meaning::Game | Meaning::GameNumber, _) => Holds::Key(Key::Game),
        (Meaning::Date | Meaning::Week | Meaning::Season | Meaning::Event, _) => {
            Holds::Key(Key::Occasion)
        }
        (Meaning::GameCount | Meaning::Average, _) => Holds::Summary,
        _ => return None,
    })
}

/// Such as `East`, `East score`, `Player 1` or `Player 1 score`.
fn of_one_seat(word: &str) -> Option<Holds> {
    // A lone letter, or a word that is also a name, is no header by itself.
    let is_clear = |part: &str| part.parse::<usize>().is_err() && !has("e s w n ton nan", part);
    if let Some(seat) = seat(word).filter(|_| is_clear(word)) {
        return Some(Holds::Player(Some(seat)));
    }
    let mut splits = word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
    splits.find_map(|(start, end)| {
        let named = || match of_one_seat(start)? {
            Holds::Player(seat) => seat,
            _ => None,
        };
        let (seat, rest) = match seat(end) {
            Some(seat) if is_clear(end) || end.starts_with(char::is_numeric) => (seat, start),
            _ => {
                plain(end)?;
                (named()?, end)
            }
        };
        match plain(rest)? {
            Holds::Player(_) => Some(Holds::Player(Some(seat))),
            Holds::Score(_) => Some(Holds::Score(Some(seat))),
            Holds::Points(_) => Some(Holds::Points(Some(seat))),
            Holds::Penalty(_) => Some(Holds::Penalty(Some(seat))),
            Holds::Aside => Some(Holds::Aside),
            _ => None,
        }
    })
}

pub fn is_also_a_name(header: &str) -> bool {
    has("uma oka", &simplified(header))
}

/// Whether a score's cell says that the player was not in the game.
pub fn sat_out(cell: &str) -> bool {
    let is_word = || shared::is_bye(cell) || shared::kind_of(cell).is_some();
    cell.is_empty()
        || !cell.contains(char::is_numeric) && (is_word() || has(SAT_OUT, &simplified(cell)))
}

/// Whether an unknown header is, or is one slip from, a word for what changes a result.
pub fn is_weighty(header: &str) -> bool {
    let word = simplified(header);
    let is_near = |known: &str| word.contains(known) || strsim::osa_distance(&word, known) <= 1;
    WEIGHTY.split(' ').any(is_near)
}

/// Whether a row with this label holds penalties.
pub fn names_penalties(cell: &str) -> bool {
    !cell.is_empty()
        && !cell.contains(char::is_numeric)
        && plain(&simplified(cell)) == Some(Holds::Penalty(None))
}

/// Whether a row with this label sums up others, or holds figures that are drawn from them.
pub fn is_summary_label(cell: &str) -> bool {
    let is_figure = || {
        matches!(
            plain(&simplified(cell)),
            Some(Holds::Aside | Holds::Summary)
        )
    };
    cell.contains(char::is_alphabetic) && (shared::is_summary_for_team(cell) || is_figure())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_is_simplified() {
        let lists = HEADINGS.iter().map(|&(_, words)| words);
        let lists = lists.chain(SEATS).chain([SAT_OUT, WEIGHTY]);
        for word in lists.flat_map(|words| words.split(' ')) {
            assert_eq!(simplified(word), word);
        }
    }
}
