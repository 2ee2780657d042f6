#!/usr/bin/env bash
# Runs the selftest, then times Cupola beside its peers on the first GPU. Needs no Rust.
set -uo pipefail

usage="usage: run.sh OUT_DIR [ID_PREFIX...]

The prefixes choose benchmarks. With none, every benchmark and every example runs.
Writes results.jsonl, selftest.log and run.log. Fails if a step fails or a peer is missing.

  SELFTEST    arguments for the selftest, such as '--quick blas.', or 'off'
  RESNET18    the weights and the picture for that example, which does not run without them
  PYTHON      a Python with PyTorch and CuPy (default: python3)
  NVCC        the CUDA compiler (default: nvcc)
  STEP_LIMIT  seconds after which one step is stopped (default: 300)"
if [[ $# -eq 0 || $1 == -* ]]; then
  echo "$usage" >&2
  exit 2
fi

kit=$(dirname "$(readlink -f "$0")")
cupola=$kit/bin/cupola
PATH=$PATH:${CUDA_HOME:-/usr/local/cuda}/bin
python=${PYTHON:-python3}
nvcc=${NVCC:-nvcc}
out=$1
shift
mkdir -p "$out" && scratch=$(mktemp -d) || exit
trap 'rm -rf "$scratch"' EXIT
results=$out/results.jsonl
log=$out/run.log
: >"$results"
: >"$log"
failed=()

limited() { timeout --foreground --kill-after=5 "${STEP_LIMIT:-300}" "$@"; }
step() { echo "== [${SECONDS} s] $*" | tee -a "$log"; }

# Prints those of the chosen ids that a peer's source names.
ids_in() { for id in "${ids[@]}"; do grep -qF "\"$id\"" "$kit/peers/$1" && echo "$id"; done; }

# record_missing PEER REASON ID...: a peer's absence goes into the results, beside each row.
record_missing() {
  local peer=$1 reason=$2
  shift 2
  for id; do printf '{"id": "%s", "peer": "%s", "error": "%s"}\n' "$id" "$peer" "$reason"; done >>"$results"
  failed+=("$peer")
}

# time_peer PEER UNAVAILABLE_BECAUSE IDS COMMAND...
time_peer() {
  local peer=$1 unavailable=$2 chosen
  [[ -n $3 ]] || return 0
  mapfile -t chosen <<<"$3"
  shift 3
  if [[ -n $unavailable ]]; then
    record_missing "$peer" "$unavailable" "${chosen[@]}"
  else
    limited "$@" "${chosen[@]}" >>"$results" 2>>"$log" ||
      record_missing "$peer" "stopped with status $?" "${chosen[@]}"
  fi
}

# Reuses the program from an earlier run of this kit.
build_vendor() {
  [[ -z $vendor_ids || $kit/bin/vendor -nt $kit/peers/vendor.cu ]] ||
    limited "$nvcc" -O2 -std=c++17 -arch=native "$kit/peers/vendor.cu" -o "$kit/bin/vendor" \
      -Xlinker "-rpath=$toolkit_libraries" -lcuda -lcublas -lcufft -lcurand -lcusparse -lcusolver
}

# Also brings the packages into the page cache while nothing is being timed.
probe_python() { [[ -z $python_ids ]] || limited "$python" -c 'import cupy, cupyx.scipy.signal, torch'; }

run_selftest() {
  local arguments
  read -ra arguments <<<"${SELFTEST:-}"
  step selftest "${arguments[@]}"
  if ! limited "$cupola" selftest --device cuda "${arguments[@]}" >"$scratch/verdict" 2>"$out/selftest.log"; then
    failed+=(selftest)
    # With no verdict it was stopped or never started, and the log's end says where.
    [[ -s $scratch/verdict ]] || tail -n 8 "$out/selftest.log"
  fi
  tail -n 40 "$scratch/verdict" | cut -c 1-200
  cat "$scratch/verdict" >>"$out/selftest.log"
}

listed=$("$cupola" bench --device cuda --list "$@") || {
  "$cupola" doctor
  exit 1
}
mapfile -t ids <<<"$listed"
vendor_ids=$(ids_in vendor.cu)
python_ids=$(ids_in peers.py)
cudarc_ids=$(ids_in cudarc.rs)
toolkit_libraries=$(dirname "$(readlink -f "$(command -v "$nvcc" || echo /usr/local/cuda/bin/nvcc)")")/../lib64

build_vendor >>"$log" 2>&1 &
building=$!
probe_python >>"$log" 2>&1 &
probing=$!

step doctor
limited "$cupola" doctor >>"$log" 2>&1 || failed+=(doctor)
[[ ${SELFTEST:-} == off ]] || run_selftest

# Nothing else may run while something is timed.
no_vendor='' no_python=''
wait "$building" || no_vendor="nvcc is missing, or could not build vendor.cu"
wait "$probing" || no_python="Python could not import PyTorch and CuPy"

if [[ $# -eq 0 ]]; then
  for example in "$kit"/examples/*; do
    arguments=()
    if [[ $example == */resnet18 ]]; then
      [[ -n ${RESNET18:-} ]] || continue
      read -ra arguments <<<"$RESNET18"
    fi
    step "example ${example##*/}"
    CUPOLA_DEVICE=cuda limited "$example" "${arguments[@]}" 2>&1 | tee -a "$log" || failed+=("${example##*/}")
  done
fi

cold_peer=()
[[ -n $no_vendor ]] || cold_peer=(--vendor "$kit/bin/vendor")
# A machine's speed drifts, so the native peers run right after us, and each in a fresh process.
take_turn() {
  local id=$1
  limited "$cupola" bench --device cuda --json "${cold_peer[@]}" "$id" >>"$results" 2>>"$log" ||
    { record_missing cupola "stopped with status $?" "$id" && failed+=("$id"); }
  time_peer c++ "$no_vendor" "$(grep -xF "$id" <<<"$vendor_ids")" "$kit/bin/vendor"
  time_peer cudarc '' "$(grep -xF "$id" <<<"$cudarc_ids")" \
    env "LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$toolkit_libraries" "$kit/bin/cudarc-peer"
}
for id in "${ids[@]}"; do
  step "$id"
  # The cost of a call differs from one process to the next. The median of the turns counts.
  turns=1
  [[ $id != call.@(launch|alloc|gemm|fft) ]] || turns=5
  for ((turn = 0; turn < turns; turn++)); do take_turn "$id"; done
done
step python
time_peer python "$no_python" "$python_ids" "$python" "$kit/peers/peers.py"

step summary
"$kit/bin/xtask" summary "$results" 2>&1 | tee -a "$log" || failed+=(summary)
if [[ ${#failed[@]} -gt 0 ]]; then
  echo "FAILED: ${failed[*]}. The logs are in $out."
  exit 1
fi
