//! Frames over one stream: four bytes of length, big-endian, and then the bytes.
//!
//! An empty frame is a ping. Each side sends one when it has had nothing to say for a second.

use super::{Deliver, Event};
use crate::limits;
use futures::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::time::{Instant, sleep_until, timeout};
use waxseal_protocol::MachineKey;

const PING: Duration = Duration::from_secs(1);
/// How many of a peer's frames can wait for the node. After that, TCP makes the peer wait.
const UNREAD: usize = 8;
/// What a queued frame costs besides its bytes.
const OVERHEAD: usize = 64;

/// How much a peer may send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trust {
    Stranger,
    Spectator,
    Player,
}

impl Trust {
    fn allowance(self) -> limits::Allowance {
        match self {
            Self::Stranger => limits::STRANGER,
            Self::Spectator => limits::SPECTATOR,
            Self::Player => limits::PLAYER,
        }
    }
}

/// The sending end. Dropping it closes the stream, once all that is queued has been sent.
pub(super) struct Pipe {
    frames: mpsc::UnboundedSender<Arc<[u8]>>,
    backlog: Arc<AtomicUsize>,
    trust: watch::Sender<Trust>,
}

impl Pipe {
    /// A pipe, and the work of carrying its frames both ways, which ends when the stream does.
    pub fn new<S: AsyncRead + AsyncWrite>(
        stream: S,
        peer: MachineKey,
        trust: Trust,
        deliver: Deliver,
    ) -> (Self, impl Future<Output = io::Error> + use<S>) {
        let (frames, queue) = mpsc::unbounded_channel();
        let (trust, trusted) = watch::channel(trust);
        let backlog = Arc::new(AtomicUsize::new(0));
        let pipe = Self { frames, backlog: backlog.clone(), trust };
        let work = async move {
            let (reader, writer) = stream.split();
            // The writer ends well when the pipe is dropped; the reader then waits for the peer to close.
            tokio::select! {
                Err(error) = receive(reader, peer, trusted, deliver) => error,
                Err(error) = transmit(writer, queue, &backlog) => error,
            }
        };
        (pipe, work)
    }

    pub fn trust(&self, trust: Trust) {
        self.trust.send_replace(trust);
    }

    /// Queues a frame, unless the peer has fallen too far behind.
    #[must_use]
    pub fn send(&self, frame: Arc<[u8]>) -> bool {
        let waiting = self.backlog.fetch_add(frame.len() + OVERHEAD, Ordering::Relaxed);
        waiting <= self.trust.borrow().allowance().backlog && self.frames.send(frame).is_ok()
    }
}

async fn transmit(
    mut writer: impl AsyncWrite + Unpin,
    mut queue: mpsc::UnboundedReceiver<Arc<[u8]>>,
    backlog: &AtomicUsize,
) -> io::Result<()> {
    loop {
        let frame = match timeout(PING, queue.recv()).await {
            Ok(Some(frame)) => {
                backlog.fetch_sub(frame.len() + OVERHEAD, Ordering::Relaxed);
                frame
            }
            Ok(None) => return writer.close().await,
            Err(_) => Arc::default(),
        };
        let length = u32::try_from(frame.len()).map_err(io::Error::other)?;
        writer.write_all(&[&length.to_be_bytes(), &*frame].concat()).await?;
        writer.flush().await?;
    }
}

async fn receive(
    mut reader: impl AsyncRead + Unpin,
    peer: MachineKey,
    trust: watch::Receiver<Trust>,
    deliver: Deliver,
) -> io::Result<std::convert::Infallible> {
    let unread = Arc::new(Semaphore::new(UNREAD));
    let mut due = None;
    loop {
        let mut length = [0; 4];
        fill(&mut reader, &mut length).await?;
        let length = u32::from_be_bytes(length) as usize;
        let allowance = trust.borrow().allowance();
        if length > allowance.frame {
            return Err(io::Error::other(format!("a frame of {length} bytes is too large")));
        }
        let mut bytes = vec![0; length];
        fill(&mut reader, &mut bytes).await?;
        if length > 0 {
            let _room = unread.clone().acquire_owned().await.map_err(io::Error::other)?;
            deliver(Event::Frame { peer, bytes, _room });
        }
        // `due` runs a second ahead of the next read, so a second's worth of frames may come at once.
        let (now, second) = (Instant::now(), Duration::from_secs(1));
        let next = due.map_or(now, |due| now.max(due)) + second / allowance.rate;
        if next > now + second {
            sleep_until(next - second).await;
        }
        due = Some(next);
    }
}

/// Fills the buffer, however slowly its bytes come, as long as they keep coming.
async fn fill(reader: &mut (impl AsyncRead + Unpin), mut buffer: &mut [u8]) -> io::Result<()> {
    while !buffer.is_empty() {
        match timeout(limits::SILENCE, reader.read(buffer)).await?? {
            0 => return Err(io::ErrorKind::UnexpectedEof.into()),
            read => buffer = &mut buffer[read..],
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use futures::io::Cursor;
    use std::sync::Mutex;

    /// The frames that a reader delivers from these bytes, and why it stops.
    async fn read(bytes: Vec<u8>, trust: Trust) -> (Vec<Vec<u8>>, String) {
        let frames = Arc::new(Mutex::new(Vec::new()));
        let sink = frames.clone();
        let deliver: Deliver = Arc::new(move |event| {
            if let Event::Frame { bytes, .. } = event {
                sink.lock().unwrap().push(bytes);
            }
        });
        let peer = crate::testing::key(1);
        let Err(error) = receive(Cursor::new(bytes), peer, watch::channel(trust).1, deliver).await;
        (frames.lock().unwrap().clone(), error.to_string())
    }

    fn framed(length: usize) -> Vec<u8> {
        [(length as u32).to_be_bytes().to_vec(), vec![7; length]].concat()
    }

    #[tokio::test]
    async fn pings_are_skipped_and_a_cut_frame_is_not_delivered() {
        let bytes = [framed(0), framed(2), framed(0), framed(3)[..6].to_vec()].concat();
        assert_eq!(read(bytes, Trust::Stranger).await.0, [[7, 7]]);
    }

    #[tokio::test]
    async fn a_frame_past_its_senders_limit_is_refused_unread() {
        for trust in [Trust::Stranger, Trust::Spectator, Trust::Player] {
            let most = trust.allowance().frame;
            let (frames, why) = read([framed(most), framed(most + 1)[..4].to_vec()].concat(), trust).await;
            assert_eq!((frames.len(), why), (1, format!("a frame of {} bytes is too large", most + 1)));
        }
    }

    #[tokio::test]
    async fn a_peer_that_does_not_read_is_given_up() {
        let peer = crate::testing::key(1);
        let (pipe, _work) = Pipe::new(Cursor::new(Vec::new()), peer, Trust::Stranger, Arc::new(drop));
        let frame: Arc<[u8]> = vec![0; 1024 - OVERHEAD].into();
        let taken = (0..100_000).take_while(|_| pipe.send(frame.clone())).count();
        assert_eq!(taken, limits::STRANGER.backlog / 1024 + 1);
    }
}
