#include "report/gate/Advice.h"
#include "report/gate/Suppress.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/YAMLParser.h"
#include <set>

namespace odrscan {
namespace {

/// A finding with more is suppressed by its causes, if it has any.
constexpr size_t MaxEntities = 8;

std::string yamlField(llvm::StringRef Key,
                      const std::set<std::string> &Values) {
  if (Values.size() == 1)
    return Key.str() + ": " + *Values.begin() + "\n";
  return Key.str() + ":\n      - " + llvm::join(Values, "\n      - ") + "\n";
}

std::string yamlText(llvm::StringRef Text) {
  return '"' + llvm::yaml::escape(Text, /*EscapePrintable=*/false) + '"';
}

std::string shellWord(llvm::StringRef Word) {
  if (!Word.empty() && llvm::all_of(Word, [](char Byte) {
        return llvm::isAlnum(Byte) ||
               llvm::StringRef("_-+=.,/:@").contains(Byte);
      }))
    return Word.str();
  llvm::SmallVector<llvm::StringRef> Pieces;
  Word.split(Pieces, '\'');
  return "'" + llvm::join(Pieces, "'\\''") + "'";
}

} // namespace

std::string suppressionFor(const Finding &Found) {
  std::set<std::string> Rules;
  std::set<std::string> Entities;
  std::set<std::string> Causes;
  bool AllHaveCauses = true;
  for (const Finding *Part : originsOf(Found)) {
    Rules.insert(nameOf(Part->Broken).str());
    Entities.insert(yamlText(Part->Entity));
    AllHaveCauses &= !Part->Causes.empty();
    for (const Cause &Why : Part->Causes)
      Causes.insert(yamlText(Why.Name));
  }
  return "suppress:\n  - " + yamlField("rule", Rules) + "    " +
         (Entities.size() > MaxEntities && AllHaveCauses
              ? yamlField("cause", Causes)
              : yamlField("entity", Entities)) +
         "    reason: # why it is safe\n";
}

std::string recheckCommand(const Report &Result, const Finding &Found) {
  std::vector<std::string> Words = Result.Recheck;
  const std::string &Program =
      Found.LeadProgram.empty() && !Found.Programs.empty()
          ? Found.Programs.front()
          : Found.LeadProgram;
  if (!Program.empty())
    llvm::append_values(Words, "--program", Program);
  return shellLine(Words);
}

std::string shellLine(llvm::ArrayRef<std::string> Words) {
  return llvm::join(llvm::map_range(Words, shellWord), " ");
}

} // namespace odrscan
