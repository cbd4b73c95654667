// The errors of one file, as the scanner, the parser and the AST builder find them, less those that only follow from
// another.
#pragma once

#include <string>
#include <vector>

#include "source/diagnostics.h"
#include "source/file_set.h"

namespace gomap::syntax {

// Thrown when the rest of the file is not worth reading.
struct Abandoned {};

class Errors {
 public:
  explicit Errors(const source::File& file) : file_(file) {}

  // A malformed character or token. It explains any syntax error on its line.
  void lexical(source::Pos pos, std::string message, std::string note = {});
  // "syntax error: <message>". Only the first on a line is kept.
  void syntax(source::Pos pos, const std::string& message);
  // "syntax error: unexpected <found>", then `context`: "expected ...", or a phrase such as "at end of statement".
  void unexpected(source::Pos pos, const std::string& found, std::string_view context);
  // A broken rule that Go does not call a syntax error.
  void invalid(source::Pos pos, std::string message);
  [[noreturn]] void abandon(source::Pos pos, std::string message, std::string note = {});
  [[noreturn]] void nestedTooDeeply(source::Pos pos);

  // The file ends inside a comment or raw string.
  void markUnfinished() { unfinished_ = true; }
  // Whether all that is wrong is that the file ends too soon.
  bool endsTooSoon() const;

  size_t count() const { return entries_.size(); }
  void moveTo(source::Diagnostics& diagnostics);

 private:
  enum class Origin { Lexical, Syntax, Other };
  struct Entry {
    Origin origin;
    source::Diagnostic diagnostic;
  };

  void add(Origin origin, source::Pos pos, std::string message, std::string note = {});
  bool isAtEnd(const Entry& entry) const;

  const source::File& file_;
  std::vector<Entry> entries_;
  bool unfinished_ = false;
};

}  // namespace gomap::syntax
