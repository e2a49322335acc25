//===--- UndefinedSymbol.cpp - A reference that nothing defines -----------===//
// This is an error only if the link must fail. Whatever could save the link, an
// optimizer or an input that was not seen, lowers it to a warning or to
// nothing.
//===----------------------------------------------------------------------===//

#include "report/link/Meetings.h"
#include "report/rules/Absence.h"
#include "report/rules/SymbolRules.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace odrscan::linking {
namespace {

/// The symbols of GNU ld's default scripts, and those that linkers make up.
bool isDefinedByLinker(llvm::StringRef Name) {
  const bool IsBound = Name.ends_with("_start") || Name.ends_with("_end");
  return Name.starts_with("__start_") || Name.starts_with("__stop_") ||
         (IsBound &&
          llvm::is_contained({"__preinit_array", "__init_array", "__fini_array",
                              "__rela_iplt", "__rel_iplt", "__exidx", "__tdata",
                              "__bss", "__ehdr", "__executable"},
                             Name.rsplit('_').first)) ||
         llvm::is_contained({"end", "_end", "__end__", "edata", "_edata",
                             "etext", "_etext", "__etext", "_DYNAMIC",
                             "_GLOBAL_OFFSET_TABLE_", "_TLS_MODULE_BASE_",
                             "__GNU_EH_FRAME_HDR", "__dso_handle",
                             "__tls_get_addr"},
                            Name);
}

bool keepsInlines(const Unit &Source) {
  return llvm::is_contained(Source.Arguments, "-fkeep-inline-functions");
}

class UndefinedRule {
public:
  UndefinedRule(const Product &Whole, Symptoms &Out)
      : Whole(Whole), Out(Out), Reasons(Whole) {
    for (const auto &[ID, Source] : llvm::enumerate(Whole.Index.Units))
      if (!isBuiltByClang(Source) &&
          (keepsInlines(Source) ||
           !Whole.Index.Contents[ID].Symbols.CompilerSpecific.empty()))
        Unusual.push_back(ID);
  }

  void check(ModuleID In) {
    llvm::DenseMap<SymbolID, Explanation> Explained;
    for (const Unresolved &Missing : Whole.Modules[In].Undefined) {
      if (isDefinedUnseen(Whole.Modules[In], Missing) ||
          isInDiscardedCopy(*Missing.Reference))
        continue;
      const auto [Entry, IsNew] = Explained.try_emplace(Missing.Name);
      if (IsNew)
        Entry->second = Reasons.explain(In, Missing);
      check(In, Missing, Entry->second);
    }
  }

  /// A symbol that is only there if an optimizing unit keeps its own copy.
  void checkBorrowed(SymbolID Name) {
    const NamedSymbol &Named = Whole.Names.Symbols[Name];
    auto MayVanish = [this](const Mention *Each) {
      return Each->Is == Claim::Merged && Each->Kind == SymbolKind::Function &&
             Whole.Index.Units[Each->Object].Optimized;
    };
    if (Named.Definers.empty() || !llvm::all_of(Named.Definers, MayVanish))
      return;
    for (const Mention *Need : Named.Needers) {
      if (Need->Is != Claim::Needed || Need->Record == nullptr ||
          Need->Record->DeclaredByToolchain)
        continue;
      const std::vector<ProgramID> Programs(
          Whole.Presences[Need->Object].Once.set_bits_begin(),
          Whole.Presences[Need->Object].Once.set_bits_end());
      Out.report(
          combine(hashText("borrowed"), Name, Need->Object), Programs,
          [&](Symptom &New) {
            describe({Name, Need},
                     {.Help =
                          "move the body to the header, or define it once "
                          "without 'inline' or by an explicit instantiation",
                      .Meant = Named.Definers.front()},
                     New);
            New.Draft.Message = "'" + New.Draft.Entity + "' may be undefined";
            addDoubt(New.Draft, "only optimizing units have its body, and they "
                                "emit no copy if they inline every call");
          });
    }
  }

private:
  /// The toolchain's own objects are taken to fit each other.
  bool isDefinedUnseen(const Module &Holder, const Unresolved &Missing) const {
    const llvm::StringRef Name = Whole.Names.Symbols[Missing.Name].Name;
    return isDefinedByLinker(Name) ||
           (Holder.Command != nullptr &&
            llvm::is_contained(Holder.Command->Provided, Name)) ||
           (Whole.Names.isToolchain(Missing.Reference->Object) &&
            Name != "main");
  }

