"""Element types."""

from __future__ import annotations

import enum
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike as NumPyLike

from cupola._native import Error, dtype_word

DTypeLike: TypeAlias = "DType | NumPyLike"
"""A `DType`, or what NumPy takes for one, such as `np.float32` or "float32", or PyTorch's."""


class DType(enum.Enum):
    """An element type, under NumPy's name for it. It is equal to NumPy's type."""

    bool_ = "bool"
    uint8 = "u8"
    int8 = "i8"
    uint16 = "u16"
    int16 = "i16"
    uint32 = "u32"
    int32 = "i32"
    uint64 = "u64"
    int64 = "i64"
    float16 = "f16"
    bfloat16 = "bf16"
    float32 = "f32"
    float64 = "f64"
    complex64 = "complex_f32"
    complex128 = "complex_f64"

    @classmethod
    def _missing_(cls, value: Any) -> DType | None:
        try:
            if type(value).__module__ == "torch":
                value = str(value).removeprefix("torch.")
            is_named = isinstance(value, str) and value in cls.__members__
            name = value if is_named or value is None else np.dtype(value).name
        except (SyntaxError, TypeError, ValueError):
            return None
        return cls.__members__.get("bool_" if name == "bool" else name)

    @property
    def dtype(self) -> np.dtype[Any]:
        """NumPy's type. Through this, NumPy takes a `DType` for one of its own."""
        if self is DType.bfloat16:
            raise Error("unsupported", 'NumPy has no bfloat16; use `astype("float32")` first')
        return np.dtype(str(self))

    def __eq__(self, other: object) -> bool:
        try:
            return self.value == dtype_word(other, "other")
        except Error:
            return False

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return self.name.rstrip("_")
