use super::envelope::{Channel, Header, Lane, NOISE_MESSAGE, Request};
use super::*;
use crate::limits::INPUTS_AT_ONCE;
use crate::testing::client::{Client, Handshake};
use serde_json::json;
use std::collections::BTreeSet;

fn connect(keys: &Keys, role: Role, invitation: &Invitation) -> Option<(Client, Channel)> {
    let handshake = Handshake::new(invitation);
    let accepted = keys.accept(role, &handshake.message, &[7; 16])?;
    Some((handshake.finish(&accepted.answer)?, Channel::new(accepted.transport)))
}

fn pair() -> (Client, Channel) {
    let keys = Keys::random();
    connect(&keys, Role::Seat, &keys.invitation(Role::Seat)).unwrap()
}

/// Hex digits that deflate to about half their length.
fn noise_of(length: usize) -> String {
    let digits: String = (0..length.div_ceil(64)).map(|_| hex::encode(random::<32>())).collect();
    digits[..length].to_owned()
}

#[test]
fn a_handshake_needs_the_key_and_the_secret_of_its_own_role() {
    let (keys, other) = (Keys::random(), Keys::random().invitation(Role::Seat));
    let (seat, tv) = (keys.invitation(Role::Seat), keys.invitation(Role::Tv));
    assert!(connect(&keys, Role::Seat, &seat).is_some() && connect(&keys, Role::Tv, &tv).is_some());
    for wrong in [tv, Invitation { key: other.key, ..seat }, Invitation { secret: other.secret, ..seat }] {
        assert!(connect(&keys, Role::Seat, &wrong).is_none());
    }
}

#[test]
fn a_guest_with_the_link_cannot_pose_as_the_lender_or_read_another_connection() {
    let keys = Keys::random();
    let invitation = keys.invitation(Role::Seat);
    let victim = Handshake::new(&invitation);
    assert!(noise::respond(&random(), invitation.secret, &victim.message, &[0; 16]).is_err());

    // Sending the victim's handshake again gets an answer, but under new keys.
    let [first, again] = [(); 2].map(|()| keys.accept(Role::Seat, &victim.message, &[0; 16]).unwrap());
    assert!(Handshake::new(&invitation).finish(&first.answer).is_none());
    let mut victim = victim.finish(&first.answer).unwrap();
    let (request, mut channel) =
        (victim.request(Lane::Input, &Request::default()), Channel::new(first.transport));
    assert!(Channel::new(again.transport).open(&request[16..]).is_none());
    let reply = channel.seal(&Header::default(), &[]).unwrap();
    assert!(connect(&keys, Role::Seat, &invitation).unwrap().0.open(&reply).is_none());
    assert!(victim.open(&reply).is_some() && channel.open(&request[16..]).is_some());
}

#[test]
fn a_renewed_link_shakes_hands_until_it_is_the_eighth() {
    let mut keys = Keys::random();
    let first = keys.invitation(Role::Seat);
    for renewals in 1..=8 {
        keys.renew();
        let accepted = keys.accept(Role::Seat, &Handshake::new(&first).message, &[]);
        assert_eq!(accepted.map(|it| keys.is_current(it.secret)), (renewals < 8).then_some(false));
    }
    assert!(serde_json::to_string(&keys).unwrap().len() < waxseal_node::limits::SERVER_STATE / 2);
}

#[test]
fn a_request_is_accepted_once_and_in_its_turn_and_junk_changes_nothing() {
    let (mut client, mut channel) = pair();
    let [first, second, poll] = [Lane::Input, Lane::Input, Lane::Poll]
        .map(|lane| client.request(lane, &Request::default()).split_off(16));
    let mut lane_of = |body: &[u8]| channel.open(body).map(|(lane, _)| lane);
    for at in 0..first.len() {
        let mut altered = first.clone();
        altered[at] ^= 1;
        assert_eq!((lane_of(&altered), lane_of(&first[..at])), (None, None));
    }
    let order = [&second, &first, &first, &poll, &second, &poll, &second].map(|body| lane_of(body));
    assert_eq!(order, [None, Some(Lane::Input), None, Some(Lane::Poll), Some(Lane::Input), None, None]);
}

#[test]
fn a_request_with_too_many_inputs_is_refused() {
    for (count, is_accepted) in [(INPUTS_AT_ONCE, true), (INPUTS_AT_ONCE + 1, false)] {
        let (mut client, mut channel) = pair();
        let request = client.request(Lane::Input, &Request { token: None, inputs: vec![json!(0); count] });
        assert_eq!(channel.open(&request[16..]).is_some(), is_accepted);
    }
}

#[test]
fn a_reply_may_span_noise_messages_which_cannot_be_dropped_or_swapped() {
    let (client, mut channel) = pair();
    let parts = ["1".to_owned(), noise_of(300_000)];
    let [reply, next] = [(); 2].map(|()| channel.seal(&Header::default(), &parts).unwrap());
    assert_eq!(client.open(&reply).unwrap().parts, parts);
    assert_eq!(client.open(&next).unwrap().parts, parts);
    let (number, messages) = reply.split_at(4);
    let [a, b, c] = messages.chunks(NOISE_MESSAGE).collect::<Vec<_>>()[..] else { panic!("three messages") };
    for wrong in [[number, a, b, &[]], [number, b, a, c], [&next[..4], a, b, c]] {
        assert!(client.open(&wrong.concat()).is_none());
    }
}

#[test]
fn replies_have_few_lengths() {
    let (_, mut channel) = pair();
    let lengths =
        (0..70).map(|size| channel.seal(&Header::default(), &[noise_of(size * size * 15)]).unwrap().len());
    let steps = [1, 2, 4, 8, 16, 32, 48].map(|kilobytes| 4 + (kilobytes << 10) + 16);
    assert_eq!(lengths.collect::<BTreeSet<_>>(), steps.into());
}

#[test]
fn a_part_that_guesses_another_is_no_shorter_for_it() {
    let (_, mut channel) = pair();
    let secret = noise_of(10_000);
    let mut length_with =
        |chat: String| channel.seal(&Header::default(), &[secret.clone(), chat]).unwrap().len();
    assert_eq!(length_with(secret.clone()), length_with(noise_of(10_000)));
    assert!(length_with(String::new()) < length_with(secret.clone()));
}
