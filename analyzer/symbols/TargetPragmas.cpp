#include "analyzer/symbols/TargetPragmas.h"
#include "analyzer/symbols/Linkage.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

/// Joins the strings in the rest of a pragma. GCC expands no macro there.
std::string readOptions(Preprocessor &PP) {
  std::string Options;
  Token Next{};
  for (PP.LexUnexpandedToken(Next); Next.isNot(tok::eod);
       PP.LexUnexpandedToken(Next))
    if (Next.is(tok::string_literal))
      Options += StringRef(PP.getSpelling(Next)).trim('"');
    else if (Next.is(tok::comma))
      Options += ',';
  return Options;
}

} // namespace

class TargetPragmas::Handler : public PragmaHandler {
public:
  Handler(StringRef Name, TargetPragmas &Log) : PragmaHandler(Name), Log(Log) {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer Introducer,
                    Token &) override {
    TargetChoice Now =
        Log.Steps.empty() ? TargetChoice() : Log.Steps.back().InForce;
    if (getName() == "push_options") {
      Log.Pushed.push_back(Now);
    } else if (getName() == "reset_options") {
      Now = {};
    } else if (getName() == "target") {
      Now.Options += (Now.Options.empty() ? "" : ",") + readOptions(PP);
      Now.At = Introducer.Loc;
    } else if (!Log.Pushed.empty()) {
      Now = std::move(Log.Pushed.back());
      Log.Pushed.pop_back();
    }
    if (!Log.Steps.empty() || !Now.Options.empty())
      Log.Steps.push_back({Introducer.Loc, std::move(Now)});
  }

private:
  TargetPragmas &Log;
};

TargetPragmas::TargetPragmas(Preprocessor &PP)
    : Sources(PP.getSourceManager()) {
  for (const StringRef Name :
       {"target", "push_options", "pop_options", "reset_options"})
    PP.AddPragmaHandler("GCC", new Handler(Name, *this));
}

const TargetChoice *
TargetPragmas::choiceFor(const FunctionDecl &Function) const {
  if (Steps.empty() || Function.isImplicit())
    return nullptr;
  const NamedDecl *Pattern = patternOf(Function);
  for (const Decl *Each : (Pattern ? *Pattern : Function).redecls()) {
    if (Each->getLocation().isInvalid())
      continue;
    const auto After = llvm::partition_point(Steps, [&](const Step &Taken) {
      return Sources.isBeforeInTranslationUnit(Taken.From, Each->getLocation());
    });
    if (After != Steps.begin() && !std::prev(After)->InForce.Options.empty())
      return &std::prev(After)->InForce;
  }
  return nullptr;
}

} // namespace odrscan::symbols
