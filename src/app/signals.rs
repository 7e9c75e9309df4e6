//! Ctrl+C, SIGTERM and SIGHUP, which ask the game to save and quit.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{io, process, thread};

use signal_hook::{consts, flag};

const CAUGHT: &[c_int] = &[
    consts::SIGINT,
    consts::SIGTERM,
    #[cfg(unix)]
    consts::SIGHUP,
];
/// A game that has not quit this long after a signal is ended as it stands. A second signal does
/// not end it sooner, because a closing terminal or a logout sends two.
const GRACE: Duration = Duration::from_secs(10);
const WATCHDOG_POLL: Duration = Duration::from_millis(500);

/// While this lasts, a signal leaves time to save.
#[derive(Default)]
pub struct Signals {
    has_come: Arc<AtomicBool>,
    /// Gives the signals their usual effect again.
    is_over: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signals = Self::default();
        let (has_come, is_over) = (signals.has_come.clone(), signals.is_over.clone());
        for signal in CAUGHT {
            flag::register_conditional_default(*signal, is_over.clone())?;
            flag::register(*signal, has_come.clone())?;
        }
        thread::spawn(move || {
            while !has_come.load(Relaxed) && !is_over.load(Relaxed) {
                thread::sleep(WATCHDOG_POLL);
            }
            if has_come.load(Relaxed) {
                thread::sleep(GRACE);
                process::exit(1);
            }
        });
        Ok(signals)
    }

    pub fn has_come(&self) -> bool {
        self.has_come.load(Relaxed)
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        self.is_over.store(!self.has_come(), Relaxed);
    }
}
