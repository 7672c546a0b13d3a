#pragma once

#include <upright/platform/host.hpp>

namespace upright {

/// Files in localStorage. Each change is made at once, so closing the tab loses nothing, and other tabs see it.
class BrowserStorage final : public Storage {
public:
    explicit BrowserStorage(std::string_view program) : prefix_(std::string(program) + "/") {}

    std::optional<std::string> read(std::string_view name) override;
    std::vector<std::string> list(std::string_view folder) override;
    void write(std::string_view name, std::string bytes, OnWritten done) override;
    void rename(std::string_view from, std::string_view to, OnWritten done) override;
    void remove(std::string_view name) override;
    /// Browsers allow a site about 5 MB.
    [[nodiscard]] std::size_t room() const override { return std::size_t{2} << 20; }
    [[nodiscard]] std::string describe(std::string_view name) const override { return key(name); }

private:
    [[nodiscard]] std::string key(std::string_view name) const { return prefix_ + std::string(name); }

    std::string prefix_;
};

class BrowserHost final : public Host {
public:
    explicit BrowserHost(std::string_view program) : storage_(program) {}

    Storage& storage() override { return storage_; }
    [[nodiscard]] double seconds() const override;
    [[nodiscard]] int date() const override;
    std::uint64_t entropy() override;
    [[nodiscard]] std::vector<std::string> languages() const override;
    [[nodiscard]] std::string key_label(Key key) const override;
    [[nodiscard]] bool can_bind(Key key) const override;
    void rumble(int device, float strength, double seconds) override;
    void set_full_screen(bool on) override;
    [[nodiscard]] bool can_quit() const override { return false; }
    [[nodiscard]] bool can_choose_files() const override { return true; }
    void choose_file() override;
    [[nodiscard]] std::string page_address() const override;
    bool copy_text(const std::string& text) override;
    void export_file(std::string_view name, std::string bytes, OnWritten done) override;
    bool export_gif(std::string_view /*name*/, const Timeline& /*timeline*/, int /*first_tick*/,
                    const ViewOptions& /*view_options*/, OnWritten /*done*/) override {
        return false;
    }
    bool finish_writes(bool /*wait*/) override { return false; }

private:
    BrowserStorage storage_;
};

}  // namespace upright
