#include "analyzer/links/LinkerOptions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/StringSwitch.h"

namespace odrscan {
namespace {

/// Long options whose value may be the next word.
constexpr llvm::StringLiteral TakeValue =
    "Map Tbss Tdata Tldata-segment Trodata-segment Ttext Ttext-segment audit "
    "auxiliary call-graph-ordering-file compress-debug-sections dT "
    "default-script defsym depaudit dependency-file dynamic-linker "
    "dynamic-list entry error-limit exclude-libs export-dynamic-symbol filter "
    "fini format hash-style icf ignore-unresolved-symbol image-base init "
    "just-symbols keep-unique library library-path mllvm oformat "
    "orphan-handling out-implib output pack-dyn-relocs package-metadata plugin "
    "plugin-opt require-defined retain-symbols-file rpath rpath-link script "
    "section-ordering-file section-start soname sort-section "
    "spare-dynamic-tags symbol-ordering-file sysroot thread-count trace-symbol "
    "undefined unresolved-symbols version-script wrap";
constexpr llvm::StringLiteral LettersTakingValue = "AFGILOPRTYbcefhlmouyz";

/// Options that leave the choice of definitions alone, less any "no-". One that
/// ends in '-' stands for all that begin so.
constexpr llvm::StringLiteral Harmless =
    "A EB EL G I M Map N O P Qy S Tbss Tdata Tldata-segment Trodata-segment "
    "Ttext Ttext-segment V X Y apply-dynamic-relocs audit be8 build-id "
    "call-graph- check-sections color-diagnostics compress- cref ctf- d dc "
    "debug-names demangle depaudit dependency-file "
    "detect-odr-violations disable-new-dtags discard- dp dynamic-linker "
    "eh-frame-hdr emit-relocs enable-new-dtags error-limit error-execstack "
    "error-rwx-segments error-unresolved-symbols execute-only fat-lto-objects "
    "fatal-warnings fini fix- flto flto- fork fuse-ld g gc-keep-exported "
    "gdb-index hash- icf icf- image-base incremental init keep- "
    "ld-generated-unwind-info lto- m merge-exidx-entries mllvm "
    "mmap-output-file n nmagic nostdlib oformat omagic opt-remarks- "
    "orphan-handling out-implib pack-dyn-relocs package-metadata "
    "pic-executable pic-veneer pie plugin plugin-opt print- q "
    "reduce-memory-overheads relax relax- retain-symbols-file rosegment s "
    "section- sort- spare-dynamic-tags stats strip- symbol-ordering-file t "
    "target1- target2 thinlto- thread- threads time-trace trace trace-symbol "
    "undefined-version use-android-relr-tags v verbose w warn- warnings "
    "why-extract x y";

class NameList {
public:
  explicit NameList(llvm::StringRef List) {
    for (const llvm::StringRef Entry : llvm::split(List, ' '))
      Entries.insert(Entry);
  }

  bool has(llvm::StringRef Name) const {
    for (size_t At = Name.find('-'); At != llvm::StringRef::npos;
         At = Name.find('-', At + 1))
      if (Entries.contains(Name.take_front(At + 1)))
        return true;
    return Entries.contains(Name);
  }

private:
  llvm::StringSet<> Entries;
};

bool takesValue(llvm::StringRef Name) {
  static const NameList Names(TakeValue);
  return Names.has(Name);
}

bool isHarmless(llvm::StringRef Name) {
  static const NameList Names(Harmless);
  Name.consume_front("no-");
  return Names.has(Name);
}

class Parser {
public:
  explicit Parser(LinkCommand &Into) : Into(Into), Record(Into.Record) {}

  void parse(llvm::ArrayRef<std::string> Arguments, bool FromDriver) {
    State.Input.FromDriver = FromDriver;
    for (Rest = Arguments; !Rest.empty();) {
      const llvm::StringRef Word = Rest.consume_front();
      if (!Word.starts_with("-"))
        add(Operand::Form::File, Word);
      else if (!parseOption(Word) && !FromDriver)
        Into.doubt("the linker's option '" + Word + "' is not supported");
    }
  }

