//! The fuzz target for what a browser sends.

use super::phone::Wire;
use super::rig::Rig;
use crate::limits::BODY_BYTES;
use crate::link::Role;
use crate::link::envelope::Lane;
use serde_json::json;
use waxseal_engine::games;
use waxseal_node::{Action, Hosting, NodeHandle};

/// The first byte chooses where the rest goes: as it is to a route, or inside the link to a screen in a lobby or a
/// game. A screen reads each line as one request. Whatever comes, the guest must still be served afterwards.
pub fn browser(input: &[u8]) {
    let Some((&way, rest)) = input[..input.len().min(BODY_BYTES)].split_first() else { return };
    at_stage(way, |phone| {
        let id = phone.client.as_ref().expect("a connection").id;
        match way % 8 {
            0 => _ = phone.wire.post("/hello/seat", rest),
            1 => _ = phone.wire.post("/link", &[&id, rest].concat()),
            _ => {
                for line in rest.split(|&byte| byte == b'\n').take(8) {
                    let request = phone.client.as_mut().expect("a connection").seal(Lane::Input, line);
                    let _ = phone.wire.post("/link", &request);
                }
            }
        }
        let token = phone.token();
        phone.connect().expect("the guest is served");
        assert_eq!(phone.token(), token);
    });
}

/// A request for each kind of input, and a press of each control, at each stage.
pub fn browser_seeds() -> Vec<Vec<u8>> {
    let mut seeds = vec![vec![0; 49], vec![1; 21]];
    for way in 2..8 {
        at_stage(way, |phone| {
            let page = &phone.page;
            let mut inputs = vec![
                json!({ "type": "point", "at": [40.5, 1e3] }),
                json!({ "type": "languages", "tags": ["ru"] }),
            ];
            inputs.extend(["page", "chat"].into_iter().filter_map(|document| page.enter(document, "Ann")));
            let presses: Vec<_> =
                page.controls().into_iter().take(16).map(|control| page.press(control)).collect();
            let requests = format!("{}\n{}", json!({ "inputs": inputs }), json!({ "inputs": presses }));
            seeds.push([&[way], requests.as_bytes()].concat());
        });
    }
    seeds
}

/// Gives `run` a phone that is asked for its name, or is in a lobby, or is at one of the games.
fn at_stage(way: u8, run: impl FnOnce(&mut super::Phone<super::rig::Direct<'_>>)) {
    let game = games::all()[usize::from(way) % games::all().len()];
    let seats = usize::max(2, *game.info().seats.start());
    let rig = Rig::hosting(Hosting {
        bots: vec![waxseal_engine::Skill::Random; seats - 2],
        ..Hosting::new(game, seats)
    });
    let mut phone = rig.phone(Role::Seat);
    phone.connect().expect("a connection");
    if way % 8 >= 3 {
        phone.arrive("Ann");
    }
    if way % 8 >= 4 {
        phone.tap("I am ready");
        rig.node.send(Action::Start.into());
        phone.connect().expect("a connection");
    }
    run(&mut phone);
}
