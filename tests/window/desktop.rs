//! A virtual display with the game on it. What the game has done is read from its recording.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use flagstone::game::{Game, Replay, ReplayStep};
use flagstone::space::{GroundPoint, WorldPoint};
use tempfile::TempDir;

/// Software drivers share the processor badly, so the tests take turns.
static TURN: Mutex<()> = Mutex::new(());
/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// The binary under test. `FLAGSTONE_BINARY` can name an installed one.
pub fn flagstone() -> Command {
    Command::new(
        std::env::var_os("FLAGSTONE_BINARY").unwrap_or(env!("CARGO_BIN_EXE_flagstone").into()),
    )
}

/// It is killed when dropped.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.0.id());
        let status = Command::new("sh").args(["-c", &kill]).status();
        assert!(status.unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    game: Option<Process>,
    _server: Process,
    display: String,
    folder: TempDir,
    /// The window's size, and its pixels to a world pixel.
    pub size: [f32; 2],
    pub zoom: f32,
    pub display_scale: f32,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new() -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1920x1080x24 -noreset -nolisten tcp -fbdir".split(' '))
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb is installed; scripts/test installs it");
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        Self {
            game: None,
            _server: server,
            display: format!(":{number}"),
            folder,
            size: [1280.0, 720.0],
            zoom: 1.0,
            display_scale: 1.0,
            _turn: turn,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Puts one of the games that lie beside these tests in this desktop's folder.
    pub fn link(&self, game: &str) {
        let folder = format!("{}/tests/window/{game}", env!("CARGO_MANIFEST_DIR"));
        std::os::unix::fs::symlink(folder, self.path(game)).unwrap();
    }

    /// The binary, on this display and in this desktop's own folder.
    pub fn command(&self, arguments: &str) -> Command {
        self.here(flagstone(), arguments)
    }

    pub fn here(&self, mut command: Command, arguments: &str) -> Command {
        command
            .args(arguments.split_whitespace())
            .current_dir(self.folder.path());
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        command.env("WINIT_X11_SCALE_FACTOR", self.display_scale.to_string());
        command
    }

    /// Starts `flagstone play`, after killing the last one, and gives its window the keyboard.
    pub fn play(&mut self, arguments: &str) {
        self.launch(
            flagstone(),
            &format!("play --seed 1 --data-dir data --record game.replay {arguments}"),
        );
    }

    /// Starts any program that opens a window. All that it prints goes to the log.
    pub fn launch(&mut self, program: Command, arguments: &str) {
        self.start(self.here(program, arguments));
        self.until("the window opens", || {
            self.try_xdotool("search --onlyvisible --class flagstone windowfocus")
        });
    }

    /// The same for a command that is ready, and with no wait.
    pub fn start(&mut self, mut command: Command) {
        self.game = None;
        let log = File::create(self.path("log")).unwrap();
        command.stdout(log.try_clone().unwrap()).stderr(log);
        self.game = Some(Process(command.spawn().unwrap()));
    }

    /// Whether the game uses a shared library.
    pub fn has_loaded(&self, library: &str) -> bool {
        let maps = format!("/proc/{}/maps", self.game.as_ref().unwrap().0.id());
        fs::read_to_string(maps).unwrap().contains(library)
    }

    /// Presses Enter on the title until a game runs. A key that comes before the title is not heard.
    pub fn leave_title(&self) {
        self.until("the title is left", || {
            self.try_xdotool("search --onlyvisible --class flagstone windowfocus");
            self.xdotool("key Return");
            self.replay().filter(|replay| replay.game().ticks() > 0)
        });
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let mut game = self.game.take().unwrap();
        self.until("the game exits", || game.0.try_wait().unwrap())
    }

    /// Sends the game a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        self.game.as_ref().unwrap().signal(name);
    }

    fn try_xdotool(&self, arguments: &str) -> Option<String> {
        let output = Command::new("xdotool")
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool is installed; scripts/test installs it");
        (output.status.success()).then(|| String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// Gives what it prints.
    pub fn xdotool(&self, arguments: &str) -> String {
        (self.try_xdotool(arguments)).unwrap_or_else(|| panic!("xdotool {arguments}"))
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    pub fn until<T>(&self, what: &str, mut found: impl FnMut() -> Option<T>) -> T {
        let started = Instant::now();
        while started.elapsed() < PATIENCE {
            if let Some(found) = found() {
                return found;
            }
            std::thread::sleep(Duration::from_millis(100).min(started.elapsed()));
        }
        panic!(
            "waited in vain until {what}; the game said:\n{}",
            self.log()
        );
    }

    /// The recording, played to the last tick that has been written.
    fn replay(&self) -> Option<Replay> {
        let mut replay = Replay::open(&self.path("game.replay"), None).ok()?;
        while replay.step().ok()? != ReplayStep::End {}
        Some(replay)
    }

    /// Looks at the game after each tick that has been recorded.
    pub fn review(&self, mut look: impl FnMut(&Game)) {
        let mut replay = Replay::open(&self.path("game.replay"), None).unwrap();
        while replay.step().unwrap() != ReplayStep::End {
            look(replay.game());
        }
    }

    /// Waits until something can be found in the game.
    pub fn see<T>(&self, what: &str, found: impl Fn(&Game) -> Option<T>) -> T {
        self.until(what, || found(self.replay()?.game()))
    }

    pub fn expect(&self, what: &str, holds: impl Fn(&Game) -> bool) {
        self.see(what, |game| holds(game).then_some(()));
    }

    /// Lets a second of game time pass, and then waits for the party to stand still.
    pub fn settle(&self) {
        let from = self.see("the game runs", |game| Some(game.ticks()));
        self.expect("the party rests", |game| {
            game.ticks() > from + 60
                && game
                    .characters()
                    .all(|it| !it.side.is_party() || !it.moving)
        });
    }

    /// Moves the pointer to `height` world pixels above a point of the ground. The camera looks at
    /// the hero, 30 pixels up.
    pub fn point_at(&self, ground: GroundPoint, height: f32) {
        let offset = self.see("the game runs", |game| {
            let frame = game.site().terrain.frame;
            Some(frame.to_world(ground) - frame.to_world(game.hero().position))
        });
        let offset = (offset + WorldPoint::new(0.0, 30.0 - height)) * self.zoom;
        let [x, y] = [self.size[0] / 2.0 + offset.x, self.size[1] / 2.0 + offset.y].map(f32::round);
        self.xdotool(&format!("mousemove {x} {y}"));
    }
}

/// The middle of the cell this far from the hero's.
pub fn beside_hero(desktop: &Desktop, east: i32, south: i32) -> GroundPoint {
    desktop.see("the game runs", |game| {
        Some((game.hero().position.cell() + [east, south].into()).centre())
    })
}
