"""Random numbers, the same for a seed on every device."""

from cupola._generated.rand import *
