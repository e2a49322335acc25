//===--- Channel.h - A socket between driver and worker ---------*- C++ -*-===//
// The driver sends requests, and a worker answers each with one result.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_CHANNEL_H
#define ODRSCAN_ANALYZER_ENGINE_CHANNEL_H

#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <utility>

namespace odrscan::engine {

using TaskID = uint32_t;

struct Request {
  TaskID ID = 0;
  std::string Details;
};

struct TaskResult {
  /// What the task returned or, if its process died, why.
  std::string Bytes;
  bool Died = false;
  /// It died with no word of why, so perhaps for no fault of the task.
  bool Killed = false;
};

class Channel {
public:
  Channel() = default;
  explicit Channel(int Descriptor) : Descriptor(Descriptor) {}
  Channel(Channel &&Other) noexcept
      : Descriptor(std::exchange(Other.Descriptor, -1)) {}
  Channel &operator=(Channel &&Other) noexcept {
    std::swap(Descriptor, Other.Descriptor);
    return *this;
  }
  Channel(const Channel &) = delete;
  Channel &operator=(const Channel &) = delete;
  ~Channel();

  static llvm::Expected<std::pair<Channel, Channel>> makePair();

  explicit operator bool() const { return Descriptor >= 0; }
  int descriptor() const { return Descriptor; }

  /// Asks for \p Next to be run: in a new process that answers on \p Child if
  /// that is open, and else in this one. A worker that is gone shows when the
  /// result is read.
  void sendRequest(const Request &Next, const Channel &Child) const;
  /// Nothing once the driver has closed its end.
  std::optional<Request> receiveRequest(Channel &Child) const;

  /// Safe to call in a signal handler.
  void sendResult(llvm::StringRef Bytes, bool Died) const;
  TaskResult receiveResult() const;

  /// While on, SIGIO is raised if the other end is closed. A request that has
  /// just been read may raise it too.
  void signalHangUp(bool On) const;
  /// Safe to call in a signal handler.
  bool isHungUp() const;

private:
  int Descriptor = -1;
};

} // namespace odrscan::engine

#endif
