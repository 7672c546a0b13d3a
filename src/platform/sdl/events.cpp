#include "platform/sdl/events.hpp"

#include <upright/platform/os/read_file.hpp>

namespace upright {
namespace {

std::optional<PadButton> button_of(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_A: return PadButton::south;
    case SDL_CONTROLLER_BUTTON_B: return PadButton::east;
    case SDL_CONTROLLER_BUTTON_X: return PadButton::west;
    case SDL_CONTROLLER_BUTTON_Y: return PadButton::north;
    case SDL_CONTROLLER_BUTTON_BACK: return PadButton::back;
    case SDL_CONTROLLER_BUTTON_START: return PadButton::start;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return PadButton::left_stick;
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return PadButton::right_stick;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return PadButton::left_shoulder;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PadButton::right_shoulder;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadButton::up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadButton::down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadButton::left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadButton::right;
    default: return std::nullopt;
    }
}

/// Copies a text that SDL has allocated, and frees it.
std::string take_text(char* text) {
    const std::unique_ptr<char, decltype(&SDL_free)> owned(text, SDL_free);
    return text ? text : "";
}

}  // namespace

void EventReader::read(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return read_key(event.key);
    case SDL_MOUSEMOTION: return point(event.motion.x, event.motion.y);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button == SDL_BUTTON_LEFT) pointer_.left = event.button.state == SDL_PRESSED;
        if (event.button.button == SDL_BUTTON_RIGHT) pointer_.right = event.button.state == SDL_PRESSED;
        point(event.button.x, event.button.y);
        return;
    case SDL_MOUSEWHEEL:
        return shell_.handle(
            event::PointerState{pointer_.position, pointer_.left, pointer_.right, event.wheel.preciseY});
    case SDL_CONTROLLERDEVICEADDED: return plug(event.cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
        if (gamepads_.erase(event.cdevice.which) > 0) shell_.handle(event::PadPlugged{event.cdevice.which, false});
        return;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (const auto button = button_of(event.cbutton.button); button && gamepads_.contains(event.cbutton.which)) {
            shell_.handle(event::PadPress{event.cbutton.which, *button, event.cbutton.state == SDL_PRESSED});
        }
        return;
    case SDL_CONTROLLERAXISMOTION: return read_axis(event.caxis);
    case SDL_DROPFILE: return read_drop(take_text(event.drop.file));
    case SDL_DROPTEXT: return shell_.handle(event::LinkOpened{take_text(event.drop.file)});
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) shell_.handle(event::Focus{true});
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST || event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
            shell_.handle(event::Focus{false});
        }
        return;
    default: return;
    }
}

void EventReader::read_key(const SDL_KeyboardEvent& key) {
    const SDL_Keysym& symbol = key.keysym;
    if (symbol.scancode > static_cast<int>(Key::right_meta)) return;
    const auto place = static_cast<Key>(symbol.scancode);
    if (key.state == SDL_RELEASED) {
        shell_.handle(event::KeyUp{place});
        return;
    }
    const KeyPress press{.key = place,
                         .letter = symbol.sym > ' ' && symbol.sym <= '~' ? static_cast<char>(symbol.sym) : '\0',
                         .control = (symbol.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                         .shift = (symbol.mod & KMOD_SHIFT) != 0,
                         .alt = (symbol.mod & KMOD_LALT) != 0,
                         .repeat = key.repeat != 0};
    const bool pastes = press.control && press.letter == 'v' && !press.repeat && !shell_.claims(press);
    shell_.handle(event::KeyDown{press});
    if (pastes) shell_.handle(event::LinkOpened{take_text(SDL_GetClipboardText()), true});
}

void EventReader::read_axis(const SDL_ControllerAxisEvent& axis) {
    const auto known = gamepads_.find(axis.which);
    if (known == gamepads_.end()) return;
    Gamepad& pad = known->second;
    const float value = axis.value / static_cast<float>(SDL_JOYSTICK_AXIS_MAX);
    if (axis.axis == SDL_CONTROLLER_AXIS_LEFTX || axis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        (axis.axis == SDL_CONTROLLER_AXIS_LEFTX ? pad.stick.x : pad.stick.y) = value;
        shell_.handle(event::PadStick{axis.which, pad.stick});
    } else if (axis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        const bool right = axis.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
        bool& held = pad.triggers[right];
        if (held == (value > (held ? 0.4f : 0.55f))) return;
        held = !held;
        shell_.handle(event::PadPress{axis.which, right ? PadButton::right_trigger : PadButton::left_trigger, held});
    }
}

void EventReader::read_drop(const std::string& path) {
    try {
        shell_.handle(event::FileOpened{{path, read_file(path)}, path});
    } catch (const Error& error) {
        shell_.warn(error.what());
    }
}

void EventReader::plug(int index) {
    const int device = SDL_JoystickGetDeviceInstanceID(index);
    if (gamepads_.contains(device)) return;
    SDL_GameController* handle = SDL_GameControllerOpen(index);
    if (handle == nullptr) return;
    gamepads_[device].handle.reset(handle);
    shell_.handle(event::PadPlugged{device, true});
}

void EventReader::point(int x, int y) {
    pointer_.position = {(x - corner_.x) * scale_.x, (y - corner_.y) * scale_.y};
    shell_.handle(pointer_);
}

}  // namespace upright
