#include "syntax/parse.h"

#include "syntax/builder.h"
#include "syntax/encoding.h"
#include "syntax/parser.h"
#include "syntax/scanner.h"

namespace gomap::syntax {
namespace {

ast::File* parseFile(const source::File& file, source::Arena& arena, Errors& errors) {
  try {
    checkEncoding(file, errors);
    TokenStream tokens(scan(file, errors));
    Parser parser(tokens, errors);
    ast::File* tree = Builder(tokens, arena, errors).file(*parser.file());
    return errors.leaveTreeWhole() ? tree : nullptr;
  } catch (const Abandoned&) {
    return nullptr;
  }
}

}  // namespace

ast::File* parse(const source::File& file, source::Arena& arena, source::Diagnostics& diagnostics) {
  Errors errors(file);
  ast::File* tree = parseFile(file, arena, errors);
  errors.moveTo(diagnostics);
  return tree;
}

bool isIncomplete(std::string_view text) {
  const source::File file("", std::string(text) + '\n', 1);
  source::Arena arena;
  Errors errors(file);
  parseFile(file, arena, errors);
  return errors.endsTooSoon();
}

}  // namespace gomap::syntax
