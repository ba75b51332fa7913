# shellcheck shell=bash
# shellcheck disable=SC2034  # The variables are for the scripts that source this one.
# What every script needs. It must suit the bash 3.2 that macOS comes with.

set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${NINEFOLD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ninefold-build}
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

say() { printf '==> %s\n' "$*" >&2; }

fail() {
    printf 'error: %s\n' "$*" >&2
    exit 1
}

# A short name for whatever comes in on standard input.
fingerprint() { sha256sum | cut -c1-16; }

# Runs a command and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

# build_preset PRESET CMAKE_OPTION...: configures and builds a preset of CMakePresets.json.
build_preset() {
    local preset=$1
    shift
    say "Building in $checkout/build-$preset"
    cmake -S "$checkout" --preset "$preset" --log-level=WARNING "$@"
    (cd "$checkout" && cmake --build --preset "$preset" --parallel "$jobs")
}

test_preset() { (cd "$checkout" && ctest --preset "$1" --parallel "$jobs"); }

package_preset() {
    local packages=$checkout/build-$1/packages
    rm -rf "$packages"
    (cd "$checkout/build-$1" && quietly cpack)
    rm -rf "$packages/_CPack_Packages"
    say "Made" "$packages"/*
}
