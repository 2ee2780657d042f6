//! What Java's handles stand for. They hold ids that are never used twice, and a call holds its own
//! reference, so one that is closed at any moment, on any thread, is at worst an exception.

use std::{
    any::Any,
    sync::{Arc, LazyLock},
};

use cupola_core::{Result, extend::bail};
use parking_lot::RwLock;
use rustc_hash::FxHashMap;

#[derive(Default)]
struct Table {
    last_id: i64,
    open: FxHashMap<i64, Arc<dyn Any + Send + Sync>>,
}

static TABLE: LazyLock<RwLock<Table>> = LazyLock::new(RwLock::default);

pub(super) fn insert(value: Arc<dyn Any + Send + Sync>) -> i64 {
    let table = &mut *TABLE.write();
    table.last_id += 1;
    table.open.insert(table.last_id, value);
    table.last_id
}

pub(super) fn get<T: Any + Send + Sync>(name: &str, id: i64) -> Result<Arc<T>> {
    let value = TABLE.read().open.get(&id).cloned();
    match value.and_then(|value| value.downcast().ok()) {
        Some(value) => Ok(value),
        None => bail!(InvalidArgument, "`{name}` is closed"),
    }
}

pub(super) fn remove(id: i64) {
    let value = TABLE.write().open.remove(&id);
    // It may wait for the GPU, so the lock is released first.
    drop(value);
}
