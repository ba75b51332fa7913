# shellcheck shell=bash
# shellcheck disable=SC2034  # The variables are for the stages that source this script.
# The start of every stage.

# shellcheck source=installer/lib/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/../installer/lib/packages.sh"
cd "$checkout" || exit

# The outside puzzle sets, if they are beside the checkout.
corpus=${NINEFOLD_CORPUS:-$(realpath ../shared)}
[[ -d $corpus ]] || corpus=
