//! Test doubles and sample data, for the tests of this crate and of those above it.

pub mod fuzz;
mod local;
mod memory;

pub use local::LocalNode;
pub use memory::MemoryStorage;

use crate::api::{Endpoint, Entropy, Hosting, PersonId};
use crate::lobby::LobbyState;
use crate::names;
use crate::wire::{Advert, Company, Door, Frame, Hello, JoinRequest, Signer, Wish};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use waxseal_engine::testing::{Gamble, Pocket};
use waxseal_engine::{Listing, Seat};
use waxseal_protocol::{Identity, MachineKey, TableId};

/// Entropy that is the same for the same seed.
pub fn seeded_entropy(seed: u64) -> Entropy {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    Entropy::new(move || rng.random())
}

/// The small game that uses every request.
pub const POCKET: Listing = Listing::of::<Pocket>();

/// The smallest game, which has no cards.
pub const GAMBLE: Listing = Listing::of::<Gamble>();

/// The key whose seed is all `number`.
pub fn key(number: u8) -> MachineKey {
    Identity::from_seed([number; 32]).key()
}

/// Valid frames of several kinds.
pub fn sample_frames() -> Vec<Vec<u8>> {
    let (name, member) = (names::name("Ann").expect("a name"), Identity::from_seed([1; 32]).member([2; 32]));
    let (hosting, title) = (Hosting::new(POCKET, 3), names::title("Table").expect("a title"));
    let lobby = LobbyState::new(&hosting, title, name.clone(), member.clone()).expect("a lobby");
    let frames = [
        Frame::Hello(Hello { advert: Some(sample_advert("Table")), ..Hello::new(Endpoint::default()) }),
        Frame::Company(Company::alone(&name)),
        Frame::Join(JoinRequest::new(name, Some(member))),
        Frame::Start(lobby.terms(POCKET.info()), lobby.annex().into()),
        Frame::Lobby(lobby),
        Frame::Packet(TableId::from_bytes([3; 32])),
        Frame::Chat(Signer::new([1; 32]).chat(None, PersonId::OWNER, 4, "Good evening".to_owned())),
        Frame::Door(Door::default()),
        Frame::Wish(PersonId::OWNER, Wish::Ready(Some(0))),
        Frame::Nudge(PersonId::OWNER, Seat(1)),
    ];
    frames.iter().map(|frame| frame.encode(&[]).to_vec()).collect()
}

/// An advert for a lobby of the test game.
pub fn sample_advert(title: &str) -> Advert {
    Advert {
        title: title.to_owned(),
        host: "Stand-in".to_owned(),
        game: POCKET.info().id.to_owned(),
        rules_version: POCKET.info().rules_version,
        seats: 4,
        free: 3,
        locked: false,
        playing: None,
        after: None,
    }
}
