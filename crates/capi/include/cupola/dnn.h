/*
 * The layers of neural networks and their gradients, with the meanings of PyTorch's. Elements
 * are f32, f16 or bf16. A setting of the spatial axes is one number for all of them, or one for
 * each.
 *
 * Generated from crates/capi/src/api by `cargo xtask bindings`.
 */

#ifndef CUPOLA_DNN_H
#define CUPOLA_DNN_H

#include <cupola/blas.h>
#include <cupola/core.h>
#include <cupola/rand.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Where the diagonal of a causal mask lies, if there are not as many queries as keys. */
typedef int32_t cupola_dnn_causal_t;
enum {
    CUPOLA_DNN_CAUSAL_UPPER_LEFT = 0,
    CUPOLA_DNN_CAUSAL_LOWER_RIGHT = 1
};

/* What becomes of the samples' losses. */
typedef int32_t cupola_dnn_loss_reduction_t;
enum {
    CUPOLA_DNN_LOSS_REDUCTION_MEAN = 0,
    CUPOLA_DNN_LOSS_REDUCTION_SUM = 1,
    CUPOLA_DNN_LOSS_REDUCTION_NONE = 2
};

/* Which keys a query sees, and how. By default it sees them all. */
typedef struct cupola_dnn_attention_options_t {
    size_t size;
    /* Hides each query's later keys. */
    cupola_dnn_causal_t causal;
    /* Hides the keys where it is false. It broadcasts to `[batch, heads, queries, keys]`. */
    const cupola_array_t *mask;
    /* Is added to the scaled scores, and broadcasts likewise. */
    const cupola_array_t *bias;
    /* The factor of the dot products. By default one over the root of their length. */
    double scale;
    /* Asks for the same gradients on every run, which is slower. */
    bool deterministic;
} cupola_dnn_attention_options_t;
#define CUPOLA_DNN_ATTENTION_OPTIONS_INIT \
    {offsetof(cupola_dnn_attention_options_t, deterministic) + sizeof(bool), \
     CUPOLA_NO_CHOICE, NULL, NULL, (double)CUPOLA_UNSET, false}

/* The geometry of a convolution, and how a GPU may compute it. */
typedef struct cupola_dnn_conv_options_t {
    size_t size;
    /* The distance between windows. By default 1. */
    const size_t *stride;
    size_t stride_count;
    /* The zeros at both ends of an axis. A transposed convolution cuts as many from its result. */
    const size_t *padding;
    size_t padding_count;
    /* What a transposed convolution adds at the end of an axis. */
    const size_t *output_padding;
    size_t output_padding_count;
    /* The distance between a window's elements. By default 1. */
    const size_t *dilation;
    size_t dilation_count;
    /* Splits the channels into groups that do not mix. */
    size_t groups;
    /* Lets a GPU cut f32 factors to 11 significant bits, for its tensor cores. */
    bool allow_tf32;
    /* Asks for the same bits on every run with one kind of GPU and one cuDNN. */
    bool deterministic;
    /* Times cuDNN's likeliest engines when these shapes first come, which synchronises. */
    bool benchmark;
    /* Leaves out engines that need more bytes of temporary memory. */
    int64_t max_workspace;
} cupola_dnn_conv_options_t;
#define CUPOLA_DNN_CONV_OPTIONS_INIT \
    {offsetof(cupola_dnn_conv_options_t, max_workspace) + sizeof(int64_t), \
     NULL, 0, NULL, 0, NULL, 0, NULL, 0, 1, false, false, false, CUPOLA_UNSET}

/* How the samples and the classes count. */
typedef struct cupola_dnn_cross_entropy_options_t {
    size_t size;
    /* A weight for each class, as f32. */
    const cupola_array_t *weight;
    /* The target of samples that have no loss and no gradient. */
    int64_t ignore_index;
    /* The share of each target, from 0 to 1, that is spread evenly over the classes. */
    double label_smoothing;
    /* What becomes of the samples' losses. */
    cupola_dnn_loss_reduction_t reduction;
} cupola_dnn_cross_entropy_options_t;
#define CUPOLA_DNN_CROSS_ENTROPY_OPTIONS_INIT \
    {offsetof(cupola_dnn_cross_entropy_options_t, reduction) + sizeof(cupola_dnn_loss_reduction_t), \
     NULL, -100, 0, CUPOLA_DNN_LOSS_REDUCTION_MEAN}

