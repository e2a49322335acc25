#include "report/Finding.h"
#include "llvm/Support/ErrorHandling.h"

namespace odrscan {

llvm::StringRef nameOf(FindingStatus Status) {
  switch (Status) {
  case FindingStatus::New:
    return "new";
  case FindingStatus::Known:
    return "known";
  case FindingStatus::Suppressed:
    return "suppressed";
  }
  llvm_unreachable("a status has no name");
}

std::vector<const Finding *> partsOf(const Finding &Whole) {
  std::vector<const Finding *> Parts = {&Whole};
  for (const Finding &Part : Whole.Folded)
    Parts.push_back(&Part);
  return Parts;
}

} // namespace odrscan
