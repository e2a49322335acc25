#include "report/gate/Variants.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include <algorithm>

namespace odrscan {
namespace {

/// The best first.
enum class Likeness : uint8_t {
  Unchanged,
  Moved,    ///< It has the same mark, which no other variant has.
  Edited,   ///< It is in the same unit.
  Alike,    ///< It has the same mark, as other variants do.
  Replaced, ///< It was both moved and edited.
};

class Pairing {
public:
  Pairing(llvm::ArrayRef<const Side *> Variants, llvm::ArrayRef<Unit> Units)
      : Variants(Variants), Units(Units) {
    for (const Side *One : Variants)
      ++Marks[markOf(*One)];
  }

  bool fits(const Side &One, const Precedent &Old, Likeness Why) const {
    const std::string Mark = markOf(One);
    const bool SameMark = Old.Known->Mark == Mark;
    if (!SameMark && hasOtherValue(One, *Old.Known))
      return false;
    switch (Why) {
    case Likeness::Unchanged:
      return Old.Near && SameMark && sharesUnit(One, *Old.Known);
    case Likeness::Moved:
      return SameMark && !Mark.empty() && Marks.lookup(Mark) == 1;
    case Likeness::Edited:
      return Old.Near && sharesUnit(One, *Old.Known);
    case Likeness::Alike:
      return Old.Near && SameMark;
    case Likeness::Replaced:
      return Old.Loose && mayHaveBecome(*Old.Known, One);
    }
    llvm_unreachable("a ground has no test");
  }

private:
  /// Another value of the macro at fault is another variant, not an edit.
  /// A string is exempt: it may be a version, which every commit changes.
  static bool hasOtherValue(const Side &One, const KnownVariant &Known) {
    return llvm::any_of(One.Macros, [&](const MacroSetting &Macro) {
      const auto Old = Known.Macros.find(Macro.Name);
      return Macro.Expanded && !llvm::StringRef(Macro.Value).contains('"') &&
             Old != Known.Macros.end() && Old->second != Macro.Value;
    });
  }

  /// If its units are still there and lack it, it has been repaired, unless
  /// other units read the same text with the same macros.
  bool mayHaveBecome(const KnownVariant &Known, const Side &One) const {
    const auto Exists = [this](const std::string &Source) {
      return std::ranges::binary_search(Units, Source, {}, &Unit::Source);
    };
    if (!Known.Mark || llvm::none_of(Known.Units, Exists))
      return true;
    return std::ranges::count(Variants, One.At, &Side::At) > 1 &&
           llvm::all_of(One.Macros, [&](const MacroSetting &Macro) {
             return Macro.Expanded == Known.Macros.contains(Macro.Name);
           });
  }

  bool sharesUnit(const Side &One, const KnownVariant &Known) const {
    // Units are sorted by source.
    return llvm::any_of(Known.Units, [&](llvm::StringRef Source) {
      return std::ranges::binary_search(
          One.Units, Source, std::less(),
          [this](UnitID ID) { return llvm::StringRef(Units[ID].Source); });
    });
  }

  llvm::ArrayRef<const Side *> Variants;
  llvm::ArrayRef<Unit> Units;
  llvm::StringMap<unsigned> Marks;
};

} // namespace

std::vector<const Side *> gainedVariants(llvm::ArrayRef<const Side *> Variants,
                                         std::vector<Precedent> Precedents,
                                         llvm::ArrayRef<Unit> Units) {
  const Pairing Judge(Variants, Units);
  std::vector<const Side *> Left = Variants;
  // Of two that fit, the one in fewer units is more likely the newcomer.
  std::ranges::sort(Left, {}, [](const Side *One) {
    return std::tuple(-std::ssize(One->Units), std::tie(One->Units, One->At));
  });
  std::ranges::sort(Precedents, {}, [](const Precedent &Old) {
    return std::tuple(!Old.Near, Old.Loose,
                      std::tie(Old.Known->Units, Old.Known->Mark));
  });
  for (const Likeness Why :
       {Likeness::Unchanged, Likeness::Moved, Likeness::Edited, Likeness::Alike,
        Likeness::Replaced}) {
    std::vector<const Side *> Unpaired;
    for (const Side *One : Left) {
      const auto Match = llvm::find_if(Precedents, [&](const Precedent &Old) {
        return Judge.fits(*One, Old, Why);
      });
      if (Match == Precedents.end())
        Unpaired.push_back(One);
      else
        Precedents.erase(Match);
    }
    Left = std::move(Unpaired);
  }
  return Left;
}

} // namespace odrscan
