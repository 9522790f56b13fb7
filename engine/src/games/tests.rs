//! Tests that hold for the whole list of games.

use super::*;
use crate::lockstep::Lockstep;
use crate::{BotRng, Luck, Referee, Setup, Simulation, Skill, Skills, bytes};

/// A digest of seeded games under each released rules version. Add a line for a new version, and never
/// change one: records of that version would stop auditing.
const RELEASED: &[(&str, u16, u64)] = &[
    ("cloister", 1, 0xb053_8c44_7752_dfe1),
    ("cloister", 2, 0x298f_7afe_d777_5f2d),
    ("manor", 1, 0x38ce_4943_f33a_fc6c),
    ("manor", 2, 0x4689_6417_ab44_9f45),
    ("portal", 1, 0x36ce_bc22_7016_ca59),
    ("portal", 2, 0xdf71_21e1_bd19_e4f3),
    ("judgement", 1, 0x8ee8_56ff_307e_f588),
    ("judgement", 2, 0x7c1d_d2da_2dae_826c),
];

/// FNV-1a, which unlike the standard hasher is the same in every release of Rust.
fn digest(start: u64, data: &[u8]) -> u64 {
    data.iter().fold(start, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Digests the content, and the states, menus and final JSON of random games at every seat count.
fn playthroughs<G: Game>(version: u16) -> u64 {
    let first = G::INFO.earlier_content.iter().find(|earlier| earlier.rules_versions.contains(&version));
    let content = first.map_or(G::INFO.content, |earlier| earlier.text);
    let mut hash = digest(0, content.as_bytes());
    for seats in G::INFO.seats.clone() {
        let setup = Setup { content: content.to_owned(), ..Setup::of_version(G::INFO, version, seats) };
        let mut rng = BotRng::seeded(seats as u64);
        let mut referee = Referee::<G>::new(&setup, Luck::seeded(seats as u64)).unwrap();
        while let Some(prompt) = referee.prompt() {
            let view = referee.view(prompt.seat);
            hash = digest(hash, &bytes::encode(&(view.game, view.secrets, &prompt.options)));
            referee.pick(rng.below(prompt.options.len()));
        }
        hash = digest(hash, referee.play().view_json(crate::Seat(0), &[]).to_string().as_bytes());
    }
    hash
}

#[test]
fn every_rules_version_plays_as_it_was_released() {
    struct Digests(Vec<(&'static str, u16, u64)>);

    impl Visitor for Digests {
        fn visit<G: Game>(&mut self) {
            for version in G::INFO.rules_versions() {
                self.0.push((G::INFO.id, version, playthroughs::<G>(version)));
            }
        }
    }

    let mut found = Digests(Vec::new());
    visit_all(&mut found);
    assert_eq!(found.0, RELEASED);
}

#[test]
fn the_content_of_an_earlier_release_plays_under_the_newest_rules() {
    for game in all() {
        for earlier in game.info().earlier_content {
            assert_eq!(game.check_content(earlier.text), Ok(()), "{game:?}");
            for seats in game.info().seats.clone() {
                let setup = Setup { content: earlier.text.to_owned(), ..Setup::of(game.info(), seats) };
                let simulation = Simulation::new(setup, Skills::BySeat(vec![Skill::Easy]), 2);
                assert_eq!(game.simulate(&simulation, &|_| ()).unwrap().unfinished, 0, "{game:?}");
            }
        }
    }
}

#[test]
fn each_game_is_listed_once() {
    for game in all() {
        assert_eq!(all().iter().filter(|other| other.info().id == game.info().id).count(), 1, "{game:?}");
    }
}
