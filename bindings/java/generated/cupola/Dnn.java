// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/**
 * The layers of neural networks and their gradients, with the meanings of PyTorch's. Elements
 * are f32, f16 or bf16. A setting of the spatial axes is one number for all of them, or one for
 * each.
 */
public final class Dnn {
    static {
        Library.bind(Dnn.class, "dnn");
    }

    private Dnn() {}

    /** An activation as part of an expression, where it costs no kernel of its own. */
    public static native Expr activated(Blas.Activation activation, Expr x);

    /** Each element, or 0 if that is more. */
    public static native Array relu(Stream stream, Array x);

    /** Each element times the normal distribution's share below it. */
    public static native Array gelu(Stream stream, Array x);

    /** The approximation of {@code gelu} by {@code tanh}. */
    public static native Array geluTanh(Stream stream, Array x);

    /** Each element times its sigmoid. */
    public static native Array silu(Stream stream, Array x);

    /** {@code 1 / (1 + exp(-x))}. */
    public static native Array sigmoid(Stream stream, Array x);

    /** The hyperbolic tangent. */
    public static native Array tanh(Stream stream, Array x);

    /** A copy in which the channels are neighbours in memory: the fastest for f16 and bf16. */
    public static native Array channelsLast(Stream stream, Array x);

    /**
     * The gradient of the input of {@code relu}. What is {@code saved} is its input or its
     * output.
     */
    public static native Array reluBackward(Stream stream, Array grad, Array saved);

    /** The gradient of the input of {@code gelu}. What is {@code saved} is its input. */
    public static native Array geluBackward(Stream stream, Array grad, Array saved);

    /** The gradient of the input of {@code geluTanh}. What is {@code saved} is its input. */
    public static native Array geluTanhBackward(Stream stream, Array grad, Array saved);

    /** The gradient of the input of {@code silu}. What is {@code saved} is its input. */
    public static native Array siluBackward(Stream stream, Array grad, Array saved);

    /** The gradient of the input of {@code sigmoid}. What is {@code saved} is its output. */
    public static native Array sigmoidBackward(Stream stream, Array grad, Array saved);

    /** The gradient of the input of {@code tanh}. What is {@code saved} is its output. */
    public static native Array tanhBackward(Stream stream, Array grad, Array saved);

    /** {@code exp(x) / sum(exp(x))} along an axis. No exponential overflows. */
    public static native Array softmax(Stream stream, Array x, AxisOptions options);

    /** {@code exp(x) / sum(exp(x))} along an axis. No exponential overflows. */
    public static Array softmax(Stream stream, Array x) {
        return softmax(stream, x, (AxisOptions) null);
    }

    /** {@code softmax} into {@code out}. */
    public static native void softmaxInto(Stream stream, Array x, Array out, AxisOptions options);

    /** {@code softmax} into {@code out}. */
    public static void softmaxInto(Stream stream, Array x, Array out) {
        softmaxInto(stream, x, out, (AxisOptions) null);
    }

    /** The logarithm of {@code softmax}, which stays finite where that underflows. */
    public static native Array logSoftmax(Stream stream, Array x, AxisOptions options);

    /** The logarithm of {@code softmax}, which stays finite where that underflows. */
    public static Array logSoftmax(Stream stream, Array x) {
        return logSoftmax(stream, x, (AxisOptions) null);
    }

    /** {@code logSoftmax} into {@code out}. */
    public static native void logSoftmaxInto(
        Stream stream, Array x, Array out, AxisOptions options);

    /** {@code logSoftmax} into {@code out}. */
    public static void logSoftmaxInto(Stream stream, Array x, Array out) {
        logSoftmaxInto(stream, x, out, (AxisOptions) null);
    }

    /** The gradient of the input of {@code softmax}, from its output. */
    public static native Array softmaxBackward(
        Stream stream, Array grad, Array output, AxisOptions options);

    /** The gradient of the input of {@code softmax}, from its output. */
    public static Array softmaxBackward(Stream stream, Array grad, Array output) {
        return softmaxBackward(stream, grad, output, (AxisOptions) null);
    }

    /** The gradient of the input of {@code logSoftmax}, from its output. */
    public static native Array logSoftmaxBackward(
        Stream stream, Array grad, Array output, AxisOptions options);

    /** The gradient of the input of {@code logSoftmax}, from its output. */
    public static Array logSoftmaxBackward(Stream stream, Array grad, Array output) {
        return logSoftmaxBackward(stream, grad, output, (AxisOptions) null);
    }

    /**
     * Sets each element to zero with probability {@code p}, and scales the others to keep the
     * mean.
     */
    public static native Dnn.Dropped dropout(
        Stream stream, Array x, double p, Rand.Generator generator);

    /** The gradient of the input of {@code dropout}. */
    public static native Array dropoutBackward(Stream stream, Array grad, Array mask, double p);

    /**
     * PyTorch's {@code scaledDotProductAttention}. The arrays are {@code [batch, heads,
     * positions, depth]}.
     */
    public static native Array attention(
        Stream stream, Array q, Array k, Array v, Dnn.AttentionOptions options);

    /**
     * PyTorch's {@code scaledDotProductAttention}. The arrays are {@code [batch, heads,
     * positions, depth]}.
     */
    public static Array attention(Stream stream, Array q, Array k, Array v) {
        return attention(stream, q, k, v, (Dnn.AttentionOptions) null);
    }

