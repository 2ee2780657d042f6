"""Sharing the host's memory with NumPy."""

import gc
import subprocess
import sys
import weakref

import cupola
import numpy as np
import pytest
from support import DTYPES, HOST, each, fails, in_use, same, sample

# Before 2.1 NumPy has no versioned capsules, and so none that is read-only.
IS_VERSIONED = np.lib.NumpyVersion(np.__version__) >= "2.1.0"
SHARED = DTYPES if np.lib.NumpyVersion(np.__version__) >= "1.25.0" else DTYPES[1:]
VERSIONS = each("version", [None, (1, 0)])


class Producer:
    """Another library, which hands out a given capsule and knows no versions."""

    def __init__(self, capsule, device=(1, 0)):
        self.capsule, self.device = capsule, device

    def __dlpack_device__(self):
        return self.device

    def __dlpack__(self, stream=None):
        return self.capsule


@each("dtype", SHARED)
@each("key", [..., np.s_[::-1, 1::2], np.s_[1, 2, ...], np.s_[None, :, 0]], ids=str)
def test_a_round_trip_shares_any_view(dtype, key):
    x = sample(dtype, (3, 4))[key]
    array = cupola.from_dlpack(x)
    back = np.from_dlpack(array)
    assert array.device == HOST and array.address == back.ctypes.data == x.ctypes.data
    same(array, x)
    same(back, x)


def test_empty_arrays():
    same(np.from_dlpack(cupola.from_dlpack(np.zeros((0, 3)))), np.zeros((0, 3)))


def test_each_sees_the_others_writes():
    theirs = np.zeros(3)
    ours = cupola.from_dlpack(theirs)
    seen = np.from_dlpack(ours)
    theirs[0] = 1
    ours += 1
    assert theirs.tolist() == seen.tolist() == [2, 1, 1]


def test_their_memory_lives_as_long_as_any_view_or_expression():
    theirs = np.arange(5.0)
    is_alive, expr = weakref.ref(theirs), cupola.from_dlpack(theirs)[3:].expr() + 1
    del theirs
    assert is_alive() is not None and expr.eval().tolist() == [4, 5]
    del expr
    assert is_alive() is None


def test_our_memory_lives_as_long_as_their_view():
    before = in_use(HOST)
    theirs = np.from_dlpack(cupola.arange(1000, device=HOST))[-1:]
    assert in_use(HOST) > before and theirs[0] == 999
    del theirs
    assert in_use(HOST) == before


@VERSIONS
@each("is_consumed", [False, True])
def test_a_capsule_is_freed_once(version, is_consumed):
    before = in_use(HOST)
    producer = Producer(cupola.ones(1000, device=HOST).__dlpack__(max_version=version))
    assert in_use(HOST) > before
    if is_consumed:
        assert cupola.asarray(producer).sum().item() == 1000
        with fails("invalid_argument", "unused capsule"):
            cupola.asarray(producer)
    del producer
    assert in_use(HOST) == before


def test_a_capsule_dropped_by_an_exception_leaves_it_alone():
    before = in_use(HOST)
    with pytest.raises(ZeroDivisionError):
        print(cupola.ones(9, device=HOST).__dlpack__(), 1 / 0)
    assert in_use(HOST) == before


def test_a_refused_capsule_is_still_freed():
    # Its elements are not aligned.
    theirs = np.zeros(17, "uint8")[1:].view("float64")
    is_alive = weakref.ref(theirs)
    with fails("invalid_argument"):
        cupola.from_dlpack(theirs)
    del theirs
    # The error's traceback holds it in a cycle.
    gc.collect()
    assert is_alive() is None


def test_read_only_stays_so():
    ours = cupola.ones(3, device=HOST).broadcast_to(3)
    with pytest.raises(BufferError):
        ours.__dlpack__()
    views = [cupola.from_dlpack(Producer(ours.__dlpack__(max_version=(1, 0))))]
    if IS_VERSIONED:
        assert not np.from_dlpack(ours).flags.writeable
        views.append(cupola.from_dlpack(np.frombuffer(bytes(24))))
    for view in views:
        with fails("invalid_argument", "read-only"):
            view[1:] += 1


def test_a_view_whose_elements_overlap_is_not_written():
    theirs = np.lib.stride_tricks.as_strided(np.zeros(1), (4,), (0,))
    with pytest.raises(cupola.Error):
        cupola.from_dlpack(theirs).fill(1)
    assert not theirs.any()


def test_copies_on_request():
    x = cupola.arange(3)
    copy = cupola.from_dlpack(Producer(x.__dlpack__(dl_device=(1, 0), copy=True)))
    assert copy.device == HOST and copy.tolist() == [0, 1, 2] and copy.address != x.address
    with pytest.raises(BufferError):
        copy.__dlpack__(dl_device=(2, 0))
    with pytest.raises(ValueError, match="copy"):
        x.__array__(copy=False)


def test_another_kind_of_device_is_refused():
    with fails("unsupported"):
        cupola.from_dlpack(Producer(None, device=(10, 0)))


def test_a_process_ends_cleanly_with_memory_still_shared():
    script = """import cupola, numpy
a = cupola.from_dlpack(numpy.ones(9))
b = numpy.from_dlpack(cupola.ones(9, device="host"))
cycle = [numpy.from_dlpack(a), a.__dlpack__(), cupola.ones(9)]
cycle.append(cycle)"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (ended.returncode, ended.stderr) == (0, b"")
