//===--- Names.h - Names as people type them --------------------*- C++ -*-===//
// People leave out scopes, parameters and template arguments, put spaces and
// `const` where they like, and paste from a linker's message. Both the query
// and each name are therefore taken apart before they are compared.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_EXPLAIN_NAMES_H
#define ODRSCAN_REPORT_EXPLAIN_NAMES_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/GlobPattern.h"
#include <optional>
#include <string>

namespace odrscan {

/// How well a name fits a query. Only the best kind of fit is shown.
enum class Fit : uint8_t {
  Exact,
  /// The query leaves out parameters or template arguments.
  Qualified,
  /// It leaves out scopes as well.
  Unqualified,
  /// It skips a scope, such as an inline namespace, or gives arguments to what
  /// is known only as a template.
  Loose,
  Glob,
  None,
};

class NameQuery {
public:
  /// \p Typed may be mangled, or in the quotes of a message.
  explicit NameQuery(llvm::StringRef Typed);
  NameQuery(const NameQuery &) = delete;

  Fit fitOf(llvm::StringRef Name) const;

  /// How far \p Name is from what was typed, if it may be what was meant.
  std::optional<unsigned> distanceTo(llvm::StringRef Name) const;

  /// "net::Vec::at" for "net::Vec<int>::at(int) const".
  static std::string outlineOf(llvm::StringRef Name);

  /// What was typed, less quotes and blanks.
  llvm::StringRef text() const { return Text; }

private:
  /// A scope, or the name itself.
  struct Component {
    std::string Word;       ///< "push", "operator<<"
    std::string Arguments;  ///< "<int>"
    std::string Parameters; ///< "(char*)"
    std::string Qualifiers; ///< "const"
  };
  using Path = llvm::SmallVector<Component, 4>;

  static Path parse(llvm::StringRef Name);
  static Fit fitOf(const Component &Typed, const Component &Real);
  Fit fitOf(const Path &Name) const;
  bool matchesGlob(llvm::StringRef Name) const;

  llvm::StringRef Text;
  std::string Lead; ///< "vtable for "
  Path Wanted;
  bool FromGlobalScope = false;
  std::string Pattern; ///< Glob refers to it.
  std::optional<llvm::GlobPattern> Glob;
};

} // namespace odrscan

#endif