    /** {@code attention} into {@code out}. */
    public static native void attentionInto(
        Stream stream, Array q, Array k, Array v, Array out, Dnn.AttentionOptions options);

    /** {@code attention} into {@code out}. */
    public static void attentionInto(Stream stream, Array q, Array k, Array v, Array out) {
        attentionInto(stream, q, k, v, out, (Dnn.AttentionOptions) null);
    }

    /** {@code attention}, with what {@code attentionBackward} needs. */
    public static native Dnn.Attended attentionWithLogsumexp(
        Stream stream, Array q, Array k, Array v, Dnn.AttentionOptions options);

    /** {@code attention}, with what {@code attentionBackward} needs. */
    public static Dnn.Attended attentionWithLogsumexp(Stream stream, Array q, Array k, Array v) {
        return attentionWithLogsumexp(stream, q, k, v, (Dnn.AttentionOptions) null);
    }

    /** The gradients of the inputs, given what {@code attentionWithLogsumexp} made of them. */
    public static native Dnn.AttentionGradients attentionBackward(
        Stream stream, Array grad, Array q, Array k, Array v, Array output, Array logsumexp,
        Dnn.AttentionOptions options);

    /** The gradients of the inputs, given what {@code attentionWithLogsumexp} made of them. */
    public static Dnn.AttentionGradients attentionBackward(
        Stream stream, Array grad, Array q, Array k, Array v, Array output, Array logsumexp) {
        return attentionBackward(
            stream, grad, q, k, v, output, logsumexp, (Dnn.AttentionOptions) null);
    }

    /**
     * {@code activation(convolution + bias + residual)}, where {@code x} is {@code [batch,
     * channels, ...]} and {@code weight} is {@code [filters, channels / groups, ...]}. The
     * kernel is not flipped.
     *
     * <p>{@code bias} may be null. {@code residual} may be null. {@code activation} may be
     * null.
     */
    public static native Array conv(
        Stream stream, Array x, Array weight, Array bias, Array residual,
        Blas.Activation activation, Dnn.ConvOptions options);

    /**
     * {@code activation(convolution + bias + residual)}, where {@code x} is {@code [batch,
     * channels, ...]} and {@code weight} is {@code [filters, channels / groups, ...]}. The
     * kernel is not flipped.
     */
    public static Array conv(
        Stream stream, Array x, Array weight, Array bias, Array residual,
        Blas.Activation activation) {
        return conv(stream, x, weight, bias, residual, activation, (Dnn.ConvOptions) null);
    }

    /**
     * {@code activation(convolution + bias + residual)}, where {@code x} is {@code [batch,
     * channels, ...]} and {@code weight} is {@code [filters, channels / groups, ...]}. The
     * kernel is not flipped.
     */
    public static Array conv(Stream stream, Array x, Array weight, Array bias, Array residual) {
        return conv(
            stream, x, weight, bias, residual, (Blas.Activation) null, (Dnn.ConvOptions) null);
    }

    /**
     * {@code activation(convolution + bias + residual)}, where {@code x} is {@code [batch,
     * channels, ...]} and {@code weight} is {@code [filters, channels / groups, ...]}. The
     * kernel is not flipped.
     */
    public static Array conv(Stream stream, Array x, Array weight, Array bias) {
        return conv(
            stream, x, weight, bias, (Array) null, (Blas.Activation) null,
            (Dnn.ConvOptions) null);
    }

    /**
     * {@code activation(convolution + bias + residual)}, where {@code x} is {@code [batch,
     * channels, ...]} and {@code weight} is {@code [filters, channels / groups, ...]}. The
     * kernel is not flipped.
     */
    public static Array conv(Stream stream, Array x, Array weight) {
        return conv(
            stream, x, weight, (Array) null, (Array) null, (Blas.Activation) null,
            (Dnn.ConvOptions) null);
    }

    /**
     * {@code activation(convolution + bias + residual)}, where {@code x} is {@code [batch,
     * channels, ...]} and {@code weight} is {@code [filters, channels / groups, ...]}. The
     * kernel is not flipped.
     */
    public static Array conv(Stream stream, Array x, Array weight, Dnn.ConvOptions options) {
        return conv(stream, x, weight, (Array) null, (Array) null, (Blas.Activation) null, options);
    }

    /**
     * {@code conv} into {@code out}.
     *
     * <p>{@code bias} may be null. {@code residual} may be null. {@code activation} may be
     * null.
     */
    public static native void convInto(
        Stream stream, Array x, Array weight, Array out, Array bias, Array residual,
        Blas.Activation activation, Dnn.ConvOptions options);

    /** {@code conv} into {@code out}. */
    public static void convInto(
        Stream stream, Array x, Array weight, Array out, Array bias, Array residual,
        Blas.Activation activation) {
        convInto(stream, x, weight, out, bias, residual, activation, (Dnn.ConvOptions) null);
    }

    /** {@code conv} into {@code out}. */
    public static void convInto(
        Stream stream, Array x, Array weight, Array out, Array bias, Array residual) {
        convInto(
            stream, x, weight, out, bias, residual, (Blas.Activation) null,
            (Dnn.ConvOptions) null);
    }

    /** {@code conv} into {@code out}. */
    public static void convInto(Stream stream, Array x, Array weight, Array out, Array bias) {
        convInto(
            stream, x, weight, out, bias, (Array) null, (Blas.Activation) null,
            (Dnn.ConvOptions) null);
    }

