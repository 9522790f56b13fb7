//! Turns clicks into a choice. Each option is a short trail of things to click, such as the Road
//! button, one cell and another. What can be clicked next follows from the trail so far.

use super::Scene;
use crate::board::{Draft, Stage};
use crate::widgets::{ConfirmBar, Confirmation, Hotspot};
use waxseal_engine::games::portal::{Cell, Choice, Colour, Destination, Piece, Portal, Resource, Target};
use waxseal_engine::{GameStep, Handle, Seat, Text, text};

/// A button that stands for several options.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verb {
    Produce,
    Take,
    Store,
    Build,
    Activate,
    Shoot,
    Gaze,
    Road,
}

/// Something to click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Cell(Cell),
    Card(Handle),
    Omen(u8),
    Player(Seat),
    Piece(Piece),
    Colour(Colour),
    /// That many of one resource, to pay, take or store.
    Coins(Resource, u8),
    /// The kind of resource that an exchange gives up.
    Kind(Resource),
    Verb(Verb),
    Button(Choice),
}

impl Spot {
    /// Whether two spots share an area of the screen. Only the one further along the trail is then shown.
    fn is_like(self, other: Self) -> bool {
        let is_button = |spot| matches!(spot, Self::Verb(_) | Self::Kind(_) | Self::Button(_));
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
            || (is_button(self) && is_button(other))
    }
}

fn trail_of(game: &Portal, choice: Choice) -> Vec<Spot> {
    let button = Spot::Button(choice);
    let shop = |shop| Spot::Cell(game.board().cell_of(shop));
    let aim = |target| match target {
        Target::Nothing => vec![],
        Target::Cell(cell) => vec![Spot::Cell(cell)],
        Target::Workshop(workshop) => vec![shop(workshop)],
        Target::Player(seat) => vec![Spot::Player(seat)],
        Target::Exchange { give, .. } => vec![Spot::Kind(give), button],
        Target::Stock { workshop, .. } | Target::Delivery { workshop, .. } => vec![shop(workshop), button],
        Target::Trade { player, .. } => vec![Spot::Player(player), button],
    };
    match choice {
        Choice::Colour(colour) => vec![Spot::Colour(colour)],
        Choice::Move(cell) => vec![Spot::Cell(cell)],
        Choice::PullDown { wall, .. } => vec![Spot::Cell(wall), button],
        Choice::Produce(Destination::Store) => vec![Spot::Verb(Verb::Produce)],
        Choice::Produce(Destination::Hand) => vec![Spot::Verb(Verb::Produce), button],
        Choice::Take { resource, count } => vec![Spot::Verb(Verb::Take), Spot::Coins(resource, count)],
        Choice::Store { resource, count } => vec![Spot::Verb(Verb::Store), Spot::Coins(resource, count)],
        Choice::Build { piece, carry: false } => vec![Spot::Verb(Verb::Build), Spot::Piece(piece)],
        Choice::Build { piece, carry: true } => vec![Spot::Verb(Verb::Build), Spot::Piece(piece), button],
        Choice::Activate(Target::Player(seat)) => vec![Spot::Verb(Verb::Shoot), Spot::Player(seat)],
        Choice::Activate(target) => [vec![Spot::Verb(Verb::Activate)], aim(target)].concat(),
        Choice::Play { card, .. } | Choice::Lay(card) => vec![Spot::Card(card)],
        Choice::Discard(card) if game.turn().is_none() => vec![Spot::Card(card)],
        Choice::Discard(card) => vec![Spot::Card(card), button],
        Choice::Gaze(seat) => vec![Spot::Verb(Verb::Gaze), Spot::Player(seat)],
        Choice::Road { from, to } => vec![Spot::Verb(Verb::Road), Spot::Cell(from), Spot::Cell(to)],
        Choice::Aim(target) => aim(target),
        Choice::Pay(goods) => goods.kinds().map(|(resource, count)| Spot::Coins(resource, count)).collect(),
        Choice::Cancel(place) => vec![Spot::Omen(place)],
        Choice::Condemn(seat) => vec![Spot::Player(seat)],
        _ => vec![button],
    }
}

/// The spots that have been clicked, and the game step that they are for.
#[derive(Default)]
pub struct Trail {
    step: GameStep,
    spots: Vec<Spot>,
}

/// A spot that can be clicked now.
#[derive(Clone, Copy)]
struct Offer {
    spot: Spot,
    /// How much of the trail comes before it.
    depth: usize,
    /// The option that it would select.
    choice: Option<Choice>,
}

