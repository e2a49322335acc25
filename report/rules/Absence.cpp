#include "report/rules/Absence.h"
#include "report/rules/Faults.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace odrscan::linking {
namespace {

using llvm::formatv;
using llvm::sys::path::filename;
using Answer = std::optional<Explanation>;

/// A definition of the function that \p Table should have come with, or null.
const Mention *keyFunctionOf(const Product &Whole, const Symbol &Table) {
  const std::optional<SymbolID> Name = Whole.Names.find(Table.KeyFunction);
  if (!Name || Whole.Names.Symbols[*Name].Definers.empty())
    return nullptr;
  return Whole.Names.Symbols[*Name].Definers.front();
}

/// Whether <math.h> declares it, or the project has a prototype of its own for
/// one of the usual functions there.
bool isMathematical(const Symbol &Needed) {
  if (Needed.DeclaredByToolchain &&
      filename(Needed.Declared.File).starts_with("math"))
    return true;
  static const llvm::Regex Usual(
      "^(a?(sin|cos|tan)h?|atan2|exp2?|log(2|10)?|pow|sqrt|cbrt|hypot|fmod|"
      "floor|ceil|round|trunc)[fl]?$");
  return Usual.match(Needed.Name);
}

/// The questions to ask about one undefined symbol.
class Inquiry {
public:
  Inquiry(const Product &Whole, const NearMisses &Similar, ModuleID In,
          const Unresolved &Missing, llvm::StringRef Symbol)
      : Whole(Whole), Similar(Similar), In(In), Holder(Whole.Modules[In]),
        Missing(Missing), Record(Missing.Reference->Record), Symbol(Symbol),
        Name(Whole.Names.find(Symbol)), Parts(takeApart(Symbol)),
        Loaded(Whole.withLibraries(In)) {}

  /// A C driver leaves out the C++ runtime.
  Answer askDriver() const {
    const Link *Command = Holder.Command;
    const bool FromRuntime =
        Symbol.starts_with("__cxa_") || Symbol.starts_with("__gxx_") ||
        Symbol.starts_with("_ZTVN10__cxxabiv1") || Symbol == "__dynamic_cast" ||
        isAllocationFunction(Symbol) ||
        (Parts.Mangled && (Symbol.starts_with("_ZSt") ||
                           (Parts.Scope + "::").starts_with("std::") ||
                           (Record != nullptr && Record->DeclaredByToolchain)));
    auto IsRuntime = [](const LinkInput &Input) {
      return filename(Input.Path).starts_with("libstdc++") ||
             filename(Input.Path).starts_with("libc++");
    };
    if (Command == nullptr || Command->CXXDriver || !FromRuntime ||
        llvm::any_of(Command->Inputs, IsRuntime))
      return std::nullopt;
    return Explanation{
        .Note = "it belongs to the C++ runtime library",
        .Help = formatv("link '{0}' with the C++ driver", Whole.nameOf(In)),
        .Fault = "driver " + Command->Driver,
        .Behind = Cause{"driver", Command->Driver,
                        formatv("'{0}' is linked by {1}, which does not add "
                                "the C++ runtime library",
                                Whole.nameOf(In), Command->Driver)}};
  }

  /// A library of the link has it, but the reference cannot get there.
  Answer askLibraries() const {
    if (!Name)
      return std::nullopt;
    for (const Offer &Each : Whole.Offers[*Name]) {
      const InputFile &File = Whole.Files[Each.File];
      const bool IsInput = llvm::is_contained(Holder.Inputs, Each.File);
      if (!IsInput && !llvm::is_contained(Loaded, File.Shared))
        continue;
      if (File.Shared != NoID &&
          Missing.Reference->Visible != Visibility::Default)
        return found(
            Each.Definer,
            formatv("the reference is hidden, so {0} cannot satisfy it",
                    filename(File.Path)),
            "declare it with default visibility", "hidden");
      return IsInput ? passedOver(Each) : indirect(Each);
    }
    return std::nullopt;
  }

  /// A module of the program has it, and does not export it.
  Answer askPrivate() const {
    for (const Mention *Definer : definers())
      for (const Placement At : Whole.Placements[Definer->Object])
        if (Holder.Command != nullptr && isAtHand(At))
          return notExported(*Definer, At.In);
    return std::nullopt;
  }