  void finish() {
    if (DefaultVersion && !Into.VersionScripts.empty())
      Into.doubt("--default-symver is not supported with a version script");
    else if (DefaultVersion)
      Record.VersionScript.push_back(
          {"*", Into.SOName.empty() ? Record.Output : Into.SOName});
    // Otherwise a shared library's symbols are all dynamic already.
    if (Record.Kind == FileKind::Executable || Record.Binds != Symbolic::None ||
        !Into.DynamicLists.empty())
      llvm::append_range(Record.DynamicList, Exported);
  }

private:
  bool parseOption(llvm::StringRef Word) {
    const llvm::StringRef Body = Word.substr(Word.starts_with("--") ? 2 : 1);
    const auto [Name, Joined] = Body.split('=');
    // A long option may have one dash, but -library is the library "ibrary".
    if (Name.size() > 1 && !Word.starts_with("-l")) {
      if (Name == Body && parseSwitch(Name))
        return true;
      if (takesValue(Name))
        return parseValue(Name, Name == Body ? next() : Joined);
      if (isHarmless(Name))
        return true;
    }
    if (Word.starts_with("--") || Body.empty())
      return false;
    if (LettersTakingValue.contains(Body.front()))
      return parseValue(Body.take_front(),
                        Body.size() > 1 ? Body.drop_front() : next());
    return Body.size() == 1 && (parseSwitch(Body) || isHarmless(Body));
  }

  llvm::StringRef next() {
    if (!Rest.empty())
      return Rest.consume_front();
    Into.doubt("its last option lacks a value");
    return "";
  }

  static bool among(llvm::StringRef Name,
                    std::initializer_list<llvm::StringRef> Names) {
    return llvm::is_contained(Names, Name);
  }

  /// The setting that \p Name turns on, and that "no-" before it turns off.
  bool *setting(llvm::StringRef Name) {
    return llvm::StringSwitch<bool *>(Name)
        .Case("as-needed", &State.Input.AsNeeded)
        .Case("whole-archive", &State.Input.WholeArchive)
        .Case("allow-shlib-undefined", &Record.AllowSharedUndefined)
        .Case("allow-multiple-definition", &Record.AllowDuplicates)
        .Cases({"export-dynamic", "E"}, &Record.ExportAll)
        .Case("default-symver", &DefaultVersion)
        .Case("gc-sections", &Record.DropsCode)
        .Default(nullptr);
  }

  bool parseSwitch(llvm::StringRef Name) {
    llvm::StringRef Positive = Name;
    const bool On = !Positive.consume_front("no-");
    if (bool *Setting = setting(Positive))
      *Setting = On;
    else if (among(Name, {"shared", "Bshareable"}))
      Record.Kind = FileKind::SharedLibrary;
    else if (among(Name, {"r", "i", "relocatable", "Ur"}))
      Record.Kind = FileKind::Object;
    else if (Name == "no-undefined")
      Record.NoUndefined = true;
    else if (among(Name, {"warn-unresolved-symbols", "noinhibit-exec"}))
      Record.AllowUndefined = Record.AllowSharedUndefined = true;
    else if (Name == "Bsymbolic")
      Record.Binds = Symbolic::All;
    else if (Name == "Bsymbolic-functions")
      Record.Binds = Symbolic::Functions;
    else if (Name == "Bno-symbolic")
      Record.Binds = Symbolic::None;
    else
      return parsePositional(Name);
    return true;
  }

  bool parsePositional(llvm::StringRef Name) {
    if (among(Name, {"Bstatic", "static", "dn", "non_shared"}))
      State.Static = true;
    else if (among(Name, {"Bdynamic", "dy", "call_shared"}))
      State.Static = false;
    else if (among(Name, {"start-group", "("}))
      Group = ++Into.Groups;
    else if (among(Name, {"end-group", ")"}))
      Group = 0;
    else if (Name == "start-lib")
      Lazy = ++LazyRuns;
    else if (Name == "end-lib")
      Lazy = 0;
    else if (Name == "push-state")
      Saved.push_back(State);
    else if (Name == "pop-state" && !Saved.empty())
      State = Saved.pop_back_val();
    else
      return Name == "no-copy-dt-needed-entries";
    return true;
  }

  /// The list that each use of \p Name adds its value to.
  Words *list(llvm::StringRef Name) {
    return llvm::StringSwitch<Words *>(Name)
        .Cases({"L", "library-path"},
               State.Input.FromDriver ? &Into.DriverFolders : &Into.Folders)
        .Cases({"u", "undefined", "require-defined"}, &Record.Required)
        .Case("ignore-unresolved-symbol", &Record.Provided)
        .Case("wrap", &Record.Wrapped)
        .Case("version-script", &Into.VersionScripts)
        .Case("dynamic-list", &Into.DynamicLists)
        .Default(nullptr);
  }

