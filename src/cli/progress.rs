//! A progress line on standard error, for slow searches.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Nothing is shown until this much time has passed.
const DELAY: Duration = Duration::from_secs(1);

/// Prints only to a terminal, and clears its line when it is dropped.
pub struct Progress {
    show_from: Option<Instant>,
    shown: String,
}

impl Progress {
    pub fn start() -> Progress {
        let show_from = io::stderr().is_terminal().then(|| Instant::now() + DELAY);
        Progress { show_from, shown: String::new() }
    }

    pub fn report(&mut self, known: &dyn Display) {
        if self.show_from.is_some_and(|from| Instant::now() >= from) {
            self.show(format!("Still searching: {known}"));
        }
    }

    fn show(&mut self, line: String) {
        if line != self.shown {
            let blank = " ".repeat(self.shown.len());
            let _ = io::stderr().write_all(format!("\r{blank}\r{line}").as_bytes());
            self.shown = line;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show(String::new());
    }
}
