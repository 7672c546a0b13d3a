// Tallow is a twin-stick survivors game: a candle must stay alight until dawn, among up to 2,000 enemies.
#pragma once

#include <upright/upright.hpp>

namespace survivors {
using namespace upright;

constexpr int hour_ticks = 50 * 60, dawn = 6 * hour_ticks, boss = 4;  // The boss is the last of the breeds.
constexpr std::array<Vec2, 5> lamps{{{-74, 4}, {150, -110}, {330, 90}, {90, 190}, {-270, -150}}};
enum Perk { heat, wax, lure, fan, haste, wisp, boots, flare, perk_count };  // Their words are in perks.json.
enum class Scene { title, play, level_up };

struct Breed {
    std::string_view sheet;
    float radius, speed;
    int health;
};
constexpr std::array breeds{Breed{"moth", 5, 0.6f, 2}, Breed{"shade", 6, 0.5f, 5}, Breed{"skull", 6, 0.85f, 4},
                            Breed{"gourd", 8, 0.45f, 14}, Breed{"snuffer", 14, 0.9f, 220}};
struct Enemy {
    Circle body;
    int breed = 0, health = 0, flash_ends = 0;
};
// Every weapon makes sparks. A spark gives its heat to the enemies that it meets, and flies on with what is left.
struct Spark {
    Circle body;
    Vec2 velocity;
    int heat = 0, ends = 0;
};
// This is all that a checkpoint keeps. A plain struct of up to 24 members needs no code to be saved.
struct Night {
    Vec2 hero;
    Angle aim;
    int age = 0, score = 0, level = 1, wounds = 0, safe = 0, recharge = 0;
    std::array<int, perk_count> ranks{};
    std::array<int, perk_count> offers{heat, wax, lure, fan, haste, wisp, boots, flare};
    std::vector<Enemy> enemies;
    std::vector<Spark> sparks;
    std::vector<Vec2> coins;
};

constexpr Controls controls{.fire = "Flare", .stick = "Move", .aim = "Aim", .pointer = "Aim", .click = "Flare"};
struct Tallow : Night {
    static constexpr GameInfo info{
        .id = "survivors", .title = "Tallow", .controls = controls, .shell = {.title = false}, .icon = "candle"};
    std::vector<Json> perks;
    int gold;
    Scene scene = Scene::title;
    GameMenu menu;
    PairFinder finder;

    explicit Tallow(Setup& setup) : perks(setup.json("perks.json").items(perk_count)), gold(setup.saved("gold", 0)) {
        for (const int perk : {heat, wax, lure}) ranks[perk] = setup.saved(words(perk, "name"), 0);
        for (int i = 0; i < 16; ++i) spawn(setup.random(), 0, 90 + 12 * i);
        if (setup.restore<Night>(*this)) scene = Scene::play;
        for (int& rank : ranks) rank = std::clamp(rank, 0, 99);  // A stranger's replay can hold any values.
    }
    const std::string& words(int perk, std::string_view key) const { return perks[perk][key].text(); }
    bool on_title() const { return scene == Scene::title; }
    int hour() const { return age / hour_ticks; }
    int hearts() const { return 5 + ranks[wax] - wounds; }
    float progress() const { return (score - 2.f * level * (level - 1)) / (4 * level); }
    float since(int start) const { return eased(EaseCurve::in_out_sine, (age - start) / 90.f); }
    float zoom() const { return 3 - since(0) - since(2 * hour_ticks) / 2 - since(4 * hour_ticks) / 2; }
    Camera2D camera() const { return {.target = hero, .zoom = zoom(), .screen = info.canvas}; }
    // The world has no edge: whatever falls far behind the hero comes round in front.
    Vec2 near_hero(Vec2 place) const { return wrapped(place, Rect::around(hero, {832, 576})); }

    void step(Tick& tick) {
        tick.music(hour() < 3 ? "dusk" : "horde", {.volume = scene == Scene::play ? 1 : 0.5f, .fade = 1});
        if (scene == Scene::play) {
            move_hero(tick);
            move_enemies(tick);
            burn_enemies(tick);
            collect_coins(tick);
            pass_time(tick);
        } else {
            step_menu(tick);
        }
    }
    // The same cards sell lasting ranks on the title, and give one for the night at each new level.
    void step_menu(Tick& tick) {
        menu.step(tick, {.top = {320, 238}, .size = {146, 112}, .columns = on_title() ? 4 : 3, .delay = 20});
        if (on_title() && menu.button("Play", {.detail = "Burn until 6:00.", .icon = "play"})) scene = Scene::play;
        for (const int perk : std::span(offers).first(3)) {
            const int price = on_title() ? 150 * (ranks[perk] + 1) : 0;
            const std::string tag = price > 0 ? fmt::format("{} gold", price) : "", name = words(perk, "name");
            if (!menu.button(name, {price == 0 || gold >= price, tag, words(perk, "detail"), "perks", perk})) continue;
            ++ranks[perk];
            earn(tick, -price);
            if (on_title()) tick.earn(name, 1);
            if (!on_title()) scene = Scene::play;
        }
        if (on_title() && menu.button("Settings", {.place = Rect(552, 8, 80, 20)})) tick.ask(Request::settings);
    }
    void earn(Tick& tick, int amount) {
        gold += amount;
        tick.earn("gold", amount);
    }

