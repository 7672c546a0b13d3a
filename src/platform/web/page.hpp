// The functions that the host page lends the program. page/program.ts is the other side.
#pragma once

#include <optional>
#include <string>
#include <upright/draw/present.hpp>

#ifdef __wasm__
#define UPRIGHT_FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) name
#define UPRIGHT_FOR_PAGE(name) extern "C" __attribute__((export_name(#name)))
#else
#define UPRIGHT_FROM_PAGE(name) name
#define UPRIGHT_FOR_PAGE(name) extern "C"
#endif

namespace upright::page {

/// The page reads this as two 32-bit words.
struct Bytes {
    const char* data;
    std::size_t size;

    Bytes(std::string_view view) : data(view.data()), size(view.size()) {}
    Bytes(const std::string& text) : data(text.data()), size(text.size()) {}
};

// The page cannot return bytes. It queues them, for `take`.
int UPRIGHT_FROM_PAGE(queued_size)();
void UPRIGHT_FROM_PAGE(dequeue)(char* to);

/// What has come of using the browser's storage.
enum class Access : int { done, blocked, full };

/// Queues the file, if there is one.
Access UPRIGHT_FROM_PAGE(read_stored)(const Bytes& key);
/// Queues what follows the prefix in each key that has it.
Access UPRIGHT_FROM_PAGE(list_stored)(const Bytes& prefix);
Access UPRIGHT_FROM_PAGE(write_stored)(const Bytes& key, const Bytes& bytes);
Access UPRIGHT_FROM_PAGE(remove_stored)(const Bytes& key);

double UPRIGHT_FROM_PAGE(seconds)();
int UPRIGHT_FROM_PAGE(date)();
std::uint32_t UPRIGHT_FROM_PAGE(entropy)();
void UPRIGHT_FROM_PAGE(queue_languages)();
void UPRIGHT_FROM_PAGE(queue_key_label)(int key);
void UPRIGHT_FROM_PAGE(set_full_screen)(bool on);
void UPRIGHT_FROM_PAGE(rumble)(int device, float strength, double seconds);
void UPRIGHT_FROM_PAGE(set_icon)(const Bytes& png);
void UPRIGHT_FROM_PAGE(choose_file)();
void UPRIGHT_FROM_PAGE(queue_address)();
bool UPRIGHT_FROM_PAGE(copy_text)(const Bytes& text);
void UPRIGHT_FROM_PAGE(download)(const Bytes& name, const Bytes& bytes);

void UPRIGHT_FROM_PAGE(show)(const std::uint32_t* pixels, const Size& size, const Fit& place);
/// JSON: the `Description` in page/program.ts.
void UPRIGHT_FROM_PAGE(describe)(const Bytes& json);
/// The result of a console command: its text, and any file.
void UPRIGHT_FROM_PAGE(answer)(const Bytes& text, const Bytes& file);
void UPRIGHT_FROM_PAGE(fail)(const Bytes& message);

[[nodiscard]] inline std::optional<std::string> take() {
    const int size = queued_size();
    if (size < 0) return std::nullopt;
    std::string bytes(size, '\0');
    dequeue(bytes.data());
    return bytes;
}

[[nodiscard]] inline std::string take_text() { return take().value_or(""); }

/// No exception may reach the page, which could not read it.
template <class Work>
void guarded(Work work) {
    try {
        work();
    } catch (const std::exception& fault) {
        fail(std::string_view(fault.what()));
    }
}

}  // namespace upright::page
