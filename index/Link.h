//===--- Link.h - Link commands and the files they take ---------*- C++ -*-===//
// The analyzer resolves everything that needs the file system: -l and -L,
// symbolic links, linker scripts, installed copies and the libraries that a
// driver adds. What is stored can be replayed on a machine with no sources.
//
// Paths are as Root::relative gives them. An input's path equals the output of
// a unit, the output of another link or the path of a prebuilt file. If it is
// none of them, the input could not be read and may define any symbol.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_LINK_H
#define ODRSCAN_INDEX_LINK_H

#include "index/Symbol.h"
#include <string>
#include <tuple>
#include <vector>

namespace odrscan {

enum class FileKind : uint8_t { Object, Archive, SharedLibrary, Executable };

enum class Linker : uint8_t { Bfd, Gold, Lld, Mold };

struct LinkInput {
  std::string Path;
  bool WholeArchive = false;
  bool AsNeeded = false;
  /// Added by the compiler driver: the C and C++ libraries, the start files.
  bool FromDriver = false;
  /// Inputs of one --start-group share a number. 0 outside a group.
  uint32_t Group = 0;

  static auto fields(auto &I) {
    return std::tie(I.Path, I.WholeArchive, I.AsNeeded, I.FromDriver, I.Group);
  }
};

/// One pattern of a version script or a dynamic list.
struct ExportPattern {
  std::string Text;       ///< "zip_*"
  std::string Version;    ///< "ZIP_1.2", or empty.
  bool Local = false;     ///< Under "local:".
  bool Demangled = false; ///< Inside extern "C++".
  bool Exact = false;     ///< Quoted, so no glob.

  static auto fields(auto &P) {
    return std::tie(P.Text, P.Version, P.Local, P.Demangled, P.Exact);
  }
};

enum class Symbolic : uint8_t { None, Functions, All };

/// A link, or an ar command. FileKind::Object is a relocatable link (-r).
struct Link {
  std::string Output;
  FileKind Kind = FileKind::Executable;
  std::string Driver; ///< "cc", as the command names it.
  bool CXXDriver = false;
  Linker Uses = Linker::Bfd;
  std::vector<LinkInput> Inputs; ///< In the command's order.
  /// What could not be understood. If set, the link is no ground for an error.
  std::string Problem;

  bool NoUndefined = false;          ///< -z defs, --no-undefined
  bool AllowUndefined = false;       ///< --unresolved-symbols=ignore-all
  bool AllowSharedUndefined = false; ///< --allow-shlib-undefined
  bool AllowDuplicates = false;      ///< -z muldefs
  bool ExportAll = false;            ///< -rdynamic, --export-dynamic
  bool DropsCode = false;            ///< --gc-sections, -flto
  Symbolic Binds = Symbolic::None;
  std::vector<std::string> Required;     ///< -u, and the entry point
  std::vector<std::string> Provided;     ///< --defsym, a script's assignments
  std::vector<std::string> Wrapped;      ///< --wrap
  std::vector<std::string> ExcludedLibs; ///< "ALL", "libz.a"
  std::vector<ExportPattern> VersionScript;
  std::vector<ExportPattern> DynamicList;

  static auto fields(auto &L) {
    return std::tie(L.Output, L.Kind, L.Driver, L.CXXDriver, L.Uses, L.Inputs,
                    L.Problem, L.NoUndefined, L.AllowUndefined,
                    L.AllowSharedUndefined, L.AllowDuplicates, L.ExportAll,
                    L.DropsCode, L.Binds, L.Required, L.Provided, L.Wrapped,
                    L.ExcludedLibs, L.VersionScript, L.DynamicList);
  }
};

struct PrebuiltSymbol {
  std::string Name; ///< Without its version.
  Binding Bind = Binding::Strong;
  Visibility Visible = Visibility::Default;
  SymbolKind Kind = SymbolKind::Function;

  static auto fields(auto &S) {
    return std::tie(S.Name, S.Bind, S.Visible, S.Kind);
  }
};

struct PrebuiltObject {
  std::string Name; ///< Of an archive's member. Otherwise empty.
  std::vector<PrebuiltSymbol> Symbols;

  static auto fields(auto &O) { return std::tie(O.Name, O.Symbols); }
};

/// An object or library from outside the build.
struct Prebuilt {
  std::string Path;
  FileKind Kind = FileKind::SharedLibrary;
  /// Whether it is one of the compiler's, the C library's or the C++ library's.
  bool Toolchain = false;
  std::vector<PrebuiltObject> Objects; ///< One, unless it is an archive.
  /// The paths of the shared libraries that it needs.
  std::vector<std::string> Needs;

  static auto fields(auto &P) {
    return std::tie(P.Path, P.Kind, P.Toolchain, P.Objects, P.Needs);
  }
};

/// A library that a program loads with dlopen.
struct Plugin {
  std::string Program; ///< The output of a link.
  std::string Library;
  bool Global = false; ///< RTLD_GLOBAL

  static auto fields(auto &P) {
    return std::tie(P.Program, P.Library, P.Global);
  }
};

/// All that is known of how a build is linked.
struct Linking {
  std::vector<Link> Links;         ///< Sorted by output.
  std::vector<Prebuilt> Prebuilts; ///< Sorted by path.
  std::vector<Plugin> Plugins;     ///< In the order of loading.

  static auto fields(auto &L) {
    return std::tie(L.Links, L.Prebuilts, L.Plugins);
  }
};

} // namespace odrscan

#endif
