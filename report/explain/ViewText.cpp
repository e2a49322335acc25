#include "report/explain/ViewText.h"
#include "report/explain/Panes.h"
#include "report/format/Printable.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan {
namespace {

constexpr size_t PageWidth = 100;
constexpr size_t MostItems = 40;

std::string includeChain(const VariantView &One) {
  std::vector<std::string> Steps;
  for (const Place &At : *One.Includes)
    Steps.push_back(At.File.empty() ? "-include" : printable(At));
  Steps.push_back(printable(One.Of.At.File));
  return llvm::join(Steps, " > ");
}

Both<Column> macroPanes(const Both<const VariantView *> &Two) {
  Both<Column> Panes;
  for (const auto &[First, Second] : llvm::zip(Two[0]->Macros, Two[1]->Macros))
    if (First.Value != Second.Value)
      for (const size_t Own : BothSides) {
        const ShownMacro &Macro = Own == 0 ? First : Second;
        Panes[Own].push_back(
            printable(Macro.Name + ": " + Macro.Value) +
            (Macro.At.File.empty() ? "" : ", at " + printable(Macro.At)));
      }
  return Panes;
}

Both<Column> commandPanes(const Contrast &Pair) {
  Both<Column> Panes;
  for (const size_t Own : BothSides)
    for (const std::string &Word : Pair.Words[Own])
      Panes[Own].push_back(printable(Word));
  return Panes;
}

void writePanes(llvm::StringRef Title, const Both<std::string> &Headings,
                Both<Column> Panes, llvm::raw_ostream &Out) {
  if (Panes[0].empty() && Panes[1].empty())
    return;
  Out << '\n' << Title << '\n';
  for (const size_t Own : BothSides)
    Panes[Own].insert(Panes[Own].begin(), Headings[Own]);
  writeColumns(Panes, Out);
}

void writeEdits(const Contrast &Pair, const Both<std::string> &Names,
                llvm::raw_ostream &Out) {
  if (Pair.Edits.empty())
    return;
  Out << "\ndiff after preprocessing (- " << Names[0] << ", + " << Names[1]
      << ")\n";
  for (const Edit &Each : Pair.Edits)
    for (const size_t Own : BothSides)
      if (!Each.Text[Own].empty())
        Out << (Own == 0 ? "  - " : "  + ") << "line " << Each.At[Own].Line
            << ", " << Each.Aspect << ": " << printable(Each.Text[Own]) << '\n';
  if (Pair.EditsLeftOut != 0)
    Out << "  and " << Pair.EditsLeftOut << " more\n";
}

llvm::StringRef remarkOn(Passage::Fate Outcome) {
  switch (Outcome) {
  case Passage::Fate::Linked:
    return "";
  case Passage::Fate::Kept:
    return ", the kept copy";
  case Passage::Fate::Displaced:
    return ", but runs the kept copy unless it is inlined";
  case Passage::Fate::Overridden:
    return ", but its users get the kept copy";
  case Passage::Fate::LeftOut:
    return ", never pulled in";
  }
  llvm_unreachable("a fate has no words");
}

} // namespace

void ViewWriter::writeList(llvm::StringRef Label,
                           llvm::ArrayRef<std::string> Items) {
  if (Items.empty())
    return;
  std::string Line = "  " + Label.str() + ":";
  for (const std::string &Item : Items.take_front(MostItems)) {
    if (&Item != Items.begin() && Line.size() + Item.size() > PageWidth)
      Out << std::exchange(Line, "   ") << '\n';
    Line += " " + printable(Item) + (&Item == &Items.back() ? "" : ",");
  }
  Out << Line;
  if (Items.size() > MostItems)
    Out << " and " << Items.size() - MostItems << " more";
  Out << '\n';
}

void ViewWriter::writeUnits(llvm::StringRef Label,
                            llvm::ArrayRef<UnitID> Units) {
  writeList(Label, llvm::to_vector(llvm::map_range(
                       Units, [this](UnitID ID) { return UnitNames[ID]; })));
}

