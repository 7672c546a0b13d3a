# Only the interface between a tool and the shell that runs it.
add_library(upright_editor INTERFACE)
upright_export(upright_editor editor)
target_link_libraries(upright_editor INTERFACE upright::ui)
upright_part(editor PATHS ${Upright_SOURCE_DIR}/include/upright/editor USES ui)
