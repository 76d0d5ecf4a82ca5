//! The ledger that a season's end leaves for the next.

use super::{Audit, Ledger, LedgerError, WrittenBowler, WrittenTeam};

impl Audit<'_> {
    /// The rules, the lanes, and the teams and bowlers who have not left. Each enters with their average after
    /// `week`, or without games with the one that they entered with.
    pub fn next_season(&self, week: u16) -> Result<Ledger, LedgerError> {
        let season = self.season(week)?;
        let lanes = self.ledger.own_lanes(self.ledger.teams.len()).next();
        let mut next = Ledger {
            first_lane: lanes.and_then(|[odd, _]| odd.try_into().ok()),
            rules: self.ledger.rules.clone(),
            teams: self.ledger.teams.clone(),
            ..Ledger::default()
        };
        next.rules.remove("roll_offs");
        let is_back = |team: &WrittenTeam| {
            let mut roster = self.ledger.roster(Some(team.id));
            team.left.is_none() && roster.any(|bowler| bowler.left.is_none())
        };
        next.teams.retain(is_back);
        for bowler in self
            .ledger
            .bowlers
            .iter()
            .filter(|each| each.left.is_none())
        {
            let row = season.bowler(self.bowlers[&bowler.id].as_str());
            let average = row.and_then(|row| row.average.or(row.entering));
            next.bowlers.push(WrittenBowler {
                team: (bowler.team).filter(|&id| next.teams.iter().any(|team| team.id == id)),
                entering: average.map(|pins| pins.to_string()).unwrap_or_default(),
                games: String::new(),
                pins: String::new(),
                ..bowler.clone()
            });
        }
        Ok(next)
    }
}
