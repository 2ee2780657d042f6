//! Calling NVRTC.

use std::ffi::{CStr, CString, c_char, c_int};

use cudarc::nvrtc::sys::{self, nvrtcProgram};

use super::{Source, source::IN_MEMORY};
use crate::{
    Error, ErrorKind, Result,
    driver::output,
    error::bail,
    toolkit::{NVRTC, entry_points},
};

entry_points! { NVRTC:
    fn nvrtcCreateProgram(
        program: *mut nvrtcProgram, source: *const c_char, name: *const c_char,
        header_count: c_int, headers: *const *const c_char, header_names: *const *const c_char
    ) -> Status;
    fn nvrtcDestroyProgram(program: *mut nvrtcProgram) -> Status;
    fn nvrtcAddNameExpression(program: nvrtcProgram, expression: *const c_char) -> Status;
    fn nvrtcCompileProgram(program: nvrtcProgram, count: c_int, options: *const *const c_char) -> Status;
    fn nvrtcGetProgramLogSize(program: nvrtcProgram, size: *mut usize) -> Status;
    fn nvrtcGetProgramLog(program: nvrtcProgram, log: *mut c_char) -> Status;
    fn nvrtcGetCUBINSize(program: nvrtcProgram, size: *mut usize) -> Status;
    fn nvrtcGetCUBIN(program: nvrtcProgram, cubin: *mut c_char) -> Status;
    fn nvrtcGetPTXSize(program: nvrtcProgram, size: *mut usize) -> Status;
    fn nvrtcGetPTX(program: nvrtcProgram, ptx: *mut c_char) -> Status;
    fn nvrtcGetLoweredName(program: nvrtcProgram, expression: *const c_char, name: *mut *const c_char) -> Status;
}

pub(super) fn compile(source: &Source, capability: (u32, u32)) -> Result<Compilation> {
    let program = Compilation::new(source)?;
    let expressions = Strings::new(&source.expressions)?;
    let options = Strings::new(source.options(capability))?;
    #[cfg(unix)]
    let _signals = super::signals::SavedSignals::new();
    // SAFETY: the program is alive, and every string outlives the calls.
    unsafe {
        for &expression in &expressions.pointers {
            nvrtcAddNameExpression(program.0, expression)?;
        }
        nvrtcCompileProgram(program.0, options.count(), options.pointers.as_ptr())
            .map_err(|error| program.explain(error))?;
    }
    Ok(program)
}

pub(super) struct Compilation(nvrtcProgram);

impl Compilation {
    pub(super) fn cubin(&self) -> Result<Vec<u8>> {
        // SAFETY: the two functions belong together.
        let cubin = unsafe { self.bytes(nvrtcGetCUBINSize, nvrtcGetCUBIN) }?;
        if cubin.is_empty() {
            bail!(
                InvalidArgument,
                "with these options NVRTC makes no machine code; leave out `-dlto` and `compute_` \
                 architectures"
            );
        }
        Ok(cubin)
    }

    pub(super) fn ptx(&self) -> Result<String> {
        // SAFETY: the two functions belong together.
        let ptx = unsafe { self.bytes(nvrtcGetPTXSize, nvrtcGetPTX) }?;
        Ok(String::from_utf8_lossy(&ptx).into_owned())
    }

    /// The symbol of one of the source's expressions.
    pub(super) fn symbol(&self, expression: &str) -> Result<String> {
        let expression = c_string(expression)?;
        // SAFETY: a lowered name is a C string that lives as long as its program.
        unsafe {
            let name = output(|name| nvrtcGetLoweredName(self.0, expression.as_ptr(), name))?;
            Ok(CStr::from_ptr(name).to_string_lossy().into_owned())
        }
    }

    fn new(source: &Source) -> Result<Self> {
        let (text, file) = (c_string(&source.text)?, c_string(&source.file)?);
        let names = Strings::new(source.headers.iter().map(|(name, _)| name))?;
        let headers = Strings::new(source.headers.iter().map(|(_, text)| text))?;
        let (count, names, headers) = (names.count(), &names.pointers, &headers.pointers);
        // SAFETY: both lists hold `count` C strings, and NVRTC copies them all.
        unsafe {
            output(|program| {
                let (text, file) = (text.as_ptr(), file.as_ptr());
                nvrtcCreateProgram(program, text, file, count, headers.as_ptr(), names.as_ptr())
            })
        }
        .map(Self)
    }

    /// # Safety
    /// `size` must give the number of bytes that `get` writes.
    unsafe fn bytes(
        &self,
        size: unsafe fn(nvrtcProgram, *mut usize) -> Result<()>,
        get: unsafe fn(nvrtcProgram, *mut c_char) -> Result<()>,
    ) -> Result<Vec<u8>> {
        // SAFETY: the caller's promise.
        unsafe {
            let mut bytes = vec![0u8; output(|len| size(self.0, len))?];
            if !bytes.is_empty() {
                get(self.0, bytes.as_mut_ptr().cast())?;
            }
            Ok(bytes)
        }
    }

    fn explain(&self, error: Error) -> Error {
        let Some(status) = error.status() else { return error };
        // SAFETY: the two functions belong together.
        let log =
            unsafe { self.bytes(nvrtcGetProgramLogSize, nvrtcGetProgramLog) }.unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let message =
            format!("{error}:\n{}", log.trim_end_matches(['\0', '\n']).replace(IN_MEMORY, ""));
        Error::new(ErrorKind::Compile, message).with_status(NVRTC.name, status)
    }
}

impl Drop for Compilation {
    fn drop(&mut self) {
        // SAFETY: we own the program.
        _ = unsafe { nvrtcDestroyProgram(&raw mut self.0) };
    }
}

/// A C array of C strings.
struct Strings {
    pointers: Vec<*const c_char>,
    owned: Vec<CString>,
}

impl Strings {
    fn new(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let owned: Vec<_> =
            texts.into_iter().map(|text| c_string(text.as_ref())).collect::<Result<_>>()?;
        Ok(Self { pointers: owned.iter().map(|text| text.as_ptr()).collect(), owned })
    }

    fn count(&self) -> c_int {
        self.owned.len() as c_int
    }
}

fn c_string(text: &str) -> Result<CString> {
    CString::new(text).or_else(|error| {
        bail!(InvalidArgument, "the source has a NUL at byte {}", error.nul_position())
    })
}
