#include "report/rules/Faults.h"
#include "report/rules/Inquiry.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"

namespace odrscan::linking {

using llvm::formatv;

Answer Inquiry::askTypeInformation() const {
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

Answer Inquiry::askTemplate() const {
  const Absence Why = Record != nullptr ? Record->Why : Absence::Declared;
  if (Why == Absence::NoImplicitTemplates)
    return Explanation{
        .Note = "only explicit instantiations are emitted, and there is none "
                "of this instance",
        .Help = instantiate("in one unit") + ", or drop the flag",
        .Fault = "-fno-implicit-templates",
        .Behind = Cause{"flag", "-fno-implicit-templates",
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

Answer Inquiry::askInline() const {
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

Answer Inquiry::askFriends() const {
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

std::string Inquiry::instantiate(llvm::StringRef Where) const {
  const std::string Full = llvm::demangle(Symbol);
  const llvm::StringRef OfTable = llvm::StringRef(Full).split(" for ").second;
  const llvm::StringRef Class =
      OfTable.empty() ? llvm::StringRef(Parts.Scope) : OfTable;
  // Only a function template's symbol holds its result type.
  const bool IsMember = Class.ends_with(">") &&
                        (!OfTable.empty() || Full.starts_with(Parts.Scope));
  return IsMember ? formatv("add 'template class {0};' {1}", Class, Where).str()
                  : formatv("add 'template {0};' {1}", Full, Where).str();
}

Explanation Inquiry::explainInstance(Absence Why,
                                     const std::string &Body) const {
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
          .Help = "move the body to the header, or " + instantiate("after it")};
}

} // namespace odrscan::linking
