#include <fmt/core.h>

#include <upright/data/text.hpp>
#include <upright/data/tiled_file.hpp>
#include <upright/math/angle.hpp>

#include "data/painted_area.hpp"
#include "data/tile_data.hpp"

namespace upright {
namespace {

using Node = Markup::Node;

/// The bits above it flip and turn a tile.
constexpr std::uint32_t gid_mask = 0x0fff'ffff;
constexpr float far = 1e7f;

/// What JSON keeps in a list under `key`, XML keeps as elements with a tag. An empty tag takes them all.
std::vector<const Node*> items(const Node* owner, std::string_view key, std::string_view tag) {
    const bool xml = owner != nullptr && owner->kind == Node::Kind::element;
    if (owner != nullptr && (!xml || key == "properties")) owner = owner->find(key);
    std::vector<const Node*> found;
    if (owner == nullptr) return found;
    for (const Node& child : owner->children) {
        if (!xml || (child.kind == Node::Kind::element && (tag.empty() || child.name == tag))) found.push_back(&child);
    }
    return found;
}

/// Before Tiled 1.2, JSON had an item's name or id as its key.
bool is_keyed(const Node& item) { return item.kind != Node::Kind::element && !item.name.empty(); }
std::string name_of(const Node& property) {
    return is_keyed(property) ? std::string(property.name) : property.text("name");
}

const Node& value_of(const Node& property) {
    const Node* value = property.find("value");
    return value ? *value : property;
}

/// Tiled 1.9 wrote `class` where other releases write `type`.
std::string type_of(const Node& node) { return node.text(node.find("class") ? "class" : "type"); }

bool is_visible(const Node& node) {
    const std::string visible = node.text("visible");
    return visible != "0" && visible != "false";
}

float number(const Markup& markup, const Node& owner, std::string_view name, float least = -far, float most = far) {
    const Node* node = owner.find(name);
    try {
        return SourceText{node ? node->inner : "0"}.number(least, most);
    } catch (const Error&) {
        markup.fail(node ? node->whole : owner.whole,
                    fmt::format("{} must be a number from {} to {}", name, least, most));
    }
}

Vec2 pair(const Markup& markup, const Node& owner, std::string_view x, std::string_view y) {
    return {number(markup, owner, x), number(markup, owner, y)};
}

Size size_of(const Markup& markup, const Node& owner, std::string_view w, std::string_view h, float most = far) {
    return {static_cast<int>(number(markup, owner, w, 1, most)), static_cast<int>(number(markup, owner, h, 1, most))};
}

Vec2 anchor_of(const Node& tileset) {
    const std::string alignment = tileset.text("objectalignment");
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5f,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5f};
}

}  // namespace

bool TiledFile::recognises(std::string_view bytes) {
    const auto mentions = [&](std::string_view word) { return bytes.find(word) != std::string_view::npos; };
    if (first_character(bytes) == '<') return mentions("<map") && mentions("tilewidth");
    return first_character(bytes) == '{' && (mentions("\"orientation\"") || mentions("\"tilesets\"")) &&
           (mentions("\"layers\"") || mentions("\"map\""));
}

TiledFile::TiledFile(File file, FileLoader loader, Size largest)
    : name_(file.name), loader_(std::move(loader)), largest_(largest) {
    parse(std::string(file.bytes));
}

