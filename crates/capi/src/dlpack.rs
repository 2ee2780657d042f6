//! DLPack's tensors, version 1 and the unversioned one before it.

use std::{ffi::c_void, ptr};

use cupola_core::{
    DType, Device, MAX_RANK, Result,
    extend::{Detached, address, bail},
};

use crate::{
    api::{
        Choice,
        core::{Array, Stream},
    },
    c,
};

const CPU: i32 = 1;
const CUDA: i32 = 2;
const CUDA_HOST: i32 = 3;
const CUDA_MANAGED: i32 = 13;
const READ_ONLY: u64 = 1;

#[repr(C)]
pub(crate) struct Tensor {
    data: *mut c_void,
    /// Its kind, and its number.
    device: [i32; 2],
    rank: i32,
    dtype: DataType,
    shape: *const i64,
    /// Null for row-major order.
    strides: *const i64,
    byte_offset: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
struct DataType {
    code: u8,
    bits: u8,
    lanes: u16,
}

type Deleter<M> = Option<unsafe extern "C" fn(*mut M)>;

#[repr(C)]
pub struct DLManagedTensor {
    tensor: Tensor,
    context: *mut c_void,
    deleter: Deleter<Self>,
}

#[repr(C)]
pub struct DLManagedTensorVersioned {
    version: [u32; 2],
    context: *mut c_void,
    deleter: Deleter<Self>,
    flags: u64,
    tensor: Tensor,
}

/// A tensor with its deleter.
pub(crate) trait Managed: Sized + 'static {
    fn new(tensor: Tensor, is_writable: bool, deleter: Deleter<Self>) -> Result<Self>;
    /// The tensor, and whether it may be written.
    fn contents(&self) -> Result<(&Tensor, bool)>;
    fn deleter(&self) -> Deleter<Self>;
}

impl Managed for DLManagedTensor {
    fn new(tensor: Tensor, is_writable: bool, deleter: Deleter<Self>) -> Result<Self> {
        if !is_writable {
            bail!(InvalidArgument, "before version 1, DLPack has no read-only arrays; `copy` it");
        }
        Ok(Self { tensor, context: ptr::null_mut(), deleter })
    }

    fn contents(&self) -> Result<(&Tensor, bool)> {
        Ok((&self.tensor, true))
    }

    fn deleter(&self) -> Deleter<Self> {
        self.deleter
    }
}

impl Managed for DLManagedTensorVersioned {
    fn new(tensor: Tensor, is_writable: bool, deleter: Deleter<Self>) -> Result<Self> {
        let flags = if is_writable { 0 } else { READ_ONLY };
        Ok(Self { version: [1, 0], context: ptr::null_mut(), deleter, flags, tensor })
    }

    fn contents(&self) -> Result<(&Tensor, bool)> {
        if let [major @ (0 | 2..), minor] = self.version {
            bail!(Unsupported, "the tensor is of DLPack {major}.{minor}, and Cupola reads 1.x");
        }
        Ok((&self.tensor, self.flags & READ_ONLY == 0))
    }

    fn deleter(&self) -> Deleter<Self> {
        self.deleter
    }
}

/// Calls the tensor's deleter when it is dropped.
pub(crate) struct Owner<M: Managed>(pub *mut M);

// SAFETY: DLPack lets any thread call a deleter, and nothing else is done with it.
unsafe impl<M: Managed> Send for Owner<M> {}
// SAFETY: as above.
unsafe impl<M: Managed> Sync for Owner<M> {}

impl<M: Managed> Drop for Owner<M> {
    fn drop(&mut self) {
        // SAFETY: whoever made this gave it a live tensor.
        unsafe { (*self.0).deleter().inspect(|delete| delete(self.0)) };
    }
}

