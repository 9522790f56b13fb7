//! Fuzz targets for all that Waxseal reads from a peer, a browser or a file. `scripts/fuzz` runs them.

use waxseal_engine::{Setup, Simulation, Skill, Skills, Words, authoring, content, games};
use waxseal_node::testing as node;
use waxseal_protocol::testing::fuzz as protocol;
use waxseal_web::testing::fuzz as web;

pub struct Target {
    /// Its name in `scripts/fuzz`.
    pub name: &'static str,
    /// Runs one input, and panics if that finds a bug.
    pub run: fn(&[u8]),
    /// Valid inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const TARGETS: [Target; 5] = [
    Target { name: "wire", run: wire, seeds: wire_seeds },
    Target { name: "record", run: protocol::record, seeds: protocol::record_seeds },
    Target { name: "journal", run: protocol::journal, seeds: protocol::journal_seeds },
    Target { name: "content", run: content, seeds: content_seeds },
    Target { name: "browser", run: web::browser, seeds: web::browser_seeds },
];

/// The first byte says whether the rest is a node's frame, or the protocol's packet inside one.
fn wire(input: &[u8]) {
    match input {
        [0, packet @ ..] => protocol::packet(packet),
        [_, frame @ ..] => _ = node::read_frame(frame, &[node::POCKET]),
        [] => {}
    }
}

fn wire_seeds() -> Vec<Vec<u8>> {
    let marked =
        |first: u8, seeds: Vec<Vec<u8>>| seeds.into_iter().map(move |seed| [vec![first], seed].concat());
    marked(0, protocol::packet_seeds()).chain(marked(1, node::sample_frames())).collect()
}

/// Content that is accepted must play to an end.
fn content(input: &[u8]) {
    let Ok(text) = content::clean(input) else { return };
    for game in
        games::all().iter().filter(|game| text.contains(game.info().id) && game.check_content(&text).is_ok())
    {
        let seats = game.info().seats.clone().cycle().nth(text.len() % 12).unwrap_or_default();
        let mut setup = Setup::of(game.info(), seats);
        setup.content.clone_from(&text);
        let simulation = Simulation::new(setup, Skills::BySeat(vec![Skill::Easy, Skill::Random]), 1);
        assert_eq!(game.simulate(&simulation, &|_| ()).map(|tally| tally.unfinished), Ok(0));
    }
}

fn content_seeds() -> Vec<Vec<u8>> {
    let words = Words::new("en", &[]);
    let both = |game: &waxseal_engine::Listing| {
        [game.info().content.to_owned(), authoring::export(game.info(), &words)]
    };
    games::all().iter().flat_map(both).map(String::into_bytes).collect()
}

#[cfg(test)]
mod tests {
    use super::TARGETS;

    #[test]
    fn no_seed_panics_whole_cut_or_with_a_byte_changed() {
        for target in TARGETS {
            let seeds = (target.seeds)();
            assert!(seeds.len() >= 8, "{}", target.name);
            for (number, mut seed) in seeds.into_iter().enumerate() {
                (target.run)(&seed);
                (target.run)(&seed[..seed.len() / 2]);
                let at = number * 37 % seed.len();
                seed[at] ^= 1;
                (target.run)(&seed);
            }
        }
    }
}
