add_executable(ninefold WIN32 main.cpp)
target_link_libraries(ninefold PRIVATE sudoku::ui)
ninefold_strict_warnings(ninefold)

# The window finds the puzzles from where it stands, in the build folder as when installed.
file(COPY "${PROJECT_SOURCE_DIR}/puzzles" DESTINATION "${PROJECT_BINARY_DIR}/share/ninefold")
