#!/usr/bin/env bash
# Usage: run.sh JAR JDK_HOME...    Lints and runs the tests against the jar, with each JDK.
set -euo pipefail
(($# >= 2)) || { echo "usage: $0 JAR JDK_HOME..." >&2; exit 2; }
jar=$1
shift
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
for jdk in "$@"; do
    echo "== $jdk"
    "$(dirname "$0")/compile.sh" "$jar" "$jdk" "$folder/tests"
    "$folder/tests/launch.sh" "$jdk"
    rm -r "$folder/tests"
done
