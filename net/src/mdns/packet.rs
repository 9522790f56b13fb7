//! The DNS messages. A PTR record names a peer, and a TXT record under that name holds its address.

use crate::multiaddr::{link_id, multiaddress, peer_id, socket_address};
use hickory_proto::op::{Message, MessageType, OpCode, Query};
use hickory_proto::rr::rdata::{PTR, TXT};
use hickory_proto::rr::{Name, RData, Record, RecordType};
use libp2p::Multiaddr;
use libp2p::multiaddr::Protocol;
use std::net::{IpAddr, SocketAddr};
use std::sync::LazyLock;
use std::time::Duration;
use waxseal_node::{LinkId, is_dialable};

/// How long a record holds.
pub(crate) const TTL: Duration = Duration::from_secs(60);
static SERVICE: LazyLock<Name> =
    LazyLock::new(|| Name::from_ascii("_p2p._udp.local.").expect("it is a name"));
/// This starts a peer's name, and tells Waxseal from other libp2p programs.
const PREFIX: &str = "waxseal-";
/// Release 0.1.0 takes a random name. It is told by this TTL, and by having one address.
const TTL_OF_FIRST_RELEASE: u32 = 20;
const ADDRESS_KEY: &str = "dnsaddr=";
/// This many known answers fit in one Ethernet frame.
const KNOWN_ANSWERS: usize = 32;

/// A computer's word that Waxseal listens at an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Announcement {
    pub peer: LinkId,
    pub address: SocketAddr,
    /// How long that holds. Zero takes it back.
    pub ttl: Duration,
}

/// A packet that concerns this computer.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Packet {
    /// Somebody asks who is there, and does not know of this computer.
    Query,
    Response(Announcement),
}

fn name_of(peer: LinkId) -> Name {
    SERVICE.prepend_label(format!("{PREFIX}{}", hex::encode(&peer.0[..8]))).expect("the label is short")
}

fn pointer(peer: LinkId, ttl: Duration) -> Record {
    Record::from_rdata(SERVICE.clone(), ttl.as_secs() as u32, RData::PTR(PTR(name_of(peer))))
}

fn encode(message: &Message) -> Vec<u8> {
    message.to_vec().expect("the message is small")
}

/// Asks who is there, other than the `known` (RFC 6762 §7.1).
pub(super) fn query<'a>(known: impl IntoIterator<Item = &'a LinkId>) -> Vec<u8> {
    let mut message = Message::new(0, MessageType::Query, OpCode::Query);
    message.add_query(Query::query(SERVICE.clone(), RecordType::PTR));
    message.add_answers(known.into_iter().take(KNOWN_ANSWERS).map(|&peer| pointer(peer, TTL)));
    encode(&message)
}

/// Says that a peer listens at an address.
pub(super) fn record(peer: LinkId, address: SocketAddr, ttl: Duration) -> Vec<u8> {
    let id = peer_id(peer).expect("a transport's own key is valid");
    let text = format!("{ADDRESS_KEY}{}", multiaddress(address).with(Protocol::P2p(id)));
    let text = TXT::try_from(text).expect("an address is short");
    let pointer = pointer(peer, ttl);
    let mut text = Record::from_rdata(name_of(peer), pointer.ttl, RData::TXT(text));
    text.mdns_cache_flush = true;
    let mut message = Message::new(0, MessageType::Response, OpCode::Query);
    message.metadata.authoritative = true;
    message.add_answer(pointer).add_additional(text);
    encode(&message)
}

/// Reads a packet from `source`, on behalf of `me`.
pub(super) fn read(bytes: &[u8], source: IpAddr, me: LinkId) -> Option<Packet> {
    let message =
        Message::from_vec(bytes).ok().filter(|message| message.metadata.op_code == OpCode::Query)?;
    let mut pointers = message.answers.iter().filter_map(|record| match &record.data {
        RData::PTR(PTR(name)) if record.name == *SERVICE => Some((name, record.ttl)),
        _ => None,
    });
    if message.metadata.message_type == MessageType::Response {
        let (name, ttl) = pointers.next()?;
        let heard = announcement(&message, name, ttl)?;
        // A computer speaks only for itself, so nobody can have this one dial a third.
        return (heard.address.ip() == source && heard.peer != me).then_some(Packet::Response(heard));
    }
    let asks = |query: &Query| {
        query.name == *SERVICE && matches!(query.query_type, RecordType::PTR | RecordType::ANY)
    };
    if !message.queries.iter().any(asks) {
        return None;
    }
    let own = name_of(me);
    let knows_me = pointers.any(|(name, ttl)| *name == own && u64::from(ttl) >= TTL.as_secs() / 2);
    (!knows_me).then_some(Packet::Query)
}

