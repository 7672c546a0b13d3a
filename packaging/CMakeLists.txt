# What `cmake --install` installs, and the .deb that `cpack` makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Upright)
set(source_folder ${CMAKE_INSTALL_DATADIR}/upright/source)
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/upright)

install(TARGETS upright)
install(DIRECTORY ../include/upright TYPE INCLUDE)
install(FILES upright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ../src/platform/assets/icon.png RENAME upright.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/64x64/apps)
install(FILES upright.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(DIRECTORY ../docs/ ../examples DESTINATION ${doc_folder})
install(FILES ../LICENSE RENAME copyright DESTINATION ${doc_folder})
# A web page is compiled from the engine's source.
install(DIRECTORY ../cmake ../include ../scripts ../src DESTINATION ${source_folder} USE_SOURCE_PERMISSIONS)
install(FILES ../tools/CMakeLists.txt DESTINATION ${source_folder}/tools)
install(FILES ../CMakeLists.txt DESTINATION ${source_folder})

# The collision library is exported apart, so that it can be used where the engine's libraries are missing.
set(collide_targets upright_math upright_collide)
get_property(engine_targets GLOBAL PROPERTY upright_exported)
list(REMOVE_ITEM engine_targets ${collide_targets})
foreach(part collide engine)
    install(TARGETS ${${part}_targets} EXPORT upright-${part}
            ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/upright RUNTIME DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/upright
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT upright-${part} NAMESPACE upright:: DESTINATION ${package_folder})
    export(EXPORT upright-${part} NAMESPACE upright:: FILE ${Upright_BINARY_DIR}/upright-${part}.cmake)
endforeach()

# The build folder is a package too, so that a new game needs nothing installed.
set(source ${Upright_SOURCE_DIR})
configure_file(UprightConfig.cmake.in ${Upright_BINARY_DIR}/UprightConfig.cmake @ONLY)
file(RELATIVE_PATH source /${package_folder} /${source_folder})
configure_file(UprightConfig.cmake.in installed/UprightConfig.cmake @ONLY)
set(version_file ${Upright_BINARY_DIR}/UprightConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/installed/UprightConfig.cmake ${version_file} DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME upright)
set(CPACK_PACKAGE_CONTACT "The Upright authors")
set(CPACK_PACKAGE_DESCRIPTION "Four arcade games with rewind and replays, and a C++20 library for writing more.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Playing needs only the shared libraries. Writing a game needs what building Upright does.
file(STRINGS ../scripts/packages.txt build_packages REGEX "^build ")
list(TRANSFORM build_packages REPLACE "^build " "")
list(JOIN build_packages ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
include(CPack)
