#include "analyzer/commands/Options.h"
#include "analyzer/commands/Compiler.h"
#include "analyzer/commands/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan {
using namespace clang::options;
namespace {

/// Options that write files or differ for each unit, with no effect on a parse.
bool isSideEffect(const Flag &F) {
  return F.isOfFamily({"fbuild-session",
                       "fcoverage-",
                       "fcrash-diagnostics",
                       "fdebug-",
                       "fdiagnostics-",
                       "ffile-compilation-dir",
                       "ffile-prefix-map",
                       "fmacro-prefix-map",
                       "foptimization-record",
                       "fproc-stat-report",
                       "fprofile-",
                       "frandom-seed",
                       "fsanitize-ignorelist",
                       "fsave-optimization-record",
                       "fstack-usage",
                       "ftest-coverage",
                       "ftime-",
                       "fuse-ld",
                       "mllvm",
                       "mtune"});
}

/// Options that might matter, but load code or files that Clang cannot use.
/// Clang's header modules are read as the headers that they are.
bool isDropped(const Flag &F) {
  return F.is(OPT_UNKNOWN, OPT_specs_EQ, OPT_specs) ||
         F.isOfFamily({"fimplicit-module", "fmodule", "fpass-plugin", "fplugin",
                       "fprebuilt-"});
}

bool concernsTheParse(const Flag &F) {
  if (F.isOfFamily({"f", "m"}))
    return !isSideEffect(F);
  if (F.is(OPT_Wp_COMMA))
    return !F.Value.starts_with("-M");
  // Two warnings count: one defines a macro, one makes C's literals const.
  return F.isInGroup(OPT_O_Group) ||
         F.is(OPT_std_EQ, OPT_ansi, OPT_target, OPT_pthread, OPT_trigraphs,
              OPT_undef, OPT_Xpreprocessor, OPT_Wdeprecated, OPT_Wno_deprecated,
              OPT_Wwrite_strings, OPT_Wno_write_strings);
}

void addDriverOption(const Flag &F, CompileOptions &Into) {
  if (F.is(OPT_fsanitize_EQ, OPT_fno_sanitize_EQ)) {
    // One by one, so that a check that only GCC knows costs no other.
    for (const llvm::StringRef Check : llvm::split(F.Value, ','))
      Into.Driver.push_back({(F.Option.getPrefixedName() + Check).str()});
  } else if (F.is(OPT_fsingle_precision_constant)) {
    Into.Driver.push_back({"-Xclang", "-cl-single-precision-constant"});
  } else {
    Into.Driver.push_back(F.Spelling.vec());
  }
}

/// "-Xclang -include -Xclang p.h" is one option, to keep or to drop.
void addFrontendWord(const Flag &F, CompileOptions &Into) {
  if (F.Value.starts_with("-") || Into.Driver.empty())
    Into.Driver.emplace_back();
  llvm::append_range(Into.Driver.back(), F.Spelling);
}

void noteFacts(const Flag &F, CompileOptions &Into) {
  if (F.isInGroup(OPT_O_Group))
    Into.Optimized = !F.is(OPT_O0) && F.Value != "0";
  else if (F.is(OPT_fimplicit_templates, OPT_fno_implicit_templates))
    Into.NoImplicitTemplates = F.is(OPT_fno_implicit_templates);
}

} // namespace

llvm::StringRef configurationIn(llvm::StringRef Definition) {
  return Definition.consume_front("CMAKE_INTDIR=") ? Definition.trim('"') : "";
}

void addSelection(const Flag &F, llvm::StringRef Directory, PathCache &Paths,
                  Words &Selection) {
  if (F.is(OPT__sysroot_EQ, OPT_isysroot, OPT_gcc_toolchain,
           OPT_gcc_install_dir_EQ))
    Selection.push_back(F.Option.getPrefixedName().str() +
                        Paths.real(Directory, F.Value));
  else if (F.is(OPT_target, OPT_stdlib_EQ, OPT_m32, OPT_m64, OPT_mx32,
                OPT_mabi_EQ, OPT_nostdinc, OPT_nostdincxx, OPT_nostdlibinc,
                OPT_nobuiltininc))
    llvm::append_range(Selection, F.Spelling);
}

CompileOptions sortOptions(llvm::ArrayRef<Flag> Flags,
                           llvm::StringRef Directory, PathCache &Paths) {
  CompileOptions Result;
  for (const Flag &F : Flags) {
    if (F.is(OPT_D) && !configurationIn(F.Value).empty())
      Result.Configuration = configurationIn(F.Value);
    if (isPreprocessorFlag(F))
      continue;
    noteFacts(F, Result);
    Result.Gcc.note(F);
    addSelection(F, Directory, Paths, Result.Selection);
    if (isDropped(F))
      llvm::append_range(Result.Dropped, F.Spelling);
    else if (F.is(OPT_Xclang))
      addFrontendWord(F, Result);
    else if (concernsTheParse(F))
      addDriverOption(F, Result);
  }
  // A build may bring its own C++ library, which is the toolchain's no less.
  if (llvm::is_contained(Result.Selection, "-nostdinc++"))
    for (const Flag &F : Flags)
      if (F.is(OPT_isystem, OPT_I) &&
          isCXXLibraryFolder(Paths.real(Directory, F.Value)))
        llvm::append_values(Result.Selection, "-isystem",
                            Paths.real(Directory, F.Value));
  return Result;
}

} // namespace odrscan
