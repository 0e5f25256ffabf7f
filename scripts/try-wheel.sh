#!/usr/bin/env bash
# Installs and tests the wheel in a folder.
#
#     scripts/try-wheel.sh FOLDER
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
take_folder "$@"

try_pip --no-index "$folder"/qipan-*.whl