  /// The last function that starts before the reference.
  const Definition *functionAround(const Mention &Reference) const {
    const Place &At = Reference.Record->At;
    const Definition *Around = nullptr;
    auto Start = [](const Definition &Def) {
      return std::pair(Def.Line, Def.Column);
    };
    for (const uint32_t Held :
         Whole.Index.Contents[Reference.Object].Readings) {
      if (Whole.Index.Readings[Held].File != At.File)
        continue;
      for (const Definition &Def : Whole.Index.Readings[Held].Definitions)
        if (Def.Kind == EntityKind::Function &&
            Start(Def) <= std::pair(At.Line, At.Column) &&
            (Around == nullptr || Start(*Around) < Start(Def)))
          Around = &Def;
    }
    return Around;
  }

  /// A variant that no link keeps takes its references with it, and is a
  /// finding of another rule.
  bool isInDiscardedCopy(const Mention &Reference) const {
    if (Reference.Record == nullptr)
      return false;
    const Definition *Around = functionAround(Reference);
    if (Around == nullptr || Around->Link != Linkage::Shared ||
        !llvm::binary_search(Whole.Index.disputedKeys(), Around->Key))
      return false;
    const Copies All =
        emittedCopies(Whole, Around->Key, holdersOf(Whole.Index, Around->Key));
    bool Discarded = false;
    bool Kept = false;
    forEachCircle(Whole, All.Name, All.Mentions, [&](const Circle &Joined) {
      for (const Seat &Each : Joined.Seats)
        if (Each.Of->Object == Reference.Object && Each.Of->emits())
          (Joined.Winner.At.In == Each.At.In && Joined.Winner.Of != Each.Of
               ? Discarded
               : Kept) = true;
    });
    return Discarded && !Kept;
  }

  /// Whether anything speaks for the symbol being undefined at all.
  static bool hasGround(const Module &Holder, const Unresolved &Missing,
                        const Explanation &Why) {
    if (Holder.Origin == ModuleOrigin::Inferred)
      return Why.IsNear && !llvm::sys::path::is_absolute(
                               Missing.Reference->Record->Declared.File);
    return Why.IsNear || Holder.Blind.Object.empty();
  }

  /// GCC and Clang mangle some instances of templates differently.
  bool mayBeMangledOtherwise(const Module &Holder,
                             const Unresolved &Missing) const {
    const Mention &Reference = *Missing.Reference;
    const NameParts Parts = takeApart(Whole.Names.Symbols[Missing.Name].Name);
    if (!Parts.OfTemplate)
      return false;
    if (Reference.Record == nullptr)
      return true;
    return llvm::any_of(Holder.Inputs, [&](FileID ID) {
      const Prebuilt *From = Whole.Files[ID].From;
      return From != nullptr &&
             (!From->Toolchain || (Reference.Record->DeclaredByToolchain &&
                                   Holder.Command->CXXDriver));
    });
  }

  /// --gc-sections keeps the start files and main.
  bool isAlwaysReached(const Mention &Reference) const {
    const Symbol *Record = Reference.Record;
    if (Record == nullptr)
      return Whole.Names.isToolchain(Reference.Object);
    auto IsLTO = [](llvm::StringRef Word) { return Word.starts_with("-flto"); };
    if (Record->Droppable ||
        llvm::any_of(Whole.Index.Units[Reference.Object].Arguments, IsLTO))
      return false;
    const Symbol *Around = nullptr;
    for (const Symbol &Each :
         Whole.Index.Contents[Reference.Object].Symbols.Named)
      if (Each.isDefined() && Each.At.File == Record->At.File &&
          Each.At <= Record->At && (Around == nullptr || Around->At < Each.At))
        Around = &Each;
    return Around != nullptr && Around->Name == "main";
  }

