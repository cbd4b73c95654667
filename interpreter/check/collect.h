// The first pass over a package: an object for each top-level name and method, with nothing checked yet.
#pragma once

#include "check/context.h"

namespace gomap::check {

void collectDeclarations(Context& context, ast::List<ast::Decl> declarations);
// Gives each method to its receiver's type, once all the unit's names are known.
void attachMethods(Session& session, Unit& unit);

// Makes the type that a declaration names, as yet without its definition.
types::TypeName* defineTypeName(Context& context, const ast::TypeDecl& syntax);

// The parts of a receiver's type: *Base[Parameters].
struct ReceiverSyntax {
  explicit ReceiverSyntax(Expr* type);

  Expr* base;
  bool isPointer = false;
  ast::List<Expr> typeParameters;
};

}  // namespace gomap::check
