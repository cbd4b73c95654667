// Constant, variable and type declarations, at the top level and in functions.
#pragma once

#include "check/context.h"

namespace gomap::check {

// Gives a top-level object or a method its type. Only Session::resolve calls this.
void checkDeclaration(Context& context, Object* object);
// Leaves an object as an error in its declaration does.
void invalidate(Object* object);
// Checks the value of a top-level variable, unless that is done.
void checkInitializer(Context& context, types::Var* variable);

bool declaresVariables(const ast::DeclStmt& statement);
void checkLocalDeclarations(Context& context, ast::List<ast::Decl> declarations);

// The line whose type and values a line of constants has, given the model of the line before it.
const ast::ConstDecl& modelFor(const ast::ConstDecl& line, const ast::ConstDecl* previous);
void checkConstantCount(Context& context, const ast::ConstDecl& line, const ast::ConstDecl& model);
// Unless there is just one value, which may stand for several.
void checkValueCount(Context& context, const ast::VarDecl& syntax);

}  // namespace gomap::check
