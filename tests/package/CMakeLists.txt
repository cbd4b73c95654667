foreach(way install deb tarball)
  add_test(NAME package.${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install-and-use ${way} ${PROJECT_BINARY_DIR})
  set_tests_properties(package.${way} PROPERTIES RESOURCE_LOCK install_manifest)
endforeach()
