"""Managed and pinned memory, and lending addresses."""

import ctypes

import cupola
import numpy as np
import pytest
from support import DEVICE, HOST, fails, same


def at(address, count=4):
    return np.ctypeslib.as_array((ctypes.c_int32 * count).from_address(address))


def test_managed_memory_is_worked_on_from_both_sides():
    managed, seen = cupola.Managed.zeros(DEVICE, (2, 2), "int32"), []
    managed.lend_mut(lambda address: np.copyto(at(address), [1, 2, 3, 4]))
    managed.prefetch()
    x = managed.array
    x *= 2
    managed.prefetch(start=1, stop=3, to_host=True)
    managed.lend(lambda address: seen.extend(at(address)))
    assert seen == [2, 4, 6, 8] and x.device == DEVICE
    with pytest.raises(cupola.Error):
        managed.prefetch(stop=5)
    del managed
    same(x, np.int32([[2, 4], [6, 8]]))


def test_pinned_memory_carries_elements_both_ways():
    pinned, x = cupola.Pinned.zeros(DEVICE, 4, "int32"), cupola.zeros(4, "int32")
    assert (pinned.shape, pinned.dtype) == ((4,), "int32")
    pinned.write(np.int32([1, 2, 3, 4]))
    pinned.lend_mut(lambda address: at(address, 1).fill(9))
    x.copy_from_pinned(pinned)
    (x * 2).copy_to_pinned(pinned)
    pinned.read(result := np.empty(4, "int32"))
    assert result.tolist() == [18, 4, 6, 8]
    with fails("shape"):
        pinned.write(bytes(3))
    with fails("busy"):
        pinned.lend_mut(lambda _: pinned.read(result))


def test_lending_arrays():
    x, y = cupola.arange(4, dtype="int32", device=HOST), cupola.zeros(4, "int32", device=HOST)
    HOST.stream().lend([x], [y], lambda _: np.copyto(at(y.address), at(x.address)[::-1]))
    assert y.tolist() == [3, 2, 1, 0]


def test_a_loan_gives_a_stream_and_passes_on_what_is_raised():
    stream, x, lent = DEVICE.stream(), cupola.zeros(4, "int32"), []
    stream.lend([], [x], lent.append)
    assert [raw == 0 for raw in lent] == [DEVICE.is_host]
    with pytest.raises(ZeroDivisionError):
        stream.lend([], [x], lambda _: 1 / 0)
    with fails("busy"):
        stream.lend([x], [], lambda _: x.fill(1))
    with fails("invalid_argument", "overlaps"):
        stream.lend([x], [x[1:]], lent.append)
    x += 2
    assert x.tolist() == [2] * 4 and len(lent) == 1
