"""Making, viewing, indexing and storing arrays."""

import copy

import cupola
import numpy as np
import pytest
from cupola import asarray
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as hnp
from support import DEVICE, DTYPES, HOST, both, each, fails, in_use, junk, same, sample

LAYOUTS = {
    "plain": lambda x: x,
    "fortran": np.asfortranarray,
    "backwards": lambda x: x[::-1, ::-2],
    "broadcast": lambda x: np.broadcast_to(x[0], (2, 4)),
    "swapped": lambda x: x.astype(x.dtype.newbyteorder()),
    "unaligned": lambda x: np.frombuffer(b"." + x.tobytes(), x.dtype, offset=1),
    "empty": lambda x: x[:0],
    "0-d": lambda x: x[1, 1, ...],
    "scalar": lambda x: x[1, 1],
}


@each("layout", LAYOUTS)
def test_asarray_copies_any_type_and_layout(layout):
    for dtype in DTYPES:
        x = LAYOUTS[layout](sample(dtype, (3, 4)))
        array = asarray(x)
        same(array.numpy(), np.asarray(x, dtype))
        assert (array.dtype, array.ndim, array.size) == (dtype, x.ndim, x.size)
        assert array.device == DEVICE and array.is_contiguous and array.is_writable


@given(hnp.arrays(st.sampled_from(DTYPES), hnp.array_shapes(min_dims=0, min_side=0)))
def test_every_bit_comes_back(x):
    assert asarray(x).numpy().tobytes() == x.tobytes()


def test_asarray_shares_ours_unless_asked_for_another():
    source = np.arange(4.0)
    x = asarray(source)
    source[0] = 9
    assert asarray(x) is x and asarray(x, DEVICE, dtype=float) is x
    same(asarray(x, dtype="int32"), np.arange(4, dtype="int32"))
    for moved in asarray(x, "host"), x.to_device(device=HOST), asarray(x, stream=HOST.stream()):
        assert moved.device == HOST
        same(asarray(moved, DEVICE), np.arange(4.0))


@each("x", [[[1, 2], [3, 4]], (1.5, 2), True, 2j, [], range(3)])
def test_asarray_takes_what_numpy_does(x):
    same(asarray(x), np.asarray(x))


def test_bfloat16_is_rounded_to_eight_bits():
    x = asarray([1 + 2**-7, 1 + 2**-9, 2.0**100], dtype="bfloat16")
    assert x.tolist() == [1 + 2**-7, 1, 2.0**100] and x[0].item() == 1 + 2**-7
    with fails("unsupported", "astype"):
        x.numpy()


def test_types_are_numpys():
    for name in DTYPES:
        dtype = cupola.DType(name)
        assert dtype == np.dtype(name) and dtype == np.dtype(name).type and dtype == name
        assert np.dtype(dtype) == name
    assert [cupola.DType(kind) for kind in (bool, int, float)] == ["bool", "int64", "float64"]
    assert cupola.DType.float64 not in (None, "float32", "nonsense", cupola.DType.int64, "(,")
    assert cupola.DType.int8 != "i8"


@each(
    "name, arguments",
    [
        ("zeros", [(2, 3)]),
        ("zeros", [np.array(3), "int8"]),
        ("zeros", [(), "bool"]),
        ("ones", [np.array([2, 1])]),
        ("full", [3, 1 - 2j]),
        ("full", [3, np.float16(0.1)]),
        ("full", [3, 2**64 - 1, "uint64"]),
        ("full", [3, -(2**63)]),
        ("eye", [3]),
        ("arange", [5]),
        ("arange", [5, -4, -2]),
        ("arange", [1, 2, 0.25]),
        ("arange", [1, 9, 3, "float32"]),
    ],
)
def test_creation(name, arguments):
    same(getattr(cupola, name)(*arguments), getattr(np, name)(*arguments))
    assert getattr(cupola, name)(*arguments, device="host").device == HOST


@st.composite
def indexed(draw):
    shape = draw(hnp.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=5))
    return sample("int32", shape), draw(hnp.basic_indices(shape, allow_newaxis=True))


@settings(max_examples=150)
@given(indexed())
def test_indexing(case):
    x, key = case
    same(asarray(x)[key], x[key])


@settings(max_examples=60)
@given(indexed(), st.sampled_from(["number", "ours", "numpy", "expression", "add"]))
def test_assignment_writes_only_the_view(case, how):
    x, key = case
    array, value = asarray(x), sample("int32", x[key].shape, seed=1)
    if how == "add":
        array[key] += 3
        x[key] += 3
    else:
        forms = {"ours": asarray(value), "numpy": value, "expression": asarray(value).expr()}
        array[key], x[key] = forms.get(how, 7), 7 if how == "number" else value
    same(array, x)


