#include "fuzz/readers.hpp"

#include <upright/import.hpp>
#include <upright/play/key_script.hpp>
#include <upright/play/testing.hpp>
#include <upright/upright.hpp>

#include "cabinet/shelves.hpp"
#include "draw/fonts.hpp"
#include "import/aseprite_writer.hpp"
#include "import/asset_kind.hpp"
#include "import/picture.hpp"
#include "import/sample_pictures.hpp"
#include "import/sheets/sheets.hpp"
#include "import/sound/recording.hpp"
#include "import/tiled/map.hpp"
#include "lab/scene.hpp"
#include "shell/backup.hpp"
#include "shell/link.hpp"
#include "shell/store/backup_file.hpp"
#include "shell/store/save.hpp"
#include "support/arcade.hpp"
#include "support/recordings.hpp"
#include "support/scratch.hpp"
#include "tanks_editor/stage_file.hpp"

namespace upright::testing {
namespace {

namespace fs = std::filesystem;

const Cabinet& cabinet() {
    static const Cabinet whole = whole_cabinet();
    return whole;
}

/// Up to six of the project's files with that ending.
std::vector<std::string> files_in(const std::string& folder, std::string_view ending) {
    std::vector<std::string> paths;
    for (const auto& entry : fs::recursive_directory_iterator(SOURCE "/" + folder)) {
        if (entry.path().string().ends_with(ending)) paths.push_back(entry.path());
    }
    std::ranges::sort(paths);
    std::vector<std::string> files;
    for (std::size_t i = 0; i < paths.size(); i += paths.size() / 6 + 1) files.push_back(read_file(paths[i]));
    return files;
}

/// Splits off the first line.
std::string take_line(std::string_view& bytes) {
    std::string line(bytes.substr(0, bytes.find('\n')));
    bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
    return line;
}

void play(const Cartridge& game, const MatchConfig& config) {
    Match match(game, config);
    Canvas canvas(game.info.canvas);
    for (const Input& input : Masher(1).take(400)) match.step(input);
    match.draw(canvas, {.hitboxes = true});
}

/// The first two lines name a game and a file that its rules read. The rest replaces that file, as a replay can.
Reader content_reader() {
    auto configs = std::make_shared<std::map<std::string, MatchConfig>>();
    std::vector<std::string> seeds;
    for (const Cartridge& game : cabinet().games) {
        const MatchConfig& config = (*configs)[std::string(game.info.id)] = Match(game).config();
        std::string_view folder = "?";
        for (const auto& [name, bytes] : config.content) {
            // The first file of each folder is played soonest.
            if (!name.starts_with(folder)) seeds.push_back(fmt::format("{}\n{}\n{}", game.info.id, name, bytes));
            if (name.find('/') != std::string::npos) folder = std::string_view(name).substr(0, name.find('/') + 1);
        }
    }
    return {"content", seeds, [configs](std::string_view bytes) {
                const Cartridge& game = cabinet().game(take_line(bytes));
                MatchConfig config = configs->at(std::string(game.info.id));
                const std::string name = take_line(bytes);
                config.content[name] = bytes;
                play(game, config);
            }};
}

/// The input lacks the seal, which a fuzzer would never hit upon.
std::string mashed_input() {
    constexpr int ticks = 300;
    const GameInfo game{
        .controls = {.stick = "a", .left_trigger = "b", .pointer = "c", .text = "d", .actions = {{"e"}}}};
    ByteWriter out;
    InputLog(Masher(1, game).take(ticks)).write(out, ticks);
    return out.bytes();
}

Reader replay_reader() {
    constexpr int seal_bytes = 8;
    std::vector<std::string> seeds;
    for (const char* game : {"classic-invaders", "classic-snake"}) {
        Timeline timeline(cabinet().game(game));
        for (const Input& input : Masher(1).take(130)) timeline.play(input);
        seeds.push_back(timeline.encode());
        seeds.back().resize(seeds.back().size() - seal_bytes);
    }
    return {"replay", seeds, [](std::string_view bytes) {
                std::string file(bytes);
                for (int i = 0; i < seal_bytes; ++i) file += static_cast<char>(hash_bytes(bytes) >> (8 * i));
                Replay replay = decode_replay({"f", file});
                const Cartridge& game = cabinet().game(replay.config.game);
                Timeline timeline(game, std::move(replay), "f");
                timeline.seek(std::min(timeline.length(), 400));
            }};
}

/// A checkpoint, and then a run's lasting values with their ledger, each without a seal.
Reader values_reader() {
    SavedCheckpoint checkpoint;
    checkpoint.state = std::map<std::string, std::vector<Vec2>>{{"way", {{1, 2}}}};
    checkpoint.tick = 9;
    checkpoint.changes.earn("gold", 5);
    checkpoint.changes.save("name", SavedValue("Ada").bytes, 3);
    shell::RunValues values{checkpoint.changes};
    values.part.put("stretch", {1, {{"gold", 5}}});
    values.part.put("gold", "run", {2, {{0, 2, 5}}, 7, 1});
    ByteWriter seed;
    checkpoint.write(seed);
    seed.raw(values.encode());
    return {"values", {seed.bytes()}, [](std::string_view bytes) {
                ByteReader in({"f", bytes});
                const SavedValue state = SavedCheckpoint::read(in, Match::max_ticks).state;
                static_cast<void>(state.value_or(std::map<std::string, std::vector<Vec2>>()));
                shell::Ledger ledger = shell::RunValues::decode({"f", in.raw(in.remaining())}).part;
                ledger.prune({});
                JsonWriter out;
                for (const auto& [name, value] : ledger.values()) value.write_json(out);
            }};
}

/// Each is a stored file's name, and its bytes on the next line.
std::vector<std::string> stored_files() {
    std::vector<std::string> seeds;
    for (const char* fixture : {"version-1", "saves-1"}) {
        const fs::path folder = fs::path(SOURCE "/tests/shell/fixtures") / fixture;
        for (const auto& entry : fs::recursive_directory_iterator(folder)) {
            if (entry.path().extension() != ".json" && entry.path().extension() != ".save") continue;
            std::string name = entry.path().lexically_relative(folder);
            if (const auto at = name.find("counter"); at != std::string::npos) name.replace(at, 7, "classic-snake");
            seeds.push_back(name + "\n" + read_file(entry.path()));
        }
    }
    std::ranges::sort(seeds);
    return seeds;
}

const Cabinet& one_game() {
    static const Cabinet one{.id = "one", .title = "One", .games = {cabinet().game("classic-snake")}};
    return one;
}

void show_stored(std::string_view bytes) {
    MemoryStorage disk;
    const std::string name = take_line(bytes);
    disk.files[name] = bytes;
    Arcade arcade(one_game(), disk);
    for (const Key key : {Key::down, Key::enter, Key::escape, Key::up, Key::enter}) arcade.press(key);
}

/// The same files without the menus, whose drawing takes far longer than the reading.
void read_stored(std::string_view bytes) {
    static MemoryStorage disk;
    static Arcade host(one_game(), disk);
    const std::string name = take_line(bytes);
    disk.files = {{name, std::string(bytes)}};
    shell::Context context(one_game(), host, host.mixer);
    shell::GameData& data = context.game_data("classic-snake");
    for (const shell::Save& save : std::vector(data.saves.all())) data.saves.replace(save.record.id);
    for (const shell::Leaderboard& board : data.history.boards()) static_cast<void>(data.history.top_ten(board));
}

/// The same files again, inside a backup.
void restore_stored(std::string_view bytes) {
    static MemoryStorage disk;
    static Arcade host(one_game(), disk);
    disk.files.clear();
    shell::Backup backup;
    backup.cabinet = one_game().id;
    const std::string name = take_line(bytes);
    backup.files[name] = bytes;
    shell::Context context(one_game(), host, host.mixer);
    shell::restore(context, {"f", backup.encode()});
}

void read_map(std::string_view bytes) {
    ImportReport report;
    const TileMap map = tiled::import_map({SOURCE "/examples/hopper/assets/f.tmx", bytes}, report);
    Canvas canvas({64, 64});
    TileMap::decode({"f", map.encode()}).draw(canvas);
    static_cast<void>(solid_tiles(map, map.layers().empty() ? "" : map.layers().back().name));
}

constexpr std::string_view tiled_project = R"({"folders": ["."], "propertyTypes": [
    {"type": "class", "name": "A", "useAs": ["object"], "members": [{"name": "b", "propertyType": "B", "value": {"n": [1]}}]},
    {"type": "class", "name": "B", "members": [{"name": "n", "type": "list", "value": [{"type": "int", "value": 2}]}]}]})";

