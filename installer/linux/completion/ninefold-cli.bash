# shellcheck shell=bash
# Completes ninefold-cli from what its --help lists, and otherwise with file names.

_ninefold_cli() {
    local word=$2 previous=$3 words
    if [[ $COMP_CWORD -eq 1 && $word != -* ]]; then
        words=$(ninefold-cli --help | sed -nE 's/^  ([a-z]+)  .*/\1/p')
    elif [[ $word == -* ]]; then
        words=$(ninefold-cli "${COMP_WORDS[@]:1:COMP_CWORD > 1}" --help 2>/dev/null |
            sed -nE 's/^ +(-., *)?(--[a-z-]+).*/\2/p')
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        words=$(ninefold-cli "${COMP_WORDS[1]}" --help 2>/dev/null |
            sed -nE "s/^ +$previous [A-Z]+:[{](.*)[}].*/\1/p" | tr , ' ')
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$word")
}

complete -o default -F _ninefold_cli ninefold-cli
