#include "draw/sheets/plan.hpp"

#include <fmt/core.h>

#include <climits>
#include <upright/data/text.hpp>

namespace upright::sheets {
namespace {

constexpr std::string_view signature = "\x89upright sheets 1\n";
constexpr int reach = SliceTrack::reach;

void write_pair(ByteWriter& out, int first, int second) {
    out.integer(first);
    out.integer(second);
}

Cell read_cell(ByteReader& in) { return {in.integer(-reach, reach), in.integer(-reach, reach)}; }
Size read_size(ByteReader& in) { return {in.integer(0, max_image_side), in.integer(0, max_image_side)}; }
int read_index(ByteReader& in, std::size_t count) { return in.integer(0, static_cast<int>(count) - 1); }

void write_piece(ByteWriter& out, const Piece& piece) {
    out.integer(piece.source);
    write_pair(out, piece.corner.x, piece.corner.y);
    write_pair(out, piece.size.w, piece.size.h);
    out.integer(piece.rotated);
    write_pair(out, piece.offset.x, piece.offset.y);
    out.integer(static_cast<int>(piece.blend));
    out.text(piece.place);
    out.count(piece.triangles.size());
    for (const Triangle& triangle : piece.triangles) {
        for (const Cell corner : triangle) write_pair(out, corner.x, corner.y);
    }
}

Piece read_piece(ByteReader& in, std::size_t sources) {
    Piece piece{read_index(in, sources), read_cell(in), read_size(in), in.integer(0, 1) == 1, read_cell(in)};
    piece.blend = static_cast<LayerBlend>(read_index(in, layer_blend_names.size()));
    piece.place = in.text();
    for (int left = in.count(INT_MAX); left > 0; --left) {
        piece.triangles.push_back({read_cell(in), read_cell(in), read_cell(in)});
    }
    return piece;
}

Part read_part(ByteReader& in, std::size_t frames) {
    Part part{static_cast<Part::Kind>(in.integer(0, static_cast<int>(Part::Kind::animation))), std::string(in.text())};
    part.playback = static_cast<Playback>(in.integer(0, static_cast<int>(Playback::ping_pong)));
    for (int left = in.count(Sheet::max_frames); left > 0; --left) {
        part.steps.push_back({read_index(in, frames), in.integer(0, INT_MAX), in.integer(0, INT_MAX)});
    }
    if (part.steps.empty()) in.fail("a sheet has no frames");
    return part;
}

}  // namespace

bool is_encoded(File file) { return file.bytes.starts_with(signature); }

std::string encode_fault(std::string_view message) {
    ByteWriter out;
    out.raw(signature);
    out.text(message);
    return out.bytes();
}

std::string Plan::encode() const {
    ByteWriter out;
    out.raw(encode_fault(""));
    out.count(sources.size());
    for (const Source& source : sources) {
        write_pair(out, source.size.w, source.size.h);
        out.count(source.paths.size());
        for (const std::string& path : source.paths) out.text(path);
    }
    out.count(frames.size());
    for (const Frame& frame : frames) {
        write_pair(out, frame.size.w, frame.size.h);
        out.count(frame.pieces.size());
        for (const Piece& piece : frame.pieces) write_piece(out, piece);
    }
    out.count(parts.size());
    for (const Part& part : parts) {
        out.integer(static_cast<int>(part.kind));
        out.text(part.suffix);
        out.integer(static_cast<int>(part.playback));
        out.count(part.steps.size());
        for (const Step& step : part.steps) {
            for (const int number : {step.frame, step.duration, step.position}) out.integer(number);
        }
    }
    write_tracks(out, tracks);
    out.text(pixels);
    return out.bytes();
}

Plan Plan::decode(File file) {
    ByteReader in(file);
    if (in.raw(signature.size()) != signature) in.fail("this is not an imported sheet");
    if (const std::string_view fault = in.text(); !fault.empty()) throw Error(std::string(fault));
    Plan plan;
    plan.sources.resize(in.count(Sheet::max_frames));
    for (Source& source : plan.sources) {
        source.size = read_size(in);
        for (int left = in.count(16); left > 0; --left) source.paths.emplace_back(in.text());
        if (source.paths.empty() != plan.is_self_contained()) in.fail("its pictures are of two kinds");
    }
    if (!plan.is_self_contained() && plan.sources.size() > max_pictures) in.fail("there are too many pictures");
    plan.frames.resize(in.count(Sheet::max_frames));
    for (Frame& frame : plan.frames) {
        frame.size = read_size(in);
        for (int left = in.count(INT_MAX); left > 0; --left)
            frame.pieces.push_back(read_piece(in, plan.sources.size()));
    }
    for (int left = in.count(max_steps); left > 0; --left) plan.parts.push_back(read_part(in, plan.frames.size()));
    if (plan.parts.empty()) in.fail("there are no sheets");
    plan.tracks = read_tracks(in);
    plan.pixels = in.text();
    return plan;
}

std::vector<std::string> distinct_names(std::vector<std::string> names, std::string_view kind, std::string_view file,
                                        Notes& notes) {
    std::set<std::string> taken(names.begin(), names.end());
    // For each name that has been met, the last number that was put after it.
    std::map<std::string, int> numbers;
    for (std::string& name : names) {
        const auto [known, is_first] = numbers.emplace(name, 1);
        if (is_first) continue;
        std::string other = name;
        while (!taken.insert(other).second) other = fmt::format("{} {}", name, ++known->second);
        notes.push_back(fmt::format("{}: {} {}: an earlier one has that name, so this one is {}", file, kind,
                                    in_quotes(name), in_quotes(other)));
        name = other;
    }
    return names;
}

}  // namespace upright::sheets
