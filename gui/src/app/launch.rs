//! Opens the window.

use crate::app::{App, PageWriter, attention};
use crate::language;
use crate::platform::{KeepAwake, Phones, chime};
use crate::widgets::theme::{self, WINDOW};
use crate::widgets::{icons, rasterise};
use egui::{IconData, ViewportBuilder};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock, Weak};
use waxseal_node::{Command, NodeHandle, Notice};

/// Why the window could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The environment names no display.
    #[error("there is no display to open a window on: start Waxseal from a desktop, or try `waxseal demo`")]
    NoDisplay,
    /// The display could not be connected to.
    #[error(
        "the window could not connect to the display: start Waxseal from a desktop with the X11 or Wayland libraries installed, or try `waxseal demo`"
    )]
    NoConnection,
    /// A library that windows need is not installed.
    #[error(
        "the window needs a library that is missing ({0}): install your system's X11 or Wayland libraries, with libxkbcommon-x11, or try `waxseal demo`"
    )]
    NoLibrary(String),
    /// OpenGL could not be started.
    #[error("the window could not start OpenGL: install your graphics driver or Mesa, or try `waxseal demo`")]
    NoGraphics,
    /// The data folder or the network could not be used.
    #[error(transparent)]
    Node(#[from] Notice),
}

impl Error {
    /// Whether there is a desktop all the same, on which a browser could take the window's place.
    pub fn leaves_a_desktop(&self) -> bool {
        matches!(self, Self::NoGraphics | Self::NoLibrary(_))
    }
}

/// Describes the display, without opening a window.
pub fn display() -> Result<String, Error> {
    if cfg!(any(windows, target_os = "macos")) {
        return Ok(std::env::consts::OS.to_owned());
    }
    let named = |(kind, variable): (&str, &str)| {
        Some(format!("{kind} {}", std::env::var(variable).ok().filter(|name| !name.is_empty())?))
    };
    let kinds = [("Wayland", "WAYLAND_DISPLAY"), ("Wayland", "WAYLAND_SOCKET"), ("X11", "DISPLAY")];
    kinds.into_iter().find_map(named).ok_or(Error::NoDisplay)
}

/// Describes the display, once OpenGL has started on it. Nothing is shown. Call it on the main thread.
pub fn check_graphics() -> Result<String, Error> {
    let name = display()?;
    let window = Window::default();
    // The creator is called once OpenGL runs, and its error ends the event loop before the first frame.
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        window.get_or_init(|| creation.egui_ctx.clone());
        Err("only a check".into())
    });
    match open(ViewportBuilder::default().with_visible(false), &window, create) {
        Err(error) if window.get().is_none() => Err(error),
        _ => Ok(format!("{name}, with OpenGL")),
    }
}

/// The window's context, once the window is open.
type Window = Arc<OnceLock<egui::Context>>;

/// What the window shows first.
pub enum Opening {
    /// The home screen.
    Home,
    /// Whatever this command leads to, such as a lobby.
    Command(Command),
    /// The replay of this record.
    Replay(PathBuf),
}

impl Opening {
    /// Gives the node its first command. Returns the record to show, if there is one.
    pub fn begin(self, node: &dyn NodeHandle) -> Option<PathBuf> {
        match self {
            Self::Home => None,
            Self::Command(command) => {
                // A new table's title is in the player's language.
                node.send(Command::Speak(language::of_this_computer(
                    node.snapshot().settings.language.clone(),
                )));
                node.send(command);
                None
            }
            Self::Replay(path) => Some(path),
        }
    }
}

/// All that was started for a window which then did not open, on a desktop that could show a browser.
pub struct Unshown<N, P> {
    /// Why it did not open.
    pub why: Error,
    /// The node, which has been given no command.
    pub node: N,
    /// The web server for phones.
    pub phones: P,
    /// What was to be shown first.
    pub opening: Opening,
}

