// What the user has asked of their desktop as a whole. SDL2 cannot tell.
#pragma once

#include "scene/palette.hpp"

namespace numtoys::native {

struct SystemLook {
  Theme theme = Theme::light;
  bool allowsMotion = true;
};

/// From GNOME's settings, and from the settings file of GTK, which KDE writes too.
SystemLook readSystemLook();

}  // namespace numtoys::native
