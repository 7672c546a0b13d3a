// Lamplighter: a platformer on a Tiled map, with dialogue, a cut-scene, a save slot and a title screen of its own.
#include <set>
#include <upright/upright.hpp>
using namespace upright;

// In Tiled, a slope has its heights at the left and right as properties, and a plank is marked as one-way.
TileShape shape_of(const MapTile& tile) {
    const TileShape shape = TileShape::slope(tile.properties.number("left", 1), tile.properties.number("right", 1));
    return tile.properties.flag("one_way") ? shape.one_way() : shape;
}

// An object of the map. If it has the properties for that, it swings to and fro.
struct Thing {
    const MapObject* object;
    Rect body = object->bounds;
    Vec2 motion{};

    Vec2 foot() const { return {body.center().x, body.bottom()}; }
    void move(int age) {
        const Vec2 travel{object->properties.number("travel_x"), object->properties.number("travel_y")};
        const Angle turn = degrees(360 / object->properties.number("period", 1));
        body = object->bounds + travel * (1 - cos(turn * age)) / 2;
        motion = travel * (cos(turn * (age - 1)) - cos(turn * age)) / 2;
    }

    void draw(Canvas& canvas, std::string_view art, int age) const {
        canvas.draw(canvas.sheet(art).at_age(age), foot(), {.flip_x = motion.x < 0, .pivot = pivot_at(0.5f, 1)});
    }
};

struct Fox {
    Rect body;
    CharacterMover mover{};
    float facing = 1;
    int ledge_grace = 0, jump_wish = 0, dash = 0;  // These count down, in ticks.
    bool jumping = false, dash_ready = false;

    void launch(Tick& tick, float speed, std::string_view sound) {
        mover.velocity.y = -speed;
        ledge_grace = jump_wish = dash = 0;
        jumping = sound == "hop";
        dash_ready = true;
        tick.play(sound);
        tick.burst(body.center() + Vec2{0, 7}, {.count = 6, .color = colors::mist, .speed = 1, .life = 18});
    }

    void steer(Tick& tick, const Pad& pad, bool can_dash) {
        Vec2& velocity = mover.velocity;
        if (pad.axis().x != 0 && dash == 0) facing = pad.axis().x;
        velocity.x = approach(velocity.x, 1.7f * pad.axis().x, std::abs(velocity.x) > 2 ? 0.6f : 0.22f);
        velocity.y = std::min(velocity.y + (velocity.y < 0 ? 0.22f : 0.3f), 5.f);
        mover.drop = pad.held(Button::down);
        if (mover.floor && ledge_grace < 0) tick.play("land");
        // A jump still counts just after leaving a ledge, or just before landing. Letting go cuts it short.
        ledge_grace = mover.floor ? 7 : ledge_grace - 1;
        jump_wish = pad.pressed(Button::fire) ? 7 : jump_wish - 1;
        if (ledge_grace > 0 && jump_wish > 0) launch(tick, 4.95f, "hop");
        if (jumping && !pad.held(Button::fire)) velocity.y = std::max(velocity.y, -2.f);
        count_down(dash);
        if (mover.floor && dash == 0) dash_ready = true;
        if (can_dash && pad.pressed("dash") && std::exchange(dash_ready, false)) {
            dash = 13;
            tick.play("dash");
        }
        if (dash > 0) velocity = {4.4f * facing, 0};
        if (dash > 0) sparkle(tick, body.center(), colors::amber, 3);
    }

    void draw(Canvas& canvas, int age) const {
        const char* pose = !mover.floor ? "fox/leap" : mover.velocity.x == 0 ? "fox/stand" : "fox/run";
        const float stretch = dash > 0 ? 0.8f : 1 + std::abs(mover.velocity.y) / 30;
        // On a slope only a corner of the body touches, so the picture is drawn a little lower.
        const Vec2 place = body.center() + Vec2{0, 5 * std::abs(mover.floor.normal.x) - 1};
        canvas.draw(canvas.sheet(pose).at_age(age), place, {.centered = true, .scale = {facing / stretch, stretch}});
    }
};

// A plain struct can be saved as it is. This one is both the save slot and the checkpoint.
struct Progress {
    Vec2 place;
    std::set<int> gone{};  // The ids of the sparks taken and the pests beaten.
    int sparks = 0;
    bool can_dash = false;
};

