// Last Slice, a tower defence for a mouse or one finger: dragging, a flow field, tweens, and a name that is kept.
#include <upright/upright.hpp>

using namespace upright;

struct Tower {
    std::string_view name, about;  // The name is also that of its sheet and of its sound.
    int cost, damage, range, splash, reload, flight, chill = 0, level = 0;
    Cooldown gun{reload};
    Vec2 at{};
    Tweened<Vec2> size{{0.2f, 2}, {1, 1}, 40, {.curve = EaseCurve::out_elastic}}, shot{}, lob{};
};
const std::array plants{Tower{"cactus", "Quick needles, and a cheap wall", 10, 4, 52, 8, 30, 6},
                        Tower{"shroom", "Heavy spores that burst on crowds", 30, 18, 62, 24, 90, 24},
                        Tower{"bluebell", "Cold dew that slows bugs down", 20, 2, 52, 22, 60, 12, 100}};

struct Bug {
    std::string_view name;  // Its first letter stands for it in waves.json.
    float health, speed;
    int armour, bounty, bite = 1, wounds = 0, frost = 0, sting = 0;  // Frost and a sting last until those ticks.
    Vec2 at{12, 108}, step{};
    [[nodiscard]] bool flies() const { return name == "wasp"; }
};
const std::array breeds{Bug{"ant", 14, 0.9f, 0, 3}, Bug{"cricket", 9, 1.4f, 0, 3}, Bug{"beetle", 22, 0.7f, 2, 5},
                        Bug{"wasp", 6, 0.7f, 0, 4}, Bug{"snail", 130, 0.6f, 1, 30, 3}};

struct Towers {
    static constexpr GameInfo info{
        .id = "towers",
        .title = "Last Slice",
        .blurb = "Drag plants onto the lawn to send the bugs the long way round. Tap a plant to grow or sell it.",
        .canvas = {384, 216},
        .controls = {.left_right = "", .up_down = "", .fire = "", .click = "Drag and choose", .text = "Your name"},
        .shell = {.title = false, .top_ten = false},
        .icon = "cake"};
    static constexpr Cell nest{0, 4}, cake{12, 4}, rocks[]{{2, 1}, {3, 7}, {5, 3}, {7, 6}, {11, 0}, {10, 2}, {11, 8}};

    PathGrid grid{Size{13, 9}, {.tile = {24, 24}, .diagonals = true}};
    FlowField flow, preview;  // The ways to the cake: as they are, and as they would be with the carried plant.
    std::vector<Tower> towers;
    std::vector<Bug> bugs;
    std::vector<Json> waves;
    std::string marching, name, champion, hint;  // `marching` has a letter for each bug that is still in the nest.
    int gold = 100, lives = 10, score = 0, best = 0, wave = 0, rest = 1800, age = 0;
    std::optional<Tower> carried;
    Vec2 chosen;
    PointerDrag drag;
    GameMenu menu;
    Tweened<Vec2> hand;
    Tweened<float> sign{-220, 0, 50, {.curve = EaseCurve::out_bounce}}, hint_y{220}, pop;

    explicit Towers(Setup& setup) : waves(setup.json("waves.json").items(1)), name(setup.saved("name", "")) {
        std::tie(champion, best) = setup.saved("best", std::pair(champion, best));
        for (const Cell rock : rocks) grid.set_wall(rock);
    }
    [[nodiscard]] bool on_title() const { return sign.target() == 0; }
    [[nodiscard]] bool calm() const { return marching.empty() && bugs.empty(); }

    /// Tries the carried plant on a copy of the grid. Says why it cannot stand there, or nothing if it can.
    std::string_view objection(Cell cell) {
        if (!grid.contains(cell)) return carried->about;
        if (gold < carried->cost) return "Not enough gold";
        if (grid.wall(cell) || cell == nest || cell == cake) return "Find some free grass";
        PathGrid planted = grid;
        planted.set_wall(cell);
        preview.aim(planted, cake);
        if (!preview.reaches(nest)) return "Leave the bugs a way through";
        const auto trapped = [&](const Bug& bug) { return !bug.flies() && !preview.reaches(grid.cell_at(bug.at)); };
        return std::ranges::any_of(bugs, trapped) ? "A bug is in the way" : "";
    }

    void carry(Tick& tick, Cell cell) {
        carried->at = grid.center_of(cell);
        hand.to(grid.contains(cell) ? carried->at : drag.at(), drag.pressed() ? 0 : 5);
        hint = objection(cell);
        hint_y = {199, 220, 12, {.delay = 90}};  // The hint stays for a moment after the drop, and then slides away.
        if (drag.held()) return;
        if (grid.contains(cell)) tick.play(hint.empty() ? "plant" : sounds::denied);
        if (hint.empty()) {
            towers.push_back(*carried);
            gold -= carried->cost;
            grid.set_wall(cell);
        }
        carried.reset();
    }

