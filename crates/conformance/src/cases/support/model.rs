//! An array on the host, as the bits of its elements in row-major order.

use std::any::Any;

use anyhow::Result;
use cupola_core::{Array, ArrayRef, Complex32, Complex64, DType, Element, Stream, bf16, f16};
use fastrand::Rng;

use super::{Expect, Value};

#[derive(Clone)]
pub(crate) struct Model {
    pub(crate) dtype: DType,
    pub(crate) shape: Vec<usize>,
    pub(crate) bits: Vec<u128>,
}

impl Model {
    pub(crate) fn new(dtype: DType, shape: &[usize], values: &[Value]) -> Self {
        Self::from_fn(dtype, shape, &mut |index| values[index])
    }

    pub(crate) fn from_fn(
        dtype: DType,
        shape: &[usize],
        value: &mut dyn FnMut(usize) -> Value,
    ) -> Self {
        let bits = (0..shape.iter().product()).map(|index| value(index).encode(dtype)).collect();
        Self { dtype, shape: shape.into(), bits }
    }

    /// Random bits, and so NaNs with all kinds of payloads.
    pub(crate) fn noise(dtype: DType, shape: &[usize], seed: u64) -> Self {
        let (mut rng, width) =
            (Rng::with_seed(seed), if dtype == DType::Bool { 1 } else { 8 * dtype.size() });
        let bits =
            (0..shape.iter().product::<usize>()).map(|_| rng.u128(..) >> (128 - width)).collect();
        Self { dtype, shape: shape.into(), bits }
    }

    /// Whole numbers for which any order of adding gives the exact sum: floats from -4 to 4, and
    /// integers of any size.
    pub(crate) fn whole(dtype: DType, shape: &[usize], seed: u64) -> Self {
        if !dtype.is_float() && !dtype.is_complex() {
            return Self::noise(dtype, shape, seed);
        }
        let mut rng = Rng::with_seed(seed);
        let mut part = move || f64::from(rng.i8(-4..=4));
        Self::from_fn(dtype, shape, &mut |_| Value::Complex(Complex64::new(part(), part())))
    }

    /// Numbers from -1 to 1 that use all of their bits.
    pub(crate) fn uniform(dtype: DType, shape: &[usize], seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut part = move || 2.0 * rng.f64() - 1.0;
        Self::from_fn(dtype, shape, &mut |_| Value::Complex(Complex64::new(part(), part())))
    }

    pub(crate) fn of<T: Element>(elements: Vec<T>, shape: &[usize]) -> Self {
        Self { dtype: T::DTYPE, shape: shape.into(), bits: to_bits(&elements) }
    }

    pub(crate) fn download<T: Element>(stream: &Stream, array: &ArrayRef<T>) -> Result<Self> {
        Ok(Self::of(array.to_vec(stream)?, array.shape()))
    }

    pub(crate) fn upload<T: Element>(&self, stream: &Stream) -> Result<Array<T>> {
        Ok(Array::from_slice(stream, &self.elements(), &self.shape)?)
    }

    pub(crate) fn elements<T: Element>(&self) -> Vec<T> {
        *from_bits(self.dtype, &self.bits).downcast().expect("the model is of this type")
    }

    pub(crate) fn values(&self) -> Vec<Value> {
        self.bits.iter().map(|&bits| Value::decode(self.dtype, bits)).collect()
    }

    /// Expects these very bits.
    pub(crate) fn bitwise(&self) -> Vec<Expect> {
        self.bits.iter().map(|&bits| Expect::Bits(bits)).collect()
    }

    /// The elements at `offsets`.
    pub(crate) fn picked(&self, shape: &[usize], offsets: &[usize]) -> Self {
        let bits = offsets.iter().map(|&offset| self.bits[offset]).collect();
        Self { dtype: self.dtype, shape: shape.into(), bits }
    }

