//! proconio's `#[fastout]`, expanded for the judges that do not have it.

use crate::text::edits::Edits;
use crate::text::items::{inner_attributes, Item};
use crate::text::tokens::range_of;
use proc_macro2::TokenTree;

/// The first lines of the function. As in a Cargo build, only `print!` and `println!` inside it
/// are buffered, and the buffer is written when it is full and when the function ends.
const PROLOGUE: &str = r#"
    // This replaces #[fastout].
    #[allow(unused)]
    let mut __fastout = ::std::io::BufWriter::new(::std::io::stdout().lock());
    #[allow(unused)]
    macro_rules! print {
        ($($format:tt)+) => { ::std::io::Write::write_fmt(&mut __fastout, format_args!($($format)+)).unwrap() };
    }
    #[allow(unused)]
    macro_rules! println {
        () => { ::std::io::Write::write_all(&mut __fastout, b"\n").unwrap() };
        ($($format:tt)+) => {{ print!($($format)+); println!() }};
    }
"#;

/// `tokens` start with the attribute, and continue with its function.
pub fn expand(tokens: &[TokenTree], edits: &mut Edits) {
    let Some(function) = Item::first(tokens).filter(|item| item.keyword() == "fn") else { return };
    let Some(body) = function.body() else { return };
    let start = match inner_attributes(&function.contents()) {
        [] => body.span_open().byte_range().end,
        attributes => range_of(attributes).end,
    };
    edits.remove(range_of(&tokens[..2]));
    edits.replace(start..start, PROLOGUE.trim_end());
}
