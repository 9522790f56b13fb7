//! The table of every rumour: who asked what, who passed and who showed.

use super::super::Scene;
use super::super::style::{self, BACK, ENVELOPE, KINDS, clue_icon, keeper_icon};
use crate::board::Stage;
use crate::panel::{Chip, Group, Line, Panel};
use crate::widgets::theme::{SEPIA, WAX};
use crate::widgets::{CardWidget, Glyph, Hotspot, icon, icons};
use waxseal_engine::games::manor::deduction::Holder;
use waxseal_engine::games::manor::{Clue, Event, Keeper, Reply, Theory};
use waxseal_engine::{GameStep, Seat, Text, text};

/// The key of the player's own words, and the most characters in them.
const WORDS: &str = "words";
const MOST_LETTERS: usize = 400;

/// A rumour or a wrong accusation, as the viewer witnessed it.
pub struct Entry {
    round: u32,
    theory: Theory,
    /// What each player who had a part in it did, in order.
    parts: Vec<(Seat, Part)>,
    /// Whether it was an accusation, or a rumour that nobody answered.
    stands_out: bool,
}

#[derive(Clone, Copy)]
enum Part {
    Asked,
    AccusedWrongly,
    Passed,
    NoComment,
    /// The card is given if the viewer saw it.
    Showed(Option<Clue>),
    Peeked,
}

/// Every rumour and wrong accusation so far, oldest first.
pub fn read(scene: &Scene<'_>) -> Vec<Entry> {
    let (mut entries, mut now) = (Vec::<Entry>::new(), 0);
    for logged in scene.play().log() {
        let entry =
            move |theory, part, stands_out| Entry { round: now, theory, parts: vec![part], stands_out };
        match (&logged.event, entries.last_mut()) {
            (&Event::Round { round }, _) => now = round,
            (&Event::Rumour { seat, theory }, _) => entries.push(entry(theory, (seat, Part::Asked), false)),
            (&Event::Wrong { seat, theory }, _) => {
                entries.push(entry(theory, (seat, Part::AccusedWrongly), true))
            }
            (&Event::Replied { seat, reply: Reply::HoldsNone, .. }, Some(last)) => {
                last.parts.push((seat, Part::Passed))
            }
            (&Event::Replied { seat, reply: Reply::NoComment, .. }, Some(last)) => {
                last.parts.push((seat, Part::NoComment));
            }
            (&Event::Showed { seat, ref to }, Some(last)) => {
                last.parts.push((seat, Part::Showed(card_shown(scene, logged.step))));
                last.parts.extend(to.iter().skip(1).map(|&peeker| (peeker, Part::Peeked)));
            }
            (Event::Unanswered { .. }, Some(last)) => last.stands_out = true,
            _ => {}
        }
    }
    entries
}

/// The card that was shown in that step, if the viewer may know it.
fn card_shown(scene: &Scene<'_>, step: GameStep) -> Option<Clue> {
    let mut told = scene.views().flat_map(|view| view.private_log).filter(|logged| logged.step == step);
    told.find_map(|logged| match logged.event {
        Event::Saw { ref cards, .. } => cards.first().copied(),
        Event::Exposed { card, .. } => Some(card),
        _ => None,
    })
}

/// Adds the page, with a line for the player's own words under the table.
pub fn compose(stage: &mut Stage<'_>, scene: &Scene<'_>, entries: &[Entry]) {
    stage.page(scene.say(&text!("manor-rumours")), icons::RULES, Group::column().paper(), |page| {
        if entries.is_empty() {
            page.line(Line::story(scene.say(&text!("manor-no-rumour"))));
        } else {
            page.group(Group::table().grow(), |table| {
                table.row(|row| heading(row, scene));
                for (number, entry) in entries.iter().enumerate().rev() {
                    let tint = entry.stands_out.then(|| WAX.gamma_multiply(0.14));
                    table.group(Group::row().keyed(("told", number)).tinted(tint), |row| {
                        entry.fill(row, scene, number)
                    });
                }
            });
        }
        if scene.player().is_some() {
            let mut words = scene.note(WORDS);
            if page.field(WORDS, scene.say(&text!("manor-notes-field")), &mut words, MOST_LETTERS).changed {
                scene.set_note(WORDS, words);
            }
        }
    });
}

fn heading(row: &mut Panel<'_>, scene: &Scene<'_>) {
    let title = scene.say(&text!("manor-rumours-latest"));
    let key = Hotspot::new("rumours", &title).explain(scene.say(&text!("manor-rumours-key")));
    row.active_chip(Chip::new(title), key.focusable());
    for seat in scene.game().players().seats() {
        let chip = Chip::of([style::holder_mark(scene, Holder::Seat(seat))]);
        row.active_chip(chip, Hotspot::captioned(("rumours", seat), scene.name(seat)));
    }
}

impl Entry {
    /// Adds its three cards, with a hotspot that tells all of it in words, and then a cell for each player.
    fn fill(&self, row: &mut Panel<'_>, scene: &Scene<'_>, number: usize) {
        let game = scene.game();
        let [suspect, weapon, room] = self.theory.clues().map(|clue| scene.say(&game.rules().name(clue)));
        let label = text!("manor-rumours-row", round = self.round, theory = game.say(self.theory));
        let parts = scene.say_lines(self.parts.iter().map(|&(seat, part)| part.tell(scene, seat)));
        let hotspot = Hotspot::new(("told", number), scene.say(&label)).explain(parts);
        row.active_chip(Chip::new(suspect).detail(format!("{weapon} · {room}")), hotspot);
        for seat in game.players().seats() {
            let first = self.parts.iter().find(|&&(by, _)| by == seat);
            row.chip(Chip::of(first.map(|&(_, part)| part.glyph(scene))));
        }
    }
}

impl Part {
    fn glyph(self, scene: &Scene<'_>) -> Glyph {
        let keeper = |keeper| Glyph::token(keeper_icon(keeper), CardWidget::PLUM);
        match self {
            Self::Asked => Glyph::art(icon!("manor/query"), WAX),
            Self::AccusedWrongly => Glyph::token(ENVELOPE, WAX),
            Self::Passed => Glyph::art(icon!("manor/cross"), SEPIA),
            Self::NoComment => keeper(Keeper::NoComment),
            Self::Showed(None) => Glyph::Back { colour: BACK },
            Self::Showed(Some(clue)) => {
                Glyph::token(clue_icon(scene.game().rules(), clue), KINDS[clue.kind()])
            }
            Self::Peeked => keeper(Keeper::Keyhole),
        }
    }

    fn tell(self, scene: &Scene<'_>, seat: Seat) -> Text {
        let id = match self {
            Self::Asked => "manor-part-asked",
            Self::AccusedWrongly => "manor-part-accused",
            Self::Passed => "manor-reply-none",
            Self::NoComment => "manor-reply-no-comment",
            Self::Showed(None) => "manor-reply-one",
            Self::Showed(Some(clue)) => {
                return text!("manor-part-showed", seat = seat, card = scene.game().rules().name(clue));
            }
            Self::Peeked => "manor-part-peeked",
        };
        text!(id, seat = seat)
    }
}
