#include "report/view/Layouts.h"
#include "llvm/ADT/STLExtras.h"
#include <map>

namespace odrscan {
namespace {

llvm::StringRef kindOf(const Member &Item) {
  switch (Item.Kind) {
  case MemberKind::Base:
    return "base";
  case MemberKind::Field:
    return "field";
  case MemberKind::Enumerator:
    return "enumerator";
  default:
    return "";
  }
}

/// Parts may overlap, as those of a union do.
std::vector<Part> withPadding(std::vector<Part> Parts, uint64_t Bits) {
  std::vector<Part> All;
  uint64_t Covered = 0;
  auto PadTo = [&](uint64_t Offset) {
    if (Offset > Covered)
      All.push_back({"padding", "(padding)", "", Covered, Offset - Covered});
  };
  for (Part &Each : Parts) {
    const uint64_t Offset = Each.Offset.value_or(0);
    PadTo(Offset);
    Covered = std::max(Covered, Offset + Each.Bits);
    All.push_back(std::move(Each));
  }
  PadTo(Bits);
  return All;
}

} // namespace

LayoutView layoutOf(const Shape &Type, const UnitView &Unit) {
  LayoutView Result{Type.Size, Type.Alignment, Type.InRegisters};
  for (const TextID Slot : Type.Slots)
    Result.Slots.push_back(Unit.text(Slot));
  std::multimap<std::optional<uint64_t>, Part> ByOffset;
  if (Type.TablePointerBits != 0)
    ByOffset.emplace(
        0, Part{"pointer", "(table pointer)", "", 0, Type.TablePointerBits});
  for (const Member &Item :
       llvm::concat<const Member>(Type.Members, Type.IndirectBases))
    if (const llvm::StringRef Kind = kindOf(Item); !Kind.empty())
      ByOffset.emplace(Item.Offset,
                       Part{Kind,
                            Item.Name == 0 ? "(unnamed)" : Unit.text(Item.Name),
                            Unit.text(Item.Type), Item.Offset, Item.Bits});
  std::vector<Part> &Parts = Result.Parts;
  llvm::append_range(Parts, llvm::make_second_range(ByOffset));
  // An enum, a template and a database of format 1 give no sizes of parts.
  if (llvm::any_of(Parts, [](const Part &Each) { return Each.Bits != 0; }))
    Parts = withPadding(std::move(Parts), Type.Size * 8);
  return Result;
}

} // namespace odrscan
