#include "shell/store/record.hpp"

#include <limits>

#include "shell/store/store.hpp"

namespace upright::shell {

Choices mode_of(std::span<const Option> options, const Choices& choices) {
    Choices mode;
    for (const Answer& answer : answers(options, choices)) {
        if (answer.option->ranked_apart) mode[answer.option->id] = answer.choice().id;
    }
    return mode;
}

Record Record::decode(const Json& json, std::string id) {
    using Limits = std::numeric_limits<int>;
    Record record{.id = std::move(id)};
    record.run = json["run"].text();
    record.board.mode = read_choices(json["mode"]);
    record.board.assisted = json["assisted"].flag();
    record.score = json["score"].integer(Limits::min(), Limits::max());
    record.ticks = json["ticks"].integer(0, Match::max_ticks);
    record.date = json["date"].integer(0, Limits::max());
    record.initials = clean_initials(json["initials"].text());
    record.finished = json["finished"].flag();
    record.won = json["won"].flag();
    record.custom_level = json["custom_level"].flag();
    record.replay_bytes = json["replay_bytes"].integer(0, Limits::max());
    return record;
}

std::string Record::encode() const {
    JsonWriter out = Store::begin_json();
    out.field("run", run);
    write_choices(out, "mode", board.mode);
    out.field("assisted", board.assisted).field("score", score).field("ticks", ticks).field("date", date);
    out.field("initials", initials).field("finished", finished).field("won", won);
    out.field("custom_level", custom_level).field("replay_bytes", replay_bytes);
    return out.end_object().text();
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
