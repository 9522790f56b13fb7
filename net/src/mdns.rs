//! Finding other computers by multicast DNS (RFC 6762), with the records of libp2p's mDNS specification.
//!
//! libp2p's own implementation cannot announce, back off or recover from a failure. The DNS-SD crates probe
//! for most of a second before they announce, and do not read libp2p's records, which release 0.1.0 sends.

pub mod fuzz;
mod packet;
mod schedule;

pub(crate) use packet::{Announcement, TTL};

use crate::adapters::Adapter;
use packet::Packet;
use schedule::{Outgoing, Schedule};
use socket2::{Domain, SockRef, Socket, Type};
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, SocketAddrV4};
use std::task::{Context, Poll};
use std::time::{Duration, Instant};
use tokio::io::ReadBuf;
use tokio::net::UdpSocket;
use waxseal_node::{LinkId, Search};

const GROUP: SocketAddrV4 = SocketAddrV4::new(Ipv4Addr::new(224, 0, 0, 251), 5353);
/// How many of this computer's addresses get a socket.
pub(crate) const INTERFACES: usize = 16;
/// Any datagram fits in this. On Windows, a read into a buffer that is too short fails.
const LARGEST_DATAGRAM: usize = 1 << 16;
/// The longest pause between queries while the player looks for a table or a lost player.
const PAUSE_IF_ACTIVE: Duration = Duration::from_secs(16);
/// The longest pause while no other computer is linked. A computer whose firewall drops every query is
/// heard only this often.
const PAUSE_IF_ALONE: Duration = Duration::from_secs(8);
/// The longest pause otherwise (RFC 6762 §5.2).
const PAUSE_IF_IDLE: Duration = Duration::from_secs(3600);

/// Asks for other computers, and answers them, on every interface.
pub(crate) struct Mdns {
    me: LinkId,
    search: Search,
    /// The peers that are linked and have been heard. They need not answer.
    known: Vec<LinkId>,
    is_alone: bool,
    interfaces: Vec<Interface>,
    buffer: Vec<u8>,
}

/// One IPv4 address of this computer.
struct Interface {
    adapter: Adapter,
    /// Where this computer listens on that address, if it does.
    listening: Option<SocketAddr>,
    socket: UdpSocket,
    schedule: Schedule,
}

impl Mdns {
    /// It has no socket until it is told to search, and is given the adapters.
    pub fn new(me: LinkId) -> Self {
        let buffer = vec![0; LARGEST_DATAGRAM];
        Self { me, search: Search::Off, known: Vec::new(), is_alone: true, interfaces: Vec::new(), buffer }
    }

    pub fn set_search(&mut self, search: Search, now: Instant) {
        match search {
            Search::Off => self.interfaces.clear(),
            Search::Active if self.search != search => self.ask(now),
            _ => {}
        }
        self.search = search;
    }

    /// Sets the peers that need not answer, and whether there is no link to another computer.
    pub fn set_links(&mut self, known: Vec<LinkId>, is_alone: bool) {
        (self.known, self.is_alone) = (known, is_alone);
    }

    /// Starts the queries over, at their quickest.
    pub fn ask(&mut self, now: Instant) {
        for interface in &mut self.interfaces {
            interface.schedule.restart_queries(now);
        }
    }

    /// Closes the sockets of addresses that have gone, and opens those that are missing, whatever the reason.
    pub fn set_adapters(&mut self, adapters: &[Adapter], listening: &[SocketAddr], now: Instant) {
        if self.search == Search::Off {
            return;
        }
        let usable = adapters.iter().filter(|adapter| adapter.up && adapter.ip.is_ipv4());
        let usable: Vec<_> = usable.take(INTERFACES).collect();
        self.interfaces.retain(|interface| usable.contains(&&interface.adapter));
        for adapter in usable {
            let IpAddr::V4(ip) = adapter.ip else { continue };
            if self.interfaces.iter().any(|interface| interface.adapter == *adapter) {
                continue;
            }
            match open(ip) {
                Ok(socket) => self.interfaces.push(Interface {
                    adapter: adapter.clone(),
                    listening: listening.iter().copied().find(|address| address.ip() == ip),
                    socket,
                    schedule: Schedule::new(now, random_delay()),
                }),
                Err(error) => tracing::debug!(%ip, %error, "no mDNS here yet"),
            }
        }
    }

    fn longest_pause(&self) -> Duration {
        match self.search {
            _ if self.is_alone => PAUSE_IF_ALONE,
            Search::Active => PAUSE_IF_ACTIVE,
            _ => PAUSE_IF_IDLE,
        }
    }

    /// Does the work of mDNS until another Waxseal is heard. It can be cancelled at any time.
    pub async fn next(&mut self) -> Announcement {
        loop {
            self.send_due(Instant::now());
            let due = self.interfaces.iter().map(|it| it.schedule.next(self.longest_pause())).min();
            let Some(due) = due else { return std::future::pending().await };
            let received = std::future::poll_fn(|cx| self.poll_receive(cx));
            if let Ok(Some(announcement)) = tokio::time::timeout_at(due.into(), received).await {
                return announcement;
            }
        }
    }

