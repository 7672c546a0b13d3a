#include "import/sound/tags.hpp"

#include <algorithm>
#include <cstdint>

#include "sound/recording_data.hpp"

namespace upright::sound {
namespace {

// Pictures and lyrics are tags too, but only the short ones can be loop points.
constexpr std::size_t most_tag_bytes = 256;
constexpr std::size_t most_tags = 4096;

/// Takes that many bytes off the front, or all that there are.
std::string_view take(std::string_view& bytes, std::size_t count) {
    const std::string_view front = bytes.substr(0, count);
    bytes.remove_prefix(front.size());
    return front;
}

/// ID3 often uses only seven bits of each byte, so that no number looks like the start of an MP3 frame.
std::size_t big_endian(std::string_view bytes, int bits = 8) {
    std::size_t value = 0;
    for (const char byte : bytes) value = value << bits | static_cast<unsigned char>(byte);
    return value;
}

/// Undoes ID3's other guard against false frames, which is a zero after each byte 255.
std::string without_guards(std::string_view bytes) {
    std::string plain;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        if (bytes[i] != '\0' || i == 0 || bytes[i - 1] != '\xff') plain += bytes[i];
    }
    return plain;
}

/// The ASCII letters of an ID3 text, with "=" for the zero that ends a name.
std::string ascii_of(std::string_view bytes, bool is_utf16) {
    std::string text;
    while (!bytes.empty()) {
        const std::string_view unit = take(bytes, is_utf16 ? 2 : 1);
        // Whichever way round UTF-16 is, one byte of an ASCII letter is zero.
        if (is_utf16 && unit.front() != 0 && unit.back() != 0) continue;
        const char letter = unit.front() != 0 ? unit.front() : unit.back();
        if (letter != 0) {
            text += letter;
        } else if (text.find('=') == std::string::npos) {
            text += '=';
        }
    }
    return text;
}

void add_id3_frame(std::string_view kind, std::string_view body, Tags& tags) {
    const bool is_comment = kind.starts_with("COM") && kind != "COMR";
    if ((!kind.starts_with("TXX") && !is_comment) || tags.size() >= most_tags) return;
    const std::size_t coding = big_endian(take(body, 1));
    // A comment has its language before its name.
    if (is_comment) take(body, 3);
    const std::string tag = ascii_of(body.substr(0, most_tag_bytes), coding == 1 || coding == 2);
    tags.push_back(tag.starts_with('=') ? "comment" + tag : tag);
}

void add_id3_frames(std::string_view frames, std::size_t version, Tags& tags) {
    const std::size_t field_bytes = version == 2 ? 3 : 4;
    while (!frames.empty() && frames.front() != '\0') {
        const std::string_view kind = take(frames, field_bytes);
        const std::size_t size = big_endian(take(frames, field_bytes), version == 4 ? 7 : 8);
        const std::size_t flags = big_endian(take(frames, version == 2 ? 0 : 2));
        std::string_view body = take(frames, size);
        const bool gives_length = version == 4 && (flags & 1) != 0;
        const bool guarded = version == 4 && (flags & 2) != 0;
        if (gives_length) take(body, 4);
        body = body.substr(0, most_tag_bytes);
        add_id3_frame(kind, guarded ? without_guards(body) : std::string(body), tags);
    }
}

}  // namespace

void add_comments(std::string_view block, Tags& tags) {
    const auto take_number = [&] { return little_endian(take(block, 4), 0); };
    take(block, take_number());
    for (std::uint32_t left = take_number(); left > 0 && !block.empty() && tags.size() < most_tags; --left) {
        tags.emplace_back(take(block, take_number()).substr(0, most_tag_bytes));
    }
}

void add_flac_tags(std::string_view file, Tags& tags) {
    constexpr std::size_t comments = 4;
    constexpr std::size_t is_last = 0x80;
    if (take(file, 4) != "fLaC") return;
    for (std::size_t kind = 0; kind < is_last && !file.empty();) {
        kind = big_endian(take(file, 1));
        const std::string_view block = take(file, big_endian(take(file, 3)));
        if (kind % is_last == comments) add_comments(block, tags);
    }
}

std::size_t add_id3_tags(std::string_view bytes, Tags& tags) {
    constexpr std::size_t header_bytes = 10;
    const std::size_t whole = bytes.size();
    while (bytes.starts_with("ID3") && bytes.size() >= header_bytes) {
        const std::string_view header = take(bytes, header_bytes);
        const std::size_t version = big_endian(header.substr(3, 1));
        const std::size_t flags = big_endian(header.substr(5, 1));
        const std::string_view body = take(bytes, big_endian(header.substr(6), 7));
        const bool guarded = version < 4 && (flags & 0x80) != 0;
        const bool extended = (flags & 0x40) != 0;
        const bool has_footer = version == 4 && (flags & 0x10) != 0;

        const std::string plain = guarded ? without_guards(body) : std::string(body);
        std::string_view frames = plain;
        if (extended)
            take(frames, version == 4 ? big_endian(frames.substr(0, 4), 7) : big_endian(frames.substr(0, 4)) + 4);
        add_id3_frames(frames, version, tags);
        if (has_footer) take(bytes, header_bytes);
    }
    return whole - bytes.size();
}

}  // namespace upright::sound
