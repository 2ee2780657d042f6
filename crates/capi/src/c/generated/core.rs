//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use super::*;

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_free(handle: *mut api::core::Array) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_free(handle: *mut api::core::Device) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_free(handle: *mut api::core::Expr) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_recording_free(handle: *mut api::core::Recording) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_recorded_graph_free(handle: *mut api::core::RecordedGraph) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_kernel_free(handle: *mut api::core::Kernel) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_managed_free(handle: *mut api::core::Managed) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_pinned_free(handle: *mut api::core::Pinned) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_program_free(handle: *mut api::core::Program) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_kernel_module_free(handle: *mut api::core::KernelModule) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_stream_free(handle: *mut api::core::Stream) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_event_free(handle: *mut api::core::Event) {
    unsafe { free(handle) }
}

impl Options for api::core::AxisOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe { fields.read::<i64, _>("axis", &mut self.axis) }
    }
}

impl Options for api::core::SortOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe { fields.read::<i64, _>("axis", &mut self.axis) }
    }
}

impl Options for api::core::LaunchOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe { fields.read::<usize, _>("shared_bytes", &mut self.shared_bytes) }
    }
}

impl Options for api::core::PrefetchOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<usize, _>("start", &mut self.start)?;
            fields.read::<i64, _>("stop", &mut self.stop)?;
            fields.read::<u8, _>("to_host", &mut self.to_host)
        }
    }
}

