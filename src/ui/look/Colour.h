#pragma once

#include "look/Palette.h"

#include <wx/colour.h>

namespace sudoku::ui {

inline wxColour colourOf(Rgb rgb) {
    using Channel = wxColour::ChannelType;
    return {static_cast<Channel>(rgb >> 16), static_cast<Channel>(rgb >> 8),
            static_cast<Channel>(rgb)};
}

} // namespace sudoku::ui
