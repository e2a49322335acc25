//===--- Digests.h - Which files a change has touched -----------*- C++ -*-===//
// When two separate definitions first clash, nothing in the finding tells which
// of them is the newcomer. So a JSON report keeps a digest of each file. It
// only picks the place to show first, and never decides what is new.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_GATE_DIGESTS_H
#define ODRSCAN_REPORT_GATE_DIGESTS_H

#include "report/Judgment.h"
#include "llvm/ADT/StringSet.h"
#include <map>
#include <string>

namespace odrscan {

using Digests = std::map<std::string, std::string>;

/// For each file below the root, a hash of its definitions and symbols,
/// whichever lines and units have them. Sorted by file.
std::vector<FileDigest> digestsOf(const Snapshot &Index);

/// The files that \p Earlier lacks or has another digest for. None if it is
/// empty.
llvm::StringSet<> changedFiles(llvm::ArrayRef<FileDigest> Now,
                               const Digests &Earlier);

} // namespace odrscan

#endif