impl Options for api::core::ReduceOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<List<i64>, _>("axes", &mut self.axes)?;
            fields.read::<u8, _>("keep_dims", &mut self.keep_dims)
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_concatenate(
    stream: *const api::core::Stream,
    parts: *const *const api::core::Array,
    parts_count: usize,
    axis: i64,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("concatenate", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let parts: Vec<api::core::Array> = FromC::from_c("parts", List(parts, parts_count))?;
        let axis: i64 = FromC::from_c("axis", axis)?;
        let claimed = claim(&[("parts", &parts)], &[])?;
        let value = api::core::concatenate(&stream, &parts, axis)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_gpu_count(result: *mut usize) -> Status {
    call("gpu_count", || unsafe {
        let result = Out::new("result", result)?;
        let value = api::core::gpu_count()?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_version(result: *mut *mut c_char) -> Status {
    call("version", || unsafe {
        let result = Out::new("result", result)?;
        let value = api::core::version();
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_doctor(
    is_healthy: *mut bool,
    text: *mut *mut c_char,
    json: *mut *mut c_char,
) -> Status {
    call("doctor", || unsafe {
        let is_healthy = Out::new("is_healthy", is_healthy)?;
        let text = Out::new("text", text)?;
        let json = Out::new("json", json)?;
        let value = api::core::doctor();
        is_healthy.put(value.is_healthy);
        text.put(value.text);
        json.put(value.json);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_suggest_toolkit(folder: *const c_char) -> Status {
    call("suggest_toolkit", || unsafe {
        let folder: PathBuf = FromC::from_c("folder", folder)?;
        let value = api::core::suggest_toolkit(&folder)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_dtype(
    array: *const api::core::Array,
    result: *mut Code,
) -> Status {
    call("dtype", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let value = api::core::Array::dtype(&array);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_shape(
    array: *const api::core::Array,
    result: *mut *const usize,
    result_count: *mut usize,
) -> Status {
    call("shape", || unsafe {
        let result = Out::new("result", result)?;
        let result_count = Out::new("result_count", result_count)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let value = api::core::Array::shape(&array);
        result.put(value.as_ptr());
        result_count.put(value.len());
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_strides(
    array: *const api::core::Array,
    result: *mut *const i64,
    result_count: *mut usize,
) -> Status {
    call("strides", || unsafe {
        let result = Out::new("result", result)?;
        let result_count = Out::new("result_count", result_count)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let value = api::core::Array::strides(&array);
        result.put(value.as_ptr());
        result_count.put(value.len());
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_size(
    array: *const api::core::Array,
    result: *mut usize,
) -> Status {
    call("size", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let value = api::core::Array::size(&array);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_is_contiguous(
    array: *const api::core::Array,
    result: *mut bool,
) -> Status {
    call("is_contiguous", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let value = api::core::Array::is_contiguous(&array);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_is_writable(
    array: *const api::core::Array,
    result: *mut bool,
) -> Status {
    call("is_writable", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let value = api::core::Array::is_writable(&array);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_device(
    array: *const api::core::Array,
    result: *mut Owned<api::core::Device>,
) -> Status {
    call("device", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let value = api::core::Array::device(&array);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_may_overlap(
    array: *const api::core::Array,
    other: *const api::core::Array,
    result: *mut bool,
) -> Status {
    call("may_overlap", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let other: &api::core::Array = FromC::from_c("other", other)?;
        let value = api::core::Array::may_overlap(&array, &other);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_copy(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("copy", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let claimed = claim(&[("array", &array)], &[])?;
        let value = api::core::Array::copy(&array, &stream)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_to_device(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("to_device", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let claimed = claim(&[("array", &array)], &[])?;
        let value = api::core::Array::to_device(&array, &stream)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_copy_from(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    source: *const api::core::Array,
) -> Status {
    call("copy_from", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let mut array: api::core::Array = FromC::from_c("array", array)?;
        let source: &api::core::Array = FromC::from_c("source", source)?;
        let claimed = claim(&[("source", &source)], &[("array", &array)])?;
        let value = api::core::Array::copy_from(&mut array, &stream, &source)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_fill(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    value: RawValue,
) -> Status {
    call("fill", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let mut array: api::core::Array = FromC::from_c("array", array)?;
        let value: Value = FromC::from_c("value", value)?;
        let claimed = claim(&[("value", &value)], &[("array", &array)])?;
        let value = api::core::Array::fill(&mut array, &stream, &value)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_write(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    memory: *const u8,
    memory_count: usize,
) -> Status {
    call("write", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let mut array: api::core::Array = FromC::from_c("array", array)?;
        let memory_bytes: &[u8] = FromC::from_c("memory", List(memory, memory_count))?;
        let claimed = claim(&[], &[("array", &array)])?;
        let value = api::core::Array::write(&mut array, &stream, memory_bytes)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_read(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    memory: *const u8,
    memory_count: usize,
) -> Status {
    call("read", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let memory_bytes: &mut [u8] = FromC::from_c("memory", List(memory, memory_count))?;
        let claimed = claim(&[("array", &array)], &[])?;
        let value = api::core::Array::read(&array, &stream, memory_bytes)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_save_npy(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    path: *const c_char,
) -> Status {
    call("save_npy", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let path: PathBuf = FromC::from_c("path", path)?;
        let claimed = claim(&[("array", &array)], &[])?;
        let value = api::core::Array::save_npy(&array, &stream, &path)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_take(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    indices: *const api::core::Array,
    axis: i64,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("take", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let indices: &api::core::Array = FromC::from_c("indices", indices)?;
        let axis: i64 = FromC::from_c("axis", axis)?;
        let claimed = claim(&[("array", &array), ("indices", &indices)], &[])?;
        let value = api::core::Array::take(&array, &stream, &indices, axis)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_sort(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("sort", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let options: api::core::SortOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("array", &array)], &[])?;
        let value = made(api::core::Array::sort(&array, &stream, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_sort_into(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("sort_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::core::SortOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("array", &array)], &[("out", &out)])?;
        let value =
            drop(api::core::Array::sort(&array, &stream, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_argsort(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("argsort", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let options: api::core::SortOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("array", &array)], &[])?;
        let value = made(api::core::Array::argsort(&array, &stream, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_argsort_into(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("argsort_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::core::SortOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("array", &array)], &[("out", &out)])?;
        let value =
            drop(api::core::Array::argsort(&array, &stream, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_binary(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    function: i32,
    other: RawValue,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("binary", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let function: api::core::Binary = FromC::from_c("function", function)?;
        let other: Value = FromC::from_c("other", other)?;
        let claimed = claim(&[("array", &array), ("other", &other)], &[])?;
        let value = made(api::core::Array::binary(&array, &stream, function, &other, Output::New)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_binary_into(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    function: i32,
    other: RawValue,
    out: *const api::core::Array,
) -> Status {
    call("binary_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let function: api::core::Binary = FromC::from_c("function", function)?;
        let other: Value = FromC::from_c("other", other)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let claimed = claim(&[("array", &array), ("other", &other)], &[("out", &out)])?;
        let value = drop(api::core::Array::binary(
            &array,
            &stream,
            function,
            &other,
            Output::Into(&mut out),
        )?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_binary_reflected(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    function: i32,
    other: RawValue,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("binary_reflected", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let function: api::core::Binary = FromC::from_c("function", function)?;
        let other: Value = FromC::from_c("other", other)?;
        let claimed = claim(&[("array", &array), ("other", &other)], &[])?;
        let value = made(api::core::Array::binary_reflected(
            &array,
            &stream,
            function,
            &other,
            Output::New,
        )?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_binary_reflected_into(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    function: i32,
    other: RawValue,
    out: *const api::core::Array,
) -> Status {
    call("binary_reflected_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let function: api::core::Binary = FromC::from_c("function", function)?;
        let other: Value = FromC::from_c("other", other)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let claimed = claim(&[("array", &array), ("other", &other)], &[("out", &out)])?;
        let value = drop(api::core::Array::binary_reflected(
            &array,
            &stream,
            function,
            &other,
            Output::Into(&mut out),
        )?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_binary_in_place(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    function: i32,
    other: RawValue,
) -> Status {
    call("binary_in_place", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let mut array: api::core::Array = FromC::from_c("array", array)?;
        let function: api::core::Binary = FromC::from_c("function", function)?;
        let other: Value = FromC::from_c("other", other)?;
        let claimed = claim(&[("other", &other)], &[("array", &array)])?;
        let value = api::core::Array::binary_in_place(&mut array, &stream, function, &other)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_zeros(
    stream: *const api::core::Stream,
    shape: *const usize,
    shape_count: usize,
    dtype: i32,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("Array.zeros", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let value = api::core::Array::zeros(&stream, &shape, dtype)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_full(
    stream: *const api::core::Stream,
    shape: *const usize,
    shape_count: usize,
    value: RawValue,
    dtype: i32,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("Array.full", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let value: Value = FromC::from_c("value", value)?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let claimed = claim(&[("value", &value)], &[])?;
        let value = api::core::Array::full(&stream, &shape, &value, dtype)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_eye(
    stream: *const api::core::Stream,
    n: usize,
    dtype: i32,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("Array.eye", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let n: usize = FromC::from_c("n", n)?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let value = api::core::Array::eye(&stream, n, dtype)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_arange(
    stream: *const api::core::Stream,
    start: RawValue,
    stop: RawValue,
    step: RawValue,
    dtype: i32,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("Array.arange", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let start: Value = FromC::from_c("start", start)?;
        let stop: Value = FromC::from_c("stop", stop)?;
        let step: Value = FromC::from_c("step", step)?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let claimed = claim(&[("start", &start), ("stop", &stop), ("step", &step)], &[])?;
        let value = api::core::Array::arange(&stream, &start, &stop, &step, dtype)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_from_memory(
    stream: *const api::core::Stream,
    memory: *const u8,
    memory_count: usize,
    shape: *const usize,
    shape_count: usize,
    dtype: i32,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("Array.from_memory", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let memory_bytes: &[u8] = FromC::from_c("memory", List(memory, memory_count))?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let value = api::core::Array::from_memory(&stream, memory_bytes, &shape, dtype)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_load_npy(
    stream: *const api::core::Stream,
    path: *const c_char,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("Array.load_npy", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let path: PathBuf = FromC::from_c("path", path)?;
        let value = api::core::Array::load_npy(&stream, &path)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_expr(
    array: *const api::core::Array,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("expr", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let value = api::core::Array::expr(&array)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_update(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    expr: *const api::core::Expr,
) -> Status {
    call("update", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let mut array: api::core::Array = FromC::from_c("array", array)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let claimed = claim(&[("expr", &expr)], &[("array", &array)])?;
        let value = api::core::Array::update(&mut array, &stream, &expr)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_address(
    array: *const api::core::Array,
    result: *mut *mut c_void,
) -> Status {
    call("address", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let value = api::core::Array::address(&array);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_from_raw_parts(
    stream: *const api::core::Stream,
    first: *mut c_void,
    shape: *const usize,
    shape_count: usize,
    strides: *const i64,
    strides_count: usize,
    dtype: i32,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("Array.from_raw_parts", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let first: *mut c_void = FromC::from_c("first", first)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let strides: Vec<i64> = FromC::from_c("strides", List(strides, strides_count))?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let value = api::core::Array::from_raw_parts(&stream, first, &shape, &strides, dtype)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_from_dlpack(
    stream: *const api::core::Stream,
    tensor: *mut DLManagedTensorVersioned,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("Array.from_dlpack", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let tensor: *mut DLManagedTensorVersioned = FromC::from_c("tensor", tensor)?;
        let value = api::core::Array::from_dlpack(&stream, tensor)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_from_legacy_dlpack(
    stream: *const api::core::Stream,
    tensor: *mut DLManagedTensor,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("Array.from_legacy_dlpack", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let tensor: *mut DLManagedTensor = FromC::from_c("tensor", tensor)?;
        let value = api::core::Array::from_legacy_dlpack(&stream, tensor)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_to_dlpack(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    result: *mut *mut DLManagedTensorVersioned,
) -> Status {
    call("to_dlpack", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let claimed = claim(&[("array", &array)], &[])?;
        let value = api::core::Array::to_dlpack(&array, &stream)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_to_legacy_dlpack(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    result: *mut *mut DLManagedTensor,
) -> Status {
    call("to_legacy_dlpack", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let claimed = claim(&[("array", &array)], &[])?;
        let value = api::core::Array::to_legacy_dlpack(&array, &stream)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_copy_from_pinned(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    source: *const api::core::Pinned,
) -> Status {
    call("copy_from_pinned", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let mut array: api::core::Array = FromC::from_c("array", array)?;
        let source: &api::core::Pinned = FromC::from_c("source", source)?;
        let claimed = claim(&[], &[("array", &array)])?;
        let value = api::core::Array::copy_from_pinned(&mut array, &stream, &source)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_copy_to_pinned(
    stream: *const api::core::Stream,
    array: *const api::core::Array,
    target: *const api::core::Pinned,
) -> Status {
    call("copy_to_pinned", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let target: &api::core::Pinned = FromC::from_c("target", target)?;
        let claimed = claim(&[("array", &array)], &[])?;
        let value = api::core::Array::copy_to_pinned(&array, &stream, &target)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_slice(
    array: *const api::core::Array,
    axis: i64,
    start: i64,
    stop: i64,
    step: i64,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("slice", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let axis: i64 = FromC::from_c("axis", axis)?;
        let start: Option<i64> = FromC::from_c("start", start)?;
        let stop: Option<i64> = FromC::from_c("stop", stop)?;
        let step: i64 = FromC::from_c("step", step)?;
        let value = api::core::Array::slice(&array, axis, start, stop, step)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_at(
    array: *const api::core::Array,
    axis: i64,
    index: i64,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("at", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let axis: i64 = FromC::from_c("axis", axis)?;
        let index: i64 = FromC::from_c("index", index)?;
        let value = api::core::Array::at(&array, axis, index)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_expand_dims(
    array: *const api::core::Array,
    axis: i64,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("expand_dims", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let axis: i64 = FromC::from_c("axis", axis)?;
        let value = api::core::Array::expand_dims(&array, axis)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_transpose(
    array: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("transpose", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let value = api::core::Array::transpose(&array)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_permute(
    array: *const api::core::Array,
    order: *const i64,
    order_count: usize,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("permute", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let order: Vec<i64> = FromC::from_c("order", List(order, order_count))?;
        let value = api::core::Array::permute(&array, &order)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_swap_axes(
    array: *const api::core::Array,
    a: i64,
    b: i64,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("swap_axes", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let a: i64 = FromC::from_c("a", a)?;
        let b: i64 = FromC::from_c("b", b)?;
        let value = api::core::Array::swap_axes(&array, a, b)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_reshape(
    array: *const api::core::Array,
    shape: *const i64,
    shape_count: usize,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("reshape", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let shape: Vec<i64> = FromC::from_c("shape", List(shape, shape_count))?;
        let value = api::core::Array::reshape(&array, &shape)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_broadcast_to(
    array: *const api::core::Array,
    shape: *const usize,
    shape_count: usize,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("broadcast_to", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let value = api::core::Array::broadcast_to(&array, &shape)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_windows(
    array: *const api::core::Array,
    axis: i64,
    length: usize,
    step: usize,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("windows", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let axis: i64 = FromC::from_c("axis", axis)?;
        let length: usize = FromC::from_c("length", length)?;
        let step: usize = FromC::from_c("step", step)?;
        let value = api::core::Array::windows(&array, axis, length, step)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_as_complex(
    array: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("as_complex", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let value = api::core::Array::as_complex(&array)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_array_as_real(
    array: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("as_real", || unsafe {
        let result = Out::new("result", result)?;
        let array: &api::core::Array = FromC::from_c("array", array)?;
        let value = api::core::Array::as_real(&array)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_new(
    name: *const c_char,
    result: *mut Owned<api::core::Device>,
) -> Status {
    call("Device.new", || unsafe {
        let result = Out::new("result", result)?;
        let name: String = FromC::from_c("name", name)?;
        let value = api::core::Device::new(&name)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_best(result: *mut Owned<api::core::Device>) -> Status {
    call("Device.best", || unsafe {
        let result = Out::new("result", result)?;
        let value = api::core::Device::best()?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_host(result: *mut Owned<api::core::Device>) -> Status {
    call("Device.host", || unsafe {
        let result = Out::new("result", result)?;
        let value = api::core::Device::host()?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_cuda(
    ordinal: usize,
    result: *mut Owned<api::core::Device>,
) -> Status {
    call("Device.cuda", || unsafe {
        let result = Out::new("result", result)?;
        let ordinal: usize = FromC::from_c("ordinal", ordinal)?;
        let value = api::core::Device::cuda(ordinal)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_stream(
    device: *const api::core::Device,
    result: *mut Owned<api::core::Stream>,
) -> Status {
    call("stream", || unsafe {
        let result = Out::new("result", result)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let value = api::core::Device::stream(&device)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_concurrent_stream(
    device: *const api::core::Device,
    result: *mut Owned<api::core::Stream>,
) -> Status {
    call("concurrent_stream", || unsafe {
        let result = Out::new("result", result)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let value = api::core::Device::concurrent_stream(&device)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_name(
    device: *const api::core::Device,
    result: *mut *mut c_char,
) -> Status {
    call("name", || unsafe {
        let result = Out::new("result", result)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let value = api::core::Device::name(&device);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_is_host(
    device: *const api::core::Device,
    result: *mut bool,
) -> Status {
    call("is_host", || unsafe {
        let result = Out::new("result", result)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let value = api::core::Device::is_host(&device);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_ordinal(
    device: *const api::core::Device,
    result: *mut i64,
) -> Status {
    call("ordinal", || unsafe {
        let result = Out::new("result", result)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let value = api::core::Device::ordinal(&device);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_fallback_reason(
    device: *const api::core::Device,
    result: *mut *mut c_char,
) -> Status {
    call("fallback_reason", || unsafe {
        let result = Out::new("result", result)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let value = api::core::Device::fallback_reason(&device);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_capability(
    device: *const api::core::Device,
    major: *mut usize,
    minor: *mut usize,
) -> Status {
    call("capability", || unsafe {
        let major = Out::new("major", major)?;
        let minor = Out::new("minor", minor)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let value = api::core::Device::capability(&device);
        major.put(value.major);
        minor.put(value.minor);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_memory(
    device: *const api::core::Device,
    available: *mut usize,
    total: *mut usize,
) -> Status {
    call("memory", || unsafe {
        let available = Out::new("available", available)?;
        let total = Out::new("total", total)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let value = api::core::Device::memory(&device)?;
        available.put(value.available);
        total.put(value.total);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_pool_stats(
    device: *const api::core::Device,
    in_use: *mut usize,
    peak: *mut usize,
    reserved: *mut usize,
) -> Status {
    call("pool_stats", || unsafe {
        let in_use = Out::new("in_use", in_use)?;
        let peak = Out::new("peak", peak)?;
        let reserved = Out::new("reserved", reserved)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let value = api::core::Device::pool_stats(&device)?;
        in_use.put(value.in_use);
        peak.put(value.peak);
        reserved.put(value.reserved);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_device_trim(device: *const api::core::Device) -> Status {
    call("trim", || unsafe {
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let value = api::core::Device::trim(&device)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_event_is_done(
    event: *const api::core::Event,
    result: *mut bool,
) -> Status {
    call("is_done", || unsafe {
        let result = Out::new("result", result)?;
        let event: &api::core::Event = FromC::from_c("event", event)?;
        let value = api::core::Event::is_done(&event)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_event_synchronize(event: *const api::core::Event) -> Status {
    call("synchronize", || unsafe {
        let event: &api::core::Event = FromC::from_c("event", event)?;
        let value = api::core::Event::synchronize(&event)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_event_duration_since(
    event: *const api::core::Event,
    start: *const api::core::Event,
    result: *mut f64,
) -> Status {
    call("duration_since", || unsafe {
        let result = Out::new("result", result)?;
        let event: &api::core::Event = FromC::from_c("event", event)?;
        let start: &api::core::Event = FromC::from_c("start", start)?;
        let value = api::core::Event::duration_since(&event, &start)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_of(
    value: RawValue,
    dtype: i32,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("Expr.of", || unsafe {
        let result = Out::new("result", result)?;
        let value: Value = FromC::from_c("value", value)?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let value = api::core::Expr::of(&value, dtype)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_current(
    dtype: i32,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("Expr.current", || unsafe {
        let result = Out::new("result", result)?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let value = api::core::Expr::current(dtype)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_dtype(expr: *const api::core::Expr, result: *mut Code) -> Status {
    call("dtype", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::dtype(&expr);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_eval(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("eval", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let claimed = claim(&[("expr", &expr)], &[])?;
        let value = made(api::core::Expr::eval(&expr, &stream, Output::New)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_eval_into(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    out: *const api::core::Array,
) -> Status {
    call("eval_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
        let value = drop(api::core::Expr::eval(&expr, &stream, Output::Into(&mut out))?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_neg(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("neg", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::neg(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_abs(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("abs", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::abs(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_square(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("square", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::square(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_sign(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("sign", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::sign(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_sqrt(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("sqrt", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::sqrt(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_exp(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("exp", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::exp(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_log(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("log", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::log(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_sin(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("sin", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::sin(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_cos(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("cos", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::cos(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_tan(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("tan", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::tan(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_sinh(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("sinh", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::sinh(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_cosh(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("cosh", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::cosh(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_tanh(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("tanh", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::tanh(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_real(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("real", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::real(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_imag(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("imag", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::imag(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_conj(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("conj", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::conj(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_angle(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("angle", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::angle(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_is_nan(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("is_nan", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::is_nan(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_is_infinite(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("is_infinite", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::is_infinite(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_is_finite(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("is_finite", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::is_finite(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_floor(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("floor", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::floor(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_ceil(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("ceil", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::ceil(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_trunc(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("trunc", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::trunc(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_round(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("round", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::round(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_cbrt(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("cbrt", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::cbrt(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_exp2(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("exp2", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::exp2(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_expm1(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("expm1", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::expm1(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_log2(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("log2", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::log2(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_log10(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("log10", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::log10(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_log1p(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("log1p", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::log1p(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_asin(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("asin", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::asin(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_acos(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("acos", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::acos(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_atan(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("atan", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::atan(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_asinh(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("asinh", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::asinh(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_acosh(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("acosh", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::acosh(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_atanh(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("atanh", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::atanh(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_erf(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("erf", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::erf(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_erfc(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("erfc", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::erfc(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_gamma(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("gamma", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::gamma(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_lgamma(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("lgamma", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::lgamma(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_add(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("add", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::add(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_sub(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("sub", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::sub(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_mul(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("mul", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::mul(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_div(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("div", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::div(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_floor_div(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("floor_div", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::floor_div(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_rem(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("rem", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::rem(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_pow(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("pow", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::pow(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_bitand(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("bitand", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::bitand(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_bitor(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("bitor", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::bitor(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_bitxor(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("bitxor", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::bitxor(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_shl(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("shl", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::shl(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_shr(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("shr", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::shr(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_eq(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("eq", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::eq(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_ne(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("ne", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::ne(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_lt(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("lt", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::lt(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_le(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("le", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::le(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_gt(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("gt", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::gt(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_ge(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("ge", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::ge(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_minimum(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("minimum", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::minimum(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_maximum(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("maximum", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::maximum(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_atan2(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("atan2", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::atan2(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_hypot(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("hypot", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::hypot(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_copysign(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("copysign", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::copysign(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_complex(
    expr: *const api::core::Expr,
    other: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("complex", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let other: Value = FromC::from_c("other", other)?;
        let value = api::core::Expr::complex(&expr, &other)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_invert(
    expr: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("invert", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let value = api::core::Expr::invert(&expr)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_cast(
    expr: *const api::core::Expr,
    dtype: i32,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("cast", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let value = api::core::Expr::cast(&expr, dtype)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_clip(
    expr: *const api::core::Expr,
    low: RawValue,
    high: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("clip", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let low: Value = FromC::from_c("low", low)?;
        let high: Value = FromC::from_c("high", high)?;
        let value = api::core::Expr::clip(&expr, &low, &high)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_select(
    expr: *const api::core::Expr,
    yes: RawValue,
    no: RawValue,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("select", || unsafe {
        let result = Out::new("result", result)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let yes: Value = FromC::from_c("yes", yes)?;
        let no: Value = FromC::from_c("no", no)?;
        let value = api::core::Expr::select(&expr, &yes, &no)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_sum(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("sum", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[])?;
        let value = made(api::core::Expr::sum(&expr, &stream, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_sum_into(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("sum_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
        let value = drop(api::core::Expr::sum(&expr, &stream, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_prod(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("prod", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[])?;
        let value = made(api::core::Expr::prod(&expr, &stream, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_prod_into(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("prod_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
        let value = drop(api::core::Expr::prod(&expr, &stream, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_mean(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("mean", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[])?;
        let value = made(api::core::Expr::mean(&expr, &stream, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_mean_into(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("mean_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
        let value = drop(api::core::Expr::mean(&expr, &stream, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_any(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("any", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[])?;
        let value = made(api::core::Expr::any(&expr, &stream, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_any_into(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("any_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
        let value = drop(api::core::Expr::any(&expr, &stream, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_all(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("all", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[])?;
        let value = made(api::core::Expr::all(&expr, &stream, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_all_into(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("all_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
        let value = drop(api::core::Expr::all(&expr, &stream, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_min(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("min", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[])?;
        let value = made(api::core::Expr::min(&expr, &stream, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_min_into(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("min_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
        let value = drop(api::core::Expr::min(&expr, &stream, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_max(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("max", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[])?;
        let value = made(api::core::Expr::max(&expr, &stream, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_max_into(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("max_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
        let value = drop(api::core::Expr::max(&expr, &stream, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_argmin(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("argmin", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[])?;
        let value = made(api::core::Expr::argmin(&expr, &stream, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_argmin_into(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("argmin_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
        let value =
            drop(api::core::Expr::argmin(&expr, &stream, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_argmax(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("argmax", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[])?;
        let value = made(api::core::Expr::argmax(&expr, &stream, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_argmax_into(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("argmax_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::core::ReduceOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
        let value =
            drop(api::core::Expr::argmax(&expr, &stream, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_cumsum(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("cumsum", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let options: api::core::AxisOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[])?;
        let value = made(api::core::Expr::cumsum(&expr, &stream, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_expr_cumsum_into(
    stream: *const api::core::Stream,
    expr: *const api::core::Expr,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("cumsum_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let expr: &api::core::Expr = FromC::from_c("expr", expr)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::core::AxisOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("expr", &expr)], &[("out", &out)])?;
        let value =
            drop(api::core::Expr::cumsum(&expr, &stream, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_kernel_compile(
    device: *const api::core::Device,
    source: *const c_char,
    name: *const c_char,
    signature: *const c_char,
    result: *mut Owned<api::core::Kernel>,
) -> Status {
    call("Kernel.compile", || unsafe {
        let result = Out::new("result", result)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let source: String = FromC::from_c("source", source)?;
        let name: String = FromC::from_c("name", name)?;
        let signature: String = FromC::from_c("signature", signature)?;
        let value = api::core::Kernel::compile(&device, &source, &name, &signature)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_kernel_module(
    kernel: *const api::core::Kernel,
    result: *mut Owned<api::core::KernelModule>,
) -> Status {
    call("module", || unsafe {
        let result = Out::new("result", result)?;
        let kernel: &api::core::Kernel = FromC::from_c("kernel", kernel)?;
        let value = api::core::Kernel::module(&kernel);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_kernel_max_block(
    kernel: *const api::core::Kernel,
    result: *mut usize,
) -> Status {
    call("max_block", || unsafe {
        let result = Out::new("result", result)?;
        let kernel: &api::core::Kernel = FromC::from_c("kernel", kernel)?;
        let value = api::core::Kernel::max_block(&kernel);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_kernel_max_shared_bytes(
    kernel: *const api::core::Kernel,
    result: *mut usize,
) -> Status {
    call("max_shared_bytes", || unsafe {
        let result = Out::new("result", result)?;
        let kernel: &api::core::Kernel = FromC::from_c("kernel", kernel)?;
        let value = api::core::Kernel::max_shared_bytes(&kernel);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_kernel_occupancy(
    kernel: *const api::core::Kernel,
    block: i64,
    options: RawOptions,
    block_result: *mut usize,
    resident_blocks: *mut usize,
) -> Status {
    call("occupancy", || unsafe {
        let block_result = Out::new("block_result", block_result)?;
        let resident_blocks = Out::new("resident_blocks", resident_blocks)?;
        let kernel: &api::core::Kernel = FromC::from_c("kernel", kernel)?;
        let block: Option<usize> = FromC::from_c("block", block)?;
        let options: api::core::LaunchOptions = FromC::from_c("options", options)?;
        let value = api::core::Kernel::occupancy(&kernel, block, &options)?;
        block_result.put(value.block);
        resident_blocks.put(value.resident_blocks);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_kernel_launch(
    stream: *const api::core::Stream,
    kernel: *const api::core::Kernel,
    grid: *const usize,
    grid_count: usize,
    block: *const usize,
    block_count: usize,
    arguments: *const RawValue,
    arguments_count: usize,
    options: RawOptions,
) -> Status {
    call("launch", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let kernel: &api::core::Kernel = FromC::from_c("kernel", kernel)?;
        let grid: Vec<usize> = FromC::from_c("grid", List(grid, grid_count))?;
        let block: Vec<usize> = FromC::from_c("block", List(block, block_count))?;
        let mut arguments: Vec<Value> =
            FromC::from_c("arguments", List(arguments, arguments_count))?;
        let options: api::core::LaunchOptions = FromC::from_c("options", options)?;
        let value =
            api::core::Kernel::launch(&kernel, &stream, &grid, &block, &mut arguments, &options)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_kernel_module_from_ptx(
    device: *const api::core::Device,
    ptx: *const c_char,
    result: *mut Owned<api::core::KernelModule>,
) -> Status {
    call("KernelModule.from_ptx", || unsafe {
        let result = Out::new("result", result)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let ptx: String = FromC::from_c("ptx", ptx)?;
        let value = api::core::KernelModule::from_ptx(&device, &ptx)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_kernel_module_from_image(
    device: *const api::core::Device,
    image: *const u8,
    image_count: usize,
    result: *mut Owned<api::core::KernelModule>,
) -> Status {
    call("KernelModule.from_image", || unsafe {
        let result = Out::new("result", result)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let image_bytes: &[u8] = FromC::from_c("image", List(image, image_count))?;
        let value = api::core::KernelModule::from_image(&device, image_bytes)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_kernel_module_kernel(
    kernel_module: *const api::core::KernelModule,
    name: *const c_char,
    signature: *const c_char,
    result: *mut Owned<api::core::Kernel>,
) -> Status {
    call("kernel", || unsafe {
        let result = Out::new("result", result)?;
        let kernel_module: &api::core::KernelModule =
            FromC::from_c("kernel_module", kernel_module)?;
        let name: String = FromC::from_c("name", name)?;
        let signature: String = FromC::from_c("signature", signature)?;
        let value = api::core::KernelModule::kernel(&kernel_module, &name, &signature)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_kernel_module_write_global(
    stream: *const api::core::Stream,
    kernel_module: *const api::core::KernelModule,
    name: *const c_char,
    source: *const api::core::Array,
) -> Status {
    call("write_global", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let kernel_module: &api::core::KernelModule =
            FromC::from_c("kernel_module", kernel_module)?;
        let name: String = FromC::from_c("name", name)?;
        let source: &api::core::Array = FromC::from_c("source", source)?;
        let claimed = claim(&[("source", &source)], &[])?;
        let value = api::core::KernelModule::write_global(&kernel_module, &stream, &name, &source)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_kernel_module_read_global(
    stream: *const api::core::Stream,
    kernel_module: *const api::core::KernelModule,
    name: *const c_char,
    dtype: i32,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("read_global", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let kernel_module: &api::core::KernelModule =
            FromC::from_c("kernel_module", kernel_module)?;
        let name: String = FromC::from_c("name", name)?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let value = api::core::KernelModule::read_global(&kernel_module, &stream, &name, dtype)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_managed_zeros(
    device: *const api::core::Device,
    shape: *const usize,
    shape_count: usize,
    dtype: i32,
    result: *mut Owned<api::core::Managed>,
) -> Status {
    call("Managed.zeros", || unsafe {
        let result = Out::new("result", result)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let value = api::core::Managed::zeros(&device, &shape, dtype)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_managed_array(
    managed: *const api::core::Managed,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("array", || unsafe {
        let result = Out::new("result", result)?;
        let managed: &api::core::Managed = FromC::from_c("managed", managed)?;
        let value = api::core::Managed::array(&managed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_managed_lend(
    managed: *const api::core::Managed,
    callback: RawCallback,
    context: *mut c_void,
) -> Status {
    call("lend", || unsafe {
        let managed: &api::core::Managed = FromC::from_c("managed", managed)?;
        let callback: Callback = FromC::from_c("callback", (callback, context))?;
        let value = api::core::Managed::lend(&managed, callback)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_managed_lend_mut(
    managed: *const api::core::Managed,
    callback: RawCallback,
    context: *mut c_void,
) -> Status {
    call("lend_mut", || unsafe {
        let managed: &api::core::Managed = FromC::from_c("managed", managed)?;
        let callback: Callback = FromC::from_c("callback", (callback, context))?;
        let value = api::core::Managed::lend_mut(&managed, callback)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_managed_prefetch(
    stream: *const api::core::Stream,
    managed: *const api::core::Managed,
    options: RawOptions,
) -> Status {
    call("prefetch", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let managed: &api::core::Managed = FromC::from_c("managed", managed)?;
        let options: api::core::PrefetchOptions = FromC::from_c("options", options)?;
        let value = api::core::Managed::prefetch(&managed, &stream, &options)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_pinned_zeros(
    device: *const api::core::Device,
    shape: *const usize,
    shape_count: usize,
    dtype: i32,
    result: *mut Owned<api::core::Pinned>,
) -> Status {
    call("Pinned.zeros", || unsafe {
        let result = Out::new("result", result)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let value = api::core::Pinned::zeros(&device, &shape, dtype)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_pinned_dtype(
    pinned: *const api::core::Pinned,
    result: *mut Code,
) -> Status {
    call("dtype", || unsafe {
        let result = Out::new("result", result)?;
        let pinned: &api::core::Pinned = FromC::from_c("pinned", pinned)?;
        let value = api::core::Pinned::dtype(&pinned);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_pinned_shape(
    pinned: *const api::core::Pinned,
    result: *mut *const usize,
    result_count: *mut usize,
) -> Status {
    call("shape", || unsafe {
        let result = Out::new("result", result)?;
        let result_count = Out::new("result_count", result_count)?;
        let pinned: &api::core::Pinned = FromC::from_c("pinned", pinned)?;
        let value = api::core::Pinned::shape(&pinned);
        result.put(value.as_ptr());
        result_count.put(value.len());
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_pinned_lend_mut(
    pinned: *const api::core::Pinned,
    callback: RawCallback,
    context: *mut c_void,
) -> Status {
    call("lend_mut", || unsafe {
        let pinned: &api::core::Pinned = FromC::from_c("pinned", pinned)?;
        let callback: Callback = FromC::from_c("callback", (callback, context))?;
        let value = api::core::Pinned::lend_mut(&pinned, callback)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_pinned_write(
    pinned: *const api::core::Pinned,
    memory: *const u8,
    memory_count: usize,
) -> Status {
    call("write", || unsafe {
        let pinned: &api::core::Pinned = FromC::from_c("pinned", pinned)?;
        let memory_bytes: &[u8] = FromC::from_c("memory", List(memory, memory_count))?;
        let value = api::core::Pinned::write(&pinned, memory_bytes)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_pinned_read(
    pinned: *const api::core::Pinned,
    memory: *const u8,
    memory_count: usize,
) -> Status {
    call("read", || unsafe {
        let pinned: &api::core::Pinned = FromC::from_c("pinned", pinned)?;
        let memory_bytes: &mut [u8] = FromC::from_c("memory", List(memory, memory_count))?;
        let value = api::core::Pinned::read(&pinned, memory_bytes)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_program_new(
    source: *const c_char,
    result: *mut Owned<api::core::Program>,
) -> Status {
    call("Program.new", || unsafe {
        let result = Out::new("result", result)?;
        let source: String = FromC::from_c("source", source)?;
        let value = api::core::Program::new(&source)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_program_file_name(
    program: *const api::core::Program,
    name: *const c_char,
    result: *mut Owned<api::core::Program>,
) -> Status {
    call("file_name", || unsafe {
        let result = Out::new("result", result)?;
        let program: &api::core::Program = FromC::from_c("program", program)?;
        let name: String = FromC::from_c("name", name)?;
        let value = api::core::Program::file_name(&program, &name)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_program_define(
    program: *const api::core::Program,
    name: *const c_char,
    code: *const c_char,
    result: *mut Owned<api::core::Program>,
) -> Status {
    call("define", || unsafe {
        let result = Out::new("result", result)?;
        let program: &api::core::Program = FromC::from_c("program", program)?;
        let name: String = FromC::from_c("name", name)?;
        let code: String = FromC::from_c("code", code)?;
        let value = api::core::Program::define(&program, &name, &code)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_program_header(
    program: *const api::core::Program,
    name: *const c_char,
    text: *const c_char,
    result: *mut Owned<api::core::Program>,
) -> Status {
    call("header", || unsafe {
        let result = Out::new("result", result)?;
        let program: &api::core::Program = FromC::from_c("program", program)?;
        let name: String = FromC::from_c("name", name)?;
        let text: String = FromC::from_c("text", text)?;
        let value = api::core::Program::header(&program, &name, &text)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_program_include_folder(
    program: *const api::core::Program,
    folder: *const c_char,
    result: *mut Owned<api::core::Program>,
) -> Status {
    call("include_folder", || unsafe {
        let result = Out::new("result", result)?;
        let program: &api::core::Program = FromC::from_c("program", program)?;
        let folder: PathBuf = FromC::from_c("folder", folder)?;
        let value = api::core::Program::include_folder(&program, &folder)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_program_option(
    program: *const api::core::Program,
    option: *const c_char,
    result: *mut Owned<api::core::Program>,
) -> Status {
    call("option", || unsafe {
        let result = Out::new("result", result)?;
        let program: &api::core::Program = FromC::from_c("program", program)?;
        let option: String = FromC::from_c("option", option)?;
        let value = api::core::Program::option(&program, &option)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_program_kernel(
    program: *const api::core::Program,
    name: *const c_char,
    signature: *const c_char,
    result: *mut Owned<api::core::Program>,
) -> Status {
    call("kernel", || unsafe {
        let result = Out::new("result", result)?;
        let program: &api::core::Program = FromC::from_c("program", program)?;
        let name: String = FromC::from_c("name", name)?;
        let signature: String = FromC::from_c("signature", signature)?;
        let value = api::core::Program::kernel(&program, &name, &signature)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_program_compile(
    program: *const api::core::Program,
    device: *const api::core::Device,
    result: *mut Owned<api::core::KernelModule>,
) -> Status {
    call("compile", || unsafe {
        let result = Out::new("result", result)?;
        let program: &api::core::Program = FromC::from_c("program", program)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let value = api::core::Program::compile(&program, &device)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_recorded_graph_replay(
    stream: *const api::core::Stream,
    recorded_graph: *const api::core::RecordedGraph,
) -> Status {
    call("replay", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let recorded_graph: &api::core::RecordedGraph =
            FromC::from_c("recorded_graph", recorded_graph)?;
        let value = api::core::RecordedGraph::replay(&recorded_graph, &stream)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_recording_stream(
    recording: *const api::core::Recording,
    result: *mut Owned<api::core::Stream>,
) -> Status {
    call("stream", || unsafe {
        let result = Out::new("result", result)?;
        let recording: &api::core::Recording = FromC::from_c("recording", recording)?;
        let value = api::core::Recording::stream(&recording);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_recording_finish(
    recording: *const api::core::Recording,
    result: *mut Owned<api::core::RecordedGraph>,
) -> Status {
    call("finish", || unsafe {
        let result = Out::new("result", result)?;
        let recording: &api::core::Recording = FromC::from_c("recording", recording)?;
        let value = api::core::Recording::finish(&recording)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_stream_record(
    stream: *const api::core::Stream,
    result: *mut Owned<api::core::Recording>,
) -> Status {
    call("record", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let value = api::core::Stream::record(&stream)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_stream_from_raw(
    device: *const api::core::Device,
    raw: *mut c_void,
    result: *mut Owned<api::core::Stream>,
) -> Status {
    call("Stream.from_raw", || unsafe {
        let result = Out::new("result", result)?;
        let device: &api::core::Device = FromC::from_c("device", device)?;
        let raw: *mut c_void = FromC::from_c("raw", raw)?;
        let value = api::core::Stream::from_raw(&device, raw)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_stream_lend(
    stream: *const api::core::Stream,
    reads: *const *const api::core::Array,
    reads_count: usize,
    writes: *const *const api::core::Array,
    writes_count: usize,
    callback: RawCallback,
    context: *mut c_void,
) -> Status {
    call("lend", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let reads: Vec<api::core::Array> = FromC::from_c("reads", List(reads, reads_count))?;
        let mut writes: Vec<api::core::Array> =
            FromC::from_c("writes", List(writes, writes_count))?;
        let callback: Callback = FromC::from_c("callback", (callback, context))?;
        let claimed = claim(&[("reads", &reads)], &[("writes", &writes)])?;
        let value = api::core::Stream::lend(&stream, &reads, &mut writes, callback)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_stream_device(
    stream: *const api::core::Stream,
    result: *mut Owned<api::core::Device>,
) -> Status {
    call("device", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let value = api::core::Stream::device(&stream);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_stream_synchronize(stream: *const api::core::Stream) -> Status {
    call("synchronize", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let value = api::core::Stream::synchronize(&stream)?;
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_stream_event(
    stream: *const api::core::Stream,
    result: *mut Owned<api::core::Event>,
) -> Status {
    call("event", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let value = api::core::Stream::event(&stream)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_stream_wait(
    stream: *const api::core::Stream,
    event: *const api::core::Event,
) -> Status {
    call("wait", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let event: &api::core::Event = FromC::from_c("event", event)?;
        let value = api::core::Stream::wait(&stream, &event)?;
        Ok(value)
    })
}
