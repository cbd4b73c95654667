// Finding a name among the fields or the methods of one type. selection.h goes on through embedding.
#pragma once

#include <optional>
#include <vector>

#include "types/object.h"

namespace gomap::types {

// The position of the member that `name`, written in package `from`, names. A long list is indexed on first use.
std::optional<size_t> indexOfMember(const std::vector<Var*>& fields, source::Symbol name, const Package* from);
std::optional<size_t> indexOfMember(const std::vector<Func*>& methods, source::Symbol name, const Package* from);

}  // namespace gomap::types
