#include "check/branches.h"

#include <algorithm>

#include "ast/print.h"
#include "check/report.h"

namespace gomap::check {
namespace {

bool isLoop(const ast::Stmt* statement) { return statement->is<ast::For>() || statement->is<ast::Range>(); }

std::string describeDeclaration(const Context& context, const ast::Stmt& statement) {
  if (const auto* assignment = statement.as<ast::Assign>()) {
    return format(context, "{} at {}", ast::print(assignment->left), Where{assignment->opPos});
  }
  const ast::Ident* name = statement.to<ast::DeclStmt>().decls[0]->to<ast::VarDecl>().names[0];
  return format(context, "{} at {}", name, Where{name->pos});
}

}  // namespace

void Branches::enterBlock(Pos start) {
  openBlocks_.push_back(blocks_.size());
  blocks_.push_back({start, gotos_.size()});
}

void Branches::leaveBlock() {
  blocks_[openBlocks_.back()].endGoto = gotos_.size();
  openBlocks_.pop_back();
}

void Branches::defineLabel(Context& context, ast::Labeled& statement) {
  const ast::Ident& name = *statement.label;
  if (name.name.isBlank()) return;
  const auto [entry, isNew] = labels_.emplace(name.name, Label{&statement, openBlocks_.back()});
  if (!isNew) report(context, &name, "label {} already defined at {}", name.name, Where{entry->second.statement->pos});
}

ast::Stmt* Branches::enclosingTarget(Context& context, const ast::Ident& label, std::string_view keyword,
                                     bool needsLoop) {
  const auto entry = labels_.find(label.name);
  if (entry == labels_.end()) {
    report(context, &label, "{} label not defined: {}", keyword, label.name);
    return nullptr;
  }
  entry->second.used = true;
  ast::Stmt* target = entry->second.statement->statement;
  const bool encloses = std::find(breakables_.begin(), breakables_.end(), target) != breakables_.end();
  if (encloses && (!needsLoop || isLoop(target))) return target;
  report(context, &label, "invalid {} label {}", keyword, label.name);
  return nullptr;
}

void Branches::checkBreak(Context& context, ast::Break& statement) {
  if (statement.label) {
    statement.target = enclosingTarget(context, *statement.label, "break", false);
  } else if (breakables_.empty()) {
    report(context, &statement, "break is not in a loop, switch, or select");
  } else {
    statement.target = breakables_.back();
  }
  brokenOutOf_.insert(statement.target);
}

void Branches::checkContinue(Context& context, ast::Continue& statement) {
  const auto loop = std::find_if(breakables_.rbegin(), breakables_.rend(), isLoop);
  if (statement.label) {
    statement.target = enclosingTarget(context, *statement.label, "continue", true);
  } else if (loop == breakables_.rend()) {
    report(context, &statement, "continue is not in a loop");
  } else {
    statement.target = *loop;
  }
}

void Branches::checkGoto(Context& context, size_t index) {
  ast::Goto& statement = *gotos_[index];
  const Symbol name = statement.label->name;
  const auto entry = labels_.find(name);
  if (entry == labels_.end()) {
    report(context, statement.label, "label {} not defined", name);
    return;
  }
  entry->second.used = true;
  statement.target = entry->second.statement;
  const Block& block = blocks_[entry->second.block];
  const auto skipped = std::ranges::lower_bound(block.declarations, statement.target->pos, {}, &ast::Stmt::pos);
  if (index < block.firstGoto || index >= block.endGoto) {
    report(context, statement.label, "goto {} jumps into block starting at {}", name, Where{block.start});
  } else if (skipped != block.declarations.begin() && skipped[-1]->pos > statement.pos) {
    report(context, statement.label, "goto {} jumps over declaration of {}", name,
           describeDeclaration(context, *skipped[-1]));
  }
}

void Branches::finish(Context& context) {
  for (size_t index = 0; index < gotos_.size(); ++index) checkGoto(context, index);
  for (const auto& [name, label] : labels_) {
    if (!label.used) report(context, label.statement, "label {} defined and not used", name);
  }
}

}  // namespace gomap::check