def test_assignment_broadcasts_and_reads_an_overlap_first():
    x = sample("int32", (4, 4))
    array = asarray(x)
    for a in x, array:
        a[1:] = a[:-1]
        a[...] = a.T
        a[:2] = a[1, ::-1]
        a[3] = [1, 2, 3, 4]
    same(array, x)


def test_views():
    x = sample("int32", (2, 3, 4))
    a = asarray(x)
    windows = np.lib.stride_tricks.sliding_window_view(x, 2, 2)[:, :, ::2]
    for view, expected in [
        (a.T, x.T),
        (a.permute(1, -1, 0), x.transpose(1, 2, 0)),
        (a.swap_axes(0, -2), x.swapaxes(0, 1)),
        (a.reshape(4, -1), x.reshape(4, -1)),
        (a.reshape([24]), x.ravel()),
        (a[0].broadcast_to((5, 3, 4)), np.broadcast_to(x[0], (5, 3, 4))),
        (a.windows(2, 2, 2), windows),
        (a[a[0, 0].argmax() % 2, np.uint8(1)], x[x[0, 0].argmax() % 2, 1]),
    ]:
        same(view, expected)
        assert view.strides == tuple(stride // 4 for stride in expected.strides)
        assert view.may_overlap(a) and view.is_writable == expected.flags.writeable
    assert not a[0].may_overlap(a[1]) and a[1].address == a.address + 48


def test_complex_numbers_as_pairs():
    z = sample("complex64", 3)
    pairs = asarray(z).as_real()
    same(pairs, np.stack([z.real, z.imag], -1))
    same(pairs.as_complex(), z)


def test_memory_lives_as_long_as_any_view():
    before = in_use(DEVICE)
    view = cupola.arange(100_000)[-2:]
    assert in_use(DEVICE) >= before + 800_000 and view.tolist() == [99_998, 99_999]
    del view
    assert in_use(DEVICE) == before


def test_pythons_protocols():
    x = asarray([[1.5, 2.0], [3.0, 0.0]])
    assert len(x) == 2 and [row.tolist() for row in x] == x.tolist() == [[1.5, 2], [3, 0]]
    assert (float(x[0, 0]), int(x[0, 0]), complex(x[0, 1]), bool(x[1, 1])) == (1.5, 1, 2, False)
    assert f"{x[0, 0]:.2f}" == "1.50" and "abc"[asarray(1)] == "b"
    assert repr(x[0]) == f"Array([1.5, 2. ], shape=(2,), dtype=float64, device={DEVICE})"
    assert repr(cupola.zeros(2000)) == f"Array(shape=(2000,), dtype=float64, device={DEVICE})"
    same(np.asarray(x, "float32"), np.float32(x.tolist()))
    for duplicate in x.copy(), copy.copy(x), copy.deepcopy([x])[0]:
        assert duplicate.tolist() == x.tolist() and not duplicate.may_overlap(x)
    for refused in lambda: len(x[0, 0]), lambda: hash(x), lambda: range(x[0, 0]), cupola.Array:
        with pytest.raises(TypeError):
            refused()


def test_ordinary_memory():
    x, target = junk((2, 2), "uint8"), bytearray(4)
    x.T.write(b"\1\2\3\4")
    x.read(target)
    assert target == b"\1\3\2\4"
    same(cupola.Array.from_memory(memoryview(target), [2], "uint16"), np.uint16([0x301, 0x402]))


@each("dtype", ["float32", "int64"])
@given(data=st.data())
def test_sorting_is_stable_with_nans_last(dtype, data):
    x = data.draw(hnp.arrays(dtype, hnp.array_shapes(min_dims=2, max_dims=2, max_side=9)))
    axis = data.draw(st.integers(-2, 1))
    out = junk(x.shape, dtype)
    asarray(x).sort_into(out, axis=axis)
    for result in out, asarray(x).sort(axis=axis):
        same(result, np.sort(x, axis))
    same(both(asarray(x), "argsort", axis=axis), np.argsort(x, axis, kind="stable"))


@given(hnp.arrays("int64", st.integers(0, 6), elements=st.integers(-3, 2)), st.integers(-1, 1))
def test_take_and_concatenate(indices, axis):
    x = sample("float32", (3, 4))
    taken = asarray(x).take(asarray(indices), axis)
    same(taken, x.take(indices, axis))
    same(cupola.concatenate([taken, asarray(x)], axis), np.concatenate([taken.numpy(), x], axis))


@each("dtype", DTYPES)
def test_npy_files_pass_both_ways(dtype, tmp_path):
    x, path = sample(dtype, (2, 3)), tmp_path / "größe.npy"
    asarray(x).save_npy(path)
    same(np.load(path), x)
    np.save(path, x[::-1])
    same(cupola.load_npy(str(path)), x[::-1])


def test_npy_files_of_other_layouts(tmp_path):
    x = sample("int32", (2, 3))
    np.save(tmp_path / "x.npy", np.asfortranarray(x.astype(">i4")))
    same(cupola.load_npy(bytes(tmp_path / "x.npy")), x)
