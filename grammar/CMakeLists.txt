include(Antlr)

set(folder ${CMAKE_CURRENT_BINARY_DIR}/generated)
set(generated GoLexer.h GoLexer.cpp GoParser.h GoParser.cpp)
list(TRANSFORM generated PREPEND ${folder}/grammar/)
add_custom_command(
  OUTPUT ${generated}
  COMMAND ${ANTLR_GENERATOR} -Dlanguage=Cpp -Werror -no-listener -package grammar -o ${folder}/grammar
    GoLexer.g4 GoParser.g4
  DEPENDS GoLexer.g4 GoParser.g4
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Generating the lexer and the parser")
add_custom_target(generated_parser DEPENDS ${generated})

# Clang, and so clang-tidy, refuses one header of runtime 4.9. Nothing needs it, so the generated code finds beside
# itself a list of the runtime's headers without that one, and without XPath's, which bring it in again.
file(READ ${ANTLR_INCLUDE_DIR}/antlr4-runtime.h headers)
string(REGEX REPLACE "#include \"(misc/InterpreterDataReader|tree/xpath/)[^\n]*" "" headers "${headers}")
file(GENERATE OUTPUT ${folder}/grammar/antlr4-runtime.h CONTENT "${headers}")

add_library(gomap_grammar STATIC ${generated})
add_dependencies(gomap_grammar generated_parser)
target_include_directories(gomap_grammar SYSTEM PUBLIC ${folder})
target_link_libraries(gomap_grammar PUBLIC antlr_runtime)
# Generators before 4.10 write u8"" literals where the runtime takes a std::string.
target_compile_options(gomap_grammar PRIVATE -w -fno-char8_t)
