#include "report/rules/Switches.h"
#include "report/compare/Flags.h"
#include "report/compare/MacroTracer.h"
#include "report/compare/Words.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

namespace odrscan::linking {
namespace {

using Blames = std::vector<Blame>;

/// Questions with equal subjects get one answer, which saves their parses.
using Subject = std::tuple<Question::Kind, Hash, std::optional<UnitID>>;

Subject subjectOf(const Question &Asked) {
  return {Asked.Why,
          Asked.Why == Question::Kind::Missing ? hashText(Asked.At.File)
                                               : Asked.Key,
          Asked.Other};
}

std::map<Subject, Question> distinctQuestions(Symptoms &Found) {
  std::map<Subject, Question> All;
  for (const Symptom &Each : Found.all())
    if (const std::optional<Question> &Asked = Each.Asked)
      All.try_emplace(subjectOf(*Asked), *Asked);
  return All;
}

/// "STB_IMAGE_IMPLEMENTATION", "DEFINE_GLOBALS", "CATCH_CONFIG_MAIN"
bool asksForDefinitions(llvm::StringRef Macro) {
  return llvm::Regex("(^|_)(IMPL|IMPLEMENT|IMPLEMENTATION|DEFINE|MAIN)($|_)")
      .match(Macro);
}

/// The macros that the conditions of \p File read, each with its condition.
std::vector<std::pair<std::string, const Condition *>>
macrosTestedIn(const UnitView &View, llvm::StringRef File) {
  std::vector<std::pair<std::string, const Condition *>> All;
  for (const auto &[Position, Entered] : llvm::enumerate(View.inclusions()))
    if (View.text(Entered.Path) == File)
      for (const Condition &Test : View.conditionsOf(Position))
        for (const TextID Name :
             llvm::concat<const TextID>(Test.Tested, Test.Expanded))
          All.emplace_back(View.text(Name), &Test);
  return All;
}

Blame blameMacro(const std::string &Name, Place At, std::string Help) {
  return {.Kind = "macro",
          .Name = Name,
          .Subject = "macro " + quote(Name) + " is",
          .At = std::move(At),
          .Help = std::move(Help)};
}

/// The macro by which the unit asks a header for the definition at \p At.
std::optional<Blame> findRequest(const UnitView &View, const Place &At) {
  for (const auto &[Name, Test] : macrosTestedIn(View, At.File)) {
    const MacroChange *Set = View.macroAt(Name, Test->At);
    if (!Test->Holds || At.Line < Test->At.Line || Test->EndLine < At.Line ||
        Set == nullptr || !Set->Defined ||
        (Set->At.Inclusion != 0 && !asksForDefinitions(Name)))
      continue;
    const std::string Word = wordForMacro(View.unit(), Name);
    const bool InFile = !View.pathOf(Set->At).empty();
    Blame Found = blameMacro(Name, InFile ? View.placeOf(Set->At) : Place(),
                             "define " + quote(Name) +
                                 " in one source file only: it makes " +
                                 At.File + " emit its definitions");
    Found.Clauses = {
        (InFile ? "set at " + View.describe(Set->At) : "set by " + Word) +
        " for " + View.unit().Source};
    return Found;
  }
  return std::nullopt;
}

/// The flag under which an inline function of C is an ordinary definition.
std::optional<Blame> findOldInline(const Copy &Own) {
  if (Own.Account == nullptr || Own.View->unit().Lang != Language::C ||
      !Own.View->lineAt(Own.Account->NameAt.At).contains("inline"))
    return std::nullopt;
  const Unit &Command = Own.View->unit();
  const llvm::Regex Old("^(-std=(c|gnu)(89|90)|-ansi|-fgnu89-inline)$");
  for (const std::string &Word : Command.Arguments)
    if (Old.match(Word))
      return Blame{.Kind = "flag",
                   .Name = Word,
                   .Subject = "flag " + Word +
                              " makes each unit emit an 'inline' function, "
                              "and is given",
                   .Clauses = {"for " + Command.Source},
                   .Help = "declare it 'static inline', which means the same "
                           "in every version of C"};
  return std::nullopt;
}

/// Traces why two units make different symbols of one declaration.
class RenameTracer {
public:
  RenameTracer(const UnitView &User, const UnitView &Definer, Blames &Found)
      : User(User), Definer(Definer), Macros({&User, &Definer}, Found) {}

