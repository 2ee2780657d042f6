// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** Fourier and cosine transforms, convolutions and spectrograms, with the meanings of SciPy's. */
public final class Fft {
    static {
        Library.bind(Fft.class, "fft");
    }

    private Fft() {}

    /** The convolution of {@code x} and {@code h} along the last axis. */
    public static native Array convolve(
        Stream stream, Array x, Array h, Fft.ConvolveOptions options);

    /** The convolution of {@code x} and {@code h} along the last axis. */
    public static Array convolve(Stream stream, Array x, Array h) {
        return convolve(stream, x, h, (Fft.ConvolveOptions) null);
    }

    /** {@code convolve} into {@code out}. */
    public static native void convolveInto(
        Stream stream, Array x, Array h, Array out, Fft.ConvolveOptions options);

    /** {@code convolve} into {@code out}. */
    public static void convolveInto(Stream stream, Array x, Array h, Array out) {
        convolveInto(stream, x, h, out, (Fft.ConvolveOptions) null);
    }

    /** The convolution of {@code x} with {@code h} reversed and conjugated, along the last axis. */
    public static native Array correlate(
        Stream stream, Array x, Array h, Fft.ConvolveOptions options);

    /** The convolution of {@code x} with {@code h} reversed and conjugated, along the last axis. */
    public static Array correlate(Stream stream, Array x, Array h) {
        return correlate(stream, x, h, (Fft.ConvolveOptions) null);
    }

    /** {@code correlate} into {@code out}. */
    public static native void correlateInto(
        Stream stream, Array x, Array h, Array out, Fft.ConvolveOptions options);

    /** {@code correlate} into {@code out}. */
    public static void correlateInto(Stream stream, Array x, Array h, Array out) {
        correlateInto(stream, x, h, out, (Fft.ConvolveOptions) null);
    }

    /** {@code convolve} along the last two axes. */
    public static native Array convolve2d(
        Stream stream, Array x, Array h, Fft.ConvolveOptions options);

    /** {@code convolve} along the last two axes. */
    public static Array convolve2d(Stream stream, Array x, Array h) {
        return convolve2d(stream, x, h, (Fft.ConvolveOptions) null);
    }

    /** {@code convolve2d} into {@code out}. */
    public static native void convolve2dInto(
        Stream stream, Array x, Array h, Array out, Fft.ConvolveOptions options);

    /** {@code convolve2d} into {@code out}. */
    public static void convolve2dInto(Stream stream, Array x, Array h, Array out) {
        convolve2dInto(stream, x, h, out, (Fft.ConvolveOptions) null);
    }

    /** {@code correlate} along the last two axes. */
    public static native Array correlate2d(
        Stream stream, Array x, Array h, Fft.ConvolveOptions options);

    /** {@code correlate} along the last two axes. */
    public static Array correlate2d(Stream stream, Array x, Array h) {
        return correlate2d(stream, x, h, (Fft.ConvolveOptions) null);
    }

    /** {@code correlate2d} into {@code out}. */
    public static native void correlate2dInto(
        Stream stream, Array x, Array h, Array out, Fft.ConvolveOptions options);

    /** {@code correlate2d} into {@code out}. */
    public static void correlate2dInto(Stream stream, Array x, Array h, Array out) {
        correlate2dInto(stream, x, h, out, (Fft.ConvolveOptions) null);
    }

    /** The frequencies of the bins of {@code fft}, for {@code n} samples. */
    public static native Array fftfreq(Stream stream, long n, Fft.FrequencyOptions options);

    /** The frequencies of the bins of {@code fft}, for {@code n} samples. */
    public static Array fftfreq(Stream stream, long n) {
        return fftfreq(stream, n, (Fft.FrequencyOptions) null);
    }

    /** The frequencies of the {@code n / 2 + 1} bins of {@code rfft}. */
    public static native Array rfftfreq(Stream stream, long n, Fft.FrequencyOptions options);

