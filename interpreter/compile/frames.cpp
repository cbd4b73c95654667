// Entering and leaving a function.
#include "compile/body.h"
#include "compile/context.h"

namespace gomap::compile {

Body::Body(Context& context, Unit& unit, types::Substitution substitution)
    : context_(context),
      unit_(unit),
      substitution_(std::move(substitution)),
      code_(unit, context.descriptors),
      literalPrefix_(unit.name + (unit.isLiteral ? "." : ".func")) {
  code_.allocate(unit.parametersSize);
}

void Body::function(const types::Signature& signature, const ast::Block& body, std::span<const Capture> captures) {
  const bool defers = containsStatement(body.statements, ast::Kind::Defer);
  receiveCaptures(captures, sizeof(bytecode::Closure));
  receiveParameters(signature);
  prepareResults(signature, defers);
  findStackAppends(body);
  runToEnd(body.statements, body.rbrace, defers);
}

void Body::topLevel(Statements statements) {
  runToEnd(statements, statements.back()->pos, containsStatement(statements, ast::Kind::Defer));
}

void Body::initializers(std::span<const check::Initializer> initializers) {
  for (const check::Initializer& initializer : initializers) {
    const Temporaries temporaries(code_);
    code_.at(initializer.value->pos);
    initialize(initializer.variables, {&initializer.value, 1}, true);
  }
  runToEnd({}, source::kNoPos, false);
}

void Body::receiveParameters(const types::Signature& signature) {
  Slot next = 0;
  const auto receive = [&](types::Var* parameter) {
    const Value value{next, resolve(parameter->type)};
    declareAs(parameter, value);
    next += static_cast<Slot>(frameBytes(value.type));
  };
  if (signature.receiver) receive(signature.receiver);
  for (types::Var* parameter : signature.parameters->variables) receive(parameter);
}

void Body::prepareResults(const types::Signature& signature, bool defers) {
  results_ = signature.results->variables;
  Slot next = -bytecode::kHeaderSize - unit_.resultsSize;
  for (types::Var* result : results_) {
    const Value value{next, resolve(result->type)};
    next += static_cast<Slot>(frameBytes(value.type));
    const bool named = !result->name.empty();
    if (named || defers) code_.clear(Place::of(value));
    variables_[result] = named && livesOnHeap(result, value.type) ? code_.allocateOnHeap(value.type) : Place::of(value);
  }
}

void Body::runToEnd(Statements statements, source::Pos end, bool defers) {
  if (defers) {
    const Slot list = code_.constant(0);
    unit_.defers = {list, 0};
    deferList_ = code_.compute(Op::FrameAddress, list, 0, kSlotSize);
  }
  this->statements(statements);
  if (defers) unit_.defers->recovery = code_.nextIndex();
  code_.at(end);
  leave();
  code_.finish();
}

void Body::returnStatement(const ast::Return& statement) {
  const Temporaries temporaries(code_);
  if (statement.results.empty()) return leave();
  std::vector<Type> types;
  for (const types::Var* result : results_) types.push_back(variables_.at(result).type);

  // Nothing can see a result that has no name until the function returns, unless it recovers from a panic.
  const bool unseen = results_.front()->name.empty() && !deferList_ && !loopBody_;
  if (unseen && statement.results.size() == results_.size()) {
    order(statement.results, types);
    for (size_t index = 0; index < types.size(); ++index) {
      evaluateAs({variables_.at(results_[index]).base, types[index]}, {statement.results[index]});
    }
  } else {
    const std::vector<Value> values = evaluateAll(statement.results, types);
    for (size_t index = 0; index < types.size(); ++index) code_.write(variables_.at(results_[index]), values[index]);
  }
  code_.at(statement.pos);
  leave();
}

void Body::leave() {
  if (loopBody_) return exitLoopBody(nullptr);
  const Temporaries temporaries(code_);
  if (deferList_) code_.emit(Op::RunDefers, code_.allocate(bytecode::kHeaderSize) + bytecode::kHeaderSize);
  Slot next = -bytecode::kHeaderSize - unit_.resultsSize;
  for (const types::Var* result : results_) {
    const Place& place = variables_.at(result);
    code_.readInto(next, place);
    next += static_cast<Slot>(frameBytes(place.type));
  }
  code_.emit(Op::Return);
}

}  // namespace gomap::compile