    /** {@code conv} into {@code out}. */
    public static void convInto(Stream stream, Array x, Array weight, Array out) {
        convInto(
            stream, x, weight, out, (Array) null, (Array) null, (Blas.Activation) null,
            (Dnn.ConvOptions) null);
    }

    /** {@code conv} into {@code out}. */
    public static void convInto(
        Stream stream, Array x, Array weight, Array out, Dnn.ConvOptions options) {
        convInto(
            stream, x, weight, out, (Array) null, (Array) null, (Blas.Activation) null, options);
    }

    /**
     * As {@code conv}, transposed, where {@code weight} is {@code [channels, filters / groups,
     * ...]}.
     *
     * <p>{@code bias} may be null. {@code residual} may be null. {@code activation} may be
     * null.
     */
    public static native Array convTranspose(
        Stream stream, Array x, Array weight, Array bias, Array residual,
        Blas.Activation activation, Dnn.ConvOptions options);

    /**
     * As {@code conv}, transposed, where {@code weight} is {@code [channels, filters / groups,
     * ...]}.
     */
    public static Array convTranspose(
        Stream stream, Array x, Array weight, Array bias, Array residual,
        Blas.Activation activation) {
        return convTranspose(stream, x, weight, bias, residual, activation, (Dnn.ConvOptions) null);
    }

    /**
     * As {@code conv}, transposed, where {@code weight} is {@code [channels, filters / groups,
     * ...]}.
     */
    public static Array convTranspose(
        Stream stream, Array x, Array weight, Array bias, Array residual) {
        return convTranspose(
            stream, x, weight, bias, residual, (Blas.Activation) null, (Dnn.ConvOptions) null);
    }

    /**
     * As {@code conv}, transposed, where {@code weight} is {@code [channels, filters / groups,
     * ...]}.
     */
    public static Array convTranspose(Stream stream, Array x, Array weight, Array bias) {
        return convTranspose(
            stream, x, weight, bias, (Array) null, (Blas.Activation) null,
            (Dnn.ConvOptions) null);
    }

    /**
     * As {@code conv}, transposed, where {@code weight} is {@code [channels, filters / groups,
     * ...]}.
     */
    public static Array convTranspose(Stream stream, Array x, Array weight) {
        return convTranspose(
            stream, x, weight, (Array) null, (Array) null, (Blas.Activation) null,
            (Dnn.ConvOptions) null);
    }

    /**
     * As {@code conv}, transposed, where {@code weight} is {@code [channels, filters / groups,
     * ...]}.
     */
    public static Array convTranspose(
        Stream stream, Array x, Array weight, Dnn.ConvOptions options) {
        return convTranspose(
            stream, x, weight, (Array) null, (Array) null, (Blas.Activation) null, options);
    }

    /**
     * {@code convTranspose} into {@code out}.
     *
     * <p>{@code bias} may be null. {@code residual} may be null. {@code activation} may be
     * null.
     */
    public static native void convTransposeInto(
        Stream stream, Array x, Array weight, Array out, Array bias, Array residual,
        Blas.Activation activation, Dnn.ConvOptions options);

    /** {@code convTranspose} into {@code out}. */
    public static void convTransposeInto(
        Stream stream, Array x, Array weight, Array out, Array bias, Array residual,
        Blas.Activation activation) {
        convTransposeInto(
            stream, x, weight, out, bias, residual, activation, (Dnn.ConvOptions) null);
    }

    /** {@code convTranspose} into {@code out}. */
    public static void convTransposeInto(
        Stream stream, Array x, Array weight, Array out, Array bias, Array residual) {
        convTransposeInto(
            stream, x, weight, out, bias, residual, (Blas.Activation) null,
            (Dnn.ConvOptions) null);
    }

    /** {@code convTranspose} into {@code out}. */
    public static void convTransposeInto(
        Stream stream, Array x, Array weight, Array out, Array bias) {
        convTransposeInto(
            stream, x, weight, out, bias, (Array) null, (Blas.Activation) null,
            (Dnn.ConvOptions) null);
    }

    /** {@code convTranspose} into {@code out}. */
    public static void convTransposeInto(Stream stream, Array x, Array weight, Array out) {
        convTransposeInto(
            stream, x, weight, out, (Array) null, (Array) null, (Blas.Activation) null,
            (Dnn.ConvOptions) null);
    }

    /** {@code convTranspose} into {@code out}. */
    public static void convTransposeInto(
        Stream stream, Array x, Array weight, Array out, Dnn.ConvOptions options) {
        convTransposeInto(
            stream, x, weight, out, (Array) null, (Array) null, (Blas.Activation) null, options);
    }

    /**
     * {@code conv} of {@code [batch, channels, length]}.
     *
     * <p>{@code bias} may be null.
     */
    public static native Array conv1d(
        Stream stream, Array x, Array weight, Array bias, Dnn.ConvOptions options);

    /** {@code conv} of {@code [batch, channels, length]}. */
    public static Array conv1d(Stream stream, Array x, Array weight, Array bias) {
        return conv1d(stream, x, weight, bias, (Dnn.ConvOptions) null);
    }

    /** {@code conv} of {@code [batch, channels, length]}. */
    public static Array conv1d(Stream stream, Array x, Array weight) {
        return conv1d(stream, x, weight, (Array) null, (Dnn.ConvOptions) null);
    }

    /** {@code conv} of {@code [batch, channels, length]}. */
    public static Array conv1d(Stream stream, Array x, Array weight, Dnn.ConvOptions options) {
        return conv1d(stream, x, weight, (Array) null, options);
    }

