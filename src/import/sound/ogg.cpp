#include "import/sound/ogg.hpp"

#include <vorbis/vorbisenc.h>

#include <algorithm>
#include <array>
#include <new>
#include <upright/error.hpp>
#include <vector>

namespace upright::sound {
namespace {

/// About 160 kilobits a second for music in stereo.
constexpr float quality = 0.5f;

std::string_view bytes_of(const unsigned char* bytes, long count) {
    return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(count)};
}

void append(std::string& file, const ogg_page& page) {
    file.append(bytes_of(page.header, page.header_len)).append(bytes_of(page.body, page.body_len));
}

/// Makes packets of pages, or pages of packets.
struct Stream {
    ogg_stream_state state{};

    explicit Stream(int serial) { ogg_stream_init(&state, serial); }
    ~Stream() { ogg_stream_clear(&state); }
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;

    /// With `all`, it also writes a page that is not full.
    void write_pages(std::string& file, bool all) {
        ogg_page page{};
        while ((all ? ogg_stream_flush(&state, &page) : ogg_stream_pageout(&state, &page)) != 0) {
            append(file, page);
        }
    }
};

/// Reads the packets of one stream of sound, and checks its headers.
struct SoundStream {
    Stream stream;
    bool is_vorbis;
    vorbis_info info{};
    vorbis_comment comments{};
    bool headers_good = true;
    /// Whether another stream has taken over its number.
    bool superseded = false;

    SoundStream(int serial, bool is_vorbis) : stream(serial), is_vorbis(is_vorbis) {
        vorbis_info_init(&info);
        vorbis_comment_init(&comments);
    }
    ~SoundStream() {
        vorbis_comment_clear(&comments);
        vorbis_info_clear(&info);
    }
    SoundStream(const SoundStream&) = delete;
    SoundStream& operator=(const SoundStream&) = delete;

    void read_packet(ogg_packet& packet, OggSurvey& survey) {
        if (packet.packetno >= (is_vorbis ? 3 : 2)) {
            survey.has_sound = headers_good;
            return;
        }
        if (is_vorbis) headers_good &= vorbis_synthesis_headerin(&info, &comments, &packet) == 0;
        const std::string_view bytes = bytes_of(packet.packet, packet.bytes);
        const std::string_view start = is_vorbis ? "\3vorbis" : "OpusTags";
        if (bytes.starts_with(start)) add_comments(bytes.substr(start.size()), survey.tags);
    }

    /// Gives false if a page is missing before this one.
    bool read_page(ogg_page& page, OggSurvey& survey) {
        bool whole = ogg_stream_pagein(&stream.state, &page) == 0;
        ogg_packet packet{};
        for (int result = 0; (result = ogg_stream_packetout(&stream.state, &packet)) != 0;) {
            whole &= result > 0;
            if (result > 0) read_packet(packet, survey);
            // The gap takes a packet's number.
            if (result < 0 && stream.state.packetno <= (is_vorbis ? 3 : 2)) headers_good = false;
        }
        return whole;
    }
};

/// Adds a page to the survey if it belongs to the first stream of sound. Gives false if one is missing before it.
bool take_page(ogg_page& page, std::optional<SoundStream>& first, OggSurvey& survey) {
    const int serial = ogg_page_serialno(&page);
    if (ogg_page_bos(&page) != 0) {
        const std::string_view body = bytes_of(page.body, page.body_len);
        const bool is_vorbis = body.starts_with("\1vorbis");
        survey.streams += body.starts_with("fishead") ? 0 : 1;
        // Files that were joined end to end may number their streams alike.
        if (first && first->stream.state.serialno == serial) first->superseded = true;
        if (!first && (is_vorbis || body.starts_with("OpusHead"))) first.emplace(serial, is_vorbis);
    }
    if (!first || first->superseded || first->stream.state.serialno != serial) return true;
    append(survey.pages, page);
    return first->read_page(page, survey);
}

}  // namespace