    /** The frequencies of the {@code n / 2 + 1} bins of {@code rfft}. */
    public static Array rfftfreq(Stream stream, long n) {
        return rfftfreq(stream, n, (Fft.FrequencyOptions) null);
    }

    /** Moves frequency 0 to the middle. */
    public static native Array fftshift(Stream stream, Array x, Fft.ShiftOptions options);

    /** Moves frequency 0 to the middle. */
    public static Array fftshift(Stream stream, Array x) {
        return fftshift(stream, x, (Fft.ShiftOptions) null);
    }

    /** Undoes {@code fftshift}, from which it differs for odd lengths. */
    public static native Array ifftshift(Stream stream, Array x, Fft.ShiftOptions options);

    /** Undoes {@code fftshift}, from which it differs for odd lengths. */
    public static Array ifftshift(Stream stream, Array x) {
        return ifftshift(stream, x, (Fft.ShiftOptions) null);
    }

    /** The first length from {@code n} on that has no prime factor above 11. */
    public static native long nextFastLen(long n);

    /** The first length from {@code n} on that has no prime factor above 5. */
    public static native long nextFastRealLen(long n);

    /** Plans {@code fft} for inputs of this shape and type, by default along the last axis. */
    public static native Fft.FftPlan planFft(
        Stream stream, long[] shape, DType dtype, Fft.FftnOptions options);

    /** Plans {@code fft} for inputs of this shape and type, by default along the last axis. */
    public static Fft.FftPlan planFft(Stream stream, long[] shape, DType dtype) {
        return planFft(stream, shape, dtype, (Fft.FftnOptions) null);
    }

    /** Plans {@code ifft}, as {@code planFft} does. */
    public static native Fft.FftPlan planIfft(
        Stream stream, long[] shape, DType dtype, Fft.FftnOptions options);

    /** Plans {@code ifft}, as {@code planFft} does. */
    public static Fft.FftPlan planIfft(Stream stream, long[] shape, DType dtype) {
        return planIfft(stream, shape, dtype, (Fft.FftnOptions) null);
    }

    /** Plans {@code rfft}, as {@code planFft} does. */
    public static native Fft.FftPlan planRfft(
        Stream stream, long[] shape, DType dtype, Fft.FftnOptions options);

    /** Plans {@code rfft}, as {@code planFft} does. */
    public static Fft.FftPlan planRfft(Stream stream, long[] shape, DType dtype) {
        return planRfft(stream, shape, dtype, (Fft.FftnOptions) null);
    }

    /** Plans {@code irfft}, as {@code planFft} does. */
    public static native Fft.FftPlan planIrfft(
        Stream stream, long[] shape, DType dtype, Fft.FftnOptions options);

    /** Plans {@code irfft}, as {@code planFft} does. */
    public static Fft.FftPlan planIrfft(Stream stream, long[] shape, DType dtype) {
        return planIrfft(stream, shape, dtype, (Fft.FftnOptions) null);
    }

    /** The {@code n} weights of a window. */
    public static native Array windowWeights(
        Stream stream, Fft.Window window, long n, Fft.WindowOptions options);

    /** The {@code n} weights of a window. */
    public static Array windowWeights(Stream stream, Fft.Window window, long n) {
        return windowWeights(stream, window, n, (Fft.WindowOptions) null);
    }

    /** The {@code forward} of a new {@code Stft}. */
    public static native Array stft(
        Stream stream, Array signal, long frameLen, long hop, Fft.StftOptions options);

    /** The {@code forward} of a new {@code Stft}. */
    public static Array stft(Stream stream, Array signal, long frameLen, long hop) {
        return stft(stream, signal, frameLen, hop, (Fft.StftOptions) null);
    }

    /** {@code stft} into {@code out}. */
    public static native void stftInto(
        Stream stream, Array signal, long frameLen, long hop, Array out,
        Fft.StftOptions options);

