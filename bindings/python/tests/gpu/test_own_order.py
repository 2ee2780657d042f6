"""Our own streams, events and graphs, against slow kernels."""

import ctypes
import threading
import time

import cupola
import numpy as np
import slow
from slow import ROUNDS, holds
from support import DEVICE, HOST, each, fails


def test_arrays_order_streams():
    first, second = DEVICE.stream(), DEVICE.stream()
    x, y = slow.full(0), slow.full(0)
    for value in ROUNDS:
        slow.fill(x, value, first)
        holds(x.numpy(stream=second), value)
        slow.copy(x, y, first)
        x.fill(-1, stream=second)
        holds(y, value)


def test_events_order_what_no_array_does():
    first, second = DEVICE.stream(), DEVICE.stream()
    slow.fill(x := slow.full(0), 1, first)
    written = first.event()
    second.wait(written)
    after = second.event()
    assert not written.is_done() and not after.is_done()
    after.synchronize()
    assert written.is_done()
    holds(x, 1)


def test_a_concurrent_stream_overlaps_only_what_is_independent():
    def seconds(stream, arrays):
        for _ in ROUNDS:
            start = stream.event()
            for value, x in enumerate(arrays):
                slow.fill(x, value, stream)
            took = stream.event().duration_since(start)
        holds(arrays[-1], len(arrays) - 1)
        return took

    arrays, concurrent = [slow.full(0) for _ in range(4)], DEVICE.concurrent_stream()
    one = seconds(DEVICE.stream(), arrays[:1])
    assert seconds(concurrent, arrays) < 3 * one < seconds(concurrent, arrays[:1] * 4)


@each("make", [DEVICE.stream, DEVICE.concurrent_stream])
def test_a_graph_is_ordered_like_an_operation(make):
    x, y, stream = slow.full(0), slow.full(0), make()
    with DEVICE.stream().record() as recording:
        slow.copy(x, y)
        y += 10
    for value in ROUNDS:
        slow.fill(x, value)
        recording.graph.replay(stream=stream)
        x.fill(-1)
        holds(y, value + 10)


def test_the_cpu_waits_for_managed_and_pinned_memory():
    managed, seen = cupola.Managed.zeros(DEVICE, slow.N, "float32"), np.empty(slow.N, "float32")
    pinned, done = cupola.Pinned.zeros(DEVICE, slow.N, "float32"), []
    slow.fill(managed.array, 1)
    managed.lend(lambda address: done.append(ctypes.c_float.from_address(address).value))
    slow.fill(managed.array, 2)
    managed.array.copy_to_pinned(pinned)
    pinned.read(seen)
    assert done == [1]
    holds(seen, 2)


def test_other_threads_run_while_one_waits_for_the_gpu():
    stream, x = DEVICE.stream(), slow.full(0)
    for value in range(3):
        slow.fill(x, value, stream)
    written, waiter = stream.event(), threading.Thread(target=stream.synchronize)
    waiter.start()
    time.sleep(0.02)
    assert not written.is_done()
    waiter.join()


def test_nothing_moves_between_devices_unasked():
    here, there = cupola.ones(2), cupola.ones(2, device=HOST)
    for attempt in [
        lambda: here + there,
        lambda: here.copy(stream=HOST.stream()),
        lambda: cupola.zeros(2, device=HOST, stream=DEVICE.stream()),
    ]:
        with fails("wrong_device"):
            attempt()
    assert (2 - there).device == HOST
