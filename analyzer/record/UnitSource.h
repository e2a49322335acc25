//===--- UnitSource.h - Whether text is in the unit's source ----*- C++ -*-===//
// After shared headers, a unit's source is not Clang's main file, so the source
// manager's own tests for that would give another answer than in a lone parse.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_UNITSOURCE_H
#define ODRSCAN_ANALYZER_RECORD_UNITSOURCE_H

#include "clang/Basic/SourceManager.h"

namespace odrscan {

/// The source is the one file that no #include names. It is entered from
/// nowhere, or from the ";" at which a shared parse had paused.
inline bool isInUnitSource(const clang::SourceManager &Sources,
                           clang::SourceLocation At) {
  const clang::FileID File = Sources.getFileID(Sources.getExpansionLoc(At));
  if (!Sources.getFileEntryRefForID(File))
    return false;
  const clang::SourceLocation From = Sources.getIncludeLoc(File);
  return From.isInvalid() || *Sources.getCharacterData(From) == ';';
}

} // namespace odrscan

#endif
