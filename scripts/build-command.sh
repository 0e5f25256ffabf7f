#!/usr/bin/env bash
# Builds the command for this machine, packs it with its manual, and tests what comes out of the pack.
#
#     scripts/build-command.sh FOLDER
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
take_folder "$@"

host=$(rustc -vV | sed -n 's/^host: //p')
name=qipan-$version-$host
suffix='' archive=$name.tar.gz
if [[ $host == *windows* ]]; then
    suffix=.exe archive=$name.zip
    # It then needs no Visual C++ runtime.
    export RUSTFLAGS="-C target-feature=+crt-static"
fi
cargo build --locked --release --package qipan-cli

mkdir "$scratch/$name"
cp -R "${CARGO_TARGET_DIR:-target}/release/qipan$suffix" README*.md LICENSE-* docs "$scratch/$name"
cd "$scratch"
packer=tarfile
[[ $archive != *.zip ]] || packer=zipfile
"$python" -m $packer --create "$folder/$archive" "$name"
"$python" -m $packer --extract "$folder/$archive" unpacked
smoke_test "unpacked/$name/qipan$suffix"
