#include "report/compare/Headers.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <set>

namespace odrscan {
namespace {

namespace path = llvm::sys::path;

/// What stands between the quotes or brackets of the #include.
llvm::StringRef spellingOf(const UnitView &View, Spot At) {
  const auto IsDelimiter = [](char C) {
    return C == '"' || C == '<' || C == '>';
  };
  return View.lineAt(View.fileOf(At).From)
      .drop_until(IsDelimiter)
      .substr(1)
      .take_until(IsDelimiter);
}

bool isBesideIncluder(const UnitView &View, Spot At) {
  llvm::SmallString<128> Beside =
      path::parent_path(View.pathOf(View.fileOf(At).From));
  path::append(Beside, spellingOf(View, At));
  path::remove_dots(Beside, /*remove_dot_dot=*/true);
  return Beside == View.pathOf(At);
}

/// Whether the units ask for one header, and the include path decides.
bool areAskedForAlike(Both<const UnitView *> Views, Both<Spot> At) {
  while (At[0].Inclusion != 0 && At[1].Inclusion != 0 &&
         spellingOf(*Views[0], At[0]) == spellingOf(*Views[1], At[1])) {
    if (!isBesideIncluder(*Views[0], At[0]) ||
        !isBesideIncluder(*Views[1], At[1]))
      return true;
    At = {Views[0]->fileOf(At[0]).From, Views[1]->fileOf(At[1]).From};
  }
  return false;
}

/// Unrelated headers share licences, guards and braces, so those are left out.
std::set<llvm::StringRef> codeOf(const UnitView &View, Spot At) {
  std::set<llvm::StringRef> Code;
  for (const SourceLine &Line : View.linesOf(At.Inclusion))
    if (const llvm::StringRef Text =
            llvm::StringRef(View.text(Line.Text)).trim();
        !Text.empty() && llvm::isAlpha(Text.front()))
      Code.insert(Text);
  return Code;
}

} // namespace

std::optional<Gateway> gatewayTo(const UnitView &View, Spot At) {
  std::optional<Gateway> Found;
  for (; At.Inclusion != 0 && View.fileOf(At).Toolchain;
       At = View.fileOf(At).From) {
    const llvm::StringRef Spelled = spellingOf(View, At);
    const llvm::StringRef Name =
        Spelled.empty() ? path::filename(View.pathOf(At)) : Spelled;
    Found = {"<" + Name.str() + ">", View.fileOf(At).From};
  }
  return Found;
}

bool areVersions(Both<const UnitView *> Views, Both<Spot> At) {
  if (areAskedForAlike(Views, At))
    return true;
  const std::set<llvm::StringRef> A = codeOf(*Views[0], At[0]);
  const std::set<llvm::StringRef> B = codeOf(*Views[1], At[1]);
  return 2 * llvm::set_intersection(A, B).size() > std::min(A.size(), B.size());
}

} // namespace odrscan