    /** {@code stft} into {@code out}. */
    public static void stftInto(Stream stream, Array signal, long frameLen, long hop, Array out) {
        stftInto(stream, signal, frameLen, hop, out, (Fft.StftOptions) null);
    }

    /**
     * The inverse of {@code stft}, for a real signal.
     *
     * <p>{@code length} may be null.
     */
    public static native Array istft(
        Stream stream, Array spectra, long frameLen, long hop, Long length,
        Fft.StftOptions options);

    /** The inverse of {@code stft}, for a real signal. */
    public static Array istft(Stream stream, Array spectra, long frameLen, long hop, Long length) {
        return istft(stream, spectra, frameLen, hop, length, (Fft.StftOptions) null);
    }

    /** The inverse of {@code stft}, for a real signal. */
    public static Array istft(Stream stream, Array spectra, long frameLen, long hop) {
        return istft(stream, spectra, frameLen, hop, (Long) null, (Fft.StftOptions) null);
    }

    /** The inverse of {@code stft}, for a real signal. */
    public static Array istft(
        Stream stream, Array spectra, long frameLen, long hop, Fft.StftOptions options) {
        return istft(stream, spectra, frameLen, hop, (Long) null, options);
    }

    /** The inverse of {@code stft}, for a real signal. */
    public static Array istft(
        Stream stream, Array spectra, long frameLen, long hop, long length,
        Fft.StftOptions options) {
        return istft(stream, spectra, frameLen, hop, (Long) length, options);
    }

    /** The inverse of {@code stft}, for a real signal. */
    public static Array istft(Stream stream, Array spectra, long frameLen, long hop, long length) {
        return istft(stream, spectra, frameLen, hop, (Long) length, (Fft.StftOptions) null);
    }

    /**
     * {@code istft} into {@code out}.
     *
     * <p>{@code length} may be null.
     */
    public static native void istftInto(
        Stream stream, Array spectra, long frameLen, long hop, Array out, Long length,
        Fft.StftOptions options);

    /** {@code istft} into {@code out}. */
    public static void istftInto(
        Stream stream, Array spectra, long frameLen, long hop, Array out, Long length) {
        istftInto(stream, spectra, frameLen, hop, out, length, (Fft.StftOptions) null);
    }

    /** {@code istft} into {@code out}. */
    public static void istftInto(Stream stream, Array spectra, long frameLen, long hop, Array out) {
        istftInto(stream, spectra, frameLen, hop, out, (Long) null, (Fft.StftOptions) null);
    }

    /** {@code istft} into {@code out}. */
    public static void istftInto(
        Stream stream, Array spectra, long frameLen, long hop, Array out,
        Fft.StftOptions options) {
        istftInto(stream, spectra, frameLen, hop, out, (Long) null, options);
    }

    /** {@code istft} into {@code out}. */
    public static void istftInto(
        Stream stream, Array spectra, long frameLen, long hop, Array out, long length,
        Fft.StftOptions options) {
        istftInto(stream, spectra, frameLen, hop, out, (Long) length, options);
    }

    /** {@code istft} into {@code out}. */
    public static void istftInto(
        Stream stream, Array spectra, long frameLen, long hop, Array out, long length) {
        istftInto(stream, spectra, frameLen, hop, out, (Long) length, (Fft.StftOptions) null);
    }

    /** The discrete Fourier transform of a real or complex array. */
    public static native Array fft(Stream stream, Array x, Fft.FftOptions options);

    /** The discrete Fourier transform of a real or complex array. */
    public static Array fft(Stream stream, Array x) {
        return fft(stream, x, (Fft.FftOptions) null);
    }

    /** {@code fft} into {@code out}. */
    public static native void fftInto(Stream stream, Array x, Array out, Fft.FftOptions options);

    /** {@code fft} into {@code out}. */
    public static void fftInto(Stream stream, Array x, Array out) {
        fftInto(stream, x, out, (Fft.FftOptions) null);
    }

    /** The inverse of {@code fft}. */
    public static native Array ifft(Stream stream, Array x, Fft.FftOptions options);

