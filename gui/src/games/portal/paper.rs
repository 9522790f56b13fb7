//! A ballot that a player is filling in: a claim, a stance or a vote, with its reports and its reason.

use super::Scene;
use crate::board::{Draft, Stage};
use crate::widgets::{ConfirmBar, Confirmation};
use waxseal_engine::games::portal::{Ballot, Choice, Ground, Portal, Word};
use waxseal_engine::{Game, text};

/// A ballot's parts. Any of them can be changed at any time, whatever their order in the sealed move.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks {
    /// What he says that he saw in a hand.
    pub held: Option<Choice>,
    /// What he says of a role that he saw.
    pub role: Option<Choice>,
    pub main: Option<Choice>,
    pub ground: Option<Ground>,
}

impl Marks {
    fn read(parts: &[Choice]) -> Self {
        let mut marks = Self::default();
        for &part in parts {
            match part {
                Choice::Say(Word::Held { .. }) => marks.held = Some(part),
                Choice::Say(Word::Is { .. }) => marks.role = Some(part),
                Choice::Because(ground) => marks.ground = Some(ground),
                Choice::Pass => {}
                _ => marks.main = Some(part),
            }
        }
        marks
    }

    fn parts(self) -> Vec<Choice> {
        [self.held, self.role, self.main, self.ground.map(Choice::Because)].into_iter().flatten().collect()
    }
}

/// One frame's ballot. It is blank, and offers nothing, for a viewer who is not asked.
pub struct Paper {
    /// The options for its first part.
    pub options: Vec<Choice>,
    /// The reasons that its main choice can have.
    pub grounds: Vec<Ground>,
    pub marks: Marks,
    hint: Option<Marks>,
    changed: Option<Marks>,
}

impl Paper {
    /// A claim starts as the true one, so that telling the truth takes one press.
    pub fn new(scene: &Scene<'_>, draft: &Draft<'_, Portal>, ballot: &Ballot) -> Self {
        let mut marks = Marks::read(draft.picked());
        if *ballot == Ballot::Claims && draft.is_asked() && draft.picked().is_empty() {
            marks.main = scene
                .me()
                .and_then(|me| me.secrets.laid.last())
                .map(|&(_, card)| Choice::Say(Word::Laid(card)));
        }
        let next = marks.main.map(|main| draft.options_after(&[main])).unwrap_or_default();
        let grounds = next.into_iter().filter_map(|option| Marks::read(&[option]).ground).collect();
        let hint = (!draft.hint().is_empty()).then(|| Marks::read(draft.hint()));
        Self { options: draft.options_after(&[]), grounds, marks, hint, changed: None }
    }

    /// The next thing to press, to follow the hint. A part that the hint leaves blank is pressed to clear it.
    pub fn hinted(&self) -> Option<Choice> {
        let (hint, marks) = (self.hint?, self.marks);
        let [hinted_ground, ground] = [hint, marks].map(|marks| marks.ground.map(Choice::Because));
        let pairs = [
            (hint.held, marks.held),
            (hint.role, marks.role),
            (hint.main, marks.main),
            (hinted_ground, ground),
        ];
        let (wanted, present) = pairs.into_iter().find(|(wanted, present)| wanted != present)?;
        wanted.or(present)
    }

    pub fn is_marked(&self, choice: Choice) -> bool {
        self.marks.parts().contains(&choice)
    }

    /// Marks a choice, or clears it if it is marked.
    pub fn press(&mut self, choice: Choice) {
        let (mut marks, new) = (self.marks, (!self.is_marked(choice)).then_some(choice));
        match choice {
            Choice::Say(Word::Held { .. }) => marks.held = new,
            Choice::Say(Word::Is { .. }) => marks.role = new,
            Choice::Because(ground) => marks.ground = new.and(Some(ground)),
            _ => (marks.main, marks.ground) = (new, None),
        }
        self.changed = Some(marks);
    }

    /// Shows the bar that confirms, and brings the draft up to date.
    pub fn finish(mut self, stage: &mut Stage<'_>, scene: &Scene<'_>, draft: &mut Draft<'_, Portal>) {
        if self.options.is_empty() {
            return;
        }
        let (game, parts) = (scene.game(), self.marks.parts());
        let may_pass = self.options.contains(&Choice::Pass);
        let mut bar = ConfirmBar::new(match parts.is_empty() {
            true => scene.say(&text!("portal-view-pick-or-pass", pass = may_pass)),
            false => scene.say_lines(parts.iter().map(|part| game.label(part))),
        });
        if may_pass && parts.is_empty() {
            bar = bar.verb(scene.say(&text!("portal-view-pass")));
        }
        let is_settled = self.hint.map_or(!parts.is_empty(), |hint| hint == self.marks);
        let bar =
            bar.ready(may_pass || self.marks.main.is_some()).begun(!parts.is_empty()).takes_focus(is_settled);
        match (stage.confirm(bar), parts.last()) {
            (Some(Confirmation::Confirmed), _) => return draft.send(completed(draft, parts)),
            (Some(Confirmation::TakenBack), Some(&last)) => self.press(last),
            _ => {}
        }
        if let Some(marks) = self.changed {
            let parts = marks.parts();
            draft.set(if parts.is_empty() && !may_pass { parts } else { completed(draft, parts) });
        }
    }
}

/// The parts, with a pass in place of what is still wanted.
fn completed(draft: &Draft<'_, Portal>, mut parts: Vec<Choice>) -> Vec<Choice> {
    if draft.options_after(&parts).contains(&Choice::Pass) {
        parts.push(Choice::Pass);
    }
    parts
}
