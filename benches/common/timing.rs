//! Times rivals in turns, so that a busy spell on the machine hits them all alike.

use std::fmt::Debug;
use std::time::{Duration, Instant};

const MIN_ROUNDS: usize = 5;

/// Each rival's median time in seconds, over as many rounds as fit `budget`.
///
/// # Panics
/// If their answers differ.
pub fn race<T: PartialEq + Debug>(budget: Duration, rivals: &[&dyn Fn() -> T]) -> Vec<f64> {
    let expected = rivals[0]();
    let mut times = vec![Vec::new(); rivals.len()];
    let mut order: Vec<usize> = (0..rivals.len()).collect();
    let mut rng = fastrand::Rng::with_seed(0);
    let began = Instant::now();
    while times[0].len() < MIN_ROUNDS || began.elapsed() < budget {
        // Nobody always inherits the same rival's heap and cache.
        rng.shuffle(&mut order);
        for &rival in &order {
            let start = Instant::now();
            let answer = std::hint::black_box(rivals[rival]());
            times[rival].push(start.elapsed().as_secs_f64());
            assert_eq!(answer, expected, "rival {rival} disagrees with rival 0");
        }
    }
    times.into_iter().map(median).collect()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The mean that suits ratios.
pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

/// A ratio in a table. It is blank where the rival did not take part.
pub fn cell(ratio: Option<f64>) -> String {
    ratio.map_or(String::new(), |ratio| format!("{ratio:.2}"))
}

/// The words given after `cargo bench --`.
pub fn words() -> impl Iterator<Item = String> {
    std::env::args().skip(1).filter(|word| !word.starts_with('-'))
}

/// Whether a row's name holds every one of those words.
pub fn is_wanted(row: &str) -> bool {
    words().all(|word| row.contains(&word))
}

/// The source of all inputs. Set `SEED` for fresh ones.
pub fn rng() -> fastrand::Rng {
    fastrand::Rng::with_seed(
        std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number")),
    )
}
