"""PyTorch's and CuPy's arrays pass in and out with no copy."""

import gc

import cupola
import cupy
import numpy as np
import pytest
import torch
from peers import PEERS
from support import DEVICE, DTYPES, HOST, each, fails, in_use, same, sample

EACH_PEER = each("peer", PEERS.values(), ids=PEERS)
VIEWS = [lambda x: x, lambda x: x.T, lambda x: x[1:, ::2], lambda x: x[:, 1], lambda x: x[1, 2]]


def layout(x):
    return x.address, x.shape, x.strides


@EACH_PEER
@each("dtype", DTYPES)
def test_round_trips_keep_the_pointer(peer, dtype):
    x = sample(dtype, (3, 4))
    theirs, ours = peer.array(x), cupola.asarray(x)
    same(cupola.asarray(theirs), x)
    same(peer.numpy(peer.from_dlpack(ours)), x)
    for view in VIEWS:
        imported, exported = cupola.asarray(view(theirs)), peer.from_dlpack(view(ours))
        assert imported.device == DEVICE and imported.dtype == dtype
        assert layout(imported) == peer.layout(view(theirs))
        assert peer.layout(peer.from_dlpack(imported)) == layout(imported)
        assert peer.layout(exported) == layout(view(ours)) == layout(cupola.asarray(exported))


@EACH_PEER
def test_writes_to_views_are_seen_on_the_other_side(peer):
    x = sample("float32", (3, 4))
    theirs = peer.array(x)
    ours = cupola.asarray(theirs[1:, ::2])
    ours += 1
    peer.fill(peer.from_dlpack(ours[:, 1]), 5)
    x[1:, ::2] += 1
    x[1:, 2] = 5
    same(peer.numpy(theirs), x)
    same(ours, x[1:, ::2])


@EACH_PEER
def test_empty_arrays(peer):
    x = np.zeros((0, 3), "float32")
    same(peer.numpy(peer.from_dlpack(cupola.asarray(peer.array(x)))), x)


@EACH_PEER
def test_our_memory_goes_with_their_last_view(peer):
    before = in_use(DEVICE)
    theirs = peer.from_dlpack(cupola.ones(100_000, "float32"))[-1:]
    assert in_use(DEVICE) > before and peer.numpy(theirs).tolist() == [1]
    del theirs
    assert in_use(DEVICE) == before


def test_their_memory_goes_with_our_last_view():
    gc.collect()
    before = torch.cuda.memory_allocated()
    ours = cupola.asarray(torch.ones(100_000, device="cuda"))[-1:]
    assert torch.cuda.memory_allocated() > before and ours.item() == 1
    del ours
    assert torch.cuda.memory_allocated() == before


def test_bfloat16():
    theirs = torch.tensor([1.5, -2], dtype=torch.bfloat16, device="cuda")
    ours = cupola.asarray(theirs)
    assert ours.dtype == torch.bfloat16 and ours.address == theirs.data_ptr()
    assert torch.equal(torch.from_dlpack(ours * 2), theirs * 2)


def test_what_dlpack_would_lose_is_refused():
    z = torch.ones(2, dtype=torch.complex64, device="cuda")
    for tensor in torch.ones(2, device="cuda", requires_grad=True), z.conj(), z.conj().imag:
        with fails("invalid_argument"):
            cupola.asarray(tensor)


def test_a_tensor_may_be_assigned_and_is_no_operand():
    x, row = cupola.zeros((2, 2), "float32"), torch.ones(2, device="cuda")
    x[1] = row
    assert x.tolist() == [[0, 0], [1, 1]]
    for attempt in lambda: x == row, lambda: x[torch.tensor(True)], lambda: x[torch.tensor([1])]:
        with fails("invalid_argument"):
            attempt()


def test_only_cupy_takes_a_view_that_runs_backwards():
    backwards = cupola.arange(4)[::-1]
    assert cupy.from_dlpack(backwards).get().tolist() == [3, 2, 1, 0]
    with pytest.raises(BufferError, match="copy"):
        torch.from_dlpack(backwards)


def test_tensors_on_the_host_stay_there_unless_moved():
    for theirs in torch.ones(2), torch.ones(2).pin_memory():
        ours = cupola.asarray(theirs)
        assert ours.device == HOST and ours.address == theirs.data_ptr()
        moved = cupola.asarray(theirs, "cuda")
        assert moved.device == DEVICE and moved.tolist() == [1, 1]


def test_cupys_managed_memory():
    with cupy.cuda.using_allocator(cupy.cuda.malloc_managed):
        theirs = cupy.asarray(np.float32([1, 2]))
    ours = cupola.asarray(theirs)
    assert ours.address == theirs.data.ptr and (ours + 1).tolist() == [2, 3]
