//! What a search finds out about a position.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// The Grundy value. A search that finds only who wins gives 1 for won and 0 for lost.
    Of(u32),
    Drawn,
}

pub const LOST: Value = Value::Of(0);
pub const WON: Value = Value::Of(1);

impl Value {
    /// Reduces the value to [`WON`], [`LOST`] or [`Value::Drawn`].
    pub fn outcome(self) -> Self {
        match self {
            Self::Of(1..) => WON,
            other => other,
        }
    }

    /// The verb that completes "the player to move ..." in a message.
    pub fn verb(self) -> &'static str {
        match self {
            LOST => "loses",
            Self::Of(_) => "wins",
            Self::Drawn => "draws",
        }
    }
}