/* The parameters of `layer_norm` and `rms_norm`. The arrays have the normalised shape. */
typedef struct cupola_dnn_norm_options_t {
    size_t size;
    /* A factor for each normalised element. */
    const cupola_array_t *weight;
    /* A term for each. */
    const cupola_array_t *bias;
    /*
     * What is added under the root. By default 1e-5 for `layer_norm`, and the epsilon of f32
     * for `rms_norm`.
     */
    double eps;
} cupola_dnn_norm_options_t;
#define CUPOLA_DNN_NORM_OPTIONS_INIT \
    {offsetof(cupola_dnn_norm_options_t, eps) + sizeof(double), \
     NULL, NULL, (double)CUPOLA_UNSET}

/* The parameters of a batch normalisation. They and its statistics are f32. */
typedef struct cupola_dnn_batch_norm_options_t {
    size_t size;
    /* A factor for each channel. */
    const cupola_array_t *weight;
    /* A term for each channel. */
    const cupola_array_t *bias;
    /* What is added to the variance. */
    double eps;
    /* The share of a batch in the running statistics. */
    double momentum;
} cupola_dnn_batch_norm_options_t;
#define CUPOLA_DNN_BATCH_NORM_OPTIONS_INIT \
    {offsetof(cupola_dnn_batch_norm_options_t, momentum) + sizeof(double), \
     NULL, NULL, 1e-5, 0.1}

/* The windows of a pooling. */
typedef struct cupola_dnn_pool_options_t {
    size_t size;
    /* The distance between windows. By default their size. */
    const size_t *stride;
    size_t stride_count;
    /* What is added at both ends of an axis: at most half the kernel. */
    const size_t *padding;
    size_t padding_count;
    /* The distance between a window's elements, for a maximum. */
    const size_t *dilation;
    size_t dilation_count;
    /* Whether a last window may hang over the end. */
    bool ceil_mode;
    /* Whether padding counts as zeros in an average. */
    bool count_include_pad;
} cupola_dnn_pool_options_t;
#define CUPOLA_DNN_POOL_OPTIONS_INIT \
    {offsetof(cupola_dnn_pool_options_t, count_include_pad) + sizeof(bool), \
     NULL, 0, NULL, 0, NULL, 0, false, true}

/* An activation as part of an expression, where it costs no kernel of its own. */
cupola_status_t cupola_dnn_activated(
    cupola_blas_activation_t activation, const cupola_expr_t *x, cupola_expr_t **result);

/* Each element, or 0 if that is more. */
cupola_status_t cupola_dnn_relu(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t **result);

/* Each element times the normal distribution's share below it. */
cupola_status_t cupola_dnn_gelu(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t **result);

/* The approximation of `gelu` by `tanh`. */
cupola_status_t cupola_dnn_gelu_tanh(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t **result);

/* Each element times its sigmoid. */
cupola_status_t cupola_dnn_silu(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t **result);

/* `1 / (1 + exp(-x))`. */
cupola_status_t cupola_dnn_sigmoid(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t **result);

/* The hyperbolic tangent. */
cupola_status_t cupola_dnn_tanh(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t **result);

/* A copy in which the channels are neighbours in memory: the fastest for f16 and bf16. */
cupola_status_t cupola_dnn_channels_last(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t **result);

/* The gradient of the input of `relu`. What is `saved` is its input or its output. */
cupola_status_t cupola_dnn_relu_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *saved,
    cupola_array_t **result);

/* The gradient of the input of `gelu`. What is `saved` is its input. */
cupola_status_t cupola_dnn_gelu_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *saved,
    cupola_array_t **result);

/* The gradient of the input of `gelu_tanh`. What is `saved` is its input. */
cupola_status_t cupola_dnn_gelu_tanh_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *saved,
    cupola_array_t **result);

