// Assignments and declarations of variables.
#include <algorithm>

#include "compile/body.h"

namespace gomap::compile {
namespace {

bool declares(const ast::Expr* name) {
  const types::Var* variable = variableNamed(name);
  return variable && variable->pos == name->pos;
}

source::Symbol lastName(const ast::Expr* target) {
  if (const auto* selector = target->as<ast::Selector>()) target = selector->name;
  return target->is<ast::Ident>() ? target->to<ast::Ident>().name : source::Symbol();
}

// Whether two expressions are spelled alike and have no effects, so that they must have the same value.
bool sameValue(const ast::Expr* left, const ast::Expr* right) {
  left = ast::unparen(left);
  right = ast::unparen(right);
  if (left->kind != right->kind) return false;
  if (const auto* ident = left->as<ast::Ident>()) return ident->object == right->to<ast::Ident>().object;
  if (const auto* literal = left->as<ast::BasicLit>()) return literal->text == right->to<ast::BasicLit>().text;
  if (const auto* selector = left->as<ast::Selector>()) {
    const auto& other = right->to<ast::Selector>();
    return selector->name->name == other.name->name && sameValue(selector->operand, other.operand);
  }
  const auto* index = left->as<ast::Index>();
  return index && sameValue(index->operand, right->to<ast::Index>().operand) &&
         sameValue(index->indices[0], right->to<ast::Index>().indices[0]);
}

}  // namespace

void Body::assignment(const ast::Assign& statement) {
  if (statement.define) {
    std::vector<types::Var*> variables;
    for (const ast::Expr* name : statement.left) {
      variables.push_back(variableNamed(name));
      if (declares(name) && !variables.back()->packageLevel) declare(variables.back());
    }
    const bool allNew = std::all_of(statement.left.begin(), statement.left.end(), declares);
    return initialize(variables, statement.right, allNew);
  }

  const Temporaries temporaries(code_);
  if (statement.op != ast::Op::None)
    return update(statement.op, statement.left[0], {statement.right[0]}, statement.opPos);
  if (statement.left.size() == statement.right.size()) {
    for (size_t index = 0; index < statement.left.size(); ++index) {
      nameMap(statement.right[index], lastName(statement.left[index]));
    }
  }
  if (statement.left.size() == 1) return assign(statement.left[0], statement.right[0]);

  evaluateEager(statement.left);
  std::vector<Type> types;
  for (const ast::Expr* target : statement.left) types.push_back(isBlank(target) ? nullptr : typeOf(target));
  assignAll(statement.left, evaluateAll(statement.right, types));
}

void Body::assign(const ast::Expr* target, const ast::Expr* source) {
  if (appendInMap(target, source)) return;
  evaluateEager(target);
  order(source);
  if (isBlank(target)) return discard(source);

  const Type type = typeOf(target);
  if (types::sizeOf(type) > 3 * kSlotSize) {
    // A large value does not pass through the frame if it can be helped.
    const auto* literal = source->as<ast::CompositeLit>();
    if (literal && literal->elements.empty()) return code_.clear(place(target));
    if (namesPlace(source) && source->mode == ast::Mode::Variable) {
      const Place from = place(source);
      return code_.copy(place(target), from);
    }
  }
  const Value value = evaluateAs(type, {source});
  code_.write(place(target), value);
}

// In m[k] = append(m[k], v), Go looks for the key once.
bool Body::appendInMap(const ast::Expr* target, const ast::Expr* source) {
  const auto* call = source->as<ast::Call>();
  if (target->mode != ast::Mode::MapIndex || !call || !callsBuiltin(*call, types::BuiltinId::Append)) return false;
  if (!sameValue(target, call->arguments[0])) return false;
  if (call->arguments.size() != 2 || call->ellipsis != source::kNoPos) return false;

  order(call->arguments.subspan(1));
  const Type type = typeOf(target);
  const Value added = evaluateAs(elementOf(type), {call->arguments[1]});
  const Place element = Place::at(code_.addressOf(place(target)), type);
  const Value slice = code_.read(element);
  code_.emit(Op::Append, slice.slot, slice.slot, added.slot, 0, code_.describe(added.type));
  code_.write(element, slice);
  return true;
}

// The values must be in slots that the assignments do not change.
void Body::assignAll(Expressions targets, std::span<const Value> values) {
  const Temporaries temporaries(code_);
  evaluateEager(targets);
  if (targets.size() > 1) {
    for (const ast::Expr* target : targets) fixOperands(target);
  }
  for (size_t index = 0; index < targets.size(); ++index) {
    const Temporaries inner(code_);
    code_.write(place(targets[index]), values[index]);
  }
}

// A value for each of the types wanted, in slots of its own. Null stands for whatever type the value has.
std::vector<Value> Body::evaluateAll(Expressions sources, std::span<const Type> wanted) {
  std::vector<Value> values;
  if (sources.size() < wanted.size() && !sources[0]->type->is<types::Tuple>()) {
    const auto pair = commaOk(sources[0]);
    return {pair.begin(), pair.end()};
  }
  order(sources, wanted);
  for (const Operand& operand : spread(sources)) {
    const Type type = wanted[values.size()];
    values.push_back(operand.expr ? code_.allocateFor(type ? type : typeOf(operand.expr)) : operand.value);
    if (operand.expr) evaluateAs(values.back(), operand);
  }
  return values;
}

// `unseen` says that the variables are new, so that the sources cannot read them. Null stands for _.
void Body::initialize(std::span<types::Var* const> variables, Expressions sources, bool unseen) {
  const Temporaries temporaries(code_);
  for (size_t index = 0; index < sources.size(); ++index) {
    if (variables[index]) nameMap(sources[index], variables[index]->name);
  }
  if (variables.size() == 1 && variables[0] && unseen) {
    order(sources);
    const Place target = variable(variables[0]);
    if (target.kind == Place::Kind::Slots) return evaluateAs({target.base, target.type}, {sources[0]});
    if (target.kind == Place::Kind::Memory && !variables[0]->packageLevel) return fillPart(target, {sources[0]});
  }
  std::vector<Type> types;
  for (const types::Var* variable : variables) types.push_back(variable ? resolve(variable->type) : nullptr);
  const std::vector<Value> values = evaluateAll(sources, types);
  for (size_t index = 0; index < variables.size(); ++index) code_.write(variable(variables[index]), values[index]);
}

void Body::declaration(const ast::VarDecl& declaration) {
  std::vector<types::Var*> variables;
  for (const ast::Ident* name : declaration.names) {
    variables.push_back(variableNamed(name));
    const Place place = declare(variables.back());
    if (!declaration.hasValues() && place.kind == Place::Kind::Slots) code_.clear(place);
  }
  if (declaration.hasValues()) initialize(variables, declaration.values(), true);
}

// Assigns to the names on the left of a range clause's or a select case's :=.
void Body::defineNames(Expressions names, std::span<const Value> values) {
  for (size_t index = 0; index < names.size(); ++index) {
    types::Var* named = variableNamed(names[index]);
    if (!named) continue;
    const Value value = code_.converted(values[index], resolve(named->type));
    if (named->reassigned) {
      code_.write(declare(named), value);
    } else {
      declareAs(named, value);
    }
  }
}

// target op= operand
void Body::update(ast::Op op, const ast::Expr* target, const Operand& operand, source::Pos position) {
  evaluateEager(target);
  if (operand.expr) order(operand.expr);
  const Type type = typeOf(target);
  const Value right = ast::isShift(op) ? integer(operand) : evaluateAs(type, operand);

  Place place = this->place(target);
  // One probe finds or makes the element, unless the operation could panic and leave a new entry behind.
  const bool mayPanic = op == ast::Op::Div || op == ast::Op::Rem || ast::isShift(op);
  if (place.kind == Place::Kind::MapEntry && !mayPanic) place = Place::at(code_.addressOf(place), type);
  const Value current = code_.read(place);
  code_.at(position);
  code_.arithmetic(op, current, current.slot, right);
  code_.write(place, current);
}

}  // namespace gomap::compile