/// One frame's options, as spots. A ballot has none, since it is filled in on a paper.
pub struct Chooser<'a> {
    scene: &'a Scene<'a>,
    options: Vec<Choice>,
    trail: Vec<Spot>,
    offers: Vec<Offer>,
    chosen: Option<Choice>,
    hint: Option<Choice>,
    hinted: Option<Spot>,
    pressed: std::cell::Cell<Option<Spot>>,
}

impl<'a> Chooser<'a> {
    pub fn new(scene: &'a Scene<'a>, draft: &Draft<'_, Portal>, trail: &Trail) -> Self {
        let options = if scene.game().ballot().is_some() { Vec::new() } else { draft.options_after(&[]) };
        let is_current = trail.step == scene.play().steps() && !options.is_empty();
        let trail = if is_current { trail.spots.clone() } else { Vec::new() };
        let (mut offers, mut chosen) = (Vec::<Offer>::new(), None);
        for &choice in &options {
            let path = trail_of(scene.game(), choice);
            let is_chosen = path.len() == trail.len() && path.iter().all(|spot| trail.contains(spot));
            if is_chosen {
                chosen.get_or_insert(choice);
            }
            if let Choice::Pay(goods) = choice {
                let coins = goods
                    .kinds()
                    .flat_map(|(kind, most)| (1..=most).map(move |count| Spot::Coins(kind, count)));
                offers.extend(coins.map(|spot| Offer { spot, depth: 0, choice: None }));
                continue;
            }
            let shared = path.iter().zip(&trail).take_while(|(ahead, behind)| ahead == behind).count();
            for (depth, &spot) in path.iter().enumerate().take(shared + 1) {
                offers.push(Offer { spot, depth, choice: (depth + 1 == path.len()).then_some(choice) });
            }
        }
        let offers = foremost(offers, &trail);
        let hint = draft.hint().first().copied();
        let hinted = hint
            .and_then(|choice| trail_of(scene.game(), choice).into_iter().find(|spot| !trail.contains(spot)));
        Self { scene, options, trail, offers, chosen, hint, hinted, pressed: None.into() }
    }

    /// Whether any option is of this kind.
    pub fn has(&self, is_it: impl Fn(Choice) -> bool) -> bool {
        self.options.iter().copied().any(is_it)
    }

