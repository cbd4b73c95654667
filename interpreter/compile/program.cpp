#include "compile/program.h"

#include "compile/body.h"
#include "compile/compiler.h"

namespace gomap::compile {
namespace {

// The functions that start a package, in the order in which they run.
void appendSteps(Context& context, const check::CheckedPackage& package, std::vector<const Unit*>& steps) {
  Functions& functions = context.functions;
  const std::string& path = package.package->path;
  if (!package.initializers.empty()) {
    Unit& unit = functions.makeProcedure(path + ".init", package.initializers.front().value->pos);
    unit.generate = [&](Unit& self) { Body(context, self, {}).initializers(package.initializers); };
    steps.push_back(&unit);
  }
  for (size_t index = 0; index < package.initFunctions.size(); ++index) {
    steps.push_back(&functions.initFunction(package.initFunctions[index], index));
  }
  if (!package.statements.empty()) {
    Unit& unit = functions.makeProcedure(path + ".main", package.statements.front()->pos);
    unit.generate = [&](Unit& self) { Body(context, self, {}).topLevel(package.statements); };
    steps.push_back(&unit);
  }
}

}  // namespace

Program::Program(check::Checker& checker, check::Importer& importer, const source::FileSet& files, Options options)
    : compiler_(std::make_unique<Compiler>(checker, importer, files, options)) {}

Program::~Program() = default;

bytecode::Function& Program::entry(std::span<const check::CheckedPackage* const> packages) {
  Context& context = compiler_->context();
  std::vector<const Unit*> steps;
  for (const check::CheckedPackage* package : packages) appendSteps(context, *package, steps);
  if (types::Func* main = packages.back()->main) steps.push_back(&context.functions.declared(main));

  Unit& entry = context.functions.makeProcedure("runtime.main", source::kNoPos);
  entry.isWrapper = true;
  Emitter code(entry);
  code.allocate(bytecode::kHeaderSize);
  for (const bytecode::Function* step : steps) code.emit(Op::Call, code.top(), 0, 0, 0, step);
  code.emit(Op::Return);
  return entry;
}

std::vector<const bytecode::Function*> Program::compileReachable() {
  Functions& functions = compiler_->context().functions;
  std::vector<const bytecode::Function*> reached;
  // Compiling a function adds those that it mentions.
  for (size_t index = 0; index < functions.all().size(); ++index) {
    Unit& unit = functions.all()[index];
    if (unit.inLibrary || unit.position == source::kNoPos) continue;
    functions.compile(unit);
    reached.push_back(&unit);
  }
  return reached;
}

bytecode::Linker& Program::linker() { return *compiler_; }

}  // namespace gomap::compile
