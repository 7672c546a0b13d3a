add_executable(upright_importer main.cpp)
add_executable(upright::importer ALIAS upright_importer)
upright_own_target(upright_importer)
target_link_libraries(upright_importer PRIVATE upright::import)
