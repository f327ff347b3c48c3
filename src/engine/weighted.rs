//! The store of Dijkstra's algorithm, for any queue: a cost, a parent and a label for each state.

use super::cost_table::{CostTable, Integers};
use super::kind::{Additive, Frontier, Kind, Length, Schedule, Summed};
use super::labels::{Label, Labels};
use crate::space::{Bits, Packed, NOWHERE};
use std::cmp::Ordering;

type Cost<Q> = <<Q as Queue>::Costs as CostTable>::Cost;

/// Decides which state is popped next. It may hold a state several times, at different costs.
pub trait Queue {
    /// Usually `Integers<u32>`. It changes to `u64` by itself when a cost does not fit.
    type Costs: CostTable;
    /// Whether a state is popped again when its cost is lowered, as in A*.
    const REOPENS: bool = false;
    /// Whether rounding can make a total decrease. A popped state must then ignore it.
    const ROUNDS: bool = false;

    fn new(size: usize) -> Self;
    /// Takes a move that lowers the cost of `id`. For a start, `from` is `NOWHERE`.
    fn push(&mut self, from: u32, id: u32, cost: Cost<Self>);
    /// Takes a move that equals the best cost of `id`.
    fn tie(&mut self, _from: u32, _id: u32, _cost: Cost<Self>) {}
    /// An entry of least cost. It may be called again after it returns `None`.
    fn pop(&mut self, costs: &Self::Costs) -> Option<(u32, Cost<Self>)>;
    /// See [`Frontier::upcoming`].
    fn upcoming(&self, _skipped: usize) -> Option<u32> {
        None
    }
    /// Refuses a move whose cost does not suit the queue.
    fn check(&self, _step: &Cost<Self>) -> Result<(), &'static str> {
        Ok(())
    }
}

#[derive(Debug)]
pub struct Weighted<Q: Queue> {
    queue: Q,
    costs: Q::Costs,
    popped: Bits,
    /// The parent's id minus the state's, which is small in most spaces. It is zero for a start.
    parents: Packed<i16, i32>,
    labels: Labels,
    keeps_paths: bool,
    adds_costs: bool,
    from: u32,
}

impl<Q: Queue> Weighted<Q> {
    pub(crate) fn queue(&self) -> &Q {
        &self.queue
    }

    pub(crate) fn queue_mut(&mut self) -> &mut Q {
        &mut self.queue
    }

    /// Records that a move gave its total, so that a path may not cost the sum of its moves.
    pub(crate) fn note_total(&mut self) {
        self.adds_costs = false;
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.from != NOWHERE
    }

    pub(crate) fn popped_ids(&self) -> impl Iterator<Item = u32> + '_ {
        self.popped.iter()
    }

    pub(crate) fn was_popped(&self, id: u32) -> bool {
        self.popped.contains(id)
    }

    pub(crate) fn best_cost(&self, id: u32) -> Option<Cost<Q>> {
        self.costs.get(id)
    }

    pub(crate) fn parent(&self, id: u32) -> Option<u32> {
        Some(id.wrapping_add_signed(self.parents.get(id))).filter(|&parent| parent != id)
    }

    pub(crate) fn path_back(&self, id: u32) -> impl Iterator<Item = (u32, Label)> + '_ {
        std::iter::successors(Some(id), |&id| self.parent(id)).map(|id| (id, self.labels.get(id)))
    }
}

impl<Q: Queue> Frontier for Weighted<Q> {
    type Cost = Cost<Q>;

    #[inline]
    fn new(size: usize) -> Self {
        Weighted {
            queue: Q::new(size),
            costs: Q::Costs::new(size),
            popped: Bits::new(size),
            parents: Packed::new(size),
            labels: Labels::new(size),
            keeps_paths: true,
            adds_costs: true,
            from: NOWHERE,
        }
    }

    /// A tie keeps the old parent. Otherwise zero-cost moves could make a cycle of parents.
    #[inline(always)]
    fn relax(&mut self, id: u32, total: Cost<Q>, label: Label) {
        if Q::ROUNDS && self.costs.get(id).is_some_and(|best| best <= total || self.was_popped(id))
        {
            return;
        }
        match self.costs.lower(id, &total) {
            Ordering::Less => {
                if self.keeps_paths {
                    self.parents.set(id, self.from.wrapping_sub(id) as i32);
                    self.labels.set(id, label);
                }
                self.queue.push(self.from, id, total);
            }
            Ordering::Equal => self.queue.tie(self.from, id, total),
            Ordering::Greater => {}
        }
    }

    fn current(&self) -> Cost<Q> {
        self.costs.current()
    }

    fn upcoming(&self, skipped: usize) -> Option<u32> {
        self.queue.upcoming(skipped)
    }
}

impl<Q: Queue> Schedule for Weighted<Q> {
    fn start(&mut self, id: u32, cost: Cost<Q>) {
        if self.costs.lower(id, &cost).is_lt() {
            self.queue.push(NOWHERE, id, cost);
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        loop {
            let (id, cost) = self.queue.pop(&self.costs)?;
            let is_best = match Q::REOPENS {
                true => self.costs.get(id).as_ref() == Some(&cost),
                false => self.popped.insert(id),
            };
            if is_best {
                self.from = id;
                self.costs.set_current(cost);
                return Some(id);
            }
        }
    }
}

impl<Q: Queue> Kind for Weighted<Q> {
    fn popped(&self) -> Vec<u32> {
        self.popped_ids().collect()
    }

    #[inline(always)]
    fn is_final(&self, id: u32) -> bool {
        self.costs
            .get(id)
            .is_some_and(|cost| self.has_begun() && (cost <= self.current() || self.was_popped(id)))
    }

    fn cost(&mut self, id: u32) -> Option<Cost<Q>> {
        self.best_cost(id)
    }

    fn ancestors(&mut self, id: u32) -> impl Iterator<Item = (u32, Label)> {
        self.path_back(id)
    }

    fn forget_paths(&mut self) {
        self.keeps_paths = false;
    }
}

impl<Q: Queue> Summed for Weighted<Q>
where
    Cost<Q>: Length,
{
    type Step = Cost<Q>;

    #[inline(always)]
    fn after(&self, step: Cost<Q>) -> Result<Cost<Q>, &'static str> {
        self.queue.check(&step)?;
        self.current().plus(step)
    }
}

impl<N, Q: Queue<Costs = Integers<N>>> Additive for Weighted<Q>
where
    Integers<N>: CostTable<Cost = u64>,
{
    fn adds_costs(&self) -> bool {
        self.adds_costs
    }
}
