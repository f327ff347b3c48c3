//! Reads an office: the numbers of rows and columns, then one line for each row, or all cells on
//! one line.

use super::office::{Builder, Office, MAX_SIDE};
use super::solution::DEFAULT_BUDGET;
use crate::problems::error::Result;
use crate::problems::reader::Input;
use crate::problems::{Following, Judged, Problem, Report};

impl Judged for Office {
    fn read(input: &mut Input) -> Result<(Office, Following)> {
        let rows = input.number("the number of rows", 1..=MAX_SIDE)? as usize;
        let columns = input.number("the number of columns", 1..=MAX_SIDE)? as usize;
        let mut office = Builder::new(columns);
        let mut line = Vec::new();
        while office.height() < rows {
            if input.peek()?.is_empty() {
                return Err(input.unexpected(&format!("row {} of {rows}", office.height() + 1)));
            }
            line.clear();
            let width = input.peek()?.len();
            while let Some(token) = input.peek_in_line()? {
                if !token.bytes().all(|byte| byte.is_ascii_digit()) {
                    return Err(input.unexpected("cells from 0 to 6"));
                }
                if token.len() != width {
                    // In `0 10`, the 10 is more likely a typing error than two cells.
                    return Err(input.unexpected("spaces between all cells or between none"));
                }
                line.extend(token.bytes().map(|digit| digit - b'0'));
                input.skip();
            }
            let whole_grid = office.height() == 0 && line.len() == rows * columns;
            for row in line.chunks(if whole_grid { columns } else { line.len() }) {
                input.locate(office.add_row(row))?;
            }
        }
        Ok((office.build(), Following::Nothing))
    }

    fn expected_end(&self) -> String {
        format!("no more rows than the {} declared", self.grid.height())
    }

    fn try_answer(&self, report: Report) -> Result<Option<u64>> {
        Ok(Some(self.solve_reporting(DEFAULT_BUDGET, report)?.blind))
    }
}

impl Problem for Office {
    #[track_caller]
    fn answer(&self) -> Option<u64> {
        Some(self.solve().blind)
    }
}