    /**
     * {@code conv} of {@code [batch, channels, height, width]}.
     *
     * <p>{@code bias} may be null.
     */
    public static native Array conv2d(
        Stream stream, Array x, Array weight, Array bias, Dnn.ConvOptions options);

    /** {@code conv} of {@code [batch, channels, height, width]}. */
    public static Array conv2d(Stream stream, Array x, Array weight, Array bias) {
        return conv2d(stream, x, weight, bias, (Dnn.ConvOptions) null);
    }

    /** {@code conv} of {@code [batch, channels, height, width]}. */
    public static Array conv2d(Stream stream, Array x, Array weight) {
        return conv2d(stream, x, weight, (Array) null, (Dnn.ConvOptions) null);
    }

    /** {@code conv} of {@code [batch, channels, height, width]}. */
    public static Array conv2d(Stream stream, Array x, Array weight, Dnn.ConvOptions options) {
        return conv2d(stream, x, weight, (Array) null, options);
    }

    /**
     * {@code conv} of {@code [batch, channels, depth, height, width]}.
     *
     * <p>{@code bias} may be null.
     */
    public static native Array conv3d(
        Stream stream, Array x, Array weight, Array bias, Dnn.ConvOptions options);

    /** {@code conv} of {@code [batch, channels, depth, height, width]}. */
    public static Array conv3d(Stream stream, Array x, Array weight, Array bias) {
        return conv3d(stream, x, weight, bias, (Dnn.ConvOptions) null);
    }

    /** {@code conv} of {@code [batch, channels, depth, height, width]}. */
    public static Array conv3d(Stream stream, Array x, Array weight) {
        return conv3d(stream, x, weight, (Array) null, (Dnn.ConvOptions) null);
    }

    /** {@code conv} of {@code [batch, channels, depth, height, width]}. */
    public static Array conv3d(Stream stream, Array x, Array weight, Dnn.ConvOptions options) {
        return conv3d(stream, x, weight, (Array) null, options);
    }

    /**
     * {@code convTranspose} of {@code [batch, channels, length]}.
     *
     * <p>{@code bias} may be null.
     */
    public static native Array convTranspose1d(
        Stream stream, Array x, Array weight, Array bias, Dnn.ConvOptions options);

    /** {@code convTranspose} of {@code [batch, channels, length]}. */
    public static Array convTranspose1d(Stream stream, Array x, Array weight, Array bias) {
        return convTranspose1d(stream, x, weight, bias, (Dnn.ConvOptions) null);
    }

    /** {@code convTranspose} of {@code [batch, channels, length]}. */
    public static Array convTranspose1d(Stream stream, Array x, Array weight) {
        return convTranspose1d(stream, x, weight, (Array) null, (Dnn.ConvOptions) null);
    }

    /** {@code convTranspose} of {@code [batch, channels, length]}. */
    public static Array convTranspose1d(
        Stream stream, Array x, Array weight, Dnn.ConvOptions options) {
        return convTranspose1d(stream, x, weight, (Array) null, options);
    }

    /**
     * {@code convTranspose} of {@code [batch, channels, height, width]}.
     *
     * <p>{@code bias} may be null.
     */
    public static native Array convTranspose2d(
        Stream stream, Array x, Array weight, Array bias, Dnn.ConvOptions options);

    /** {@code convTranspose} of {@code [batch, channels, height, width]}. */
    public static Array convTranspose2d(Stream stream, Array x, Array weight, Array bias) {
        return convTranspose2d(stream, x, weight, bias, (Dnn.ConvOptions) null);
    }

    /** {@code convTranspose} of {@code [batch, channels, height, width]}. */
    public static Array convTranspose2d(Stream stream, Array x, Array weight) {
        return convTranspose2d(stream, x, weight, (Array) null, (Dnn.ConvOptions) null);
    }

    /** {@code convTranspose} of {@code [batch, channels, height, width]}. */
    public static Array convTranspose2d(
        Stream stream, Array x, Array weight, Dnn.ConvOptions options) {
        return convTranspose2d(stream, x, weight, (Array) null, options);
    }

    /**
     * {@code convTranspose} of {@code [batch, channels, depth, height, width]}.
     *
     * <p>{@code bias} may be null.
     */
    public static native Array convTranspose3d(
        Stream stream, Array x, Array weight, Array bias, Dnn.ConvOptions options);

    /** {@code convTranspose} of {@code [batch, channels, depth, height, width]}. */
    public static Array convTranspose3d(Stream stream, Array x, Array weight, Array bias) {
        return convTranspose3d(stream, x, weight, bias, (Dnn.ConvOptions) null);
    }

    /** {@code convTranspose} of {@code [batch, channels, depth, height, width]}. */
    public static Array convTranspose3d(Stream stream, Array x, Array weight) {
        return convTranspose3d(stream, x, weight, (Array) null, (Dnn.ConvOptions) null);
    }

    /** {@code convTranspose} of {@code [batch, channels, depth, height, width]}. */
    public static Array convTranspose3d(
        Stream stream, Array x, Array weight, Dnn.ConvOptions options) {
        return convTranspose3d(stream, x, weight, (Array) null, options);
    }

    /** The gradient of the input of {@code conv}, from that of its sums before any activation. */
    public static native Array convBackwardInput(
        Stream stream, Array grad, long[] inputShape, Array weight, Dnn.ConvOptions options);

