#include "index/Settings.h"
#include "index/Patterns.h"
#include "llvm/ADT/STLExtras.h"
#include <optional>

namespace odrscan {
namespace {
using Kind = SettingNode::Kind;
using Names = llvm::ArrayRef<llvm::StringRef>;

/// Reads on after a mistake, and keeps the first.
class SettingsReader {
public:
  llvm::Expected<Settings> read(llvm::ArrayRef<SettingNode> Documents) {
    for (const SettingNode &Top : Documents) {
      expectKeys(Top, {"rules", "flags", "exclude", "suppress", "plugins"});
      if (const SettingNode *Rules = find(Top, "rules"))
        readSeverities(*Rules);
      for (const SettingNode &Entry : entries(Top, "flags"))
        readFlagChange(Entry);
      for (const SettingNode &Entry : entries(Top, "exclude"))
        readExclusion(Entry);
      for (const SettingNode &Entry : entries(Top, "suppress"))
        readSuppression(Entry);
      for (const SettingNode &Entry : entries(Top, "plugins"))
        readPlugin(Entry);
    }
    if (Mistake)
      return mistakeAt(*Mistake, Mistake->Text);
    return std::move(Result);
  }

private:
  void readSeverities(const SettingNode &Rules) {
    expectKeys(Rules, ruleNames(), "rule");
    for (const SettingNode &Entry : Rules.Children) {
      const SettingWord &Level = scalar(Entry);
      if (Level.Text == "off")
        fail(Level, "a rule cannot be turned off without a reason\n  help: "
                    "name it under 'suppress', with 'rule' and 'reason'");
      expectOneOf(Level, severityNames(), "severity");
      if (!Mistake)
        Result.Severities[*ruleNamed(Entry.Key.Text)] =
            *severityNamed(Level.Text);
    }
  }

  void readFlagChange(const SettingNode &Entry) {
    expectKeys(Entry, {"path", "add", "remove"});
    expectAny(Entry, {"path"}, "a 'path'; '.' stands for every unit");
    expectAny(Entry, {"add", "remove"}, "'add' or 'remove'");
    Result.Flags.push_back({Entry.Value.Line, texts(Entry, "path"),
                            texts(Entry, "add"), texts(Entry, "remove")});
  }

  void readExclusion(const SettingNode &Entry) {
    expectKeys(Entry, {"path", "reason"});
    expectAny(Entry, {"path"}, "a 'path'");
    Result.Exclusions.push_back({Entry.Value.Line, texts(Entry, "path"),
                                 required(Entry, "reason").Text});
  }

  void readSuppression(const SettingNode &Entry) {
    expectKeys(Entry, {"rule", "entity", "cause", "path", "reason"});
    expectAny(Entry, {"rule", "entity", "cause", "path"},
              "a 'rule', an 'entity', a 'cause' or a 'path'");
    std::vector<Rule> Rules;
    for (const SettingWord &Name : words(Entry, "rule")) {
      expectOneOf(Name, ruleNames(), "rule");
      if (!Mistake)
        Rules.push_back(*ruleNamed(Name.Text));
    }
    Result.Suppressions.push_back({Entry.Value.Line, std::move(Rules),
                                   texts(Entry, "entity"),
                                   texts(Entry, "cause"), texts(Entry, "path"),
                                   required(Entry, "reason").Text});
  }

  void readPlugin(const SettingNode &Entry) {
    expectKeys(Entry, {"program", "library", "scope"});
    PluginSetting Plugin{required(Entry, "program"),
                         required(Entry, "library")};
    if (const SettingNode *Scope = find(Entry, "scope")) {
      expectOneOf(scalar(*Scope), {"local", "global"}, "scope");
      Plugin.Global = Scope->Value.Text == "global";
    }
    Result.Plugins.push_back(std::move(Plugin));
  }

  static const SettingNode *find(const SettingNode &In, llvm::StringRef Key) {
    const auto Found = llvm::find_if(In.Children, [Key](const auto &Child) {
      return Child.Key.Text == Key;
    });
    return Found == In.Children.end() ? nullptr : &*Found;
  }