    /** The inverse of {@code fft}. */
    public static Array ifft(Stream stream, Array x) {
        return ifft(stream, x, (Fft.FftOptions) null);
    }

    /** {@code ifft} into {@code out}. */
    public static native void ifftInto(Stream stream, Array x, Array out, Fft.FftOptions options);

    /** {@code ifft} into {@code out}. */
    public static void ifftInto(Stream stream, Array x, Array out) {
        ifftInto(stream, x, out, (Fft.FftOptions) null);
    }

    /** The first {@code n / 2 + 1} bins of a real array's transform. */
    public static native Array rfft(Stream stream, Array x, Fft.FftOptions options);

    /** The first {@code n / 2 + 1} bins of a real array's transform. */
    public static Array rfft(Stream stream, Array x) {
        return rfft(stream, x, (Fft.FftOptions) null);
    }

    /** {@code rfft} into {@code out}. */
    public static native void rfftInto(Stream stream, Array x, Array out, Fft.FftOptions options);

    /** {@code rfft} into {@code out}. */
    public static void rfftInto(Stream stream, Array x, Array out) {
        rfftInto(stream, x, out, (Fft.FftOptions) null);
    }

    /**
     * The inverse of {@code rfft}. {@code m} bins give {@code 2 (m - 1)} samples, so an odd
     * length needs {@code n}.
     */
    public static native Array irfft(Stream stream, Array x, Fft.FftOptions options);

    /**
     * The inverse of {@code rfft}. {@code m} bins give {@code 2 (m - 1)} samples, so an odd
     * length needs {@code n}.
     */
    public static Array irfft(Stream stream, Array x) {
        return irfft(stream, x, (Fft.FftOptions) null);
    }

    /** {@code irfft} into {@code out}. */
    public static native void irfftInto(Stream stream, Array x, Array out, Fft.FftOptions options);

    /** {@code irfft} into {@code out}. */
    public static void irfftInto(Stream stream, Array x, Array out) {
        irfftInto(stream, x, out, (Fft.FftOptions) null);
    }

    /** {@code fft}, by default along the last two axes. */
    public static native Array fft2(Stream stream, Array x, Fft.FftnOptions options);

    /** {@code fft}, by default along the last two axes. */
    public static Array fft2(Stream stream, Array x) {
        return fft2(stream, x, (Fft.FftnOptions) null);
    }

    /** {@code fft2} into {@code out}. */
    public static native void fft2Into(Stream stream, Array x, Array out, Fft.FftnOptions options);

    /** {@code fft2} into {@code out}. */
    public static void fft2Into(Stream stream, Array x, Array out) {
        fft2Into(stream, x, out, (Fft.FftnOptions) null);
    }

    /** The inverse of {@code fft2}. */
    public static native Array ifft2(Stream stream, Array x, Fft.FftnOptions options);

    /** The inverse of {@code fft2}. */
    public static Array ifft2(Stream stream, Array x) {
        return ifft2(stream, x, (Fft.FftnOptions) null);
    }

    /** {@code ifft2} into {@code out}. */
    public static native void ifft2Into(Stream stream, Array x, Array out, Fft.FftnOptions options);

    /** {@code ifft2} into {@code out}. */
    public static void ifft2Into(Stream stream, Array x, Array out) {
        ifft2Into(stream, x, out, (Fft.FftnOptions) null);
    }

    /** {@code rfft}, by default along the last two axes. */
    public static native Array rfft2(Stream stream, Array x, Fft.FftnOptions options);

    /** {@code rfft}, by default along the last two axes. */
    public static Array rfft2(Stream stream, Array x) {
        return rfft2(stream, x, (Fft.FftnOptions) null);
    }

    /** {@code rfft2} into {@code out}. */
    public static native void rfft2Into(Stream stream, Array x, Array out, Fft.FftnOptions options);

