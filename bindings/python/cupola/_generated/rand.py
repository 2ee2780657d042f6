"""Random numbers. A seed gives the same ones on every device, and in every language.

Generated from crates/capi/src/api by `cargo xtask bindings`.
"""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Literal, TypeAlias

import cupola
from cupola import _native
from cupola._generated import core as _core

__all__ = ["Engine", "Curand", "Sobol", "Generator"]

Engine: TypeAlias = Literal["xorwow", "mrg32k3a", "mtgp32", "mt19937", "philox"]
"""One of cuRAND's pseudorandom engines."""
_ENGINE = _native.Choices[Engine]("xorwow", "mrg32k3a", "mtgp32", "mt19937", "philox")


class Curand(_native.Handle):
    """A generator of cuRAND's, for matching other programs that use it. The host needs cuRAND
    too.
    """

    __slots__ = ()
    _free = _native.destructor("cupola_rand_curand_free")

    def __init__(
        self,
        engine: cupola.rand.Engine,
        seed: int,
        *,
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """A generator on the stream's device, in cuRAND's default ordering."""
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_curand_new(
            stream._pointer, _ENGINE.code(engine, "engine"), _native.unsigned(seed, "seed"), result_
        ):
            raise _native.failure(failed_)
        self._adopt(result_, stream._place)

    def words(
        self, shape: int | Sequence[int], *, stream: cupola.Stream | None = None
    ) -> cupola.Array:
        """The engine's words, as u32."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_curand_words(
            stream._pointer,
            _native.pointer(self, cupola.rand.Curand, "curand"),
            *_native.size_list(shape, "shape"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def words_into(self, out: cupola.Array, *, stream: cupola.Stream | None = None) -> None:
        """`words` into `out`."""
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_curand_words_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Curand, "curand"),
            _native.pointer(out, cupola.Array, "out"),
        ):
            raise _native.failure(failed_)

    def uniform(
        self,
        low: float,
        high: float,
        shape: int | Sequence[int],
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """Uniform numbers from `low` to before `high`, scaled from cuRAND's.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_curand_uniform(
            stream._pointer,
            _native.pointer(self, cupola.rand.Curand, "curand"),
            _native.real(low, "low"),
            _native.real(high, "high"),
            *_native.size_list(shape, "shape"),
            _float_options(dtype),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def uniform_into(
        self,
        low: float,
        high: float,
        out: cupola.Array,
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`uniform` into `out`.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_curand_uniform_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Curand, "curand"),
            _native.real(low, "low"),
            _native.real(high, "high"),
            _native.pointer(out, cupola.Array, "out"),
            _float_options(dtype),
        ):
            raise _native.failure(failed_)

    def normal(
        self,
        mean: float,
        deviation: float,
        shape: int | Sequence[int],
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """Normal numbers with this mean and standard deviation.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_curand_normal(
            stream._pointer,
            _native.pointer(self, cupola.rand.Curand, "curand"),
            _native.real(mean, "mean"),
            _native.real(deviation, "deviation"),
            *_native.size_list(shape, "shape"),
            _float_options(dtype),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def normal_into(
        self,
        mean: float,
        deviation: float,
        out: cupola.Array,
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`normal` into `out`.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_curand_normal_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Curand, "curand"),
            _native.real(mean, "mean"),
            _native.real(deviation, "deviation"),
            _native.pointer(out, cupola.Array, "out"),
            _float_options(dtype),
        ):
            raise _native.failure(failed_)

    def log_normal(
        self,
        mean: float,
        deviation: float,
        shape: int | Sequence[int],
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """Numbers whose logarithms are normal.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_curand_log_normal(
            stream._pointer,
            _native.pointer(self, cupola.rand.Curand, "curand"),
            _native.real(mean, "mean"),
            _native.real(deviation, "deviation"),
            *_native.size_list(shape, "shape"),
            _float_options(dtype),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def log_normal_into(
        self,
        mean: float,
        deviation: float,
        out: cupola.Array,
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`log_normal` into `out`.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_curand_log_normal_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Curand, "curand"),
            _native.real(mean, "mean"),
            _native.real(deviation, "deviation"),
            _native.pointer(out, cupola.Array, "out"),
            _float_options(dtype),
        ):
            raise _native.failure(failed_)


class Sobol(_native.Handle):
    """Sobol's points, which fill a cube more evenly than random ones. A draw has the shape
    `[points, dimensions]`. The host needs cuRAND too.
    """

    __slots__ = ()
    _free = _native.destructor("cupola_rand_sobol_free")

    def __init__(
        self,
        dimensions: int,
        *,
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """The plain sequence, in 1 to 20,000 dimensions."""
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_sobol_new(
            stream._pointer, _native.size(dimensions, "dimensions"), result_
        ):
            raise _native.failure(failed_)
        self._adopt(result_, stream._place)

    @staticmethod
    def scrambled(
        dimensions: int,
        *,
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.rand.Sobol:
        """The scrambled sequence, which has 2^32 points and no seed."""
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_sobol_scrambled(
            stream._pointer, _native.size(dimensions, "dimensions"), result_
        ):
            raise _native.failure(failed_)
        return cupola.rand.Sobol._adopted(result_, stream._place)

    def seek(self, point: int, *, stream: cupola.Stream | None = None) -> None:
        """Moves to the point with this index."""
        stream = _native.stream_for(stream, self)
        if failed_ := _cupola_rand_sobol_seek(
            stream._pointer,
            _native.pointer(self, cupola.rand.Sobol, "sobol"),
            _native.unsigned(point, "point"),
        ):
            raise _native.failure(failed_)

    def uniform(
        self,
        low: float,
        high: float,
        shape: int | Sequence[int],
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """The next points, with every coordinate from `low` to before `high`.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_sobol_uniform(
            stream._pointer,
            _native.pointer(self, cupola.rand.Sobol, "sobol"),
            _native.real(low, "low"),
            _native.real(high, "high"),
            *_native.size_list(shape, "shape"),
            _float_options(dtype),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def uniform_into(
        self,
        low: float,
        high: float,
        out: cupola.Array,
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`uniform` into `out`.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_sobol_uniform_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Sobol, "sobol"),
            _native.real(low, "low"),
            _native.real(high, "high"),
            _native.pointer(out, cupola.Array, "out"),
            _float_options(dtype),
        ):
            raise _native.failure(failed_)

    def normal(
        self,
        mean: float,
        deviation: float,
        shape: int | Sequence[int],
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """The next points, with each coordinate turned into its quantile of a normal
        distribution.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_sobol_normal(
            stream._pointer,
            _native.pointer(self, cupola.rand.Sobol, "sobol"),
            _native.real(mean, "mean"),
            _native.real(deviation, "deviation"),
            *_native.size_list(shape, "shape"),
            _float_options(dtype),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def normal_into(
        self,
        mean: float,
        deviation: float,
        out: cupola.Array,
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`normal` into `out`.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_sobol_normal_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Sobol, "sobol"),
            _native.real(mean, "mean"),
            _native.real(deviation, "deviation"),
            _native.pointer(out, cupola.Array, "out"),
            _float_options(dtype),
        ):
            raise _native.failure(failed_)


class Generator(_native.Handle):
    """Random numbers from Philox4x32-10. An element's value depends only on the seed, the
    substream and its position in the sequence. In a recorded graph, each replay draws new
    ones.
    """

    __slots__ = ()
    _free = _native.destructor("cupola_rand_generator_free")

    def __init__(
        self,
        seed: int,
        *,
        substream: int = 0,
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """A generator on the stream's device.

        Keyword Args:
            substream: Below 2^32. Give each process or GPU of a job its own.
        """
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_generator_new(
            stream._pointer, _native.unsigned(seed, "seed"), _generator_options(substream), result_
        ):
            raise _native.failure(failed_)
        self._adopt(result_, stream._place)

    @staticmethod
    def from_state(
        state: str,
        *,
        device: cupola.Device | str | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.rand.Generator:
        """A generator on the stream's device that goes on from a `state`, wherever that was
        saved.
        """
        stream = _native.stream_on(stream, device)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_generator_from_state(
            stream._pointer, _native.text(state, "state"), result_
        ):
            raise _native.failure(failed_)
        return cupola.rand.Generator._adopted(result_, stream._place)

    def state(self, *, stream: cupola.Stream | None = None) -> str:
        """All that its future numbers depend on, as one line of text. Synchronises."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_generator_state(
            stream._pointer, _native.pointer(self, cupola.rand.Generator, "generator"), result_
        ):
            raise _native.failure(failed_)
        return _native.taken_text(result_)

    def skip(self, count: int, *, stream: cupola.Stream | None = None) -> None:
        """Moves on as drawing `count` elements would, in constant time."""
        stream = _native.stream_for(stream, self)
        if failed_ := _cupola_rand_generator_skip(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.unsigned(count, "count"),
        ):
            raise _native.failure(failed_)

    def seek(self, position: int, *, stream: cupola.Stream | None = None) -> None:
        """Moves to `position`, ahead or back."""
        stream = _native.stream_for(stream, self)
        if failed_ := _cupola_rand_generator_seek(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.unsigned(position, "position"),
        ):
            raise _native.failure(failed_)

    def spawn(self, *, stream: cupola.Stream | None = None) -> cupola.rand.Generator:
        """A generator on the stream's device whose numbers are independent of this one's."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_generator_spawn(
            stream._pointer, _native.pointer(self, cupola.rand.Generator, "generator"), result_
        ):
            raise _native.failure(failed_)
        return cupola.rand.Generator._adopted(result_, stream._place)

    def uniform(
        self,
        low: float,
        high: float,
        shape: int | Sequence[int],
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """Uniform numbers from `low` to before `high`.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_generator_uniform(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.real(low, "low"),
            _native.real(high, "high"),
            *_native.size_list(shape, "shape"),
            _float_options(dtype),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def uniform_into(
        self,
        low: float,
        high: float,
        out: cupola.Array,
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`uniform` into `out`.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_generator_uniform_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.real(low, "low"),
            _native.real(high, "high"),
            _native.pointer(out, cupola.Array, "out"),
            _float_options(dtype),
        ):
            raise _native.failure(failed_)

    def normal(
        self,
        mean: float,
        deviation: float,
        shape: int | Sequence[int],
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """Normal numbers with this mean and standard deviation.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_generator_normal(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.real(mean, "mean"),
            _native.real(deviation, "deviation"),
            *_native.size_list(shape, "shape"),
            _float_options(dtype),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def normal_into(
        self,
        mean: float,
        deviation: float,
        out: cupola.Array,
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`normal` into `out`.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_generator_normal_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.real(mean, "mean"),
            _native.real(deviation, "deviation"),
            _native.pointer(out, cupola.Array, "out"),
            _float_options(dtype),
        ):
            raise _native.failure(failed_)

    def log_normal(
        self,
        mean: float,
        deviation: float,
        shape: int | Sequence[int],
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """Numbers whose logarithms are normal.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_generator_log_normal(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.real(mean, "mean"),
            _native.real(deviation, "deviation"),
            *_native.size_list(shape, "shape"),
            _float_options(dtype),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def log_normal_into(
        self,
        mean: float,
        deviation: float,
        out: cupola.Array,
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`log_normal` into `out`.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_generator_log_normal_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.real(mean, "mean"),
            _native.real(deviation, "deviation"),
            _native.pointer(out, cupola.Array, "out"),
            _float_options(dtype),
        ):
            raise _native.failure(failed_)

    def exponential(
        self,
        scale: float,
        shape: int | Sequence[int],
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """Exponential numbers, whose mean is `scale`.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_generator_exponential(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.real(scale, "scale"),
            *_native.size_list(shape, "shape"),
            _float_options(dtype),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def exponential_into(
        self,
        scale: float,
        out: cupola.Array,
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`exponential` into `out`.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_generator_exponential_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.real(scale, "scale"),
            _native.pointer(out, cupola.Array, "out"),
            _float_options(dtype),
        ):
            raise _native.failure(failed_)

    def gamma(
        self,
        alpha: float,
        scale: float,
        shape: int | Sequence[int],
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """Gamma numbers with the shape parameter `alpha`. Their mean is `alpha * scale`.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_generator_gamma(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.real(alpha, "alpha"),
            _native.real(scale, "scale"),
            *_native.size_list(shape, "shape"),
            _float_options(dtype),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def gamma_into(
        self,
        alpha: float,
        scale: float,
        out: cupola.Array,
        *,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`gamma` into `out`.

        Keyword Args:
            dtype: A float type. By default f32, or that of the output.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_generator_gamma_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.real(alpha, "alpha"),
            _native.real(scale, "scale"),
            _native.pointer(out, cupola.Array, "out"),
            _float_options(dtype),
        ):
            raise _native.failure(failed_)

    def poisson(
        self, mean: float, shape: int | Sequence[int], *, stream: cupola.Stream | None = None
    ) -> cupola.Array:
        """Poisson counts of i64 with this mean."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_generator_poisson(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.real(mean, "mean"),
            *_native.size_list(shape, "shape"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def poisson_into(
        self, mean: float, out: cupola.Array, *, stream: cupola.Stream | None = None
    ) -> None:
        """`poisson` into `out`."""
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_generator_poisson_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.real(mean, "mean"),
            _native.pointer(out, cupola.Array, "out"),
        ):
            raise _native.failure(failed_)

    def bernoulli(
        self, probability: float, shape: int | Sequence[int], *, stream: cupola.Stream | None = None
    ) -> cupola.Array:
        """Bools that are true with this probability."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_generator_bernoulli(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.real(probability, "probability"),
            *_native.size_list(shape, "shape"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def bernoulli_into(
        self, probability: float, out: cupola.Array, *, stream: cupola.Stream | None = None
    ) -> None:
        """`bernoulli` into `out`."""
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_generator_bernoulli_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.real(probability, "probability"),
            _native.pointer(out, cupola.Array, "out"),
        ):
            raise _native.failure(failed_)

    def integers(
        self,
        low: cupola.Value,
        high: cupola.Value,
        shape: int | Sequence[int],
        *,
        endpoint: bool = False,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """Integers from `low` to before `high`, each exactly as likely as any other.

        Keyword Args:
            endpoint: Whether `high` itself may come.
            dtype: An integer type. By default i64, or that of the output.
        """
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_generator_integers(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.value(low, "low"),
            _native.value(high, "high"),
            *_native.size_list(shape, "shape"),
            _integer_options(endpoint, dtype),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def integers_into(
        self,
        low: cupola.Value,
        high: cupola.Value,
        out: cupola.Array,
        *,
        endpoint: bool = False,
        dtype: cupola.DTypeLike | None = None,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`integers` into `out`.

        Keyword Args:
            endpoint: Whether `high` itself may come.
            dtype: An integer type. By default i64, or that of the output.
        """
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_generator_integers_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.value(low, "low"),
            _native.value(high, "high"),
            _native.pointer(out, cupola.Array, "out"),
            _integer_options(endpoint, dtype),
        ):
            raise _native.failure(failed_)

    def permutation(
        self, shape: int | Sequence[int], *, stream: cupola.Stream | None = None
    ) -> cupola.Array:
        """The positions along the last axis, as i64, in a random order for each row."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_rand_generator_permutation(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            *_native.size_list(shape, "shape"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def permutation_into(self, out: cupola.Array, *, stream: cupola.Stream | None = None) -> None:
        """`permutation` into `out`."""
        stream = _native.stream_for(stream, self, out)
        if failed_ := _cupola_rand_generator_permutation_into(
            stream._pointer,
            _native.pointer(self, cupola.rand.Generator, "generator"),
            _native.pointer(out, cupola.Array, "out"),
        ):
            raise _native.failure(failed_)


_GENERATOR_OPTIONS = _native.Options(ctypes.c_size_t)


def _generator_options(substream: object) -> object:
    return _GENERATOR_OPTIONS(_native.size(substream, "substream"))


_INTEGER_OPTIONS = _native.Options(ctypes.c_bool, ctypes.c_int32)


def _integer_options(endpoint: object, dtype: object) -> object:
    return _INTEGER_OPTIONS(
        _native.flag(endpoint, "endpoint"),
        _native.NO_CHOICE
        if dtype is None
        else _core._DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
    )


_FLOAT_OPTIONS = _native.Options(ctypes.c_int32)


def _float_options(dtype: object) -> object:
    return _FLOAT_OPTIONS(
        _native.NO_CHOICE
        if dtype is None
        else _core._DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype")
    )


_cupola_rand_curand_new = _native.function(
    "cupola_rand_curand_new",
    ctypes.c_void_p,
    ctypes.c_int32,
    ctypes.c_uint64,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_curand_words = _native.function(
    "cupola_rand_curand_words",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_curand_words_into = _native.function(
    "cupola_rand_curand_words_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_rand_curand_uniform = _native.function(
    "cupola_rand_curand_uniform",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_curand_uniform_into = _native.function(
    "cupola_rand_curand_uniform_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_rand_curand_normal = _native.function(
    "cupola_rand_curand_normal",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_curand_normal_into = _native.function(
    "cupola_rand_curand_normal_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_rand_curand_log_normal = _native.function(
    "cupola_rand_curand_log_normal",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_curand_log_normal_into = _native.function(
    "cupola_rand_curand_log_normal_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_rand_generator_new = _native.function(
    "cupola_rand_generator_new",
    ctypes.c_void_p,
    ctypes.c_uint64,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_generator_from_state = _native.function(
    "cupola_rand_generator_from_state",
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_generator_state = _native.function(
    "cupola_rand_generator_state", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_rand_generator_skip = _native.function(
    "cupola_rand_generator_skip", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_uint64
)
_cupola_rand_generator_seek = _native.function(
    "cupola_rand_generator_seek", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_uint64
)
_cupola_rand_generator_spawn = _native.function(
    "cupola_rand_generator_spawn", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_rand_generator_uniform = _native.function(
    "cupola_rand_generator_uniform",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_generator_uniform_into = _native.function(
    "cupola_rand_generator_uniform_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_rand_generator_normal = _native.function(
    "cupola_rand_generator_normal",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_generator_normal_into = _native.function(
    "cupola_rand_generator_normal_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_rand_generator_log_normal = _native.function(
    "cupola_rand_generator_log_normal",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_generator_log_normal_into = _native.function(
    "cupola_rand_generator_log_normal_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_rand_generator_exponential = _native.function(
    "cupola_rand_generator_exponential",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_generator_exponential_into = _native.function(
    "cupola_rand_generator_exponential_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_rand_generator_gamma = _native.function(
    "cupola_rand_generator_gamma",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_generator_gamma_into = _native.function(
    "cupola_rand_generator_gamma_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_rand_generator_poisson = _native.function(
    "cupola_rand_generator_poisson",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_generator_poisson_into = _native.function(
    "cupola_rand_generator_poisson_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_void_p,
)
_cupola_rand_generator_bernoulli = _native.function(
    "cupola_rand_generator_bernoulli",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_generator_bernoulli_into = _native.function(
    "cupola_rand_generator_bernoulli_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_void_p,
)
_cupola_rand_generator_integers = _native.function(
    "cupola_rand_generator_integers",
    ctypes.c_void_p,
    ctypes.c_void_p,
    _native.RawValue,
    _native.RawValue,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_generator_integers_into = _native.function(
    "cupola_rand_generator_integers_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    _native.RawValue,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_rand_generator_permutation = _native.function(
    "cupola_rand_generator_permutation",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_generator_permutation_into = _native.function(
    "cupola_rand_generator_permutation_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_rand_sobol_new = _native.function(
    "cupola_rand_sobol_new", ctypes.c_void_p, ctypes.c_size_t, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_rand_sobol_scrambled = _native.function(
    "cupola_rand_sobol_scrambled", ctypes.c_void_p, ctypes.c_size_t, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_rand_sobol_seek = _native.function(
    "cupola_rand_sobol_seek", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_uint64
)
_cupola_rand_sobol_uniform = _native.function(
    "cupola_rand_sobol_uniform",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_sobol_uniform_into = _native.function(
    "cupola_rand_sobol_uniform_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_rand_sobol_normal = _native.function(
    "cupola_rand_sobol_normal",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_char_p,
    ctypes.c_size_t,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_rand_sobol_normal_into = _native.function(
    "cupola_rand_sobol_normal_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_double,
    ctypes.c_double,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
