#!/usr/bin/env bash
# Writes the page as one HTML file, which needs no server and no network.
#
#     scripts/build-page.sh FILE
set -euo pipefail

if (($# != 1)); then
    echo "usage: $0 FILE" >&2
    exit 2
fi
root=$(cd "$(dirname "$0")/.." && pwd)
page=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
built=${CARGO_TARGET_DIR:-target}/page-engine
target=wasm32-unknown-unknown
cd "$root"

# shellcheck source=.ci/install.sh
source .ci/install.sh
(
    install_target $target
    RUSTFLAGS="-C target-feature=+simd128" \
        cargo build --locked --package qipan-wasm --profile page --target $target --target-dir "$built"
)
# It runs for a second, so it is not worth optimising.
cargo run --locked --package qipan-wasm --example bind --target-dir "$built" --config profile.dev.opt-level=0 -- \
    "$built/$target/page/qipan_wasm.wasm" "$built"
cargo run --locked --example generated -- page "$built" >"$built/page.html"
cp "$built/page.html" "$page"
echo "Wrote $page: $(wc -c <"$page") bytes."
