//! The parameter types of users' kernels.

use std::marker::PhantomData;

use smallvec::SmallVec;

use crate::{
    ArrayRef, DType, Element, Result,
    element::{ScalarBits, Untyped},
    error::bail,
};

/// A `const T*` parameter. Its argument is a contiguous `&ArrayRef<T>`.
#[derive(Debug)]
pub struct In<T>(PhantomData<T>);

/// A `T*` parameter. Its argument is a contiguous `&mut ArrayRef<T>`.
#[derive(Debug)]
pub struct InOut<T>(PhantomData<T>);

/// One parameter of a [`Kernel`](super::Kernel): [`In`], [`InOut`], or an [`Element`] by value.
pub trait Parameter: sealed::Sealed {
    /// What a launch takes for it.
    type Argument<'a>;
    #[doc(hidden)]
    const DECLARED: Declared;
    #[doc(hidden)]
    fn bind<'a>(argument: Self::Argument<'a>, bound: &mut Bound<'a>) -> Result<()>;
}

/// A tuple of up to 16 [`Parameter`]s.
pub trait Parameters: sealed::Sealed {
    /// The tuple of their arguments.
    type Arguments<'a>;
    #[doc(hidden)]
    const DECLARED: &'static [Declared];
    #[doc(hidden)]
    fn bind<'a>(arguments: Self::Arguments<'a>, bound: &mut Bound<'a>) -> Result<()>;
}

pub(super) use sealed::{Bound, Declared, Passing};

mod sealed {
    use super::{ArrayRef, DType, ScalarBits, SmallVec, Untyped};

    pub trait Sealed {}

    #[derive(Clone, Copy, Debug)]
    pub(crate) enum Passing {
        Value,
        In,
        InOut,
    }

    #[derive(Clone, Copy, Debug)]
    pub struct Declared(pub(crate) Passing, pub(crate) DType);

    /// One launch's arguments.
    #[derive(Debug, Default)]
    pub struct Bound<'a> {
        pub(crate) values: SmallVec<[ScalarBits; 16]>,
        pub(crate) reads: SmallVec<[&'a ArrayRef<Untyped>; 8]>,
        pub(crate) writes: SmallVec<[&'a mut ArrayRef<Untyped>; 8]>,
    }
}

impl Bound<'_> {
    #[inline]
    fn push_address(&mut self, array: &ArrayRef<Untyped>) -> Result<()> {
        if !array.is_contiguous() {
            bail!(
                Shape,
                "argument {} is a view of shape {:?} with strides {:?}, and the kernel takes a bare \
                 pointer; `copy` it first",
                self.values.len() + 1,
                array.shape(),
                array.strides()
            );
        }
        self.values.push(ScalarBits::of(array.raw.address()));
        Ok(())
    }
}

impl<T: Element> sealed::Sealed for T {}
impl<T: Element> Parameter for T {
    type Argument<'a> = T;
    const DECLARED: Declared = Declared(Passing::Value, T::DTYPE);

    #[inline]
    fn bind(value: T, bound: &mut Bound<'_>) -> Result<()> {
        bound.values.push(ScalarBits::of(value));
        Ok(())
    }
}

impl<T: Element> sealed::Sealed for In<T> {}
impl<T: Element> Parameter for In<T> {
    type Argument<'a> = &'a ArrayRef<T>;
    const DECLARED: Declared = Declared(Passing::In, T::DTYPE);

    #[inline]
    fn bind<'a>(array: &'a ArrayRef<T>, bound: &mut Bound<'a>) -> Result<()> {
        bound.push_address(array.untyped())?;
        bound.reads.push(array.untyped());
        Ok(())
    }
}

impl<T: Element> sealed::Sealed for InOut<T> {}
impl<T: Element> Parameter for InOut<T> {
    type Argument<'a> = &'a mut ArrayRef<T>;
    const DECLARED: Declared = Declared(Passing::InOut, T::DTYPE);

    #[inline]
    fn bind<'a>(array: &'a mut ArrayRef<T>, bound: &mut Bound<'a>) -> Result<()> {
        bound.push_address(array.untyped())?;
        bound.writes.push(array.untyped_mut());
        Ok(())
    }
}

macro_rules! tuples {
    (@one $($type:ident $argument:ident)*) => {
        impl<$($type: Parameter),*> sealed::Sealed for ($($type,)*) {}
        impl<$($type: Parameter),*> Parameters for ($($type,)*) {
            type Arguments<'a> = ($($type::Argument<'a>,)*);
            const DECLARED: &'static [Declared] = &[$($type::DECLARED),*];

            #[inline]
            fn bind<'a>(($($argument,)*): Self::Arguments<'a>, _bound: &mut Bound<'a>) -> Result<()> {
                $($type::bind($argument, _bound)?;)*
                Ok(())
            }
        }
    };
    () => { tuples!(@one); };
    ($type:ident $argument:ident $($rest:ident)*) => {
        tuples!(@one $type $argument $($rest)*);
        tuples!($($rest)*);
    };
}
tuples!(A a B b C c D d E e F f G g H h I i J j K k L l M m N n O o P p);
