foreach(page command shake tour trace)
  add_test(NAME docs.${page}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_transcripts.py ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/docs/${page}.md)
endforeach()
