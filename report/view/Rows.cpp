#include "report/view/Rows.h"
#include "report/compare/Diff.h"

namespace odrscan {

std::vector<Row> rowsOf(llvm::ArrayRef<Hash> A, llvm::ArrayRef<Hash> B) {
  std::vector<Row> Rows;
  Both<uint32_t> Next{};
  auto FillUpTo = [&](const Both<size_t> &End) {
    while (Next[0] < End[0] || Next[1] < End[1]) {
      Row &Added = Rows.emplace_back();
      for (const size_t Own : BothSides)
        if (Next[Own] < End[Own])
          Added[Own] = Next[Own]++;
    }
  };
  for (const Hunk &Found : diff(A, B)) {
    FillUpTo(Found.Begin);
    FillUpTo(Found.End);
  }
  FillUpTo({A.size(), B.size()});
  return Rows;
}

} // namespace odrscan