  /// The build defines it, outside this link.
  Answer askElsewhere() const {
    for (const Mention *Definer : definers()) {
      if (Definer->Is == Claim::Merged || Symbol == "main")
        continue;
      std::string File = Whole.Names.Objects[Definer->Object].Name;
      for (const Offer &Each : Whole.Offers[*Name])
        if (Each.Definer == Definer)
          File = Whole.Files[Each.File].Path;
      Explanation Result = found(
          Definer,
          formatv("{0} defines it, but the link does not take that in", File),
          formatv("add {0} to the link of '{1}'", File, Whole.nameOf(In)),
          "unlinked " + File);
      Result.IsNear = false;
      return Result;
    }
    return std::nullopt;
  }

  /// The key function is there, and came without the type information.
  Answer askTypeInformation() const {
    const Mention *Definer = Record != nullptr && Symbol.starts_with("_ZTI")
                                 ? keyFunctionOf(Whole, *Record)
                                 : nullptr;
    if (Definer == nullptr)
      return std::nullopt;
    const std::string Source = sourceOf(Whole, Definer->Object);
    Explanation Result = found(
        Definer,
        Source + " defines the class's key function, but no type information",
        "give -fno-rtti to all units that use the class, or to none",
        "-fno-rtti");
    if (Whole.Names.isUnit(Definer->Object) &&
        llvm::is_contained(Whole.Index.Units[Definer->Object].Arguments,
                           "-fno-rtti"))
      Result.Behind =
          Cause{"flag", "-fno-rtti", Source + " is compiled with -fno-rtti"};
    return Result;
  }

  Answer askTemplate() const {
    const Absence Why = Record != nullptr ? Record->Why : Absence::Declared;
    if (Why == Absence::NoImplicitTemplates)
      return Explanation{
          .Note = "only explicit instantiations are emitted, and there is none "
                  "of this instance",
          .Help = instantiate("in one unit") + ", or drop the flag",
          .Fault = "-fno-implicit-templates",
          .Behind =
              Cause{"flag", "-fno-implicit-templates",
                    user() + " is compiled with -fno-implicit-templates"}};
    if (Why != Absence::TemplateWithoutBody && Why != Absence::ExternTemplate)
      return std::nullopt;
    const std::vector<Variant> Bodies = Whole.Index.variantsOf(Record->Pattern);
    const std::string Body = Bodies.empty() ? "" : spell(Bodies.front().At);
    Explanation Result = explainInstance(Why, Body);
    Result.Fault = formatv("template {0} {1}", Result.Fault,
                           Bodies.empty() ? std::to_string(Record->Pattern)
                                          : Bodies.front().At.File);
    Result.IsNear = !Bodies.empty() && Why == Absence::TemplateWithoutBody;
    return Result;
  }

  Answer askInline() const {
    for (const Variant &Body : Whole.Index.variantsOf(hashText(Symbol)))
      if (Body.Def->Link == Linkage::Shared &&
          !llvm::binary_search(Body.Units, Missing.Reference->Object))
        return Explanation{
            .Note = formatv("it is defined inline at {0}, so only a unit that "
                            "sees the body and uses it emits a copy",
                            spell(Body.At)),
            .Help = "move the body to the header, or remove 'inline'",
            .IsNear = true};
    if (Record == nullptr || Record->Why != Absence::InlineWithoutBody)
      return std::nullopt;
    if (Whole.Index.Units[Missing.Reference->Object].Lang == Language::C)
      return Explanation{.Note = "it is inline, and in C that emits no symbol",
                         .Help = "declare it 'extern inline' in one unit, or "
                                 "make it 'static inline'"};
    return Explanation{
        .Note = formatv("it is declared inline, but {0} sees no body", user()),
        .Help = "define it in the header that declares it"};
  }

  Answer askNearMisses() const {
    std::optional<NearMiss> Near =
        Similar.find(Symbol, [this](ObjectID ID) { return isAtHand(ID); });
    if (!Near)
      Near = findOutsideNamespace();
    if (!Near)
      return std::nullopt;
    Explanation Result = explainMiss(*Near);
    if (Near->Differs == Miss::DefinedAsC ||
        Near->Differs == Miss::DefinedAsCXX)
      Result.Behind =
          Cause{"linkage", "extern \"C\"", std::exchange(Result.Note, ""),
                Near->Differs == Miss::DefinedAsC && Record != nullptr
                    ? Record->Declared
                    : placeOf(Whole, *Near->Definer)};
    Result.IsNear = !Whole.Names.isToolchain(Near->Definer->Object);
    Result.IsMisnamed = Result.IsNear;
    Result.MayBeSwitched =
        !Result.Behind && Whole.Names.isUnit(Near->Definer->Object);
    return Result;
  }