  /// The macros and conditions in the declaration and in the aliases it uses.
  void traceDeclaration(const Evidence &Account) {
    traceMacros(Account.Macros, Account.Begin);
    std::set<uint32_t> Seen;
    for (std::vector<uint32_t> Left = Account.Needs; !Left.empty();) {
      const uint32_t Position = Left.back();
      Left.pop_back();
      const Dependency &Used = User.dependency(Position);
      if (Used.Kind != DependencyKind::Alias || !Seen.insert(Position).second)
        continue;
      Macros.through(User.text(Used.Name), [&] {
        traceMacros(Used.Macros, Used.At);
        return true;
      });
      llvm::append_range(Left, Used.Needs);
    }
  }

  /// The macros whose values are namespaces of \p Name and not of \p Other.
  void traceNamespaces(const UnitContext &Context, Spot At,
                       llvm::StringRef Name, llvm::StringRef Other) {
    auto Has = [](llvm::StringRef Full, llvm::StringRef Scope) {
      return Full.contains(Scope) || Full.starts_with(Scope.drop_front(2));
    };
    for (const MacroChange &Change : Context.Macros) {
      const std::string Scope =
          "::" + llvm::StringRef(User.text(Change.Value)).trim().str() + "::";
      if (Has(Name, Scope) && !Has(Other, Scope))
        traceMacros(Change.Name, At);
    }
  }

private:
  void traceMacros(llvm::ArrayRef<TextID> Names, Spot At) {
    const llvm::ArrayRef<Spot> Starts =
        Definer.inclusionsOf(User.fileOf(At).Content);
    if (Starts.empty() || Macros.traceBranch(0, At, EndOfUnit))
      return;
    for (const TextID Name : Names)
      Macros.traceMacro(User.text(Name),
                        {At, Spot{Starts.front().Inclusion, At.Line}});
  }

  const UnitView &User;
  const UnitView &Definer;
  MacroTracer Macros;
};

class Answerer {
public:
  explicit Answerer(const Snapshot &Index) : Index(Index), Copies(Index) {}

  Blames answer(const Question &Asked) {
    if (!Asked.Other)
      return whyMissing(Asked);
    return Asked.Why == Question::Kind::Repeated
               ? whyRepeated(Asked, *Asked.Other)
               : whyRenamed(Asked, *Asked.Other);
  }

private:
  const UnitView *viewOf(UnitID ID) { return Copies.find(ID, ContextKey).View; }

  Blames whyRepeated(const Question &Asked, UnitID Other) {
    Blames Requests;
    Blames Flags;
    size_t Askers = 0;
    for (const UnitID ID : {Asked.Own, Other}) {
      const UnitView *View = viewOf(ID);
      if (View == nullptr)
        return {};
      if (std::optional<Blame> Found = findRequest(*View, Asked.At)) {
        addBlame(Requests, std::move(*Found));
        ++Askers;
      }
      if (std::optional<Blame> Found =
              findOldInline(Copies.find(ID, Asked.Key)))
        addBlame(Flags, std::move(*Found));
    }
    return Askers == 2 ? Requests : Flags;
  }

