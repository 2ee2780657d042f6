//! Our stream and arrays as raw pointers, for one call that Cupola does not wrap.

use std::{ffi::c_void, ptr};

use smallvec::SmallVec;

use crate::{
    ArrayRef, Result, Stream,
    element::Untyped,
    error::named,
    storage::Claimant,
    stream::{Reads, Writes, claim},
};

/// An array for [`Stream::lend`], from [`loan`](ArrayRef::loan) or [`loan_mut`](ArrayRef::loan_mut).
#[derive(Debug)]
pub struct Loan<'a>(Lent<'a>);

#[derive(Debug)]
enum Lent<'a> {
    Read(&'a ArrayRef<Untyped>),
    Write(&'a mut ArrayRef<Untyped>),
}

impl<T> ArrayRef<T> {
    /// The array, for other code to read.
    pub fn loan(&self) -> Loan<'_> {
        Loan(Lent::Read(self.untyped()))
    }

    /// The array, for other code to read and write.
    pub fn loan_mut(&mut self) -> Loan<'_> {
        Loan(Lent::Write(self.untyped_mut()))
    }
}

impl Stream {
    /// Gives `call` a `CUstream`, and the address of each array's first element. Work that it queues
    /// on that stream is ordered like any operation of ours, and keeps the arrays' memory alive.
    ///
    /// The device's context is current during the call. A view keeps its [strides](ArrayRef::strides).
    /// On the host the stream is null, and the work must be done on return. It cannot be recorded.
    ///
    /// ```
    /// # use cupola_core::*;
    /// # let stream = Device::host().stream()?;
    /// # unsafe fn their_copy(to: *mut f32, from: *const f32, n: usize, _: *mut std::ffi::c_void) {
    /// #     unsafe { to.copy_from(from, n) }
    /// # }
    /// let (x, mut y) = (Array::full(&stream, [4], 1f32)?, Array::<f32>::zeros(&stream, [4])?);
    /// stream.lend([x.loan(), y.loan_mut()], |raw_stream, [x, y]| unsafe {
    ///     their_copy(y.cast(), x.cast(), 4, raw_stream)
    /// })?;
    /// assert_eq!(y.to_vec(&stream)?, [1.0; 4]);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn lend<R, const N: usize>(
        &self,
        arrays: [Loan<'_>; N],
        call: impl FnOnce(*mut c_void, [*mut c_void; N]) -> R,
    ) -> Result<R> {
        let (mut reads, mut writes) = (SmallVec::<[_; 8]>::new(), SmallVec::<[_; 8]>::new());
        let addresses = arrays.map(|Loan(lent)| match lent {
            Lent::Read(array) => (array.raw.address(), reads.push(array)).0,
            Lent::Write(array) => (array.raw.address(), writes.push(array)).0,
        });
        let pointers = addresses.map(|address| address as *mut c_void);
        lend(self, &reads, &mut writes, |raw| call(raw, pointers))
    }
}

/// [`Stream::lend`], for any number of arrays.
pub fn lend<R>(
    stream: &Stream,
    reads: &Reads<'_>,
    writes: &mut Writes<'_>,
    call: impl FnOnce(*mut c_void) -> R,
) -> Result<R> {
    named("lend", || {
        stream.check_devices(reads, writes)?;
        stream.waitable()?;
        let _claim = claim(reads, writes, Claimant::Lender)?;
        if stream.device().is_host() {
            return Ok(call(ptr::null_mut()));
        }
        let lane = stream.lane_for(reads, writes)?;
        lane.ordered(reads, writes, |queue, _| Ok(call(queue.raw().cast())))
    })
}
