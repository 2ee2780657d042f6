#!/usr/bin/env bash
# Usage: FOLDER/launch.sh JAVA_HOME    Runs what compile.sh put in FOLDER, on CUPOLA_DEVICE.
set -euo pipefail
(($# == 1)) || { echo "usage: $0 JAVA_HOME" >&2; exit 2; }
java=$1/bin/java
here=$(cd "$(dirname "$0")" && pwd)
# Java takes the encoding of file names from the locale.
export CUPOLA_DEVICE=${CUPOLA_DEVICE:-host} LC_ALL=C.UTF-8
# Without -Xrs, Java 8 warns where its parent ignores a signal, as nohup does.
# Without the last, any Java warns if it looks at its signal handlers while NVRTC has its own in place.
flags=(-Xcheck:jni -Xrs -XX:+AllowUserSignalHandlers)
if "$java" --enable-native-access=ALL-UNNAMED -version &>/dev/null; then
    flags+=(--enable-native-access=ALL-UNNAMED)
fi
log=$(mktemp)
trap 'rm -f "$log"' EXIT
"$java" "${flags[@]}" -cp "$here/classes:$here/cupola.jar:$here/junit4.jar:$here/hamcrest.jar" \
    AllTests 2>&1 | tee "$log"
# -Xcheck:jni only prints, and perhaps in the middle of JUnit's row of dots.
if grep -iq warning "$log"; then
    echo "The JVM warned; see above." >&2
    exit 1
fi
