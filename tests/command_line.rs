//! What the binaries do around the answer: options, pipes and terminals.

mod common;

use common::{in_tests, program, run};
use std::io::Write;
use std::process::{Command, Stdio};

const BINARIES: [&str; 3] = ["trap-maze", "hide-and-seek", "cctv"];

#[test]
fn the_samples_in_the_help_give_the_answer_that_it_states() {
    for name in BINARIES {
        let help = run(name, &["--help"], "");
        assert!(help.code == Some(0) && help.stdout.contains(" 4:\n"));
        let samples: Vec<_> =
            help.stdout.split("\n\n").filter(|block| block.starts_with("    ")).collect();
        assert!(!samples.is_empty());
        for sample in samples {
            let data = sample
                .lines()
                .map(|line| line.split(char::is_alphabetic).next().unwrap().to_string() + "\n");
            assert_eq!(run(name, &[], data.collect::<String>()).stdout, "4\n");
        }
    }
}

#[test]
fn the_version_is_printed_and_an_unknown_argument_exits_2() {
    for name in BINARIES {
        assert_eq!(
            run(name, &["--version"], "").stdout,
            format!("{name} {}\n", env!("CARGO_PKG_VERSION"))
        );
        let refused = run(name, &["input.txt"], "");
        assert!(
            refused.code == Some(2)
                && refused.stdout.is_empty()
                && refused.stderr.contains("input.txt")
        );
    }
}

#[test]
fn a_bad_row_withholds_the_answers_to_the_good_ones() {
    let refused = run("trap-maze", &[], "2 1 2 [[1 2 7]] [] 7\n2 1 3 [] [] 0\n");
    assert!(
        refused.code == Some(1) && refused.stdout.is_empty() && refused.stderr.contains("line 2")
    );
}

#[test]
fn a_closed_output_pipe_is_no_error() {
    let mut command = Command::new(program("hide-and-seek"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"5 17").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn overlong_input_is_refused_at_a_stated_size() {
    for filler in ["\n", "1", "title\n"] {
        assert_eq!(
            run("cctv", &[], filler.repeat(1_100_000)).stderr,
            "error: the input is over the limit of 1 MiB\n"
        );
    }
}

#[test]
fn the_readme_shows_what_its_commands_print() {
    let readme = std::fs::read_to_string(in_tests("../README.md")).unwrap().replace('\r', "");
    let blocks = readme.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let shown: Vec<_> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
    assert!(shown.len() >= 4);
    for (command, output) in shown.iter().map(|entry| entry.split_once('\n').unwrap()) {
        let (words, file) = command.split_once(" < ").unwrap();
        let name = words.split(' ').find(|word| BINARIES.contains(word)).unwrap();
        let options = Vec::from_iter(words.ends_with("--explain").then_some("--explain"));
        let printed = run(name, &options, std::fs::read(in_tests("..").join(file)).unwrap()).stdout;
        assert_eq!(printed.trim_end(), output.trim_end(), "{command}");
    }
}

#[cfg(unix)]
mod terminal {
    use super::*;
    use std::fs::File;
    use std::io::Read;
    use std::time::Duration;

    /// Types `text` at a terminal that stays open, and gives the screen once the program has ended.
    fn typed(name: &str, arguments: &[&str], no_color: &str, text: &str) -> String {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let (mut keyboard, line) = (File::from(terminal.master), terminal.slave);
        let mut command = Command::new(program(name));
        command.args(arguments).env("NO_COLOR", no_color).stdin(line);
        let screen = nix::pty::openpty(None, None).unwrap();
        let mut child = command.stdout(screen.slave).spawn().unwrap();
        keyboard.write_all(text.as_bytes()).unwrap();
        let (ended, waiting) = std::sync::mpsc::channel();
        std::thread::spawn(move || ended.send(child.wait().unwrap()));
        assert!(waiting
            .recv_timeout(Duration::from_secs(20))
            .expect("it waits for more input")
            .success());
        drop(command);
        let mut shown = Vec::new();
        // A closed terminal ends in an error, not in an end of file.
        let _ = File::from(screen.master).read_to_end(&mut shown);
        String::from_utf8(shown).unwrap().replace('\r', "")
    }

    #[test]
    fn typed_input_needs_no_end_of_file_and_colour_obeys_no_color() {
        assert_eq!(typed("hide-and-seek", &[], "", "5\n17\n"), "4\n");
        assert_eq!(typed("cctv", &[], "", "2 2\n0 1\n0 0\n"), "2\n");
        assert_eq!(typed("trap-maze", &[], "", "2 1 2 1 0\n1 2 7\n"), "7\n");
        assert_eq!(typed("trap-maze", &[], "", "2, 1, 2,\n[[1, 2, 7]], []\n"), "7\n");
        assert_eq!(
            typed("trap-maze", &[], "", "n start\n2 1 2 [[1 2 7]] [] 7\n2 2 1 [] [] -1\n\n"),
            "7\n-1\n"
        );
        for (name, text) in [
            ("cctv", "1 2\n1 0\n"),
            ("hide-and-seek", "5 17\n"),
            ("trap-maze", "2 1 2 1 0 1 2 7\n"),
        ] {
            assert!(typed(name, &["--explain"], "", text).contains('\x1b'));
            assert_eq!(
                typed(name, &["--explain"], "1", text),
                run(name, &["--explain"], text).stdout
            );
        }
    }
}
