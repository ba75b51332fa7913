set(check -P "${CMAKE_CURRENT_SOURCE_DIR}/CheckIncludes.cmake")

add_test(NAME layers COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" ${check})

# The check itself is tested on trees of one file with one wrong include.
function(expect_refusal name file header reason)
  set(root "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  file(WRITE "${root}/${file}" "#include <vector>\n#include ${header}\n")
  add_test(NAME layers-refuses-${name} COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" ${check})
  set_tests_properties(layers-refuses-${name} PROPERTIES
                       PASS_REGULAR_EXPRESSION "CMake Error.*${reason}")
endfunction()

expect_refusal(upward include/sudoku/core/A.h "\"sudoku/game/B.h\"" "core may not use game")
expect_refusal(sideways src/logic/fish/A.cpp "\"../../search/B.h\"" "logic may not use search")
expect_refusal(toolkit src/game/A.cpp <wx/string.h> "game may not use wxBase")
expect_refusal(display src/cli/A.cpp <wx/frame.h> "cli may not use wxGUI")
expect_refusal(stranger src/extras/A.cpp <string> "in no known layer")
