#include "index/InputJson.h"
#include "index/InputText.h"

namespace odrscan {
namespace json = llvm::json;
namespace {

constexpr unsigned DeepestNesting = 200;
constexpr uint64_t MostValues = 200'000'000;
constexpr llvm::StringLiteral Blanks = " \t\r\n";

/// The position of the quote that ends the string at \p Start, or npos.
size_t endOfString(llvm::StringRef Text, size_t Start) {
  size_t At = Text.find('"', Start + 1);
  for (; At != llvm::StringRef::npos; At = Text.find('"', At + 1)) {
    size_t Backslashes = 0;
    while (Text[At - Backslashes - 1] == '\\')
      ++Backslashes;
    if (Backslashes % 2 == 0)
      break;
  }
  return At;
}

/// The start of \p Text, up to a comma or a bracket that is not its own.
llvm::Expected<llvm::StringRef> firstValue(llvm::StringRef Text) {
  unsigned Depth = 0;
  uint64_t Values = 0;
  for (size_t At = 0; At < Text.size(); ++At) {
    const char Byte = Text[At];
    if (Byte == '"') {
      At = std::min(endOfString(Text, At), Text.size());
    } else if (Byte == '[' || Byte == '{') {
      ++Values;
      if (++Depth > DeepestNesting)
        return llvm::createStringError(
            "it is nested too deeply, past the limit of " +
            llvm::Twine(DeepestNesting));
    } else if (Byte == ',' || Byte == ']' || Byte == '}') {
      if (Depth == 0)
        return Text.take_front(At);
      if (Byte != ',')
        --Depth;
      else if (++Values > MostValues)
        return llvm::createStringError("it has more values than the limit of " +
                                       llvm::Twine(MostValues));
    }
  }
  return Text;
}

llvm::Expected<json::Value> parseMeasured(llvm::StringRef Text) {
  llvm::Expected<json::Value> Value = json::parse(Text);
  if (Value)
    return Value;
  return llvm::createStringError("it is not JSON in UTF-8: " +
                                 llvm::toString(Value.takeError()));
}

llvm::Error inEntry(size_t Number, llvm::Error Failure) {
  return llvm::createStringError("entry " + llvm::Twine(Number) + ": " +
                                 llvm::toString(std::move(Failure)));
}

} // namespace

llvm::Expected<json::Value> parseJSON(llvm::StringRef Text) {
  if (Text.ltrim(Blanks).empty())
    return llvm::createStringError("it is empty");
  if (llvm::Error Failure = firstValue(Text).takeError())
    return Failure;
  return parseMeasured(Text);
}

llvm::Error
forEachEntry(llvm::StringRef Text,
             llvm::function_ref<llvm::Error(const json::Value &)> Visit) {
  llvm::StringRef Rest = Text.ltrim(Blanks);
  if (!Rest.consume_front("[")) {
    llvm::Error Failure = parseJSON(Text).takeError();
    return Failure ? std::move(Failure)
                   : llvm::createStringError("it is not an array");
  }
  // The parser stops at the same fault, and gives its place in the whole.
  const auto SyntaxError = [Text] { return parseMeasured(Text).takeError(); };
  Rest = Rest.ltrim(Blanks);
  size_t Number = 0;
  for (bool More = !Rest.starts_with("]"); More;
       More = Rest.consume_front(",")) {
    ++Number;
    llvm::Expected<llvm::StringRef> Entry =
        firstValue(Rest.take_front(LargestPart + 1));
    if (!Entry)
      return inEntry(Number, Entry.takeError());
    if (Entry->size() > LargestPart)
      return inEntry(Number, tooLarge(LargestPart));
    const auto Value = llvm::expectedToOptional(json::parse(*Entry));
    if (!Value)
      return SyntaxError();
    if (llvm::Error Failure = Visit(*Value))
      return inEntry(Number, std::move(Failure));
    Rest = Rest.drop_front(Entry->size());
  }
  return Rest.rtrim(Blanks) == "]" ? llvm::Error::success() : SyntaxError();
}

} // namespace odrscan