    /// Offers to grow or sell a tower, and says whether it stays.
    bool tend(Tick& tick, Tower& tower) {
        const int price = tower.cost * 2, refund = tower.cost * 3 / 4;
        const bool young = tower.level < 2;
        const std::string price_tag = young ? std::to_string(price) : "";
        if (menu.button(young ? "Grow {}" : "Grown", {.enabled = young && gold >= price, .value = price_tag})) {
            gold -= price;
            tower.cost += price;
            tower.damage = tower.damage * 5 / 2;
            tower.range += 6;
            tower.size = plants[0].size;  // It springs up again, as a new plant does.
            ++tower.level;
            tick.play(sounds::power_up);
        }
        if (!menu.button("Sell {}", {.value = std::to_string(refund)})) return true;
        gold += refund;
        sparkle(tick, tower.at, colors::yellow, 20);
        grid.set_wall(grid.cell_at(tower.at), false);
        return false;
    }

    /// A press on the lawn chooses a tower, and one on the tray picks up a plant. Nothing needs hovering or a key.
    void use_pointer(Tick& tick) {
        drag.step(tick.pad());
        const bool on_offer = grid.contains(grid.cell_at(drag.at())) && menu.covers(drag.at());  // On Grow or Sell.
        if (drag.pressed() && !on_offer) {
            chosen = grid.center_of(grid.cell_at(drag.at()));
            pop = {0, 1, 15, {.curve = EaseCurve::out_back}};
        }
        const Vec2 top{std::clamp(chosen.x, 62.f, 250.f), chosen.y + (chosen.y < 48 ? 13 : -48) + 8 * pop.value()};
        menu.step(tick, {.top = top, .size = {58, 26}, .columns = 2});
        Rect at{316, 45, 64, 31};
        for (const Tower& plant : plants) {
            menu.button(std::to_string(plant.cost), {.enabled = gold >= plant.cost, .icon = plant.name, .place = at});
            if (drag.pressed() && contains(at, drag.at())) carried = plant;
            at.y += 34;
        }
        const bool go = menu.button("Go! +{}", {.enabled = calm(), .value = std::to_string(rest / 120), .place = at});
        if (go) gold += std::exchange(rest, 0) / 120;  // Calling a wave early pays for the rest that is given up.
        if (menu.button("Pause", {.place = at + Vec2{0, 34}})) tick.ask(Request::pause);
        update_all(towers, [&](Tower& tower) { return tower.at != chosen || tend(tick, tower); });
        if (carried) carry(tick, grid.cell_at(drag.at()));
    }

    void march(Tick& tick) {
        if (calm()) count_down(rest);
        if (rest == 0) {
            marching = waves[wave++]["bugs"].text();
            rest = 720;
            tick.play("horn");
        }
        if (marching.empty() || !tick.every(20)) return;
        for (Bug bug : breeds) {
            bug.health *= waves[wave - 1]["toughness"].number(0.1f, 100);
            if (bug.name[0] == marching[0]) bugs.push_back(bug);
        }
        marching.erase(0, 1);
    }

    /// Moves a bug, and says whether it is still about.
    bool walk(Tick& tick, Bug& bug) {
        bug.step = (bug.flies() ? Vec2{1, 0} : flow.direction_at(bug.at)) * bug.speed * (age < bug.frost ? 0.55f : 1);
        bug.at += bug.step;
        const bool beaten = bug.wounds >= bug.health;
        if (!beaten && grid.cell_at(bug.at) != cake) return true;
        tick.play(beaten ? "pop" : "munch");
        tick.burst(bug.at, {.count = bug.bounty + 2, .gravity = 0.04f, .sheet = beaten ? "coin" : "sponge"});
        if (beaten) {
            gold += bug.bounty;
            score += bug.bounty * lives;
        } else {
            lives = std::max(lives - bug.bite, 0);
            tick.shake(5);
        }
        return false;
    }

    void shoot(Tick& tick, Tower& tower) {
        step_all(tower.size, tower.lob);
        const bool lands = tower.shot.step();  // A tween's step is true on the tick on which it ends.
        if (lands) tick.burst(tower.shot.value(), {.speed = tower.splash / 12.f, .size = 1, .look = Look::ring});
        for (Bug& bug : bugs) {
            if (lands && within(bug.at, tower.shot.value(), tower.splash)) {
                bug.wounds += tower.damage - bug.armour;
                bug.frost = std::max(bug.frost, age + tower.chill);
                bug.sting = age + 3;
            }
            if (!within(bug.at, tower.at, tower.range) || !tower.gun.use(tick)) continue;
            tower.shot = {tower.at, bug.at + bug.step * tower.flight, tower.flight, {.curve = EaseCurve::linear}};
            tower.lob = {{0, 0}, {0, -tower.flight}, tower.flight / 2, {.back_and_forth = true}};
            tower.size = {{1.25f, 0.75f}, {1, 1}, 14, {.curve = EaseCurve::out_back}};
            tick.play(tower.name);
        }
    }

