#include <fmt/core.h>

#include <algorithm>
#include <upright/data/text.hpp>
#include <upright/play/match.hpp>

#include "draw/canvas_access.hpp"

namespace upright {
namespace {

void check_info(const GameInfo& info) {
    if (info.id.empty() ||
        info.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string_view::npos) {
        throw Error(fmt::format("the game id {} must be lower-case letters, digits and dashes", in_quotes(info.id)));
    }
    if (!(info.ticks_per_second >= 1 && info.ticks_per_second <= 1000)) {
        throw Error(fmt::format("{}: ticks_per_second must be from 1 to 1000", info.id));
    }
    info.controls.check();
}

void check_config(const MatchConfig& config, const GameInfo& info) {
    if (!config.game.empty() && config.game != info.id) {
        throw Error(fmt::format("this is a game of {}, not of {}", in_quotes(config.game), info.id));
    }
    if (config.rules_version > info.rules_version) {
        throw NewerVersion(fmt::format("it needs version {} of the rules of {}, and this program has version {}",
                                       config.rules_version, info.id, info.rules_version));
    }
    if (config.level && !info.takes_levels) {
        throw Error(fmt::format("{}: {} has no levels to load", config.level->name, info.id));
    }
}

/// A game whose replay could not be opened again must not start.
void check_content_size(const MatchConfig& config) {
    std::size_t size = config.level ? config.level->bytes.size() : 0;
    for (const auto& [name, bytes] : config.content) size += name.size() + bytes.size();
    for (const auto& [name, value] : config.saved) size += name.size() + value.bytes.size();
    if (size > MatchConfig::max_content_bytes) {
        throw Error(fmt::format("the level and content of {} are larger than {} MB", config.game,
                                MatchConfig::max_content_bytes >> 20));
    }
}

/// Lends a canvas to a game, and gives it back as it was.
class GameCanvasScope {
public:
    GameCanvasScope(Canvas& canvas, const Assets& assets, std::string_view language)
        : canvas_(canvas),
          art_(canvas.art()),
          catalogue_(canvas.catalogue()),
          defaults_(&assets.art(), &assets.words(language)) {
        CanvasAccess::use(canvas, &assets.art(), &assets.words(language));
        canvas.reset();
    }
    GameCanvasScope(const GameCanvasScope&) = delete;
    GameCanvasScope& operator=(const GameCanvasScope&) = delete;
    ~GameCanvasScope() {
        canvas_.reset();
        CanvasAccess::use(canvas_, art_, catalogue_);
    }

private:
    Canvas& canvas_;
    const Art* art_;
    const Catalogue* catalogue_;
    /// A canvas that the game makes while it draws gets its art and words too.
    DefaultAssets defaults_;
};

}  // namespace

Match::Holder& Match::Holder::operator=(const Holder& other) {
    const AnyGame* own = get();
    const AnyGame& theirs = *other;
    if (own && typeid(*own) == typeid(theirs)) {
        get()->assign(theirs);
    } else {
        unique_ptr::operator=(theirs.clone());
    }
    return *this;
}

Match::Match(const Cartridge& cartridge, MatchConfig config) : tick_state_{.random = Random(config.seed)} {
    check_info(cartridge.info);
    check_config(config, cartridge.info);
    if (config.rules_version == 0) config.rules_version = cartridge.info.rules_version;
    const auto origin = std::make_shared<Origin>(Origin{cartridge, std::move(config)});
    Setup setup(origin->config, origin->cartridge.options, cartridge.assets, tick_state_.random);
    origin->config.game = cartridge.info.id;
    origin->players = setup.players();
    game_.reset(cartridge.begin(setup).release());
    check_content_size(origin->config);
    tick_state_.pads.fill(Pad(origin->cartridge.info.controls));
    origin->restores = setup.restores_;
    origin->notes = std::move(setup.notes_);
    origin->defaults = std::move(setup.defaults_);
    origin_ = origin;
    if (!origin->config.checkpoint) return;
    origin->first_tick = origin->config.checkpoint->tick;
    begin_at(*origin->config.checkpoint);
}

void Match::begin_at(const SavedCheckpoint& checkpoint) {
    if (!origin_->restores) throw Error(fmt::format("{} has no checkpoints to begin at", info().id));
    tick_state_.ticks = checkpoint.tick;
    tick_state_.random = checkpoint.random;
    for (int player = 0; player < max_players; ++player) tick_state_.pads[player].update(checkpoint.input[player]);
    output_.checkpoint = config().checkpoint;
    output_.saved = checkpoint.changes;
    output_.music = checkpoint.music;
    output_.music_options.volume = checkpoint.music_volume;
}

void Match::complete_checkpoint() {
    if (!origin_->restores) {
        throw Error(fmt::format("{} calls tick.checkpoint, so its constructor must call setup.restore", info().id));
    }
    SavedCheckpoint& checkpoint = *output_.marked;
    checkpoint.tick = run_ticks();
    checkpoint.random = tick_state_.random;
    for (int player = 0; player < max_players; ++player) checkpoint.input[player] = tick_state_.pads[player].input();
    checkpoint.changes = output_.saved;
    checkpoint.music = output_.music;
    checkpoint.music_volume = output_.music_options.volume;
    output_.checkpoint = std::move(output_.marked);
}

SavedValues Match::saved() const {
    SavedValues values = config().saved;
    for (const auto& [name, change] : output_.saved.all()) values[name] = output_.saved.applied_to(name, values);
    std::erase_if(values, [](const auto& entry) { return entry.second.bytes.empty(); });
    for (auto& [name, value] : values) {
        if (detail::ValueReader(value.bytes).kind() != detail::ValueKind::offset) continue;
        const auto fallback = origin_->defaults.find(name);
        const bool known = fallback != origin_->defaults.end();
        value = with_earnings(known ? fallback->second : SavedValue(0), value.value_or(std::int64_t{0}));
    }
    return values;
}

void Match::step(const Input& input) {
    output_.begin_tick();
    if ((over() && info().shell.end_panel) || run_ticks() == max_ticks) return;
    output_.particles.step();
    output_.screen.step(static_cast<float>(1 / info().ticks_per_second));
    tick_state_.step(*game_, info().controls.filtered(input), &output_);
    if (run_ticks() == max_ticks) Tick(tick_state_, &output_).finish(Outcome::lost);
    if (output_.marked && !over()) complete_checkpoint();
}

void Match::draw(Canvas& canvas, const ViewOptions& view_options) const {
    const GameCanvasScope scope(canvas, cartridge().assets, view_options.language);
    canvas.clear(colors::black);
    // The last frame stays on screen, so it should stand straight and clear.
    const bool moving = !over() || !info().shell.end_panel;
    if (view_options.shake && moving) CanvasAccess::set_shake(canvas, output_.screen.shake_offset(ticks()));
    game_->draw(canvas);
    output_.particles.draw(canvas);
    const Camera2D camera = canvas.view();
    canvas.reset();
    if (view_options.flashes && moving) output_.screen.draw_flash(canvas);
    game_->draw_front(canvas);
    canvas.reset();
    if (moving) output_.screen.draw_transition(canvas);
    if (view_options.hitboxes) {
        canvas.set_camera(camera);
        game_->hitboxes(canvas);
    }
}

std::uint64_t Match::hash() const {
    Canvas canvas(info().canvas);
    draw(canvas);
    return scramble(scramble(canvas.hash() + static_cast<std::uint64_t>(score())) + tick_state_.random.state());
}

std::uint64_t Match::picture_hash() const {
    Canvas canvas(info().canvas);
    const GameCanvasScope scope(canvas, cartridge().assets, ViewOptions().language);
    canvas.clear(colors::black);
    game_->draw(canvas);
    canvas.reset();
    game_->draw_front(canvas);
    return canvas.hash();
}

Autopilot::Autopilot(const Match& match) : bots_(match.players(), match.cartridge().bot) {
    if (!match.cartridge().bot) throw Error(fmt::format("{} has no bot", match.info().id));
}

Input Autopilot::play(const Match& match) {
    Input input;
    for (int player = 0; player < std::ssize(bots_); ++player) {
        input[player] = bots_[player](match.game(), player, match.tick_state());
    }
    return input;
}

}  // namespace upright
