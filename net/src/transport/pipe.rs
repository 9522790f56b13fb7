//! Frames over one stream: four bytes of length, big-endian, and then the bytes.
//!
//! An empty frame is a ping. Each side sends one when it has had nothing to say for a second.

use super::{Deliver, Delivery};
use futures::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::bytes::{Bytes, BytesMut};
use tokio_util::codec::{Decoder, Encoder, LengthDelimitedCodec};
use waxseal_node::{LinkId, NetworkEvent, Trust, limits};

const PING: Duration = Duration::from_secs(1);
/// How many of a peer's frames can wait for the node. After that, TCP makes the peer wait.
const UNREAD: usize = 8;
/// How many bytes are read at once.
const CHUNK: usize = 8 << 10;
/// What a queued frame costs besides its bytes.
const OVERHEAD: usize = 64;

/// The sending end. Dropping it closes the stream, once all that is queued has been sent.
pub(super) struct Pipe {
    frames: mpsc::UnboundedSender<Arc<[u8]>>,
    backlog: Arc<AtomicUsize>,
    trust: watch::Sender<Trust>,
}

impl Pipe {
    /// Returns a pipe, and the task that carries its frames both ways until the stream ends.
    pub fn new<S: AsyncRead + AsyncWrite>(
        stream: S,
        peer: LinkId,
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

    pub fn set_trust(&self, trust: Trust) {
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
        let mut framed = BytesMut::new();
        LengthDelimitedCodec::new().encode(Bytes::from_owner(frame), &mut framed)?;
        writer.write_all(&framed).await?;
        writer.flush().await?;
    }
}

async fn receive(
    mut reader: impl AsyncRead + Unpin,
    peer: LinkId,
    trust: watch::Receiver<Trust>,
    deliver: Deliver,
) -> io::Result<std::convert::Infallible> {
    let unread = Arc::new(Semaphore::new(UNREAD));
    let (mut codec, mut buffer, mut chunk) = (LengthDelimitedCodec::new(), BytesMut::new(), [0; CHUNK]);
    let mut due = None;
    loop {
        let allowance = trust.borrow().allowance();
        codec.set_max_frame_length(allowance.frame);
        let Some(frame) = codec.decode(&mut buffer)? else {
            // A frame may come however slowly, as long as its bytes keep coming.
            match timeout(limits::SILENCE, reader.read(&mut chunk)).await?? {
                0 => return Err(io::ErrorKind::UnexpectedEof.into()),
                read => buffer.extend_from_slice(&chunk[..read]),
            }
            continue;
        };
        if !frame.is_empty() {
            let permit = unread.clone().acquire_owned().await.map_err(io::Error::other)?;
            deliver(Delivery { event: NetworkEvent::Frame(peer, frame.to_vec()), _permit: Some(permit) });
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

#[cfg(test)]
mod tests {
    use super::*;
    use futures::io::Cursor;
    use std::sync::Mutex;

    /// The frames that a reader delivers from these bytes, and why it stops.
    async fn read(bytes: Vec<u8>, trust: Trust) -> (Vec<Vec<u8>>, String) {
        let frames = Arc::new(Mutex::new(Vec::new()));
        let sink = frames.clone();
        let deliver: Deliver = Arc::new(move |delivery| {
            if let NetworkEvent::Frame(_, bytes) = delivery.event {
                sink.lock().unwrap().push(bytes);
            }
        });
        let peer = LinkId::default();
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
            assert_eq!((frames.len(), why), (1, "frame size too big".to_owned()));
        }
    }

    #[tokio::test]
    async fn a_peer_that_does_not_read_is_given_up() {
        let peer = LinkId::default();
        let (pipe, _work) = Pipe::new(Cursor::new(Vec::new()), peer, Trust::Stranger, Arc::new(drop));
        let frame: Arc<[u8]> = vec![0; 1024 - OVERHEAD].into();
        let taken = (0..100_000).take_while(|_| pipe.send(frame.clone())).count();
        assert_eq!(taken, limits::STRANGER.backlog / 1024 + 1);
    }
}
