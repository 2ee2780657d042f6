//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use super::*;

pub(super) fn methods(class: &str) -> Option<Vec<Method>> {
    Some(match class {
"fft" => vec![(c"convolve", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$ConvolveOptions;)Lcupola/Array;", cupola_fft_convolve as _), (c"convolveInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Fft$ConvolveOptions;)V", cupola_fft_convolve_into as _), (c"correlate", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$ConvolveOptions;)Lcupola/Array;", cupola_fft_correlate as _), (c"correlateInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Fft$ConvolveOptions;)V", cupola_fft_correlate_into as _), (c"convolve2d", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$ConvolveOptions;)Lcupola/Array;", cupola_fft_convolve2d as _), (c"convolve2dInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Fft$ConvolveOptions;)V", cupola_fft_convolve2d_into as _), (c"correlate2d", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$ConvolveOptions;)Lcupola/Array;", cupola_fft_correlate2d as _), (c"correlate2dInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Fft$ConvolveOptions;)V", cupola_fft_correlate2d_into as _), (c"fftfreq", c"(Lcupola/Stream;JLcupola/Fft$FrequencyOptions;)Lcupola/Array;", cupola_fft_fftfreq as _), (c"rfftfreq", c"(Lcupola/Stream;JLcupola/Fft$FrequencyOptions;)Lcupola/Array;", cupola_fft_rfftfreq as _), (c"fftshift", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$ShiftOptions;)Lcupola/Array;", cupola_fft_fftshift as _), (c"ifftshift", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$ShiftOptions;)Lcupola/Array;", cupola_fft_ifftshift as _), (c"nextFastLen", c"(J)J", cupola_fft_next_fast_len as _), (c"nextFastRealLen", c"(J)J", cupola_fft_next_fast_real_len as _), (c"planFft", c"(Lcupola/Stream;[JLcupola/DType;Lcupola/Fft$FftnOptions;)Lcupola/Fft$FftPlan;", cupola_fft_plan_fft as _), (c"planIfft", c"(Lcupola/Stream;[JLcupola/DType;Lcupola/Fft$FftnOptions;)Lcupola/Fft$FftPlan;", cupola_fft_plan_ifft as _), (c"planRfft", c"(Lcupola/Stream;[JLcupola/DType;Lcupola/Fft$FftnOptions;)Lcupola/Fft$FftPlan;", cupola_fft_plan_rfft as _), (c"planIrfft", c"(Lcupola/Stream;[JLcupola/DType;Lcupola/Fft$FftnOptions;)Lcupola/Fft$FftPlan;", cupola_fft_plan_irfft as _), (c"windowWeights", c"(Lcupola/Stream;Lcupola/Fft$Window;JLcupola/Fft$WindowOptions;)Lcupola/Array;", cupola_fft_window_weights as _), (c"stft", c"(Lcupola/Stream;Lcupola/Array;JJLcupola/Fft$StftOptions;)Lcupola/Array;", cupola_fft_stft as _), (c"stftInto", c"(Lcupola/Stream;Lcupola/Array;JJLcupola/Array;Lcupola/Fft$StftOptions;)V", cupola_fft_stft_into as _), (c"istft", c"(Lcupola/Stream;Lcupola/Array;JJLjava/lang/Long;Lcupola/Fft$StftOptions;)Lcupola/Array;", cupola_fft_istft as _), (c"istftInto", c"(Lcupola/Stream;Lcupola/Array;JJLcupola/Array;Ljava/lang/Long;Lcupola/Fft$StftOptions;)V", cupola_fft_istft_into as _), (c"fft", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$FftOptions;)Lcupola/Array;", cupola_fft_fft as _), (c"fftInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$FftOptions;)V", cupola_fft_fft_into as _), (c"ifft", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$FftOptions;)Lcupola/Array;", cupola_fft_ifft as _), (c"ifftInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$FftOptions;)V", cupola_fft_ifft_into as _), (c"rfft", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$FftOptions;)Lcupola/Array;", cupola_fft_rfft as _), (c"rfftInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$FftOptions;)V", cupola_fft_rfft_into as _), (c"irfft", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$FftOptions;)Lcupola/Array;", cupola_fft_irfft as _), (c"irfftInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$FftOptions;)V", cupola_fft_irfft_into as _), (c"fft2", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$FftnOptions;)Lcupola/Array;", cupola_fft_fft2 as _), (c"fft2Into", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$FftnOptions;)V", cupola_fft_fft2_into as _), (c"ifft2", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$FftnOptions;)Lcupola/Array;", cupola_fft_ifft2 as _), (c"ifft2Into", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$FftnOptions;)V", cupola_fft_ifft2_into as _), (c"rfft2", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$FftnOptions;)Lcupola/Array;", cupola_fft_rfft2 as _), (c"rfft2Into", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$FftnOptions;)V", cupola_fft_rfft2_into as _), (c"irfft2", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$FftnOptions;)Lcupola/Array;", cupola_fft_irfft2 as _), (c"irfft2Into", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$FftnOptions;)V", cupola_fft_irfft2_into as _), (c"fftn", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$FftnOptions;)Lcupola/Array;", cupola_fft_fftn as _), (c"fftnInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$FftnOptions;)V", cupola_fft_fftn_into as _), (c"ifftn", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$FftnOptions;)Lcupola/Array;", cupola_fft_ifftn as _), (c"ifftnInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$FftnOptions;)V", cupola_fft_ifftn_into as _), (c"rfftn", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$FftnOptions;)Lcupola/Array;", cupola_fft_rfftn as _), (c"rfftnInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$FftnOptions;)V", cupola_fft_rfftn_into as _), (c"irfftn", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$FftnOptions;)Lcupola/Array;", cupola_fft_irfftn as _), (c"irfftnInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$FftnOptions;)V", cupola_fft_irfftn_into as _), (c"fftInPlace", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$FftnOptions;)V", cupola_fft_fft_in_place as _), (c"ifftInPlace", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$FftnOptions;)V", cupola_fft_ifft_in_place as _), (c"dct", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$DctOptions;)Lcupola/Array;", cupola_fft_dct as _), (c"dctInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$DctOptions;)V", cupola_fft_dct_into as _), (c"idct", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$DctOptions;)Lcupola/Array;", cupola_fft_idct as _), (c"idctInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$DctOptions;)V", cupola_fft_idct_into as _), (c"dctn", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$DctOptions;)Lcupola/Array;", cupola_fft_dctn as _), (c"dctnInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$DctOptions;)V", cupola_fft_dctn_into as _), (c"idctn", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Fft$DctOptions;)Lcupola/Array;", cupola_fft_idctn as _), (c"idctnInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Fft$DctOptions;)V", cupola_fft_idctn_into as _)],
"FftPlan" => vec![(c"outputShape", c"()[J", cupola_fft_fft_plan_output_shape as _), (c"run", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_fft_fft_plan_run as _), (c"runInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)V", cupola_fft_fft_plan_run_into as _)],
"Stft" => vec![(c"create", c"(Lcupola/Stream;JJLcupola/DType;Lcupola/Fft$StftOptions;)Lcupola/Fft$Stft;", cupola_fft_stft_new as _), (c"forward", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_fft_stft_forward as _), (c"forwardInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)V", cupola_fft_stft_forward_into as _), (c"inverse", c"(Lcupola/Stream;Lcupola/Array;Ljava/lang/Long;)Lcupola/Array;", cupola_fft_stft_inverse as _), (c"inverseInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Ljava/lang/Long;)V", cupola_fft_stft_inverse_into as _)],
_ => return None,
})
}

