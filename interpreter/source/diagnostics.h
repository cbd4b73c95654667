// The errors found in a program before it runs, and how they are shown.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "source/position.h"

namespace gomap::source {

class FileSet;

struct Diagnostic {
  Pos pos = kNoPos;
  std::string message;                    // in Go's wording; a "\n\t" in it also continues the message
  std::vector<std::string> continuation;  // further lines of Go's message, each shown after a tab
  std::string note;                       // gomap's own advice, shown under the source line; may be several lines
};

class Diagnostics {
 public:
  // The result is for adding a continuation or a note, and is valid until the next error.
  Diagnostic& error(Pos pos, std::string message);

  bool empty() const { return errors_.empty(); }
  size_t size() const { return errors_.size(); }
  // In the order reported.
  std::span<const Diagnostic> all() const { return errors_; }
  // Forgets all but the first `count` errors.
  void truncate(size_t count) { errors_.resize(count); }
  void clear() { errors_.clear(); }

  // In source order, and with a message that is repeated on one line given once.
  std::vector<Diagnostic> sorted(const FileSet& files) const;
  // Each error as "file:line:column: message", over its source line, a caret and its note.
  std::string render(const FileSet& files, bool colour) const;
  // Renders to standard error, in colour if that is a terminal and NO_COLOR is not set.
  void print(const FileSet& files) const;

 private:
  std::vector<Diagnostic> errors_;
};

}  // namespace gomap::source