    /** The gradient of the input of {@code conv}, from that of its sums before any activation. */
    public static Array convBackwardInput(
        Stream stream, Array grad, long[] inputShape, Array weight) {
        return convBackwardInput(stream, grad, inputShape, weight, (Dnn.ConvOptions) null);
    }

    /** The gradient of the input of {@code convTranspose}. */
    public static native Array convTransposeBackwardInput(
        Stream stream, Array grad, long[] inputShape, Array weight, Dnn.ConvOptions options);

    /** The gradient of the input of {@code convTranspose}. */
    public static Array convTransposeBackwardInput(
        Stream stream, Array grad, long[] inputShape, Array weight) {
        return convTransposeBackwardInput(stream, grad, inputShape, weight, (Dnn.ConvOptions) null);
    }

    /** The gradient of the weight of {@code conv}. */
    public static native Array convBackwardWeight(
        Stream stream, Array grad, Array x, Array weight, Dnn.ConvOptions options);

    /** The gradient of the weight of {@code conv}. */
    public static Array convBackwardWeight(Stream stream, Array grad, Array x, Array weight) {
        return convBackwardWeight(stream, grad, x, weight, (Dnn.ConvOptions) null);
    }

    /** The gradient of the weight of {@code convTranspose}. */
    public static native Array convTransposeBackwardWeight(
        Stream stream, Array grad, Array x, Array weight, Dnn.ConvOptions options);

    /** The gradient of the weight of {@code convTranspose}. */
    public static Array convTransposeBackwardWeight(
        Stream stream, Array grad, Array x, Array weight) {
        return convTransposeBackwardWeight(stream, grad, x, weight, (Dnn.ConvOptions) null);
    }

    /** The gradient of the bias of a convolution, transposed or not. */
    public static native Array convBackwardBias(Stream stream, Array grad);

    /**
     * {@code -log_softmax(logits)[target]}, as f32. The classes are axis 1, and {@code target}
     * holds i64. A target that is neither a class nor ignored makes its sample's loss NaN.
     */
    public static native Array crossEntropy(
        Stream stream, Array logits, Array target, Dnn.CrossEntropyOptions options);

    /**
     * {@code -log_softmax(logits)[target]}, as f32. The classes are axis 1, and {@code target}
     * holds i64. A target that is neither a class nor ignored makes its sample's loss NaN.
     */
    public static Array crossEntropy(Stream stream, Array logits, Array target) {
        return crossEntropy(stream, logits, target, (Dnn.CrossEntropyOptions) null);
    }

    /**
     * The gradient of the logits. {@code grad} is that of the loss: a number, or an array of
     * its shape.
     *
     * <p>{@code grad} is a value: see {@link Values}.
     */
    public static native Array crossEntropyBackward(
        Stream stream, Object grad, Array logits, Array target, Dnn.CrossEntropyOptions options);

    /**
     * The gradient of the logits. {@code grad} is that of the loss: a number, or an array of
     * its shape.
     */
    public static Array crossEntropyBackward(
        Stream stream, Object grad, Array logits, Array target) {
        return crossEntropyBackward(stream, grad, logits, target, (Dnn.CrossEntropyOptions) null);
    }

    /** Gives the last axes, which have {@code normalizedShape}, a mean of 0 and a variance of 1. */
    public static native Array layerNorm(
        Stream stream, Array x, long[] normalizedShape, Dnn.NormOptions options);

    /** Gives the last axes, which have {@code normalizedShape}, a mean of 0 and a variance of 1. */
    public static Array layerNorm(Stream stream, Array x, long[] normalizedShape) {
        return layerNorm(stream, x, normalizedShape, (Dnn.NormOptions) null);
    }

    /** {@code layerNorm} into {@code out}. */
    public static native void layerNormInto(
        Stream stream, Array x, long[] normalizedShape, Array out, Dnn.NormOptions options);

    /** {@code layerNorm} into {@code out}. */
    public static void layerNormInto(Stream stream, Array x, long[] normalizedShape, Array out) {
        layerNormInto(stream, x, normalizedShape, out, (Dnn.NormOptions) null);
    }

    /**
     * Divides by the root of the mean square over the last axes, which have {@code
     * normalizedShape}.
     */
    public static native Array rmsNorm(
        Stream stream, Array x, long[] normalizedShape, Dnn.NormOptions options);

    /**
     * Divides by the root of the mean square over the last axes, which have {@code
     * normalizedShape}.
     */
    public static Array rmsNorm(Stream stream, Array x, long[] normalizedShape) {
        return rmsNorm(stream, x, normalizedShape, (Dnn.NormOptions) null);
    }

    /** {@code rmsNorm} into {@code out}. */
    public static native void rmsNormInto(
        Stream stream, Array x, long[] normalizedShape, Array out, Dnn.NormOptions options);

    /** {@code rmsNorm} into {@code out}. */
    public static void rmsNormInto(Stream stream, Array x, long[] normalizedShape, Array out) {
        rmsNormInto(stream, x, normalizedShape, out, (Dnn.NormOptions) null);
    }

    /** The gradients of {@code layerNorm}. */
    public static native Dnn.NormGradients layerNormBackward(
        Stream stream, Array grad, Array x, long[] normalizedShape, Dnn.NormOptions options);

    /** The gradients of {@code layerNorm}. */
    public static Dnn.NormGradients layerNormBackward(
        Stream stream, Array grad, Array x, long[] normalizedShape) {
        return layerNormBackward(stream, grad, x, normalizedShape, (Dnn.NormOptions) null);
    }

