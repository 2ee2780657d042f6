"""Arrays on NVIDIA GPUs, and on the CPU where there is none.

>>> import cupola
>>> a = cupola.asarray([[1.0, 2.0], [3.0, 4.0]])
>>> (a @ a).numpy().tolist()
[[7.0, 10.0], [15.0, 22.0]]

Functions have the names that they have in Rust, and take their options as keywords. Each runs on
its `stream`, or else on the current stream of its arrays' device.
"""

import os as _os
import site as _site
from typing import TYPE_CHECKING as _TYPE_CHECKING
from typing import TypeAlias as _TypeAlias

from cupola import blas as blas
from cupola import dnn as dnn
from cupola import fft as fft
from cupola import graph as graph
from cupola import neighbors as neighbors
from cupola import rand as rand
from cupola import solver as solver
from cupola import sparse as sparse
from cupola._array import Array as Array
from cupola._create import arange as arange
from cupola._create import asarray as asarray
from cupola._create import eye as eye
from cupola._create import full as full
from cupola._create import ones as ones
from cupola._create import zeros as zeros
from cupola._devices import Device as Device
from cupola._devices import Recording as Recording
from cupola._devices import Stream as Stream
from cupola._dlpack import from_dlpack as from_dlpack
from cupola._dtype import DType as DType
from cupola._dtype import DTypeLike as DTypeLike
from cupola._generated.core import *
from cupola._native import Error as Error
from cupola._operators import Expr as Expr

if _TYPE_CHECKING:
    import numpy as _np

Value: _TypeAlias = "complex | _np.generic | Array | Expr | bytes"
"""A number, which takes the type that is needed, an array, an expression, or a kernel's struct."""

load_npy = Array.load_npy

__version__ = version()

# The extras install NVIDIA's libraries as packages, whether or not an environment is activated.
_own_folder = _os.path.dirname(_os.path.dirname(__file__))
_user_folder = _site.getusersitepackages() if _site.ENABLE_USER_SITE else _own_folder
for _folder in (_own_folder, _user_folder, *_site.getsitepackages()):
    if _os.path.isdir(f"{_folder}/nvidia"):
        suggest_toolkit(f"{_folder}/nvidia")
