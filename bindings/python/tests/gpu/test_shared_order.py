"""Work on shared memory is ordered both ways, with no wait on the host."""

from contextlib import nullcontext

import cupola
import cupy
import numpy as np
import pytest
import slow
import torch
from peers import PEERS
from slow import ROUNDS, holds
from support import DEVICE, each, fails


@pytest.fixture(params=[f"{name}-{stream}" for name in PEERS for stream in ("default", "side")])
def peer(request):
    name, stream = request.param.split("-")
    with PEERS[name].side_stream() if stream == "side" else nullcontext():
        yield PEERS[name]
    torch.cuda.synchronize()


@pytest.fixture(params=["ours", "theirs"])
def pair(request, peer):
    """The same zeros as our array and as theirs, in the memory of one or the other."""
    if request.param == "ours":
        return (ours := slow.full(0)), peer.from_dlpack(ours)
    return cupola.asarray(theirs := peer.full(0)), theirs


def is_busy():
    return not DEVICE.current_stream().event().is_done()


def test_we_read_after_their_write(peer, pair):
    ours, theirs = pair
    for value in ROUNDS:
        peer.sleep()
        peer.fill(theirs, value)
        result, was_racing = ours + 0, peer.is_busy()
        holds(result, value)
    assert was_racing


def test_they_read_after_our_write(peer, pair):
    ours, theirs = pair
    for value in ROUNDS:
        slow.fill(ours, value)
        result, was_racing = theirs + 0, is_busy()
        holds(peer.numpy(result), value)
        del result
    assert was_racing


def test_we_write_after_their_read(peer, pair):
    ours, theirs = pair
    for value in ROUNDS:
        peer.sleep()
        result = theirs + 0
        ours.fill(value)
        holds(peer.numpy(result), value - 1)
        del result


def test_they_write_after_our_read(peer, pair):
    (ours, theirs), result = pair, slow.full(-1)
    for value in ROUNDS:
        slow.copy(ours, result)
        peer.fill(theirs, value)
        holds(result, value - 1)


def test_their_work_from_before_the_import(peer):
    for value in ROUNDS:
        theirs = peer.full(0)
        peer.sleep()
        peer.fill(theirs, value)
        holds(cupola.asarray(theirs) + 0, value)


def test_our_work_from_before_the_export(peer):
    for value in ROUNDS:
        slow.fill(ours := slow.full(0), value)
        holds(peer.numpy(peer.from_dlpack(ours) + 0), value)


def test_they_reuse_memory_that_we_still_read(peer):
    for value in ROUNDS:
        theirs, result, reused = peer.full(value), slow.full(0), []
        address = peer.layout(theirs)[0]
        slow.copy(cupola.asarray(theirs), result)
        del theirs
        while not reused or peer.layout(reused[-1])[0] != address:
            assert len(reused) < 10_000, "the memory was never given back"
            reused.append(peer.full(-1))
        holds(result, value)


def test_we_reuse_memory_that_they_still_read(peer):
    for value in ROUNDS:
        theirs = peer.from_dlpack(slow.full(value))
        peer.sleep()
        result = theirs + 0
        del theirs
        reused = [slow.full(-1) for _ in range(100)]
        holds(peer.numpy(result), value)
        del result, reused


@each("name", PEERS)
def test_an_array_exported_to_two_streams_is_ordered_with_both(name):
    peer, ours = PEERS[name], slow.full(0)
    first = peer.from_dlpack(ours)
    for value in ROUNDS:
        with peer.side_stream():
            second = peer.from_dlpack(ours)
            peer.sleep()
            peer.fill(second, value)
        ours += 10
        holds(peer.numpy(first), value + 10)


def test_a_consumer_on_an_unknown_stream_finds_our_work_done():
    unknown = cupy.cuda.Stream(non_blocking=True)
    slow.fill(ours := slow.full(0), 1)
    written = DEVICE.current_stream().event()
    ours.__dlpack__(stream=unknown.ptr)
    assert written.is_done()


def test_running_on_their_stream():
    # PyTorch never destroys its streams.
    theirs, x = torch.cuda.Stream(), slow.full(0)
    stream = cupola.Stream.from_raw(DEVICE, theirs.cuda_stream)
    slow.fill(x, 3, stream)
    assert not theirs.query()
    holds(x, 3)


def test_their_work_on_a_lent_stream():
    stream, x, y = DEVICE.stream(), slow.full(0), slow.full(0)

    def copy(raw):
        runtime = cupy.cuda.runtime
        runtime.memcpyAsync(y.address, x.address, 4 * slow.N, runtime.memcpyDeviceToDevice, raw)

    for value in ROUNDS:
        slow.fill(x, value)
        stream.lend([x], [y], copy)
        holds(y, value)


def test_their_memory_cannot_be_recorded():
    x = cupola.asarray(cupy.asarray(np.float32([1])))
    with fails("unsupported"), DEVICE.stream().record():
        x += 1
