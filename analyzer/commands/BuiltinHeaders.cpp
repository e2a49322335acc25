#include "analyzer/commands/BuiltinHeaders.h"
#include "index/Root.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace fs = llvm::sys::fs;
namespace {

/// Where cmake/Install.cmake puts it.
std::string installedFolder() {
  const std::string Self = fs::getMainExecutable("odrscan", nullptr);
  return realPath(llvm::sys::path::parent_path(Self), "../share/odrscan/clang");
}

} // namespace

const std::string &resourceFolder() {
  static const std::string Folder = fs::is_directory(installedFolder())
                                        ? installedFolder()
                                        : realPath("/", ODRSCAN_RESOURCE_DIR);
  return Folder;
}

const std::string &builtinHeaders() {
  static const std::string Folder = realPath(resourceFolder(), "include");
  return Folder;
}

llvm::Error requireBuiltinHeaders() {
  if (fs::exists(builtinHeaders() + "/stddef.h"))
    return llvm::Error::success();
  return llvm::createStringError(
      "cannot find Clang's built-in headers in '" + installedFolder() +
      "/include'\n  help: install odrscan again; keep its bin/ and share/ "
      "together, and link to the executable instead of copying it");
}

} // namespace odrscan