  /// Whether a version script of the program gives the symbol a version. Clang
  /// drops GCC's attribute symver, which is one way to define such a symbol.
  bool isVersioned(ModuleID In, SymbolID Name) const {
    auto Names = [&](const ExportPattern &Each) {
      return !Each.Local && !Each.Version.empty() &&
             Each.Text == Whole.Names.Symbols[Name].Name;
    };
    auto Lists = [&](ModuleID ID) {
      const Link *Command = ID == NoID ? nullptr : Whole.Modules[ID].Command;
      return Command != nullptr && llvm::any_of(Command->VersionScript, Names);
    };
    return Lists(In) || llvm::any_of(Whole.Modules[In].Inputs, [&](FileID ID) {
             return Lists(Whole.Files[ID].Shared);
           });
  }

  /// A unit within the link's reach that GCC may give a definition of \p Name.
  std::string findDefinitionForGCC(ModuleID In, SymbolID Name) const {
    const NamedSymbol &Named = Whole.Names.Symbols[Name];
    const Hash Word = hashText(takeApart(Named.Name).Base);
    for (const UnitID ID : Unusual) {
      const Unit &Source = Whole.Index.Units[ID];
      const bool Spells = llvm::binary_search(
          Whole.Index.Contents[ID].Symbols.CompilerSpecific, Word);
      const bool Keeps =
          keepsInlines(Source) && Whole.Index.definitionIn(ID, Named.Key);
      if ((Spells || Keeps) && isWithinReach(ID, In))
        return Source.Source +
               (Keeps ? " is compiled with -fkeep-inline-functions, so GCC "
                        "emits a copy"
                      : " names it in text that GCC reads otherwise than "
                        "Clang, and may define it");
    }
    return "";
  }

  /// Whether the link names unit \p ID, or a library that holds it.
  bool isWithinReach(UnitID ID, ModuleID In) const {
    auto Holds = [&](FileID File) {
      return llvm::any_of(Whole.Files[File].Parts, [ID](const auto &Part) {
        return llvm::is_contained(Part, ID);
      });
    };
    std::vector<ModuleID> Named = {In};
    for (const FileID File : Whole.Modules[In].Inputs)
      if (Whole.Files[File].Shared != NoID)
        Named.push_back(Whole.Files[File].Shared);
    return llvm::any_of(Whole.withLibraries(Named), [&](ModuleID Each) {
      return llvm::any_of(Whole.Modules[Each].Inputs, Holds);
    });
  }

  /// What may let the link succeed after all, or else empty.
  std::string findEscape(ModuleID In, const Unresolved &Missing,
                         const Explanation &Why) const {
    const Module &Holder = Whole.Modules[In];
    const Mention &Reference = *Missing.Reference;
    if (Holder.Origin == ModuleOrigin::Inferred)
      return "without link commands, any library may define it";
    if (!Holder.Blind.Command.empty())
      return "the command that makes '" + Holder.Blind.Command +
             "' was not understood";
    if (!Holder.Blind.Object.empty())
      return Holder.Blind.Object + " was not seen, and may define it";
    if (!Holder.Blind.Library.empty() && !Why.IsMisnamed)
      return Holder.Blind.Library + " cannot be read, and may define it";
    if (!Missing.StopsLink)
      return "this linker leaves the failure to the loader";
    if (Reference.Record != nullptr && Reference.Record->Incidental &&
        !isBuiltByClang(Whole.Index.Units[Reference.Object]))
      return "GCC may do without the reference, even if it does not optimize";
    if (mayBeOptimizedAway(Whole, Reference))
      return "the optimizer may drop the reference";
    const Module &User =
        Missing.Through == NoID ? Holder : Whole.Modules[Missing.Through];
    if (User.Command->DropsCode && !isAlwaysReached(Reference))
      return "the link may drop the code that holds the reference";
    if (!Why.IsNear && isVersioned(In, Missing.Name))
      return "a version script names it, so GCC's attribute 'symver' may "
             "define it";
    if (mayBeMangledOtherwise(Holder, Missing))
      return "a prebuilt library may have it under another compiler's name";
    return Why.Meant != nullptr && Why.IsNear
               ? ""
               : findDefinitionForGCC(In, Missing.Name);
  }

