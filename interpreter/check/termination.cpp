#include "check/termination.h"

#include <algorithm>

#include "check/builtins.h"

namespace gomap::check {
namespace {

bool endsInTerminating(ast::List<ast::Stmt> statements, const Branches& branches) {
  return !statements.empty() && isTerminating(*statements.back(), branches);
}

template <class Clause>
bool allClausesTerminate(ast::List<Clause> clauses, const Branches& branches) {
  return std::all_of(clauses.begin(), clauses.end(),
                     [&](const Clause* clause) { return endsInTerminating(clause->body, branches); });
}

bool isTerminatingSwitch(ast::List<ast::CaseClause> clauses, const Branches& branches) {
  return std::any_of(clauses.begin(), clauses.end(),
                     [](const ast::CaseClause* clause) { return clause->cases.empty(); }) &&
         allClausesTerminate(clauses, branches);
}

bool isTerminatingIf(const ast::If& statement, const Branches& branches) {
  return statement.elseBody && isTerminating(*statement.elseBody, branches) &&
         std::all_of(statement.arms.begin(), statement.arms.end(),
                     [&](const ast::IfArm* arm) { return isTerminating(*arm->body, branches); });
}

}  // namespace

bool isTerminating(const ast::Stmt& statement, const Branches& branches) {
  if (branches.isBrokenOutOf(statement)) return false;
  switch (statement.kind) {
    case ast::Kind::Return:
    case ast::Kind::Goto:
    case ast::Kind::Fallthrough: return true;
    case ast::Kind::ExprStmt: return calledBuiltin(statement.to<ast::ExprStmt>().expr) == types::BuiltinId::Panic;
    case ast::Kind::Labeled: return isTerminating(*statement.to<ast::Labeled>().statement, branches);
    case ast::Kind::Block: return endsInTerminating(statement.to<ast::Block>().statements, branches);
    case ast::Kind::If: return isTerminatingIf(statement.to<ast::If>(), branches);
    case ast::Kind::For: return !statement.to<ast::For>().condition;
    case ast::Kind::Switch: return isTerminatingSwitch(statement.to<ast::Switch>().clauses, branches);
    case ast::Kind::TypeSwitch: return isTerminatingSwitch(statement.to<ast::TypeSwitch>().clauses, branches);
    case ast::Kind::Select: return allClausesTerminate(statement.to<ast::Select>().clauses, branches);
    default: return false;
  }
}

}  // namespace gomap::check
