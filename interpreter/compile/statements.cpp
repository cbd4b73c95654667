// Statements in general, and the simple ones.
#include "compile/body.h"

namespace gomap::compile {

void Body::statements(Statements statements) {
  const Temporaries scope(code_);
  for (const ast::Stmt* next : statements) statement(*next);
}

// A statement that declares variables keeps their slots until the end of the enclosing scope.
void Body::statement(const ast::Stmt& statement) {
  code_.at(statement.pos);
  if (const auto* assign = statement.as<ast::Assign>()) return assignment(*assign);
  if (const auto* labeled = statement.as<ast::Labeled>()) {
    code_.bind(labelOf(labeled));
    return this->statement(*labeled->statement);
  }
  if (const auto* group = statement.as<ast::DeclStmt>()) {
    for (const ast::Decl* decl : group->decls) {
      if (const auto* variables = decl->as<ast::VarDecl>()) declaration(*variables);
    }
    return;
  }

  const Temporaries scope(code_);
  switch (statement.kind) {
    case ast::Kind::ExprStmt: return discard(statement.to<ast::ExprStmt>().expr);
    case ast::Kind::Send: return send(statement.to<ast::Send>());
    case ast::Kind::Defer: return deferStatement(statement.to<ast::Defer>());
    case ast::Kind::Return: return returnStatement(statement.to<ast::Return>());
    case ast::Kind::Block: return statements(statement.to<ast::Block>().statements);
    case ast::Kind::If: return ifStatement(statement.to<ast::If>());
    case ast::Kind::Switch: return switchStatement(statement.to<ast::Switch>());
    case ast::Kind::TypeSwitch: return typeSwitch(statement.to<ast::TypeSwitch>());
    case ast::Kind::Select: return select(statement.to<ast::Select>());
    case ast::Kind::For: return forStatement(statement.to<ast::For>());
    case ast::Kind::Range: return rangeStatement(statement.to<ast::Range>());
    case ast::Kind::Break:
    case ast::Kind::Continue:
    case ast::Kind::Goto: return jump(statement);
    case ast::Kind::Go: {
      const Slot closure = bindCall(ast::unparen(statement.to<ast::Go>().call)->to<ast::Call>());
      code_.at(statement.pos);
      return code_.emit(Op::Go, 0, closure);
    }
    case ast::Kind::IncDec: {
      const auto& step = statement.to<ast::IncDec>();
      const Value one = code_.allocateFor(typeOf(step.operand));
      code_.constantInto(one, constant::Value::ofInt(1));
      return update(step.op, step.operand, {nullptr, one}, step.opPos);
    }
    default: return;  // an empty statement, or a fallthrough, which its switch sees to
  }
}

// Evaluates an expression for its effects.
void Body::discard(const ast::Expr* expr) {
  const Temporaries temporaries(code_);
  if (expr->value) return;
  if (expr->mode == ast::Mode::NoValue) return call(ast::unparen(expr)->to<ast::Call>(), {code_.top()});
  // A variable may be too large for any frame, and reading it could only panic.
  const Place result = place(expr);
  if (result.kind == Place::Kind::MapEntry) code_.read(result);
  if (result.mayBeNil) code_.emit(Op::CheckNil, 0, result.base);
}

void Body::ifStatement(const ast::If& statement) {
  const Label done = code_.label();
  for (const ast::IfArm* arm : statement.arms) {
    const Label next = code_.label();
    if (arm->init) this->statement(*arm->init);
    code_.at(arm->condition->pos);
    branch(false, arm->condition, next);
    statements(arm->body->statements);
    if (arm != statement.arms.back() || statement.elseBody) code_.jump(done);
    code_.bind(next);
  }
  if (statement.elseBody) statements(statement.elseBody->statements);
  code_.bind(done);
}

void Body::send(const ast::Send& statement) {
  order({{statement.channel, statement.element}});
  const Value channel = evaluate(statement.channel);
  const Value element = evaluateAs(elementOf(channel.type), {statement.element});
  code_.at(statement.arrow);
  code_.emit(Op::Send, element.slot, channel.slot, 0, 0, code_.describe(element.type));
}

Label Body::labelOf(const ast::Labeled* statement) {
  const auto [entry, added] = labels_.try_emplace(statement);
  if (added) entry->second = code_.label();
  return entry->second;
}

void Body::jump(const ast::Stmt& statement) {
  if (leavesLoopBody(statement)) return exitLoopBody(&statement);
  if (const auto* jump = statement.as<ast::Goto>()) return code_.jump(labelOf(jump->target));
  if (const auto* jump = statement.as<ast::Break>()) return code_.jump(targets_.at(jump->target).onBreak);
  code_.jump(targets_.at(statement.to<ast::Continue>().target).onContinue);
}

}  // namespace gomap::compile