void ViewWriter::writeVariant(const VariantView &One) {
  Out << '\n' << printable(One.Name) << (One.Of.Kept ? " (kept)" : "");
  if (!One.Of.At.File.empty())
    Out << ", at " << printable(One.Of.At);
  Out << '\n';
  writeUnits("units", One.Of.Units);
  writeList("programs", Views.programsOf(One.Of.Units));
  if (One.Includes && !One.Includes->empty())
    Out << "  included: " << includeChain(One) << '\n';
}

void ViewWriter::writeContrast(const View &Shown, const Contrast &Pair) {
  Both<const VariantView *> Two;
  Both<std::string> Names;
  Both<std::string> Headings;
  for (const size_t Own : BothSides) {
    Two[Own] = &Shown.Variants[Pair.Variants[Own]];
    Headings[Own] = Names[Own] = printable(Two[Own]->Name);
    if (Two[Own]->Witness)
      Headings[Own] += ", in " + printable(Records[*Two[Own]->Witness].Source);
  }
  const bool Drops =
      llvm::any_of(llvm::concat<const ShownLine>(Two[0]->Lines, Two[1]->Lines),
                   [](const ShownLine &Line) { return Line.Dropped; });
  writePanes(Drops ? "source (- marks the lines that the preprocessor dropped)"
                   : "source",
             Headings, sourcePanes(Two, Pair), Out);
  writeEdits(Pair, Names, Out);
  writePanes("macros that differ", Headings, macroPanes(Two), Out);
  if (Two[0]->Layout && Two[1]->Layout) {
    const Both<const LayoutView *> Layouts = {&*Two[0]->Layout,
                                              &*Two[1]->Layout};
    const std::string &Instance = Layouts[0]->Instance;
    writePanes(
        "layout" +
            (Instance.empty() ? "" : " of '" + printable(Instance) + "'") +
            ", in bytes (! marks a difference)",
        Names, layoutPanes(Layouts, Pair.Parts), Out);
    writePanes("virtual table slots", Names, slotPanes(Layouts), Out);
  }
  writePanes("words in which the commands differ", Headings, commandPanes(Pair),
             Out);
}

void ViewWriter::writeRoute(const View &Shown, const Route &Way) {
  Out << "\nroute to program '" << printable(Way.Program) << "'"
      << (Way.Inferred ? ", which has no link command" : "") << '\n';
  for (const Passage &Each : Way.Passages) {
    std::vector<std::string> Units;
    for (const UnitID ID : Each.Units)
      Units.push_back(Records[ID].Source);
    std::vector<std::string> Steps = {llvm::join(Units, ", "), Each.Archive,
                                      Each.Module};
    if (Each.Count > Units.size())
      Steps[0] += " and " + llvm::utostr(Each.Count - Units.size()) + " more";
    if (Each.Module != Way.Root)
      Steps.push_back(Way.Root + (Each.Plugin ? " (as a plugin)" : ""));
    llvm::erase(Steps, "");
    Out << "  " << printable(llvm::join(Steps, " > ")) << ": "
        << printable(Shown.Variants[Each.Variant].Name)
        << remarkOn(Each.Outcome) << '\n';
  }
}

void ViewWriter::write(const View &Shown) {
  for (const VariantView &One : Shown.Variants)
    writeVariant(One);
  if (Shown.Variants.size() == 1 && !Shown.Variants[0].Lines.empty()) {
    Out << "\nsource\n";
    writeColumns(sourcePane(Shown.Variants[0]), Out);
  }
  for (const Contrast &Pair : Shown.Contrasts)
    if (Pair.Variants[0] == 0)
      writeContrast(Shown, Pair);
  for (const Route &Way : Shown.Routes)
    writeRoute(Shown, Way);
}

} // namespace odrscan
