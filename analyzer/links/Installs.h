//===--- Installs.h - Where a build installs its libraries ------*- C++ -*-===//
// The parts of a superbuild link each other's installed libraries. CMake and
// Meson write down where those go when they configure.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_LINKS_INSTALLS_H
#define ODRSCAN_ANALYZER_LINKS_INSTALLS_H

#include "analyzer/links/Recipe.h"

namespace odrscan {

/// Adds to \p Steps the copies that installing the build in \p Folder makes.
void addInstalledCopies(const std::string &Folder, Recipe &Steps,
                        PathCache &Paths);

} // namespace odrscan

#endif
