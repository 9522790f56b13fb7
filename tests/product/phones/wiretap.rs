//! Records every byte between a lender and its phones.

use super::*;
use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

/// What each direction of each socket has carried.
type Recording = Arc<Mutex<Vec<Vec<u8>>>>;

/// Whether the bytes hold `secret`, as it is or in hex.
pub fn holds(bytes: &[u8], secret: &[u8]) -> bool {
    [secret, hex::encode(secret).as_bytes()]
        .iter()
        .any(|form| bytes.windows(form.len()).any(|window| window == *form))
}

fn relay(lender: SocketAddr, recording: Recording) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        for near in listener.incoming().flatten() {
            let far = TcpStream::connect(lender).unwrap();
            forward(near.try_clone().unwrap(), far.try_clone().unwrap(), recording.clone());
            forward(far, near, recording.clone());
        }
    });
    address
}

fn forward(mut from: TcpStream, mut to: TcpStream, recording: Recording) {
    let stream = {
        let mut streams = recording.lock().unwrap();
        streams.push(Vec::new());
        streams.len() - 1
    };
    std::thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        to.set_nodelay(true)?;
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            recording.lock().unwrap()[stream].extend(&buffer[..length]);
            to.write_all(&buffer[..length])?;
        }
        to.shutdown(Shutdown::Write)
    });
}

/// The first line and the body of each HTTP message in a stream.
fn messages(mut stream: &[u8]) -> Vec<(&str, &[u8])> {
    let mut found = Vec::new();
    while let Some(end) = stream.windows(4).position(|window| window == b"\r\n\r\n") {
        let head = str::from_utf8(&stream[..end]).unwrap();
        let length =
            head.to_lowercase().lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let body;
        (body, stream) = stream[end + 4..].split_at(length.unwrap());
        found.push((head.lines().next().unwrap(), body));
    }
    found
}

#[test]
fn a_listener_with_the_link_can_read_no_name_card_chat_or_token() {
    const WORDS: [&str; 3] = ["Wilhelmina", "Maximiliano", "Meet me in the cellar"];
    let (computer, recording) = (Computer::new(), Recording::default());
    let (_lender, direct) = lender(&computer, "host --game manor --seats 3 --bots 1 --phones 2");
    let address = address_in(&direct);
    let link = direct.replace(&address.to_string(), &relay(address, recording.clone()).to_string());
    let mut phones = [ready(&link, WORDS[0]), ready(&link, WORDS[1])];
    phones[0].chat(WORDS[2]);
    let mut secrets = Vec::from(WORDS.map(|word| word.as_bytes().to_vec()));
    let is_card = |element: &&serde_json::Value| element["type"] == "card";
    std::thread::scope(|scope| {
        for phone in &mut phones {
            scope.spawn(|| play_until(phone, |page| tab(page, "hand").elements().iter().any(is_card)));
        }
    });
    for phone in &mut phones {
        phone.wait_until("the chat", |page| WORDS.iter().all(|word| page.says(word)));
        // The token is sent, and not only received.
        phone.connect().unwrap();
        let cards =
            phone.page.elements().into_iter().filter(is_card).map(|card| Page::label(&card["hotspot"]));
        secrets.extend(cards.filter(|name| name.len() > 5).map(|name| name.as_bytes().to_vec()));
        secrets.push(phone.token().unwrap().to_vec());
    }
    assert!(secrets.len() > 8);

    let recording = recording.lock().unwrap().clone();
    let all = recording.concat();
    for secret in secrets.iter().map(Vec::as_slice).chain([link.split('#').nth(1).unwrap().as_bytes()]) {
        assert!(!holds(&all, secret), "{}", String::from_utf8_lossy(secret));
    }
    // Compression alone would hide those too. But padding would then show, as blocks that repeat.
    let (mut blocks, sent): (_, Vec<_>) =
        (BTreeSet::new(), recording.iter().flat_map(|it| messages(it)).collect());
    assert!(sent.len() > 20);
    for block in sent.iter().flat_map(|(_, body)| body.get(20..).unwrap_or_default().chunks_exact(16)) {
        assert!(blocks.insert(block));
    }

    // The listener sends every request again, and tries every reply with keys that its own link gives it.
    let mut listener = Phone::new(&direct);
    listener.connect().unwrap();
    let mut socket = waxseal_web::testing::Socket::connect(address).unwrap();
    for (line, body) in sent {
        assert!(!listener.can_read(body));
        match line.split(' ').nth(1) {
            Some("/link") => assert!([400, 410].contains(&socket.post("/link", body).unwrap().status)),
            Some("/hello/seat") => assert_eq!(socket.post("/hello/seat", body).unwrap().body.len(), 64),
            _ => {}
        }
    }
}
