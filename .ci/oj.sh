#!/usr/bin/env bash
# Checks `judge generate` and `judge check` with online-judge-tools. Needs oj and qipan on PATH.
set -euo pipefail
dir=$(mktemp -d)
trap 'rm -rf "$dir"' EXIT

# oj asks PyPI for its latest version unless it has a fresh answer cached.
export XDG_CACHE_HOME=$dir/cache
mkdir -p "$XDG_CACHE_HOME/online-judge-tools"
entry="{\"time\": $(date +%s), \"version\": \"0.0.0\"}"
echo "{\"online-judge-tools\": $entry, \"online-judge-api-client\": $entry}" >"$XDG_CACHE_HOME/online-judge-tools/pypi.json"

oj_says() {
    local wanted=$1
    shift
    oj test "$@" >"$dir/log" 2>&1 || true
    grep --quiet "$wanted" "$dir/log" || { cat "$dir/log" && false; }
}

for problem in uva750 cses1689; do
    qipan judge generate "$problem" --out "$dir/$problem" --count 5
    checker=(--judge-command "qipan judge check $problem")
    oj_says 'test success' --directory "$dir/$problem" --command "qipan judge run $problem"
    oj_says 'test success' --directory "$dir/$problem" --command "qipan judge run $problem" "${checker[@]}"
    oj_says 'test failed: 0 AC' --directory "$dir/$problem" --command "seq 64" "${checker[@]}"
done
echo "online-judge-tools reads the generated tests, and takes the checker's verdicts."
