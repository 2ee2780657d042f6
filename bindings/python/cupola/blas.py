"""Matrix products, and the routines of BLAS."""

from cupola._generated.blas import *
