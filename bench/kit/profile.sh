#!/usr/bin/env bash
# Profiles one call of each benchmark with Nsight Compute, and shows where its time goes.
set -uo pipefail

usage="usage: profile.sh OUT_DIR [ID_PREFIX...]

Writes every launch's counters to profile.csv, and prints each benchmark's longest kernels.

  NCU, PYTHON  the programs to use (default: ncu, python3)
  LAUNCHES     only this many of a call's first launches are profiled (default: 400)
  STEP_LIMIT   seconds after which one step is stopped (default: 120)"
if [[ $# -eq 0 || $1 == -* ]]; then
  echo "$usage" >&2
  exit 2
fi

kit=$(dirname "$(readlink -f "$0")")
PATH=$PATH:${CUDA_HOME:-/usr/local/cuda}/bin
out=$1
shift
mkdir -p "$out" && ids=$("$kit/bin/cupola" bench --device cuda --list "$@") || exit
metrics=$("${PYTHON:-python3}" "$kit/limits.py" --metrics) || exit

status=0
: >"$out/profile.csv"
for id in $ids; do
  # The clocks and the caches stay as a benchmark has them.
  "${NCU:-ncu}" --target-processes all --nvtx --nvtx-include 'cupola@benchmark/' --clock-control none --cache-control none \
    --launch-count "${LAUNCHES:-400}" --metrics "$metrics" --csv --print-units base --print-kernel-base function \
    timeout --foreground --kill-after=5 "${STEP_LIMIT:-120}" "$kit/bin/cupola" bench --device cuda "$id" 2>>"$out/profile.log" |
    sed -n "s/^\"/$id,\"/p" >>"$out/profile.csv" || { echo "FAILED: $id" && status=1; }
  grep -q "^$id," "$out/profile.csv" || echo "$id: no launch was profiled"
done
"${PYTHON:-python3}" "$kit/limits.py" "$out/profile.csv" && exit "$status"
