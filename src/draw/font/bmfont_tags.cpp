#include "draw/font/bmfont_tags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <upright/data/bytes.hpp>
#include <upright/data/markup.hpp>
#include <upright/data/text.hpp>
#include <utility>

#include "data/decimal.hpp"

namespace upright::bmfont {
namespace {

using Take = std::function<void(const Tag&)>;

constexpr std::string_view blanks = " \t";
constexpr std::size_t most_bytes = std::size_t{16} << 20;

void skip_blanks(std::string_view& text) { text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size())); }

std::string_view take_until(std::string_view& text, std::string_view stops) {
    const std::string_view taken = text.substr(0, text.find_first_of(stops));
    text.remove_prefix(taken.size());
    return taken;
}

std::string_view take_value(std::string_view& text) {
    if (!text.starts_with('"')) return take_until(text, blanks);
    // Some tools write letter=""" for the quote itself, so only a quote before a blank closes a value.
    std::size_t end = 1;
    const auto closes = [&] { return text[end] == '"' && text.substr(end + 1, 1).find_first_not_of(blanks) != 0; };
    while (end < text.size() && !closes()) ++end;
    const std::string_view value = text.substr(1, end - 1);
    text.remove_prefix(std::min(end + 1, text.size()));
    return value;
}

void read_text(File file, const Take& take) {
    // BMFont writes the font's name in the system's own encoding.
    for (const SourceText& line : lines_in_any_encoding(file)) {
        std::string_view rest = line.text;
        skip_blanks(rest);
        Tag tag{[&] { return fmt::format("{}:{}", file.name, line.line); }, lowercase(take_until(rest, blanks))};
        for (skip_blanks(rest); !rest.empty(); skip_blanks(rest)) {
            const std::string_view key = take_until(rest, "= \t");
            skip_blanks(rest);
            if (!rest.starts_with('=')) continue;
            rest.remove_prefix(1);
            skip_blanks(rest);
            tag.values.emplace_back(lowercase(key), take_value(rest));
        }
        take(tag);
    }
}

void read_element(File file, const Markup::Node& element, const Take& take) {
    const auto place = [&] {
        return fmt::format("{}:{}", file.name, 1 + std::count(file.bytes.data(), element.whole.data(), '\n'));
    };
    Tag tag{place, lowercase(element.name)};
    for (const Markup::Node& child : element.children) {
        if (child.kind == Markup::Node::Kind::attribute) tag.values.emplace_back(lowercase(child.name), child.text());
    }
    take(tag);
    for (const Markup::Node& child : element.children) {
        if (child.kind == Markup::Node::Kind::element) read_element(file, child, take);
    }
}

/// A number in a binary record, with its lowest byte first.
struct Field {
    std::string_view key;
    int bytes;
    bool is_signed = false;
};

constexpr std::array<Field, 1> info_fields{{{"size", 2, true}}};
constexpr std::array<Field, 10> common_fields{{{"lineheight", 2},
                                               {"base", 2},
                                               {"scalew", 2},
                                               {"scaleh", 2},
                                               {"pages", 2},
                                               {"packed", 1},
                                               {"alphachnl", 1},
                                               {"redchnl", 1},
                                               {"greenchnl", 1},
                                               {"bluechnl", 1}}};
constexpr std::array<Field, 10> char_fields{{{"id", 4, true},
                                             {"x", 2},
                                             {"y", 2},
                                             {"width", 2},
                                             {"height", 2},
                                             {"xoffset", 2, true},
                                             {"yoffset", 2, true},
                                             {"xadvance", 2, true},
                                             {"page", 1},
                                             {"chnl", 1}}};
constexpr std::array<Field, 3> kerning_fields{{{"first", 4, true}, {"second", 4, true}, {"amount", 2, true}}};

class BinaryReader {
public:
    BinaryReader(File file, const Take& take) : file_(file), reader_(file), take_(take) {}

