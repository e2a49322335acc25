//===--- TwoLanguages.h - One struct in C and in C++ ------------*- C++ -*-===//
// A header may give C++ constructors, a std::atomic, or another name for a
// member that is a keyword there. That changes the layout hash and moves no
// byte, so the evidence has to tell such a pair from a real difference.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_RULES_TWOLANGUAGES_H
#define ODRSCAN_REPORT_RULES_TWOLANGUAGES_H

#include "report/Finding.h"
#include "report/compare/Copies.h"

namespace odrscan::linking {

/// Lowers \p Found if \p Forms are a struct of C and its form in C++, and the
/// difference does no harm to a symbol whose type is spelled \p SymbolType.
void excuseLanguages(const Both<Copy> &Forms, llvm::StringRef SymbolType,
                     Finding &Found);

} // namespace odrscan::linking

#endif