constexpr Controls keys{
    .up_down = "Talk/drop", .fire = "Jump", .click = "Next", .actions = {{"dash", "Dash", Key::x, PadButton::west}}};

struct Lamplighter {
    static constexpr GameInfo info{
        .id = "platformer", .title = "Lamplighter", .canvas = {320, 180}, .controls = keys, .shell = {.title = false}};
    enum class Scene { title, play, talk, rescue } scene = Scene::title;
    TileMap map;
    Json dialogue;
    std::optional<Progress> slot;
    TileGrid walls = solid_tiles(map, "ground", shape_of), hazards = solid_tiles(map, "hazards", shape_of);
    std::vector<Thing> things, lifts;
    Progress progress{map.object("start").bounds.center()};
    Fox fox{};
    Camera2D camera{.target = map.object("view").bounds.center() + Vec2{0, 18}, .screen = info.canvas};
    GameMenu menu;
    TimedSequence chat, ending;
    std::string speaker = "fox/stand", speech = dialogue["help"].text();
    int hearts = 5, age = 0, dazed_until = 0;

    explicit Lamplighter(Setup& setup)
        : map(setup.map("level.tmx")), dialogue(setup.json("dialogue.json")), slot(setup.saved<Progress>("slot")) {
        for (const MapObject& object : map.layer("things").objects) things.push_back({&object});
        for (const MapObject& object : map.layer("lifts").objects) lifts.push_back({&object});
        if (setup.restore(progress)) begin(progress);
    }

    void begin(const Progress& from) {
        progress = from;
        fox = {Rect::around(from.place, {10, 14})};
        camera.target = from.place;
        scene = Scene::play;
    }

    void step(Tick& tick) {
        age = tick.number();
        tick.music(scene == Scene::title || scene == Scene::rescue ? "harbour" : "road", {.fade = 1});
        if (scene != Scene::title) play(tick, scene == Scene::play && age > dazed_until ? tick.pad() : Pad());
        if (scene == Scene::talk) talk(tick, tick.pad().pressed(Button::fire) || tick.pad().pressed(Button::click));
        if (scene == Scene::rescue) rescue(tick);
        if (scene == Scene::title) choose(tick);
        camera.keep_inside(Rect(map.pixel_size()));
    }

    void choose(Tick& tick) {
        menu.step(tick, {.top = {96, 54}, .size = {104, 17}});
        if (slot && menu.button("Continue")) begin(*slot);
        if (menu.button("New game")) begin(progress);
        if (menu.button("Settings")) tick.ask(Request::settings);
    }

    void play(Tick& tick, const Pad& pad) {
        for (Thing& lift : lifts) lift.move(age);
        fox.steer(tick, pad, progress.can_dash);
        fox.mover.move(fox.body, walls, one_way({lifts, &Thing::body, &Thing::motion}));
        for (Thing& thing : things) {
            thing.move(age);
            if (overlaps(fox.body, thing.body) && remains(thing)) touch(tick, *thing.object, thing.foot() - Vec2{0, 7});
        }
        if (overlaps(fox.body, hazards)) hurt(tick);
        // The camera does not rise with a jump until it must, so that the landing stays in sight.
        const float y = fox.mover.floor ? fox.body.y - 9 : std::clamp(camera.target.y, fox.body.y, fox.body.y + 55);
        if (scene != Scene::rescue) camera.target = mix(camera.target, {fox.body.x + 36 * fox.facing, y}, 0.07f);
    }

    void touch(Tick& tick, const MapObject& object, Vec2 place) {
        if (object.type == "spring") fox.launch(tick, 6.6f, "boing");
        if (object.type == "door") scene = Scene::rescue;
        if (object.type == "pest" && fox.dash == 0 && fox.mover.velocity.y <= 0) {
            hurt(tick);
        } else if (object.type == "pest" || object.type == "spark") {
            progress.gone.insert(object.id);
            sparkle(tick, place, colors::yellow, 14);
            if (object.type == "pest" && fox.dash == 0) fox.launch(tick, 4, "stomp");
            if (object.type == "spark") tick.play("spark", {.pitch = 1 + ++progress.sparks % 4 / 8.f});
        } else if (object.type == "friend" && (speaker != object.name || tick.pad().pressed(Button::up))) {
            if (object.properties.flag("teaches_dash")) progress.can_dash = true;
            speaker = object.name;
            scene = Scene::talk;
            chat.restart();
        } else if (object.type == "lamp" && place.x > progress.place.x) {
            progress.place = place;
            hearts = 5;
            tick.save("slot", progress);
            tick.checkpoint(progress);
            tick.play("lamp");
            tick.burst(place - Vec2{0, 19}, {.count = 30, .color = colors::amber, .life = 50});
        }
    }

