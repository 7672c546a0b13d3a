#include "arena.hpp"

#include <upright/import.hpp>

namespace upright {

Files barrage_assets();

namespace barrage {
namespace {

Pattern one_bullet(std::string_view direction, float speed, std::string_view label) {
    const std::string xml = fmt::format(
        R"(<bulletml><action label="top"><fire>{}<speed>{}</speed><bullet label="{}"/></fire></action></bulletml>)",
        direction, speed, label);
    return compile_bulletml({"", xml}).with_looks(BulletLook::code_of);
}

const Barrage& any_game() {
    static const Barrage made = Match(game()).game<Barrage>();
    return made;
}

}  // namespace

const Cartridge& game() {
    static const Cartridge made = cartridge<Barrage>(barrage_assets());
    return made;
}

Content real_content(Choices choices) {
    choices.emplace("difficulty", "normal");
    return Match(game(), {.choices = std::move(choices)}).game<Barrage>().rules.content();
}

Content peaceful_content(Choices choices) {
    Content content = real_content(std::move(choices));
    for (Stage& stage : content.stages) {
        for (Half* half : {&stage.first, &stage.second}) {
            half->spawns.clear();
            for (Attack& attack : half->boss.attacks) attack.pattern = Pattern();
        }
    }
    return content;
}

Content content_with(std::vector<Spawn> spawns, Choices choices) {
    Content content = peaceful_content(std::move(choices));
    spawns.push_back(standing_enemy({}, longest_time));
    content.stages[content.first_stage].first.spawns = std::move(spawns);
    return content;
}

Pattern bullet_down(float speed, std::string_view label) {
    return one_bullet(R"(<direction type="absolute">180</direction>)", speed, label);
}

Pattern aimed_bullet(float speed) { return one_bullet(R"(<direction type="aim">0</direction>)", speed, "orb"); }

Spawn standing_enemy(Vec2 place, int time, std::optional<Pattern> gun) {
    const Vec2 from_top_middle = place - Vec2(field.center().x, 0);
    const Path path{{{0, from_top_middle}, {longest_time, from_top_middle}}};
    Spawn spawn{.time = time, .path = std::make_shared<const Path>(path), .gun = std::move(gun)};
    spawn.type.radius = 10;
    spawn.type.health = 1;
    spawn.type.points = 100;
    return spawn;
}

Arena::Arena(Content content) : game_(any_game()) { game_.rules = Rules(std::move(content)); }

void Arena::play(int ticks, Buttons first, Buttons second) {
    for (int tick = 0; tick < ticks && outcome() == Outcome::playing; ++tick) {
        output_.sounds.clear();
        output_.particles.step();
        clock_.step(game_, {first, second}, &output_);
        history_.insert(history_.end(), rules().events().begin(), rules().events().end());
    }
}

int Arena::play_until(const std::function<bool()>& done, Buttons first, Buttons second) {
    constexpr int most_ticks = 200'000;
    int ticks = 0;
    for (; !done(); ++ticks) {
        if (ticks == most_ticks || outcome() != Outcome::playing) throw std::runtime_error("It never happened.");
        play(1, first, second);
    }
    return ticks;
}

int Arena::play_until(Phase phase, Buttons first, Buttons second) {
    return play_until([&] { return rules().phase().is(phase); }, first, second);
}

int Arena::play_to_the_end(Buttons first, Buttons second) {
    return play_until([&] { return outcome() != Outcome::playing; }, first, second);
}

}  // namespace barrage
}  // namespace upright
