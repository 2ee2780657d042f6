"""The tests run on `Device.best()`, which CUPOLA_DEVICE names."""

import os
import tempfile

import pytest
from hypothesis import HealthCheck, configuration, settings

pytest.register_assert_rewrite("support")

collect_ignore = [] if os.environ.get("CUPOLA_DEVICE", "").startswith("cuda") else ["gpu"]

# Hypothesis would leave its caches in the working folder.
_home = tempfile.TemporaryDirectory()
configuration.set_hypothesis_home_dir(_home.name)
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
