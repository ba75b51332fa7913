# Enough of macOS to compile for it and link nothing. make-root makes the compiler and the find root.

set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_SYSTEM_VERSION 20)

set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# The command `true` takes the place of the linker and of Apple's tools.
set(CMAKE_CXX_LINKER_LAUNCHER true)
set(CMAKE_INSTALL_NAME_TOOL true)

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
