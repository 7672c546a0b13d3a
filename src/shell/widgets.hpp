// Every screen is made of the engine's widgets, so the shell uses their names without "ui::".
#pragma once

#include <upright/ui.hpp>

namespace upright::shell {
using namespace ui;
}