    /** {@code rfft2} into {@code out}. */
    public static void rfft2Into(Stream stream, Array x, Array out) {
        rfft2Into(stream, x, out, (Fft.FftnOptions) null);
    }

    /** The inverse of {@code rfft2}. */
    public static native Array irfft2(Stream stream, Array x, Fft.FftnOptions options);

    /** The inverse of {@code rfft2}. */
    public static Array irfft2(Stream stream, Array x) {
        return irfft2(stream, x, (Fft.FftnOptions) null);
    }

    /** {@code irfft2} into {@code out}. */
    public static native void irfft2Into(
        Stream stream, Array x, Array out, Fft.FftnOptions options);

    /** {@code irfft2} into {@code out}. */
    public static void irfft2Into(Stream stream, Array x, Array out) {
        irfft2Into(stream, x, out, (Fft.FftnOptions) null);
    }

    /** {@code fft}, by default along all axes. */
    public static native Array fftn(Stream stream, Array x, Fft.FftnOptions options);

    /** {@code fft}, by default along all axes. */
    public static Array fftn(Stream stream, Array x) {
        return fftn(stream, x, (Fft.FftnOptions) null);
    }

    /** {@code fftn} into {@code out}. */
    public static native void fftnInto(Stream stream, Array x, Array out, Fft.FftnOptions options);

    /** {@code fftn} into {@code out}. */
    public static void fftnInto(Stream stream, Array x, Array out) {
        fftnInto(stream, x, out, (Fft.FftnOptions) null);
    }

    /** The inverse of {@code fftn}. */
    public static native Array ifftn(Stream stream, Array x, Fft.FftnOptions options);

    /** The inverse of {@code fftn}. */
    public static Array ifftn(Stream stream, Array x) {
        return ifftn(stream, x, (Fft.FftnOptions) null);
    }

    /** {@code ifftn} into {@code out}. */
    public static native void ifftnInto(Stream stream, Array x, Array out, Fft.FftnOptions options);

    /** {@code ifftn} into {@code out}. */
    public static void ifftnInto(Stream stream, Array x, Array out) {
        ifftnInto(stream, x, out, (Fft.FftnOptions) null);
    }

    /** {@code rfft}, by default along all axes. */
    public static native Array rfftn(Stream stream, Array x, Fft.FftnOptions options);

    /** {@code rfft}, by default along all axes. */
    public static Array rfftn(Stream stream, Array x) {
        return rfftn(stream, x, (Fft.FftnOptions) null);
    }

    /** {@code rfftn} into {@code out}. */
    public static native void rfftnInto(Stream stream, Array x, Array out, Fft.FftnOptions options);

    /** {@code rfftn} into {@code out}. */
    public static void rfftnInto(Stream stream, Array x, Array out) {
        rfftnInto(stream, x, out, (Fft.FftnOptions) null);
    }

    /** The inverse of {@code rfftn}. */
    public static native Array irfftn(Stream stream, Array x, Fft.FftnOptions options);

    /** The inverse of {@code rfftn}. */
    public static Array irfftn(Stream stream, Array x) {
        return irfftn(stream, x, (Fft.FftnOptions) null);
    }

    /** {@code irfftn} into {@code out}. */
    public static native void irfftnInto(
        Stream stream, Array x, Array out, Fft.FftnOptions options);

    /** {@code irfftn} into {@code out}. */
    public static void irfftnInto(Stream stream, Array x, Array out) {
        irfftnInto(stream, x, out, (Fft.FftnOptions) null);
    }

    /** Replaces a complex array with its transform, by default along the last axis. */
    public static native void fftInPlace(Stream stream, Array x, Fft.FftnOptions options);

    /** Replaces a complex array with its transform, by default along the last axis. */
    public static void fftInPlace(Stream stream, Array x) {
        fftInPlace(stream, x, (Fft.FftnOptions) null);
    }

    /** The inverse of {@code fftInPlace}. */
    public static native void ifftInPlace(Stream stream, Array x, Fft.FftnOptions options);

