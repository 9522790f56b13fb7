//! The question on the table, its two answers, and the bets on them.

use super::{Draft, Scene, figure_of, is_legal, offering, style};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line, LineStyle, Panel};
use crate::widgets::theme::{GOLD, INK, SEPIA};
use crate::widgets::{Button, Glyph, Hotspot, icons};
use waxseal_engine::games::judgement::{Choice, Phase, Question, Reply};
use waxseal_engine::{Game, Seat, text};

/// Identifies one asking of a question: the round, whose it is, and how many they had answered.
type Asking = (u32, Seat, usize);

#[derive(Default)]
pub struct Dilemma {
    /// The viewer's last bet.
    bet: Option<(Asking, Reply)>,
}

fn asking(scene: &Scene<'_>, seat: Seat) -> Asking {
    (scene.game().round(), seat, scene.game().players()[seat].answers.len())
}

impl Dilemma {
    pub fn compose(&mut self, centre: &mut Panel<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>) {
        let game = scene.game();
        let Some((seat, set)) = game.turn().and_then(|seat| Some((seat, game.set_of(seat)?))) else {
            // The room of the question is kept, so that nothing jumps between two turns.
            return centre.group(Group::column().grow(), |_| ());
        };
        let (number, of) = (game.players()[seat].answers.len() + 1, set.chapters());
        let heading = match game.questions_left(seat) {
            0 => text!("judgement-view-retired", seat = seat),
            _ if scene.player() == Some(seat) => {
                text!("judgement-view-own-question", number = number, of = of)
            }
            _ => text!("judgement-view-question", seat = seat, number = number, of = of),
        };
        let words = match game.question() {
            Some(question) => scene.say(&question.text.text()),
            None if game.questions_left(seat) == 0 => scene.say(&text!("judgement-view-no-questions")),
            None => String::new(),
        };
        let card = Group::column().paper().band(scene.say(&heading), style::colour_of(set.emblem));
        centre.group(card.centred().grow().keyed("question"), |card| {
            card.line(Line::new(LineStyle::Quote, words).centred());
        });
        let Some(question) = game.question() else { return };
        centre.group(Group::row().grow().keyed("answers"), |row| {
            for reply in Reply::BOTH {
                self.answer(row, scene, draft, seat, question, reply);
            }
            if is_legal(draft, Choice::Answer(Reply::A)) {
                scene.tip(text!("judgement-tip-answer"), row.key());
            } else if is_legal(draft, Choice::NoBet) {
                let needed = game.content().numbers.winning_streak;
                scene.tip(text!("judgement-tip-bet", needed = needed), row.key());
            }
        });
    }

    fn answer(
        &mut self,
        row: &mut Panel<'_>,
        scene: &Scene<'_>,
        draft: &mut Draft<'_>,
        seat: Seat,
        question: &Question,
        reply: Reply,
    ) {
        let game = scene.game();
        let (printed, words) = (question[reply].then, scene.say(&question[reply].text.text()));
        let real = game.consequence(seat, printed);
        let explanation = if real == printed {
            text!("judgement-view-then", effect = printed.describe(), points = printed.points())
        } else {
            text!("judgement-view-then-cut", effect = printed.describe(), real = real.describe())
        };
        let is_bet = is_legal(draft, Choice::Bet(reply));
        let choice = if is_bet { Choice::Bet(reply) } else { Choice::Answer(reply) };
        let is_backed = scene.player().is_some() && self.bet == Some((asking(scene, seat), reply));
        let is_given = draft.picked() == [choice] || game.phase() == Phase::Colour { seat, reply };

        // The key has the seat in it, so that a late press on your own answer is never a bet on the next.
        let key = ("answer", seat, reply == Reply::A);
        let hotspot = Hotspot::new(key, &words).explain(scene.say(&explanation)).focusable();
        let hotspot = offering(hotspot, scene, draft, choice).selected(is_given || is_backed);
        // A bet does not glow, so that it is not mistaken for a turn, and takes no keyboard focus by itself.
        let hotspot = if is_bet { hotspot.unlit() } else { hotspot };
        let card = Group::column().paper().centred().grow().width(140.0);
        let touched = row.active_group(card, hotspot, |card| {
            card.line(Line::title(&words).colour(SEPIA).centred());
            card.group(Group::row().centred(), |tags| {
                style::effect(tags, scene, printed, real);
                if let Some(figure) = figure_of(scene, seat) {
                    let colour = style::answer_card("", question.colour(reply, figure));
                    tags.picture(colour, style::SIGN, "");
                }
                if is_bet {
                    let tag = Chip::new(scene.say(&text!("judgement-view-bet"))).colour(INK).fill(GOLD);
                    tags.chip(tag.glyph(Glyph::art(icons::DICE, INK)));
                }
                if is_backed {
                    let label = scene.say(&text!("judgement-view-your-bet"));
                    tags.picture(style::seal(), style::SIGN, label);
                }
            });
        });
        if touched.clicked && is_bet {
            // A bet is one tap, because the table does not wait for it.
            self.bet = Some((asking(scene, seat), reply));
            draft.send(vec![choice]);
        } else if touched.clicked {
            draft.pick(choice);
        }
    }

    /// Takes the confirm bar's place while a rival's question is open to bets.
    pub fn wager(&self, stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &mut Draft<'_>) {
        let (game, Some(seat)) = (scene.game(), scene.player()) else { return };
        let streak = game.players()[seat].streak();
        let needed = game.content().numbers.winning_streak;
        stage.actions(Group::column().centred(), |panel| {
            let state = text!("judgement-view-streak", streak = streak, needed = needed);
            panel.line(Line::note(scene.say(&state)).centred());
            if draft.is_asked() {
                let decline = Button::plain(scene.say(&text!("judgement-choice-no-bet")));
                if panel.button(decline.hinted(draft.is_hinted(&Choice::NoBet))).clicked {
                    draft.send(vec![Choice::NoBet]);
                }
            }
        });
    }
}
