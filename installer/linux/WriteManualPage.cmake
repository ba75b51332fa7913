# cmake -DPROGRAM=<ninefold-cli> -DPROJECT_VERSION=<version> -P WriteManualPage.cmake
#
# Writes ninefold-cli.1 with the commands and options that --help lists, so the two always agree.

cmake_minimum_required(VERSION 3.25)

# Sets `help` to the program's help, with each entry on one line and its two columns tab-separated.
function(read_help)
  execute_process(COMMAND "${PROGRAM}" ${ARGN} --help OUTPUT_VARIABLE text
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REPEAT " " 20 second_column)
  string(REGEX REPLACE ", +--" ",--" text "${text}")
  string(REGEX REPLACE " *\n${second_column} *" "  " text "${text}")
  string(REGEX REPLACE "\n +(([^ \n]+ )*[^ \n]+)  +" "\n\t\\1\t" text "${text}")
  set(help "${text}" PARENT_SCOPE)
endfunction()

read_help()
string(REGEX MATCHALL "\n\t[a-z-]+\t" commands "${help}")
list(TRANSFORM commands STRIP)
list(FILTER commands EXCLUDE REGEX "^-")
if(NOT commands)
  message(FATAL_ERROR "The help lists no commands:\n${help}")
endif()

foreach(command IN LISTS commands)
  read_help(${command})
  string(REGEX REPLACE "\n\t(-h,--help|--version)\t[^\n]*" "" help "${help}")
  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  string(REGEX MATCH "^[^\n]+" summary "${help}")
  string(APPEND COMMANDS ".SS ${command}\n${summary}.\n")

  while(help MATCHES "\n\t([^\t]+)\t([^\n]*)(.*)")
    set(term "${CMAKE_MATCH_1}")
    set(meaning "${CMAKE_MATCH_2}.")
    set(help "${CMAKE_MATCH_3}")
    if(term MATCHES ":{(.*)}")
      string(REPLACE "," ", " choices "${CMAKE_MATCH_1}")
      string(APPEND meaning "\nOne of: ${choices}.")
    endif()
    if(term MATCHES " REQUIRED")
      string(APPEND meaning "\nRequired.")
    endif()
    string(REGEX REPLACE ":{.*}| REQUIRED" "" term "${term}")
    string(APPEND COMMANDS ".TP\n.B ${term}\n\\&${meaning}\n")
  endwhile()
endforeach()

configure_file("${CMAKE_CURRENT_LIST_DIR}/ninefold-cli.1.in" ninefold-cli.1 @ONLY)
file(TOUCH ninefold-cli.1)
