/*
 * Fourier and cosine transforms, convolutions and spectrograms, with the meanings of SciPy's.
 *
 * Generated from crates/capi/src/api by `cargo xtask bindings`.
 */

#ifndef CUPOLA_FFT_H
#define CUPOLA_FFT_H

#include <cupola/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Which direction of a transform is divided by the number of points. */
typedef int32_t cupola_fft_norm_t;
enum {
    CUPOLA_FFT_NORM_BACKWARD = 0,
    CUPOLA_FFT_NORM_ORTHO = 1,
    CUPOLA_FFT_NORM_FORWARD = 2
};

/* The type of a cosine transform. */
typedef int32_t cupola_fft_dct_type_t;
enum {
    CUPOLA_FFT_DCT_TYPE_II = 0,
    CUPOLA_FFT_DCT_TYPE_III = 1
};

/* Which part of a full convolution is wanted. */
typedef int32_t cupola_fft_mode_t;
enum {
    CUPOLA_FFT_MODE_FULL = 0,
    CUPOLA_FFT_MODE_SAME = 1,
    CUPOLA_FFT_MODE_VALID = 2
};

/* How a convolution is computed. All agree to rounding. */
typedef int32_t cupola_fft_method_t;
enum {
    CUPOLA_FFT_METHOD_AUTO = 0,
    CUPOLA_FFT_METHOD_DIRECT = 1,
    CUPOLA_FFT_METHOD_OVERLAP_SAVE = 2,
    CUPOLA_FFT_METHOD_ONE_TRANSFORM = 3
};

/* What goes before and after a signal, so that frame `t` is centred on sample `t * hop`. */
typedef int32_t cupola_fft_padding_t;
enum {
    CUPOLA_FFT_PADDING_REFLECT = 0,
    CUPOLA_FFT_PADDING_ZEROS = 1,
    CUPOLA_FFT_PADDING_NONE = 2
};

/*
 * A taper for frames or filters, as SciPy defines it. The last three have a parameter: beta,
 * alpha and the deviation.
 */
typedef int32_t cupola_fft_window_t;
enum {
    CUPOLA_FFT_WINDOW_RECTANGULAR = 0,
    CUPOLA_FFT_WINDOW_HANN = 1,
    CUPOLA_FFT_WINDOW_HAMMING = 2,
    CUPOLA_FFT_WINDOW_BLACKMAN = 3,
    CUPOLA_FFT_WINDOW_BLACKMAN_HARRIS = 4,
    CUPOLA_FFT_WINDOW_BARTLETT = 5,
    CUPOLA_FFT_WINDOW_KAISER = 6,
    CUPOLA_FFT_WINDOW_TUKEY = 7,
    CUPOLA_FFT_WINDOW_GAUSSIAN = 8
};

/* A transform of one shape and type, whose kernels and tables are made and stay. */
typedef struct cupola_fft_fft_plan_t cupola_fft_fft_plan_t;
void cupola_fft_fft_plan_free(cupola_fft_fft_plan_t *handle);

/*
 * A short-time Fourier transform along the last axis, as in PyTorch. The spectra have the shape
 * `[..., frames, bins]`, and are not scaled.
 */
typedef struct cupola_fft_stft_t cupola_fft_stft_t;
void cupola_fft_stft_free(cupola_fft_stft_t *handle);

/* A convolution or a correlation. Axes before those that it works along broadcast. */
typedef struct cupola_fft_convolve_options_t {
    size_t size;
    /* Which part of the full result is wanted. */
    cupola_fft_mode_t mode;
    /* How it is computed. */
    cupola_fft_method_t method;
} cupola_fft_convolve_options_t;
#define CUPOLA_FFT_CONVOLVE_OPTIONS_INIT \
    {offsetof(cupola_fft_convolve_options_t, method) + sizeof(cupola_fft_method_t), \
     CUPOLA_FFT_MODE_FULL, CUPOLA_FFT_METHOD_AUTO}

/* The samples whose frequencies are wanted. */
typedef struct cupola_fft_frequency_options_t {
    size_t size;
    /* The distance between them. */
    double spacing;
    /* The result's type: f32 or f64. */
    cupola_dtype_t dtype;
} cupola_fft_frequency_options_t;
#define CUPOLA_FFT_FREQUENCY_OPTIONS_INIT \
    {offsetof(cupola_fft_frequency_options_t, dtype) + sizeof(cupola_dtype_t), \
     1.0, CUPOLA_F64}

