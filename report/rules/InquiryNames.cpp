#include "report/rules/Faults.h"
#include "report/rules/Inquiry.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace odrscan::linking {

using llvm::formatv;

Answer Inquiry::askNearMisses() const {
  std::optional<NearMiss> Near =
      Similar.find(Symbol, [this](ObjectID ID) { return isAtHand(ID); });
  if (!Near)
    Near = findOutsideNamespace();
  if (!Near)
    return std::nullopt;
  Explanation Result = explainMiss(*Near);
  if (Near->Differs == Miss::DefinedAsC || Near->Differs == Miss::DefinedAsCXX)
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

Answer Inquiry::askScopes() const {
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

Answer Inquiry::askInternals() const {
  for (const Hash Key : Similar.internalsNamed(Parts))
    for (const Variant &Each : Whole.Index.variantsOf(Key))
      if (llvm::any_of(Each.Units, [this](UnitID ID) { return isAtHand(ID); }))
        return Explanation{
            .Note = formatv("'{0}' at {1} has internal linkage, so no other "
                            "unit can use it",
                            Each.Def->Name, spell(Each.At)),
            .Help = "if that one is meant, remove 'static', or add 'extern' "
                    "to a constant",
            .Fault = scopeFault()};
  return std::nullopt;
}

std::optional<NearMiss> Inquiry::findOutsideNamespace() const {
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

Explanation Inquiry::explainLinkage(const NearMiss &Near) const {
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

Explanation Inquiry::explainMiss(const NearMiss &Near) const {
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

} // namespace odrscan::linking
