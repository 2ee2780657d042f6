"""Holds the example `resnet18` against torchvision: resnet18_logits.py EXAMPLE WEIGHTS PICTURE."""

import subprocess
import sys
import tempfile

import numpy as np
from PIL import Image
from safetensors.torch import load_file
from torchvision import models, transforms

example, weights, picture = sys.argv[1:]
network = models.resnet18().eval().requires_grad_(False)
network.load_state_dict(load_file(weights))
resize = transforms.Resize(235, transforms.InterpolationMode.BICUBIC)
crop = transforms.CenterCrop(224)(resize(Image.open(picture).convert("RGB")))
standardize = transforms.Normalize([0.485, 0.456, 0.406], [0.229, 0.224, 0.225])
expected = network(standardize(transforms.ToTensor()(crop))[None]).numpy()

with tempfile.TemporaryDirectory() as folder:
    cropped, saved = f"{folder}/cropped.png", f"{folder}/logits.npy"
    crop.save(cropped)
    # Two libraries do not resize to the same pixels, so only the cropped picture can match closely.
    for arguments, tolerance in [([cropped], 1e-4), ([cropped, "--half"], 0.05), ([picture], 1)]:
        subprocess.run([example, weights, *arguments, "--logits", saved], check=True)
        logits = np.load(saved)
        error = np.abs(logits - expected).max()
        print(f"the logits differ from PyTorch's by at most {error:.1e}", flush=True)
        assert error < tolerance and logits.argmax() == expected.argmax()
