find_package(GTest REQUIRED)
include(GoogleTest)

# Each folder of unit/ tests the layer of the same name.
file(GLOB layers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit unit/*)
foreach(layer ${layers})
  file(GLOB sources CONFIGURE_DEPENDS unit/${layer}/*.cpp)
  add_executable(${layer}_tests ${sources})
  target_link_libraries(${layer}_tests PRIVATE gomap_${layer} GTest::gmock GTest::gtest_main)
  gomap_warnings(${layer}_tests)
  gtest_discover_tests(${layer}_tests TEST_PREFIX ${layer}. DISCOVERY_MODE PRE_TEST)
endforeach()

# Each other folder that has a CMakeLists.txt adds its own tests.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM suites REPLACE "/.*" "")
foreach(suite ${suites})
  add_subdirectory(${suite})
endforeach()
