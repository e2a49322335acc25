#include "tool/Dump.h"
#include "report/format/Printable.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan {
namespace {

/// The word of \p Words that stands at the position of \p Value.
std::string wordFor(auto Value, llvm::ArrayRef<const char *> Words) {
  const auto At = static_cast<size_t>(Value);
  return At < Words.size() ? Words[At] : llvm::utostr(At);
}

std::string hex(Hash Value) {
  return llvm::utohexstr(Value, /*LowerCase=*/true, /*Width=*/16);
}

std::string hexList(llvm::ArrayRef<Hash> Values) {
  return llvm::join(llvm::map_range(Values, hex), ",");
}

std::string describe(Binding Bind) {
  return wordFor(Bind, {"strong", "weak", "common", "instantiation", "needed",
                        "needed-weak"});
}

std::string describe(Visibility Visible) {
  return wordFor(Visible, {"default", "protected", "hidden"});
}

std::string describe(Visibility Visible, SymbolKind Kind) {
  return describe(Visible) + " " +
         wordFor(Kind, {"function", "variable", "table", "support"});
}

void dump(const Definition &Def, bool Used, llvm::raw_ostream &Out) {
  Out << "    definition '" << printable(Def.Name) << "' "
      << wordFor(Def.Kind, {"class", "enum", "function", "variable", "concept",
                            "alias", "initializer"})
      << ' '
      << wordFor(Def.Origin, {"plain", "template", "specialization", "instance",
                              "toolchain-instance"})
      << ' ' << wordFor(Def.Link, {"shared", "single", "internal", "c-tag"})
      << (Used ? " used " : " unused ") << Def.Line << ':' << Def.Column
      << " key=" << hex(Def.Key) << " tokens=" << hex(Def.Tokens)
      << " meaning=" << hex(Def.Meaning) << " layout=" << hex(Def.Layout)
      << " pattern=" << hex(Def.Pattern) << " reaches=" << hexList(Def.Reaches)
      << " internals=" << hexList(Def.Internals)
      << " base-key=" << hex(Def.BaseKey) << " body=" << hex(Def.Body) << ' '
      << describe(Def.Visible) << (Def.Mutable ? " mutable" : "") << '\n';
}

void dump(const Symbol &Sym, llvm::raw_ostream &Out) {
  Out << "  symbol " << printable(Sym.Name) << ' ' << describe(Sym.Bind) << ' '
      << describe(Sym.Visible, Sym.Kind) << (Sym.Droppable ? " droppable" : "")
      << (Sym.Incidental ? " incidental" : "")
      << (Sym.Dynamic ? " dynamic" : "")
      << (Sym.DeclaredByToolchain ? " toolchain" : "")
      << " at=" << printable(Sym.At) << " declared=" << printable(Sym.Declared)
      << " why="
      << wordFor(Sym.Why,
                 {"declared", "inline-without-body", "template-without-body",
                  "extern-template", "no-implicit-templates", "key-function"})
      << " key-function=" << printable(Sym.KeyFunction)
      << " pattern=" << hex(Sym.Pattern) << " type=" << hex(Sym.Type)
      << " parameters=" << hex(Sym.Parameters) << " '"
      << printable(Sym.TypeText) << "'\n";
}

void dumpState(const SymbolTable &Table, llvm::raw_ostream &Out) {
  for (const StaticVariable &Var : Table.Variables)
    Out << "  static '" << printable(Var.Name) << "' key=" << hex(Var.Key)
        << (Var.PerUnit ? " per-unit" : "") << (Var.Used ? " used" : "")
        << (Var.Changed ? " changed" : "") << " at=" << printable(Var.At)
        << " priority=" << Var.Priority << " initializer="
        << (Var.Initializer ? llvm::utostr(*Var.Initializer) : "") << '\n';
  for (const Routine &Each : Table.Routines) {
    Out << "  routine " << hex(Each.Key) << " imports=" << hexList(Each.Imports)
        << " calls=";
    llvm::interleave(Each.Calls, Out, ",");
    for (const VariableUse &Use : Each.Uses)
      Out << (Use.Accesses ? " accesses " : " addresses ") << Use.Variable
          << " at=" << printable(Use.At);
    Out << '\n';
  }
  Out << "  instructions " << llvm::join(Table.Instructions, ",") << '\n';
  Out << "  compiler-specific " << hexList(Table.CompilerSpecific) << '\n';
  for (const MergedCode &Each : Table.Code)
    Out << "  code '" << printable(Each.Name) << "' at=" << printable(Each.At)
        << " keys=" << hexList(Each.Keys) << '\n';
}

void dumpUnit(const Snapshot &Index, UnitID ID, llvm::raw_ostream &Out) {
  const Unit &Record = Index.Units[ID];
  Out << "unit " << printable(Record.Source) << ' ' << printable(Record.Output)
      << ' ' << wordFor(Record.State, {"parsed", "failed", "skipped"})
      << (Record.Reason.empty() ? "" : ": ") << printable(Record.Reason)
      << '\n';

  const UnitContent &Content = Index.Contents[ID];
  for (const uint32_t Held : Content.Readings) {
    Out << "  reading " << printable(Index.Readings[Held].File) << '\n';
    for (const Definition &Def : Index.Readings[Held].Definitions)
      dump(Def, Index.uses(ID, Def.Key), Out);
  }
  for (const Hash Key : Content.Used)
    Out << "  used " << hex(Key) << '\n';
  for (const Symbol &Sym : Content.Symbols.Named)
    dump(Sym, Out);
  for (const MergedSymbol &Sym : Content.Symbols.Merged)
    Out << "  merged " << hex(Sym.Key) << ' ' << describe(Sym.Visible, Sym.Kind)
        << '\n';
  dumpState(Content.Symbols, Out);
}

std::string describe(FileKind Kind) {
  return wordFor(Kind, {"object", "archive", "shared", "executable"});
}

void dump(const char *Label, llvm::ArrayRef<std::string> Values,
          llvm::raw_ostream &Out) {
  for (const std::string &Value : Values)
    Out << "  " << Label << ' ' << printable(Value) << '\n';
}

void dump(const char *Label, llvm::ArrayRef<ExportPattern> Patterns,
          llvm::raw_ostream &Out) {
  for (const ExportPattern &Pattern : Patterns)
    Out << "  " << Label << " '" << printable(Pattern.Version) << "' '"
        << printable(Pattern.Text) << (Pattern.Local ? "' local" : "' global")
        << (Pattern.Demangled ? " demangled" : "")
        << (Pattern.Exact ? " exact" : "") << '\n';
}

void dump(const LinkInput &Input, llvm::raw_ostream &Out) {
  Out << (Input.FromDriver ? "  added " : "  input ") << printable(Input.Path)
      << (Input.WholeArchive ? " whole" : "")
      << (Input.AsNeeded ? " as-needed" : "")
      << (Input.Group != 0 ? " group=" + llvm::utostr(Input.Group) : "")
      << '\n';
}

void dump(const Link &Step, llvm::raw_ostream &Out) {
  Out << "link " << printable(Step.Output) << ' ' << describe(Step.Kind) << ' '
      << wordFor(Step.Uses, {"bfd", "gold", "lld", "mold"})
      << (Step.NoUndefined ? " no-undefined" : "")
      << (Step.AllowUndefined ? " allow-undefined" : "")
      << (Step.AllowSharedUndefined ? " allow-shared-undefined" : "")
      << (Step.AllowDuplicates ? " allow-duplicates" : "")
      << (Step.ExportAll ? " export-all" : "")
      << (Step.DropsCode ? " drops-code" : "")
      << wordFor(Step.Binds, {"", " symbolic-functions", " symbolic"})
      << (Step.Problem.empty() ? "" : ": ") << printable(Step.Problem) << '\n';
  dump("required", Step.Required, Out);
  dump("provided", Step.Provided, Out);
  dump("wrapped", Step.Wrapped, Out);
  dump("excluded", Step.ExcludedLibs, Out);
  dump("version", Step.VersionScript, Out);
  dump("dynamic", Step.DynamicList, Out);
  for (const LinkInput &Input : Step.Inputs)
    dump(Input, Out);
}

void dump(const Prebuilt &File, llvm::raw_ostream &Out) {
  Out << "prebuilt " << printable(File.Path) << ' ' << describe(File.Kind)
      << (File.Toolchain ? " toolchain" : "") << '\n';
  dump("needs", File.Needs, Out);
  if (File.Toolchain)
    return;
  for (const PrebuiltObject &Object : File.Objects)
    for (const PrebuiltSymbol &Sym : Object.Symbols)
      Out << "  holds '" << printable(Object.Name) << "' "
          << printable(Sym.Name) << ' ' << describe(Sym.Bind) << ' '
          << describe(Sym.Visible, Sym.Kind) << '\n';
}

} // namespace

void dumpRecords(const Snapshot &Index, llvm::raw_ostream &Out) {
  for (UnitID ID = 0; ID < Index.Units.size(); ++ID)
    dumpUnit(Index, ID, Out);
  for (const Link &Step : Index.Links.Links)
    dump(Step, Out);
  for (const Prebuilt &File : Index.Links.Prebuilts)
    dump(File, Out);
  for (const Plugin &Loaded : Index.Links.Plugins)
    Out << "plugin " << printable(Loaded.Program) << ' '
        << printable(Loaded.Library) << (Loaded.Global ? " global" : " local")
        << '\n';
}

} // namespace odrscan
