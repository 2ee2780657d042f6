//! What stands in for Rust's borrows. A call claims the addresses of all its arrays at once, and
//! waits while another thread's claim conflicts. Addresses, and not handles, since views and imports
//! share memory.

mod table;

use std::sync::Arc;

use cupola_core::{Result, extend::bail};
use smallvec::SmallVec;
pub(crate) use table::{Claim, Span, wait_for};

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