    /** The gradients of {@code rmsNorm}. */
    public static native Dnn.NormGradients rmsNormBackward(
        Stream stream, Array grad, Array x, long[] normalizedShape, Dnn.NormOptions options);

    /** The gradients of {@code rmsNorm}. */
    public static Dnn.NormGradients rmsNormBackward(
        Stream stream, Array grad, Array x, long[] normalizedShape) {
        return rmsNormBackward(stream, grad, x, normalizedShape, (Dnn.NormOptions) null);
    }

    /** Normalises each channel with given statistics, as in inference. */
    public static native Array batchNorm(
        Stream stream, Array x, Array mean, Array var, Dnn.BatchNormOptions options);

    /** Normalises each channel with given statistics, as in inference. */
    public static Array batchNorm(Stream stream, Array x, Array mean, Array var) {
        return batchNorm(stream, x, mean, var, (Dnn.BatchNormOptions) null);
    }

    /**
     * {@code batchNorm} with the statistics of {@code x} itself, which it blends into any
     * running ones.
     *
     * <p>{@code runningMean} may be null. {@code runningVar} may be null.
     */
    public static native Dnn.BatchNormalized batchNormTraining(
        Stream stream, Array x, Array runningMean, Array runningVar,
        Dnn.BatchNormOptions options);

    /**
     * {@code batchNorm} with the statistics of {@code x} itself, which it blends into any
     * running ones.
     */
    public static Dnn.BatchNormalized batchNormTraining(
        Stream stream, Array x, Array runningMean, Array runningVar) {
        return batchNormTraining(stream, x, runningMean, runningVar, (Dnn.BatchNormOptions) null);
    }

    /**
     * {@code batchNorm} with the statistics of {@code x} itself, which it blends into any
     * running ones.
     */
    public static Dnn.BatchNormalized batchNormTraining(Stream stream, Array x) {
        return batchNormTraining(
            stream, x, (Array) null, (Array) null, (Dnn.BatchNormOptions) null);
    }

    /**
     * {@code batchNorm} with the statistics of {@code x} itself, which it blends into any
     * running ones.
     */
    public static Dnn.BatchNormalized batchNormTraining(
        Stream stream, Array x, Dnn.BatchNormOptions options) {
        return batchNormTraining(stream, x, (Array) null, (Array) null, options);
    }

    /** The gradients of {@code batchNorm}, whose statistics are constants. */
    public static native Dnn.NormGradients batchNormInferenceBackward(
        Stream stream, Array grad, Array x, Array mean, Array var, Dnn.BatchNormOptions options);

    /** The gradients of {@code batchNorm}, whose statistics are constants. */
    public static Dnn.NormGradients batchNormInferenceBackward(
        Stream stream, Array grad, Array x, Array mean, Array var) {
        return batchNormInferenceBackward(stream, grad, x, mean, var, (Dnn.BatchNormOptions) null);
    }

    /** The gradients of {@code batchNormTraining}, given the statistics that it gave. */
    public static native Dnn.NormGradients batchNormTrainingBackward(
        Stream stream, Array grad, Array x, Array mean, Array var, Dnn.BatchNormOptions options);

    /** The gradients of {@code batchNormTraining}, given the statistics that it gave. */
    public static Dnn.NormGradients batchNormTrainingBackward(
        Stream stream, Array grad, Array x, Array mean, Array var) {
        return batchNormTrainingBackward(stream, grad, x, mean, var, (Dnn.BatchNormOptions) null);
    }

    /**
     * Folds a {@code batchNorm} into the {@code conv} before it, which may have a bias. The
     * options are those of the normalisation.
     *
     * <p>{@code convBias} may be null.
     */
    public static native Dnn.FusedConv fuseConvBnWeights(
        Stream stream, Array convWeight, Array convBias, Array mean, Array var,
        Dnn.BatchNormOptions options);

    /**
     * Folds a {@code batchNorm} into the {@code conv} before it, which may have a bias. The
     * options are those of the normalisation.
     */
    public static Dnn.FusedConv fuseConvBnWeights(
        Stream stream, Array convWeight, Array convBias, Array mean, Array var) {
        return fuseConvBnWeights(
            stream, convWeight, convBias, mean, var, (Dnn.BatchNormOptions) null);
    }

    /**
     * The largest element of each window of {@code [batch, channels, ...]}, or NaN if it has
     * one.
     */
    public static native Array maxPool(
        Stream stream, Array x, long[] kernel, Dnn.PoolOptions options);

    /**
     * The largest element of each window of {@code [batch, channels, ...]}, or NaN if it has
     * one.
     */
    public static Array maxPool(Stream stream, Array x, long[] kernel) {
        return maxPool(stream, x, kernel, (Dnn.PoolOptions) null);
    }

    /** {@code maxPool} into {@code out}. */
    public static native void maxPoolInto(
        Stream stream, Array x, long[] kernel, Array out, Dnn.PoolOptions options);

    /** {@code maxPool} into {@code out}. */
    public static void maxPoolInto(Stream stream, Array x, long[] kernel, Array out) {
        maxPoolInto(stream, x, kernel, out, (Dnn.PoolOptions) null);
    }

    /** The average of each window of {@code [batch, channels, ...]}. */
    public static native Array avgPool(
        Stream stream, Array x, long[] kernel, Dnn.PoolOptions options);

    /** The average of each window of {@code [batch, channels, ...]}. */
    public static Array avgPool(Stream stream, Array x, long[] kernel) {
        return avgPool(stream, x, kernel, (Dnn.PoolOptions) null);
    }

