use serde::Serialize;

/// A line through some values, in their order. CSV and xlsx leave it out.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chart {
    pub(crate) title: &'static str,
    /// There is at least one.
    pub(crate) values: Vec<u16>,
    /// Drawn across the values, to hold them against.
    pub(crate) level: Option<u16>,
}

impl Chart {
    /// None without any values.
    pub fn new(title: &'static str, values: Vec<u16>, level: Option<u16>) -> Option<Self> {
        (!values.is_empty()).then_some(Self {
            title,
            values,
            level,
        })
    }

    /// The ends of its scale, which are round and differ.
    pub(crate) fn scale(&self) -> [u32; 2] {
        const ROUND: u32 = 25;
        let all = || self.values.iter().copied().chain(self.level).map(u32::from);
        let low = all().min().unwrap_or(0) / ROUND * ROUND;
        let high = all().max().unwrap_or(0).next_multiple_of(ROUND);
        [low, high.max(low + ROUND)]
    }
}
