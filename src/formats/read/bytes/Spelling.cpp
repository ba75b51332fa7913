#include "read/bytes/Text.h"

#include <wx/string.h>

#include <tuple>

namespace sudoku::read {
namespace {

constexpr auto LOOKALIKES = std::to_array<std::pair<std::wstring_view, const char*>>({
    {L"·•∙⋅・･‧。□▢◻◽☐○◯〇◦▫⬜⬛␣", "."},
    {L"×✕", "x"},
    {L"…", "..."},
    {L"‐‑‒–—―−ー─━═┄┅┈┉╌╍‾¯", "-"},
    {L"│┃║┆┇┊┋╎╏¦‖∣³º", "|"}, // The last are DOS's walls, read as Windows-1252.
    {L"“”„‘’", "\""},
    {L"、", ","},
    {L"\u00A0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u3000", " "},
    // Zero-width spaces, marks of direction and encoding, and what makes a digit an emoji.
    {L"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF\uFE0F\u20E3", ""},
});

/// The first and the last of a series, and the ASCII for its first: Arabic, Persian and Devanagari
/// digits, circled digits and full-width forms.
constexpr auto SERIES = std::to_array<std::tuple<wchar_t, wchar_t, char>>({{0x660, 0x669, '0'},
                                                                           {0x6F0, 0x6F9, '0'},
                                                                           {0x966, 0x96F, '0'},
                                                                           {L'①', L'⑨', '1'},
                                                                           {L'！', L'～', '!'}});

/// A line without any of these is plain already, as most are.
const Pattern MAY_BE_ODD(R"([^\t -~]|[<&\\:]|\[\D|\*\*Row)");

/// The rules and corners of a DOS frame, read as Windows-1252.
const Pattern DOS_RULE(R"((*UTF)(?-i)^(?=.*[ÄÍ])[ ÄÍÚÂ¿ÃÅ´ÀÁÙÉË»ÌÎ¹ÈÊ¼ÑØÏÇ×¶ÆµÒÐ]{9,}$)");

/// What styles a cell of a LaTeX table. The braces stay: `\textbf{5}` and `{\bf 5}` are `{5}`.
const Pattern LATEX_STYLE(R"((?x) \\(?:cell|row|text)?color (?:\[\w++])? \{[^}]{0,30}} [ ]?
  | \\(?:text[a-z]{2}|math[a-z]{2}|emph|bf(?:series)?|it|large|huge)\b [ ]?
  | \$(?=[\d\\]) | (?<=[\d}])\$)");

/// What stands for nothing, or for its groups. A longer tag may have a puzzle in an attribute.
const Pattern MARKUP(R"((?x) (?| \\([*_]) | \\(\[\d)\\(])  # Markdown's escapes
  | \*\*(Row[ ]\d:?)\*\*                    # Its stars are no blanks.
  | [[<]/?(?:code|quote|pre|[biu]|em|strong|tt|font|color|size|center|span|textarea)(?:[ =/][^]>]{0,70})?[]>]
  | \e\[[\d;]*m | [\f\x1A] )                # A terminal's colour, a page break, DOS's end of file
)");

/// What stands for a space: `&nbsp;`, `<br>`, `[td]`.
const Pattern SPACING(R"((?x) &(?:nbsp|\#x200b|\#160|\#xa0|ensp|emsp);
  | [[<]/?(?:br|p|div|li|h\d|title|caption|table|tbody|t[rdh])(?:[ =/][^]>]{0,70})?[]>])");

/// What a chat puts first: `[14:30] Kim: `, `14:30 <kim> `, `03/05/2024, 14:30 - Kim: `.
const Pattern SPEAKER(R"((?x) ^ (?: [\d/.,[-]{1,12}[ ] | \[ )?  # A date
  [0-2]?\d (?::[0-5]\d){1,2} [ \],]                             # A time
  [^:>]{0,24} [^\d :>] [^:>]{0,24} [:>][ ]                      # A name, which is not all digits
)");

wxString asciiOf(wchar_t symbol) {
    for (const auto& [symbols, ascii] : LOOKALIKES) {
        if (symbols.find(symbol) != NOWHERE) {
            return ascii;
        }
    }
    for (const auto& [first, last, ascii] : SERIES) {
        if (symbol >= first && symbol <= last) {
            return static_cast<char>(ascii + symbol - first);
        }
    }
    return symbol >= L'─' && symbol <= L'╿' ? L'+' : symbol; // The other box drawing
}

} // namespace

std::string plainSpelling(std::string_view line) {
    std::string text(line);
    if (!MAY_BE_ODD.in(line)) {
        return text;
    }
    if (std::ranges::any_of(line, isBeyondAscii)) {
        wxString plain;
        const wxString wide = wxString::FromUTF8(text);
        for (const wchar_t symbol : wide.ToStdWstring()) {
            plain += symbol < 0x80 ? wxString(symbol) : asciiOf(symbol);
        }
        text = DOS_RULE.in(line) ? "+---+---+---+" : plain.utf8_string();
    }
    text = R"(\[ \])"_re.replace(text, "[.]"); // An empty cell, drawn as a box
    text = contains(text, "&") && !contains(text, ";") ? LATEX_STYLE.replace(text, "") : text;
    return SPEAKER.replace(SPACING.replace(MARKUP.replace(text, "$1$2"), " "), "");
}

} // namespace sudoku::read