    /** {@code avgPool} into {@code out}. */
    public static native void avgPoolInto(
        Stream stream, Array x, long[] kernel, Array out, Dnn.PoolOptions options);

    /** {@code avgPool} into {@code out}. */
    public static void avgPoolInto(Stream stream, Array x, long[] kernel, Array out) {
        avgPoolInto(stream, x, kernel, out, (Dnn.PoolOptions) null);
    }

    /** Averages of windows that are chosen to give {@code outputSize}. */
    public static native Array adaptiveAvgPool(Stream stream, Array x, long... outputSize);

    /** The gradient of the input of {@code maxPool}. Of equal maxima the first gets it all. */
    public static native Array maxPoolBackward(
        Stream stream, Array grad, Array x, long[] kernel, Dnn.PoolOptions options);

    /** The gradient of the input of {@code maxPool}. Of equal maxima the first gets it all. */
    public static Array maxPoolBackward(Stream stream, Array grad, Array x, long[] kernel) {
        return maxPoolBackward(stream, grad, x, kernel, (Dnn.PoolOptions) null);
    }

    /** The gradient of the input of {@code avgPool}. */
    public static native Array avgPoolBackward(
        Stream stream, Array grad, long[] inputShape, long[] kernel, Dnn.PoolOptions options);

    /** The gradient of the input of {@code avgPool}. */
    public static Array avgPoolBackward(
        Stream stream, Array grad, long[] inputShape, long[] kernel) {
        return avgPoolBackward(stream, grad, inputShape, kernel, (Dnn.PoolOptions) null);
    }

    /** The gradient of the input of {@code adaptiveAvgPool}. */
    public static native Array adaptiveAvgPoolBackward(
        Stream stream, Array grad, long... inputShape);

    /** Where the diagonal of a causal mask lies, if there are not as many queries as keys. */
    public enum Causal {
        UPPER_LEFT,
        LOWER_RIGHT,
    }

    /** What becomes of the samples' losses. */
    public enum LossReduction {
        MEAN,
        SUM,
        NONE,
    }

    /** What {@code dropout} gives. */
    public static final class Dropped implements AutoCloseable {
        /** The elements that were kept, scaled, and zeros. */
        public final Array output;

        /** Which were kept. */
        public final Array mask;

        Dropped(Array output, Array mask) {
            this.output = output;
            this.mask = mask;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(output, mask);
        }
    }

    /** Which keys a query sees, and how. By default it sees them all. */
    public static final class AttentionOptions extends Options {
        /** The defaults. */
        public AttentionOptions() {
            super(5);
        }

        /** Hides each query's later keys. */
        public AttentionOptions causal(Dnn.Causal causal) {
            values[0] = causal;
            return this;
        }

        /**
         * Hides the keys where it is false. It broadcasts to {@code [batch, heads, queries,
         * keys]}.
         */
        public AttentionOptions mask(Array mask) {
            values[1] = mask;
            return this;
        }

        /** Is added to the scaled scores, and broadcasts likewise. */
        public AttentionOptions bias(Array bias) {
            values[2] = bias;
            return this;
        }

        /** The factor of the dot products. By default one over the root of their length. */
        public AttentionOptions scale(double scale) {
            values[3] = scale;
            return this;
        }

        /** Asks for the same gradients on every run, which is slower. */
        public AttentionOptions deterministic(boolean deterministic) {
            values[4] = deterministic;
            return this;
        }
    }

    /** What {@code attentionWithLogsumexp} gives. */
    public static final class Attended implements AutoCloseable {
        /** The result of {@code attention}. */
        public final Array output;

        /** The logarithm of each query's sum of exponentials, as f32. */
        public final Array logsumexp;

        Attended(Array output, Array logsumexp) {
            this.output = output;
            this.logsumexp = logsumexp;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(output, logsumexp);
        }
    }

    /** What {@code attentionBackward} gives. */
    public static final class AttentionGradients implements AutoCloseable {
        /** That of the queries. */
        public final Array q;

        /** That of the keys. */
        public final Array k;

        /** That of the values. */
        public final Array v;

        AttentionGradients(Array q, Array k, Array v) {
            this.q = q;
            this.k = k;
            this.v = v;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(q, k, v);
        }
    }

    /** The geometry of a convolution, and how a GPU may compute it. */
    public static final class ConvOptions extends Options {
        /** The defaults. */
        public ConvOptions() {
            super(9);
        }

        /** The distance between windows. By default 1. */
        public ConvOptions stride(long... stride) {
            values[0] = stride == null ? null : stride.clone();
            return this;
        }

        /**
         * The zeros at both ends of an axis. A transposed convolution cuts as many from its
         * result.
         */
        public ConvOptions padding(long... padding) {
            values[1] = padding == null ? null : padding.clone();
            return this;
        }

        /** What a transposed convolution adds at the end of an axis. */
        public ConvOptions outputPadding(long... outputPadding) {
            values[2] = outputPadding == null ? null : outputPadding.clone();
            return this;
        }

        /** The distance between a window's elements. By default 1. */
        public ConvOptions dilation(long... dilation) {
            values[3] = dilation == null ? null : dilation.clone();
            return this;
        }

        /** Splits the channels into groups that do not mix. By default {@code 1}. */
        public ConvOptions groups(long groups) {
            values[4] = groups;
            return this;
        }

        /** Lets a GPU cut f32 factors to 11 significant bits, for its tensor cores. */
        public ConvOptions allowTf32(boolean allowTf32) {
            values[5] = allowTf32;
            return this;
        }