OggSurvey survey_ogg(std::string_view file) {
    ogg_sync_state state{};
    ogg_sync_init(&state);
    const std::unique_ptr<ogg_sync_state, decltype(&ogg_sync_clear)> sync(&state, ogg_sync_clear);
    char* buffer = ogg_sync_buffer(sync.get(), static_cast<long>(file.size()));
    if (buffer == nullptr) throw std::bad_alloc();
    std::ranges::copy(file, buffer);
    ogg_sync_wrote(sync.get(), static_cast<long>(file.size()));

    // Each false page costs a checksum of up to 64 KB.
    constexpr int most_false_pages = 1000;
    OggSurvey survey;
    std::optional<SoundStream> first;
    ogg_page page{};
    std::size_t at = 0;
    std::size_t end_of_pages = 0;
    int false_pages = 0;
    for (long size = 0; false_pages < most_false_pages && (size = ogg_sync_pageseek(sync.get(), &page)) != 0;) {
        if (size < 0) {
            false_pages += file.substr(at).starts_with("OggS") ? 1 : 0;
            at += -size;
            continue;
        }
        const bool whole = take_page(page, first, survey) && at == end_of_pages;
        if (!whole && !survey.damage) survey.damage = end_of_pages;
        at += size;
        end_of_pages = at;
    }
    survey.cut_short = file.substr(end_of_pages).starts_with("OggS");
    return survey;
}

struct VorbisWriter::State {
    vorbis_info info{};
    vorbis_dsp_state dsp{};
    vorbis_block block{};
    /// Their bytes lie one after another in `bytes`.
    std::vector<ogg_packet> packets;
    std::vector<unsigned char> bytes;

    State() { vorbis_info_init(&info); }
    ~State() {
        vorbis_block_clear(&block);
        vorbis_dsp_clear(&dsp);
        vorbis_info_clear(&info);
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    /// No frames at all mark the end.
    void encode(int frames) {
        vorbis_analysis_wrote(&dsp, frames);
        while (vorbis_analysis_blockout(&dsp, &block) == 1) {
            vorbis_analysis(&block, nullptr);
            vorbis_bitrate_addblock(&block);
            ogg_packet packet{};
            while (vorbis_bitrate_flushpacket(&dsp, &packet) == 1) {
                bytes.insert(bytes.end(), packet.packet, packet.packet + packet.bytes);
                packets.push_back(packet);
            }
        }
    }
};

VorbisWriter::VorbisWriter(int rate, int channels) : state_(std::make_unique<State>()) {
    if (vorbis_encode_init_vbr(&state_->info, channels, rate, quality) != 0)
        throw Error("Vorbis has no such sample rate");
    vorbis_analysis_init(&state_->dsp, &state_->info);
    vorbis_block_init(&state_->dsp, &state_->block);
}

VorbisWriter::~VorbisWriter() = default;

void VorbisWriter::add(std::span<const std::int16_t> samples) {
    // The encoder moves all that it holds after each block, so it is given little at a time.
    constexpr std::size_t most_frames = 1024;
    const auto channels = static_cast<std::size_t>(state_->info.channels);
    while (samples.size() >= channels) {
        const std::size_t frames = std::min(samples.size() / channels, most_frames);
        float** buffers = vorbis_analysis_buffer(&state_->dsp, static_cast<int>(frames));
        for (std::size_t i = 0; i < frames * channels; ++i) buffers[i % channels][i / channels] = samples[i] / 32768.f;
        state_->encode(static_cast<int>(frames));
        samples = samples.subspan(frames * channels);
    }
}

std::string VorbisWriter::finish(const Tags& tags) {
    state_->encode(0);
    vorbis_comment comments{};
    vorbis_comment_init(&comments);
    for (const std::string& tag : tags) vorbis_comment_add(&comments, tag.c_str());
    std::array<ogg_packet, 3> headers{};
    vorbis_analysis_headerout(&state_->dsp, &comments, headers.data(), &headers[1], &headers[2]);
    vorbis_comment_clear(&comments);

    std::string file;
    Stream stream(1);
    for (ogg_packet& header : headers) ogg_stream_packetin(&stream.state, &header);
    stream.write_pages(file, true);
    unsigned char* bytes = state_->bytes.data();
    for (ogg_packet packet : state_->packets) {
        packet.packet = bytes;
        bytes += packet.bytes;
        ogg_stream_packetin(&stream.state, &packet);
        stream.write_pages(file, false);
    }
    return file;
}

}  // namespace upright::sound
