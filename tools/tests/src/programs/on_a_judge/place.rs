pub const FOUR: u8 = 0;
