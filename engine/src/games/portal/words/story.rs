//! A sentence for each event.

use crate::games::portal::{
    Cause, Damage, Death, Deck, Effect, Event, Goods, Ground, Piece, Portal, Role, Shop, Target,
};
use crate::{Face, Seat, Text, text};

impl Portal {
    pub(in crate::games::portal) fn sentence(&self, event: &Event) -> Option<Text> {
        let place = |cell| self.place_name(cell);
        let of_card = |id, card: Face| {
            // The Plague's moves have sentences of their own.
            let effect = match self.rules.effect(card) {
                Effect::Plague { .. } | Effect::Cure { .. } => Text::plain(""),
                effect => text!("portal-and-so", effect = effect.sentence()),
            };
            text!(id, card = self.card_name(card), effect = effect)
        };
        let of_goods = |id, seat: Seat, goods: Goods| text!(id, seat = seat, goods = goods.name());
        let of_piece = |id, seat: Seat, piece: Piece| text!(id, seat = seat, piece = piece.name());
        let at = |shop: Shop, text: Text| text.with("workshop", shop.name());
        let because = |text: Text, ground: Option<Ground>| match ground {
            Some(ground) => text!("portal-because", said = text, ground = ground.name()),
            None => text,
        };
        Some(match *event {
            Event::Surveyed { workshops } => text!("portal-surveyed", workshops = workshops),
            Event::Coloured { seat, colour } => text!("portal-coloured", seat = seat, colour = colour.name()),
            Event::Round(round) => text!("portal-round", round = round),
            Event::Turn(_)
            | Event::Laid { .. }
            | Event::Silent(_)
            | Event::Aimed { target: Target::Nothing, .. } => {
                return None;
            }
            Event::Walked { seat, to, .. } => text!("portal-walked", seat = seat, place = place(to)),
            Event::Flew { seat, to } => text!("portal-flew", seat = seat, place = place(to)),
            Event::Explored { workshop, tokens } => {
                at(workshop, text!("portal-explored", tokens = tokens.name()))
            }
            Event::Produced { seat, ref dice, goods, .. } => {
                of_goods("portal-produced", seat, goods).with("dice", dice.clone())
            }
            Event::Took { seat, workshop, goods } => at(workshop, of_goods("portal-took", seat, goods)),
            Event::Stored { seat, workshop, goods } => at(workshop, of_goods("portal-stored", seat, goods)),
            Event::Paid { seat, goods } => of_goods("portal-paid", seat, goods),
            Event::Lost { seat, goods } => of_goods("portal-lost", seat, goods),
            Event::Gained { seat, goods } => of_goods("portal-gained", seat, goods),
            Event::Built { seat, workshop, piece } => at(workshop, of_piece("portal-built", seat, piece)),
            Event::Installed { seat, workshop, modification } => {
                at(workshop, of_piece("portal-installed", seat, Piece::Workshop(modification)))
            }
            Event::PickedUp { seat, piece } => of_piece("portal-picked-up", seat, piece),
            Event::PutDown { seat, workshop, piece } => {
                at(workshop, of_piece("portal-put-down", seat, piece))
            }
            Event::Set { seat, part } => of_piece("portal-set", seat, Piece::Portal(part)),
            Event::Opened => text!("portal-opened"),
            Event::Activated { seat, workshop, modification } => {
                at(workshop, of_piece("portal-activated", seat, Piece::Workshop(modification)))
            }
            Event::Harvested { goods } => text!("portal-harvested", goods = goods.name()),
            Event::Broke { workshop, damage } => {
                at(workshop, text!("portal-broke", token = damage == Damage::Token))
            }
            Event::Repaired { workshop, damage } => {
                at(workshop, text!("portal-repaired", token = damage == Damage::Token))
            }
            Event::Spoiled { workshop, goods } => at(workshop, text!("portal-spoiled", goods = goods.name())),
            Event::Passed { from, to, resource } => {
                of_goods("portal-passed", from, Goods::of(resource, 1)).with("to", to)
            }
            Event::WallRaised(cell) => text!("portal-wall-raised", place = place(cell)),
            Event::WallFell(cell) => text!("portal-wall-fell", place = place(cell)),
            Event::DrewExtra { seat, deck } => {
                text!("portal-drew-extra", seat = seat, blue = deck == Deck::Blue)
            }
            Event::Played { seat, card } => of_card("portal-played", card).with("seat", seat),
            Event::Aimed { seat, target: Target::Player(target), .. } => {
                text!("portal-aimed", seat = seat, target = target)
            }
            // What follows says where the card struck.
            Event::Aimed { .. } => return None,
            Event::Fizzled { card } => of_card("portal-fizzled", card),
            Event::Discarded { seat, card } => of_card("portal-discarded", card).with("seat", seat),
            Event::Ruled { saviour, card, agreed } => {
                of_card("portal-ruled", card).with("saviour", saviour).with("agreed", agreed)
            }
            Event::Attacked { seat, victim, die, hit } => {
                text!("portal-attacked", seat = seat, victim = victim, die = die, hit = hit)
            }
            Event::WardSpent(seat) => text!("portal-ward-spent", seat = seat),
            Event::Died { seat, death: Death::Plague } => text!("portal-died-of-plague", seat = seat),
            Event::Died { seat, death: Death::Killed } => text!("portal-killed", seat = seat),
            Event::Died { seat, death: Death::Time } => text!("portal-died-waiting", seat = seat),
            Event::Left(seat) => text!("portal-left", seat = seat),
            Event::Plague { steps, cause } => cause.sentence().with("steps", steps),
            Event::Cured { steps } => text!("portal-cured", steps = steps),
            Event::Cancelled { saviour, place } => {
                text!("portal-cancelled", saviour = saviour, number = place + 1)
            }
            Event::Omen { card, cancelled, .. } => of_card("portal-omen", card).with("cancelled", cancelled),
            Event::Destruction { card, mixed } => of_card("portal-destruction", card).with("mixed", mixed),
            Event::Voted { seat, candidate, ground } => {
                because(text!("portal-voted", seat = seat, candidate = candidate), ground)
            }
            Event::Tied { ref candidates, lots } => {
                text!("portal-tied", candidates = candidates.clone(), lots = lots)
            }
            Event::Elected(seat) => text!("portal-elected", seat = seat),
            Event::Judged { seat, depose, ground } => {
                because(text!("portal-judged", seat = seat, depose = depose), ground)
            }
            Event::Verdict { saviour, deposed } => {
                text!("portal-verdict", saviour = saviour, deposed = deposed)
            }
            Event::Gazed { saviour, at } => text!("portal-gazed", saviour = saviour, player = at),
            Event::Paved { saviour, from, to } => {
                text!("portal-paved", saviour = saviour, from = place(from), to = place(to))
            }
            Event::Revalued { workshop, value } => {
                at(workshop, text!("portal-revalued", faces = value.name()))
            }
            Event::Unveiled { madman } => text!("portal-unveiled", madman = madman),
            Event::Scored { seat, points } => text!("portal-scored", seat = seat, points = points),
            Event::Dealt { seat, role } => text!("portal-dealt", seat = seat, mad = role == Role::Madman),
            Event::Chose { seat, card } => of_card("portal-chose", card).with("seat", seat),
            Event::Glimpsed { saviour, of, card } => {
                of_card("portal-glimpsed", card).with("saviour", saviour).with("player", of)
            }
            Event::Unmasked { saviour, of, role } => {
                text!("portal-unmasked", saviour = saviour, player = of, mad = role == Role::Madman)
            }
            Event::Line(ref cards) => {
                text!(
                    "portal-line",
                    cards = cards.iter().map(|&card| self.card_name(card)).collect::<Vec<_>>()
                )
            }
            Event::Said { seat, word, ground } => {
                because(text!("portal-said", seat = seat, word = self.quote(word)), ground)
            }
            Event::Clashed { card, ref seats, copies } => {
                text!("portal-clashed", seats = seats.clone(), card = self.card_name(card), copies = copies)
            }
            Event::Watched { seat, accusers } => text!("portal-watched", seat = seat, accusers = accusers),
            Event::Released(seat) => text!("portal-released", seat = seat),
            Event::Fired { seat, to, goods } => at(to, of_goods("portal-fired", seat, goods)),
            Event::Unearthed { workshop, goods } => {
                at(workshop, text!("portal-unearthed", goods = goods.name()))
            }
        })
    }
}

impl Cause {
    fn sentence(self) -> Text {
        match self {
            Self::Night => text!("portal-plague-night"),
            Self::Card => text!("portal-plague-card"),
            Self::Haste(seat) => text!("portal-plague-haste", seat = seat),
            Self::Waste(seat) => text!("portal-plague-waste", seat = seat),
            Self::Idleness(seat) => text!("portal-plague-idleness", seat = seat),
            Self::Toil => text!("portal-plague-toil"),
            Self::Machine(modification) => {
                text!("portal-plague-machine", piece = Piece::Workshop(modification).name())
            }
            Self::Killing => text!("portal-plague-killing"),
        }
    }
}
