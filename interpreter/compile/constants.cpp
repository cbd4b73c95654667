// Exact constants as the bits of a particular type.
#include "compile/values.h"

namespace gomap::compile {
namespace {

int64_t floatBits(const constant::Value& number, int64_t size) {
  if (size == sizeof(float)) return std::bit_cast<uint32_t>(number.asFloat32());
  return std::bit_cast<int64_t>(number.asFloat64());
}

}  // namespace

std::array<int64_t, 2> Values::representation(const constant::Value& constant, Type type) {
  const int64_t size = types::sizeOf(type);
  if (types::has(type, types::kBoolean)) return {constant.asBool()};
  if (types::has(type, types::kInteger)) return {static_cast<int64_t>(constant.toInt().asBits())};
  if (types::has(type, types::kFloat)) return {floatBits(constant, size)};
  if (types::has(type, types::kString)) {
    const std::string_view text = constant.asString();
    return {text.empty() ? 0 : std::bit_cast<int64_t>(text.data()), std::ssize(text)};
  }
  const int64_t real = floatBits(constant.real(), size / 2);
  const int64_t imaginary = floatBits(constant.imaginary(), size / 2);
  if (size == kSlotSize) return {real | imaginary << 32};
  return {real, imaginary};
}

void Values::constantInto(Value to, const constant::Value& constant) {
  if (types::has(to.type, types::kString)) return setString(to.slot, constant.asString());
  const auto words = representation(constant, to.type);
  setConstant(to.slot, words[0]);
  if (types::sizeOf(to.type) > kSlotSize) setConstant(to.slot + kSlotSize, words[1]);
}

}  // namespace gomap::compile