  /// A definition was written without its class or namespace.
  Answer askScopes() const {
    for (const Mention *Definer : Similar.inOuterScopes(Parts)) {
      if (Definer->Is != Claim::Strong || Definer->Record == nullptr ||
          Record == nullptr || Definer->Record->Type != Record->Type ||
          !isAtHand(Definer->Object))
        continue;
      return Explanation{
          .Note = formatv("{0} defines '{1}' instead, outside '{2}'",
                          sourceOf(Whole, Definer->Object),
                          llvm::demangle(Definer->Record->Name), Parts.Scope),
          .Help = formatv("define it as '{0}::{1}'", Parts.Scope, Parts.Base),
          .Fault = scopeFault(),
          .Meant = Definer};
    }
    return std::nullopt;
  }

  Answer askInternals() const {
    for (const Hash Key : Similar.internalsNamed(Parts))
      for (const Variant &Each : Whole.Index.variantsOf(Key))
        if (llvm::any_of(Each.Units,
                         [this](UnitID ID) { return isAtHand(ID); }))
          return Explanation{
              .Note = formatv("'{0}' at {1} has internal linkage, so no other "
                              "unit can use it",
                              Each.Def->Name, spell(Each.At)),
              .Help = "if that one is meant, remove 'static', or add 'extern' "
                      "to a constant",
              .Fault = scopeFault()};
    return std::nullopt;
  }

  /// A friend in a class template is an ordinary function for each instance.
  Answer askFriends() const {
    const std::optional<Place> Template = Similar.templateNamed(Parts);
    if (!Template || Parts.OfTemplate ||
        !llvm::StringRef(Parts.Signature).contains('<'))
      return std::nullopt;
    return Explanation{
        .Note = formatv("it is declared as an ordinary function, which the "
                        "template '{0}' at {1} does not define",
                        Parts.Base, spell(*Template)),
        .Help = formatv("define it or, if it is a friend that means the "
                        "template, declare that first and befriend '{0}<>'",
                        Parts.Base),
        .Fault = "friend " + spell(*Template)};
  }

  Explanation giveUp() const {
    if (Symbol == "main")
      return {.Help = "add the unit that defines 'main' to the link"};
    if (Record != nullptr && Record->Kind == SymbolKind::Variable &&
        Parts.Scope.empty() && Record->TypeText.starts_with("const ") &&
        !llvm::StringRef(Record->TypeText).contains('*') &&
        Whole.Index.Units[Missing.Reference->Object].Lang == Language::CXX)
      return {.Note = "no unit defines it with external linkage",
              .Help = "define it with 'extern': without that, a constant of "
                      "C++ is private to its unit"};
    if (Record != nullptr && !Parts.Mangled && isMathematical(*Record))
      return {.Note = "it belongs to the C library's mathematical part",
              .Help = "add -lm to the link, after the objects",
              .Fault = "-lm"};
    const bool IsData = Parts.Signature.empty() && !Parts.Scope.empty();
    return {.Note = Record != nullptr && Record->Declared.Line != 0
                        ? "it is declared at " + spell(Record->Declared) +
                              ", but no unit defines it"
                        : "no unit defines it",
            .Help = IsData ? "define it in one source file, or declare it "
                             "'inline' and initialize it"
                           : "define it, or link the library that does",
            .Fault = scopeFault(),
            .MayBeSwitched = true};
  }

private:
  std::string scopeFault() const {
    return Record == nullptr || Parts.Scope.empty()
               ? ""
               : "scope " + Parts.Scope + " " + Record->Declared.File;
  }

  llvm::ArrayRef<const Mention *> definers() const {
    if (!Name)
      return {};
    return Whole.Names.Symbols[*Name].Definers;
  }

  /// A C header that is included in a namespace. The name alone could be any
  /// member's, so the types must agree too.
  std::optional<NearMiss> findOutsideNamespace() const {
    const std::optional<SymbolID> Plain = Whole.Names.find(Parts.Base);
    if (!Plain || Record == nullptr || Parts.Scope.empty())
      return std::nullopt;
    for (const Mention *Definer : Whole.Names.Symbols[*Plain].Definers)
      if (const odrscan::Symbol *Other = Definer->Record;
          Other != nullptr && Other->Type == Record->Type &&
          Other->Parameters == Record->Parameters)
        return NearMiss{Miss::DefinedAsC, Definer};
    return std::nullopt;
  }

  bool isAtHand(Placement At) const {
    return llvm::is_contained(Loaded, At.In) ||
           llvm::is_contained(Holder.Inputs, Whole.Modules[At.In].File);
  }

