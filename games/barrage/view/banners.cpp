// The words across the field: titles, warnings, the tally, the offer to continue and the ending.
#include <fmt/core.h>

#include <upright/kit/panels.hpp>

#include "barrage/view/view.hpp"

namespace upright::barrage {
namespace {

void draw_stage_title(Canvas& canvas, const Rules& rules) {
    constexpr int title_ticks = 170;
    Banner banner{
        .title = canvas.tr(rules.stage().name), .color = accent_color, .age = rules.phase().age(), .life = title_ticks};
    if (rules.progress().stage_number() == 1) {
        banner.line = canvas.tr("Only the dot in your middle can be hit. Hold Focus to see it.");
    }
    draw_banner(canvas, field, 150, banner);
}

/// The pause before an attack shows its name. A boss's warning is one more pause before that.
void draw_attack_title(Canvas& canvas, const Boss& boss, int pause_ticks) {
    const int age = boss.state().age;
    if (age < -pause_ticks) {
        draw_banner(canvas, field, 190,
                    {.title = canvas.tr("Warning"),
                     .line = canvas.tr(boss.type().name),
                     .color = colors::red,
                     .age = age + 2 * pause_ticks,
                     .life = pause_ticks});
    } else if (age < 0) {
        canvas.text(canvas.tr(boss.attack().name), {field.center().x, 150},
                    {.align = Align::center, .outline = colors::black});
    }
}

void draw_capture(Canvas& canvas) {
    canvas.text(
        canvas.tr("Flawless!"), {field.center().x, 170},
        {.align = Align::center, .scale = 2, .font = Font::bold, .outline = colors::black, .fade_to = colors::amber});
}

void draw_tally(Canvas& canvas, const Rules& rules) {
    const std::string lines = canvas.tr("Bonus +{}", rules.stage_bonus()) + "\n" +
                              canvas.tr("Flawless patterns: {}", rules.scoring().captures());
    draw_banner(canvas, field, 150,
                {.title = canvas.tr("Stage cleared"),
                 .line = lines,
                 .color = colors::amber,
                 .age = rules.phase().age(),
                 .life = rules.tuning().times.tally});
}

void draw_continue_offer(Canvas& canvas, const Rules& rules) {
    const int age = rules.phase().age();
    const std::string title = canvas.tr("Continue? {}", (rules.tuning().times.offer - age) / ticks_per_second);
    const std::string lines = fmt::format("{}\n{}", canvas.tr("Fire goes on, with a new score. Bomb gives up."),
                                          canvas.tr("Continues left: {}", rules.continues_left()));
    canvas.fill(field, colors::black.with_alpha(0.6f));
    draw_banner(canvas, field, 170, {.title = title, .line = lines, .color = accent_color, .age = age});
}

void draw_ending(Canvas& canvas, int age) {
    constexpr std::array<std::string_view, 3> story{"The Heart falls silent, and the last bullets turn to sparks.",
                                                    "Far below, the clouds part for the first time in a hundred days.",
                                                    "You turn for home. Thank you for playing."};
    constexpr int last_page = story.size() - 1;
    constexpr int page_ticks = 280;
    const int page = std::min(age / page_ticks, last_page);
    Banner banner{.title = canvas.tr("The storm is over"),
                  .line = canvas.tr(story[page]),
                  .color = colors::amber,
                  .age = age - page_ticks * page};
    // The last page stays open.
    if (page < last_page) banner.life = page_ticks;
    draw_banner(canvas, field, 130, banner);
}

}  // namespace

void draw_banners(Canvas& canvas, const Rules& rules, const Effects& effects) {
    const PhaseTimer<Phase>& phase = rules.phase();
    if (phase.is(Phase::boss)) draw_attack_title(canvas, *rules.boss(), rules.tuning().times.between_attacks);
    if (effects.shows_capture()) draw_capture(canvas);
    if (phase.is(Phase::formations) && !rules.progress().in_second_half()) draw_stage_title(canvas, rules);
    if (phase.is(Phase::tally)) draw_tally(canvas, rules);
    if (phase.is(Phase::continue_offer)) draw_continue_offer(canvas, rules);
    if (phase.is(Phase::ending)) draw_ending(canvas, phase.age());
}

}  // namespace upright::barrage
