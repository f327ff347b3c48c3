//! Disjoint sets of small numbers, for components that one-way moves join.

/// The root of a set is its least number. A number that was never joined takes no memory.
#[derive(Debug, Default)]
pub struct UnionFind {
    parents: Vec<u32>,
}

impl UnionFind {
    #[inline]
    pub fn root(&mut self, mut number: u32) -> u32 {
        while let Some(&parent) = self.parents.get(number as usize).filter(|&&up| up != number) {
            self.parents[number as usize] = self.parents[parent as usize];
            number = self.parents[number as usize];
        }
        number
    }

    pub fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents.extend(self.parents.len() as u32..=a.max(b));
        self.parents[a.max(b) as usize] = a.min(b);
    }
}
