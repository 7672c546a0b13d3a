add_executable(upright_importer main.cpp)
upright_export(upright_importer importer)
upright_own_target(upright_importer)
target_link_libraries(upright_importer PRIVATE upright::import)