    void hurt(Tick& tick) {
        tick.play("ouch");
        tick.shake(5);
        explode(tick, fox.body.center(), 16, colors::orange);
        fox = {Rect::around(progress.place, fox.body.size())};
        dazed_until = age + 40;
        if (--hearts == 0) tick.finish(Outcome::lost);
    }

    // A speech appears letter by letter. One press shows all of it, and the next goes on.
    void talk(Tick& tick, bool next) {
        chat.step();
        for (const Json& line : dialogue[speaker].items()) {
            if (chat.during(count_letters(line.text()), "say")) {
                speech = line.text();
                if (tick.every(4)) tick.play("voice", {.pitch = tick.random().between(0.8f, 1.2f)});
                if (next) chat.skip_step();
            }
            chat.until(next, "read");
        }
        if (chat.done()) scene = Scene::play;
    }

    // A cut-scene has one line for each step. `draw` asks how far the named ones have got.
    void rescue(Tick& tick) {
        ending.step();
        if (ending.during(120, "light")) camera.target = mix(camera.target, map.object("view").bounds.center(), 0.05f);
        if (ending.once()) tick.play("horn");
        if (ending.during(240, "sail")) fireworks(tick, camera.visible());
        if (ending.done()) tick.finish(Outcome::won, {.message = "The ferry is home!"});
    }

    void draw(Canvas& canvas) const {
        canvas.set_camera(camera);
        map.draw(canvas, {.layer = "backdrop"});
        canvas.draw("ferry", camera.to_world({150 * ending.part("sail") - 30, 122}));
        map.draw(canvas, {.tick = age, .layer = "land"});
        for (const Thing& lift : lifts) lift.draw(canvas, "lift", age);
        for (const Thing& thing : things) {
            const bool lit = thing.object->type == "lamp" && thing.body.x < progress.place.x;
            if (lit) canvas.glow({thing.foot() - Vec2{0, 26}, 40}, colors::amber.with_alpha(0.45f), Blend::alpha);
            if (remains(thing)) thing.draw(canvas, lit ? "lamp/lit" : thing.object->name, age);
        }
        fox.draw(canvas, age);
        const Circle beam{map.object("beacon").bounds.center(), 400 * ending.part("light")};
        canvas.pie(beam, degrees(148), degrees(172), colors::yellow.with_alpha(0.25f), Blend::add);
        canvas.glow({beam.center, beam.radius / 12}, colors::yellow);
    }

    void draw_front(Canvas& canvas) const {
        if (scene == Scene::title) {
            canvas.draw("logo", {96, 28}, {.centered = true});
            menu.draw(canvas);
        } else {
            for (int i = 0; i < 5; ++i) canvas.draw("heart", {6 + 10 * i, 6}, {.frame = i < hearts ? 0 : 1});
            canvas.text(canvas.tr("Sparks {}/75", score()), {62, 4}, {.outline = colors::night});
        }
        if (scene == Scene::play || scene == Scene::rescue) return;
        canvas.nine_slice("panel", {8, 120, 304, 56}, {.border = 6});
        canvas.draw(canvas.sheet(speaker).at_age(age), {36, 148}, {.centered = true, .scale = 2});
        const float shown = chat.at("say") ? chat.part() : 1;
        canvas.text(canvas.tr(speech), {62, 128}, {.wrap = 232, .reveal = revealed_part(shown)});
        if (chat.at("read")) canvas.draw("more", {294, 164}, {.frame = age / 16});
    }

    bool remains(const Thing& thing) const { return !progress.gone.contains(thing.object->id); }
    int score() const { return progress.sparks; }
    bool on_title() const { return scene == Scene::title; }
    void trace(Trace& trace) const {
        trace("fox", fox.body);
        trace("hearts", hearts);
        trace("scene", scene);
    }
};

int main(int argc, char** argv) { return run<Lamplighter>(argc, argv); }
