"""Calls from several threads."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import cupola
import numpy as np
import pytest
from support import DEVICE, HOST, same


def together(work, count=4):
    barrier = threading.Barrier(count, timeout=60)

    def begin(number):
        barrier.wait()
        return work(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(begin, range(count)))


def test_the_gil_is_released_during_a_call():
    a, out = cupola.ones((500, 500), device=HOST), cupola.zeros((500, 500), device=HOST)
    go, ran, usual = threading.Event(), [], sys.getswitchinterval()
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    # No thread is now made to yield, so the other runs only if a call lets it.
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        for _ in range(500):
            cupola.blas.matmul_into(a, a, out)
            if ran:
                break
        assert ran
    finally:
        sys.setswitchinterval(usual)
        other.join()


def test_writers_take_turns_and_readers_see_whole_writes():
    x = cupola.zeros(50_000, "int32")

    def work(number):
        view = x[:]
        with DEVICE.stream() if number % 2 else DEVICE:
            for _ in range(50):
                view += 1
                assert np.ptp(x.numpy()) == 0

    together(work)
    same(x, np.full(50_000, 200, "int32"))


def test_a_shared_generator_gives_each_number_once():
    generator = cupola.rand.Generator(5)
    drawn = together(lambda _: [generator.uniform(0, 1, 10).numpy() for _ in range(25)])
    same(np.sort(drawn, None), np.sort(cupola.rand.Generator(5).uniform(0, 1, 1000)))


def test_each_thread_has_its_own_errors_and_current_stream():
    x = cupola.zeros(1)

    def work(number):
        with DEVICE.stream() as stream:
            for _ in range(200):
                with pytest.raises(cupola.Error, match=f"77{number}"):
                    x[770 + number]
                assert DEVICE.current_stream() is stream

    together(work)
