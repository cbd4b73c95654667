// The built-in functions, and those of package unsafe.
#include "compile/body.h"

namespace gomap::compile {

using types::BuiltinId;

const types::Builtin* builtinOf(const ast::Call& call) {
  const ast::Expr* callee = ast::unparen(call.callee);
  if (const auto* selector = callee->as<ast::Selector>()) callee = selector->name;
  const auto* ident = callee->as<ast::Ident>();
  return ident && ident->object ? ident->object->as<types::Builtin>() : nullptr;
}

bool callsBuiltin(const ast::Call& call, BuiltinId id) {
  const types::Builtin* builtin = builtinOf(call);
  return builtin && builtin->id == id;
}

void Body::builtin(BuiltinId id, const ast::Call& call, Value to) {
  // These depend on a type parameter, or the checker would have folded them. They evaluate nothing.
  if (id == BuiltinId::Sizeof) return code_.setConstant(to.slot, types::sizeOf(typeOf(call.arguments[0])));
  if (id == BuiltinId::Alignof) return code_.setConstant(to.slot, types::alignmentOf(typeOf(call.arguments[0])));
  if (id == BuiltinId::Offsetof) {
    return code_.setConstant(to.slot, offsetOf(ast::unparen(call.arguments[0])->to<ast::Selector>()));
  }

  order(call.arguments);
  const std::vector<Operand> arguments = spread(call.arguments);
  const auto emitHere = [&](Op op, Slot a, Slot b = 0, Slot c = 0, Constant k = {}) {
    code_.at(call.lparen);
    code_.emit(op, a, b, c, 0, k);
  };
  switch (id) {
    case BuiltinId::Append: return append(call, arguments, to);
    case BuiltinId::Cap:
    case BuiltinId::Len: return lengthOrCapacity(id == BuiltinId::Len, call.arguments[0], to.slot);
    case BuiltinId::Make: return make(call, to);
    case BuiltinId::Print:
    case BuiltinId::Println: return print(id == BuiltinId::Println, arguments);
    case BuiltinId::Close: return emitHere(Op::Close, 0, evaluate(arguments[0]).slot);
    case BuiltinId::Panic: return emitHere(Op::Panic, 0, evaluateAs(anyType(), arguments[0]).slot);
    case BuiltinId::Recover: return emitHere(Op::Recover, to.slot);
    case BuiltinId::Real:
    case BuiltinId::Imag:
      return code_.move(to.slot, code_.complexParts(evaluate(arguments[0]))[id == BuiltinId::Imag ? 1 : 0]);
    case BuiltinId::Complex: {
      const Value real = evaluate(arguments[0]);
      return code_.makeComplex(to, real, evaluate(arguments[1]));
    }
    case BuiltinId::Clear: {
      const Value operand = evaluate(arguments[0]);
      if (structureOf<types::Map>(operand.type)) {
        return emitHere(Op::MapClear, 0, operand.slot, 0, code_.describe(operand.type));
      }
      return emitHere(Op::ClearSlice, 0, operand.slot, 0, types::sizeOf(elementOf(operand.type)));
    }
    case BuiltinId::Copy: {
      const Value destination = evaluate(arguments[0]);
      const Slot source = evaluate(arguments[1]).slot;
      return emitHere(Op::CopySlice, to.slot, destination.slot, source, types::sizeOf(elementOf(destination.type)));
    }
    case BuiltinId::Delete: {
      const Value map = evaluate(arguments[0]);
      const Slot key = evaluateAs(structureOf<types::Map>(map.type)->key, arguments[1]).slot;
      return emitHere(Op::MapDelete, 0, map.slot, key, code_.describe(map.type));
    }
    case BuiltinId::Max:
    case BuiltinId::Min:
      evaluateAs(to, arguments[0]);
      for (const Operand& argument : std::span(arguments).subspan(1)) {
        code_.minOrMax(id == BuiltinId::Min, to, evaluateAs(to.type, argument).slot);
      }
      return;
    case BuiltinId::New: {
      const Type type = elementOf(to.type);
      if (call.arguments[0]->mode == ast::Mode::Type) return emitHere(Op::New, to.slot, 0, 0, code_.describe(type));
      return emitHere(Op::NewCopy, to.slot, evaluateAs(type, arguments[0]).slot, 0, code_.describe(type));
    }
    default: return unsafeBuiltin(id, arguments, to);
  }
}

void Body::unsafeBuiltin(BuiltinId id, std::span<const Operand> arguments, Value to) {
  const bool isNil = arguments[0].expr && arguments[0].expr->mode == ast::Mode::Nil;
  const Slot pointer = isNil ? code_.constant(0) : evaluate(arguments[0]).slot;
  if (id == BuiltinId::SliceData || id == BuiltinId::StringData) return code_.emit(Op::Move, to.slot, pointer);
  const Slot length = integer(arguments[1]).slot;
  if (id == BuiltinId::Add) return code_.emit(Op::Add, to.slot, pointer, length);
  if (id == BuiltinId::String) return code_.emit(Op::UnsafeString, to.slot, pointer, length);
  code_.emit(Op::UnsafeSlice, to.slot, pointer, length, 0, types::sizeOf(elementOf(to.type)));
}

int64_t Body::offsetOf(const ast::Selector& selector) const {
  Type type = typeOf(selector.operand);
  if (structureOf<types::Pointer>(type)) type = elementOf(type);
  int64_t offset = 0;
  for (const uint32_t index : selector.selection->path) {
    const auto* structure = structureOf<types::Struct>(type);
    offset += types::offsetOf(structure, index);
    type = structure->fields[index]->type;
  }
  return offset;
}

void Body::lengthOrCapacity(bool length, const ast::Expr* operand, Slot to) {
  const Type type = typeOf(operand);
  if (const auto* array = structureOf<types::Array>(structureOf<types::Pointer>(type) ? elementOf(type) : type)) {
    discard(operand);
    return code_.setConstant(to, array->length);
  }
  const Slot sequence = evaluate(operand).slot;
  if (structureOf<types::Map>(type)) return code_.emit(Op::MapLength, to, sequence);
  if (structureOf<types::Chan>(type)) {
    return code_.emit(length ? Op::ChannelLength : Op::ChannelCapacity, to, sequence);
  }
  code_.emit(Op::Move, to, sequence + (length ? 1 : 2) * kSlotSize);
}

void Body::make(const ast::Call& call, Value to) {
  const Slot size = call.arguments.size() > 1 ? integer({call.arguments[1]}).slot : code_.constant(0);
  if (structureOf<types::Map>(to.type)) return makeMap(call, to, size);
  const Slot capacity = call.arguments.size() > 2 ? integer({call.arguments[2]}).slot : size;
  const rt::Type* element = code_.describe(elementOf(to.type));
  code_.at(call.lparen);
  if (structureOf<types::Chan>(to.type)) return code_.emit(Op::MakeChannel, to.slot, size, 0, 0, element);
  code_.emit(Op::MakeSlice, to.slot, size, capacity, 0, element);
}

void Body::append(const ast::Call& call, std::span<const Operand> arguments, Value to) {
  const Type element = elementOf(to.type);
  const std::span<const Operand> added = arguments.subspan(1);
  if (added.empty()) return evaluateAs(to, arguments[0]);

  // The slice is read last, next to the instruction that uses it, so that the optimiser can join the two.
  if (arguments[0].expr) evaluateEager(call.arguments.first(1));
  const auto finish = [&](Op op, Slot addition, int32_t bytes = 0) {
    const Value slice = evaluateAs(to.type, arguments[0]);
    code_.at(call.lparen);
    offerStackBuffer(call, slice);
    code_.emit(op, to.slot, slice.slot, addition, bytes, code_.describe(element));
  };
  if (call.ellipsis != source::kNoPos) {
    const bool isNil = added[0].expr->mode == ast::Mode::Nil;
    return finish(Op::AppendSlice, (isNil ? evaluateAs(to.type, added[0]) : evaluate(added[0])).slot);
  }
  if (added.size() == 1) return finish(Op::Append, evaluateAs(element, added[0]).slot);

  const int64_t size = types::sizeOf(element);
  const Place array = Place::of(code_.allocateFor(types::arrayOf(element, std::ssize(added))));
  code_.clear(array);
  for (int64_t index = 0; index < std::ssize(added); ++index)
    fillPart(code_.part(array, index * size, element), added[index]);
  if (size > 0) return finish(Op::AppendMany, array.base, static_cast<int32_t>(size * std::ssize(added)));
  const Value nothings = code_.allocateFor(to.type);
  makeSlice(nothings, std::ssize(added));
  finish(Op::AppendSlice, nothings.slot);
}

void Body::print(bool line, std::span<const Operand> arguments) {
  std::vector<Value> values;
  for (const Operand& argument : arguments) values.push_back(evaluate(argument));
  const Value text = code_.allocateFor(stringType());
  const auto printValue = [&](Value value) { code_.emit(Op::Print, 0, value.slot, 0, 0, code_.describe(value.type)); };
  const auto printText = [&](std::string_view characters) {
    code_.setString(text.slot, characters);
    printValue(text);
  };
  for (const Value& value : values) {
    if (line && &value != values.data()) printText(" ");
    printValue(value);
  }
  if (line) printText("\n");
}

}  // namespace gomap::compile
