//! Chat and nudges.

use crate::api::{ChatLine, PersonId, Shared, Who};
use crate::limits;
use crate::rate::Rate;
use crate::wire::ChatMessage;
use std::collections::BTreeMap;
use std::time::Instant;
use waxseal_engine::{Seat, typed};
use waxseal_protocol::{MachineKey, Name};

/// The chat between this computer and one member.
#[derive(Default)]
struct Exchange {
    rate: Rate<{ limits::COMPUTER_CHAT_RATE }>,
    rates_by_person: BTreeMap<PersonId, Rate<{ limits::CHAT_RATE }>>,
    relays: Rate<{ limits::CHAT_RELAYS }>,
    /// The last lines that this player sent them. A new link sends the latest again.
    said: Vec<ChatMessage>,
    /// How many of those have not been sent on the present link.
    unsent: usize,
}

#[derive(Default)]
pub(crate) struct ChatLog {
    pub lines: Shared<Vec<ChatLine>>,
    /// The sender and tag of each line. They outlast an exchange, since a member who drops out may come back.
    tags: Vec<(Who, u64)>,
    exchanges: BTreeMap<MachineKey, Exchange>,
}

impl ChatLog {
    /// Adds a line, unless it is blank, was heard before, or is one too many. Returns whether it was added.
    pub fn hear(
        &mut self,
        now: Instant,
        id: u64,
        name: &Name,
        seat: Option<Seat>,
        said: &ChatMessage,
    ) -> bool {
        let text = typed::line(&said.text, limits::CHAT_LENGTH);
        if text.is_empty() || self.has_heard(said) || !self.allows(now, said.speaker) {
            return false;
        }
        push_within(&mut self.tags, (said.speaker, said.tag), limits::CHAT_LINES);
        let mut lines = self.lines.to_vec();
        push_within(&mut lines, ChatLine { id, name: name.to_string(), seat, text }, limits::CHAT_LINES);
        self.lines = lines.into();
        true
    }

    /// Whether to pass a line on: it was heard here, and is within its speaker's limits.
    pub fn may_relay(&mut self, now: Instant, said: &ChatMessage) -> bool {
        let fits = said.text.chars().count() <= limits::CHAT_LENGTH;
        fits && self.has_heard(said)
            && self.exchanges.entry(said.speaker.computer).or_default().relays.allows(now)
    }

    fn has_heard(&self, said: &ChatMessage) -> bool {
        self.tags.contains(&(said.speaker, said.tag))
    }

    /// Counts a line or a nudge, if its sender and their computer have room for it. Returns whether they had.
    pub fn allows(&mut self, now: Instant, who: Who) -> bool {
        let exchange = self.exchanges.entry(who.computer).or_default();
        exchange.rates_by_person.retain(|_, rate| !rate.is_idle(now));
        exchange.rate.has_room(now)
            && exchange.rates_by_person.entry(who.person).or_default().allows(now)
            && exchange.rate.allows(now)
    }

    /// Queues one of this player's lines for a listener.
    pub fn queue(&mut self, listener: MachineKey, message: ChatMessage) {
        let exchange = self.exchanges.entry(listener).or_default();
        push_within(&mut exchange.said, message, limits::COMPUTER_CHAT_RATE);
        exchange.unsent = exchange.said.len().min(exchange.unsent + 1);
    }

    /// Queues the last lines again, since the old link may have lost them.
    pub fn on_relink(&mut self, listener: MachineKey) {
        if let Some(exchange) = self.exchanges.get_mut(&listener) {
            exchange.unsent = exchange.unsent.max(exchange.said.len().min(limits::CHAT_RATE));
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
        let ann = crate::names::name("Ann").unwrap();
        let said = Signer::new([from; 32]).chat(None, PersonId::OWNER, tag, text.to_owned());
        chat.hear(Instant::now(), tag, &ann, None, &said).then(|| chat.lines.last().unwrap().text.clone())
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
            ann.queue(key(2), Signer::new([1; 32]).chat(None, PersonId::OWNER, tag, tag.to_string()));
        }
        assert_eq!(ann.outbox(|_| false), []);
        let mut sent = ann.outbox(|_| true)[..3].to_vec();
        assert_eq!(ann.outbox(|_| true), []);
        ann.on_relink(key(2));
        sent.extend(ann.outbox(|_| true));
        let heard: Vec<_> = sent.iter().filter_map(|(_, it)| hear(&mut bo, 1, it.tag, &it.text)).collect();
        assert_eq!(heard.join(" "), "0 1 2 3 4 5 6 7 8 9");
        assert_eq!(sent[3..].iter().map(|(_, it)| it.tag).collect::<Vec<_>>(), Vec::from_iter(2..12));
    }

    #[test]
    fn each_person_has_a_limit_and_so_has_their_computer() {
        let (mut chat, now) = (ChatLog::default(), Instant::now());
        let mut allowed =
            |person| (0..100).filter(|_| chat.allows(now, Who { computer: key(1), person })).count();
        assert_eq!([1, 2, 3, 4, 5].map(|id| allowed(PersonId(id))), [10, 10, 10, 10, 0]);
    }
}
