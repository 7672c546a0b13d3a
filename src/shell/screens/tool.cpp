// Runs a tool, and is its ToolContext.
#include <upright/play/input_queue.hpp>
#include <upright/play/pacer.hpp>

#include "draw/canvas_access.hpp"
#include "shell/screens/documents.hpp"
#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

std::optional<DocumentCommand> command_of(const KeyPress& press) {
    if (press.key == Key::f2) return DocumentCommand::show_details;
    if (!press.control || press.alt) return std::nullopt;
    // A layout without Latin letters has its shortcuts where a US keyboard has them.
    const auto is = [&](char letter, Key place) {
        return press.letter == 0 ? press.key == place : press.letter == letter;
    };
    if (is('z', Key::z)) return press.shift ? DocumentCommand::redo : DocumentCommand::undo;
    if (is('y', Key::y)) return DocumentCommand::redo;
    if (is('s', Key::s)) return DocumentCommand::save;
    if (is('o', Key::o)) return DocumentCommand::show_list;
    return std::nullopt;
}

class ToolScreen final : public Screen, private ToolContext {
public:
    ToolScreen(Context& context, ToolCartridge cartridge, std::shared_ptr<Tool> tool,
               const std::optional<event::FileOpened>& opened)
        : context_(context), cartridge_(std::move(cartridge)), tool_(std::move(tool)) {
        if (tool_->document() == nullptr || !cartridge_.format) return;
        workspace_ = std::make_shared<Workspace>(context, cartridge_, tool_);
        if (opened) {
            workspace_->open(opened->file, opened->path);
        } else {
            workspace_->load_last();
        }
        context.editors.emplace_back(this, workspace_.get());
    }
    ToolScreen(const ToolScreen&) = delete;
    ToolScreen& operator=(const ToolScreen&) = delete;
    ~ToolScreen() override {
        std::erase(context_.editors, std::pair<const Screen*, Workspace*>(this, workspace_.get()));
    }

    void show() override {
        context_.devices.seat(1);
        plays_music_ = false;
        input_ = {};
        pointer_ = {.position = pointer_.position};
    }

    void handle(const InputEvent& input) override {
        if (const auto* down = input.as<event::KeyDown>()) take(down->press);
        const auto* press = input.as<event::PadPress>();
        if (press && press->down && press->button == PadButton::start) keys_.push_back({.key = Key::escape});
        if (input.pointer) queue(*input.pointer);
        if (!context_.devices.focused())
            queue({.position = pointer_.position, .left = {.released = pointer_.left.held}});
        input_.set(0, context_.devices.held_for_tool());
    }

    Update update(double now) override {
        if (!plays_music_) context_.speaker.stop_music();
        if (!pacer_) pacer_.emplace(60, now);
        const int due = std::min(pacer_->ticks_due(now), 2);
        for (int step = 0; step < due && !leaving_; ++step) update_tool(now);
        leaving_ = false;
        // Out of focus it still looks for saved files, but need not be smooth.
        return {due > 0, context_.devices.focused() ? pacer_->next_frame() : now + 0.1};
    }

    void draw(RenderTarget& target) override {
        Canvas& canvas = target.begin(Tool::canvas_size);
        canvas.clear(colors::black);
        CanvasAccess::use(canvas, &cartridge_.assets.art(), &cartridge_.assets.words(context_.tr.language()));
        const DefaultAssets defaults(canvas.art(), canvas.catalogue());
        context_.attempt([&] { tool_->draw(canvas); });
    }

    [[nodiscard]] std::string caption() const override { return context_.tr.of(cartridge_.assets, cartridge_.title); }
    [[nodiscard]] bool uses_shortcut(const KeyPress& press) const override { return workspace_ && command_of(press); }

    void save() override {
        if (workspace_) workspace_->flush();
    }

private:
    void take(const KeyPress& press) {
        const std::optional<DocumentCommand> command = workspace_ ? command_of(press) : std::nullopt;
        if (!command) {
            keys_.push_back(press);
            return;
        }
        if (!press.repeat || *command <= DocumentCommand::redo) commands_.push_back(*command);
    }

    /// Moves are merged, but each press and release gets an update of its own, at its own place.
    void queue(const Pointer& next) {
        const auto switches = [](const Pointer& pointer) {
            return pointer.left.pressed || pointer.left.released || pointer.right.pressed || pointer.right.released;
        };
        if (pointers_.empty() || switches(pointers_.back())) {
            pointers_.push_back(next);
            return;
        }
        const Pointer last = std::exchange(pointers_.back(), next);
        pointers_.back().moved |= last.moved;
        pointers_.back().wheel += last.wheel;
    }

