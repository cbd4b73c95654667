// How the decoder stores null, booleans, strings and numbers.
#include "stdlib/encoding/base64/codec.h"
#include "stdlib/encoding/json/decoder.h"
#include "stdlib/encoding/json/methods.h"
#include "stdlib/strconv/number_parsing.h"
#include "stdlib/strconv/quoting.h"

namespace gomap::stdlib::json {

using abi::Place;
using rt::Kind;
using walk::Step;

bool Decoder::takesAnything(Place variable) {
  return variable.kind() == Kind::Interface && variable.type->interfaceMethodCount == 0;
}

// The value of a member with the option `string`.
Step Decoder::decodeWrapped(Place target) {
  const std::string_view value = input_.take();
  if (value == "null") return storeLiteral({value}, target);
  const std::optional<std::string_view> inside = unquote(value, scratch_);
  if (!inside && !options_.usesNumber && strconv::parseFloat(value, 64).verdict == strconv::Verdict::OutOfRange) {
    return mismatch("number ", types_->number, input_.position() + 1, value);
  }
  if (!inside) {
    return report(Need::PlainError, Severity::Noted,
                  {"json: invalid use of ,string struct tag, trying to unmarshal unquoted value into ",
                   target.type->string.view()});
  }
  return storeLiteral({rt::makeString(*inside).view(), true}, target);
}

Step Decoder::storeLiteral(Literal literal, Place target, bool isSettable) {
  if (literal.text.empty()) return misusedTag(literal.text, target.type, Severity::Noted);
  const char first = literal.text[0];
  const auto [variable, method] = resolve(target, isSettable, first == 'n');
  if (method == Need::UnmarshalText) return unmarshalText(literal, target.type);
  if (method == Need::UnmarshalJson) {
    text = abi::sharedBytes(literal.text);
    return ask(method);
  }
  if (first == '"') return storeString(literal, variable);
  if (first == '-' || isDigit(first)) return storeNumber(literal, variable);
  if (first == 'n' || first == 't' || first == 'f') return storeWord(literal, variable);
  return misusedTag(literal.text, variable.type, Severity::Fatal);
}

Step Decoder::unmarshalText(Literal literal, const rt::Type* target) {
  const char first = literal.text[0];
  if (first != '"') {
    if (literal.isWrapped) return misusedTag(literal.text, target, Severity::Noted);
    return mismatch(first == 't' || first == 'f' ? "bool" : "number", target);
  }
  strconv::ByteBuffer unshared;
  const std::optional<std::string_view> value = unquote(literal.text, unshared);
  if (!value) return misusedTag(literal.text, target, Severity::Fatal);
  text = abi::sharedBytes(*value);
  return ask(Need::UnmarshalText);
}

Step Decoder::storeWord(Literal literal, Place variable) {
  const Kind kind = variable.kind();
  const bool truth = literal.text == "true";
  if (literal.text == "null") {
    if (kind == Kind::Interface || kind == Kind::Pointer || kind == Kind::Map || kind == Kind::Slice) variable.clear();
  } else if (kind == Kind::Bool && (truth || literal.text == "false")) {
    variable.as<bool>() = truth;
  } else if (literal.isWrapped) {
    return misusedTag(literal.text, variable.type, Severity::Noted);
  } else if (takesAnything(variable)) {
    variable.as<rt::Interface>() = rt::makeInterface(*types_->boolean, &truth);
  } else {
    return mismatch("bool", variable.type);
  }
  return Step::done();
}

Step Decoder::storeString(Literal literal, Place variable) {
  const std::optional<std::string_view> value = unquote(literal.text, scratch_);
  if (!value) return misusedTag(literal.text, variable.type, Severity::Fatal);
  if (variable.kind() == Kind::String) {
    if (isNumberType(variable.type) && !isNumber(*value)) {
      return report(
          Need::PlainError, Severity::Fatal,
          {"json: invalid number literal, trying to unmarshal ", strconv::quoted(literal.text).view(), " into Number"});
    }
    variable.as<rt::String>() = rt::makeString(*value);
  } else if (takesAnything(variable)) {
    const rt::String copy = rt::makeString(*value);
    variable.as<rt::Interface>() = rt::makeInterface(*types_->string, &copy);
  } else if (variable.kind() == Kind::Slice && variable.type->element->kind == Kind::Uint8) {
    return storeBytes(*value, variable);
  } else {
    return mismatch("string", variable.type);
  }
  return Step::done();
}

Step Decoder::storeBytes(std::string_view encoded, Place variable) {
  const rt::Slice room = rt::makeSlice(1, false, std::ssize(encoded) / 4 * 3, std::ssize(encoded) / 4 * 3);
  strconv::ByteBuffer bytes(room.span<char>());
  offset = base64::decode(bytes, encoded);
  if (offset != base64::kIntact) return report(Need::CorruptBase64, Severity::Noted, {});
  variable.as<rt::Slice>() = {room.data, static_cast<int64_t>(bytes.size()), room.capacity};
  return Step::done();
}

Step Decoder::storeNumber(Literal literal, Place variable) {
  const Kind kind = variable.kind();
  const std::string_view number = literal.text;
  if (abi::isInteger(kind)) {
    if (!abi::parseInteger(number, variable)) return mismatch("number ", variable.type, input_.position(), number);
  } else if (abi::isFloat(kind)) {
    const auto [value, verdict] = strconv::parseFloat(number, variable.floatBits());
    if (verdict != strconv::Verdict::Accepted) return mismatch("number ", variable.type, input_.position(), number);
    kind == Kind::Float32 ? rt::store(variable.address, static_cast<float>(value)) : rt::store(variable.address, value);
  } else if (kind == Kind::Interface) {
    return storeDynamicNumber(number, variable);
  } else if (isNumberType(variable.type)) {
    variable.as<rt::String>() = rt::makeString(number);
  } else {
    return literal.isWrapped ? misusedTag(number, variable.type, Severity::Fatal) : mismatch("number", variable.type);
  }
  return Step::done();
}

Step Decoder::storeDynamicNumber(std::string_view number, Place variable) {
  rt::Interface boxed;
  if (options_.usesNumber) {
    const rt::String copy = rt::makeString(number);
    boxed = rt::makeInterface(*types_->literalNumber, &copy);
  } else {
    const auto [value, verdict] = strconv::parseFloat(number, 64);
    if (verdict != strconv::Verdict::Accepted)
      return mismatch("number ", types_->number, input_.position() + 1, number);
    boxed = rt::makeInterface(*types_->number, &value);
  }
  if (!takesAnything(variable)) return mismatch("number", variable.type);
  variable.as<rt::Interface>() = boxed;
  return Step::done();
}

}  // namespace gomap::stdlib::json
