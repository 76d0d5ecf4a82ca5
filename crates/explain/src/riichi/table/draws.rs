//! What an exhaustive draw would do, in a few sentences for up to sixteen draws.

use std::cmp::Ordering;

use scorekeep_mahjong::riichi::table::{Drawn, Game, Outlook, Player};

pub(super) fn what_a_draw_does(game: &Game, outlook: &Outlook) -> Vec<String> {
    let draws = Draws {
        game,
        all: &outlook.draws,
        places: &outlook.places,
    };
    let end = match draws.when(|draw| draw.ends) {
        Some(when) => Some(format!("A draw ends the game{when}.")),
        None => (game.is_in_last_hand()).then(|| "The game goes on after any draw.".into()),
    };
    let mut moves = Vec::from_iter(game.players().flat_map(|player| draws.gains(player)));
    if moves.is_empty() {
        moves.push(
            match draws.all.iter().all(|draw| draw.places == draws.places) {
                true => "No draw changes the places.".into(),
                false => "In a draw, those who are ready pass those with the same score.".into(),
            },
        );
    }
    end.into_iter().chain(moves).collect()
}

struct Draws<'a> {
    game: &'a Game,
    all: &'a [Drawn],
    /// Before the draw.
    places: &'a [u8],
}

/// Some players who are ready, and some who are not. It says nothing of the others.
#[derive(Default)]
struct Condition {
    ready: Vec<Player>,
    not_ready: Vec<Player>,
}

impl Condition {
    fn fits(&self, draw: &Drawn) -> bool {
        let is_ready = |player| draw.ready.contains(player);
        self.ready.iter().all(is_ready) && !self.not_ready.iter().any(is_ready)
    }

    fn len(&self) -> usize {
        self.ready.len() + self.not_ready.len()
    }
}

impl Draws<'_> {
    /// Whom `player` could pass or tie with, and when.
    fn gains(&self, player: Player) -> Vec<String> {
        let (name, own) = (self.game.name(player), player.index());
        let is_ahead = |rival: &Player| self.places[rival.index()] < self.places[own];
        let mut within_any_reach = Vec::new();
        let mut sentences = Vec::new();
        for rival in self.game.players().filter(is_ahead) {
            let order = |draw: &Drawn| draw.places[own].cmp(&draw.places[rival.index()]);
            let gains = |draw: &Drawn| draw.ready.contains(&player) && !draw.ready.contains(&rival);
            let rival = self.game.name(rival);
            if self.all.iter().any(gains)
                && self
                    .all
                    .iter()
                    .all(|draw| order(draw).is_lt() == gains(draw))
            {
                within_any_reach.push(rival);
                continue;
            }
            for (verb, wanted) in [("passes", Ordering::Less), ("ties with", Ordering::Equal)] {
                let when = self.when(|draw| order(draw) == wanted);
                sentences
                    .extend(when.map(|when| format!("In a draw, {name} {verb} {rival}{when}.")));
            }
        }
        let plain = match within_any_reach[..] {
            [] => None,
            [rival] => Some(format!("{rival} if {name} is ready and {rival} is not")),
            _ => Some(format!(
                "{} if {name} is ready and they are not",
                within_any_reach.join(" or ")
            )),
        };
        let plain = plain.map(|plain| format!("In a draw, {name} passes {plain}."));
        plain.into_iter().chain(sentences).collect()
    }

    /// The draws of which something `holds`, as the end of a sentence, unless there are none.
    fn when(&self, holds: impl Fn(&Drawn) -> bool) -> Option<String> {
        let mut untold = Vec::from_iter(self.all.iter().filter(|draw| holds(draw)));
        if untold.len() == self.all.len() {
            return Some(String::new());
        }
        let mut clauses = Vec::new();
        for condition in self.conditions() {
            let is_true = self
                .all
                .iter()
                .all(|draw| !condition.fits(draw) || holds(draw));
            if is_true && untold.iter().any(|draw| condition.fits(draw)) {
                untold.retain(|draw| !condition.fits(draw));
                clauses.push(self.worded(&condition));
            }
        }
        (!clauses.is_empty()).then(|| format!(" if {}", clauses.join(", or if ")))
    }

    /// Every one, from the shortest.
    fn conditions(&self) -> Vec<Condition> {
        let mut conditions = vec![Condition::default()];
        for player in self.game.players() {
            for at in 0..conditions.len() {
                let (ready, not_ready) = (&conditions[at].ready, &conditions[at].not_ready);
                let longer =
                    [(&[player][..], &[][..]), (&[], &[player])].map(|(is, is_not)| Condition {
                        ready: [ready, is].concat(),
                        not_ready: [not_ready, is_not].concat(),
                    });
                conditions.extend(longer);
            }
        }
        conditions.sort_by_key(Condition::len);
        conditions
    }

    fn worded(&self, condition: &Condition) -> String {
        let is_of_all = condition.len() == self.game.players().count();
        match (&condition.ready[..], &condition.not_ready[..]) {
            ([], _) if is_of_all => "nobody is ready".into(),
            (_, []) if is_of_all => "all are ready".into(),
            (_, not_ready @ [_]) if is_of_all => format!("only {} not ready", self.are(not_ready)),
            (ready, _) if is_of_all => format!("only {} ready", self.are(ready)),
            (ready, []) => format!("{} ready", self.are(ready)),
            ([], not_ready) => format!("{} not ready", self.are(not_ready)),
            (ready, not_ready) => {
                format!("{} ready and {} not", self.are(ready), self.are(not_ready))
            }
        }
    }

    /// `Ana is`, or `Ana, Ben and Cy are`.
    fn are(&self, players: &[Player]) -> String {
        let names = Vec::from_iter(players.iter().map(|&player| self.game.name(player)));
        match names.split_last() {
            Some((last, others @ [_, ..])) => format!("{} and {last} are", others.join(", ")),
            _ => format!("{} is", names.concat()),
        }
    }
}
