//! A game as the command's JSON.

use serde::{Serialize, Serializer};

use crate::riichi::table::{Deal, Game, Played, Ruling, Standing, Step};

#[derive(Serialize)]
struct GameJson<'a> {
    finished: bool,
    next: Option<DealJson<'a>>,
    players: Vec<PlayerJson<'a>>,
    #[serde(serialize_with = "each_hand")]
    hands: &'a Game,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    penalties: Vec<PenaltyJson<'a>>,
    rules: &'static str,
}

#[derive(Serialize)]
struct PenaltyJson<'a> {
    player: &'a str,
    amount: f64,
}

#[derive(Serialize)]
struct DealJson<'a> {
    round: String,
    honba: u64,
    sticks: u64,
    dealer: &'a str,
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    name: &'a str,
    score: i64,
    place: u8,
    result: f64,
}

#[derive(Serialize)]
struct HandJson<'a> {
    #[serde(flatten)]
    deal: DealJson<'a>,
    deltas: Vec<i64>,
    scores: Vec<i64>,
    outcome: String,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = GameJson {
            finished: self.end().is_some(),
            next: self.next_deal().map(|deal| self.deal_json(&deal)),
            players: Vec::from_iter(self.standings().iter().map(|each| self.player_json(each))),
            hands: self,
            penalties: Vec::from_iter(self.steps().filter_map(|step| self.penalty_json(step))),
            rules: self.rules().name(),
        };
        json.serialize(serializer)
    }
}

fn each_hand<S: Serializer>(game: &&Game, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.hands().iter().map(|hand| game.hand_json(hand)))
}

impl Game {
    fn deal_json(&self, deal: &Deal) -> DealJson<'_> {
        DealJson {
            round: deal.to_string(),
            honba: deal.honba(),
            sticks: deal.sticks(),
            dealer: self.name(deal.dealer()),
        }
    }

    fn player_json(&self, standing: &Standing) -> PlayerJson<'_> {
        PlayerJson {
            name: self.name(standing.player()),
            score: standing.score(),
            place: standing.place(),
            result: standing.result(),
        }
    }

    fn hand_json(&self, hand: &Played) -> HandJson<'_> {
        HandJson {
            deal: self.deal_json(hand.deal()),
            deltas: Vec::from_iter(self.players().map(|player| hand.delta(player))),
            scores: Vec::from_iter(self.players().map(|player| hand.score(player))),
            outcome: self.line_of(hand.outcome()),
        }
    }

    fn penalty_json(&self, step: Step) -> Option<PenaltyJson<'_>> {
        let Step::Ruling(&Ruling::Penalty(player, points)) = step else {
            return None;
        };
        Some(PenaltyJson {
            player: self.name(player),
            amount: Ruling::in_thousands(points),
        })
    }
}
