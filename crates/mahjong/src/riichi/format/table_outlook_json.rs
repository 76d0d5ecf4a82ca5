//! What it takes, as the command's JSON.

use serde::Serialize;

use crate::riichi::table::{Drawn, Enough, Game, Need, Outlook};

#[derive(Serialize)]
struct OutlookJson<'a> {
    needs: Vec<NeedJson<'a>>,
    leads: Vec<NeedJson<'a>>,
    draws: Vec<DrawnJson<'a>>,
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
    payment: String,
    by_seat: bool,
    ends: bool,
    ends_from: Option<String>,
    rarer: Option<String>,
    tie: Option<String>,
}

#[derive(Serialize)]
struct DrawnJson<'a> {
    ready: Vec<&'a str>,
    places: &'a [u8],
    ends: bool,
}

impl From<Enough> for EnoughJson {
    fn from(enough: Enough) -> Self {
        Self {
            value: enough.size.to_string(),
            points: enough.points,
            payment: enough.payment.to_string(),
            by_seat: enough.is_by_seat,
            ends: enough.ends,
            ends_from: enough.ends_from.map(|payment| payment.to_string()),
            rarer: enough.rarer.map(|(payment, _)| payment.to_string()),
            tie: enough.tie.map(|payment| payment.to_string()),
        }
    }
}

impl Game {
    /// This game's `outlook` as JSON, which names its players.
    pub fn outlook_json<'a>(&'a self, outlook: &'a Outlook) -> impl Serialize + use<'a> {
        let named = |needs: &[Need]| needs.iter().map(|need| self.need_json(need)).collect();
        let drawn = |drawn: &'a Drawn| DrawnJson {
            ready: drawn
                .ready
                .iter()
                .map(|&player| self.name(player))
                .collect(),
            places: &drawn.places,
            ends: drawn.ends,
        };
        OutlookJson {
            needs: named(&outlook.needs),
            leads: named(&outlook.leads),
            draws: outlook.draws.iter().map(drawn).collect(),
        }
    }

    fn need_json(&self, need: &Need) -> NeedJson<'_> {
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
