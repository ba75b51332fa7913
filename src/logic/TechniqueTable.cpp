#include "sudoku/logic/Technique.h"

namespace sudoku {

std::span<const TechniqueInfo> allTechniques() {
    using enum Technique;
    static const std::array<TechniqueInfo, TECHNIQUE_COUNT> TABLE{{
        {FullHouse, "full-house", Family::Singles, 10, Message("Full House"),
         Message("A row, column or box has only one empty cell left. It must hold each digit from "
                 "1 to 9, so the one that is missing goes there.")},
        {HiddenSingle, "hidden-single", Family::Singles, 12, Message("Hidden Single"),
         Message("Pick a digit and a box, row or column that still lacks it. Cross out each empty "
                 "cell that shares a row, column or box with that digit. If one cell is left, the "
                 "digit goes there.")},
        {DirectPointing, "direct-pointing", Family::Intersections, 17, Message("Direct Pointing"),
         Message(
             "Sometimes all the places for a digit in one box lie in one row or column. You do not "
             "know which is right, but the digit blocks the rest of that line all the same. That "
             "can leave it a single place in a neighbouring box, with no pencil marks needed.")},
        {DirectHiddenPair, "direct-hidden-pair", Family::Subsets, 20, Message("Direct Hidden Pair"),
         Message("When two digits fit only in the same two cells of a row, column or box, those "
                 "cells are taken. Treat them as filled. A third digit may then have a single "
                 "place left there.")},
        {NakedSingle, "naked-single", Family::Singles, 23, Message("Naked Single"),
         Message("Pick an empty cell and go through the digits in its row, column and box. If "
                 "eight digits are ruled out, the ninth goes there.")},
        {DirectHiddenTriple, "direct-hidden-triple", Family::Subsets, 25,
         Message("Direct Hidden Triple"),
         Message("When three digits fit only in the same three cells of a row, column or box, "
                 "those cells are taken. Treat them as filled. A fourth digit may then have a "
                 "single place left there.")},
        {Pointing, "pointing", Family::Intersections, 26, Message("Pointing"),
         Message("All the places for a digit in one box lie in one row or column. The box must "
                 "have the digit, so that line gets it inside the box. Remove the digit from the "
                 "rest of the line.")},
        {Claiming, "claiming", Family::Intersections, 28, Message("Claiming"),
         Message("All the places for a digit in one row or column lie in one box. The line must "
                 "have the digit, so that box gets it on the line. Remove the digit from the rest "
                 "of the box.")},
        {NakedPair, "naked-pair", Family::Subsets, 30, Message("Naked Pair"),
         Message("Two cells in a row, column or box can hold only the same two digits. One takes "
                 "the first and the other the second, whichever way round. Remove both digits from "
                 "the other cells there.")},
        {XWing, "x-wing", Family::Fish, 32, Message("X-Wing"),
         Message("In two rows, a digit fits only in the same two columns. Whichever column one row "
                 "uses, the other row must use the other, so the digit can go from the rest of "
                 "both columns. It works with rows and columns swapped too.")},
        {HiddenPair, "hidden-pair", Family::Subsets, 34, Message("Hidden Pair"),
         Message("In a row, column or box, two digits fit only in the same two cells. They need "
                 "both cells. Remove every other digit from those two.")},
        {NakedTriple, "naked-triple", Family::Subsets, 36, Message("Naked Triple"),
         Message("Three cells in a row, column or box can hold only three digits between them, "
                 "though a cell need not allow all three. They use those digits up. Remove them "
                 "from the other cells there.")},
        {Swordfish, "swordfish", Family::Fish, 38, Message("Swordfish"),
         Message("In three rows, a digit fits only in the same three columns, though a row need "
                 "not allow all three. Each row takes a different column, so the digit can go from "
                 "the rest of those columns. It works with rows and columns swapped too.")},
        {HiddenTriple, "hidden-triple", Family::Subsets, 40, Message("Hidden Triple"),
         Message("In a row, column or box, three digits fit only in the same three cells. They "
                 "need all three. Remove every other digit from those cells.")},
        {RemotePair, "remote-pair", Family::Chains, 40, Message("Remote Pair"),
         Message("Four or more cells allow only the same two digits, and each shares a row, column "
                 "or box with the next. The digits must alternate along them. A cell that shares a "
                 "row, column or box with one cell of each kind can hold neither digit.")},
        {Skyscraper, "skyscraper", Family::SingleDigit, 40, Message("Skyscraper"),
         Message("A digit has just two places in each of two rows, and one place of each lies in "
                 "the same column. That column can hold the digit once, so at least one of the two "
                 "other places has it. Remove it from cells that share a row, column or box with "
                 "both of those. It works with rows and columns swapped too.")},
        {TwoStringKite, "two-string-kite", Family::SingleDigit, 41, Message("Two-String Kite"),
         Message("A digit has just two places in a row and two in a column, and one place of each "
                 "lies in the same box. That box can hold the digit once, so at least one of the "
                 "two far ends has it. Remove it from the cell that is in line with both ends.")},
        {TurbotFish, "turbot-fish", Family::SingleDigit, 42, Message("Turbot Fish"),
         Message(
             "A digit has just two places in a box, and two in another row, column or box. One "
             "place of each pair rules the other out, so at least one of the two far ends has the "
             "digit. Remove it from cells that share a row, column or box with both ends.")},
        {XYWing, "xy-wing", Family::Wings, 42, Message("XY-Wing"),
         Message(
             "A cell with two digits, say 1 and 2, shares a row, column or box with a cell of 1 "
             "and 3 and with a cell of 2 and 3. Whichever digit it takes, one of those two wings "
             "becomes 3. Remove 3 from cells that share a row, column or box with both wings.")},
        {FinnedXWing, "finned-x-wing", Family::Fish, 43, Message("Finned X-Wing"),
         Message("This would be an X-Wing but for one or two extra places in one box, called fins. "
                 "Either a fin has the digit or the X-Wing holds. Remove the digit from cells that "
                 "lose it both ways.")},
        {SashimiXWing, "sashimi-x-wing", Family::Fish, 43, Message("Sashimi X-Wing"),
         Message("This is a Finned X-Wing that lacks the corner beside its fins, which are the "
                 "extra places in one box. The reasoning is the same: either a fin has the digit, "
                 "or the two lines take it in the two crossing lines. Remove the digit from cells "
                 "that lose it both ways.")},
        {EmptyRectangle, "empty-rectangle", Family::SingleDigit, 43, Message("Empty Rectangle"),
         Message("In one box, all the places for a digit lie on one row and one column. Elsewhere, "
                 "a line has just two places for it, and one of them is on that row or column. "
                 "Either the other one has the digit, or the box must put it on its other arm. "
                 "Remove it from the cell that loses it both ways.")},
        {XYZWing, "xyz-wing", Family::Wings, 44, Message("XYZ-Wing"),
         Message(
             "A cell with three digits, say 1, 2 and 3, shares a row, column or box with a cell of "
             "1 and 3 and with a cell of 2 and 3. Whichever digit it takes, one of the three cells "
             "is 3. Remove 3 from cells that share a row, column or box with all three.")},
        {WWing, "w-wing", Family::Wings, 44, Message("W-Wing"),
         Message("Two cells allow only the same two digits, say 1 and 2. If both were 1, some row, "
                 "column or box would have no place left for its 1, so at least one is 2. Remove 2 "
                 "from cells that share a row, column or box with both.")},
        {UniqueRectangle1, "unique-rectangle-1", Family::Uniqueness, 45,
         Message("Unique Rectangle 1"),
         Message(
             "Four cells in two rows, two columns and two boxes cannot end up with just two "
             "digits, because these could be swapped for a second solution. If three corners allow "
             "only those two digits, the fourth must take something else. Remove both from it.")},
        {UniqueRectangle2, "unique-rectangle-2", Family::Uniqueness, 45,
         Message("Unique Rectangle 2"),
         Message("Four cells in two rows, two columns and two boxes cannot end up with just two "
                 "digits, because these could be swapped for a second solution. If the only way "
                 "out is one extra digit in two neighbouring corners, one of them has it. Remove "
                 "it from cells that share a row, column or box with both.")},
        {UniqueRectangle4, "unique-rectangle-4", Family::Uniqueness, 45,
         Message("Unique Rectangle 4"),
         Message("Four cells in two rows, two columns and two boxes cannot end up with just two "
                 "digits, because these could be swapped for a second solution. Here two corners "
                 "allow only those digits, and one of the digits has to go in one of the other two "
                 "corners. Remove the second digit from these two.")},
        {UniqueRectangle3, "unique-rectangle-3", Family::Uniqueness, 46,
         Message("Unique Rectangle 3"),
         Message("Four cells in two rows, two columns and two boxes cannot end up with just two "
                 "digits, because these could be swapped for a second solution. If only two "
                 "neighbouring corners have extra digits, one of them takes an extra. Count them "
                 "as one cell with those extras, and they may form a naked pair, triple or quad "
                 "with cells nearby.")},
        {UniqueRectangle5, "unique-rectangle-5", Family::Uniqueness, 46,
         Message("Unique Rectangle 5"),
         Message("Four cells in two rows, two columns and two boxes cannot end up with just two "
                 "digits, because these could be swapped for a second solution. If the only way "
                 "out is one extra digit in opposite corners or in three corners, one of them has "
                 "it. Remove it from cells that share a row, column or box with them all.")},
        {UniqueRectangle6, "unique-rectangle-6", Family::Uniqueness, 46,
         Message("Unique Rectangle 6"),
         Message("Four cells in two rows, two columns and two boxes cannot end up with just two "
                 "digits, because these could be swapped for a second solution. Here two opposite "
                 "corners allow only those digits, and in both rows or both columns one of the "
                 "digits fits only in the corners. Remove that digit from the other two corners.")},
        {HiddenRectangle, "hidden-rectangle", Family::Uniqueness, 47, Message("Hidden Rectangle"),
         Message("Four cells in two rows, two columns and two boxes cannot end up with just two "
                 "digits, because these could be swapped for a second solution. Start from a "
                 "corner that allows only those digits, and look at the row and column of the "
                 "opposite corner. If one digit fits only in the corners there, remove the other "
                 "from that opposite corner.")},
        {AvoidableRectangle, "avoidable-rectangle", Family::Uniqueness, 47,
         Message("Avoidable Rectangle"),
         Message("Four cells in two rows, two columns and two boxes, none of them a clue, cannot "
                 "end up with just two digits, because these could be swapped for a second "
                 "solution. That still holds when you have filled some of them in. Remove whatever "
                 "would complete the pattern.")},
        {NakedQuad, "naked-quad", Family::Subsets, 50, Message("Naked Quad"),
         Message("Four cells in a row, column or box can hold only four digits between them. They "
                 "use those digits up. Remove them from the other cells there.")},
        {Jellyfish, "jellyfish", Family::Fish, 52, Message("Jellyfish"),
         Message("In four rows, a digit fits only in the same four columns. Each row takes a "
                 "different column, so the digit can go from the rest of those columns. It works "
                 "with rows and columns swapped too.")},
        {SimpleColouring, "simple-colouring", Family::Colouring, 53, Message("Simple Colouring"),
         Message("Where a digit has just two places in a row, column or box, give them opposite "
                 "colours, and carry on from those. The digit goes in every cell of one colour and "
                 "in none of the other. So a colour that appears twice in a row, column or box is "
                 "wrong, and so is any other place that is ruled out by both colours.")},
        {HiddenQuad, "hidden-quad", Family::Subsets, 54, Message("Hidden Quad"),
         Message("In a row, column or box, four digits fit only in the same four cells. They need "
                 "all four. Remove every other digit from those cells.")},
        {FinnedSwordfish, "finned-swordfish", Family::Fish, 54, Message("Finned Swordfish"),
         Message("This would be a Swordfish but for a few extra places in one box, called fins. "
                 "Either a fin has the digit or the Swordfish holds. Remove the digit from cells "
                 "that lose it both ways.")},
        {SashimiSwordfish, "sashimi-swordfish", Family::Fish, 54, Message("Sashimi Swordfish"),
         Message("This is a Finned Swordfish in which one line has a single place apart from its "
                 "fins, which are the extra places in one box. Either a fin has the digit, or the "
                 "three lines take it in the three crossing lines. Remove the digit from cells "
                 "that lose it both ways.")},
        {WXYZWing, "wxyz-wing", Family::Wings, 55, Message("WXYZ-Wing"),
         Message("Four cells can hold only four digits between them. Three of those digits can "
                 "appear just once among the cells, since their places rule each other out, so "
                 "some cell must take the fourth. Remove that digit from cells that share a row, "
                 "column or box with all its places in the four.")},
        {BugPlusOne, "bug-plus-one", Family::Uniqueness, 56, Message("BUG+1"),
         Message("If every empty cell had two digits left, and every digit two places in each row, "
                 "column and box, solutions would come in pairs. That is called a bivalue "
                 "universal grave, or BUG. When one extra digit in one cell is all that prevents "
                 "it, that digit is right.")},
        {MultiColouring, "multi-colouring", Family::Colouring, 57, Message("Multi-Colouring"),
         Message("Colour two separate networks of one digit as in Simple Colouring, each with its "
                 "own two colours. If a colour of the first rules out a colour of the second, at "
                 "least one of their opposites is right. Remove the digit from places that both of "
                 "those opposites rule out.")},
        {FinnedJellyfish, "finned-jellyfish", Family::Fish, 58, Message("Finned Jellyfish"),
         Message("This would be a Jellyfish but for a few extra places in one box, called fins. "
                 "Either a fin has the digit or the Jellyfish holds. Remove the digit from cells "
                 "that lose it both ways.")},
        {SashimiJellyfish, "sashimi-jellyfish", Family::Fish, 58, Message("Sashimi Jellyfish"),
         Message("This is a Finned Jellyfish in which one line has a single place apart from its "
                 "fins, which are the extra places in one box. Either a fin has the digit, or the "
                 "four lines take it in the four crossing lines. Remove the digit from cells that "
                 "lose it both ways.")},
        {SueDeCoq, "sue-de-coq", Family::Als, 62, Message("Sue de Coq"),
         Message("Take a few cells where a line crosses a box, with more cells from the line and "
                 "more from the box. If there are as many digits as cells, and no digit can appear "
                 "twice among them, every digit is used. Remove each from the rest of the line or "
                 "box that holds all its places.")},
        {VWXYZWing, "vwxyz-wing", Family::Wings, 63, Message("VWXYZ-Wing"),
         Message("Four or five cells in a row, column or box have one digit more than cells, and a "
                 "cell nearby allows just two of those digits. If that cell takes the first, the "
                 "group loses it and needs all its others. So the second digit is in the cell or "
                 "in the group. Remove it from cells that would rule it out of both.")},
        {XChain, "x-chain", Family::Chains, 65, Message("X-Chain"),
         Message("Follow one digit in alternating steps: if it is not here it must be there, and "
                 "if it is there it cannot be in the next cell. A chain that starts with 'not "
                 "here' and ends with 'there' shows that one of its two ends has the digit. Remove "
                 "it from cells that share a row, column or box with both ends.")},
        {XYChain, "xy-chain", Family::Chains, 69, Message("XY-Chain"),
         Message("Follow cells that have two digits left, each forcing the next. If the first "
                 "cell's not being some digit forces the last cell to be that digit, one of the "
                 "two has it. Remove it from cells that share a row, column or box with both.")},
        {AlternatingChain, "alternating-chain", Family::Chains, 70,
         Message("Alternating Inference Chain"),
         Message("A strong link says 'if not this, then that': a cell has two digits left, or a "
                 "digit has two places. A weak link says 'if this, then not that'. A chain that "
                 "alternates them, with a strong link at each end, shows that at least one of its "
                 "ends is true. Remove whatever both ends rule out.")},
        {AlternatingLoop, "alternating-loop", Family::Chains, 70,
         Message("Alternating Inference Loop"),
         Message(
             "This is an Alternating Inference Chain whose ends rule each other out, which closes "
             "it into a loop. The loop can be filled in only two ways, and in both, one end of "
             "every weak link is true. Remove whatever both ends of any weak link rule out.")},
        {FrankenFish, "franken-fish", Family::Fish, 72, Message("Franken Fish"),
         Message("This is an X-Wing, Swordfish or Jellyfish with boxes in place of some lines. A "
                 "few rows and boxes each need the digit, and all their places for it lie in "
                 "equally many columns and boxes. Those get the digit from these places, so it can "
                 "go from the rest of them.")},
        {FinnedFrankenFish, "finned-franken-fish", Family::Fish, 72, Message("Finned Franken Fish"),
         Message("This would be a Franken Fish but for a few places that spoil it, called fins. "
                 "Either a fin has the digit or the fish holds. Remove the digit from cells that "
                 "lose it both ways.")},
        {GroupedChain, "grouped-chain", Family::Chains, 73, Message("Grouped Chain"),
         Message("This is an Alternating Inference Chain in which a step may be 'the digit is in "
                 "one of these cells', for two or three cells where a line crosses a box. Such a "
                 "group rules the digit out of the rest of both. As before, remove whatever both "
                 "ends of the chain rule out.")},
        {GroupedLoop, "grouped-loop", Family::Chains, 73, Message("Grouped Loop"),
         Message("This is a Grouped Chain whose ends rule each other out, which closes it into a "
                 "loop. One end of every weak link is then true. Remove whatever both ends of any "
                 "weak link rule out.")},
        {AlsXz, "als-xz", Family::Als, 73, Message("ALS-XZ"),
         Message("An almost locked set, or ALS, is a group of cells in one row, column or box with "
                 "one digit more than cells: if it loses any digit, it needs all the others. Take "
                 "two that cannot both have some digit X. One of them needs all its other digits, "
                 "so a digit Z that they share is in one or the other. Remove Z from cells that "
                 "would rule it out of both.")},
        {AlsXYWing, "als-xy-wing", Family::Als, 75, Message("ALS-XY-Wing"),
         Message("This is an XY-Wing made of almost locked sets: groups of cells with one digit "
                 "more than cells, which need all their other digits once they lose one. If the "
                 "first set lacks some digit, it takes a digit from the second, which takes one "
                 "from the third, which then needs that first digit. Remove it from cells that "
                 "would rule it out of both the first set and the third.")},
        {Nishio, "nishio", Family::Forcing, 75, Message("Nishio"),
         Message("Suppose that a digit goes in some cell, and follow only that digit through the "
                 "rows, columns and boxes. If one of them is left with no place for it, the "
                 "supposition was wrong. Remove the digit from that cell.")},
        {AlsChain, "als-chain", Family::Als, 76, Message("ALS Chain"),
         Message(
             "This is an XY-Chain made of almost locked sets: groups of cells with one digit more "
             "than cells, which need all their other digits once they lose one. If the first set "
             "lacks some digit, each set takes a digit from the next, until the last needs that "
             "first digit. Remove it from cells that would rule it out of both ends.")},
        {DeathBlossom, "death-blossom", Family::Als, 77, Message("Death Blossom"),
         Message("Each digit of one cell, the stem, would take that digit from a group of cells "
                 "with one digit more than cells, a petal. That petal would then need all its "
                 "other digits. If the petals all share a digit, one of them has it, so remove it "
                 "from cells that would rule it out of them all.")},
        {ChainWithSets, "chain-with-sets", Family::Chains, 78, Message("Chain with Sets"),
         Message("This is a Grouped Chain or Loop that also passes through almost locked sets: "
                 "groups of cells with one digit more than cells. If such a set loses one digit it "
                 "needs all the others, which makes a strong link. Remove whatever both ends of "
                 "the chain rule out.")},
        {CellForcingChain, "cell-forcing-chain", Family::Forcing, 80, Message("Cell Forcing Chain"),
         Message("Take each digit that a cell could hold, and follow what it forces, one cell "
                 "after another. One of the cases is the true one. Whatever happens in all of them "
                 "is certain.")},
        {RegionForcingChain, "region-forcing-chain", Family::Forcing, 80,
         Message("Region Forcing Chain"),
         Message("Take each place that a digit has in a row, column or box, and follow what it "
                 "forces, one cell after another. One of the cases is the true one. Whatever "
                 "happens in all of them is certain.")},
        {ContradictionChain, "contradiction-chain", Family::Forcing, 80,
         Message("Contradiction Chain"),
         Message("Suppose that a cell holds some digit, and follow what that forces, one cell "
                 "after another. If a cell is left with no digit, or a digit with no place, the "
                 "supposition was wrong. Remove that digit from the cell.")},
        {CellForcingNet, "cell-forcing-net", Family::Forcing, 85, Message("Cell Forcing Net"),
         Message("Take each digit that a cell could hold, and follow what it forces. Unlike in a "
                 "chain, a step may rest on several earlier ones together. Whatever happens in "
                 "every case is certain.")},
        {RegionForcingNet, "region-forcing-net", Family::Forcing, 85, Message("Region Forcing Net"),
         Message("Take each place that a digit has in a row, column or box, and follow what it "
                 "forces. Unlike in a chain, a step may rest on several earlier ones together. "
                 "Whatever happens in every case is certain.")},
        {ContradictionNet, "contradiction-net", Family::Forcing, 85, Message("Contradiction Net"),
         Message("Suppose that a cell holds some digit, and follow what that forces. Unlike in a "
                 "chain, a step may rest on several earlier ones together. If a cell is left with "
                 "no digit, or a digit with no place, the supposition was wrong.")},
        {NestedForcingNet, "nested-forcing-net", Family::Forcing, 100,
         Message("Nested Forcing Net"),
         Message("This is a Contradiction Net that gets stuck on the way. To go on, it makes a "
                 "second supposition inside the first and shows that one to be wrong, as often as "
                 "it needs to. Only the very hardest puzzles call for it.")},
    }};
    return TABLE;
}

} // namespace sudoku
