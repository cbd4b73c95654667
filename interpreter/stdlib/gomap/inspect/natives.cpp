#include "inspect/drawing.h"
#include "inspect/statistics.h"
#include "runtime/failure.h"
#include "runtime/map/search.h"
#include "runtime/strings.h"
#include "vm/machine.h"
#include "vm/native.h"

namespace gomap::stdlib::inspection {
namespace {

const rt::Map* mapIn(vm::Machine& machine, const rt::Interface& value, const std::string& function) {
  if (value.type == nullptr || value.type->kind != rt::Kind::Map) {
    const std::string found(value.type != nullptr ? value.type->string.view() : "nil");
    throw rt::Panic{rt::Panic::Kind::Plain, "inspect." + function + ": " + found + " is not a map"};
  }
  const auto* map = rt::load<const rt::Map*>(&value.data);
  machine.noteMapAccess(map, false);
  if (map != nullptr) rt::refuseConcurrentWrite(*map, "concurrent map read and map write");
  return map;
}

inspect::Statistics of(vm::Machine& machine, rt::Interface value) {
  const rt::Map* map = mapIn(machine, value, "Of");
  return inspect::statisticsOf(*value.type->map, map);
}

rt::String dump(vm::Machine& machine, rt::Interface value) {
  const rt::Map* map = mapIn(machine, value, "Dump");
  return rt::makeString(inspect::draw(*value.type, map));
}

constexpr vm::Native kNatives[] = {vm::native<of>("Of"), vm::native<dump>("Dump")};
const vm::NativePackage kPackage("gomap/inspect", kNatives);

}  // namespace
}  // namespace gomap::stdlib::inspection
