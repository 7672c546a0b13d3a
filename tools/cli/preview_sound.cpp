#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <upright/data/file_name.hpp>
#include <upright/data/json.hpp>
#include <upright/data/text.hpp>
#include <upright/import.hpp>
#include <upright/ui/layout.hpp>

#include "cli/preview.hpp"
#include "cli/waveform.hpp"
#include "import/sound/recording.hpp"
#include "sound/inspect.hpp"

namespace upright::cli {
namespace {

using sound::LoopTimes;

constexpr Rect list_area{8, 8, 140, 326};
constexpr int row_height = 14;
constexpr int rows = static_cast<int>(list_area.h) / row_height;
/// Compressing takes seconds, so a preview does that only to a recording that would otherwise fill the memory.
constexpr std::size_t most_exact_bytes = std::size_t{128} << 20;
constexpr double seconds_before_seam = 2;

enum class Kind : std::uint8_t { recording, song, effects };

/// "1:05.25", or "5.25" within the first minute.
std::string clock_text(double seconds, int decimals) {
    const double unit = std::pow(10, decimals);
    seconds = std::round(seconds * unit) / unit;
    if (seconds < 60) return fmt::format("{:.{}f}", seconds, decimals);
    const int width = decimals == 0 ? 2 : decimals + 3;
    return fmt::format("{}:{:0{}.{}f}", static_cast<int>(seconds / 60), std::fmod(seconds, 60), width, decimals);
}

/// Plays a recording, a song, or one effect of a file at a time.
class SoundPreview final : public Preview {
public:
    void load(const std::filesystem::path& path) override {
        const std::string name = path.string();
        const std::string ending = lowercase(file_ending(name));
        const Kind kind = ending == ".sounds" ? Kind::effects : ending == ".song" ? Kind::song : Kind::recording;
        std::vector<std::string> notes;
        OwnedFile file{name, read_file(path)};
        // Under this name, a bank takes it whatever it was called.
        if (kind == Kind::recording) file = {name + ".wav", import_recording(file, notes, most_exact_bytes)};
        const SoundBank bank(std::array<File, 1>{file});
        if (!bank.faults().empty()) throw Error(bank.faults().front());
        const std::vector<Sound>& sounds = kind == Kind::effects ? bank.effects() : bank.songs();
        if (sounds.empty()) throw Error(name + ": it has no effects; begin one with a line such as: effect zap");

        const auto same = std::ranges::find(sounds, sounds_.empty() ? "" : chosen().name(), &Sound::name);
        const auto index = static_cast<int>(same == sounds.end() ? 0 : same - sounds.begin());
        kind_ = kind;
        title_ = path.filename().string();
        notes_ = std::move(notes);
        sounds_ = sounds;
        choose(index);
        repeats_ = sound::loop_times(chosen()).has_value();
    }

    [[nodiscard]] std::vector<std::string> notes() const override { return notes_; }

    std::string report() override {
        constexpr std::array kinds{"recording", "song", "effects"};
        JsonWriter out;
        out.begin_object().field("kind", kinds[static_cast<int>(kind_)]);
        out.field("seconds", std::ranges::max(sounds_, {}, &Sound::seconds).seconds());
        if (kind_ == Kind::effects) {
            out.key("effects").begin_list();
            for (const Sound& effect : sounds_) {
                out.begin_object().field("name", effect.name()).field("seconds", effect.seconds()).end_object();
            }
            return out.end_list().end_object().text();
        }
        const sound::Recording* recording = sound::recording_of(chosen());
        if (recording != nullptr) {
            out.field("rate", recording->rate)
                .field("channels", recording->channels)
                .field("samples", recording->frames);
        }
        if (const std::optional<LoopTimes> loop = sound::loop_times(chosen())) {
            out.key("loop").begin_object();
            out.field("start", static_cast<float>(loop->start)).field("end", static_cast<float>(loop->end));
            if (recording != nullptr)
                out.field("start_sample", recording->loop.start).field("end_sample", recording->loop.end);
            out.end_object();
        }
        return out.end_object().text();
    }

    Image picture() override {
        measure();
        return Preview::picture();
    }