void TiledFile::parse(std::string text) {
    if (text.size() > max_bytes) throw Error(fmt::format("{}: larger than {} MB", name_, max_bytes >> 20));
    text_ = std::move(text);
    const Markup& markup = markup_.emplace(File{name_, text_});
    const Node& map = markup.root();
    if (const std::string kind = map.text("orientation"); !kind.empty() && kind != "orthogonal") {
        markup.fail(map.whole, fmt::format("the map is {}, but only orthogonal maps are supported", in_quotes(kind)));
    }
    tile_size_ = size_of(markup, map, "tilewidth", "tileheight");
    const bool infinite = map.text("infinite") == "1" || map.text("infinite") == "true";
    const auto check_size = [&] {
        if (size_.w <= largest_.w && size_.h <= largest_.h) return;
        throw Error(fmt::format("{}: the map has {} x {} tiles, and may have at most {} x {}", name_, size_.w, size_.h,
                                largest_.w, largest_.h));
    };
    if (!infinite) size_ = size_of(markup, map, "width", "height");
    check_size();

    properties_.clear();
    for (const Node* property : items(&map, "properties", "property")) {
        properties_.push_back({name_of(*property), value_of(*property).text()});
    }
    read_tilesets();
    layers_.clear();
    layer_nodes_.clear();
    layer_offsets_.clear();
    patches_.clear();
    cells_read_ = 0;
    read_layers(map, true, {});
    if (infinite) fit_to_patches();
    check_size();

    for (Layer& layer : layers_) {
        if (layer.gids.size().w > 0) layer.gids = Grid<std::uint32_t>(size_, no_cell);
        for (Object& object : layer.objects)
            object.corner -= Vec2(origin_.x * 1.f * tile_size_.w, origin_.y * 1.f * tile_size_.h);
    }
    for (const Patch& patch : patches_) {
        for (const Cell cell : Cells(patch.gids.size())) {
            const Cell target = patch.corner + cell - origin_;
            if (size_.contains(target)) layers_[patch.layer].gids[target] = patch.gids[cell];
        }
    }
}

File TiledFile::linked_file(const Node& user, std::string_view attribute) {
    constexpr std::size_t most_files = 256;
    const std::string path = user.text(attribute);
    for (const Property& file : linked_) {
        if (file.name == path) return {file.name, file.value};
    }
    try {
        if (!loader_.read) throw Error(fmt::format("{} is a file of its own: embed it in the map", in_quotes(path)));
        if (linked_.size() == most_files) throw Error("the map names too many files");
        linked_.push_back({path, loader_.read(path)});
    } catch (const Error& error) {
        markup_->fail(user.whole, error.what());
    }
    return {linked_.back().name, linked_.back().value};
}

void TiledFile::read_tilesets() {
    constexpr std::size_t most_classes = 1 << 16;
    constexpr std::size_t most_tilesets = 256;
    classes_.clear();
    tilesets_.clear();
    for (const Node* entry : items(&markup_->root(), "tilesets", "tileset")) {
        std::optional<Markup> own_file;
        if (entry->find("source")) own_file.emplace(linked_file(*entry, "source"));
        const Markup& markup = own_file ? *own_file : *markup_;
        const Node& tileset = own_file ? own_file->root() : *entry;
        const auto first = static_cast<std::uint32_t>(number(*markup_, *entry, "firstgid", 1));
        tilesets_.push_back({first, anchor_of(tileset), pair(markup, tileset, "tilewidth", "tileheight")});
        for (const Node* tile : items(&tileset, "tiles", "tile")) {
            const std::uint32_t id = is_keyed(*tile) ? parse_gid(markup, tile->name)
                                                     : static_cast<std::uint32_t>(number(markup, *tile, "id", 0));
            if (std::string type = type_of(*tile); !type.empty()) classes_[first + id] = std::move(type);
        }
        if (classes_.size() > most_classes || tilesets_.size() > most_tilesets) {
            markup_->fail(entry->whole, "the map has too many tilesets or classes of tile");
        }
    }
}

void TiledFile::read_layers(const Node& parent, bool visible, Vec2 offset) {
    constexpr std::size_t most_layers = 1024;
    for (const Node* node : items(&parent, "layers", "")) {
        const std::string kind = markup_->is_xml() ? std::string(node->name) : node->text("type");
        const bool shown = visible && is_visible(*node);
        const Vec2 shift = offset + pair(*markup_, *node, "offsetx", "offsety");
        if (kind == "group") read_layers(*node, shown, shift);
        const bool has_tiles = kind == "layer" || kind == "tilelayer";
        if (!has_tiles && kind != "objectgroup") continue;
        if (layers_.size() == most_layers) markup_->fail(node->whole, "the map has too many layers");
        // A tile layer gets its size when the map's is known.
        Layer layer{.visible = shown, .gids = Grid<std::uint32_t>(has_tiles ? Size{1, 1} : Size{})};
        if (has_tiles) read_patches(*node);
        for (const Node* object : items(node, "objects", "object"))
            layer.objects.push_back(read_object(*object, shift));
        layers_.push_back(std::move(layer));
        layer_nodes_.push_back(node);
        layer_offsets_.push_back(shift);
    }
}

