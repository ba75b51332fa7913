#include "ui/harness/Program.h"

#include "common/Text.h"
#include "ui/harness/Hands.h"

#include <boost/test/unit_test.hpp>
#include <wx/utils.h>

#ifdef __WXGTK__

namespace sudoku::test {
namespace {

/// The last line of xdotool's answer.
std::string askActiveWindow(const wxString& question) {
    wxArrayString output;
    wxArrayString errors;
    wxExecute("xdotool getactivewindow " + question, output, errors);
    return output.empty() ? "" : output.Last().ToStdString();
}

} // namespace

Program::~Program() {
    end(wxSIGKILL);
}

void Program::launch(const std::filesystem::path& file, const wxString& locale) {
    wxExecuteEnv environment;
    wxGetEnvMap(&environment.env);
    environment.env["HOME"] = ui::fromPath(home.path());
    environment.env["LC_ALL"] = locale;
    process_ = std::make_unique<wxProcess>();
    process_->Bind(wxEVT_END_PROCESS, [this](wxProcessEvent&) { id_ = 0; });
    const std::array<const char*, 3> arguments{NINEFOLD_PROGRAM,
                                               file.empty() ? nullptr : file.c_str()};
    const auto before = lastWrite();
    id_ = wxExecute(arguments.data(), wxEXEC_ASYNC, process_.get(), &environment);
    // It first writes its game from the event loop, by when its menus take keys.
    BOOST_REQUIRE(until([&] { return lastWrite() != before; }));
    BOOST_REQUIRE(until([&] { return askActiveWindow("getwindowpid") == std::to_string(id_); }));
}

std::string Program::windowSize() {
    return askActiveWindow("getwindowgeometry");
}

void Program::end(wxSignal signal) const {
    if (id_ != 0) {
        wxKill(id_, signal);
        BOOST_TEST(until([&] { return id_ == 0; }));
    }
}

std::optional<std::filesystem::file_time_type> Program::lastWrite() const {
    const auto files = library().files();
    return files.empty() ? std::nullopt : std::optional(last_write_time(files.front()));
}

Game Program::keptGame() const {
    const auto files = library().files();
    return files.empty() ? Game() : GameLibrary::read(files.front()).game;
}

} // namespace sudoku::test

#endif
