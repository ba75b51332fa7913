find_package(Boost 1.74 REQUIRED CONFIG)

# For a library that has no CMake package on some system. Its archive comes first, so that launching
# need not load it.
function(ninefold_import name header library)
  string(TOUPPER ${name} NAME)
  find_path(${NAME}_INCLUDE_DIR ${header} REQUIRED)
  find_library(${NAME}_LIBRARY NAMES lib${library}.a ${library} REQUIRED)
  add_library(${name}::${name} INTERFACE IMPORTED)
  target_include_directories(${name}::${name} INTERFACE "${${NAME}_INCLUDE_DIR}")
  target_link_libraries(${name}::${name} INTERFACE "${${NAME}_LIBRARY}")
endfunction()

ninefold_import(gumbo gumbo.h gumbo)
ninefold_import(pcre2 pcre2.h pcre2-8)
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
