//! The last judgement: the masks come off, and each score is counted term by term.

use super::{Draft, Scene, cameo, confirm, gallery, offering, style};
use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{Accessibility, FADED, GOLD, SEPIA};
use crate::widgets::{CardWidget, TextLabel, icons, seal};
use egui::{Align2, Rect, Stroke, Ui, vec2};
use waxseal_engine::games::judgement::{Choice, Colour, Event, Hand, Phase, Term};
use waxseal_engine::{Seat, text};

/// The height of the strip below the stage.
pub const FOOT: f32 = 100.0;

/// How long each beat of the count lasts, in seconds.
const BEAT: f64 = 0.6;

/// The state of the scoring animation. It has one beat for the masks, and one for each term.
#[derive(Clone, Copy, Default)]
pub enum Scoring {
    /// The game was already over when it was first shown, so nothing is animated.
    #[default]
    Counted,
    /// The game is still being played.
    Awaited,
    /// The count began at this time.
    Counting(f64),
}

impl Scoring {
    pub fn show(&mut self, ui: &Ui, rect: Rect, boxes: &[(Seat, Rect)], scene: &Scene<'_>) {
        if let Self::Awaited = self {
            *self = Self::Counting(ui.time());
        }
        let last_beat = Term::ALL.len() + 1;
        let beat = match *self {
            Self::Counting(began) if !Accessibility::of(ui).less_motion => {
                (((ui.time() - began) / BEAT) as usize).min(last_beat)
            }
            _ => last_beat,
        };
        if beat < last_beat {
            ui.request_repaint();
        }
        for &(seat, above) in boxes {
            let place =
                Rect::from_x_y_ranges(above.x_range(), rect.top()..=rect.bottom().min(rect.top() + 460.0));
            sheet(ui, place, scene, seat, beat);
        }
        scene.tip(text!("judgement-tip-judged"), rect);
    }
}

fn sheet(ui: &Ui, rect: Rect, scene: &Scene<'_>, seat: Seat, beat: usize) {
    let (painter, game) = (ui.painter(), scene.game());
    let player = &game.players()[seat];
    let Some((set, figure)) = game.set_of(seat).zip(player.figure) else { return };
    let (figure, colour) = (&set.figures[figure.index()], style::colour_of(set.emblem));
    paint::parchment(painter, rect, 10.0);
    let mut room = rect.shrink2(vec2(12.0, 8.0));

    let mut heading = room.cut_top(room.height() * 0.32, 4.0);
    let oval = heading.cut_left((heading.height() / 1.2).min(92.0), 8.0);
    cameo::unmask(painter, ("ledger", seat), oval, (beat > 0).then_some(&figure.look), colour);
    if beat > 0 {
        let epithet =
            TextLabel::serif(scene.say(&figure.epithet.text()), 16.0).colour(FADED).align(Align2::LEFT_TOP);
        epithet.fit(painter, heading.cut_bottom(heading.height() * 0.4, 0.0));
        TextLabel::title(scene.say(&figure.name.text()), 21.0)
            .colour(colour)
            .align(Align2::LEFT_BOTTOM)
            .put(ui, heading);
    }

    let mut foot = room.cut_bottom(48.0, 2.0);
    let height = room.height() / Term::ALL.len() as f32;
    let counted = &Term::ALL[..beat.saturating_sub(1)];
    for &term in counted {
        line(ui, room.cut_top(height, 0.0), scene, seat, term);
    }
    painter.hline(foot.x_range(), foot.top(), Stroke::new(1.5, SEPIA));
    let total: u16 = counted.iter().map(|term| term.points(player)).sum();
    TextLabel::title(total.to_string(), 36.0)
        .colour(SEPIA)
        .align(Align2::RIGHT_CENTER)
        .put(ui, foot.cut_right(70.0, 4.0));
    if counted.len() < Term::ALL.len() {
        return;
    }
    if matches!(game.phase(), Phase::Over { winner, .. } if winner == seat) {
        paint::glow(painter, rect, 10.0, GOLD);
        icons::CROWN.paint(painter, foot.cut_left(38.0, 6.0), colour);
        TextLabel::title(scene.say(&text!("judgement-view-winner")), 22.0)
            .colour(colour)
            .left()
            .put(ui, foot);
    } else if game.contenders().contains(&seat) && game.contenders().len() > 1 {
        TextLabel::title(scene.say(&text!("judgement-view-tied")), 22.0).colour(FADED).left().put(ui, foot);
    }
    let thrown = scene.play().log().iter().rev().find_map(|logged| match logged.event {
        Event::Threw { seat: thrower, hand } if thrower == seat => Some(hand),
        _ => None,
    });
    let corner = rect.right_top() + vec2(-20.0, 20.0);
    if game.phase() == Phase::ShowHands && game.contenders().contains(&seat) {
        seal::whole(painter, corner, 36.0);
    } else if let Some(hand) = thrown {
        style::hand(hand).paint_at(painter, corner, 28.0, colour);
    }
}

