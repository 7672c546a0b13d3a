# Only the interface that the shell asks of a platform. The folders beside this file implement it.
add_library(upright_host INTERFACE)
upright_export(upright_host host)
target_link_libraries(upright_host INTERFACE upright::replay upright::ui)
upright_part(host PATHS ${Upright_SOURCE_DIR}/include/upright/platform USES replay ui)
