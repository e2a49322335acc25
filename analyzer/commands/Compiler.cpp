#include "analyzer/commands/Compiler.h"
#include "analyzer/commands/BuiltinHeaders.h"
#include "analyzer/commands/Command.h"
#include "analyzer/commands/Dialect.h"
#include "analyzer/commands/Program.h"
#include "index/Root.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/TargetParser/Triple.h"
#include <array>

namespace odrscan {
namespace {

llvm::StringRef lineAfter(llvm::StringRef Text, llvm::StringRef Start) {
  return Text.split(Start).second.split('\n').first.trim();
}

/// The output of -dM.
struct Macros {
  llvm::StringRef Text;

  /// 0 if it is not defined.
  long operator[](llvm::StringRef Name) const {
    llvm::StringRef Value = lineAfter(Text, ("#define " + Name + " ").str());
    long Number = 0;
    return Value.consumeInteger(10, Number) ? 0 : Number;
  }
};

std::string defaultStandard(const Macros &Defined, Language Lang) {
  // Each with its highest value. A draft's lies between two of them.
  using Standard = std::pair<long, const char *>;
  static constexpr std::array<Standard, 5> C = {{{199409, "89"},
                                                 {199901, "99"},
                                                 {201112, "11"},
                                                 {201710, "17"},
                                                 {202311, "23"}}};
  static constexpr std::array<Standard, 6> CXX = {{{199711, "98"},
                                                   {201103, "11"},
                                                   {201402, "14"},
                                                   {201703, "17"},
                                                   {202002, "20"},
                                                   {202302, "23"}}};
  const bool IsC = Lang == Language::C;
  const long Version = Defined[IsC ? "__STDC_VERSION__" : "__cplusplus"];
  std::string Word = Defined["__STRICT_ANSI__"] != 0 ? "-std=c" : "-std=gnu";
  Word += IsC ? "" : "++";
  for (const auto &[Highest, Name] :
       IsC ? llvm::ArrayRef(C) : llvm::ArrayRef(CXX))
    if (Version <= Highest)
      return Word + Name;
  return Word + (IsC ? "2y" : "2c");
}

Words defaultsOf(const Macros &Defined, Language Lang) {
  Words Result = {defaultStandard(Defined, Lang)};
  if (Defined["__PIE__"] != 0)
    Result.emplace_back("-fPIE");
  else
    Result.emplace_back(Defined["__PIC__"] != 0 ? "-fPIC" : "-fno-PIC");
  if (Defined["__ARM_SIZEOF_MINIMAL_ENUM"] == 1)
    Result.emplace_back("-fshort-enums");
  const long Clang = Defined["__clang_major__"];
  if (Clang != 0 ? Clang < 11 : Defined["__GNUC__"] < 10)
    Result.emplace_back("-fcommon");
  if (Lang == Language::CXX && Clang != 0 && Clang < 19)
    Result.emplace_back("-fno-sized-deallocation");
  // GCC's default for -fconstexpr-ops-limit, 32 times Clang's.
  if (Clang == 0)
    Result.emplace_back("-fconstexpr-steps=33554432");
  return Result;
}

bool holds(llvm::StringRef Folder, llvm::StringRef File) {
  return llvm::sys::fs::exists(Folder + "/" + File);
}

/// Sorts the search path \p Folders by owner, and puts Clang's built-in headers
/// in the place of the compiler's.
void adoptFolders(const Words &Folders, Compiler &Into) {
  ToolchainHeaders &Headers = Into.Headers;
  for (const std::string &Written : Folders) {
    std::string Folder = realPath("", Written);
    if (isCXXLibraryFolder(Folder)) {
      Headers.Private.push_back(Folder);
    } else if (holds(Folder, "stdio.h") || holds(Folder, "sys/types.h") ||
               holds(Folder, "asm/types.h")) {
      Headers.Mixed.push_back(Folder);
      // Debian keeps these elsewhere, behind a symbolic link for each file.
      if (holds(Folder, "asm/types.h"))
        Headers.Private.emplace_back(
            llvm::sys::path::parent_path(realPath(Folder, "asm/types.h")));
    } else if (holds(Folder, "stdarg.h") && Headers.LastResort.empty()) {
      Headers.Private.push_back(Folder);
      Headers.LastResort = std::exchange(Folder, builtinHeaders());
    }
    if (llvm::sys::path::filename(Folder) == "include-fixed")
      continue; // Copies of the C library's headers, patched for GCC.
    llvm::append_values(Into.Search, "-internal-isystem", Folder);
  }
  if (Headers.LastResort == builtinHeaders())
    Headers.LastResort.clear();
  else
    Headers.Private.push_back(builtinHeaders());
  if (!Headers.LastResort.empty())
    llvm::append_values(Into.Search, "-idirafter", Headers.LastResort);
}

std::optional<Compiler> ask(const std::string &Program, Language Lang,
                            llvm::ArrayRef<std::string> Selection) {
  Words Arguments = {Program};
  llvm::append_range(Arguments, Selection);
  llvm::append_values(Arguments, "-E", "-dM", "-v", "-x", languageName(Lang),
                      "/dev/null");
  llvm::Expected<ProgramOutput> Answer = runProgram(std::move(Arguments));
  if (!Answer)
    return Compiler{.Problem = "its compiler " +
                               llvm::toString(Answer.takeError()) +
                               " when asked for its headers; scan again"};
  const llvm::StringRef Log = Answer->Err;
  const llvm::StringRef Target = lineAfter(Log, "Target: ");
  if (!Answer->Succeeded || Target.empty())
    return std::nullopt;

  Compiler Result{{("--target=" + Target).str()}};
  const Macros Defined{Answer->Out};
  llvm::append_range(Result.Defaults, defaultsOf(Defined, Lang));
  Result.IsClang = Defined["__clang__"] != 0;
  const llvm::StringRef List = Log.split("<...> search starts here:\n")
                                   .second.split("End of search list.")
                                   .first;
  Words Folders;
  for (const llvm::StringRef Line : llvm::split(List, '\n'))
    if (Line.starts_with(" "))
      Folders.emplace_back(Line.trim());
  adoptFolders(Folders, Result);
  return Result;
}

Compiler assume(llvm::StringRef Name, Language Lang,
                llvm::ArrayRef<std::string> Selection) {
  Compiler Result;
  const llvm::StringRef Target = ToolName(Name).Target;
  if (llvm::Triple(Target).getArch() != llvm::Triple::UnknownArch)
    Result.Defaults.push_back(("--target=" + Target).str());
  Words Arguments = Result.Defaults;
  llvm::append_range(Arguments, Selection);
  adoptFolders(defaultFolders(Arguments, Lang), Result);
  return Result;
}

} // namespace

bool isCXXLibraryFolder(llvm::StringRef Folder) {
  static constexpr std::array Signs = {"__config", "__config_site",
                                       "backward_warning.h", "bits/c++config.h",
                                       "bits/stl_vector.h"};
  return llvm::any_of(
      Signs, [Folder](llvm::StringRef File) { return holds(Folder, File); });
}

Compiler askCompiler(llvm::StringRef Directory, llvm::StringRef Name,
                     Language Lang, llvm::ArrayRef<std::string> Selection) {
  const std::string Program = findProgram(Directory, Name);
  if (!Program.empty())
    if (std::optional<Compiler> Answer = ask(Program, Lang, Selection))
      return std::move(*Answer);
  return assume(Name, Lang, Selection);
}

} // namespace odrscan
