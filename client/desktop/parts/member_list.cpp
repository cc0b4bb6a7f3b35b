#include "client/desktop/parts/member_list.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "client/desktop/language/text.hpp"
#include "client/desktop/parts/rows.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/avatar.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {
namespace {

QString member_detail(const wire::Member& member, const wire::RoomState& room, bool own) {
  QStringList facts;
  if (own) {
    facts << Text::tr("you");
  }
  if (member.player().id() == room.host()) {
    facts << Text::tr("host");
  }
  if (const QString mark = player_field(member.player()).note; !mark.isEmpty()) {
    facts << mark;
  }
  if (member.player().races() > 0) {
    facts << rating_text(member.player());
  }
  return facts.join(" · ");
}

std::pair<QString, Ink> member_state(const wire::Member& member) {
  if (!member.connected()) {
    return member.bot_owner() != 0 ? std::pair(Text::tr("Joining…"), &Theme::quiet)
                                   : std::pair(Text::tr("Connection lost"), &Theme::wrong);
  }
  if (member.spectator()) {
    return {Text::tr("Watching"), &Theme::quiet};
  }
  return member.ready() ? std::pair(Text::tr("✓ Ready"), &Theme::good)
                        : std::pair(Text::tr("Not ready"), &Theme::quiet);
}

}  // namespace

class MemberList::Line : public QWidget {
public:
  explicit Line(const std::function<void(std::uint64_t)>& remove_bot)
      : remove_(new Button(
            Text::tr("Remove"), [this, remove_bot] { remove_bot(id_); }, Button::Look::quiet,
            Button::Height::small)) {
    state_->setAlignment(Qt::AlignRight);
    setLayout(row(
        8,
        {avatar_, Gap{4}, {columns(0, 200, {name_, Gap{12}, {detail_, 1}}), 1}, remove_, state_}));
    setMinimumHeight(grown(44));
  }

  void present(const wire::Member& member, const wire::RoomState& room, std::uint64_t own_id) {
    id_ = member.player().id();
    name_->setText(from_utf8(member.player().name()));
    detail_->say(member_detail(member, room, id_ == own_id));
    const auto [words, ink] = member_state(member);
    state_->setText(words);
    state_->set_ink(ink);
    remove_->setVisible(member.bot_owner() != 0 && room.host() == own_id);
    remove_->setAccessibleName(Text::tr("Remove %1").arg(name_->text()));
  }

  void set_colour(int index, int own) { avatar_->set_racer(name_->text(), index, own); }

private:
  std::uint64_t id_ = 0;
  Avatar* avatar_ = new Avatar;
  Label* name_ = new Label({}, Type::strong);
  Label* detail_ = new Label({}, Type::body, &Theme::quiet);
  Label* state_ = new Label({}, Type::strong);
  Button* remove_;
};

MemberList::MemberList(std::function<void(std::uint64_t)> remove_bot)
    : remove_bot_(std::move(remove_bot)) {
  setLayout(column(0, {}));
}

void MemberList::present(const wire::RoomState& room, std::uint64_t own_id) {
  std::vector<wire::Member> members;
  std::ranges::copy_if(room.members(), std::back_inserter(members),
                       std::not_fn(&wire::Member::spectator));
  std::ranges::copy_if(room.members(), std::back_inserter(members), &wire::Member::spectator);
  const auto id_of = [](const wire::Member& member) { return member.player().id(); };
  const int own = static_cast<int>(std::ranges::find(members, own_id, id_of) - members.begin());

  while (lines_.size() < members.size()) {
    layout()->addWidget(lines_.emplace_back(new Line(remove_bot_)));
  }
  for (int index = 0; index < std::ssize(lines_); ++index) {
    if (index < std::ssize(members)) {
      lines_[index]->present(members[index], room, own_id);
      lines_[index]->set_colour(index, own);
    }
    lines_[index]->setVisible(index < std::ssize(members));
  }
}

}  // namespace ninefold::desktop
