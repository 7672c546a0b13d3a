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
    if (size > MatchConfig::max_content_bytes) {
        throw Error(fmt::format("the level and content of {} are larger than {} MB", config.game,
                                MatchConfig::max_content_bytes >> 20));
    }
}

/// Lends a canvas to a game, and gives it back as it was.
class GameCanvasScope {
public:
    GameCanvasScope(Canvas& canvas, const Assets& assets, std::string_view language)
        : canvas_(canvas), art_(canvas.art()), catalogue_(canvas.catalogue()) {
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
    Setup setup(origin->config, origin->cartridge.options, cartridge.assets.files(), tick_state_.random);
    origin->config.game = cartridge.info.id;
    origin->players = setup.players();
    game_.reset(cartridge.begin(setup).release());
    check_content_size(origin->config);
    tick_state_.pads.fill(Pad(origin->cartridge.info.controls));
    origin_ = origin;
}

void Match::step(const Input& input) {
    output_.begin_tick();
    if (over()) return;
    output_.particles.step();
    output_.screen.step(static_cast<float>(1 / info().ticks_per_second));
    tick_state_.step(*game_, info().controls.filtered(input), &output_);
    if (ticks() == max_ticks) Tick(tick_state_, &output_).finish(Outcome::lost);
}

void Match::draw(Canvas& canvas, const ViewOptions& view_options) const {
    const GameCanvasScope scope(canvas, cartridge().assets, view_options.language);
    canvas.clear(colors::black);
    // The last frame stays on screen, so it should stand straight and clear.
    const bool moving = !over();
    if (view_options.shake && moving) CanvasAccess::set_shake(canvas, output_.screen.shake_offset(ticks()));
    game_->draw(canvas);
    output_.particles.draw(canvas);
    const Vec2 camera = canvas.camera();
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
