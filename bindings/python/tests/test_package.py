"""The package as a whole: its report, its loading, and its manual."""

import doctest
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import cupola
from support import DEVICE, fails

# A copy of the tests is told where the manual is.
MANUAL = Path(os.environ.get("CUPOLA_MANUAL") or Path(__file__).parent / "../../../docs/python.md")


def python(*arguments, **variables):
    command, variables = [sys.executable, *arguments], {**os.environ, **variables}
    return subprocess.run(command, env=variables, capture_output=True, text=True, check=False)


def test_the_doctor():
    diagnosis = cupola.doctor()
    assert diagnosis.is_healthy and json.loads(diagnosis.json)["healthy"] is True
    assert DEVICE.is_host or DEVICE.name in diagnosis.text
    command = python("-m", "cupola")
    assert command.returncode == 0
    assert command.stdout.splitlines()[-1] == diagnosis.text.splitlines()[-1]


def test_the_version():
    assert re.match(r"\d+\.\d+\.\d+", cupola.__version__) and cupola.version() == cupola.__version__


def test_a_toolkit_is_a_folder(tmp_path):
    with fails("io"):
        cupola.suggest_toolkit(tmp_path / "missing")


def test_a_missing_library_says_what_to_do(tmp_path):
    failure = python("-c", "import cupola", CUPOLA_LIBRARY=str(tmp_path / "missing.so")).stderr
    assert "ImportError" in failure and "install the wheel" in failure


def test_importing_needs_only_numpy():
    script = "import cupola, sys; print({'scipy', 'torch', 'cupy'} & {*sys.modules})"
    assert python("-c", script).stdout == "set()\n"


def test_the_example_in_the_docstring():
    result = doctest.testmod(cupola)
    assert result.attempted > 0 and result.failed == 0


def test_the_examples_in_the_manual():
    examples, names = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL), {}
    examples = [code for code in examples if not (DEVICE.is_host and "# needs a GPU" in code)]
    assert examples
    for code in examples:
        exec(compile(code, MANUAL, "exec"), names)  # noqa: S102
