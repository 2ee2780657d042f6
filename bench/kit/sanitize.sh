#!/usr/bin/env bash
# Runs the quick selftest under compute-sanitizer, after showing that it catches a planted overrun.
set -uo pipefail

usage="usage: sanitize.sh OUT_DIR [SELFTEST_ARGUMENT...]

Writes sanitize.log.

  SANITIZER   NVIDIA's checker (default: compute-sanitizer)
  STEP_LIMIT  seconds after which one step is stopped (default: 300)"
if [[ $# -eq 0 || $1 == -* ]]; then
  echo "$usage" >&2
  exit 2
fi

cupola=$(dirname "$(readlink -f "$0")")/bin/cupola
PATH=$PATH:${CUDA_HOME:-/usr/local/cuda}/bin
log=$1/sanitize.log
mkdir -p "$1" && scratch=$(mktemp -d) || exit
trap 'rm -rf "$scratch"' EXIT
shift
: >"$log"

# The pool rounds sizes up and reuses blocks, which would hide faults. The driver's statuses are
# not findings: Cupola checks each one, and some cases provoke them.
memcheck() {
  echo "== [${SECONDS} s] cupola $*" | tee -a "$log"
  CUPOLA_POOL=off timeout --foreground --kill-after=5 "${STEP_LIMIT:-300}" \
    "${SANITIZER:-compute-sanitizer}" --tool memcheck --padding 32 --report-api-errors no \
    --show-backtrace device --print-limit 50 --error-exitcode 86 \
    "$cupola" "$@" 2>&1 | tee -a "$log" >"$scratch/step"
}

fail() {
  grep -m 20 '^=========' "$scratch/step" | cut -c 1-200
  grep -v '^=========' "$scratch/step" | tail -n 20 | cut -c 1-200
  echo "FAILED after $SECONDS s: $1. The whole output is in $log."
  exit 1
}

memcheck overrun --device cuda
grep -q 'Invalid __global__ write of size 4' "$scratch/step" ||
  fail "the planted overrun was not caught, so a clean run would prove nothing"
echo "The planted overrun was caught."

memcheck selftest --device cuda --quick "$@" || fail "the selftest ended with status $?"
grep -q 'ERROR SUMMARY: 0 errors' "$scratch/step" || fail "the sanitizer gave no verdict"
grep -v '^\[' "$scratch/step"
echo "The sanitizer found nothing in $SECONDS s."
