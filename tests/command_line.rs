//! The binaries' options, and their behaviour with pipes and terminals.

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
        let rejected = run(name, &["input.txt"], "");
        assert!(
            rejected.code == Some(2)
                && rejected.stdout.is_empty()
                && rejected.stderr.contains("input.txt")
        );
    }
}

#[test]
fn piped_input_gets_no_prompt() {
    for (name, text) in BINARIES.into_iter().zip(["1 1 1 0 0", "0 0", "1 1 6"]) {
        let outcome = run(name, &[], text);
        assert_eq!((outcome.stdout.as_str(), outcome.stderr.as_str()), ("0\n", ""));
    }
}

#[test]
fn one_bad_row_means_that_no_answer_is_printed() {
    let rejected = run("trap-maze", &[], "2 1 2 [[1 2 7]] [] 7\n2 1 3 [] [] 0\n");
    assert!(
        rejected.code == Some(1)
            && rejected.stdout.is_empty()
            && rejected.stderr.contains("line 2")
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
fn input_above_the_size_limit_is_rejected() {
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
    let entries = blocks.flat_map(|block| block.split("$ ").skip(1));
    // A command in a `sh` block may give its output in a comment that ends "prints OUTPUT".
    let commented = readme.lines().filter_map(|line| {
        let (command, comment) = line.split_once(" # ")?;
        Some((command.trim_end(), comment.split_once("prints ")?.1))
    });
    let shown: Vec<_> =
        entries.map(|entry| entry.split_once('\n').unwrap()).chain(commented).collect();
    assert!(shown.len() >= 4);
    for (command, output) in shown {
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
    use std::io::{BufRead, BufReader, Read};
    use std::time::Duration;

    /// Types `text` at a terminal that stays open, and returns the output after the program ends.
    /// Standard error must hold only the prompt.
    fn typed(name: &str, arguments: &[&str], no_color: &str, text: &str) -> String {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let (mut keyboard, line) = (File::from(terminal.master), terminal.slave);
        let mut command = Command::new(program(name));
        command.args(arguments).env("NO_COLOR", no_color).stdin(line);
        let screen = nix::pty::openpty(None, None).unwrap();
        let mut child = command.stdout(screen.slave).stderr(Stdio::piped()).spawn().unwrap();
        let mut messages = BufReader::new(child.stderr.take().unwrap()).lines();
        keyboard.write_all(text.as_bytes()).unwrap();
        let (ended, waiting) = std::sync::mpsc::channel();
        std::thread::spawn(move || ended.send(child.wait().unwrap()));
        assert!(waiting
            .recv_timeout(Duration::from_secs(20))
            .expect("it waits for more input")
            .success());
        let prompt = messages.next().expect("there is a prompt").unwrap();
        assert!(prompt.starts_with("Type ") && prompt.len() <= 80 && messages.next().is_none());
        drop(command);
        let mut shown = Vec::new();
        // Reading a closed terminal gives an error, not an end of file.
        let _ = File::from(screen.master).read_to_end(&mut shown);
        String::from_utf8(shown).unwrap().replace('\r', "")
    }

    #[test]
    fn slow_work_shows_its_range_on_a_terminal() {
        let mut columns: Vec<usize> = (0..64).collect();
        fastrand::Rng::with_seed(1).shuffle(&mut columns);
        let row = |&column: &usize| format!("{}3{}\n", "0".repeat(column), "0".repeat(63 - column));
        let office = format!("64 64\n{}", String::from_iter(columns.iter().map(row)));

        let screen = nix::pty::openpty(None, None).unwrap();
        let mut command = Command::new(program("cctv"));
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(screen.slave);
        let mut child = command.spawn().unwrap();
        drop(command);
        child.stdin.take().unwrap().write_all(office.as_bytes()).unwrap();
        let mut shown = [0; 27];
        let read = File::from(screen.master).read_exact(&mut shown);
        child.kill().unwrap();
        child.wait().unwrap();
        read.expect("it shows something before it ends");
        assert_eq!(String::from_utf8_lossy(&shown).trim(), "Still searching: between");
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
