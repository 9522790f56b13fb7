//! Final Judgement: a question on a theatre's stage, with the portraits beside it. It draws no board.

mod cameo;
mod dilemma;
pub(crate) mod editor;
mod gallery;
mod hand;
mod moments;
mod pickers;
mod scoring;
mod sets;
mod standings;
mod style;
#[cfg(test)]
mod tests;
mod theatre;
mod turn_card;

use crate::board::{Badge, BoardView, Moment, OpenEditor, PlayerLine, Regions, Stage};
use crate::panel::Group;
use crate::widgets::theme::{GOLD, PARCHMENT, rgb};
use crate::widgets::{CardWidget, ConfirmBar, Hotspot, Icon, icons};
use egui::{Color32, Painter, Rect};
use std::time::Duration;
use waxseal_engine::games::judgement::{Choice, Event, FigureId, Judgement, Phase, PowerCard};
use waxseal_engine::{Game, Seat, Text, text};

type Scene<'a> = crate::board::Scene<'a, Judgement>;
type Draft<'a> = crate::board::Draft<'a, Judgement>;

#[derive(Default)]
pub(super) struct JudgementView {
    dilemma: dilemma::Dilemma,
    gallery: gallery::Gallery,
    scoring: scoring::Scoring,
}

impl BoardView for JudgementView {
    type Game = Judgement;
    const ICON: Icon = style::SCALES;
    const COLOUR: Color32 = rgb(0x6A2433);
    const FINALE: Duration = Duration::from_secs(13);

    fn regions(scene: &Scene<'_>) -> Regions {
        let (game, plays) = (scene.game(), scene.player().is_some());
        let (pages, hand) = match game.round() {
            0 => (0.0, 104.0),
            _ if is_judged(game) => (270.0, if game.ending().is_some() { 0.0 } else { 104.0 }),
            _ => (380.0, 104.0),
        };
        Regions { pages, hand: if plays { hand } else { 0.0 }, ..Regions::default() }
    }

    fn compose(&mut self, stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>) {
        let game = scene.game();
        let backdrop = Some(theatre::backdrop(scene.ctx()));
        self.scoring.follow(scene);
        if game.round() == 0 {
            sets::compose(stage, scene, draft);
        } else if is_judged(game) {
            stage.centre(Group::column().centred(), backdrop, |centre| self.scoring.compose(centre, scene));
            self.gallery.judged(stage, scene);
            hand::throws(stage, scene, draft);
        } else {
            self.gallery.compose(stage, scene, draft);
            stage.centre(Group::column(), backdrop, |centre| {
                self.dilemma.compose(centre, scene, draft);
                turn_card::compose(centre, scene);
                standings::compose(centre, scene);
                // A TV in a browser shows no pages.
                if let (Some(seat), None, true) = (game.turn(), scene.me(), scene.is_remote()) {
                    gallery::faces(centre, scene, seat, "stage");
                }
            });
            standings::purse(stage, scene);
            hand::compose(stage, scene, draft);
            pickers::compose(stage, scene, draft);
        }
        if draft.is_asked() {
            stage.headline(scene.say(&prompt(scene)));
        }
        if scene.player().is_some_and(|seat| game.may_bet(seat)) {
            self.dilemma.wager(stage, scene, draft);
        } else {
            draft.offer(stage, ConfirmBar::new(summary(scene, draft)));
        }
    }

    fn moment(scene: &Scene<'_>, event: &Event) -> Option<Moment> {
        moments::of(scene, event)
    }

    fn player_line(&self, scene: &Scene<'_>, seat: Seat) -> PlayerLine {
        let score = scene.game().players()[seat].score();
        let meaning = scene.say(&text!("judgement-view-points", n = score));
        PlayerLine {
            role: scene.game().set_of(seat).map(|set| scene.say(&set.name.text())).unwrap_or_default(),
            badges: vec![Badge::new(icons::STAR, GOLD, score, meaning)],
            out: false,
        }
    }

