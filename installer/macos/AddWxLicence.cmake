# Run by the installation: takes wxWidgets' licence from the source that Homebrew builds it from.

set(source "${CMAKE_CURRENT_BINARY_DIR}/wxwidgets-source")
file(REMOVE_RECURSE "${source}")
execute_process(COMMAND brew unpack --destdir "${source}" wxwidgets COMMAND_ERROR_IS_FATAL ANY)
file(GLOB docs "${source}/*/docs")
file(COPY "${docs}/licence.txt" "${docs}/lgpl.txt" DESTINATION
     "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Ninefold.app/Contents/Resources/licences/wxwidgets")
file(REMOVE_RECURSE "${source}")
