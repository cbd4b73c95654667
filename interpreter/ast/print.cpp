#include "ast/print.h"

namespace gomap::ast {
namespace {

class Printer {
 public:
  std::string text;

  // Writes each part in turn: text, or any kind of node or list. A null node writes nothing.
  void write(const auto&... parts) { (writePart(parts), ...); }

 private:
  void writePart(std::string_view part) { text += part; }

  template <class T>
  void writePart(List<T> nodes) {
    writeList(nodes, ", ");
  }

  template <class T>
  void writeList(List<T> nodes, std::string_view separator) {
    for (const T* node : nodes) write(node == nodes.front() ? "" : separator, node);
  }

  void writePart(const Field* field) {
    write(field->names, field->names.empty() ? "" : " ", field->typeExpr, field->tag ? " " : "", field->tag);
  }

  void writePart(const Expr* expr) {
    if (!expr) return;
    switch (expr->kind) {
      case Kind::Ident: return write(expr->to<Ident>().name.text());
      case Kind::BasicLit: return write(expr->to<BasicLit>().text);
      case Kind::CompositeLit: {
        const auto& literal = expr->to<CompositeLit>();
        return write(literal.typeExpr, literal.elements.empty() ? "{}" : "{…}");
      }
      case Kind::KeyValue: return write(expr->to<KeyValue>().key, ": ", expr->to<KeyValue>().element);
      case Kind::FuncLit: {
        const Function& function = *expr->to<FuncLit>().function;
        return write(function.signature, function.body()->statements.empty() ? " {}" : " {…}");
      }
      case Kind::Paren: return write("(", expr->to<Paren>().inner, ")");
      case Kind::Selector: return write(expr->to<Selector>().operand, ".", expr->to<Selector>().name);
      case Kind::Index: return write(expr->to<Index>().operand, "[", expr->to<Index>().indices, "]");
      case Kind::Slice: {
        const auto& slice = expr->to<Slice>();
        return write(slice.operand, "[", slice.low, ":", slice.high, slice.max ? ":" : "", slice.max, "]");
      }
      case Kind::TypeAssert: {
        const auto& assertion = expr->to<TypeAssert>();
        return write(assertion.operand, ".(", assertion.typeExpr, assertion.typeExpr ? ")" : "type)");
      }
      case Kind::Call: {
        const auto& call = expr->to<Call>();
        return write(call.callee, "(", call.arguments, call.ellipsis ? "...)" : ")");
      }
      case Kind::Star: return write("*", expr->to<Star>().operand);
      case Kind::Unary: return write(spelling(expr->to<Unary>().op), expr->to<Unary>().operand);
      case Kind::Binary: return writeOperations(expr->to<Binary>());
      default: return writeType(*expr);
    }
  }

  void writeOperations(const Binary& root) {
    const auto spine = leftSpine(root);
    write(spine.front()->left);
    for (const Binary* operation : spine) write(" ", spelling(operation->op), " ", operation->right);
  }

  void writeType(const Expr& type) {
    switch (type.kind) {
      case Kind::Ellipsis: return write("...", type.to<Ellipsis>().element);
      case Kind::ArrayType: return write("[", type.to<ArrayType>().length, "]", type.to<ArrayType>().element);
      case Kind::SliceType: return write("[]", type.to<SliceType>().element);
      case Kind::MapType: return write("map[", type.to<MapType>().key, "]", type.to<MapType>().element);
      case Kind::ChanType: {
        constexpr const char* kKeywords[] = {"chan ", "chan<- ", "<-chan "};
        return write(kKeywords[static_cast<int>(type.to<ChanType>().direction)], type.to<ChanType>().element);
      }
      case Kind::FuncType: write("func"); return writeSignature(type.to<FuncType>());
      case Kind::StructType:
        write("struct{");
        writeList(type.to<StructType>().members, "; ");
        return write("}");
      default: return writeInterface(type.to<InterfaceType>());
    }
  }

  void writeSignature(const FuncType& signature) {
    write("(", signature.parameters, ")");
    if (signature.results.empty()) return;
    const bool bare = signature.results.size() == 1 && signature.results[0]->names.empty();
    write(bare ? " " : " (", signature.results, bare ? "" : ")");
  }

  void writeInterface(const InterfaceType& interface) {
    write("interface{");
    for (const Field* member : interface.members) {
      write(member == interface.members.front() ? "" : "; ", member->names);
      if (member->names.empty()) {
        write(member->typeExpr);
      } else {
        writeSignature(member->typeExpr->to<FuncType>());
      }
    }
    write("}");
  }
};

}  // namespace

std::string print(const Expr& expr) {
  Printer printer;
  printer.write(&expr);
  return std::move(printer.text);
}

std::string print(List<Expr> exprs) {
  Printer printer;
  printer.write(exprs);
  return std::move(printer.text);
}

}  // namespace gomap::ast
