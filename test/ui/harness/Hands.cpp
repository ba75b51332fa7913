#include "ui/harness/Hands.h"

#include <boost/test/unit_test.hpp>
#include <wx/app.h>
#include <wx/dcmemory.h>
#include <wx/dcscreen.h>
#include <wx/evtloop.h>
#include <wx/log.h>
#include <wx/uiaction.h>
#include <wx/utils.h>

#ifdef __WXGTK__
#include <gtk/gtk.h>
#endif

wxIMPLEMENT_APP_NO_MAIN(wxApp); // NOLINT: wxWidgets' macro

namespace sudoku::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

struct Toolkit {
    Toolkit() {
        auto& suite = boost::unit_test::framework::master_test_suite();
        int count = 1;
        wxEntryStart(count, suite.argv);
        wxTheApp->CallOnInit();
        wxTheApp->SetExitOnFrameDelete(false);
        wxUpdateUIEvent::SetMode(wxUPDATE_UI_PROCESS_SPECIFIED);
        wxSetAssertHandler([](const wxString& file, int line, const wxString&, const wxString& test,
                              const wxString& message) {
            BOOST_ERROR("wxWidgets asserts at " << file << ':' << line << ": " << test << ' '
                                                << message);
        });
        delete wxLog::SetActiveTarget(new wxLogStderr);
        loop = std::make_unique<wxGUIEventLoop>();
        wxEventLoopBase::SetActive(loop.get());
    }
    ~Toolkit() {
        wxEventLoopBase::SetActive(nullptr);
        loop.reset();
        wxEntryCleanup();
    }
    Toolkit(const Toolkit&) = delete;
    Toolkit& operator=(const Toolkit&) = delete;

    std::unique_ptr<wxGUIEventLoop> loop;
};

BOOST_TEST_GLOBAL_FIXTURE(Toolkit);

/// Input that was sent has reached the program, and has been handled, once this returns.
void settle() {
#ifdef __WXGTK__
    gdk_display_sync(gdk_display_get_default());
#else
    pumpFor(30ms);
#endif
    pump();
}

void holding(int modifiers, const std::function<void()>& act) {
    wxUIActionSimulator hands;
    const std::array keys{std::pair(wxMOD_CONTROL, WXK_CONTROL), std::pair(wxMOD_SHIFT, WXK_SHIFT)};
    for (const auto& [modifier, key] : keys) {
        if ((modifiers & modifier) != 0) {
            hands.KeyDown(key);
        }
    }
    act();
    for (const auto& [modifier, key] : keys) {
        if ((modifiers & modifier) != 0) {
            hands.KeyUp(key);
        }
    }
    settle();
}

} // namespace

void pump() {
    wxTheApp->Yield(true);
    wxTheApp->ProcessIdle();
}

bool until(const std::function<bool()>& condition) {
    // Only a failing test waits this long.
    const Clock::time_point deadline = Clock::now() + 30s;
    for (pump(); !condition(); pump()) {
        if (Clock::now() > deadline) {
            return false;
        }
        wxMilliSleep(5);
    }
    return true;
}

void pumpFor(std::chrono::milliseconds time) {
    until([end = Clock::now() + time] { return Clock::now() >= end; });
}

void press(int key, int modifiers) {
    wxUIActionSimulator().Char(key, modifiers);
    settle();
}

void type(std::string_view keys) {
    for (const char key : keys) {
        press(key);
    }
}

void moveMouse(wxPoint onScreen) {
    wxUIActionSimulator().MouseMove(onScreen);
    settle();
}

void click(wxPoint onScreen, int modifiers) {
    moveMouse(onScreen);
    holding(modifiers, [] { wxUIActionSimulator().MouseClick(); });
}

void click(const wxWindow& control) {
    pumpFor(50ms); // A control that has just been moved takes a frame to get there.
    const wxRect box = control.GetScreenRect();
    click(box.GetPosition() + box.GetSize() / 2);
}

void drag(const std::vector<wxPoint>& onScreen) {
    moveMouse(onScreen.front());
    wxUIActionSimulator().MouseDown();
    for (const wxPoint point : onScreen) {
        moveMouse(point);
    }
    wxUIActionSimulator().MouseUp();
    settle();
}

wxImage screenshot(const wxRect& onScreen) {
#ifdef __WXGTK__
    // A wxScreenDC would give its first picture again and again.
    return wxBitmap(gdk_pixbuf_get_from_window(gdk_get_default_root_window(), onScreen.x,
                                               onScreen.y, onScreen.width, onScreen.height))
        .ConvertToImage();
#else
    wxBitmap picture(onScreen.GetSize(), 24);
    wxScreenDC screen;
    wxMemoryDC(picture).Blit({0, 0}, onScreen.GetSize(), &screen, onScreen.GetPosition());
    return picture.ConvertToImage();
#endif
}

bool runTool(const wxString& command) {
    const bool worked = wxExecute(command, wxEXEC_SYNC | wxEXEC_NODISABLE) == 0;
    settle();
    return worked;
}

} // namespace sudoku::test
