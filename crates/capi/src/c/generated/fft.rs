//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use super::*;

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_fft_plan_free(handle: *mut api::fft::FftPlan) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_stft_free(handle: *mut api::fft::Stft) {
    unsafe { free(handle) }
}

impl Options for api::fft::ConvolveOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<i32, _>("mode", &mut self.mode)?;
            fields.read::<i32, _>("method", &mut self.method)
        }
    }
}

impl Options for api::fft::FrequencyOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<f64, _>("spacing", &mut self.spacing)?;
            fields.read::<i32, _>("dtype", &mut self.dtype)
        }
    }
}

impl Options for api::fft::ShiftOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe { fields.read::<List<i64>, _>("axes", &mut self.axes) }
    }
}

impl Options for api::fft::WindowOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<f64, _>("parameter", &mut self.parameter)?;
            fields.read::<u8, _>("symmetric", &mut self.symmetric)?;
            fields.read::<i32, _>("dtype", &mut self.dtype)
        }
    }
}

impl Options for api::fft::StftOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<i32, _>("window", &mut self.window)?;
            fields.read::<f64, _>("parameter", &mut self.parameter)?;
            fields.read::<*const api::core::Array, _>("weights", &mut self.weights)?;
            fields.read::<i32, _>("padding", &mut self.padding)
        }
    }
}

impl Options for api::fft::FftOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<i64, _>("n", &mut self.n)?;
            fields.read::<i64, _>("axis", &mut self.axis)?;
            fields.read::<i32, _>("norm", &mut self.norm)
        }
    }
}

impl Options for api::fft::FftnOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<List<usize>, _>("s", &mut self.s)?;
            fields.read::<List<i64>, _>("axes", &mut self.axes)?;
            fields.read::<i32, _>("norm", &mut self.norm)
        }
    }
}

