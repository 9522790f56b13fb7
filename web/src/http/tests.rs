use super::*;
use crate::limits::{BODY_BYTES, SOCKETS};
use crate::post::Event;
use crate::testing::{Response, Socket};
use std::io::Read;
use std::sync::mpsc::Receiver;

const LOOPBACK: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);
const ANY_PORT: Listen = Listen::Socket(SocketAddr::new(LOOPBACK, 0));

fn server() -> (Http, Receiver<Event>) {
    let (inbox, queue) = Inbox::new();
    (Http::start(ANY_PORT, None, inbox).unwrap(), queue)
}

/// The lines of `head` are divided by `|`.
fn ask(http: &Http, head: &str) -> Response {
    let mut socket = Socket::connect(http.address).unwrap();
    socket.write((head.replace('|', "\r\n") + "\r\n\r\n").as_bytes()).unwrap();
    socket.response().unwrap()
}

#[test]
fn the_page_comes_compressed_under_a_strict_policy_and_only_when_it_has_changed() {
    let (http, _queue) = server();
    let plain = ask(&http, "GET / HTTP/1.1|Host: 127.0.0.1");
    let packed = ask(&http, "GET /tv HTTP/1.1|Host: [::1]:7530|Accept-Encoding: gzip, deflate");
    let unpacked = io::read_to_string(flate2::read::GzDecoder::new(&packed.body[..])).unwrap();
    assert_eq!(unpacked.as_bytes(), plain.body);
    let policy = plain.header("content-security-policy").unwrap();
    assert!(policy.starts_with("default-src 'none'; script-src 'self';") && !policy.contains("unsafe"));
    assert!(policy.contains("frame-ancestors 'none'"));
    let again = format!("GET / HTTP/1.1|Host: localhost|If-None-Match: {}", plain.header("etag").unwrap());
    assert_eq!(ask(&http, &again).status, 304);
    for path in ["/../Cargo.toml", "/link/", "/%2e%2e/src/lib.rs", "/link"] {
        assert_eq!(ask(&http, &format!("GET {path} HTTP/1.1|Host: 127.0.0.1")).status, 404);
    }
}

#[test]
fn all_that_is_served_weighs_under_a_megabyte() {
    assert!(crate::assets::ASSETS.values().map(|asset| asset.gzipped().len()).sum::<usize>() < 950_000);
}

#[test]
fn another_site_is_refused_before_the_lender_hears_of_it() {
    let (http, queue) = server();
    for head in [
        "GET / HTTP/1.1|Host: rebound.example:7530",
        "GET / HTTP/1.1|Host: 127.0.0.1.example",
        "GET / HTTP/1.0",
        "GET /link.js HTTP/1.1|Host: 127.0.0.1|Origin: http://other.example",
        "POST /link HTTP/1.1|Host: rebound.example|Origin: http://rebound.example",
        "POST /link HTTP/1.1|Host: 127.0.0.1:7530|Origin: http://127.0.0.1:8080",
        "POST /hello/seat HTTP/1.1|Host: 127.0.0.1|Origin: null",
        "POST /hello/seat HTTP/1.1|Host: 127.0.0.1",
    ] {
        assert_eq!(ask(&http, head).status, 403, "{head}");
    }
    assert!(queue.try_recv().is_err());
}

#[test]
fn a_request_past_the_limits_is_refused_without_waiting_for_its_end() {
    let (http, queue) = server();
    let post = "POST /link HTTP/1.1|Host: 127.0.0.1|Origin: http://127.0.0.1";
    let chunk = format!("{:x}|{}", BODY_BYTES + 1, "x".repeat(BODY_BYTES + 1));
    for (head, status) in [
        (format!("{post}|Content-Length: {}", BODY_BYTES + 1), 413),
        (format!("{post}|Transfer-Encoding: chunked||{chunk}"), 413),
        (format!("{post}|Cookie: {}", "x".repeat(HEAD_BYTES)), 431),
        (post.replace("POST", "PUT"), 405),
        ("\u{16}\u{3}\u{1}junk".to_owned(), 400),
    ] {
        assert_eq!(ask(&http, &head).status, status, "{head:.120}");
    }
    assert!(queue.try_recv().is_err());
}

#[test]
fn a_body_that_never_ends_is_given_up() {
    let (http, _queue) = server();
    let head = "POST /link HTTP/1.1|Host: 127.0.0.1|Origin: http://127.0.0.1|Content-Length: 9";
    assert_eq!(ask(&http, head).status, 408);
}

#[test]
fn silent_sockets_make_room_for_a_new_one() {
    let (http, _queue) = server();
    let silent: Vec<_> = (0..SOCKETS).map(|_| Socket::connect(http.address).unwrap()).collect();
    assert_eq!(ask(&http, "GET / HTTP/1.1|Host: 127.0.0.1").status, 200);
    silent[0].stream().set_read_timeout(Some(HEAD_TIME / 2)).unwrap();
    assert_eq!(silent[0].stream().read(&mut [0]).unwrap(), 0);
}

#[test]
fn the_lender_hears_when_a_browser_hangs_up() {
    let (http, queue) = server();
    let socket = Socket::connect(http.address).unwrap();
    socket.start_post("/link", b"a poll").unwrap();
    let Ok(Event::Post(post)) = queue.recv() else { panic!("a POST") };
    assert!(post.body == b"a poll" && !post.reply.is_abandoned());
    drop(socket);
    assert!(matches!(queue.recv_timeout(HEAD_TIME), Ok(Event::Changed)) && post.reply.is_abandoned());
}

#[test]
fn an_earlier_port_comes_first_unless_it_is_taken_or_another_is_asked_for() {
    let (_taken, taken) = ANY_PORT.bind(None).unwrap();
    let free = ANY_PORT.check().unwrap();
    assert_eq!(Listen::Ip(LOOPBACK).bind(Some(free)).unwrap().1.port(), free);
    assert_ne!(ANY_PORT.bind(Some(taken.port())).unwrap().1, taken);
    assert!(matches!(Listen::Socket(taken).bind(Some(free)), Err(Notice::CannotServe { .. })));
}
