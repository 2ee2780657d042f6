//! Declaring and calling a library's functions.

use std::{
    ffi::{c_int, c_void},
    ptr::{self, NonNull},
    sync::atomic::{AtomicPtr, Ordering},
};

use cupola_compat::Version;

use super::{
    choice,
    library::{Home, Library},
    load::Loaded,
    problem::Problem,
};
use crate::{Error, ErrorKind, Result};

/// With fewer bytes free, or under 1/128 of a large GPU, a failure that names no cause counts as
/// running out of memory.
const NEARLY_FULL: usize = 128 << 20;

/// Lists the functions that a crate calls in one [`Library`], in cudarc's types.
///
/// ```
/// # use cupola_core::extend::{Library, entry_points};
/// # static NVRTC: Library = Library::new("NVRTC", &[(12, "libnvrtc.so.12")]);
/// use std::ffi::c_int;
/// use cudarc::nvrtc::sys;
///
/// entry_points! { NVRTC:
///     fn nvrtcVersion(major: *mut c_int, minor: *mut c_int) -> Status;
///     #[since(12.0)] #[unchecked]
///     fn nvrtcGetLTOIRSize(program: sys::nvrtcProgram, size: *mut usize) -> Status;
/// }
/// ```
///
/// Each becomes a `pub(crate) unsafe fn` that loads the library on first use. It returns
/// `Result<()>` for a [`Status`], and `Result<T>` for any other `T`. A missing library or symbol
/// is an [`ErrorKind::Load`]. The whole list is also kept, as `static ENTRY_POINTS`.
///
/// `#[since]` gives the first CUDA version that has the function. Unless it is `#[unchecked]`,
/// its parameters must match those of `sys::name`, so a widened one does not compile:
///
/// ```compile_fail,E0308
/// # use cupola_core::extend::{Library, entry_points};
/// # static NVRTC: Library = Library::new("NVRTC", &[(12, "libnvrtc.so.12")]);
/// use cudarc::nvrtc::sys;
///
/// entry_points! { NVRTC: fn nvrtcVersion(major: *mut i64, minor: *mut i64) -> Status; }
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __entry_points {
    (@since) => { None };
    (@since [since($version:literal)] $($rest:tt)*) => {
        $crate::extend::Version::parse(stringify!($version))
    };
    (@since [unchecked] $($rest:tt)*) => { $crate::__entry_points!(@since $($rest)*) };

    (@check $check:block) => { $check };
    (@check $check:block [unchecked] $($rest:tt)*) => {};
    (@check $check:block [since $version:tt] $($rest:tt)*) => {
        $crate::__entry_points!(@check $check $($rest)*)
    };

    (@symbol $name:ident $($attribute:tt)*) => {
        $crate::extend::Symbol {
            name: stringify!($name),
            since: $crate::__entry_points!(@since $($attribute)*),
        }
    };

    ($library:path: $(
        $(#$attribute:tt)* fn $name:ident($($argument:ident: $type:ty),* $(,)?) -> $returned:ty;
    )*) => {
        #[allow(unused_imports)]
        use $crate::extend::Status;

        pub(crate) static ENTRY_POINTS: $crate::extend::EntryPoints = $crate::extend::EntryPoints {
            owner: env!("CARGO_PKG_NAME"),
            library: &$library,
            symbols: &[$($crate::__entry_points!(@symbol $name $($attribute)*)),*],
        };

        $(
            #[inline]
            #[allow(non_snake_case, clippy::too_many_arguments)]
            pub(crate) unsafe fn $name(
                $($argument: $type),*
            ) -> $crate::Result<<$returned as $crate::extend::Returned>::Output> {
                // The closure is never called, so nothing of cudarc's is linked.
                $crate::__entry_points!(@check {
                    // SAFETY: it never runs.
                    let _ = |$($argument: $type),*| unsafe { sys::$name($($argument),*) };
                } $($attribute)*);

                static ENTRY: $crate::extend::EntryPoint = $crate::extend::EntryPoint::new(
                    &$library,
                    $crate::__entry_points!(@symbol $name $($attribute)*),
                );
                type Function = unsafe extern "C" fn($($type),*) -> $returned;
                let address = ENTRY.address()?;
                // SAFETY: the list gives the function's C signature, its library is never
                // unloaded, and the caller meets the function's own conditions.
                let returned = unsafe {
                    ::std::mem::transmute::<*mut ::std::ffi::c_void, Function>(address)($($argument),*)
                };
                $crate::extend::Returned::into_result(returned, &ENTRY)
            }
        )*
    };
}
#[doc(inline)]
pub use __entry_points as entry_points;

/// Every function that a crate calls in one library.
#[derive(Debug)]
pub struct EntryPoints {
    /// The crate that calls them.
    pub owner: &'static str,
    /// The library that exports them.
    pub library: &'static Library,
    /// The functions.
    pub symbols: &'static [Symbol],
}

/// A function's name, and the toolkits that have it.
#[derive(Clone, Copy, Debug)]
pub struct Symbol {
    /// The exported name.
    pub name: &'static str,
    /// The first CUDA version that has it, unless every supported one does.
    pub since: Option<Version>,
}

/// One function, with its address once that is known.
#[derive(Debug)]
pub struct EntryPoint {
    address: AtomicPtr<c_void>,
    library: &'static Library,
    symbol: Symbol,
}

impl EntryPoint {
    /// Resolves nothing yet.
    pub const fn new(library: &'static Library, symbol: Symbol) -> Self {
        Self { address: AtomicPtr::new(ptr::null_mut()), library, symbol }
    }

    /// The function's address, which is never null and stays valid until the process ends.
    #[inline]
    pub fn address(&self) -> Result<*mut c_void> {
        let address = self.address.load(Ordering::Acquire);
        if address.is_null() { self.resolve() } else { Ok(address) }
    }

    #[cold]
    fn resolve(&self) -> Result<*mut c_void> {
        let address = self.symbol.resolve(self.library, self.library.load()?)?.as_ptr();
        self.address.store(address, Ordering::Release);
        Ok(address)
    }

    #[cold]
    fn failure(&self, status: i32) -> Error {
        let name = self.library.status_name(status).unwrap_or_else(|| "an unknown status".into());
        let mut message = format!("{} failed with {name} ({status})", self.symbol.name);
        let mut is_memory = self.library.out_of_memory.contains(&status);
        if let Some((free, total)) = self.memory_after(&name) {
            let is_full = free < NEARLY_FULL.max(total / 128);
            let only = if is_full { "only " } else { "" };
            message += &format!(", and the GPU has {only}{} MiB free", free >> 20);
            is_memory |= is_full;
        }
        let kind = if is_memory { ErrorKind::OutOfMemory } else { ErrorKind::Vendor };
        Error::new(kind, message).with_status(self.library.name, status)
    }

    /// Free and total bytes, for a status that names no cause. NVIDIA's code gives those when it has
    /// no room for its own kernels and tables.
    fn memory_after(&self, status: &str) -> Option<(usize, usize)> {
        const VAGUE: [&str; 4] =
            ["ERROR_UNKNOWN", "_INTERNAL_ERROR", "STATUS_NOT_INITIALIZED", "_EXECUTION_FAILED"];
        // Another library's context may be current at these, but for the last, which would recur.
        const UNASKED: [&str; 5] = ["cuInit", "cuDriver", "cuDevice", "cuCtx", "cuMemGetInfo"];
        let is_vague = VAGUE.iter().any(|part| status.contains(part));
        if !is_vague || UNASKED.iter().any(|start| self.symbol.name.starts_with(start)) {
            return None;
        }
        let (mut free, mut total) = (0, 0);
        // SAFETY: the call only writes the two integers.
        unsafe { crate::driver::api::cuMemGetInfo_v2(&raw mut free, &raw mut total) }.ok()?;
        Some((free, total))
    }
}

impl Symbol {
    pub(super) fn resolve(
        self,
        library: &Library,
        loaded: &Loaded,
    ) -> Result<NonNull<c_void>, Problem> {
        loaded.handle.address(self.name).ok_or_else(|| {
            let mut message = format!("{} has no function {}", loaded.file.display(), self.name);
            if let Some(since) = self.since {
                message += &format!(", which came with CUDA {since}");
            }
            let current = choice::recommended();
            let wanted = self.since.filter(|&since| since > current).unwrap_or(current);
            match library.home {
                Home::Driver => Problem::load(message, "upgrade the NVIDIA driver"),
                Home::Toolkit | Home::Anywhere => Problem::load(message, library.remedy(wanted)),
            }
        })
    }
}

/// A library's status, as a plain integer: a newer library may return one that no enum has.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Status(c_int);

/// A type that an entry point may return.
pub trait Returned {
    /// What the caller gets on success.
    type Output;

    /// Tells success from failure.
    fn into_result(self, entry: &EntryPoint) -> Result<Self::Output>;
}

impl Returned for Status {
    type Output = ();

    #[inline]
    fn into_result(self, entry: &EntryPoint) -> Result<()> {
        if self.0 == 0 { Ok(()) } else { Err(entry.failure(self.0)) }
    }
}

macro_rules! returned_as_is {
    ($($type:ty),*) => {$(
        impl Returned for $type {
            type Output = Self;

            #[inline]
            fn into_result(self, _: &EntryPoint) -> Result<Self> {
                Ok(self)
            }
        }
    )*};
}
returned_as_is!((), i32, u32, usize, *const std::ffi::c_char);
