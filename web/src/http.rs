//! The web server. It serves the page, and hands each POST to the lender.

mod account;
mod routes;
mod sockets;
#[cfg(test)]
mod tests;

use crate::limits::{HEAD_BYTES, HEAD_TIME};
use crate::post::Inbox;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use sockets::Sockets;
use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::thread::JoinHandle;
use std::time::Duration;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use waxseal_node::Notice;

/// How long to wait after the system could not accept a socket, as when it has no file descriptor left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// The port that is tried first.
pub const DEFAULT_PORT: u16 = 7530;

/// Where the page is served.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listen {
    /// At this address, on [`DEFAULT_PORT`] if that is free, and else on any.
    Ip(IpAddr),
    /// Only here. Port 0 picks a free one.
    Socket(SocketAddr),
    /// On a free port of 127.0.0.1, for this account's programs alone.
    OwnAccount,
}

impl Listen {
    /// Checks that the page could be served, and returns the port that it would get.
    pub fn check(self) -> Result<u16, Notice> {
        Ok(self.bind(None)?.1.port())
    }

    /// Where the port is open to choice, the one that a resumed game had comes first.
    fn bind(self, earlier_port: Option<u16>) -> Result<(std::net::TcpListener, SocketAddr), Notice> {
        let bind = |address| {
            let listener = std::net::TcpListener::bind(address)?;
            listener.local_addr().map(|address| (listener, address))
        };
        let (address, usual_port) = match self {
            Self::Ip(ip) => (SocketAddr::new(ip, 0), Some(DEFAULT_PORT)),
            Self::Socket(address) => (address, None),
            Self::OwnAccount => ((Ipv4Addr::LOCALHOST, 0).into(), None),
        };
        if address.port() == 0 {
            for port in [earlier_port, usual_port].into_iter().flatten() {
                if let Ok(bound) = bind(SocketAddr::new(address.ip(), port)) {
                    return Ok(bound);
                }
            }
        }
        bind(address).map_err(|error| cannot_serve(address, &error))
    }
}

fn cannot_serve(address: SocketAddr, error: &io::Error) -> Notice {
    Notice::CannotServe { address, cause: waxseal_node::cause(error) }
}

/// A server on a thread of its own. Dropping it closes its sockets.
pub struct Http {
    pub address: SocketAddr,
    running: Option<(oneshot::Sender<Infallible>, JoinHandle<()>)>,
}

impl Http {
    pub fn start(listen: Listen, earlier_port: Option<u16>, inbox: Inbox) -> Result<Self, Notice> {
        let (listener, address) = listen.bind(earlier_port)?;
        let admits = move |from| listen != Listen::OwnAccount || account::is_own(from, address);
        Self::run(listener, address, admits, inbox).map_err(|error| cannot_serve(address, &error))
    }

    fn run(
        listener: std::net::TcpListener,
        address: SocketAddr,
        admits: impl Fn(SocketAddr) -> bool + Send + 'static,
        inbox: Inbox,
    ) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        runtime.spawn(accept(listener, admits, inbox));
        let (stop, stopped) = oneshot::channel();
        let run = move || _ = runtime.block_on(stopped);
        let thread = std::thread::Builder::new().name("waxseal-http".to_owned()).spawn(run)?;
        Ok(Self { address, running: Some((stop, thread)) })
    }
}

impl Drop for Http {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            if thread.join().is_err() {
                tracing::error!("the web server's thread panicked");
            }
        }
    }
}

async fn accept(listener: TcpListener, admits: impl Fn(SocketAddr) -> bool, inbox: Inbox) {
    let mut sockets = Sockets::default();
    loop {
        match listener.accept().await {
            Ok((_, from)) if !admits(from) => tracing::debug!(%from, "another account was refused"),
            Ok((stream, from)) => {
                if let Err(error) = stream.set_nodelay(true) {
                    tracing::debug!(%error, %from, "replies may be delayed");
                }
                sockets.add(from.ip(), tokio::spawn(serve(stream, from.ip(), inbox.clone()))).await;
            }
            Err(error) => {
                tracing::debug!(%error, "a socket was not accepted");
                tokio::time::sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

pub async fn serve(stream: impl AsyncRead + AsyncWrite + Unpin, from: IpAddr, inbox: Inbox) {
    let service = service_fn(|request| routes::answer(request, from, &inbox));
    let mut server = http1::Builder::new();
    server
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIME)
        .max_header_size(HEAD_BYTES)
        .max_buf_size(2 * HEAD_BYTES);
    if let Err(error) = server.serve_connection(TokioIo::new(stream), service).await {
        tracing::debug!(%error, %from, "a socket was closed");
    }
}
