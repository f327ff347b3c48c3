//! A `print!` and a `println!` that are fast for many lines. Import both by name, and use them as usual.
//!
//! ```
//! use state_search::buffered::{print, println};
//!
//! for case in 1..=3 {
//!     print!("Case {case}: ");
//!     println!("{}", case * case);
//! }
//! ```
//!
//! The standard `println!` makes a system call for each line. These write their buffer:
//!
//! - when it is full;
//! - before [`input!`](crate::input) waits for input, so that an interactive judge sees the output;
//! - when the program ends, also by an early `return`, a panic or `std::process::exit`.
//!
//! Call [`flush`] yourself only before you write to `std::io::stdout()` directly, or after each query of
//! an interactive program that also uses another reader, such as `read_line`.
//!
//! Other threads use the buffer only after the main thread has printed, because only the main thread can
//! flush at the end. So if your whole solution runs in a thread, begin `main` with `print!("")`.
//!
//! The standard macros would get ahead of the buffer. So importing only one of these does not compile:
//!
//! ```compile_fail,E0308
//! use state_search::buffered::println;
//!
//! println!("first");
//! print!("second");
//! ```

use std::fmt::{self, Arguments};
use std::io::{stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

#[doc(inline)]
pub use crate::{__print as print, __println as println};

const CAPACITY: usize = 1 << 16;

/// Shared by all threads, so that their lines stay in order.
static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

fn buffer() -> MutexGuard<'static, Vec<u8>> {
    BUFFER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes the buffer to standard output.
///
/// # Panics
/// If standard output cannot be written, like the standard `println!`.
pub fn flush() {
    write_out(&mut buffer(), &[]).expect("cannot write standard output");
}

fn write_out(buffer: &mut Vec<u8>, more: &[u8]) -> std::io::Result<()> {
    if buffer.is_empty() && more.is_empty() {
        return Ok(());
    }
    let mut stdout = stdout().lock();
    let result = stdout.write_all(buffer).and_then(|()| stdout.write_all(more));
    buffer.clear();
    result.and_then(|()| stdout.flush())
}

/// Flushes when its thread ends. For the main thread, that is when the program exits.
struct FlushAtExit;

impl Drop for FlushAtExit {
    fn drop(&mut self) {
        // A panic here would abort the program.
        let _ = write_out(&mut buffer(), &[]);
    }
}

/// On other platforms, such as musl, the main thread may exit without its destructors.
const RUNS_DESTRUCTORS: bool = cfg!(any(windows, target_os = "macos", target_env = "gnu"));

thread_local!(static FLUSH_AT_EXIT: FlushAtExit = {
    let is_main = std::thread::current().name() == Some("main");
    MAIN_WILL_FLUSH.fetch_or(is_main && RUNS_DESTRUCTORS, Relaxed);
    FlushAtExit
});

/// Whether the main thread will flush. The program may end before another thread's destructors run.
static MAIN_WILL_FLUSH: AtomicBool = AtomicBool::new(false);

/// Makes this thread flush when it ends. Returns whether it is safe to leave output in the buffer.
fn arrange_last_flush() -> bool {
    FLUSH_AT_EXIT.try_with(|_| ()).is_ok() && MAIN_WILL_FLUSH.load(Relaxed)
}

struct Writer;

impl fmt::Write for Writer {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut buffer = buffer();
        if buffer.len() + text.len() > CAPACITY {
            return write_out(&mut buffer, text.as_bytes()).map_err(|_| fmt::Error);
        }
        buffer.extend_from_slice(text.as_bytes());
        Ok(())
    }
}

#[doc(hidden)]
pub fn write(text: Arguments) {
    fmt::write(&mut Writer, text).expect("cannot write standard output");
    if !arrange_last_flush() {
        flush();
    }
}

/// Each macro gets this from the other one. The standard macros give `()`, so the error shows this name.
#[doc(hidden)]
#[derive(Debug)]
pub struct ImportBothPrintAndPrintln;

/// Like the standard `print!`, but [buffered](crate::buffered).
#[doc(hidden)]
#[macro_export]
macro_rules! __print {
    ("(is this state_search::buffered?)") => {
        $crate::buffered::ImportBothPrintAndPrintln
    };
    ($($text:tt)+) => {{
        let _: $crate::buffered::ImportBothPrintAndPrintln = println!("(is this state_search::buffered?)");
        $crate::buffered::write(format_args!($($text)+))
    }};
}

/// Like the standard `println!`, but [buffered](crate::buffered).
#[doc(hidden)]
#[macro_export]
macro_rules! __println {
    ("(is this state_search::buffered?)") => {
        $crate::buffered::ImportBothPrintAndPrintln
    };
    () => {
        println!("")
    };
    ($($text:tt)+) => {{
        let _: $crate::buffered::ImportBothPrintAndPrintln = print!("(is this state_search::buffered?)");
        $crate::buffered::write(format_args!("{}\n", format_args!($($text)+)))
    }};
}
