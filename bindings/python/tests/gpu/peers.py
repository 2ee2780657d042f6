"""PyTorch and CuPy under the same names."""

from functools import cache

import cupy
import slow
import torch


class Torch:
    from_dlpack = staticmethod(torch.from_dlpack)

    def array(self, x):
        return torch.from_numpy(x).cuda()

    def full(self, value):
        return torch.full((slow.N,), value, dtype=torch.float32, device="cuda")

    def fill(self, x, value):
        x.fill_(value)

    def numpy(self, x):
        return x.cpu().numpy()

    def layout(self, x):
        return x.data_ptr(), tuple(x.shape), x.stride()

    def sleep(self):
        torch.cuda._sleep(slow.CYCLES)

    def is_busy(self):
        return not torch.cuda.current_stream().query()

    def side_stream(self):
        return torch.cuda.stream(torch.cuda.Stream())


@cache
def spin():
    return cupy.RawKernel(slow.SOURCE, "spin")


class CuPy:
    from_dlpack = staticmethod(cupy.from_dlpack)

    def array(self, x):
        return cupy.asarray(x)

    def full(self, value):
        return cupy.full(slow.N, value, "float32")

    def fill(self, x, value):
        x.fill(value)

    def numpy(self, x):
        return x.get()

    def layout(self, x):
        return x.data.ptr, x.shape, tuple(stride // x.itemsize for stride in x.strides)

    def sleep(self):
        spin()((1,), (1,), ())

    def is_busy(self):
        return not cupy.cuda.get_current_stream().done

    def side_stream(self):
        return cupy.cuda.Stream(non_blocking=True)


PEERS = {"torch": Torch(), "cupy": CuPy()}
