"""Fourier and cosine transforms, convolutions and spectrograms, with the meanings of SciPy's.

Generated from crates/capi/src/api by `cargo xtask bindings`.
"""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Literal, TypeAlias

import cupola
from cupola import _native
from cupola._generated import core as _core

__all__ = [
    "Norm",
    "DctType",
    "Mode",
    "Method",
    "Padding",
    "Window",
    "FftPlan",
    "Stft",
    "convolve",
    "convolve_into",
    "correlate",
    "correlate_into",
    "convolve2d",
    "convolve2d_into",
    "correlate2d",
    "correlate2d_into",
    "fftfreq",
    "rfftfreq",
    "fftshift",
    "ifftshift",
    "next_fast_len",
    "next_fast_real_len",
    "plan_fft",
    "plan_ifft",
    "plan_rfft",
    "plan_irfft",
    "window_weights",
    "stft",
    "stft_into",
    "istft",
    "istft_into",
    "fft",
    "fft_into",
    "ifft",
    "ifft_into",
    "rfft",
    "rfft_into",
    "irfft",
    "irfft_into",
    "fft2",
    "fft2_into",
    "ifft2",
    "ifft2_into",
    "rfft2",
    "rfft2_into",
    "irfft2",
    "irfft2_into",
    "fftn",
    "fftn_into",
    "ifftn",
    "ifftn_into",
    "rfftn",
    "rfftn_into",
    "irfftn",
    "irfftn_into",
    "fft_in_place",
    "ifft_in_place",
    "dct",
    "dct_into",
    "idct",
    "idct_into",
    "dctn",
    "dctn_into",
    "idctn",
    "idctn_into",
]

Norm: TypeAlias = Literal["backward", "ortho", "forward"]
"""Which direction of a transform is divided by the number of points."""
_NORM = _native.Choices[Norm]("backward", "ortho", "forward")

DctType: TypeAlias = Literal["ii", "iii"]
"""The type of a cosine transform."""
_DCT_TYPE = _native.Choices[DctType]("ii", "iii")

Mode: TypeAlias = Literal["full", "same", "valid"]
"""Which part of a full convolution is wanted."""
_MODE = _native.Choices[Mode]("full", "same", "valid")

Method: TypeAlias = Literal["auto", "direct", "overlap_save", "one_transform"]
"""How a convolution is computed. All agree to rounding."""
_METHOD = _native.Choices[Method]("auto", "direct", "overlap_save", "one_transform")

Padding: TypeAlias = Literal["reflect", "zeros", "none"]
"""What goes before and after a signal, so that frame `t` is centred on sample `t * hop`."""
_PADDING = _native.Choices[Padding]("reflect", "zeros", "none")

Window: TypeAlias = Literal[
    "rectangular",
    "hann",
    "hamming",
    "blackman",
    "blackman_harris",
    "bartlett",
    "kaiser",
    "tukey",
    "gaussian",
]
"""A taper for frames or filters, as SciPy defines it. The last three have a parameter: beta,
alpha and the deviation.
"""
_WINDOW = _native.Choices[Window](
    "rectangular",
    "hann",
    "hamming",
    "blackman",
    "blackman_harris",
    "bartlett",
    "kaiser",
    "tukey",
    "gaussian",
)


