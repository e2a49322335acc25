// The standard library's own mix of extern templates and forced inlining.
// RUN: %{agrees} -std=c++20
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <vector>

std::function<void()> greeter(const std::vector<std::string> &Names) {
  auto Counts = std::make_shared<std::map<std::string, int>>();
  for (const std::string &Name : Names)
    ++(*Counts)[Name + "!"];
  return [Counts] { std::cout << Counts->size() << std::endl; };
}