impl Options for api::fft::DctOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<i32, _>("kind", &mut self.kind)?;
            fields.read::<List<usize>, _>("s", &mut self.s)?;
            fields.read::<List<i64>, _>("axes", &mut self.axes)?;
            fields.read::<i32, _>("norm", &mut self.norm)
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_convolve(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    h: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("convolve", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let h: &api::core::Array = FromC::from_c("h", h)?;
        let options: api::fft::ConvolveOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("h", &h)], &[])?;
        let value = made(api::fft::convolve(&stream, &x, &h, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_convolve_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    h: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("convolve_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let h: &api::core::Array = FromC::from_c("h", h)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::ConvolveOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("h", &h)], &[("out", &out)])?;
        let value = drop(api::fft::convolve(&stream, &x, &h, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_correlate(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    h: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("correlate", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let h: &api::core::Array = FromC::from_c("h", h)?;
        let options: api::fft::ConvolveOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("h", &h)], &[])?;
        let value = made(api::fft::correlate(&stream, &x, &h, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_correlate_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    h: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("correlate_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let h: &api::core::Array = FromC::from_c("h", h)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::ConvolveOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("h", &h)], &[("out", &out)])?;
        let value = drop(api::fft::correlate(&stream, &x, &h, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_convolve2d(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    h: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("convolve2d", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let h: &api::core::Array = FromC::from_c("h", h)?;
        let options: api::fft::ConvolveOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("h", &h)], &[])?;
        let value = made(api::fft::convolve2d(&stream, &x, &h, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_convolve2d_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    h: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("convolve2d_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let h: &api::core::Array = FromC::from_c("h", h)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::ConvolveOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("h", &h)], &[("out", &out)])?;
        let value = drop(api::fft::convolve2d(&stream, &x, &h, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_correlate2d(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    h: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("correlate2d", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let h: &api::core::Array = FromC::from_c("h", h)?;
        let options: api::fft::ConvolveOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("h", &h)], &[])?;
        let value = made(api::fft::correlate2d(&stream, &x, &h, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_correlate2d_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    h: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("correlate2d_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let h: &api::core::Array = FromC::from_c("h", h)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::ConvolveOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("h", &h)], &[("out", &out)])?;
        let value = drop(api::fft::correlate2d(&stream, &x, &h, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_fftfreq(
    stream: *const api::core::Stream,
    n: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("fftfreq", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let n: usize = FromC::from_c("n", n)?;
        let options: api::fft::FrequencyOptions = FromC::from_c("options", options)?;
        let value = api::fft::fftfreq(&stream, n, &options)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_rfftfreq(
    stream: *const api::core::Stream,
    n: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("rfftfreq", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let n: usize = FromC::from_c("n", n)?;
        let options: api::fft::FrequencyOptions = FromC::from_c("options", options)?;
        let value = api::fft::rfftfreq(&stream, n, &options)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_fftshift(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("fftshift", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::ShiftOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = api::fft::fftshift(&stream, &x, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_ifftshift(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("ifftshift", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::ShiftOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = api::fft::ifftshift(&stream, &x, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_next_fast_len(n: usize, result: *mut usize) -> Status {
    call("next_fast_len", || unsafe {
        let result = Out::new("result", result)?;
        let n: usize = FromC::from_c("n", n)?;
        let value = api::fft::next_fast_len(n)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_next_fast_real_len(n: usize, result: *mut usize) -> Status {
    call("next_fast_real_len", || unsafe {
        let result = Out::new("result", result)?;
        let n: usize = FromC::from_c("n", n)?;
        let value = api::fft::next_fast_real_len(n)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_plan_fft(
    stream: *const api::core::Stream,
    shape: *const usize,
    shape_count: usize,
    dtype: i32,
    options: RawOptions,
    result: *mut Owned<api::fft::FftPlan>,
) -> Status {
    call("plan_fft", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let value = api::fft::plan_fft(&stream, &shape, dtype, &options)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_plan_ifft(
    stream: *const api::core::Stream,
    shape: *const usize,
    shape_count: usize,
    dtype: i32,
    options: RawOptions,
    result: *mut Owned<api::fft::FftPlan>,
) -> Status {
    call("plan_ifft", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let value = api::fft::plan_ifft(&stream, &shape, dtype, &options)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_plan_rfft(
    stream: *const api::core::Stream,
    shape: *const usize,
    shape_count: usize,
    dtype: i32,
    options: RawOptions,
    result: *mut Owned<api::fft::FftPlan>,
) -> Status {
    call("plan_rfft", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let value = api::fft::plan_rfft(&stream, &shape, dtype, &options)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_plan_irfft(
    stream: *const api::core::Stream,
    shape: *const usize,
    shape_count: usize,
    dtype: i32,
    options: RawOptions,
    result: *mut Owned<api::fft::FftPlan>,
) -> Status {
    call("plan_irfft", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let shape: Vec<usize> = FromC::from_c("shape", List(shape, shape_count))?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let value = api::fft::plan_irfft(&stream, &shape, dtype, &options)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_window_weights(
    stream: *const api::core::Stream,
    window: i32,
    n: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("window_weights", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let window: api::fft::Window = FromC::from_c("window", window)?;
        let n: usize = FromC::from_c("n", n)?;
        let options: api::fft::WindowOptions = FromC::from_c("options", options)?;
        let value = api::fft::window_weights(&stream, window, n, &options)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_stft(
    stream: *const api::core::Stream,
    signal: *const api::core::Array,
    frame_len: usize,
    hop: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("stft", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let signal: &api::core::Array = FromC::from_c("signal", signal)?;
        let frame_len: usize = FromC::from_c("frame_len", frame_len)?;
        let hop: usize = FromC::from_c("hop", hop)?;
        let options: api::fft::StftOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("signal", &signal), ("weights", &options.weights)], &[])?;
        let value = made(api::fft::stft(&stream, &signal, frame_len, hop, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_stft_into(
    stream: *const api::core::Stream,
    signal: *const api::core::Array,
    frame_len: usize,
    hop: usize,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("stft_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let signal: &api::core::Array = FromC::from_c("signal", signal)?;
        let frame_len: usize = FromC::from_c("frame_len", frame_len)?;
        let hop: usize = FromC::from_c("hop", hop)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::StftOptions = FromC::from_c("options", options)?;
        let claimed =
            claim(&[("signal", &signal), ("weights", &options.weights)], &[("out", &out)])?;
        let value = drop(api::fft::stft(
            &stream,
            &signal,
            frame_len,
            hop,
            Output::Into(&mut out),
            &options,
        )?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_istft(
    stream: *const api::core::Stream,
    spectra: *const api::core::Array,
    frame_len: usize,
    hop: usize,
    length: i64,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("istft", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let spectra: &api::core::Array = FromC::from_c("spectra", spectra)?;
        let frame_len: usize = FromC::from_c("frame_len", frame_len)?;
        let hop: usize = FromC::from_c("hop", hop)?;
        let length: Option<usize> = FromC::from_c("length", length)?;
        let options: api::fft::StftOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("spectra", &spectra), ("weights", &options.weights)], &[])?;
        let value = made(api::fft::istft(
            &stream,
            &spectra,
            frame_len,
            hop,
            Output::New,
            length,
            &options,
        )?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_istft_into(
    stream: *const api::core::Stream,
    spectra: *const api::core::Array,
    frame_len: usize,
    hop: usize,
    out: *const api::core::Array,
    length: i64,
    options: RawOptions,
) -> Status {
    call("istft_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let spectra: &api::core::Array = FromC::from_c("spectra", spectra)?;
        let frame_len: usize = FromC::from_c("frame_len", frame_len)?;
        let hop: usize = FromC::from_c("hop", hop)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let length: Option<usize> = FromC::from_c("length", length)?;
        let options: api::fft::StftOptions = FromC::from_c("options", options)?;
        let claimed =
            claim(&[("spectra", &spectra), ("weights", &options.weights)], &[("out", &out)])?;
        let value = drop(api::fft::istft(
            &stream,
            &spectra,
            frame_len,
            hop,
            Output::Into(&mut out),
            length,
            &options,
        )?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_fft(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("fft", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::FftOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::fft(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_fft_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("fft_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::FftOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::fft(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_ifft(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("ifft", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::FftOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::ifft(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_ifft_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("ifft_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::FftOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::ifft(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_rfft(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("rfft", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::FftOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::rfft(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_rfft_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("rfft_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::FftOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::rfft(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_irfft(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("irfft", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::FftOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::irfft(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_irfft_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("irfft_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::FftOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::irfft(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_fft2(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("fft2", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::fft2(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_fft2_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("fft2_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::fft2(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_ifft2(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("ifft2", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::ifft2(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_ifft2_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("ifft2_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::ifft2(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_rfft2(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("rfft2", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::rfft2(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_rfft2_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("rfft2_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::rfft2(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_irfft2(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("irfft2", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::irfft2(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_irfft2_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("irfft2_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::irfft2(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_fftn(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("fftn", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::fftn(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_fftn_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("fftn_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::fftn(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_ifftn(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("ifftn", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::ifftn(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_ifftn_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("ifftn_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::ifftn(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_rfftn(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("rfftn", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::rfftn(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_rfftn_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("rfftn_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::rfftn(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_irfftn(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("irfftn", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::irfftn(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_irfftn_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("irfftn_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::irfftn(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_fft_in_place(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("fft_in_place", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let mut x: api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[], &[("x", &x)])?;
        let value = api::fft::fft_in_place(&stream, &mut x, &options)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_ifft_in_place(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("ifft_in_place", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let mut x: api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::FftnOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[], &[("x", &x)])?;
        let value = api::fft::ifft_in_place(&stream, &mut x, &options)?;
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_dct(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("dct", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::DctOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::dct(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_dct_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("dct_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::DctOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::dct(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_idct(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("idct", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::DctOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::idct(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_idct_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("idct_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::DctOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::idct(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_dctn(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("dctn", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::DctOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::dctn(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_dctn_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("dctn_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::DctOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::dctn(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_idctn(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("idctn", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::fft::DctOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::idctn(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_idctn_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("idctn_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::fft::DctOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::idctn(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_fft_plan_output_shape(
    fft_plan: *const api::fft::FftPlan,
    result: *mut *const usize,
    result_count: *mut usize,
) -> Status {
    call("output_shape", || unsafe {
        let result = Out::new("result", result)?;
        let result_count = Out::new("result_count", result_count)?;
        let fft_plan: &api::fft::FftPlan = FromC::from_c("fft_plan", fft_plan)?;
        let value = api::fft::FftPlan::output_shape(&fft_plan);
        result.put(value.as_ptr());
        result_count.put(value.len());
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_fft_plan_run(
    stream: *const api::core::Stream,
    fft_plan: *const api::fft::FftPlan,
    x: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("run", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let fft_plan: &api::fft::FftPlan = FromC::from_c("fft_plan", fft_plan)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::fft::FftPlan::run(&fft_plan, &stream, &x, Output::New)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_fft_plan_run_into(
    stream: *const api::core::Stream,
    fft_plan: *const api::fft::FftPlan,
    x: *const api::core::Array,
    out: *const api::core::Array,
) -> Status {
    call("run_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let fft_plan: &api::fft::FftPlan = FromC::from_c("fft_plan", fft_plan)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::fft::FftPlan::run(&fft_plan, &stream, &x, Output::Into(&mut out))?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_stft_new(
    stream: *const api::core::Stream,
    frame_len: usize,
    hop: usize,
    dtype: i32,
    options: RawOptions,
    result: *mut Owned<api::fft::Stft>,
) -> Status {
    call("Stft.new", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let frame_len: usize = FromC::from_c("frame_len", frame_len)?;
        let hop: usize = FromC::from_c("hop", hop)?;
        let dtype: api::core::DType = FromC::from_c("dtype", dtype)?;
        let options: api::fft::StftOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("weights", &options.weights)], &[])?;
        let value = api::fft::Stft::new(&stream, frame_len, hop, dtype, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_stft_forward(
    stream: *const api::core::Stream,
    stft: *const api::fft::Stft,
    signal: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("forward", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let stft: &api::fft::Stft = FromC::from_c("stft", stft)?;
        let signal: &api::core::Array = FromC::from_c("signal", signal)?;
        let claimed = claim(&[("signal", &signal)], &[])?;
        let value = made(api::fft::Stft::forward(&stft, &stream, &signal, Output::New)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_stft_forward_into(
    stream: *const api::core::Stream,
    stft: *const api::fft::Stft,
    signal: *const api::core::Array,
    out: *const api::core::Array,
) -> Status {
    call("forward_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let stft: &api::fft::Stft = FromC::from_c("stft", stft)?;
        let signal: &api::core::Array = FromC::from_c("signal", signal)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let claimed = claim(&[("signal", &signal)], &[("out", &out)])?;
        let value = drop(api::fft::Stft::forward(&stft, &stream, &signal, Output::Into(&mut out))?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_stft_inverse(
    stream: *const api::core::Stream,
    stft: *const api::fft::Stft,
    spectra: *const api::core::Array,
    length: i64,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("inverse", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let stft: &api::fft::Stft = FromC::from_c("stft", stft)?;
        let spectra: &api::core::Array = FromC::from_c("spectra", spectra)?;
        let length: Option<usize> = FromC::from_c("length", length)?;
        let claimed = claim(&[("spectra", &spectra)], &[])?;
        let value = made(api::fft::Stft::inverse(&stft, &stream, &spectra, Output::New, length)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_fft_stft_inverse_into(
    stream: *const api::core::Stream,
    stft: *const api::fft::Stft,
    spectra: *const api::core::Array,
    out: *const api::core::Array,
    length: i64,
) -> Status {
    call("inverse_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let stft: &api::fft::Stft = FromC::from_c("stft", stft)?;
        let spectra: &api::core::Array = FromC::from_c("spectra", spectra)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let length: Option<usize> = FromC::from_c("length", length)?;
        let claimed = claim(&[("spectra", &spectra)], &[("out", &out)])?;
        let value = drop(api::fft::Stft::inverse(
            &stft,
            &stream,
            &spectra,
            Output::Into(&mut out),
            length,
        )?);
        drop(claimed);
        Ok(value)
    })
}
