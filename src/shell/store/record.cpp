#include "shell/store/record.hpp"

#include <charconv>
#include <limits>

#include "shell/store/store.hpp"

namespace upright::shell {
namespace {

/// JSON's numbers are exact up to here, so a greater score is stored as text.
constexpr ScoreValue largest_number = ScoreValue{1} << 53;

ScoreValue read_score(const Json& json) {
    if (!json.is_text()) return json.long_integer(-largest_number, largest_number);
    const std::string& text = json.text();
    ScoreValue score = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), score).ec != std::errc()) json.fail("is no score");
    return score;
}

void write_score(JsonWriter& out, ScoreValue score) {
    if (score > -largest_number && score < largest_number) {
        out.value(score);
    } else {
        out.value(std::string_view(std::to_string(score)));
    }
}

}  // namespace

Choices mode_of(std::span<const Option> options, const Choices& choices) {
    Choices mode;
    for (const Answer& answer : answers(options, choices)) {
        if (answer.option->ranked_apart) mode[answer.option->id] = answer.choice().id;
    }
    return mode;
}

bool Record::same_game(const Record& other) const {
    if (run != other.run || board != other.board) return false;
    const auto leads_to = [](const Record& a, const Record& b) { return !b.follows.empty() && b.follows == a.branch; };
    return branch == other.branch || leads_to(*this, other) || leads_to(other, *this);
}

bool played_before(const Record& a, const Record& b, int today) {
    const int first_day = std::min(a.date, today);
    const int second_day = std::min(b.date, today);
    return first_day != second_day ? first_day < second_day : a.id < b.id;
}

Record Record::of(const Timeline& timeline) {
    const Match& match = timeline.match();
    return {.board = {mode_of(match.cartridge().options, match.config().choices), timeline.assisted()},
            .score = match.score(),
            .ticks = match.run_ticks(),
            .finished = match.over(),
            .won = match.outcome() == Outcome::won,
            .custom_level = match.config().level.has_value()};
}

Record Record::decode(const Json& json, std::string id) {
    using Limits = std::numeric_limits<int>;
    Record record{.id = std::move(id)};
    record.run = json["run"].text();
    record.board.mode = read_choices(json["mode"]);
    record.board.assisted = json["assisted"].flag();
    record.score = read_score(json["score"]);
    record.ticks = json["ticks"].integer(0, Match::max_ticks);
    record.date = json["date"].integer(0, Limits::max());
    record.initials = clean_initials(json["initials"].text());
    record.finished = json["finished"].flag();
    record.won = json["won"].flag();
    record.custom_level = json["custom_level"].flag();
    record.replay_bytes = json["replay_bytes"].integer(0, Limits::max());
    record.branch = json.text_or("branch", "");
    record.follows = json.text_or("follows", "");
    record.content = json.text_or("content", "");
    // It names a file.
    if (record.content.find_first_not_of("0123456789abcdef") != std::string::npos) json["content"].fail("is no hash");
    return record;
}

void Record::encode(JsonWriter& out) const {
    out.field("run", run).field("branch", branch).field("follows", follows);
    write_score(out.key("score"), score);
    write_choices(out, "mode", board.mode);
    out.field("assisted", board.assisted).field("ticks", ticks).field("date", date);
    out.field("initials", initials).field("finished", finished).field("won", won);
    out.field("custom_level", custom_level).field("replay_bytes", replay_bytes).field("content", content);
}

std::string clean_initials(std::string_view text) {
    std::string initials;
    for (char letter : text) {
        if (letter >= 'a' && letter <= 'z') letter += 'A' - 'a';
        const bool allowed = initials_alphabet.find(letter) != std::string_view::npos;
        if (allowed && initials.size() < Record::initials_length) initials += letter;
    }
    return initials;
}

}  // namespace upright::shell
