//! Every word that the reader knows, in English, Spanish, French, German and Japanese.

use std::sync::LazyLock;

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use super::Meaning::{self, *};
use crate::Kind;
use crate::games::written::as_number;

/// Headers, simplified. Where several columns could serve, the word that comes first wins.
const HEADINGS: &[(Meaning, &str)] = &[
    (
        Bowler,
        "bowler bowlername player playername jugador jugadora joueur joueuse quilleur spieler spielerin spielername 選手 選手名 ボウラー プレイヤー fullname name nombre nom 氏名 名前 nomprenom prenomnom",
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
    (Season, "season temporada saison シーズン 年度"),
    (
        Event,
        "event eventname league leaguename tournament tournamentname session squad evento liga torneo epreuve ligue tournoi turnier 大会 大会名 種目",
    ),
    (
        Date,
        "date day datetime fecha dia jour datum tag 日付 日時 開催日",
    ),
    (Lane, "lane lanes pista pistas piste bahn レーン"),
    (
        Score,
        "score scratch scratchscore gamescore finalscore totalscore puntos puntuacion puntaje resultado pointage resultat ergebnis punkte スコア 得点 点数",
    ),
    (
        Total,
        "total totalpins scratchtotal totalscratch pinfall totalpinfall scratchpinfall gesamt summe 合計 トータル totalquilles 計",
    ),
    (
        Series,
        "scratchseries seriesscratch scrseries series seriestotal serie シリーズ",
    ),
    (
        Game,
        "marks frames balls rolls throws game juego partida linea partie spiel ゲーム",
    ),
    (InPerson, "inperson"),
    (
        Handicap,
        "handicap hdcp hcp hdc handi hdcap ハンデ ハンディ ハンディキャップ",
    ),
    (
        GameNumber,
        "gamenumber gameno gamenum gamenr gm spielnr spielnummer ゲーム番号",
    ),
    (FrameNumber, "frame cuadro carreau フレーム"),
    (
        Flag(Kind::Absent),
        "blind absent absentee absence abs absente ciego ausente ausencia abwesend abwesenheit ブラインド 欠席",
    ),
    (Present, "present presente attended anwesend 出席"),
    (Flag(Kind::Vacant), "vacant vacancy vacante vakant 欠員"),
    (Flag(Kind::Baker), "baker ベーカー"),
    (
        Status,
        "status type kind attendance estado tipo asistencia statut etat presence typ art anwesenheit 状態 出欠 区分",
    ),
    (
        Average,
        "average avg ave avgscore averagescore scratchavg scratchaverage promedio media moyenne schnitt durchschnitt アベレージ 平均",
    ),
    (
        Standing,
        "won lost wins losses highgame highseries higame hiseries",
    ),
    (
        GameCount,
        "games gp gms gamesplayed gamesbowled gamecount totalgames numgames numberofgames noofgames ofgames partidas juegos parties spiele ゲーム数",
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
    (
        Forfeit,
        "forfeit forfeited forfeits isforfeit teamforfeit forfait incomparecencia kampflos 棄権 不戦敗",
    ),
    (Bowled, "bowled bowledafter bowledafterweek"),
    (Division, "division div teamdivision staffel ディビジョン"),
    (
        Group,
        "group prizegroup grupo groupe gruppe グループ sex gender sexo sexe geschlecht 性別",
    ),
    (LeftAfter, "leftafter leftafterweek"),
];

/// The rank of a header that only holds a known word, as `is_blind` does.
pub const LOOSE: usize = usize::MAX;

/// Beside a word for absence, these make a header that is no yes or no about the row's bowler.
const NO_FLAGS: &str = "score scores pins average avg count times games game total draw for not non nicht opponent opp partner";
/// Games that are written under these headers are never numbered there.
const BALLS_OF_A_GAME: &str = "marks frames balls rolls throws";

/// A header with one of these, and otherwise only the next words, can't change what counts.
const HARMLESS: &str = "id uuid note notes comment comments remark remarks memo location center centre house alley venue city state country club \
    oil pattern equipment ball time year month rank place pos position order gender sex age hand email phone cost paid \
    strike strikes spare spares split splits open opens gutter gutters foul fouls clean speed high hi low best \
    average avg handicap hdcp hcp points pts won lost result teamtotal teamscore \
    notas comentarios lugar hora puesto remarque remarques commentaire lieu heure rang bemerkung notiz ort zeit uhrzeit platz verein \
    備考 メモ 場所 会場 順位 性別 時間 ふりがな フリガナ";
const QUALIFIERS: &str = "game games score total series pins team bowler player name lane frame bowling first no number with w of per";
const OPPONENTS: &str = "opponent opponents opp opposing rival adversaire gegner";

/// The words beside a number, as in `Game 1`, `1st` or `Frame3Ball1Pins`.
const GAMES: &str =
    "game g gm score juego partida linea partie ligne spiel sp durchgang ゲーム 第 スコア";
const ORDINALS: &str = "st nd rd th g ゲーム ゲーム目";
/// What joins a number to a word for a game, as in `1st game` or `2ème partie`.
const ORDINAL_ENDS: &str = "st nd rd th e er re ere eme nde a o ra da ro do";
const WEEKS: &str = "week wk semana jornada semaine woche spieltag";
/// What a spreadsheet calls a sheet that nobody has named.
const SHEETS: &str = "sheet hoja feuil feuille tabelle シート";
const FRAMES: &str = "frame f fr cuadro entrada carreau フレーム";
const BALLS: &str = "ball b throw t roll r bola tiro boule lancer wurf 投 投目";

/// What a word shows of the name or title that it is in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    /// Nothing, wherever it stands.
    Filler,
    /// A summary, if all the words do. Beside another, it may be somebody's name.
    Together,
    /// A summary, also as the last word.
    Last,
    /// A summary, also as the first word or the last.
    FirstOrLast,
}

const SIGNS: [(Sign, &str); 4] = [
    (
        Sign::Filler,
        "pins pinfall score scores game games team with w of the per partida partidas juego equipo partie parties quilles equipe spiel spiele mannschaft チーム",
    ),
    (
        Sign::Together,
        "high low highest lowest best points pts won lost puntos punkte scratch sum suma media mejor mejores meilleur meilleurs somme bestes hochstes bestleistung bestleistungen ø 計 ハイゲーム ハイシリーズ ハイスコア",
    ),
    (
        Sign::Last,
        "average averages avg series serie handicap hdcp allevents 種目総合",
    ),
    (
        Sign::FirstOrLast,
        "total totals subtotal totales promedio promedios totaux moyenne moyennes cumul meilleure meilleures gesamt",
    ),
];
/// German and Japanese join their words, as in `Zwischensumme`. These count as first or last.
const SUMMARY_ENDS: [&str; 11] = [
    "summe",
    "schnitt",
    "ergebnis",
    "合計",
    "小計",
    "総計",
    "累計",
    "チーム計",
    "平均",
    "アベレージ",
    "トータル",
];

/// The title of a list of the best games, and that of other figures which are drawn from games.
const BESTS: &str = "high highs highest hi best top records mejor mejores meilleur meilleurs meilleure meilleures beste bestes hochste hochstes bestleistung bestleistungen bestenliste rekorde ハイゲーム ハイシリーズ ハイスコア";
const FIGURES: &str = "average averages totals summary standings promedio promedios totales resumen clasificacion moyenne moyennes totaux classement schnitt schnittliste durchschnitt rangliste アベレージ 平均 順位表 集計";
const BESIDE_A_TITLE: &str = "season league week night individual men mens women womens ladies and to date so far de del du des la der saison temporada semana semaine soir woche hommes femmes herren damen 個人 男子 女子";

const ABSENT: &str = "a abs absent absentee b blind ausente ciego abwesend 欠席 欠";
const VACANT: &str = "v vac vacant vacancy vacante vakant 欠員";
const BYES: &str = "bye none descanso exempt spielfrei 不戦";
const SUBSTITUTES: &str = "sub subs substitute substitutes spare spares reserve reserves suplente suplentes remplacant remplacants ersatz 補欠";
const YES: &str = "yes y x 1 true si oui ja はい wahr vrai verdadero";
const NO: &str = "no n 0 false non nein いいえ falsch faux falso";

/// What a cell beside the games may say of them. Without a kind, it is for the user to settle.
const STAND_INS: [(&str, Option<Kind>); 19] = [
    ("absent", Some(Kind::Absent)),
    ("absente", Some(Kind::Absent)),
    ("absentee", Some(Kind::Absent)),
    ("abs", Some(Kind::Absent)),
    ("blind", Some(Kind::Absent)),
    ("ausente", Some(Kind::Absent)),
    ("ciego", Some(Kind::Absent)),
    ("abwesend", Some(Kind::Absent)),
    ("欠席", Some(Kind::Absent)),
    ("ブラインド", Some(Kind::Absent)),
    ("vacant", Some(Kind::Vacant)),
    ("vacancy", Some(Kind::Vacant)),
    ("vacante", Some(Kind::Vacant)),
    ("vakant", Some(Kind::Vacant)),
    ("欠員", Some(Kind::Vacant)),
    ("forfeit", None),
    ("forfeited", None),
    ("forfait", None),
    ("棄権", None),
];
/// A status that leaves a game the bowler's own.
const BOWLED: &str = "regular normal present presente anwesend bowled played ok complete completed final active member scratch league tournament team doubles singles individual 出席 通常";
/// Words that make a row a summary in whichever column they stand.
const SUMS: [&str; 14] = [
    "total",
    "totals",
    "subtotal",
    "all events",
    "all-events",
    "allevents",
    "totaux",
    "cumul",
    "gesamt",
    "summe",
    "計",
    "合計",
    "小計",
    "種目総合",
];

const MONTHS: [&str; 12] = [
    "january jan enero ene janvier janv januar janner",
    "february feb febr febrero fevrier fev fevr februar",
    "march mar marzo mars marz maerz mrz",
    "april apr abril abr avril avr",
    "may mayo mai",
    "june jun junio juin juni",
    "july jul julio juillet juil juill juli",
    "august aug agosto ago aout aou",
    "september sep sept septiembre setiembre set septembre",
    "october oct octubre octobre oktober okt",
    "november nov noviembre novembre",
    "december dec diciembre dic decembre dezember dez",
];
/// The days of the week, and what joins them or a time of day to a date.
const BESIDE_A_DATE: &str = "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed weds thu thur thurs fri sat sun \
    lunes martes miercoles jueves viernes sabado domingo lun mar mie jue vie sab dom \
    lundi mardi mercredi jeudi vendredi samedi dimanche mer jeu ven sam dim \
    montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag mo di mi do fr sa so \
    月 火 水 木 金 土 日 午前 午後 t at the am pm el a la las le um den uhr";
const HOURS: &str = "h hrs am pm uhr";

fn has(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Without case, accents, spaces or punctuation.
pub fn simplified(text: &str) -> String {
    if text.is_ascii() {
        let letters = text.chars().filter(char::is_ascii_alphanumeric);
        return letters.map(|letter| letter.to_ascii_lowercase()).collect();
    }
    let letters = text
        .nfkd()
        .filter(|letter| !('\u{300}'..='\u{36F}').contains(letter))
        .nfc();
    letters
        .filter(|letter| letter.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// The simplified words and numbers of a header such as `is_blind`, `IsBlind` or `Game1 blind`.
fn words_of(header: &str) -> Vec<String> {
    let letters = Vec::from_iter(header.nfkc());
    let go_together = |one: &char, next: &char| {
        one.is_numeric() && next.is_numeric()
            || one.is_alphabetic()
                && next.is_alphabetic()
                && !(one.is_lowercase() && next.is_uppercase())
    };
    let words = letters
        .chunk_by(go_together)
        .map(|word| simplified(&String::from_iter(word)));
    words.filter(|word| !word.is_empty()).collect()
}

static MEANINGS: LazyLock<HashMap<&str, (Meaning, usize)>> = LazyLock::new(|| {
    let ranked = |&(meaning, words): &(Meaning, &'static str)| {
        let words = words.split(' ').enumerate();
        words.map(move |(rank, word)| (word, (meaning, rank)))
    };
    HEADINGS.iter().flat_map(ranked).collect()
});

/// What a header's cell means, and its rank among the words that mean the same.
pub fn heading(cell: &str) -> Option<(Meaning, usize)> {
    if cell.len() > 60 {
        return None;
    }
    // `Spieler/in` is a player of either sex.
    let cell = cell.strip_suffix("/in").unwrap_or(cell);
    let name = simplified(cell);
    // `Pins/Game` and `Total + Hdcp` are neither of their parts.
    let whole = (!cell.contains(['/', '%', '+'])).then(|| {
        let known = MEANINGS.get(&*name).copied();
        known.or_else(|| Some((numbered(cell.trim(), &name)?, 0)))
    });
    whole
        .flatten()
        .or_else(|| Some((held_in(cell, &name)?, LOOSE)))
}

/// The meaning of a header that holds a word for absence or the like, or ends in one for status.
fn held_in(cell: &str, name: &str) -> Option<Meaning> {
    let words = words_of(cell);
    let meaning = |word: &str| MEANINGS.get(word).map(|&(meaning, _)| meaning);
    let kind_in = |word: &str| {
        // Some headers are written without breaks, as `isblind` and `欠席者` are.
        let bare = word
            .trim_start_matches("is")
            .trim_end_matches("flag")
            .trim_end_matches('者');
        match meaning(word).or(meaning(bare)) {
            Some(Flag(kind)) => Some(kind),
            _ => None,
        }
    };
    let Some(kind) = words
        .iter()
        .find_map(|word| kind_in(word))
        .or(kind_in(name))
    else {
        let is_status = words
            .last()
            .is_some_and(|last| meaning(last) == Some(Status));
        return (is_status && !is_about_opponent(cell)).then_some(Status);
    };
    let game = words.iter().find_map(|word| word.parse::<usize>().ok());
    let rules_it_out = |word: &String| match &**word {
        "game" if game.is_some() || kind == Kind::Baker => false,
        word => has(NO_FLAGS, word),
    };
    match game {
        _ if words.iter().any(rules_it_out) => None,
        None => Some(Flag(kind)),
        Some(game @ 1..=99) if kind == Kind::Absent => Some(AbsentIn(game - 1)),
        Some(_) => None,
    }
}

/// The word that has this rank among those for a meaning.
pub fn spelling(meaning: Meaning, rank: usize) -> &'static str {
    let words = HEADINGS.iter().find(|(known, _)| *known == meaning);
    words
        .and_then(|(_, words)| words.split(' ').nth(rank))
        .unwrap_or_default()
}

/// Whether the header of this rank is one such as `Game`, and not `Marks`.
pub fn may_number_games(rank: usize) -> bool {
    !has(BALLS_OF_A_GAME, spelling(Game, rank))
}

pub fn is_about_opponent(header: &str) -> bool {
    words_of(header)
        .first()
        .is_some_and(|first| has(OPPONENTS, first))
}

/// Whether a column under this header, which is no heading, can't change what counts.
pub fn is_harmless(header: &str) -> bool {
    let mut words = words_of(header);
    words.retain(|word| word.contains(char::is_alphabetic));
    words.retain(|word| !has(QUALIFIERS, word));
    let is_row_number = matches!(&*header.to_lowercase(), "#" | "no" | "no." | "nr" | "nr.");
    is_row_number
        || is_about_opponent(header)
        || has(HARMLESS, &simplified(header))
        || !words.is_empty() && words.iter().all(|word| has(HARMLESS, word))
}

/// The headings that are one slip of the fingers from `header`, each as it would be spelt.
pub fn near_headings(header: &str) -> Vec<(Meaning, String)> {
    // A slip in a shorter word makes another word as often as not.
    const SHORTEST: usize = 4;
    let name = simplified(header);
    let lists = HEADINGS
        .iter()
        .map(|&(_, words)| words)
        .chain([GAMES, FRAMES, BALLS]);
    let known = lists.flat_map(|words| words.split(' '));
    let known = known.filter(|word| word.chars().count() >= SHORTEST);
    let mut near = Vec::new();
    for letters in name.split(char::is_numeric).take(3) {
        for word in known
            .clone()
            .filter(|word| word.len().abs_diff(letters.len()) < 4)
        {
            if strsim::osa_distance(letters, word) == 1 {
                let mended = name.replacen(letters, word, 1);
                near.extend(heading(&mended).map(|(meaning, _)| (meaning, mended)));
            }
        }
    }
    near
}

/// Such as the `erepartie` of `1ère partie`.
fn follows_ordinal(letters: &str) -> bool {
    let mut words = ORDINAL_ENDS
        .split(' ')
        .filter_map(|end| letters.strip_prefix(end));
    words.any(|word| has(GAMES, word))
}

/// The index of the game under `L1` or `P1`, which may as well be a lane, a player or points.
pub fn lettered_game(cell: &str) -> Option<usize> {
    let number = cell.strip_prefix(['L', 'l', 'P', 'p'])?;
    let number = as_number(number.trim_start_matches(['.', ' ']))?;
    (1..=99).contains(&number).then(|| number as usize - 1)
}

/// Whether `cell` says that it is the same as the one above.
#[inline]
pub fn is_ditto(cell: &str) -> bool {
    matches!(cell, "\"" | "''" | "〃" | "″" | "“" | "”" | "„" | "同上")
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
        [number, word] if follows_ordinal(word) || cell.contains('.') && has(GAMES, word) => {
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
    /// The bowler above.
    Ditto,
}

pub fn role_of(name: &str) -> Role {
    let first_words = simplified(name.trim_end_matches(|last: char| !last.is_alphabetic()));
    // `Blind 2` is nobody, but `Abs` and `V` may well be somebody.
    let is_stand_in = first_words.len() > 3 && kind_of(&first_words).is_some();
    if name.split(' ').all(is_ditto) {
        Role::Ditto
    } else if is_summary(name) || has("team pins allevents allevent", &simplified(name)) {
        Role::Summary
    } else if is_stand_in {
        Role::Vacancy
    } else if heading(name).is_some_and(|(meaning, _)| meaning.is_sign_of_header()) {
        Role::Heading
    } else {
        Role::Person
    }
}

/// What a simplified word shows of a summary.
fn sign(word: &str) -> Option<Sign> {
    static BY_WORD: LazyLock<HashMap<&str, Sign>> = LazyLock::new(|| {
        let signed =
            |(sign, words): (Sign, &'static str)| words.split(' ').map(move |word| (word, sign));
        SIGNS.into_iter().flat_map(signed).collect()
    });
    let is_compound = || SUMMARY_ENDS.iter().any(|end| word.ends_with(end));
    let known = BY_WORD.get(word).copied();
    known.or_else(|| is_compound().then_some(Sign::FirstOrLast))
}

/// Such as `Team average`, `Total Owls`, `Handicap (90%)` or `Points won`, but not `Average Joe`.
pub fn is_summary(name: &str) -> bool {
    has_summary_words(name, true)
}

/// The same for a team's cell, where `Total Chaos` is a name.
pub fn is_summary_for_team(cell: &str) -> bool {
    has_summary_words(cell, false)
}

fn has_summary_words(name: &str, may_lead: bool) -> bool {
    if name.to_lowercase().replace('-', " ").contains("all events") {
        return true;
    }
    let words = name.split([' ', '/', '+', '-']).map(simplified);
    let words = words.filter(|word| word.contains(char::is_alphabetic));
    let signs = words.map(|word| sign(&word));
    let signs = Vec::from_iter(signs.filter(|&sign| sign != Some(Sign::Filler)));
    signs.last().is_some_and(|&last| {
        last >= Some(Sign::Last)
            || may_lead && signs[0] == Some(Sign::FirstOrLast)
            || signs.iter().all(Option::is_some)
    })
}

/// What a title says that its table holds, in place of games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Digest {
    Bests,
    Figures,
}

/// Such as `High Games` or `Season averages`, but not `High Rollers` or `Handicap League`.
pub fn digest_in(title: &str) -> Option<Digest> {
    let mut words = words_of(title);
    words.retain(|word| word.contains(char::is_alphabetic) && word != "s");
    let holds = |list| words.iter().any(|word| has(list, word));
    let fits = |word: &String| {
        sign(word).is_some()
            || [BESTS, FIGURES, BESIDE_A_TITLE]
                .iter()
                .any(|list| has(list, word))
    };
    match words.iter().all(fits) {
        true if holds(BESTS) => Some(Digest::Bests),
        true if holds(FIGURES) => Some(Digest::Figures),
        _ => None,
    }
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

/// Whether `cell` is a score such as `absent` or `v120`.
pub fn is_marked_score(cell: &str) -> bool {
    kind_of(&cell.replace(char::is_numeric, "")).is_some()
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
        _ if let Some(number @ (0 | 1)) = as_number(cell) => Some(number == 1),
        word if has(YES, word) || matches!(cell, "✓" | "✔" | "○" | "〇" | "☑") => {
            Some(true)
        }
        word => has(NO, word).then_some(false),
    }
}

/// What a cell under `Forfeit` says, which may be that word again, or its letter.
pub fn says_forfeit(cell: &str) -> Option<bool> {
    let is_the_word = || has("f ff forfeit forfeited forfait 棄権", &simplified(cell));
    yes_or_no(cell).or_else(|| is_the_word().then_some(true))
}

/// The entry for a word such as `absent`, which is quick to look for in every row.
#[inline]
pub fn stand_in(word: &str) -> Option<Option<Kind>> {
    let mut entries = STAND_INS.iter();
    entries
        .find(|(known, _)| known.eq_ignore_ascii_case(word))
        .map(|&(_, kind)| kind)
}

/// What a score is that has this status, if the status is known.
pub fn status(cell: &str) -> Option<Kind> {
    match &*simplified(cell) {
        word if word.is_empty() || has(BOWLED, word) || has(SUBSTITUTES, word) => {
            Some(Kind::Bowled)
        }
        word if let Some(&(Flag(kind), _)) = MEANINGS.get(word) => Some(kind),
        _ => None,
    }
}

#[inline]
pub fn is_sum(cell: &str) -> bool {
    SUMS.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Whether a title names a season, as `Season 2` does.
pub fn names_season(title: &str) -> bool {
    let is_season = |word: &String| {
        MEANINGS
            .get(&**word)
            .is_some_and(|&(meaning, _)| meaning == Season)
    };
    words_of(title).iter().any(is_season)
}

/// From 1, for a month's whole name or a usual abbreviation.
pub fn month(word: &str) -> Option<u32> {
    static NUMBERS: LazyLock<HashMap<&str, u32>> = LazyLock::new(|| {
        let numbered =
            |(words, month): (&'static str, u32)| words.split(' ').map(move |word| (word, month));
        MONTHS.into_iter().zip(1..).flat_map(numbered).collect()
    });
    NUMBERS.get(&*simplified(word)).copied()
}

pub fn stands_beside_a_date(word: &str) -> bool {
    has(BESIDE_A_DATE, &simplified(word))
}

/// Whether a number before this word is an hour.
pub fn is_hour(word: &str) -> bool {
    word.starts_with('時')
        || HOURS
            .split(' ')
            .any(|known| known.eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_heading_is_simplified_and_has_one_meaning() {
        let words = Vec::from_iter(HEADINGS.iter().flat_map(|(_, words)| words.split(' ')));
        assert_eq!(words.len(), MEANINGS.len());
        assert!(words.iter().all(|&word| simplified(word) == word));
    }
}
