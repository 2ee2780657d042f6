#!/usr/bin/env bash
# Usage: compile.sh JAR JDK_HOME FOLDER
# Makes FOLDER, whose launch.sh runs the tests on any Java from 8 on, on any machine.
set -euo pipefail
(($# == 3)) || { echo "usage: $0 JAR JDK_HOME FOLDER" >&2; exit 2; }
jar=$1 javac=$2/bin/javac folder=$3
here=$(dirname "$0")
junit=(/usr/share/java/{junit4,hamcrest}.jar)
[[ -x $javac ]] || { echo "$2 is not a JDK: it has no bin/javac" >&2; exit 1; }
[[ -f ${junit[0]} ]] || { echo "JUnit is missing: apt-get install junit4" >&2; exit 1; }

mkdir "$folder" "$folder/classes"
cp "$jar" "$folder/cupola.jar"
cp "${junit[@]}" "$here/launch.sh" "$folder"
awk -f "$here/manual.awk" "$here/../../../docs/java.md" >"$folder/Manual.java"
release=(--release 8)
[[ $("$javac" -version 2>&1) != *"javac 1.8"* ]] || release=()
"$javac" "${release[@]}" -encoding UTF-8 -Xlint:all,-options -Werror -d "$folder/classes" \
    -cp "$folder/cupola.jar:${junit[0]}:${junit[1]}" \
    "$here"/*.java "$here"/../examples/*.java "$folder/Manual.java"
