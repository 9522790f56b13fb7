//! What cards are worth, and which to play.

use super::Situation;
use super::plan::{IN_PLACE, NEEDED, PLAGUE_STEP, SPARE};
use crate::games::portal::turn::TOO_MANY;
use crate::games::portal::{Cell, Choice, Effect, Goods, Part, Progress, Resource, Shop, Target, Workshop};
use crate::{Face, Handle, Seat};

impl Situation<'_> {
    pub(super) fn effect_of(&self, card: Handle) -> Option<Effect> {
        self.view.faces.of(card).map(|face| self.game.rules.effect(face))
    }

    /// The value of a harvest: half that of all it would add to the stores.
    pub(super) fn harvest(&self) -> i32 {
        let yields = self.game.workshops().filter_map(|(shop, workshop)| Some((shop, workshop.working()?)));
        yields.map(|(shop, tokens)| self.plan.value(tokens.resource, Some(shop))).sum::<i32>() / 2
    }

    /// The value of an attempt on a player's life.
    pub(super) fn murder(&self, victim: Seat) -> i32 {
        match (self.is_mad, self.game.players[victim].warded) {
            (true, warded) if self.is_brazen => {
                if warded {
                    NEEDED
                } else {
                    3 * IN_PLACE
                }
            }

            // Until the end is near, the Plague can be left to take the Madman, in place of a Revenant.
            (false, _)
                if self.distrust(victim) >= 70
                    && self.plan.demand == Goods::NONE
                    && self.would_win(victim) =>
            {
                4 * IN_PLACE
            }
            _ => -IN_PLACE,
        }
    }

    /// Whether there is somebody on the board whom this bot would shoot.
    pub(super) fn has_a_mark(&self) -> bool {
        self.game.mortals().any(|other| other != self.seat && self.murder(other) > 0)
    }

    fn source_value(&self, shop: Shop) -> i32 {
        let value =
            self.game.workshop(shop).tokens.map_or(0, |tokens| self.plan.value(tokens.resource, Some(shop)));
        if self.is_the_only_source(shop) { 3 * value } else { value }
    }

    /// The value to a player of holding one more of a resource.
    fn in_hand(&self, seat: Seat, resource: Option<Resource>) -> i32 {
        resource.map_or(0, |resource| self.plan.value(resource, self.game.shop_of(seat)))
    }

    /// How many recipes and waiting parts lie behind a cell, seen from the Portal.
    fn traffic(&self, cell: Cell) -> i32 {
        let board = &self.game.board;
        let is_behind = |to| {
            board.distance(Cell::PORTAL, cell) + board.distance(cell, to) == board.distance(Cell::PORTAL, to)
        };
        let is_busy =
            |shop, workshop: &Workshop| self.plan.lacks(shop) != Goods::NONE || !workshop.waiting.is_empty();
        let shops = self
            .game
            .workshops()
            .filter(|&(shop, workshop)| is_busy(shop, workshop) && is_behind(board.cell_of(shop)));
        (shops.count() + self.game.playing().filter(|&seat| is_behind(self.game.players[seat].cell)).count())
            as i32
    }

    /// The value to the Revenants of `user` playing a card on a target.
    pub(super) fn benefit(&self, user: Seat, card: Face, target: Target) -> i32 {
        let (game, plan) = (self.game, &self.plan);
        let here = game.shop_of(user);
        match (game.rules.effect(card), target) {
            (Effect::Plague { steps }, _) => -PLAGUE_STEP * i32::from(steps),
            (Effect::Cure { steps }, _) => PLAGUE_STEP * i32::from(steps),
            (Effect::Toil { dice }, _) => game
                .workshop_of(user)
                .and_then(Workshop::working)
                .map_or(0, |tokens| i32::from(dice) * plan.value(tokens.resource, here) / 2),
            (Effect::Exchange { count }, Target::Exchange { give, take }) => {
                let count = count.min(game.players[user].goods[give]);
                i32::from(count) * plan.value(take, here) - plan.loss(Goods::of(give, count), here) - SPARE
            }
            (effect, Target::Trade { player, give, take }) => {
                let copies = if let Effect::Give { count, .. } = effect { 1 + i32::from(count) } else { 1 };
                let given = give.map_or(0, |resource| plan.loss(Goods::of(resource, 1), here));
                let taken = take.map_or(0, |resource| self.in_hand(player, Some(resource)).max(NEEDED));
                copies * self.in_hand(player, give) - given + self.in_hand(user, take) - taken - SPARE
            }
            (Effect::Haul { count }, Target::Stock { workshop, resource }) => {
                let goods = Goods::of(resource, count).shared_with(game.workshop(workshop).store);
                let useful = here.map_or(0, |shop| goods.shared_with(plan.lacks(shop)).total());
                let is_claimed = plan.surplus(workshop)[resource] < goods[resource];
                let is_ahead = plan.foremost == here && useful > 0;
                let gain = i32::from(useful) * IN_PLACE - plan.loss(goods, Some(workshop));
                gain + if is_claimed && is_ahead { IN_PLACE } else { 0 }
            }
            (Effect::Thrift { count }, _) => {
                let pool =
                    game.workshop_of(user).map_or(Goods::NONE, |shop| shop.store + game.players[user].goods);
                let wanted = Part::ALL.into_iter().filter(|&part| game.progress(part) == Progress::Wanted);
                let short = wanted.map(|part| (game.recipe(part) - pool).total()).min();
                if short.is_some_and(|short| short <= count + game.turn.discount) { 2 * IN_PLACE } else { 0 }
            }
            (Effect::Mend { .. }, Target::Workshop(shop)) => self.source_value(shop),
            (Effect::Shatter { .. } | Effect::Sacrifice, Target::Workshop(shop)) => -self.source_value(shop),
            (Effect::Spoil { count }, Target::Workshop(shop)) => {
                -plan.loss(game.workshop(shop).store.commonest(count), Some(shop))
            }
            (Effect::Wall { .. }, Target::Cell(cell)) => -SPARE - 30 * self.traffic(cell),
            (Effect::Breach { .. }, Target::Cell(cell)) => SPARE + 30 * self.traffic(cell),
            (Effect::Scout, Target::Workshop(shop)) => {
                NEEDED - i32::from(game.distance(user, game.board.cell_of(shop)))
            }
            (Effect::Prospect { count }, Target::Workshop(shop)) => match game.workshop(shop).tokens {
                Some(tokens) => i32::from(count) * plan.value(tokens.resource, Some(shop)),
                None => NEEDED + SPARE - i32::from(game.distance(user, game.board.cell_of(shop))),
            },
            (Effect::Unmask, Target::Player(suspect)) => IN_PLACE + self.distrust(suspect).clamp(-90, 200),
            (Effect::Favour { .. }, Target::Player(favourite)) => -self.distrust(favourite),
            _ => 0,
        }
    }

    /// The value to this bot of playing a card on a target. `goal` is where it is heading.
    pub(super) fn card_value(&self, card: Face, target: Target, goal: Cell) -> i32 {
        let nearer = |cell| {
            let arrives = cell == goal && self.game.workshop_of(self.seat).is_none();
            (self.steps(self.me.cell, goal) - self.steps(cell, goal)) * 5 + if arrives { NEEDED } else { 0 }
        };
        let effect = self.game.rules.effect(card);
        match (effect, target) {
            // A bot in a workshop stays there, to build and produce again, unless the card takes it to its
            // goal.
            (Effect::Stride { .. }, Target::Cell(cell))
                if cell == goal || self.game.shop_of(self.seat).is_none() =>
            {
                nearer(cell)
            }
            (Effect::Stride { .. }, Target::Cell(cell)) if !self.is_mad => self.errand(cell),
            (Effect::Summon, _) => {
                let there = self.game.saviour().map(|saviour| self.game.players[saviour].cell);
                there.map_or(0, |cell| nearer(cell).max(self.errand(cell)))
            }
            (Effect::Attack { .. }, Target::Player(victim)) => self.murder(victim),
            (Effect::Ward, _) => SPARE,
            (Effect::Unmask, Target::Player(suspect)) if suspect == self.seat => -IN_PLACE,
            // A Madman in hiding does no harm that can be seen.
            _ if self.is_brazen => -self.benefit(self.seat, card, target),
            (
                Effect::Haul { .. } | Effect::Exchange { .. } | Effect::Steal { .. } | Effect::Thrift { .. },
                _,
            ) if self.bungles() => -self.benefit(self.seat, card, target) - 2 * SPARE,
            (
                Effect::Toil { .. }
                | Effect::Prospect { .. }
                | Effect::Give { .. }
                | Effect::Mend { .. }
                | Effect::Breach { .. },
                _,
            ) if self.bungles() => NEEDED - self.benefit(self.seat, card, target),
            (Effect::Shatter { .. } | Effect::Spoil { .. } | Effect::Wall { .. }, _) if self.bungles() => {
                -self.benefit(self.seat, card, target) - IN_PLACE
            }
            _ => self.benefit(self.seat, card, target),
        }
    }

    pub(super) fn bungles(&self) -> bool {
        self.is_mad && self.temper.bungles
    }

    /// The value of bringing the resources in hand to a cell at once.
    fn errand(&self, to: Cell) -> i32 {
        let lacking = self.game.board.shop_at(to).map_or(Goods::NONE, |shop| self.plan.lacks(shop));
        let needed_here = self.game.shop_of(self.seat).map_or(Goods::NONE, |shop| self.plan.lacks(shop));
        i32::from((self.me.goods - needed_here).shared_with(lacking).total()) * (IN_PLACE - NEEDED)
    }

    /// A third grey card widens the choice. A watched Madman hopes to have none but the Plague's.
    pub(super) fn wants_a_third_card(&self) -> bool {
        !(self.is_mad && self.game.is_watched(self.seat))
    }

    fn play_value(&self, card: Face, goal: Cell) -> i32 {
        let values =
            self.game.targets(self.seat, card).into_iter().map(|target| self.card_value(card, target, goal));
        // A card that would have no effect can be played just to be rid of it.
        if self.game.is_watched(self.seat) { SPARE } else { values.max().unwrap_or(SPARE) }
    }

    pub(super) fn draw_extra(&self) -> Option<Choice> {
        let is_binding =
            |card| self.view.faces.of(card).is_some_and(|face| self.game.rules.design(face).binding);
        let binding = self.me.blue.iter().filter(|&&card| is_binding(card)).count();
        let blue = if self.is_hard && binding <= 2 { self.offered(Choice::DrawBlue) } else { None };
        if self.wants_a_third_card() { self.offered(Choice::DrawGrey).or(blue) } else { blue }
    }

    pub(super) fn play_a_card(&self) -> Option<Choice> {
        if self.game.turn.played + 1 >= TOO_MANY && !self.is_brazen {
            return None;
        }
        let goal = self.goal();
        self.worthwhile(|choice| match choice {
            // Walking off comes last, so that the other cards are played here.
            Choice::Play { face, .. }
                if matches!(self.game.rules.effect(face), Effect::Stride { .. } | Effect::Summon) =>
            {
                self.play_value(face, goal).min(1)
            }
            Choice::Play { face, .. } => self.play_value(face, goal),
            _ => 0,
        })
    }

    /// How much a blue card is worth keeping for a later turn.
    pub(super) fn keeping_value(&self, card: Handle) -> i32 {
        match self.effect_of(card) {
            // While the Madman holds this card, nobody else can draw it.
            Some(Effect::Unmask) => 4,
            Some(Effect::Haul { .. } | Effect::Thrift { .. } | Effect::Exchange { .. })
                if self.plan.demand != Goods::NONE =>
            {
                3
            }
            Some(Effect::Cure { .. }) => 3,
            Some(
                Effect::Toil { .. }
                | Effect::Mend { .. }
                | Effect::Breach { .. }
                | Effect::Stride { .. }
                | Effect::Summon
                | Effect::Prospect { .. },
            ) => 1,
            _ => 0,
        }
    }

    /// Puts down a card that must go, or that is only in the way.
    pub(super) fn tidy_hand(&self) -> Option<Choice> {
        let turn = &self.game.turn;
        let must = self.game.has_extra_blue(self.seat) || (!turn.used_cards() && !self.is_brazen);
        let may = self.is_hard && !self.is_brazen && turn.discarded + 1 < TOO_MANY;
        let discard = self.best(|choice| match choice {
            Choice::Discard(card) if must || (may && self.keeping_value(card) == 0) => {
                Some(-self.keeping_value(card))
            }
            _ => None,
        });
        if discard.is_some() || !must {
            return discard;
        }
        let goal = self.goal();
        self.best(|choice| match choice {
            Choice::Play { face, .. } => Some(self.play_value(face, goal)),
            _ => None,
        })
    }
}
