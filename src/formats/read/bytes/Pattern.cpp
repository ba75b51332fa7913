#include "read/bytes/Pattern.h"

#include <boost/algorithm/string/replace.hpp>
#include <pcre2.h>

#include <memory>
#include <stdexcept>

namespace sudoku::read {
namespace {

constexpr std::size_t MOST_STACK_BYTES = std::size_t{64} << 20; ///< Only what is used is touched.

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

PCRE2_SPTR bytesOf(std::string_view text) {
    return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

/// PCRE2's own stack has room for a group to repeat about a thousand times. If a long line needs
/// more, this tries again with a larger one.
int withEnoughStack(const auto& match) {
    if (const int result = match(nullptr); result != PCRE2_ERROR_JIT_STACKLIMIT) {
        return result;
    }
    const Owned<pcre2_jit_stack> stack(pcre2_jit_stack_create(1, MOST_STACK_BYTES, nullptr),
                                       pcre2_jit_stack_free);
    const Owned<pcre2_match_context> context(pcre2_match_context_create(nullptr),
                                             pcre2_match_context_free);
    pcre2_jit_stack_assign(context.get(), nullptr, stack.get());
    return match(context.get());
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
    const Owned<pcre2_match_data> data(
        pcre2_match_data_create(std::uint32_t{match.groups.size()}, nullptr),
        pcre2_match_data_free);
    const int result = withEnoughStack([&](pcre2_match_context* context) {
        return pcre2_match(static_cast<const pcre2_code*>(compiled()), bytesOf(text), text.size(),
                           from, 0, data.get(), context);
    });
    if (result < 0) {
        return match;
    }
    const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(data.get());
    match.start = ends[0];
    match.end = ends[1];
    const auto count = result == 0 ? std::ssize(match.groups) : result; // 0 if it has more groups
    for (int at = 0; at < count; ++at, ends += 2) {
        const bool isEmpty = text.empty() || ends[0] == PCRE2_UNSET;
        match.groups[at] = isEmpty ? "" : text.substr(ends[0], ends[1] - ends[0]);
    }
    return match;
}

std::vector<Match> Pattern::all(std::string_view text, std::size_t most) const {
    std::vector<Match> matches;
    for (Match match = find(text); match && matches.size() < most;
         match = find(text, std::max(match.end, match.start + 1))) {
        matches.push_back(match);
    }
    return matches;
}

std::string Pattern::replace(std::string_view text, std::string_view replacement) const {
    if (!in(text)) {
        return std::string(text);
    }
    constexpr std::uint32_t OPTIONS =
        PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH | PCRE2_SUBSTITUTE_UNSET_EMPTY;
    std::string result(text.size() + 1, '\0');
    int count = 0;
    do { // Without room, it gives the size that it needs.
        PCRE2_SIZE size = 0;
        count = withEnoughStack([&](pcre2_match_context* context) {
            size = result.size();
            return pcre2_substitute(static_cast<const pcre2_code*>(compiled()), bytesOf(text),
                                    text.size(), 0, OPTIONS, nullptr, context, bytesOf(replacement),
                                    replacement.size(),
                                    reinterpret_cast<PCRE2_UCHAR*>(result.data()), &size);
        });
        if (count < 0 && count != PCRE2_ERROR_NOMEMORY) {
            return std::string(text);
        }
        result.resize(size);
    } while (count == PCRE2_ERROR_NOMEMORY);
    return result;
}

} // namespace sudoku::read
