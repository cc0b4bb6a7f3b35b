#pragma once

#include <QString>
#include <QStringList>
#include <optional>
#include <vector>

namespace ninefold::desktop {

/// A sentence with the gaps "%1" to "%9", which can tell what was put into them.
class Pattern {
public:
  explicit Pattern(QString text);

  [[nodiscard]] const QString& text() const { return text_; }
  /// How many of its characters are no gap.
  [[nodiscard]] qsizetype fixed_length() const;
  /// Whether it has too few words to be recognised by, as "row %1" has.
  [[nodiscard]] bool terse() const;

  /// What fills each gap in `sentence`, by the gap's number from 0; nothing if it does not fit.
  /// A gap ends where the text after it first occurs, so no input makes this slow.
  [[nodiscard]] std::optional<QStringList> parts_of(QStringView sentence) const;

private:
  struct Gap {
    int number = 0;
    QString text_after;
  };

  QString text_;
  QString opening_;
  std::vector<Gap> gaps_;
};

}  // namespace ninefold::desktop
