//===--- LinkMap.h - The replayed links, as JSON ----------------*- C++ -*-===//
// What a linker's map file would say, with nothing built: which members each
// link pulls in and for what, which libraries it needs, and which copy it keeps
// of each definition that has several variants.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_LINK_LINKMAP_H
#define ODRSCAN_REPORT_LINK_LINKMAP_H

#include "report/link/LinkModel.h"
#include "llvm/Support/raw_ostream.h"

namespace odrscan {

void writeLinkMap(const Snapshot &Index, const LinkModel &Links,
                  llvm::raw_ostream &OS);

} // namespace odrscan

#endif
