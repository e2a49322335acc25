#include "analyzer/commands/Dialect.h"
#include "analyzer/commands/BuiltinHeaders.h"
#include "analyzer/commands/Preprocessor.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TargetParser/Host.h"

namespace odrscan {
using namespace clang::options;
namespace {

/// Collects Clang's errors instead of printing them.
class Errors {
public:
  clang::DiagnosticsEngine &engine() { return Engine; }

  llvm::Error first() const {
    if (Buffer.err_begin() == Buffer.err_end())
      return llvm::Error::success();
    return llvm::createStringError(Buffer.err_begin()->second);
  }

private:
  clang::DiagnosticOptions Options;
  clang::TextDiagnosticBuffer Buffer;
  clang::DiagnosticsEngine Engine{clang::DiagnosticIDs::create(), Options,
                                  &Buffer, /*ShouldOwnClient=*/false};
};

std::vector<const char *> pointersTo(const Words &Arguments) {
  std::vector<const char *> Result;
  for (const std::string &Word : Arguments)
    Result.push_back(Word.c_str());
  return Result;
}

/// The arguments of the one job that the driver plans.
llvm::Expected<Words>
planJob(Words Arguments,
        llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files) {
  Arguments.insert(Arguments.begin(), {"clang", "--no-default-config",
                                       "-resource-dir=" + resourceFolder()});
  Errors Found;
  // It looks for libraries beside this path, which need not exist.
  clang::driver::Driver Driver(ODRSCAN_RESOURCE_DIR "/../../../bin/clang",
                               llvm::sys::getDefaultTargetTriple(),
                               Found.engine(), "odrscan", std::move(Files));
  Driver.setCheckInputsExist(false);
  const std::unique_ptr<clang::driver::Compilation> Plan(
      Driver.BuildCompilation(pointersTo(Arguments)));
  if (llvm::Error E = Found.first())
    return E;
  if (!Plan || Plan->getJobs().size() != 1)
    return llvm::createStringError("it is not one compilation");
  const llvm::ArrayRef Job = Plan->getJobs().begin()->getArguments();
  return Words(Job.begin(), Job.end());
}

/// The words that follow -cc1.
llvm::Expected<Words>
planParse(Words Arguments, Language Lang,
          llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files) {
  llvm::append_values(Arguments, "-fsyntax-only", "-x", languageName(Lang),
                      "unit");
  llvm::Expected<Words> Job = planJob(std::move(Arguments), std::move(Files));
  if (Job)
    Job->erase(Job->begin());
  return Job;
}

/// Whether a -cc1 option would have a parse print, or write a file.
bool writes(const Flag &F) {
  return F.is(OPT_H, OPT_show_includes, OPT_dependency_dot,
              OPT_diagnostic_log_file, OPT_diagnostic_serialized_file,
              OPT_module_dependency_dir, OPT_print_stats, OPT_fmodules) ||
         F.isOfFamily({"fdump-", "header-include-", "stats-file"});
}

/// Whether a -cc1 option only concerns messages, outputs, plugins or the
/// machine code. Whatever is not listed is kept.
bool isIrrelevant(const Flag &F) {
  return F.isInGroup(OPT_Action_Group, OPT_Diag_Group, OPT_DebugInfo_Group,
                     OPT_M_Group, OPT_pedantic_Group) ||
         F.is(OPT_INPUT, OPT_w, OPT_o, OPT_load, OPT_fpass_plugin_EQ,
              OPT_main_file_name, OPT_dependency_file, OPT_sys_header_deps,
              OPT_disable_free, OPT_clear_ast_before_backend,
              OPT_disable_llvm_verifier, OPT_discard_value_names,
              OPT_ferror_limit, OPT_fcolor_diagnostics, OPT_fansi_escape_codes,
              OPT_fmessage_length_EQ, OPT_fno_caret_diagnostics,
              OPT_fno_show_column, OPT_fmacro_backtrace_limit_EQ,
              OPT_ftemplate_backtrace_limit_EQ,
              OPT_fconstexpr_backtrace_limit_EQ, OPT_fmacro_prefix_map_EQ,
              OPT_ffunction_sections, OPT_fdata_sections, OPT_faddrsig,
              OPT_mframe_pointer_EQ, OPT_funwind_tables_EQ, OPT_funroll_loops,
              OPT_fno_unroll_loops, OPT_relaxed_aliasing, OPT_fno_plt,
              OPT_fstack_clash_protection, OPT_fno_pch_timestamp,
              OPT_tune_cpu) ||
         F.isOfFamily({"add-plugin", "coverage-", "debug", "dwarf-",
                       "fcoverage-", "fdebug-", "fdiagnostics-", "fdwarf",
                       "flto", "fprofile-", "ftime-", "mllvm", "opt-record-",
                       "plugin", "split-dwarf-", "stack-usage-", "vectorize-"});
}

/// The driver passes some values on unread, such as that of -march.
llvm::Error checkFrontend(const Words &Arguments) {
  Errors Found;
  clang::CompilerInvocation Invocation;
  if (clang::CompilerInvocation::CreateFromArgs(
          Invocation, pointersTo(Arguments), Found.engine()))
    const llvm::IntrusiveRefCntPtr<clang::TargetInfo> Target =
        clang::TargetInfo::CreateTargetInfo(Found.engine(),
                                            Invocation.getTargetOpts());
  return Found.first();
}

llvm::Expected<Dialect> translate(Words Arguments, Language Lang) {
  Arguments.emplace_back("-nostdinc");
  llvm::Expected<Words> Job =
      planParse(std::move(Arguments), Lang,
                llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>());
  if (!Job)
    return Job.takeError();
  llvm::Expected<std::vector<Flag>> Flags = FlagReader(CC1Option).read(*Job);
  if (!Flags)
    return Flags.takeError();
  Dialect Result{{"-fsyntax-only", "-Wno-everything"}};
  for (const Flag &F : *Flags) {
    if (isPreprocessorFlag(F))
      llvm::append_range(Result.Preprocessor, F.Spelling);
    else if (!isIrrelevant(F) && !writes(F))
      llvm::append_range(Result.Frontend, F.Spelling);
  }
  if (llvm::Error E = checkFrontend(Result.Frontend))
    return E;
  return Result;
}

/// Adds the options one by one, to learn which of them Clang rejects.
llvm::Expected<Dialect> translateAccepted(Words Accepted,
                                          llvm::ArrayRef<Words> Options,
                                          Language Lang) {
  llvm::Expected<Dialect> Result = translate(Accepted, Lang);
  if (!Result)
    return Result;
  Words Dropped;
  for (const Words &Option : Options) {
    Words Tried = Accepted;
    llvm::append_range(Tried, Option);
    if (auto Next = llvm::expectedToOptional(translate(Tried, Lang))) {
      *Result = std::move(*Next);
      Accepted = std::move(Tried);
    } else {
      llvm::append_range(Dropped, Option);
    }
  }
  Result->Dropped = std::move(Dropped);
  return Result;
}

} // namespace

llvm::Expected<Dialect> makeDialect(const Words &Defaults,
                                    llvm::ArrayRef<Words> Options,
                                    Language Lang) {
  Words All = Defaults;
  for (const Words &Option : Options)
    llvm::append_range(All, Option);
  if (auto Result = llvm::expectedToOptional(translate(std::move(All), Lang)))
    return std::move(*Result);
  return translateAccepted(Defaults, Options, Lang);
}

Words defaultFolders(const Words &Arguments, Language Lang) {
  const Words Job =
      llvm::expectedToOptional(
          planParse(Arguments, Lang, llvm::vfs::getRealFileSystem()))
          .value_or(Words());
  Words Folders;
  for (size_t At = 1; At < Job.size(); ++At)
    if (Job[At - 1].starts_with("-internal-") &&
        llvm::sys::fs::is_directory(Job[At]))
      Folders.push_back(Job[At]);
  return Folders;
}

Words defaultLinkerLine(Words Arguments, bool CXX) {
  if (CXX)
    Arguments.emplace_back("--driver-mode=g++");
  Words Line = llvm::expectedToOptional(planJob(std::move(Arguments),
                                                llvm::vfs::getRealFileSystem()))
                   .value_or(Words());
  Line.insert(Line.begin(), "ld");
  return Line;
}

} // namespace odrscan
