//! `riichi.Table`, a whole game that a program plays a hand at a time.

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyString, PyTuple};
use scorekeep_explain::riichi::table::Sheet;
use scorekeep_explain::{Answer, terminal};
use scorekeep_mahjong::riichi::Size;
use scorekeep_mahjong::riichi::table::{
    Called, Claim, Ending, Game, Outcome, Played, Player, Ruling, Step, Win,
};

use super::rules::{Rules, chosen_for_table};
use super::score::Score;
use crate::answer::{Part, Parts, loaded};
use crate::argument;
use crate::fault::{Fault, out_of_range, warn, wrong_type};

static DEAL: Part = Part::new("scorekeep.riichi", "Deal");
static PLAYED_HAND: Part = Part::new("scorekeep.riichi", "PlayedHand");
static STANDING: Part = Part::new("scorekeep.riichi", "Standing");

type Any<'py> = Bound<'py, PyAny>;

/// A whole game, from the first deal to the final places. The first dealer is named first.
///
/// A player is a name in any case, or an index into `players`. A win's value is a tuple of han and
/// fu, the points of a ron, a `Score`, or text such as "1000/2000", "mangan" or
/// "234567m22345p678s --dora 1m". Each method that plays a hand returns it. After an error the game is as it was.
#[pyclass(eq, module = "scorekeep.riichi")]
#[derive(Clone, PartialEq)]
pub struct Table(Game);

#[pymethods]
impl Table {
    #[new]
    #[pyo3(signature = (players, rules = None))]
    fn new(players: &Any, rules: Option<&Any>) -> PyResult<Self> {
        let names = listed(players, "players", |name| {
            argument::owned_text(name, "each name")
        })?;
        let game = Game::new(names, &chosen_for_table(rules)?);
        Ok(Self(game.map_err(Fault::from)?))
    }

    /// Reads the sheet of one game, under `rules` unless it names its own.
    #[staticmethod]
    #[pyo3(signature = (text, rules = None))]
    fn from_sheet(text: &Any, rules: Option<&Any>) -> PyResult<Self> {
        let text = argument::text(text, "text")?;
        let game = Game::from_sheet(text, &chosen_for_table(rules)?);
        Ok(Self(game.map_err(|error| Fault::in_text(error, text))?))
    }

    /// Reads every game in the text of a sheet or a log, under `rules` unless it names its own.
    /// What a log leaves in doubt is a warning.
    #[staticmethod]
    #[pyo3(signature = (text, rules = None))]
    fn read(text: &Any, rules: Option<&Any>) -> PyResult<Vec<Self>> {
        let (py, text) = (text.py(), argument::text(text, "text")?);
        let rules = rules
            .map(|rules| chosen_for_table(Some(rules)))
            .transpose()?;
        let mut tables = Vec::new();
        for read in Game::all_in(text, rules.as_ref()) {
            let written = read.map_err(|error| Fault::in_text(error.with_line_in(text), text))?;
            for note in written.notes {
                warn(py, note)?;
            }
            tables.push(Self(written.game));
        }
        Ok(tables)
    }

