//! A set of units to keep.

use super::units::Id;

/// For each unit that is kept, its origin: the byte of the solution that leads to it.
#[derive(Clone)]
pub struct Selection(Vec<Option<usize>>);

impl Selection {
    pub fn empty(unit_count: usize) -> Selection {
        Selection(vec![None; unit_count])
    }

    /// The origins of this selection are not known, so each is 0.
    pub fn full(unit_count: usize) -> Selection {
        Selection(vec![Some(0); unit_count])
    }

    /// Returns true if the unit is new.
    pub fn insert(&mut self, id: Id, origin: usize) -> bool {
        let is_new = !self.contains(id);
        self.0[id].get_or_insert(origin);
        is_new
    }

    pub fn contains(&self, id: Id) -> bool {
        self.0[id].is_some()
    }

    pub fn has_same_units(&self, other: &Selection) -> bool {
        self.ids().eq(other.ids())
    }

    pub fn origin(&self, id: Id) -> Option<usize> {
        self.0[id]
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + '_ {
        (0..self.0.len()).filter(|&id| self.contains(id))
    }
}