    void update_tool(double now) {
        pointer_ = {.position = pointer_.position, .left = {pointer_.left.held}, .right = {pointer_.right.held}};
        if (!pointers_.empty()) {
            pointer_ = pointers_.front();
            pointers_.pop_front();
        }
        pad_.update(input_.next()[0]);
        context_.attempt([&] { tool_->update(*this); });
        keys_.clear();
        if (workspace_) context_.attempt([&] { update_document(now); });
        if (std::exchange(closing_, false)) leave();
    }

    void update_document(double now) {
        const bool held = pointer_.left.held || pointer_.right.held || pad_.held(Button::fire | Button::special);
        workspace_->update(now, !held);
        if (const auto bytes = std::exchange(new_document_, std::nullopt)) workspace_->start(*bytes);
        // A shortcut waits for the clicks that came before it.
        if (!pointers_.empty() && !closing_) return;
        for (const DocumentCommand command : std::exchange(commands_, {})) carry_out(command);
    }

    void carry_out(DocumentCommand command) {
        switch (command) {
        case DocumentCommand::undo: return workspace_->step(-1);
        case DocumentCommand::redo: return workspace_->step(1);
        case DocumentCommand::save: return workspace_->save();
        case DocumentCommand::show_list:
        case DocumentCommand::show_details:
            if (closing_ || std::exchange(leaving_, true)) return;
            workspace_->flush();
            context_.open(command == DocumentCommand::show_list ? document_list_screen(context_, workspace_)
                                                                : document_screen(context_, workspace_));
        }
    }

    void leave() {
        if (std::exchange(leaving_, true)) return;
        context_.attempt([&] { save(); });
        if (!workspace_ || !workspace_->folder().has_unstored_work()) {
            context_.close();
            return;
        }
        const Translator& tr = context_.tr;
        const std::string text =
            tr("Your work is not saved, and is lost when you quit. Press its name for a link or a file.");
        context_.open(question_screen(context_, {tr("Close without saving?"), text, tr("Close"), "power",
                                                 [&context = context_] { context.close(); }}));
    }

    [[nodiscard]] const Pad& pad() const override { return pad_; }
    [[nodiscard]] const Pointer& pointer() const override { return pointer_; }
    [[nodiscard]] std::span<const KeyPress> keys() const override { return keys_; }
    [[nodiscard]] bool held(Key key) const override { return context_.devices.held(key); }
    [[nodiscard]] double seconds() const override { return context_.host.seconds(); }

    void note_change() override {
        if (workspace_) workspace_->note_change();
    }
    void new_document(std::string bytes) override { new_document_ = std::move(bytes); }
    void run(DocumentCommand command) override { commands_.push_back(command); }
    [[nodiscard]] std::string document_name() const override { return workspace_ ? workspace_->title() : ""; }

    void notify(std::string_view message) override {
        context_.notices.tell(context_.tr.of(cartridge_.assets, message));
    }
    void play_sound(std::string_view sound) override { context_.speaker.play(cartridge_.assets, sound); }
    void play_sound(const Sound& sound) override { context_.speaker.play(sound); }
    void play_music(const Sound& song) override {
        plays_music_ = true;
        context_.speaker.start_music(song);
    }
    void stop_sounds() override { context_.speaker.stop_all(); }

    void play_level(std::string_view game, OwnedFile level, Choices choices) override {
        leaving_ = context_.attempt([&] {
            Timeline timeline = new_game(context_, context_.cabinet.game(game), std::move(choices), std::move(level));
            context_.open(play_screen(context_, {.timeline = std::move(timeline), .trial = true}));
        });
    }

    void close() override { closing_ = true; }

    Context& context_;
    ToolCartridge cartridge_;
    std::shared_ptr<Tool> tool_;
    /// Null for a tool without documents.
    std::shared_ptr<Workspace> workspace_;
    std::optional<Pacer> pacer_;
    InputQueue input_;
    Pad pad_;
    Pointer pointer_;
    std::deque<Pointer> pointers_;
    std::vector<KeyPress> keys_;
    // What has been asked for waits until the tool's update has returned.
    std::vector<DocumentCommand> commands_;
    std::optional<std::string> new_document_;
    bool closing_ = false;
    bool plays_music_ = false;
    /// Another screen is about to take over.
    bool leaving_ = false;
};

}  // namespace

std::unique_ptr<Screen> tool_screen(Context& context, const ToolCartridge& cartridge, std::shared_ptr<Tool> tool,
                                    const std::optional<event::FileOpened>& file) {
    return std::make_unique<ToolScreen>(context, cartridge, std::move(tool), file);
}

}  // namespace upright::shell