    /// Takes one line of a sheet, such as "riichi Ben; Ben ron Ana 3 30", and returns its hand if it is one.
    fn play<'py>(&mut self, line: &Any<'py>) -> PyResult<Option<Any<'py>>> {
        let text = argument::text(line, "line")?;
        let taken = self.0.play_line(text).map(drop);
        taken.map_err(|error| Fault::in_text(error, text))?;
        self.last_step(line.py())
    }

    /// A win on a drawn tile. `riichi` lists all who paid a stick, and `pao` is the liable player.
    #[pyo3(signature = (winner, value, *, riichi = None, pao = None))]
    fn tsumo<'py>(
        &mut self,
        winner: &Any<'py>,
        value: &Any<'py>,
        riichi: Option<&Any<'py>>,
        pao: Option<&Any<'py>>,
    ) -> PyResult<Any<'py>> {
        let ending = Ending::Tsumo(self.win(winner, value, pao)?);
        self.end_hand(winner.py(), ending, riichi)
    }

    /// A win on a discard.
    #[pyo3(signature = (winner, discarder, value, *, riichi = None, pao = None))]
    fn ron<'py>(
        &mut self,
        winner: &Any<'py>,
        discarder: &Any<'py>,
        value: &Any<'py>,
        riichi: Option<&Any<'py>>,
        pao: Option<&Any<'py>>,
    ) -> PyResult<Any<'py>> {
        let wins = vec![self.win(winner, value, pao)?];
        let discarder = self.player(discarder)?;
        self.end_hand(winner.py(), Ending::Ron { discarder, wins }, riichi)
    }

    /// Several wins on one discard, each as (winner, value) or (winner, value, pao).
    #[pyo3(signature = (wins, discarder, *, riichi = None))]
    fn rons<'py>(
        &mut self,
        wins: &Any<'py>,
        discarder: &Any<'py>,
        riichi: Option<&Any<'py>>,
    ) -> PyResult<Any<'py>> {
        let win = |win: &Any| match win.cast::<PyTuple>().map(Vec::from_iter) {
            Ok(parts) if matches!(parts.len(), 2 | 3) => {
                let pao = parts.get(2).filter(|pao| !pao.is_none());
                self.win(&parts[0], &parts[1], pao)
            }
            _ => Err(wrong_type("each win", "a tuple of 2 or 3 items", win)),
        };
        let ending = Ending::Ron {
            wins: listed(wins, "wins", win)?,
            discarder: self.player(discarder)?,
        };
        self.end_hand(wins.py(), ending, riichi)
    }

    /// An exhaustive draw, with those who were ready.
    #[pyo3(signature = (ready = None, *, riichi = None, nagashi = None))]
    fn draw<'py>(
        &mut self,
        py: Python<'py>,
        ready: Option<&Any<'py>>,
        riichi: Option<&Any<'py>>,
        nagashi: Option<&Any<'py>>,
    ) -> PyResult<Any<'py>> {
        let ending = Ending::Draw {
            ready: self.some_players(ready, "ready")?,
            nagashi: self.some_players(nagashi, "nagashi")?,
        };
        self.end_hand(py, ending, riichi)
    }

    /// An abortive draw.
    #[pyo3(signature = (*, riichi = None))]
    fn abort<'py>(&mut self, py: Python<'py>, riichi: Option<&Any<'py>>) -> PyResult<Any<'py>> {
        self.end_hand(py, Ending::Abort, riichi)
    }

    /// A fault by `player`, after which the hand is played again.
    fn chombo<'py>(&mut self, player: &Any<'py>) -> PyResult<Any<'py>> {
        self.end_hand(player.py(), Ending::Chombo(self.player(player)?), None)
    }

    /// Time is up, and the game is over as it stands.
    fn end(&mut self) -> PyResult<()> {
        Ok(self.0.rule(Ruling::End).map_err(Fault::from)?)
    }

    /// Takes `amount` off the result of `player`. Like a result, it is in thousands of points.
    fn penalty(&mut self, player: &Any, amount: f64) -> PyResult<()> {
        let penalty = Ruling::penalty(self.player(player)?, amount);
        Ok(penalty
            .and_then(|ruling| self.0.rule(ruling))
            .map_err(Fault::from)?)
    }

    /// Ends the game with these final scores, in the players' order, in place of all the hands.
    fn final_scores(&mut self, scores: &Any) -> PyResult<()> {
        let scores = listed(scores, "scores", |each| {
            argument::integer(each, "each score")
        })?;
        Ok(self.0.rule(Ruling::Scores(scores)).map_err(Fault::from)?)
    }

    /// Takes back the last hand, end, penalty or scores. It returns a hand, and otherwise None.
    fn undo<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
        let last = self.last_step(py)?;
        self.0.undo();
        Ok(last)
    }

    /// Whether the game is over.
    #[getter]
    fn finished(&self) -> bool {
        self.0.end().is_some()
    }

    /// The hand to be played, or None if the game is over.
    #[getter]
    fn next<'py>(&self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
        let fields = self.0.next_deal().map(|deal| {
            let dealer = self.0.name(deal.dealer());
            (deal.to_string(), deal.honba(), deal.sticks(), dealer)
        });
        Ok(DEAL.each(py, fields)?.pop())
    }

    /// Each player's score, place and result, in the order of their first seats.
    #[getter]
    fn players<'py>(&self, py: Python<'py>) -> Parts<'py> {
        let fields = self.0.standings().into_iter().map(|each| {
            let name = self.0.name(each.player());
            (name, each.score(), each.place(), each.result())
        });
        STANDING.each(py, fields)
    }

    /// The hands so far.
    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> Parts<'py> {
        self.0
            .hands()
            .iter()
            .map(|hand| self.hand(py, hand))
            .collect()
    }

    /// The rules that it is played under.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(*self.0.rules())
    }

    /// The wind that `player` has in the next hand, as `riichi.score` takes it.
    fn seat(&self, player: &Any) -> PyResult<Option<&'static str>> {
        let player = self.player(player)?;
        Ok(self.0.next_deal().map(|deal| deal.seat(player).name()))
    }

    /// The cheapest wins that would move each player up, after the `riichi` of the next hand.
    #[pyo3(signature = (*, riichi = None))]
    fn needs<'py>(&self, py: Python<'py>, riichi: Option<&Any<'py>>) -> PyResult<Any<'py>> {
        self.outlook(py, riichi)?.get_item("needs")
    }

    /// Those `needs`, the `leads` that would end the game, and what all the `draws` would do.
    #[pyo3(signature = (*, riichi = None))]
    fn outlook<'py>(&self, py: Python<'py>, riichi: Option<&Any<'py>>) -> PyResult<Any<'py>> {
        let riichi = self.some_players(riichi, "riichi")?;
        if !self.finished() {
            self.0.check_riichi(&riichi).map_err(Fault::from)?;
        }
        loaded(py, &self.0.outlook_json(&self.0.outlook(&riichi)))
    }

    /// The game as the `scorekeep` command's JSON has it.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        loaded(py, &Sheet::new(&self.0, false))
    }

    /// The sheet that the command and `from_sheet` read.
    fn to_sheet(&self) -> String {
        self.0.to_sheet()
    }

    /// Each hand's payments and the results, as plain text to print.
    fn explain(&self) -> String {
        let working = Sheet::new(&self.0, false).working();
        terminal::draw(&working, false).trim_end().into()
    }

    fn __str__(&self) -> String {
        let plain = Sheet::new(&self.0, false).plain();
        terminal::draw(&plain, false).trim_end().into()
    }

    fn __repr__(&self) -> String {
        format!("<Table {}>", Sheet::new(&self.0, false).summary())
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>, (String, Rules))> {
        let read = py.get_type::<Self>().getattr("from_sheet")?;
        Ok((read, (self.to_sheet(), self.rules())))
    }
}

