//! What stands in for Rust's borrows. A call claims the addresses of all its arrays at once, and
//! waits while another thread's claim conflicts. Addresses, and not handles, since views and imports
//! share memory.

use std::{cell::Cell, marker::PhantomData, ops::Range, sync::Arc};

use cupola_core::{Result, extend::bail};
use parking_lot::{Condvar, Mutex};
use smallvec::SmallVec;

use crate::api::core::Array;

/// An argument through which a call reaches arrays that somebody could be writing.
pub(crate) trait Holds {
    fn arrays<'a>(&'a self, each: &mut dyn FnMut(&'a Array));
}

impl<H: Holds> Holds for &H {
    fn arrays<'a>(&'a self, each: &mut dyn FnMut(&'a Array)) {
        (**self).arrays(each);
    }
}

impl<H: Holds> Holds for Option<H> {
    fn arrays<'a>(&'a self, each: &mut dyn FnMut(&'a Array)) {
        self.iter().for_each(|holder| holder.arrays(each));
    }
}

impl<H: Holds> Holds for Arc<H> {
    fn arrays<'a>(&'a self, each: &mut dyn FnMut(&'a Array)) {
        (**self).arrays(each);
    }
}

impl<H: Holds> Holds for Vec<H> {
    fn arrays<'a>(&'a self, each: &mut dyn FnMut(&'a Array)) {
        self.iter().for_each(|holder| holder.arrays(each));
    }
}

/// Arguments by name.
pub(crate) type Arguments<'a> = [(&'a str, &'a dyn Holds)];

struct Entry {
    ticket: u64,
    span: Range<u64>,
    writes: bool,
}

struct Table {
    tickets: u64,
    entries: Vec<Entry>,
}

static TABLE: Mutex<Table> = Mutex::new(Table { tickets: 0, entries: Vec::new() });
static RELEASED: Condvar = Condvar::new();
thread_local!(static CLAIMS_HERE: Cell<usize> = const { Cell::new(0) });

/// It ends on the thread that made it.
pub(crate) struct Claim(u64, PhantomData<*const ()>);

/// Refuses outputs that are read-only or overlap another argument, and claims all the arrays.
pub(crate) fn claim(reads: &Arguments<'_>, writes: &Arguments<'_>) -> Result<Claim> {
    let mut arrays = SmallVec::<[(&str, &Array); 8]>::new();
    for &(name, holder) in writes {
        holder.arrays(&mut |array| arrays.push((name, array)));
    }
    let outputs = arrays.len();
    for &(name, holder) in reads {
        holder.arrays(&mut |array| arrays.push((name, array)));
    }
    for (place, &(name, output)) in arrays[..outputs].iter().enumerate() {
        if !output.is_writable() {
            bail!(InvalidArgument, "`{name}` is read-only");
        }
        if let Some((other, _)) = arrays[place + 1..].iter().find(|a| output.may_overlap(a.1)) {
            bail!(InvalidArgument, "the output `{name}` overlaps `{other}`");
        }
    }
    let wanted = arrays.iter().enumerate().map(|(place, a)| (a.1.view().span(), place < outputs));
    wait_for(&wanted.collect::<SmallVec<[_; 8]>>())
}

fn wait_for(wanted: &[(Range<u64>, bool)]) -> Result<Claim> {
    let conflicts = |entry: &Entry| {
        wanted.iter().any(|(span, writes)| {
            (*writes || entry.writes)
                && span.start.max(entry.span.start) < span.end.min(entry.span.end)
        })
    };
    let mut table = TABLE.lock();
    while table.entries.iter().any(conflicts) {
        if CLAIMS_HERE.get() > 0 {
            bail!(Busy, "an array is in use, and waiting for it inside a callback could deadlock");
        }
        RELEASED.wait(&mut table);
    }
    table.tickets += 1;
    let ticket = table.tickets;
    let entry = |(span, writes)| Entry { ticket, span, writes };
    table.entries.extend(wanted.iter().cloned().map(entry));
    CLAIMS_HERE.set(CLAIMS_HERE.get() + 1);
    Ok(Claim(ticket, PhantomData))
}

impl Drop for Claim {
    fn drop(&mut self) {
        CLAIMS_HERE.set(CLAIMS_HERE.get() - 1);
        TABLE.lock().entries.retain(|entry| entry.ticket != self.0);
        RELEASED.notify_all();
    }
}