    void update(ToolContext& context) override {
        for (const KeyPress& press : context.keys()) take(press);
        take(context.pointer());
        if (context.pad().pressed(Button::fire)) play_or_stop(context);
        measure();
        // The sound device is opened only once the first picture is up.
        if (!first_update_) first_update_ = context.seconds();
        if (wanted_ && context.seconds() > *first_update_ + 0.1) play(context, *wanted_);
        if (playing_) follow(context.seconds());
    }

    void draw(Canvas& canvas) const override {
        canvas.clear(colors::night);
        if (kind_ == Kind::effects) draw_list(canvas);
        const Rect area = wave_area();
        canvas.text(kind_ == Kind::effects ? chosen().name() : title_, {area.x, 8});
        canvas.text(description(), {area.x + area.w, 8}, {.color = colors::silver, .align = Align::right});
        canvas.fill(area, colors::black);
        draw_ruler(canvas);
        const float playhead = x_of(position_);
        if (waveform_) waveform_->draw(canvas, area, static_cast<int>(playhead - area.x));
        draw_loop(canvas);
        if (playing_ || position_ > 0) canvas.fill(Rect{playhead, area.y, 1, area.h}, colors::white);

        constexpr std::array keys{"Space: play, stop    Click: go there    L: loop    E: the end",
                                  "Space: play, stop    Click: go there    E: the end",
                                  "Up, down: choose    Space: play, stop"};
        draw_status(canvas,
                    fmt::format("{} / {}{}", clock_text(position_, 2), clock_text(chosen().seconds(), 2),
                                repeats_ ? "    Looping" : ""),
                    keys[static_cast<int>(kind_)]);
    }

private:
    [[nodiscard]] const Sound& chosen() const { return sounds_[chosen_]; }
    /// What repeats, or else the whole sound.
    [[nodiscard]] LoopTimes played_part() const {
        const LoopTimes whole{0, chosen().seconds()};
        return repeats_ ? sound::loop_times(chosen()).value_or(whole) : whole;
    }

    [[nodiscard]] Rect wave_area() const {
        const float left = kind_ == Kind::effects ? list_area.x + list_area.w + 8 : 8;
        return {left, 44, canvas_size.w - 8 - left, 270};
    }
    [[nodiscard]] float x_of(double seconds) const {
        const Rect area = wave_area();
        return area.x + std::min(std::floor(static_cast<float>(seconds / chosen().seconds()) * area.w), area.w - 1);
    }
    [[nodiscard]] int first_row() const {
        return std::max(0, std::min(chosen_ - rows / 2, static_cast<int>(sounds_.size()) - rows));
    }

    void choose(int index) {
        chosen_ = index;
        waveform_.reset();
        position_ = 0;
        wanted_ = 0;
    }

    void measure() {
        if (!waveform_) waveform_.emplace(chosen(), static_cast<int>(wave_area().w));
    }

    void take(const KeyPress& press) {
        const int step = (press.key == Key::down) - (press.key == Key::up);
        if (step != 0 && kind_ == Kind::effects) choose(wrap(chosen_ + step, static_cast<int>(sounds_.size())));
        if (press.key == Key::home) wanted_ = 0;
        if (press.letter == 'e') wanted_ = std::max(played_part().end - seconds_before_seam, played_part().start);
        if (press.letter == 'l' && kind_ == Kind::recording) {
            repeats_ = !repeats_;
            wanted_ = position_;
        }
    }

    void take(const Pointer& pointer) {
        if (!pointer.left.pressed) return;
        const Rect area = wave_area();
        if (ui::inside(pointer.position, area)) wanted_ = (pointer.position.x - area.x) / area.w * chosen().seconds();
        if (kind_ != Kind::effects || !ui::inside(pointer.position, list_area)) return;
        const int row = first_row() + static_cast<int>(pointer.position.y - list_area.y) / row_height;
        if (row < std::ssize(sounds_)) choose(row);
    }

    void play_or_stop(ToolContext& context) {
        if (!playing_) {
            wanted_ = position_;
            return;
        }
        context.stop_sounds();
        playing_ = false;
        // An effect is heard afresh each time, and a long piece goes on from where it was.
        if (kind_ == Kind::effects) position_ = 0;
    }