impl FromObject for api::fft::Norm {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::fft::Norm {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Fft$Norm", self)
    }
}

impl FromObject for api::fft::DctType {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::fft::DctType {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Fft$DctType", self)
    }
}

impl FromObject for api::fft::Mode {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::fft::Mode {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Fft$Mode", self)
    }
}

impl FromObject for api::fft::Method {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::fft::Method {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Fft$Method", self)
    }
}

impl FromObject for api::fft::Padding {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::fft::Padding {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Fft$Padding", self)
    }
}

impl FromObject for api::fft::Window {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::fft::Window {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Fft$Window", self)
    }
}

impl IntoJava for api::fft::FftPlan {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Fft$FftPlan", self)
    }
}

impl IntoJava for api::fft::Stft {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Fft$Stft", self)
    }
}

impl FromObject for api::fft::ConvolveOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("mode", &mut options.mode)?;
            fields.read("method", &mut options.method)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::fft::FrequencyOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("spacing", &mut options.spacing)?;
            fields.read("dtype", &mut options.dtype)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::fft::ShiftOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("axes", &mut options.axes)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::fft::WindowOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("parameter", &mut options.parameter)?;
            fields.read("symmetric", &mut options.symmetric)?;
            fields.read("dtype", &mut options.dtype)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::fft::StftOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("window", &mut options.window)?;
            fields.read("parameter", &mut options.parameter)?;
            fields.read("weights", &mut options.weights)?;
            fields.read("padding", &mut options.padding)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::fft::FftOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("n", &mut options.n)?;
            fields.read("axis", &mut options.axis)?;
            fields.read("norm", &mut options.norm)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::fft::FftnOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("s", &mut options.s)?;
            fields.read("axes", &mut options.axes)?;
            fields.read("norm", &mut options.norm)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::fft::DctOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("kind", &mut options.kind)?;
            fields.read("s", &mut options.s)?;
            fields.read("axes", &mut options.axes)?;
            fields.read("norm", &mut options.norm)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

