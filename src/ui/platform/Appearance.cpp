#include "platform/Appearance.h"

#include "look/Colour.h"

#include <wx/settings.h>

#ifdef __WXGTK__
#include <gtk/gtk.h>
#endif

namespace sudoku::ui {

#ifdef __WXGTK__

/// GNOME announces its dark style in a setting that GTK 3 does not read by itself.
struct Appearance::Desktop {
    explicit Desktop(std::function<void()> listener) : changed(std::move(listener)) {
        gboolean dark = 0;
        g_object_get(gtk_settings_get_default(), PREFER_DARK, &dark, nullptr);
        darkAtStart = dark != 0;

        // The theme's faint ring cannot be seen on a coloured button.
        const std::unique_ptr<GtkCssProvider, void (*)(gpointer)> style(gtk_css_provider_new(),
                                                                        g_object_unref);
        gtk_css_provider_load_from_data(
            style.get(), "button { outline: 2px solid currentColor; outline-offset: -5px; }", -1,
            nullptr);
        gtk_style_context_add_provider_for_screen(gdk_screen_get_default(),
                                                  GTK_STYLE_PROVIDER(style.get()),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

        GSettingsSchemaSource* const source = g_settings_schema_source_get_default();
        const std::unique_ptr<GSettingsSchema, void (*)(GSettingsSchema*)> schema(
            source != nullptr ? g_settings_schema_source_lookup(source, SCHEMA, 1) : nullptr,
            g_settings_schema_unref);
        if (schema && g_settings_schema_has_key(schema.get(), "color-scheme") != 0) {
            settings.reset(g_settings_new(SCHEMA));
            const auto relay = +[](Desktop* self) { self->changed(); };
            g_signal_connect_swapped(settings.get(), "changed::color-scheme", G_CALLBACK(relay),
                                     this);
        }
    }

    void apply(Theme theme) const {
        constexpr int SCHEME_PREFERS_DARK = 1;
        const bool systemIsDark =
            darkAtStart || (settings && g_settings_get_enum(settings.get(), "color-scheme") ==
                                            SCHEME_PREFERS_DARK);
        const bool wanted = theme == Theme::System ? systemIsDark : theme == Theme::Dark;
        gboolean dark = 0;
        g_object_get(gtk_settings_get_default(), PREFER_DARK, &dark, nullptr);
        if (wanted != (dark != 0)) {
            g_object_set(gtk_settings_get_default(), PREFER_DARK, wanted ? 1 : 0, nullptr);
            // wxWidgets keeps the system's colours until it hears of a new theme.
            g_object_notify(G_OBJECT(gtk_settings_get_default()), "gtk-theme-name");
        }
    }

    static constexpr const char* PREFER_DARK = "gtk-application-prefer-dark-theme";
    static constexpr const char* SCHEMA = "org.gnome.desktop.interface";

    std::function<void()> changed;
    std::unique_ptr<GSettings, void (*)(gpointer)> settings{nullptr, g_object_unref};
    bool darkAtStart = false;
};

void emphasise(wxAnyButton& button, const std::optional<Swatch>& colours) {
    tint(button, colours);
}

void startFindingFonts() {
    pango_cairo_font_map_get_default();
}

void prepareToShow(wxWindow& window) {
    gtk_widget_realize(window.GetHandle());
}

void keepScrollbarVisible(wxWindow& window) {
    gtk_scrolled_window_set_overlay_scrolling(GTK_SCROLLED_WINDOW(window.GetHandle()), 0);
}

#else

/// Here wxEVT_SYS_COLOUR_CHANGED tells of every change, and controls keep the system's look.
struct Appearance::Desktop {
    explicit Desktop(const std::function<void()>& /*listener*/) {}
    void apply(Theme /*theme*/) const {}
};

void emphasise(wxAnyButton& button, const std::optional<Swatch>& colours) {
    wxFont font = button.GetFont();
    font.SetWeight(colours ? wxFONTWEIGHT_BOLD : wxFONTWEIGHT_NORMAL);
    button.SetFont(font);
}

void startFindingFonts() {}

void prepareToShow(wxWindow& /*window*/) {}

void keepScrollbarVisible(wxWindow& /*window*/) {}

#endif

Appearance::Appearance(std::function<void()> changed)
    : desktop_(std::make_unique<Desktop>(std::move(changed))) {}

Appearance::~Appearance() = default;

void Appearance::choose(Theme theme) {
    theme_ = theme;
    desktop_->apply(theme);
}

bool Appearance::isDark() const {
    return theme_ == Theme::System ? wxSystemSettings::GetAppearance().IsUsingDarkBackground()
                                   : theme_ == Theme::Dark;
}

void tint(wxAnyButton& button, const std::optional<Swatch>& colours) {
    const wxColour ground = colours ? colourOf(colours->ground) : wxNullColour;
    // Setting a colour restyles the button even when it is the same.
    if (ground != (button.UseBgCol() ? button.GetBackgroundColour() : wxNullColour)) {
        button.SetOwnBackgroundColour(ground);
        button.SetOwnForegroundColour(colours ? colourOf(colours->ink) : wxNullColour);
    }
}

} // namespace sudoku::ui
