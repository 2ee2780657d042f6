"""The layers of neural networks and their gradients, as in PyTorch."""

from cupola._generated.dnn import *
