//===--- Outline.h - A unit as its directives show it -----------*- C++ -*-===//
// Reading directives alone costs a fiftieth of a parse. It tells which headers
// a unit could share, and it is the record of the unit's own order, against
// which a shared parse is checked.
//
// Text is divided into pieces at every #include. Sharing moves whole pieces.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_OUTLINE_H
#define ODRSCAN_ANALYZER_ENGINE_OUTLINE_H

#include "analyzer/reuse/InputFile.h"
#include "index/Hash.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

namespace odrscan::engine {

/// The hash of a file's real path. 0 for text that is in no file.
using FileKey = Hash;

/// Whose text a piece is.
enum class Author : uint8_t { Toolchain, Project, Command };

struct MacroWrite {
  static constexpr Hash Undefined = 1;

  Hash Name = 0;
  Hash Value = 0;

  static auto fields(auto &C) { return std::tie(C.Name, C.Value); }
};

/// A macro at some point. The toolchain's headers may test their vendor's
/// macros in any order, so they see only what the project or the command last
/// did.
class MacroValue {
public:
  void apply(const MacroWrite &Write, Author By) {
    Value = Write.Value == MacroWrite::Undefined ? 0 : Write.Value;
    if (By != Author::Toolchain)
      ProjectValue = Write.Value;
  }
  /// 0 if there is nothing to see.
  Hash seenBy(Author Reader) const {
    return Reader == Author::Toolchain ? ProjectValue : Value;
  }

private:
  Hash Value = 0;
  Hash ProjectValue = 0;
};

/// A piece in a unit's own order. Units have most of their steps in common.
struct Step {
  /// Names the piece in any order of reading. All of a toolchain header's
  /// pieces have one key: the vendor answers for the order among them.
  /// libstdc++'s table of features counts as a part of its includer.
  Hash Key = 0;
  /// Of its changes, and of the files that it asks for.
  Hash Effects = 0;
  FileKey File = 0;
  /// The file with which it moves: its own, or the includer of a project's file
  /// that has no guard, or of that table.
  FileKey Carrier = 0;
  Author By = Author::Toolchain;
  std::vector<MacroWrite> Writes;
  /// The names that the project's directives found not to be macros.
  std::vector<Hash> Misses;

  Hash id() const {
    Hash State = combine(Key, Effects, File);
    for (const Hash Name : Misses)
      State = combine(State, Name);
    return State;
  }
  static auto fields(auto &S) {
    return std::tie(S.Key, S.Effects, S.File, S.Carrier, S.By, S.Writes,
                    S.Misses);
  }
};

struct SizedFile {
  FileKey File = 0;
  uint32_t Bytes = 0;

  static auto fields(auto &F) { return std::tie(F.File, F.Bytes); }
};

/// A header that can be included on its own, read in one particular way.
struct Header {
  enum Kinds : uint8_t {
    Project,
    Toolchain,
    /// Of the C++ library. It may be an extra for units that do not include it.
    Library,
  };

  /// Of the file, the macros that its directives test, and its own headers.
  Hash Signature = 0;
  FileKey File = 0;
  std::string Directive; ///< "#include <vector>\n"
  FileKey Includer = 0;  ///< In the first unit that read it this way.
  /// Itself and all that it includes, sorted by key.
  std::vector<SizedFile> Closure;
  Kinds Kind = Project;

  static auto fields(auto &H) {
    return std::tie(H.Signature, H.File, H.Directive, H.Includer, H.Closure,
                    H.Kind);
  }
};

/// Says that After must not be shared before Before is. A Before of 0, like the
/// unit's source, is never shared.
struct Precedence {
  FileKey Before = 0;
  FileKey After = 0;

  auto operator<=>(const Precedence &) const = default;
  static auto fields(auto &P) { return std::tie(P.Before, P.After); }
};

struct CommandMacro {
  Hash Name = 0;
  std::string Directives;

  bool operator==(const CommandMacro &) const = default;
  static auto fields(auto &M) { return std::tie(M.Name, M.Directives); }
};

/// What a command sets up before the source, beyond its dialect.
struct Prologue {
  std::vector<CommandMacro> Macros;
  /// Directives for each -include, after those that take feature macros back.
  std::string Includes;
  Hash SearchPath = 0;

  static auto fields(auto &P) {
    return std::tie(P.Macros, P.Includes, P.SearchPath);
  }
};

struct Outline {
  Prologue Start;
  std::vector<const Step *> Steps;
  /// Each after the headers that it includes.
  std::vector<const Header *> Headers;
  std::vector<Precedence> Order;
  uint32_t SourceBytes = 0;
  std::vector<const InputFile *> Inputs;
};

/// For each name that is a macro in some unit: whether it is ever the project's
/// or a command's.
using MacroNames = llvm::DenseMap<Hash, bool>;

/// The outlines of a build, and the parts that they have in common.
struct Outlines {
  /// A unit that has none is parsed alone.
  std::unordered_map<uint32_t, Outline> Units;
  std::unordered_map<Hash, Step> Steps;
  std::unordered_map<Hash, Header> Headers;
  std::unordered_map<Hash, InputFile> Inputs;
  MacroNames Macros;
  /// The commands' macros that a header of the toolchain tests.
  llvm::DenseSet<Hash> ToolchainModes;
  llvm::DenseSet<FileKey> Guarded;
  /// For each macro of the toolchain, the files that define it.
  llvm::DenseMap<Hash, llvm::SmallVector<FileKey, 1>> Definers;
};

} // namespace odrscan::engine

#endif
