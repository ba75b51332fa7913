#include "platform/Speech.h"

#ifdef __WXGTK__
#include <gtk/gtk.h>
#elif wxUSE_ACCESSIBILITY
#include <wx/access.h>
#endif

namespace sudoku::ui {
namespace {

#ifdef __WXGTK__

void tellScreenReader(wxWindow& window) {
    // In a window that scrolls, the focus is on a widget inside the outer one.
    for (GtkWidget* const widget : {window.GetHandle(), window.GetConnectWidget()}) {
        atk_object_set_name(gtk_widget_get_accessible(widget), window.GetName().utf8_str());
    }
}

#elif wxUSE_ACCESSIBILITY

/// Answers with the window's name and leaves all else to the system.
class NamedAccessible final : public wxAccessible {
public:
    using wxAccessible::wxAccessible;

    wxAccStatus GetName(int child, wxString* name) override {
        if (child != wxACC_SELF) {
            return wxACC_NOT_IMPLEMENTED;
        }
        *name = GetWindow()->GetName();
        return wxACC_OK;
    }
};

void tellScreenReader(wxWindow& window) {
    if (dynamic_cast<NamedAccessible*>(window.GetAccessible()) == nullptr) {
        window.SetAccessible(new NamedAccessible(&window));
    }
    wxAccessible::NotifyEvent(wxACC_EVENT_OBJECT_NAMECHANGE, &window, wxOBJID_CLIENT, wxACC_SELF);
}

#else

// wxWidgets has no way to reach VoiceOver.
void tellScreenReader(wxWindow& /*window*/) {}

#endif

} // namespace

void setSpokenName(wxWindow& window, const wxString& name) {
    if (window.GetName() != name) {
        window.SetName(name);
        tellScreenReader(window);
    }
}

} // namespace sudoku::ui