    /** The inverse of {@code fftInPlace}. */
    public static void ifftInPlace(Stream stream, Array x) {
        ifftInPlace(stream, x, (Fft.FftnOptions) null);
    }

    /** The discrete cosine transform, by default along the last axis. */
    public static native Array dct(Stream stream, Array x, Fft.DctOptions options);

    /** The discrete cosine transform, by default along the last axis. */
    public static Array dct(Stream stream, Array x) {
        return dct(stream, x, (Fft.DctOptions) null);
    }

    /** {@code dct} into {@code out}. */
    public static native void dctInto(Stream stream, Array x, Array out, Fft.DctOptions options);

    /** {@code dct} into {@code out}. */
    public static void dctInto(Stream stream, Array x, Array out) {
        dctInto(stream, x, out, (Fft.DctOptions) null);
    }

    /** The inverse of {@code dct} of the same type. */
    public static native Array idct(Stream stream, Array x, Fft.DctOptions options);

    /** The inverse of {@code dct} of the same type. */
    public static Array idct(Stream stream, Array x) {
        return idct(stream, x, (Fft.DctOptions) null);
    }

    /** {@code idct} into {@code out}. */
    public static native void idctInto(Stream stream, Array x, Array out, Fft.DctOptions options);

    /** {@code idct} into {@code out}. */
    public static void idctInto(Stream stream, Array x, Array out) {
        idctInto(stream, x, out, (Fft.DctOptions) null);
    }

    /** {@code dct}, by default along all axes. */
    public static native Array dctn(Stream stream, Array x, Fft.DctOptions options);

    /** {@code dct}, by default along all axes. */
    public static Array dctn(Stream stream, Array x) {
        return dctn(stream, x, (Fft.DctOptions) null);
    }

    /** {@code dctn} into {@code out}. */
    public static native void dctnInto(Stream stream, Array x, Array out, Fft.DctOptions options);

    /** {@code dctn} into {@code out}. */
    public static void dctnInto(Stream stream, Array x, Array out) {
        dctnInto(stream, x, out, (Fft.DctOptions) null);
    }

    /** The inverse of {@code dctn}. */
    public static native Array idctn(Stream stream, Array x, Fft.DctOptions options);

    /** The inverse of {@code dctn}. */
    public static Array idctn(Stream stream, Array x) {
        return idctn(stream, x, (Fft.DctOptions) null);
    }

    /** {@code idctn} into {@code out}. */
    public static native void idctnInto(Stream stream, Array x, Array out, Fft.DctOptions options);

    /** {@code idctn} into {@code out}. */
    public static void idctnInto(Stream stream, Array x, Array out) {
        idctnInto(stream, x, out, (Fft.DctOptions) null);
    }

    /** Which direction of a transform is divided by the number of points. */
    public enum Norm {
        BACKWARD,
        ORTHO,
        FORWARD,
    }

    /** The type of a cosine transform. */
    public enum DctType {
        II,
        III,
    }

    /** Which part of a full convolution is wanted. */
    public enum Mode {
        FULL,
        SAME,
        VALID,
    }

    /** How a convolution is computed. All agree to rounding. */
    public enum Method {
        AUTO,
        DIRECT,
        OVERLAP_SAVE,
        ONE_TRANSFORM,
    }

    /**
     * What goes before and after a signal, so that frame {@code t} is centred on sample {@code
     * t * hop}.
     */
    public enum Padding {
        REFLECT,
        ZEROS,
        NONE,
    }

    /**
     * A taper for frames or filters, as SciPy defines it. The last three have a parameter:
     * beta, alpha and the deviation.
     */
    public enum Window {
        RECTANGULAR,
        HANN,
        HAMMING,
        BLACKMAN,
        BLACKMAN_HARRIS,
        BARTLETT,
        KAISER,
        TUKEY,
        GAUSSIAN,
    }

