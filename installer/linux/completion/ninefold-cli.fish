# Completes ninefold-cli from what its --help lists, and otherwise with file names.

function __ninefold_cli_words
    set -l words (commandline -opc)
    set -l help (ninefold-cli $words[2] --help 2>/dev/null)
    if string match -q -- '-*' (commandline -ct)
        string replace -rf -- '^ +(?:-., *)?(--[a-z-]+).*' '$1' $help
    else if test (count $words) -eq 1
        string replace -rf -- '^  ([a-z]+)  +' '$1'\t $help
    else
        set -l option (string escape --style=regex -- $words[-1])
        string replace -rf -- "^ +$option [A-Z]+:[{](.*)[}].*" '$1' $help | string split ,
    end
end

complete -c ninefold-cli -n '__ninefold_cli_words | string length -q' -f -a '(__ninefold_cli_words)'
