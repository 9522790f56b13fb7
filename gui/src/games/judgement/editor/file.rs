//! A content file as it is being written. Unlike the engine's content, it may be unfinished.

use serde::{Deserialize, Serialize};
use waxseal_engine::content::{self, ContentError};
use waxseal_engine::games::judgement::{Effect, Emblem, Judgement, Look, PowerKind, Reply, limits};
use waxseal_engine::{Game, Listing, Text, text};

/// The whole file. The editor keeps its numbers and turn cards as they are.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    game: String,
    version: u32,
    numbers: toml::Table,
    pub sets: [Set; 4],
    turn_cards: Vec<toml::Table>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Set {
    pub name: String,
    pub blurb: String,
    #[serde(default)]
    pub emblem: Emblem,
    pub power: Power,
    pub figures: Vec<Figure>,
    pub questions: Vec<Question>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    pub name: String,
    pub kind: PowerKind,
    pub coins: u8,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    pub key: String,
    pub name: String,
    pub epithet: String,
    pub portrait: String,
    #[serde(default)]
    pub look: Look,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub text: String,
    pub a: Answer,
    pub b: Answer,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    pub text: String,
    said_by: Vec<String>,
    #[serde(default, skip_serializing_if = "is_nothing")]
    pub then: Effect,
}

fn is_nothing(effect: &Effect) -> bool {
    *effect == Effect::default()
}

/// The text that a table would be given, if the game's own check accepts it.
pub fn check(toml: &str) -> Result<String, ContentError> {
    let text = content::clean(toml.as_bytes())?;
    Listing::of::<Judgement>().check_content(&text)?;
    Ok(text)
}

impl File {
    pub fn built_in() -> Self {
        toml::from_str(Judgement::INFO.content).expect("the built-in content has the editor's shape")
    }

    /// Reads a file that has the shape of this game's content, even if its sets are unfinished. Any other gets the
    /// check's complaint.
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        let text = content::clean(bytes).map_err(|mistake| mistake.text())?;
        let complaint = check(&text).err();
        let is_foreign =
            complaint.as_ref().is_some_and(|mistake| ["game", "version"].contains(&&*mistake.field));
        match (toml::from_str::<Self>(&text), complaint) {
            (Ok(mut file), _) if !is_foreign && file.sets.iter().all(Set::is_within_limits) => {
                file.version = Judgement::INFO.content_version;
                for set in &mut file.sets {
                    set.forget_strangers();
                }
                Ok(file)
            }
            (_, Some(mistake)) => Err(mistake.text()),
            (read, None) => {
                let english = read.err().map(|error| error.message().to_owned()).unwrap_or_default();
                Err(text!("content-other-problem", english = english))
            }
        }
    }

    pub fn write(&self) -> String {
        toml::to_string(self).expect("the file has only tables, lists, texts and small numbers")
    }
}

impl Set {
    /// The smallest set, with nothing written in it. It takes the power's effect from the set that it replaces.
    pub fn blank(replaced: &Set) -> Self {
        let mut set = Self {
            name: String::new(),
            blurb: String::new(),
            emblem: Emblem::default(),
            power: Power { name: String::new(), ..replaced.power.clone() },
            figures: Vec::new(),
            questions: vec![Question::default(); *limits::QUESTIONS.start()],
        };
        for _ in 0..*limits::FIGURES.start() {
            set.add_figure();
        }
        set
    }

    fn is_within_limits(&self) -> bool {
        self.figures.len() <= *limits::FIGURES.end() && self.questions.len() <= *limits::QUESTIONS.end()
    }

    /// Whether its words are built-in messages, which cannot be edited.
    pub fn is_built_in(&self) -> bool {
        message(&self.name).is_some()
    }

    /// Replaces each built-in message with its words.
    pub fn spell_out(&mut self, say: impl Fn(&Text) -> String) {
        let figures = self.figures.iter_mut().flat_map(|f| [&mut f.name, &mut f.epithet, &mut f.portrait]);
        let questions = self.questions.iter_mut().flat_map(|q| [&mut q.text, &mut q.a.text, &mut q.b.text]);
        for text in [&mut self.name, &mut self.blurb, &mut self.power.name]
            .into_iter()
            .chain(figures)
            .chain(questions)
        {
            if let Some(message) = message(text) {
                *text = say(&message);
            }
        }
    }

    pub fn add_figure(&mut self) {
        let mut keys = (1..).map(|number| format!("friend-{number}"));
        let key = keys.find(|key| self.figures.iter().all(|figure| figure.key != *key)).unwrap_or_default();
        self.figures.push(Figure { key, ..Figure::default() });
    }

    pub fn remove_figure(&mut self, at: usize) {
        self.figures.remove(at);
        self.forget_strangers();
    }

    /// Takes every key that no figure has out of the answers.
    fn forget_strangers(&mut self) {
        for answer in self.questions.iter_mut().flat_map(|question| [&mut question.a, &mut question.b]) {
            answer.said_by.retain(|key| self.figures.iter().any(|figure| figure.key == *key));
        }
    }

    /// On how many questions two figures give different answers.
    pub fn differences(&self, one: &Figure, other: &Figure) -> usize {
        let replies =
            self.questions.iter().filter_map(|asked| asked.reply_of(one).zip(asked.reply_of(other)));
        replies.filter(|(one, other)| one != other).count()
    }
}

/// The built-in message that a text stands for. Anything else that starts with `@` is left for the check.
pub fn message(text: &str) -> Option<Text> {
    let id = text.strip_prefix('@')?;
    Judgement::INFO.content.contains(&format!("\"{text}\"")).then(|| Text::new(id.to_owned()))
}

impl Question {
    pub fn answer_mut(&mut self, reply: Reply) -> &mut Answer {
        if reply == Reply::A { &mut self.a } else { &mut self.b }
    }

    /// What the figure would say, if that has been settled.
    pub fn reply_of(&self, figure: &Figure) -> Option<Reply> {
        match [&self.a, &self.b].map(|answer| answer.said_by.contains(&figure.key)) {
            [true, false] => Some(Reply::A),
            [false, true] => Some(Reply::B),
            _ => None,
        }
    }

    pub fn settle(&mut self, figure: &Figure, reply: Reply) {
        for answer in [&mut self.a, &mut self.b] {
            answer.said_by.retain(|key| *key != figure.key);
        }
        self.answer_mut(reply).said_by.push(figure.key.clone());
    }
}
