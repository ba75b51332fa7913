# shellcheck shell=bash
# shellcheck disable=SC2034  # The variables are for the scripts that source this one.
# The start of a check of the installation in the prefix $1.

# shellcheck source=installer/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../installer/lib/common.sh"

share=$1/share
export PATH=$1/bin:$PATH LC_ALL=C.UTF-8
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

# expect TEXT COMMAND...: the command succeeds, and prints that among other things.
expect() {
    local text=$1 output
    shift
    output=$("$@") || fail "this failed: $*"
    [[ $output == *"$text"* ]] || fail "no \"$text\" from $*, but: $output"
}