    /// The spots that can be clicked now, in the order of the trail.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone {
        self.offers.iter().map(|offer| offer.spot)
    }

    /// The spots that have been clicked.
    pub fn trail(&self) -> &[Spot] {
        &self.trail
    }

    /// The option that is selected.
    pub fn chosen(&self) -> Option<Choice> {
        self.chosen
    }

    /// The option that the hint names.
    pub fn hint(&self) -> Option<Choice> {
        self.hint
    }

    /// The option that a click on this spot would select.
    pub fn choice_at(&self, spot: Spot) -> Option<Choice> {
        self.offers.iter().find(|offer| offer.spot == spot)?.choice
    }

    pub fn is_legal(&self, spot: Spot) -> bool {
        self.spots().any(|offered| offered == spot)
    }

    pub fn is_hinted(&self, spot: Spot) -> bool {
        self.hinted == Some(spot)
    }

    /// Explains why `choice` is not an option. It is empty if it is one, or if the player is not asked.
    pub fn objection(&self, choice: Choice) -> String {
        let is_barred = !self.options.is_empty() && !self.options.contains(&choice);
        if is_barred { self.scene.objection(&choice) } else { String::new() }
    }

    /// Makes a hotspot legal, selected and hinted to match `spot`. Its tooltip is `about` and the click's
    /// effect.
    pub fn configure(&self, hotspot: Hotspot, spot: Spot, about: &str) -> Hotspot {
        let outcome = self.choice_at(spot).map(|choice| self.summary(choice)).unwrap_or_default();
        let explanation = format!("{about}\n{outcome}");
        let hotspot = hotspot.legal(self.is_legal(spot)).selected(self.trail.contains(&spot));
        hotspot.hinted(self.is_hinted(spot)).explain(explanation.trim())
    }

    /// Records a click. It takes effect in [`Self::finish`].
    pub fn press(&self, spot: Spot, clicked: bool) {
        if clicked && self.pressed.get().is_none() {
            self.pressed.set(Some(spot));
        }
    }

    /// Describes an option, its cost and whether it feeds the Plague, on a line each.
    pub fn summary(&self, choice: Choice) -> String {
        let forecast = self.scene.game().forecast(choice);
        let costs = forecast.cost > 0 && !matches!(choice, Choice::Pay(_));
        let lines = [
            Some(self.scene.label(&choice)),
            costs.then(|| text!("portal-view-costs", count = forecast.cost)),
            (choice == Choice::EndTurn || forecast.plague.feeds()).then(|| forecast.plague.sentence()),
            forecast.forgoes,
        ];
        self.scene.say_lines(lines.into_iter().flatten())
    }

    /// The sentence that tells the player what to click next.
    fn guidance(&self) -> Text {
        let deepest = self.offers.last().filter(|offer| offer.depth == self.trail.len() && offer.depth > 0);
        match (self.trail.as_slice(), deepest.map(|offer| offer.spot)) {
            ([Spot::Verb(Verb::Road)], _) => text!("portal-view-pick-road-start"),
            ([Spot::Verb(Verb::Road), _], _) => text!("portal-view-pick-road-end"),
            (_, Some(Spot::Cell(_))) => text!("portal-view-pick-cell"),
            (_, Some(Spot::Player(_))) => text!("portal-view-pick-player"),
            (_, Some(Spot::Piece(_))) => text!("portal-view-pick-piece"),
            (_, Some(Spot::Coins(..))) => text!("portal-view-pick-coins"),
            (_, Some(_)) => text!("portal-view-pick-button"),
            _ if self.has(|choice| matches!(choice, Choice::Move(_))) => text!("portal-view-pick-move"),
            _ if self.has(|choice| matches!(choice, Choice::Produce(_))) => text!("portal-view-pick-produce"),
            _ if self.has(|choice| matches!(choice, Choice::Lay(_))) => text!("portal-view-pick-grey"),
            _ if self.has(|choice| matches!(choice, Choice::Play { .. } | Choice::Discard(_)))
                && self.scene.game().turn().is_some() =>
            {
                text!("portal-view-pick-card")
            }
            _ if self.has(|choice| choice == Choice::EndTurn) => text!("portal-view-pick-action"),
            _ if self.has(|choice| matches!(choice, Choice::Colour(_))) => text!("portal-view-colour"),
            _ if self.has(|choice| matches!(choice, Choice::Condemn(_))) => text!("portal-view-condemn"),
            _ if self.has(|choice| matches!(choice, Choice::Pay(_))) => text!("portal-view-pick-coins"),
            _ if self.has(|choice| choice == Choice::Proceed) => text!("portal-view-pick-omen"),
            _ => text!("portal-view-pick-or-pass", pass = false),
        }
    }

    /// Shows the bar that confirms, and brings the trail up to date.
    pub fn finish(self, stage: &mut Stage<'_>, draft: &mut Draft<'_, Portal>, kept: &mut Trail) {
        if self.options.is_empty() {
            return;
        }
        let words =
            self.chosen.map_or_else(|| self.scene.say(&self.guidance()), |choice| self.summary(choice));
        let bar = ConfirmBar::new(words).ready(self.chosen.is_some()).begun(!self.trail.is_empty());
        let mut spots = self.trail.clone();
        match (stage.confirm(bar.takes_focus(self.hinted.is_none())), self.pressed.get()) {
            (Some(Confirmation::Confirmed), _) => draft.send(self.chosen.into_iter().collect()),
            (Some(Confirmation::TakenBack), _) => {
                spots.pop();
            }
            (None, Some(spot)) => self.follow(spot, &mut spots),
            (None, None) => {}
        }
        if spots != self.trail {
            stage.ctx().request_repaint();
        }
        *kept = Trail { step: self.scene.play().steps(), spots };
    }

    /// Applies a click to the trail. A click on a selected spot deselects it.
    fn follow(&self, spot: Spot, spots: &mut Vec<Spot>) {
        let was_selected = spots.contains(&spot);
        match (spot, self.offers.iter().find(|offer| offer.spot == spot)) {
            // A payment takes several kinds, in any order.
            (Spot::Coins(kind, _), Some(Offer { depth: 0, .. })) => {
                spots.retain(|other| !matches!(*other, Spot::Coins(held, _) if held == kind))
            }
            (_, Some(offer)) => spots.truncate(offer.depth),
            (_, None) => return,
        }
        if !was_selected {
            spots.push(spot);
        }
    }
}

/// Keeps one offer for each spot that is on the trail, or is the furthest along it of its kind.
fn foremost(mut offers: Vec<Offer>, trail: &[Spot]) -> Vec<Offer> {
    offers.sort_by_key(|offer| std::cmp::Reverse(offer.depth));
    let mut kept: Vec<Offer> = Vec::new();
    for offer in offers {
        let is_passed = kept.iter().any(|other| other.depth > offer.depth && other.spot.is_like(offer.spot));
        match kept.iter_mut().find(|other| other.spot == offer.spot) {
            Some(twin) if twin.depth == offer.depth => twin.choice = twin.choice.or(offer.choice),
            None if !is_passed || trail.contains(&offer.spot) => kept.push(offer),
            _ => {}
        }
    }
    kept.sort_by_key(|offer| offer.depth);
    kept
}
