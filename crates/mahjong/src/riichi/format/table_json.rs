//! A game as the command's JSON.

use serde::{Serialize, Serializer};

use crate::riichi::table::{Deal, Enough, Game, Need, Played, Standing};

#[derive(Serialize)]
struct GameJson<'a> {
    finished: bool,
    next: Option<DealJson<'a>>,
    players: Vec<PlayerJson<'a>>,
    #[serde(serialize_with = "each_hand")]
    hands: &'a Game,
    rules: &'static str,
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

#[derive(Serialize)]
struct NeedJson<'a> {
    player: &'a str,
    place: u8,
    rival: &'a str,
    tsumo: Option<EnoughJson>,
    rons: Vec<RonJson<'a>>,
}

#[derive(Serialize)]
struct RonJson<'a> {
    discarder: &'a str,
    ron: Option<EnoughJson>,
}

#[derive(Serialize)]
struct EnoughJson {
    value: String,
    points: u32,
}

impl From<Enough> for EnoughJson {
    fn from(enough: Enough) -> Self {
        Self {
            value: enough.size.to_string(),
            points: enough.points,
        }
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = GameJson {
            finished: self.end().is_some(),
            next: self.next_deal().map(|deal| self.deal_json(&deal)),
            players: Vec::from_iter(self.standings().iter().map(|each| self.player_json(each))),
            hands: self,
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

    /// One of this game's needs as JSON, which names its players.
    pub fn need_json<'a>(&'a self, need: &Need) -> impl Serialize + use<'a> {
        let ron = |&(discarder, ron): &(_, Option<Enough>)| RonJson {
            discarder: self.name(discarder),
            ron: ron.map(Into::into),
        };
        NeedJson {
            player: self.name(need.player),
            place: need.place,
            rival: self.name(need.rival),
            tsumo: need.tsumo.map(Into::into),
            rons: need.rons.iter().map(ron).collect(),
        }
    }
}
