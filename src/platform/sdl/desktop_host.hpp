#pragma once

#include <future>
#include <list>

#include <upright/platform/host.hpp>
#include "platform/sdl/converters.hpp"
#include "platform/sdl/disk_storage.hpp"

struct SDL_Window;

namespace upright {

class DesktopHost final : public Host {
public:
    DesktopHost(std::string_view program, SDL_Window* window, Converters converters)
        : storage_(program), window_(window), converters_(std::move(converters)) {}

    [[nodiscard]] Storage& storage() override { return storage_; }
    [[nodiscard]] double seconds() const override;
    [[nodiscard]] int date() const override;
    [[nodiscard]] std::uint64_t entropy() override;
    [[nodiscard]] std::vector<std::string> languages() const override;
    [[nodiscard]] std::string key_label(Key key) const override;
    [[nodiscard]] bool can_bind(Key key) const override { return key != Key::left_meta && key != Key::right_meta; }
    void rumble(int device, float strength, double seconds) override;
    void log(std::string_view line) override;
    void set_full_screen(bool on) override;
    [[nodiscard]] bool can_quit() const override { return true; }
    [[nodiscard]] bool can_choose_files() const override { return false; }
    void choose_file() override {}
    [[nodiscard]] std::string page_address() const override { return {}; }
    bool copy_text(const std::string& text) override;
    void export_file(std::string_view name, std::string bytes, OnWritten done) override;
    bool export_gif(std::string_view name, const Timeline& timeline, int first_tick, const ViewOptions& view_options,
                    OnWritten done) override;
    [[nodiscard]] std::optional<std::string> read_file(const std::string& path) override;
    [[nodiscard]] std::string import_file(const std::string& path) override;
    [[nodiscard]] FileLoader file_loader(const std::string& path) override;
    void write_file(const std::string& path, std::string bytes, OnWritten done) override;
    bool finish_writes(bool wait) override;

private:
    struct Gif {
        std::future<WriteResult> result;
        OnWritten done;
    };

    [[nodiscard]] std::string export_name(std::string_view name);

    DiskStorage storage_;
    SDL_Window* window_;
    Converters converters_;
    /// Each waits for its GIF when it is destroyed, which is before the storage is.
    std::list<Gif> gifs_;
};

}  // namespace upright
