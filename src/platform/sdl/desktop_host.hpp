#pragma once

#include <future>
#include <list>

#include "platform/sdl/disk_storage.hpp"

struct SDL_Window;

namespace upright {

class DesktopHost final : public Host {
public:
    DesktopHost(std::string_view program, SDL_Window* window) : storage_(program), window_(window) {}

    [[nodiscard]] Storage& storage() override { return storage_; }
    [[nodiscard]] double seconds() const override;
    [[nodiscard]] int date() const override;
    [[nodiscard]] std::uint64_t entropy() override;
    [[nodiscard]] std::vector<std::string> languages() const override;
    [[nodiscard]] std::string key_label(Key key) const override;
    void set_full_screen(bool on) override;
    [[nodiscard]] bool can_quit() const override { return true; }
    [[nodiscard]] bool can_choose_files() const override { return false; }
    void choose_replay() override {}
    std::string export_file(std::string_view name, std::string bytes) override;
    std::optional<std::string> export_gif(std::string_view name, const Timeline& timeline, int first_tick,
                                          const Viewing& viewing) override;

    /// Why GIFs have failed since the last call.
    [[nodiscard]] std::vector<std::string> take_failures();

private:
    [[nodiscard]] std::string export_name(std::string_view name);

    DiskStorage storage_;
    SDL_Window* window_;
    /// Each waits for its GIF when it is destroyed, which is before the storage is.
    std::list<std::future<void>> gifs_;
};

}  // namespace upright
