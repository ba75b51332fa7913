#pragma once

#include "read/bytes/Text.h"

namespace sudoku::read {

/// An element of a page, with the start of what a browser shows of it.
struct Element {
    std::string_view tag;
    std::size_t start = 0; ///< In the HTML, as is `end`
    std::size_t end = 0;
    std::string names;   ///< As selectors have them: ` td #first .clue `
    std::string looks;   ///< Its names, ink and state, and those of the elements in it, as words
    std::string address; ///< Of a link, or of a picture that has no digit for its text
    std::vector<Element> children{};
    bool hasOwnText = false;
    bool isCalledClue = false;  ///< By a class or an attribute of its own, or of an element in it
    bool isCalledEntry = false; ///< Likewise

    std::string printed{}; ///< With what is in inputs that cannot be typed into
    std::string typed{};   ///< It has a space for each input that can.
    std::string marks{};

    /// The outermost elements below it that have such a tag.
    std::vector<const Element*> find(const Pattern& tags) const;
};

/// Refuses a page that is nested too deeply.
Element parsePage(std::string_view html);

} // namespace sudoku::read
