#include "report/compare/Flags.h"
#include "report/compare/Words.h"
#include "llvm/Support/Regex.h"

namespace odrscan {
namespace {

constexpr const char *CharFlags = "^-f(no-)?(un)?signed-char$";
constexpr const char *WideCharFlags = "^-f(no-)?short-wchar$";
constexpr const char *StandardFlags = "^(--?std=|-ansi$)";
constexpr const char *MachineFlags = "^(-m[^t]|--?target)";

/// For each kind of macro or feature, the flags that may set it. The first kind
/// that fits and whose flags differ is taken.
constexpr std::array<std::pair<const char *, const char *>, 21> Builtins = {{
    {"SANITIZE|sanitizer", "^-f(no-)?sanitize="},
    {"EXCEPTIONS|exceptions", "^-f(no-)?(cxx-)?exceptions$"},
    {"RTTI|rtti", "^-f(no-)?rtti$"},
    {"^__CHAR_UNSIGNED__$", CharFlags},
    {"WCHAR", WideCharFlags},
    {"char8_t|CHAR8_T", "^-f(no-)?char8_t$"},
    {"aligned_new", "^-f(no-)?aligned-(new|allocation)"},
    {"sized_deallocation", "^-f(no-)?sized-deallocation$"},
    {"threadsafe_static", "^-f(no-)?threadsafe-statics$"},
    {"^__(OPTIMIZE|NO_INLINE)", "^(-O|-f(no-)?inline$)"},
    {"MATH", "^(-Ofast$|-f.*math)"},
    {"^__(PI[CE]|pi[ce])__$", "^-f(no-)?(PI[CE]|pi[ce])$"},
    {"^_OPENMP$", "^-f(no-)?openmp"},
    {"^_REENTRANT$", "^-(pthread|fopenmp)"},
    {"^__SSP", "^-f(no-)?stack-protector"},
    {"^_(_SSP|GLIBCXX_ASSERTIONS$|FORTIFY_SOURCE$)", "^-f(no-)?hardened$"},
    {"^__cpp_impl_coroutine$", "^-f(no-)?coroutines$"},
    {"^__cpp_modules$", "^-f(no-)?modules(-ts)?$"},
    {"^__STDC_HOSTED__$", "^-f(freestanding|hosted)$"},
    {"^__(cplusplus|cpp_|STDC|STRICT_ANSI|GXX_EXP|GLIBCXX_|has_)",
     StandardFlags},
    {"^_", MachineFlags},
}};

std::vector<std::string> wordsLike(const Unit &Command,
                                   const llvm::Regex &Kind) {
  std::vector<std::string> Words;
  for (const std::string &Word : llvm::drop_begin(Command.Arguments))
    if (Kind.match(Word) && !llvm::is_contained(Words, Word))
      Words.push_back(Word);
  return Words;
}

/// The words of one kind that only one of the commands has.
Both<std::vector<std::string>> ownWords(const Both<const Unit *> &Commands,
                                        llvm::StringRef Pattern) {
  const llvm::Regex Kind(Pattern);
  const Both<std::vector<std::string>> All = {wordsLike(*Commands[0], Kind),
                                              wordsLike(*Commands[1], Kind)};
  Both<std::vector<std::string>> Own = All;
  for (const size_t Side : BothSides)
    llvm::erase_if(Own[Side], [&](const std::string &Word) {
      return llvm::is_contained(All[1 - Side], Word);
    });
  return Own;
}

std::optional<Blame> blameWords(const Both<const Unit *> &Commands,
                                llvm::StringRef Pattern,
                                std::optional<size_t> Setter = {}) {
  const Both<std::vector<std::string>> Words = ownWords(Commands, Pattern);
  if (Words[0].empty() && Words[1].empty())
    return std::nullopt;
  // The same flag is named whichever copy comes first.
  const size_t Greater = Words[0] < Words[1] ? 1 : 0;
  const size_t First = Setter && !Words[*Setter].empty() ? *Setter : Greater;
  const std::string Name = llvm::join(Words[First], " ");
  const std::string Rival = llvm::join(Words[1 - First], " ");
  return Blame{.Kind = "flag",
               .Name = Name,
               .Repair = "flag " + Pattern.str(),
               .Subject = "flag " + Name + " is",
               .Clauses = {"given for " + Commands[First]->Source,
                           (Rival.empty() ? "not" : Rival) + " for " +
                               Commands[1 - First]->Source},
               .Help = Rival.empty()
                           ? "give " + Name + " to every unit or to none"
                           : "choose one of " + Name + " and " + Rival +
                                 " for every unit"};
}

Blame blameLanguage(const Both<const Unit *> &Commands) {
  Blame Found{.Kind = "language",
              .Name = "C",
              .Repair = "language",
              .Subject = "the language is",
              .Help = "let the header give C and C++ the same definition"};
  for (const Unit *Command : Commands)
    Found.Clauses.push_back(
        (Command->Lang == Language::C ? "C for " : "C++ for ") +
        Command->Source);
  return Found;
}

} // namespace

std::string wordForMacro(const Unit &Command, llvm::StringRef Name) {
  const llvm::Regex Sets("(^|^-Wp,(.*,)?)-[DU] ?" + llvm::Regex::escape(Name) +
                         "($|[=(,])");
  std::string Last;
  llvm::StringRef Previous;
  for (const std::string &Word : Command.Arguments) {
    const std::string Whole = Previous == "-D" || Previous == "-U"
                                  ? Previous.str() + " " + Word
                                  : Word;
    if (llvm::StringRef(Whole).contains(Name) && Sets.match(Whole))
      Last = Whole;
    Previous = Word;
  }
  return Last;
}

std::optional<Blame> blameFlagBehind(llvm::StringRef Builtin,
                                     const Both<const Unit *> &Commands,
                                     std::optional<size_t> Setter) {
  if (Commands[0]->Lang != Commands[1]->Lang &&
      llvm::Regex("^__(cplusplus|cpp_|STDC)").match(Builtin))
    return blameLanguage(Commands);
  // An instruction set is best explained by the flag that bears its name.
  const std::string Set = Builtin.trim('_').lower();
  if (auto Found =
          blameWords(Commands, "^-m(no-)?" + llvm::Regex::escape(Set))) {
    Found->Repair = std::string("flag ") + MachineFlags;
    return Found;
  }
  for (const auto &[Names, Flags] : Builtins)
    if (llvm::Regex(Names).match(Builtin))
      if (std::optional<Blame> Found = blameWords(
              Commands, Flags, Flags == MachineFlags ? Setter : std::nullopt))
        return Found;
  return std::nullopt;
}

std::optional<Blame> blameFlagFor(Feature Used,
                                  const Both<const Unit *> &Commands) {
  switch (Used) {
  case Feature::PlainChar:
    return blameWords(Commands, CharFlags);
  case Feature::WideChar:
    return blameWords(Commands, WideCharFlags);
  case Feature::Floating:
    return blameWords(Commands,
                      "^-m(no-)?(long-double|align-double|.*bit-long-double)|"
                      "^-fsingle-precision-constant$");
  case Feature::Enum:
    return blameWords(Commands, "^-f(no-)?short-enums$");
  case Feature::BitField:
    return blameWords(Commands, "^-[mf](no-)?(ms|signed|unsigned)-bitfields$");
  }
  return std::nullopt;
}

std::optional<Blame> blamePackingFlag(const Both<const Unit *> &Commands) {
  return blameWords(Commands, "^-f(no-)?pack-struct");
}

std::optional<Blame> blamePragmaFlag(const Both<const Unit *> &Commands) {
  return blameWords(Commands, "^-f(no-)?open(mp|acc)");
}

std::optional<Blame> blameEmbedFlag(const Both<const Unit *> &Commands) {
  return blameWords(Commands, "^--embed-dir(ectory)?=");
}

std::optional<Blame> blameLayoutFlag(const Both<const Unit *> &Commands) {
  std::optional<Blame> Found = blamePackingFlag(Commands);
  for (const Feature Used :
       {Feature::Enum, Feature::WideChar, Feature::Floating, Feature::BitField,
        Feature::PlainChar})
    if (!Found)
      Found = blameFlagFor(Used, Commands);
  return Found;
}

std::optional<Blame> blameDialectFlag(const Both<const Unit *> &Commands) {
  for (const char *Flags :
       {"^-f(no-)?char8_t$", "^-f(clang-)?abi-(version|compat)", StandardFlags,
        "^(-m(32|64|x32)$|-mabi=|--?target)"})
    if (std::optional<Blame> Found = blameWords(Commands, Flags))
      return Found;
  return std::nullopt;
}

} // namespace odrscan
