//! What an explanation says, apart from how it is drawn.

mod chart;
mod report;
mod table;
mod text;

use serde::Serialize;

pub use chart::Chart;
pub use report::{Layout, Part, Report};
pub use table::{Cell, Column, Table};
pub use text::{Span, Text, Tone};

/// An answer's working.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Document {
    /// From top to bottom.
    pub sections: Vec<Section>,
}

impl Document {
    /// Adds a section, or a block as a section of its own.
    pub fn with(mut self, section: impl Into<Section>) -> Self {
        self.sections.push(section.into());
        self
    }

    /// Adds any number of them, such as an `Option` holds.
    pub fn with_all(self, sections: impl IntoIterator<Item = impl Into<Section>>) -> Self {
        sections.into_iter().fold(self, Self::with)
    }
}

/// Blocks that belong together. There is a gap between sections, and none within one.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Section {
    /// The line above the blocks.
    pub heading: Option<Text>,
    /// From top to bottom.
    pub blocks: Vec<Block>,
}

impl Section {
    /// A section without a heading.
    pub fn new(block: impl Into<Block>) -> Self {
        Self {
            heading: None,
            blocks: vec![block.into()],
        }
    }

    /// `gloss` is the rest of the heading, with the punctuation that joins it to the title.
    pub fn titled(title: &str, gloss: &str, block: impl Into<Block>) -> Self {
        Self {
            heading: Some(Text::strong(title).then(gloss)),
            ..Self::new(block)
        }
    }

    /// Adds a block below the others.
    pub fn and(mut self, block: impl Into<Block>) -> Self {
        self.blocks.push(block.into());
        self
    }

    /// The name of each tile that it draws.
    pub fn tiles_mut(&mut self) -> Vec<&mut String> {
        let mut tiles = Vec::new();
        for block in &mut self.blocks {
            match block {
                Block::Tiles(groups) => {
                    tiles.extend(groups.iter_mut().flat_map(|group| &mut group.tiles))
                }
                Block::Wanted(wanted) => tiles.extend(wanted.iter_mut().map(|each| &mut each.tile)),
                Block::Paragraph(_) | Block::Table(_) | Block::Drawing(_) | Block::Chart(_) => {}
            }
        }
        tiles
    }
}

impl<T: Into<Block>> From<T> for Section {
    fn from(block: T) -> Self {
        Self::new(block)
    }
}

/// A piece of a section. Text and HTML draw every kind, and CSV the tables.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "content", rename_all = "snake_case")]
pub enum Block {
    /// Sentences, which a drawing may wrap.
    Paragraph(Text),
    /// Rows under columns.
    Table(Table),
    /// Groups of tiles, side by side.
    Tiles(Vec<TileGroup>),
    /// Tiles that a hand needs.
    Wanted(Vec<Wanted>),
    /// Lines that make a picture in a font of fixed width.
    Drawing(Vec<Text>),
    /// How some values rise and fall.
    Chart(Chart),
}

impl<T: Into<Text>> From<T> for Block {
    fn from(paragraph: T) -> Self {
        Self::Paragraph(paragraph.into())
    }
}

impl From<Table> for Block {
    fn from(table: Table) -> Self {
        Self::Table(table)
    }
}

/// Tiles that lie together, each in the players' notation, as `5m`.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TileGroup {
    /// From left to right.
    pub tiles: Vec<String>,
    /// The index of the winning tile.
    pub winning: Option<usize>,
    /// Words to put under the tiles, such as `open` and `triplet`.
    pub caption: Vec<&'static str>,
}

/// A tile that would bring a hand closer, or complete it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Wanted {
    /// In the players' notation.
    pub tile: String,
    /// How many of its copies are not in sight.
    pub left: u8,
    /// What the hand would score, if the tile completes it.
    pub worth: Option<Text>,
}
