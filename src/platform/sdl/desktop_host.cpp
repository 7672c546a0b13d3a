#include "platform/sdl/desktop_host.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <cmath>
#include <cstdio>
#include <ctime>
#include <random>
#include <upright/platform/os/read_file.hpp>

namespace upright {
namespace {

std::tm local_time() {
    const std::time_t now = std::time(nullptr);
    return *std::localtime(&now);
}

}  // namespace

double DesktopHost::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

int DesktopHost::date() const {
    const std::tm now = local_time();
    return (now.tm_year + 1900) * 10'000 + (now.tm_mon + 1) * 100 + now.tm_mday;
}

std::uint64_t DesktopHost::entropy() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>()(device);
}

std::vector<std::string> DesktopHost::languages() const {
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(), SDL_free);
    std::vector<std::string> tags;
    for (const SDL_Locale* locale = locales.get(); locale && locale->language; ++locale) {
        tags.emplace_back(locale->language);
        if (locale->country) tags.back().append("-").append(locale->country);
    }
    return tags;
}

std::string DesktopHost::key_label(Key key) const {
    const SDL_Keycode code = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key));
    const bool in_our_font = code > ' ' && code < 0x100 && code != SDLK_DELETE;
    return in_our_font ? SDL_GetKeyName(code) : "";
}

void DesktopHost::rumble(int device, float strength, double seconds) {
    SDL_Joystick* pad = SDL_JoystickFromInstanceID(device);
    const auto level = static_cast<Uint16>(strength * 0xffff);
    if (pad != nullptr) SDL_JoystickRumble(pad, level, level, static_cast<Uint32>(std::ceil(seconds * 1000)));
}

void DesktopHost::log(std::string_view line) { std::fputs(fmt::format("{}\n", line).c_str(), stderr); }

void DesktopHost::set_full_screen(bool on) { SDL_SetWindowFullscreen(window_, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0); }

std::string DesktopHost::export_name(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    const std::tm now = local_time();
    return fmt::format("exports/{}-{:02}{:02}{:02}-{:04x}{}", name.substr(0, dot), now.tm_hour, now.tm_min, now.tm_sec,
                       entropy() & 0xffff, name.substr(dot));
}

bool DesktopHost::copy_text(const std::string& text) { return SDL_SetClipboardText(text.c_str()) == 0; }

void DesktopHost::export_file(std::string_view name, std::string bytes, OnWritten done) {
    storage_.write(export_name(name), std::move(bytes), std::move(done));
}

bool DesktopHost::export_gif(std::string_view name, const Timeline& timeline, int first_tick,
                             const ViewOptions& view_options, OnWritten done) {
    if (!converters_.write_gif) return false;
    auto make = [this, place = export_name(name), first_tick, view_options, excerpt = timeline.excerpt(first_tick)] {
        return storage_.write_now(
            place, [&](std::ostream& out) { converters_.write_gif(excerpt, first_tick, view_options, out); });
    };
    gifs_.push_back({std::async(std::launch::async, std::move(make)), std::move(done)});
    return true;
}

std::optional<std::string> DesktopHost::read_file(const std::string& path) {
    return storage_.read(std::filesystem::absolute(path).string());
}

std::string DesktopHost::import_file(const std::string& path) {
    return converters_.import_file ? converters_.import_file(path) : upright::read_file(path);
}

FileLoader DesktopHost::file_loader(const std::string& path) {
    return converters_.file_loader ? converters_.file_loader(path) : FileLoader{};
}

void DesktopHost::write_file(const std::string& path, std::string bytes, OnWritten done) {
    storage_.write(std::filesystem::absolute(path).string(), std::move(bytes), std::move(done));
}

bool DesktopHost::finish_writes(bool wait) {
    gifs_.remove_if([&](Gif& gif) {
        if (!wait && gif.result.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
        gif.done(gif.result.get());
        return true;
    });
    return storage_.finish_writes(wait) || !gifs_.empty();
}

}  // namespace upright
