#include "client/desktop/language/pattern.hpp"

#include <QRegularExpression>
#include <algorithm>
#include <utility>

namespace ninefold::desktop {

Pattern::Pattern(QString text) : text_(std::move(text)) {
  for (qsizetype at = 0; at < text_.size(); ++at) {
    const int number = text_[at] == '%' && at + 1 < text_.size() ? text_[at + 1].digitValue() : 0;
    if (number > 0) {
      gaps_.push_back({.number = number - 1});
      ++at;
    } else {
      (gaps_.empty() ? opening_ : gaps_.back().text_after) += text_[at];
    }
  }
}

qsizetype Pattern::fixed_length() const {
  return text_.size() - 2 * std::ssize(gaps_);
}

bool Pattern::terse() const {
  static const QRegularExpression two_words("[A-Za-z]{2}[^A-Za-z].*[A-Za-z]{2}");
  return !text_.contains(two_words);
}

std::optional<QStringList> Pattern::parts_of(QStringView sentence) const {
  if (!sentence.startsWith(opening_)) {
    return std::nullopt;
  }
  QStringView rest = sentence.sliced(opening_.size());
  QStringList parts;
  for (const Gap& gap : gaps_) {
    const bool last = &gap == &gaps_.back();
    const qsizetype length =
        last ? rest.size() - gap.text_after.size() : rest.indexOf(gap.text_after, 1);
    if (length < 1 || !rest.sliced(length).startsWith(gap.text_after)) {
      return std::nullopt;
    }
    parts.resize(std::max<qsizetype>(parts.size(), gap.number + 1));
    QString& part = parts[gap.number];
    if (!part.isEmpty() && part != rest.first(length)) {
      return std::nullopt;
    }
    part = rest.first(length).toString();
    rest = rest.sliced(length + gap.text_after.size());
  }
  return rest.isEmpty() ? std::optional(parts) : std::nullopt;
}

}  // namespace ninefold::desktop
