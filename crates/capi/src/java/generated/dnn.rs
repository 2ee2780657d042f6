//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use super::*;

pub(super) fn methods(class: &str) -> Option<Vec<Method>> {
    Some(match class {
"dnn" => vec![(c"activated", c"(Lcupola/Blas$Activation;Lcupola/Expr;)Lcupola/Expr;", cupola_dnn_activated as _), (c"relu", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_dnn_relu as _), (c"gelu", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_dnn_gelu as _), (c"geluTanh", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_dnn_gelu_tanh as _), (c"silu", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_dnn_silu as _), (c"sigmoid", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_dnn_sigmoid as _), (c"tanh", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_dnn_tanh as _), (c"channelsLast", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_dnn_channels_last as _), (c"reluBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)Lcupola/Array;", cupola_dnn_relu_backward as _), (c"geluBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)Lcupola/Array;", cupola_dnn_gelu_backward as _), (c"geluTanhBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)Lcupola/Array;", cupola_dnn_gelu_tanh_backward as _), (c"siluBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)Lcupola/Array;", cupola_dnn_silu_backward as _), (c"sigmoidBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)Lcupola/Array;", cupola_dnn_sigmoid_backward as _), (c"tanhBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;)Lcupola/Array;", cupola_dnn_tanh_backward as _), (c"softmax", c"(Lcupola/Stream;Lcupola/Array;Lcupola/AxisOptions;)Lcupola/Array;", cupola_dnn_softmax as _), (c"softmaxInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/AxisOptions;)V", cupola_dnn_softmax_into as _), (c"logSoftmax", c"(Lcupola/Stream;Lcupola/Array;Lcupola/AxisOptions;)Lcupola/Array;", cupola_dnn_log_softmax as _), (c"logSoftmaxInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/AxisOptions;)V", cupola_dnn_log_softmax_into as _), (c"softmaxBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/AxisOptions;)Lcupola/Array;", cupola_dnn_softmax_backward as _), (c"logSoftmaxBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/AxisOptions;)Lcupola/Array;", cupola_dnn_log_softmax_backward as _), (c"dropout", c"(Lcupola/Stream;Lcupola/Array;DLcupola/Rand$Generator;)Lcupola/Dnn$Dropped;", cupola_dnn_dropout as _), (c"dropoutBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;D)Lcupola/Array;", cupola_dnn_dropout_backward as _), (c"attention", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$AttentionOptions;)Lcupola/Array;", cupola_dnn_attention as _), (c"attentionInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$AttentionOptions;)V", cupola_dnn_attention_into as _), (c"attentionWithLogsumexp", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$AttentionOptions;)Lcupola/Dnn$Attended;", cupola_dnn_attention_with_logsumexp as _), (c"attentionBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$AttentionOptions;)Lcupola/Dnn$AttentionGradients;", cupola_dnn_attention_backward as _), (c"conv", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Blas$Activation;Lcupola/Dnn$ConvOptions;)Lcupola/Array;", cupola_dnn_conv as _), (c"convInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Blas$Activation;Lcupola/Dnn$ConvOptions;)V", cupola_dnn_conv_into as _), (c"convTranspose", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Blas$Activation;Lcupola/Dnn$ConvOptions;)Lcupola/Array;", cupola_dnn_conv_transpose as _), (c"convTransposeInto", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Blas$Activation;Lcupola/Dnn$ConvOptions;)V", cupola_dnn_conv_transpose_into as _), (c"conv1d", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$ConvOptions;)Lcupola/Array;", cupola_dnn_conv1d as _), (c"conv2d", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$ConvOptions;)Lcupola/Array;", cupola_dnn_conv2d as _), (c"conv3d", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$ConvOptions;)Lcupola/Array;", cupola_dnn_conv3d as _), (c"convTranspose1d", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$ConvOptions;)Lcupola/Array;", cupola_dnn_conv_transpose1d as _), (c"convTranspose2d", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$ConvOptions;)Lcupola/Array;", cupola_dnn_conv_transpose2d as _), (c"convTranspose3d", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$ConvOptions;)Lcupola/Array;", cupola_dnn_conv_transpose3d as _), (c"convBackwardInput", c"(Lcupola/Stream;Lcupola/Array;[JLcupola/Array;Lcupola/Dnn$ConvOptions;)Lcupola/Array;", cupola_dnn_conv_backward_input as _), (c"convTransposeBackwardInput", c"(Lcupola/Stream;Lcupola/Array;[JLcupola/Array;Lcupola/Dnn$ConvOptions;)Lcupola/Array;", cupola_dnn_conv_transpose_backward_input as _), (c"convBackwardWeight", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$ConvOptions;)Lcupola/Array;", cupola_dnn_conv_backward_weight as _), (c"convTransposeBackwardWeight", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$ConvOptions;)Lcupola/Array;", cupola_dnn_conv_transpose_backward_weight as _), (c"convBackwardBias", c"(Lcupola/Stream;Lcupola/Array;)Lcupola/Array;", cupola_dnn_conv_backward_bias as _), (c"crossEntropy", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$CrossEntropyOptions;)Lcupola/Array;", cupola_dnn_cross_entropy as _), (c"crossEntropyBackward", c"(Lcupola/Stream;Ljava/lang/Object;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$CrossEntropyOptions;)Lcupola/Array;", cupola_dnn_cross_entropy_backward as _), (c"layerNorm", c"(Lcupola/Stream;Lcupola/Array;[JLcupola/Dnn$NormOptions;)Lcupola/Array;", cupola_dnn_layer_norm as _), (c"layerNormInto", c"(Lcupola/Stream;Lcupola/Array;[JLcupola/Array;Lcupola/Dnn$NormOptions;)V", cupola_dnn_layer_norm_into as _), (c"rmsNorm", c"(Lcupola/Stream;Lcupola/Array;[JLcupola/Dnn$NormOptions;)Lcupola/Array;", cupola_dnn_rms_norm as _), (c"rmsNormInto", c"(Lcupola/Stream;Lcupola/Array;[JLcupola/Array;Lcupola/Dnn$NormOptions;)V", cupola_dnn_rms_norm_into as _), (c"layerNormBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;[JLcupola/Dnn$NormOptions;)Lcupola/Dnn$NormGradients;", cupola_dnn_layer_norm_backward as _), (c"rmsNormBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;[JLcupola/Dnn$NormOptions;)Lcupola/Dnn$NormGradients;", cupola_dnn_rms_norm_backward as _), (c"batchNorm", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$BatchNormOptions;)Lcupola/Array;", cupola_dnn_batch_norm as _), (c"batchNormTraining", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$BatchNormOptions;)Lcupola/Dnn$BatchNormalized;", cupola_dnn_batch_norm_training as _), (c"batchNormInferenceBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$BatchNormOptions;)Lcupola/Dnn$NormGradients;", cupola_dnn_batch_norm_inference_backward as _), (c"batchNormTrainingBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$BatchNormOptions;)Lcupola/Dnn$NormGradients;", cupola_dnn_batch_norm_training_backward as _), (c"fuseConvBnWeights", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Array;Lcupola/Dnn$BatchNormOptions;)Lcupola/Dnn$FusedConv;", cupola_dnn_fuse_conv_bn_weights as _), (c"maxPool", c"(Lcupola/Stream;Lcupola/Array;[JLcupola/Dnn$PoolOptions;)Lcupola/Array;", cupola_dnn_max_pool as _), (c"maxPoolInto", c"(Lcupola/Stream;Lcupola/Array;[JLcupola/Array;Lcupola/Dnn$PoolOptions;)V", cupola_dnn_max_pool_into as _), (c"avgPool", c"(Lcupola/Stream;Lcupola/Array;[JLcupola/Dnn$PoolOptions;)Lcupola/Array;", cupola_dnn_avg_pool as _), (c"avgPoolInto", c"(Lcupola/Stream;Lcupola/Array;[JLcupola/Array;Lcupola/Dnn$PoolOptions;)V", cupola_dnn_avg_pool_into as _), (c"adaptiveAvgPool", c"(Lcupola/Stream;Lcupola/Array;[J)Lcupola/Array;", cupola_dnn_adaptive_avg_pool as _), (c"maxPoolBackward", c"(Lcupola/Stream;Lcupola/Array;Lcupola/Array;[JLcupola/Dnn$PoolOptions;)Lcupola/Array;", cupola_dnn_max_pool_backward as _), (c"avgPoolBackward", c"(Lcupola/Stream;Lcupola/Array;[J[JLcupola/Dnn$PoolOptions;)Lcupola/Array;", cupola_dnn_avg_pool_backward as _), (c"adaptiveAvgPoolBackward", c"(Lcupola/Stream;Lcupola/Array;[J)Lcupola/Array;", cupola_dnn_adaptive_avg_pool_backward as _)],
_ => return None,
})
}

impl FromObject for api::dnn::Causal {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::dnn::Causal {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Dnn$Causal", self)
    }
}

impl FromObject for api::dnn::LossReduction {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::dnn::LossReduction {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Dnn$LossReduction", self)
    }
}

impl IntoJava for api::dnn::Dropped {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.output.into_java(env)?, self.mask.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(c"cupola/Dnn$Dropped", c"(Lcupola/Array;Lcupola/Array;)V", &fields)
            }?,
        })
    }
}

impl FromObject for api::dnn::AttentionOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("causal", &mut options.causal)?;
            fields.read("mask", &mut options.mask)?;
            fields.read("bias", &mut options.bias)?;
            fields.read("scale", &mut options.scale)?;
            fields.read("deterministic", &mut options.deterministic)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl IntoJava for api::dnn::Attended {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.output.into_java(env)?, self.logsumexp.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(c"cupola/Dnn$Attended", c"(Lcupola/Array;Lcupola/Array;)V", &fields)
            }?,
        })
    }
}

