//===--- Channel.h - A socket between driver and worker ---------*- C++ -*-===//
// The driver sends task numbers, and a worker answers each with one result.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_CHANNEL_H
#define ODRSCAN_ANALYZER_ENGINE_CHANNEL_H

#include "analyzer/engine/Workers.h"
#include <utility>

namespace odrscan::engine {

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

  /// Asks for \p Task to be run: in a new process that answers on \p Child if
  /// that is open, and else in this one. A worker that is gone shows when the
  /// result is read.
  void sendTask(TaskID Task, const Channel &Child) const;
  /// Nothing once the driver has closed its end.
  std::optional<TaskID> receiveTask(Channel &Child) const;

  /// Safe to call in a signal handler.
  void sendResult(llvm::StringRef Bytes, bool Died) const;
  TaskResult receiveResult() const;

  /// While on, this process ends at once if the driver closes its end or dies.
  void dieOnHangUp(bool On) const;

private:
  int Descriptor = -1;
};

} // namespace odrscan::engine

#endif