void TiledFile::read_patches(const Node& layer) {
    const Node* data = layer.find("data");
    const Node* format = markup_->is_xml() ? data : &layer;
    const auto add = [&](const Node& owner, const Node* tiles, Cell corner) {
        if (tiles == nullptr) markup_->fail(owner.whole, "the chunk has no data");
        const Size size = size_of(*markup_, owner.find("width") ? owner : markup_->root(), "width", "height", max_side);
        if ((cells_read_ += size.area()) > max_cells) markup_->fail(owner.whole, "the map has too many tiles");
        patches_.push_back({static_cast<int>(layers_.size()), format, tiles, corner,
                            TileData{*markup_, *format, *tiles}.read(size, loader_)});
    };
    const std::vector<const Node*> chunks = items(format, "chunks", "chunk");
    for (const Node* chunk : chunks) {
        add(*chunk, markup_->is_xml() ? chunk : chunk->find("data"), cell_of(pair(*markup_, *chunk, "x", "y")));
    }
    if (chunks.empty() && data != nullptr && first_character(data->inner) != 0) add(layer, data, {});
}

TiledFile::Object TiledFile::read_object(const Node& node, Vec2 offset) {
    std::optional<Markup> file;
    if (node.find("template")) file.emplace(linked_file(node, "template"));
    const Node* model = file ? file->root().find("object") : nullptr;
    const auto either = [&](std::string_view name) {
        return model && !node.find(name) ? number(*file, *model, name) : number(*markup_, node, name);
    };
    Object object{.type = type_of(node), .visible = is_visible(model && !node.find("visible") ? *model : node)};
    if (object.type.empty() && model) object.type = type_of(*model);

    Vec2 size{std::abs(either("width")), std::abs(either("height"))};
    Vec2 anchor = model && model->find("gid") ? Vec2(0, 1) : Vec2();
    if (const Node* tile = node.find("gid")) {
        const std::uint32_t gid = parse_gid(*markup_, tile->inner) & gid_mask;
        if (object.type.empty()) object.type = class_of(gid);
        const bool sized = size != Vec2();
        for (const Tileset& tileset : tilesets_) {
            if (tileset.first_gid > gid) continue;
            anchor = tileset.anchor;
            if (!sized) size = tileset.tile_size;
        }
    }
    // Tiled turns an object about its position.
    const Vec2 to_center = size / 2 - Vec2(size.x * anchor.x, size.y * anchor.y);
    object.corner =
        pair(*markup_, node, "x", "y") + offset + rotated(to_center, degrees(either("rotation"))) - size / 2;
    return object;
}

void TiledFile::fit_to_patches() {
    PaintedArea painted;
    for (const Patch& patch : patches_) painted.add(patch.corner, patch.gids);
    origin_ = painted.origin();
    size_ = painted.size();
}

std::string_view TiledFile::class_of(std::uint32_t gid) const {
    const auto found = classes_.find(gid & gid_mask);
    return found == classes_.end() ? std::string_view() : found->second;
}

std::uint32_t TiledFile::tile_of(std::string_view type) const {
    for (const auto& tile : classes_) {
        if (SourceText{tile.second}.is(type)) return tile.first;
    }
    return 0;
}

