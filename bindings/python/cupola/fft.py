"""Fourier and cosine transforms, convolutions and spectrograms, as in SciPy."""

from cupola._generated.fft import *
