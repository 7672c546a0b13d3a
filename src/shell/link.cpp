#include "shell/link.hpp"

#include <upright/data/base64.hpp>
#include <upright/data/bytes.hpp>
#include <upright/replay/replay.hpp>

namespace upright::shell {
namespace {

constexpr int link_version = 1;
constexpr std::string_view link_mark = "#open=";

std::uint32_t checksum(File file) { return static_cast<std::uint32_t>(hash_bytes(file.bytes, hash_bytes(file.name))); }

/// What follows the mark, or nothing.
std::optional<std::string_view> payload_of(std::string_view text) {
    if (text.starts_with(link_mark.substr(1))) return text.substr(link_mark.size() - 1);
    const std::size_t mark = text.find(link_mark);
    return mark == std::string_view::npos ? std::nullopt : std::optional(text.substr(mark + link_mark.size()));
}

}  // namespace

std::optional<std::string> encode_link(File file) {
    if (file.bytes.size() > most_linked_bytes) return std::nullopt;
    ByteWriter out;
    out.count(link_version);
    out.text(file.name);
    out.count(file.bytes.size());
    out.text(deflate(file.bytes));
    out.unsigned_number(checksum(file));
    std::string link = std::string(link_mark) + encode_base64(out.bytes(), Base64::url);
    return link.size() <= longest_link ? std::optional(std::move(link)) : std::nullopt;
}

bool is_link(std::string_view text) { return payload_of(text).has_value(); }

OwnedFile decode_link(std::string_view text) {
    // Mail breaks long lines, and a sentence may go on after the link. Its own lengths say where it ends.
    std::string_view payload = payload_of(text).value_or("").substr(0, 2 * longest_link);
    payload = payload.substr(0, payload.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
                                                          "0123456789-_ \t\r\n"));
    const std::string bytes = decode_base64(payload, Base64::url).value_or("");
    ByteReader in({"the link", bytes});
    if (in.unsigned_number() > link_version) throw NewerVersion("the link is from a newer version");
    OwnedFile file{std::string(in.text())};
    const std::uint64_t size = in.unsigned_number();
    if (size > most_linked_bytes) in.fail("the file is too large");
    file.bytes = inflate({"the link", in.text()}, size);
    if (in.unsigned_number() != checksum(file)) in.fail("the data is damaged");
    return file;
}

}  // namespace upright::shell
