# shellcheck shell=bash

oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1.0/p' Cargo.toml)

install_packages() {
    local sudo=()
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# Installs the Debian package of each COMMAND:PACKAGE whose command is missing.
install_commands() {
    local pair packages=()
    for pair; do
        command -v "${pair%%:*}" >/dev/null || packages+=("${pair#*:}")
    done
    ((${#packages[@]} == 0)) || install_packages "${packages[@]}"
}

# Makes cargo able to build for some targets. It may change PATH, so call it in a subshell.
install_target() {
    rustup target add "$@" 2>/dev/null || use_conda_forge
}

# The same, with the oldest Rust that the project promises.
use_oldest_rust() {
    if rustup toolchain install "$oldest_rust" --no-self-update --profile minimal --component clippy \
        --target "$(IFS=, && echo "$*")" 2>/dev/null; then
        export RUSTUP_TOOLCHAIN=$oldest_rust
    else
        use_conda_forge
    fi
}

# Where rustup cannot fetch a target, conda-forge has a whole toolchain.
use_conda_forge() {
    local toolchain=$PWD/target/cross-toolchain packages=(rust rust-src)
    packages+=(rust-std-{aarch64-unknown-linux-gnu,wasm32-unknown-unknown,x86_64-pc-windows-msvc,x86_64-apple-darwin})
    mkdir -p target
    # Two stages may want it at once.
    (
        flock 9
        [[ -x $toolchain/bin/cargo ]] ||
            micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge "${packages[@]/%/=$oldest_rust}"
    ) 9>"$toolchain.lock"
    PATH=$toolchain/bin:$PATH
}
