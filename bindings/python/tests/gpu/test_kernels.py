"""Users' kernels, held to their signatures when compiled and on each launch."""

import struct

import cupola
import numpy as np
import pytest
from cupola import Kernel, KernelModule, Program, asarray, zeros
from support import DEVICE, HOST, each, fails, same

AFFINE = """
__global__ void affine(float scale, const float* x, float* y, unsigned n) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = scale * x[i] + 1;
}"""
PTX = """
.version 7.0
.target sm_75
.address_size 64
.visible .entry answer(.param .u64 out) {
    .reg .b32 %r<2>;
    .reg .b64 %rd<3>;
    ld.param.u64 %rd1, [out];
    cvta.to.global.u64 %rd2, %rd1;
    mov.u32 %r1, 42;
    st.global.u32 [%rd2], %r1;
    ret;
}
"""


@pytest.fixture(scope="module")
def affine():
    return Kernel.compile(DEVICE, AFFINE, "affine", "f32, In<f32>, Out<f32>, u32")


def test_a_launch(affine):
    x, y = np.arange(100, dtype="float32"), zeros(101, "float32")
    affine.launch(4, 32, [2, asarray(x), y[1:], np.int64(100)])
    same(y, np.float32([0, *(2 * x + 1)]))


@each(
    "signature",
    [
        "f32, In<f32>, Out<f32>",
        "f64, In<f32>, Out<f32>, u32",
        "f32, In<i32>, Out<f32>, u32",
        "f32, In<f32>, In<f32>, u32",
        "f32, In<f32>, Out<f32>, u64",
    ],
)
def test_the_compiler_holds_the_code_to_the_signature(signature):
    with fails("compile", "affine"):
        Kernel.compile(DEVICE, AFFINE, "affine", signature)


def test_faults_in_the_text():
    with fails("invalid_argument", "no parameter"):
        Kernel.compile(DEVICE, AFFINE, "affine", "float")
    program = Program("\n__global__ void k() { oops; }").file_name("mine.cu").kernel("k", "")
    with fails("compile", r"mine\.cu\(2\)"):
        program.compile(DEVICE)


LAUNCHES = {
    "too few": ("invalid_argument", lambda x, y: [2, x, y]),
    "too many": ("invalid_argument", lambda x, y: [2, x, y, 4, 4]),
    "dtype": ("invalid_argument", lambda x, y: [2, zeros(4, "float64"), y, 4]),
    "negative": ("invalid_argument", lambda x, y: [2, x, y, -1]),
    "too large": ("invalid_argument", lambda x, y: [2, x, y, 2**32]),
    "fraction": ("invalid_argument", lambda x, y: [2, x, y, 1.5]),
    "complex": ("invalid_argument", lambda x, y: [2j, x, y, 4]),
    "number for array": ("invalid_argument", lambda x, y: [2, x.address, y, 4]),
    "array for number": ("invalid_argument", lambda x, y: [x, x, y, 4]),
    "expression": ("invalid_argument", lambda x, y: [2, x.expr(), y, 4]),
    "numpy": ("invalid_argument", lambda x, y: [2, np.zeros(4, "float32"), y, 4]),
    "overlap": ("invalid_argument", lambda x, y: [2, y[1:], y[:3], 3]),
    "read-only": ("invalid_argument", lambda x, y: [2, x, y.broadcast_to(4), 4]),
    "strided": ("shape", lambda x, y: [2, x[::2], y, 2]),
    "host": ("wrong_device", lambda x, y: [2, zeros(4, "float32", device=HOST), y, 4]),
}


@each("kind, arguments", LAUNCHES.values(), ids=LAUNCHES)
def test_a_bad_launch_runs_nothing(affine, kind, arguments):
    x, y = zeros(4, "float32"), zeros(4, "float32")
    with fails(kind):
        affine.launch(1, 32, arguments(x, y))
    assert y.tolist() == [0] * 4


@each(
    "kind, grid, block",
    [
        ("invalid_argument", 1, 2048),
        ("invalid_argument", (1, 1, 1, 1), 1),
        ("invalid_argument", -1, 1),
        ("too_large", (1, 2**16), 1),
    ],
)
def test_bad_sizes(affine, kind, grid, block):
    with fails(kind):
        affine.launch(grid, block, [2, zeros(4, "float32"), zeros(4, "float32"), 4])