fn announcement(message: &Message, name: &Name, ttl: u32) -> Option<Announcement> {
    let texts = message.all_sections().filter_map(|record| match &record.data {
        RData::TXT(text) if record.name == *name => Some(&text.txt_data),
        _ => None,
    });
    let addresses: Vec<_> =
        texts.flatten().filter_map(|text| text.strip_prefix(ADDRESS_KEY.as_bytes())).collect();
    let is_first_release = ttl == TTL_OF_FIRST_RELEASE && addresses.len() == 1;
    if !name.iter().next()?.starts_with(PREFIX.as_bytes()) && !is_first_release {
        return None;
    }
    let mut address: Multiaddr = str::from_utf8(addresses.first()?).ok()?.parse().ok()?;
    let Protocol::P2p(peer) = address.pop()? else { return None };
    let address = socket_address(&address).filter(|&address| is_dialable(address))?;
    Some(Announcement { peer: link_id(&peer)?, address, ttl: TTL.min(Duration::from_secs(ttl.into())) })
}

#[cfg(test)]
mod tests {
    use super::*;

    const THERE: SocketAddr = SocketAddr::new(IpAddr::V4(std::net::Ipv4Addr::new(10, 77, 0, 1)), 7529);

    fn peer(number: u8) -> LinkId {
        LinkId(waxseal_node::testing::key(number).0)
    }

    fn heard(ttl: u64) -> Option<Packet> {
        Some(Packet::Response(Announcement { peer: peer(1), address: THERE, ttl: Duration::from_secs(ttl) }))
    }

    /// A response as libp2p makes it, with an address for each of these transports.
    fn from_libp2p(ttl: u32, transports: &[&str]) -> Vec<u8> {
        let (name, id) = (Name::from_ascii("Xq3random.").unwrap(), peer_id(peer(1)).unwrap());
        let mut message = Message::new(7, MessageType::Response, OpCode::Query);
        message.add_answer(Record::from_rdata(SERVICE.clone(), ttl, RData::PTR(PTR(name.clone()))));
        for transport in transports {
            let text = TXT::try_from(format!("dnsaddr=/ip4/10.77.0.1/{transport}/p2p/{id}")).unwrap();
            message.add_additional(Record::from_rdata(name.clone(), ttl, RData::TXT(text)));
        }
        encode(&message)
    }

    #[test]
    fn a_record_is_believed_only_from_its_own_address_and_not_for_long() {
        let record = |ttl| record(peer(1), THERE, Duration::from_secs(ttl));
        assert_eq!(read(&record(1_000_000), THERE.ip(), peer(0)), heard(TTL.as_secs()));
        assert_eq!(read(&record(0), THERE.ip(), peer(0)), heard(0));
        assert_eq!(read(&record(60), [10, 77, 0, 2].into(), peer(0)), None);
        assert_eq!(read(&record(60), THERE.ip(), peer(1)), None);
    }

    #[test]
    fn the_first_release_is_told_from_other_programs() {
        let read = |ttl, transports: &[&str]| read(&from_libp2p(ttl, transports), THERE.ip(), peer(0));
        assert_eq!(read(20, &["tcp/7529"]), heard(20));
        assert_eq!(read(360, &["tcp/7529"]), None);
        assert_eq!(read(20, &["tcp/7529", "udp/7529/quic-v1"]), None);
        assert_eq!(read(20, &["udp/7529/quic-v1"]), None);
        assert_eq!(read(20, &["tcp/0"]), None);
    }

    #[test]
    fn a_query_is_answered_only_by_those_whom_it_does_not_know() {
        let known: Vec<_> = (1..100).map(peer).collect();
        let query = query(&known);
        assert!(query.len() <= 1472);
        assert_eq!(read(&query, THERE.ip(), peer(0)), Some(Packet::Query));
        assert_eq!(read(&query, THERE.ip(), peer(2)), None);
    }

    #[test]
    fn a_packet_that_is_cut_or_changed_names_no_other_computer() {
        let whole = record(peer(1), THERE, TTL);
        for place in 0..whole.len() {
            assert_eq!(read(&whole[..place], THERE.ip(), peer(0)), None);
            for byte in [0, b'9', 0xc0, 0xff] {
                let mut changed = whole.clone();
                changed[place] = byte;
                if let Some(Packet::Response(heard)) = read(&changed, THERE.ip(), peer(0)) {
                    assert_eq!(heard.address.ip(), THERE.ip());
                }
            }
        }
    }
}