fn line(ui: &Ui, mut rect: Rect, scene: &Scene<'_>, seat: Seat, term: Term) {
    let (painter, player) = (ui.painter(), &scene.game().players()[seat]);
    painter.hline(rect.x_range(), rect.top(), Stroke::new(1.0, FADED.gamma_multiply(0.25)));
    let sign = Rect::from_center_size(rect.cut_left(22.0, 8.0).center(), vec2(22.0, 22.0));
    let card = |colour| {
        style::answer_card(painter, sign.shrink2(vec2(3.0, 0.0)), colour);
    };
    let id = match term {
        Term::Coins => "judgement-view-term-coins",
        Term::Black => "judgement-view-term-black",
        Term::White => "judgement-view-term-white",
        Term::Supporters => "judgement-view-term-supporters",
        Term::TurnCards => "judgement-view-term-turn-cards",
        Term::Power => "judgement-view-term-power",
    };
    match term {
        Term::Coins => style::COINS.paint(painter, sign, FADED),
        Term::Black => card(Colour::Black),
        Term::White => card(Colour::White),
        Term::Supporters => style::SUPPORTERS.paint(painter, sign, FADED),
        Term::TurnCards => style::TURN_CARD.paint(painter, sign, FADED),
        Term::Power => style::POWER.paint(painter, sign, FADED),
    }
    let points = rect.cut_right(34.0, 4.0);
    TextLabel::serif(scene.say(&text!(id, n = term.count(player), each = term.each())), 17.0)
        .colour(SEPIA)
        .left()
        .put(ui, rect);
    TextLabel::title(term.points(player).to_string(), 19.0)
        .colour(SEPIA)
        .align(Align2::RIGHT_CENTER)
        .put(ui, points);
}

/// Shows the hands to throw in a tie. Otherwise it shows the visited seat's answers and portrait.
pub fn foot(ui: &Ui, mut rect: Rect, scene: &Scene<'_>, draft: &mut Draft<'_>, shown: Seat) {
    if draft.is_asked() {
        let bar = rect.cut_right(250.0, 8.0);
        paint::panel(ui.painter(), rect);
        for (hand, place) in Hand::ALL.into_iter().zip(paint::row(rect, 3, vec2(200.0, 72.0), 16.0)) {
            let (card, choice) =
                (CardWidget::new(scene.say(&hand.name()), style::hand(hand)), Choice::Hand(hand));
            if card.show(ui, place, offering(card.hotspot(hand.name().id()), scene, draft, choice)).clicked {
                draft.pick(choice);
            }
        }
        scene.tip(text!("judgement-tip-tie"), rect);
        confirm(ui, bar, scene, draft);
        return;
    }
    gallery::clues(ui, rect.cut_top(34.0, 6.0), scene, shown);
    let game = scene.game();
    if let Some((set, figure)) = game.set_of(shown).zip(game.players()[shown].figure) {
        paint::parchment(ui.painter(), rect, 10.0);
        let portrait = scene.say(&set.figures[figure.index()].portrait.text());
        TextLabel::serif(portrait, 17.0).colour(SEPIA).put(ui, rect.shrink2(vec2(20.0, 4.0)));
    }
}
