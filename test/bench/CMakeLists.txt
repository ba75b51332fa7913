# Benchmarks, for the figures in docs/. None of them is run by ctest.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
ninefold_add_folders()
