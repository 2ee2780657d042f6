#!/usr/bin/env bash
# Runs the quick selftest under compute-sanitizer's tools. Each must first catch a planted fault.
set -uo pipefail

usage="usage: sanitize.sh OUT_DIR [SELFTEST_ARGUMENT...]

Writes a log for each tool.

  TOOLS       those to run (default: memcheck initcheck racecheck)
  SANITIZER   NVIDIA's checker (default: compute-sanitizer)
  STEP_LIMIT  seconds after which one step is stopped (default: 900)"
if [[ $# -eq 0 || $1 == -* ]]; then
  echo "$usage" >&2
  exit 2
fi

cupola=$(dirname "$(readlink -f "$0")")/bin/cupola
PATH=$PATH:${CUDA_HOME:-/usr/local/cuda}/bin
out=$1
mkdir -p "$out" || exit
shift

# The pool rounds sizes up and reuses blocks, which would hide faults. The limit is on the program,
# which would outlive a sanitizer that was stopped.
sanitized() {
  CUPOLA_POOL=off "${SANITIZER:-compute-sanitizer}" --tool "$tool" "${options[@]}" --target-processes all \
    --show-backtrace device --print-limit 50 --error-exitcode 86 \
    timeout --foreground --kill-after=5 "${STEP_LIMIT:-900}" "$cupola" "$@" &>"$log"
}

check() {
  local tool=$1 log=$out/$1.log options finding scope=()
  shift
  case $tool in
  memcheck)
    # The driver's statuses are not findings: Cupola checks each one, and some cases provoke them.
    options=(--padding 32 --report-api-errors no) finding='Invalid __global__ write of size 4'
    ;;
  initcheck)
    # It does not see what NVIDIA's kernels write through tensor maps, which the first three cases
    # read. It reports the eigensolver's and cuSPARSE's own reads, and those of a module's variables.
    options=() finding='Uninitialized __global__ memory read of size 4'
    for name in i8_to_i32 dnn.attention.even dnn.conv.answers solver.eig. spgemm core.kernel.variables; do
      scope+=(--skip "$name")
    done
    ;;
  racecheck)
    # These are our kernels' names, as it has findings in NVIDIA's and takes long over them. The tool
    # itself faults when some of NVIDIA's kernels for Hopper are left out.
    options=(--kernel-name 'regex=^([a-z_]+|nvjet.*)$') finding='Race reported'
    scope=(--skip i8_to_i32)
    ;;
  *) echo "$tool is none of memcheck, initcheck and racecheck." && return 2 ;;
  esac

  sanitized plant --device cuda "$tool"
  if ! grep -q "$finding" "$log"; then
    tail -n 20 "$log"
    echo "FAILED: $tool did not catch the planted fault, so a clean run would prove nothing."
    return 1
  fi
  # With many threads each tool is far slower, and initcheck reports reads that it does not with one.
  if ! sanitized selftest --device cuda --quick --jobs 1 "${scope[@]}" "$@" || ! grep -qE 'SUMMARY: 0 (errors|hazards)' "$log"; then
    { grep -m 12 '^=========' "$log"; grep -v '^=========' "$log" | tail -n 8; } | cut -c 1-200
    echo "FAILED after $SECONDS s: $tool. Its whole output is in $log."
    return 1
  fi
  echo "[$SECONDS s] $tool caught the planted fault, and nothing else; $(grep '^in all' "$log")"
}

status=0
for tool in ${TOOLS:-memcheck initcheck racecheck}; do
  check "$tool" "$@" || status=1
done
exit "$status"
