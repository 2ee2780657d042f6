"""Devices, streams, events and recordings."""

import time

import cupola
import numpy as np
import pytest
from cupola import asarray
from support import DEVICE, HOST, each, fails, same


def test_devices():
    assert cupola.Device(str(DEVICE)) == DEVICE and len({HOST, cupola.Device("host")}) == 1
    assert (repr(HOST), HOST.name, HOST.ordinal, HOST.is_host) == (
        'Device("host")',
        "CPU",
        -1,
        True,
    )
    assert HOST.capability == (0, 0) and HOST.fallback_reason is None
    assert (DEVICE.capability.major > 0) != DEVICE.is_host and DEVICE.ordinal < cupola.gpu_count()
    assert 0 < DEVICE.memory().available <= DEVICE.memory().total


def test_the_pool_counts_and_gives_back():
    x = cupola.zeros(2**27, "uint8")
    held = DEVICE.pool_stats()
    assert x.size <= held.in_use <= min(held.peak, held.reserved)
    del x
    DEVICE.trim()
    assert DEVICE.pool_stats().reserved < held.reserved


def test_blocks_nest_and_unwind():
    usual = DEVICE.current_stream()
    with DEVICE.stream() as outer:
        with pytest.raises(KeyError), DEVICE.stream() as inner:
            assert DEVICE.current_stream() is inner and inner.device == DEVICE
            raise KeyError
        assert DEVICE.current_stream() is outer
    assert DEVICE.current_stream() is usual


def test_a_block_places_new_arrays_and_leaves_others_where_they_are():
    x = cupola.ones(2)
    with HOST:
        assert asarray([1]).device == cupola.zeros(1).device == HOST
        assert (2 - x).device == DEVICE
    assert cupola.zeros(1).device == DEVICE


@each("make", [DEVICE.stream, DEVICE.concurrent_stream])
def test_an_array_may_pass_between_streams(make):
    streams, x = [make(), make()], cupola.zeros(100_000, "int32")
    for turn in range(20):
        x.update(lambda x: x * 2 + 1, stream=streams[turn % 2])
    same(x, np.full(100_000, 2**20 - 1, "int32"))


def test_events_measure_seconds():
    stream, other = DEVICE.stream(), DEVICE.stream()
    began = time.perf_counter()
    start = stream.event()
    start.synchronize()
    time.sleep(0.02)
    other.wait(start)
    end = other.event()
    other.synchronize()
    assert end.is_done() and 0.019 < end.duration_since(start) < time.perf_counter() - began + 0.001


def test_a_graph_runs_only_when_replayed_and_reads_what_is_there_then():
    x, total = cupola.zeros(3, "int32"), cupola.zeros(3, "int32")
    with DEVICE.current_stream().record() as recording:
        y = x * 2 + 1
        total += y
        assert repr(total).startswith("Array([0, 0, 0]")
    for turn in range(3):
        x[:] = turn
        recording.graph.replay()
    assert y.tolist() == [5] * 3 and total.tolist() == [9] * 3


def test_each_replay_draws_new_numbers():
    generator, recording = cupola.rand.Generator(3), DEVICE.stream().record()
    x = generator.uniform(0, 1, 4, stream=recording.stream)
    graph = recording.finish()
    for expected in cupola.rand.Generator(3).uniform(0, 1, 8).numpy().reshape(2, 4):
        graph.replay(stream=DEVICE.stream())
        same(x, expected)


def test_a_recording_refuses_to_wait_and_is_then_left_behind():
    x = cupola.ones(1, "int32")
    with fails("unsupported"), DEVICE.stream().record():
        x += 1
        x.item()
    assert (x + 1).item() == 2


def test_a_finished_recording_takes_no_more():
    recording = DEVICE.stream().record()
    recording.finish()
    for attempt in recording.finish, lambda: cupola.ones(1, stream=recording.stream):
        with pytest.raises(cupola.Error):
            attempt()
