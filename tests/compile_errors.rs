//! The compiler's message for a common mistake says what to write instead.

use std::fs;
use std::process::Command;

const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn moves_and_steps_each_name_the_other() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let package = "package = { name = 'mistake', version = '0.0.0', edition = '2021' }";
    let library = format!("dependencies.state-search.path = {CHECKOUT:?}");
    write("Cargo.toml", &format!("{package}\nlib.path = 'lib.rs'\n{library}"));
    write("Cargo.lock", include_str!("../Cargo.lock"));
    for (search, advice) in [
        ("bfs(0..2, [0], graph.moves())", "such as bfs or dfs, takes graph.steps()"),
        ("dijkstra(0..2, [0], graph.steps())", "such as dijkstra, takes graph.moves()"),
    ] {
        write(
            "lib.rs",
            &format!("use state_search::*; fn solve(graph: &Graph<u32>) {{ {search}; }}"),
        );
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["check", "--offline", "--target-dir", env!("CARGO_TARGET_TMPDIR")]);
        let output = cargo.current_dir(&folder).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && errors.contains(advice), "{errors}");
    }
}
