//! A generator's handle. cuRAND has the same calls on both devices, and no graph could replay them,
//! so they borrow the stream and are no operations.

use std::ffi::c_void;

use cudarc::curand::sys::{curandGenerator_t, curandRngType_t};
use cupola_core::extend::{
    address, apart_from_captures, bail, output, untyped, wait_for_default_stream, write_output,
};

use super::api;
use crate::{
    Array, ArrayRef, DType, Device, Element, Result, Stream, Uninit, generator::check_device, s,
};

/// cuRAND states no limit of its own, so it is given no count that an `int` cannot hold.
const MAX_LEN: usize = i32::MAX as usize;
/// Its kernels may store several elements at once.
const ALIGNMENT: u64 = 16;

#[derive(Clone, Copy)]
pub(super) enum Setting {
    Seed(u64),
    Dimensions(u32),
    Offset(u64),
}

#[derive(Clone, Copy)]
pub(super) enum Routine {
    Words,
    /// In (0, 1].
    Uniform,
    Normal {
        mean: f64,
        deviation: f64,
    },
    LogNormal {
        mean: f64,
        deviation: f64,
    },
}

pub(super) struct Handle {
    raw: curandGenerator_t,
    /// Whether it makes normal numbers only in pairs. Quasirandom generators do not.
    makes_pairs: bool,
    /// Stands for cuRAND's own state. Every call counts as writing it, which orders their streams.
    token: Array<u8>,
    /// To destroy it on, whatever has become of the user's streams.
    own_stream: Stream,
}

// SAFETY: a generator belongs to no thread.
unsafe impl Send for Handle {}
// SAFETY: nothing reaches the generator through a shared reference.
unsafe impl Sync for Handle {}

impl Handle {
    pub(super) fn new(stream: &Stream, kind: curandRngType_t, setting: Setting) -> Result<Self> {
        let device = stream.device();
        let own_stream = device.stream()?;
        let token = Array::zeros(&own_stream, [1])?;
        // SAFETY: both write a handle.
        let create = |raw| unsafe {
            match device.is_host() {
                true => api::curandCreateGeneratorHost(raw, kind),
                false => api::curandCreateGenerator(raw, kind),
            }
        };
        // SAFETY: a handle may be null.
        let raw = own_stream
            .lend([], |_, []| apart_from_captures(device, || unsafe { output(create) }))??;
        let makes_pairs = matches!(setting, Setting::Seed(_));
        let mut handle = Self { raw, makes_pairs, token, own_stream };
        handle.set(stream, setting)?;
        Ok(handle)
    }

    pub(super) fn device(&self) -> &Device {
        self.own_stream.device()
    }

    /// It prepares the state at once, so that no draw has that to do, or to fail at.
    pub(super) fn set(&mut self, stream: &Stream, setting: Setting) -> Result<()> {
        check_device(self.device(), stream)?;
        let (raw, device) = (self.raw, stream.device());
        // SAFETY: the generator is ours, and works on the lent stream.
        let prepare = |stream: *mut c_void| unsafe {
            api::curandSetStream(raw, stream.cast())?;
            match setting {
                Setting::Seed(seed) => api::curandSetPseudoRandomGeneratorSeed(raw, seed),
                Setting::Dimensions(count) => {
                    api::curandSetQuasiRandomGeneratorDimensions(raw, count)
                }
                Setting::Offset(offset) => api::curandSetGeneratorOffset(raw, offset),
            }?;
            api::curandGenerateSeeds(raw)?;
            // Our streams would not wait for tables that are still on their way there.
            if device.is_host() { Ok(()) } else { wait_for_default_stream() }
        };
        stream.lend([self.token.loan_mut()], |stream, _| {
            apart_from_captures(device, || prepare(stream))
        })?
    }

    /// Fills any view in row-major order, through a temporary if cuRAND cannot write it as it is.
    pub(super) fn fill<T: Element>(
        &mut self,
        stream: &Stream,
        routine: Routine,
        target: &mut ArrayRef<T>,
    ) -> Result<()> {
        check_device(self.device(), stream)?;
        let len = target.len();
        let is_normal = matches!(routine, Routine::Normal { .. } | Routine::LogNormal { .. });
        let drawn = if is_normal && self.makes_pairs { len.next_multiple_of(2) } else { len };
        if drawn > MAX_LEN {
            bail!(
                TooLarge,
                "cuRAND draws fewer than 2^31 elements at once, not {:?}",
                target.shape()
            );
        }
        if drawn == len
            && target.is_contiguous()
            && address(untyped(target)).is_multiple_of(ALIGNMENT)
        {
            return self.generate(stream, routine, target);
        }
        let packed =
            write_output(Uninit::new(stream, [drawn])?, |new| self.generate(stream, routine, new))?;
        target.copy_from(stream, &packed.slice(s![..len])?.reshape(target.shape())?)
    }

    /// `target` is contiguous and aligned.
    fn generate<T: Element>(
        &mut self,
        stream: &Stream,
        routine: Routine,
        target: &mut ArrayRef<T>,
    ) -> Result<()> {
        let (raw, len) = (self.raw, target.len());
        // SAFETY: the generator is ours, and writes the lent array on the lent stream.
        stream.lend([self.token.loan_mut(), target.loan_mut()], |stream, [_, to]| unsafe {
            api::curandSetStream(raw, stream.cast())?;
            if len == 0 { Ok(()) } else { call(raw, routine, T::DTYPE, to, len) }
        })?
    }
}

/// # Safety
/// `raw` must be live, and `to` must be `len` elements of `dtype` that its stream may write.
unsafe fn call(
    raw: curandGenerator_t,
    routine: Routine,
    dtype: DType,
    to: *mut c_void,
    len: usize,
) -> Result<()> {
    // SAFETY: the caller's promise, and each routine is called for its own type alone.
    unsafe {
        match (routine, dtype) {
            (Routine::Words, DType::U32) => api::curandGenerate(raw, to.cast(), len),
            (Routine::Uniform, DType::F32) => api::curandGenerateUniform(raw, to.cast(), len),
            (Routine::Uniform, DType::F64) => api::curandGenerateUniformDouble(raw, to.cast(), len),
            (Routine::Normal { mean, deviation }, DType::F32) => {
                api::curandGenerateNormal(raw, to.cast(), len, mean as f32, deviation as f32)
            }
            (Routine::Normal { mean, deviation }, DType::F64) => {
                api::curandGenerateNormalDouble(raw, to.cast(), len, mean, deviation)
            }
            (Routine::LogNormal { mean, deviation }, DType::F32) => {
                api::curandGenerateLogNormal(raw, to.cast(), len, mean as f32, deviation as f32)
            }
            (Routine::LogNormal { mean, deviation }, DType::F64) => {
                api::curandGenerateLogNormalDouble(raw, to.cast(), len, mean, deviation)
            }
            _ => bail!(Unsupported, "cuRAND has no such routine for {dtype}"),
        }
    }
}

impl Drop for Handle {
    /// After a fatal fault, or in a forked child, nothing is lent and cuRAND is left alone.
    fn drop(&mut self) {
        let Self { raw, token, own_stream, .. } = self;
        _ = own_stream.lend([token.loan_mut()], |stream, _| {
            own_stream.synchronize()?;
            // SAFETY: we own the generator, and all of its work has ended.
            apart_from_captures(own_stream.device(), || unsafe {
                api::curandSetStream(*raw, stream.cast()).and(api::curandDestroyGenerator(*raw))
            })
        });
    }
}
