//! What a search finds out about a position.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// The Grundy value, or just 1 for won.
    Of(u32),
    Drawn,
}

pub const LOST: Value = Value::Of(0);
pub const WON: Value = Value::Of(1);

impl Value {
    /// Only who wins.
    pub fn outcome(self) -> Self {
        match self {
            Self::Of(1..) => WON,
            other => other,
        }
    }

    /// What the player to move does.
    pub fn verb(self) -> &'static str {
        match self {
            LOST => "loses",
            Self::Of(_) => "wins",
            Self::Drawn => "draws",
        }
    }
}
