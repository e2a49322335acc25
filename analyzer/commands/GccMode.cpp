#include "analyzer/commands/GccMode.h"
#include "clang/Basic/LangStandard.h"
#include "llvm/ADT/STLExtras.h"
#include <array>

namespace odrscan {
namespace {

using clang::LangFeatures;

/// A macro that Clang 22 defines, or raises, in standards before \p Since.
struct EarlyFeature {
  const char *Name;
  LangFeatures Since;
  /// Its value until then. Of two entries that apply, the later one holds.
  const char *Before = nullptr;
};

constexpr auto EarlyFeatures = std::to_array<EarlyFeature>({
    {"__cpp_constexpr_in_decltype", clang::CPlusPlus20},
    {"__cpp_deleted_function", clang::CPlusPlus26},
    {"__cpp_impl_destroying_delete", clang::CPlusPlus20},
    {"__cpp_named_character_escapes", clang::CPlusPlus23},
    {"__cpp_pack_indexing", clang::CPlusPlus26},
    {"__cpp_placeholder_variables", clang::CPlusPlus26},
    {"__cpp_static_assert", clang::CPlusPlus26, "201411L"},
    {"__cpp_static_assert", clang::CPlusPlus17, "200410L"},
    {"__cpp_static_assert", clang::CPlusPlus11},
    {"__cpp_static_call_operator", clang::CPlusPlus23},
    {"__cpp_structured_bindings", clang::CPlusPlus26, "201606L"},
    {"__cpp_structured_bindings", clang::CPlusPlus17},
    {"__cpp_template_template_args", clang::CPlusPlus17},
    {"__cpp_variadic_friend", clang::CPlusPlus26},
});

/// The features of the standard that \p Frontend names.
unsigned standardOf(const Words &Frontend) {
  for (llvm::StringRef Word : llvm::reverse(Frontend))
    if (Word.consume_front("-std="))
      if (const auto *Found = clang::LangStandard::getLangStandardForName(Word))
        return Found->Flags;
  return 0;
}

} // namespace

void GccMode::note(const Flag &F) {
  const llvm::StringRef Word = F.Spelling.front();
  if (Word == "-fcoroutines" || Word == "-fno-coroutines")
    Coroutines = Word == "-fcoroutines";
  else if (Word == "-fhardened" || Word == "-fno-hardened")
    Hardened = Word == "-fhardened";
  else if (llvm::is_contained(
               {"-fmodules", "-fmodules-ts", "-fno-modules", "-fno-modules-ts"},
               Word))
    Modules = Word.starts_with("-fmodules");
}

Words GccMode::defaults() const {
  return Hardened ? Words{"-fPIE", "-fstack-protector-strong"} : Words();
}

void GccMode::applyTo(Words &Frontend, bool Optimized) const {
  const unsigned Standard = standardOf(Frontend);
  if (Hardened)
    Frontend.emplace_back("-D_GLIBCXX_ASSERTIONS");
  if (Hardened && Optimized)
    Frontend.emplace_back("-D_FORTIFY_SOURCE=3");
  if ((Standard & clang::CPlusPlus) == 0)
    return;
  for (const auto &[Name, Since, Before] : EarlyFeatures)
    if ((Standard & Since) == 0)
      Frontend.push_back(Before ? std::string("-D") + Name + "=" + Before
                                : std::string("-U") + Name);
  llvm::append_values(Frontend, "-U__cpp_trivial_relocatability",
                      Modules ? "-D__cpp_modules=201810L" : "-U__cpp_modules");
  if (Coroutines == false)
    Frontend.emplace_back("-U__cpp_impl_coroutine");
  else if (Coroutines && (Standard & clang::CPlusPlus20) == 0)
    llvm::append_values(Frontend, "-fcoroutines",
                        "-D__cpp_impl_coroutine=201902L");
}

} // namespace odrscan
