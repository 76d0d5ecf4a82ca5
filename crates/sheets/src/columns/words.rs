//! Every word that the reader knows, in English, Spanish, French, German and Japanese.

use unicode_normalization::UnicodeNormalization;

use super::Meaning::{self, *};
use crate::Kind;

/// Headers, simplified. Where several columns could serve, the word that comes first wins.
const HEADINGS: &[(Meaning, &str)] = &[
    (
        Bowler,
        "bowler bowlername player playername jugador jugadora joueur joueuse quilleur spieler spielerin spielername 選手 選手名 ボウラー プレイヤー fullname name nombre nom 氏名 名前",
    ),
    (
        FirstName,
        "firstname givenname forename first prenom vorname 名",
    ),
    (
        LastName,
        "lastname surname familyname last apellido apellidos nomdefamille nachname 姓",
    ),
    (
        Team,
        "teamname team equipo equipe mannschaft チーム チーム名",
    ),
    (
        Week,
        "week wk weekno weeknumber semana jornada semaine woche spieltag 週 節",
    ),
    (Date, "date day datetime fecha dia jour datum tag 日付 日時"),
    (Lane, "lane lanes pista pistas piste bahn レーン"),
    (
        Score,
        "score scratch scratchscore gamescore finalscore totalscore puntos puntuacion puntaje resultado pointage resultat ergebnis punkte スコア 得点 点数",
    ),
    (
        Total,
        "total totalpins scratchtotal totalscratch pinfall gesamt summe 合計 トータル",
    ),
    (Series, "series scratchseries seriestotal serie シリーズ"),
    (
        Game,
        "marks frames balls rolls throws game juego partida linea partie spiel ゲーム",
    ),
    (
        Handicap,
        "handicap hdcp hcp hdc handi hdcap ハンデ ハンディ ハンディキャップ",
    ),
    (FrameNumber, "frame cuadro carreau フレーム"),
    (Blind, "blind absent ciego ausente abwesend ブラインド 欠席"),
    (
        Average,
        "average avg ave promedio media moyenne schnitt durchschnitt アベレージ 平均",
    ),
    (Standing, "won lost wins losses highgame highseries"),
    (
        GameCount,
        "games gp gms gamesplayed gamesbowled partidas juegos parties spiele ゲーム数",
    ),
    (Pins, "pins scratchpins pinos quilles ピン数"),
    (
        Entering,
        "entering enteringaverage enteringavg enteringave entavg entryaverage entryavg book bookaverage bookavg bookave startingaverage startingavg promedioinicial moyenneinitiale startschnitt 初期アベレージ",
    ),
    (
        Opponent,
        "opponent opponents opponentteam opposingteam opp vs versus against rival adversaire gegner 対戦相手",
    ),
];

/// The words beside a number, as in `Game 1`, `1st` or `Frame3Ball1Pins`.
const GAMES: &str = "game g gm score juego partida linea partie spiel ゲーム 第 スコア";
const ORDINALS: &str = "st nd rd th stgame ndgame rdgame thgame g ゲーム ゲーム目";
const WEEKS: &str = "week wk semana jornada semaine woche spieltag";
/// What a spreadsheet calls a sheet that nobody has named.
const SHEETS: &str = "sheet hoja feuil feuille tabelle シート";
const FRAMES: &str = "frame f fr cuadro entrada carreau フレーム";
const BALLS: &str = "ball b throw t roll r bola tiro boule lancer wurf 投 投目";

/// A name that ends in one of these is a summary's, as is one made only of these and the next.
const SUMMARIES: &str = "total totals subtotal average averages avg series handicap hdcp totales promedio totaux moyenne gesamt summe schnitt 合計 平均 小計";
const SUMMARY_WORDS: &str =
    "high low highest lowest best points pts won lost puntos punkte scratch sum";
const FILLERS: &str = "pins pinfall score scores game games team with w of the per";

const ABSENT: &str = "a abs absent absentee b blind ausente ciego abwesend 欠席 欠";
const VACANT: &str = "v vac vacant vacancy vacante vakant 欠員";
const BYES: &str = "bye none descanso exempt spielfrei 不戦";
const SUBSTITUTES: &str = "sub subs substitute substitutes spare spares reserve reserves suplente suplentes remplacant remplacants ersatz 補欠";
const YES: &str = "yes y x 1 true si oui ja はい blind absent";
const NO: &str = "no n 0 false non nein いいえ";

