"""`cupola.fft` against `scipy.fft` and `scipy.signal`."""

import numpy as np
import scipy.fft
import scipy.signal
from cupola import asarray, fft
from hypothesis import given
from hypothesis import strategies as st
from support import both, call, close, complex_of, each, same, sample, wide

NORMS = st.sampled_from(["backward", "ortho", "forward"])


def types(name, real):
    """Those of a transform's input and output."""
    if name.startswith("irfft"):
        return complex_of(real), real
    return real if name.startswith("rfft") else complex_of(real), complex_of(real)


@each("name", ["fft", "ifft", "rfft", "irfft"])
@each("real", ["float32", "float64"])
@given(st.sampled_from([None, 5, 7, 12]), st.sampled_from([0, -1]), NORMS)
def test_along_one_axis(name, real, n, axis, norm):
    source, result = types(name, real)
    x, options = sample(source, (6, 7)), {"n": n, "axis": axis, "norm": norm}
    close(both(fft, name, x, **options), getattr(scipy.fft, name)(wide(x), **options), result)


def test_a_power_of_two_and_an_odd_round_trip():
    x = sample("float32", (3, 256))
    close(call(fft.fft, x), scipy.fft.fft(wide(x)), "complex64")
    close(fft.irfft(fft.rfft(asarray(x)[:, :5]), n=5), x[:, :5], "float32")


@each("name", [kind + rank for kind in ("fft", "ifft", "rfft", "irfft") for rank in "2n"])
@each("options", [{}, {"s": (5, 6), "axes": (2, 0), "norm": "ortho"}])
def test_along_several_axes(name, options):
    source, result = types(name, "float32")
    x = sample(source, (3, 6, 7))
    close(both(fft, name, x, **options), getattr(scipy.fft, name)(wide(x), **options), result)


@each("name", ["fft", "ifft"])
def test_in_place(name):
    x = sample("complex64", (6, 7))
    array = asarray(x)
    getattr(fft, f"{name}_in_place")(array, axes=0, norm="forward")
    close(array, getattr(scipy.fft, name)(wide(x), axis=0, norm="forward"), "complex64")


@each("name", ["fft", "ifft", "rfft", "irfft"])
def test_plans(name):
    source, result = types(name, "float32")
    x = sample(source, (6, 7))
    plan = getattr(fft, f"plan_{name}")(x.shape, source, s=5, axes=0, norm="ortho")
    expected = getattr(scipy.fft, name)(wide(x), 5, 0, "ortho")
    assert plan.output_shape == expected.shape
    close(both(plan, "run", x), expected, result)


@each("name", ["dct", "idct", "dctn", "idctn"])
@given(st.sampled_from([(2, "ii"), (3, "III")]), NORMS)
def test_cosine_transforms(name, kind, norm):
    x = sample("float64", (6, 7))
    expected = getattr(scipy.fft, name)(x, type=kind[0], norm=norm)
    close(both(fft, name, x, kind=kind[1], norm=norm), expected, "float64")


def test_a_cosine_transform_cuts_its_axis():
    x = sample("float64", (6, 7))
    close(call(fft.dct, x, s=5, axes=0), scipy.fft.dct(x, n=5, axis=0), "float64")


@given(st.integers(1, 3000))
def test_frequencies_and_lengths(n):
    close(fft.fftfreq(n, spacing=0.3), scipy.fft.fftfreq(n, 0.3), "float64", 2)
    close(fft.rfftfreq(n, dtype="float32"), scipy.fft.rfftfreq(n), "float32", 2)
    assert fft.next_fast_len(n) == scipy.fft.next_fast_len(n)
    assert fft.next_fast_real_len(n) == scipy.fft.next_fast_len(n, real=True)


@each("name", ["fftshift", "ifftshift"])
@each("axes", [None, 1])
def test_shifts(name, axes):
    x = sample("int32", (3, 5))
    same(call(getattr(fft, name), x, axes=axes), getattr(scipy.fft, name)(x, axes))


@each("name", ["convolve", "correlate"])
@each("mode", ["full", "same", "valid"])
@each("method", ["auto", "direct", "overlap_save", "one_transform"])
def test_convolutions(name, mode, method):
    x, h = sample("complex64", 50, 7)
    expected = getattr(scipy.signal, name)(wide(x), wide(h), mode)
    close(both(fft, name, x, h, mode=mode, method=method), expected, "complex64")


@each("name", ["convolve2d", "correlate2d"])
@each("mode", ["full", "same", "valid"])
def test_convolutions_of_images(name, mode):
    x, h = sample("float32", (8, 9), (3, 5))
    expected = getattr(scipy.signal, name)(wide(x), wide(h), mode)
    close(both(fft, name, x, h, mode=mode), expected, "float32")


@each(
    "window, theirs",
    [("rectangular", "boxcar"), ("blackman_harris", "blackmanharris")]
    + [(name, name) for name in ("hann", "hamming", "blackman", "bartlett")]
    + [(name, (name, 0.7)) for name in ("kaiser", "tukey", "gaussian")],
)
@each("symmetric", [False, True])
def test_windows(window, theirs, symmetric):
    parameter = theirs[1] if isinstance(theirs, tuple) else None
    weights = fft.window_weights(window, 12, parameter=parameter, symmetric=symmetric)
    close(weights, scipy.signal.get_window(theirs, 12, not symmetric), "float64")


HAMMING = scipy.signal.get_window("hamming", 16)


@each(
    "options, weights",
    [
        ({}, scipy.signal.get_window("hann", 16)),
        ({"window": "kaiser", "parameter": 2}, scipy.signal.get_window(("kaiser", 2), 16)),
        ({"weights": HAMMING, "padding": "zeros"}, HAMMING),
    ],
)
def test_short_time_transforms(options, weights):
    x = sample("float64", 61)
    padded = np.pad(x, 8, "constant" if "padding" in options else "reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, 16)[::4]
    spectra, plan = np.fft.rfft(frames * weights), call(fft.Stft, 16, 4, "float64", **options)
    close(both(fft, "stft", x, 16, 4, **options), spectra, "complex128")
    close(both(plan, "forward", x), spectra, "complex128")
    close(both(fft, "istft", spectra, 16, 4, length=61, **options), x, "float64")
    close(both(plan, "inverse", spectra), x[:60], "float64")
