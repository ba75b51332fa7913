if(UNIX AND NOT APPLE)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11 xtst xdamage)
  add_executable(bench_window Benchmark.cpp Watched.cpp)
  set_target_properties(bench_window PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test")
  target_link_libraries(bench_window PRIVATE test_support sudoku::io PkgConfig::x11)
endif()
