//! Holds the player's selection, and maps things on the table to choices.

use crate::board::{Draft, Scene};
use crate::widgets::Hotspot;
use waxseal_engine::GameStep;
use waxseal_engine::games::manor::{
    Armed, Choice, Clue, Feat, Keeper, Manor, Phase, Ploy, Room, Spot, Suspect,
};

/// Something that the player must select before some choices can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Keeper(Keeper),
    Power,
    Accusation,
}

/// The thing that is clicked to make a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Spot(Spot),
    Stairs(Room),
    Pawn(Suspect),
    Card(Clue),
    /// One card of each kind, in the picker.
    Picker,
    Button,
    /// Selecting the tool is the whole choice.
    Itself,
}

/// The unconfirmed selection for one step.
#[derive(Clone, Default, PartialEq)]
pub struct Selection {
    step: GameStep,
    tool: Option<Tool>,
    choice: Option<Choice>,
    /// The suspect, weapon and room that are picked so far.
    named: [Option<Clue>; 3],
    armed: Option<Armed>,
}

/// The player's decision, for one frame.
pub struct Moves<'a> {
    scene: &'a Scene<'a, Manor>,
    /// The legal first choices. It is empty unless the player is asked and their secrets are shown.
    options: Vec<Choice>,
    hint: &'a [Choice],
    selection: Selection,
    sent: Option<Vec<Choice>>,
}

fn tool_for(choice: Choice) -> Option<Tool> {
    match choice {
        Choice::Play(ploy) => Some(Tool::Keeper(ploy.keeper())),
        Choice::Use(_) => Some(Tool::Power),
        Choice::Accuse => Some(Tool::Accusation),
        _ => None,
    }
}

impl<'a> Moves<'a> {
    pub fn new(scene: &'a Scene<'a, Manor>, draft: &Draft<'a, Manor>, kept: &Selection) -> Self {
        let (options, step) = (draft.options_after(&[]), scene.play().steps());
        let mut selection = if kept.step == step && !options.is_empty() {
            kept.clone()
        } else {
            Selection { step, ..Selection::default() }
        };
        if let [only @ Choice::Show(_)] = options[..] {
            selection.choice = Some(only);
        }
        Self { scene, options, hint: draft.hint(), selection, sent: None }
    }

    /// The selection to keep, if the player is asked, and the decision if it was confirmed.
    pub fn finish(self) -> (Option<Selection>, Option<Vec<Choice>>) {
        (self.is_asked().then_some(self.selection), self.sent)
    }

    pub fn is_asked(&self) -> bool {
        !self.options.is_empty()
    }

    pub fn offers(&self, choice: Choice) -> bool {
        self.options.contains(&choice)
    }

    pub fn tool(&self) -> Option<Tool> {
        self.selection.tool
    }

    fn target_of(&self, choice: Choice) -> Target {
        let game = self.scene.game();
        match choice {
            Choice::Go(spot) | Choice::Play(Ploy::ServantsStair(spot)) => Target::Spot(spot),
            Choice::Use(Feat::Afar(room)) => Target::Spot(Spot::Room(room)),
            Choice::Passage => {
                game.spot_of(game.turn().seat).and_then(Spot::room).map_or(Target::Button, Target::Stairs)
            }
            Choice::Play(Ploy::FalseErrand(suspect)) => Target::Pawn(suspect),
            Choice::Use(Feat::Glimpse(seat)) => {
                game.players()[seat].suspect.map_or(Target::Button, Target::Pawn)
            }
            Choice::Show(clue) => Target::Card(clue),
            Choice::Pawn(suspect) => Target::Card(suspect.into()),
            Choice::Rumour { .. } | Choice::Accuse => Target::Picker,
            Choice::Use(Feat::Survey { .. }) => Target::Button,
            Choice::Play(_) | Choice::Use(_) => Target::Itself,
            _ => Target::Button,
        }
    }

    /// The choices that the selected tool allows, each with its target.
    pub fn in_reach(&self) -> impl Iterator<Item = (Target, Choice)> {
        let fitting = self.options.iter().filter(|&&choice| tool_for(choice) == self.selection.tool);
        fitting.map(|&choice| (self.target_of(choice), choice))
    }

    pub fn choice_at(&self, target: Target) -> Option<Choice> {
        self.in_reach().find(|&(at, _)| at == target).map(|(_, choice)| choice)
    }

    pub fn selected(&self) -> Option<Choice> {
        self.selection.choice
    }

    /// Makes a hotspot legal, selected and hinted to match `target`.
    pub fn light(&self, hotspot: Hotspot, target: Target) -> Hotspot {
        let Some(choice) = self.choice_at(target) else { return hotspot };
        let selected = self.selection.choice == Some(choice);
        hotspot.legal(true).selected(selected).hinted(!selected && self.is_hinted(choice))
    }

    pub fn click(&mut self, target: Target) {
        self.selection.choice = self.choice_at(target);
    }

    pub fn is_hinted(&self, choice: Choice) -> bool {
        self.hint.first() == Some(&choice) && (choice != Choice::EndTurn || self.hinted_arming().is_none())
    }

