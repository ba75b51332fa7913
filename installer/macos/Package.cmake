# macOS: a bundle that holds both programs and their libraries, in a disk image.

set(DATA_FOLDER Ninefold.app/Contents/Resources)
set(DOC_FOLDER "${DATA_FOLDER}")
set(BUILT_DATA_FOLDER "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${DATA_FOLDER}")

# A language's folder also tells macOS to offer that language, and to use it in its own dialogs.
foreach(language IN LISTS LANGUAGES)
  set(strings "")
  foreach(word PuzzleType TextType PictureType)
    ninefold_read_words(English)
    set(english "${${word}}")
    ninefold_read_words(${language})
    string(REPLACE "\"" "\\\"" text "${${word}}")
    string(APPEND strings "\"${english}\" = \"${text}\";\n")
  endforeach()
  file(WRITE "${BUILT_DATA_FOLDER}/${language}.lproj/InfoPlist.strings" "${strings}")
endforeach()

ninefold_read_words(English)
configure_file(macos/Info.plist.in Info.plist @ONLY)
configure_file(icons/ninefold.icns "${BUILT_DATA_FOLDER}/ninefold.icns" COPYONLY)
set_target_properties(ninefold PROPERTIES OUTPUT_NAME Ninefold
                      MACOSX_BUNDLE_INFO_PLIST "${CMAKE_CURRENT_BINARY_DIR}/Info.plist")
set_target_properties(ninefold ninefold-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS ninefold ninefold-cli BUNDLE DESTINATION .
                                      RUNTIME DESTINATION Ninefold.app/Contents/MacOS)
install(TARGETS ninefold-vision ninefold-pdf LIBRARY DESTINATION Ninefold.app/Contents/MacOS)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${DOC_FOLDER}" RENAME LICENSE.txt)

# FinishBundle.cmake does not come across libraries that are only headers, or are linked in.
foreach(formula cli11 nlohmann-json pugixml gumbo-parser pcre2 libunistring)
  file(GLOB licences /opt/homebrew/opt/${formula}/LICENSE* /opt/homebrew/opt/${formula}/COPYING*
                     /usr/local/opt/${formula}/LICENSE* /usr/local/opt/${formula}/COPYING*)
  # All of them: libunistring's is COPYING.LIB, which builds on COPYING.
  install(FILES ${licences} DESTINATION "${DOC_FOLDER}/licences/${formula}")
endforeach()

# As build-opencv leaves them, with those of the code that OpenCV has taken in.
file(GLOB licences "${OPENCV_INCLUDE_DIR}/../../LICENSE"
                   "${OPENCV_INCLUDE_DIR}/../../share/licenses/opencv4/*")
install(FILES ${licences} DESTINATION "${DOC_FOLDER}/licences/opencv")

# Homebrew leaves wxWidgets' licence in the source, which it can fetch again.
install(SCRIPT macos/AddWxLicence.cmake)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME "ninefold-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_DMG_VOLUME_NAME Ninefold)