/* The axes to shift. */
typedef struct cupola_fft_shift_options_t {
    size_t size;
    /* By default all of them. */
    const int64_t *axes;
    size_t axes_count;
} cupola_fft_shift_options_t;
#define CUPOLA_FFT_SHIFT_OPTIONS_INIT \
    {offsetof(cupola_fft_shift_options_t, axes_count) + sizeof(size_t), \
     NULL, 0}

/* The form of a window's weights. */
typedef struct cupola_fft_window_options_t {
    size_t size;
    /* What Kaiser's, Tukey's and the Gaussian window need. */
    double parameter;
    /* The weights for designing filters, and not the periodic ones for spectral analysis. */
    bool symmetric;
    /* The result's type: f32 or f64. */
    cupola_dtype_t dtype;
} cupola_fft_window_options_t;
#define CUPOLA_FFT_WINDOW_OPTIONS_INIT \
    {offsetof(cupola_fft_window_options_t, dtype) + sizeof(cupola_dtype_t), \
     (double)CUPOLA_UNSET, false, CUPOLA_F64}

/* The frames of a short-time transform. */
typedef struct cupola_fft_stft_options_t {
    size_t size;
    /* Its periodic form tapers each frame. */
    cupola_fft_window_t window;
    /* What Kaiser's, Tukey's and the Gaussian window need. */
    double parameter;
    /*
     * A window of your own in place of `window`, with a frame's length and the signal's real
     * type. It synchronises.
     */
    const cupola_array_t *weights;
    /* What surrounds the signal. */
    cupola_fft_padding_t padding;
} cupola_fft_stft_options_t;
#define CUPOLA_FFT_STFT_OPTIONS_INIT \
    {offsetof(cupola_fft_stft_options_t, padding) + sizeof(cupola_fft_padding_t), \
     CUPOLA_FFT_WINDOW_HANN, (double)CUPOLA_UNSET, NULL, CUPOLA_FFT_PADDING_REFLECT}

/* A transform along one axis. */
typedef struct cupola_fft_fft_options_t {
    size_t size;
    /* The signal's length, to which the input is cut or padded. For `irfft` it is the result's. */
    int64_t n;
    /* A negative one counts from the end. */
    int64_t axis;
    /* Which direction is scaled. */
    cupola_fft_norm_t norm;
} cupola_fft_fft_options_t;
#define CUPOLA_FFT_FFT_OPTIONS_INIT \
    {offsetof(cupola_fft_fft_options_t, norm) + sizeof(cupola_fft_norm_t), \
     CUPOLA_UNSET, -1, CUPOLA_FFT_NORM_BACKWARD}

/* A transform along several axes. */
typedef struct cupola_fft_fftn_options_t {
    size_t size;
    /* The signal's length along each axis. Unless axes are named, they are the last ones. */
    const size_t *s;
    size_t s_count;
    /* A real transform halves the last that is named. */
    const int64_t *axes;
    size_t axes_count;
    /* Which direction is scaled. */
    cupola_fft_norm_t norm;
} cupola_fft_fftn_options_t;
#define CUPOLA_FFT_FFTN_OPTIONS_INIT \
    {offsetof(cupola_fft_fftn_options_t, norm) + sizeof(cupola_fft_norm_t), \
     NULL, 0, NULL, 0, CUPOLA_FFT_NORM_BACKWARD}

/* A cosine transform. */
typedef struct cupola_fft_dct_options_t {
    size_t size;
    /* SciPy's `type`. */
    cupola_fft_dct_type_t kind;
    /* The signal's length along each axis. Unless axes are named, they are the last ones. */
    const size_t *s;
    size_t s_count;
    /* The axes to transform. */
    const int64_t *axes;
    size_t axes_count;
    /* Which direction is scaled. */
    cupola_fft_norm_t norm;
} cupola_fft_dct_options_t;
#define CUPOLA_FFT_DCT_OPTIONS_INIT \
    {offsetof(cupola_fft_dct_options_t, norm) + sizeof(cupola_fft_norm_t), \
     CUPOLA_FFT_DCT_TYPE_II, NULL, 0, NULL, 0, CUPOLA_FFT_NORM_BACKWARD}

