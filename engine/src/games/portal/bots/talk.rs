//! What a bot lays at night, what it says of that, and whom it accuses.

use super::Situation;
use super::omen::{Rank, omen_value};
use super::suspicion::CLASH;
use crate::games::portal::{Cell, Choice, Effect, Event, Ground, Role, Word};
use crate::{BotRng, Face, Handle, Seat};

impl Situation<'_> {
    pub(super) fn grey_value(&self, card: Handle) -> i32 {
        let harms = self.is_mad && self.dares_to_sabotage();
        match self.effect_of(card) {
            Some(Effect::SaveUs) if self.is_saviour() => -100,
            Some(Effect::SaveUs) if self.is_mad && self.game.is_open() && self.me.is_playing() => 200,
            Some(Effect::SaveUs) if !harms && self.wants_a_new_saviour() => 200,
            effect => effect.map_or(0, omen_value) * if harms { -1 } else { 1 },
        }
    }

    /// The Madman lays his worst card while the table would let it pass, and once he has nothing to lose.
    fn dares_to_sabotage(&self) -> bool {
        let average = 1.0 / self.game.players.len() as f32;
        let is_exposed = self.is_hard && self.suspicion.was_gazed_at(self.seat);
        let is_past_hiding = self.is_brazen || self.game.is_watched(self.seat) || !self.me.is_playing();
        is_past_hiding || (!is_exposed && self.public.of(self.seat) < self.temper.nerve * average)
    }

    /// A Revenant tells the truth. The Madman claims whichever card should leave him least suspected.
    pub(super) fn claim(&self) -> Option<Choice> {
        let &(_, laid) = self.view.secrets.laid.last()?;
        if !self.is_mad || self.game.is_watched(self.seat) {
            return Some(Choice::Say(Word::Laid(laid)));
        }
        self.best(|choice| match choice {
            Choice::Say(Word::Laid(card)) => {
                let allowance = if card == laid { self.temper.guile } else { 1.0 };
                Some((-1000.0 * allowance * self.share_after_claiming(card, laid)) as i32)
            }
            _ => None,
        })
    }

    /// A false claim passes if it names the card that strayed in from the deck, and clashes otherwise.
    fn share_after_claiming(&self, card: Face, laid: Face) -> f32 {
        let (game, rules) = (self.game, &self.game.rules);
        let share = self.public.of(self.seat);
        let own = share * Rank::of(rules, card, self.suspicion.hand(self.seat)).odds();
        let unchallenged = own / (own + 1.0 - share);
        if card == laid {
            return unchallenged;
        }
        let line = game.night.line.iter().filter_map(|omen| omen.face);
        let oddness = |face| 1.0 / Rank::of(rules, face, 2).best;
        let copies = line.clone().filter(|&face| face == card).count() as f32;
        let all: f32 = line.map(oddness).sum::<f32>() - oddness(laid);
        let passes = (f32::from(game.stray_cards()) * copies * oddness(card) / all).min(1.0);
        let rivals = copies * (1.0 - share) / (game.players.len() - 1) as f32;
        let clashing = own / (own + rivals + (1.0 - share - rivals).max(0.0) / CLASH.exp());
        passes * unchallenged + (1.0 - passes) * clashing
    }

    /// The next part of what the bot says in the talk.
    pub(super) fn remark(&self, rng: &mut BotRng) -> Option<Choice> {
        let report = self.options.iter().copied().find(|&option| self.would_report(option));
        report.or_else(|| self.stance(rng).map(Choice::Say)).or(Some(Choice::Pass))
    }

    /// A Revenant reports what he saw. The Madman reports a card truly, but in a tight spot he frames the
    /// player whose role he saw.
    fn would_report(&self, option: Choice) -> bool {
        let mut seen = self.view.private_log.iter().rev().map(|logged| &logged.event);
        match option {
            Choice::Say(Word::Held { player, card }) => {
                let last = seen.find(|event| matches!(event, Event::Glimpsed { of, .. } if *of == player));
                matches!(last, Some(&Event::Glimpsed { card: held, .. }) if held == card)
                    && self.suspicion.claim(player) != Some(card)
            }
            Choice::Say(Word::Is { role, .. }) if self.is_mad => {
                (role == Role::Madman) == (!self.is_hard || self.public.of(self.seat) > 0.4)
            }
            Choice::Say(Word::Is { player, role }) => {
                seen.any(|event| *event == Event::Unmasked { saviour: self.seat, of: player, role })
            }
            _ => false,
        }
    }

    /// The Madman takes the stance that he would take as a Revenant.
    fn stance(&self, rng: &mut BotRng) -> Option<Word> {
        let game = self.game;
        let others = || game.players.seats().filter(|&other| other != self.seat);
        // A player who stays by the open Portal could seize the office once the others have left.
        let lingers = |&other: &Seat| {
            game.is_open()
                && game.players[other].cell == Cell::PORTAL
                && self.suspicion.could_have_left(other)
        };
        let is_last = game.is_open() && game.mortals().count() == 1;
        let straggler =
            game.mortals().filter(|&other| other != self.seat).find(|other| is_last || lingers(other));
        let suspect = others().max_by_key(|&other| self.distrust(other))?;
        let share = self.belief.of(suspect);
        match straggler {
            Some(straggler) if self.is_hard => Some(Word::Accuse(straggler)),
            // Watching one of the dead costs nothing.
            _ if share >= if game.players[suspect].is_playing() { 0.5 } else { 0.35 } => {
                Some(Word::Accuse(suspect))
            }
            _ if game.is_vote_ahead() => {
                let trust = |&other: &Seat| rng.random_range(0..4) - self.distrust(other);
                others().filter(|&other| game.players[other].is_playing()).max_by_key(trust).map(Word::Trust)
            }
            _ => None,
        }
    }

    /// Why the bot has just accused, trusted or voted as it has.
    pub(super) fn reason(&self, choice: Choice) -> Option<Choice> {
        let (subject, against) = match choice {
            Choice::Say(Word::Accuse(seat)) => (seat, true),
            Choice::Say(Word::Trust(seat)) | Choice::Vote(seat) => (seat, false),
            Choice::Depose(depose) => (self.game.saviour()?, depose),
            _ => return None,
        };
        let has_looked =
            !self.is_mad && self.suspicion.clues(subject) * if against { 1.0 } else { -1.0 } > 0.0;
        let is_straggler =
            against && self.game.is_open() && self.belief.of(subject) < 0.5 && !self.game.is_saviour(subject);
        let ground = match self.suspicion.ground(subject, against) {
            _ if has_looked => Ground::Look,
            _ if is_straggler => Ground::Delay,
            _ if choice == Choice::Vote(subject) && self.is_a_courier(subject) => Ground::Work,
            _ if choice == Choice::Depose(true)
                && self.game.mortals().any(|other| self.is_a_courier(other)) =>
            {
                Ground::Delay
            }
            Some(ground) => ground,
            None if against => Ground::Rival,
            None if self.game.night.line.is_empty() => return None,
            None => Ground::Record,
        };
        self.offered(Choice::Because(ground))
    }
}