  llvm::ArrayRef<SettingNode> entries(const SettingNode &In,
                                      llvm::StringRef Key) {
    const SettingNode *List = find(In, Key);
    if (List == nullptr || List->Is == Kind::Nothing)
      return {};
    if (List->Is != Kind::List)
      fail(List->Value, "'" + Key +
                            "' is a list\n  help: start each of its entries "
                            "with '- '");
    return List->Children;
  }

  const SettingWord &scalar(const SettingNode &Node) {
    if (Node.Is == Kind::List || Node.Is == Kind::Mapping)
      fail(Node.Value, "expected one value here\n  help: put quotes around a "
                       "text that holds ': ', a brace or a bracket");
    else if (llvm::StringRef(Node.Value.Text).trim().empty())
      fail(Node.Value, Node.Key.Text.empty()
                           ? "this value is empty"
                           : "'" + Node.Key.Text + "' is empty");
    return Node.Value;
  }

  SettingWord required(const SettingNode &Entry, llvm::StringRef Key) {
    expectAny(Entry, Key, "a '" + Key + "'");
    const SettingNode *Node = find(Entry, Key);
    return Node != nullptr ? scalar(*Node) : SettingWord();
  }

  /// One value or a list of them. An empty list would select everything.
  std::vector<SettingWord> words(const SettingNode &In, llvm::StringRef Key) {
    const SettingNode *Node = find(In, Key);
    if (Node == nullptr)
      return {};
    if (Node->Is != Kind::List)
      return {scalar(*Node)};
    if (Node->Children.empty())
      fail(Node->Key, "'" + Key + "' is empty");
    std::vector<SettingWord> Items;
    for (const SettingNode &Item : Node->Children)
      Items.push_back(scalar(Item));
    return Items;
  }

  std::vector<std::string> texts(const SettingNode &In, llvm::StringRef Key) {
    std::vector<std::string> Texts;
    for (SettingWord &Word : words(In, Key))
      Texts.push_back(std::move(Word.Text));
    return Texts;
  }

  void expectKeys(const SettingNode &Node, Names Keys,
                  llvm::StringRef Noun = "key") {
    if (Node.Is == Kind::Scalar || Node.Is == Kind::List)
      fail(Node.Value,
           "expected lines of the form 'key: value' here\n  help: " +
               suggestionFor("", Keys));
    for (const SettingNode &Child : Node.Children)
      expectOneOf(Child.Key, Keys, Noun);
  }

  void expectAny(const SettingNode &Entry, Names Keys,
                 const llvm::Twine &Wanted) {
    if (llvm::none_of(Keys, [&](llvm::StringRef Key) {
          return find(Entry, Key) != nullptr;
        }))
      fail(Entry.Value, "this entry needs " + Wanted);
  }

  void expectOneOf(const SettingWord &Word, Names Choices,
                   llvm::StringRef Noun) {
    if (!llvm::is_contained(Choices, Word.Text))
      fail(Word, "unknown " + Noun + " '" + Word.Text +
                     "'\n  help: " + suggestionFor(Word.Text, Choices));
  }

  void fail(const SettingWord &Where, const llvm::Twine &Problem) {
    if (!Mistake)
      Mistake = {Problem.str(), Where.Line, Where.Column};
  }

  Settings Result;
  std::optional<SettingWord> Mistake;
};

} // namespace

llvm::Expected<Settings> parseSettings(llvm::StringRef Text) {
  llvm::Expected<std::vector<SettingNode>> Documents = parseYaml(Text);
  if (!Documents)
    return inSettingsFile(Documents.takeError());
  llvm::Expected<Settings> Result = SettingsReader().read(*Documents);
  if (!Result)
    return inSettingsFile(Result.takeError());
  return Result;
}

llvm::Error inSettingsFile(llvm::Error Failure) {
  return llvm::createStringError(SettingsFile + ":" +
                                 llvm::toString(std::move(Failure)));
}

} // namespace odrscan