/* The convolution of `x` and `h` along the last axis. */
cupola_status_t cupola_fft_convolve(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *h,
    const cupola_fft_convolve_options_t *options, cupola_array_t **result);

/* `convolve` into `out`. */
cupola_status_t cupola_fft_convolve_into(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *h,
    cupola_array_t *out, const cupola_fft_convolve_options_t *options);

/* The convolution of `x` with `h` reversed and conjugated, along the last axis. */
cupola_status_t cupola_fft_correlate(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *h,
    const cupola_fft_convolve_options_t *options, cupola_array_t **result);

/* `correlate` into `out`. */
cupola_status_t cupola_fft_correlate_into(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *h,
    cupola_array_t *out, const cupola_fft_convolve_options_t *options);

/* `convolve` along the last two axes. */
cupola_status_t cupola_fft_convolve2d(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *h,
    const cupola_fft_convolve_options_t *options, cupola_array_t **result);

/* `convolve2d` into `out`. */
cupola_status_t cupola_fft_convolve2d_into(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *h,
    cupola_array_t *out, const cupola_fft_convolve_options_t *options);

/* `correlate` along the last two axes. */
cupola_status_t cupola_fft_correlate2d(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *h,
    const cupola_fft_convolve_options_t *options, cupola_array_t **result);

/* `correlate2d` into `out`. */
cupola_status_t cupola_fft_correlate2d_into(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *h,
    cupola_array_t *out, const cupola_fft_convolve_options_t *options);

/* The frequencies of the bins of `fft`, for `n` samples. */
cupola_status_t cupola_fft_fftfreq(
    const cupola_stream_t *stream, size_t n, const cupola_fft_frequency_options_t *options,
    cupola_array_t **result);

/* The frequencies of the `n / 2 + 1` bins of `rfft`. */
cupola_status_t cupola_fft_rfftfreq(
    const cupola_stream_t *stream, size_t n, const cupola_fft_frequency_options_t *options,
    cupola_array_t **result);

/* Moves frequency 0 to the middle. */
cupola_status_t cupola_fft_fftshift(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_shift_options_t *options, cupola_array_t **result);

/* Undoes `fftshift`, from which it differs for odd lengths. */
cupola_status_t cupola_fft_ifftshift(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_shift_options_t *options, cupola_array_t **result);

/* The first length from `n` on that has no prime factor above 11. */
cupola_status_t cupola_fft_next_fast_len(size_t n, size_t *result);

/* The first length from `n` on that has no prime factor above 5. */
cupola_status_t cupola_fft_next_fast_real_len(size_t n, size_t *result);

/* Plans `fft` for inputs of this shape and type, by default along the last axis. */
cupola_status_t cupola_fft_plan_fft(
    const cupola_stream_t *stream, const size_t *shape, size_t shape_count,
    cupola_dtype_t dtype, const cupola_fft_fftn_options_t *options,
    cupola_fft_fft_plan_t **result);

/* Plans `ifft`, as `plan_fft` does. */
cupola_status_t cupola_fft_plan_ifft(
    const cupola_stream_t *stream, const size_t *shape, size_t shape_count,
    cupola_dtype_t dtype, const cupola_fft_fftn_options_t *options,
    cupola_fft_fft_plan_t **result);

/* Plans `rfft`, as `plan_fft` does. */
cupola_status_t cupola_fft_plan_rfft(
    const cupola_stream_t *stream, const size_t *shape, size_t shape_count,
    cupola_dtype_t dtype, const cupola_fft_fftn_options_t *options,
    cupola_fft_fft_plan_t **result);

/* Plans `irfft`, as `plan_fft` does. */
cupola_status_t cupola_fft_plan_irfft(
    const cupola_stream_t *stream, const size_t *shape, size_t shape_count,
    cupola_dtype_t dtype, const cupola_fft_fftn_options_t *options,
    cupola_fft_fft_plan_t **result);

/* The `n` weights of a window. */
cupola_status_t cupola_fft_window_weights(
    const cupola_stream_t *stream, cupola_fft_window_t window, size_t n,
    const cupola_fft_window_options_t *options, cupola_array_t **result);

