//! The icons that all games and screens share.

use super::{Icon, icon};

pub const AWAY: Icon = icon!("away");
pub const BELL: Icon = icon!("bell");
pub const BOT: Icon = icon!("bot");
pub const CANDLE: Icon = icon!("candle-holder");
pub const CLOSE: Icon = icon!("close");
pub const CROWN: Icon = icon!("laurel-crown");
pub const DICE: Icon = icon!("rolling-dices");
pub const EYE: Icon = icon!("eye");
pub const FIRST: Icon = icon!("first");
pub const FLEUR: Icon = icon!("fleur-de-lys");
pub const FOLDER: Icon = icon!("open-folder");
pub const FRIENDS: Icon = icon!("three-friends");
pub const HIDE: Icon = icon!("hide");
pub const HINT: Icon = icon!("light-bulb");
pub const HOURGLASS: Icon = icon!("sands-of-time");
pub const LAST: Icon = icon!("last");
pub const LEARN: Icon = icon!("graduate-cap");
pub const LEAVE: Icon = icon!("exit-door");
pub const LOCK: Icon = icon!("padlock");
pub const MAGNIFIER: Icon = icon!("magnifying-glass");
pub const NEXT: Icon = icon!("next");
pub const PAUSE: Icon = icon!("pause");
pub const PERSON: Icon = icon!("person");
pub const PLAY: Icon = icon!("play");
pub const PLUS: Icon = icon!("plus");
pub const PREVIOUS: Icon = icon!("previous");
pub const QUILL: Icon = icon!("quill-ink");
pub const RADAR: Icon = icon!("radar-sweep");
pub const RULES: Icon = icon!("open-book");
pub const SEAL: Icon = icon!("seal");
pub const SETTINGS: Icon = icon!("cog");
pub const STAR: Icon = icon!("round-star");
pub const TICK: Icon = icon!("tick");
pub const UNDO: Icon = icon!("undo");
pub const WARNING: Icon = icon!("hazard-sign");
