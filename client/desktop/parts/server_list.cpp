#include "client/desktop/parts/server_list.hpp"

#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {
namespace {

constexpr int most_servers_listed = 6;

QLayout* server_row(const Shell& shell, const client::KnownServer& server) {
  QString detail = from_utf8(server.address.text());
  if (!server.token.empty()) {
    detail += " · as " + isolated(server.player_name);
  }
  QLayout* words = column(0, {new Label(from_utf8(server.server_name), Type::strong),
                              new Label(detail, Type::small, &Theme::quiet)});
  auto* connect = new Button(
      "Connect", [&shell, server] { shell.visit(server); }, Button::Look::plain,
      Button::Height::small);
  connect->setAccessibleName("Connect to " + isolated(server.server_name));
  return row(12, {{words, 1}, connect});
}

}  // namespace

QWidget* server_list(const Shell& shell, std::string_view present) {
  QBoxLayout* rows =
      column(12, {Gap{8}, caption(present.empty() ? "Your servers" : "Other servers")});
  int listed = 0;
  for (const client::KnownServer& server : shell.storage.remembered().servers) {
    if (server.pin != present && listed < most_servers_listed) {
      rows->addLayout(server_row(shell, server));
      ++listed;
    }
  }
  QWidget* list = group(rows);
  if (listed == 0) {
    list->hide();
  }
  return list;
}

}  // namespace ninefold::desktop
