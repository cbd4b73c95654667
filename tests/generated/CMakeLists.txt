# gomap runs the generator and then its programs. quick_batch.out is what Go prints for the same two steps.
set(gomap ${PROJECT_BINARY_DIR}/gomap)
set(batch [["$0" run "$1/generator" 1 50 | "$0" run - | diff "$1/quick_batch.out" -]])
foreach(kind conformance unoptimized)
  add_test(NAME ${kind}.generated COMMAND bash -o pipefail -c "${batch}" ${gomap} ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
set_tests_properties(unoptimized.generated PROPERTIES ENVIRONMENT GOMAP_OPTIMIZE=0)
