find_package(Boost 1.74 REQUIRED CONFIG)

# gumbo installs no CMake package. Its archive comes first, so that launching need not load it.
find_path(GUMBO_INCLUDE_DIR gumbo.h REQUIRED)
find_library(GUMBO_LIBRARY NAMES libgumbo.a gumbo REQUIRED)
add_library(gumbo::gumbo INTERFACE IMPORTED)
target_include_directories(gumbo::gumbo INTERFACE "${GUMBO_INCLUDE_DIR}")
target_link_libraries(gumbo::gumbo INTERFACE "${GUMBO_LIBRARY}")

# PCRE2's CMake package is missing from some systems' builds of it.
find_path(PCRE2_INCLUDE_DIR pcre2.h REQUIRED)
find_library(PCRE2_LIBRARY NAMES libpcre2-8.a pcre2-8 REQUIRED)
add_library(pcre2::pcre2 INTERFACE IMPORTED)
target_include_directories(pcre2::pcre2 INTERFACE "${PCRE2_INCLUDE_DIR}")
target_link_libraries(pcre2::pcre2 INTERFACE "${PCRE2_LIBRARY}")
target_compile_definitions(pcre2::pcre2 INTERFACE PCRE2_CODE_UNIT_WIDTH=8
                           $<$<STREQUAL:$<PATH:GET_EXTENSION,${PCRE2_LIBRARY}>,.a>:PCRE2_STATIC>)

ninefold_layer(formats sudoku::game wx::base pugixml::pugixml)
target_link_libraries(sudoku_formats PRIVATE Boost::headers gumbo::gumbo pcre2::pcre2
                                             nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_precompile_headers(sudoku_formats PRIVATE <algorithm> <deque> <filesystem> <functional> <map>
                                                 <memory> <optional> <set> <span> <variant>)

# The vision layer is not linked, but loaded.
add_dependencies(sudoku_formats ninefold-vision)
target_link_libraries(sudoku_formats PRIVATE sudoku::modules)
