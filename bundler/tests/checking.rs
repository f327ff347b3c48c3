//! The check: how a file is compiled, where its cases are, and how they are judged and reported.

mod common;

use common::{assert_has, assert_lacks, bundle, bundler, Scratch};
use std::fs;

const ECHO: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    eprint!("log of {input}");
    assert_ne!(input, "crash");
    print!("{input}");
}"#;

#[test]
fn every_failing_case_is_reported_and_only_decimals_have_a_tolerance() {
    let right = [
        ("a  b\r\n", "a\nb"),
        ("0.3333333", "0.333333333"),
        ("0.500001", "0.5"),
        ("1000000.9", "1000000.0"),
        ("2", "2.0"),
        ("-0.0000001", "0.0"),
    ];
    let wrong = [
        ("0.500002", "0.5"),
        ("1000001.1", "1000000.0"),
        ("2.0", "2"),
        ("100000001", "100000000"),
        ("NaN", "0.5"),
        ("inf", "1.0e999"),
        ("..#", ".#."),
        ("1 2", "1"),
        ("1", "1 2"),
        ("crash", ""),
    ];
    let contest = Scratch::new("");
    for (kind, cases) in [("right", &right[..]), ("wrong", &wrong)] {
        for (number, (actual, expected)) in cases.iter().enumerate() {
            contest.write(&format!("tests/cases/a/{kind}-{number}.in"), actual);
            contest.write(&format!("tests/cases/a/{kind}-{number}.out"), expected);
        }
    }
    let report = contest.solution(ECHO).refusal(&["--judge", "cses"]);
    assert_has(&report, &["fails 10 of 16 cases", "wrong-9.in (", " ms): exit", "log of crash"]);
    assert_has(&report, &[" ms): word 2 differs\nexpected:\n1\nactual:\n1 2\nstderr:\nlog of 1 2"]);
    assert_lacks(&report, &["right-"]);
}

#[test]
fn a_checker_takes_the_place_of_comparing() {
    let checker = r#"fn main() {
        let files: Vec<_> = std::env::args().skip(1).map(|path| std::fs::read(path).unwrap()).collect();
        assert!(files[0] == files[1] && files[2] == b"any", "not an echo");
    }"#;
    let contest = Scratch::new("");
    contest.solution(ECHO).write("tests/checkers/a.rs", checker).case("1", "any").passes("cses");
    assert_has(&contest.case("1", "1").refusal(&["--judge", "cses"]), &["not an echo"]);
}

#[test]
fn cases_are_found_by_alias_in_ojs_folder_and_where_they_are_named() {
    let contest = Scratch::new(
        "[package.metadata.cargo-compete.bin]\nround-1-a = { alias = 'a' }\n\
         [[bin]]\nname = 'round-1-a'\npath = 'src/bin/a.rs'",
    );
    contest.solution(ECHO).write("test/sample.in", "1").write("test/sample.out", "2");
    assert_has(&contest.refusal(&["--judge", "cses"]), &["sample.in"]);
    contest.case("1", "1").passes("cses");
    contest.write("more/x.in", "1").write("more/x.out", "3");
    assert_has(&contest.refusal(&["--judge", "cses", "--cases", "more"]), &["x.in"]);
    assert_has(&contest.refusal(&["--cases", "src"]), &["src contains no NAME.in"]);
    assert_has(&contest.refusal(&["--cases", "typo"]), &["cannot read typo"]);
}

#[test]
fn only_a_file_that_passes_is_written() {
    let contest = Scratch::new("");
    let write_to = |path| {
        let output =
            bundler(contest.path(), &["a", "--judge", "cses", "-o", path]).output().unwrap();
        assert!(output.stdout.is_empty());
        (output.status.success(), fs::read_to_string(contest.path().join(path)).unwrap())
    };
    contest.solution(ECHO).write("main.rs", "older").case("1", "2");
    assert_eq!(write_to("main.rs"), (false, "older".into()));
    contest.case("1", "1");
    assert_eq!(write_to("main.rs"), (true, format!("{ECHO}\n")));
    assert_eq!(write_to("src/bin/a.rs"), (false, ECHO.into()));
}