/// Starts a node and a web server with `start`, and shows them until the window is closed. They are handed back if
/// only a browser could show them.
///
/// Both must call the function that `start` is given whenever they have changed.
pub fn run<N: NodeHandle + 'static, P: Phones + 'static>(
    start: impl FnOnce(Box<dyn Fn() + Send + Sync>) -> Result<(N, P), Notice>,
    opening: Opening,
    page_writer: PageWriter,
) -> Result<Option<Unshown<N, P>>, Error> {
    display()?;
    let window = Window::default();
    let woken = window.clone();
    let (node, phones) = start(Box::new(move || {
        if let Some(ctx) = woken.get() {
            ctx.request_repaint();
        }
    }))?;

    let viewport = ViewportBuilder::default()
        .with_app_id("waxseal")
        .with_icon(icon())
        .with_inner_size(WINDOW)
        .with_min_inner_size(WINDOW / 2.0);
    let mut waiting = Some((node, phones, opening));
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let (node, phones, opening) = waiting.take().ok_or("the window is open already")?;
        let ctx = window.get_or_init(|| creation.egui_ctx.clone());
        theme::install(ctx, theme::Accessibility::default());
        let mut app = App::new(node, phones, page_writer);
        if let Some(record) = opening.begin(app.node.as_ref()) {
            app.screens.preparation.open(ctx, record);
        }
        Ok(Box::new(Desktop { app, keep_awake: KeepAwake::default() }))
    });
    match (open(viewport, &window, create), waiting) {
        (Err(why), Some((node, phones, opening))) if why.leaves_a_desktop() => {
            Ok(Some(Unshown { why, node, phones, opening }))
        }
        (ended, _) => ended.map(|()| None),
    }
}

/// Runs the event loop to its end. `create` must set `window`.
fn open(viewport: ViewportBuilder, window: &Window, create: eframe::AppCreator<'_>) -> Result<(), Error> {
    let options = eframe::NativeOptions { viewport, centered: true, ..Default::default() };
    // The Quit in the default menu ends the process at once. Without it, egui turns Cmd-Q into a request to close.
    #[cfg(target_os = "macos")]
    let options = eframe::NativeOptions {
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..options
    };
    let attempt = Arc::new(window.clone());
    silence_panics_until_open(Arc::downgrade(&attempt));
    match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("Waxseal", options, create))) {
        Ok(ended) => ended.map_err(|error| {
            tracing::debug!(%error, "the window did not open");
            match error {
                eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => Error::NoConnection,
                _ => Error::NoGraphics,
            }
        }),
        Err(cause) if window.get().is_some() => panic::resume_unwind(cause),
        Err(cause) => {
            let message =
                cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
            Err(Error::NoLibrary(message.unwrap_or_default().trim_end_matches('.').to_owned()))
        }
    }
}

/// The windowing crates panic when they cannot load a library, such as libxkbcommon-x11. That panic
/// becomes [`Error::NoLibrary`], so it is not printed as well. Panics are printed again once the `attempt` is over.
fn silence_panics_until_open(attempt: Weak<Window>) {
    let (print, opener) = (panic::take_hook(), std::thread::current().id());
    panic::set_hook(Box::new(move |panic| {
        let is_opening = attempt.upgrade().is_some_and(|window| window.get().is_none());
        if !is_opening || std::thread::current().id() != opener {
            print(panic);
        }
    }));
}

fn icon() -> IconData {
    const SIDE: usize = 128;
    let pixels = rasterise(icons::SEAL.svg, [SIDE; 2]).pixels;
    let rgba = pixels.iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    IconData { rgba, width: SIDE as u32, height: SIDE as u32 }
}

/// The application on a real desktop.
struct Desktop {
    app: App,
    keep_awake: KeepAwake,
}

impl eframe::App for Desktop {
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        self.keep_awake.set(attention::is_needed(&self.app.node.snapshot()));
        if let Some(chime) = self.app.watch(ctx) {
            chime::play(chime);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        theme::zoom_to_fit(ui);
        self.app.show(ui);
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        theme::INK.to_normalized_gamma_f32()
    }
}
