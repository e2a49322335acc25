//===--- Text.h - The pieces of the text report -----------------*- C++ -*-===//
// Other formats name units and show findings as the text does.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_FORMAT_TEXT_H
#define ODRSCAN_REPORT_FORMAT_TEXT_H

#include "report/Report.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"
#include <string>
#include <vector>

namespace odrscan {

/// "a, b, c and 4 more", printable.
std::string shortListOf(llvm::ArrayRef<std::string> Names);

/// Each unit's source, with its object where several units have that source.
std::vector<std::string> namesOf(llvm::ArrayRef<Unit> Units);

/// "variant 1 (kept): net.cpp"
std::string headingOf(const Side &One, size_t Number,
                      llvm::ArrayRef<std::string> UnitNames);

/// Writes \p F and an empty line.
void writeFinding(const Finding &F, llvm::ArrayRef<std::string> UnitNames,
                  llvm::raw_ostream &Out);

/// Writes a suppression for \p Found, and the command that checks it again.
void writeAdvice(const Report &Result, const Finding &Found,
                 llvm::raw_ostream &Out);

} // namespace odrscan

#endif
