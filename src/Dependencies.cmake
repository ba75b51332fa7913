# The libraries that several layers use. wxWidgets is offered as wx::base, wx::core and wx::html.

find_package(Threads REQUIRED)

# A CMake build of wxWidgets describes itself; the usual Unix builds have only wx-config.
find_package(wxWidgets 3.2 CONFIG QUIET COMPONENTS html core base)
if(NOT TARGET wx::core)
  set(wx_components "")
  # Each needs those before it.
  foreach(component base core html)
    list(PREPEND wx_components ${component})
    find_package(wxWidgets 3.2 MODULE REQUIRED COMPONENTS ${wx_components})
    add_library(wx::${component} INTERFACE IMPORTED)
    target_include_directories(wx::${component} INTERFACE ${wxWidgets_INCLUDE_DIRS})
    target_compile_definitions(wx::${component} INTERFACE ${wxWidgets_DEFINITIONS})
    target_compile_options(wx::${component} INTERFACE ${wxWidgets_CXX_FLAGS})
    target_link_libraries(wx::${component} INTERFACE ${wxWidgets_LIBRARIES})
  endforeach()
endif()
