#include "platform/sdl/events.hpp"

#include <algorithm>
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

float axis_value(int value) { return std::max(value / static_cast<float>(SDL_JOYSTICK_AXIS_MAX), -1.f); }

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
    case SDL_TEXTEDITING: composing_ = takes_text_ && event.edit.text[0] != '\0'; return;
    case SDL_TEXTINPUT:
        composing_ = false;
        shell_.handle(event::TextTyped{event.text.text});
        return;
    case SDL_MOUSEMOTION: return point(event.motion.x, event.motion.y, event.motion.which);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button == SDL_BUTTON_LEFT) pointer_.left = event.button.state == SDL_PRESSED;
        if (event.button.button == SDL_BUTTON_RIGHT) pointer_.right = event.button.state == SDL_PRESSED;
        if (event.button.button == SDL_BUTTON_MIDDLE) pointer_.middle = event.button.state == SDL_PRESSED;
        point(event.button.x, event.button.y, event.button.which);
        return;
    case SDL_MOUSEWHEEL:
        pointer_.wheel = event.wheel.preciseY;
        pointer_.finger = false;
        shell_.handle(pointer_);
        pointer_.wheel = 0;
        return;
    case SDL_JOYDEVICEADDED: return plug_joystick(event.jdevice.which);
    case SDL_JOYDEVICEREMOVED:
        if (joysticks_.erase(event.jdevice.which) > 0) shell_.handle(event::PadPlugged{event.jdevice.which, false});
        return;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP: return read_joystick(event, event.jbutton.which);
    case SDL_JOYAXISMOTION: return read_joystick(event, event.jaxis.which);
    case SDL_JOYHATMOTION: return read_joystick(event, event.jhat.which);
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
            pointer_.left = pointer_.right = pointer_.middle = false;
            shell_.handle(event::Focus{false});
        }
        return;
    default: return;
    }
}

void EventReader::take_text_input(bool on, SDL_Window* window) {
    if (std::exchange(takes_text_, on) == on) return;
    composing_ = false;
    if (!on) {
        SDL_StopTextInput();
        return;
    }
    // Only the game knows where its text is, so the input method's list opens below the middle.
    Size size;
    SDL_GetWindowSize(window, &size.w, &size.h);
    const SDL_Rect place{size.w / 3, size.h * 2 / 3, size.w / 3, 1};
    SDL_StartTextInput();
    SDL_SetTextInputRect(&place);
}

void EventReader::read_key(const SDL_KeyboardEvent& key) {
    const SDL_Keysym& symbol = key.keysym;
    if (symbol.scancode > static_cast<int>(Key::right_meta)) return;
    const auto place = static_cast<Key>(symbol.scancode);
    if (key.state == SDL_RELEASED) {
        shell_.handle(event::KeyUp{place});
        return;
    }
    if (composing_) return;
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
    const float value = axis_value(axis.value);
    if (axis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        shell_.handle(event::PadTrigger{axis.which, axis.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT, value});
        return;
    }
    const bool right = axis.axis >= SDL_CONTROLLER_AXIS_RIGHTX;
    const bool across = axis.axis == SDL_CONTROLLER_AXIS_LEFTX || axis.axis == SDL_CONTROLLER_AXIS_RIGHTX;
    Vec2& stick = known->second.sticks[right];
    (across ? stick.x : stick.y) = value;
    shell_.handle(event::PadStick{axis.which, stick, right});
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

void EventReader::plug_joystick(int index) {
    const int device = SDL_JoystickGetDeviceInstanceID(index);
    if (SDL_IsGameController(index) == SDL_TRUE || joysticks_.contains(device)) return;
    SDL_Joystick* handle = SDL_JoystickOpen(index);
    if (handle == nullptr) return;
    Joystick& joystick = joysticks_[device];
    joystick.handle.reset(handle);
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(handle), guid.data(), guid.size());
    const char* name = SDL_JoystickName(handle);
    event::RawPad& state = joystick.state;
    state = {.device = device, .id = guid.data(), .name = name ? name : ""};
    for (int i = 0; i < SDL_JoystickNumButtons(handle); ++i)
        state.buttons.push_back(SDL_JoystickGetButton(handle, i) != 0);
    for (int i = 0; i < SDL_JoystickNumAxes(handle); ++i)
        state.axes.push_back(axis_value(SDL_JoystickGetAxis(handle, i)));
    for (int i = 0; i < SDL_JoystickNumHats(handle); ++i) state.hats.push_back(SDL_JoystickGetHat(handle, i));
    shell_.handle(state);
}

void EventReader::read_joystick(const SDL_Event& event, int device) {
    const auto known = joysticks_.find(device);
    if (known == joysticks_.end()) return;
    event::RawPad& state = known->second.state;
    if (event.type == SDL_JOYAXISMOTION) {
        state.axes.at(event.jaxis.axis) = axis_value(event.jaxis.value);
    } else if (event.type == SDL_JOYHATMOTION) {
        state.hats.at(event.jhat.hat) = event.jhat.value;
    } else {
        state.buttons.at(event.jbutton.button) = event.jbutton.state == SDL_PRESSED;
    }
    shell_.handle(state);
}

void EventReader::point(int x, int y, Uint32 mouse) {
    pointer_.finger = mouse == SDL_TOUCH_MOUSEID;
    pointer_.position = {(x - corner_.x) * scale_.x, (y - corner_.y) * scale_.y};
    shell_.handle(pointer_);
}

}  // namespace upright
