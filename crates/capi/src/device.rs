//! Devices and streams.

use std::{
    ffi::{CStr, CString, c_char},
    mem::MaybeUninit,
};

use cupola_core::{Device, Stream};

use crate::{
    arguments::{free, put, put_handle, required},
    status::{c_string, cupola_status, guarded},
};

/// A GPU, or the host's processors.
#[derive(Debug)]
pub struct cupola_device {
    device: Device,
    name: CString,
}

/// A sequence of operations on one device. On a GPU they return once they are queued.
#[derive(Debug)]
pub struct cupola_stream {
    pub(crate) stream: Stream,
}

/// The number of visible GPUs. It is 0 with no NVIDIA driver.
#[unsafe(no_mangle)]
pub extern "C" fn cupola_gpu_count(count: Option<&mut MaybeUninit<usize>>) -> cupola_status {
    guarded(|| put("count", count, Device::gpus()?.len()))
}

/// Opens "host", "cuda" or "cuda:N". For NULL it opens the first GPU, or the host if there is none,
/// unless the variable CUPOLA_DEVICE names a device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cupola_device_open(
    which: *const c_char,
    device: Option<&mut MaybeUninit<*mut cupola_device>>,
) -> cupola_status {
    // SAFETY: unless it is null, it is a C string.
    let which = (!which.is_null()).then(|| unsafe { CStr::from_ptr(which) }.to_string_lossy());
    guarded(|| {
        put_handle("device", device, || {
            let device = which.map_or_else(Device::best, |which| which.parse())?;
            Ok(cupola_device { name: c_string(device.name()), device })
        })
    })
}

/// The GPU's product name, or "CPU". It is valid as long as the handle.
#[unsafe(no_mangle)]
pub extern "C" fn cupola_device_name(
    device: Option<&cupola_device>,
    name: Option<&mut MaybeUninit<*const c_char>>,
) -> cupola_status {
    guarded(|| put("name", name, required("device", device)?.name.as_ptr()))
}

/// The N of "cuda:N", or -1 for the host.
#[unsafe(no_mangle)]
pub extern "C" fn cupola_device_ordinal(
    device: Option<&cupola_device>,
    ordinal: Option<&mut MaybeUninit<i32>>,
) -> cupola_status {
    guarded(|| {
        put(
            "ordinal",
            ordinal,
            required("device", device)?.device.ordinal().map_or(-1, |n| n as i32),
        )
    })
}

/// Its streams and arrays stay usable.
#[unsafe(no_mangle)]
pub extern "C" fn cupola_device_free(device: Option<Box<cupola_device>>) {
    free(device);
}

/// A new stream on the device.
#[unsafe(no_mangle)]
pub extern "C" fn cupola_stream_new(
    device: Option<&cupola_device>,
    stream: Option<&mut MaybeUninit<*mut cupola_stream>>,
) -> cupola_status {
    guarded(|| {
        put_handle("stream", stream, || {
            Ok(cupola_stream { stream: required("device", device)?.device.stream()? })
        })
    })
}

/// Blocks until all work queued so far has finished, and reports any fault in it.
#[unsafe(no_mangle)]
pub extern "C" fn cupola_stream_synchronize(stream: Option<&cupola_stream>) -> cupola_status {
    guarded(|| required("stream", stream)?.stream.synchronize())
}

/// Waits for the work that is left. Arrays made on the stream stay usable.
#[unsafe(no_mangle)]
pub extern "C" fn cupola_stream_free(stream: Option<Box<cupola_stream>>) {
    free(stream);
}
