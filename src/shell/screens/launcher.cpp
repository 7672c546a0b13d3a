// A row of cabinets, each playing its game, above a shelf for the extras and the tools.
#include <upright/sound/stock.hpp>

#include "draw/canvas_access.hpp"
#include "shell/demo.hpp"
#include "shell/screens/launcher_art.hpp"
#include "shell/screens/page.hpp"
#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

constexpr double frame_seconds = 1.0 / 60;
/// In characters, beside "Continue". A longer one would be cut, and read as another number.
constexpr std::size_t longest_plaque_score = 9;

/// A game or a tool.
struct Card {
    const Cartridge* game = nullptr;
    const ToolCartridge* tool = nullptr;
    bool on_shelf = false;
    std::optional<Demo> demo;
    std::optional<Canvas> still;
    std::string title;
};

class Launcher final : public Page {
public:
    explicit Launcher(Context& context) : Page(context, colors::amber) {
        const auto add_game = [&](const Cartridge& game, bool on_shelf) {
            cards_.emplace_back(Card{.game = &game, .on_shelf = on_shelf}).demo.emplace(context, game);
        };
        for (const Cartridge& game : context.cabinet.games) add_game(game, false);
        for (const Cartridge& game : context.cabinet.extras) add_game(game, true);
        for (const ToolCartridge& tool : context.cabinet.tools) {
            if (tool.game.empty()) cards_.push_back({.tool = &tool, .on_shelf = true});
        }
    }

    void show() override {
        for (Card& card : cards_) card.still.reset();
        Page::show();
    }

    Update update(double now) override {
        static_cast<void>(Page::update(now));
        // The first frame goes out before any game is loaded.
        if (std::exchange(first_frame_, false)) return {.next = now};
        if (now < next_frame_ - frame_seconds / 2) return {.next = next_frame_};
        next_frame_ = std::max(next_frame_ + frame_seconds, now + frame_seconds / 2);
        if (const auto blank = std::ranges::find_if(cards_, is_blank); blank != cards_.end()) {
            refresh(*blank, now);
            return {.changed = true, .next = now};
        }
        if (!context_.devices.focused()) return {};
        // The games that are not selected take turns, so each is drawn 20 times a second.
        constexpr int turns = 3;
        turn_ = (turn_ + 1) % turns;
        const Item* selected = menu_.selected();
        for (int index = 0; index < std::ssize(cards_); ++index) {
            Card& card = cards_[index];
            if (card.game && (index % turns == turn_ || card.title == selected->label)) refresh(card, now);
        }
        return {.changed = true, .next = next_frame_};
    }

private:
    static bool is_blank(const Card& card) { return card.game ? !card.demo->started() : !card.still; }

    [[nodiscard]] std::string heading() const override { return std::string(context_.cabinet.title); }

    void reload() override {
        // The first time, each game is read as its cabinet is added.
        if (first_frame_) return;
        for (GameData* game_data : context_.all_game_data()) game_data->reload();
    }

    void refresh(Card& card, double now) {
        const Size room = card.on_shelf ? monitor_screen : cabinet_screen;
        if (card.game) {
            card.demo->update(now, room);
            return;
        }
        miniature(card.still, Tool::canvas_size, room, [&](Canvas& canvas) {
            CanvasAccess::use(canvas, &card.tool->assets.art(), &card.tool->assets.words(tr.language()));
            const DefaultAssets defaults(canvas.art(), canvas.catalogue());
            card.tool->open(std::nullopt)->draw(canvas);
        });
    }

