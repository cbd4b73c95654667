#include "compile/compiler.h"

#include "runtime/failure.h"

namespace gomap::compile {
namespace {

Type origin(const rt::Type* descriptor) { return Descriptors::originOf(descriptor); }

types::TypeList origins(std::span<const rt::Type* const> descriptors) {
  types::TypeList list;
  for (const rt::Type* descriptor : descriptors) list.push_back(origin(descriptor));
  return list;
}

}  // namespace

void Compiler::compile(bytecode::Function& function) {
  // Package reflect makes functions of its own, which come with their code.
  if (function.code.empty()) context_.functions.compile(static_cast<Unit&>(function));
}

types::Object& Compiler::libraryObject(std::string_view packagePath, std::string_view name) {
  runtime_.isLibrary = true;
  const types::Package* package = importer_.import(packagePath, runtime_).package;
  types::Object* object = package ? package->scope.find(source::Symbol(name)) : nullptr;
  if (!object) throw rt::FatalError{"the library lacks " + std::string(packagePath) + "." + std::string(name)};
  return *object;
}

bytecode::Function& Compiler::libraryFunction(std::string_view packagePath, std::string_view name) {
  return context_.functions.declared(libraryObject(packagePath, name).as<types::Func>());
}

const rt::Type* Compiler::libraryType(std::string_view packagePath, std::string_view name) {
  return describe(types::canonical(types::typeOf(&libraryObject(packagePath, name))));
}

std::span<const bytecode::Method> Compiler::methods(const rt::Type* type) {
  return context_.methods.methodSet(origin(type));
}

const bytecode::Method* Compiler::findMethod(const rt::Type* type, std::string_view name) {
  return context_.methods.exportedMethod(origin(type), name);
}

std::string_view Compiler::missingMethod(const rt::Type* type, const rt::Type* interface) {
  const types::MissingMethod missing = types::missingMethod(origin(type), origin(interface));
  return missing ? missing.wanted->name.text() : std::string_view();
}

bytecode::Function& Compiler::dynamicMethod(const rt::Type* type, bytecode::Selector selector) {
  return context_.methods.function(origin(type), selector);
}

const rt::Type* Compiler::pointerTo(const rt::Type* element) { return describe(types::pointerTo(origin(element))); }

const rt::Type* Compiler::sliceOf(const rt::Type* element) { return describe(types::sliceOf(origin(element))); }

const rt::Type* Compiler::arrayOf(int64_t length, const rt::Type* element) {
  return describe(types::arrayOf(origin(element), length));
}

const rt::Type* Compiler::mapOf(const rt::Type* key, const rt::Type* element) {
  return describe(types::mapOf(origin(key), origin(element)));
}

const rt::Type* Compiler::channelOf(bool receives, bool sends, const rt::Type* element) {
  const auto oneWay = sends ? types::ChanDirection::Send : types::ChanDirection::Receive;
  return describe(types::chanOf(origin(element), receives && sends ? types::ChanDirection::Both : oneWay));
}

const rt::Type* Compiler::functionOf(std::span<const rt::Type* const> parameters,
                                     std::span<const rt::Type* const> results, bool variadic) {
  return describe(types::signatureOf(origins(parameters), origins(results), variadic));
}

const rt::Type* Compiler::structOf(std::span<const rt::Field> fields) {
  auto* structure = types::make<types::Struct>();
  for (const rt::Field& field : fields) {
    const std::string path(field.packagePath.view());
    types::Package* owner = &fieldOwners_.try_emplace(path, path, source::Symbol(path)).first->second;
    auto* variable =
        types::make<types::Var>(source::Symbol(field.name.view()), source::kNoPos, owner, origin(field.type));
    variable->isField = true;
    variable->embedded = field.embedded;
    variable->tag = context_.constants.copyText(field.tag.view());
    structure->fields.push_back(variable);
  }
  return describe(types::canonical(structure));
}

}  // namespace gomap::compile
