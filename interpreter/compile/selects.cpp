// The select statement.
#include "compile/body.h"
#include "compile/context.h"

namespace gomap::compile {
namespace {

const ast::Unary& receiveIn(const ast::Stmt& communication) {
  const auto* assign = communication.as<ast::Assign>();
  return ast::unparen(assign ? assign->right[0] : communication.to<ast::ExprStmt>().expr)->to<ast::Unary>();
}

}  // namespace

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
    order(source);
    evaluateInto(channel.slot, source);
    if (send) order(send->element);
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