  bool isAtHand(ObjectID ID) const {
    return llvm::any_of(Whole.Placements[ID],
                        [this](Placement At) { return isAtHand(At); });
  }

  std::string user() const {
    return sourceOf(Whole, Missing.Reference->Object);
  }

  static Explanation found(const Mention *Definer, std::string Note,
                           std::string Help, std::string Fault) {
    return {.Note = std::move(Note),
            .Help = std::move(Help),
            .Fault = std::move(Fault),
            .Meant = Definer,
            .IsNear = true};
  }

  Explanation passedOver(const Offer &Early) const {
    const InputFile &File = Whole.Files[Early.File];
    const llvm::StringRef Library = filename(File.Path);
    const bool IsArchive = File.Kind == FileKind::Archive;
    return found(
        Early.Definer,
        formatv("{0} defines it, but comes before the reference in the link, "
                "and {1}",
                Library,
                IsArchive ? "the linker does not go back to an archive"
                          : "--as-needed drops it there"),
        formatv("move {0} after its users{1}", Library,
                IsArchive ? ", or put them between --start-group and "
                            "--end-group"
                          : ""),
        "order " + File.Path);
  }

  Explanation indirect(const Offer &Far) const {
    const llvm::StringRef Library = filename(Whole.Files[Far.File].Path);
    return found(
        Far.Definer,
        formatv("{0} defines it, but only another library links that", Library),
        formatv("add {0} to the link of '{1}'", Library, Whole.nameOf(In)),
        "unlinked " + Whole.Files[Far.File].Path);
  }

  Explanation notExported(const Mention &Definer, ModuleID Owner) const {
    const bool Hidden = Definer.Visible == Visibility::Hidden;
    return found(&Definer,
                 formatv("{0} defines it, but {1}", Whole.nameOf(Owner),
                         Hidden ? "with hidden visibility"
                                : "its link does not export it"),
                 Hidden ? "give it default visibility"
                        : "export it: see the version script and "
                          "--exclude-libs",
                 "");
  }

  std::string instantiate(llvm::StringRef Where) const {
    const std::string Full = llvm::demangle(Symbol);
    const llvm::StringRef OfTable = llvm::StringRef(Full).split(" for ").second;
    const llvm::StringRef Class =
        OfTable.empty() ? llvm::StringRef(Parts.Scope) : OfTable;
    // Only a function template's symbol holds its result type.
    const bool IsMember = Class.ends_with(">") &&
                          (!OfTable.empty() || Full.starts_with(Parts.Scope));
    return IsMember
               ? formatv("add 'template class {0};' {1}", Class, Where).str()
               : formatv("add 'template {0};' {1}", Full, Where).str();
  }

  Explanation explainInstance(Absence Why, const std::string &Body) const {
    const llvm::ArrayRef<ObjectID> Instantiating =
        Similar.instantiatorsOf(Parts.Scope);
    const auto *OfClass = llvm::find_if(Instantiating, [this](ObjectID ID) {
      return !Whole.Index.definitionIn(ID, Record->Pattern);
    });
    if (OfClass != Instantiating.end() && !Body.empty())
      return {.Note = formatv("{0} instantiates '{1}' explicitly, but skips "
                              "this member, whose body at {2} it does not see",
                              sourceOf(Whole, *OfClass), Parts.Scope, Body),
              .Help = "instantiate the class where all its bodies are visible",
              .Fault = "sight"};
    if (Why == Absence::ExternTemplate)
      return {.Note = "'extern template' promises an explicit instantiation, "
                      "and no unit has one",
              .Help = instantiate("in one unit") +
                      ", or remove the 'extern template'",
              .Fault = "extern"};
    if (Body.empty())
      return {.Note = "no unit has the body of its template",
              .Help = "define the template in the header that declares it"};
    const Mention *OfOthers = Similar.instanceOf(Record->Pattern);
    if (OfOthers != nullptr)
      return {.Note = formatv("the template's body is at {0}, and {1} "
                              "instantiates it for other arguments only",
                              Body, sourceOf(Whole, OfOthers->Object)),
              .Help = instantiate("to " + sourceOf(Whole, OfOthers->Object))};
    return {.Note = formatv("the template's body is at {0}, where {1} does not "
                            "see it",
                            Body, user()),
            .Help =
                "move the body to the header, or " + instantiate("after it")};
  }