    fn send_due(&mut self, now: Instant) {
        let longest = self.longest_pause();
        for interface in &mut self.interfaces {
            while let Some(outgoing) = interface.schedule.take(now, longest) {
                let packet = match (outgoing, interface.listening) {
                    (Outgoing::Query, _) => {
                        // A computer that hears nobody answers its own query, so that others can hear it.
                        if self.is_alone {
                            interface.schedule.answer(now + random_delay());
                        }
                        packet::query([self.me].iter().chain(&self.known))
                    }
                    (Outgoing::Record, Some(address)) => packet::record(self.me, address, TTL),
                    (Outgoing::Record, None) => continue,
                };
                // macOS refuses every packet until the user has allowed the local network.
                if !interface.send(&packet) {
                    interface.schedule = Schedule::new(now + schedule::SHORTEST_PAUSE, random_delay());
                }
            }
        }
    }

    /// Reads and handles one packet. A socket that fails is closed, and [`Self::set_adapters`] opens another.
    fn poll_receive(&mut self, cx: &mut Context<'_>) -> Poll<Option<Announcement>> {
        for index in 0..self.interfaces.len() {
            let mut buffer = ReadBuf::new(&mut self.buffer);
            let Poll::Ready(result) = self.interfaces[index].socket.poll_recv_from(cx, &mut buffer) else {
                continue;
            };
            // It goes to the back, so that a flood on one interface does not starve the others.
            let mut interface = self.interfaces.remove(index);
            let packet = match result {
                Ok(source) => packet::read(buffer.filled(), source.ip(), self.me),
                Err(error) => {
                    tracing::debug!(ip = %interface.adapter.ip, %error, "mDNS could not read");
                    return Poll::Ready(None);
                }
            };
            if packet == Some(Packet::Query) {
                interface.schedule.answer(Instant::now() + random_delay());
            }
            self.interfaces.push(interface);
            return Poll::Ready(if let Some(Packet::Response(heard)) = packet { Some(heard) } else { None });
        }
        Poll::Pending
    }

    /// Withdraws this computer's record (RFC 6762 §10.1).
    pub fn say_goodbye(self) {
        for interface in &self.interfaces {
            if let Some(address) = interface.listening {
                interface.send(&packet::record(self.me, address, Duration::ZERO));
            }
        }
    }
}

impl Interface {
    /// Returns whether the system took the packet.
    fn send(&self, packet: &[u8]) -> bool {
        let sent = SockRef::from(&self.socket).send_to(packet, &GROUP.into());
        sent.inspect_err(|error| tracing::trace!(ip = %self.adapter.ip, %error, "mDNS could not send"))
            .is_ok()
    }
}

fn open(ip: Ipv4Addr) -> io::Result<UdpSocket> {
    let socket = Socket::new(Domain::IPV4, Type::DGRAM, None)?;
    socket.set_reuse_address(true)?;
    #[cfg(unix)]
    socket.set_reuse_port(true)?;
    // Linux would otherwise give this socket the packets of every interface.
    #[cfg(target_os = "linux")]
    socket.set_multicast_all_v4(false)?;
    socket.bind(&SocketAddrV4::new(Ipv4Addr::UNSPECIFIED, GROUP.port()).into())?;
    socket.join_multicast_v4(GROUP.ip(), &ip)?;
    socket.set_multicast_if_v4(&ip)?;
    socket.set_multicast_loop_v4(true)?;
    socket.set_multicast_ttl_v4(255)?;
    socket.set_nonblocking(true)?;
    UdpSocket::from_std(socket.into())
}

/// From 20 to 120 ms, which keeps computers from sending at the same moment (RFC 6762 §5.2 and §6).
fn random_delay() -> Duration {
    Duration::from_millis(20 + u64::from(crate::entropy()[0]) * 100 / 255)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An `Mdns` that reads from a socket on loopback, and a socket that is connected to that one.
    async fn on_loopback() -> (Mdns, UdpSocket) {
        let bind = || UdpSocket::bind((Ipv4Addr::LOCALHOST, 0));
        let (socket, sender) = (bind().await.unwrap(), bind().await.unwrap());
        sender.connect(socket.local_addr().unwrap()).await.unwrap();
        let ip = Ipv4Addr::LOCALHOST.into();
        let adapter = Adapter { name: "lo".to_owned(), index: None, ip, up: true, tunnel: false };
        let schedule = Schedule::new(Instant::now(), Duration::ZERO);
        let mut mdns = Mdns::new(LinkId::default());
        mdns.interfaces.push(Interface { adapter, listening: None, socket, schedule });
        (mdns, sender)
    }

    async fn receive(mdns: &mut Mdns) -> Option<Announcement> {
        std::future::poll_fn(|cx| mdns.poll_receive(cx)).await
    }

    #[tokio::test]
    async fn a_large_packet_does_not_stop_the_next_one() {
        let (mut mdns, sender) = on_loopback().await;
        let (peer, address) = (LinkId(waxseal_node::testing::key(1).0), (Ipv4Addr::LOCALHOST, 7).into());
        sender.send(&[7; 9000]).await.unwrap();
        sender.send(&packet::record(peer, address, TTL)).await.unwrap();
        assert_eq!(receive(&mut mdns).await, None);
        assert_eq!(receive(&mut mdns).await, Some(Announcement { peer, address, ttl: TTL }));
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn a_socket_whose_read_fails_is_given_up() {
        let (mut mdns, sender) = on_loopback().await;
        let socket = &mdns.interfaces[0].socket;
        sender.send(b"this makes the socket readable").await.unwrap();
        socket.readable().await.unwrap();
        // A packet to a closed port makes the next read fail.
        socket.connect(sender.local_addr().unwrap()).await.unwrap();
        drop(sender);
        socket.send(b"").await.unwrap();
        socket.ready(tokio::io::Interest::ERROR).await.unwrap();
        assert_eq!(receive(&mut mdns).await, None);
        assert!(mdns.interfaces.is_empty());
    }
}
