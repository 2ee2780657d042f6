"""The generators that need cuRAND."""

import numpy as np
from cupola.rand import Curand, Sobol
from scipy import stats
from support import DEVICE, HOST, close, each, fails, junk, same

# The seeds are fixed, so this is the chance that a right generator was unlucky once.
LEVEL = 1e-4


def drawn(make, name, *arguments, **options):
    """A draw, which the `_into` form must repeat."""
    values = getattr(make(), name)(*arguments, **options).numpy()
    getattr(make(), f"{name}_into")(
        *arguments[:-1], out := junk(values.shape, values.dtype), **options
    )
    same(out, values)
    return values


@each("engine", ["xorwow", "mrg32k3a", "mtgp32", "mt19937", "philox"])
def test_each_engine_is_uniform(engine):
    words = drawn(lambda: Curand(engine, 42), "words", 10_000)
    assert words.dtype == "uint32" and stats.kstest(words / 2**32, "uniform").pvalue > LEVEL


def test_the_host_gives_the_same_words():
    here, there = (Curand("xorwow", 42, device=device).words(100) for device in (DEVICE, HOST))
    same(here, there)
    assert Curand("xorwow", 43).words(100).tolist() != here.tolist()


@each(
    "name, arguments, dtype, distribution",
    [
        ("uniform", [-1, 3], None, stats.uniform(-1, 4)),
        ("normal", [2, 3], "float64", stats.norm(2, 3)),
        ("log_normal", [1, 0.5], None, stats.lognorm(0.5, scale=np.e)),
    ],
)
def test_distributions(name, arguments, dtype, distribution):
    values = drawn(lambda: Curand("philox", 42), name, *arguments, 10_001, dtype=dtype)
    assert stats.kstest(values, distribution.cdf).pvalue > LEVEL


def test_sobols_points_are_scipys():
    expected, sobol = stats.qmc.Sobol(3, scramble=False).random(64), Sobol(3)
    close(drawn(lambda: Sobol(3), "uniform", 0, 1, (64, 3)), expected, "float32", 1)
    sobol.seek(10)
    close(sobol.uniform(0, 1, (54, 3)), expected[10:], "float32", 1)
    with fails("shape"):
        sobol.uniform(0, 1, (4, 2))


def test_scrambled_points_fill_every_quantile():
    points = drawn(lambda: Sobol.scrambled(3), "normal", 1, 1, (64, 3), dtype="float64")
    cells = np.sort(np.floor(64 * stats.norm(1).cdf(points)), 0)
    same(cells, np.tile(np.arange(64.0)[:, None], 3))
