"""What the generated modules are written in terms of."""

from cupola._native.arguments import *
from cupola._native.handles import *
from cupola._native.library import *
from cupola._native.lists import *
from cupola._native.streams import *
