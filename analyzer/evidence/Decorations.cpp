#include "analyzer/evidence/Decorations.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

namespace odrscan {
namespace {

bool isFormalAttribute(llvm::StringRef Name) {
  static const llvm::StringSet<> Names = {
      // Visibility.
      "visibility", "type_visibility", "dllexport", "dllimport", "used",
      "retain", "externally_visible", "exclude_from_explicit_instantiation",
      // Diagnostics.
      "deprecated", "unavailable", "availability", "nodiscard",
      "warn_unused_result", "warn_unused", "unused", "maybe_unused",
      "fallthrough", "format", "format_arg", "sentinel", "warning", "error",
      "diagnose_if", "access", "nonstring", "lifetimebound",
      "lifetime_capture_by", "reinitializes", "require_constant_initialization",
      "annotate", "suppress", "Owner", "Pointer", "analyzer_noreturn",
      "nodebug", "artificial", "capability", "lockable", "scoped_lockable",
      "guarded_by", "pt_guarded_by", "acquired_before", "acquired_after",
      "locks_excluded", "lock_returned", "no_thread_safety_analysis",
      // Optimization and instrumentation.
      "always_inline", "noinline", "flatten", "noclone", "noipa", "hot", "cold",
      "likely", "unlikely", "optimize", "optnone", "minsize", "pure", "const",
      "leaf", "malloc", "alloc_size", "alloc_align", "assume_aligned", "assume",
      "nonnull", "returns_nonnull", "noreturn", "nothrow", "noescape",
      "nomerge", "musttail", "not_tail_called", "disable_tail_calls",
      "no_instrument_function", "no_stack_protector",
      "disable_sanitizer_instrumentation"};
  if (Name.consume_front("__"))
    Name.consume_back("__");
  return Names.contains(Name) || Name.starts_with("no_sanitize") ||
         Name.ends_with("_capability") || Name.ends_with("_locks_required") ||
         Name.ends_with("lock_function");
}

bool isFormalWord(llvm::StringRef Word) {
  static const llvm::StringSet<> Words = {
      "inline",    "__inline",  "__inline__",       "constexpr",    "consteval",
      "constinit", "explicit",  "__extension__",    "register",     "override",
      "typename",  "_Noreturn", "__restrict",       "__restrict__", "restrict",
      "_Nonnull",  "_Nullable", "_Null_unspecified"};
  return Words.contains(Word);
}

class Marker {
public:
  Marker(llvm::MutableArrayRef<SeenToken> Tokens,
         llvm::ArrayRef<std::string> Texts)
      : Tokens(Tokens), Texts(Texts) {}

  /// Marks what begins at \p At, and returns the position after it.
  size_t markAt(size_t At) {
    const llvm::StringRef Word = word(At);
    if (Word == "__attribute__" || Word == "__attribute")
      return markAttributes(At, At + 3, after(At + 1));
    if (Word == "[" && word(At + 1) == "[")
      return markAttributes(At, At + 2, after(At));
    if (Word == "explicit" && word(At + 1) == "(")
      return mark(At, after(At + 1), TokenRole::Decoration);
    if (isFormalWord(Word) ||
        (Word == "void" && word(At - 1) == "(" && word(At + 1) == ")"))
      return mark(At, At + 1, TokenRole::Decoration);
    if (Word == "public" || Word == "protected" || Word == "private")
      return mark(At, word(At + 1) == ":" ? At + 2 : At + 1, TokenRole::Access);
    if ((Word == "class" || Word == "struct") && word(At - 1) != "enum")
      return mark(At, At + 1, TokenRole::Access);
    return At + 1;
  }

private:
  llvm::StringRef word(size_t At) const {
    return At < Tokens.size() ? llvm::StringRef(Texts[Tokens[At].Text]) : "";
  }

  /// The position after the token at \p At or, if that opens a bracket, after
  /// its partner.
  size_t after(size_t At) const {
    int Open = 0;
    do {
      const llvm::StringRef Word = word(At++);
      Open += static_cast<int>(Word == "(" || Word == "[") -
              static_cast<int>(Word == ")" || Word == "]");
    } while (Open > 0 && At < Tokens.size());
    return std::min(At, Tokens.size());
  }

  size_t mark(size_t Begin, size_t End, TokenRole Role) {
    for (SeenToken &Token : Tokens.slice(Begin, End - Begin))
      if (Token.Role == TokenRole::Essential)
        Token.Role = Role;
    return End;
  }

  /// Leaves only the attributes that matter, without their namespaces and the
  /// brackets around the list, so that both ways of writing one agree.
  size_t markAttributes(size_t Begin, size_t List, size_t End) {
    size_t Done = Begin;
    for (size_t At = List; At + 2 < End;) {
      const bool IsName =
          word(At) != "," && word(At) != "::" && word(At + 1) != "::";
      const size_t Next =
          IsName && word(At + 1) == "(" ? after(At + 1) : At + 1;
      if (IsName && !isFormalAttribute(word(At))) {
        mark(Done, At, TokenRole::Decoration);
        Done = Next;
      }
      At = Next;
    }
    return mark(Done, End, TokenRole::Decoration);
  }

  llvm::MutableArrayRef<SeenToken> Tokens;
  llvm::ArrayRef<std::string> Texts;
};

} // namespace

void markDecorations(llvm::MutableArrayRef<SeenToken> Tokens,
                     llvm::ArrayRef<std::string> Texts) {
  Marker Words(Tokens, Texts);
  for (size_t At = 0; At < Tokens.size();)
    At = Words.markAt(At);
}

} // namespace odrscan
