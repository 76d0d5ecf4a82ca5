use arrayvec::ArrayVec;
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::ball::marks;
use crate::rules::FRAMES;
use crate::{Frame, Game, Leave};

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let frames: ArrayVec<_, { FRAMES as usize }> = self.frames().collect();
        let mut game = serializer.serialize_struct("Game", 4)?;
        game.serialize_field("total", &self.total())?;
        game.serialize_field("complete", &self.is_complete())?;
        game.serialize_field("max", &self.best_possible())?;
        game.serialize_field("frames", frames.as_slice())?;
        game.end()
    }
}

impl Serialize for Frame<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pins: ArrayVec<u8, 3> = self.balls().iter().map(|ball| ball.pins()).collect();
        let mut frame = serializer.serialize_struct("Frame", 3)?;
        frame.serialize_field("balls", pins.as_slice())?;
        frame.serialize_field("marks", marks(self.balls()).as_str())?;
        frame.serialize_field("score", &self.running_total())?;
        frame.end()
    }
}

impl Serialize for Leave {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut leave = serializer.serialize_struct("Leave", 3)?;
        leave.serialize_field("pins", &self.pins().collect::<Vec<_>>())?;
        leave.serialize_field("split", &self.is_split())?;
        leave.serialize_field("name", &self.name())?;
        leave.end()
    }
}