  std::string *text(llvm::StringRef Name) {
    return llvm::StringSwitch<std::string *>(Name)
        .Cases({"o", "output"}, &Record.Output)
        .Cases({"h", "soname"}, &Into.SOName)
        .Cases({"e", "entry"}, &Into.Entry)
        .Case("sysroot", &Into.Sysroot)
        .Default(nullptr);
  }

  bool parseValue(llvm::StringRef Name, llvm::StringRef Value) {
    if (Words *List = list(Name))
      List->emplace_back(Value);
    else if (std::string *Text = text(Name))
      *Text = Value;
    else if (among(Name, {"l", "library"}))
      add(Operand::Form::Library, Value);
    else if (among(Name, {"T", "script", "dT", "default-script"}))
      add(Operand::Form::Script, Value);
    else if (among(Name, {"rpath", "rpath-link"}))
      addEach(Value, ":", Into.RunFolders);
    else if (Name == "exclude-libs")
      addEach(Value, ",:", Record.ExcludedLibs);
    else if (Name == "export-dynamic-symbol")
      Exported.push_back({Value.str()});
    else if (Name == "defsym")
      define(Value);
    else if (Name == "unresolved-symbols")
      ignoreUnresolved(Value);
    else if (Name == "z")
      parseKeyword(Value);
    else
      return isHarmless(Name);
    return true;
  }

  static void addEach(llvm::StringRef List, llvm::StringRef Separators,
                      Words &To) {
    llvm::SmallVector<llvm::StringRef> Parts;
    llvm::SplitString(List, Parts, Separators);
    To.insert(To.end(), Parts.begin(), Parts.end());
  }

  void define(llvm::StringRef Assignment) {
    const auto [Name, Expression] = Assignment.split('=');
    Record.Provided.emplace_back(Name.trim());
    const llvm::StringRef Target = llvm::getToken(Expression, " +-").first;
    if (!Target.empty() && !llvm::isDigit(Target.front()))
      Record.Required.emplace_back(Target);
  }

  void ignoreUnresolved(llvm::StringRef Method) {
    Record.AllowUndefined =
        among(Method, {"ignore-all", "ignore-in-object-files"});
    Record.AllowSharedUndefined =
        among(Method, {"ignore-all", "ignore-in-shared-libs"});
    Record.NoUndefined = !Record.AllowUndefined;
  }

  void parseKeyword(llvm::StringRef Keyword) {
    if (among(Keyword, {"defs", "undefs"})) {
      Record.NoUndefined = Keyword == "defs";
      Record.AllowUndefined = Keyword == "undefs";
    }
    Record.AllowDuplicates |= Keyword == "muldefs";
  }

  void add(Operand::Form Form, llvm::StringRef Name) {
    Operand &Added = Into.Operands.emplace_back(State);
    Added.Is = Form;
    Added.Input.Path = Name;
    Added.Input.Group = Group;
    Added.Lazy = Lazy;
  }

  LinkCommand &Into;
  Link &Record;
  llvm::ArrayRef<std::string> Rest;
  Operand State;
  llvm::SmallVector<Operand, 1> Saved;
  uint32_t Group = 0;
  uint32_t Lazy = 0;
  uint32_t LazyRuns = 0;
  bool DefaultVersion = false;
  std::vector<ExportPattern> Exported;
};

} // namespace

void parseLinkerWords(const LinkerWords &Line, LinkCommand &Into) {
  if (const std::optional<Linker> Named = linkerNamed(Line.Program))
    Into.Record.Uses = *Named;
  else
    Into.doubt("its linker '" + Line.Program + "' is not known");
  Parser Reader(Into);
  Reader.parse(Line.Before, /*FromDriver=*/true);
  Reader.parse(Line.Own, /*FromDriver=*/false);
  Reader.parse(Line.After, /*FromDriver=*/true);
  Reader.finish();
}

std::optional<Linker> linkerNamed(llvm::StringRef Name) {
  Name = ToolName(Name).Tool;
  Name.consume_front("ld.");
  return llvm::StringSwitch<std::optional<Linker>>(Name)
      .Cases({"bfd", "collect2", "ld"}, Linker::Bfd)
      .Case("gold", Linker::Gold)
      .Case("lld", Linker::Lld)
      .Case("mold", Linker::Mold)
      .Default(std::nullopt);
}

} // namespace odrscan
