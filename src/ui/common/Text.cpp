#include "common/Text.h"

#include <wx/convauto.h>
#include <wx/translation.h>

namespace sudoku::ui {

const Translator& translator() {
    static const Translator LOOK_UP = [](const char* one, const char* many, int count) {
        const wxString singular = wxString::FromUTF8(one);
        if (many == nullptr) {
            return wxGetTranslation(singular).utf8_string();
        }
        return wxGetTranslation(singular, wxString::FromUTF8(many), static_cast<unsigned>(count))
            .utf8_string();
    };
    return LOOK_UP;
}

wxString textOf(const Message& message) {
    return wxString::FromUTF8(message.text(translator()));
}

std::string clockText(std::chrono::milliseconds time) {
    const auto twoDigits = [](auto number) {
        return (number < 10 ? "0" : "") + std::to_string(number);
    };
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time).count();
    return (seconds >= 3600 ? std::to_string(seconds / 3600) + ':' : "") +
           twoDigits(seconds / 60 % 60) + ':' + twoDigits(seconds % 60);
}

std::string causeOf(const std::system_error& error) {
    return wxString(error.code().message().c_str(), wxConvAuto()).utf8_string();
}

#ifdef __WINDOWS__

std::filesystem::path toPath(const wxString& name) {
    return name.ToStdWstring();
}

wxString fromPath(const std::filesystem::path& path) {
    return path.native();
}

#else

std::filesystem::path toPath(const wxString& name) {
    return name.ToStdString(*wxConvFileName);
}

wxString fromPath(const std::filesystem::path& path) {
    return {path.c_str(), *wxConvFileName};
}

#endif

std::string nameOf(const std::filesystem::path& path) {
    return fromPath(path.filename()).utf8_string();
}

} // namespace sudoku::ui
