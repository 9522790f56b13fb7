//! Times a launch until the home screen shows, beside an empty window. Both are watched from outside, in the
//! X server's own picture of its screen.

use super::{on_no_desktop, waxseal, x_server};
use crate::Outcome;
use crate::clock::Samples;
use crate::nodes::folder_on_disk;
use crate::process::Process;
use crate::row::{Row, Target};
use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::process::Command;
use std::time::{Duration, Instant};

const ROUNDS: usize = 15;
const WIDTH: usize = 1920;
const HEIGHT: usize = 1080;
/// The blue, green and red of the games' boxes on the home screen. They are drawn together with their buttons.
const PARCHMENT: [u8; 3] = [0xCF, 0xE6, 0xF1];
const TIMEOUT: Duration = Duration::from_secs(30);

pub fn rows() -> Outcome<Vec<Row>> {
    let root = folder_on_disk()?;
    let folder = root.path().to_str().ok_or("the folder's name is not Unicode")?;
    let (_server, display) = x_server([WIDTH, HEIGHT], &["-noreset", "-fbdir", folder])?;
    let screen = Screen(File::open(root.path().join("Xvfb_screen0"))?);
    // A player who has no name yet is asked for one first.
    fs::create_dir(root.path().join("player"))?;
    fs::write(root.path().join("player/settings.toml"), "version = 1\nname = \"Ann\"\n")?;
    let mut home = waxseal(root.path(), "player")?;
    let bare = std::env::current_exe()?.with_file_name("empty-window");
    let (mut empty, mut painted) = (Command::new(&bare), Command::new(&bare));
    on_no_desktop(&mut empty, root.path());
    on_no_desktop(painted.arg("--fill"), root.path());

    let mut times = <[Samples; 3]>::default();
    for _ in 0..ROUNDS {
        for (samples, command) in times.iter_mut().zip([&mut home, &mut painted, &mut empty]) {
            samples.add(screen.time_to_show(command.env("DISPLAY", &display))?);
        }
    }
    let [home, painted, empty] = times.map(|samples| samples.median());
    Ok(vec![
        Row::new("launch: to the home screen", home, Some(empty), "ms", Target::Times(1.3)),
        Row::new("launch: the reference with one filled rectangle", painted, Some(empty), "ms", Target::None),
    ])
}

/// The file that the X server draws in. It ends with the pixels, of four bytes each.
struct Screen(File);

impl Screen {
    fn time_to_show(&self, command: &mut Command) -> Outcome<Duration> {
        self.wait_until_parchment(false)?;
        let (began, _window) = (Instant::now(), Process::start(command)?);
        self.wait_until_parchment(true)?;
        Ok(began.elapsed())
    }

    /// Watches the middle row.
    fn wait_until_parchment(&self, is_wanted: bool) -> Outcome<()> {
        let (began, mut row) = (Instant::now(), [[0; 4]; WIDTH]);
        let offset = self.0.metadata()?.len() - (size_of_val(&row) * HEIGHT / 2) as u64;
        while began.elapsed() < TIMEOUT {
            self.0.read_exact_at(row.as_flattened_mut(), offset)?;
            if row.iter().any(|pixel| pixel.starts_with(&PARCHMENT)) == is_wanted {
                return Ok(());
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Err("gave up waiting for a window".into())
    }
}
