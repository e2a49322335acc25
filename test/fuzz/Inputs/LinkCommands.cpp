//===--- LinkCommands.cpp - Fuzz the reading of link commands -------------===//
// The input is lines of shell, and after a null byte, the text of every
// response file. This file stands in for the code that reads files and runs
// programs, so an input can do neither.
//===----------------------------------------------------------------------===//

#include "analyzer/commands/Program.h"
#include "analyzer/links/Recipe.h"
#include "index/InputText.h"

namespace odrscan {
namespace {
llvm::StringRef ResponseText;
} // namespace

llvm::Expected<std::string> loadText(llvm::StringRef, uint64_t) {
  return ResponseText.str();
}

std::string findProgram(llvm::StringRef, llvm::StringRef Name) {
  return Name.str();
}

llvm::Expected<ProgramOutput> runProgram(Words Arguments, unsigned) {
  const std::string Marker = Arguments.back().substr(std::size("-Wl"));
  return ProgramOutput{.Succeeded = true,
                       .Err = " collect2 crt1.o -L/lib " + Marker + " -lc\n"};
}

} // namespace odrscan

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  using namespace odrscan;
  llvm::StringRef Lines;
  std::tie(Lines, ResponseText) = llvm::StringRef(Data, Size).split('\0');
  PathCache Paths;
  Recipe Steps(Paths);
  for (Command &Run : splitShellLine(Lines, "/", Paths)) {
    unwrap(Run);
    if (!Steps.follow(Run, /*Build=*/0))
      Steps.addUnknown(Run, /*Build=*/0);
  }
  return 0;
}
