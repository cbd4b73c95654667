// Statements that choose among clauses: switch, type switch and select.
#include <algorithm>

#include "compile/body.h"
#include "compile/context.h"

namespace gomap::compile {
namespace {

// Gives each clause a label, calls test(case, label) on every case, and then jumps to the default or to `done`.
template <class Test>
std::vector<Label> dispatchOn(Emitter& code, ast::List<ast::CaseClause> clauses, Label done, Test test) {
  std::vector<Label> labels;
  Label otherwise = done;
  for (const ast::CaseClause* clause : clauses) {
    labels.push_back(code.label());
    if (clause->cases.empty()) otherwise = labels.back();
    for (ast::Expr* candidate : clause->cases) {
      const Emitter::Temporaries temporaries(code);
      code.at(candidate->pos);
      test(candidate, labels.back());
    }
  }
  code.jump(otherwise);
  return labels;
}

bool fallsThrough(const ast::CaseClause& clause) {
  const ast::Stmt* last = clause.body.empty() ? nullptr : clause.body.back();
  while (last && last->is<ast::Labeled>()) last = last->to<ast::Labeled>().statement;
  return last && last->is<ast::Fallthrough>();
}

const ast::Unary& receiveIn(const ast::Stmt& communication) {
  const auto* assign = communication.as<ast::Assign>();
  return ast::unparen(assign ? assign->right[0] : communication.to<ast::ExprStmt>().expr)->to<ast::Unary>();
}

}  // namespace

void Body::switchStatement(const ast::Switch& statement) {
  if (statement.init) this->statement(*statement.init);
  Value tag;
  if (statement.tag) {
    order({&statement.tag, 1});
    tag = evaluate(statement.tag);
  }
  const Label done = code_.label();
  targets_[&statement] = {done};
  const std::vector<Label> labels = dispatchOn(code_, statement.clauses, done, [&](ast::Expr* candidate, Label clause) {
    if (!statement.tag && !types::isInterface(typeOf(candidate))) return branch(true, candidate, clause);
    const Slot matches = code_.allocate();
    order({&candidate, 1});
    const Value subject = statement.tag ? tag : Value{code_.constant(true), boolType()};
    comparison(ast::Op::Equal, matches, {nullptr, subject}, candidate);
    code_.jumpIf(true, matches, clause);
  });
  for (size_t index = 0; index < labels.size(); ++index) {
    code_.bind(labels[index]);
    statements(statement.clauses[index]->body);
    if (!fallsThrough(*statement.clauses[index])) code_.jump(done);
  }
  code_.bind(done);
}

void Body::typeSwitch(const ast::TypeSwitch& statement) {
  if (statement.init) this->statement(*statement.init);
  order({&statement.operand, 1});
  const Slot interface = evaluate(statement.operand).slot;
  const Label done = code_.label();
  targets_[&statement] = {done};
  const std::vector<Label> labels = dispatchOn(code_, statement.clauses, done, [&](ast::Expr* candidate, Label clause) {
    if (candidate->mode == ast::Mode::Nil) return code_.jumpIf(false, interface, clause);
    code_.jumpIfHolds(true, interface, typeOf(candidate), clause);
  });
  for (size_t index = 0; index < labels.size(); ++index) {
    const Temporaries scope(code_);
    const ast::CaseClause& clause = *statement.clauses[index];
    code_.bind(labels[index]);
    if (clause.implicit) {
      const Value value = code_.allocateFor(resolve(clause.implicit->type));
      code_.unboxInto(value, interface);
      declareAs(clause.implicit->as<types::Var>(), value);
    }
    statements(clause.body);
    code_.jump(done);
  }
  code_.bind(done);
}

void Body::select(const ast::Select& statement) {
  const Slot chosen = code_.allocate(2 * kSlotSize);
  const Value ok{chosen + kSlotSize, boolType()};
  const Slot block = code_.top();
  std::vector<bytecode::SelectCases::Case> cases;
  for (const ast::CommClause* clause : statement.clauses) {
    if (!clause->communication) continue;
    const auto* send = clause->communication->as<ast::Send>();
    ast::Expr* source = send ? send->channel : receiveIn(*clause->communication).operand;
    const Value channel = code_.allocateFor(typeOf(source));
    const Value element = code_.allocateFor(elementOf(channel.type));
    cases.push_back({send != nullptr, channel.slot - block, element.slot - block, code_.describe(element.type)});
    const Temporaries temporaries(code_);
    order({&source, 1});
    evaluateInto(channel.slot, source);
    if (send) order({&send->element, 1});
    send ? evaluateAs(element, {send->element}) : code_.clear(Place::of(element));
  }
  const bool hasDefault = cases.size() < statement.clauses.size();
  code_.at(statement.pos);
  code_.emit(Op::Select, chosen, block, 0, code_.top() - block,
             context_.constants.make<bytecode::SelectCases>(context_.constants.copy(cases), hasDefault));

  const Label done = code_.label();
  targets_[&statement] = {done};
  int64_t index = 0;
  for (const ast::CommClause* clause : statement.clauses) {
    const Temporaries scope(code_);
    const Label next = code_.label();
    if (clause != statement.clauses.back()) code_.jumpIfEqual(false, chosen, clause->communication ? index : -1, next);
    if (const auto* assign = clause->communication ? clause->communication->as<ast::Assign>() : nullptr) {
      const Value received{block + cases[index].value, Descriptors::originOf(cases[index].element)};
      code_.restoreSign(received);
      assign->define ? defineNames(assign->left, {{received, ok}}) : assignAll(assign->left, {{received, ok}});
    }
    if (clause->communication) ++index;
    statements(clause->body);
    code_.jump(done);
    code_.bind(next);
  }
  code_.bind(done);
}

}  // namespace gomap::compile
