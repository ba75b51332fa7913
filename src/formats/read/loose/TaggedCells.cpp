#include "read/loose/Rows.h"

namespace sudoku::read {
namespace {

/// An innermost tag and what it holds: `[b]5[/b]`, `<span class="user">1 2</span>`.
const Pattern TAGGED(R"(([[<][[:letter:]][^]>]{0,80}[]>])([^[<]++)(?=[[<]/))");

} // namespace

// The row was cut from the plain spelling, so the digits are counted to find a tag's fields.
void addLooksOfTags(Row& row, std::string_view original) {
    auto field = row.fields.begin();
    int passed = 0; // The digits of the fields before that one
    int before = 0; // The digits before the tag
    std::size_t end = 0;
    for (const Match& tagged : TAGGED.all(original, MAX_FIELDS)) {
        before += digitsIn(plainSpelling(original.substr(end, tagged.start - end)));
        const int after = before + digitsIn(plainSpelling(tagged[2]));
        for (; field != row.fields.end() && passed < after; ++field) {
            if (passed >= before && field->look == 0 && digitsIn(field->text()) > 0) {
                field->look =
                    static_cast<Field::Look>(std::hash<std::string_view>()(tagged[1]) | Field::TAG);
            }
            passed += digitsIn(field->text());
        }
        before = after;
        end = tagged.end;
    }
}

} // namespace sudoku::read
