#include "Kinds.h"

#include "Spellings.h"
#include "support/Puzzles.h"

#include <algorithm>

namespace sudoku::test {
namespace {

constexpr std::string_view F_PUZZLES =
    "N4IgzglgXgpiBcBOANCA5gJwgEwQbT1ADcBDAGwFc4kBfZY8qhANlTQiJgDsEAXDKnVABjbrxgYACt2EQyAWRIYA1m"
    "HwBmZAHYAukJClK1AIxsO3PgJhD9hpvAAsZzj3j9B9W42oBWZxbcrGx1kQht6A28EAA5/V3drCLtqTXRzeKDPJKj4P"
    "zSXSw8GIxY4wsTgYNDi+wAmMsCi8MqslravEvhTfICEmhDCSM7Ynoym1qH7J1Hy5snqLQa+1o77VhnG6wH27M719gL"
    "N5rnkhFSD3sz27fmERY3lnZrqFAer1ZMl94nTxy/BG6/PIXMYVY4rCHPBD1N4A6onHL3EGzXZ1f5g1HUfbpFFQpDo4"
    "7bD4IabIo4/HLAnHktq3eAjMmPYnwJHUpk6PRAA";
constexpr std::string_view SUDOKUPAD =
    "N4SwJgXA5AhlA0BjAphA2m+wBuEBsAvvFrgIxEkQAsFOEArEQLryaUAcRdAzLbo5ULEWaOgCYKxKZXIi6nKXRrE6Ad"
    "kl1CIlbiGLcvYazUbcATj4Ry+6gTn9J0yhO2V1zy0LoWjmJZYEOS3cmFkQYdDooABcQaIAbVAACAEF4JIAjKDsCIA";
constexpr std::string_view COACH =
    "f3dcr3q11a1j0425tsp6n18ncdhe5lmuk0jh04i281eahrd2klrmvd6i2dqd3vr76f6e6vv655ksjocq3t8nknq9pb"
    "rjgnripbdilfb0a6q1hg39hi2od3skkce3k2lh1ud7rs85ksqiekuolr0nke1ibggq94mr3abmv0f7ost0n1ho9n1j"
    "h1osoomht7ukqh5dn6nvmmudshq4agq0";

std::string soloDescription() {
    std::string description = CLASSIC.toLine();
    std::ranges::replace(description, '.', 'a');
    return description;
}

std::string boxesInTables() {
    std::string html = "<table>";
    for (int box = 0; box < 9; ++box) {
        html += box % 3 == 0 ? "<tr><td><table>" : "<td><table>";
        for (int at = 0; at < 9; ++at) {
            const auto digit = CLASSIC[Cell(box / 3 * 3 + at / 3, box % 3 * 3 + at % 3)];
            html += at % 3 == 0 ? "<tr><td>" : "<td>";
            html += digit ? digit->symbol() : ' ';
        }
        html += "</table></td>\n";
    }
    return html + "</table>";
}

} // namespace

std::string cluesAs(std::string_view pattern, int first, std::string_view line) {
    std::string text;
    for (const Cell cell : Grid::fromLine(line).filled()) {
        std::string clue(pattern);
        std::ranges::replace(clue, 'R', static_cast<char>('0' + first + cell.row()));
        std::ranges::replace(clue, 'C', static_cast<char>('0' + first + cell.column()));
        std::ranges::replace(clue, 'D', line[cell.index()]);
        text += clue;
    }
    return text;
}

std::vector<std::string> classicPuzzles() {
    constexpr Spelling JSON{"[$,$,$,$,$,$,$,$,$]", "0", "[", "", "]", ","};
    constexpr Spelling FLAT{"$,$,$,$,$,$,$,$,$", "0", "", "", "", ","};
    constexpr Spelling ZEROS{"$ $ $ $ $ $ $ $ $", "0", "", "", "\n"};
    const std::string line = CLASSIC.toLine();
    std::string mask = line;
    std::ranges::replace_if(mask, [](char symbol) { return symbol != '.'; }, '1');
    std::string header = "id";
    for (int column = 0; column < Cell::COUNT; ++column) {
        header += ",c" + std::to_string(column);
    }
    return {
        cluesAs("R C D\n", 1, line),
        "9\n" + std::to_string(CLASSIC.filled().size()) + '\n' + cluesAs("R,C,D\r\n", 0, line),
        cluesAs("R C D ", 1, line),
        "9 9 " + std::to_string(CLASSIC.filled().size()) + '\n' + cluesAs("R C D\n", 1, line),
        "col,row,value,kind\n" + cluesAs("C,R,D,clue\n", 1, line),
        cluesAs("RCD\n", 1, line),
        cluesAs("RCD ", 1, line),
        cluesAs("rRcC=D\n", 1, line),
        "% The clues\n" + cluesAs("cell(R, C, D).\n", 1, line),
        "clues = [" + cluesAs("(R, C, D), ", 1, line) + "]",
        Spelling{"$ $ $ $ $ $ $ $ $", "#"}(CLASSIC),
        Spelling{"$$$|$$$|$$$", "b", "Monday\n", "---+---+---\n"}(CLASSIC),
        Spelling{"$$$$$$$$$", "@", "", "", "", ""}(CLASSIC),
        Spelling{"$ $ $ $ $ $ $ $ $", "\x96", "\x81\x8F\x90\n"}(CLASSIC),
        "1." + line,
        ZEROS(CLASSIC) + ZEROS(Grid()),
        ZEROS(Grid()) + '\n' + ZEROS(CLASSIC) + '\n' + ZEROS(Grid::fromLine(mask)),
        R"({"now":)" + JSON(Grid()) + R"(,"order":[40,12,7,80],"start":)" + JSON(CLASSIC) + "}",
        R"({"a":)" + JSON(CLASSIC_SOLUTION) + R"(,"b":)" + JSON(Grid::fromLine(mask)) + "}",
        R"({"cages":[],"hints":[[1,1,9]],"grid":")" + line + "\"}",
        R"({"a":"9)" + line.substr(1) + R"(","b":")" + line + "\"}",
        R"({"a":"9)" + line.substr(1) + R"(","b":)" + JSON(Grid::fromLine(mask)) + "}",
        header + "\n7," + FLAT(CLASSIC),
        "day,order,grid\n1,\"[17, 43, 3, 28, 44]\",\"[" + FLAT(CLASSIC) + "]\"",
        Spelling{"<tr><td>$<td>$<td>$<td>$<td>$<td>$<td>$<td>$<td><input class='overflow-hidden' "
                 "value='$'>",
                 "", "<table>"}(CLASSIC),
        boxesInTables(),
        Spelling{R"({"0":$,"1":$,"2":$,"3":$,"4":$,"5":$,"6":$,"7":$,"8":$})", "0", "[", "", "]",
                 ","}(CLASSIC),
        cluesAs("- R.0 C.0 D.0\n", 1, line) + "0\n",
        "> {\n>   \"a\": " + JSON(CLASSIC_SOLUTION) +
            ",\n>   \"b\": " + JSON(Grid::fromLine(mask)) + "\n> }\nThanks",
        "Position: :0000:x:" + line + ":::",
        "https://example.org/?url=https%3A%2F%2Fwww.sudokuwiki.org%2Fsudoku.htm%3Fbd%3D" + line +
            "&data=05",
        "3x3:" + soloDescription(),
        "https://sudokupad.app/scl" + std::string(SUDOKUPAD),
    };
}

std::vector<std::string> classicGames() {
    return {
        "https://www.f-puzzles.com/?load=" + std::string(F_PUZZLES),
        "Try <https://sudokupad.app/fpuzzles" + std::string(F_PUZZLES) + ">.",
        "https://sudoku.coach/en/s/SCv7_32_" + std::string(COACH),
        R"({"cells":[)" +
            cluesAs(R"({"position":[R,C],"value":D,"fixed":true},)", 0, CLASSIC.toLine()) +
            R"({"position":[0,0],"value":9,"fixed":false},{"position":[0,2],"earmarks":[3,7]}]})",
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\nCPARAMS "
        ":3:3x3\nDESC    :81:" +
            soloDescription() +
            "\nSTATEPOS:1:4\nMOVE    :6:R0,0,9\nMOVE    :6:P2,0,3\nMOVE    :6:P2,0,7\nMOVE    "
            ":6:R4,0,7\n",
    };
}

} // namespace sudoku::test
