// Runs a tool, and is its Desk.
#include <upright/data/text.hpp>
#include <upright/play/input_queue.hpp>
#include <upright/play/pacer.hpp>

#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

class ToolScreen final : public Screen, private Desk {
public:
    ToolScreen(Context& context, ToolCartridge cartridge, std::shared_ptr<Tool> tool)
        : context_(context),
          cartridge_(std::move(cartridge)),
          tool_(std::move(tool)),
          folder_(fmt::format("tools/{}/", cartridge_.id)) {}

    void show() override {
        context_.devices.seat(1);
        input_ = {};
        pointer_ = {.position = pointer_.position};
    }

    void handle(const Stimulus& stimulus) override {
        if (const auto* down = stimulus.as<event::KeyDown>()) keys_.push_back(down->press);
        const auto* press = stimulus.as<event::PadPress>();
        if (press && press->down && press->button == PadButton::start) keys_.push_back({.key = Key::escape});
        if (stimulus.pointer) queue(*stimulus.pointer);
        if (!context_.devices.focused())
            queue({.position = pointer_.position, .left = {.released = pointer_.left.held}});
        input_.set(0, context_.devices.held_for_tool());
    }

    Update update(double now) override {
        context_.speaker.stop_music();
        if (!pacer_) pacer_.emplace(60, now);
        const int due = std::min(pacer_->ticks_due(now), 2);
        for (int step = 0; step < due && !leaving_; ++step) update_tool();
        leaving_ = false;
        // Out of focus it still looks for saved files, but need not be smooth.
        return {due > 0, context_.devices.focused() ? pacer_->next_frame() : now + 0.1};
    }

    void draw(Stage& stage) override {
        Canvas& canvas = stage.begin(Tool::canvas_size);
        canvas.clear(colors::black);
        canvas.use(&cartridge_.assets.art(), &cartridge_.assets.words(context_.tr.language()));
        context_.attempt([&] { tool_->draw(canvas); });
    }

    [[nodiscard]] std::string caption() const override { return context_.tr.of(cartridge_.assets, cartridge_.title); }
    void save() override { tool_->leave(*this); }

private:
    /// Moves are merged, but each press and release gets an update of its own, at its own place.
    void queue(const Pointer& next) {
        const auto switches = [](const Pointer& pointer) {
            return pointer.left.pressed || pointer.left.released || pointer.right.pressed || pointer.right.released;
        };
        if (pointers_.empty() || switches(pointers_.back())) return pointers_.push_back(next);
        const Pointer last = std::exchange(pointers_.back(), next);
        pointers_.back().moved |= last.moved;
        pointers_.back().wheel += last.wheel;
    }

    void update_tool() {
        pointer_ = {.position = pointer_.position, .left = {pointer_.left.held}, .right = {pointer_.right.held}};
        if (!pointers_.empty()) {
            pointer_ = pointers_.front();
            pointers_.pop_front();
        }
        pad_.update(input_.next()[0]);
        context_.attempt([&] { tool_->update(*this); });
        keys_.clear();
    }

    [[nodiscard]] std::string path_of(std::string_view name) const {
        constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789.-_";
        if (name.empty() || name[0] == '.' || lowercase(name).find_first_not_of(allowed) != std::string::npos) {
            throw Error(fmt::format("{} cannot name a tool's file", in_quotes(name)));
        }
        return folder_ + std::string(name);
    }

    [[nodiscard]] const Pad& pad() const override { return pad_; }
    [[nodiscard]] const Pointer& pointer() const override { return pointer_; }
    [[nodiscard]] std::span<const KeyPress> keys() const override { return keys_; }
    [[nodiscard]] bool held(Key key) const override { return context_.devices.held(key); }
    [[nodiscard]] double seconds() const override { return context_.host.seconds(); }

    void save(std::string_view name, std::string bytes) override {
        context_.store.write(path_of(name), std::move(bytes));
    }

    [[nodiscard]] std::optional<OwnedFile> load(std::string_view name) override {
        std::optional<OwnedFile> loaded;
        context_.store.load(path_of(name), [&](File file) { loaded = {std::string(name), std::string(file.bytes)}; });
        return loaded;
    }

    [[nodiscard]] std::vector<std::string> list() override { return context_.store.list(folder_, ""); }
    void remove(std::string_view name) override { context_.store.remove(path_of(name)); }
    void set_aside(std::string_view name, std::string_view cause) override {
        context_.store.set_aside(path_of(name), cause);
    }

    void share(std::string_view name) override {
        Host& host = context_.host;
        std::optional<OwnedFile> file = load(name);
        if (!file) return;
        if (!host.can_quit()) return context_.export_file(name, file->bytes);
        context_.report_export({.place = host.storage().describe(path_of(name))});
    }

    void notify(std::string_view message) override {
        context_.notices.tell(context_.tr.of(cartridge_.assets, message));
    }
    void play_sound(std::string_view sound) override { context_.speaker.play(cartridge_.assets, sound); }

    void play_level(std::string_view game, OwnedFile level, Choices choices) override {
        leaving_ = context_.attempt([&] {
            Timeline timeline = new_game(context_, context_.cabinet.game(game), std::move(choices), std::move(level));
            context_.open(play_screen(context_, {.timeline = std::move(timeline), .trial = true}));
        });
    }

    void close() override {
        if (std::exchange(leaving_, true)) return;
        tool_->leave(*this);
        context_.close();
    }

    Context& context_;
    ToolCartridge cartridge_;
    std::shared_ptr<Tool> tool_;
    std::string folder_;
    std::optional<Pacer> pacer_;
    InputQueue input_;
    Pad pad_;
    Pointer pointer_;
    std::deque<Pointer> pointers_;
    std::vector<KeyPress> keys_;
    bool leaving_ = false;
};

}  // namespace

std::unique_ptr<Screen> tool_screen(Context& context, const ToolCartridge& cartridge, std::shared_ptr<Tool> tool) {
    return std::make_unique<ToolScreen>(context, cartridge, std::move(tool));
}

}  // namespace upright::shell
