//! A few words for each option.

use crate::games::portal::{Choice, Damage, Destination, Goods, Piece, Portal, Target, Workshop};
use crate::{Handle, Text, View, text};

impl Portal {
    /// Names a choice. It may be any value of its type.
    pub(in crate::games::portal) fn choice_label(&self, choice: Choice) -> Text {
        match choice {
            Choice::Colour(colour) => text!("portal-do-colour", colour = colour.name()),
            Choice::EndTurn => text!("portal-do-end"),
            Choice::Leave => text!("portal-do-leave"),
            Choice::Move(cell) => text!("portal-do-move", place = self.place_name(cell)),
            Choice::PullDown { wall, paying } => {
                text!("portal-do-pull-down", place = self.place_name(wall), paying = paying)
            }
            Choice::Produce(into) => text!("portal-do-produce", hand = into == Destination::Hand),
            Choice::Take { resource, count } => {
                text!("portal-do-take", goods = Goods::of(resource, count).name())
            }
            Choice::Store { resource, count } => {
                text!("portal-do-store", goods = Goods::of(resource, count).name())
            }
            Choice::Build { piece, carry } => text!("portal-do-build", piece = piece.name(), carry = carry),
            Choice::Install => text!("portal-do-install"),
            Choice::PickUp(piece) => text!("portal-do-pick-up", piece = piece.name()),
            Choice::Activate(Target::Cell(cell)) => {
                text!("portal-do-teleport", place = self.place_name(cell))
            }
            Choice::Activate(Target::Player(victim)) => text!("portal-do-shoot", victim = victim),
            Choice::Activate(Target::Delivery { workshop, resource }) => {
                text!("portal-do-fire", resource = resource.name(), workshop = workshop.name())
            }
            Choice::Activate(_) => match self.workshop_of(self.turn.seat).and_then(Workshop::usable) {
                Some(modification) => {
                    text!("portal-do-activate", piece = Piece::Workshop(modification).name())
                }
                None => text!("portal-do-activate-nothing"),
            },
            Choice::Repair(damage) => text!("portal-do-repair", token = damage == Damage::Token),
            Choice::DrawBlue => text!("portal-do-draw-blue"),
            Choice::DrawGrey => text!("portal-do-draw-grey"),
            Choice::Play { face, .. } => text!("portal-do-play", card = self.card_name(face)),
            Choice::Discard(card) => text!("portal-do-discard", number = self.place_in_hand(card)),
            Choice::Gaze(player) => text!("portal-do-gaze", player = player),
            Choice::Road { from, to } => {
                text!("portal-do-road", from = self.place_name(from), to = self.place_name(to))
            }
            Choice::Revalue => text!("portal-do-revalue"),
            Choice::Aim(Target::Stock { workshop, resource }) => {
                text!("portal-do-haul", resource = resource.name(), workshop = workshop.name())
            }
            Choice::Aim(Target::Trade { player, give, take }) => {
                let id = match (give, take) {
                    (Some(_), Some(_)) => "portal-do-swap",
                    (Some(_), None) => "portal-do-give",
                    _ => "portal-do-steal",
                };
                let [give, take] = [give, take].map(|resource| Goods::from_iter(resource).name());
                text!(id, player = player, give = give, take = take)
            }
            Choice::Aim(Target::Exchange { give, take }) => {
                text!("portal-do-exchange", give = give.name(), take = take.name())
            }
            Choice::Aim(target) => text!("portal-do-aim", target = self.target_name(target)),
            Choice::Pay(goods) => text!("portal-do-pay", goods = goods.name()),
            Choice::Agree => text!("portal-do-agree"),
            Choice::Refuse => text!("portal-do-refuse"),
            Choice::Lay(card) => text!("portal-do-lay", number = self.place_in_hand(card)),
            Choice::Proceed => text!("portal-do-proceed"),
            Choice::Cancel(place) => text!("portal-do-cancel", number = u16::from(place) + 1),
            Choice::Red { mixed } => text!("portal-do-red", mixed = mixed),
            Choice::Vote(candidate) => text!("portal-do-vote", candidate = candidate),
            Choice::Depose(depose) => text!("portal-do-depose", depose = depose),
            Choice::Condemn(victim) => text!("portal-do-condemn", victim = victim),
            Choice::Say(word) => text!("portal-do-say", word = self.quote(word)),
            Choice::Because(ground) => text!("portal-do-because", ground = ground.name()),
            Choice::Pass => text!("portal-do-pass"),
        }
    }

    /// Names a choice for its maker, who knows his own cards.
    pub(in crate::games::portal) fn own_choice_label(view: View<'_, Self>, choice: Choice) -> Text {
        if let Choice::Lay(card) | Choice::Discard(card) = choice
            && let Some(face) = view.faces.of(card)
        {
            let id =
                if choice == Choice::Lay(card) { "portal-do-lay-card" } else { "portal-do-discard-card" };
            return text!(id, card = view.game.card_name(face));
        }
        view.game.choice_label(choice)
    }

    /// A card's place in the hand that holds it, counting from 1; 0 if none does. Only the audit's verdicts
    /// name a card in this way.
    fn place_in_hand(&self, card: Handle) -> usize {
        let mut hands = self.players.iter().flat_map(|player| [&player.blue, &player.grey]);
        hands.find_map(|hand| hand.iter().position(|&held| held == card)).map_or(0, |at| at + 1)
    }
}
