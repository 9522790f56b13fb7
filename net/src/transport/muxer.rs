//! yamux, with a bound on what a peer can make this computer buffer.
//!
//! libp2p's wrapper lets a connection's receive window grow to 1 GiB, and has no setting for it.

use futures::{AsyncRead, AsyncWrite, FutureExt, ready};
use libp2p::core::muxing::{StreamMuxer, StreamMuxerEvent};
use libp2p::core::upgrade::{InboundConnectionUpgrade, OutboundConnectionUpgrade, UpgradeInfo};
use std::collections::VecDeque;
use std::convert::Infallible;
use std::future::{Ready, ready};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;
use tokio::time::Sleep;
use yamux::{Connection, ConnectionError, Mode, Stream};

/// How many streams a connection may have. A link uses one.
const STREAMS: usize = 4;
/// The most unread bytes on a connection. Each stream keeps the window of 256 KiB that it starts with.
const WINDOW: usize = STREAMS * yamux::DEFAULT_CREDIT as usize;
/// A peer that reads nothing would otherwise keep a closed connection's socket open.
const CLOSING_TIME: Duration = Duration::from_secs(1);

/// The upgrade that puts a [`Muxer`] on a connection.
#[derive(Clone, Copy)]
pub(super) struct Yamux;

pub(super) struct Muxer<C> {
    connection: Connection<C>,
    /// The streams that the peer has opened, until the swarm takes them.
    inbound: VecDeque<Stream>,
    closing: Option<Pin<Box<Sleep>>>,
}

impl<C: AsyncRead + AsyncWrite + Unpin> Muxer<C> {
    fn new(socket: C, mode: Mode) -> Self {
        let mut config = yamux::Config::default();
        config.set_max_num_streams(STREAMS).set_max_connection_receive_window(Some(WINDOW));
        Self { connection: Connection::new(socket, config, mode), inbound: VecDeque::new(), closing: None }
    }

    /// Does all of the connection's reading and writing, until the peer opens a stream.
    fn poll_connection(&mut self, cx: &mut Context<'_>) -> Poll<yamux::Result<Stream>> {
        self.connection.poll_next_inbound(cx).map(|stream| stream.unwrap_or(Err(ConnectionError::Closed)))
    }
}

impl<C: AsyncRead + AsyncWrite + Unpin> StreamMuxer for Muxer<C> {
    type Substream = Stream;
    type Error = ConnectionError;

    fn poll_inbound(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<yamux::Result<Stream>> {
        match self.inbound.pop_front() {
            Some(stream) => Poll::Ready(Ok(stream)),
            None => self.poll_connection(cx),
        }
    }

    fn poll_outbound(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<yamux::Result<Stream>> {
        self.connection.poll_new_outbound(cx)
    }

    fn poll_close(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<yamux::Result<()>> {
        let deadline = self.closing.get_or_insert_with(|| Box::pin(tokio::time::sleep(CLOSING_TIME)));
        if deadline.poll_unpin(cx).is_ready() {
            return Poll::Ready(Err(ConnectionError::Closed));
        }
        self.connection.poll_close(cx)
    }

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<yamux::Result<StreamMuxerEvent>> {
        let stream = ready!(self.poll_connection(cx))?;
        if self.inbound.len() < STREAMS {
            self.inbound.push_back(stream);
        }
        // The connection may have more to read.
        cx.waker().wake_by_ref();
        Poll::Pending
    }
}

impl UpgradeInfo for Yamux {
    type Info = &'static str;
    type InfoIter = [&'static str; 1];

    fn protocol_info(&self) -> Self::InfoIter {
        ["/yamux/1.0.0"]
    }
}

impl<C: AsyncRead + AsyncWrite + Unpin> InboundConnectionUpgrade<C> for Yamux {
    type Output = Muxer<C>;
    type Error = Infallible;
    type Future = Ready<Result<Muxer<C>, Infallible>>;

    fn upgrade_inbound(self, socket: C, _: Self::Info) -> Self::Future {
        ready(Ok(Muxer::new(socket, Mode::Server)))
    }
}

impl<C: AsyncRead + AsyncWrite + Unpin> OutboundConnectionUpgrade<C> for Yamux {
    type Output = Muxer<C>;
    type Error = Infallible;
    type Future = Ready<Result<Muxer<C>, Infallible>>;

    fn upgrade_outbound(self, socket: C, _: Self::Info) -> Self::Future {
        ready(Ok(Muxer::new(socket, Mode::Client)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use futures::{AsyncReadExt, AsyncWriteExt};
    use libp2p::core::muxing::StreamMuxerExt;
    use libp2p::tcp::tokio::TcpStream;
    use std::future::poll_fn;
    use tokio::time::{sleep, timeout};

    const ROUND_TRIP: Duration = Duration::from_millis(300);

    async fn sockets() -> (TcpStream, TcpStream) {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let near = tokio::net::TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        (TcpStream(near), TcpStream(listener.accept().await.unwrap().0))
    }

    #[tokio::test]
    async fn a_window_does_not_grow_for_a_peer_that_answers_pings_late() {
        let (near, far) = sockets().await;
        let (mut ours, mut theirs) = (Muxer::new(near, Mode::Server), Muxer::new(far, Mode::Client));
        let accepting = tokio::spawn(async move {
            let stream = poll_fn(|cx| ours.poll_inbound_unpin(cx)).await.unwrap();
            tokio::spawn(poll_fn(move |cx| ours.poll_unpin(cx)));
            stream
        });
        // yamux doubles a window that is used up within two round trips.
        sleep(ROUND_TRIP).await;
        let mut writer = poll_fn(|cx| theirs.poll_outbound_unpin(cx)).await.unwrap();
        tokio::spawn(poll_fn(move |cx| theirs.poll_unpin(cx)));
        writer.write_all(b"open").await.unwrap();
        let mut reader = accepting.await.unwrap();
        reader.read_exact(&mut [0; 4]).await.unwrap();
        let (sent, mut read) = (vec![0; 8 * WINDOW], vec![0; 8 * WINDOW]);
        tokio::try_join!(writer.write_all(&sent), reader.read_exact(&mut read)).unwrap();

        let mut unread = 0;
        while let Ok(written) = timeout(ROUND_TRIP, writer.write(&sent)).await {
            unread += written.unwrap();
            assert!(unread <= WINDOW / STREAMS);
        }
    }

    #[tokio::test]
    async fn a_connection_closes_although_its_peer_reads_nothing() {
        let (mut near, _far) = sockets().await;
        while timeout(ROUND_TRIP, near.write(&[0; 1 << 16])).await.is_ok() {}
        let closed = timeout(Duration::from_secs(60), Muxer::new(near, Mode::Server).close()).await;
        assert!(closed.is_ok());
    }
}