def test_limits_and_occupancy(affine):
    assert affine.max_block == 1024 and affine.max_shared_bytes >= 48 * 1024
    assert affine.occupancy().block % 32 == 0 and affine.occupancy(64).block == 64
    crowded = affine.occupancy(64, shared_bytes=32 * 1024)
    assert 0 < crowded.resident_blocks < affine.occupancy(64).resident_blocks


def test_numbers_and_structs_arrive_whole():
    source = """
    struct Pair { int whole; double part; };
    __global__ void k(bool a, signed char b, unsigned long long c, float2 z, Pair p, double* y) {
        y[0] = a; y[1] = b; y[2] = ~c; y[3] = z.x; y[4] = z.y; y[5] = p.whole; y[6] = p.part;
    }"""
    kernel = Kernel.compile(DEVICE, source, "k", "bool, i8, u64, Complex32, Struct<16>, Out<f64>")
    numbers, y = [True, -3, 2**64 - 8, 1 - 2j], zeros(7)
    kernel.launch(1, 1, [*numbers, struct.pack("id", 5, 0.1), y])
    assert y.tolist() == [1, -3, 7, 1, -2, 5, 0.1]
    with fails("invalid_argument", "argument 5"):
        kernel.launch(1, 1, [*numbers, bytes(12), y])


def test_three_dimensions_and_shared_memory():
    source = """
    __global__ void k(unsigned* y) {
        unsigned bytes;
        asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(bytes));
        y[0] = gridDim.x; y[1] = gridDim.y; y[2] = gridDim.z;
        y[3] = blockDim.x; y[4] = blockDim.y; y[5] = blockDim.z; y[6] = bytes;
    }"""
    kernel, y = Kernel.compile(DEVICE, source, "k", "Out<u32>"), zeros(7, "uint32")
    kernel.launch((2, 3, 4), (5, 6), [y], shared_bytes=kernel.max_shared_bytes)
    assert y.tolist() == [2, 3, 4, 5, 6, 1, kernel.max_shared_bytes]


def test_a_program_with_all_its_parts(tmp_path):
    (tmp_path / "disk.h").write_text("#define DISK 100\n")
    source = """
    #include "given.h"
    #include "disk.h"
    namespace mine { template <typename T> __global__ void k(T* y) {
        *y += MACRO + GIVEN + DISK + OPTION;
    } }"""
    program = Program(source).define("MACRO", "1").header("given.h", "#define GIVEN 10")
    program = program.include_folder(tmp_path).option("-DOPTION=1000")
    program = program.kernel("mine::k<int>", "InOut<i32>").kernel("mine::k<double>", "InOut<f64>")
    module, whole, real = program.compile(DEVICE), asarray(np.int32([1])), asarray([0.5])
    module.kernel("mine::k<int>", "InOut<i32>").launch(1, 1, [whole])
    module.kernel("mine::k<double>", "InOut<f64>").launch(1, 1, [real])
    assert (whole.item(), real.item()) == (1112, 1111.5)
    with pytest.raises(cupola.Error, match="absent"):
        module.kernel("absent", "")


def test_variables():
    source = """
    __constant__ float weights[2];
    __device__ float total;
    __global__ void k(float x) { total += weights[0] + x * weights[1]; }"""
    kernel = Kernel.compile(DEVICE, source, "k", "f32")
    kernel.module.write_global("weights", asarray(np.float32([1, 10])))
    for x in 2, 3:
        kernel.launch(1, 1, [x])
    same(kernel.module.read_global("total", "float32"), np.float32([52]))
    with pytest.raises(cupola.Error):
        kernel.module.write_global("weights", zeros(3, "float32"))


@each(
    "load, code",
    [(KernelModule.from_ptx, PTX), (KernelModule.from_image, PTX.encode())],
    ids=["ptx", "image"],
)
def test_code_that_is_compiled_already(load, code):
    y = zeros(1, "uint32")
    load(DEVICE, code).kernel("answer", "Out<u32>").launch(1, 1, [y])
    assert y.item() == 42