class FftPlan(_native.Handle):
    """A transform of one shape and type, whose kernels and tables are made and stay."""

    __slots__ = ()
    _free = _native.destructor("cupola_fft_fft_plan_free")

    @property
    def output_shape(self) -> tuple[int, ...]:
        """The shape that it gives."""
        result_ = ctypes.c_void_p()
        count_ = ctypes.c_size_t()
        if failed_ := _cupola_fft_fft_plan_output_shape(
            _native.pointer(self, cupola.fft.FftPlan, "fft_plan"), result_, count_
        ):
            raise _native.failure(failed_)
        return _native.numbers(result_, count_, ctypes.c_size_t)

    def run(self, x: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
        """Transforms `x`."""
        stream = _native.stream_for(stream, self, x)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_fft_fft_plan_run(
            stream._pointer,
            _native.pointer(self, cupola.fft.FftPlan, "fft_plan"),
            _native.pointer(x, cupola.Array, "x"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def run_into(
        self, x: cupola.Array, out: cupola.Array, *, stream: cupola.Stream | None = None
    ) -> None:
        """`run` into `out`."""
        stream = _native.stream_for(stream, self, x, out)
        if failed_ := _cupola_fft_fft_plan_run_into(
            stream._pointer,
            _native.pointer(self, cupola.fft.FftPlan, "fft_plan"),
            _native.pointer(x, cupola.Array, "x"),
            _native.pointer(out, cupola.Array, "out"),
        ):
            raise _native.failure(failed_)


class Stft(_native.Handle):
    """A short-time Fourier transform along the last axis, as in PyTorch. The spectra have the
    shape `[..., frames, bins]`, and are not scaled.
    """

    __slots__ = ()
    _free = _native.destructor("cupola_fft_stft_free")

    def __init__(
        self,
        frame_len: int,
        hop: int,
        dtype: cupola.DTypeLike,
        *,
        window: cupola.fft.Window = "hann",
        parameter: float | None = None,
        weights: cupola.Array | None = None,
        padding: cupola.fft.Padding = "reflect",
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """For signals of `dtype`, in frames of `frame_len` samples that are `hop` apart.

        Keyword Args:
            window: Its periodic form tapers each frame.
            parameter: What Kaiser's, Tukey's and the Gaussian window need.
            weights: A window of your own in place of `window`, with a frame's length and
                the signal's real type. It synchronises.
            padding: What surrounds the signal.
        """
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_fft_stft_new(
            stream._pointer,
            _native.size(frame_len, "frame_len"),
            _native.size(hop, "hop"),
            _core._DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
            _stft_options(window, parameter, weights, padding),
            result_,
        ):
            raise _native.failure(failed_)
        self._adopt(result_, stream._place)

    def forward(self, signal: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
        """The spectrum of each frame."""
        stream = _native.stream_for(stream, self, signal)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_fft_stft_forward(
            stream._pointer,
            _native.pointer(self, cupola.fft.Stft, "stft"),
            _native.pointer(signal, cupola.Array, "signal"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def forward_into(
        self, signal: cupola.Array, out: cupola.Array, *, stream: cupola.Stream | None = None
    ) -> None:
        """`forward` into `out`."""
        stream = _native.stream_for(stream, self, signal, out)
        if failed_ := _cupola_fft_stft_forward_into(
            stream._pointer,
            _native.pointer(self, cupola.fft.Stft, "stft"),
            _native.pointer(signal, cupola.Array, "signal"),
            _native.pointer(out, cupola.Array, "out"),
        ):
            raise _native.failure(failed_)

    def inverse(
        self,
        spectra: cupola.Array,
        length: int | None = None,
        *,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """The signal whose frames are nearest to `spectra`. Without a `length` or an output, it
        ends where the frames do, less the padding.
        """
        stream = _native.stream_for(stream, self, spectra)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_fft_stft_inverse(
            stream._pointer,
            _native.pointer(self, cupola.fft.Stft, "stft"),
            _native.pointer(spectra, cupola.Array, "spectra"),
            _native.UNSET if length is None else _native.size(length, "length"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def inverse_into(
        self,
        spectra: cupola.Array,
        out: cupola.Array,
        length: int | None = None,
        *,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`inverse` into `out`."""
        stream = _native.stream_for(stream, self, spectra, out)
        if failed_ := _cupola_fft_stft_inverse_into(
            stream._pointer,
            _native.pointer(self, cupola.fft.Stft, "stft"),
            _native.pointer(spectra, cupola.Array, "spectra"),
            _native.pointer(out, cupola.Array, "out"),
            _native.UNSET if length is None else _native.size(length, "length"),
        ):
            raise _native.failure(failed_)


_CONVOLVE_OPTIONS = _native.Options(ctypes.c_int32, ctypes.c_int32)


def _convolve_options(mode: object, method: object) -> object:
    return _CONVOLVE_OPTIONS(_MODE.code(mode, "mode"), _METHOD.code(method, "method"))


_FREQUENCY_OPTIONS = _native.Options(ctypes.c_double, ctypes.c_int32)


def _frequency_options(spacing: object, dtype: object) -> object:
    return _FREQUENCY_OPTIONS(
        _native.real(spacing, "spacing"),
        _core._DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
    )


_SHIFT_OPTIONS = _native.Options(ctypes.c_char_p, ctypes.c_size_t)


def _shift_options(axes: object) -> object:
    return _SHIFT_OPTIONS(*((None, 0) if axes is None else _native.signed_list(axes, "axes")))


_WINDOW_OPTIONS = _native.Options(ctypes.c_double, ctypes.c_bool, ctypes.c_int32)


def _window_options(parameter: object, symmetric: object, dtype: object) -> object:
    return _WINDOW_OPTIONS(
        _native.UNSET if parameter is None else _native.real(parameter, "parameter"),
        _native.flag(symmetric, "symmetric"),
        _core._DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
    )


_STFT_OPTIONS = _native.Options(ctypes.c_int32, ctypes.c_double, ctypes.c_void_p, ctypes.c_int32)


def _stft_options(window: object, parameter: object, weights: object, padding: object) -> object:
    return _STFT_OPTIONS(
        _WINDOW.code(window, "window"),
        _native.UNSET if parameter is None else _native.real(parameter, "parameter"),
        None if weights is None else _native.pointer(weights, cupola.Array, "weights"),
        _PADDING.code(padding, "padding"),
    )


_FFT_OPTIONS = _native.Options(ctypes.c_int64, ctypes.c_int64, ctypes.c_int32)


def _fft_options(n: object, axis: object, norm: object) -> object:
    return _FFT_OPTIONS(
        _native.UNSET if n is None else _native.size(n, "n"),
        _native.signed(axis, "axis"),
        _NORM.code(norm, "norm"),
    )


_FFTN_OPTIONS = _native.Options(
    ctypes.c_char_p, ctypes.c_size_t, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_int32
)


def _fftn_options(s: object, axes: object, norm: object) -> object:
    return _FFTN_OPTIONS(
        *((None, 0) if s is None else _native.size_list(s, "s")),
        *((None, 0) if axes is None else _native.signed_list(axes, "axes")),
        _NORM.code(norm, "norm"),
    )


_DCT_OPTIONS = _native.Options(
    ctypes.c_int32,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_int32,
)


def _dct_options(kind: object, s: object, axes: object, norm: object) -> object:
    return _DCT_OPTIONS(
        _DCT_TYPE.code(kind, "kind"),
        *((None, 0) if s is None else _native.size_list(s, "s")),
        *((None, 0) if axes is None else _native.signed_list(axes, "axes")),
        _NORM.code(norm, "norm"),
    )


def convolve(
    x: cupola.Array,
    h: cupola.Array,
    *,
    mode: cupola.fft.Mode = "full",
    method: cupola.fft.Method = "auto",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The convolution of `x` and `h` along the last axis.

    Keyword Args:
        mode: Which part of the full result is wanted.
        method: How it is computed.
    """
    stream = _native.stream_for(stream, x, h)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_convolve(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(h, cupola.Array, "h"),
        _convolve_options(mode, method),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def convolve_into(
    x: cupola.Array,
    h: cupola.Array,
    out: cupola.Array,
    *,
    mode: cupola.fft.Mode = "full",
    method: cupola.fft.Method = "auto",
    stream: cupola.Stream | None = None,
) -> None:
    """`convolve` into `out`.

    Keyword Args:
        mode: Which part of the full result is wanted.
        method: How it is computed.
    """
    stream = _native.stream_for(stream, x, h, out)
    if failed_ := _cupola_fft_convolve_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(h, cupola.Array, "h"),
        _native.pointer(out, cupola.Array, "out"),
        _convolve_options(mode, method),
    ):
        raise _native.failure(failed_)


def correlate(
    x: cupola.Array,
    h: cupola.Array,
    *,
    mode: cupola.fft.Mode = "full",
    method: cupola.fft.Method = "auto",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The convolution of `x` with `h` reversed and conjugated, along the last axis.

    Keyword Args:
        mode: Which part of the full result is wanted.
        method: How it is computed.
    """
    stream = _native.stream_for(stream, x, h)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_correlate(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(h, cupola.Array, "h"),
        _convolve_options(mode, method),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def correlate_into(
    x: cupola.Array,
    h: cupola.Array,
    out: cupola.Array,
    *,
    mode: cupola.fft.Mode = "full",
    method: cupola.fft.Method = "auto",
    stream: cupola.Stream | None = None,
) -> None:
    """`correlate` into `out`.

    Keyword Args:
        mode: Which part of the full result is wanted.
        method: How it is computed.
    """
    stream = _native.stream_for(stream, x, h, out)
    if failed_ := _cupola_fft_correlate_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(h, cupola.Array, "h"),
        _native.pointer(out, cupola.Array, "out"),
        _convolve_options(mode, method),
    ):
        raise _native.failure(failed_)


def convolve2d(
    x: cupola.Array,
    h: cupola.Array,
    *,
    mode: cupola.fft.Mode = "full",
    method: cupola.fft.Method = "auto",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`convolve` along the last two axes.

    Keyword Args:
        mode: Which part of the full result is wanted.
        method: How it is computed.
    """
    stream = _native.stream_for(stream, x, h)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_convolve2d(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(h, cupola.Array, "h"),
        _convolve_options(mode, method),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def convolve2d_into(
    x: cupola.Array,
    h: cupola.Array,
    out: cupola.Array,
    *,
    mode: cupola.fft.Mode = "full",
    method: cupola.fft.Method = "auto",
    stream: cupola.Stream | None = None,
) -> None:
    """`convolve2d` into `out`.

    Keyword Args:
        mode: Which part of the full result is wanted.
        method: How it is computed.
    """
    stream = _native.stream_for(stream, x, h, out)
    if failed_ := _cupola_fft_convolve2d_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(h, cupola.Array, "h"),
        _native.pointer(out, cupola.Array, "out"),
        _convolve_options(mode, method),
    ):
        raise _native.failure(failed_)


def correlate2d(
    x: cupola.Array,
    h: cupola.Array,
    *,
    mode: cupola.fft.Mode = "full",
    method: cupola.fft.Method = "auto",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`correlate` along the last two axes.

    Keyword Args:
        mode: Which part of the full result is wanted.
        method: How it is computed.
    """
    stream = _native.stream_for(stream, x, h)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_correlate2d(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(h, cupola.Array, "h"),
        _convolve_options(mode, method),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def correlate2d_into(
    x: cupola.Array,
    h: cupola.Array,
    out: cupola.Array,
    *,
    mode: cupola.fft.Mode = "full",
    method: cupola.fft.Method = "auto",
    stream: cupola.Stream | None = None,
) -> None:
    """`correlate2d` into `out`.

    Keyword Args:
        mode: Which part of the full result is wanted.
        method: How it is computed.
    """
    stream = _native.stream_for(stream, x, h, out)
    if failed_ := _cupola_fft_correlate2d_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(h, cupola.Array, "h"),
        _native.pointer(out, cupola.Array, "out"),
        _convolve_options(mode, method),
    ):
        raise _native.failure(failed_)


def fftfreq(
    n: int,
    *,
    spacing: float = 1.0,
    dtype: cupola.DTypeLike = "f64",
    device: cupola.Device | str | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The frequencies of the bins of `fft`, for `n` samples.

    Keyword Args:
        spacing: The distance between them.
        dtype: The result's type: f32 or f64.
    """
    stream = _native.stream_on(stream, device)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_fftfreq(
        stream._pointer, _native.size(n, "n"), _frequency_options(spacing, dtype), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def rfftfreq(
    n: int,
    *,
    spacing: float = 1.0,
    dtype: cupola.DTypeLike = "f64",
    device: cupola.Device | str | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The frequencies of the `n / 2 + 1` bins of `rfft`.

    Keyword Args:
        spacing: The distance between them.
        dtype: The result's type: f32 or f64.
    """
    stream = _native.stream_on(stream, device)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_rfftfreq(
        stream._pointer, _native.size(n, "n"), _frequency_options(spacing, dtype), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def fftshift(
    x: cupola.Array, *, axes: int | Sequence[int] | None = None, stream: cupola.Stream | None = None
) -> cupola.Array:
    """Moves frequency 0 to the middle.

    Keyword Args:
        axes: By default all of them.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_fftshift(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), _shift_options(axes), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def ifftshift(
    x: cupola.Array, *, axes: int | Sequence[int] | None = None, stream: cupola.Stream | None = None
) -> cupola.Array:
    """Undoes `fftshift`, from which it differs for odd lengths.

    Keyword Args:
        axes: By default all of them.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_ifftshift(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), _shift_options(axes), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def next_fast_len(n: int) -> int:
    """The first length from `n` on that has no prime factor above 11."""
    result_ = ctypes.c_size_t()
    if failed_ := _cupola_fft_next_fast_len(_native.size(n, "n"), result_):
        raise _native.failure(failed_)
    return result_.value


def next_fast_real_len(n: int) -> int:
    """The first length from `n` on that has no prime factor above 5."""
    result_ = ctypes.c_size_t()
    if failed_ := _cupola_fft_next_fast_real_len(_native.size(n, "n"), result_):
        raise _native.failure(failed_)
    return result_.value


def plan_fft(
    shape: int | Sequence[int],
    dtype: cupola.DTypeLike,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    device: cupola.Device | str | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.fft.FftPlan:
    """Plans `fft` for inputs of this shape and type, by default along the last axis.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_on(stream, device)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_plan_fft(
        stream._pointer,
        *_native.size_list(shape, "shape"),
        _core._DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
        _fftn_options(s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.fft.FftPlan._adopted(result_, stream._place)


def plan_ifft(
    shape: int | Sequence[int],
    dtype: cupola.DTypeLike,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    device: cupola.Device | str | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.fft.FftPlan:
    """Plans `ifft`, as `plan_fft` does.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_on(stream, device)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_plan_ifft(
        stream._pointer,
        *_native.size_list(shape, "shape"),
        _core._DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
        _fftn_options(s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.fft.FftPlan._adopted(result_, stream._place)


def plan_rfft(
    shape: int | Sequence[int],
    dtype: cupola.DTypeLike,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    device: cupola.Device | str | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.fft.FftPlan:
    """Plans `rfft`, as `plan_fft` does.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_on(stream, device)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_plan_rfft(
        stream._pointer,
        *_native.size_list(shape, "shape"),
        _core._DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
        _fftn_options(s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.fft.FftPlan._adopted(result_, stream._place)


def plan_irfft(
    shape: int | Sequence[int],
    dtype: cupola.DTypeLike,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    device: cupola.Device | str | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.fft.FftPlan:
    """Plans `irfft`, as `plan_fft` does.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_on(stream, device)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_plan_irfft(
        stream._pointer,
        *_native.size_list(shape, "shape"),
        _core._DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
        _fftn_options(s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.fft.FftPlan._adopted(result_, stream._place)


def window_weights(
    window: cupola.fft.Window,
    n: int,
    *,
    parameter: float | None = None,
    symmetric: bool = False,
    dtype: cupola.DTypeLike = "f64",
    device: cupola.Device | str | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The `n` weights of a window.

    Keyword Args:
        parameter: What Kaiser's, Tukey's and the Gaussian window need.
        symmetric: The weights for designing filters, and not the periodic ones for
            spectral analysis.
        dtype: The result's type: f32 or f64.
    """
    stream = _native.stream_on(stream, device)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_window_weights(
        stream._pointer,
        _WINDOW.code(window, "window"),
        _native.size(n, "n"),
        _window_options(parameter, symmetric, dtype),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def stft(
    signal: cupola.Array,
    frame_len: int,
    hop: int,
    *,
    window: cupola.fft.Window = "hann",
    parameter: float | None = None,
    weights: cupola.Array | None = None,
    padding: cupola.fft.Padding = "reflect",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The `forward` of a new `Stft`.

    Keyword Args:
        window: Its periodic form tapers each frame.
        parameter: What Kaiser's, Tukey's and the Gaussian window need.
        weights: A window of your own in place of `window`, with a frame's length and the
            signal's real type. It synchronises.
        padding: What surrounds the signal.
    """
    stream = _native.stream_for(stream, signal)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_stft(
        stream._pointer,
        _native.pointer(signal, cupola.Array, "signal"),
        _native.size(frame_len, "frame_len"),
        _native.size(hop, "hop"),
        _stft_options(window, parameter, weights, padding),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def stft_into(
    signal: cupola.Array,
    frame_len: int,
    hop: int,
    out: cupola.Array,
    *,
    window: cupola.fft.Window = "hann",
    parameter: float | None = None,
    weights: cupola.Array | None = None,
    padding: cupola.fft.Padding = "reflect",
    stream: cupola.Stream | None = None,
) -> None:
    """`stft` into `out`.

    Keyword Args:
        window: Its periodic form tapers each frame.
        parameter: What Kaiser's, Tukey's and the Gaussian window need.
        weights: A window of your own in place of `window`, with a frame's length and the
            signal's real type. It synchronises.
        padding: What surrounds the signal.
    """
    stream = _native.stream_for(stream, signal, out)
    if failed_ := _cupola_fft_stft_into(
        stream._pointer,
        _native.pointer(signal, cupola.Array, "signal"),
        _native.size(frame_len, "frame_len"),
        _native.size(hop, "hop"),
        _native.pointer(out, cupola.Array, "out"),
        _stft_options(window, parameter, weights, padding),
    ):
        raise _native.failure(failed_)


def istft(
    spectra: cupola.Array,
    frame_len: int,
    hop: int,
    length: int | None = None,
    *,
    window: cupola.fft.Window = "hann",
    parameter: float | None = None,
    weights: cupola.Array | None = None,
    padding: cupola.fft.Padding = "reflect",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The inverse of `stft`, for a real signal.

    Keyword Args:
        window: Its periodic form tapers each frame.
        parameter: What Kaiser's, Tukey's and the Gaussian window need.
        weights: A window of your own in place of `window`, with a frame's length and the
            signal's real type. It synchronises.
        padding: What surrounds the signal.
    """
    stream = _native.stream_for(stream, spectra)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_istft(
        stream._pointer,
        _native.pointer(spectra, cupola.Array, "spectra"),
        _native.size(frame_len, "frame_len"),
        _native.size(hop, "hop"),
        _native.UNSET if length is None else _native.size(length, "length"),
        _stft_options(window, parameter, weights, padding),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def istft_into(
    spectra: cupola.Array,
    frame_len: int,
    hop: int,
    out: cupola.Array,
    length: int | None = None,
    *,
    window: cupola.fft.Window = "hann",
    parameter: float | None = None,
    weights: cupola.Array | None = None,
    padding: cupola.fft.Padding = "reflect",
    stream: cupola.Stream | None = None,
) -> None:
    """`istft` into `out`.

    Keyword Args:
        window: Its periodic form tapers each frame.
        parameter: What Kaiser's, Tukey's and the Gaussian window need.
        weights: A window of your own in place of `window`, with a frame's length and the
            signal's real type. It synchronises.
        padding: What surrounds the signal.
    """
    stream = _native.stream_for(stream, spectra, out)
    if failed_ := _cupola_fft_istft_into(
        stream._pointer,
        _native.pointer(spectra, cupola.Array, "spectra"),
        _native.size(frame_len, "frame_len"),
        _native.size(hop, "hop"),
        _native.pointer(out, cupola.Array, "out"),
        _native.UNSET if length is None else _native.size(length, "length"),
        _stft_options(window, parameter, weights, padding),
    ):
        raise _native.failure(failed_)


def fft(
    x: cupola.Array,
    *,
    n: int | None = None,
    axis: int = -1,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The discrete Fourier transform of a real or complex array.

    Keyword Args:
        n: The signal's length, to which the input is cut or padded. For `irfft` it is
            the result's.
        axis: A negative one counts from the end.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_fft(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), _fft_options(n, axis, norm), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def fft_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    n: int | None = None,
    axis: int = -1,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`fft` into `out`.

    Keyword Args:
        n: The signal's length, to which the input is cut or padded. For `irfft` it is
            the result's.
        axis: A negative one counts from the end.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_fft_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _fft_options(n, axis, norm),
    ):
        raise _native.failure(failed_)


def ifft(
    x: cupola.Array,
    *,
    n: int | None = None,
    axis: int = -1,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The inverse of `fft`.

    Keyword Args:
        n: The signal's length, to which the input is cut or padded. For `irfft` it is
            the result's.
        axis: A negative one counts from the end.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_ifft(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), _fft_options(n, axis, norm), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def ifft_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    n: int | None = None,
    axis: int = -1,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`ifft` into `out`.

    Keyword Args:
        n: The signal's length, to which the input is cut or padded. For `irfft` it is
            the result's.
        axis: A negative one counts from the end.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_ifft_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _fft_options(n, axis, norm),
    ):
        raise _native.failure(failed_)


def rfft(
    x: cupola.Array,
    *,
    n: int | None = None,
    axis: int = -1,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The first `n / 2 + 1` bins of a real array's transform.

    Keyword Args:
        n: The signal's length, to which the input is cut or padded. For `irfft` it is
            the result's.
        axis: A negative one counts from the end.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_rfft(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), _fft_options(n, axis, norm), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def rfft_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    n: int | None = None,
    axis: int = -1,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`rfft` into `out`.

    Keyword Args:
        n: The signal's length, to which the input is cut or padded. For `irfft` it is
            the result's.
        axis: A negative one counts from the end.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_rfft_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _fft_options(n, axis, norm),
    ):
        raise _native.failure(failed_)


def irfft(
    x: cupola.Array,
    *,
    n: int | None = None,
    axis: int = -1,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The inverse of `rfft`. `m` bins give `2 (m - 1)` samples, so an odd length needs `n`.

    Keyword Args:
        n: The signal's length, to which the input is cut or padded. For `irfft` it is
            the result's.
        axis: A negative one counts from the end.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_irfft(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), _fft_options(n, axis, norm), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def irfft_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    n: int | None = None,
    axis: int = -1,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`irfft` into `out`.

    Keyword Args:
        n: The signal's length, to which the input is cut or padded. For `irfft` it is
            the result's.
        axis: A negative one counts from the end.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_irfft_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _fft_options(n, axis, norm),
    ):
        raise _native.failure(failed_)


def fft2(
    x: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`fft`, by default along the last two axes.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_fft2(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _fftn_options(s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def fft2_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`fft2` into `out`.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_fft2_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _fftn_options(s, axes, norm),
    ):
        raise _native.failure(failed_)


def ifft2(
    x: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The inverse of `fft2`.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_ifft2(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _fftn_options(s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def ifft2_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`ifft2` into `out`.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_ifft2_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _fftn_options(s, axes, norm),
    ):
        raise _native.failure(failed_)


def rfft2(
    x: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`rfft`, by default along the last two axes.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_rfft2(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _fftn_options(s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def rfft2_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`rfft2` into `out`.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_rfft2_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _fftn_options(s, axes, norm),
    ):
        raise _native.failure(failed_)


def irfft2(
    x: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The inverse of `rfft2`.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_irfft2(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _fftn_options(s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def irfft2_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`irfft2` into `out`.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_irfft2_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _fftn_options(s, axes, norm),
    ):
        raise _native.failure(failed_)


def fftn(
    x: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`fft`, by default along all axes.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_fftn(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _fftn_options(s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def fftn_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`fftn` into `out`.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_fftn_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _fftn_options(s, axes, norm),
    ):
        raise _native.failure(failed_)


def ifftn(
    x: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The inverse of `fftn`.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_ifftn(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _fftn_options(s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def ifftn_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`ifftn` into `out`.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_ifftn_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _fftn_options(s, axes, norm),
    ):
        raise _native.failure(failed_)


def rfftn(
    x: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`rfft`, by default along all axes.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_rfftn(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _fftn_options(s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def rfftn_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`rfftn` into `out`.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_rfftn_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _fftn_options(s, axes, norm),
    ):
        raise _native.failure(failed_)


def irfftn(
    x: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The inverse of `rfftn`.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_irfftn(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _fftn_options(s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def irfftn_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`irfftn` into `out`.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_irfftn_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _fftn_options(s, axes, norm),
    ):
        raise _native.failure(failed_)


def fft_in_place(
    x: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """Replaces a complex array with its transform, by default along the last axis.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    if failed_ := _cupola_fft_fft_in_place(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), _fftn_options(s, axes, norm)
    ):
        raise _native.failure(failed_)


def ifft_in_place(
    x: cupola.Array,
    *,
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """The inverse of `fft_in_place`.

    Keyword Args:
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: A real transform halves the last that is named.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    if failed_ := _cupola_fft_ifft_in_place(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), _fftn_options(s, axes, norm)
    ):
        raise _native.failure(failed_)


def dct(
    x: cupola.Array,
    *,
    kind: cupola.fft.DctType = "ii",
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The discrete cosine transform, by default along the last axis.

    Keyword Args:
        kind: SciPy's `type`.
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: The axes to transform.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_dct(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _dct_options(kind, s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def dct_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    kind: cupola.fft.DctType = "ii",
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`dct` into `out`.

    Keyword Args:
        kind: SciPy's `type`.
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: The axes to transform.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_dct_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _dct_options(kind, s, axes, norm),
    ):
        raise _native.failure(failed_)


def idct(
    x: cupola.Array,
    *,
    kind: cupola.fft.DctType = "ii",
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The inverse of `dct` of the same type.

    Keyword Args:
        kind: SciPy's `type`.
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: The axes to transform.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_idct(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _dct_options(kind, s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def idct_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    kind: cupola.fft.DctType = "ii",
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`idct` into `out`.

    Keyword Args:
        kind: SciPy's `type`.
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: The axes to transform.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_idct_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _dct_options(kind, s, axes, norm),
    ):
        raise _native.failure(failed_)


def dctn(
    x: cupola.Array,
    *,
    kind: cupola.fft.DctType = "ii",
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """`dct`, by default along all axes.

    Keyword Args:
        kind: SciPy's `type`.
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: The axes to transform.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_dctn(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _dct_options(kind, s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def dctn_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    kind: cupola.fft.DctType = "ii",
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`dctn` into `out`.

    Keyword Args:
        kind: SciPy's `type`.
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: The axes to transform.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_dctn_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _dct_options(kind, s, axes, norm),
    ):
        raise _native.failure(failed_)


def idctn(
    x: cupola.Array,
    *,
    kind: cupola.fft.DctType = "ii",
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> cupola.Array:
    """The inverse of `dctn`.

    Keyword Args:
        kind: SciPy's `type`.
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: The axes to transform.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_fft_idctn(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _dct_options(kind, s, axes, norm),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def idctn_into(
    x: cupola.Array,
    out: cupola.Array,
    *,
    kind: cupola.fft.DctType = "ii",
    s: int | Sequence[int] | None = None,
    axes: int | Sequence[int] | None = None,
    norm: cupola.fft.Norm = "backward",
    stream: cupola.Stream | None = None,
) -> None:
    """`idctn` into `out`.

    Keyword Args:
        kind: SciPy's `type`.
        s: The signal's length along each axis. Unless axes are named, they are the last
            ones.
        axes: The axes to transform.
        norm: Which direction is scaled.
    """
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_fft_idctn_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
        _dct_options(kind, s, axes, norm),
    ):
        raise _native.failure(failed_)


_cupola_fft_convolve = _native.function(
    "cupola_fft_convolve",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_convolve_into = _native.function(
    "cupola_fft_convolve_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_fft_correlate = _native.function(
    "cupola_fft_correlate",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_correlate_into = _native.function(
    "cupola_fft_correlate_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_fft_convolve2d = _native.function(
    "cupola_fft_convolve2d",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_convolve2d_into = _native.function(
    "cupola_fft_convolve2d_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_fft_correlate2d = _native.function(
    "cupola_fft_correlate2d",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_correlate2d_into = _native.function(
    "cupola_fft_correlate2d_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_fft_fftfreq = _native.function(
    "cupola_fft_fftfreq",
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_rfftfreq = _native.function(
    "cupola_fft_rfftfreq",
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_fftshift = _native.function(
    "cupola_fft_fftshift",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_ifftshift = _native.function(
    "cupola_fft_ifftshift",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_next_fast_len = _native.function(
    "cupola_fft_next_fast_len", ctypes.c_size_t, ctypes.POINTER(ctypes.c_size_t)
)
_cupola_fft_next_fast_real_len = _native.function(
    "cupola_fft_next_fast_real_len", ctypes.c_size_t, ctypes.POINTER(ctypes.c_size_t)
)
_cupola_fft_plan_fft = _native.function(
    "cupola_fft_plan_fft",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_plan_ifft = _native.function(
    "cupola_fft_plan_ifft",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_plan_rfft = _native.function(
    "cupola_fft_plan_rfft",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_plan_irfft = _native.function(
    "cupola_fft_plan_irfft",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_window_weights = _native.function(
    "cupola_fft_window_weights",
    ctypes.c_void_p,
    ctypes.c_int32,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_stft = _native.function(
    "cupola_fft_stft",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_stft_into = _native.function(
    "cupola_fft_stft_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_fft_istft = _native.function(
    "cupola_fft_istft",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.c_size_t,
    ctypes.c_int64,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_istft_into = _native.function(
    "cupola_fft_istft_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.c_int64,
    ctypes.c_void_p,
)
_cupola_fft_fft = _native.function(
    "cupola_fft_fft",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_fft_into = _native.function(
    "cupola_fft_fft_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_ifft = _native.function(
    "cupola_fft_ifft",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_ifft_into = _native.function(
    "cupola_fft_ifft_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_rfft = _native.function(
    "cupola_fft_rfft",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_rfft_into = _native.function(
    "cupola_fft_rfft_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_irfft = _native.function(
    "cupola_fft_irfft",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_irfft_into = _native.function(
    "cupola_fft_irfft_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_fft2 = _native.function(
    "cupola_fft_fft2",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_fft2_into = _native.function(
    "cupola_fft_fft2_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_ifft2 = _native.function(
    "cupola_fft_ifft2",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_ifft2_into = _native.function(
    "cupola_fft_ifft2_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_rfft2 = _native.function(
    "cupola_fft_rfft2",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_rfft2_into = _native.function(
    "cupola_fft_rfft2_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_irfft2 = _native.function(
    "cupola_fft_irfft2",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_irfft2_into = _native.function(
    "cupola_fft_irfft2_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_fftn = _native.function(
    "cupola_fft_fftn",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_fftn_into = _native.function(
    "cupola_fft_fftn_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_ifftn = _native.function(
    "cupola_fft_ifftn",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_ifftn_into = _native.function(
    "cupola_fft_ifftn_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_rfftn = _native.function(
    "cupola_fft_rfftn",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_rfftn_into = _native.function(
    "cupola_fft_rfftn_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_irfftn = _native.function(
    "cupola_fft_irfftn",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_irfftn_into = _native.function(
    "cupola_fft_irfftn_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_fft_in_place = _native.function(
    "cupola_fft_fft_in_place", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_ifft_in_place = _native.function(
    "cupola_fft_ifft_in_place", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_dct = _native.function(
    "cupola_fft_dct",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_dct_into = _native.function(
    "cupola_fft_dct_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_idct = _native.function(
    "cupola_fft_idct",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_idct_into = _native.function(
    "cupola_fft_idct_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_dctn = _native.function(
    "cupola_fft_dctn",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_dctn_into = _native.function(
    "cupola_fft_dctn_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_idctn = _native.function(
    "cupola_fft_idctn",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_idctn_into = _native.function(
    "cupola_fft_idctn_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_fft_fft_plan_output_shape = _native.function(
    "cupola_fft_fft_plan_output_shape",
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_size_t),
)
_cupola_fft_fft_plan_run = _native.function(
    "cupola_fft_fft_plan_run",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_fft_plan_run_into = _native.function(
    "cupola_fft_fft_plan_run_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_fft_stft_new = _native.function(
    "cupola_fft_stft_new",
    ctypes.c_void_p,
    ctypes.c_size_t,
    ctypes.c_size_t,
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_stft_forward = _native.function(
    "cupola_fft_stft_forward",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_stft_forward_into = _native.function(
    "cupola_fft_stft_forward_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_fft_stft_inverse = _native.function(
    "cupola_fft_stft_inverse",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_int64,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_fft_stft_inverse_into = _native.function(
    "cupola_fft_stft_inverse_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_int64,
)
