"""Kernels that spin before they touch memory, so that a missing wait gives a wrong value."""

from functools import cache

import cupola
import numpy as np
from support import DEVICE

N = 1024
# About a tenth of a second.
CYCLES = 200_000_000
# Compiling and loading may wait for the device, and hide a race: only the second round is sure.
ROUNDS = 1, 2

SOURCE = """
__device__ void dawdle() {
    for (long long start = clock64(); clock64() - start < CYCLES;) {}
}
extern "C" __global__ void spin() { dawdle(); }
__global__ void slow_fill(float* y, float value) {
    dawdle();
    ((volatile float*)y)[threadIdx.x] = value;
}
__global__ void slow_copy(const float* x, float* y) {
    dawdle();
    y[threadIdx.x] = ((const volatile float*)x)[threadIdx.x];
}""".replace("CYCLES", str(CYCLES))


@cache
def kernel(name, signature):
    return cupola.Kernel.compile(DEVICE, SOURCE, name, signature)


def fill(y, value, stream=None):
    kernel("slow_fill", "Out<f32>, f32").launch(1, N, [y, value], stream=stream)


def copy(x, y, stream=None):
    kernel("slow_copy", "In<f32>, Out<f32>").launch(1, N, [x, y], stream=stream)


def full(value):
    return cupola.full(N, value, "float32")


def holds(x, value):
    np.testing.assert_array_equal(x, np.full(N, value, "float32"))