void TiledFile::set_property(std::string_view name, std::string_view value) {
    const Markup& markup = *markup_;
    const Node& map = markup.root();
    // Of two with one name, the later counts.
    const Node* old = nullptr;
    for (const Node* property : items(&map, "properties", "property")) {
        if (SourceText{name_of(*property)}.is(name)) old = &value_of(*property);
    }
    const std::string text = markup.escape(value);
    if (old != nullptr) {
        const bool is_number = !value.empty() && value.find_first_not_of("0123456789") == std::string_view::npos;
        const bool needs_quotes = old->kind == Node::Kind::literal && !is_number;
        return parse(needs_quotes ? markup.replace(old->inner, '"' + text + '"') : markup.set(*old, value));
    }
    const Node* all = map.find("properties");
    const std::string source = markup.is_xml() ? fmt::format(R"(<property name="{}" value="{}"/>)", name, text)
                               : all && all->kind == Node::Kind::object
                                   ? fmt::format(R"("{}": "{}")", name, text)
                                   : fmt::format(R"({{"name": "{}", "type": "string", "value": "{}"}})", name, text);
    if (all != nullptr) return parse(markup.append(*all, source));
    if (!markup.is_xml()) return parse(markup.append(map, "\"properties\": [" + source + "]"));
    const std::vector<const Node*> elements = items(&map, "", "");
    const std::string element = "<properties>" + source + "</properties>";
    parse(elements.empty() ? markup.append(map, element) : markup.insert_before(*elements[0], element));
}

void TiledFile::set_tiles(int layer, const Grid<std::uint32_t>& gids) {
    // From the last patch to the first, so that those yet to be changed stay in their places.
    std::string text = text_;
    for (std::size_t index = patches_.size(); index-- > 0;) {
        const Patch& patch = patches_[index];
        if (patch.layer != layer) continue;
        Grid<std::uint32_t> wanted = patch.gids;
        for (const Cell cell : Cells(wanted.size()))
            wanted[cell] = gids.at(patch.corner + cell - origin_, wanted[cell]);
        if (wanted == patch.gids) continue;
        const std::string_view old = patch.data->inner;
        text.replace(old.data() - text_.data(), old.size(),
                     TileData{*markup_, *patch.format, *patch.data}.source_with(wanted));
    }
    if (text != text_) parse(std::move(text));
}

std::vector<const Node*> TiledFile::objects_of(int layer) const {
    return items(layer_nodes_[layer], "objects", "object");
}

void TiledFile::set_number(const Node& node, std::string_view name, float value) {
    const Markup& markup = *markup_;
    const std::string text = fmt::format("{}", value);
    if (const Node* old = node.find(name)) return parse(markup.set(*old, text));
    parse(markup.is_xml() ? markup.replace(node.name.substr(node.name.size()), fmt::format(" {}=\"{}\"", name, text))
                          : markup.append(node, fmt::format("\"{}\": {}", name, text)));
}

void TiledFile::move_object(int layer, int object, Vec2 shift) {
    const Vec2 position = pair(*markup_, *objects_of(layer)[object], "x", "y") + shift;
    if (shift.x != 0) set_number(*objects_of(layer)[object], "x", position.x);
    if (shift.y != 0) set_number(*objects_of(layer)[object], "y", position.y);
}

void TiledFile::remove_object(int layer, int object) {
    const Node* parent = markup_->is_xml() ? layer_nodes_[layer] : layer_nodes_[layer]->find("objects");
    parse(markup_->remove(*parent, *objects_of(layer)[object]));
}

void TiledFile::add_object(int layer, std::string_view type, Vec2 corner, Vec2 size) {
    const Markup& markup = *markup_;
    float id = std::max(number(markup, markup.root(), "nextobjectid"), 1.f);
    for (int other = 0; other < std::ssize(layers_); ++other) {
        for (const Node* object : objects_of(other)) id = std::max(id, number(markup, *object, "id") + 1);
    }
    const Vec2 at =
        corner - layer_offsets_[layer] + Vec2(origin_.x * 1.f * tile_size_.w, origin_.y * 1.f * tile_size_.h);
    const std::string source = fmt::format(
        fmt::runtime(markup.is_xml()
                         ? R"(<object id="{}" type="{}" x="{}" y="{}" width="{}" height="{}"/>)"
                         : R"({{"id": {}, "name": "", "type": "{}", "x": {}, "y": {}, "width": {}, "height": {}, )"
                           R"("rotation": 0, "visible": true}})"),
        id, markup.escape(type), at.x, at.y, size.x, size.y);
    const Node& node = *layer_nodes_[layer];
    const Node* parent = markup.is_xml() ? &node : node.find("objects");
    parse(parent ? markup.append(*parent, source) : markup.append(node, "\"objects\": [" + source + "]"));
    set_number(markup_->root(), "nextobjectid", id + 1);
}

}  // namespace upright
