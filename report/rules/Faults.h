//===--- Faults.h - One finding for each fault of the links -----*- C++ -*-===//
// A broken symbol shows in every program that holds it, and one mistake breaks
// many symbols. The rules about symbols therefore report symptoms. Each is
// drafted once, however many programs have it, and says which faults it shows.
// The symptoms of one fault are then folded into the most severe of them.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_RULES_FAULTS_H
#define ODRSCAN_REPORT_RULES_FAULTS_H

#include "report/Finding.h"
#include "report/link/Product.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SparseBitVector.h"
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace odrscan::linking {

/// Two units' definitions or declarations of one key.
struct Rivals {
  Hash Key = 0;
  UnitID First = 0;
  UnitID Second = 0;
  /// Equal for all pairs that differ in the same way, so that one is compared.
  Hash Variants = 0;
};

/// Asks which macro or flag makes a header break a symbol.
struct Question {
  enum class Kind : uint8_t {
    Repeated, ///< Both units define it.
    Missing,  ///< One unit needs it, and none defines it.
    Renamed,  ///< One unit needs it, and the other defines a near miss.
  };
  Kind Why = Kind::Missing;
  Hash Key = 0;
  Place At; ///< Its definition or declaration in the header.
  UnitID Own = 0;
  std::optional<UnitID> Other;
  std::string Name;      ///< Demangled.
  std::string OtherName; ///< That of the near miss.
  std::string Replaces;  ///< The fault that an answer takes the place of.
};

struct Symptom {
  /// Its message will get " in program 'app'" appended.
  Finding Draft;
  /// Symptoms that have one of these names in common are one fault.
  std::vector<std::string> Faults;
  /// What the first two sides hold, if evidence can say how they differ.
  std::optional<Rivals> Compared;
  std::optional<Question> Asked;
  llvm::SparseBitVector<> Programs;
  llvm::SparseBitVector<> FurtherUnits;
};

class Symptoms {
public:
  explicit Symptoms(const Product &Whole) : Whole(Whole) {}

  /// Notes that \p Programs have the symptom that \p Identity stands for.
  /// \p Describe is called the first time only.
  void report(Hash Identity, llvm::ArrayRef<ProgramID> Programs,
              llvm::function_ref<void(Symptom &)> Describe);

  /// Notes that unit \p ID has a reported symptom too, though no side shows it.
  void addUnit(Hash Identity, UnitID ID);

  std::deque<Symptom> &all() { return Seen; }

  std::vector<Finding> fold() &&;

private:
  const Product &Whole;
  std::deque<Symptom> Seen;
  llvm::DenseMap<Hash, size_t> Positions;
};

/// The role of a side that uses a symbol. A finding shows only the first few.
constexpr llvm::StringLiteral ReferenceRole = "reference";

/// A finding about the symbol \p Name, with no message or sides yet.
Finding findingOn(const Product &Whole, SymbolID Name, Rule Broken,
                  Severity Level);

/// Where \p Of is written: for a prebuilt object, the library.
Place placeOf(const Product &Whole, const Mention &Of);

/// Adds \p Of to the side that has its place and role, or to a new one.
void addSide(const Product &Whole, Finding &To, const Mention &Of,
             llvm::StringRef Role);

/// Adds a side for each of two definitions of one symbol. All that two sources
/// both define is one fault.
void addRivals(const Product &Whole, Symptom &To, const Mention &Winner,
               const Mention &Loser, bool WinnerIsKnown);

/// Lowers \p Found to a warning and notes why, unless \p Doubt is empty.
void addDoubt(Finding &Found, llvm::StringRef Doubt);

/// Whether an optimizer may leave no trace of \p Reference.
bool mayBeOptimizedAway(const Product &Whole, const Mention &Reference);

/// The fault that all findings on one entity's definitions share.
std::string faultOf(const Finding &Found);

/// The fault that all clashes between the sources of two objects share.
std::string faultOf(const Product &Whole, ObjectID A, ObjectID B);

/// A unit's source, or the name of a prebuilt object.
std::string sourceOf(const Product &Whole, ObjectID ID);

/// The file name of the unit's compiler: "g++-12".
llvm::StringRef compilerOf(const Unit &Source);

/// Any other compiler counts as GCC.
bool isBuiltByClang(const Unit &Source);

/// "ring.h:12", or the name of a library.
std::string spell(const Place &At);

} // namespace odrscan::linking

#endif
