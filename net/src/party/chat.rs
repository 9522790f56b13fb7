//! What is said around a table.

use super::Speaker;
use crate::rate::Rate;
use crate::wire::Remark;
use crate::{ChatLine, Nudge, Shared, limits, typed};
use std::collections::BTreeMap;
use waxseal_protocol::MachineKey;

/// What has passed between this player and one member.
#[derive(Default)]
struct Exchange {
    rate: Rate,
    /// The tags of their last lines.
    heard: Vec<u64>,
    /// This player's last lines since they came, which a new link carries again.
    said: Vec<Remark>,
    /// How many of those the present link has yet to carry.
    unsent: usize,
}

#[derive(Default)]
pub(crate) struct Chat {
    pub lines: Shared<Vec<ChatLine>>,
    pub nudge: Option<Nudge>,
    exchanges: BTreeMap<MachineKey, Exchange>,
}

impl Chat {
    /// Adds a line, unless it is blank, was heard before, or is one too many. Returns it as it was kept.
    pub fn hear(&mut self, id: u64, from: MachineKey, speaker: &Speaker, said: &Remark) -> Option<Remark> {
        let text = Some(typed::line(&said.text, limits::CHAT_LENGTH)).filter(|text| !text.is_empty())?;
        let exchange = self.exchanges.entry(from).or_default();
        if exchange.heard.contains(&said.tag) || !exchange.rate.allows(limits::CHAT_RATE) {
            return None;
        }
        push_within(&mut exchange.heard, said.tag, limits::CHAT_RATE);
        let line = ChatLine { id, name: speaker.name.to_string(), seat: speaker.seat, text: text.clone() };
        let mut lines = self.lines.to_vec();
        push_within(&mut lines, line, limits::CHAT_LINES);
        self.lines = lines.into();
        Some(Remark { tag: said.tag, text })
    }

    pub fn be_nudged(&mut self, id: u64, from: MachineKey, speaker: &Speaker) {
        if self.exchanges.entry(from).or_default().rate.allows(limits::CHAT_RATE) {
            self.nudge = Some(Nudge { id, name: speaker.name.to_string() });
        }
    }

    /// Keeps one of this player's lines for a listener.
    pub fn address(&mut self, listener: MachineKey, remark: Remark) {
        let exchange = self.exchanges.entry(listener).or_default();
        push_within(&mut exchange.said, remark, limits::CHAT_RATE);
        exchange.unsent = exchange.said.len().min(exchange.unsent + 1);
    }

    /// The old link may have lost what it was given.
    pub fn relink(&mut self, listener: MachineKey) {
        self.exchanges.entry(listener).and_modify(|exchange| exchange.unsent = exchange.said.len());
    }

    /// The lines to send now.
    pub fn outbox(&mut self, is_linked: impl Fn(MachineKey) -> bool) -> Vec<(MachineKey, Remark)> {
        let mut outbox = Vec::new();
        for (&listener, Exchange { said, unsent, .. }) in
            self.exchanges.iter_mut().filter(|(key, _)| is_linked(**key))
        {
            let due = &said[said.len() - std::mem::take(unsent)..];
            outbox.extend(due.iter().map(|remark| (listener, remark.clone())));
        }
        outbox
    }

    pub fn keep_only(&mut self, is_member: impl Fn(&MachineKey) -> bool) {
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

    fn hear(chat: &mut Chat, from: MachineKey, tag: u64, text: &str) -> Option<String> {
        let ann = Speaker { name: typed::name("Ann").unwrap(), seat: None };
        chat.hear(tag, from, &ann, &Remark { tag, text: text.to_owned() }).map(|kept| kept.text)
    }

    #[test]
    fn chat_is_harmless_and_bounded() {
        let mut chat = Chat::default();
        assert_eq!(hear(&mut chat, key(1), 0, " \n"), None);
        assert_eq!(hear(&mut chat, key(1), 0, "<b>\u{1b}[31m\r\n../\u{202e}x").unwrap(), "<b>[31m ../x");
        assert_eq!((1..100).filter_map(|tag| hear(&mut chat, key(2), tag, "x")).count(), limits::CHAT_RATE);
        for tag in 1..=600 {
            hear(&mut chat, MachineKey([tag as u8; 32]), tag, &"я".repeat(400));
        }
        assert_eq!((chat.lines.len(), chat.lines[0].id), (limits::CHAT_LINES, 101));
        assert_eq!(chat.lines[0].text.chars().count(), limits::CHAT_LENGTH);
    }

    #[test]
    fn a_new_link_carries_the_last_lines_again_and_each_is_heard_once() {
        let (mut ann, mut bo) = (Chat::default(), Chat::default());
        (0..12).for_each(|tag| ann.address(key(2), Remark { tag, text: tag.to_string() }));
        assert_eq!(ann.outbox(|_| false), []);
        let mut sent = ann.outbox(|_| true)[..3].to_vec();
        assert_eq!(ann.outbox(|_| true), []);
        ann.relink(key(2));
        sent.extend(ann.outbox(|_| true));
        let heard: Vec<_> =
            sent.iter().filter_map(|(_, it)| hear(&mut bo, key(1), it.tag, &it.text)).collect();
        assert_eq!(heard.join(" "), "2 3 4 5 6 7 8 9 10 11");
    }
}
