// A game in the form that the cabinet takes: `cartridge<Catch>(assets)` hides the game's type behind one interface.
#pragma once

#include <memory>
#include <upright/play/assets.hpp>
#include <upright/play/game.hpp>

namespace upright {

class AnyGame {
public:
    virtual ~AnyGame() = default;
    [[nodiscard]] virtual std::unique_ptr<AnyGame> clone() const = 0;
    /// Becomes a copy of a game of the same type, reusing its own memory.
    virtual void assign(const AnyGame& other) = 0;

    virtual void step(Tick& tick) = 0;
    virtual void draw(Canvas& canvas) const = 0;
    virtual void draw_front(Canvas& canvas) const = 0;
    virtual void hitboxes(Canvas& canvas) const = 0;
    virtual void trace(Trace& trace) const = 0;
    [[nodiscard]] virtual ScoreValue score() const = 0;
    /// The score as a replay's checksums take it. They take any that is wider than an int as a trace field.
    [[nodiscard]] virtual int narrow_score() const = 0;
    [[nodiscard]] virtual StageLabel current_stage() const = 0;
    /// Gives nothing if the game does not say.
    [[nodiscard]] virtual std::optional<bool> on_title() const = 0;
};

using AnyBot = std::function<PlayerInput(const AnyGame& game, int player, const TickState& future)>;

struct Cartridge {
    GameInfo info;
    std::vector<Option> options;
    Assets assets;
    bool keeps_score = false;
    std::unique_ptr<AnyGame> (*begin)(Setup& setup) = nullptr;
    /// A bot that has not played yet, to be copied. It is empty for a game without one.
    AnyBot bot;
};

namespace detail {

template <class G>
concept HasScoreField = requires(const G& game) {
    static_cast<double>(game.score);
};
template <class G>
concept HasScoreFunction = requires(const G& game) {
    static_cast<double>(game.score());
};

/// In the game's own type.
template <class G>
auto own_score(const G& game) {
    if constexpr (HasScoreFunction<G>) {
        return game.score();
    } else if constexpr (HasScoreField<G>) {
        return game.score;
    } else {
        return 0;
    }
}

template <class G>
concept HasNarrowScore = requires(const G& game) {
    int{own_score(game)};
};

template <class G>
concept HasStageLabel = std::same_as<decltype(std::declval<const G&>().current_stage()), StageLabel>;

/// The trace field that holds a score which is wider than an int.
inline constexpr std::string_view wide_score_field = "wide score";

template <class G>
struct GameOf final : AnyGame {
    G game;

    explicit GameOf(G initial) : game(std::move(initial)) {}

    static std::unique_ptr<AnyGame> begin(Setup& setup) {
        if constexpr (std::constructible_from<G, Setup&>) {
            return std::make_unique<GameOf>(G(setup));
        } else {
            return std::make_unique<GameOf>(G{});
        }
    }
    static const G& inside(const AnyGame& any) { return static_cast<const GameOf&>(any).game; }

    [[nodiscard]] std::unique_ptr<AnyGame> clone() const override { return std::make_unique<GameOf>(*this); }
    void assign(const AnyGame& other) override { game = inside(other); }
    void step(Tick& tick) override { game.step(tick); }
    void draw(Canvas& canvas) const override { game.draw(canvas); }
    void draw_front(Canvas& canvas) const override {
        if constexpr (requires(G & any) { any.draw_front(canvas); }) game.draw_front(canvas);
    }
    void hitboxes(Canvas& canvas) const override {
        if constexpr (requires(G & any) { any.hitboxes(canvas); }) game.hitboxes(canvas);
    }
    void trace(Trace& trace) const override {
        if constexpr (requires(G & any) { any.trace(trace); }) game.trace(trace);
        if constexpr (!HasNarrowScore<G>) trace(wide_score_field, score());
    }
    [[nodiscard]] ScoreValue score() const override { return to_score(own_score(game)); }
    [[nodiscard]] int narrow_score() const override { return HasNarrowScore<G> ? static_cast<int>(score()) : 0; }
    [[nodiscard]] StageLabel current_stage() const override {
        if constexpr (HasStageLabel<G>) return game.current_stage();
        return {};
    }
    [[nodiscard]] std::optional<bool> on_title() const override {
        if constexpr (requires { bool{game.on_title()}; }) return game.on_title();
        if constexpr (requires { bool{game.on_title}; }) return game.on_title;
        return std::nullopt;
    }
};

template <class G>
struct BotOf {
    typename G::Bot bot{};

    PlayerInput operator()(const AnyGame& any, int player, const TickState& future) {
        const G& game = GameOf<G>::inside(any);
        if constexpr (requires { bot.play(game, player, future); }) {
            return bot.play(game, player, future);
        } else {
            return bot.play(game, player);
        }
    }
};

/// Hides a concept from static_assert, which would add a dozen lines of notes to its message.
template <bool condition>
inline constexpr bool holds = condition;

}  // namespace detail

/// Wraps the game G and its assets for the cabinet or for a Match.
template <class G>
[[nodiscard]] Cartridge cartridge(Files assets = {}) {
    static_assert(detail::holds<HasInfo<G>>,
                  "A game needs: static constexpr GameInfo info{.id = \"name\", .title = \"Name\"};");
    static_assert(detail::holds<HasStep<G>>, "A game needs: void step(Tick& tick)");
    static_assert(detail::holds<HasDraw<G>>, "A game needs: void draw(Canvas& canvas) const");
    static_assert(detail::holds<CanBegin<G>>, "A game's constructor takes nothing, or Setup&");
    static_assert(detail::holds<std::copyable<G>>,
                  "A game must be copyable: no const or reference members, and no unique_ptr");
    Cartridge made{.assets = assets};
    // The test keeps a faulty game from burying the messages above under further errors.
    if constexpr (Game<G>) {
        made.info = G::info;
        made.begin = detail::GameOf<G>::begin;
        made.keeps_score = detail::HasScoreField<G> || detail::HasScoreFunction<G>;
        if constexpr (requires { G::options(); }) made.options = G::options();
        if constexpr (requires { typename G::Bot; }) made.bot = detail::BotOf<G>{};
    }
    return made;
}

}  // namespace upright