        /** Asks for the same bits on every run with one kind of GPU and one cuDNN. */
        public ConvOptions deterministic(boolean deterministic) {
            values[6] = deterministic;
            return this;
        }

        /** Times cuDNN's likeliest engines when these shapes first come, which synchronises. */
        public ConvOptions benchmark(boolean benchmark) {
            values[7] = benchmark;
            return this;
        }

        /** Leaves out engines that need more bytes of temporary memory. */
        public ConvOptions maxWorkspace(long maxWorkspace) {
            values[8] = maxWorkspace;
            return this;
        }
    }

    /** How the samples and the classes count. */
    public static final class CrossEntropyOptions extends Options {
        /** The defaults. */
        public CrossEntropyOptions() {
            super(4);
        }

        /** A weight for each class, as f32. */
        public CrossEntropyOptions weight(Array weight) {
            values[0] = weight;
            return this;
        }

        /** The target of samples that have no loss and no gradient. By default {@code -100}. */
        public CrossEntropyOptions ignoreIndex(long ignoreIndex) {
            values[1] = ignoreIndex;
            return this;
        }

        /** The share of each target, from 0 to 1, that is spread evenly over the classes. */
        public CrossEntropyOptions labelSmoothing(double labelSmoothing) {
            values[2] = labelSmoothing;
            return this;
        }

        /** What becomes of the samples' losses. By default {@code MEAN}. */
        public CrossEntropyOptions reduction(Dnn.LossReduction reduction) {
            values[3] = reduction;
            return this;
        }
    }

    /**
     * The parameters of {@code layerNorm} and {@code rmsNorm}. The arrays have the normalised
     * shape.
     */
    public static final class NormOptions extends Options {
        /** The defaults. */
        public NormOptions() {
            super(3);
        }

        /** A factor for each normalised element. */
        public NormOptions weight(Array weight) {
            values[0] = weight;
            return this;
        }

        /** A term for each. */
        public NormOptions bias(Array bias) {
            values[1] = bias;
            return this;
        }

        /**
         * What is added under the root. By default 1e-5 for {@code layerNorm}, and the epsilon
         * of f32 for {@code rmsNorm}.
         */
        public NormOptions eps(double eps) {
            values[2] = eps;
            return this;
        }
    }

    /** The parameters of a batch normalisation. They and its statistics are f32. */
    public static final class BatchNormOptions extends Options {
        /** The defaults. */
        public BatchNormOptions() {
            super(4);
        }

        /** A factor for each channel. */
        public BatchNormOptions weight(Array weight) {
            values[0] = weight;
            return this;
        }

        /** A term for each channel. */
        public BatchNormOptions bias(Array bias) {
            values[1] = bias;
            return this;
        }

        /** What is added to the variance. By default {@code 1e-5}. */
        public BatchNormOptions eps(double eps) {
            values[2] = eps;
            return this;
        }

        /** The share of a batch in the running statistics. By default {@code 0.1}. */
        public BatchNormOptions momentum(double momentum) {
            values[3] = momentum;
            return this;
        }
    }

    /** The gradients of a normalisation. */
    public static final class NormGradients implements AutoCloseable {
        /** That of its input. */
        public final Array input;

        /** That of its weight, if it has one. */
        public final Array weight;

        /** That of its bias, if it has one. */
        public final Array bias;

        NormGradients(Array input, Array weight, Array bias) {
            this.input = input;
            this.weight = weight;
            this.bias = bias;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(input, weight, bias);
        }
    }

    /** What {@code batchNormTraining} gives. */
    public static final class BatchNormalized implements AutoCloseable {
        /** The normalised batch. */
        public final Array output;

        /** Its mean for each channel. */
        public final Array mean;

        /** Its variance for each channel, with no correction. */
        public final Array var;

        BatchNormalized(Array output, Array mean, Array var) {
            this.output = output;
            this.mean = mean;
            this.var = var;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(output, mean, var);
        }
    }

    /** The parameters of one convolution that also does a batch normalisation's work. */
    public static final class FusedConv implements AutoCloseable {
        /** The scaled weight. */
        public final Array weight;

        /** The shifted bias. */
        public final Array bias;

        FusedConv(Array weight, Array bias) {
            this.weight = weight;
            this.bias = bias;
        }

        /** Closes its fields. */
        @Override public void close() {
            Handle.closeAll(weight, bias);
        }
    }

    /** The windows of a pooling. */
    public static final class PoolOptions extends Options {
        /** The defaults. */
        public PoolOptions() {
            super(5);
        }

        /** The distance between windows. By default their size. */
        public PoolOptions stride(long... stride) {
            values[0] = stride == null ? null : stride.clone();
            return this;
        }

        /** What is added at both ends of an axis: at most half the kernel. */
        public PoolOptions padding(long... padding) {
            values[1] = padding == null ? null : padding.clone();
            return this;
        }

        /** The distance between a window's elements, for a maximum. */
        public PoolOptions dilation(long... dilation) {
            values[2] = dilation == null ? null : dilation.clone();
            return this;
        }

        /** Whether a last window may hang over the end. */
        public PoolOptions ceilMode(boolean ceilMode) {
            values[3] = ceilMode;
            return this;
        }

        /** Whether padding counts as zeros in an average. By default {@code true}. */
        public PoolOptions countIncludePad(boolean countIncludePad) {
            values[4] = countIncludePad;
            return this;
        }
    }
}
