#compdef ninefold-cli
# Completes ninefold-cli from what its --help lists, and otherwise with file names.

local -a found subcommand
(( CURRENT > 2 )) && subcommand=($words[2])
local help=$(ninefold-cli $subcommand --help 2>/dev/null)

if [[ $PREFIX == -* ]]; then
    found=(${(f)"$(sed -nE 's/^ +(-., *)?(--[a-z-]+).*/\2/p' <<<$help)"})
elif (( CURRENT == 2 )); then
    found=(${(f)"$(sed -nE 's/^  ([a-z]+)  +/\1:/p' <<<$help)"})
elif [[ $words[CURRENT-1] =~ '^--[a-z-]+$' ]]; then
    found=(${(s:,:)"$(sed -nE "s/^ +${words[CURRENT-1]} [A-Z]+:[{](.*)[}].*/\1/p" <<<$help)"})
fi

if (( $#found )); then
    _describe argument found
else
    _files
fi
