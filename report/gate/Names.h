//===--- Names.h - Names that outlast a toolchain ---------------*- C++ -*-===//
// A printed name holds the spelling of one version of Clang, the inner
// namespaces of one C++ library, and for a lambda its file and line. Ids,
// baselines and suppressions compare names with all that taken out.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_GATE_NAMES_H
#define ODRSCAN_REPORT_GATE_NAMES_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace odrscan {

/// "f(std::string)" for "f(std::__cxx11::basic_string<char, ...>)".
std::string stableName(llvm::StringRef Entity);

/// With no arguments or parameters: "Ring::push" for "Ring<int>::push(int) &".
std::string bareName(llvm::StringRef Entity);

} // namespace odrscan

#endif
