//! What one seat alone knows, and how it comes to know it.

use super::{Blessing, Choice, Cloister, Event, Guard, Space, Spaces, Stride, WishId};
use crate::{News, Seat};
use serde::Serialize;

/// A seat's secrets.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Secrets {
    /// Its blessing, until that is used.
    pub blessing: Option<Blessing>,
    /// A novice's errand, once it is dealt.
    pub errand: Option<Errand>,
}

/// What a novice is after, and how far she has got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Errand {
    /// Her wish card.
    pub wish: WishId,
    /// Where she stands.
    pub at: Space,
    /// Whether she has her key.
    pub has_key: bool,
    /// Whether she carries her wish.
    pub has_wish: bool,
    /// The last path that she sealed, from the space on which it started.
    pub path: Vec<Space>,
    /// How she ended that move.
    pub(super) last: Choice,
}

impl Errand {
    /// The novice's position before the first step of a move.
    pub fn stride(&self, game: &Cloister) -> Stride {
        let guards = Guard::BOTH.into_iter().map(|guard| game.guards[guard].at).collect();
        let key = Spaces::default().with(game.convent.wish(self.wish).key);
        Stride::new(self.at, key, self.has_key, guards)
    }

    /// Applies a sealed move. A cheat's computer applies her illegal move too.
    fn follow(&mut self, game: &Cloister, seat: Seat, choices: &[Choice], log: &mut Vec<Event>) {
        let wish = game.convent.wish(self.wish);
        self.path = std::iter::once(self.at).chain(choices.iter().filter_map(Choice::step)).collect();
        self.at = self.path[self.path.len() - 1];
        self.last = choices.last().copied().unwrap_or(Choice::Stop);
        log.push(Event::Moved { seat, path: self.path.clone() });
        if !self.has_key && self.path.contains(&wish.key) {
            self.has_key = true;
            log.push(Event::TookKey { seat, space: wish.key });
        }
        if self.has_key && !self.has_wish && self.at == wish.space {
            self.has_wish = true;
            log.push(Event::TookWish { seat, wish: self.wish });
        }
    }
}

impl Secrets {
    pub(super) fn learn(
        &mut self,
        game: &Cloister,
        me: Seat,
        news: News<'_, Cloister>,
        log: &mut Vec<Event>,
    ) {
        match (news, &mut self.errand) {
            (News::Saw(_, face), errand) => {
                if let Some(blessing) = Blessing::of(face) {
                    self.blessing = Some(blessing);
                    log.push(Event::Holds { seat: me, blessing });
                } else if let (Some(wish), Some(novice)) = (WishId::of(face), game.novice(me)) {
                    let (at, last) = (novice.cell, Choice::Stop);
                    *errand =
                        Some(Errand { wish, at, has_key: false, has_wish: false, path: vec![at], last });
                    log.push(Event::Wishes { seat: me, wish });
                }
            }
            (News::Sealed(choices), Some(errand)) => {
                errand.follow(game, me, choices, log);
                if let Choice::FalseNoise { guard, toward } = errand.last {
                    self.blessing = None;
                    log.push(Event::Feigned { seat: me, guard, toward });
                }
            }
            (News::Public(&Event::Blessed { seat, .. }), _) if seat == me => self.blessing = None,
            (News::Public(&Event::Caught { seat, .. }), Some(errand)) if seat == me && errand.has_wish => {
                errand.has_wish = false;
                log.push(Event::LostWish { seat, wish: errand.wish });
            }
            (News::Public(Event::WentHome { seat, path, .. }), Some(errand)) if *seat == me => {
                errand.at = path[path.len() - 1];
            }
            _ => {}
        }
    }
}
