// Setup is what a game is given as it begins. A game with a constructor that takes `Setup&` gets the player's choices,
// random numbers, its content, its lasting values and its last checkpoint there. All that it reads is copied into the
// replay, so retuning a game or editing a level never breaks a stored one. A replay from a stranger can hold anything,
// so check the values that you read. Keep large parsed content behind a `std::shared_ptr<const T>`, so that the game
// stays cheap to copy.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <upright/data/json.hpp>
#include <upright/draw/slices.hpp>
#include <upright/map/tile_map.hpp>
#include <upright/math/random.hpp>
#include <upright/pattern/pattern.hpp>
#include <upright/play/options.hpp>
#include <upright/play/saved_changes.hpp>

namespace upright {

class Assets;

/// A file that owns its contents.
struct OwnedFile {
    std::string name;
    std::string bytes;

    operator File() const { return {name, bytes}; }
    friend bool operator==(const OwnedFile&, const OwnedFile&) = default;
};

/// Everything that decides how a game goes, apart from the buttons.
struct MatchConfig {
    /// The most that the level and the content may hold together.
    static constexpr std::size_t max_content_bytes = std::size_t{32} << 20;

    std::uint64_t seed = 1;
    Choices choices;
    /// The player's own level, in place of the game's.
    std::optional<OwnedFile> level;
    /// The day of play, as YYYYMMDD.
    int date = 20270101;
    /// The lasting values as the run begins. A match keeps only those that its game reads.
    SavedValues saved;
    /// Where the match begins, if that is not the start of the run.
    std::shared_ptr<const SavedCheckpoint> checkpoint;

    // A match fills in the rest as it starts.
    std::string game;
    int rules_version = 0;
    std::map<std::string, std::string, std::less<>> content;
};

class Setup {
public:
    Setup(MatchConfig& config, std::span<const Option> options, const Assets& assets, Random& random);

    /// Reads one of the game's assets. The view lasts as long as the match and its copies.
    [[nodiscard]] File content(std::string_view name);
    /// Reads all assets in a folder such as "levels/", in the order of their names.
    [[nodiscard]] std::vector<File> contents(std::string_view folder);
    /// Reads and parses a JSON file of the assets.
    [[nodiscard]] Json json(std::string_view name) { return Json::parse(content(name)); }
    /// Reads a Tiled map of the assets.
    [[nodiscard]] TileMap map(std::string_view name) { return TileMap::decode(content(name)); }
    /// Reads a BulletML pattern of the assets.
    [[nodiscard]] Pattern pattern(std::string_view name) { return Pattern::decode(content(name)); }
    /// Reads the hitboxes, pivots and timing of a sheet of the art, such as "hero/attack". A replay holds only these.
    [[nodiscard]] Slices slices(std::string_view sheet);
    /// The file from `--level` or from an editor.
    [[nodiscard]] std::optional<File> level() const;
    /// Tells the maker of a level about something in it that the game passes over. The game still starts.
    void note(std::string message) { notes_.push_back(std::move(message)); }

    /// Reads a lasting value, which `tick.save` and `tick.earn` write: `gold = setup.saved("gold", 0)`. It gives
    /// `fallback` if there is none of that type. What has been earned adds to `fallback`, until the value is saved.
    template <class T>
    [[nodiscard]] T saved(std::string_view name, T fallback) {
        if constexpr (std::is_arithmetic_v<T>) defaults_.emplace(name, fallback);
        return read_saved(name).value_or(std::move(fallback));
    }
    [[nodiscard]] std::string saved(std::string_view name, const char* fallback) {
        return saved(name, std::string(fallback));
    }
    /// Reads a lasting value that may be missing, such as an empty save slot: `setup.saved<Slot>("slot 1")`.
    template <class T>
    [[nodiscard]] std::optional<T> saved(std::string_view name) {
        return read_saved(name).value_or(std::optional<T>());
    }

    /// If the game is being continued from a checkpoint, this loads what it gave to `tick.checkpoint`, and gives true.
    /// The random numbers are then as they were at that call.
    template <class T>
    bool restore(T& state) {
        const SavedValue* stored = read_checkpoint();
        if (stored && !detail::read_value(detail::ValueReader(stored->bytes), state)) refuse_checkpoint();
        return stored != nullptr;
    }

    /// The index of an option's choice, as an int or as an enum in the same order. An option that does not apply has
    /// its initial choice.
    template <class Index = int>
    [[nodiscard]] Index choice(std::string_view option) const {
        return static_cast<Index>(answer(option).index);
    }
    /// The choice of an option whose choices are `numbers(first, last)`.
    [[nodiscard]] int number(std::string_view option) const;
    /// The choice of an option whose choices are `off_or_on()`.
    [[nodiscard]] bool enabled(std::string_view option) const { return choice(option) != 0; }
    /// The number of people playing: the option "players", or 1.
    [[nodiscard]] int players() const;

    /// The stream that `tick.random()` continues. For a daily challenge: `setup.random() = Random(setup.date())`.
    [[nodiscard]] Random& random() { return random_; }
    [[nodiscard]] int date() const { return config_.date; }
    /// The game's current rules version, or the older one of a stored replay.
    [[nodiscard]] int rules_version() const { return config_.rules_version; }

private:
    friend class Match;

    [[nodiscard]] SavedValue read_saved(std::string_view name);
    [[nodiscard]] const SavedValue* read_checkpoint();
    [[noreturn]] void refuse_checkpoint() const;
    [[nodiscard]] Answer answer(std::string_view option) const;

    MatchConfig& config_;
    std::span<const Option> options_;
    std::vector<Answer> answers_;
    std::shared_ptr<const Assets> assets_;
    Random& random_;
    bool recorded_;
    /// The lasting values that the game has not read.
    SavedValues unread_;
    /// The fallbacks of the numbers that it has read.
    SavedValues defaults_;
    bool restores_ = false;
    std::vector<std::string> notes_;
};

}  // namespace upright
