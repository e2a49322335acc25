#include "analyzer/engine/Sketch.h"
#include "analyzer/engine/FeatureMacros.h"
#include "analyzer/engine/Trace.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetVector.h"
#include <set>

namespace odrscan::engine {
namespace {

/// What one unit makes of one file, however often it is entered.
struct FileUse {
  uint32_t Bytes = 0;
  Hash Signature = 0;
  llvm::SmallVector<FileKey> Includes;
  bool Open = false;
  /// Whether it includes a file that is including it, and so needs that first.
  bool InCycle = false;
};

/// Of a macro that some piece reads.
struct History {
  MacroValue Value;
  const Piece *Writer = nullptr;
  /// The project's files that have read it since.
  llvm::SmallVector<FileKey, 2> Readers;
};

class Sketcher {
public:
  Sketcher(Trace &Read, clang::Preprocessor &PP, llvm::DenseSet<Hash> &Sent)
      : Read(Read), PP(PP), Sent(Sent) {}

  Sketch run(Prologue Start) {
    Result.Start = std::move(Start);
    findFiles();
    Read.assignKeys(Guarded);
    for (const Piece &Next : Read.pieces()) {
      if (Sent.insert(Result.Steps.emplace_back(Next.id())).second)
        Result.NewSteps.push_back(static_cast<const Step &>(Next));
    }
    findHeaders();
    Lifted = liftFeatureMacros(Read, PP, Guarded, Result.Start);
    findOrder();
    return std::move(Result);
  }

private:
  void findFiles() {
    const clang::SourceManager &Sources = PP.getSourceManager();
    for (const Inclusion &Entered : Read.inclusions()) {
      const auto Entry = Sources.getFileEntryRefForID(Entered.ID);
      if (!Entry || !Entered.First)
        continue;
      const FileKey Key = Entered.File->Key;
      Uses[Key].Bytes = Entry->getSize();
      Uses[Key].Signature = Key;
      if (!Entered.From)
        Result.SourceBytes = Entry->getSize();
      if (Entered.File->Toolchain || !Entered.From ||
          !PP.getHeaderSearchInfo().isFileMultipleIncludeGuarded(*Entry))
        continue;
      Guarded.insert(Key);
      if (Sent.insert(Key).second)
        Result.Guarded.push_back(Key);
    }
    for (const Piece &Next : Read.pieces())
      if (Next.File != 0 && Next.Includes != 0)
        Uses[Next.File].Includes.push_back(Next.Includes);
  }

  /// An #include is done when the next piece of its file starts.
  void findHeaders() {
    struct Level {
      const Piece *Last;
      Hash Signature;
    };
    llvm::SmallVector<Level> Stack;
    for (const Piece &Next : Read.pieces()) {
      const Inclusion &Entered = Read.inclusions()[Next.Inclusion];
      if (Next.By == Author::Toolchain) {
        if (Next.IncludesLibrary)
          addHeader(Next);
        continue;
      }
      if (&Read.pieces()[Entered.Pieces.front().second] == &Next) {
        Stack.push_back({&Next, Next.File});
        Uses[Next.File].Open |= Entered.First;
      }
      if (Stack.back().Last->Inclusion != Next.Inclusion) {
        const Level Done = Stack.pop_back_val();
        // A header in a cycle is entered again before its guard is known.
        if (Read.inclusions()[Done.Last->Inclusion].First) {
          FileUse &Use = Uses[Done.Last->File];
          Use.Open = false;
          Use.Signature = Done.Signature;
        }
      }
      Level &Top = Stack.back();
      if (Top.Last != &Next && Top.Last->Includes != 0) {
        Top.Signature =
            combine(Top.Signature, Uses[Top.Last->Includes].Signature);
        addHeader(*Top.Last);
      }
      Top.Last = &Next;
      Top.Signature = combine(Top.Signature, Next.Effects);
      for (const MacroRead &Macro : Next.Reads)
        Top.Signature = combine(Top.Signature, Macro.Name, Macro.Value);
      if (Next.Includes != 0 && Uses[Next.Includes].Open)
        for (const Level &Inner : llvm::reverse(Stack)) {
          if (Inner.Last->File == Next.Includes)
            break;
          Uses[Inner.Last->File].InCycle = true;
        }
    }
  }

