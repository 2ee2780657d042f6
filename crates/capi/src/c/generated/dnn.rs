//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use super::*;

impl Options for api::dnn::AttentionOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<i32, _>("causal", &mut self.causal)?;
            fields.read::<*const api::core::Array, _>("mask", &mut self.mask)?;
            fields.read::<*const api::core::Array, _>("bias", &mut self.bias)?;
            fields.read::<f64, _>("scale", &mut self.scale)?;
            fields.read::<u8, _>("deterministic", &mut self.deterministic)
        }
    }
}

impl Options for api::dnn::ConvOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<List<usize>, _>("stride", &mut self.stride)?;
            fields.read::<List<usize>, _>("padding", &mut self.padding)?;
            fields.read::<List<usize>, _>("output_padding", &mut self.output_padding)?;
            fields.read::<List<usize>, _>("dilation", &mut self.dilation)?;
            fields.read::<usize, _>("groups", &mut self.groups)?;
            fields.read::<u8, _>("allow_tf32", &mut self.allow_tf32)?;
            fields.read::<u8, _>("deterministic", &mut self.deterministic)?;
            fields.read::<u8, _>("benchmark", &mut self.benchmark)?;
            fields.read::<i64, _>("max_workspace", &mut self.max_workspace)
        }
    }
}

impl Options for api::dnn::CrossEntropyOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<*const api::core::Array, _>("weight", &mut self.weight)?;
            fields.read::<i64, _>("ignore_index", &mut self.ignore_index)?;
            fields.read::<f64, _>("label_smoothing", &mut self.label_smoothing)?;
            fields.read::<i32, _>("reduction", &mut self.reduction)
        }
    }
}

impl Options for api::dnn::NormOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<*const api::core::Array, _>("weight", &mut self.weight)?;
            fields.read::<*const api::core::Array, _>("bias", &mut self.bias)?;
            fields.read::<f64, _>("eps", &mut self.eps)
        }
    }
}

impl Options for api::dnn::BatchNormOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<*const api::core::Array, _>("weight", &mut self.weight)?;
            fields.read::<*const api::core::Array, _>("bias", &mut self.bias)?;
            fields.read::<f64, _>("eps", &mut self.eps)?;
            fields.read::<f64, _>("momentum", &mut self.momentum)
        }
    }
}

