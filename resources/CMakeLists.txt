# What is installed besides the two programs, and the Debian package.

set(id org.mazerace.Mazerace)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/mazerace)
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/mazerace)
if(NOT UNIX OR APPLE)
    return()
endif()

install(FILES linux/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES linux/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(FILES linux/${id}.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(FILES linux/copyright DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/mazerace)

function(install_compressed file name folder)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    add_custom_command(OUTPUT ${compressed} DEPENDS ${file} COMMAND gzip -9nc ${file} > ${compressed})
    add_custom_target(${name}-compressed ALL DEPENDS ${compressed})
    add_dependencies(mazerace ${name}-compressed)
    install(FILES ${compressed} DESTINATION ${folder})
endfunction()
foreach(page mazerace.1 mazerace-cli.1)
    install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/linux/${page} ${page} ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/linux/changelog changelog ${CMAKE_INSTALL_DATAROOTDIR}/doc/mazerace)
install(FILES icons/mazerace.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps
    RENAME ${id}.svg)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME mazerace)
set(CPACK_PACKAGE_CONTACT "Mazerace maintainers <maintainers@mazerace.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Mazerace animates search algorithms side by side, runs experiments over
thousands of mazes, opens maze files and pictures, and prints puzzle books.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not found by linking: the platform plug-ins, Qt's own
# translations and a font. The GIF and JPEG plug-ins are in libqt6gui6, the SVG ones in libqt6svg6.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info, hicolor-icon-theme")
include(CPack)
