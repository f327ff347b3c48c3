//! Colour for terminals, unless `NO_COLOR` turns it off.

use std::fmt::Display;
use std::io::IsTerminal;

/// The values are ANSI codes.
#[derive(Clone, Copy)]
pub enum Style {
    Bold = 1,
    Dim = 2,
    Green = 32,
    Yellow = 33,
    Red = 91,
    Cyan = 96,
}

impl Style {
    pub fn is_enabled() -> bool {
        let disabled = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        std::io::stdout().is_terminal() && !disabled
    }

    pub fn paint(self, colour: bool, text: impl Display) -> String {
        if colour {
            format!("\x1b[{}m{text}\x1b[0m", self as u8)
        } else {
            text.to_string()
        }
    }
}
