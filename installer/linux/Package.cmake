# Linux: the usual folders below a prefix, and a Debian package.

include(GNUInstallDirs)

# The window looks in ../share/ninefold from where it stands, so that a prefix can be moved.
cmake_path(GET CMAKE_INSTALL_BINDIR PARENT_PATH DATA_FOLDER)
cmake_path(APPEND DATA_FOLDER share ninefold)
set(share "${CMAKE_INSTALL_DATAROOTDIR}")
set(DOC_FOLDER "${share}/doc/ninefold")
set(BUILT_DATA_FOLDER "${PROJECT_BINARY_DIR}/share/ninefold")
set(built "${CMAKE_CURRENT_BINARY_DIR}")

# Libraries outside the system's folders, such as a wxWidgets of one's own, must still be found.
set_target_properties(ninefold ninefold-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ninefold ninefold-cli)
cmake_path(SET module_folder NORMALIZE "${CMAKE_INSTALL_BINDIR}/${NINEFOLD_MODULE_FOLDER}")
install(TARGETS ninefold-vision ninefold-pdf LIBRARY DESTINATION "${module_folder}")

install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${DOC_FOLDER}" RENAME copyright)
if(EXISTS /usr/share/doc/wx3.2-i18n/copyright)
  ninefold_install_licence(wxwidgets-catalogues /usr/share/doc/wx3.2-i18n/copyright)
endif()
# The other libraries are shared ones, with packages of their own.
set(linked_in nlohmann-json cli11 pugixml gumbo pcre2 libunistring)
set(their_packages nlohmann-json3-dev libcli11-dev libpugixml-dev libgumbo-dev libpcre2-dev
                   libunistring-dev)
foreach(name package IN ZIP_LISTS linked_in their_packages)
  if(EXISTS /usr/share/doc/${package}/copyright)
    ninefold_install_licence(${name} /usr/share/doc/${package}/copyright)
  endif()
endforeach()

configure_file(linux/ninefold.metainfo.xml.in english.metainfo.xml @ONLY)
ninefold_translate_file("${built}/english.metainfo.xml" ${APP_ID}.metainfo.xml --xml)
ninefold_translate_file("${CMAKE_CURRENT_LIST_DIR}/ninefold.desktop" ${APP_ID}.desktop --desktop)
ninefold_translate_file("${CMAKE_CURRENT_LIST_DIR}/mime-types.xml" ninefold.xml --xml)
add_custom_target(desktop-files ALL DEPENDS ${APP_ID}.metainfo.xml ${APP_ID}.desktop ninefold.xml)
install(FILES "${built}/${APP_ID}.metainfo.xml" DESTINATION "${share}/metainfo")
install(FILES "${built}/${APP_ID}.desktop" DESTINATION "${share}/applications")
install(FILES "${built}/ninefold.xml" DESTINATION "${share}/mime/packages")

install(FILES "${PROJECT_SOURCE_DIR}/src/ui/look/ninefold.svg"
        DESTINATION "${share}/icons/hicolor/scalable/apps")
foreach(size 48 256)
  install(FILES icons/${size}.png DESTINATION "${share}/icons/hicolor/${size}x${size}/apps"
          RENAME ninefold.png)
endforeach()

install(FILES linux/completion/ninefold-cli.bash DESTINATION "${share}/bash-completion/completions"
        RENAME ninefold-cli)
install(FILES linux/completion/ninefold-cli.fish DESTINATION "${share}/fish/vendor_completions.d")
install(FILES linux/completion/ninefold-cli.zsh DESTINATION "${share}/zsh/site-functions"
        RENAME _ninefold-cli)

configure_file(linux/ninefold.6.in ninefold.6 @ONLY)
install(FILES "${built}/ninefold.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT ninefold-cli.1 VERBATIM
    DEPENDS ninefold-cli linux/ninefold-cli.1.in linux/WriteManualPage.cmake
    COMMAND "${CMAKE_COMMAND}" -DPROGRAM=$<TARGET_FILE:ninefold-cli>
            -DPROJECT_VERSION=${PROJECT_VERSION} -P "${CMAKE_CURRENT_LIST_DIR}/WriteManualPage.cmake")
  add_custom_target(manual-page ALL DEPENDS ninefold-cli.1)
  install(FILES "${built}/ninefold-cli.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/FollowDebianPolicy.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${AUTHORS} <developers@ninefold.invalid>")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GTK draws its own controls with icons in SVG, which no library that is linked brings in.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "librsvg2-common, adwaita-icon-theme, hicolor-icon-theme")
# PDFs take their glyphs from the system's fonts.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-liberation2 | fonts-liberation")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "calm Sudoku that teaches, and never loses a game")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Ninefold makes puzzles at seven levels, opens those of other programs, reads
them from photos and screenshots, and explains each step of a solution in
words and on the board. It keeps every move as it is made.

ninefold-cli solves, rates, converts and prints puzzles in bulk.")
