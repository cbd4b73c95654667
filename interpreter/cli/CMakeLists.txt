gomap_layer(cli USES load compile inspect shake stdlib LINKS libedit.a libtinfo.a libbsd.a libmd.a
  EXCEPT main.cpp cast_cache.cpp)
target_compile_definitions(gomap_cli PRIVATE GOMAP_VERSION="${PROJECT_VERSION}")

add_executable(gomap main.cpp)
target_link_libraries(gomap PRIVATE gomap_cli gomap_stdlib)
gomap_warnings(gomap)
set_target_properties(gomap PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Loading and relocating shared libraries would take longer than a short script does. Sanitizers cannot do without them.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Sanitized" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_options(gomap PRIVATE -static -no-pie -Wl,--gc-sections)
  # A static program registers its unwind tables, and its first exception sorts them: milliseconds for every os.Exit or
  # run-time panic. The calls are weak, so renaming them drops them, and the linker's sorted index is used instead.
  target_link_options(gomap PRIVATE LINKER:--eh-frame-hdr,--wrap=__register_frame_info,--wrap=__deregister_frame_info)
  target_sources(gomap PRIVATE cast_cache.cpp)
  target_link_options(gomap PRIVATE LINKER:--wrap=__dynamic_cast)
  set_target_properties(gomap PROPERTIES LINK_SEARCH_START_STATIC ON LINK_SEARCH_END_STATIC ON)
endif()