    void move_hero(Tick& tick) {
        const Pad& pad = tick.pad();
        hero += pad.stick() * (1.2f + 0.15f * ranks[boots]);
        if (pad.pointing()) aim = angle_of(camera().to_world(pad.pointer()) - hero);
        if (pad.aim() != Vec2()) aim = angle_of(pad.aim());
        if (tick.every(3 + 54 / (3 + ranks[haste]))) {
            for (int i = -ranks[fan]; i <= ranks[fan]; i += 2) shoot(hero, polar(aim + degrees(4 * i), 4), 50);
            tick.play("throw");
        }
        for (int i = 0; i < ranks[wisp]; ++i) shoot(hero + polar(degrees(age * 4 + i * 360 / ranks[wisp]), 36), {}, 1);
        if (ranks[boots] > 0 && tick.every(10)) shoot(hero, {}, 60 * ranks[boots]);
        count_down(safe);
        if (--recharge == 0) tick.play("ready");
        if (recharge <= 0 && pad.pressed(Button::fire | Button::click)) blast(tick, "flare", colors::amber);
    }
    void shoot(Vec2 from, Vec2 way, int life) { sparks.push_back({{from, 5}, way, 3 + 2 * ranks[heat], age + life}); }
    void blast(Tick& tick, std::string_view sound, Color color) {
        const int count = 24 + 24 * ranks[flare];
        for (int i = 0; i < count; ++i) shoot(hero, polar(degrees(360.f * i / count), 3), 45);
        safe = 60;
        recharge = 360;
        tick.burst(hero, {.color = color, .speed = 8, .size = 3, .look = Look::ring});
        tick.play(sound);
        tick.shake(4);
        tick.rumble(0.7f, 15);
    }
    void move_enemies(Tick& tick) {
        for (Enemy& enemy : enemies) {
            enemy.body.center = approach(near_hero(enemy.body.center), hero, breeds.at(enemy.breed).speed);
            if (safe > 0 || !contains(enemy.body, hero)) continue;
            ++wounds;
            blast(tick, sounds::hit, colors::red);
        }
        for (const Pair pair : finder.pairs({enemies, &Enemy::body})) {
            Circle &a = enemies[pair.a].body, &b = enemies[pair.b].body;
            const Vec2 push = contact(a, b).push() / (a.radius + b.radius);  // The smaller one gives way more.
            a.center -= push * b.radius;
            b.center += push * a.radius;
        }
        tick.loop("swarm", {.volume = 0.2f + enemies.size() / 2000.f, .pitch = 1 + 0.5f * age / dawn});
    }
    void burn_enemies(Tick& tick) {
        for (const Pair pair : finder.pairs({sparks, &Spark::body}, {enemies, &Enemy::body})) {
            Enemy& enemy = enemies[pair.b];
            const int damage = std::min(sparks[pair.a].heat, enemy.health);
            if (damage == 0) continue;
            sparks[pair.a].heat -= damage;
            enemy.health -= damage;
            enemy.flash_ends = age + 5;
            enemy.body.center += sparks[pair.a].velocity * (4 / enemy.body.radius);
            if (enemy.health > 0) continue;
            tick.play("pop", {.pitch = 7 / enemy.body.radius + age % 4 * 0.1f});
            tick.burst(enemy.body.center, {.count = 5, .color = colors::amber, .fade_to = colors::red, .life = 20});
            const int loot = enemy.breed == boss ? 25 : tick.random().below(7 + level * level / 7) < 4 + ranks[lure];
            for (int i = 0; i < loot; ++i) coins.push_back(tick.random().inside(bounds(enemy.body)));
        }
        std::erase_if(enemies, [](const Enemy& enemy) { return enemy.health == 0; });
        std::erase_if(sparks, [&](const Spark& spark) { return spark.heat == 0 || age >= spark.ends; });
        for (Spark& spark : sparks) spark.body.center += spark.velocity;
    }
    void collect_coins(Tick& tick) {
        const float reach = 50 + 25 * ranks[lure];
        for (Vec2& coin : coins) coin = approach(near_hero(coin), hero, within(coin, hero, reach) ? 3 : 0);
        const int taken = static_cast<int>(std::erase(coins, hero));
        if (taken > 0) tick.play("coin", {.pitch = 1 + progress() / 2});
        score += taken;
        earn(tick, taken);
    }
    void spawn(Random& random, int breed, float away) {
        const Vec2 place = hero + polar(degrees(random.between(0, 360.f)), away);
        enemies.push_back({{place, breeds[breed].radius}, breed, breeds[breed].health * (4 + hour() * hour()) / 4});
    }
    void pass_time(Tick& tick) {
        if (++age % hour_ticks == 0 && age < dawn) {
            tick.play("toll");
            count_down(wounds);
            spawn(tick.random(), boss, 380 / zoom());
        }
        // The crowd grows slowly at first, and is at its largest from five o'clock.
        const int crowd = mix(16, 2000, eased(EaseCurve::in_cubic, age / (5.f * hour_ticks)));
        while (std::ssize(enemies) < crowd) spawn(tick.random(), tick.random().below(hour() + 1) % boss, 380 / zoom());
        if (hearts() <= 0) tick.finish(Outcome::lost, {.message = "Snuffed out"});
        if (age >= dawn) tick.finish(Outcome::won, {.message = "You saw the dawn!"});
        if (progress() >= 1) {
            ++level;
            tick.random().shuffle(offers);
            tick.play("level");
            scene = Scene::level_up;
            menu.reset();
        } else if (age % 300 == 0) {
            tick.checkpoint<Night>(*this);
        }
    }