    void step(Tick& tick) {
        tick.music("picnic");
        ++age;
        step_all(sign, hint_y, pop, hand);
        if (on_title()) {
            menu.step(tick, {.top = {156, 170 + sign.value()}, .size = {200, 30}});
            if (menu.button("Play")) sign.to(-220, 25, {.curve = EaseCurve::in_back});
            menu.text_field("Your name", name, 12, {.place = Rect{56, 140 + sign.value(), 200, 26}});
            return;
        }
        use_pointer(tick);
        flow.aim(grid, cake);  // One search steers every bug, and on so small a grid it can run on every tick.
        march(tick);
        for (Tower& tower : towers) shoot(tick, tower);
        update_all(bugs, [&](Bug& bug) { return walk(tick, bug); });
        if (lives > 0 && (wave < std::ssize(waves) || !calm())) return;
        tick.save("name", name);
        if (score > best) tick.save("best", std::pair(name, score));
        tick.finish(lives > 0 ? Outcome::won : Outcome::lost, {lives > 0 ? "The cake is safe!" : "Not a crumb left"});
    }

    void draw_lawn(Canvas& canvas) const {
        const Style middle{.centered = true};
        for (const Cell c : Cells(grid.size())) canvas.draw("lawn", c * 24, {.frame = c.x * 5 + c.y * c.y * 3});
        const MeasuredPath trail{grid.centers_of((carried && hint.empty() ? preview : flow).path(nest))};
        canvas.polyline(trail.points(), colors::tan.with_alpha(0.5f), {.thickness = 12});
        for (int gone = age / 3 % 12; gone < trail.length(); gone += 12) canvas.draw("crumb", trail.at(gone), middle);
        for (const Cell rock : rocks) canvas.draw("rock", grid.center_of(rock), middle);
        canvas.draw("nest", grid.center_of(nest), middle);
        canvas.draw("cake", grid.center_of(cake), {.centered = true, .frame = (12 - lives) / 3});
        for (const Tower& tower : towers) {
            const Sheet& art = canvas.sheet(tower.name);  // It has two frames for each level, and then the shot.
            canvas.draw(art[tower.level * 2 + age / 30 % 2], tower.at, {.scale = tower.size.value(), .pivot{12, 16}});
            if (!tower.shot.done()) canvas.draw(art[6], tower.shot.value() + tower.lob.value(), middle);
            if (tower.at == chosen) canvas.outline(Circle{tower.at, tower.range * pop.value()}, colors::white);
        }
        for (const Bug& bug : bugs) {
            const Color flash = age < bug.sting ? opacity(0.5f) : colors::sky.with_alpha((bug.frost - age) / 160.f);
            canvas.draw(bug.name, bug.at,
                        {.flash = flash, .centered = true, .flip_x = bug.step.x < 0, .frame = age / 6});
            if (bug.wounds) draw_meter(canvas, Rect{-7, -13, 14, 3} + bug.at, 1 - bug.wounds / bug.health, colors::red);
        }
    }

    void draw(Canvas& canvas) const {
        const TextStyle words{.align = Align::center, .font = "signs", .outline = colors::night, .wrap = 204};
        draw_lawn(canvas);
        if (calm() && wave < std::ssize(waves)) canvas.text(canvas.tr(waves[wave]["news"].text()), {156, 8}, words);
        canvas.text(canvas.tr(hint), {156, hint_y.value()}, words);
        canvas.nine_slice("board", {312, 0, 72, 216});
        canvas.text(canvas.tr("Wave {}/{}\n♥ {}\n$ {}", wave, waves.size(), lives, gold), {348, 4}, words);
        canvas.nine_slice("board", {40, 6 + sign.value(), 232, 204});
        canvas.draw("logo", {156, 44 + sign.value()}, {.centered = true});
        canvas.text(canvas.tr(info.blurb), {156, 78 + sign.value()}, words);
        if (best > 0) canvas.text(canvas.tr("Best: {} {}", champion, best), {156, 123 + sign.value()}, words);
        menu.draw(canvas, {.face = colors::pine, .border = colors::forest});
        if (!carried) return;
        canvas.fill(Circle{hand.value(), carried->range * 1.f}, hint.empty() ? opacity(0.25f) : Color{255, 30, 50, 90});
        canvas.draw(carried->name, hand.value(), {.pivot = {12, 20}});
    }

    void trace(Trace& trace) const {
        trace("counts", std::array{gold, lives, wave});
        trace("towers", towers, &Tower::at);
        trace("bugs", bugs, &Bug::at);
    }
};

int main(int argc, char** argv) { return run<Towers>(argc, argv); }
