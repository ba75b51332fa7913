# Gathers every sentence for a player into the file TEMPLATE. The target `template` runs it.

cmake_minimum_required(VERSION 3.25)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH checkout)

function(gather)
  execute_process(COMMAND "${XGETTEXT_PROGRAM}" --from-code=UTF-8 --add-comments=Translators:
                          --add-location=file --package-name=Ninefold "--output=${TEMPLATE}" ${ARGN}
                  WORKING_DIRECTORY "${checkout}" ERROR_VARIABLE said RESULT_VARIABLE failed)
  # xgettext takes it amiss that most sentences need no context.
  string(REGEX REPLACE "[^\n]*missing context for[^\n]*\n" "" said "${said}")
  if(failed)
    message(FATAL_ERROR "${said}")
  elseif(said)
    message("${said}")
  endif()
endfunction()

set(ENV{LC_ALL} C)
file(GLOB_RECURSE sources RELATIVE "${checkout}"
     "${checkout}/src/*.cpp" "${checkout}/src/*.h" "${checkout}/include/*.h")
list(FILTER sources EXCLUDE REGEX "^src/cli/") # Scripts read its output, so it keeps English.
# In a file, as a Windows command line is too short for them.
list(JOIN sources "\n" names)
file(WRITE "${TEMPLATE}.sources" "${names}\n")

gather(--language=C++ "--files-from=${TEMPLATE}.sources"
       --keyword --keyword=Message:1g --keyword=tr:1g --keyword=counted:1g,2g
       --keyword=refuse:1g --keyword=require:2g
       --keyword=emplace_back:1g) # Into a list of Messages
gather(--join-existing --keyword --keyword=GenericName --keyword=Comment --keyword=Keywords
       installer/linux/ninefold.desktop)
gather(--join-existing installer/linux/ninefold.metainfo.xml.in installer/linux/mime-types.xml)
gather(--join-existing ${WORD_KEYWORDS} installer/words.desktop)
