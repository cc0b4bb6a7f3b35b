#include "client/desktop/visit/destination.hpp"

#include <QRegularExpression>

#include "client/desktop/theme/wording.hpp"

namespace ninefold::desktop {

Result<Destination> destination_of(std::string_view text, Given given) {
  const QString trimmed = from_utf8(text).trimmed();
  if (trimmed.contains("ninefold:", Qt::CaseInsensitive)) {
    const auto invite = proto::Invite::parse(text);
    return invite ? Result<Destination>(*invite) : invite.error();
  }
  if (const auto code = proto::room_code(trimmed.toStdString())) {
    return Destination(RoomCode{*code});
  }

  // A lone word is more often a mistyped code than the name of a host.
  static const QRegularExpression typed_address(R"(^localhost$|[.:])");
  static const QRegularExpression pasted_address(R"(:\d+$)");
  if (trimmed.contains(given == Given::typed ? typed_address : pasted_address)) {
    if (const auto address = proto::Address::parse(trimmed.toStdString())) {
      return Destination(*address);
    }
  }
  if (given == Given::pasted) {
    return Error{.message = "The clipboard holds no invite, room code or address."};
  }
  return Error{.message =
                   "Enter an invite (ninefold://join/…), a room code of five characters, "
                   "or an address with its port."};
}

}  // namespace ninefold::desktop