/* The gradient of the input of `silu`. What is `saved` is its input. */
cupola_status_t cupola_dnn_silu_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *saved,
    cupola_array_t **result);

/* The gradient of the input of `sigmoid`. What is `saved` is its output. */
cupola_status_t cupola_dnn_sigmoid_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *saved,
    cupola_array_t **result);

/* The gradient of the input of `tanh`. What is `saved` is its output. */
cupola_status_t cupola_dnn_tanh_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *saved,
    cupola_array_t **result);

/* `exp(x) / sum(exp(x))` along an axis. No exponential overflows. */
cupola_status_t cupola_dnn_softmax(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_axis_options_t *options, cupola_array_t **result);

/* `softmax` into `out`. */
cupola_status_t cupola_dnn_softmax_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_axis_options_t *options);

/* The logarithm of `softmax`, which stays finite where that underflows. */
cupola_status_t cupola_dnn_log_softmax(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_axis_options_t *options, cupola_array_t **result);

/* `log_softmax` into `out`. */
cupola_status_t cupola_dnn_log_softmax_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_axis_options_t *options);

/* The gradient of the input of `softmax`, from its output. */
cupola_status_t cupola_dnn_softmax_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *output,
    const cupola_axis_options_t *options, cupola_array_t **result);

/* The gradient of the input of `log_softmax`, from its output. */
cupola_status_t cupola_dnn_log_softmax_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *output,
    const cupola_axis_options_t *options, cupola_array_t **result);

/*
 * Sets each element to zero with probability `p`, and scales the others to keep the mean.
 *
 * `output`: The elements that were kept, scaled, and zeros. `mask`: Which were kept.
 */
cupola_status_t cupola_dnn_dropout(
    const cupola_stream_t *stream, const cupola_array_t *x, double p,
    const cupola_rand_generator_t *generator, cupola_array_t **output, cupola_array_t **mask);

/* The gradient of the input of `dropout`. */
cupola_status_t cupola_dnn_dropout_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *mask,
    double p, cupola_array_t **result);

/* PyTorch's `scaled_dot_product_attention`. The arrays are `[batch, heads, positions, depth]`. */
cupola_status_t cupola_dnn_attention(
    const cupola_stream_t *stream, const cupola_array_t *q, const cupola_array_t *k,
    const cupola_array_t *v, const cupola_dnn_attention_options_t *options,
    cupola_array_t **result);

/* `attention` into `out`. */
cupola_status_t cupola_dnn_attention_into(
    const cupola_stream_t *stream, const cupola_array_t *q, const cupola_array_t *k,
    const cupola_array_t *v, cupola_array_t *out, const cupola_dnn_attention_options_t *options);

/*
 * `attention`, with what `attention_backward` needs.
 *
 * `output`: The result of `attention`. `logsumexp`: The logarithm of each query's sum of
 * exponentials, as f32.
 */
cupola_status_t cupola_dnn_attention_with_logsumexp(
    const cupola_stream_t *stream, const cupola_array_t *q, const cupola_array_t *k,
    const cupola_array_t *v, const cupola_dnn_attention_options_t *options,
    cupola_array_t **output, cupola_array_t **logsumexp);

/*
 * The gradients of the inputs, given what `attention_with_logsumexp` made of them.
 *
 * `q`: That of the queries. `k`: That of the keys. `v`: That of the values.
 */
cupola_status_t cupola_dnn_attention_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *q,
    const cupola_array_t *k, const cupola_array_t *v, const cupola_array_t *output,
    const cupola_array_t *logsumexp, const cupola_dnn_attention_options_t *options,
    cupola_array_t **q_result, cupola_array_t **k_result, cupola_array_t **v_result);

/*
 * `activation(convolution + bias + residual)`, where `x` is `[batch, channels, ...]` and
 * `weight` is `[filters, channels / groups, ...]`. The kernel is not flipped.
 *
 * `bias` may be NULL. `residual` may be NULL. `activation` may be CUPOLA_NO_CHOICE.
 */
cupola_status_t cupola_dnn_conv(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *weight,
    const cupola_array_t *bias, const cupola_array_t *residual,
    cupola_blas_activation_t activation, const cupola_dnn_conv_options_t *options,
    cupola_array_t **result);

