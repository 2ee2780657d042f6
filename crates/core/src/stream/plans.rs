//! Keeping plans that are slow to make, within a bound on their memory.

use std::{
    hash::Hash,
    sync::{Arc, Weak},
};

use rustc_hash::FxHashMap;

use crate::Result;

/// The bytes that one cache may hold, besides the plans that are kept.
const BUDGET: usize = 256 << 20;
/// It may hold this many of any size, or a loop over a few huge ones would plan every time.
const ALWAYS_HELD: usize = 4;

/// All that a vendor's plan depends on. See [`Submission::plan`](super::Submission::plan).
pub trait PlanSpec: Clone + Hash + Eq + Send + 'static {
    /// What is made of it.
    type Plan: Send + 'static;

    /// Whether no thread of ours may capture while a plan is made. cuFFT fails to plan a length with a
    /// large factor during a capture.
    fn excludes_captures(&self) -> bool {
        true
    }

    /// Makes the plan. The context is current.
    fn make(&self) -> Result<Self::Plan>;

    /// About how much memory the plan holds.
    fn bytes(&self) -> usize;
}

/// While this or a clone lives, the plans that were asked for with it stay in their caches.
#[derive(Clone, Debug, Default)]
pub struct Keeper(Arc<()>);

/// Plans by key, of which those that were used longest ago go first.
#[derive(Debug)]
pub struct PlanCache<K, P> {
    entries: FxHashMap<K, Entry<P>>,
    clock: u64,
}

#[derive(Debug)]
struct Entry<P> {
    plan: P,
    bytes: usize,
    last_use: u64,
    keepers: Vec<Weak<()>>,
}

impl<K, P> Default for PlanCache<K, P> {
    fn default() -> Self {
        Self { entries: FxHashMap::default(), clock: 0 }
    }
}

impl<K: Hash + Eq, P> PlanCache<K, P> {
    /// The plan, which counts as used now.
    pub fn get(&mut self, key: &K, keeper: Option<&Keeper>) -> Option<&mut P> {
        let entry = self.entries.get_mut(key)?;
        self.clock += 1;
        entry.last_use = self.clock;
        if let Some(Keeper(keeper)) = keeper {
            let keeper = Arc::downgrade(keeper);
            entry.keepers.retain(|other| other.strong_count() > 0 && !other.ptr_eq(&keeper));
            entry.keepers.push(keeper);
        }
        Some(&mut entry.plan)
    }

    /// Adds a plan, unless there is one for `key`.
    pub fn insert(&mut self, key: K, plan: P, bytes: usize) {
        let last_use = self.clock;
        self.entries.entry(key).or_insert(Entry { plan, bytes, last_use, keepers: Vec::new() });
    }

    /// Takes out the plans that have to go before one of `bytes` comes in.
    pub fn make_room(&mut self, bytes: usize) -> Vec<P> {
        if self.has_room_for(bytes) {
            return Vec::new();
        }
        let mut uses: Vec<_> = self.loose().map(|entry| (entry.last_use, entry.bytes)).collect();
        uses.sort_unstable();
        // Half goes at once, since a stream has to be waited for each time.
        let mut held = bytes;
        let newest_to_go = uses.into_iter().rev().zip(2..).find(|&((_, bytes), count)| {
            held = held.saturating_add(bytes);
            held > BUDGET / 2 && count > ALWAYS_HELD
        });
        let Some(((cut, _), _)) = newest_to_go else { return Vec::new() };
        let gone = self.entries.extract_if(|_, entry| entry.last_use <= cut && !entry.is_kept());
        gone.map(|(_, entry)| entry.plan).collect()
    }

    pub(super) fn contains(&self, key: &K) -> bool {
        self.entries.contains_key(key)
    }

    pub(super) fn has_room_for(&self, bytes: usize) -> bool {
        self.loose().count() < ALWAYS_HELD
            || self.loose().fold(bytes, |sum, entry| sum.saturating_add(entry.bytes)) <= BUDGET
    }

    fn loose(&self) -> impl Iterator<Item = &Entry<P>> {
        self.entries.values().filter(|entry| !entry.is_kept())
    }
}

impl<P> Entry<P> {
    fn is_kept(&self) -> bool {
        self.keepers.iter().any(|keeper| keeper.strong_count() > 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add(cache: &mut PlanCache<u32, u32>, key: u32, keeper: Option<&Keeper>) -> Vec<u32> {
        let mut gone = cache.make_room(BUDGET / 8);
        cache.insert(key, key, BUDGET / 8);
        cache.get(&key, keeper);
        gone.sort_unstable();
        gone
    }

    #[test]
    fn the_plans_used_longest_ago_go_first() {
        let mut cache = PlanCache::default();
        (0..8).for_each(|key| assert!(add(&mut cache, key, None).is_empty()));
        cache.get(&1, None);
        assert_eq!(add(&mut cache, 8, None), [0, 2, 3, 4, 5]);
        assert_eq!(cache.make_room(usize::MAX), [6]);
    }

    #[test]
    fn a_few_huge_plans_do_not_push_each_other_out() {
        let mut cache = PlanCache::default();
        for key in 0..ALWAYS_HELD {
            assert!(cache.make_room(BUDGET).is_empty());
            cache.insert(key, key, BUDGET);
            cache.get(&key, None);
        }
        assert_eq!(cache.make_room(1), [0]);
    }

    #[test]
    fn a_plan_stays_as_long_as_its_keeper() {
        let (mut cache, keeper) = (PlanCache::default(), Keeper::default());
        add(&mut cache, 0, Some(&keeper));
        assert!((1..20).all(|key| !add(&mut cache, key, None).contains(&0)));
        drop(keeper);
        assert!((20..28).any(|key| add(&mut cache, key, None).contains(&0)));
    }
}