impl IntoJava for api::dnn::AttentionGradients {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.q.into_java(env)?, self.k.into_java(env)?, self.v.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(
                    c"cupola/Dnn$AttentionGradients",
                    c"(Lcupola/Array;Lcupola/Array;Lcupola/Array;)V",
                    &fields,
                )
            }?,
        })
    }
}

impl FromObject for api::dnn::ConvOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("stride", &mut options.stride)?;
            fields.read("padding", &mut options.padding)?;
            fields.read("output_padding", &mut options.output_padding)?;
            fields.read("dilation", &mut options.dilation)?;
            fields.read("groups", &mut options.groups)?;
            fields.read("allow_tf32", &mut options.allow_tf32)?;
            fields.read("deterministic", &mut options.deterministic)?;
            fields.read("benchmark", &mut options.benchmark)?;
            fields.read("max_workspace", &mut options.max_workspace)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::dnn::CrossEntropyOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("weight", &mut options.weight)?;
            fields.read("ignore_index", &mut options.ignore_index)?;
            fields.read("label_smoothing", &mut options.label_smoothing)?;
            fields.read("reduction", &mut options.reduction)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::dnn::NormOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("weight", &mut options.weight)?;
            fields.read("bias", &mut options.bias)?;
            fields.read("eps", &mut options.eps)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::dnn::BatchNormOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("weight", &mut options.weight)?;
            fields.read("bias", &mut options.bias)?;
            fields.read("eps", &mut options.eps)?;
            fields.read("momentum", &mut options.momentum)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl IntoJava for api::dnn::NormGradients {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields =
            [self.input.into_java(env)?, self.weight.into_java(env)?, self.bias.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(
                    c"cupola/Dnn$NormGradients",
                    c"(Lcupola/Array;Lcupola/Array;Lcupola/Array;)V",
                    &fields,
                )
            }?,
        })
    }
}

