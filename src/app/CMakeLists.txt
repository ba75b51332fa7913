add_executable(ninefold WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(ninefold PRIVATE sudoku::ui)
set_source_files_properties(main.cpp PROPERTIES
                            COMPILE_DEFINITIONS NINEFOLD_VERSION="${PROJECT_VERSION}")
ninefold_strict_warnings(ninefold)
