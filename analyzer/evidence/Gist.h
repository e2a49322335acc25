//===--- Gist.h - One result by two standards' routes -----------*- C++ -*-===//
// A later standard may fold a constant that an earlier one loads, or rewrite
// a != b where an earlier one calls an operator that only negates ==. Whether
// a unit sees enough to tell that varies, so it is evidence and in no hash.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_EVIDENCE_GIST_H
#define ODRSCAN_ANALYZER_EVIDENCE_GIST_H

#include "analyzer/record/Fact.h"
#include "index/Evidence.h"

namespace odrscan {

/// Sets the gist of \p Seen and its route, if \p Found has either.
void addGist(SeenFact &Seen, const Fact &Found);

} // namespace odrscan

#endif
