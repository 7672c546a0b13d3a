#include <fmt/core.h>

#include <upright/data/text.hpp>
#include <upright/data/tiled_file.hpp>
#include <upright/data/utf8.hpp>

#include <upright/data/file_name.hpp>
#include "data/tiled/object.hpp"
#include "data/tiled_file_reading.hpp"

namespace upright {
namespace {

using tiled::Element;
using Texts = std::map<std::string, std::string>;

constexpr int any_size = 10'000'000;
constexpr tiled::Limits limits{
    .side = TiledFile::max_side, .tile_side = any_size, .cells = TiledFile::max_cells, .layers = 1024};
constexpr std::size_t most_linked_files = 256;
constexpr std::size_t most_tilesets = 256;
constexpr std::size_t most_classes = 1 << 16;

/// Opens the tilesets and templates of one map. The loader is asked only for those that `texts` lacks.
class LinkedFiles {
public:
    LinkedFiles(Element map, const FileLoader& loader, Texts& texts) : map_(map), loader_(loader), texts_(texts) {}

    Element open(Element user, const char* attribute, const char* kind) {
        // The loader takes paths from the map's folder, and a template names its tileset from its own.
        const std::string_view name = user.text(attribute);
        const bool is_in_map = &user.file() == &map_.file();
        std::string path(is_in_map || name.starts_with('/') ? "" : file_folder(user.file()));
        path += name;

        if (!texts_.contains(path)) load(user, path);
        const auto& [stored_path, text] = *texts_.find(path);
        return documents_.try_emplace(path + kind, File{stored_path, text}, kind).first->second.root();
    }

private:
    void load(Element user, const std::string& path) {
        if (!loader_.read) user.fail(fmt::format("{} is a file of its own: embed it in the map", in_quotes(path)));
        if (texts_.size() == most_linked_files) user.fail("the map names too many files");
        std::string text;
        try {
            text = loader_.read(path);
        } catch (const Error& error) {
            user.fail(error.what());
        }
        std::size_t bytes = text.size();
        for (const auto& other : texts_) bytes += other.second.size();
        if (bytes > TiledFile::max_bytes) {
            user.fail(fmt::format("the map's tilesets and templates have more than {} MB", TiledFile::max_bytes >> 20));
        }
        texts_[path] = std::move(text);
    }

    Element map_;
    const FileLoader& loader_;
    Texts& texts_;
    std::map<std::string, tiled::TextDocument> documents_;
};

std::map<tiled::Gid, std::string> classes_of(const tiled::Map& map) {
    std::map<tiled::Gid, std::string> classes;
    for (const auto& [first_number, tileset] : map.tilesets) {
        for (const auto& [id, tile] : tileset->described) {
            if (!tile.type().empty()) classes[first_number + id] = tile.type();
        }
        if (classes.size() > most_classes || map.tilesets.size() > most_tilesets) {
            map.element.fail("the map has too many tilesets or classes of tile");
        }
    }
    return classes;
}

Grid<tiled::Gid> gids_of(const tiled::Layer& layer, Size size) {
    Grid<tiled::Gid> gids(size, TiledFile::no_cell);
    for (const tiled::Patch& patch : layer.patches) {
        for (const Cell cell : Cells(patch.gids.size())) {
            if (size.contains(patch.corner + cell)) gids[patch.corner + cell] = patch.gids[cell];
        }
    }
    return gids;
}

std::vector<TiledFile::Property> own_properties(Element owner) {
    std::vector<TiledFile::Property> all;
    for (const tiled::Property& property : tiled::properties_of(owner)) {
        all.push_back({property.name, std::string(property.value)});
    }
    return all;
}

std::vector<TiledFile::Object> objects_of(const tiled::Layer& layer, const tiled::Map& map, tiled::Library& library) {
    std::vector<TiledFile::Object> objects;
    for (const Element element : layer.objects()) {
        const tiled::Object object = tiled::read_object(element, layer.offset, map.tilesets, library);
        const tiled::Tileset* tileset = object.tile.tileset;
        const Vec2 tile_size = tileset ? tileset->element.point("tilewidth", "tileheight") : Vec2{};
        objects.push_back({.type = std::string(object.type),
                           .corner = object.bounds(tile_size).corner() - map.corner(),
                           .visible = object.visible,
                           .id = static_cast<int>(element.number("id")),
                           .name = std::string(object.with("name").text("name")),
                           .properties = own_properties(element)});
    }
    return objects;
}

}  // namespace

bool TiledFile::recognises(std::string_view bytes) {
    if (first_character(bytes) == '<') return tiled::has_words_of_xml_map(bytes);
    // A map that is cut short before its layers may still have its type.
    return first_character(bytes) == '{' &&
           (tiled::has_words_of_json_map(bytes) || tiled::has_words_of_json_map(bytes, "\"map\""));
}

TiledFile::TiledFile(File file, FileLoader loader, Size largest)
    : name_(file.name), loader_(std::move(loader)), largest_(largest) {
    // UTF-16 would only be reported as faulty XML.
    if (file.bytes.substr(0, 4).find('\0') != std::string_view::npos) check_utf8(file);
    parse(std::string(file.bytes));
}

TiledFile::~TiledFile() = default;

void TiledFile::check_size(Size size) const {
    if (size.w <= largest_.w && size.h <= largest_.h) return;
    throw Error(fmt::format("{}: the map has {} x {} tiles, and may have at most {} x {}", name_, size.w, size.h,
                            largest_.w, largest_.h));
}

void TiledFile::parse(std::string text) {
    if (text.size() > max_bytes) throw Error(fmt::format("{}: larger than {} MB", name_, max_bytes >> 20));
    reading_.reset();
    text_ = std::move(text);
    reading_ = std::make_unique<Reading>(File{name_, text_});
    const Element root = reading_->document.root();
    check_size(tiled::stated_size(root, any_size).value_or(Size{}));

    LinkedFiles files(root, loader_, linked_texts_);
    tiled::Library library(
        [&](Element user, const char* attribute, const char* kind) { return files.open(user, attribute, kind); });
    tiled::Map map = tiled::read_map(root, limits, library, loader_.unpack_zstd);
    check_size(map.size);
    size_ = map.size;
    origin_ = map.origin;
    tile_size_ = map.tile_size;
    classes_ = classes_of(map);
    reading_->corner = map.corner();

    properties_ = own_properties(root);
    layers_.clear();
    image_layers_.clear();
    for (tiled::Layer& layer : map.layers) {
        using Kind = tiled::Layer::Kind;
        const std::string name(layer.element.text("name"));
        if (layer.kind == Kind::image && layer.visible) image_layers_.push_back(name);
        if (layer.kind != Kind::tiles && layer.kind != Kind::objects) continue;
        layers_.push_back({.visible = layer.visible,
                           .name = name,
                           .type = std::string(layer.element.text("class")),
                           .offset = layer.offset,
                           .properties = own_properties(layer.element)});
        if (layer.kind == Kind::tiles) layers_.back().gids = gids_of(layer, size_);
        if (layer.kind == Kind::objects) layers_.back().objects = objects_of(layer, map, library);
        reading_->layers.push_back(std::move(layer));
    }
}

std::string_view TiledFile::type() const { return reading_->document.root().text("class"); }

std::string_view TiledFile::class_of(std::uint32_t gid) const {
    const auto found = classes_.find(gid & tiled::number_bits);
    return found == classes_.end() ? std::string_view() : found->second;
}

std::uint32_t TiledFile::tile_of(std::string_view type) const {
    for (const auto& [gid, name] : classes_) {
        if (SourceText{name}.is(type)) return gid;
    }
    return 0;
}

}  // namespace upright
