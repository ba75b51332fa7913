ninefold_test(search CORPUS LINK sudoku::search Threads::Threads)

if(NINEFOLD_VECTOR_TYPES AND NOT MSVC)
  # Wide vectors without their instruction set have another ABI, but never leave this file.
  set_source_files_properties(TestablePaths.cpp PROPERTIES
                              COMPILE_OPTIONS -Wno-psabi SKIP_PRECOMPILE_HEADERS ON)
endif()