#[test]
fn the_judges_cfg_is_set() {
    let source = r#"fn main() { print!("{} {}", cfg!(ONLINE_JUDGE), cfg!(atcoder)) }"#;
    let contest = Scratch::new("");
    contest.solution(source).case("", "true false").passes("codeforces");
    contest.case("", "false true").passes("atcoder");
    contest.case("", "false false").passes("library-checker");
    assert_has(&contest.refusal(&[]), &["with --cfg ONLINE_JUDGE, the file fails"]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_is_the_judges() {
    let source = "
        fn dive(megabytes: u32) -> u32 {
            let mut frame = [0u8; 1 << 20];
            std::hint::black_box(&mut frame);
            if megabytes == 0 { 0 } else { dive(megabytes - 1) + 1 + u32::from(frame[0]) }
        }
        fn main() {
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            print!(\"{}\", dive(input.parse().unwrap()));
        }";
    let contest = Scratch::new("");
    contest.solution(source).case("240", "240").passes("codeforces");
    assert_has(&contest.case("270", "270").refusal(&["--judge", "codeforces"]), &["overflowed"]);
    contest.passes("library-checker");
}

/// rustup chooses a toolchain by the folder that `rustc` runs in, and so does this stand-in.
#[cfg(unix)]
#[test]
fn rustc_runs_where_the_toolchain_is_pinned() {
    let script = r#"case "$*" in *main.rs*) test -f pinned || exit 1; touch used;; esac"#;
    let contest = Scratch::new("");
    let output = contest.solution(ECHO).write("pinned", "").bundler_with_rustc(script).output();
    assert!(output.unwrap().status.success() && contest.path().join("used").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn the_steps_are_shown_only_on_a_terminal() {
    use rustix::pty::{ioctl_tiocgptpeer, openpt, unlockpt, OpenptFlags};
    use std::io::Read;
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let screen = openpt(flags).unwrap();
    unlockpt(&screen).unwrap();
    let terminal = ioctl_tiocgptpeer(&screen, flags).unwrap();
    let contest = Scratch::with_tools("pub fn one() {}");
    contest.solution("fn main() { tools::absent() }");
    bundler(contest.path(), &["a", "--judge", "cses"]).stderr(terminal).status().unwrap();
    let mut shown = Vec::new();
    // Linux reports the end of a terminal as an error.
    fs::File::from(screen).read_to_end(&mut shown).unwrap_err();
    let steps = ["Removing unused code...", "Compiling the file...", "find unused imports..."];
    assert_has(&String::from_utf8_lossy(&shown), &steps);
    assert_lacks(&contest.refusal(&["--judge", "cses"]), &steps);
}

#[test]
fn the_other_form_of_alias_is_found() {
    let contest = Scratch::new(
        "[package.metadata.cargo-compete.bin]\na = { name = 'round-1-a' }\n\
         [[bin]]\nname = 'round-1-a'\npath = 'src/bin/a.rs'",
    );
    assert_has(&contest.solution(ECHO).case("1", "1").passes("cses"), &[ECHO]);
}

#[test]
fn an_input_without_an_output_is_run() {
    let contest = Scratch::new("");
    contest.solution(ECHO).case("1", "1").write("tests/cases/a/random.in", "5");
    let (_, report) = bundle(contest.path(), &["a", "--judge", "cses"]).unwrap();
    assert_has(&report, &["1 case passed, 1 input ran with no .out file"]);
    contest.write("tests/cases/a/random.in", "crash");
    assert_has(&contest.refusal(&["--judge", "cses"]), &["random.in"]);
}

const OLDER: &str = "
    static mut SEEN: Vec<u8> = Vec::new();
    pub fn count() -> usize { let gen = [&1]; let [&n] = &gen; unsafe { SEEN.push(n); SEEN.len() } }
    fn places(list: &[u8]) -> impl Iterator<Item = usize> { 0..list.len() }
    pub fn repeat(mut list: Vec<u8>) -> usize { for at in places(&list) { list.push(list[at]) } list.len() }";

#[test]
fn older_code_is_made_to_fit_edition_2024() {
    let contest = Scratch::with_tools(OLDER);
    contest.solution("fn main() { print!(\"{}\", tools::count()) }").case("", "1");
    let (_, report) = bundle(contest.path(), &["a"]).unwrap();
    assert_has(&report, &["compiles on edition 2021 and 2024, 1 case passed"]);
    contest.solution("fn main() { print!(\"{}\", tools::repeat(vec![1])) }").case("", "2");
    contest.passes("library-checker");
}

#[test]
fn with_no_judge_a_file_of_one_edition_is_printed_with_a_warning() {
    let contest = Scratch::with_tools(OLDER);
    contest.solution("fn main() { print!(\"{}\", tools::repeat(vec![1])) }").case("", "2");
    let (file, report) = bundle(contest.path(), &["a"]).unwrap();
    assert_has(
        &report,
        &[
            "edition 2021, 1 case passed\nwarning: it does not compile on edition 2024",
            ", at main.rs:",
        ],
    );
    assert_lacks(&file, &["use<"]);
}
