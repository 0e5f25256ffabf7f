# shellcheck shell=bash disable=SC2034
# What the scripts of a release share. They run in Bash, which on Windows is Git's, and need Python 3.11 or later.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml")
python=${PYTHON:-python3}
scratch=$(mktemp -d)
trap 'cd / && rm -rf "$scratch"' EXIT

# Makes the one argument a folder, and moves to the checkout.
take_folder() {
    if (($# != 1)); then
        echo "usage: $0 FOLDER" >&2
        exit 2
    fi
    folder=$(mkdir -p "$1" && cd "$1" && pwd)
    cd "$root" || exit
}

smoke_test() {
    QIPAN=$1 "$python" -B -m unittest discover "$root/scripts/smoke"
}

# Gives pip's arguments to a new environment outside the checkout, and tests the package and the command that result.
try_pip() (
    cd "$(mktemp -d "$scratch/pip.XXXX")" || exit
    "$python" -m venv .
    programs=bin suffix=''
    [[ ! -d Scripts ]] || programs=Scripts suffix=.exe
    $programs/python -m pip install --quiet --disable-pip-version-check "$@"
    $programs/python -c 'from qipan import queens; assert queens.count(16) == 14772512'
    smoke_test $programs/qipan$suffix
)