/* The `forward` of a new `Stft`. */
cupola_status_t cupola_fft_stft(
    const cupola_stream_t *stream, const cupola_array_t *signal, size_t frame_len, size_t hop,
    const cupola_fft_stft_options_t *options, cupola_array_t **result);

/* `stft` into `out`. */
cupola_status_t cupola_fft_stft_into(
    const cupola_stream_t *stream, const cupola_array_t *signal, size_t frame_len, size_t hop,
    cupola_array_t *out, const cupola_fft_stft_options_t *options);

/*
 * The inverse of `stft`, for a real signal.
 *
 * `length` may be CUPOLA_UNSET.
 */
cupola_status_t cupola_fft_istft(
    const cupola_stream_t *stream, const cupola_array_t *spectra, size_t frame_len, size_t hop,
    int64_t length, const cupola_fft_stft_options_t *options, cupola_array_t **result);

/*
 * `istft` into `out`.
 *
 * `length` may be CUPOLA_UNSET.
 */
cupola_status_t cupola_fft_istft_into(
    const cupola_stream_t *stream, const cupola_array_t *spectra, size_t frame_len, size_t hop,
    cupola_array_t *out, int64_t length, const cupola_fft_stft_options_t *options);

/* The discrete Fourier transform of a real or complex array. */
cupola_status_t cupola_fft_fft(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_fft_options_t *options, cupola_array_t **result);

/* `fft` into `out`. */
cupola_status_t cupola_fft_fft_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_fft_options_t *options);

/* The inverse of `fft`. */
cupola_status_t cupola_fft_ifft(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_fft_options_t *options, cupola_array_t **result);

/* `ifft` into `out`. */
cupola_status_t cupola_fft_ifft_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_fft_options_t *options);

/* The first `n / 2 + 1` bins of a real array's transform. */
cupola_status_t cupola_fft_rfft(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_fft_options_t *options, cupola_array_t **result);

/* `rfft` into `out`. */
cupola_status_t cupola_fft_rfft_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_fft_options_t *options);

/* The inverse of `rfft`. `m` bins give `2 (m - 1)` samples, so an odd length needs `n`. */
cupola_status_t cupola_fft_irfft(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_fft_options_t *options, cupola_array_t **result);

/* `irfft` into `out`. */
cupola_status_t cupola_fft_irfft_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_fft_options_t *options);

/* `fft`, by default along the last two axes. */
cupola_status_t cupola_fft_fft2(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_fftn_options_t *options, cupola_array_t **result);

/* `fft2` into `out`. */
cupola_status_t cupola_fft_fft2_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_fftn_options_t *options);

/* The inverse of `fft2`. */
cupola_status_t cupola_fft_ifft2(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_fftn_options_t *options, cupola_array_t **result);

/* `ifft2` into `out`. */
cupola_status_t cupola_fft_ifft2_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_fftn_options_t *options);

/* `rfft`, by default along the last two axes. */
cupola_status_t cupola_fft_rfft2(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_fftn_options_t *options, cupola_array_t **result);

/* `rfft2` into `out`. */
cupola_status_t cupola_fft_rfft2_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_fftn_options_t *options);

/* The inverse of `rfft2`. */
cupola_status_t cupola_fft_irfft2(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_fftn_options_t *options, cupola_array_t **result);

/* `irfft2` into `out`. */
cupola_status_t cupola_fft_irfft2_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_fftn_options_t *options);

/* `fft`, by default along all axes. */
cupola_status_t cupola_fft_fftn(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_fftn_options_t *options, cupola_array_t **result);

/* `fftn` into `out`. */
cupola_status_t cupola_fft_fftn_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_fftn_options_t *options);

/* The inverse of `fftn`. */
cupola_status_t cupola_fft_ifftn(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_fftn_options_t *options, cupola_array_t **result);

/* `ifftn` into `out`. */
cupola_status_t cupola_fft_ifftn_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_fftn_options_t *options);

/* `rfft`, by default along all axes. */
cupola_status_t cupola_fft_rfftn(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_fftn_options_t *options, cupola_array_t **result);

