//===--- Formats.h - The ways to write a report -----------------*- C++ -*-===//
// A format decides nothing. Text is for people and cuts long lists short; JSON
// is for scripts and is whole.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_FORMAT_FORMATS_H
#define ODRSCAN_REPORT_FORMAT_FORMATS_H

#include "report/Report.h"
#include "llvm/Support/raw_ostream.h"

namespace odrscan {

void writeText(const Report &Result, llvm::raw_ostream &Out);

/// The part of the text that names the units that failed or were skipped.
void writeUncheckedUnits(const Report &Result, llvm::raw_ostream &Out);

/// Bytes that are not UTF-8 become U+FFFD.
void writeJson(const Report &Result, llvm::raw_ostream &Out);

/// What a baseline needs of the JSON report, sorted, to be committed.
void writeShortBaseline(const Report &Result, llvm::raw_ostream &Out);

// The formats for CI systems leave out the findings that a baseline knows.
void writeSarif(const Report &Result, llvm::raw_ostream &Out);
void writeGitLab(const Report &Result, llvm::raw_ostream &Out);
void writeJUnit(const Report &Result, llvm::raw_ostream &Out);

} // namespace odrscan

#endif
