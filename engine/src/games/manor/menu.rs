//! What may be chosen. A menu is public, so it lists every keeper that fits the moment to anyone who
//! holds any keeper at all; a player's secrets then narrow it down.

use super::{Armed, Choice, ClueKind, Feat, Keeper, Manor, Phase, Ploy, Power, Spot};
use crate::{Game, View};

impl Manor {
    pub(super) fn public_menu(&self) -> Vec<Choice> {
        match self.phase() {
            Phase::Cast(_) => self
                .rules
                .suspects()
                .filter(|&suspect| self.player_of(suspect).is_none())
                .map(Choice::Pawn)
                .collect(),
            Phase::Start => self.starting_menu(),
            Phase::Move(steps) => {
                let reached = self.reach(steps);
                let mut menu = Vec::with_capacity(reached.len());
                menu.extend(reached[1..].iter().map(|reached| Choice::Go(reached.spot)));
                if self.has_keepers() {
                    menu.push(Choice::Play(Ploy::SecondWind));
                }
                menu
            }
            Phase::Rumour { .. } => self.rumour_menu(),
            Phase::Offer(_) => vec![Choice::Draw, Choice::Decline],
            Phase::Close => self.closing_menu(),
            _ => Vec::new(),
        }
    }

    fn has_keepers(&self) -> bool {
        self.players[self.turn.seat].keepers > 0
    }

    fn has_power(&self, power: Power) -> bool {
        self.power_of(self.turn.seat) == Some(power)
    }

    fn starting_menu(&self) -> Vec<Choice> {
        let seat = self.turn.seat;
        let summoned = self.players[seat].summoned;
        let mut menu = Vec::with_capacity(16);
        if self.can_step() {
            menu.push(Choice::Roll);
        }
        if self.open_passage().is_some() {
            menu.push(Choice::Passage);
        }
        if summoned {
            menu.push(Choice::Stay);
        }
        if menu.is_empty() {
            menu.push(Choice::Wait);
        }
        if self.has_keepers() {
            let places = self.rules.board().places().filter(|&place| self.may_enter(place));
            menu.extend(places.map(Ploy::ServantsStair).map(Choice::Play));
            if self.here().room().is_some() && !summoned {
                menu.push(Choice::Play(Ploy::Linger));
            }
        }
        if self.has_power(Power::Glimpse) {
            menu.extend(self.hidden_hands(seat).map(Feat::Glimpse).map(Choice::Use));
        }
        if self.has_power(Power::Survey) {
            menu.extend([true, false].map(|draw| Choice::Use(Feat::Survey { draw })));
        }
        menu
    }

    fn rumour_menu(&self) -> Vec<Choice> {
        let mut menu = Vec::with_capacity(64);
        for suspect in self.rules.suspects() {
            menu.extend(self.rules.weapons().map(|weapon| Choice::Rumour { suspect, weapon }));
        }
        if self.has_power(Power::TwoAnswers) {
            menu.push(Choice::Use(Feat::TwoAnswers));
        }
        menu.extend(self.rumours_from_afar().into_iter().map(Choice::Use));
        menu
    }

    fn rumours_from_afar(&self) -> Vec<Feat> {
        if !self.has_power(Power::Afar) || self.turn.rumoured {
            return Vec::new();
        }
        self.rules.rooms().filter(|&room| Spot::Room(room) != self.here()).map(Feat::Afar).collect()
    }

    /// The ways in which the player can use their power at the end of the turn.
    pub(super) fn closing_feats(&self) -> Vec<Feat> {
        match self.power_of(self.turn.seat) {
            Some(Power::MoveTwice) if !self.turn.rumoured => vec![Feat::MoveTwice],
            Some(Power::SecondRumour) if self.turn.rumoured && self.here().room().is_some() => {
                vec![Feat::SecondRumour]
            }
            _ => self.rumours_from_afar(),
        }
    }

    pub(super) fn closing_menu(&self) -> Vec<Choice> {
        let mut menu = Vec::with_capacity(16);
        menu.push(Choice::EndTurn);
        if self.has_keepers() {
            menu.push(Choice::Play(Ploy::Restless));
            if self.on_the_right().is_some() {
                menu.push(Choice::Play(Ploy::LightFingers));
            }
            let away =
                self.rules.suspects().filter(|&suspect| self.pawn(suspect) != self.rules.start(suspect));
            menu.extend(away.map(Ploy::FalseErrand).map(Choice::Play));
        }
        menu.extend(self.closing_feats().into_iter().map(Choice::Use));
        menu
    }
}

/// The options for the next part of an accusation, or of the end of a turn.
pub(super) fn sealed_options(view: View<'_, Manor>, picked: &[Choice]) -> Vec<Choice> {
    match (view.game.phase(), picked) {
        (Phase::Accuse, []) => vec![Choice::Decline, Choice::Accuse],
        (Phase::Accuse, [Choice::Accuse, named @ ..]) => {
            let next = ClueKind::ALL.get(named.len());
            next.map(|&kind| view.game.rules.kind(kind).map(Choice::Name).collect()).unwrap_or_default()
        }
        (Phase::Close, []) => {
            let mut menu = view.game.closing_menu();
            menu.retain(|choice| Manor::may_choose(view, choice));
            menu
        }
        (Phase::Close, [Choice::EndTurn]) => {
            let settings = |keeper| if view.secrets.holds(keeper) { &[false, true][..] } else { &[false] };
            let arm = |&no_comment| {
                settings(Keeper::Keyhole)
                    .iter()
                    .map(move |&keyhole| Choice::Arm(Armed { no_comment, keyhole }))
            };
            let options: Vec<Choice> = settings(Keeper::NoComment).iter().flat_map(arm).collect();
            if options.len() > 1 { options } else { Vec::new() }
        }
        _ => Vec::new(),
    }
}