    /// The turn cards, and the powers that may be read.
    fn cards(scene: &Scene<'_>) -> Vec<CardWidget> {
        let game = scene.game();
        let sets =
            game.order().filter(|&seat| may_read_power(scene, seat)).filter_map(|seat| game.set_of(seat));
        sets.map(|set| style::power(scene, set)).chain(turn_card::help(scene)).collect()
    }

    fn editor() -> Option<(Text, OpenEditor)> {
        Some((text!("judgement-editor-button"), || Box::new(editor::Editor::default())))
    }

    fn cover(painter: &Painter, rect: Rect) {
        theatre::cover(painter, rect);
        let place = rect.lerp_inside(egui::vec2(0.5, 0.17));
        style::SCALES.paint_at(painter, place, rect.height() * 0.2, PARCHMENT);
    }
}

fn is_judged(game: &Judgement) -> bool {
    game.players().iter().all(|player| player.figure.is_some())
}

/// A seat's figure, if it may be drawn. That is only once it is unmasked, or in a replay with everything open,
/// whichever figures this computer holds.
fn figure_of(scene: &Scene<'_>, seat: Seat) -> Option<FigureId> {
    let player = &scene.game().players()[seat];
    if player.figure.is_some() || !(scene.is_replay() && scene.is_open()) {
        return player.figure;
    }
    Some(FigureId(scene.face(player.mask?)?.0 as u8))
}

/// The figure that a seat has named, if the viewer may know it.
fn named_by(scene: &Scene<'_>, seat: Seat) -> Option<FigureId> {
    let declared = scene.game().players()[seat].naming()?.figure;
    declared.or_else(|| Judgement::sealed_name(scene.view(seat)?))
}

/// Only its owner may read a power until it is used.
fn may_read_power(scene: &Scene<'_>, seat: Seat) -> bool {
    scene.view(seat).is_some() || scene.game().players()[seat].power != PowerCard::FaceDown
}

fn is_legal(draft: &Draft<'_>, choice: Choice) -> bool {
    draft.options_after(&[]).contains(&choice)
}

/// Makes a hotspot legal, selected and hinted to match `choice`, or says why it cannot be picked.
fn offering(hotspot: Hotspot, scene: &Scene<'_>, draft: &Draft<'_>, choice: Choice) -> Hotspot {
    let legal = is_legal(draft, choice);
    let why_not = if legal || scene.is_replay() { String::new() } else { scene.objection(&choice) };
    hotspot
        .legal(legal)
        .selected(draft.picked() == [choice])
        .hinted(draft.is_hinted(&choice))
        .why_not(why_not)
}

/// What is wanted of the player who is asked.
fn prompt(scene: &Scene<'_>) -> Text {
    let game = scene.game();
    match game.phase() {
        Phase::ChooseSet(_) => text!("judgement-view-pick-set"),
        Phase::Name(_) => text!("judgement-view-pick-name"),
        Phase::Turn(seat) if scene.player() != Some(seat) => text!("judgement-view-pick-bet", seat = seat),
        Phase::Turn(seat) if game.must_answer(seat) => text!("judgement-view-pick-answer"),
        Phase::Turn(seat) if game.questions_left(seat) == 0 => text!("judgement-view-pick-bank"),
        Phase::Turn(_) => text!("judgement-view-pick-action"),
        _ => text!("judgement-view-pick-hand"),
    }
}

/// What Confirm would do.
fn summary(scene: &Scene<'_>, draft: &Draft<'_>) -> String {
    let game = scene.game();
    scene.say(&match draft.picked() {
        [Choice::Answer(_)] => text!("judgement-view-confirm-answer"),
        [Choice::Name] => text!("judgement-view-confirm-dare"),
        [choice @ Choice::Figure(_)] => text!("judgement-view-confirm-name", figure = game.label(choice)),
        [choice] => game.label(choice),
        // A phone has no room to repeat its headline.
        _ if scene.is_remote() => return String::new(),
        _ => prompt(scene),
    })
}
