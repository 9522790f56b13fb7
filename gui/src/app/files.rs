//! The files that the window reads and writes for its player, and a game's own editor.

use crate::board::{ContentEditor, EditorExit};
use crate::language::current_words;
use crate::platform::Job;
use crate::platform::files::{self, FilePicker};
use crate::screens::home::usual_table;
use crate::screens::reveal::Review;
use crate::widgets::Say;
use egui::Context;
use std::path::PathBuf;
use waxseal_engine::{Listing, Text, games, text};
use waxseal_node::{Arrangement, Command, Hosting, Location};

/// Turns a record into a page for a friend, in the language with a tag, or says why it cannot.
pub type PageWriter = fn(&[u8], &str) -> Result<String, Text>;

/// The dialogs and the background jobs that are under way.
#[derive(Default)]
pub struct Files {
    pub picker: FilePicker,
    pub editor: Option<(Listing, Box<dyn ContentEditor>)>,
    reading: Option<Job<Result<Vec<u8>, Text>>>,
    saving: Option<Job<Result<(), Text>>>,
}

impl Files {
    /// Asks where the page of that game goes, and writes it.
    pub fn save_page(&mut self, ctx: &Context, review: &Review, writer: PageWriter) {
        let (record, game, kind) = (review.record.clone(), review.board.info().id, ctx.word("file-page"));
        let words = current_words(ctx);
        let save = move || match files::pick_new(&kind, game, "html") {
            Some(path) => files::save(&path, &writer(&record, words.language())?),
            None => Ok(()),
        };
        self.saving.get_or_insert_with(|| Job::start(ctx, save));
    }

    /// Deals with what has been picked, dropped, edited or finished. Returns a record that is to be opened.
    pub fn poll(
        &mut self,
        ctx: &Context,
        location: &Location,
        out: &mut Vec<Command>,
    ) -> Result<Option<PathBuf>, Text> {
        if let Some((game, editor)) = &mut self.editor
            && let Some(exit) = editor.show(ctx)
        {
            match (exit, location) {
                (EditorExit::Closed, _) => {}
                (EditorExit::Play(content), Location::Home) => {
                    out.push(Command::Host(Hosting { content: Some(content), ..usual_table(*game) }));
                }
                (EditorExit::Play(content), _) => {
                    out.push(Command::Arrange(Arrangement::Content(Some(content.into()))))
                }
            }
            self.editor = None;
            ctx.request_repaint();
        }
        match (self.picker.file(ctx), location) {
            // An open editor takes a dropped file itself.
            _ if self.editor.is_some() => {}
            (None, _) => {}
            (Some(path), Location::Home) => return Ok(Some(path)),
            (Some(path), Location::Lobby(lobby)) if lobby.is_host => {
                let game = games::find(&lobby.game).ok();
                self.reading = game.map(|game| Job::start(ctx, move || files::content(&path, game)));
            }
            (Some(_), _) => return Err(text!("drop-not-now")),
        }
        if let Some(file) = Job::finish(&mut self.reading).transpose()? {
            out.push(Command::Arrange(Arrangement::Content(Some(file))));
        }
        Job::finish(&mut self.saving).transpose()?;
        Ok(None)
    }
}
