//===--- Product.h - The commands of several builds as one ------*- C++ -*-===//
// A link may compile sources, and may take what another build makes. So all
// builds are read before any command is translated or any input is looked for.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_LINKS_PRODUCT_H
#define ODRSCAN_ANALYZER_LINKS_PRODUCT_H

#include "analyzer/commands/ParseCommand.h"
#include "analyzer/links/Generators.h"
#include "analyzer/links/Recipe.h"
#include "index/Root.h"
#include "index/Settings.h"

namespace odrscan {

class Product {
public:
  explicit Product(PathCache &Paths) : Paths(Paths), Steps(Paths) {}

  /// Adds the build whose compile commands are in the absolute path \p File.
  llvm::Error addBuild(const std::string &File);

  llvm::ArrayRef<Command> compiles() const { return Compiles; }
  llvm::ArrayRef<std::string> folders() const { return Folders; }

  /// \p Units are what compiles() were translated to.
  llvm::Expected<Linking> resolve(llvm::ArrayRef<ParseCommand> Units,
                                  const Root &Top,
                                  llvm::ArrayRef<PluginSetting> Named);

private:
  llvm::Expected<FoundLinks> findLinksNear(const Words &Candidates,
                                           llvm::ArrayRef<Command> Own);
  void follow(FoundLinks Found, std::vector<Command> &Own);
  void addLinkedSources(std::vector<Command> &Own);

  PathCache &Paths;
  Recipe Steps;
  std::vector<Command> Compiles;
  Words Files;
  Words Folders;
  Words Configured; ///< The folders in which links were found.
};

} // namespace odrscan

#endif