    /** A transform of one shape and type, whose kernels and tables are made and stay. */
    public static final class FftPlan extends Handle {
        static {
            Library.bind(FftPlan.class, "FftPlan");
        }

        FftPlan(long id) {
            super(id);
        }

        /** The shape that it gives. */
        public native long[] outputShape();

        /** Transforms {@code x}. */
        public native Array run(Stream stream, Array x);

        /** {@code run} into {@code out}. */
        public native void runInto(Stream stream, Array x, Array out);
    }

    /**
     * A short-time Fourier transform along the last axis, as in PyTorch. The spectra have the
     * shape {@code [..., frames, bins]}, and are not scaled.
     */
    public static final class Stft extends Handle {
        static {
            Library.bind(Stft.class, "Stft");
        }

        Stft(long id) {
            super(id);
        }

        /**
         * For signals of {@code dtype}, in frames of {@code frameLen} samples that are {@code
         * hop} apart.
         */
        public static native Fft.Stft create(
            Stream stream, long frameLen, long hop, DType dtype, Fft.StftOptions options);

        /**
         * For signals of {@code dtype}, in frames of {@code frameLen} samples that are {@code
         * hop} apart.
         */
        public static Fft.Stft create(Stream stream, long frameLen, long hop, DType dtype) {
            return create(stream, frameLen, hop, dtype, (Fft.StftOptions) null);
        }

        /** The spectrum of each frame. */
        public native Array forward(Stream stream, Array signal);

        /** {@code forward} into {@code out}. */
        public native void forwardInto(Stream stream, Array signal, Array out);

        /**
         * The signal whose frames are nearest to {@code spectra}. Without a {@code length} or
         * an output, it ends where the frames do, less the padding.
         *
         * <p>{@code length} may be null.
         */
        public native Array inverse(Stream stream, Array spectra, Long length);

        /**
         * The signal whose frames are nearest to {@code spectra}. Without a {@code length} or
         * an output, it ends where the frames do, less the padding.
         */
        public Array inverse(Stream stream, Array spectra) {
            return inverse(stream, spectra, (Long) null);
        }

        /**
         * The signal whose frames are nearest to {@code spectra}. Without a {@code length} or
         * an output, it ends where the frames do, less the padding.
         */
        public Array inverse(Stream stream, Array spectra, long length) {
            return inverse(stream, spectra, (Long) length);
        }

        /**
         * {@code inverse} into {@code out}.
         *
         * <p>{@code length} may be null.
         */
        public native void inverseInto(Stream stream, Array spectra, Array out, Long length);

        /** {@code inverse} into {@code out}. */
        public void inverseInto(Stream stream, Array spectra, Array out) {
            inverseInto(stream, spectra, out, (Long) null);
        }

        /** {@code inverse} into {@code out}. */
        public void inverseInto(Stream stream, Array spectra, Array out, long length) {
            inverseInto(stream, spectra, out, (Long) length);
        }
    }

    /** A convolution or a correlation. Axes before those that it works along broadcast. */
    public static final class ConvolveOptions extends Options {
        /** The defaults. */
        public ConvolveOptions() {
            super(2);
        }

        /** Which part of the full result is wanted. By default {@code FULL}. */
        public ConvolveOptions mode(Fft.Mode mode) {
            values[0] = mode;
            return this;
        }

        /** How it is computed. By default {@code AUTO}. */
        public ConvolveOptions method(Fft.Method method) {
            values[1] = method;
            return this;
        }
    }

    /** The samples whose frequencies are wanted. */
    public static final class FrequencyOptions extends Options {
        /** The defaults. */
        public FrequencyOptions() {
            super(2);
        }

        /** The distance between them. By default {@code 1.0}. */
        public FrequencyOptions spacing(double spacing) {
            values[0] = spacing;
            return this;
        }

        /** The result's type: f32 or f64. By default {@code F64}. */
        public FrequencyOptions dtype(DType dtype) {
            values[1] = dtype;
            return this;
        }
    }