/* `rfftn` into `out`. */
cupola_status_t cupola_fft_rfftn_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_fftn_options_t *options);

/* The inverse of `rfftn`. */
cupola_status_t cupola_fft_irfftn(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_fftn_options_t *options, cupola_array_t **result);

/* `irfftn` into `out`. */
cupola_status_t cupola_fft_irfftn_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_fftn_options_t *options);

/* Replaces a complex array with its transform, by default along the last axis. */
cupola_status_t cupola_fft_fft_in_place(
    const cupola_stream_t *stream, cupola_array_t *x, const cupola_fft_fftn_options_t *options);

/* The inverse of `fft_in_place`. */
cupola_status_t cupola_fft_ifft_in_place(
    const cupola_stream_t *stream, cupola_array_t *x, const cupola_fft_fftn_options_t *options);

/* The discrete cosine transform, by default along the last axis. */
cupola_status_t cupola_fft_dct(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_dct_options_t *options, cupola_array_t **result);

/* `dct` into `out`. */
cupola_status_t cupola_fft_dct_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_dct_options_t *options);

/* The inverse of `dct` of the same type. */
cupola_status_t cupola_fft_idct(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_dct_options_t *options, cupola_array_t **result);

/* `idct` into `out`. */
cupola_status_t cupola_fft_idct_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_dct_options_t *options);

/* `dct`, by default along all axes. */
cupola_status_t cupola_fft_dctn(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_dct_options_t *options, cupola_array_t **result);

/* `dctn` into `out`. */
cupola_status_t cupola_fft_dctn_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_dct_options_t *options);

/* The inverse of `dctn`. */
cupola_status_t cupola_fft_idctn(
    const cupola_stream_t *stream, const cupola_array_t *x,
    const cupola_fft_dct_options_t *options, cupola_array_t **result);

/* `idctn` into `out`. */
cupola_status_t cupola_fft_idctn_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out,
    const cupola_fft_dct_options_t *options);

/*
 * The shape that it gives.
 *
 * The list lives as long as the handle.
 */
cupola_status_t cupola_fft_fft_plan_output_shape(
    const cupola_fft_fft_plan_t *fft_plan, const size_t **result, size_t *result_count);

/* Transforms `x`. */
cupola_status_t cupola_fft_fft_plan_run(
    const cupola_stream_t *stream, const cupola_fft_fft_plan_t *fft_plan,
    const cupola_array_t *x, cupola_array_t **result);

/* `run` into `out`. */
cupola_status_t cupola_fft_fft_plan_run_into(
    const cupola_stream_t *stream, const cupola_fft_fft_plan_t *fft_plan,
    const cupola_array_t *x, cupola_array_t *out);

/* For signals of `dtype`, in frames of `frame_len` samples that are `hop` apart. */
cupola_status_t cupola_fft_stft_new(
    const cupola_stream_t *stream, size_t frame_len, size_t hop, cupola_dtype_t dtype,
    const cupola_fft_stft_options_t *options, cupola_fft_stft_t **result);

/* The spectrum of each frame. */
cupola_status_t cupola_fft_stft_forward(
    const cupola_stream_t *stream, const cupola_fft_stft_t *stft, const cupola_array_t *signal,
    cupola_array_t **result);

/* `forward` into `out`. */
cupola_status_t cupola_fft_stft_forward_into(
    const cupola_stream_t *stream, const cupola_fft_stft_t *stft, const cupola_array_t *signal,
    cupola_array_t *out);

/*
 * The signal whose frames are nearest to `spectra`. Without a `length` or an output, it ends
 * where the frames do, less the padding.
 *
 * `length` may be CUPOLA_UNSET.
 */
cupola_status_t cupola_fft_stft_inverse(
    const cupola_stream_t *stream, const cupola_fft_stft_t *stft, const cupola_array_t *spectra,
    int64_t length, cupola_array_t **result);

/*
 * `inverse` into `out`.
 *
 * `length` may be CUPOLA_UNSET.
 */
cupola_status_t cupola_fft_stft_inverse_into(
    const cupola_stream_t *stream, const cupola_fft_stft_t *stft, const cupola_array_t *spectra,
    cupola_array_t *out, int64_t length);

#ifdef __cplusplus
}
#endif

#endif
