//! `input!` and buffered output on real pipes. Each test runs this same program again as its reader.

use itertools::iproduct;
use libtest_mimic::{Arguments, Trial};
use state_search::{input, is_stdin_empty, lines, marker::Usize1, read, spaced};
use std::io::{stdin, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

fn act(role: &str) {
    match role {
        "one-by-one" => {
            while !is_stdin_empty() {
                input! { word: String }
                println!("{word}");
            }
        }
        "at-once" => {
            input! { words: [String] }
            println!("{}", lines(words));
        }
        "in-turns-with-std" => {
            while !is_stdin_empty() {
                input! { number: u64 }
                let mut line = String::new();
                stdin().read_line(&mut line).unwrap();
                print!("{number}\n{line}");
            }
        }
        "then-proconio" => {
            input! { first: u64 }
            proconio::input! { rest: [u64] }
            println!("{first} {}", spaced(rest));
        }
        "after-proconio" => {
            proconio::input! { first: u64 }
            input! { second: u64 }
            println!("{first} {second}");
        }
        "interactive" => loop {
            input! { edge: with read::directed::<Usize1, u64>(2, 1), mut last: u64 }
            last += edge.neighbours(0).map(|(_, cost)| cost).sum::<u64>();
            println!("{last}");
        },
        "integers" => {
            input! { rows: [(i64, u64, i8)] }
            println!("{}", lines(rows));
        }
        "every-form" => every_form(),
        "grid" => {
            input! { grid: with read::grid_to_end() }
            println!("{grid}");
        }
        _ => act_buffered(role),
    }
}

/// Skips the white space with `is_empty`, and reads nothing.
struct Peek;

impl proconio::source::RuntimeReadable for Peek {
    type Output = bool;

    fn read<R: BufRead, S: proconio::source::Source<R>>(self, source: &mut S) -> bool {
        source.is_empty()
    }
}

/// Prints what our macro reads, and then what proconio's reads from a second copy.
fn every_form() {
    use state_search::marker::{self, Chars, Isize1};
    macro_rules! read_with {
        ($input:path, $count:ty) => {{
            $input! {
                n: $count, mut table: [[i32; n]; n - 1], (a, _): (marker::Usize1, [char; 2]),
                is_over: with Peek, jagged: [[Usize1]], words: [marker::Bytes; 1], _: u128, (one,): (u8,),
                nested: (Isize1, (f64, Chars), [bool; 1]), mut address: std::net::Ipv4Addr,
            }
            (table[0][0], address) = (table[0][0] + 1, !address);
            println!("{:?}", (n, table, a, is_over, jagged, words, one, nested, address));
        }};
    }
    read_with!(input, usize);
    read_with!(proconio::input, usize);
}

fn act_buffered(role: &str) {
    use state_search::buffered::{print, println};
    let count = |numbers: std::ops::Range<u32>| numbers.for_each(|n| println!("{n}"));
    if role == "buffered-interactive" {
        loop {
            input! { terms: [u64] }
            print!("{}", terms.iter().sum::<u64>());
            println!();
        }
    }
    if role == "buffered-scoped" {
        return std::thread::scope(|scope| _ = scope.spawn(|| count(0..3)));
    }
    if role == "buffered-with-std" {
        input! { number: u64 }
        stdin().read_line(&mut String::new()).unwrap();
        println!("{number}");
        input! { _: u64 }
    }
    count(0..30_000);
    println!("{}", lines(30_000..60_000));
    std::thread::spawn(move || count(60_000..60_010)).join().unwrap();
    print!("end");
    match role {
        "buffered-exit" => std::process::exit(0),
        "buffered-panic" => panic!(),
        _ => {}
    }
}

fn spawn(role: &str) -> Child {
    let mut reader = Command::new(std::env::current_exe().unwrap());
    reader
        .env("STATE_SEARCH_READER", role)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    reader.spawn().unwrap()
}

/// What it prints, or else its panic.
fn run(role: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let (mut child, input) = (spawn(role), input.as_ref().to_vec());
    let mut pipe = child.stdin.take().unwrap();
    // A reader that panics stops reading.
    std::thread::spawn(move || pipe.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    output.status.success().then_some(stdout).ok_or(stderr)
}

fn words_of_any_length_and_script_survive_any_spacing() {
    let gaps = [" ", " ", "\n", "\r\n", "\t", "  \n\n", "\u{a0}", "\u{3000}"];
    for seed in 0..20 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (longest, gaps) = ([3, 12, 40, 20_000][seed as usize % 4], &gaps[rng.usize(..8)..]);
        let mut word = || {
            (0..=rng.usize(..longest))
                .map(|_| *rng.choice(&['7', '!', 'a', 'é', '가', 'À', '…']).unwrap())
                .collect()
        };
        let words: Vec<String> = (0..40_000 / longest).map(|_| word()).collect();
        let text: String =
            words.iter().flat_map(|word| [*rng.choice(gaps).unwrap(), word]).collect();
        let expected = Ok(words.join("\n") + "\n");
        assert!(run("one-by-one", format!("\u{feff}{text}")) == expected, "seed {seed}");
        assert!(
            run("at-once", format!("\u{feff}{}{text}\n", words.len())) == expected,
            "seed {seed}"
        );
    }
}

fn integers_of_any_length_are_read_exactly() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut row = || (rng.i64(..) >> rng.u32(..64), rng.u64(..) >> rng.u32(..64), rng.i8(..));
    let rows = Vec::from_iter((0..20_000).map(|_| row()));
    let plain = String::from_iter(rows.iter().map(|(a, b, c)| format!("{a} {b} {c}\n")));
    let padded =
        String::from_iter(rows.iter().map(|(a, b, c)| format!("{a:+012}  {b:09}\t{c:3}\r\n")));
    for text in [plain.trim_end(), &padded] {
        assert!(run("integers", format!("20000 {text}")) == Ok(plain.clone()));
    }
    for row in
        ["- 1 1", "--1 1 1", "1 -1 1", "1 -0 1", "1 1 128", "1x 1 1", "1 123456789: 1", "1 1/ 1"]
    {
        let panic = run("integers", format!("2 1 1 1 {row} 1 1")).unwrap_err();
        assert!(panic.contains("cannot read `"), "{row}");
    }
}

