// `open`, and the commands of the cabinet's tools.
#include <upright/import.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/window.hpp"
#include "shell/link.hpp"

namespace upright::cli {
namespace {

/// Its path is kept with the document, and must mean the same from any folder.
event::FileOpened own_file(const std::string& name) {
    return {{name, read_file(name)}, std::filesystem::absolute(name).string()};
}

/// Throws Error for a file that the tool cannot read, and so reports it before any window opens.
launch::Use tool_with(const ToolCartridge& tool, const std::string& name) {
    if (name.empty()) return {tool, tool.open(std::nullopt)};
    if (!tool.format) return {tool, tool.open(File{name, import_file(name)})};
    launch::Use use{tool, tool.open(std::nullopt), own_file(name)};
    if (Document* document = use.tool->document()) {
        document->read(use.file->file, file_loader(name));
        print_notes(document->notes());
    }
    return use;
}

}  // namespace

void open(const Cabinet& cabinet, const std::string& file_or_link) {
    std::error_code ignored;
    if (!shell::is_link(file_or_link) || std::filesystem::exists(file_or_link, ignored)) {
        show_window(cabinet, launch::Open{own_file(file_or_link)});
        return;
    }
    // A link that is cut short is reported before any window opens.
    static_cast<void>(shell::decode_link(file_or_link));
    show_window(cabinet, launch::Open{event::LinkOpened{file_or_link}});
}

void use_tool(const Cabinet& cabinet, const ToolCartridge& tool, const FileArguments& arguments) {
    if (!arguments.report && arguments.screenshot.empty()) {
        show_window(cabinet, tool_with(tool, arguments.file));
        return;
    }

    Outputs outputs;
    std::optional<OwnedFile> file;
    if (!arguments.file.empty()) file = outputs.read_input(arguments.file);
    if (OutputFile* screenshot = outputs.claim("--screenshot", arguments.screenshot, FileKind::png)) {
        Canvas canvas(Tool::canvas_size, &tool.assets.art(), nullptr);
        tool_with(tool, arguments.file).tool->draw(canvas);
        screenshot->write(encode_png(canvas.image()));
    }
    if (arguments.report) outputs.print(tool.report(file.value()));
    outputs.commit();
}

}  // namespace upright::cli