/*
 * `conv` into `out`.
 *
 * `bias` may be NULL. `residual` may be NULL. `activation` may be CUPOLA_NO_CHOICE.
 */
cupola_status_t cupola_dnn_conv_into(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *weight,
    cupola_array_t *out, const cupola_array_t *bias, const cupola_array_t *residual,
    cupola_blas_activation_t activation, const cupola_dnn_conv_options_t *options);

/*
 * As `conv`, transposed, where `weight` is `[channels, filters / groups, ...]`.
 *
 * `bias` may be NULL. `residual` may be NULL. `activation` may be CUPOLA_NO_CHOICE.
 */
cupola_status_t cupola_dnn_conv_transpose(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *weight,
    const cupola_array_t *bias, const cupola_array_t *residual,
    cupola_blas_activation_t activation, const cupola_dnn_conv_options_t *options,
    cupola_array_t **result);

/*
 * `conv_transpose` into `out`.
 *
 * `bias` may be NULL. `residual` may be NULL. `activation` may be CUPOLA_NO_CHOICE.
 */
cupola_status_t cupola_dnn_conv_transpose_into(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *weight,
    cupola_array_t *out, const cupola_array_t *bias, const cupola_array_t *residual,
    cupola_blas_activation_t activation, const cupola_dnn_conv_options_t *options);

/*
 * `conv` of `[batch, channels, length]`.
 *
 * `bias` may be NULL.
 */
cupola_status_t cupola_dnn_conv1d(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *weight,
    const cupola_array_t *bias, const cupola_dnn_conv_options_t *options,
    cupola_array_t **result);

/*
 * `conv` of `[batch, channels, height, width]`.
 *
 * `bias` may be NULL.
 */
cupola_status_t cupola_dnn_conv2d(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *weight,
    const cupola_array_t *bias, const cupola_dnn_conv_options_t *options,
    cupola_array_t **result);

/*
 * `conv` of `[batch, channels, depth, height, width]`.
 *
 * `bias` may be NULL.
 */
cupola_status_t cupola_dnn_conv3d(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *weight,
    const cupola_array_t *bias, const cupola_dnn_conv_options_t *options,
    cupola_array_t **result);

/*
 * `conv_transpose` of `[batch, channels, length]`.
 *
 * `bias` may be NULL.
 */
cupola_status_t cupola_dnn_conv_transpose1d(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *weight,
    const cupola_array_t *bias, const cupola_dnn_conv_options_t *options,
    cupola_array_t **result);

/*
 * `conv_transpose` of `[batch, channels, height, width]`.
 *
 * `bias` may be NULL.
 */
cupola_status_t cupola_dnn_conv_transpose2d(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *weight,
    const cupola_array_t *bias, const cupola_dnn_conv_options_t *options,
    cupola_array_t **result);

/*
 * `conv_transpose` of `[batch, channels, depth, height, width]`.
 *
 * `bias` may be NULL.
 */
cupola_status_t cupola_dnn_conv_transpose3d(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *weight,
    const cupola_array_t *bias, const cupola_dnn_conv_options_t *options,
    cupola_array_t **result);

/* The gradient of the input of `conv`, from that of its sums before any activation. */
cupola_status_t cupola_dnn_conv_backward_input(
    const cupola_stream_t *stream, const cupola_array_t *grad, const size_t *input_shape,
    size_t input_shape_count, const cupola_array_t *weight,
    const cupola_dnn_conv_options_t *options, cupola_array_t **result);

/* The gradient of the input of `conv_transpose`. */
cupola_status_t cupola_dnn_conv_transpose_backward_input(
    const cupola_stream_t *stream, const cupola_array_t *grad, const size_t *input_shape,
    size_t input_shape_count, const cupola_array_t *weight,
    const cupola_dnn_conv_options_t *options, cupola_array_t **result);

/* The gradient of the weight of `conv`. */
cupola_status_t cupola_dnn_conv_backward_weight(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *x,
    const cupola_array_t *weight, const cupola_dnn_conv_options_t *options,
    cupola_array_t **result);