/// Takes over `managed`, unless it fails.
///
/// # Safety
/// It must be null or a true tensor, which its producer works on only in the order of `stream`.
pub(crate) unsafe fn import<M: Managed>(stream: &Stream, managed: *mut M) -> Result<Array> {
    // SAFETY: the caller's promise.
    let (tensor, is_writable) = unsafe { c::handle("tensor", managed) }?.contents()?;
    let fits = match (tensor.device, stream.ordinal()) {
        ([CPU | CUDA_HOST, _], None) | ([CUDA_MANAGED, _], Some(_)) => true,
        (device, _) => device == place_of(stream.0.device()),
    };
    if !fits {
        let ([kind, number], device) = (tensor.device, stream.0.device());
        bail!(
            WrongDevice,
            "the tensor is on DLPack's ({kind}, {number}), and the stream on {device}"
        );
    }
    let Some(&dtype) = DType::ALL.iter().find(|&&dtype| data_type(dtype) == tensor.dtype) else {
        bail!(Unsupported, "no array holds elements of DLPack's {:?}", tensor.dtype);
    };
    let Ok(rank @ ..=MAX_RANK) = usize::try_from(tensor.rank) else {
        bail!(TooLarge, "an array has 0 to {MAX_RANK} axes, and not {}", tensor.rank);
    };
    // SAFETY: the caller's promise. A negative length becomes one that is refused as too large.
    let shape: &[usize] = unsafe { c::list("shape", tensor.shape.cast(), rank) }?;
    let strides = match tensor.strides.is_null() {
        true => &row_major(shape),
        // SAFETY: the caller's promise.
        false => unsafe { c::list::<isize>("strides", tensor.strides.cast(), rank) }?,
    };
    let first = (tensor.data as u64).wrapping_add(tensor.byte_offset);
    // SAFETY: the array and its views keep the tensor, and calls claim what they touch by address.
    let view = unsafe { Detached::from_raw_parts(stream, first, dtype, shape, strides) }?;
    Ok(Array::borrowed(view, is_writable, Owner(managed)))
}

pub(crate) fn export<M: Managed>(stream: &Stream, array: &Array) -> Result<*mut M> {
    #[repr(C)]
    struct Export<M> {
        managed: M,
        /// Its shape and strides are the tensor's.
        _array: Box<Array>,
    }
    unsafe extern "C" fn delete<M>(managed: *mut M) {
        // SAFETY: it is the first field of the box that is made below, and is deleted once.
        unsafe { c::free(managed.cast::<Export<M>>()) }
    }

    let array = Box::new(array.clone());
    let view = array.view();
    let tensor = Tensor {
        data: if view.is_empty() { ptr::null_mut() } else { address(view) as *mut c_void },
        device: place_of(&view.device()),
        rank: view.rank() as i32,
        dtype: data_type(view.dtype()),
        shape: view.shape().as_ptr().cast(),
        strides: view.strides().as_ptr().cast(),
        byte_offset: 0,
    };
    let managed = M::new(tensor, array.is_writable(), Some(delete::<M>))?;
    view.share_with(stream)?;
    Ok(Box::into_raw(Box::new(Export { managed, _array: array })).cast())
}

const _: () = assert!(size_of::<usize>() == size_of::<i64>(), "shapes cross without a copy");

fn place_of(device: &Device) -> [i32; 2] {
    device.ordinal().map_or([CPU, 0], |ordinal| [CUDA, ordinal as i32])
}

fn data_type(dtype: DType) -> DataType {
    let code = match dtype {
        DType::I8 | DType::I16 | DType::I32 | DType::I64 => 0,
        DType::Bf16 => 4,
        DType::Bool => 6,
        _ if dtype.is_float() => 2,
        _ if dtype.is_complex() => 5,
        _ => 1,
    };
    DataType { code, bits: 8 * dtype.size() as u8, lanes: 1 }
}

fn row_major(shape: &[usize]) -> Vec<isize> {
    let after =
        |axis| shape[axis..].iter().fold(1isize, |len, &more| len.wrapping_mul(more as isize));
    (1..=shape.len()).map(after).collect()
}
