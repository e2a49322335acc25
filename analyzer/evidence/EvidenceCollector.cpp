#include "analyzer/evidence/EvidenceCollector.h"
#include "analyzer/evidence/Anatomy.h"
#include "analyzer/evidence/Changes.h"
#include "analyzer/evidence/Dependencies.h"
#include "analyzer/evidence/Effects.h"
#include "analyzer/evidence/Gist.h"
#include "analyzer/evidence/PreprocessorLog.h"
#include "analyzer/evidence/Shapes.h"
#include "analyzer/evidence/Tokens.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/Names.h"
#include "analyzer/record/Recorder.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace odrscan {
namespace {

const NamedDecl *outermostClassOrSelf(const NamedDecl *D) {
  while (const auto *Owner = dyn_cast<TagDecl>(
             D->getLexicalDeclContext()->isRecord() ? D->getLexicalDeclContext()
                                                    : D->getDeclContext()))
    D = Owner;
  return D;
}

/// Where the text of \p D is. An instance's own range may be that of its
/// template's first declaration, or of an explicit instantiation.
const NamedDecl &writtenAs(const NamedDecl &D) {
  const NamedDecl *Pattern = isInstance(&D) ? patternOf(&D) : nullptr;
  return *(Pattern != nullptr ? Pattern : &D);
}

/// The value of \p Found, without the name of a local type or enumerator that
/// it is about. The tokens tell whether those names are used alike.
Hash valueOf(const Fact &Found, const Anatomy &Parts) {
  const NamedDecl *D = Found.Target;
  if (const auto *Field = dyn_cast_or_null<FieldDecl>(D);
      Field != nullptr && Found.Kind == FactKind::Member &&
      Parts.LocalNames.contains(Field->getParent()->getLocation()))
    return combine(hashText(Field->getName()),
                   Field->getASTContext().getFieldOffset(Field));
  if (!isa_and_present<TagDecl>(D) || Found.Kind != FactKind::Type ||
      D->getParentFunctionOrMethod() == nullptr)
    return Found.Value;
  if (const auto *Enum = dyn_cast<EnumDecl>(D);
      Enum != nullptr && Found.At == D->getLocation())
    return hashText(exactName(Enum->getIntegerType(), D->getASTContext()));
  return Found.At != D->getLocation() && Parts.LocalUses.contains(Found.At)
             ? Parts.LocalUses.lookup(Found.At)
             : Found.Value;
}

/// The project's functions and variables that the unit uses, by key.
void listDeclarations(const DeclContext &Scope, Files &Places,
                      Recorder &Records,
                      llvm::DenseMap<Hash, const NamedDecl *> &ByKey) {
  for (const Decl *D : Scope.decls()) {
    if (isa<NamespaceDecl, LinkageSpecDecl, RecordDecl>(D) && !D->isTemplated())
      listDeclarations(*cast<DeclContext>(D), Places, Records, ByKey);
    else if (isa<FunctionDecl, VarDecl>(D) && D->isUsed() && !D->isImplicit() &&
             !D->isTemplated() && !Places.inToolchain(D->getLocation()))
      ByKey.try_emplace(Records.keyOf(cast<NamedDecl>(D)), cast<NamedDecl>(D));
  }
}

/// Gives a unit's account of one definition after another.
class Accountant {
public:
  Accountant(const ASTContext &AST, PreprocessorLog &Log,
             DependencyTable::KeyFunction KeyOf)
      : Log(Log), Builder(Log.builder()), Effects(AST, Builder.files()),
        Dependencies(Log, KeyOf) {}

  Evidence accountOf(const Recorded &Record) {
    const NamedDecl &D = *Record.Decl;
    const NamedDecl &Text = writtenAs(D);
    const Anatomy Parts = anatomyOf(D, Log);
    Evidence Account;
    Account.Key = Record.Def.Key;
    Account.Name = nameOf(&D);
    Account.Symbol = Record.Symbol;
    Account.Family = Builder.text(nameOf(outermostClassOrSelf(&Text)));
    Account.NameAt = Builder.markOf(Text.getLocation());
    Builder.sampleHeader(Text.getLocation());
    std::tie(Account.Begin, Account.EndLine) =
        Builder.linesOf(Text.getSourceRange());
    Account.Macros = Log.macrosIn(Account.Begin, Account.EndLine);
    Account.Tokens = readTokens(D, Record.Tokens, Parts, Log);
    Account.Facts = factsOf(Record, Parts);
    Account.Assertions = busyAssertions(Parts, Account.Tokens);
    if (&Text != &D)
      Account.PatternName = Builder.text(nameOf(&Text));
    if (const auto *Tag = dyn_cast<TagDecl>(&D))
      Account.Layout = shapeOf(*Tag, Log);
    Dependencies.addTo(Account, D, Parts);
    if (Record.Def.Link == Linkage::Internal)
      Account.Change = changeOf(D);
    return Account;
  }

private:
  std::vector<SeenFact> factsOf(const Recorded &Record, const Anatomy &Parts) {
    std::vector<SeenFact> Facts;
    const SourceRange Whole = writtenAs(*Record.Decl).getSourceRange();
    bool Excused = false;
    for (const Fact &Found : Record.Facts) {
      // The facts of a default argument stand elsewhere, and follow its call's.
      if (!Excused || isWithin(Found.At, Whole))
        Excused = isExcused(Found.At, Parts);
      if (Excused || isSourcePosition(Found.At, Log))
        continue;
      Facts.push_back(
          {combine(valueOf(Found, Parts), Found.Kind), Builder.text(Found.Text),
           Found.Target != nullptr &&
               !Builder.files().inToolchain(Found.Target->getLocation()),
           Builder.markOf(Found.At)});
      addGist(Facts.back(), Found);
    }
    return Facts;
  }

