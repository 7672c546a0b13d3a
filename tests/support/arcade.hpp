// A shell on a made-up machine, worked as a person would work it.
#pragma once

#include <gtest/gtest.h>

#include <deque>
#include <map>

#include <upright/shell/shell.hpp>

namespace upright::testing {

class MemoryStorage final : public Storage {
public:
    std::map<std::string, std::string, std::less<>> files;
    bool full = false;
    /// How many bytes all files together may have.
    std::size_t capacity = SIZE_MAX;
    std::size_t replay_room = 1 << 30;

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
    void write(std::string_view name, std::string bytes, OnWritten done) override {
        WriteResult result{.place = std::string(name)};
        if (full || used() - read(name).value_or("").size() + bytes.size() > capacity) {
            result.failure = "No space left on device";
            result.out_of_room = true;
        } else {
            files[std::string(name)] = std::move(bytes);
        }
        done(result);
    }
    void rename(std::string_view from, std::string_view to, OnWritten done) override {
        files[std::string(to)] = read(from).value();
        remove(from);
        done({.place = std::string(to)});
    }
    void remove(std::string_view name) override { files.erase(std::string(name)); }
    [[nodiscard]] std::size_t room() const override { return replay_room; }
    [[nodiscard]] std::string describe(std::string_view name) const override { return std::string(name); }

    [[nodiscard]] std::size_t used(std::string_view folder = "") const {
        std::size_t sum = 0;
        for (const auto& [name, bytes] : files) sum += name.starts_with(folder) ? bytes.size() : 0;
        return sum;
    }

    /// The first file in a folder with that ending.
    std::string& first(const std::string& folder, std::string_view ending = "") {
        for (const std::string& name : list(folder)) {
            if (name.ends_with(ending)) return files[folder + name];
        }
        throw std::runtime_error("nothing in " + folder);
    }
};

class Arcade final : public Host {
public:
    Arcade(const Cabinet& cabinet, Storage& disk, Launch launch = {}, std::string language = "en-GB")
        : disk_(disk), language_(std::move(language)), random_(++made()) {
        shell_.emplace(cabinet, *this, mixer, std::move(launch));
        wait(0.1);
    }

    Mixer mixer;
    Frame frame;
    double frames_per_second = 60;
    int today = 20270314;
    /// Makes it refuse the keys that a browser does.
    bool in_browser = false;
    std::map<std::string, std::string> exported;
    /// Why exports fail, if they do.
    std::string export_failure;
    std::string clipboard;
    /// The last strength of rumble that each device was given.
    std::map<int, float> rumbling;
    std::vector<std::string> logged;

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
    /// With Ctrl.
    void shortcut(char letter) {
        const auto key = static_cast<Key>(static_cast<int>(Key::a) + letter - 'a');
        send(event::KeyDown{{.key = key, .letter = letter, .control = true}});
        send(event::KeyUp{key});
        wait(0.06);
    }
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

    /// Waits, as a person would, until a panel has been seen.
    void look() {
        while (!shell_->takes_presses()) wait(0.05);
    }

    /// Finds an item of the menu with the arrow keys.
    void select(std::string_view label) {
        look();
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
    [[nodiscard]] int date() const override { return today; }
    std::uint64_t entropy() override { return random_.bits(); }
    [[nodiscard]] std::vector<std::string> languages() const override { return {language_}; }
    [[nodiscard]] std::string key_label(Key /*key*/) const override { return {}; }
    void rumble(int device, float strength, double /*seconds*/) override { rumbling[device] = strength; }
    void log(std::string_view line) override { logged.emplace_back(line); }
    void set_full_screen(bool /*on*/) override {}
    [[nodiscard]] bool can_quit() const override { return true; }
    [[nodiscard]] bool can_choose_files() const override { return false; }
    [[nodiscard]] bool can_bind(Key key) const override { return !in_browser || key != Key::left_control; }
    void choose_file() override {}
    [[nodiscard]] std::string page_address() const override { return in_browser ? "https://example.org/" : ""; }
    bool copy_text(const std::string& text) override {
        clipboard = text;
        return true;
    }
    void export_file(std::string_view name, std::string bytes, OnWritten done) override {
        if (export_failure.empty()) exported[std::string(name)] = std::move(bytes);
        done({.place = std::string(name), .failure = export_failure});
    }
    bool export_gif(std::string_view /*name*/, const Timeline& /*timeline*/, int /*first_tick*/,
                    const ViewOptions& /*view_options*/, OnWritten /*done*/) override {
        return false;
    }
    // The user's own files are in storage too, under names that start with a slash.
    std::optional<std::string> read_file(const std::string& path) override { return disk_.read(path); }
    std::string import_file(const std::string& path) override { return disk_.read(path).value(); }
    void write_file(const std::string& path, std::string bytes, OnWritten done) override {
        disk_.write(path, std::move(bytes), std::move(done));
    }
    bool finish_writes(bool /*wait*/) override { return false; }

private:
    static int& made() {
        static int count = 0;
        return count;
    }

    Storage& disk_;
    std::string language_;
    Random random_;
    double now_ = 1;
    std::optional<Shell> shell_;
};

}  // namespace upright::testing
