<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
  <context>
    <name>ninefold::desktop::Text</name>
    <message numerus="yes">
      <location filename="../board/digit_pad.cpp"/>
      <source>%n left</source>
      <comment>of a digit</comment>
      <translation>
        <numerusform>%n left</numerusform>
        <numerusform>%n left</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../enter/appraisal_card.cpp"/>
      <source>%n piece(s) to draw</source>
      <translation>
        <numerusform>%n piece to draw</numerusform>
        <numerusform>%n pieces to draw</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../enter/drawing_panel.cpp"/>
      <source>A cage of %n cell(s) needs a sum from %1 to %2.</source>
      <translation>
        <numerusform>A cage of %n cell needs a sum from %1 to %2.</numerusform>
        <numerusform>A cage of %n cells needs a sum from %1 to %2.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../enter/puzzle_tile.cpp"/>
      <source>%n given(s)</source>
      <translation>
        <numerusform>%n given</numerusform>
        <numerusform>%n givens</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../game/progress_card.cpp"/>
      <source>%n cell(s) to go</source>
      <translation>
        <numerusform>%n cell to go</numerusform>
        <numerusform>%n cells to go</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../game/statistics_page.cpp"/>
      <source>%n puzzle(s) solved in all. Only games without help count for the times.</source>
      <translation>
        <numerusform>%n puzzle solved in all. Only games without help count for the times.</numerusform>
        <numerusform>%n puzzles solved in all. Only games without help count for the times.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../hints/telling.cpp"/>
      <source>%n digits are wrong</source>
      <translation>
        <numerusform>%n digit is wrong</numerusform>
        <numerusform>%n digits are wrong</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../learn/attempt_text.cpp"/>
      <source>The same step rules out %n more candidate(s).</source>
      <translation>
        <numerusform>The same step rules out %n more candidate.</numerusform>
        <numerusform>The same step rules out %n more candidates.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../learn/practice_view.cpp"/>
      <source>Learnt: you have solved %n position(s).</source>
      <translation>
        <numerusform>Learnt: you have solved %n position.</numerusform>
        <numerusform>Learnt: you have solved %n positions.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../pages/rankings_page.cpp"/>
      <source>%1–%2 of %n player(s)</source>
      <translation>
        <numerusform>%1–%2 of %n player</numerusform>
        <numerusform>%1–%2 of %n players</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../pages/rankings_page.cpp"/>
      <source>%n player(s)</source>
      <translation>
        <numerusform>%n player</numerusform>
        <numerusform>%n players</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../pages/results_page.cpp"/>
      <source>%n racer(s) want a rematch.</source>
      <translation>
        <numerusform>%n racer wants a rematch.</numerusform>
        <numerusform>%n racers want a rematch.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../pages/room_page.cpp"/>
      <source>%n watching</source>
      <translation>
        <numerusform>%n watching</numerusform>
        <numerusform>%n watching</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../pages/room_page.cpp"/>
      <source>Waiting for %n racer(s).</source>
      <translation>
        <numerusform>Waiting for %n racer.</numerusform>
        <numerusform>Waiting for %n racers.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../paper/booklet_page.cpp"/>
      <source>%n new puzzle(s), ready to print.</source>
      <translation>
        <numerusform>%n new puzzle, ready to print.</numerusform>
        <numerusform>%n new puzzles, ready to print.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../parts/account_form.cpp"/>
      <source>%n character(s) or more</source>
      <translation>
        <numerusform>%n character or more</numerusform>
        <numerusform>%n characters or more</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../parts/race_card.cpp"/>
      <source>%n other player(s) online.</source>
      <translation>
        <numerusform>%n other player online.</numerusform>
        <numerusform>%n other players online.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../parts/rating_card.cpp"/>
      <source>%n rated race(s)</source>
      <translation>
        <numerusform>%n rated race</numerusform>
        <numerusform>%n rated races</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../parts/rating_card.cpp"/>
      <source>%n win(s)</source>
      <translation>
        <numerusform>%n win</numerusform>
        <numerusform>%n wins</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../race/racer_summary.cpp"/>
      <source>%n mistake(s)</source>
      <translation>
        <numerusform>%n mistake</numerusform>
        <numerusform>%n mistakes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../race/racer_summary.cpp"/>
      <source>%n wrong grid(s)</source>
      <translation>
        <numerusform>%n wrong grid</numerusform>
        <numerusform>%n wrong grids</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../race/racer_summary.cpp"/>
      <source>%n cell(s) behind</source>
      <translation>
        <numerusform>%n cell behind</numerusform>
        <numerusform>%n cells behind</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../race/scoreboard.cpp"/>
      <source>%n racer(s)</source>
      <translation>
        <numerusform>%n racer</numerusform>
        <numerusform>%n racers</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../saves/saved_games.cpp"/>
      <source>There is such news of %n more saved game(s).</source>
      <translation>
        <numerusform>There is such news of %n more saved game.</numerusform>
        <numerusform>There is such news of %n more saved games.</numerusform>
      </translation>
    </message>
  </context>
</TS>
