#include "analyzer/links/Archiver.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace path = llvm::sys::path;

std::optional<ArchiverCommand> parseArchiver(const Command &Run,
                                             PathCache &Paths) {
  std::string Letters;
  Words Files;
  for (auto Rest = llvm::ArrayRef(Run.Arguments).drop_front(); !Rest.empty();) {
    const llvm::StringRef Word = Rest.consume_front();
    if (Word == "--plugin" || Word == "--target")
      Rest = Rest.drop_front(Rest.empty() ? 0 : 1);
    else if (Word.starts_with("--") || Word.starts_with("-X"))
      continue;
    else if (Word.starts_with("-") || Letters.empty())
      Letters += Word;
    else
      Files.emplace_back(Word);
  }

  const auto Has = [&Letters](const char *Any) {
    return Letters.find_first_of(Any) != std::string::npos;
  };
  // A member to place by, and a count, come before the archive.
  const size_t Skipped = (Has("abi") ? 1 : 0) + (Has("N") ? 1 : 0);
  if (Files.size() <= Skipped)
    return std::nullopt;
  ArchiverCommand Result{.Reorders = Has("abimN"),
                         .Archive = Paths.named(Run.Directory, Files[Skipped])};
  if (Has("dmpqrtx"))
    Result.Operation = Letters[Letters.find_first_of("dmpqrtx")];
  for (const std::string &File : llvm::drop_begin(Files, Skipped + 1))
    Result.Members.push_back(Paths.named(Run.Directory, File));
  return Result;
}

void applyArchiver(const ArchiverCommand &Change, LinkCommand &Archive) {
  if (Change.Reorders)
    Archive.doubt("ar is told where to place members");
  // Only the members from earlier commands are replaced, each once, and by
  // their last name. A command that is listed twice adds nothing.
  llvm::StringSet<> Present;
  llvm::StringMap<std::vector<size_t>> Earlier;
  std::vector<Operand> &Members = Archive.Operands;
  for (size_t At = Members.size(); At-- > 0;) {
    const std::string &Path = Members[At].Input.Path;
    Present.insert(Path);
    Earlier[path::filename(Path)].push_back(At);
  }
  for (const std::string &Path : Change.Members) {
    if (Path.ends_with(".a"))
      Archive.doubt("it holds the archive '" + path::filename(Path) + "'");
    std::vector<size_t> &Namesakes = Earlier[path::filename(Path)];
    const bool Deletes = Change.Operation == 'd';
    if ((Deletes || Change.Operation == 'r') && !Namesakes.empty()) {
      Members[Namesakes.back()].Input.Path = Deletes ? "" : Path;
      Namesakes.pop_back();
    } else if (!Deletes && !Present.contains(Path)) {
      Members.push_back({.Input = {Path}});
    }
  }
  std::erase_if(Members,
                [](const Operand &Each) { return Each.Input.Path.empty(); });
}

} // namespace odrscan
