#include "analyzer/engine/Parse.h"
#include "analyzer/engine/Headroom.h"
#include "analyzer/engine/Trace.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Parse/Parser.h"
#include "clang/Sema/EnterExpressionEvaluationContext.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace odrscan::engine {

struct Parse::Progress {
  EnterExpressionEvaluationContext Evaluated;
  Sema::ModuleImportState Imports = Sema::ModuleImportState::FirstDecl;
  bool Started = false;
  bool Ended = false;
};

Parse::Parse(Frontend &Front, const ParseCommand &Command, Trace *Follower)
    : Front(Front), Tokens(Front.preprocessor(), Front.files()) {
  CompilerInstance &Compiler = Front.compiler();
  Preprocessor &PP = Front.preprocessor();
  Compiler.createASTContext();
  makeHeadroom(Compiler.getASTContext());
  Records = std::make_unique<Recorder>(Compiler.getASTContext(), Front.files(),
                                       Tokens, Compiler.getCodeGenOpts(),
                                       Command.NoImplicitTemplates);
  Semantics =
      std::make_unique<Sema>(PP, Compiler.getASTContext(), Records->consumer());
  Syntax =
      std::make_unique<Parser>(PP, *Semantics, /*SkipFunctionBodies=*/false);
  if (Follower)
    PP.setTokenWatcher([this, Follower](const Token &Next) {
      if (Follower->see(Next))
        Tokens.add(Next);
    });
  else
    PP.setTokenWatcher([this](const Token &Next) { Tokens.add(Next); });
  PP.EnterMainSourceFile();
  Syntax->Initialize();
  State.reset(new Progress{
      {*Semantics, Sema::ExpressionEvaluationContext::PotentiallyEvaluated}});
}

Parse::~Parse() = default;

SourceLocation Parse::position() const {
  return Syntax->getCurToken().getLocation();
}

bool Parse::run(llvm::function_ref<bool(SourceLocation)> Pause) {
  while (!State->Ended && Front.error().empty()) {
    if (Pause(position()))
      return true;
    Parser::DeclGroupPtrTy Group;
    State->Ended = std::exchange(State->Started, true)
                       ? Syntax->ParseTopLevelDecl(Group, State->Imports)
                       : Syntax->ParseFirstTopLevelDecl(Group, State->Imports);
    if (Group && !State->Ended)
      Records->consumer().HandleTopLevelDecl(Group.get());
  }
  return false;
}

llvm::Expected<UnitRecords> Parse::finish() {
  run([](SourceLocation) { return false; });
  if (Front.preprocessor().isInNamedModule())
    return llvm::createStringError("named modules are not supported");
  if (!Front.error().empty())
    return llvm::createStringError(Front.error());
  for (Decl *Alias : Semantics->WeakTopLevelDecls())
    Records->consumer().HandleTopLevelDecl(DeclGroupRef(Alias));
  return Records->finish();
}

} // namespace odrscan::engine
