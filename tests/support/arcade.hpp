// A shell on a made-up machine, worked as a person would work it.
#pragma once

#include <gtest/gtest.h>

#include <deque>
#include <map>

#include "shell/shell.hpp"

namespace upright::testing {

class MemoryStorage final : public Storage {
public:
    std::map<std::string, std::string, std::less<>> files;
    bool full = false;

    std::optional<std::string> read(std::string_view name) override {
        const auto found = files.find(name);
        return found == files.end() ? std::nullopt : std::optional(found->second);
    }
    std::vector<std::string> list(std::string_view folder) override {
        std::vector<std::string> names;
        for (const auto& [name, bytes] : files) {
            if (name.starts_with(folder)) names.push_back(name.substr(folder.size()));
        }
        return names;
    }
    void write(std::string_view name, std::string bytes) override {
        if (full) return failures_.emplace_back("No space left on device"), void();
        files[std::string(name)] = std::move(bytes);
    }
    void remove(std::string_view name) override {
        if (!full) files.erase(std::string(name));
    }
    void rename(std::string_view from, std::string_view to) override {
        write(to, read(from).value());
        remove(from);
    }
    std::vector<std::string> take_failures() override { return std::exchange(failures_, {}); }
    [[nodiscard]] std::size_t room() const override { return 1 << 24; }
    [[nodiscard]] std::string describe(std::string_view name) const override { return std::string(name); }

    /// The first file in a folder with that ending.
    std::string& first(const std::string& folder, std::string_view ending = "") {
        for (const std::string& name : list(folder)) {
            if (name.ends_with(ending)) return files[folder + name];
        }
        throw std::runtime_error("nothing in " + folder);
    }

private:
    std::vector<std::string> failures_;
};

class Arcade final : public Host {
public:
    Arcade(const Cabinet& cabinet, MemoryStorage& disk, Launch launch = {}, std::string language = "en-GB")
        : disk_(disk), language_(std::move(language)), random_(disk.files.size() + ++made()) {
        shell_.emplace(cabinet, *this, mixer, std::move(launch));
        wait(0.1);
    }

    Mixer mixer;
    Frame frame;
    double frames_per_second = 60;
    std::map<std::string, std::string> exported;

    Shell& shell() { return *shell_; }
    [[nodiscard]] std::string caption() const { return shell_->caption(); }
    [[nodiscard]] bool shows(std::string_view text) const { return caption().find(text) != std::string::npos; }

    void wait(double seconds) {
        for (const double until = now_ + seconds - 1e-9; now_ < until;)
            frame = shell_->frame(now_ += 1 / frames_per_second);
    }
    void send(const Event& event) { shell_->handle(event); }
    void hold(Key key, double seconds, char letter = 0) {
        send(event::KeyDown{{key, letter}});
        wait(seconds);
        send(event::KeyUp{key});
        wait(0.02);
    }
    void press(Key key, char letter = 0) { hold(key, 0.02, letter); }
    void press(PadButton button, int device = 7) {
        for (const bool down : {true, false}) {
            send(event::PadPress{device, button, down});
            wait(0.02);
        }
    }
    void drag(Vec2 from, Vec2 to) {
        for (const auto& state : std::array<event::PointerState, 4>{{{from}, {from, true}, {to, true}, {to}}}) {
            send(state);
            wait(0.04);
        }
    }
    void click(Vec2 place) { drag(place, place); }

    /// Finds an item of the menu with the arrow keys.
    void select(std::string_view label) {
        const auto found = [&] {
            return caption().substr(0, caption().find('\n')).find(std::string(": ").append(label)) != std::string::npos;
        };
        for (int line = 0; line < 30 && !found(); ++line) press(Key::down);
        for (int line = 0; line < 30 && !found(); ++line) {
            press(Key::up);
            for (int column = 0; column < 6 && !found(); ++column) press(Key::right);
        }
        ASSERT_TRUE(found()) << label << " is not in " << caption();
    }
    void choose(std::string_view label) {
        select(label);
        press(Key::enter);
    }

    Storage& storage() override { return disk_; }
    [[nodiscard]] double seconds() const override { return now_; }
    [[nodiscard]] int date() const override { return 20270314; }
    std::uint64_t entropy() override { return random_.bits(); }
    [[nodiscard]] std::vector<std::string> languages() const override { return {language_}; }
    [[nodiscard]] std::string key_label(Key /*key*/) const override { return {}; }
    void set_full_screen(bool /*on*/) override {}
    [[nodiscard]] bool can_quit() const override { return true; }
    [[nodiscard]] bool can_choose_files() const override { return false; }
    void choose_replay() override {}
    std::string export_file(std::string_view name, std::string bytes) override {
        exported[std::string(name)] = std::move(bytes);
        return std::string(name);
    }
    std::optional<std::string> export_gif(std::string_view /*name*/, const Timeline& /*timeline*/, int /*first_tick*/,
                                          const Viewing& /*viewing*/) override {
        return std::nullopt;
    }

private:
    static int& made() {
        static int count = 0;
        return count;
    }

    MemoryStorage& disk_;
    std::string language_;
    Random random_;
    double now_ = 1;
    std::optional<Shell> shell_;
};

}  // namespace upright::testing
