//! The bar above the board: the round, and what is wanted from whom.

use crate::widgets::paint::{self, Cut};
use crate::widgets::theme::{GOLD, HINT, INK, MUTED, PARCHMENT, RAISED};
use crate::widgets::{Icon, Say, TextLabel, icons};
use egui::{Color32, Rect, Ui, vec2};
use waxseal_engine::{Text, text};

pub struct Headline {
    pub emblem: (Icon, Color32),
    pub round: u32,
    pub sentence: String,
    /// The hint, which takes the sentence's place.
    pub hint: Option<String>,
    /// Whom the table is waiting for, with an icon.
    pub status: Option<(Icon, String)>,
    /// Whether the bar is highlighted, as it is on the player's own turn.
    pub urgent: bool,
}

impl Headline {
    pub fn round_name(&self) -> Text {
        if self.round == 0 { text!("round-set-up") } else { text!("round", round = self.round) }
    }

    pub fn show(self, ui: &Ui, mut rect: Rect) {
        let painter = ui.painter();
        paint::panel(painter, rect);
        if self.urgent {
            painter.rect_filled(rect, 10, GOLD.gamma_multiply(0.12));
            paint::glow(painter, rect.shrink(1.0), 9.0, GOLD.gamma_multiply(0.7));
        }
        rect = rect.shrink(4.0);

        let mut round = rect.cut_left(128.0, 12.0);
        painter.rect_filled(round, 7, self.emblem.1);
        self.emblem.0.paint(painter, round.cut_left(34.0, 0.0).shrink(4.0), PARCHMENT);
        TextLabel::title(ui.say(&self.round_name()), 18.0).put(ui, round.shrink2(vec2(3.0, 0.0)));

        if let Some((icon, status)) = self.status {
            let (fill, ink) = if self.urgent { (GOLD, INK) } else { (RAISED, paint::lighter(MUTED, 0.4)) };
            let status = TextLabel::strong(status, 14.0).colour(ink).left();
            let mut pill = rect.cut_right((status.width(painter) + 48.0).min(300.0), 10.0);
            painter.rect_filled(pill, 7, fill);
            icon.paint(painter, pill.cut_left(34.0, 0.0).shrink(7.0), ink);
            status.put(ui, pill.with_max_x(pill.right() - 6.0));
        }
        let sentence = match self.hint {
            Some(hint) => {
                icons::HINT.paint(painter, rect.cut_left(22.0, 8.0), HINT);
                TextLabel::strong(hint, 17.0).colour(HINT)
            }
            None => TextLabel::serif(self.sentence, 19.0),
        };
        let sentence = sentence.left().put(ui, rect);
        ui.accesskit_node_builder(sentence.id, |node| node.set_live(egui::accesskit::Live::Polite));
    }
}