    void play(ToolContext& context, double from) {
        if (from >= played_part().end) from = played_part().start;
        const Sound sound = sound::starting_at(chosen(), from);
        context.stop_sounds();
        if (repeats_ || kind_ == Kind::song) {
            context.play_music(sound);
        } else {
            context.play_sound(sound);
        }
        began_ = context.seconds() - from;
        playing_ = true;
        wanted_.reset();
    }

    void follow(double now) {
        const auto [start, end] = played_part();
        position_ = now - began_;
        if (position_ < end) return;
        playing_ = repeats_;
        position_ = repeats_ ? start + std::fmod(position_ - start, end - start) : 0;
    }

    [[nodiscard]] std::string description() const {
        std::string text;
        if (const sound::Recording* recording = sound::recording_of(chosen())) {
            text = fmt::format("{} Hz, {}    ", recording->rate, recording->channels == 1 ? "mono" : "stereo");
        }
        if (!waveform_ || waveform_->peak() == 0) return text + "Silent";
        return text + fmt::format("Peak {} dB", std::lround(20 * std::log10(waveform_->peak())));
    }

    void draw_list(Canvas& canvas) const {
        const auto scope = canvas.clipped(list_area);
        canvas.fill(list_area, colors::ink);
        for (int i = first_row(); i < std::min(first_row() + rows, static_cast<int>(sounds_.size())); ++i) {
            const Rect row{list_area.x, list_area.y + (i - first_row()) * row_height, list_area.w, row_height};
            if (i == chosen_) canvas.fill(row, colors::cobalt);
            canvas.text(sounds_[i].name(), row.corner() + Vec2{4, 1},
                        {.color = i == chosen_ ? colors::white : colors::silver});
        }
    }

    void draw_ruler(Canvas& canvas) const {
        constexpr std::array steps{0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1,  0.2,  0.5, 1.,
                                   2.,    5.,    10.,   15.,  30.,  60.,  120., 300., 600.};
        constexpr int most_marks = 10;
        const double seconds = chosen().seconds();
        const auto* const fitting = std::ranges::lower_bound(steps, seconds / most_marks);
        const double step = fitting == steps.end() ? seconds / most_marks : *fitting;
        const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 0.01)));
        const Rect area = wave_area();
        for (int mark = 0; mark * step < seconds * 0.96; ++mark) {
            const float x = x_of(mark * step);
            canvas.fill(Rect{x, area.y, 1, area.h}, colors::ink);
            canvas.fill(Rect{x, area.y + area.h, 1, 6}, colors::steel);
            canvas.text(clock_text(mark * step, decimals), {x + 3, area.y + area.h + 4}, {.color = colors::steel});
        }
    }

    void draw_loop(Canvas& canvas) const {
        const std::optional<LoopTimes> loop = sound::loop_times(chosen());
        if (!loop) return;
        const Rect area = wave_area();
        const float left = x_of(loop->start);
        const float right = x_of(loop->end);
        const Color color = repeats_ ? colors::amber : colors::steel;
        canvas.fill(Rect{left, area.y - 4, right - left, 4}, color);
        for (const float x : {left, right}) canvas.fill(Rect{x, area.y - 4, 1, area.h + 4}, color);
        const std::string label =
            fmt::format("Loop from {} to {}", clock_text(loop->start, 2), clock_text(loop->end, 2));
        const float x = std::min(left, area.x + area.w - canvas.measure(label).w);
        canvas.text(label, {x, area.y - 18}, {.color = color});
    }

    Kind kind_ = Kind::recording;
    std::string title_;
    std::vector<std::string> notes_;
    std::vector<Sound> sounds_;
    int chosen_ = 0;
    /// It is made only once there is something to draw, so a report does without.
    std::optional<Waveform> waveform_;

    bool repeats_ = false;
    bool playing_ = false;
    /// The time to play from, as soon as may be.
    std::optional<double> wanted_;
    double position_ = 0;
    /// When the sound would have begun, had it been played from its start.
    double began_ = 0;
    std::optional<double> first_update_;
};

}  // namespace

std::unique_ptr<Preview> preview_sound() { return std::make_unique<SoundPreview>(); }

}  // namespace upright::cli