impl IntoJava for api::dnn::BatchNormalized {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields =
            [self.output.into_java(env)?, self.mean.into_java(env)?, self.var.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(
                    c"cupola/Dnn$BatchNormalized",
                    c"(Lcupola/Array;Lcupola/Array;Lcupola/Array;)V",
                    &fields,
                )
            }?,
        })
    }
}

impl IntoJava for api::dnn::FusedConv {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.weight.into_java(env)?, self.bias.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(c"cupola/Dnn$FusedConv", c"(Lcupola/Array;Lcupola/Array;)V", &fields)
            }?,
        })
    }
}

impl FromObject for api::dnn::PoolOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("stride", &mut options.stride)?;
            fields.read("padding", &mut options.padding)?;
            fields.read("dilation", &mut options.dilation)?;
            fields.read("ceil_mode", &mut options.ceil_mode)?;
            fields.read("count_include_pad", &mut options.count_include_pad)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

unsafe extern "system" fn cupola_dnn_activated(
    env: Env,
    _: jobject,
    activation: jobject,
    x: jobject,
) -> jobject {
    unsafe {
        call(env, "activated", || {
            let activation: api::blas::Activation =
                FromJava::from_java(env, "activation", activation)?;
            let x: Arc<api::core::Expr> = FromJava::from_java(env, "x", x)?;
            let value = api::dnn::activated(activation, &x)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_relu(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
) -> jobject {
    unsafe {
        call(env, "relu", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = api::dnn::relu(&stream, &x)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_gelu(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
) -> jobject {
    unsafe {
        call(env, "gelu", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = api::dnn::gelu(&stream, &x)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_gelu_tanh(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
) -> jobject {
    unsafe {
        call(env, "gelu_tanh", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = api::dnn::gelu_tanh(&stream, &x)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_silu(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
) -> jobject {
    unsafe {
        call(env, "silu", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = api::dnn::silu(&stream, &x)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_sigmoid(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
) -> jobject {
    unsafe {
        call(env, "sigmoid", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = api::dnn::sigmoid(&stream, &x)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_tanh(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
) -> jobject {
    unsafe {
        call(env, "tanh", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = api::dnn::tanh(&stream, &x)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_channels_last(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
) -> jobject {
    unsafe {
        call(env, "channels_last", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = api::dnn::channels_last(&stream, &x)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_relu_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    saved: jobject,
) -> jobject {
    unsafe {
        call(env, "relu_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let saved: Arc<api::core::Array> = FromJava::from_java(env, "saved", saved)?;
            let claimed = claim(&[("grad", &grad), ("saved", &saved)], &[])?;
            let value = api::dnn::relu_backward(&stream, &grad, &saved)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_gelu_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    saved: jobject,
) -> jobject {
    unsafe {
        call(env, "gelu_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let saved: Arc<api::core::Array> = FromJava::from_java(env, "saved", saved)?;
            let claimed = claim(&[("grad", &grad), ("saved", &saved)], &[])?;
            let value = api::dnn::gelu_backward(&stream, &grad, &saved)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_gelu_tanh_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    saved: jobject,
) -> jobject {
    unsafe {
        call(env, "gelu_tanh_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let saved: Arc<api::core::Array> = FromJava::from_java(env, "saved", saved)?;
            let claimed = claim(&[("grad", &grad), ("saved", &saved)], &[])?;
            let value = api::dnn::gelu_tanh_backward(&stream, &grad, &saved)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_silu_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    saved: jobject,
) -> jobject {
    unsafe {
        call(env, "silu_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let saved: Arc<api::core::Array> = FromJava::from_java(env, "saved", saved)?;
            let claimed = claim(&[("grad", &grad), ("saved", &saved)], &[])?;
            let value = api::dnn::silu_backward(&stream, &grad, &saved)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_sigmoid_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    saved: jobject,
) -> jobject {
    unsafe {
        call(env, "sigmoid_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let saved: Arc<api::core::Array> = FromJava::from_java(env, "saved", saved)?;
            let claimed = claim(&[("grad", &grad), ("saved", &saved)], &[])?;
            let value = api::dnn::sigmoid_backward(&stream, &grad, &saved)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_tanh_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    saved: jobject,
) -> jobject {
    unsafe {
        call(env, "tanh_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let saved: Arc<api::core::Array> = FromJava::from_java(env, "saved", saved)?;
            let claimed = claim(&[("grad", &grad), ("saved", &saved)], &[])?;
            let value = api::dnn::tanh_backward(&stream, &grad, &saved)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_softmax(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "softmax", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::core::AxisOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::dnn::softmax(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_softmax_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "softmax_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::core::AxisOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::dnn::softmax(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_dnn_log_softmax(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "log_softmax", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let options: api::core::AxisOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::dnn::log_softmax(&stream, &x, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_log_softmax_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "log_softmax_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::core::AxisOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value = drop(api::dnn::log_softmax(&stream, &x, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_dnn_softmax_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    output: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "softmax_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let output: Arc<api::core::Array> = FromJava::from_java(env, "output", output)?;
            let options: api::core::AxisOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("grad", &grad), ("output", &output)], &[])?;
            let value = api::dnn::softmax_backward(&stream, &grad, &output, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_log_softmax_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    output: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "log_softmax_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let output: Arc<api::core::Array> = FromJava::from_java(env, "output", output)?;
            let options: api::core::AxisOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("grad", &grad), ("output", &output)], &[])?;
            let value = api::dnn::log_softmax_backward(&stream, &grad, &output, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_dropout(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    p: f64,
    generator: jobject,
) -> jobject {
    unsafe {
        call(env, "dropout", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let p: f64 = FromJava::from_java(env, "p", p)?;
            let generator: Arc<api::rand::Generator> =
                FromJava::from_java(env, "generator", generator)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = api::dnn::dropout(&stream, &x, p, &generator)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_dropout_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    mask: jobject,
    p: f64,
) -> jobject {
    unsafe {
        call(env, "dropout_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let mask: Arc<api::core::Array> = FromJava::from_java(env, "mask", mask)?;
            let p: f64 = FromJava::from_java(env, "p", p)?;
            let claimed = claim(&[("grad", &grad), ("mask", &mask)], &[])?;
            let value = api::dnn::dropout_backward(&stream, &grad, &mask, p)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_attention(
    env: Env,
    _: jobject,
    stream: jobject,
    q: jobject,
    k: jobject,
    v: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "attention", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let q: Arc<api::core::Array> = FromJava::from_java(env, "q", q)?;
            let k: Arc<api::core::Array> = FromJava::from_java(env, "k", k)?;
            let v: Arc<api::core::Array> = FromJava::from_java(env, "v", v)?;
            let options: api::dnn::AttentionOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(
                &[
                    ("q", &q),
                    ("k", &k),
                    ("v", &v),
                    ("mask", &options.mask),
                    ("bias", &options.bias),
                ],
                &[],
            )?;
            let value = made(api::dnn::attention(&stream, &q, &k, &v, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_attention_into(
    env: Env,
    _: jobject,
    stream: jobject,
    q: jobject,
    k: jobject,
    v: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "attention_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let q: Arc<api::core::Array> = FromJava::from_java(env, "q", q)?;
            let k: Arc<api::core::Array> = FromJava::from_java(env, "k", k)?;
            let v: Arc<api::core::Array> = FromJava::from_java(env, "v", v)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::dnn::AttentionOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(
                &[
                    ("q", &q),
                    ("k", &k),
                    ("v", &v),
                    ("mask", &options.mask),
                    ("bias", &options.bias),
                ],
                &[("out", &out)],
            )?;
            let value =
                drop(api::dnn::attention(&stream, &q, &k, &v, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_dnn_attention_with_logsumexp(
    env: Env,
    _: jobject,
    stream: jobject,
    q: jobject,
    k: jobject,
    v: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "attention_with_logsumexp", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let q: Arc<api::core::Array> = FromJava::from_java(env, "q", q)?;
            let k: Arc<api::core::Array> = FromJava::from_java(env, "k", k)?;
            let v: Arc<api::core::Array> = FromJava::from_java(env, "v", v)?;
            let options: api::dnn::AttentionOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(
                &[
                    ("q", &q),
                    ("k", &k),
                    ("v", &v),
                    ("mask", &options.mask),
                    ("bias", &options.bias),
                ],
                &[],
            )?;
            let value = api::dnn::attention_with_logsumexp(&stream, &q, &k, &v, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_attention_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    q: jobject,
    k: jobject,
    v: jobject,
    output: jobject,
    logsumexp: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "attention_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let q: Arc<api::core::Array> = FromJava::from_java(env, "q", q)?;
            let k: Arc<api::core::Array> = FromJava::from_java(env, "k", k)?;
            let v: Arc<api::core::Array> = FromJava::from_java(env, "v", v)?;
            let output: Arc<api::core::Array> = FromJava::from_java(env, "output", output)?;
            let logsumexp: Arc<api::core::Array> =
                FromJava::from_java(env, "logsumexp", logsumexp)?;
            let options: api::dnn::AttentionOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_conv(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    weight: jobject,
    bias: jobject,
    residual: jobject,
    activation: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "conv", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let weight: Arc<api::core::Array> = FromJava::from_java(env, "weight", weight)?;
            let bias: Option<api::core::Array> = FromJava::from_java(env, "bias", bias)?;
            let residual: Option<api::core::Array> =
                FromJava::from_java(env, "residual", residual)?;
            let activation: Option<api::blas::Activation> =
                FromJava::from_java(env, "activation", activation)?;
            let options: api::dnn::ConvOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_conv_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    weight: jobject,
    out: jobject,
    bias: jobject,
    residual: jobject,
    activation: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "conv_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let weight: Arc<api::core::Array> = FromJava::from_java(env, "weight", weight)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let bias: Option<api::core::Array> = FromJava::from_java(env, "bias", bias)?;
            let residual: Option<api::core::Array> =
                FromJava::from_java(env, "residual", residual)?;
            let activation: Option<api::blas::Activation> =
                FromJava::from_java(env, "activation", activation)?;
            let options: api::dnn::ConvOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_dnn_conv_transpose(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    weight: jobject,
    bias: jobject,
    residual: jobject,
    activation: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "conv_transpose", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let weight: Arc<api::core::Array> = FromJava::from_java(env, "weight", weight)?;
            let bias: Option<api::core::Array> = FromJava::from_java(env, "bias", bias)?;
            let residual: Option<api::core::Array> =
                FromJava::from_java(env, "residual", residual)?;
            let activation: Option<api::blas::Activation> =
                FromJava::from_java(env, "activation", activation)?;
            let options: api::dnn::ConvOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_conv_transpose_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    weight: jobject,
    out: jobject,
    bias: jobject,
    residual: jobject,
    activation: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "conv_transpose_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let weight: Arc<api::core::Array> = FromJava::from_java(env, "weight", weight)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let bias: Option<api::core::Array> = FromJava::from_java(env, "bias", bias)?;
            let residual: Option<api::core::Array> =
                FromJava::from_java(env, "residual", residual)?;
            let activation: Option<api::blas::Activation> =
                FromJava::from_java(env, "activation", activation)?;
            let options: api::dnn::ConvOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_dnn_conv1d(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    weight: jobject,
    bias: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "conv1d", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let weight: Arc<api::core::Array> = FromJava::from_java(env, "weight", weight)?;
            let bias: Option<api::core::Array> = FromJava::from_java(env, "bias", bias)?;
            let options: api::dnn::ConvOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("weight", &weight), ("bias", &bias)], &[])?;
            let value = api::dnn::conv1d(&stream, &x, &weight, bias.as_ref(), &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_conv2d(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    weight: jobject,
    bias: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "conv2d", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let weight: Arc<api::core::Array> = FromJava::from_java(env, "weight", weight)?;
            let bias: Option<api::core::Array> = FromJava::from_java(env, "bias", bias)?;
            let options: api::dnn::ConvOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("weight", &weight), ("bias", &bias)], &[])?;
            let value = api::dnn::conv2d(&stream, &x, &weight, bias.as_ref(), &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_conv3d(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    weight: jobject,
    bias: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "conv3d", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let weight: Arc<api::core::Array> = FromJava::from_java(env, "weight", weight)?;
            let bias: Option<api::core::Array> = FromJava::from_java(env, "bias", bias)?;
            let options: api::dnn::ConvOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("weight", &weight), ("bias", &bias)], &[])?;
            let value = api::dnn::conv3d(&stream, &x, &weight, bias.as_ref(), &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_conv_transpose1d(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    weight: jobject,
    bias: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "conv_transpose1d", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let weight: Arc<api::core::Array> = FromJava::from_java(env, "weight", weight)?;
            let bias: Option<api::core::Array> = FromJava::from_java(env, "bias", bias)?;
            let options: api::dnn::ConvOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("weight", &weight), ("bias", &bias)], &[])?;
            let value = api::dnn::conv_transpose1d(&stream, &x, &weight, bias.as_ref(), &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_conv_transpose2d(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    weight: jobject,
    bias: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "conv_transpose2d", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let weight: Arc<api::core::Array> = FromJava::from_java(env, "weight", weight)?;
            let bias: Option<api::core::Array> = FromJava::from_java(env, "bias", bias)?;
            let options: api::dnn::ConvOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("weight", &weight), ("bias", &bias)], &[])?;
            let value = api::dnn::conv_transpose2d(&stream, &x, &weight, bias.as_ref(), &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_conv_transpose3d(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    weight: jobject,
    bias: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "conv_transpose3d", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let weight: Arc<api::core::Array> = FromJava::from_java(env, "weight", weight)?;
            let bias: Option<api::core::Array> = FromJava::from_java(env, "bias", bias)?;
            let options: api::dnn::ConvOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x), ("weight", &weight), ("bias", &bias)], &[])?;
            let value = api::dnn::conv_transpose3d(&stream, &x, &weight, bias.as_ref(), &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_conv_backward_input(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    input_shape: jobject,
    weight: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "conv_backward_input", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let input_shape: Vec<usize> = FromJava::from_java(env, "input_shape", input_shape)?;
            let weight: Arc<api::core::Array> = FromJava::from_java(env, "weight", weight)?;
            let options: api::dnn::ConvOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("grad", &grad), ("weight", &weight)], &[])?;
            let value =
                api::dnn::conv_backward_input(&stream, &grad, &input_shape, &weight, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_conv_transpose_backward_input(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    input_shape: jobject,
    weight: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "conv_transpose_backward_input", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let input_shape: Vec<usize> = FromJava::from_java(env, "input_shape", input_shape)?;
            let weight: Arc<api::core::Array> = FromJava::from_java(env, "weight", weight)?;
            let options: api::dnn::ConvOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("grad", &grad), ("weight", &weight)], &[])?;
            let value = api::dnn::conv_transpose_backward_input(
                &stream,
                &grad,
                &input_shape,
                &weight,
                &options,
            )?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_conv_backward_weight(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    x: jobject,
    weight: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "conv_backward_weight", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let weight: Arc<api::core::Array> = FromJava::from_java(env, "weight", weight)?;
            let options: api::dnn::ConvOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("grad", &grad), ("x", &x), ("weight", &weight)], &[])?;
            let value = api::dnn::conv_backward_weight(&stream, &grad, &x, &weight, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_conv_transpose_backward_weight(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    x: jobject,
    weight: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "conv_transpose_backward_weight", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let weight: Arc<api::core::Array> = FromJava::from_java(env, "weight", weight)?;
            let options: api::dnn::ConvOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("grad", &grad), ("x", &x), ("weight", &weight)], &[])?;
            let value =
                api::dnn::conv_transpose_backward_weight(&stream, &grad, &x, &weight, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_conv_backward_bias(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
) -> jobject {
    unsafe {
        call(env, "conv_backward_bias", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let claimed = claim(&[("grad", &grad)], &[])?;
            let value = api::dnn::conv_backward_bias(&stream, &grad)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_cross_entropy(
    env: Env,
    _: jobject,
    stream: jobject,
    logits: jobject,
    target: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "cross_entropy", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let logits: Arc<api::core::Array> = FromJava::from_java(env, "logits", logits)?;
            let target: Arc<api::core::Array> = FromJava::from_java(env, "target", target)?;
            let options: api::dnn::CrossEntropyOptions =
                FromJava::from_java(env, "options", options)?;
            let claimed = claim(
                &[("logits", &logits), ("target", &target), ("weight", &options.weight)],
                &[],
            )?;
            let value = api::dnn::cross_entropy(&stream, &logits, &target, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_cross_entropy_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    logits: jobject,
    target: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "cross_entropy_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Value = FromJava::from_java(env, "grad", grad)?;
            let logits: Arc<api::core::Array> = FromJava::from_java(env, "logits", logits)?;
            let target: Arc<api::core::Array> = FromJava::from_java(env, "target", target)?;
            let options: api::dnn::CrossEntropyOptions =
                FromJava::from_java(env, "options", options)?;
            let claimed = claim(
                &[
                    ("grad", &grad),
                    ("logits", &logits),
                    ("target", &target),
                    ("weight", &options.weight),
                ],
                &[],
            )?;
            let value =
                api::dnn::cross_entropy_backward(&stream, &grad, &logits, &target, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_layer_norm(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    normalized_shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "layer_norm", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let normalized_shape: Vec<usize> =
                FromJava::from_java(env, "normalized_shape", normalized_shape)?;
            let options: api::dnn::NormOptions = FromJava::from_java(env, "options", options)?;
            let claimed =
                claim(&[("x", &x), ("weight", &options.weight), ("bias", &options.bias)], &[])?;
            let value =
                made(api::dnn::layer_norm(&stream, &x, &normalized_shape, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_layer_norm_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    normalized_shape: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "layer_norm_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let normalized_shape: Vec<usize> =
                FromJava::from_java(env, "normalized_shape", normalized_shape)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::dnn::NormOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_dnn_rms_norm(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    normalized_shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "rms_norm", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let normalized_shape: Vec<usize> =
                FromJava::from_java(env, "normalized_shape", normalized_shape)?;
            let options: api::dnn::NormOptions = FromJava::from_java(env, "options", options)?;
            let claimed =
                claim(&[("x", &x), ("weight", &options.weight), ("bias", &options.bias)], &[])?;
            let value =
                made(api::dnn::rms_norm(&stream, &x, &normalized_shape, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_rms_norm_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    normalized_shape: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "rms_norm_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let normalized_shape: Vec<usize> =
                FromJava::from_java(env, "normalized_shape", normalized_shape)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::dnn::NormOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_dnn_layer_norm_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    x: jobject,
    normalized_shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "layer_norm_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let normalized_shape: Vec<usize> =
                FromJava::from_java(env, "normalized_shape", normalized_shape)?;
            let options: api::dnn::NormOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(
                &[("grad", &grad), ("x", &x), ("weight", &options.weight), ("bias", &options.bias)],
                &[],
            )?;
            let value =
                api::dnn::layer_norm_backward(&stream, &grad, &x, &normalized_shape, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_rms_norm_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    x: jobject,
    normalized_shape: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "rms_norm_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let normalized_shape: Vec<usize> =
                FromJava::from_java(env, "normalized_shape", normalized_shape)?;
            let options: api::dnn::NormOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(
                &[("grad", &grad), ("x", &x), ("weight", &options.weight), ("bias", &options.bias)],
                &[],
            )?;
            let value =
                api::dnn::rms_norm_backward(&stream, &grad, &x, &normalized_shape, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_batch_norm(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    mean: jobject,
    var: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "batch_norm", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mean: Arc<api::core::Array> = FromJava::from_java(env, "mean", mean)?;
            let var: Arc<api::core::Array> = FromJava::from_java(env, "var", var)?;
            let options: api::dnn::BatchNormOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_batch_norm_training(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    running_mean: jobject,
    running_var: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "batch_norm_training", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mut running_mean: Option<api::core::Array> =
                FromJava::from_java(env, "running_mean", running_mean)?;
            let mut running_var: Option<api::core::Array> =
                FromJava::from_java(env, "running_var", running_var)?;
            let options: api::dnn::BatchNormOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_batch_norm_inference_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    x: jobject,
    mean: jobject,
    var: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "batch_norm_inference_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mean: Arc<api::core::Array> = FromJava::from_java(env, "mean", mean)?;
            let var: Arc<api::core::Array> = FromJava::from_java(env, "var", var)?;
            let options: api::dnn::BatchNormOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_batch_norm_training_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    x: jobject,
    mean: jobject,
    var: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "batch_norm_training_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let mean: Arc<api::core::Array> = FromJava::from_java(env, "mean", mean)?;
            let var: Arc<api::core::Array> = FromJava::from_java(env, "var", var)?;
            let options: api::dnn::BatchNormOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_fuse_conv_bn_weights(
    env: Env,
    _: jobject,
    stream: jobject,
    conv_weight: jobject,
    conv_bias: jobject,
    mean: jobject,
    var: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "fuse_conv_bn_weights", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let conv_weight: Arc<api::core::Array> =
                FromJava::from_java(env, "conv_weight", conv_weight)?;
            let conv_bias: Option<api::core::Array> =
                FromJava::from_java(env, "conv_bias", conv_bias)?;
            let mean: Arc<api::core::Array> = FromJava::from_java(env, "mean", mean)?;
            let var: Arc<api::core::Array> = FromJava::from_java(env, "var", var)?;
            let options: api::dnn::BatchNormOptions = FromJava::from_java(env, "options", options)?;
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
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_max_pool(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    kernel: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "max_pool", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let kernel: Vec<usize> = FromJava::from_java(env, "kernel", kernel)?;
            let options: api::dnn::PoolOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::dnn::max_pool(&stream, &x, &kernel, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_max_pool_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    kernel: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "max_pool_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let kernel: Vec<usize> = FromJava::from_java(env, "kernel", kernel)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::dnn::PoolOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value =
                drop(api::dnn::max_pool(&stream, &x, &kernel, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_dnn_avg_pool(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    kernel: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "avg_pool", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let kernel: Vec<usize> = FromJava::from_java(env, "kernel", kernel)?;
            let options: api::dnn::PoolOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = made(api::dnn::avg_pool(&stream, &x, &kernel, Output::New, &options)?);
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_avg_pool_into(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    kernel: jobject,
    out: jobject,
    options: jobject,
) {
    unsafe {
        call(env, "avg_pool_into", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let kernel: Vec<usize> = FromJava::from_java(env, "kernel", kernel)?;
            let mut out: api::core::Array = FromJava::from_java(env, "out", out)?;
            let options: api::dnn::PoolOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("x", &x)], &[("out", &out)])?;
            let value =
                drop(api::dnn::avg_pool(&stream, &x, &kernel, Output::Into(&mut out), &options)?);
            drop(claimed);
            value.into_java(env)
        });
    }
}

unsafe extern "system" fn cupola_dnn_adaptive_avg_pool(
    env: Env,
    _: jobject,
    stream: jobject,
    x: jobject,
    output_size: jobject,
) -> jobject {
    unsafe {
        call(env, "adaptive_avg_pool", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let output_size: Vec<usize> = FromJava::from_java(env, "output_size", output_size)?;
            let claimed = claim(&[("x", &x)], &[])?;
            let value = api::dnn::adaptive_avg_pool(&stream, &x, &output_size)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_max_pool_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    x: jobject,
    kernel: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "max_pool_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let x: Arc<api::core::Array> = FromJava::from_java(env, "x", x)?;
            let kernel: Vec<usize> = FromJava::from_java(env, "kernel", kernel)?;
            let options: api::dnn::PoolOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("grad", &grad), ("x", &x)], &[])?;
            let value = api::dnn::max_pool_backward(&stream, &grad, &x, &kernel, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_avg_pool_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    input_shape: jobject,
    kernel: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "avg_pool_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let input_shape: Vec<usize> = FromJava::from_java(env, "input_shape", input_shape)?;
            let kernel: Vec<usize> = FromJava::from_java(env, "kernel", kernel)?;
            let options: api::dnn::PoolOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("grad", &grad)], &[])?;
            let value =
                api::dnn::avg_pool_backward(&stream, &grad, &input_shape, &kernel, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_dnn_adaptive_avg_pool_backward(
    env: Env,
    _: jobject,
    stream: jobject,
    grad: jobject,
    input_shape: jobject,
) -> jobject {
    unsafe {
        call(env, "adaptive_avg_pool_backward", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let grad: Arc<api::core::Array> = FromJava::from_java(env, "grad", grad)?;
            let input_shape: Vec<usize> = FromJava::from_java(env, "input_shape", input_shape)?;
            let claimed = claim(&[("grad", &grad)], &[])?;
            let value = api::dnn::adaptive_avg_pool_backward(&stream, &grad, &input_shape)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}
