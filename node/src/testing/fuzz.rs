//! Entry points for a fuzzer: a frame from a peer who has proved its key, and a file in the data folder.

mod actor;
mod evening;

use super::{GAMBLE, MemoryStorage, POCKET};
use crate::wire::{Frame, Refusal, Signer};
use crate::{Action, Command, Hosting};
use actor::{Actor, End, Input};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use waxseal_protocol::TableId;

/// Every timer of a node is due after this long.
const LATER: Input = Input::Wait(Duration::from_secs(200));
/// How many inputs of the evening still come after a fuzzer's frame.
const SEQUEL: usize = 6;

/// All that the nodes of two evenings were given, and what one of them stored.
pub struct Recording {
    began: Instant,
    parts: Vec<Part>,
    files: BTreeMap<PathBuf, Vec<u8>>,
}

/// One node's part in an evening.
struct Part {
    end: End,
    inputs: Vec<Input>,
    /// The key of the other node.
    peer: Signer,
}

impl Part {
    /// The frames that it received, other than packets, each with its place among the inputs.
    fn frames(&self) -> Vec<(usize, &[u8])> {
        let mut frames = Vec::new();
        for (at, input) in self.inputs.iter().enumerate() {
            if let Input::Frame(bytes) = input
                && !matches!(Frame::decode(bytes), Ok((Frame::Packet(_), _)))
            {
                frames.push((at, &bytes[..]));
            }
        }
        frames
    }
}

impl Recording {
    /// Plays the evenings.
    pub fn new(began: Instant) -> Self {
        let evenings = [evening::play(GAMBLE, false, began), evening::play(POCKET, true, began)];
        let (mut files, mut parts) = (evenings[0][End::Guest as usize].storage.files(), Vec::new());
        files.retain(|_, bytes| !bytes.is_empty());
        for [host, guest] in evenings {
            parts.push(Part { end: End::Host, inputs: host.inputs, peer: guest.signer });
            parts.push(Part { end: End::Guest, inputs: guest.inputs, peer: host.signer });
        }
        Self { began, parts, files }
    }

    /// Replays a node's part, with another frame in place of one. The first two bytes say which part and which frame.
    pub fn frame(&self, input: &[u8]) {
        let [part, place, bytes @ ..] = input else { return };
        let Ok((frame, rest)) = Frame::decode(bytes) else { return };
        assert_eq!(*frame.encode(rest), *bytes, "a frame has one encoding");

        let part = &self.parts[usize::from(*part) % self.parts.len()];
        let frames = part.frames();
        let (before, after) = part.inputs.split_at(frames[usize::from(*place) % frames.len()].0);
        let mut actor =
            Actor::start(part.end, MemoryStorage::default(), self.began).expect("an empty folder opens");
        for input in before {
            actor.take(input.clone());
        }
        send_as_a_liar(&mut actor, &part.peer, frame, rest);
        for input in after[1..].iter().take(SEQUEL).cloned().chain([LATER]) {
            actor.take(input);
        }
    }

    /// Inputs for [`Self::frame`] to start from: each frame in its place, and the kinds that no evening has.
    pub fn frame_seeds(&self) -> Vec<Vec<u8>> {
        let mut seeds = Vec::new();
        for (number, part) in (0..).zip(&self.parts) {
            let mut table = TableId::from_bytes([0; 32]);
            for (place, (_, bytes)) in (0..=u8::MAX).zip(part.frames()) {
                let mut add = |bytes: &[u8]| seeds.push([&[number, place], bytes].concat());
                add(bytes);
                match Frame::decode(bytes) {
                    Ok((Frame::Report(report), _)) => table = report.table,
                    Ok((Frame::Chat(line), _)) => add(&Frame::Relay(part.peer.key(), line).encode(&[])),
                    _ => {}
                }
                let rare = [
                    Frame::CalledOff(table),
                    Frame::Refusal(Refusal::Full),
                    Frame::Wait,
                    Frame::Packet(table),
                ];
                add(&rare[usize::from(place) % rare.len()].encode(&[]));
            }
        }
        seeds
    }

    /// Starts a node on a data folder with one file replaced, and resumes its game. The first byte says which file.
    pub fn file(&self, input: &[u8]) {
        let [which, bytes @ ..] = input else { return };
        let (mut files, storage) = (self.files.clone(), MemoryStorage::default());
        *files.values_mut().nth(usize::from(*which) % self.files.len()).expect("a file") = bytes.to_vec();
        storage.restore(&files);
        if let Ok(mut actor) = Actor::start(End::Guest, storage.clone(), self.began) {
            actor.take(Input::Linked);
            for game in actor.snapshot.clone().unfinished.iter() {
                actor.command(Command::Resume(game.id));
                actor.take(LATER);
            }
            actor.command(Command::Leave);
            actor.command(Command::Host(Hosting::new(GAMBLE, 2)));
        }
        let key = Path::new("data/key");
        assert_eq!(storage.files()[key], files[key], "a key is never replaced");
    }

    /// Inputs for [`Self::file`] to start from: each file, and notes with the keys that this evening has no use for.
    pub fn file_seeds(&self) -> Vec<Vec<u8>> {
        let removed = format!("[removed]\n\"{}/3\" = \"Eve\"\n", self.parts[0].peer.key());
        let mut seeds = Vec::new();
        for (which, bytes) in (0..).zip(self.files.values()) {
            seeds.push([&[which], &bytes[..]].concat());
            if let Ok(notes) = str::from_utf8(bytes)
                && notes.contains("[removed]\n")
            {
                let notes = format!("password = \"owls\"\n{}", notes.replace("[removed]\n", &removed));
                seeds.push([&[which], notes.as_bytes()].concat());
            }
        }
        seeds
    }
}

/// Sends a frame with all that would make it count: a signature on a line of chat, and the start of a lobby's game.
fn send_as_a_liar(actor: &mut Actor, liar: &Signer, mut frame: Frame, rest: &[u8]) {
    if let Frame::Chat(line) | Frame::Relay(_, line) = &mut frame {
        let game = actor.snapshot.owner.table().map(|table| table.id);
        *line = liar.chat(game, line.speaker.person, line.tag, line.text.clone());
    }
    actor.take(Input::Frame(frame.encode(rest).to_vec()));
    if let Frame::Lobby(lobby) = frame
        && let Ok(game) = lobby.check(&[GAMBLE, POCKET], liar.key(), None)
    {
        actor.command(Action::Ready(true));
        for guest in &actor.snapshot.clone().guests {
            actor.command(Command::Act(guest.view.id, Action::Ready(true)));
        }
        let start = Frame::Start(lobby.terms(game.info()), lobby.annex().into());
        actor.take(Input::Frame(start.encode(&[]).to_vec()));
    }
}

#[test]
fn the_evenings_have_every_kind_of_frame_and_file() {
    let recording = Recording::new(Instant::now());
    let kinds: std::collections::BTreeSet<u8> = recording.frame_seeds().iter().map(|seed| seed[2]).collect();
    assert!(kinds.iter().copied().eq(0..=Frame::Leaving.encode(&[])[0]), "{kinds:?}");
    let paths = format!("{:?}", recording.files.keys());
    for name in ["key", "settings.toml", "players.toml", "evening.toml", ".journal", ".seats", ".waxseal"] {
        assert!(paths.contains(name), "{paths}");
    }
}