  void addHeader(const Piece &Includer) {
    const FileKey File = Includer.Includes;
    const FileUse &Use = Uses[File];
    // The toolchain's headers can all be included again, with or without guard.
    const bool Toolchains = Use.Signature == File;
    if (Includer.Directive.empty() || Use.Open || Use.InCycle ||
        !(Toolchains || Guarded.contains(File)) || !Listed.insert(File).second)
      return;
    // Sent holds file keys too, and a signature may be no more than one.
    const Hash Signature = combine(Use.Signature, File);
    Result.Headers.push_back(Signature);
    if (!Sent.insert(Signature).second)
      return;
    Header &Made = Result.NewHeaders.emplace_back(
        Header{Signature, File, Includer.Directive, Includer.File});
    if (Toolchains)
      Made.Kind =
          Includer.IncludesLibrary ? Header::Library : Header::Toolchain;
    for (const FileKey Part : closureOf(File))
      Made.Closure.push_back({Part, Uses[Part].Bytes});
    std::ranges::sort(Made.Closure, {}, &SizedFile::File);
  }

  std::vector<FileKey> closureOf(FileKey File) {
    llvm::SetVector<FileKey, std::vector<FileKey>> Found;
    Found.insert(File);
    for (size_t Next = 0; Next < Found.size(); ++Next)
      Found.insert_range(Uses[Found[Next]].Includes);
    return Found.takeVector();
  }

  /// A file that tests a macro stays after the one that gave it that value, and
  /// before the next one that changes it.
  void findOrder() {
    for (const Piece &Next : Read.pieces())
      for (const MacroRead &Macro : Next.Reads)
        Macros.try_emplace(Macro.Name);
    for (const Piece &Next : Read.pieces()) {
      for (const MacroRead &Macro : Next.Reads)
        orderRead(Next, Macro.Name);
      for (const MacroWrite &Write : Next.Writes)
        orderWrite(Next, Write);
    }
    for (const Precedence Pair : Order)
      if (Pair.Before != Pair.After && Pair.After != 0)
        Result.Order.push_back(Pair);
  }

  void orderRead(const Piece &Reader, Hash Name) {
    History &Past = Macros[Name];
    const bool ByToolchain = Reader.By == Author::Toolchain;
    if (Past.Writer && Past.Writer->File != 0 &&
        !(ByToolchain && Lifted.contains(Name)))
      Order.insert({Past.Writer->Carrier, Reader.Carrier});
    else if (Past.Writer && ByToolchain)
      Result.ToolchainModes.push_back(Name);
    if (Reader.By == Author::Project)
      Past.Readers.push_back(Reader.Carrier);
  }

  void orderWrite(const Piece &Writer, const MacroWrite &Write) {
    const auto Found = Macros.find(Write.Name);
    if (Found == Macros.end())
      return;
    History &Past = Found->second;
    const Hash Before = Past.Value.seenBy(Author::Project);
    Past.Value.apply(Write, Writer.By);
    if (Past.Value.seenBy(Author::Project) == Before &&
        Writer.By != Author::Command)
      return;
    for (const FileKey Reader : std::exchange(Past.Readers, {}))
      Order.insert({Reader, Writer.Carrier});
    Past.Writer = &Writer;
  }

  Trace &Read;
  clang::Preprocessor &PP;
  llvm::DenseSet<Hash> &Sent;
  std::unordered_map<FileKey, FileUse> Uses;
  llvm::DenseSet<FileKey> Guarded;
  llvm::DenseSet<FileKey> Listed;
  llvm::DenseSet<Hash> Lifted;
  llvm::DenseMap<Hash, History> Macros;
  std::set<Precedence> Order;
  Sketch Result;
};

} // namespace

Sketch sketchUnit(Prologue Start, Trace &Read, clang::Preprocessor &PP,
                  llvm::DenseSet<Hash> &Sent) {
  return Sketcher(Read, PP, Sent).run(std::move(Start));
}

} // namespace odrscan::engine