/// A project is found on the disk, beside its map.
void read_project(std::string_view bytes) {
    static const Scratch folder;
    folder.write("f.tiled-project", bytes);
    ImportReport report;
    static_cast<void>(tiled::import_map(
        {(folder.path() / "f.tmx").string(), R"(<map width='1' height='1' tilewidth='1' tileheight='1'>
        <objectgroup><object type='A'/></objectgroup></map>)"},
        report));
}

void read_pattern(std::string_view bytes) {
    Bullets bullets({.max_bullets = 2000, .max_steps = 20'000});
    bullets.start(Pattern::decode({"f", compile_bulletml({"f", bytes}).encode()}));
    Random random(1);
    for (int tick = 0; tick < 100; ++tick) bullets.step({0, 100}, random);
}

/// As the editor does: it is opened, changed and written.
void edit_stage(std::string_view bytes) {
    const tanks::StageFile file({"f", bytes});
    tanks::Stage stage = file.stage();
    stage.name = "<new>";
    stage.tiles[file.corner()] = tanks::Tile::base;
    static_cast<void>(file.with(stage));
}

void use_sheets(File file) {
    static const std::string png = read_file(SOURCE "/examples/hopper/assets/hero.png");
    const Art art(std::array{file, File{"hero.png", png}});
    for (const std::string_view name : art.names()) {
        const Slices slices = art[name].slices();
        static_cast<void>(Slices::decode({name, slices.encode()}).pivot(slices.frame_at_age(99)));
    }
}

std::vector<std::string> json_sheets() {
    std::vector<std::string> seeds = files_in("examples/hopper", "hero.json");
    seeds.emplace_back(R"({"textures": [{"image": "hero.png", "frames": [{"filename": "run_01.png", "rotated": true,
        "frame": {"x": 1, "y": 2, "w": 4, "h": 6}, "spriteSourceSize": {"x": 1, "y": 1, "w": 4, "h": 6},
        "sourceSize": {"w": 8, "h": 8}, "pivot": {"x": 0.5, "y": 1}, "borders": {"left": 1, "top": 1, "right": 1,
        "bottom": 1}, "verticesUV": [[1, 2], [7, 2], [1, 6]], "triangles": [[0, 1, 2]]}]}],
        "animations": {"run": ["run_01.png"]}})");
    return seeds;
}

