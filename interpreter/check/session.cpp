#include "check/session.h"

#include "check/declarations.h"
#include "check/report.h"

namespace gomap::check {
namespace {

// A declaration that mentions a later one checks it first, so a chain of them is a recursion of the user's making.
constexpr uintptr_t kMaxResolutionStackBytes = 4 << 20;

uintptr_t stackPosition() { return reinterpret_cast<uintptr_t>(__builtin_frame_address(0)); }

}  // namespace

void Session::resolve(Object* object) {
  if (object->resolution != types::Resolution::Unresolved) return;
  Context context(*this, *object->declaration);
  begin(object);
  if (stackBase_ > stackPosition() + kMaxResolutionStackBytes) {
    report(context, object->pos, "chain of declarations that refer to later ones is too long at {}", object->name);
    invalidate(object);
  } else {
    checkDeclaration(context, object);
  }
  finish(object);
}

void Session::begin(Object* object) {
  if (inProgress_.empty()) stackBase_ = stackPosition();
  object->resolution = types::Resolution::InProgress;
  inProgress_.push_back(object);
}

void Session::finish(Object* object) {
  object->resolution = types::Resolution::Resolved;
  inProgress_.pop_back();
  if (!inProgress_.empty() || runningPostponed_) return;
  runningPostponed_ = true;
  while (!postponed_.empty()) {
    for (const auto& action : std::exchange(postponed_, {})) action();
  }
  runningPostponed_ = false;
}

}  // namespace gomap::check