  bool isExcused(SourceLocation At, const Anatomy &Parts) const {
    const auto Holds = [&](SourceRange Range) { return isWithin(At, Range); };
    return llvm::any_of(Parts.DeadBranches, Holds) ||
           llvm::any_of(Parts.VectorHints, Holds) ||
           llvm::any_of(Parts.Assertions, [&](const Assertion &Check) {
             return Holds(Check.Range);
           });
  }

  std::vector<BusyAssertion> busyAssertions(const Anatomy &Parts,
                                            llvm::ArrayRef<SeenToken> Tokens) {
    std::vector<BusyAssertion> Busy;
    for (const Assertion &Check : Parts.Assertions)
      if (const std::optional<Effect> Does = Effects.effectOf(Check.Code))
        Busy.push_back({hashOf(Check, Tokens), *Does});
    llvm::sort(Busy);
    return Busy;
  }

  /// Of its text and, unless it is an instance's, of its expansion.
  Hash hashOf(const Assertion &Check, llvm::ArrayRef<SeenToken> Tokens) {
    const SourceManager &Sources = Builder.sources();
    const Mark Begin = Builder.markOf(Check.Range.getBegin());
    const auto *StandIn = llvm::find_if(Tokens, [&](const SeenToken &Token) {
      return Token.Role == TokenRole::Assertion &&
             Token.Written.At == Begin.At &&
             Token.Written.Column == Begin.Column;
    });
    return combine(hashText(Lexer::getSourceText(
                       Sources.getExpansionRange(Check.Range), Sources,
                       Log.preprocessor().getLangOpts())),
                   StandIn != Tokens.end() ? StandIn->Detail : 0);
  }

  bool isWithin(SourceLocation At, SourceRange Range) const {
    return At.isValid() && Range.isValid() &&
           Builder.sources().isPointWithin(At, Range.getBegin(),
                                           Range.getEnd());
  }

  std::optional<Mark> changeOf(const NamedDecl &D) {
    if (!Changes)
      Changes = findChanges(D.getASTContext(), Builder.files());
    const SourceLocation At = Changes->lookup(D.getCanonicalDecl());
    return At.isValid() ? std::optional(Builder.markOf(At)) : std::nullopt;
  }

  PreprocessorLog &Log;
  ContextBuilder &Builder;
  EffectFinder Effects;
  DependencyTable Dependencies;
  std::optional<llvm::DenseMap<const Decl *, SourceLocation>> Changes;
};

} // namespace

EvidenceCollector::EvidenceCollector(CompilerInstance &Compiler, Files &Places)
    : Compiler(Compiler) {
  Preprocessor &PP = Compiler.getPreprocessor();
  auto Owned = std::make_unique<PreprocessorLog>(PP, Places);
  Log = Owned.get();
  PP.addPPCallbacks(std::move(Owned));
}

std::vector<Evidence>
EvidenceCollector::collect(Recorder &Records, const EvidenceRequest &Request) {
  const auto KeyOf = [&](const NamedDecl *D) { return Records.keyOf(D); };
  Accountant Accounts(Compiler.getASTContext(), *Log, KeyOf);

  std::vector<Evidence> Result;
  llvm::DenseMap<Hash, const NamedDecl *> Declared;
  listDeclarations(*Compiler.getASTContext().getTranslationUnitDecl(),
                   Log->builder().files(), Records, Declared);
  for (const Hash Key : Request.Keys) {
    if (const std::optional<Recorded> Record = Records.find(Key))
      Result.push_back(Accounts.accountOf(*Record));
    else if (const NamedDecl *D = Declared.lookup(Key))
      Result.push_back(Accounts.accountOf({.Decl = D, .Def = {.Key = Key}}));
  }

  Result.push_back({.Key = ContextKey, .Context = Log->builder().finish()});
  for (Evidence &Account : Result)
    Account.From = Request.From;
  return Result;
}

} // namespace odrscan
