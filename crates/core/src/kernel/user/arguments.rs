//! One launch's arguments.

use std::{ffi::c_void, mem::MaybeUninit};

use smallvec::SmallVec;

use crate::{ArrayRef, Result, element::Untyped, error::bail};

/// The values that the kernel gets, and the arrays whose addresses are among them.
// Public only because hidden items of `Parameter` name it.
#[allow(unreachable_pub)]
#[derive(Debug, Default)]
pub struct Bound<'a> {
    pub(super) values: Values,
    pub(super) reads: SmallVec<[&'a ArrayRef<Untyped>; 8]>,
    pub(super) writes: SmallVec<[&'a mut ArrayRef<Untyped>; 8]>,
}

impl<'a> Bound<'a> {
    #[inline]
    pub(super) fn read(&mut self, array: &'a ArrayRef<Untyped>) -> Result<()> {
        self.push_address(array)?;
        self.reads.push(array);
        Ok(())
    }

    #[inline]
    pub(super) fn write(&mut self, array: &'a mut ArrayRef<Untyped>) -> Result<()> {
        self.push_address(array)?;
        self.writes.push(array);
        Ok(())
    }

    #[inline]
    fn push_address(&mut self, array: &ArrayRef<Untyped>) -> Result<()> {
        if !array.is_contiguous() {
            bail!(
                Shape,
                "argument {} is a view of shape {:?} with strides {:?}, and the kernel takes a bare \
                 pointer; `copy` it first",
                self.values.starts.len() + 1,
                array.shape(),
                array.strides()
            );
        }
        self.values.push(array.raw.address());
        Ok(())
    }
}

/// Each value starts a word. Only structs can make them too many to be kept inline.
#[derive(Debug, Default)]
pub(super) struct Values {
    /// A struct's padding is uninitialised.
    words: SmallVec<[MaybeUninit<u64>; 32]>,
    starts: SmallVec<[u16; 16]>,
}

impl Values {
    #[inline]
    pub(super) fn push<T: Copy>(&mut self, value: T) {
        // CUDA's limit, which also keeps the starts of 16 values within a `u16`.
        const { assert!(size_of::<T>() < 32 << 10, "a kernel's arguments take under 32 KiB") };
        let start = self.words.len();
        self.starts.push(start as u16);
        for _ in 0..size_of::<T>().div_ceil(8) {
            self.words.push(MaybeUninit::uninit());
        }
        // SAFETY: the new words have room for it.
        unsafe { self.words.as_mut_ptr().add(start).cast::<T>().write_unaligned(value) }
    }

    /// All the values must stay within CUDA's limit.
    pub(super) fn push_bytes(&mut self, bytes: &[u8]) {
        self.starts.push(self.words.len() as u16);
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.words.push(MaybeUninit::new(u64::from_ne_bytes(word)));
        }
    }

    /// Lends a pointer to each value, as the driver takes them. Returning them would cost a copy.
    #[inline]
    pub(super) fn with_pointers<R>(&self, body: impl FnOnce(&mut [*mut c_void]) -> R) -> R {
        let (words, mut pointers) = (self.words.as_ptr().cast_mut(), SmallVec::<[_; 16]>::new());
        for &start in &self.starts {
            pointers.push(words.wrapping_add(start.into()).cast());
        }
        body(&mut pointers)
    }
}