fn every_form_reads_as_in_proconio() {
    let text = "2 -3 4 5 x y 02 0 2 30 40 word 6 7 -8 0.5 ab true 1.2.3.4\n";
    let output = run("every-form", text.repeat(2)).unwrap();
    let (ours, theirs) = output.trim_end().split_once('\n').unwrap();
    assert_eq!(ours, theirs);
}

fn other_readers_find_all_that_is_left() {
    for (end, count) in iproduct!(["\n", "\r\n", " \n", " \t     \r\n", "\u{a0}\n"], [1, 3000]) {
        let text = |after_number| {
            String::from_iter((0..count).map(|n| format!("{n}{after_number}  line {n} {end}")))
        };
        assert!(run("in-turns-with-std", text(end)) == Ok(text("\n")), "{end:?}");
    }
    assert_eq!(run("in-turns-with-std", "7  rest\n"), Ok("7\n  rest\n".into()));
    let numbers = spaced(0..5000);
    assert!(run("then-proconio", format!("7 5000 {numbers}")) == Ok(format!("7 {numbers}\n")));
}

fn what_cannot_be_read_is_a_panic() {
    for (role, input, cause) in [
        ("after-proconio", &b"1\n2\n"[..], "proconio has read ahead"),
        ("at-once", b"3 a b", "end of the input"),
        ("at-once", b"1 \xff\n", "not UTF-8"),
        ("at-once", b"1\0 \x002\0", "not UTF-8"),
        ("grid", b"# . #\n. . .\n", "row 0 has spaces"),
        ("grid", b"##\n.. ..\n", "row 1 has spaces"),
        ("grid", b"## ##\n..\n", "row 0 has spaces"),
        ("interactive", b"0 1 5 5\n", "cannot read `0` in the input as Usize1"),
    ] {
        assert!(run(role, input).unwrap_err().contains(cause), "{cause}");
    }
}

fn a_grid_may_be_one_column_or_one_line() {
    assert_eq!(run("grid", "\n#\r\n. \n\n#"), Ok("#\n.\n#\n".into()));
    assert_eq!(run("grid", "ab cd\n"), Ok("ab\ncd\n".into()));
}

fn buffered_output_is_whole_and_in_order_however_the_program_ends() {
    for role in ["buffered-return", "buffered-exit", "buffered-panic"] {
        let output = spawn(role).wait_with_output().unwrap().stdout;
        assert!(output == (lines(0..60_010) + "\nend").as_bytes(), "{role}");
    }
    // A scope does not wait for the destructors of its threads.
    assert!((0..50).all(|_| run("buffered-scoped", "") == Ok("0\n1\n2\n".into())));
}

fn it_waits_for_no_more_than_it_was_asked() {
    let turns =
        [("1 2 5 6\n", "11"), ("1 2 1 1 ", "2"), ("2 1 9\n3\t", "3"), ("\n1 2 3 4\r\n", "7")];
    converse("interactive", &turns);
}

fn buffered_output_reaches_an_interactive_judge() {
    let large = format!("20000 {}\n", spaced([1; 20_000]));
    converse(
        "buffered-interactive",
        &[("2 3 4\n", "7"), (&large, "20000"), ("1 5 \n", "5"), ("0\n", "0")],
    );
    converse("buffered-with-std", &[(&format!("7\n{}\n", "x".repeat(5000)), "7")]);
}

fn converse(role: &str, turns: &[(&str, &str)]) {
    let mut child = spawn(role);
    let (mut questions, answers) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(answers).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    for &(question, answer) in turns {
        questions.write_all(question.as_bytes()).unwrap();
        let reply = receiver.recv_timeout(std::time::Duration::from_secs(20));
        assert_eq!(reply.as_deref(), Ok(answer), "after {question:?}");
    }
    drop(questions);
    child.stderr.take().unwrap().read_to_end(&mut Vec::new()).unwrap();
    child.wait().unwrap();
}

fn main() {
    if let Ok(role) = std::env::var("STATE_SEARCH_READER") {
        return act(&role);
    }
    macro_rules! trials {
        ($($test:ident),*) => {
            vec![$(Trial::test(stringify!($test), || {
                $test();
                Ok(())
            })),*]
        };
    }
    let trials = trials![
        words_of_any_length_and_script_survive_any_spacing,
        integers_of_any_length_are_read_exactly,
        every_form_reads_as_in_proconio,
        other_readers_find_all_that_is_left,
        what_cannot_be_read_is_a_panic,
        a_grid_may_be_one_column_or_one_line,
        buffered_output_is_whole_and_in_order_however_the_program_ends,
        buffered_output_reaches_an_interactive_judge,
        it_waits_for_no_more_than_it_was_asked
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