    void add_items() override {
        add_row(false, {0, 42, page_size.w, cabinet_size.h}, cabinet_size);
        add_row(true, {0, 239, page_size.w, monitor_size.h}, monitor_size);
        std::vector<Item> buttons;
        if (context_.host.can_choose_files()) {
            buttons.push_back({.label = tr("Open"),
                               .icon = "restore",
                               .help = tr("Open a replay, a level or a backup."),
                               .activate = [this] { context_.host.choose_file(); }});
        }
        buttons.push_back({.label = tr("Settings"),
                           .icon = "gear",
                           .help = tr("Sound, picture, language and controls."),
                           .activate = [this] { context_.open(settings_screen(context_)); }});
        if (context_.host.can_quit()) {
            buttons.push_back({.label = tr("Quit"), .icon = "power", .activate = [this] { context_.close(); }});
        }
        const float width = 84.f * buttons.size();
        menu_.add_line({page_size.w - 6 - width, 7, width, 22}, std::move(buttons));
    }

    void add_row(bool shelf, Rect area, Size size) {
        const auto count = static_cast<int>(std::ranges::count(cards_, shelf, &Card::on_shelf));
        const float pitch = std::min(size.w + 4.f, (area.w - size.w) / std::max(count - 1, 1));
        float x = std::floor(area.center().x - (pitch * (count - 1) + size.w) / 2);
        for (Card& card : cards_) {
            if (card.on_shelf != shelf) continue;
            Item item = card.game ? game_item(card) : tool_item(card);
            item.bounds = {std::floor(x), area.y, size.w, size.h};
            card.title = item.label;
            menu_.add(std::move(item));
            x += pitch;
        }
    }

    static auto painted(const Card& card, CabinetFace face) {
        return [&card, face = std::move(face)](Painter& painter, Rect bounds, bool selected) {
            if (card.on_shelf) {
                paint_monitor(painter, face, bounds, selected);
            } else {
                paint_cabinet(painter, face, bounds, selected);
            }
        };
    }

    Item game_item(Card& card) {
        const Cartridge& game = *card.game;
        GameData& game_data = context_.game_data(game.info.id);
        CabinetFace face{.title = tr.of(game.assets, game.info.title),
                         .plaque_icon = "cup",
                         .accent = game.info.accent,
                         .picture = [&card](Painter& painter, Rect screen) { card.demo->paint(painter, screen); }};
        const std::optional<ScoreValue> best = game_data.history.best();
        const Save* save = game_data.offered_save();
        if (best || !card.on_shelf) face.plaque = score_text(best.value_or(0));
        if (save != nullptr) {
            const std::string score = score_text(save->record.score);
            const bool fits = !card.on_shelf && score.size() <= longest_plaque_score;
            face.plaque = tr("Continue");
            if (game.keeps_score && fits) face.plaque += "  " + score;
            face.plaque_icon = "play";
        }
        return {.label = face.title,
                .value = face.plaque,
                .help = tr.of(game.assets, game.info.blurb),
                .preferred = save != nullptr,
                .activate = [this, &game_data] { open_game(context_, game_data); },
                .paint = painted(card, face)};
    }

    Item tool_item(Card& card) {
        const ToolCartridge& tool = *card.tool;
        const CabinetFace face{.title = tr.of(tool.assets, tool.title),
                               .picture = [&card](Painter& painter, Rect screen) {
                                   if (card.still) painter.picture(*card.still, screen);
                               }};
        return {.label = face.title,
                .help = tr.of(tool.assets, tool.blurb),
                .activate = [this, &tool] { context_.open(tool_screen(context_, tool, tool.open(std::nullopt))); },
                .paint = painted(card, face)};
    }

    void paint(Painter& painter) override {
        paint_floor(painter, {0, 200, page_size.w, 136});
        std::string name = heading();
        for (char& letter : name) letter = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
        paint_heading(painter, name, {10, 4, 360, 30}, colors::orange, 3, Align::left);
    }

    /// Escape leads to Quit, and never quits by itself.
    void go_back() override { menu_.select(tr("Quit")); }

    std::vector<Card> cards_;
    bool first_frame_ = true;
    double next_frame_ = 0;
    int turn_ = 0;
};

}  // namespace

std::unique_ptr<Screen> launcher_screen(Context& context) { return std::make_unique<Launcher>(context); }

}  // namespace upright::shell