fn has(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Without case, accents, spaces or punctuation.
fn simplified(text: &str) -> String {
    let letters = text
        .nfkd()
        .filter(|letter| !('\u{300}'..='\u{36F}').contains(letter))
        .nfc();
    letters
        .filter(|letter| letter.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// What a header's cell means, and its rank among the words that mean the same.
pub fn heading(cell: &str) -> Option<(Meaning, usize)> {
    if cell.len() > 60 || cell.contains(['/', '%', '+']) {
        return None;
    }
    let name = simplified(cell);
    let ranked = |&(meaning, words): &(Meaning, &str)| {
        Some((meaning, words.split(' ').position(|word| word == name)?))
    };
    HEADINGS
        .iter()
        .find_map(ranked)
        .or_else(|| Some((numbered(cell.trim(), &name)?, 0)))
}

/// The first of the words for a meaning.
pub fn first_for(meaning: Meaning) -> Option<&'static str> {
    let (_, words) = HEADINGS.iter().find(|(known, _)| *known == meaning)?;
    words.split(' ').next()
}

fn numbered(cell: &str, name: &str) -> Option<Meaning> {
    let parts = name
        .as_bytes()
        .chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit());
    let parts: Vec<&str> = parts.map(str::from_utf8).collect::<Result<_, _>>().ok()?;
    let index = |digits: &str, most: usize| {
        digits
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
            .filter(|&index| index < most)
    };
    Some(match parts[..] {
        [number] if cell.starts_with('-') && cell.ends_with('-') => {
            NumberedGame(index(number, 99)?)
        }
        [number]
            if cell
                .trim_matches(['#', '.', '"'])
                .chars()
                .all(char::is_numeric) =>
        {
            Number(index(number, 99)?)
        }
        [word, number] if has(GAMES, word) => NumberedGame(index(number, 99)?),
        [word, number] if has(WEEKS, word) => NumberedWeek(index(number, 99)?),
        [word, number] if has(FRAMES, word) => Frame(index(number, 10)?),
        [word, number] | [number, word] if has(BALLS, word) => BallOfAnyFrame(index(number, 3)?),
        [number, word] | ["第", number, word] if has(FRAMES, word) => Frame(index(number, 10)?),
        [number, word] | ["第", number, word] if has(ORDINALS, word) => {
            NumberedGame(index(number, 99)?)
        }
        [word, number, "score" | "scratch"] if has(GAMES, word) => NumberedGame(index(number, 99)?),
        [word, frame, "score" | "total"] if has(FRAMES, word) => Running(index(frame, 10)?),
        [frames, frame, balls, ball, ref rest @ ..] if has(FRAMES, frames) && has(BALLS, balls) => {
            let (frame, ball) = (index(frame, 10)?, index(ball, 3)?);
            match rest {
                [] => Ball(frame, ball),
                ["pins" | "leave"] => Leave(frame, ball),
                ["bowler" | "player"] => BallBowler(frame, ball),
                _ => return None,
            }
        }
        _ => return None,
    })
}

/// What the text in a bowler's cell stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Person,
    Heading,
    Summary,
    Vacancy,
}

pub fn role_of(name: &str) -> Role {
    let first_words = simplified(name.trim_end_matches(|last: char| !last.is_alphabetic()));
    // `Blind 2` is nobody, but `Abs` and `V` may well be somebody.
    let is_stand_in = first_words.len() > 3 && kind_of(&first_words).is_some();
    if is_summary(name) || has("team pins", &simplified(name)) {
        Role::Summary
    } else if is_stand_in {
        Role::Vacancy
    } else if heading(name).is_some() {
        Role::Heading
    } else {
        Role::Person
    }
}

/// Such as `Team average`, `Ana Total`, `Handicap (90%)` or `Points won`, but not `Average Joe`.
pub fn is_summary(name: &str) -> bool {
    let words = name.split([' ', '/', '+', '-']).map(simplified);
    let words: Vec<String> = words
        .filter(|word| word.contains(char::is_alphabetic) && !has(FILLERS, word))
        .collect();
    let is_summary_word = |word: &String| has(SUMMARIES, word) || has(SUMMARY_WORDS, word);
    words
        .last()
        .is_some_and(|last| has(SUMMARIES, last) || words.iter().all(is_summary_word))
}

/// The kind of score that these letters, alone or beside a number, stand for.
pub fn kind_of(letters: &str) -> Option<Kind> {
    match &*simplified(letters) {
        "i" => Some(Kind::TeamOnly),
        word if has(ABSENT, word) => Some(Kind::Absent),
        word if has(VACANT, word) => Some(Kind::Vacant),
        _ => None,
    }
}

/// Whether a lane's or an opponent's cell says that there is no match.
pub fn is_bye(cell: &str) -> bool {
    let word = simplified(cell);
    word.is_empty() || has(BYES, &word)
}

/// Whether a roster's team is only the list of substitutes.
pub fn names_substitutes(team: &str) -> bool {
    has(SUBSTITUTES, &simplified(team))
}

/// Whether a number after these letters is a week's.
pub fn ends_with_week(letters: &str) -> bool {
    let letters = simplified(letters);
    letters == "w" || letters == "第" || WEEKS.split(' ').any(|word| letters.ends_with(word))
}

/// Such as `Sheet1`.
pub fn is_unnamed_sheet(name: &str) -> bool {
    has(SHEETS, simplified(name).trim_end_matches(char::is_numeric))
}

pub fn yes_or_no(cell: &str) -> Option<bool> {
    match &*simplified(cell) {
        _ if matches!(cell, "" | "-") => Some(false),
        word if has(YES, word) || matches!(cell, "✓" | "✔" | "○") => Some(true),
        word => has(NO, word).then_some(false),
    }
}
