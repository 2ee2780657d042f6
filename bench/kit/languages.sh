#!/usr/bin/env bash
# Runs the examples and the tests of C, Python and Java from the built files, on the first GPU.
set -uo pipefail

usage="usage: run.sh OUT_DIR [c] [java] [python] [calls]

With no words it runs all four. calls times small calls from Python beside PyTorch and CuPy.
Writes a log for each. Needs a C compiler.

  PYTHON      a Python with PyTorch, CuPy and what python/tests/requirements.txt lists (default: python3)
  STEP_LIMIT  seconds after which one step is stopped (default: 300)"
if [[ $# -eq 0 || $1 == -* ]]; then
  echo "$usage" >&2
  exit 2
fi

kit=$(dirname "$(readlink -f "$0")")
python=${PYTHON:-python3}
mkdir -p "$1" && out=$(readlink -f "$1") && scratch=$(mktemp -d) && cd "$scratch" || exit
trap 'rm -rf "$scratch"' EXIT
shift
[[ $# -gt 0 ]] || set -- c java python calls
export CUPOLA_DEVICE=cuda PYTHONPATH=$scratch/site CUPOLA_MANUAL=$kit/python/manual.md
"$python" -m zipfile -e "$kit/python/cupola.whl" site || exit

limited() { timeout --foreground --kill-after=5 "${STEP_LIMIT:-300}" "$@"; }

tour() {
  limited "$@" | tee tour.txt &&
    printf '%s\n' 'product: 7 10 15 22' 'spectrum: 10+0i -2+2i -2+0i' 'solution: 1 2' 'kernel: 3 5 7 9' |
    diff - tour.txt
}

compile() {
  cc -std=c99 -pthread -Ibundle/include "$1" -Lbundle/lib -lcupola "-Wl,-rpath,$scratch/bundle/lib" -o program
}

step_c() {
  mkdir bundle && tar xf "$kit/bundle.tar.xz" -C bundle --strip-components=1 --no-same-owner &&
    compile bundle/share/cupola/examples/tour.c && tour ./program || return
  for source in "$kit"/c/*.c; do
    echo "${source##*/}"
    compile "$source" && limited ./program || return
  done
}

step_java() {
  tour "$kit/java/runtime/bin/java" -cp "$kit/java/tests/classes:$kit/java/tests/cupola.jar" Tour &&
    limited "$kit/java/tests/launch.sh" "$kit/java/runtime"
}

step_python() { tour "$python" "$kit/python/tour.py" && limited "$python" -m pytest -q "$kit/python/tests"; }

step_calls() { limited "$python" "$kit/python/calls.py"; }

failed=()
for step; do
  echo "== [$SECONDS s] $step"
  "step_$step" >"$out/$step.log" 2>&1 || failed+=("$step")
  tail -n 25 "$out/$step.log" | cut -c 1-200
done
if [[ ${#failed[@]} -gt 0 ]]; then
  echo "FAILED: ${failed[*]}. The logs are in $out."
  exit 1
fi
