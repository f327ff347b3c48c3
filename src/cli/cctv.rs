//! Draws an office, with two characters for each cell.

use super::{Explain, Style};
use crate::problems::cctv::{Office, Solution, DEFAULT_BUDGET, FLOOR, WALL};
use crate::problems::Report;
use crate::problems::Result;
use itertools::Itertools;

/// For each orientation, an arrow or a box-drawing character that points in its directions.
const GLYPHS: [char; 16] =
    [' ', '↑', '→', '└', '↓', '↕', '┌', '├', '←', '┘', '↔', '┴', '┐', '┤', '┬', '┼'];

impl Explain for Office {
    const NAME: &'static str = "cctv";
    const ABOUT: &'static str = "\
Prints the minimum number of floor cells that no camera watches. A camera
watches along its row and column up to the first wall, and turns in steps of
90 degrees. (Baekjoon 15683)

Input: the numbers of rows and columns, then the rows. 0 is floor, 6 is a wall,
and 1 to 5 are cameras. Camera 1 faces one direction, 2 two opposite directions,
3 two at a right angle, 4 three, and 5 all four. For example, this gives 4:

    2 4
    0 1 0 0
    0 0 6 0

Limits: 64 rows, 64 columns, 80 cameras. If the answer is not proved after about
20 seconds of work, it stops with an error that gives the proved range.
";
    const PROMPT: &'static str =
        "Type the numbers of rows and columns, then each row: 0 floor, 6 wall, 1-5 camera";

    fn explain(&self, colour: bool) -> String {
        draw(self, &self.solve(), colour)
    }

    fn try_explain(&self, colour: bool, report: Report) -> Result<String> {
        Ok(draw(self, &self.solve_reporting(DEFAULT_BUDGET, report)?, colour))
    }
}

fn draw(office: &Office, solution: &Solution, colour: bool) -> String {
    let wall = "██".to_string();
    let watched = Style::Green.paint(colour, '·') + " ";
    let blind = Style::Red.paint(colour, 'X') + " ";
    let camera = |kind: u8, facing: u8| {
        Style::Cyan.paint(colour, format!("{kind}{}", GLYPHS[facing as usize]))
    };
    let mut facings = solution.facings.iter();
    let mut lines = office.rows().zip(&solution.watched).map(|(row, seen)| {
        let mut cells = row.iter().enumerate().map(|(column, &cell)| match cell {
            WALL => wall.clone(),
            FLOOR if seen >> column & 1 == 1 => watched.clone(),
            FLOOR => blind.clone(),
            kind => camera(kind, facings.next().expect("every camera has an orientation").1),
        });
        cells.join("").trim_end().to_string()
    });
    format!(
        "{}\n{}\n\n{blind}blind   {watched}watched   {wall} wall   \
         {} a camera's number, and the directions it faces\n",
        solution.blind,
        lines.join("\n"),
        camera(3, 0b0011),
    )
}
