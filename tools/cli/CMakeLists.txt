upright_layer(cli PUBLIC upright::shell upright::kit PRIVATE upright::import upright::sdl upright::gif upright::deps::cli11)
upright_embed_assets(upright_cli project_template ${Upright_SOURCE_DIR}/template UNCHANGED)
# CLI11 is slow to optimise, and gains nothing from it.
set_source_files_properties(run.cpp PROPERTIES COMPILE_DEFINITIONS UPRIGHT_VERSION="${Upright_VERSION}" COMPILE_OPTIONS -Og)
