//! Waxseal's part in libp2p: it limits handshakes, and opens one stream on a connection.

use crate::multiaddr::socket_address;
use libp2p::core::Endpoint;
use libp2p::core::transport::PortUse;
use libp2p::core::upgrade::ReadyUpgrade;
use libp2p::swarm::behaviour::ListenFailure;
use libp2p::swarm::handler::ConnectionEvent;
use libp2p::swarm::{
    ConnectionDenied, ConnectionHandler, ConnectionHandlerEvent, ConnectionId, FromSwarm, NetworkBehaviour,
    NotifyHandler, StreamUpgradeError, SubstreamProtocol, ToSwarm,
};
use libp2p::{Multiaddr, PeerId, Stream, StreamProtocol};
use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use std::task::{Context, Poll};
use waxseal_node::limits;

/// Every release speaks this, so that releases which cannot play together can still say so.
const PROTOCOL: StreamProtocol = StreamProtocol::new("/waxseal/1");

/// The result of opening a connection's stream.
#[derive(Debug)]
pub(super) enum Opening {
    Opened(Stream),
    /// The peer is some other libp2p program.
    Foreign,
    Failed,
}

#[derive(Default)]
pub(super) struct Gate {
    handshakes: HashMap<ConnectionId, Option<IpAddr>>,
    pending: VecDeque<ToSwarm<(ConnectionId, Opening), ()>>,
}

impl Gate {
    /// Opens the stream of a connection that this side dialled.
    pub fn open(&mut self, peer_id: PeerId, connection: ConnectionId) {
        let handler = NotifyHandler::One(connection);
        self.pending.push_back(ToSwarm::NotifyHandler { peer_id, handler, event: () });
    }
}

impl NetworkBehaviour for Gate {
    type ConnectionHandler = Opener;
    type ToSwarm = (ConnectionId, Opening);

    fn handle_pending_inbound_connection(
        &mut self,
        connection: ConnectionId,
        _: &Multiaddr,
        remote: &Multiaddr,
    ) -> Result<(), ConnectionDenied> {
        let ip = socket_address(remote).map(|remote| remote.ip());
        let from_there = self.handshakes.values().filter(|&&other| other == ip).count();
        if self.handshakes.len() >= limits::HANDSHAKES || from_there >= limits::HANDSHAKES_PER_ADDRESS {
            return Err(ConnectionDenied::new("too many handshakes"));
        }
        self.handshakes.insert(connection, ip);
        Ok(())
    }

    fn handle_established_inbound_connection(
        &mut self,
        connection: ConnectionId,
        _: PeerId,
        _: &Multiaddr,
        _: &Multiaddr,
    ) -> Result<Opener, ConnectionDenied> {
        self.handshakes.remove(&connection);
        Ok(Opener { accepts: true, ..Opener::default() })
    }

    fn handle_established_outbound_connection(
        &mut self,
        _: ConnectionId,
        _: PeerId,
        _: &Multiaddr,
        _: Endpoint,
        _: PortUse,
    ) -> Result<Opener, ConnectionDenied> {
        Ok(Opener::default())
    }

    fn on_swarm_event(&mut self, event: FromSwarm) {
        if let FromSwarm::ListenFailure(ListenFailure { connection_id, .. }) = event {
            self.handshakes.remove(&connection_id);
        }
    }

    fn on_connection_handler_event(&mut self, _: PeerId, connection: ConnectionId, opening: Opening) {
        self.pending.push_back(ToSwarm::GenerateEvent((connection, opening)));
    }

    fn poll(&mut self, _: &mut Context<'_>) -> Poll<ToSwarm<Self::ToSwarm, ()>> {
        self.pending.pop_front().map_or(Poll::Pending, Poll::Ready)
    }
}

/// Opens or accepts one stream, which then keeps its connection alive.
#[derive(Default)]
pub(super) struct Opener {
    accepts: bool,
    asked: bool,
    outcome: Option<Opening>,
}

type Upgrade = ReadyUpgrade<StreamProtocol>;

impl ConnectionHandler for Opener {
    type FromBehaviour = ();
    type ToBehaviour = Opening;
    type InboundProtocol = Upgrade;
    type OutboundProtocol = Upgrade;
    type InboundOpenInfo = ();
    type OutboundOpenInfo = ();

    fn listen_protocol(&self) -> SubstreamProtocol<Upgrade> {
        SubstreamProtocol::new(ReadyUpgrade::new(PROTOCOL), ())
    }

    fn poll(&mut self, _: &mut Context<'_>) -> Poll<ConnectionHandlerEvent<Upgrade, (), Opening>> {
        if std::mem::take(&mut self.asked) {
            return Poll::Ready(ConnectionHandlerEvent::OutboundSubstreamRequest {
                protocol: self.listen_protocol(),
            });
        }
        self.outcome.take().map(ConnectionHandlerEvent::NotifyBehaviour).map_or(Poll::Pending, Poll::Ready)
    }

    fn on_behaviour_event(&mut self, (): ()) {
        self.asked = true;
    }

    fn on_connection_event(&mut self, event: ConnectionEvent<Upgrade, Upgrade>) {
        self.outcome = Some(match event {
            ConnectionEvent::FullyNegotiatedInbound(inbound) if self.accepts => {
                self.accepts = false;
                Opening::Opened(inbound.protocol)
            }
            ConnectionEvent::FullyNegotiatedOutbound(outbound) => Opening::Opened(outbound.protocol),
            ConnectionEvent::DialUpgradeError(failure) => match failure.error {
                StreamUpgradeError::NegotiationFailed => Opening::Foreign,
                _ => Opening::Failed,
            },
            _ => return,
        });
    }
}
