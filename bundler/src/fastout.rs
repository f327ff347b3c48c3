//! proconio's `#[fastout]`, written out for the judges that lack it.

use crate::index::Index;
use crate::unit::{Id, Kind};

/// What goes first into the function. As in a Cargo build, only `print!` and `println!` inside it
/// are buffered, and the buffer is written when it is full and when the function ends.
pub const PROLOGUE: &str = r#"
    // What #[fastout] stands for.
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

pub fn is_fastout(index: &Index, id: Id) -> bool {
    let unit = &index[id];
    matches!(unit.kind, Kind::ProcMacro)
        && unit.name == "fastout"
        && index.crates[unit.krate].package.name == "proconio-derive"
}
