// The screens for a tool's documents. They open over the tool.
#pragma once

#include "shell/documents/workspace.hpp"

namespace upright::shell {

[[nodiscard]] std::unique_ptr<Screen> document_list_screen(Context& context, std::shared_ptr<Workspace> workspace);
/// For a document of the list; without one, for the open document.
[[nodiscard]] std::unique_ptr<Screen> document_screen(Context& context, std::shared_ptr<Workspace> workspace,
                                                      std::optional<StoredDocument> listed = {});
[[nodiscard]] std::unique_ptr<Screen> rename_screen(Context& context, std::shared_ptr<Workspace> workspace);

/// The colour of the tool's game, if it has one.
[[nodiscard]] Color accent_of(const Context& context, const ToolCartridge& tool);

}  // namespace upright::shell
