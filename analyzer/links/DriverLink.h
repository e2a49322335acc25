//===--- DriverLink.h - A link through a compiler's driver ------*- C++ -*-===//
// A driver puts start files, libraries and options around the command's own
// inputs, and each distribution has its own. So the driver is asked, with -###,
// once for each kind of link.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_LINKS_DRIVERLINK_H
#define ODRSCAN_ANALYZER_LINKS_DRIVERLINK_H

#include "analyzer/commands/Flags.h"
#include "analyzer/links/LinkerOptions.h"
#include <map>

namespace odrscan {

class DriverLinks {
public:
  explicit DriverLinks(PathCache &Paths) : Paths(Paths) {}

  /// Nothing if \p Run does not link. The output is as the command has it.
  std::optional<LinkCommand> parse(const Command &Run);

private:
  /// The words that the driver of \p Run adds, given the options \p Mode.
  const LinkerWords &frame(const Command &Run, const Words &Mode);

  PathCache &Paths;
  FlagReader Reader{clang::options::ClangOption};
  std::map<Words, LinkerWords> Frames;
};

} // namespace odrscan

#endif
