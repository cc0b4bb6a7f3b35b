#include "client/desktop/theme/wording.hpp"
#include "tests/support/qt/player.hpp"

namespace ninefold::desktop {
namespace {

TEST(Arrival, TheFirstRunSaysHowToBeginAndWhatIsWrongWithWhatWasTyped) {
  Player player;
  player.await("No invite?");
  player.inspect("welcome");
  player.type("Invite", "hello there");
  player.press(Qt::Key_Return);
  player.await("Enter an invite");
  player.type("Invite", "K7M4Q");
  player.click("Open");
  player.await("A room code needs a server.");
}

TEST(Arrival, ABareAddressShowsItsPinOnceAndAsksForTheJoinKey) {
  const proto::Invite& invite = shared_server().invite();
  Player player;
  player.type("Invite", from_utf8(invite.address.text()));
  player.click("Open");
  player.await(from_utf8(invite.pin));
  player.inspect("welcome-pin");
  player.click("Trust this server");
  player.type("Name", "Walker");
  player.type("Join key", "WRONGWRONG");
  player.click("Play as guest");
  player.await("The join key is wrong.");
  player.inspect("join-key");
  player.type("Join key", from_utf8(invite.join_key).toLower());
  player.click("Play as guest");
  player.await(Screen::home);

  player.restart({.destination = invite.address});
  player.await(Screen::home);
}

TEST(Arrival, TheRightInviteMendsAWrongJoinKey) {
  proto::Invite outdated = shared_server().invite();
  outdated.join_key = "0000000000";
  Player player(Launch{.destination = outdated});
  player.type("Name", "Latecomer");
  player.click("Play as guest");
  player.await("The join key is wrong.");
  player.paste(from_utf8(shared_server().invite().link()));
  EXPECT_FALSE(player.sees("The join key is wrong."));
  player.click("Play as guest");
  player.await(Screen::home);
}

TEST(Arrival, AServerWithAnotherPinIsNotTrusted) {
  proto::Invite forged = shared_server().invite();
  forged.pin.front() = forged.pin.front() == 'A' ? 'B' : 'A';
  Player player(Launch{.destination = forged, .guest_name = "Wary"});
  player.await("This is not the server you expected");
  player.inspect("welcome-wrong-pin");
  EXPECT_EQ(player.window().visit()->session().server().server_name(), "");
}

TEST(Arrival, ARoomCodeThatLeadsNowhereIsAnsweredBesideTheField) {
  Player player("Seeker");
  player.type("Invite", "zzzzz");
  player.press(Qt::Key_Return);
  player.await("No room has that code.");
  player.inspect("home-error");
  EXPECT_FALSE(player.sees("Dismiss"));
}

TEST(Arrival, PastingWorksOnAnyPageButNeverTakesARacerFromTheirRace) {
  Player host("Paster");
  const QString invite = host.host();
  Player player("Pastee");
  player.click("Rankings");
  player.paste("my.password");
  player.await("The clipboard holds no invite");
  player.inspect("rankings-notice");
  player.paste("Come and play! " + invite);
  player.await(Screen::room);
  EXPECT_FALSE(player.sees("The clipboard"));

  player.click("I’m ready");
  host.click("I’m ready");
  player.await(Screen::race);
  player.paste(from_utf8(shared_server().invite().address.text()));
  player.await("You are in a race.");
}

}  // namespace
}  // namespace ninefold::desktop
