//===--- Dump.h - Records as stable text ------------------------*- C++ -*-===//
// One line for each record, with every field and nothing that depends on how
// the scan ran. Tests compare these lines between scans, and with nm.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_DUMP_H
#define ODRSCAN_TOOL_DUMP_H

#include "index/Snapshot.h"
#include "llvm/Support/raw_ostream.h"

namespace odrscan {

void dumpRecords(const Snapshot &Index, llvm::raw_ostream &Out);

} // namespace odrscan

#endif