unsafe extern "system" fn cupola_fft_convolve(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    h: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "convolve", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let h: Arc<api::core::Array> = FromJava::from_java(env, "h", h)?;
            let options: api::fft::ConvolveOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("h", &h)], &[])?;
            let value = made(api::fft::convolve(&stream, &x, &h, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_convolve_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    h: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "convolve_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let h: Arc<api::core::Array> = FromJava::from_java(env, "h", h)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::ConvolveOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("h", &h)], &[("out", &out)])?;
            let value =
                drop(api::fft::convolve(&stream, &x, &h, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_correlate(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    h: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "correlate", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let h: Arc<api::core::Array> = FromJava::from_java(env, "h", h)?;
            let options: api::fft::ConvolveOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("h", &h)], &[])?;
            let value = made(api::fft::correlate(&stream, &x, &h, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_correlate_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    h: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "correlate_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let h: Arc<api::core::Array> = FromJava::from_java(env, "h", h)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::ConvolveOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("h", &h)], &[("out", &out)])?;
            let value =
                drop(api::fft::correlate(&stream, &x, &h, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_convolve2d(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    h: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "convolve2d", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let h: Arc<api::core::Array> = FromJava::from_java(env, "h", h)?;
            let options: api::fft::ConvolveOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("h", &h)], &[])?;
            let value = made(api::fft::convolve2d(&stream, &x, &h, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_convolve2d_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    h: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "convolve2d_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let h: Arc<api::core::Array> = FromJava::from_java(env, "h", h)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::ConvolveOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("h", &h)], &[("out", &out)])?;
            let value =
                drop(api::fft::convolve2d(&stream, &x, &h, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_correlate2d(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    h: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "correlate2d", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let h: Arc<api::core::Array> = FromJava::from_java(env, "h", h)?;
            let options: api::fft::ConvolveOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("h", &h)], &[])?;
            let value = made(api::fft::correlate2d(&stream, &x, &h, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_correlate2d_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    h: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "correlate2d_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let h: Arc<api::core::Array> = FromJava::from_java(env, "h", h)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::ConvolveOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("h", &h)], &[("out", &out)])?;
            let value =
                drop(api::fft::correlate2d(&stream, &x, &h, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_fftfreq(
    env: Env,
    _: jobject,
    stream: jobject,
    n: i64,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "fftfreq", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let n: usize = FromJava::from_java(env, "n", n)?;
            let options: api::fft::FrequencyOptions = FromJava::from_java(env, "options", options)?;
            let value = api::fft::fftfreq(&stream, n, &options)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_rfftfreq(
    env: Env,
    _: jobject,
    stream: jobject,
    n: i64,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "rfftfreq", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let n: usize = FromJava::from_java(env, "n", n)?;
            let options: api::fft::FrequencyOptions = FromJava::from_java(env, "options", options)?;
            let value = api::fft::rfftfreq(&stream, n, &options)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_fftshift(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "fftshift", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::ShiftOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = api::fft::fftshift(&stream, &x, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_ifftshift(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "ifftshift", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::ShiftOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = api::fft::ifftshift(&stream, &x, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_next_fast_len(env: Env, _: jobject, n: i64) -> i64 {
    unsafe {
        call(env, "next_fast_len", || {
            let n: usize = FromJava::from_java(env, "n", n)?;
            let value = api::fft::next_fast_len(n)?;
            value.into_java(env)
        })
        .j
    }
}

unsafe extern "system" fn cupola_fft_next_fast_real_len(env: Env, _: jobject, n: i64) -> i64 {
    unsafe {
        call(env, "next_fast_real_len", || {
            let n: usize = FromJava::from_java(env, "n", n)?;
            let value = api::fft::next_fast_real_len(n)?;
            value.into_java(env)
        })
        .j
    }
}

unsafe extern "system" fn cupola_fft_plan_fft(
    env: Env,
    _: jobject,
    stream: jobject,
    shape: jobject,
    dtype: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "plan_fft", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let value = api::fft::plan_fft(&stream, &shape, dtype, &options)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_plan_ifft(
    env: Env,
    _: jobject,
    stream: jobject,
    shape: jobject,
    dtype: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "plan_ifft", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let value = api::fft::plan_ifft(&stream, &shape, dtype, &options)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_plan_rfft(
    env: Env,
    _: jobject,
    stream: jobject,
    shape: jobject,
    dtype: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "plan_rfft", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let value = api::fft::plan_rfft(&stream, &shape, dtype, &options)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_plan_irfft(
    env: Env,
    _: jobject,
    stream: jobject,
    shape: jobject,
    dtype: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "plan_irfft", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let shape: Vec<usize> = FromJava::from_java(env, "shape", shape)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let value = api::fft::plan_irfft(&stream, &shape, dtype, &options)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_window_weights(
    env: Env,
    _: jobject,
    stream: jobject,
    window: jobject,
    n: i64,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "window_weights", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let window: api::fft::Window = FromJava::from_java(env, "window", window)?;
            let n: usize = FromJava::from_java(env, "n", n)?;
            let options: api::fft::WindowOptions = FromJava::from_java(env, "options", options)?;
            let value = api::fft::window_weights(&stream, window, n, &options)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_stft(
    env: Env,
    _: jobject,
    stream: jobject,
    signal: jobject,
    frame_len: i64,
    hop: i64,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "stft", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let signal: Arc<api::core::Array> = FromJava::from_java(env, "signal", signal)?;
            let frame_len: usize = FromJava::from_java(env, "frame_len", frame_len)?;
            let hop: usize = FromJava::from_java(env, "hop", hop)?;
            let options: api::fft::StftOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("signal", &signal), ("weights", &options.weights)], &[])?;
            let value =
                made(api::fft::stft(&stream, &signal, frame_len, hop, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_stft_into(
    env: Env,
    _: jobject,
    stream: jobject,
    signal: jobject,
    frame_len: i64,
    hop: i64,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "stft_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let signal: Arc<api::core::Array> = FromJava::from_java(env, "signal", signal)?;
            let frame_len: usize = FromJava::from_java(env, "frame_len", frame_len)?;
            let hop: usize = FromJava::from_java(env, "hop", hop)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::StftOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_istft(
    env: Env,
    _: jobject,
    stream: jobject,
    spectra: jobject,
    frame_len: i64,
    hop: i64,
    length: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "istft", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let spectra: Arc<api::core::Array> = FromJava::from_java(env, "spectra", spectra)?;
            let frame_len: usize = FromJava::from_java(env, "frame_len", frame_len)?;
            let hop: usize = FromJava::from_java(env, "hop", hop)?;
            let length: Option<usize> = FromJava::from_java(env, "length", length)?;
            let options: api::fft::StftOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_istft_into(
    env: Env,
    _: jobject,
    stream: jobject,
    spectra: jobject,
    frame_len: i64,
    hop: i64,
    out: jobject,
    length: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "istft_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let spectra: Arc<api::core::Array> = FromJava::from_java(env, "spectra", spectra)?;
            let frame_len: usize = FromJava::from_java(env, "frame_len", frame_len)?;
            let hop: usize = FromJava::from_java(env, "hop", hop)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let length: Option<usize> = FromJava::from_java(env, "length", length)?;
            let options: api::fft::StftOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_fft(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "fft", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::FftOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::fft(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_fft_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "fft_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::FftOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::fft(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_ifft(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "ifft", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::FftOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::ifft(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_ifft_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "ifft_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::FftOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::ifft(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_rfft(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "rfft", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::FftOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::rfft(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_rfft_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "rfft_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::FftOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::rfft(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_irfft(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "irfft", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::FftOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::irfft(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_irfft_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "irfft_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::FftOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::irfft(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_fft2(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "fft2", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::fft2(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_fft2_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "fft2_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::fft2(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_ifft2(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "ifft2", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::ifft2(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_ifft2_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "ifft2_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::ifft2(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_rfft2(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "rfft2", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::rfft2(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_rfft2_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "rfft2_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::rfft2(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_irfft2(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "irfft2", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::irfft2(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_irfft2_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "irfft2_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::irfft2(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_fftn(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "fftn", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::fftn(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_fftn_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "fftn_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::fftn(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_ifftn(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "ifftn", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::ifftn(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_ifftn_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "ifftn_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::ifftn(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_rfftn(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "rfftn", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::rfftn(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_rfftn_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "rfftn_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::rfftn(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_irfftn(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "irfftn", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::irfftn(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_irfftn_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "irfftn_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::irfftn(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_fft_in_place(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "fft_in_place", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let mut x: api::core::Array = FromJava::from_java(env, "x", x)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[], &[("x", &x)])?;
            let value = api::fft::fft_in_place(&stream, &mut x, &options)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_ifft_in_place(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "ifft_in_place", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let mut x: api::core::Array = FromJava::from_java(env, "x", x)?;
            let options: api::fft::FftnOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[], &[("x", &x)])?;
            let value = api::fft::ifft_in_place(&stream, &mut x, &options)?;
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_dct(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "dct", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::DctOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::dct(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_dct_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "dct_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::DctOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::dct(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_idct(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "idct", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::DctOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::idct(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_idct_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "idct_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::DctOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::idct(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_dctn(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "dctn", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::DctOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::dctn(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_dctn_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "dctn_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::DctOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::dctn(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_idctn(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "idctn", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::fft::DctOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::idctn(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_idctn_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "idctn_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::fft::DctOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::fft::idctn(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_fft_plan_output_shape(env: Env, fft_plan: jobject) -> jobject {
    unsafe {
        call(env, "output_shape", || {
            let fft_plan: Arc<api::fft::FftPlan> = FromJava::from_java(env, "fft_plan", fft_plan)?;
            let value = api::fft::FftPlan::output_shape(&fft_plan);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_fft_plan_run(
    env: Env,
    fft_plan: jobject,
    stream: jobject,
    x: jobject,
) -> jobject {
    unsafe {
        call(env, "run", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let fft_plan: Arc<api::fft::FftPlan> = FromJava::from_java(env, "fft_plan", fft_plan)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::fft::FftPlan::run(&fft_plan, &stream, &x, Output::New)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_fft_plan_run_into(
    env: Env,
    fft_plan: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
) {
    unsafe {
        call(env, "run_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let fft_plan: Arc<api::fft::FftPlan> = FromJava::from_java(env, "fft_plan", fft_plan)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value =
                drop(api::fft::FftPlan::run(&fft_plan, &stream, &x, Output::Into(&mut out))?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_stft_new(
    env: Env,
    _: jobject,
    stream: jobject,
    frame_len: i64,
    hop: i64,
    dtype: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "Stft.new", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let frame_len: usize = FromJava::from_java(env, "frame_len", frame_len)?;
            let hop: usize = FromJava::from_java(env, "hop", hop)?;
            let dtype: api::core::DType = FromJava::from_java(env, "dtype", dtype)?;
            let options: api::fft::StftOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("weights", &options.weights)], &[])?;
            let value = api::fft::Stft::new(&stream, frame_len, hop, dtype, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_stft_forward(
    env: Env,
    stft: jobject,
    stream: jobject,
    signal: jobject,
) -> jobject {
    unsafe {
        call(env, "forward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let stft: Arc<api::fft::Stft> = FromJava::from_java(env, "stft", stft)?;
            let signal: Arc<api::core::Array> = FromJava::from_java(env, "signal", signal)?;
            let claimed = claim(&[("signal", &signal)], &[])?;
            let value = made(api::fft::Stft::forward(&stft, &stream, &signal, Output::New)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_stft_forward_into(
    env: Env,
    stft: jobject,
    stream: jobject,
    signal: jobject,
    out: jobject,
) {
    unsafe {
        call(env, "forward_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let stft: Arc<api::fft::Stft> = FromJava::from_java(env, "stft", stft)?;
            let signal: Arc<api::core::Array> = FromJava::from_java(env, "signal", signal)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let claimed = claim(&[("signal", &signal)], &[("out", &out)])?;
            let value =
                drop(api::fft::Stft::forward(&stft, &stream, &signal, Output::Into(&mut out))?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_fft_stft_inverse(
    env: Env,
    stft: jobject,
    stream: jobject,
    spectra: jobject,
    length: jobject,
) -> jobject {
    unsafe {
        call(env, "inverse", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let stft: Arc<api::fft::Stft> = FromJava::from_java(env, "stft", stft)?;
            let spectra: Arc<api::core::Array> = FromJava::from_java(env, "spectra", spectra)?;
            let length: Option<usize> = FromJava::from_java(env, "length", length)?;
            let claimed = claim(&[("spectra", &spectra)], &[])?;
            let value =
                made(api::fft::Stft::inverse(&stft, &stream, &spectra, Output::New, length)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_fft_stft_inverse_into(
    env: Env,
    stft: jobject,
    stream: jobject,
    spectra: jobject,
    out: jobject,
    length: jobject,
) {
    unsafe {
        call(env, "inverse_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let stft: Arc<api::fft::Stft> = FromJava::from_java(env, "stft", stft)?;
            let spectra: Arc<api::core::Array> = FromJava::from_java(env, "spectra", spectra)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let length: Option<usize> = FromJava::from_java(env, "length", length)?;
            let claimed = claim(&[("spectra", &spectra)], &[("out", &out)])?;
            let value = drop(api::fft::Stft::inverse(
                &stft,
                &stream,
                &spectra,
                Output::Into(&mut out),
                length,
            )?);
            drop(claimed);
            value.into_java(env)
        });
    }
}
