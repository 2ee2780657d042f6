//! Parameters by which one function is both `name` and `name_into`.

use cupola_core::{
    ArrayRef, DType, Element, Result, Stream, Uninit,
    extend::{bail, write_output},
};

use crate::api::core::Array;

/// A new array, or one that the caller gives.
pub enum Output<'a> {
    New,
    Into(&'a mut Array),
}

impl Output<'_> {
    /// Runs the one of the two that the caller asked for.
    #[inline]
    pub(crate) fn by<T: Element>(
        self,
        new: impl FnOnce() -> Result<cupola_core::Array<T>>,
        into: impl FnOnce(&mut ArrayRef<T>) -> Result<()>,
    ) -> Result<Option<Array>> {
        match self {
            Self::New => Ok(Some(new()?.into())),
            Self::Into(array) => into(array.get_mut()?).map(|()| None),
        }
    }
}

/// The result of a function that was given a `New`.
pub(crate) fn made(array: Option<Array>) -> Array {
    array.expect("a new array was asked for")
}

/// An [`Output`] for a result whose shape no input decides.
pub enum Shaped<'a> {
    New(&'a [usize]),
    Into(&'a mut Array),
}

impl Shaped<'_> {
    /// The result's type, given the one that was asked for, if any.
    pub(crate) fn dtype(&self, asked: Option<DType>, default: DType) -> Result<DType> {
        match (self, asked) {
            (Self::New(_), _) => Ok(asked.unwrap_or(default)),
            (Self::Into(array), Some(asked)) if asked != array.dtype() => {
                bail!(InvalidArgument, "`dtype` is {asked}, and `out` holds {}", array.dtype())
            }
            (Self::Into(array), _) => Ok(array.dtype()),
        }
    }

    /// `write` must set every element.
    pub(crate) fn by<T: Element>(
        self,
        stream: &Stream,
        write: impl FnOnce(&mut ArrayRef<T>) -> Result<()>,
    ) -> Result<Option<Array>> {
        match self {
            Self::New(shape) => Ok(Some(write_output(Uninit::new(stream, shape)?, write)?.into())),
            Self::Into(array) => write(array.get_mut()?).map(|()| None),
        }
    }
}