    /** The axes to shift. */
    public static final class ShiftOptions extends Options {
        /** The defaults. */
        public ShiftOptions() {
            super(1);
        }

        /** By default all of them. */
        public ShiftOptions axes(long... axes) {
            values[0] = axes == null ? null : axes.clone();
            return this;
        }
    }

    /** The form of a window's weights. */
    public static final class WindowOptions extends Options {
        /** The defaults. */
        public WindowOptions() {
            super(3);
        }

        /** What Kaiser's, Tukey's and the Gaussian window need. */
        public WindowOptions parameter(double parameter) {
            values[0] = parameter;
            return this;
        }

        /** The weights for designing filters, and not the periodic ones for spectral analysis. */
        public WindowOptions symmetric(boolean symmetric) {
            values[1] = symmetric;
            return this;
        }

        /** The result's type: f32 or f64. By default {@code F64}. */
        public WindowOptions dtype(DType dtype) {
            values[2] = dtype;
            return this;
        }
    }

    /** The frames of a short-time transform. */
    public static final class StftOptions extends Options {
        /** The defaults. */
        public StftOptions() {
            super(4);
        }

        /** Its periodic form tapers each frame. By default {@code HANN}. */
        public StftOptions window(Fft.Window window) {
            values[0] = window;
            return this;
        }

        /** What Kaiser's, Tukey's and the Gaussian window need. */
        public StftOptions parameter(double parameter) {
            values[1] = parameter;
            return this;
        }

        /**
         * A window of your own in place of {@code window}, with a frame's length and the
         * signal's real type. It synchronises.
         */
        public StftOptions weights(Array weights) {
            values[2] = weights;
            return this;
        }

        /** What surrounds the signal. By default {@code REFLECT}. */
        public StftOptions padding(Fft.Padding padding) {
            values[3] = padding;
            return this;
        }
    }

    /** A transform along one axis. */
    public static final class FftOptions extends Options {
        /** The defaults. */
        public FftOptions() {
            super(3);
        }

        /**
         * The signal's length, to which the input is cut or padded. For {@code irfft} it is the
         * result's.
         */
        public FftOptions n(long n) {
            values[0] = n;
            return this;
        }

        /** A negative one counts from the end. By default {@code -1}. */
        public FftOptions axis(long axis) {
            values[1] = axis;
            return this;
        }

        /** Which direction is scaled. By default {@code BACKWARD}. */
        public FftOptions norm(Fft.Norm norm) {
            values[2] = norm;
            return this;
        }
    }

    /** A transform along several axes. */
    public static final class FftnOptions extends Options {
        /** The defaults. */
        public FftnOptions() {
            super(3);
        }

        /** The signal's length along each axis. Unless axes are named, they are the last ones. */
        public FftnOptions s(long... s) {
            values[0] = s == null ? null : s.clone();
            return this;
        }

        /** A real transform halves the last that is named. */
        public FftnOptions axes(long... axes) {
            values[1] = axes == null ? null : axes.clone();
            return this;
        }

        /** Which direction is scaled. By default {@code BACKWARD}. */
        public FftnOptions norm(Fft.Norm norm) {
            values[2] = norm;
            return this;
        }
    }

    /** A cosine transform. */
    public static final class DctOptions extends Options {
        /** The defaults. */
        public DctOptions() {
            super(4);
        }

        /** SciPy's {@code type}. By default {@code II}. */
        public DctOptions kind(Fft.DctType kind) {
            values[0] = kind;
            return this;
        }

        /** The signal's length along each axis. Unless axes are named, they are the last ones. */
        public DctOptions s(long... s) {
            values[1] = s == null ? null : s.clone();
            return this;
        }

        /** The axes to transform. */
        public DctOptions axes(long... axes) {
            values[2] = axes == null ? null : axes.clone();
            return this;
        }

        /** Which direction is scaled. By default {@code BACKWARD}. */
        public DctOptions norm(Fft.Norm norm) {
            values[3] = norm;
            return this;
        }
    }
}