  void check(ModuleID In, const Unresolved &Missing, const Explanation &Why) {
    const Module &Holder = Whole.Modules[In];
    if (!hasGround(Holder, Missing, Why))
      return;
    const std::string Escape = findEscape(In, Missing, Why);
    Out.report(combine(static_cast<Hash>(Rule::UndefinedSymbol), Missing.Name,
                       Missing.Reference->Object, Escape.empty(),
                       hashText(Why.Note + Why.Help)),
               Whole.Users[In], [&](Symptom &New) {
                 describe(Missing, Why, New);
                 addDoubt(New.Draft, Escape);
               });
  }

  void describe(const Unresolved &Missing, const Explanation &Why,
                Symptom &New) const {
    Finding &Draft = New.Draft;
    Draft =
        findingOn(Whole, Missing.Name, Rule::UndefinedSymbol, Severity::Error);
    const llvm::StringRef Subject = subjectOf(Whole, Missing);
    const bool IsTable = Subject != Draft.Symbol;
    if (IsTable) {
      Draft.Affected.push_back(
          std::exchange(Draft.Entity, llvm::demangle(Subject)));
      Draft.Symbol = Subject;
      Draft.Notes.push_back(llvm::formatv(
          "it is the key function of its class, so '{0}' is missing with it",
          Draft.Affected.front()));
    }
    Draft.Message = "'" + Draft.Entity + "' is not defined";
    addSide(Whole, Draft, *Missing.Reference, ReferenceRole);
    if (Why.Meant != nullptr)
      addSide(Whole, Draft, *Why.Meant, "definition");
    if (Missing.Through != NoID)
      Draft.Notes.push_back(Whole.nameOf(Missing.Through) + " needs it");
    if (!Why.Note.empty())
      Draft.Notes.push_back(Why.Note);
    if (Why.Behind)
      Draft.Causes.push_back(*Why.Behind);
    Draft.Help.push_back(
        IsTable && !Why.IsNear && Why.Meant == nullptr
            ? "define it or, if no body is meant, declare it '= 0'"
            : Why.Help);

    // A thunk is named after the function that it leads to.
    const llvm::StringRef Entity = Draft.Entity;
    const llvm::StringRef Target = Entity.split("thunk to ").second;
    New.Faults.push_back(
        ("undefined " + (Target.empty() ? Entity : Target)).str());
    if (!Why.Fault.empty())
      New.Faults.push_back("undefined: " + Why.Fault);
    if (Why.MayBeSwitched && !IsTable)
      New.Asked = questionOn(*Missing.Reference, Why.Meant);
  }

  /// Only a header of the project can be read in two ways.
  std::optional<Question> questionOn(const Mention &Reference,
                                     const Mention *Meant) const {
    const Symbol *Record = Reference.Record;
    if (Record == nullptr || Record->DeclaredByToolchain ||
        Record->Declared.Line == 0 ||
        Record->Declared.File == sourceOf(Whole, Reference.Object))
      return std::nullopt;
    Question Asked{.Key = Record->key(),
                   .At = Record->Declared,
                   .Own = Reference.Object,
                   .Name = llvm::demangle(Record->Name)};
    if (Meant != nullptr) {
      Asked.Why = Question::Kind::Renamed;
      Asked.Other = Meant->Object;
      Asked.OtherName = llvm::demangle(Whole.Names.Symbols[Meant->Name].Name);
    }
    return Asked;
  }

  const Product &Whole;
  Symptoms &Out;
  Explainer Reasons;
  /// The units in which GCC may define more than Clang does.
  std::vector<UnitID> Unusual;
};

} // namespace

void findUndefinedSymbols(const Product &Whole, Symptoms &Out) {
  UndefinedRule Undefined(Whole, Out);
  for (ModuleID ID = 0; ID < Whole.Modules.size(); ++ID)
    Undefined.check(ID);
  for (SymbolID Name = 0; Name < Whole.Names.Symbols.size(); ++Name)
    Undefined.checkBorrowed(Name);
}

} // namespace odrscan::linking
