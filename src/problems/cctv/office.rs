//! An office that is valid by construction, and what its cameras can see.

use crate::error::{within, Error, Result};

/// The most rows in an office, and the most columns.
pub const MAX_SIDE: u64 = 64;
/// The most cameras in an office.
pub const MAX_CAMERAS: u64 = 80;

/// The cell that is to be watched.
pub const FLOOR: u8 = 0;
/// The cell that blocks the view.
pub const WALL: u8 = 6;

/// The ways that a camera looks: bit 0 is up, then right, down and left.
pub type Facing = u8;

/// A camera: where it stands, counted from 0, and its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub column: usize,
    /// 1 to 5, as in the input.
    pub kind: u8,
}

impl Camera {
    /// Its distinct orientations.
    pub(super) fn facings(self) -> &'static [Facing] {
        match self.kind {
            1 => &[0b0001, 0b0010, 0b0100, 0b1000],
            2 => &[0b0101, 0b1010],
            3 => &[0b0011, 0b0110, 0b1100, 0b1001],
            4 => &[0b0111, 0b1110, 0b1101, 0b1011],
            _ => &[0b1111],
        }
    }
}

/// A grid of cells: 0 is floor, 6 a wall, and 1 to 5 a camera of that kind.
///
/// ```
/// use state_search::problems::cctv::Office;
///
/// let solution = Office::new([[0, 1, 0, 0], [0, 0, 6, 0]])?.solve();
/// assert_eq!(solution.blind, 4);
/// assert_eq!(solution.facings[0].1, 0b0010); // To the right.
/// # Ok::<(), state_search::problems::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Office {
    pub(super) columns: usize,
    pub(super) cells: Vec<u8>,
    pub(super) cameras: Vec<Camera>,
}

impl Office {
    /// Checks an office, given row by row, in linear time.
    ///
    /// # Errors
    /// If it is empty, a limit is passed, the rows differ in length, or a cell is above 6.
    pub fn new(rows: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<Office> {
        let mut rows = rows.into_iter().peekable();
        let columns = rows.peek().map_or(0, |row| row.as_ref().len());
        within("the number of columns", columns as u64, 1..=MAX_SIDE)?;
        let mut office = Office { columns, cells: Vec::new(), cameras: Vec::new() };
        rows.try_for_each(|row| office.add_row(row.as_ref()))?;
        Ok(office)
    }

    pub(super) fn add_row(&mut self, cells: &[u8]) -> Result<()> {
        let (row, found, columns) = (self.rows().len(), cells.len(), self.columns);
        let number = within("the number of rows", row as u64 + 1, 1..=MAX_SIDE)?;
        if found != columns {
            return Err(Error(format!(
                "row {number} has {found} cells, but there are {columns} columns"
            )));
        }
        for (column, &kind) in cells.iter().enumerate() {
            within(format_args!("cell {} of row {number}", column + 1), kind.into(), 0..=6)?;
            if kind != FLOOR && kind != WALL {
                self.cameras.push(Camera { row, column, kind });
            }
        }
        self.cells.extend(cells);
        within("the number of cameras", self.cameras.len() as u64, 0..=MAX_CAMERAS).map(drop)
    }

    /// The cells, row by row. O(1).
    pub fn rows(&self) -> std::slice::Chunks<'_, u8> {
        self.cells.chunks(self.columns)
    }

    /// The floor cells that `camera` sees in one direction, as indices into `cells`.
    pub(super) fn ray(&self, camera: Camera, direction: usize) -> impl Iterator<Item = usize> + '_ {
        let Camera { row, column, .. } = camera;
        let (rows, columns) = (self.rows().len(), self.columns);
        let length = [row, columns - 1 - column, rows - 1 - row, column][direction];
        let step = [-(columns as isize), 1, columns as isize, -1][direction];
        (1..length as isize + 1)
            .map(move |steps| (row * columns + column).wrapping_add_signed(steps * step))
            .take_while(|&cell| self.cells[cell] != WALL)
            .filter(|&cell| self.cells[cell] == FLOOR)
    }
}
