"""`cupola.rand`: the promised sequence, and distributions by `scipy.stats`."""

import numpy as np
from cupola.rand import Generator
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from support import HOST, each, junk, same

COUNT = 20_000
# The seeds are fixed, so this is the chance that a right generator was unlucky once.
LEVEL = 1e-4


def words(generator, count):
    return generator.integers(0, 2**32, count, dtype="uint32").numpy()


def philox(counter, key):
    for _ in range(10):
        first, second = 0xD2511F53 * counter[0], 0xCD9E8D57 * counter[2]
        high = (second >> 32) ^ counter[1] ^ key[0], (first >> 32) ^ counter[3] ^ key[1]
        counter = high[0], second % 2**32, high[1], first % 2**32
        key = (key[0] + 0x9E3779B9) % 2**32, (key[1] + 0xBB67AE85) % 2**32
    return counter


def drawn(name, *arguments, **options):
    """A draw, which the `_into` form must repeat."""
    values = getattr(Generator(1), name)(*arguments, COUNT, **options).numpy()
    out = junk(COUNT, values.dtype)
    getattr(Generator(1), f"{name}_into")(*arguments, out, **options)
    same(out, values)
    return values


def test_the_known_answer_of_philox():
    same(words(Generator(0), 4), np.uint32([0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8]))


@given(st.integers(0, 2**64 - 1), st.integers(0, 2**32 - 1), st.integers(0, 2**60))
def test_the_sequence(seed, substream, group):
    generator = Generator(seed, substream=substream)
    generator.seek(4 * group)
    expected = philox((group % 2**32, group >> 32, substream, 0), (seed % 2**32, seed >> 32))
    same(words(generator, 4), np.uint32(expected))


@each("dtype", [None, "float64"])
@each(
    "name, arguments, distribution",
    [
        ("uniform", [-1, 3], stats.uniform(-1, 4)),
        ("normal", [2, 3], stats.norm(2, 3)),
        ("log_normal", [1, 0.5], stats.lognorm(0.5, scale=np.e)),
        ("exponential", [3], stats.expon(scale=3)),
        ("gamma", [0.7, 2], stats.gamma(0.7, scale=2)),
    ],
)
def test_continuous_distributions(name, arguments, distribution, dtype):
    values = drawn(name, *arguments, dtype=dtype)
    assert values.dtype == (dtype or "float32")
    assert stats.kstest(values, distribution.cdf).pvalue > LEVEL


@each(
    "name, arguments, options, distribution",
    [
        ("poisson", [3.5], {}, stats.poisson(3.5)),
        ("poisson", [40], {}, stats.poisson(40)),
        ("bernoulli", [0.3], {}, stats.bernoulli(0.3)),
        ("integers", [-3, 4], {}, stats.randint(-3, 4)),
        ("integers", [1, 6], {"endpoint": True, "dtype": "uint8"}, stats.randint(1, 7)),
    ],
)
def test_discrete_distributions(name, arguments, options, distribution):
    values = drawn(name, *arguments, **options).astype("int64")
    low, high = distribution.support()
    assert low <= values.min() and values.max() <= high
    # The tails are pooled, so that every bin expects enough.
    low, high = (int(end) for end in distribution.ppf([0.005, 0.995]))
    counts = np.bincount(values.clip(low, high) - low, minlength=high - low + 1)
    shares = np.diff([0, *distribution.cdf(np.arange(low, high)), 1])
    assert stats.chisquare(counts, COUNT * shares).pvalue > LEVEL


def test_permutation():
    order = drawn("permutation")
    same(np.sort(order), np.arange(COUNT))
    assert stats.spearmanr(order, np.arange(COUNT)).pvalue > LEVEL


@given(st.integers(0, 50))
def test_skipping_and_resuming(count):
    whole, drawing, skipping = words(Generator(7), 60), Generator(7), Generator(7)
    words(drawing, count)
    skipping.skip(count)
    state = drawing.state()
    assert state == f"cupola-philox/1 seed=7 substream=0 position={count} spawned=0"
    for generator in (
        skipping,
        Generator.from_state(state),
        Generator.from_state(state, device=HOST),
    ):
        same(words(generator, 60 - count), whole[count:])


def test_children_have_the_promised_seeds():
    parent = Generator(7)
    for child in range(2):
        low, high, substream, _ = philox((child, 0, 0, 6), (7, 0))
        same(words(parent.spawn(), 8), words(Generator(high << 32 | low, substream=substream), 8))
