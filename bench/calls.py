#!/usr/bin/env python3
"""Times small calls from Python, where the language's overhead shows, beside PyTorch and CuPy.

Prints one JSON line per call and library, and fails if our call.gemm is not faster than PyTorch's.
"""

import sys

import cupola
import cupy as cp
import torch
from peers import WORKLOADS, Peers, median_us, randn, report


def calls() -> dict[str, Peers]:
    x, y, z = (randn(32, 32) for _ in range(3))
    u, v = cp.asarray(x), cp.asarray(y)
    shared = [cupola.asarray(tensor) for tensor in (x, y, z)]
    a, b, c = (array.copy() for array in shared)
    source = 'extern "C" __global__ void k(float* x) {}'
    kernel = cupola.Kernel.compile(a.device, source, "k", "InOut<f32>")
    return {
        "call.gemm": {
            "cupola": lambda: cupola.blas.matmul_into(a, b, c),
            "cupola-on-tensors": lambda: cupola.blas.matmul_into(shared[0], shared[1], shared[2]),
            **WORKLOADS["call.gemm"](),
        },
        "a @ b": {"cupola": lambda: a @ b, "torch": lambda: x @ y, "cupy": lambda: u @ v},
        "a + b": {"cupola": lambda: a + b, "torch": lambda: x + y, "cupy": lambda: u + v},
        "fft": {
            "cupola": lambda: cupola.fft.rfft(a),
            "torch": lambda: torch.fft.rfft(x),
            "cupy": lambda: cp.fft.rfft(u),
        },
        "call.launch": {"cupola": lambda: kernel.launch(1, 32, [c]), **WORKLOADS["call.launch"]()},
    }


def main() -> None:
    times = {}
    for name, peers in calls().items():
        for peer, call in peers.items():
            times[name, peer] = median_us(call)
            report(name, peer, us=round(times[name, peer], 2))
    if times["call.gemm", "cupola"] >= times["call.gemm", "torch"]:
        sys.exit("call.gemm is not faster than PyTorch's")


if __name__ == "__main__":
    main()
