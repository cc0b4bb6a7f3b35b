// X-chains, XY-chains and alternating inference chains. Strong and weak links alternate from one
// candidate to another, so that one of the two is true, and whatever clashes with both is false.
// The three differ only in the links that they may use.

#include <algorithm>
#include <array>
#include <utility>

#include "engine/techniques/conjugates.hpp"
#include "engine/techniques/finders.hpp"
#include "engine/techniques/narrator.hpp"

namespace ninefold {
namespace {

/// Sudoku Explainer adds a tenth each time a chain outgrows one of these lengths.
Tenths chain_rating(Technique technique, int links) {
  constexpr std::array lengths{4, 6, 8, 12, 16, 24, 32};
  const auto outgrown = std::ranges::count_if(lengths, [links](int most) { return links > most; });
  return rating_of(technique) + static_cast<Tenths>(outgrown);
}

std::string tell_chain(const Step& step, const Narrator& narrator) {
  const Candidate start = step.links.front().from;
  const Candidate second = step.links.front().to;
  std::string text = narrator.say("If %1 is not %2, then %3 is %4", start.cell, start.digit,
                                  second.cell, second.digit);
  for (const Link& link : std::span(step.links).subspan(1)) {
    text = link.strong ? narrator.say("%1, so %2 is %3", text, link.to.cell, link.to.digit)
                       : narrator.say("%1, so %2 is not %3", text, link.to.cell, link.to.digit);
  }
  const Candidate end = step.links.back().to;
  if (start == end) {
    return narrator.say("%1. That contradicts itself, so %2.", text, narrator.outcome(step));
  }
  return narrator.say("%1. Either %2 is %3 or %4 is %5, and both ways %6.", text, start.cell,
                      start.digit, end.cell, end.digit, narrator.outcome(step));
}

/// A breadth-first search from each candidate, which meets the shortest chains first.
class ChainSearch {
public:
  ChainSearch(const Position& position, Findings& found)
      : position_(position),
        found_(found),
        pairs_(found.technique() == Technique::x_chain ? CellSet{} : position.cells_with(2)),
        partners_(position.layout().size() * position.layout().cell_count()) {
    for (const Digit digit : position.layout().digits()) {
      linked_[digit.index()] = pairs_ & position.places(digit);
      if (found.technique() == Technique::xy_chain) {
        continue;
      }
      for (const Conjugates& pair : conjugates_of(position, digit)) {
        partners_[index_of({pair.near, digit})].insert(pair.far);
        linked_[digit.index()].insert(pair.near);
      }
    }
  }

  void run() {
    for (const Digit digit : position_.layout().digits()) {
      for (const Cell cell : linked_[digit.index()]) {
        search_from({cell, digit});
      }
    }
  }

private:
  using CandidateSet = std::array<CellSet, max_size>;

  /// A candidate that is true after an odd number of links, and false after an even number.
  struct Node {
    Candidate candidate;
    int parent = 0;
    int links = 0;

    [[nodiscard]] bool holds() const { return links % 2 == 1; }
  };

  [[nodiscard]] int index_of(Candidate candidate) const {
    return candidate.cell.index() * position_.layout().size() + candidate.digit.index();
  }

  void search_from(Candidate start) {
    unreached_ = {linked_, linked_};
    unreached_[0][start.digit.index()].erase(start.cell);
    nodes_.assign({{start}});
    for (int at = 0; at < std::ssize(nodes_); ++at) {
      const Node node = nodes_[at];
      if (!node.holds()) {
        follow_strong_links(at, node.candidate);
      } else if (found_.wants(chain_rating(found_.technique(), node.links))) {
        report(at);
        follow_weak_links(at, node.candidate);
      } else {
        return;
      }
    }
  }

  void follow_strong_links(int at, Candidate from) {
    reach(at, from.digit, partners_[index_of(from)]);
    if (pairs_.contains(from.cell)) {
      reach_within_cell(at, from);
    }
  }

  void follow_weak_links(int at, Candidate from) {
    reach(at, from.digit, position_.layout().peers(from.cell));
    if (found_.technique() == Technique::alternating_inference_chain) {
      reach_within_cell(at, from);
    }
  }

  void reach_within_cell(int at, Candidate from) {
    for (const Digit other : position_.candidates(from.cell) - DigitSet{from.digit}) {
      reach(at, other, {from.cell});
    }
  }

  void reach(int parent, Digit digit, const CellSet& cells) {
    const int links = nodes_[parent].links + 1;
    CellSet& unreached = unreached_[links % 2][digit.index()];
    for (const Cell cell : cells& unreached) {
      nodes_.push_back({{cell, digit}, parent, links});
    }
    unreached -= cells;
  }

  [[nodiscard]] std::vector<Candidate> clashing_with_both(Candidate a, Candidate b) const {
    if (a.digit == b.digit) {
      return position_.candidates_seeing(a.digit, {a.cell, b.cell});
    }
    if (found_.technique() != Technique::alternating_inference_chain) {
      return {};
    }
    if (a.cell == b.cell) {
      return position_.candidates_among({a.cell},
                                        position_.layout().digits() - DigitSet{a.digit, b.digit});
    }
    std::vector<Candidate> clashing;
    if (position_.layout().peers(a.cell).contains(b.cell)) {
      for (const Candidate crossed : {Candidate{a.cell, b.digit}, Candidate{b.cell, a.digit}}) {
        if (position_.candidates(crossed.cell).contains(crossed.digit)) {
          clashing.push_back(crossed);
        }
      }
    }
    return clashing;
  }

  void report(int at) {
    const Candidate start = nodes_.front().candidate;
    const Node end = nodes_[at];
    // Each chain is met from both of its ends, and one link alone is a simpler technique.
    if (end.candidate < start || end.links == 1) {
      return;
    }
    Step step{.wording = tell_chain};
    if (start == end.candidate) {
      step.placements = {start};
    } else if (step.removals = clashing_with_both(start, end.candidate); step.removals.empty()) {
      return;
    }
    for (; at != 0; at = nodes_[at].parent) {
      const Node& node = nodes_[at];
      const Candidate from = nodes_[node.parent].candidate;
      step.links.push_back({from, node.candidate, node.holds()});
      step.cells |= {from.cell, node.candidate.cell};
      step.digits |= {from.digit, node.candidate.digit};
    }
    std::ranges::reverse(step.links);
    found_.add(chain_rating(found_.technique(), end.links), std::move(step));
  }

  const Position& position_;
  Findings& found_;
  CellSet pairs_;
  std::vector<CellSet> partners_;  ///< The conjugates of each candidate.
  CandidateSet linked_{};          ///< The candidates that have a strong link.

  std::vector<Node> nodes_;
  std::array<CandidateSet, 2> unreached_{};  ///< As false, and as true.
};

}  // namespace

void find_chains(const Position& position, Findings& found) {
  ChainSearch(position, found).run();
}

}  // namespace ninefold
