// A scene's controls, as web/src/play/controls.ts reads them.
#pragma once

#include <string>
#include <string_view>

#include "scene/scene.hpp"

namespace numtoys::web {

/// Lines of fields with tabs between. The first has the scene's height and the theme. Each other has a control's id,
/// name, value, marks and numbers. Lengths are in hundredths of a pixel.
std::string describeControls(const Scene& scene, std::string_view theme);

}  // namespace numtoys::web
