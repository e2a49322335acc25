#include "analyzer/engine/Offers.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan::engine {
namespace {

bool includes(const Header &Item, FileKey File) {
  return std::ranges::binary_search(Item.Closure, File, {}, &SizedFile::File);
}

/// What must be shared before each file is, for one unit.
class Constraints {
public:
  Constraints(const Candidate &Unit, const Outline &Shape) : Shape(Shape) {
    for (const auto &[Position, Next] : llvm::enumerate(Shape.Steps))
      Spans.try_emplace(Next->File, Position).first->second.Last = Position;
    for (const auto *Order : {&Shape.Order, &Unit.Learned.Order})
      for (const Precedence &Pair : *Order)
        Before[Pair.After].push_back(Pair.Before);
  }

  bool has(FileKey File) const { return Spans.contains(File); }

  /// Keeps the two files of each lesson in the order that this unit has.
  void learn(const Lessons &Known) {
    for (const auto &[File, Own] : Spans)
      if (const auto Found = Known.find(File); Found != Known.end())
        for (const FileKey Earlier : Found->second) {
          const auto Other = Spans.find(Earlier);
          if (Other == Spans.end())
            continue;
          if (Other->second.First < Own.First)
            Before[File].push_back(Earlier);
          else if (Own.Last < Other->second.Last)
            Before[Earlier].push_back(File);
        }
  }

  /// An extra must not define what the unit tests and finds undefined.
  void barDefiners(const Outlines &All) {
    for (const Step *Next : Shape.Steps)
      for (const Hash Name : Next->Misses)
        if (const auto Found = All.Definers.find(Name);
            Found != All.Definers.end())
          for (const FileKey File : Found->second)
            if (!has(File))
              Before[File].push_back(0);
  }

  Offer offer(const Header &Item) const {
    Offer Result{.Item = &Item, .Extra = !has(Item.File)};
    for (const SizedFile &Part : Item.Closure)
      if (const auto Found = Before.find(Part.File); Found != Before.end())
        for (const FileKey File : Found->second)
          if (!includes(Item, File) && !llvm::is_contained(Result.Waits, File))
            Result.Waits.push_back(File);
    return Result;
  }

private:
  /// The positions of a file's first and last steps.
  struct Span {
    size_t First = 0;
    size_t Last = 0;
  };

  const Outline &Shape;
  llvm::DenseMap<FileKey, Span> Spans;
  llvm::DenseMap<FileKey, llvm::SmallVector<FileKey, 2>> Before;
};

/// Makes each of the project's headers wait for the last one before it.
void keepInOrder(std::vector<Offer> &Offers) {
  std::vector<FileKey> Earlier;
  for (Offer &Next : Offers) {
    if (Next.Item->Kind != Header::Project)
      continue;
    const auto Last = llvm::find_if(llvm::reverse(Earlier), [&](FileKey File) {
      return !includes(*Next.Item, File);
    });
    if (Last != Earlier.rend())
      Next.Waits.push_back(*Last);
    Earlier.push_back(Next.Item->File);
  }
}

} // namespace

std::vector<Offer> offersOf(const Candidate &Unit, const Outlines &All,
                            const Lessons &Known, const HeaderPool &Pool) {
  const Outline &Shape = All.Units.at(Unit.ID);
  Constraints Order(Unit, Shape);
  Order.learn(Known);
  std::vector<Offer> Offers;
  Offers.reserve(Shape.Headers.size());
  for (const Header *Item : Shape.Headers)
    Offers.push_back(Order.offer(*Item));
  if (Unit.InOrder)
    keepInOrder(Offers);
  // A unit that needs nothing of the library has nothing to gain from extras.
  if (Unit.Learned.NoExtras ||
      llvm::none_of(Shape.Headers,
                    [&](const Header *Item) { return Pool.contains(Item); }))
    return Offers;
  Order.barDefiners(All);
  for (const Header *Item : Pool)
    if (!Order.has(Item->File))
      if (Offer Next = Order.offer(*Item); !llvm::is_contained(Next.Waits, 0))
        Offers.push_back(std::move(Next));
  return Offers;
}

} // namespace odrscan::engine
