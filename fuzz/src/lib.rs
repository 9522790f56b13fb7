//! Fuzz targets for all that Waxseal reads from a peer, a browser, a file or a person. `scripts/fuzz` runs them.

mod content;
mod record;
pub mod tokens;
mod typed;

use std::sync::LazyLock;
use std::time::Instant;
use waxseal_engine::testing as engine;
use waxseal_net::testing::mdns_fuzz as mdns;
use waxseal_node::testing::fuzz::Recording;
use waxseal_protocol::testing::fuzz as protocol;
use waxseal_web::testing::fuzz as web;

/// One run of the fuzzer. The first byte of an input says which of its parsers gets the rest.
pub struct Target {
    /// Its name in `scripts/fuzz`.
    pub name: &'static str,
    parsers: &'static [Parser],
}

struct Parser {
    /// Runs one input, and panics if that finds a bug.
    run: fn(&[u8]),
    /// Valid inputs to start from.
    seeds: fn() -> Vec<Vec<u8>>,
}

static NODES: LazyLock<Recording> = LazyLock::new(|| Recording::new(Instant::now()));

const PACKET: Parser = Parser { run: protocol::packet, seeds: protocol::packet_seeds };
const RECORD: Parser = Parser { run: record::run, seeds: protocol::record_seeds };
const JOURNAL: Parser = Parser { run: protocol::journal, seeds: protocol::journal_seeds };
const FRAME: Parser = Parser { run: |input| NODES.frame(input), seeds: || NODES.frame_seeds() };
const FILE: Parser = Parser { run: |input| NODES.file(input), seeds: || NODES.file_seeds() };
const DATAGRAM: Parser = Parser { run: mdns::datagram, seeds: mdns::datagram_seeds };
const CONTENT: Parser = Parser { run: content::run, seeds: content::seeds };
const DRAFT: Parser = Parser { run: waxseal_gui::testing::open_in_editor, seeds: content::draft_seeds };
const LIES: Parser = Parser { run: engine::lies, seeds: engine::lies_seeds };
const TYPED: Parser = Parser { run: typed::run, seeds: typed::seeds };
const HTTP: Parser = Parser { run: web::http, seeds: web::http_seeds };
const REQUEST: Parser = Parser { run: web::request, seeds: web::request_seeds };

pub static TARGETS: [Target; 7] = [
    Target { name: "packet", parsers: &[PACKET] },
    Target { name: "wire", parsers: &[FRAME, DATAGRAM] },
    Target { name: "record", parsers: &[RECORD] },
    Target { name: "folder", parsers: &[JOURNAL, FILE] },
    Target { name: "content", parsers: &[CONTENT, TYPED, DRAFT] },
    Target { name: "rules", parsers: &[LIES] },
    Target { name: "browser", parsers: &[REQUEST, HTTP] },
];

impl Target {
    /// Runs one input, and panics if that finds a bug.
    pub fn run(&self, input: &[u8]) {
        if let [parser, rest @ ..] = input {
            (self.parsers[usize::from(*parser) % self.parsers.len()].run)(rest);
        }
    }

    /// Valid inputs to start from.
    pub fn seeds(&self) -> Vec<Vec<u8>> {
        let mut seeds = Vec::new();
        for (number, parser) in (0..).zip(self.parsers) {
            seeds.extend((parser.seeds)().into_iter().map(|seed| [vec![number], seed].concat()));
        }
        seeds
    }
}

#[cfg(test)]
mod tests {
    use super::TARGETS;

    #[test]
    fn no_seed_of_a_sample_panics_whole_cut_or_with_a_byte_changed() {
        for parser in TARGETS.iter().flat_map(|target| target.parsers) {
            let seeds = (parser.seeds)();
            assert!(!seeds.is_empty());
            let step = seeds.len().div_ceil(40);
            for (number, mut seed) in seeds.into_iter().enumerate().step_by(step) {
                (parser.run)(&seed);
                (parser.run)(&seed[..seed.len() / 2]);
                let at = number * 37 % seed.len();
                seed[at] ^= 1;
                (parser.run)(&seed);
            }
        }
    }
}
