//! Chat and nudges.

use super::Participant;
use crate::api::{ChatLine, Nudge, Shared};
use crate::limits;
use crate::rate::Rate;
use crate::wire::ChatMessage;
use std::collections::BTreeMap;
use std::time::Instant;
use waxseal_engine::typed;
use waxseal_protocol::MachineKey;

/// The chat between this player and one member.
#[derive(Default)]
struct Exchange {
    rate: Rate<{ limits::CHAT_RATE }>,
    relays: Rate<{ limits::CHAT_RELAYS }>,
    /// The last lines that this player sent them. A new link sends these again.
    said: Vec<ChatMessage>,
    /// How many of those have not been sent on the present link.
    unsent: usize,
}

#[derive(Default)]
pub(crate) struct ChatLog {
    pub lines: Shared<Vec<ChatLine>>,
    pub nudge: Option<Nudge>,
    /// The sender and tag of each line. They outlast an exchange, since a member who drops out may come back.
    tags: Vec<(MachineKey, u64)>,
    exchanges: BTreeMap<MachineKey, Exchange>,
}

impl ChatLog {
    /// Adds a line, unless it is blank, was heard before, or is one too many. Returns whether it was added.
    pub fn hear(&mut self, now: Instant, id: u64, speaker: &Participant, said: &ChatMessage) -> bool {
        let text = typed::line(&said.text, limits::CHAT_LENGTH);
        if text.is_empty()
            || self.has_heard(said)
            || !self.exchanges.entry(said.speaker).or_default().rate.allows(now)
        {
            return false;
        }
        push_within(&mut self.tags, (said.speaker, said.tag), limits::CHAT_LINES);
        let mut lines = self.lines.to_vec();
        push_within(
            &mut lines,
            ChatLine { id, name: speaker.name.to_string(), seat: speaker.seat, text },
            limits::CHAT_LINES,
        );
        self.lines = lines.into();
        true
    }

    /// Whether to pass a line on: it was heard here, and is within its speaker's limits.
    pub fn may_relay(&mut self, now: Instant, said: &ChatMessage) -> bool {
        let fits = said.text.chars().count() <= limits::CHAT_LENGTH;
        fits && self.has_heard(said) && self.exchanges.entry(said.speaker).or_default().relays.allows(now)
    }

    fn has_heard(&self, said: &ChatMessage) -> bool {
        self.tags.contains(&(said.speaker, said.tag))
    }

    pub fn on_nudge(&mut self, now: Instant, id: u64, from: MachineKey, speaker: &Participant) {
        if self.exchanges.entry(from).or_default().rate.allows(now) {
            self.nudge = Some(Nudge { id, name: speaker.name.to_string() });
        }
    }

    /// Queues one of this player's lines for a listener.
    pub fn queue(&mut self, listener: MachineKey, message: ChatMessage) {
        let exchange = self.exchanges.entry(listener).or_default();
        push_within(&mut exchange.said, message, limits::CHAT_RATE);
        exchange.unsent = exchange.said.len().min(exchange.unsent + 1);
    }

    /// Queues the last lines again, since the old link may have lost them.
    pub fn on_relink(&mut self, listener: MachineKey) {
        if let Some(exchange) = self.exchanges.get_mut(&listener) {
            exchange.unsent = exchange.said.len();
        }
    }

    /// Takes the lines that can be sent now.
    pub fn outbox(&mut self, is_reachable: impl Fn(MachineKey) -> bool) -> Vec<(MachineKey, ChatMessage)> {
        let mut outbox = Vec::new();
        for (&listener, Exchange { said, unsent, .. }) in
            self.exchanges.iter_mut().filter(|(key, _)| is_reachable(**key))
        {
            let due = &said[said.len() - std::mem::take(unsent)..];
            outbox.extend(due.iter().map(|message| (listener, message.clone())));
        }
        outbox
    }

    pub fn retain(&mut self, is_member: impl Fn(&MachineKey) -> bool) {
        self.exchanges.retain(|key, _| is_member(key));
    }
}

fn push_within<T>(list: &mut Vec<T>, item: T, most: usize) {
    list.push(item);
    list.drain(..list.len().saturating_sub(most));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::key;
    use crate::wire::Signer;

    fn hear(chat: &mut ChatLog, from: u8, tag: u64, text: &str) -> Option<String> {
        let ann = Participant { name: crate::names::name("Ann").unwrap(), seat: None };
        let said = Signer::new([from; 32]).chat(None, tag, text.to_owned());
        chat.hear(Instant::now(), tag, &ann, &said).then(|| chat.lines.last().unwrap().text.clone())
    }

    #[test]
    fn chat_is_harmless_and_bounded() {
        let mut chat = ChatLog::default();
        assert_eq!(hear(&mut chat, 1, 0, " \n"), None);
        assert_eq!(hear(&mut chat, 1, 0, "<b>\u{1b}[31m\r\n../\u{202e}x").unwrap(), "<b>[31m ../x");
        assert_eq!((1..100).filter_map(|tag| hear(&mut chat, 2, tag, "x")).count(), limits::CHAT_RATE);
        let mut chat = ChatLog::default();
        for tag in 1..=600 {
            hear(&mut chat, tag as u8, tag, &"я".repeat(400));
        }
        assert_eq!((chat.lines.len(), chat.lines[0].id), (limits::CHAT_LINES, 101));
        assert_eq!(chat.lines[0].text.chars().count(), limits::CHAT_LENGTH);
    }

    #[test]
    fn a_new_link_carries_the_last_lines_again_and_each_is_heard_once() {
        let (mut ann, mut bo) = (ChatLog::default(), ChatLog::default());
        for tag in 0..12 {
            ann.queue(key(2), Signer::new([1; 32]).chat(None, tag, tag.to_string()));
        }
        assert_eq!(ann.outbox(|_| false), []);
        let mut sent = ann.outbox(|_| true)[..3].to_vec();
        assert_eq!(ann.outbox(|_| true), []);
        ann.on_relink(key(2));
        sent.extend(ann.outbox(|_| true));
        let heard: Vec<_> = sent.iter().filter_map(|(_, it)| hear(&mut bo, 1, it.tag, &it.text)).collect();
        assert_eq!(heard.join(" "), "2 3 4 5 6 7 8 9 10 11");
    }
}
