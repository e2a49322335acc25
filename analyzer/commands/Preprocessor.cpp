#include "analyzer/commands/Preprocessor.h"
#include "llvm/Support/FileSystem.h"

namespace odrscan {
using namespace clang::options;
namespace fs = llvm::sys::fs;
namespace {

class Writer {
public:
  Writer(llvm::ArrayRef<Flag> Flags, llvm::StringRef Directory,
         const PrecompiledHeaders &Precompiled, PathCache &Paths)
      : Flags(Flags), Directory(Directory), Precompiled(Precompiled),
        Paths(Paths) {}

  llvm::Expected<Words> run() {
    for (const Flag &F : Flags) {
      if (F.is(OPT_include_pch)) {
        if (llvm::Error E = addPrecompiled(F.Value))
          return E;
      } else if (isPreprocessorFlag(F)) {
        add(F);
      }
    }
    return std::move(Result);
  }

private:
  void add(llvm::StringRef Option, llvm::StringRef Value) {
    llvm::append_values(Result, Option.str(), Value.str());
  }

  void add(const Flag &F) {
    const llvm::StringRef Option = F.Option.getPrefixedName();
    if (F.is(OPT_D, OPT_U))
      add(Option, F.Value);
    else if (F.is(OPT_include, OPT_imacros))
      add(Option, forcedHeader(F.Value));
    else if (F.is(OPT_iprefix))
      Prefix = F.Value;
    else if (F.is(OPT_iwithprefix, OPT_iwithprefixbefore))
      add(F.is(OPT_iwithprefix) ? "-idirafter" : "-I",
          folder((Prefix + F.Value).str()));
    else if (F.is(OPT_embed_dir_EQ))
      Result.push_back((Option + folder(F.Value)).str());
    else if (F.Value != "-")
      add(Option, folder(F.Value));
  }

  const std::string &folder(llvm::StringRef Name) {
    if (!Name.consume_front("=") && !Name.consume_front("$SYSROOT"))
      return Paths.real(Directory, Name);
    llvm::StringRef Sysroot;
    for (const Flag &F : Flags)
      if (F.is(OPT__sysroot_EQ, OPT_isysroot))
        Sysroot = F.Value;
    return Paths.real(Directory, (Sysroot + Name).str());
  }

  /// GCC looks in the working directory and then along the search path, and in
  /// each folder for the precompiled header first.
  std::string forcedHeader(llvm::StringRef Name) {
    std::vector<llvm::StringRef> Folders = {Directory};
    for (const Flag &F : Flags)
      if (F.is(OPT_iquote, OPT_I))
        Folders.emplace_back(folder(F.Value));
    for (const llvm::StringRef Folder : Folders) {
      std::string Path = Paths.named(Folder, Name);
      if (fs::exists(Path))
        return Folder == Directory ? Path : Name.str();
      for (const char *Extension : {".gch", ".pch"})
        if (Precompiled.contains(Path + Extension))
          return Precompiled.at(Path + Extension);
    }
    return Name.str();
  }

  llvm::Error addPrecompiled(llvm::StringRef Name) {
    const std::string Path = Paths.named(Directory, Name);
    const llvm::StringRef Beside = llvm::StringRef(Path).rsplit('.').first;
    const auto Forced = [&](const Flag &F) {
      return F.is(OPT_include) && Paths.named(Directory, F.Value) == Beside;
    };
    if (llvm::any_of(Flags, Forced))
      return llvm::Error::success();
    if (Precompiled.contains(Path))
      add("-include", Precompiled.at(Path));
    else if (Beside != Path && fs::is_regular_file(Beside))
      add("-include", Beside);
    else
      return llvm::createStringError("no command says which header '" + Name +
                                     "' is made from");
    return llvm::Error::success();
  }

  llvm::ArrayRef<Flag> Flags;
  llvm::StringRef Directory;
  const PrecompiledHeaders &Precompiled;
  PathCache &Paths;
  llvm::StringRef Prefix;
  Words Result;
};

} // namespace

bool isPreprocessorFlag(const Flag &F) {
  switch (F.Option.getID()) {
  case OPT_D:
  case OPT_U:
  case OPT_I:
  case OPT_iquote:
  case OPT_isystem:
  case OPT_idirafter:
  case OPT_internal_isystem:
  case OPT_iprefix:
  case OPT_iwithprefix:
  case OPT_iwithprefixbefore:
  case OPT_embed_dir_EQ:
  case OPT_include:
  case OPT_imacros:
  case OPT_include_pch:
    return true;
  default:
    return false;
  }
}

llvm::Expected<Words> preprocessorWords(llvm::ArrayRef<Flag> Flags,
                                        llvm::StringRef Directory,
                                        const PrecompiledHeaders &Precompiled,
                                        PathCache &Paths) {
  return Writer(Flags, Directory, Precompiled, Paths).run();
}

} // namespace odrscan
