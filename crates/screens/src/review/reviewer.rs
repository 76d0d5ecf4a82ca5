//! A log that is read once, and then judged a discard at a time so that the page can show progress.

use scorekeep_core::Error;
use scorekeep_core::decoding::{Encoding, decode};
use scorekeep_explain::riichi::table::ordinal;
use scorekeep_mahjong::riichi::log::{Log, Turn};
use scorekeep_mahjong::riichi::review::{Review, Verdict, judge};
use scorekeep_mahjong::riichi::table::{Player, TableRules};
use serde::{Deserialize, Serialize};

use super::view::ReviewView;
use crate::{Fault, house_rules};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LogChoices {
    presets: Vec<&'static str>,
    /// One byte more than this is enough to have a log refused.
    most_bytes: usize,
}

pub fn choices((): ()) -> Result<LogChoices, Fault> {
    Ok(LogChoices {
        presets: TableRules::PRESETS.iter().map(TableRules::name).collect(),
        most_bytes: Log::MOST_BYTES,
    })
}

/// With neither, the rules are Tenhou's for as many players as the log has.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LogRules {
    preset: String,
    /// A rules file, which takes the place of the preset.
    house_rules: String,
}

impl LogRules {
    fn read(&self) -> Result<Option<TableRules>, Error> {
        match (self.house_rules.trim(), self.preset.as_str()) {
            ("", "") => Ok(None),
            ("", preset) => preset.parse().map(Some),
            _ => (house_rules::read(&self.house_rules).map(Some))
                .map_err(|error| error.within("house rules")),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LogView {
    /// The first dealer first.
    players: Vec<LoggedPlayer>,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LoggedPlayer {
    name: String,
    /// Such as `1st, 41400`, with `so far` if the log stops short.
    standing: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReviewProgress {
    judged: usize,
    discards: usize,
    /// It comes once all the discards are judged.
    review: Option<ReviewView>,
}

/// Unlike other screens' questions, its own keep their work between calls.
#[derive(Default)]
pub struct Reviewer {
    log: Option<Log>,
    work: Option<Work>,
}

/// One player's review, so far.
struct Work {
    player: Player,
    turns: Vec<Turn>,
    verdicts: Vec<Verdict>,
}

impl Reviewer {
    /// Reads and audits the log in `bytes`.
    pub fn open(&mut self, bytes: &[u8], rules: LogRules) -> Result<LogView, Fault> {
        *self = Self::default();
        if bytes.len() > Log::MOST_BYTES {
            return Err(Log::too_large().into());
        }
        let (text, guess) = decode(bytes, None);
        let log =
            Log::read(&text, rules.read()?.as_ref()).map_err(|error| fault_in(&text, error))?;
        let game = log.game();
        let so_far = if game.end().is_some() { "" } else { " so far" };
        let players = game.standings().into_iter().map(|standing| LoggedPlayer {
            name: game.name(standing.player()).into(),
            standing: format!(
                "{}, {}{so_far}",
                ordinal(standing.place()),
                standing.score()
            ),
        });
        let guess = guess.map(Encoding::as_a_guess);
        let view = LogView {
            players: players.collect(),
            notes: guess.into_iter().chain(log.notes().to_vec()).collect(),
        };
        self.log = Some(log);
        Ok(view)
    }

    /// Judges the next discard of the player who is so far down the list.
    pub fn advance(&mut self, player: usize) -> Result<ReviewProgress, Fault> {
        let absent = || Fault::unreadable("no log with such a player is open");
        let log = self.log.as_ref().ok_or_else(absent)?;
        let player = log.game().players().nth(player).ok_or_else(absent)?;
        self.work.take_if(|work| work.player != player);
        let Work {
            turns, verdicts, ..
        } = self.work.get_or_insert_with(|| Work {
            player,
            turns: log.turns(player),
            verdicts: Vec::new(),
        });
        if let Some(turn) = turns.get(verdicts.len()) {
            verdicts.push(judge(turn, &log.game().rules().scoring)?);
        }
        let review = (verdicts.len() == turns.len())
            .then(|| ReviewView::new(log, &Review::from_verdicts(log, player, verdicts.clone())));
        Ok(ReviewProgress {
            judged: verdicts.len(),
            discards: turns.len(),
            review: review.transpose()?,
        })
    }
}

/// In the log's own words, which name its hand and event. Other screens' words are about taps.
fn fault_in(log: &str, error: Error) -> Fault {
    Fault {
        message: error.to_string(),
        help: error.help().map(String::from),
        tile: None,
        ..Fault::within(log)(error)
    }
}
