#include "report/format/JsonParts.h"
#include "report/gate/Baseline.h"
#include "llvm/ADT/STLExtras.h"
#include <algorithm>

namespace odrscan {
namespace json = llvm::json;

std::string jsonText(llvm::StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

json::Array jsonTexts(llvm::ArrayRef<std::string> Texts) {
  return json::Array(llvm::map_range(Texts, jsonText));
}

json::Object macrosOf(const Side &One) {
  json::Object Macros;
  for (const MacroSetting &Macro : One.Macros)
    if (Macro.Expanded)
      Macros[jsonText(Macro.Name)] = jsonText(Macro.Value);
  return Macros;
}

BaselineFields::BaselineFields(const Finding &Whole, llvm::ArrayRef<Unit> Units)
    : Units(Units), Subjects(subjectsOf(Whole)) {
  for (const Side &One : Whole.Sides)
    if (llvm::is_contained(Subjects.front().Variants, &One))
      Shown.insert(&One);
  std::erase_if(Subjects.front().Variants,
                [this](const Side *One) { return isVariant(*One); });
  if (Subjects.front().Variants.empty())
    Subjects.erase(Subjects.begin());
  std::erase_if(Subjects,
                [](const Subject &Each) { return Each.Part == nullptr; });
  std::ranges::sort(Subjects, {}, [](const Subject &Each) {
    return std::tie(Each.Entity, Each.Part->At.File);
  });
}

json::Array BaselineFields::variants() const {
  return inShort({Shown.begin(), Shown.end()});
}

json::Array BaselineFields::folded() const {
  json::Array Entries;
  for (const Subject &Each : Subjects) {
    json::Object Fields{{"entity", jsonText(Each.Entity)},
                        {"rule", nameOf(Each.Broken)},
                        {"severity", nameOf(Each.Level)},
                        {"variants", inShort(Each.Variants)}};
    if (Each.Broken == Rule::SplitState)
      Fields["file"] = jsonText(Each.Part->At.File);
    Entries.push_back(std::move(Fields));
  }
  return Entries;
}

json::Array BaselineFields::inShort(std::vector<const Side *> Sides) const {
  std::ranges::sort(Sides, {}, [](const Side *One) {
    return std::tie(One->Units, One->At, One->Spelling);
  });
  json::Array Variants;
  for (const Side *One : Sides) {
    json::Object Fields{{"mark", markOf(*One)}};
    if (!One->Units.empty())
      Fields["units"] = jsonTexts(Units[One->Units.front()].Source);
    if (json::Object Macros = macrosOf(*One); !Macros.empty())
      Fields["macros"] = std::move(Macros);
    Variants.push_back(std::move(Fields));
  }
  return Variants;
}

} // namespace odrscan