    /// Where the hint would move the pawn on foot.
    pub fn hinted_spot(&self) -> Option<Spot> {
        if let &[Choice::Go(spot)] = self.hint { Some(spot) } else { None }
    }

    /// Explains why `choice` is not an option. It is empty if it is one, or if the player is not asked.
    pub fn objection(&self, choice: Choice) -> String {
        if self.is_asked() && !self.offers(choice) { self.scene.objection(&choice) } else { String::new() }
    }

    pub fn can_take(&self, tool: Tool) -> bool {
        self.options.iter().any(|&choice| tool_for(choice) == Some(tool))
    }

    pub fn is_tool_hinted(&self, tool: Tool) -> bool {
        self.tool() != Some(tool) && self.hint.first().and_then(|&choice| tool_for(choice)) == Some(tool)
    }

    /// Selects a tool, or deselects it.
    pub fn take(&mut self, tool: Tool) {
        self.selection.tool = if self.tool() == Some(tool) { None } else { Some(tool) };
        self.click(Target::Itself);
    }

    /// How many kinds of card the picker is to show.
    pub fn kinds_to_name(&self) -> usize {
        match self.choice_at(Target::Picker) {
            Some(Choice::Accuse) => 3,
            Some(_) => 2,
            None => 0,
        }
    }

    pub fn name(&mut self, clue: Clue) {
        self.selection.named[clue.kind()] = Some(clue);
    }

    pub fn is_named(&self, clue: Clue) -> bool {
        self.selection.named[clue.kind()] == Some(clue)
    }

    /// The next card of the hint's rumour or accusation.
    pub fn hinted_name(&self) -> Option<Clue> {
        let mut clues = self.hint.iter().flat_map(|choice| match *choice {
            Choice::Rumour { suspect, weapon } => vec![suspect.into(), weapon.into()],
            Choice::Name(clue) => vec![clue],
            _ => Vec::new(),
        });
        clues.find(|&clue| !self.is_named(clue))
    }

    /// Whether the keeper is one that can be armed or disarmed now.
    pub fn can_arm(&self, keeper: Keeper) -> bool {
        self.offers(Choice::EndTurn) && matches!(keeper, Keeper::NoComment | Keeper::Keyhole)
    }

    /// Whether the turn can only be ended, with nothing to play or arm.
    pub fn can_only_end(&self) -> bool {
        self.options == [Choice::EndTurn] && !self.holds_one_to_arm()
    }

    fn holds_one_to_arm(&self) -> bool {
        let holds = |keeper| self.scene.me().is_some_and(|view| view.secrets.holds(keeper));
        holds(Keeper::NoComment) || holds(Keeper::Keyhole)
    }

    /// The keepers that will be armed when the turn ends.
    pub fn armed(&self) -> Armed {
        self.selection.armed.or(self.scene.me().map(|view| view.secrets.armed)).unwrap_or_default()
    }

    pub fn toggle(&mut self, keeper: Keeper) {
        let mut armed = self.armed();
        armed.no_comment ^= keeper == Keeper::NoComment;
        armed.keyhole ^= keeper == Keeper::Keyhole;
        self.selection.armed = Some(armed);
    }

    /// The next keeper that the hint would arm or disarm.
    pub fn hinted_arming(&self) -> Option<Keeper> {
        let &[_, Choice::Arm(hinted)] = self.hint else { return None };
        Keeper::ALL.into_iter().find(|&keeper| hinted.has(keeper) != self.armed().has(keeper))
    }

    /// The whole decision that is selected.
    pub fn decision(&self) -> Option<Vec<Choice>> {
        match (self.kinds_to_name(), self.selection.named) {
            (2, [Some(Clue::Suspect(suspect)), Some(Clue::Weapon(weapon)), _]) => {
                Some(vec![Choice::Rumour { suspect, weapon }])
            }
            (3, [Some(who), Some(what), Some(room)]) => {
                Some(vec![Choice::Accuse, Choice::Name(who), Choice::Name(what), Choice::Name(room)])
            }
            _ => self.selection.choice.map(|choice| vec![choice]),
        }
    }

    /// Whether the decision is complete, and matches the hint if there is one.
    pub fn is_settled(&self) -> bool {
        self.decision().is_some_and(|decision| self.hint.is_empty() || decision == self.hint)
    }

    pub fn is_begun(&self) -> bool {
        let Selection { tool, choice, named, .. } = self.selection;
        self.options.len() > 1 && (tool.is_some() || choice.is_some() || named != [None; 3])
    }

    pub fn take_back(&mut self) {
        self.selection =
            Selection { step: self.selection.step, armed: self.selection.armed, ..Selection::default() };
    }

    pub fn confirm(&mut self) {
        self.sent = self.decision();
    }

    /// Makes a button's choice at once.
    pub fn press(&mut self, choice: Choice) {
        let arms = self.scene.game().phase() == Phase::Close && self.holds_one_to_arm();
        self.sent = Some(if arms { vec![choice, Choice::Arm(self.armed())] } else { vec![choice] });
    }
}
