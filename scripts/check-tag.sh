#!/usr/bin/env bash
# Fails unless a tag is that of the version in Cargo.toml.
#
#     scripts/check-tag.sh TAG
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

if [[ ${1-} != "v$version" ]]; then
    echo "The version is $version, so the tag must be v$version." >&2
    exit 1
fi
