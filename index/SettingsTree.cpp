#include "index/SettingsTree.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"
#include <algorithm>
#include <optional>

namespace odrscan {
namespace {
namespace yaml = llvm::yaml;
using Kind = SettingNode::Kind;

constexpr unsigned MaxDepth = 16;

class TreeBuilder {
public:
  explicit TreeBuilder(llvm::StringRef Text) : Input(Text, Sources) {
    Sources.setDiagHandler(keepFirstMistake, this);
  }

  llvm::Expected<std::vector<SettingNode>> build() {
    std::vector<SettingNode> Documents;
    for (yaml::Document &Each : Input) {
      Documents.push_back(convert(Each.getRoot(), 0));
      if (Mistake)
        break;
    }
    if (Mistake)
      return mistakeAt(*Mistake, Mistake->Text);
    return Documents;
  }

private:
  static void keepFirstMistake(const llvm::SMDiagnostic &Said, void *Self) {
    std::optional<SettingWord> &First =
        static_cast<TreeBuilder *>(Self)->Mistake;
    if (!First)
      First = {Said.getMessage().str(), static_cast<uint32_t>(Said.getLineNo()),
               static_cast<uint32_t>(Said.getColumnNo() + 1)};
  }

  SettingNode convert(yaml::Node *From, unsigned Depth) {
    SettingNode Result;
    if (From == nullptr || Mistake)
      return Result;
    if (const llvm::SMLoc Start = From->getSourceRange().Start; Start.isValid())
      std::tie(Result.Value.Line, Result.Value.Column) =
          Sources.getLineAndColumn(Start);
    llvm::SmallString<64> Storage;
    if (Depth > MaxDepth) {
      Input.printError(From, "this is nested too deeply");
    } else if (const auto *Plain = llvm::dyn_cast<yaml::ScalarNode>(From)) {
      Result.Is = Kind::Scalar;
      Result.Value.Text = Plain->getValue(Storage);
    } else if (const auto *Block =
                   llvm::dyn_cast<yaml::BlockScalarNode>(From)) {
      Result.Is = Kind::Scalar;
      Result.Value.Text = Block->getValue().trim();
    } else if (auto *List = llvm::dyn_cast<yaml::SequenceNode>(From)) {
      addItems(*List, Depth, Result);
    } else if (auto *Mapping = llvm::dyn_cast<yaml::MappingNode>(From)) {
      addPairs(*Mapping, Depth, Result);
    } else if (llvm::isa<yaml::AliasNode>(From)) {
      Input.printError(From, "aliases are not supported; put quotes around a "
                             "pattern that starts with '*'");
    }
    return Result;
  }

  void addItems(yaml::SequenceNode &List, unsigned Depth, SettingNode &To) {
    To.Is = Kind::List;
    for (yaml::Node &Item : List) {
      To.Children.push_back(convert(&Item, Depth + 1));
      if (Mistake)
        return;
    }
  }

  void addPairs(yaml::MappingNode &Mapping, unsigned Depth, SettingNode &To) {
    To.Is = Kind::Mapping;
    llvm::StringSet<> Keys;
    for (yaml::KeyValueNode &Pair : Mapping) {
      const SettingWord Key = convert(Pair.getKey(), Depth + 1).Value;
      if (!Mistake && !Keys.insert(Key.Text).second)
        Mistake = {"'" + Key.Text + "' stands here a second time", Key.Line,
                   Key.Column};
      if (Mistake)
        return;
      SettingNode Child = convert(Pair.getValue(), Depth + 1);
      if (Mistake)
        return;
      Child.Key = Key;
      if (Child.Is == Kind::Nothing)
        Child.Value = {"", Key.Line, Key.Column};
      To.Children.push_back(std::move(Child));
    }
  }

  llvm::SourceMgr Sources;
  yaml::Stream Input;
  std::optional<SettingWord> Mistake;
};

} // namespace

llvm::Error mistakeAt(const SettingWord &Where, const llvm::Twine &Problem) {
  return llvm::createStringError(llvm::Twine(Where.Line) + ":" +
                                 llvm::Twine(Where.Column) + ": " + Problem);
}

llvm::Expected<std::vector<SettingNode>> parseYaml(llvm::StringRef Text) {
  if (Text.contains('\0'))
    return mistakeAt({"", 1, 1}, "it holds null bytes, as UTF-16 does\n  help: "
                                 "save it as UTF-8");
  Text.consume_front("\xEF\xBB\xBF");
  // Only a line feed counts as a line in LLVM's positions.
  std::string Lines = Text.str();
  if (!Text.contains('\n'))
    std::ranges::replace(Lines, '\r', '\n');
  return TreeBuilder(Lines).build();
}

} // namespace odrscan