  Blames whyMissing(const Question &Asked) {
    const UnitView *View = viewOf(Asked.Own);
    if (View == nullptr || emitsDefinitions(Asked.At.File))
      return {};
    for (const auto &[Name, Test] : macrosTestedIn(*View, Asked.At.File)) {
      if (Test->Holds || Test->EndLine < Asked.At.Line ||
          !asksForDefinitions(Name) || View->macroAt(Name, Test->At) != nullptr)
        continue;
      Blame Found = blameMacro(Name, View->placeOf(Test->At),
                               "define " + quote(Name) + " before including " +
                                   Asked.At.File + ", in one source file");
      Found.Clauses = {"not set for " + View->unit().Source,
                       "no unit emits what stands under it at " +
                           View->describe(Test->At)};
      return {Found};
    }
    return {};
  }

  Blames whyRenamed(const Question &Asked, UnitID Other) {
    const Copy Own = Copies.find(Asked.Own, Asked.Key);
    const UnitView *Definer = viewOf(Other);
    if (Own.Account == nullptr || Definer == nullptr)
      return {};
    const Spot At = Own.Account->Begin;
    if (Definer->inclusionsOf(Own.View->fileOf(At).Content).empty())
      return {};
    Blames Found;
    RenameTracer Tracer(*Own.View, *Definer, Found);
    Tracer.traceDeclaration(*Own.Account);
    if (const auto &Context =
            Index.evidenceFrom(Asked.Own, ContextKey)->Context)
      Tracer.traceNamespaces(*Context, At, Asked.Name, Asked.OtherName);
    auto Differs = [&Asked](llvm::StringRef Word) {
      return llvm::StringRef(Asked.Name).contains(Word) !=
             llvm::StringRef(Asked.OtherName).contains(Word);
    };
    if (Found.empty() && (Differs("noexcept") || Differs("char8_t")))
      if (std::optional<Blame> Flag =
              blameDialectFlag({&Own.View->unit(), &Definer->unit()}))
        Found.push_back(std::move(*Flag));
    return Found;
  }

  /// Whether some unit has a strong definition that is written in \p File.
  bool emitsDefinitions(llvm::StringRef File) {
    if (!Emitting) {
      Emitting.emplace();
      for (const UnitContent &Content : Index.Contents)
        for (const Symbol &Each : Content.Symbols.Named)
          if (Each.Bind == Binding::Strong)
            Emitting->insert(Each.At.File);
    }
    return Emitting->contains(File);
  }

  const Snapshot &Index;
  CopyFinder Copies;
  std::optional<llvm::StringSet<>> Emitting;
};

void apply(const Blames &Answer, const Question &Asked, Symptom &To) {
  Finding &Draft = To.Draft;
  Draft.Causes.clear();
  Draft.Help.clear();
  llvm::erase(To.Faults, Asked.Replaces);
  for (const Blame &Each : Answer) {
    Draft.Causes.push_back(Each.toCause());
    if (!llvm::is_contained(Draft.Help, Each.Help))
      Draft.Help.push_back(Each.Help);
    To.Faults.push_back(nameOf(Draft.Broken).str() + " switch " + Each.Name);
  }
}

} // namespace

void requestSwitches(Symptoms &Found,
                     std::map<UnitID, std::set<Hash>> &Wanted) {
  for (const auto &[About, Asked] : distinctQuestions(Found)) {
    Wanted[Asked.Own].insert(ContextKey);
    if (!Asked.Other)
      continue;
    Wanted[Asked.Own].insert(Asked.Key);
    Wanted[*Asked.Other].insert(
        Asked.Why == Question::Kind::Repeated ? Asked.Key : ContextKey);
  }
}

void blameSwitches(const Snapshot &Index, Symptoms &Found) {
  Answerer Ask(Index);
  std::map<Subject, Blames> Answers;
  for (const auto &[About, Asked] : distinctQuestions(Found))
    Answers[About] = Ask.answer(Asked);
  for (Symptom &Each : Found.all())
    if (const std::optional<Question> &Asked = Each.Asked)
      if (const Blames &Answer = Answers.at(subjectOf(*Asked)); !Answer.empty())
        apply(Answer, *Asked, Each);
}

} // namespace odrscan::linking