/* The gradient of the weight of `conv_transpose`. */
cupola_status_t cupola_dnn_conv_transpose_backward_weight(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *x,
    const cupola_array_t *weight, const cupola_dnn_conv_options_t *options,
    cupola_array_t **result);

/* The gradient of the bias of a convolution, transposed or not. */
cupola_status_t cupola_dnn_conv_backward_bias(
    const cupola_stream_t *stream, const cupola_array_t *grad, cupola_array_t **result);

/*
 * `-log_softmax(logits)[target]`, as f32. The classes are axis 1, and `target` holds i64. A
 * target that is neither a class nor ignored makes its sample's loss NaN.
 */
cupola_status_t cupola_dnn_cross_entropy(
    const cupola_stream_t *stream, const cupola_array_t *logits, const cupola_array_t *target,
    const cupola_dnn_cross_entropy_options_t *options, cupola_array_t **result);

/* The gradient of the logits. `grad` is that of the loss: a number, or an array of its shape. */
cupola_status_t cupola_dnn_cross_entropy_backward(
    const cupola_stream_t *stream, cupola_value_t grad, const cupola_array_t *logits,
    const cupola_array_t *target, const cupola_dnn_cross_entropy_options_t *options,
    cupola_array_t **result);

/* Gives the last axes, which have `normalized_shape`, a mean of 0 and a variance of 1. */
cupola_status_t cupola_dnn_layer_norm(
    const cupola_stream_t *stream, const cupola_array_t *x, const size_t *normalized_shape,
    size_t normalized_shape_count, const cupola_dnn_norm_options_t *options,
    cupola_array_t **result);

/* `layer_norm` into `out`. */
cupola_status_t cupola_dnn_layer_norm_into(
    const cupola_stream_t *stream, const cupola_array_t *x, const size_t *normalized_shape,
    size_t normalized_shape_count, cupola_array_t *out,
    const cupola_dnn_norm_options_t *options);

/* Divides by the root of the mean square over the last axes, which have `normalized_shape`. */
cupola_status_t cupola_dnn_rms_norm(
    const cupola_stream_t *stream, const cupola_array_t *x, const size_t *normalized_shape,
    size_t normalized_shape_count, const cupola_dnn_norm_options_t *options,
    cupola_array_t **result);

/* `rms_norm` into `out`. */
cupola_status_t cupola_dnn_rms_norm_into(
    const cupola_stream_t *stream, const cupola_array_t *x, const size_t *normalized_shape,
    size_t normalized_shape_count, cupola_array_t *out,
    const cupola_dnn_norm_options_t *options);

/*
 * The gradients of `layer_norm`.
 *
 * `input`: That of its input. `weight`: That of its weight, if it has one. `bias`: That of its
 * bias, if it has one.
 */
cupola_status_t cupola_dnn_layer_norm_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *x,
    const size_t *normalized_shape, size_t normalized_shape_count,
    const cupola_dnn_norm_options_t *options, cupola_array_t **input, cupola_array_t **weight,
    cupola_array_t **bias);

/*
 * The gradients of `rms_norm`.
 *
 * `input`: That of its input. `weight`: That of its weight, if it has one. `bias`: That of its
 * bias, if it has one.
 */
cupola_status_t cupola_dnn_rms_norm_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *x,
    const size_t *normalized_shape, size_t normalized_shape_count,
    const cupola_dnn_norm_options_t *options, cupola_array_t **input, cupola_array_t **weight,
    cupola_array_t **bias);

/* Normalises each channel with given statistics, as in inference. */
cupola_status_t cupola_dnn_batch_norm(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *mean,
    const cupola_array_t *var, const cupola_dnn_batch_norm_options_t *options,
    cupola_array_t **result);

/*
 * `batch_norm` with the statistics of `x` itself, which it blends into any running ones.
 *
 * `running_mean` may be NULL. `running_var` may be NULL. `output`: The normalised batch.
 * `mean`: Its mean for each channel. `var`: Its variance for each channel, with no correction.
 */
