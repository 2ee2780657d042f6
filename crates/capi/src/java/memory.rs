//! The bytes of a `cupola.Memory`. A direct buffer is used in place. An array is copied, since
//! pinning it while a call waits for the GPU would hold up the collector.

use std::{ptr, slice};

use cupola_core::{Result, extend::bail};
use jni_sys::{JNI_ABORT, jobject};

use super::{
    arguments::FromObject,
    env::{Env, jni},
};

pub(super) struct Memory {
    env: Env,
    /// A primitive array or a direct buffer, in which `offset` and `len` lie.
    owner: jobject,
    offset: usize,
    len: usize,
    is_writable: bool,
    /// Null for an array.
    direct: *mut u8,
    copy: Vec<u8>,
}

impl FromObject for Memory {
    unsafe fn from_object(env: Env, _: &str, memory: jobject) -> Result<Self> {
        let field = |name, kind| env.field([c"cupola/Memory", name, kind]);
        // SAFETY: the caller's promise.
        unsafe {
            let owner = jni!(env, GetObjectField, memory, field(c"owner", c"Ljava/lang/Object;")?);
            let offset = jni!(env, GetLongField, memory, field(c"offset", c"J")?) as usize;
            let len = jni!(env, GetLongField, memory, field(c"size", c"J")?) as usize;
            let is_writable = jni!(env, GetBooleanField, memory, field(c"writable", c"Z")?);
            let direct = match jni!(env, GetBooleanField, memory, field(c"direct", c"Z")?) {
                true if len == 0 => ptr::dangling_mut(),
                true => match jni!(env, GetDirectBufferAddress, owner).cast::<u8>() {
                    start if start.is_null() => bail!(Unsupported, "the buffer has no address"),
                    start => start.add(offset),
                },
                false => ptr::null_mut(),
            };
            Ok(Self { env, owner, offset, len, is_writable, direct, copy: Vec::new() })
        }
    }
}

impl Memory {
    pub(super) fn read(&mut self) -> Result<&[u8]> {
        if self.direct.is_null() {
            self.reserve()?;
            self.pinned(JNI_ABORT, |array, copy| copy.extend_from_slice(array))?;
            return Ok(&self.copy);
        }
        // SAFETY: the buffer is alive, and has these bytes.
        Ok(unsafe { slice::from_raw_parts(self.direct, self.len) })
    }

    /// Java sees what is written here after [`commit`](Self::commit).
    pub(super) fn write(&mut self) -> Result<&mut [u8]> {
        if !self.is_writable {
            bail!(InvalidArgument, "the buffer is read-only");
        }
        if self.direct.is_null() {
            self.reserve()?;
            self.copy.resize(self.len, 0);
            return Ok(&mut self.copy);
        }
        // SAFETY: the buffer is alive, and has these bytes.
        Ok(unsafe { slice::from_raw_parts_mut(self.direct, self.len) })
    }

    pub(super) fn commit(mut self) -> Result<()> {
        if self.direct.is_null() {
            self.pinned(0, |array, copy| array.copy_from_slice(copy))
        } else {
            Ok(())
        }
    }

    fn reserve(&mut self) -> Result<()> {
        let len = self.len;
        self.copy
            .try_reserve_exact(len)
            .or_else(|_| bail!(OutOfMemory, "no room to copy {len} bytes"))
    }

    /// `mode` says whether a JVM that lent a copy writes it back.
    fn pinned(&mut self, mode: i32, copy: impl FnOnce(&mut [u8], &mut Vec<u8>)) -> Result<()> {
        if self.len == 0 {
            return Ok(());
        }
        // SAFETY: the array has these bytes, and nothing calls Java or waits while it is pinned.
        unsafe {
            let start = jni!(self.env, GetPrimitiveArrayCritical, self.owner, ptr::null_mut());
            if start.is_null() {
                bail!(OutOfMemory, "Java cannot lend an array of {} bytes", self.len);
            }
            let bytes = slice::from_raw_parts_mut(start.cast::<u8>().add(self.offset), self.len);
            copy(bytes, &mut self.copy);
            jni!(self.env, ReleasePrimitiveArrayCritical, self.owner, start, mode);
        }
        Ok(())
    }
}
