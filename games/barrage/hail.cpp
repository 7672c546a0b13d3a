#include "hail.hpp"

namespace upright::barrage {

int Looks::code_of(std::string_view label) {
    int code = 0;
    while (!label.empty()) {
        const std::string_view word = label.substr(0, label.find('-'));
        label.remove_prefix(std::min(label.size(), word.size() + 1));
        code |= std::max(find_name(word, form_names), 0) | std::max(find_name(word, hue_names), 0) << 3 |
                (word == "bounce" ? 1 << 6 : 0);
    }
    return code;
}

void Hail::step(std::span<const Vec2> ships, Random& random) {
    constexpr std::size_t most_beams = 64;
    update_all(beams, [](Beam& beam) { return ++beam.age < Beam::life; });
    bullets.step(ships, random);
    for (Bullet& bullet : bullets.all()) {
        if (!Looks::of(bullet).bounces || (bullet.marks & bounced) != 0) continue;
        const Vec2 place = bullet.position;
        const Vec2 normal = place.x < field.x         ? Vec2(1, 0)
                            : place.x > field.right() ? Vec2(-1, 0)
                                                      : Vec2(0, place.y < 0 ? 1 : 0);
        if (dot(normal, bullet.velocity) >= 0) continue;
        bullets.bounce(bullet, normal);
        bullet.marks |= bounced;
    }
    const bool any_new = !bullets.all().empty() && bullets.age(bullets.all().back()) == 0;
    if (!any_new) return;
    bullets.cancel_if([&](const Bullet& bullet) {
        if (bullets.age(bullet) > 0) return false;
        const Looks looks = Looks::of(bullet);
        if (looks.form == Form::laser && beams.size() < most_beams) {
            beams.push_back(
                {{bullet.position, bullet.position + polar(bullets.direction(bullet), length(field.size())), 3.5f},
                 looks.hue});
        }
        const auto too_near = [&](Vec2 ship) { return within(ship, bullet.position, point_blank); };
        return looks.form == Form::laser || (looks.form != Form::ghost && std::ranges::any_of(ships, too_near));
    });
}

}  // namespace upright::barrage
