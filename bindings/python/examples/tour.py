"""Multiplies, transforms, solves and launches a kernel, on a GPU if there is one."""

import cupola

SOURCE = """
__global__ void affine(float scale, const float* x, float* y, unsigned n) {
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = scale * x[i] + 1;
}"""


def show(name: str, array: cupola.Array) -> None:
    print(f"{name}:", *(f"{number + 0:.4g}".replace("j", "i") for number in array.numpy().flat))


a = cupola.asarray([[1, 2], [3, 4]], dtype="float32")
show("product", a @ a)
show("spectrum", cupola.fft.rfft(a.reshape(4)))
show("solution", cupola.solver.solve(a, cupola.asarray([5, 11], dtype="float32")))

if a.device.is_host:
    print("kernel: needs a GPU")
else:
    affine = cupola.Kernel.compile(a.device, SOURCE, "affine", "f32, In<f32>, Out<f32>, u32")
    y = cupola.zeros(4, "float32")
    affine.launch(1, 32, [2.0, a, y, 4])
    show("kernel", y)
