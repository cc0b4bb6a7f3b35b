#include "engine/phrase.hpp"

namespace ninefold {

std::string fill_in(std::string_view pattern, std::initializer_list<std::string> parts) {
  std::string text;
  while (!pattern.empty()) {
    const bool marked = pattern.size() > 1 && pattern[0] == '%';
    const int number = marked ? pattern[1] - '0' : 0;
    if (number >= 1 && number <= std::ssize(parts)) {
      text += std::data(parts)[number - 1];
      pattern.remove_prefix(2);
    } else {
      text += pattern.front();
      pattern.remove_prefix(1);
    }
  }
  return text;
}

}  // namespace ninefold
