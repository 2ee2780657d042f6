//! Structs of options. Each starts with its size, so a program that was built before a field was
//! added gets that field's default.

use cupola_core::{Result, extend::bail};

use super::arguments::FromC;

pub(super) trait Options: Default {
    /// Reads each field in order.
    ///
    /// # Safety
    /// As for [`FromC::from_c`].
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()>;
}

/// A pointer to any of the structs, or null for the defaults.
#[repr(transparent)]
pub(super) struct RawOptions(*const u8);

/// Walks through a struct by C's rules of layout.
pub(super) struct Fields {
    start: *const u8,
    size: usize,
    end: usize,
}

impl Fields {
    /// # Safety
    /// The next field must be a `Raw`, which is as [`FromC::from_c`] needs it.
    pub(super) unsafe fn read<Raw, T: FromC<Raw>>(
        &mut self,
        name: &str,
        field: &mut T,
    ) -> Result<()> {
        let offset = self.end.next_multiple_of(align_of::<Raw>());
        self.end = offset + size_of::<Raw>();
        if self.end <= self.size {
            // SAFETY: the caller's promise, and it lies within the struct.
            *field =
                unsafe { T::from_c(name, self.start.add(offset).cast::<Raw>().read_unaligned()) }?;
        }
        Ok(())
    }
}

impl<O: Options> FromC<RawOptions> for O {
    unsafe fn from_c(name: &str, RawOptions(start): RawOptions) -> Result<Self> {
        let mut options = O::default();
        if start.is_null() {
            return Ok(options);
        }
        // SAFETY: the caller's promise, and every such struct starts with its size.
        let size = unsafe { start.cast::<usize>().read_unaligned() };
        if !(size_of::<usize>()..MAX_SIZE).contains(&size) {
            bail!(InvalidArgument, "`{name}.size` is {size}; start from the struct's _INIT macro");
        }
        let mut fields = Fields { start, size, end: size_of::<usize>() };
        // SAFETY: the caller's promise.
        unsafe { options.read(&mut fields) }?;
        if size > fields.end {
            bail!(
                Unsupported,
                "`{name}` is of a later release than this library, or its size is not that of _INIT"
            );
        }
        Ok(options)
    }
}

/// Anything larger is not a size, so the fields after it are not pointers either.
const MAX_SIZE: usize = 1024;
