#include "tests/integration/desktop/saves/sample_games.hpp"

namespace ninefold::desktop {
namespace {

void register_for_saves(Player& guest, const QString& name) {
  guest.shell().go(Screen::saved_games);
  guest.await("A guest’s games stay on this computer.");
  guest.click("Register");
  guest.register_as(name, "a long password");
  guest.await("✓ Registered");
  guest.shell().go(Screen::saved_games);
}

void sign_in_for_saves(Player& player, const QString& name) {
  player.restart({.destination = shared_server().invite()});
  player.choose("How to join", "I have an account");
  player.type("Name", name);
  player.type("Password", "a long password");
  player.click("Sign in");
  player.await(Screen::home);
}

void await_level(const Player& player, int games) {
  player.shell().go(Screen::saved_games);
  player.await(QString(": %1 of 200 games").arg(games));
  player.await("Up to date");
}

TEST(Sync, AGameFollowsTheAccountAndOneChangedOnTwoComputersIsKeptTwice) {
  const client::GameState game = sample_game();
  const std::vector cells{nth_blank(game, 0), nth_blank(game, 1), nth_blank(game, 2)};
  Player desk("Nomad");
  register_for_saves(desk, "Nomad");
  desk.shell().play(game);
  desk.enter(cells[0], Digit(1));
  desk.window().close();

  Player laptop;
  sign_in_for_saves(laptop, "Nomad");
  laptop.click("Continue");
  EXPECT_EQ(board_in_play(laptop)[cells[0]].digit, Digit(1));
  laptop.enter(cells[1], Digit(2));
  laptop.window().close();

  // The laptop has taken the account, so the desk is offline.
  desk.window().show();
  desk.enter(cells[2], Digit(3));
  desk.shell().go(Screen::saved_games);
  desk.await("Not connected to");
  laptop.quit();
  desk.restart();
  desk.await("A game was changed on two computers.");
  await_level(desk, 2);
  desk.await("Second version");
  desk.inspect("saves-twins");
  EXPECT_THAT(saved_digits(desk, cells), testing::ElementsAre("1.3", "12."));
  desk.quit();

  laptop.restart();
  await_level(laptop, 2);
  EXPECT_THAT(saved_digits(laptop, cells), testing::ElementsAre("1.3", "12."));
  laptop.click("Delete");
  await_level(laptop, 1);
  const std::vector<std::string> left = saved_digits(laptop, cells);
  laptop.quit();
  desk.restart();
  await_level(desk, 1);
  EXPECT_EQ(saved_digits(desk, cells), left);
}

/// Its save takes over nine tenths of a mebibyte, and so travels in many chunks.
client::GameState endless_game() {
  client::GameState game = client::GameState::fresh({Layout::classic(16), Grid(16)});
  for (int step = 0; step < 200; ++step) {
    game.history.record(client::Action(
        256, {Cell(step), {.ruled_out = DigitSet::up_to(16)}, {.ruled_out = {Digit(16)}}}));
  }
  return game;
}

TEST(Sync, AFullAccountSaysSoLosesNothingAndTakesMoreAfterADeletion) {
  Player player("Hoarder");
  client::GameState game = endless_game();
  for (int age = 0; age < 9; ++age) {
    game.id = client::new_game_id();
    plant_save(player, game, age);
  }
  register_for_saves(player, "Hoarder");
  player.await("is full: 8 of 200 games, 7.4 MiB of 8.0 MiB");
  player.inspect("saves-full");
  EXPECT_EQ(player.shell().games.list()->size(), 9);
  player.click("Delete");
  await_level(player, 8);
  player.quit();

  Player elsewhere;
  sign_in_for_saves(elsewhere, "Hoarder");
  await_level(elsewhere, 8);
  client::SaveFolder arrived(elsewhere.shell().data_folder / "games");
  EXPECT_EQ(arrived.take_turn()->read(game.id)->value().game, game);
}

}  // namespace
}  // namespace ninefold::desktop
