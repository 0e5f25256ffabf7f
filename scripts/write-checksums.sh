#!/usr/bin/env bash
# Writes SHA256SUMS for the files of a release.
#
#     scripts/write-checksums.sh FOLDER
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
take_folder "$@"

cd "$folder"
sha256sum -- qipan* >SHA256SUMS
