//===--- Generators.h - Where builds keep their links -----------*- C++ -*-===//
// compile_commands.json holds no links, but the files beside it do. They are
// only read: no build is started and nothing is written.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_LINKS_GENERATORS_H
#define ODRSCAN_ANALYZER_LINKS_GENERATORS_H

#include "analyzer/commands/Command.h"

namespace odrscan {

struct FoundLinks {
  std::vector<Command> Commands; ///< In the order in which they run.
  /// Whether each is meant as a link, rather than being any step of a build.
  bool OnlyLinks = false;
};

/// The commands from the first of these that \p Folder holds:
/// link_commands.json, bear's events.json, Ninja's files, CMake's Makefiles.
/// \p Configurations are those of its units. Nothing if it holds none.
llvm::Expected<std::optional<FoundLinks>> findLinks(const std::string &Folder,
                                                    const Words &Configurations,
                                                    PathCache &Paths);

} // namespace odrscan

#endif