    pub(crate) fn broadcast_to(&self, shape: &[usize]) -> Self {
        let own = [vec![1; shape.len() - self.shape.len()], self.shape.clone()].concat();
        let stride = |axis: usize| if own[axis] == 1 { 0 } else { stride_of(&own, axis) };
        let axes: Vec<_> = (0..shape.len()).map(|axis| (shape[axis], stride(axis))).collect();
        self.picked(shape, &offsets(0, &axes))
    }
}

pub(super) fn stride_of(shape: &[usize], axis: usize) -> isize {
    shape[axis + 1..].iter().product::<usize>() as isize
}

/// The offset of every element, in row-major order, given each axis's length and stride.
pub(crate) fn offsets(first: usize, axes: &[(usize, isize)]) -> Vec<usize> {
    let mut offsets = vec![first];
    for &(len, stride) in axes {
        let mut longer = Vec::with_capacity(offsets.len() * len);
        for base in offsets {
            longer.extend((0..len as isize).map(|index| base.wrapping_add_signed(index * stride)));
        }
        offsets = longer;
    }
    offsets
}

/// Where each run through `axes` of a row-major array starts, and the offsets within a run.
pub(crate) fn along(shape: &[usize], axes: &[isize]) -> (Vec<usize>, Vec<usize>) {
    let part = |is_named: bool| {
        let named =
            |axis: usize| axes.iter().any(|a| a.rem_euclid(shape.len() as isize) == axis as isize);
        let chosen = (0..shape.len()).filter(|&axis| named(axis) == is_named);
        offsets(0, &chosen.map(|axis| (shape[axis], stride_of(shape, axis))).collect::<Vec<_>>())
    };
    (part(false), part(true))
}

macro_rules! conversions {
    ($($dtype:ident $type:ty: $to_bits:expr, $from_bits:expr;)+) => {
        fn to_bits(elements: &dyn Any) -> Vec<u128> {
            $(if let Some(elements) = elements.downcast_ref::<Vec<$type>>() {
                let convert: fn($type) -> u128 = $to_bits;
                return elements.iter().map(|&element| convert(element)).collect();
            })+
            unreachable!("every element type is listed")
        }

        fn from_bits(dtype: DType, bits: &[u128]) -> Box<dyn Any> {
            match dtype {
                $(DType::$dtype => Box::new(bits.iter().copied().map($from_bits).collect::<Vec<$type>>()),)+
                _ => unreachable!("every element type is listed"),
            }
        }
    };
}

conversions! {
    Bool bool: u128::from, |bits| bits != 0;
    U8 u8: u128::from, |bits| bits as u8;
    I8 i8: |x| x.cast_unsigned().into(), |bits| bits as i8;
    U16 u16: u128::from, |bits| bits as u16;
    I16 i16: |x| x.cast_unsigned().into(), |bits| bits as i16;
    U32 u32: u128::from, |bits| bits as u32;
    I32 i32: |x| x.cast_unsigned().into(), |bits| bits as i32;
    U64 u64: u128::from, |bits| bits as u64;
    I64 i64: |x| x.cast_unsigned().into(), |bits| bits as i64;
    F16 f16: |x| x.to_bits().into(), |bits| f16::from_bits(bits as u16);
    Bf16 bf16: |x| x.to_bits().into(), |bits| bf16::from_bits(bits as u16);
    F32 f32: |x| x.to_bits().into(), |bits| f32::from_bits(bits as u32);
    F64 f64: |x| x.to_bits().into(), |bits| f64::from_bits(bits as u64);
    Complex32 Complex32: |z| u128::from(z.re.to_bits()) | u128::from(z.im.to_bits()) << 32,
        |bits| Complex32::new(f32::from_bits(bits as u32), f32::from_bits((bits >> 32) as u32));
    Complex64 Complex64: |z| u128::from(z.re.to_bits()) | u128::from(z.im.to_bits()) << 64,
        |bits| Complex64::new(f64::from_bits(bits as u64), f64::from_bits((bits >> 64) as u64));
}