cupola_status_t cupola_dnn_batch_norm_training(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *running_mean,
    cupola_array_t *running_var, const cupola_dnn_batch_norm_options_t *options,
    cupola_array_t **output, cupola_array_t **mean, cupola_array_t **var);

/*
 * The gradients of `batch_norm`, whose statistics are constants.
 *
 * `input`: That of its input. `weight`: That of its weight, if it has one. `bias`: That of its
 * bias, if it has one.
 */
cupola_status_t cupola_dnn_batch_norm_inference_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *x,
    const cupola_array_t *mean, const cupola_array_t *var,
    const cupola_dnn_batch_norm_options_t *options, cupola_array_t **input,
    cupola_array_t **weight, cupola_array_t **bias);

/*
 * The gradients of `batch_norm_training`, given the statistics that it gave.
 *
 * `input`: That of its input. `weight`: That of its weight, if it has one. `bias`: That of its
 * bias, if it has one.
 */
cupola_status_t cupola_dnn_batch_norm_training_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *x,
    const cupola_array_t *mean, const cupola_array_t *var,
    const cupola_dnn_batch_norm_options_t *options, cupola_array_t **input,
    cupola_array_t **weight, cupola_array_t **bias);

/*
 * Folds a `batch_norm` into the `conv` before it, which may have a bias. The options are those
 * of the normalisation.
 *
 * `conv_bias` may be NULL. `weight`: The scaled weight. `bias`: The shifted bias.
 */
cupola_status_t cupola_dnn_fuse_conv_bn_weights(
    const cupola_stream_t *stream, const cupola_array_t *conv_weight,
    const cupola_array_t *conv_bias, const cupola_array_t *mean, const cupola_array_t *var,
    const cupola_dnn_batch_norm_options_t *options, cupola_array_t **weight,
    cupola_array_t **bias);

/* The largest element of each window of `[batch, channels, ...]`, or NaN if it has one. */
cupola_status_t cupola_dnn_max_pool(
    const cupola_stream_t *stream, const cupola_array_t *x, const size_t *kernel,
    size_t kernel_count, const cupola_dnn_pool_options_t *options, cupola_array_t **result);

/* `max_pool` into `out`. */
cupola_status_t cupola_dnn_max_pool_into(
    const cupola_stream_t *stream, const cupola_array_t *x, const size_t *kernel,
    size_t kernel_count, cupola_array_t *out, const cupola_dnn_pool_options_t *options);

/* The average of each window of `[batch, channels, ...]`. */
cupola_status_t cupola_dnn_avg_pool(
    const cupola_stream_t *stream, const cupola_array_t *x, const size_t *kernel,
    size_t kernel_count, const cupola_dnn_pool_options_t *options, cupola_array_t **result);

/* `avg_pool` into `out`. */
cupola_status_t cupola_dnn_avg_pool_into(
    const cupola_stream_t *stream, const cupola_array_t *x, const size_t *kernel,
    size_t kernel_count, cupola_array_t *out, const cupola_dnn_pool_options_t *options);

/* Averages of windows that are chosen to give `output_size`. */
cupola_status_t cupola_dnn_adaptive_avg_pool(
    const cupola_stream_t *stream, const cupola_array_t *x, const size_t *output_size,
    size_t output_size_count, cupola_array_t **result);

/* The gradient of the input of `max_pool`. Of equal maxima the first gets it all. */
cupola_status_t cupola_dnn_max_pool_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const cupola_array_t *x,
    const size_t *kernel, size_t kernel_count, const cupola_dnn_pool_options_t *options,
    cupola_array_t **result);

/* The gradient of the input of `avg_pool`. */
cupola_status_t cupola_dnn_avg_pool_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const size_t *input_shape,
    size_t input_shape_count, const size_t *kernel, size_t kernel_count,
    const cupola_dnn_pool_options_t *options, cupola_array_t **result);

/* The gradient of the input of `adaptive_avg_pool`. */
cupola_status_t cupola_dnn_adaptive_avg_pool_backward(
    const cupola_stream_t *stream, const cupola_array_t *grad, const size_t *input_shape,
    size_t input_shape_count, cupola_array_t **result);

#ifdef __cplusplus
}
#endif

#endif