    void read() {
        enum Block : std::uint8_t { info = 1, common, pages, chars, kernings };
        reader_.raw(3);
        if (const std::int64_t version = number({"", 1}); version != 3) {
            reader_.fail(fmt::format("this is version {} of the binary form, but only version 3 can be read", version));
        }
        while (reader_.remaining() > 0) {
            const std::int64_t block = number({"", 1});
            const auto size = static_cast<std::size_t>(number({"", 4}));
            if (size > reader_.remaining()) reader_.fail("the file is cut short");
            after_block_ = reader_.remaining() - size;
            if (block == info) record("info", info_fields);
            if (block == common) record("common", common_fields);
            if (block == pages) page_names();
            while (block == chars && left() > 0) record("char", char_fields);
            while (block == kernings && left() > 0) record("kerning", kerning_fields);
            reader_.raw(left());
        }
    }

private:
    [[nodiscard]] std::size_t left() const { return reader_.remaining() - after_block_; }

    std::int64_t number(const Field& field) {
        std::int64_t value = 0;
        std::int64_t unit = 1;
        for (const char byte : reader_.raw(field.bytes)) {
            value += static_cast<std::uint8_t>(byte) * unit;
            unit *= 256;
        }
        return field.is_signed && value >= unit / 2 ? value - unit : value;
    }

    [[nodiscard]] Tag start_tag(std::string_view name) const {
        const std::size_t byte = file_.bytes.size() - reader_.remaining();
        return {[this, byte] { return fmt::format("{}: byte {}", file_.name, byte); }, std::string(name)};
    }

    void record(std::string_view name, std::span<const Field> fields) {
        Tag tag = start_tag(name);
        for (const Field& field : fields) {
            if (std::cmp_less(left(), field.bytes)) tag.fail(fmt::format("the {} record is cut short", name));
            tag.values.emplace_back(field.key, std::to_string(number(field)));
        }
        take_(tag);
    }

    void page_names() {
        Tag tag = start_tag("page");
        std::string_view names = reader_.raw(left());
        for (int id = 0; !names.empty(); ++id) {
            tag.values = {{"id", std::to_string(id)}, {"file", std::string(take_until(names, {"\0", 1}))}};
            take_(tag);
            names.remove_prefix(std::min(names.find_first_not_of('\0'), names.size()));
        }
    }

    File file_;
    ByteReader reader_;
    const Take& take_;
    /// How many bytes of the file follow the present block.
    std::size_t after_block_ = 0;
};

}  // namespace

void Tag::fail(std::string_view cause) const { throw Error(fmt::format("{}: {}", place(), cause)); }

std::optional<std::string_view> Tag::find(std::string_view key) const {
    const auto found = std::ranges::find_if(values, [&](const auto& value) { return value.first == key; });
    if (found == values.end()) return std::nullopt;
    return found->second;
}

int Tag::number(std::string_view key, int least, int most, std::optional<int> fallback) const {
    const std::optional<std::string_view> text = find(lowercase(key));
    if (!text && fallback) return *fallback;
    if (!text) fail(fmt::format("{} needs {}", in_quotes(name), in_quotes(key)));
    // Some tools write fractions.
    const std::optional<float> value = parse_float(*text);
    if (!value || *value < least || *value > most) {
        fail(fmt::format("{} must be a number from {} to {}, but is {}", key, least, most, in_quotes(*text)));
    }
    return static_cast<int>(std::floor(*value + 0.5f));
}

void read_tags(File file, const Take& take) {
    if (file.bytes.size() > most_bytes) throw Error(fmt::format("{}: larger than {} MB", file.name, most_bytes >> 20));
    if (file.bytes.starts_with("BMF")) {
        BinaryReader(file, take).read();
    } else if (first_character(file.bytes) == '<') {
        read_element(file, Markup(file).root(), take);
    } else {
        read_text(file, take);
    }
}

}  // namespace upright::bmfont
