#!/usr/bin/env bash
# Writes the source distribution. Then, outside the checkout, tests each way to install the last commit from source.
#
#     scripts/try-sources.sh FOLDER
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
take_folder "$@"

# The four builds share their dependencies.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$scratch/target}

try_cargo() (
    cd "$scratch"
    cargo install --quiet --locked --force --root installed "$@"
    smoke_test installed/bin/qipan
)

echo "== the packaged crates"
cargo package --quiet --locked --workspace --exclude qipan-py --exclude qipan-wasm --no-verify
# No registry has them yet, so each is told where the others are.
patches=()
for crate in qipan qipan-cli qipan-judge qipan-kernels qipan-web; do
    tar -xzf "$CARGO_TARGET_DIR/package/$crate-$version.crate" -C "$scratch"
    [[ $crate == qipan-cli ]] || patches+=(--config "patch.crates-io.$crate.path='$scratch/$crate-$version'")
done
try_cargo --path "qipan-cli-$version" "${patches[@]}"

echo "== cargo install --git"
try_cargo --git "file://$root"

echo "== the source distribution"
"$python" -m venv "$scratch/maturin"
"$scratch/maturin/bin/pip" install --quiet --disable-pip-version-check maturin
"$scratch/maturin/bin/maturin" sdist --out "$folder"
try_pip "$folder/qipan-$version.tar.gz"

echo "== pip install git+URL"
try_pip "git+file://$root"
