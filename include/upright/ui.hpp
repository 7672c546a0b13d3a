// The widgets of the cabinet's menus and of its tools. A game or a tool of your own can use them too.
#pragma once

#include <upright/ui/cursor.hpp>
#include <upright/ui/item.hpp>
#include <upright/ui/key.hpp>
#include <upright/ui/layout.hpp>
#include <upright/ui/marks.hpp>
#include <upright/ui/menu.hpp>
#include <upright/ui/notices.hpp>
#include <upright/ui/painter.hpp>
#include <upright/ui/pointer.hpp>
#include <upright/ui/toolbar.hpp>
#include <upright/ui/typing.hpp>
