//===--- Plugins.h - The libraries that programs load -----------*- C++ -*-===//
// No command shows a dlopen, so .odrscan.yaml at the root lists them:
//   plugins:
//     - {program: editor, library: libspell.so, scope: global}
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_LINKS_PLUGINS_H
#define ODRSCAN_ANALYZER_LINKS_PLUGINS_H

#include "analyzer/links/Resolver.h"
#include "index/Settings.h"

namespace odrscan {

/// The files that \p Named stands for. A name is a path
/// from the root, or the end of one output's path. Each mistake is an error
/// with its line.
llvm::Expected<std::vector<Plugin>>
findPlugins(llvm::ArrayRef<PluginSetting> Named, const Root &Top,
            const Recipe &Steps, Products &Files, Resolver &Libraries);

} // namespace odrscan

#endif