impl Options for api::dnn::PoolOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<List<usize>, _>("stride", &mut self.stride)?;
            fields.read::<List<usize>, _>("padding", &mut self.padding)?;
            fields.read::<List<usize>, _>("dilation", &mut self.dilation)?;
            fields.read::<u8, _>("ceil_mode", &mut self.ceil_mode)?;
            fields.read::<u8, _>("count_include_pad", &mut self.count_include_pad)
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_activated(
    activation: i32,
    x: *const api::core::Expr,
    result: *mut Owned<api::core::Expr>,
) -> Status {
    call("activated", || unsafe {
        let result = Out::new("result", result)?;
        let activation: api::blas::Activation = FromC::from_c("activation", activation)?;
        let x: &api::core::Expr = FromC::from_c("x", x)?;
        let value = api::dnn::activated(activation, &x)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_relu(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("relu", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = api::dnn::relu(&stream, &x)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_gelu(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("gelu", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = api::dnn::gelu(&stream, &x)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_gelu_tanh(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("gelu_tanh", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = api::dnn::gelu_tanh(&stream, &x)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_silu(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("silu", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = api::dnn::silu(&stream, &x)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_sigmoid(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("sigmoid", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = api::dnn::sigmoid(&stream, &x)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_tanh(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("tanh", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = api::dnn::tanh(&stream, &x)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_channels_last(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("channels_last", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = api::dnn::channels_last(&stream, &x)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_relu_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    saved: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("relu_backward", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let saved: &api::core::Array = FromC::from_c("saved", saved)?;
        let claimed = claim(&[("grad", &grad), ("saved", &saved)], &[])?;
        let value = api::dnn::relu_backward(&stream, &grad, &saved)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_gelu_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    saved: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("gelu_backward", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let saved: &api::core::Array = FromC::from_c("saved", saved)?;
        let claimed = claim(&[("grad", &grad), ("saved", &saved)], &[])?;
        let value = api::dnn::gelu_backward(&stream, &grad, &saved)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_gelu_tanh_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    saved: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("gelu_tanh_backward", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let saved: &api::core::Array = FromC::from_c("saved", saved)?;
        let claimed = claim(&[("grad", &grad), ("saved", &saved)], &[])?;
        let value = api::dnn::gelu_tanh_backward(&stream, &grad, &saved)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_silu_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    saved: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("silu_backward", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let saved: &api::core::Array = FromC::from_c("saved", saved)?;
        let claimed = claim(&[("grad", &grad), ("saved", &saved)], &[])?;
        let value = api::dnn::silu_backward(&stream, &grad, &saved)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_sigmoid_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    saved: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("sigmoid_backward", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let saved: &api::core::Array = FromC::from_c("saved", saved)?;
        let claimed = claim(&[("grad", &grad), ("saved", &saved)], &[])?;
        let value = api::dnn::sigmoid_backward(&stream, &grad, &saved)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_tanh_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    saved: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("tanh_backward", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let saved: &api::core::Array = FromC::from_c("saved", saved)?;
        let claimed = claim(&[("grad", &grad), ("saved", &saved)], &[])?;
        let value = api::dnn::tanh_backward(&stream, &grad, &saved)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_softmax(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("softmax", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::core::AxisOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::dnn::softmax(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_softmax_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("softmax_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::core::AxisOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::dnn::softmax(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_log_softmax(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("log_softmax", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let options: api::core::AxisOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::dnn::log_softmax(&stream, &x, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_log_softmax_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("log_softmax_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::core::AxisOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value = drop(api::dnn::log_softmax(&stream, &x, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_softmax_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    output: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("softmax_backward", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let output: &api::core::Array = FromC::from_c("output", output)?;
        let options: api::core::AxisOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("grad", &grad), ("output", &output)], &[])?;
        let value = api::dnn::softmax_backward(&stream, &grad, &output, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_log_softmax_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    output: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("log_softmax_backward", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let output: &api::core::Array = FromC::from_c("output", output)?;
        let options: api::core::AxisOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("grad", &grad), ("output", &output)], &[])?;
        let value = api::dnn::log_softmax_backward(&stream, &grad, &output, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_dropout(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    p: f64,
    generator: *const api::rand::Generator,
    output: *mut Owned<api::core::Array>,
    mask: *mut Owned<api::core::Array>,
) -> Status {
    call("dropout", || unsafe {
        let output = Out::new("output", output)?;
        let mask = Out::new("mask", mask)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let p: f64 = FromC::from_c("p", p)?;
        let generator: &api::rand::Generator = FromC::from_c("generator", generator)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = api::dnn::dropout(&stream, &x, p, &generator)?;
        drop(claimed);
        output.put(value.output);
        mask.put(value.mask);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_dropout_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    mask: *const api::core::Array,
    p: f64,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("dropout_backward", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let mask: &api::core::Array = FromC::from_c("mask", mask)?;
        let p: f64 = FromC::from_c("p", p)?;
        let claimed = claim(&[("grad", &grad), ("mask", &mask)], &[])?;
        let value = api::dnn::dropout_backward(&stream, &grad, &mask, p)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_attention(
    stream: *const api::core::Stream,
    q: *const api::core::Array,
    k: *const api::core::Array,
    v: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("attention", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let q: &api::core::Array = FromC::from_c("q", q)?;
        let k: &api::core::Array = FromC::from_c("k", k)?;
        let v: &api::core::Array = FromC::from_c("v", v)?;
        let options: api::dnn::AttentionOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[("q", &q), ("k", &k), ("v", &v), ("mask", &options.mask), ("bias", &options.bias)],
            &[],
        )?;
        let value = made(api::dnn::attention(&stream, &q, &k, &v, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_attention_into(
    stream: *const api::core::Stream,
    q: *const api::core::Array,
    k: *const api::core::Array,
    v: *const api::core::Array,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("attention_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let q: &api::core::Array = FromC::from_c("q", q)?;
        let k: &api::core::Array = FromC::from_c("k", k)?;
        let v: &api::core::Array = FromC::from_c("v", v)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::dnn::AttentionOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[("q", &q), ("k", &k), ("v", &v), ("mask", &options.mask), ("bias", &options.bias)],
            &[("out", &out)],
        )?;
        let value =
            drop(api::dnn::attention(&stream, &q, &k, &v, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_attention_with_logsumexp(
    stream: *const api::core::Stream,
    q: *const api::core::Array,
    k: *const api::core::Array,
    v: *const api::core::Array,
    options: RawOptions,
    output: *mut Owned<api::core::Array>,
    logsumexp: *mut Owned<api::core::Array>,
) -> Status {
    call("attention_with_logsumexp", || unsafe {
        let output = Out::new("output", output)?;
        let logsumexp = Out::new("logsumexp", logsumexp)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let q: &api::core::Array = FromC::from_c("q", q)?;
        let k: &api::core::Array = FromC::from_c("k", k)?;
        let v: &api::core::Array = FromC::from_c("v", v)?;
        let options: api::dnn::AttentionOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[("q", &q), ("k", &k), ("v", &v), ("mask", &options.mask), ("bias", &options.bias)],
            &[],
        )?;
        let value = api::dnn::attention_with_logsumexp(&stream, &q, &k, &v, &options)?;
        drop(claimed);
        output.put(value.output);
        logsumexp.put(value.logsumexp);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_attention_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    q: *const api::core::Array,
    k: *const api::core::Array,
    v: *const api::core::Array,
    output: *const api::core::Array,
    logsumexp: *const api::core::Array,
    options: RawOptions,
    q_result: *mut Owned<api::core::Array>,
    k_result: *mut Owned<api::core::Array>,
    v_result: *mut Owned<api::core::Array>,
) -> Status {
    call("attention_backward", || unsafe {
        let q_result = Out::new("q_result", q_result)?;
        let k_result = Out::new("k_result", k_result)?;
        let v_result = Out::new("v_result", v_result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let q: &api::core::Array = FromC::from_c("q", q)?;
        let k: &api::core::Array = FromC::from_c("k", k)?;
        let v: &api::core::Array = FromC::from_c("v", v)?;
        let output: &api::core::Array = FromC::from_c("output", output)?;
        let logsumexp: &api::core::Array = FromC::from_c("logsumexp", logsumexp)?;
        let options: api::dnn::AttentionOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[
                ("grad", &grad),
                ("q", &q),
                ("k", &k),
                ("v", &v),
                ("output", &output),
                ("logsumexp", &logsumexp),
                ("mask", &options.mask),
                ("bias", &options.bias),
            ],
            &[],
        )?;
        let value = api::dnn::attention_backward(
            &stream, &grad, &q, &k, &v, &output, &logsumexp, &options,
        )?;
        drop(claimed);
        q_result.put(value.q);
        k_result.put(value.k);
        v_result.put(value.v);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    weight: *const api::core::Array,
    bias: *const api::core::Array,
    residual: *const api::core::Array,
    activation: i32,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("conv", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let weight: &api::core::Array = FromC::from_c("weight", weight)?;
        let bias: Option<api::core::Array> = FromC::from_c("bias", bias)?;
        let residual: Option<api::core::Array> = FromC::from_c("residual", residual)?;
        let activation: Option<api::blas::Activation> = FromC::from_c("activation", activation)?;
        let options: api::dnn::ConvOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[("x", &x), ("weight", &weight), ("bias", &bias), ("residual", &residual)],
            &[],
        )?;
        let value = made(api::dnn::conv(
            &stream,
            &x,
            &weight,
            Output::New,
            bias.as_ref(),
            residual.as_ref(),
            activation,
            &options,
        )?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    weight: *const api::core::Array,
    out: *const api::core::Array,
    bias: *const api::core::Array,
    residual: *const api::core::Array,
    activation: i32,
    options: RawOptions,
) -> Status {
    call("conv_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let weight: &api::core::Array = FromC::from_c("weight", weight)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let bias: Option<api::core::Array> = FromC::from_c("bias", bias)?;
        let residual: Option<api::core::Array> = FromC::from_c("residual", residual)?;
        let activation: Option<api::blas::Activation> = FromC::from_c("activation", activation)?;
        let options: api::dnn::ConvOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[("x", &x), ("weight", &weight), ("bias", &bias), ("residual", &residual)],
            &[("out", &out)],
        )?;
        let value = drop(api::dnn::conv(
            &stream,
            &x,
            &weight,
            Output::Into(&mut out),
            bias.as_ref(),
            residual.as_ref(),
            activation,
            &options,
        )?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv_transpose(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    weight: *const api::core::Array,
    bias: *const api::core::Array,
    residual: *const api::core::Array,
    activation: i32,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("conv_transpose", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let weight: &api::core::Array = FromC::from_c("weight", weight)?;
        let bias: Option<api::core::Array> = FromC::from_c("bias", bias)?;
        let residual: Option<api::core::Array> = FromC::from_c("residual", residual)?;
        let activation: Option<api::blas::Activation> = FromC::from_c("activation", activation)?;
        let options: api::dnn::ConvOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[("x", &x), ("weight", &weight), ("bias", &bias), ("residual", &residual)],
            &[],
        )?;
        let value = made(api::dnn::conv_transpose(
            &stream,
            &x,
            &weight,
            Output::New,
            bias.as_ref(),
            residual.as_ref(),
            activation,
            &options,
        )?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv_transpose_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    weight: *const api::core::Array,
    out: *const api::core::Array,
    bias: *const api::core::Array,
    residual: *const api::core::Array,
    activation: i32,
    options: RawOptions,
) -> Status {
    call("conv_transpose_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let weight: &api::core::Array = FromC::from_c("weight", weight)?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let bias: Option<api::core::Array> = FromC::from_c("bias", bias)?;
        let residual: Option<api::core::Array> = FromC::from_c("residual", residual)?;
        let activation: Option<api::blas::Activation> = FromC::from_c("activation", activation)?;
        let options: api::dnn::ConvOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[("x", &x), ("weight", &weight), ("bias", &bias), ("residual", &residual)],
            &[("out", &out)],
        )?;
        let value = drop(api::dnn::conv_transpose(
            &stream,
            &x,
            &weight,
            Output::Into(&mut out),
            bias.as_ref(),
            residual.as_ref(),
            activation,
            &options,
        )?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv1d(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    weight: *const api::core::Array,
    bias: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("conv1d", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let weight: &api::core::Array = FromC::from_c("weight", weight)?;
        let bias: Option<api::core::Array> = FromC::from_c("bias", bias)?;
        let options: api::dnn::ConvOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("weight", &weight), ("bias", &bias)], &[])?;
        let value = api::dnn::conv1d(&stream, &x, &weight, bias.as_ref(), &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv2d(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    weight: *const api::core::Array,
    bias: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("conv2d", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let weight: &api::core::Array = FromC::from_c("weight", weight)?;
        let bias: Option<api::core::Array> = FromC::from_c("bias", bias)?;
        let options: api::dnn::ConvOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("weight", &weight), ("bias", &bias)], &[])?;
        let value = api::dnn::conv2d(&stream, &x, &weight, bias.as_ref(), &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv3d(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    weight: *const api::core::Array,
    bias: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("conv3d", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let weight: &api::core::Array = FromC::from_c("weight", weight)?;
        let bias: Option<api::core::Array> = FromC::from_c("bias", bias)?;
        let options: api::dnn::ConvOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("weight", &weight), ("bias", &bias)], &[])?;
        let value = api::dnn::conv3d(&stream, &x, &weight, bias.as_ref(), &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv_transpose1d(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    weight: *const api::core::Array,
    bias: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("conv_transpose1d", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let weight: &api::core::Array = FromC::from_c("weight", weight)?;
        let bias: Option<api::core::Array> = FromC::from_c("bias", bias)?;
        let options: api::dnn::ConvOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("weight", &weight), ("bias", &bias)], &[])?;
        let value = api::dnn::conv_transpose1d(&stream, &x, &weight, bias.as_ref(), &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv_transpose2d(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    weight: *const api::core::Array,
    bias: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("conv_transpose2d", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let weight: &api::core::Array = FromC::from_c("weight", weight)?;
        let bias: Option<api::core::Array> = FromC::from_c("bias", bias)?;
        let options: api::dnn::ConvOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("weight", &weight), ("bias", &bias)], &[])?;
        let value = api::dnn::conv_transpose2d(&stream, &x, &weight, bias.as_ref(), &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv_transpose3d(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    weight: *const api::core::Array,
    bias: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("conv_transpose3d", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let weight: &api::core::Array = FromC::from_c("weight", weight)?;
        let bias: Option<api::core::Array> = FromC::from_c("bias", bias)?;
        let options: api::dnn::ConvOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x), ("weight", &weight), ("bias", &bias)], &[])?;
        let value = api::dnn::conv_transpose3d(&stream, &x, &weight, bias.as_ref(), &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv_backward_input(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    input_shape: *const usize,
    input_shape_count: usize,
    weight: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("conv_backward_input", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let input_shape: Vec<usize> =
            FromC::from_c("input_shape", List(input_shape, input_shape_count))?;
        let weight: &api::core::Array = FromC::from_c("weight", weight)?;
        let options: api::dnn::ConvOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("grad", &grad), ("weight", &weight)], &[])?;
        let value = api::dnn::conv_backward_input(&stream, &grad, &input_shape, &weight, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv_transpose_backward_input(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    input_shape: *const usize,
    input_shape_count: usize,
    weight: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("conv_transpose_backward_input", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let input_shape: Vec<usize> =
            FromC::from_c("input_shape", List(input_shape, input_shape_count))?;
        let weight: &api::core::Array = FromC::from_c("weight", weight)?;
        let options: api::dnn::ConvOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("grad", &grad), ("weight", &weight)], &[])?;
        let value = api::dnn::conv_transpose_backward_input(
            &stream,
            &grad,
            &input_shape,
            &weight,
            &options,
        )?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv_backward_weight(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    x: *const api::core::Array,
    weight: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("conv_backward_weight", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let weight: &api::core::Array = FromC::from_c("weight", weight)?;
        let options: api::dnn::ConvOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("grad", &grad), ("x", &x), ("weight", &weight)], &[])?;
        let value = api::dnn::conv_backward_weight(&stream, &grad, &x, &weight, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv_transpose_backward_weight(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    x: *const api::core::Array,
    weight: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("conv_transpose_backward_weight", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let weight: &api::core::Array = FromC::from_c("weight", weight)?;
        let options: api::dnn::ConvOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("grad", &grad), ("x", &x), ("weight", &weight)], &[])?;
        let value =
            api::dnn::conv_transpose_backward_weight(&stream, &grad, &x, &weight, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_conv_backward_bias(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("conv_backward_bias", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let claimed = claim(&[("grad", &grad)], &[])?;
        let value = api::dnn::conv_backward_bias(&stream, &grad)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_cross_entropy(
    stream: *const api::core::Stream,
    logits: *const api::core::Array,
    target: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("cross_entropy", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let logits: &api::core::Array = FromC::from_c("logits", logits)?;
        let target: &api::core::Array = FromC::from_c("target", target)?;
        let options: api::dnn::CrossEntropyOptions = FromC::from_c("options", options)?;
        let claimed =
            claim(&[("logits", &logits), ("target", &target), ("weight", &options.weight)], &[])?;
        let value = api::dnn::cross_entropy(&stream, &logits, &target, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_cross_entropy_backward(
    stream: *const api::core::Stream,
    grad: RawValue,
    logits: *const api::core::Array,
    target: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("cross_entropy_backward", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: Value = FromC::from_c("grad", grad)?;
        let logits: &api::core::Array = FromC::from_c("logits", logits)?;
        let target: &api::core::Array = FromC::from_c("target", target)?;
        let options: api::dnn::CrossEntropyOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[
                ("grad", &grad),
                ("logits", &logits),
                ("target", &target),
                ("weight", &options.weight),
            ],
            &[],
        )?;
        let value = api::dnn::cross_entropy_backward(&stream, &grad, &logits, &target, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_layer_norm(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    normalized_shape: *const usize,
    normalized_shape_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("layer_norm", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let normalized_shape: Vec<usize> =
            FromC::from_c("normalized_shape", List(normalized_shape, normalized_shape_count))?;
        let options: api::dnn::NormOptions = FromC::from_c("options", options)?;
        let claimed =
            claim(&[("x", &x), ("weight", &options.weight), ("bias", &options.bias)], &[])?;
        let value =
            made(api::dnn::layer_norm(&stream, &x, &normalized_shape, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_layer_norm_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    normalized_shape: *const usize,
    normalized_shape_count: usize,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("layer_norm_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let normalized_shape: Vec<usize> =
            FromC::from_c("normalized_shape", List(normalized_shape, normalized_shape_count))?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::dnn::NormOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[("x", &x), ("weight", &options.weight), ("bias", &options.bias)],
            &[("out", &out)],
        )?;
        let value = drop(api::dnn::layer_norm(
            &stream,
            &x,
            &normalized_shape,
            Output::Into(&mut out),
            &options,
        )?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_rms_norm(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    normalized_shape: *const usize,
    normalized_shape_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("rms_norm", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let normalized_shape: Vec<usize> =
            FromC::from_c("normalized_shape", List(normalized_shape, normalized_shape_count))?;
        let options: api::dnn::NormOptions = FromC::from_c("options", options)?;
        let claimed =
            claim(&[("x", &x), ("weight", &options.weight), ("bias", &options.bias)], &[])?;
        let value =
            made(api::dnn::rms_norm(&stream, &x, &normalized_shape, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_rms_norm_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    normalized_shape: *const usize,
    normalized_shape_count: usize,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("rms_norm_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let normalized_shape: Vec<usize> =
            FromC::from_c("normalized_shape", List(normalized_shape, normalized_shape_count))?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::dnn::NormOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[("x", &x), ("weight", &options.weight), ("bias", &options.bias)],
            &[("out", &out)],
        )?;
        let value = drop(api::dnn::rms_norm(
            &stream,
            &x,
            &normalized_shape,
            Output::Into(&mut out),
            &options,
        )?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_layer_norm_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    x: *const api::core::Array,
    normalized_shape: *const usize,
    normalized_shape_count: usize,
    options: RawOptions,
    input: *mut Owned<api::core::Array>,
    weight: *mut Owned<api::core::Array>,
    bias: *mut Owned<api::core::Array>,
) -> Status {
    call("layer_norm_backward", || unsafe {
        let input = Out::new("input", input)?;
        let weight = Out::new("weight", weight)?;
        let bias = Out::new("bias", bias)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let normalized_shape: Vec<usize> =
            FromC::from_c("normalized_shape", List(normalized_shape, normalized_shape_count))?;
        let options: api::dnn::NormOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[("grad", &grad), ("x", &x), ("weight", &options.weight), ("bias", &options.bias)],
            &[],
        )?;
        let value = api::dnn::layer_norm_backward(&stream, &grad, &x, &normalized_shape, &options)?;
        drop(claimed);
        input.put(value.input);
        weight.put(value.weight);
        bias.put(value.bias);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_rms_norm_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    x: *const api::core::Array,
    normalized_shape: *const usize,
    normalized_shape_count: usize,
    options: RawOptions,
    input: *mut Owned<api::core::Array>,
    weight: *mut Owned<api::core::Array>,
    bias: *mut Owned<api::core::Array>,
) -> Status {
    call("rms_norm_backward", || unsafe {
        let input = Out::new("input", input)?;
        let weight = Out::new("weight", weight)?;
        let bias = Out::new("bias", bias)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let normalized_shape: Vec<usize> =
            FromC::from_c("normalized_shape", List(normalized_shape, normalized_shape_count))?;
        let options: api::dnn::NormOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[("grad", &grad), ("x", &x), ("weight", &options.weight), ("bias", &options.bias)],
            &[],
        )?;
        let value = api::dnn::rms_norm_backward(&stream, &grad, &x, &normalized_shape, &options)?;
        drop(claimed);
        input.put(value.input);
        weight.put(value.weight);
        bias.put(value.bias);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_batch_norm(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    mean: *const api::core::Array,
    var: *const api::core::Array,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("batch_norm", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mean: &api::core::Array = FromC::from_c("mean", mean)?;
        let var: &api::core::Array = FromC::from_c("var", var)?;
        let options: api::dnn::BatchNormOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[
                ("x", &x),
                ("mean", &mean),
                ("var", &var),
                ("weight", &options.weight),
                ("bias", &options.bias),
            ],
            &[],
        )?;
        let value = api::dnn::batch_norm(&stream, &x, &mean, &var, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_batch_norm_training(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    running_mean: *const api::core::Array,
    running_var: *const api::core::Array,
    options: RawOptions,
    output: *mut Owned<api::core::Array>,
    mean: *mut Owned<api::core::Array>,
    var: *mut Owned<api::core::Array>,
) -> Status {
    call("batch_norm_training", || unsafe {
        let output = Out::new("output", output)?;
        let mean = Out::new("mean", mean)?;
        let var = Out::new("var", var)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mut running_mean: Option<api::core::Array> =
            FromC::from_c("running_mean", running_mean)?;
        let mut running_var: Option<api::core::Array> = FromC::from_c("running_var", running_var)?;
        let options: api::dnn::BatchNormOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[("x", &x), ("weight", &options.weight), ("bias", &options.bias)],
            &[("running_mean", &running_mean), ("running_var", &running_var)],
        )?;
        let value = api::dnn::batch_norm_training(
            &stream,
            &x,
            running_mean.as_mut(),
            running_var.as_mut(),
            &options,
        )?;
        drop(claimed);
        output.put(value.output);
        mean.put(value.mean);
        var.put(value.var);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_batch_norm_inference_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    x: *const api::core::Array,
    mean: *const api::core::Array,
    var: *const api::core::Array,
    options: RawOptions,
    input: *mut Owned<api::core::Array>,
    weight: *mut Owned<api::core::Array>,
    bias: *mut Owned<api::core::Array>,
) -> Status {
    call("batch_norm_inference_backward", || unsafe {
        let input = Out::new("input", input)?;
        let weight = Out::new("weight", weight)?;
        let bias = Out::new("bias", bias)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mean: &api::core::Array = FromC::from_c("mean", mean)?;
        let var: &api::core::Array = FromC::from_c("var", var)?;
        let options: api::dnn::BatchNormOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[
                ("grad", &grad),
                ("x", &x),
                ("mean", &mean),
                ("var", &var),
                ("weight", &options.weight),
                ("bias", &options.bias),
            ],
            &[],
        )?;
        let value =
            api::dnn::batch_norm_inference_backward(&stream, &grad, &x, &mean, &var, &options)?;
        drop(claimed);
        input.put(value.input);
        weight.put(value.weight);
        bias.put(value.bias);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_batch_norm_training_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    x: *const api::core::Array,
    mean: *const api::core::Array,
    var: *const api::core::Array,
    options: RawOptions,
    input: *mut Owned<api::core::Array>,
    weight: *mut Owned<api::core::Array>,
    bias: *mut Owned<api::core::Array>,
) -> Status {
    call("batch_norm_training_backward", || unsafe {
        let input = Out::new("input", input)?;
        let weight = Out::new("weight", weight)?;
        let bias = Out::new("bias", bias)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let mean: &api::core::Array = FromC::from_c("mean", mean)?;
        let var: &api::core::Array = FromC::from_c("var", var)?;
        let options: api::dnn::BatchNormOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[
                ("grad", &grad),
                ("x", &x),
                ("mean", &mean),
                ("var", &var),
                ("weight", &options.weight),
                ("bias", &options.bias),
            ],
            &[],
        )?;
        let value =
            api::dnn::batch_norm_training_backward(&stream, &grad, &x, &mean, &var, &options)?;
        drop(claimed);
        input.put(value.input);
        weight.put(value.weight);
        bias.put(value.bias);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_fuse_conv_bn_weights(
    stream: *const api::core::Stream,
    conv_weight: *const api::core::Array,
    conv_bias: *const api::core::Array,
    mean: *const api::core::Array,
    var: *const api::core::Array,
    options: RawOptions,
    weight: *mut Owned<api::core::Array>,
    bias: *mut Owned<api::core::Array>,
) -> Status {
    call("fuse_conv_bn_weights", || unsafe {
        let weight = Out::new("weight", weight)?;
        let bias = Out::new("bias", bias)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let conv_weight: &api::core::Array = FromC::from_c("conv_weight", conv_weight)?;
        let conv_bias: Option<api::core::Array> = FromC::from_c("conv_bias", conv_bias)?;
        let mean: &api::core::Array = FromC::from_c("mean", mean)?;
        let var: &api::core::Array = FromC::from_c("var", var)?;
        let options: api::dnn::BatchNormOptions = FromC::from_c("options", options)?;
        let claimed = claim(
            &[
                ("conv_weight", &conv_weight),
                ("conv_bias", &conv_bias),
                ("mean", &mean),
                ("var", &var),
                ("weight", &options.weight),
                ("bias", &options.bias),
            ],
            &[],
        )?;
        let value = api::dnn::fuse_conv_bn_weights(
            &stream,
            &conv_weight,
            conv_bias.as_ref(),
            &mean,
            &var,
            &options,
        )?;
        drop(claimed);
        weight.put(value.weight);
        bias.put(value.bias);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_max_pool(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    kernel: *const usize,
    kernel_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("max_pool", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let kernel: Vec<usize> = FromC::from_c("kernel", List(kernel, kernel_count))?;
        let options: api::dnn::PoolOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::dnn::max_pool(&stream, &x, &kernel, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_max_pool_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    kernel: *const usize,
    kernel_count: usize,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("max_pool_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let kernel: Vec<usize> = FromC::from_c("kernel", List(kernel, kernel_count))?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::dnn::PoolOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value =
            drop(api::dnn::max_pool(&stream, &x, &kernel, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_avg_pool(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    kernel: *const usize,
    kernel_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("avg_pool", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let kernel: Vec<usize> = FromC::from_c("kernel", List(kernel, kernel_count))?;
        let options: api::dnn::PoolOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = made(api::dnn::avg_pool(&stream, &x, &kernel, Output::New, &options)?);
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_avg_pool_into(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    kernel: *const usize,
    kernel_count: usize,
    out: *const api::core::Array,
    options: RawOptions,
) -> Status {
    call("avg_pool_into", || unsafe {
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let kernel: Vec<usize> = FromC::from_c("kernel", List(kernel, kernel_count))?;
        let mut out: api::core::Array = FromC::from_c("out", out)?;
        let options: api::dnn::PoolOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("x", &x)], &[("out", &out)])?;
        let value =
            drop(api::dnn::avg_pool(&stream, &x, &kernel, Output::Into(&mut out), &options)?);
        drop(claimed);
        Ok(value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_adaptive_avg_pool(
    stream: *const api::core::Stream,
    x: *const api::core::Array,
    output_size: *const usize,
    output_size_count: usize,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("adaptive_avg_pool", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let output_size: Vec<usize> =
            FromC::from_c("output_size", List(output_size, output_size_count))?;
        let claimed = claim(&[("x", &x)], &[])?;
        let value = api::dnn::adaptive_avg_pool(&stream, &x, &output_size)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_max_pool_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    x: *const api::core::Array,
    kernel: *const usize,
    kernel_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("max_pool_backward", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let x: &api::core::Array = FromC::from_c("x", x)?;
        let kernel: Vec<usize> = FromC::from_c("kernel", List(kernel, kernel_count))?;
        let options: api::dnn::PoolOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("grad", &grad), ("x", &x)], &[])?;
        let value = api::dnn::max_pool_backward(&stream, &grad, &x, &kernel, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_avg_pool_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    input_shape: *const usize,
    input_shape_count: usize,
    kernel: *const usize,
    kernel_count: usize,
    options: RawOptions,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("avg_pool_backward", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let input_shape: Vec<usize> =
            FromC::from_c("input_shape", List(input_shape, input_shape_count))?;
        let kernel: Vec<usize> = FromC::from_c("kernel", List(kernel, kernel_count))?;
        let options: api::dnn::PoolOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("grad", &grad)], &[])?;
        let value = api::dnn::avg_pool_backward(&stream, &grad, &input_shape, &kernel, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_dnn_adaptive_avg_pool_backward(
    stream: *const api::core::Stream,
    grad: *const api::core::Array,
    input_shape: *const usize,
    input_shape_count: usize,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("adaptive_avg_pool_backward", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let grad: &api::core::Array = FromC::from_c("grad", grad)?;
        let input_shape: Vec<usize> =
            FromC::from_c("input_shape", List(input_shape, input_shape_count))?;
        let claimed = claim(&[("grad", &grad)], &[])?;
        let value = api::dnn::adaptive_avg_pool_backward(&stream, &grad, &input_shape)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}