Reader atlas_reader() {
    return {"atlas",
            {R"(<TextureAtlas imagePath="hero.png"><SubTexture name="run1.png" x="1" y="2" width="4" height="6"
            rotated="true" frameX="-1" frameY="0" frameWidth="8" frameHeight="8" pivotX="2"/>
            <sprite n="run2" x="0" y="0" w="5" h="5" r="y" oX="1" oW="9" oH="9" pX="0.5">
            <verticesUV>0 0 5 0 0 5</verticesUV><triangles>0 1 2</triangles></sprite></TextureAtlas>)"},
            [](std::string_view bytes) {
                sheets::Notes notes;
                use_sheets({"hero.xml", plan_xml_atlas({"hero.xml", bytes}, notes).encode()});
            }};
}

void read_aseprite(std::string_view bytes) {
    sheets::Notes notes;
    use_sheets({"f.aseprite", plan_aseprite({"f.aseprite", bytes}, notes).encode()});
}

Reader recording_reader() {
    const Take take = tone(440, 0.25, 8'000);
    const sound::Tags tags{"LOOPSTART=100", "LOOP_END=0:00.2"};
    const std::vector<std::string> seeds{
        saved_as(SF_FORMAT_WAV | SF_FORMAT_PCM_U8, take, sampler_loop(10, 500)),
        saved_as(SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM, take),
        saved_as(SF_FORMAT_AIFF | SF_FORMAT_PCM_16, tone(440, 0.02, 8'000, 3)),
        saved_as(SF_FORMAT_OGG | SF_FORMAT_OPUS, take),
        flac_of(take, tags),
        id3_of(3, tags) + mp3_of(take),
        ogg_of(tone(440, 4, 8'000), tags),
    };
    return {"recording", seeds, [](std::string_view bytes) {
                std::vector<std::string> notes;
                const std::string data = import_recording({"f.wav", bytes}, notes);
                static_cast<void>(render_song(SoundBank(std::array{File{"f.wav", data}}).song("f"), 0.3f, 8'000));
            }};
}

void read_font(File file) {
    static const std::string page = bmfont_page();
    const Art art(std::array{file, File{"a.png", page}, File{"b.png", page}});
    Canvas canvas({32, 32}, &art);
    canvas.text("HIJ x分", {}, {.font = "f"});
    canvas.text("HI Jé", {}, {.scale = 2, .font = "f", .outline = colors::red, .wrap = 30, .size = 11});
}

}  // namespace

std::vector<Reader> readers() {
    std::vector<std::string> maps = files_in("examples/hopper", ".tmx");
    maps.emplace_back(R"({"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "image": "tiles.png", "tilewidth": 16, "tileheight": 16, "margin": 0}],
        "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2147483650], "opacity": 0.5},
                   {"type": "objectgroup", "objects": [{"x": 1, "y": 2, "polygon": [{"x": 0, "y": 0}]}]}]})");
    for (const char* layout : {"isometric", "hexagonal' hexsidelength='8' staggeraxis='x", "oblique' skewx='-5"}) {
        maps.push_back(std::string("<map orientation='") + layout +
                       R"(' width='2' height='1' tilewidth='16' tileheight='12'>
        <tileset firstgid='1' tilewidth='16' tileheight='16' tilerendersize='grid' fillmode='preserve-aspect-fit'>
        <grid orientation='isometric' width='16' height='8'/><image source='tiles.png'/><tile id='0'><objectgroup>
        <object x='1' width='9' height='4' rotation='5'><capsule/></object><object><polygon points='0,0 9,9 9,0 0,9'/></object>
        </objectgroup></tile></tileset><layer mode='overlay' offsetx='2'><data encoding='csv'>805306369,99</data></layer>
        <objectgroup name='o'><object gid='1' width='30' height='9' opacity='0.5'><properties><property name='l' type='list'>
        <item type='class' propertytype='A'/></property></properties></object><object y='3'><polyline points='0,0 9,30'/></object>
        </objectgroup></map>)");
    }
    std::vector<std::string> stages = files_in("games/tanks/assets", "1.tmx");
    stages.emplace_back(R"({"width": 2, "height": 2, "tilewidth": 12, "tileheight": 12, "properties": {"boss": 1},
        "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "type": "brick"}]}],
        "layers": [{"type": "tilelayer", "encoding": "base64", "data": "AQAAAAAAAAAAAAAAAAAAAA=="},
                   {"type": "objectgroup", "objects": [{"type": "start", "x": 1, "y": 2}, {"gid": 1}]}]})");
    std::vector<std::string> art = files_in("games", ".art");
    // A file that names the frames of PNGs cannot be read without them.
    std::erase_if(art, [](const std::string& file) { return file.find("\nframes ") != std::string::npos; });
    art.emplace_back("sheet lamp\nk Y W\nframes lamp\noff on 2\n");
    using View = std::string_view;
    return {
        replay_reader(),
        content_reader(),
        values_reader(),
        {"save", stored_files(), read_stored},
        {"backup", stored_files(), restore_stored},
        {"menus", stored_files(), show_stored},
        {"scene", files_in("tools/lab/assets", ".json"),
         [](View bytes) {
             static_cast<void>(lab::report(lab::read_scene({"f", bytes})));
         }},
        {"input",
         {mashed_input()},
         [](View bytes) {
             ByteReader in({"f", bytes});
             InputLog log = InputLog::read(in, 100'000);
             log.resize(log.size() / 2);
         }},
        {"keys",
         {"10 left fire\n# Both.\n2 up 2:right\n", "2 stick=0.3,-1 pointer=5,6 click wheel=1 2:text=\"Zoë\\b\"\n"},
         [](View bytes) {
             static_cast<void>(read_key_script({"f", bytes}));
         }},
        {"level", files_in("games/snake/assets/levels", ""),
         [](View bytes) {
             play(cabinet().game("snake"), {.level = OwnedFile{"f", std::string(bytes)}});
         }},
        {"map", maps, read_map},
        {"project", {std::string(tiled_project)}, read_project},
        {"picture", sample_pictures(),
         [](View bytes) {
             static_cast<void>(decode_picture({"f", bytes}));
         }},
        {"kind", maps,
         [](View bytes) {
             static_cast<void>(recognise({"f.xml", bytes}));
         }},
        {"stage", stages, edit_stage},
        {"link",
         {shell::encode_link({"f", stages[0]}).value_or("")},
         [](View bytes) { static_cast<void>(shell::decode_link(bytes)); }},
        {"pattern", files_in("games/barrage/assets", ".xml"), read_pattern},
        {"sheet", json_sheets(),
         [](View bytes) {
             use_sheets({"hero.json", bytes});
         }},
        atlas_reader(),
        {"aseprite", aseprite_samples(), read_aseprite},
        {"art", art,
         [](View bytes) {
             Art(std::array{File{"f.art", bytes}});
         }},
        {"truetype",
         {truetype_font(), truetype_font(FontKind::gpos_table), truetype_font(FontKind::cff)},
         [](View bytes) {
             read_font({"f.ttf", bytes});
         }},
        {"bmfont", bmfont_forms(),
         [](View bytes) {
             read_font({"f.fnt", bytes});
         }},
        {"grid_font",
         {"sheet f\nW. RB .W\nfont f gap 2 any-case\n\"HIJ\"\n", "font f from a fixed start 72\n"},
         [](View bytes) {
             read_font({"f.art", bytes});
         }},
        {"sounds", files_in("games", ".sounds"),
         [](View bytes) {
             SoundBank(std::array{File{"f.sounds", bytes}});
         }},
        {"song", files_in("games", ".song"),
         [](View bytes) {
             SoundBank(std::array{File{"f.song", bytes}});
         }},
        recording_reader(),
        {"plurals",
         {"nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : (n/2>=2 || !(n-1<4*n+2)) ? 1 : 2;"},
         [](View bytes) {
             Catalogue words;
             words.add({"ru.po", fmt::format("msgid \"\"\nmsgstr \"Plural-Forms: {}\"\nmsgctxt \"c\"\nmsgid \"a\"\n"
                                             "msgid_plural \"b\"\nmsgstr[0] \"x\"\nmsgstr[1] \"y\"\nmsgstr[2] \"z\"",
                                             bytes)});
             const std::size_t count = bytes.size() * 1001;
             static_cast<void>(words.format(one_or_many("c", "a", "b"), fmt::make_format_args(count)));
         }},
        {"words", files_in("tools", ".po"),
         [](View bytes) {
             static_cast<void>(catalogue_notes({"f.po", bytes}));
             Catalogue().add({"f.po", bytes});
         }},
    };
}

}  // namespace upright::testing
