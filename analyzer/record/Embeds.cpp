#include "analyzer/record/Embeds.h"
#include "index/Hash.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace odrscan {

std::string embeddedText(const Preprocessor &PP, OptionalFileEntryRef File,
                         const LexEmbedParametersResult &Parameters) {
  const auto Spell = [&PP](const auto &Parameter) {
    std::string Text;
    if (Parameter)
      for (const Token &Word : Parameter->Tokens)
        Text += PP.getSpelling(Word) + " ";
    return Text;
  };
  // Clang has read the file by now, or has given an error.
  const auto Whole =
      File ? PP.getSourceManager().getMemoryBufferForFileOrNone(*File)
           : std::nullopt;
  StringRef Bytes = Whole ? Whole->getBuffer() : "";
  if (Parameters.MaybeOffsetParam)
    Bytes = Bytes.substr(Parameters.MaybeOffsetParam->Offset);
  if (Parameters.MaybeLimitParam)
    Bytes = Bytes.take_front(Parameters.MaybeLimitParam->Limit);
  if (Bytes.empty())
    return Spell(Parameters.MaybeIfEmptyParam) + "no bytes";
  const std::string Text =
      llvm::formatv("{0}{1} bytes with the hash {2:x-} {3}",
                    Spell(Parameters.MaybePrefixParam), Bytes.size(),
                    hashText(Bytes), Spell(Parameters.MaybeSuffixParam));
  return StringRef(Text).rtrim().str();
}

} // namespace odrscan
