#include "analyzer/commands/Source.h"
#include "clang/Driver/Types.h"
#include "llvm/Support/Path.h"
#include <filesystem>

namespace odrscan {
using namespace clang::options;
namespace path = llvm::sys::path;
namespace types = clang::driver::types;
namespace {

types::ID typeOf(llvm::StringRef File, llvm::StringRef Explicit,
                 llvm::StringRef Program) {
  if (!Explicit.empty() && Explicit != "none")
    return types::lookupTypeForTypeSpecifier(Explicit.str().c_str());
  const llvm::StringRef Extension = path::extension(File).substr(1);
  // GCC knows more extensions than Clang does.
  if (llvm::is_contained({"h++", "hp", "HPP", "tcc", "inl", "ipp"}, Extension))
    return types::TY_CXXHeader;
  if (Extension == "sx")
    return types::TY_Asm;
  if (Extension == "ixx")
    return types::TY_CXXModule;
  const types::ID Type = types::lookupTypeForExtension(Extension);
  return isCXXDriver(Program) ? types::lookupCXXTypeForCType(Type) : Type;
}

std::string otherLanguage(types::ID Type) {
  if (Type == types::TY_Asm || Type == types::TY_PP_Asm)
    return "assembly";
  if (types::isCuda(Type))
    return "CUDA";
  if (types::isObjC(Type))
    return "Objective-C";
  if (Type == types::TY_Fortran || Type == types::TY_PP_Fortran)
    return "Fortran";
  return types::getTypeName(Type);
}

} // namespace

SourceKind classifySource(llvm::StringRef File, llvm::StringRef Explicit,
                          llvm::StringRef Program) {
  switch (const types::ID Type = typeOf(File, Explicit, Program)) {
  case types::TY_INVALID:
  case types::TY_Object:
    return {};
  case types::TY_C:
  case types::TY_PP_C:
    return {.Lang = Language::C};
  case types::TY_CXX:
  case types::TY_PP_CXX:
    return {.Lang = Language::CXX};
  case types::TY_CXXModule:
    return {.Lang = Language::CXX, .Module = true};
  case types::TY_CHeader:
  case types::TY_CXXHeader:
    return {.Header = true, .Name = "a header"};
  default:
    return {.Name = otherLanguage(Type)};
  }
}

SourceKind sourceOf(const Command &Run, llvm::ArrayRef<Flag> Flags) {
  if (Run.program() == "nvcc")
    return {.Name = "CUDA"};
  llvm::StringRef Explicit;
  for (const Flag &F : Flags) {
    if (F.is(OPT_x))
      Explicit = F.Value;
    if (F.is(OPT_INPUT) && path::filename(F.Value) == path::filename(Run.File))
      break;
  }
  return classifySource(Run.File, Explicit, Run.program());
}

std::string outputOf(const Command &Run, llvm::ArrayRef<Flag> Flags,
                     PathCache &Paths) {
  if (Run.Links)
    return objectInLink(Run.Output, Run.File);
  // -o comes first, since CMake's "output" may be relative to another folder.
  for (const Flag &F : llvm::reverse(Flags))
    if (F.is(OPT_o))
      return Paths.named(Run.Directory, F.Value);
  if (!Run.Output.empty())
    return Run.Output;
  return Paths.named(Run.Directory, path::stem(Run.File).str() + ".o");
}

std::string objectInLink(llvm::StringRef Output, llvm::StringRef Source) {
  const auto Relative =
      std::filesystem::path(Source.str())
          .lexically_relative(path::parent_path(Output).str());
  return Output.str() + "[" + Relative.string() + "]";
}

} // namespace odrscan