impl Table {
    fn player(&self, player: &Any) -> PyResult<Player> {
        if player.is_instance_of::<PyString>() {
            let found = self.0.player(argument::text(player, "a player")?);
            return Ok(found.map_err(Fault::from)?);
        }
        let index = argument::integer(player, "a player who is not named")?;
        let found = self.0.players().find(|each| each.index() as i64 == index);
        Ok(found.ok_or_else(|| Fault::from(out_of_range(index, "a player's index")))?)
    }

    /// Their order means nothing, so a set will do.
    fn some_players(&self, players: Option<&Any>, name: &str) -> PyResult<Vec<Player>> {
        match players {
            None => Ok(Vec::new()),
            Some(set) if argument::is_set(set) => {
                let mut players = listed(set.try_iter()?.as_any(), name, |each| self.player(each))?;
                players.sort();
                Ok(players)
            }
            Some(players) => listed(players, name, |each| self.player(each)),
        }
    }

    fn win(&self, winner: &Any, value: &Any, pao: Option<&Any>) -> PyResult<Win> {
        let mut win = Win::new(self.player(winner)?, claim(value)?);
        win.liable = pao.map(|liable| self.player(liable)).transpose()?;
        Ok(win)
    }

    fn end_hand<'py>(
        &mut self,
        py: Python<'py>,
        ending: Ending,
        riichi: Option<&Any>,
    ) -> PyResult<Any<'py>> {
        let riichi = self.some_players(riichi, "riichi")?;
        let played = self.0.play(Outcome { riichi, ending }).cloned();
        self.hand(py, &played.map_err(Fault::from)?)
    }

    /// The hand, if the last step was one.
    fn last_step<'py>(&self, py: Python<'py>) -> PyResult<Option<Any<'py>>> {
        match self.0.last_step() {
            Some(Step::Hand(hand)) => self.hand(py, hand).map(Some),
            _ => Ok(None),
        }
    }

    fn hand<'py>(&self, py: Python<'py>, hand: &Played) -> PyResult<Any<'py>> {
        let (game, deal) = (&self.0, hand.deal());
        let fields = (
            deal.to_string(),
            deal.honba(),
            deal.sticks(),
            game.name(deal.dealer()),
            Vec::from_iter(game.players().map(|player| hand.delta(player))),
            Vec::from_iter(game.players().map(|player| hand.score(player))),
            game.line_of(hand.outcome()),
            game.doubts(Step::Hand(hand)),
        );
        Ok(PLAYED_HAND.each(py, [fields])?.remove(0))
    }
}

fn listed<T>(list: &Any, name: &str, read: impl Fn(&Any) -> PyResult<T>) -> PyResult<Vec<T>> {
    // Far more than any table has, so that an endless iterator is refused.
    const MOST: usize = 100;
    let items = argument::items(list, name, "a list")?;
    items.take(MOST).map(|item| read(&item?)).collect()
}

fn claim(value: &Any) -> PyResult<Claim> {
    if value.is_instance_of::<PyString>() {
        return Ok(argument::parse(argument::text(value, "value")?)?);
    }
    if value.is_instance_of::<PyInt>() && !value.is_instance_of::<PyBool>() {
        return Ok(Called::Ron(argument::narrow(value, "value", "a payment")?).into());
    }
    if let Ok(score) = value.cast::<Score>() {
        let score = &score.get().0;
        return Ok(Claim::Tiles(
            Box::new(score.hand().clone()),
            score.situation().clone(),
        ));
    }
    let (han, fu): (Any, Option<Any>) = value.extract().map_err(|_| {
        wrong_type(
            "value",
            "a str, an int, a tuple of han and fu, or a Score",
            value,
        )
    })?;
    let han = argument::narrow(&han, "han", "a number of han")?;
    let fu = fu.map(|fu| argument::narrow(&fu, "fu", "a number of fu"));
    Ok(Size::counted(han, fu.transpose()?).into())
}