  Explanation explainLinkage(const NearMiss &Near) const {
    const std::string Source = sourceOf(Whole, Near.Definer->Object);
    const std::string Fault = "linkage " + Source;
    if (Near.Differs == Miss::DefinedAsC)
      return found(
          Near.Definer,
          formatv("{0} defines '{1}' with C linkage, but {2} declares it with "
                  "C++ linkage",
                  Source, Parts.Base, user()),
          Record != nullptr && Record->Declared.Line != 0
              ? "put the declaration at " + spell(Record->Declared) +
                    " inside extern \"C\""
              : "declare it extern \"C\"",
          Fault);
    const std::string Mangled =
        llvm::demangle(Whole.Names.Symbols[Near.Definer->Name].Name);
    if (llvm::sys::path::extension(Source) == ".c")
      return found(
          Near.Definer,
          formatv("{0} is compiled as C++, so it defines '{1}' instead", Source,
                  Mangled),
          formatv("compile {0} with the C compiler, or with -x c", Source),
          Fault);
    return found(Near.Definer,
                 formatv("{0} defines '{1}' with C++ linkage, but {2} asks for "
                         "C linkage",
                         Source, Mangled, user()),
                 "declare it extern \"C\" before its definition", Fault);
  }

  Explanation explainMiss(const NearMiss &Near) const {
    if (Near.Differs == Miss::DefinedAsC || Near.Differs == Miss::DefinedAsCXX)
      return explainLinkage(Near);
    const ObjectFile &Object = Whole.Names.Objects[Near.Definer->Object];
    const std::string Origin = Object.From != nullptr
                                   ? Object.From->Path
                                   : sourceOf(Whole, Near.Definer->Object);
    const std::string Note =
        formatv("{0} defines '{1}' instead", Origin,
                llvm::demangle(Whole.Names.Symbols[Near.Definer->Name].Name));
    if (Near.Differs == Miss::Signature)
      return found(Near.Definer, Note + ", which has another signature",
                   "make the declaration and the definition agree", "");
    if (Near.Differs == Miss::Version)
      return found(Near.Definer,
                   Note + ", which has another inline namespace or ABI tag",
                   formatv("compile {0} against the headers that {1} is built "
                           "from",
                           user(), Origin),
                   "version " + Origin);
    Explanation Result =
        found(Near.Definer, Note,
              "give _GLIBCXX_USE_CXX11_ABI one value on both sides", "cxx11");
    Result.Behind = Cause{"macro", "_GLIBCXX_USE_CXX11_ABI",
                          formatv("{0} and {1} are built for different ABIs of "
                                  "libstdc++ (_GLIBCXX_USE_CXX11_ABI)",
                                  user(), Origin)};
    return Result;
  }

  const Product &Whole;
  const NearMisses &Similar;
  ModuleID In;
  const Module &Holder;
  const Unresolved &Missing;
  const odrscan::Symbol *Record;
  llvm::StringRef Symbol;
  std::optional<SymbolID> Name; ///< Unset if nothing mentions a key function.
  NameParts Parts;
  std::vector<ModuleID> Loaded;
};

} // namespace

Explanation Explainer::explain(ModuleID In, const Unresolved &Missing) {
  if (!Similar)
    Similar.emplace(Whole);
  const Inquiry Ask(Whole, *Similar, In, Missing, subjectOf(Whole, Missing));
  for (const auto Question :
       {&Inquiry::askLibraries, &Inquiry::askPrivate, &Inquiry::askDriver,
        &Inquiry::askElsewhere, &Inquiry::askTypeInformation,
        &Inquiry::askTemplate, &Inquiry::askInline, &Inquiry::askNearMisses,
        &Inquiry::askScopes, &Inquiry::askInternals, &Inquiry::askFriends})
    if (Answer Found = (Ask.*Question)())
      return std::move(*Found);
  return Ask.giveUp();
}

llvm::StringRef subjectOf(const Product &Whole, const Unresolved &Missing) {
  const Symbol *Record = Missing.Reference->Record;
  const NamedSymbol &Own = Whole.Names.Symbols[Missing.Name];
  if (Record == nullptr || Record->KeyFunction.empty())
    return Own.Name;
  // A version script may export the function and keep the table private.
  const Mention *Key = keyFunctionOf(Whole, *Record);
  const bool CameAlone = Key != nullptr && (Own.Definers.empty() ||
                                            Whole.Offers[Missing.Name].size() <
                                                Whole.Offers[Key->Name].size());
  return CameAlone ? Own.Name : llvm::StringRef(Record->KeyFunction);
}

} // namespace odrscan::linking