    static void put(Canvas& canvas, std::string_view sheet, int frame, Vec2 middle, int flash = 0) {
        canvas.draw(sheet, middle, {.flash = opacity(flash / 5.f), .centered = true, .frame = frame});
    }
    static void write(Canvas& canvas, std::string_view text, Vec2 top, Color color = colors::mist, int scale = 1) {
        canvas.text(text, top, {color, Align::center, scale, "tallow", colors::clear, colors::black});
    }
    void draw(Canvas& canvas) const {
        canvas.set_camera(camera());
        canvas.tile("grass", canvas.visible());
        Random scenery(346);  // It gives the same numbers in every frame, so the graveyard needs no storing.
        for (int i = 0; i < 90; ++i) put(canvas, "graves", i, near_hero(scenery.inside({0, 0, 832, 576})));
        for (const Vec2 lamp : lamps) put(canvas, "lamp", 0, near_hero(lamp));
        for (const auto& [body, breed, health, flash_ends] : enemies) {
            put(canvas, breeds.at(breed).sheet, wrap((age + body.center.x) / 12, 2), body.center, flash_ends - age);
        }
        {  // The lights are drawn on a dark layer, which multiplies the picture as it ends. What follows it shines.
            const Color sky = mix(rgb(0x262a5c), rgb(0xffd0c0), (age - dawn + 900) / 900.f);
            const auto darkness = canvas.layer({.background = sky, .blend = Blend::multiply});
            canvas.glow({hero, 45 * (5 - zoom()) + 6 * hearts() + 3 * sin(degrees(age * 13))}, rgb(0xd8b048));
            for (const Vec2 lamp : lamps) canvas.glow({near_hero(lamp), 60}, colors::sky, Blend::screen);
            for (const Spark& spark : sparks) canvas.glow({spark.body.center, 20}, colors::orange, Blend::screen);
        }
        for (const Enemy& enemy : enemies) put(canvas, breeds.at(enemy.breed).sheet, 2, enemy.body.center);
        for (const Vec2 coin : coins) put(canvas, "coin", age / 8, coin);
        for (const Spark& spark : sparks) put(canvas, "spark", age / 4, spark.body.center);
        put(canvas, "sight", 0, hero + polar(aim, 26));
        put(canvas, "candle", (on_title() ? menu.age() : age) / 7, hero, safe % 10 / 2);
    }
    void draw_front(Canvas& canvas) const {
        for (int i = 0; i < hearts() + wounds; ++i) put(canvas, "heart", i < hearts(), {14 + 12 * i, 16});
        write(canvas, canvas.tr("{} gold", gold), {38, 34}, colors::amber);
        if (on_title()) {
            put(canvas, "logo", 0, {320, 52});
            write(canvas, "Move with WASD or the left stick. Aim with the mouse or the right stick.", {320, 106});
            write(canvas, "Click or press Space to flare. Gather gold to grow, and keep it for good.", {320, 120});
        } else {
            draw_meter(canvas, {0, 0, 640, 5}, progress(), colors::amber);
            draw_meter(canvas, {8, 24, 60, 5}, 1 - recharge / 360.f, recharge > 0 ? colors::steel : colors::yellow);
            write(canvas, fmt::format("{}:{:02}", hour(), age / 50 % 60), {320, 10}, colors::mist, 2);
            write(canvas, canvas.tr("{} foes", enemies.size()), {600, 12});
        }
        if (scene == Scene::level_up) write(canvas, canvas.tr("Level {}", level), {320, 90}, colors::amber, 4);
        if (scene != Scene::play) menu.draw(canvas, {.text = {.font = "tallow"}});
    }
    void trace(Trace& trace) const {
        trace("hero", hero);
        trace("aim", aim);
        trace("counts", std::array{age, hearts(), level, gold});
        trace("enemies", enemies, &Enemy::health);
    }
};

}  // namespace survivors
