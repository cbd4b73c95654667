# Finds ANTLR's generator and its C++ runtime, and refuses a pair that cannot work together.
#
# Sets ANTLR_GENERATOR and defines the target antlr_runtime. For a pair outside the system's folders, such as
# conda-forge's, name its prefix in ANTLR_PREFIX. CMAKE_PREFIX_PATH would also find the broken GoogleTest in there.

set(antlr_advice "Install Debian's antlr4 and libantlr4-runtime-dev, or conda-forge's antlr and antlr-cpp-runtime "
  "of one version with -DANTLR_PREFIX=<their prefix>, and configure a fresh build folder.")

find_program(ANTLR_GENERATOR antlr4 HINTS ${ANTLR_PREFIX} PATH_SUFFIXES bin)
find_path(ANTLR_INCLUDE_DIR antlr4-runtime.h HINTS ${ANTLR_PREFIX} PATH_SUFFIXES antlr4-runtime include/antlr4-runtime)
find_library(ANTLR_LIBRARY NAMES libantlr4-runtime.a antlr4-runtime NAMES_PER_DIR HINTS ${ANTLR_PREFIX} PATH_SUFFIXES lib)
if(NOT ANTLR_GENERATOR OR NOT ANTLR_INCLUDE_DIR OR NOT ANTLR_LIBRARY)
  message(FATAL_ERROR "ANTLR 4's generator or C++ runtime is missing. " ${antlr_advice})
endif()

add_library(antlr_runtime UNKNOWN IMPORTED GLOBAL)
set_target_properties(antlr_runtime PROPERTIES
  IMPORTED_LOCATION ${ANTLR_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${ANTLR_INCLUDE_DIR})

# Starting Java takes a while, so an accepted pair is not asked again.
if(NOT ANTLR_ACCEPTED_PAIR STREQUAL "${ANTLR_GENERATOR};${ANTLR_INCLUDE_DIR}")
  execute_process(COMMAND ${ANTLR_GENERATOR} OUTPUT_VARIABLE banner ERROR_VARIABLE banner)
  if(NOT banner MATCHES "Version (4\\.[0-9]+)")
    message(FATAL_ERROR "${ANTLR_GENERATOR} does not run as ANTLR 4's generator:\n${banner}\n" ${antlr_advice})
  endif()
  set(generator_version ${CMAKE_MATCH_1})

  # Version 4.10 changed the format of the generated tables, and was the first whose headers state their version.
  set(runtime_version "4.9 or older")
  if(EXISTS ${ANTLR_INCLUDE_DIR}/Version.h)
    file(STRINGS ${ANTLR_INCLUDE_DIR}/Version.h minor REGEX "define ANTLRCPP_VERSION_MINOR")
    string(REGEX REPLACE ".* " "4." runtime_version "${minor}")
  endif()
  if(NOT (generator_version STREQUAL runtime_version OR
      (runtime_version MATCHES "older" AND generator_version MATCHES "^4\\.[789]$")))
    message(FATAL_ERROR "The code from ANTLR ${generator_version} (${ANTLR_GENERATOR}) cannot run on the C++ runtime "
      "${runtime_version} (${ANTLR_INCLUDE_DIR}). " ${antlr_advice})
  endif()
  set(ANTLR_ACCEPTED_PAIR "${ANTLR_GENERATOR};${ANTLR_INCLUDE_DIR}" CACHE INTERNAL "")
endif()
