#include "client/desktop/learn/exercise_supply.hpp"

#include <QRandomGenerator>
#include <utility>

namespace ninefold::desktop {

void ExerciseSupply::prepare(Technique technique) {
  if (!search_ || search_->technique() != technique) {
    begin(technique);
  }
}

std::optional<client::Exercise> ExerciseSupply::take() {
  std::optional<client::Exercise> exercise = search_ ? search_->found() : std::nullopt;
  if (exercise) {
    begin(exercise->technique);
  }
  return exercise;
}

void ExerciseSupply::begin(Technique technique) {
  search_.emplace(technique, QRandomGenerator::global()->generate64());
  go_on();
}

void ExerciseSupply::go_on() {
  job_.start(
      [search = *search_](const std::stop_token& stop) mutable {
        search.advance(stop);
        return search;
      },
      [this](client::ExerciseSearch search) {
        search_ = std::move(search);
        if (!search_->found()) {
          go_on();
        }
        advanced_();
      });
}

}  // namespace ninefold::desktop
