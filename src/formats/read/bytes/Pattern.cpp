#include "read/bytes/Pattern.h"

#include <boost/algorithm/string/replace.hpp>
#include <pcre2.h>

#include <memory>
#include <stdexcept>

namespace sudoku::read {
namespace {

PCRE2_SPTR bytesOf(std::string_view text) {
    return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

} // namespace

const void* Pattern::compiled() const {
    std::call_once(once_, [&] {
        std::string source(source_);
        boost::replace_all(source, "[:cell:]", R"(\d.*_xX?\-)");
        boost::replace_all(source, "[:letter:]", R"(a-zA-Z\x80-\xFF)");
        int error = 0;
        PCRE2_SIZE place = 0;
        pcre2_code* const code = pcre2_compile(bytesOf(source), source.size(),
                                               PCRE2_CASELESS | PCRE2_DOTALL | PCRE2_DOLLAR_ENDONLY,
                                               &error, &place, nullptr);
        if (code == nullptr) {
            throw std::logic_error(source);
        }
        pcre2_jit_compile(code, PCRE2_JIT_COMPLETE); // Where it cannot, PCRE2 interprets.
        code_ = code;
    });
    return code_;
}

Match Pattern::find(std::string_view text, std::size_t from) const {
    Match match;
    const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> data(
        pcre2_match_data_create(std::uint32_t{match.groups.size()}, nullptr),
        pcre2_match_data_free);
    const int count = pcre2_match(static_cast<const pcre2_code*>(compiled()), bytesOf(text),
                                  text.size(), from, 0, data.get(), nullptr);
    const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(data.get());
    text = text.data() == nullptr ? "" : text;
    for (int at = 0; at < (count == 0 ? std::ssize(match.groups) : count); ++at, ends += 2) {
        match.groups[at] = ends[0] == PCRE2_UNSET ? "" : text.substr(ends[0], ends[1] - ends[0]);
    }
    return match;
}

std::vector<Match> Pattern::all(std::string_view text, std::size_t most) const {
    std::vector<Match> matches;
    for (Match match = find(text); match && matches.size() < most;
         match = find(text,
                      match[0].data() - text.data() + std::max<std::size_t>(match[0].size(), 1))) {
        matches.push_back(match);
    }
    return matches;
}

std::string Pattern::replace(std::string_view text, std::string_view replacement) const {
    if (!in(text)) {
        return std::string(text);
    }
    std::string result;
    int count = PCRE2_ERROR_NOMEMORY; // It then says how much room it needs.
    for (PCRE2_SIZE size = text.size() + 1; count == PCRE2_ERROR_NOMEMORY; result.resize(size)) {
        result.resize(size);
        count = pcre2_substitute(static_cast<const pcre2_code*>(compiled()), bytesOf(text),
                                 text.size(), 0,
                                 PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH |
                                     PCRE2_SUBSTITUTE_UNSET_EMPTY,
                                 nullptr, nullptr, bytesOf(replacement), replacement.size(),
                                 reinterpret_cast<PCRE2_UCHAR*>(result.data()), &size);
        if (count < 0 && count != PCRE2_ERROR_NOMEMORY) {
            return std::string(text);
        }
    }
    return result;
}

} // namespace sudoku::read
