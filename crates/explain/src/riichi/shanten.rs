//! How far a hand is from ready.

use std::fmt;

use scorekeep_core::text::counted;
use scorekeep_mahjong::riichi::Shanten;

use super::{Advice, groups};
use crate::document::{Document, Table};
use crate::{Answer, Buffer};

impl Answer for Advice<Shanten> {
    #[inline]
    fn line(&self, out: &mut Buffer) -> fmt::Result {
        out.push_number(self.found.best());
        Ok(())
    }

    fn working(&self) -> Document {
        let shanten = self.found;
        let shapes = [
            (Some(shanten.regular()), "as sets and a pair"),
            (shanten.seven_pairs(), "as seven pairs"),
            (shanten.thirteen_orphans(), "as thirteen orphans"),
        ];
        let possible = shapes
            .into_iter()
            .filter_map(|(tiles, shape)| Some((tiles?, shape)));
        let remark = format!(": {}", standing(shanten.best()));
        Document::default()
            .with(groups::shapes(&self.hand, &self.rules))
            .with(Table::of_amounts(possible).totalled(shanten.best(), "shanten", &remark))
    }

    fn summary(&self) -> String {
        let shanten = self.found;
        let regular = format!("{}: regular {}", shanten.best(), shanten.regular());
        match shanten.seven_pairs().zip(shanten.thirteen_orphans()) {
            Some((pairs, orphans)) => {
                format!("{regular}, seven_pairs {pairs}, thirteen_orphans {orphans}")
            }
            None => regular,
        }
    }
}

/// `complete`, `ready` or `2 tiles from ready`.
pub(super) fn standing(shanten: i8) -> String {
    match u8::try_from(shanten) {
        Err(_) => "complete".into(),
        Ok(0) => "ready".into(),
        Ok(tiles) => format!("{} from ready", counted(tiles, "tile")),
    }
}
