<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <extra-credit>Model-translated: a language model wrote this German, and no native speaker has reviewed it.</extra-credit>
  <context>
    <name>Sentences</name>
    <message>
      <location filename="../../../engine/formats/bracket_reader.cpp"/>
      <source>the JSON ends early</source>
      <translation>das JSON endet vorzeitig</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/bracket_reader.cpp"/>
      <source>brackets are nested more than 32 deep</source>
      <translation>die Klammern sind tiefer als 32 Ebenen verschachtelt</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/bracket_reader.cpp"/>
      <source>a puzzle may take 1 MiB, and this one is longer</source>
      <translation>ein Rätsel darf 1 MiB groß sein, und dieses ist größer</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/bracket_reader.cpp"/>
      <source>the list in brackets ends early</source>
      <translation>die Liste in Klammern endet vorzeitig</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/cells.cpp"/>
      <source>%1 at cell %2 (%3) is not a digit of this %4×%5 puzzle</source>
      <translation>%1 in Feld %2 (%L3) ist keine Ziffer dieses %4×%5-Rätsels</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/drawn_layout.cpp"/>
      <source>the bars do not line up; a jigsaw can be read only from JSON, a Solo ID or a link</source>
      <translation>die Trennstriche stehen nicht untereinander; ein Freiform-Sudoku lässt sich nur aus JSON, einer Solo-ID oder einem Link lesen</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/entry.cpp"/>
      <source>line %1: %2</source>
      <translation>Zeile %1: %L2</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>the JSON needs "%1", as a list of numbers</source>
      <translation>das JSON braucht „%1“ als Liste von Zahlen</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>the rows of "%1" do not make a square</source>
      <translation>die Zeilen von „%1“ ergeben kein Quadrat</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>item %1 of "%2" is %3, not a whole number</source>
      <translation>Eintrag %1 von „%2“ ist %3 und keine ganze Zahl</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>"givens" is a text, but not a puzzle with one symbol a cell</source>
      <translation>„givens“ ist ein Text, aber kein Rätsel mit einem Zeichen je Feld</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>each cage needs "sum", as a whole number</source>
      <translation>jeder Käfig braucht „sum“ als ganze Zahl</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>a cage has a cell outside the grid</source>
      <translation>ein Käfig hat ein Feld außerhalb des Gitters</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>a cage lists cell %1 twice</source>
      <translation>ein Käfig nennt Feld %1 zweimal</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>"diagonals" must be true or false</source>
      <translation>„diagonals“ muss „true“ oder „false“ sein</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>"cages" must be a list</source>
      <translation>„cages“ muss eine Liste sein</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>the JSON has the format %1, not "%2"</source>
      <translation>das JSON hat das Format %1 statt „%2“</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>the puzzle was made by a newer version of Ninefold (format %1, where this one reads %2); update to open it</source>
      <translation>das Rätsel stammt aus einer neueren Version von Ninefold (Format %1, diese liest %2); aktualisiere Ninefold, um es zu öffnen</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>%1 is not a version of the format</source>
      <translation>%1 ist keine Version des Formats</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>the variant %1 is not classic, x, jigsaw or killer</source>
      <translation>die Variante %1 ist weder „classic“ noch „x“, „jigsaw“ oder „killer“</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>the variant is %1, but the regions, diagonals and cages make it %2</source>
      <translation>als Variante ist „%1“ angegeben, aber Regionen, Diagonalen und Käfige ergeben „%2“</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>the JSON needs "size", as 4, 6, 9 or 16</source>
      <translation>das JSON braucht „size“ mit dem Wert 4, 6, 9 oder 16</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>the JSON is not valid at %1</source>
      <translation>das JSON ist bei %1 ungültig</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/json.cpp"/>
      <source>the JSON has a number that is too large</source>
      <translation>das JSON enthält eine zu große Zahl</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/link.cpp"/>
      <source>the link does not hold a whole puzzle</source>
      <translation>der Link enthält kein vollständiges Rätsel</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/link.cpp"/>
      <source>the link is cut short or damaged; copy all of it again</source>
      <translation>der Link ist abgeschnitten oder beschädigt; kopiere ihn noch einmal vollständig</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/link.cpp"/>
      <source>this is not a link to a puzzle, which starts %1</source>
      <translation>das ist kein Link zu einem Rätsel; ein solcher beginnt mit %1</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/link.cpp"/>
      <source>the link is damaged: its checksum does not match; copy it again</source>
      <translation>der Link ist beschädigt: Seine Prüfsumme stimmt nicht; kopiere ihn noch einmal</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/link.cpp"/>
      <source>the link was made by a newer version of Ninefold; update to open it</source>
      <translation>der Link stammt aus einer neueren Version von Ninefold; aktualisiere Ninefold, um ihn zu öffnen</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/link_progress.cpp"/>
      <source>the progress in the link does not fit its puzzle</source>
      <translation>der Spielstand im Link passt nicht zu seinem Rätsel</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/numbered.cpp"/>
      <source>the givens have %1 cells; a %2×%3 puzzle has %4</source>
      <translation>die Vorgaben umfassen %1 Felder; ein %2×%3-Rätsel hat %4</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/numbered.cpp"/>
      <source>%1 at %2 is not a digit of a %3×%4 puzzle</source>
      <translation>%1 in %L2 ist keine Ziffer eines %3×%4-Rätsels</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/one_line.cpp"/>
      <source>there are two grids here, and neither is the other's solution</source>
      <translation>hier stehen zwei Gitter, und keines ist die Lösung des anderen</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/one_line.cpp"/>
      <source>line %1 has %2 cells; a %3×%4 puzzle has %5</source>
      <translation>Zeile %1 hat %2 Felder; ein %3×%4-Rätsel hat %5</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/one_line.cpp"/>
      <source>a spreadsheet turned the puzzle into the number %1, and lost digits; format its column as text</source>
      <translation>eine Tabellenkalkulation hat aus dem Rätsel die Zahl %1 gemacht und dabei Ziffern verloren; formatiere die Spalte als Text</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/open_sudoku.cpp"/>
      <source>the XML ends early</source>
      <translation>das XML endet vorzeitig</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/open_sudoku.cpp"/>
      <source>the saved game does not have 81 cells</source>
      <translation>das gespeicherte Spiel hat nicht 81 Felder</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/open_sudoku.cpp"/>
      <source>the XML is not valid: %1</source>
      <translation>das XML ist ungültig: %L1</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/open_sudoku.cpp"/>
      <source>the game has no data</source>
      <translation>das Spiel enthält keine Daten</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/open_sudoku.cpp"/>
      <source>an XML tag is longer than 1 MiB</source>
      <translation>ein XML-Tag ist länger als 1 MiB</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/open_sudoku.cpp"/>
      <source>the XML starts with %1, so it is not OpenSudoku's</source>
      <translation>das XML beginnt mit %1 und stammt daher nicht von OpenSudoku</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/open_sudoku.cpp"/>
      <source>XML elements are nested more than 32 deep</source>
      <translation>die XML-Elemente sind tiefer als 32 Ebenen verschachtelt</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/reader.cpp"/>
      <source>this file is a workbook or an archive; save the sheet as CSV</source>
      <translation>diese Datei ist eine Arbeitsmappe oder ein Archiv; speichere das Blatt als CSV</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/reader.cpp"/>
      <source>this file is a picture or a PDF, and puzzles are read only from text</source>
      <translation>diese Datei ist ein Bild oder ein PDF, und Rätsel werden nur aus Text gelesen</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/reader.cpp"/>
      <source>this file is compressed; unpack it first</source>
      <translation>diese Datei ist komprimiert; entpacke sie zuerst</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/reader.cpp"/>
      <source>a puzzle may take 1 MiB, and this line is longer</source>
      <translation>ein Rätsel darf 1 MiB groß sein, und diese Zeile ist länger</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/reader.cpp"/>
      <source>it could not be read to the end</source>
      <translation>die Datei ließ sich nicht bis zum Ende lesen</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/reader.cpp"/>
      <source>no puzzle found</source>
      <translation>kein Rätsel gefunden</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/row.cpp"/>
      <source>the grid has 1 row; a %1×%1 puzzle has %1</source>
      <translation>das Gitter hat 1 Zeile; ein %1×%1-Rätsel hat %1</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/row.cpp"/>
      <source>the grid has %1 rows; a %2×%2 puzzle has %2</source>
      <translation>das Gitter hat %1 Zeilen; ein %2×%2-Rätsel hat %2</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/row.cpp"/>
      <source>row %1 has %2 cells; a row of a %3×%4 puzzle has %5</source>
      <translation>Gitterzeile %1 hat %2 Felder; eine Zeile eines %3×%4-Rätsels hat %5</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/sheet.cpp"/>
      <source>the grid could start in more than one row or column; remove the empty ones around it, or write 0 for blanks</source>
      <translation>das Gitter könnte in mehreren Zeilen oder Spalten beginnen; entferne die leeren ringsum oder schreibe 0 in leere Felder</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/solo.cpp"/>
      <source>a cage of the Solo ID has two sums</source>
      <translation>ein Käfig der Solo-ID hat zwei Summen</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/solo.cpp"/>
      <source>a grid has 4, 6, 9 or 16 rows, not %1</source>
      <translation>ein Gitter hat 4, 6, 9 oder 16 Zeilen, nicht %1</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/solo.cpp"/>
      <source>the Solo ID ends before its pieces or cages</source>
      <translation>die Solo-ID endet vor ihren Regionen oder Käfigen</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/solo.cpp"/>
      <source>the Solo ID has borders, but no j or k before its colon</source>
      <translation>die Solo-ID enthält Grenzen, aber kein j oder k vor dem Doppelpunkt</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/solo.cpp"/>
      <source>this is a seed of Solo, which does not hold the puzzle; copy the game ID from Solo's Game menu, under Specific</source>
      <translation>das ist ein Startwert von Solo, der das Rätsel nicht enthält; kopiere die Spiel-ID aus Solos Menü „Game“ unter „Specific“</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/solo.cpp"/>
      <source>a Solo ID needs connected pieces, and connected cages that cover the grid</source>
      <translation>eine Solo-ID braucht zusammenhängende Regionen und zusammenhängende Käfige, die das Gitter bedecken</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/solo_coding.cpp"/>
      <source>%1 has no place in a Solo ID</source>
      <translation>%1 gehört nicht in eine Solo-ID</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/solo_coding.cpp"/>
      <source>the Solo ID has %1 cells; a %2×%2 puzzle has %3</source>
      <translation>die Solo-ID hat %1 Felder; ein %2×%2-Rätsel hat %3</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/solo_coding.cpp"/>
      <source>the Solo ID has over %1 cells; a %2×%2 puzzle has %3</source>
      <translation>die Solo-ID hat mehr als %1 Felder; ein %2×%2-Rätsel hat %3</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/solo_coding.cpp"/>
      <source>the borders in the Solo ID end early</source>
      <translation>die Grenzen in der Solo-ID enden vorzeitig</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/solo_coding.cpp"/>
      <source>the borders in the Solo ID go past the grid</source>
      <translation>die Grenzen in der Solo-ID reichen über das Gitter hinaus</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/text_grid.cpp"/>
      <source>these 16 lines could be one 16×16 puzzle or sixteen 4×4 ones; put spaces between the cells, or empty lines between the puzzles</source>
      <translation>diese 16 Zeilen könnten ein 16×16-Rätsel oder sechzehn 4×4-Rätsel sein; setze Leerzeichen zwischen die Felder oder Leerzeilen zwischen die Rätsel</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/web_link.cpp"/>
      <source>this link is to a variant whose rules cannot be read from it</source>
      <translation>dieser Link führt zu einer Variante, deren Regeln sich nicht aus ihm lesen lassen</translation>
    </message>
    <message>
      <location filename="../../../engine/formats/writer.cpp"/>
      <source>the format %1 cannot hold the rules of the variant %2; use json, tatham or link</source>
      <translation>das Format „%1“ kann die Regeln der Variante %L2 nicht aufnehmen; nimm „json“, „tatham“ oder „link“</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/judge.cpp"/>
      <source>generation was cancelled</source>
      <translation>das Erzeugen wurde abgebrochen</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/judge.cpp"/>
      <source>puzzles with %1 clues are too rare for the search budget; the fewest reached was %2</source>
      <translation>Rätsel mit %1 Vorgaben sind für die begrenzte Suche zu selten; erreicht wurden bestenfalls %2</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/judge.cpp"/>
      <source>found no puzzle that needs %1 in %2 grids; it is too rare for the search budget</source>
      <translation>in %2 Gittern fand sich kein Rätsel, das die Technik „%L1“ braucht; es ist für die begrenzte Suche zu selten</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/judge.cpp"/>
      <source>found no such puzzle in %1 grids; it is too rare for the search budget</source>
      <translation>in %1 Gittern fand sich kein solches Rätsel; es ist für die begrenzte Suche zu selten</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/specification.cpp"/>
      <source>%1×%2</source>
      <translation>%1×%2</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/specification.cpp"/>
      <source>%1×%2 %3</source>
      <translation>%1×%2-%L3</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/specification.cpp"/>
      <source>%1 does not apply to %2 puzzles</source>
      <translation>die Technik „%L1“ gibt es in der Variante %L2 nicht</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/specification.cpp"/>
      <source>a puzzle that needs %1 is at least %2, never %3</source>
      <translation>ein Rätsel, das die Technik „%L1“ braucht, hat mindestens die Stufe %L2, nie %L3</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/specification.cpp"/>
      <source>%1 puzzles do not reach the level %2; the hardest is %3</source>
      <translation>%L1-Rätsel erreichen die Stufe %L2 nicht; die höchste ist %L3</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/specification.cpp"/>
      <source>an easy puzzle has givens to spare, so it cannot be minimal</source>
      <translation>ein leichtes Rätsel hat überzählige Vorgaben und kann daher nicht minimal sein</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/specification.cpp"/>
      <source>no %1 puzzle with one solution has fewer than %2 clues</source>
      <translation>kein %L1-Rätsel mit genau einer Lösung hat weniger als %2 Vorgaben</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/specification.cpp"/>
      <source>a %1 puzzle has only %2 cells</source>
      <translation>ein %L1-Rätsel hat nur %2 Felder</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/specification.cpp"/>
      <source>no minimal %1 puzzle is known with more than half its cells given</source>
      <translation>es ist kein minimales %L1-Rätsel bekannt, bei dem mehr als die Hälfte der Felder vorgegeben ist</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/specification.cpp"/>
      <source>%1 symmetry places givens %2 at a time, which cannot make %3</source>
      <translation>die Symmetrie „%L1“ setzt immer %2 Vorgaben zugleich, was nie %3 ergibt</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/specification.cpp"/>
      <source>%1 killer puzzles have no givens</source>
      <translation>Killer-Rätsel der Stufe %L1 haben keine Vorgaben</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/specification.cpp"/>
      <source>an easy %1 puzzle has at least %2 clues</source>
      <translation>ein leichtes %L1-Rätsel hat mindestens %2 Vorgaben</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/symmetry.cpp"/>
      <source>none</source>
      <translation>Keine</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/symmetry.cpp"/>
      <source>rotate180</source>
      <translation>Halbe Drehung</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/symmetry.cpp"/>
      <source>rotate90</source>
      <translation>Vierteldrehung</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/symmetry.cpp"/>
      <source>mirror</source>
      <translation>Links–rechts</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/symmetry.cpp"/>
      <source>flip</source>
      <translation>Oben–unten</translation>
    </message>
    <message>
      <location filename="../../../engine/generator/symmetry.cpp"/>
      <source>diagonal</source>
      <translation>Diagonal</translation>
    </message>
    <message>
      <location filename="../../../engine/kind.cpp"/>
      <source>classic</source>
      <translation>Klassisch</translation>
    </message>
    <message>
      <location filename="../../../engine/kind.cpp"/>
      <source>x</source>
      <translation>X</translation>
    </message>
    <message>
      <location filename="../../../engine/kind.cpp"/>
      <source>jigsaw</source>
      <translation>Freiform</translation>
    </message>
    <message>
      <location filename="../../../engine/kind.cpp"/>
      <source>killer</source>
      <translation>Killer</translation>
    </message>
    <message>
      <location filename="../../../engine/kind.cpp"/>
      <source>easy</source>
      <translation>Leicht</translation>
    </message>
    <message>
      <location filename="../../../engine/kind.cpp"/>
      <source>medium</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <location filename="../../../engine/kind.cpp"/>
      <source>hard</source>
      <translation>Schwer</translation>
    </message>
    <message>
      <location filename="../../../engine/kind.cpp"/>
      <source>expert</source>
      <translation>Experte</translation>
    </message>
    <message>
      <location filename="../../../engine/kind.cpp"/>
      <source>master</source>
      <translation>Meister</translation>
    </message>
    <message>
      <location filename="../../../engine/kind.cpp"/>
      <source>beyond</source>
      <translation>Extrem</translation>
    </message>
    <message>
      <location filename="../../../engine/layout.cpp"/>
      <source>r%1c%2</source>
      <translation>Z%1S%2</translation>
    </message>
    <message>
      <location filename="../../../engine/layout.cpp"/>
      <source>the regions cover %1 cells; the grid has %2</source>
      <translation>die Regionen bedecken %1 Felder; das Gitter hat %2</translation>
    </message>
    <message>
      <location filename="../../../engine/layout.cpp"/>
      <source>region %1 is not between 0 and %2</source>
      <translation>Region %1 liegt nicht zwischen 0 und %2</translation>
    </message>
    <message>
      <location filename="../../../engine/layout.cpp"/>
      <source>region %1 has %2 cells; each needs %3</source>
      <translation>Region %1 hat %2 Felder; jede braucht %3</translation>
    </message>
    <message>
      <location filename="../../../engine/layout.cpp"/>
      <source>a cage has no cells</source>
      <translation>ein Käfig hat keine Felder</translation>
    </message>
    <message>
      <location filename="../../../engine/layout.cpp"/>
      <source>cell %1 is in two cages</source>
      <translation>Feld %L1 liegt in zwei Käfigen</translation>
    </message>
    <message>
      <location filename="../../../engine/layout.cpp"/>
      <source>the cage at %1 cannot make %2 from %3 different digits</source>
      <translation>der Käfig bei %L1 kann mit %3 verschiedenen Ziffern nicht %2 ergeben</translation>
    </message>
    <message>
      <location filename="../../../engine/layout.cpp"/>
      <source>row %1</source>
      <translation>Zeile %1</translation>
    </message>
    <message>
      <location filename="../../../engine/layout.cpp"/>
      <source>column %1</source>
      <translation>Spalte %1</translation>
    </message>
    <message>
      <location filename="../../../engine/layout.cpp"/>
      <source>box %1</source>
      <translation>Block %1</translation>
    </message>
    <message>
      <location filename="../../../engine/layout.cpp"/>
      <source>piece %1</source>
      <translation>Region %1</translation>
    </message>
    <message>
      <location filename="../../../engine/layout.cpp"/>
      <source>the falling diagonal</source>
      <translation>der fallenden Diagonale</translation>
    </message>
    <message>
      <location filename="../../../engine/layout.cpp"/>
      <source>the rising diagonal</source>
      <translation>der steigenden Diagonale</translation>
    </message>
    <message>
      <location filename="../../../engine/solver/clash.cpp"/>
      <source>two %1s in the cage at %2</source>
      <translation>die %1 steht zweimal im Käfig bei %L2</translation>
    </message>
    <message>
      <location filename="../../../engine/solver/clash.cpp"/>
      <source>the givens in the cage at %1 add up to %2, not %3</source>
      <translation>die Vorgaben im Käfig bei %L1 ergeben %2 statt %3</translation>
    </message>
    <message>
      <location filename="../../../engine/solver/clash.cpp"/>
      <source>the givens in the cage at %1 add up to %2, which leaves nothing of its %3</source>
      <translation>die Vorgaben im Käfig bei %L1 ergeben schon %2, sodass von seiner Summe %3 nichts übrig bleibt</translation>
    </message>
    <message>
      <location filename="../../../engine/solver/clash.cpp"/>
      <source>two %1s in %2</source>
      <translation>die %1 steht zweimal in %L2</translation>
    </message>
    <message>
      <location filename="../../../engine/solver/search.cpp"/>
      <source>the search was cancelled</source>
      <translation>die Suche wurde abgebrochen</translation>
    </message>
    <message>
      <location filename="../../../engine/solver/search.cpp"/>
      <source>the search gave up after %1 guesses</source>
      <translation>die Suche hat nach %1 Versuchen aufgegeben</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Hidden single</source>
      <translation>Versteckter Einer</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Cage remainder</source>
      <translation>Käfigrest</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Naked single</source>
      <translation>Nackter Einer</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Cage combination</source>
      <translation>Käfigkombination</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Innies and outies</source>
      <translation>Innen- und Außenfelder</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Pointing</source>
      <translation>Zeigende Kandidaten</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Cage pointing</source>
      <translation>Zeigender Käfig</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Claiming</source>
      <translation>Beanspruchte Kandidaten</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Cage permutation</source>
      <translation>Käfigpermutation</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Naked pair</source>
      <translation>Nacktes Paar</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Law of leftovers</source>
      <translation>Gesetz der Reste</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Hidden pair</source>
      <translation>Verstecktes Paar</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Naked triple</source>
      <translation>Nacktes Tripel</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Hidden triple</source>
      <translation>Verstecktes Tripel</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Naked quad</source>
      <translation>Nacktes Quadrupel</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Hidden quad</source>
      <translation>Verstecktes Quadrupel</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>X-wing</source>
      <translation>X-Wing</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Swordfish</source>
      <translation>Schwertfisch</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Hidden cage</source>
      <translation>Versteckter Käfig</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Skyscraper</source>
      <translation>Wolkenkratzer</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Two-string kite</source>
      <translation>Zweileiner-Drachen</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>XY-wing</source>
      <translation>XY-Wing</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Finned X-wing</source>
      <translation>X-Wing mit Flosse</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Empty rectangle</source>
      <translation>Leeres Rechteck</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>XYZ-wing</source>
      <translation>XYZ-Wing</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Unique rectangle</source>
      <translation>Eindeutiges Rechteck</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Jellyfish</source>
      <translation>Qualle</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Finned swordfish</source>
      <translation>Schwertfisch mit Flosse</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Simple colouring</source>
      <translation>Einfaches Färben</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>W-wing</source>
      <translation>W-Wing</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Finned jellyfish</source>
      <translation>Qualle mit Flosse</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>X-chain</source>
      <translation>X-Kette</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>XY-chain</source>
      <translation>XY-Kette</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Alternating inference chain</source>
      <translation>Alternierende Schlusskette</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/technique.cpp"/>
      <source>Forcing chain</source>
      <translation>Widerspruchskette</translation>
    </message>
    <message>
      <location filename="../../../proto/framing.cpp"/>
      <source>A frame of %1 bytes is over the limit of %2.</source>
      <translation>Ein Datenpaket von %1 Bytes überschreitet die Grenze von %2.</translation>
    </message>
    <message>
      <location filename="../../../proto/invite.cpp"/>
      <source>The address opens a [ and does not close it.</source>
      <translation>Die Adresse öffnet eine [ und schließt sie nicht.</translation>
    </message>
    <message>
      <location filename="../../../proto/invite.cpp"/>
      <source>An IPv6 address needs brackets, as in [::1]:9819.</source>
      <translation>Eine IPv6-Adresse braucht eckige Klammern, wie in [::1]:9819.</translation>
    </message>
    <message>
      <location filename="../../../proto/invite.cpp"/>
      <source>The address needs a host name or an IP address, as in example.org:9819.</source>
      <translation>Die Adresse braucht einen Rechnernamen oder eine IP-Adresse, wie in example.org:9819.</translation>
    </message>
    <message>
      <location filename="../../../proto/invite.cpp"/>
      <source>The address's port must be a number from 0 to 65535.</source>
      <translation>Der Port der Adresse muss eine Zahl von 0 bis 65535 sein.</translation>
    </message>
    <message>
      <location filename="../../../proto/invite.cpp"/>
      <source>That is not an invite. An invite starts with ninefold://join/.</source>
      <translation>Das ist keine Einladung. Eine Einladung beginnt mit ninefold://join/.</translation>
    </message>
    <message>
      <location filename="../../../proto/invite.cpp"/>
      <source>The invite is cut short. Copy the whole link, on one line.</source>
      <translation>Die Einladung ist abgeschnitten. Kopiere den ganzen Link in einer Zeile.</translation>
    </message>
    <message>
      <location filename="../../../proto/invite.cpp"/>
      <source>The invite is damaged. Copy the link again.</source>
      <translation>Die Einladung ist beschädigt. Kopiere den Link noch einmal.</translation>
    </message>
    <message>
      <location filename="../../../proto/invite.cpp"/>
      <source>The room code at the end of the invite is damaged. Copy the link again.</source>
      <translation>Der Raumcode am Ende der Einladung ist beschädigt. Kopiere den Link noch einmal.</translation>
    </message>
    <message>
      <location filename="../../../proto/puzzle_messages.cpp"/>
      <source>That level is unknown to this version of Ninefold.</source>
      <translation>Diese Version von Ninefold kennt diese Stufe nicht.</translation>
    </message>
    <message>
      <location filename="../../../proto/puzzle_messages.cpp"/>
      <source>That variant is unknown to this version of Ninefold.</source>
      <translation>Diese Version von Ninefold kennt diese Variante nicht.</translation>
    </message>
    <message>
      <location filename="../../../proto/puzzle_messages.cpp"/>
      <source>A grid has 4, 6, 9 or 16 rows.</source>
      <translation>Ein Gitter hat 4, 6, 9 oder 16 Zeilen.</translation>
    </message>
    <message>
      <location filename="../../../proto/puzzle_messages.cpp"/>
      <source>a grid has %1 cells where %2 belong</source>
      <translation>ein Gitter hat %1 Felder statt %2</translation>
    </message>
    <message>
      <location filename="../../../proto/puzzle_messages.cpp"/>
      <source>a grid holds the digit %1</source>
      <translation>ein Gitter enthält die Ziffer %1</translation>
    </message>
    <message>
      <location filename="../../core/game/game_state.cpp"/>
      <source>the digits and notes do not fit the puzzle</source>
      <translation>die Ziffern und Notizen passen nicht zum Rätsel</translation>
    </message>
    <message>
      <location filename="../../core/game/game_state.cpp"/>
      <source>the undo history does not fit the puzzle</source>
      <translation>der Verlauf der Züge passt nicht zum Rätsel</translation>
    </message>
    <message>
      <location filename="../../core/game/game_state.cpp"/>
      <source>the time played is negative</source>
      <translation>die Spielzeit ist negativ</translation>
    </message>
    <message>
      <location filename="../../core/memory/document.cpp"/>
      <source>another format</source>
      <translation>ein anderes Format</translation>
    </message>
    <message>
      <location filename="../../core/memory/document.cpp"/>
      <source>%1 was written by a newer version of Ninefold.</source>
      <translation>%1 wurde von einer neueren Version von Ninefold geschrieben.</translation>
    </message>
    <message>
      <location filename="../../core/memory/document.cpp"/>
      <source>A file was damaged, and is set aside as %1.</source>
      <translation>Eine Datei war beschädigt und wurde als %1 beiseitegelegt.</translation>
    </message>
    <message>
      <location filename="../../core/memory/private_files.cpp"/>
      <source>There is no folder to keep sign-ins in: set HOME or XDG_STATE_HOME.</source>
      <translation>Es gibt keinen Ordner für Anmeldungen: Setze HOME oder XDG_STATE_HOME.</translation>
    </message>
    <message>
      <location filename="../../core/memory/private_files.cpp"/>
      <source>Cannot make the folder %1: %2.</source>
      <translation>Der Ordner %1 lässt sich nicht anlegen: %L2.</translation>
    </message>
    <message>
      <location filename="../../core/memory/private_files.cpp"/>
      <source>Cannot lock %1: %2.</source>
      <translation>%1 lässt sich nicht sperren: %L2.</translation>
    </message>
    <message>
      <location filename="../../core/memory/private_files.cpp"/>
      <source>Cannot read %1: %2.</source>
      <translation>%1 lässt sich nicht lesen: %L2.</translation>
    </message>
    <message>
      <location filename="../../core/memory/private_files.cpp"/>
      <source>Cannot write %1: %2.</source>
      <translation>%1 lässt sich nicht schreiben: %L2.</translation>
    </message>
    <message>
      <location filename="../../core/memory/private_files.cpp"/>
      <source>Cannot set aside the damaged file %1: %2.</source>
      <translation>Die beschädigte Datei %1 lässt sich nicht beiseitelegen: %L2.</translation>
    </message>
    <message>
      <location filename="../../core/session/connection.cpp"/>
      <source>The server at %1 is new to this program.</source>
      <translation>Der Server unter %1 ist diesem Programm noch unbekannt.</translation>
    </message>
    <message>
      <location filename="../../core/session/connection.cpp"/>
      <source>The server at %1 does not match the invite's pin, so nothing was sent to it.</source>
      <translation>Der Server unter %1 passt nicht zum Fingerabdruck der Einladung, daher wurde ihm nichts gesendet.</translation>
    </message>
    <message>
      <location filename="../../core/session/connection.cpp"/>
      <source>it sent bytes that are no message</source>
      <translation>er hat Daten gesendet, die keine Nachricht sind</translation>
    </message>
    <message>
      <location filename="../../core/session/connection.cpp"/>
      <source>Lost the connection to %1: %2.</source>
      <translation>Die Verbindung zu %1 ist abgerissen: %L2.</translation>
    </message>
    <message>
      <location filename="../../core/session/connection.cpp"/>
      <source>Cannot reach %1: %2.</source>
      <translation>%1 ist nicht erreichbar: %L2.</translation>
    </message>
    <message>
      <location filename="../../core/session/connection.cpp"/>
      <source>no answer for %1 seconds</source>
      <translation>seit %1 Sekunden keine Antwort</translation>
    </message>
    <message>
      <location filename="../../core/session/connection.cpp"/>
      <source>Not connected to a server.</source>
      <translation>Keine Verbindung zu einem Server.</translation>
    </message>
    <message>
      <location filename="../../core/session/session.cpp"/>
      <source>This version of Ninefold cannot read the reply.</source>
      <translation>Diese Version von Ninefold kann die Antwort nicht lesen.</translation>
    </message>
    <message>
      <location filename="../../../server/rules/room_turn.cpp"/>
      <source>Gentle bot</source>
      <translation>Sanfter Bot</translation>
    </message>
    <message>
      <location filename="../../../server/rules/room_turn.cpp"/>
      <source>Steady bot</source>
      <translation>Solider Bot</translation>
    </message>
    <message>
      <location filename="../../../server/rules/room_turn.cpp"/>
      <source>Sharp bot</source>
      <translation>Flinker Bot</translation>
    </message>
    <message>
      <location filename="../../../server/rules/room_turn.cpp"/>
      <source>Fierce bot</source>
      <translation>Wilder Bot</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/accounts.cpp"/>
      <source>That name and password do not match an account here.</source>
      <translation>Name und Passwort passen hier zu keinem Konto.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/accounts.cpp"/>
      <source>Someone here has that name, or one that looks just like it.</source>
      <translation>Diesen Namen oder einen zum Verwechseln ähnlichen hat hier schon jemand.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/accounts.cpp"/>
      <source>Your sign-in has ended. Sign in again.</source>
      <translation>Deine Anmeldung ist abgelaufen. Melde dich neu an.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/accounts.cpp"/>
      <source>A room bot needs a connection of its own.</source>
      <translation>Ein Raum-Bot braucht eine eigene Verbindung.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/accounts.cpp"/>
      <source>A guest has no password. Register to set one.</source>
      <translation>Ein Gast hat kein Passwort. Registriere dich, um eines festzulegen.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/accounts.cpp"/>
      <source>The current password is wrong.</source>
      <translation>Das aktuelle Passwort ist falsch.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/doorkeeper.cpp"/>
      <source>failed sign-ins from your address</source>
      <translation>fehlgeschlagene Anmeldungen von deiner Adresse</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/doorkeeper.cpp"/>
      <source>The join key is wrong. Ask the server's host for a new invite.</source>
      <translation>Der Zugangsschlüssel ist falsch. Bitte den Betreiber des Servers um eine neue Einladung.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/doorkeeper.cpp"/>
      <source>new players from your address</source>
      <translation>neue Spieler von deiner Adresse</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/doorkeeper.cpp"/>
      <source>wrong passwords</source>
      <translation>falsche Passwörter</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/lobby.cpp"/>
      <source>wrong room codes</source>
      <translation>falsche Raumcodes</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/lobby.cpp"/>
      <source>No room has that code. It may have closed.</source>
      <translation>Kein Raum hat diesen Code. Vielleicht wurde er geschlossen.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/lobby.cpp"/>
      <source>That strength of bot is unknown here.</source>
      <translation>Diese Bot-Stärke ist hier unbekannt.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/saves.cpp"/>
      <source>A game's id is 32 lower-case hexadecimal digits.</source>
      <translation>Die Kennung eines Spiels besteht aus 32 kleingeschriebenen Hexadezimalziffern.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/saves.cpp"/>
      <source>That saved game has changed since it was listed.</source>
      <translation>Dieser Spielstand hat sich geändert, seit er aufgelistet wurde.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/saves.cpp"/>
      <source>An account holds at most %1 saved games and %2 MiB.</source>
      <translation>Ein Konto fasst höchstens %1 Spielstände und %2 MiB.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/saves.cpp"/>
      <source>Only registered people can keep games here.</source>
      <translation>Nur wer registriert ist, kann hier Spiele speichern.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/saves.cpp"/>
      <source>That saved game belongs to another account.</source>
      <translation>Dieser Spielstand gehört zu einem anderen Konto.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/saves.cpp"/>
      <source>A saved game has at most %1 MiB.</source>
      <translation>Ein Spielstand darf höchstens %1 MiB groß sein.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/saves.cpp"/>
      <source>A saved game needs a stamp and some content.</source>
      <translation>Ein Spielstand braucht einen Stempel und einen Inhalt.</translation>
    </message>
    <message>
      <location filename="../../../server/service/handlers/saves.cpp"/>
      <source>That chunk does not follow the one before it.</source>
      <translation>Dieser Abschnitt schließt nicht an den vorigen an.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/races.cpp"/>
      <source>That rule for wrong digits is unknown here.</source>
      <translation>Diese Regel für falsche Ziffern ist hier unbekannt.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/races.cpp"/>
      <source>Time limits stretch to %1 times at most.</source>
      <translation>Zeitlimits lassen sich höchstens auf das %1-Fache verlängern.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/record.cpp"/>
      <source>The race's record is damaged.</source>
      <translation>Die Aufzeichnung des Rennens ist beschädigt.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/record.cpp"/>
      <source>A newer version of Ninefold recorded this race.</source>
      <translation>Eine neuere Version von Ninefold hat dieses Rennen aufgezeichnet.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>You are not in a room.</source>
      <translation>Du bist in keinem Raum.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>That room has no place left.</source>
      <translation>In diesem Raum ist kein Platz mehr.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>The room has no place for another racer.</source>
      <translation>Im Raum ist kein Startplatz mehr frei.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>Only the room's host can do that.</source>
      <translation>Das kann nur der Gastgeber des Raums.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>That bot is not in the room.</source>
      <translation>Dieser Bot ist nicht im Raum.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>A race is under way.</source>
      <translation>Es läuft gerade ein Rennen.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>You are watching. Join the racers first.</source>
      <translation>Du schaust zu. Nimm zuerst einen Startplatz.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>You have no seat in that race.</source>
      <translation>Du hast in diesem Rennen keinen Startplatz.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>The race has not started.</source>
      <translation>Das Rennen hat noch nicht begonnen.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>Your race is over.</source>
      <translation>Dein Rennen ist vorbei.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>The race is paused.</source>
      <translation>Das Rennen ist pausiert.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>This race has had all its pause time.</source>
      <translation>Die Pausenzeit dieses Rennens ist aufgebraucht.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>Once someone has finished, the race cannot be paused.</source>
      <translation>Sobald jemand im Ziel ist, lässt sich das Rennen nicht mehr pausieren.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>Digits are locked after a mistake.</source>
      <translation>Nach einem Fehler sind die Ziffern gesperrt.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>That cell or digit is not on this grid.</source>
      <translation>Dieses Feld oder diese Ziffer gibt es in diesem Gitter nicht.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>That cell's digit cannot be changed.</source>
      <translation>Die Ziffer in diesem Feld lässt sich nicht ändern.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>That cell has no digit to erase.</source>
      <translation>In diesem Feld ist keine Ziffer zu löschen.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>A later move has overtaken this.</source>
      <translation>Ein späterer Zug hat diesen überholt.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>You have used up this race's moves.</source>
      <translation>Du hast alle Züge dieses Rennens verbraucht.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/replies.cpp"/>
      <source>Too many %1. Try again in %2 s.</source>
      <translation>Zu viele %L1. Versuche es in %2 s noch einmal.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/rooms.cpp"/>
      <source>Unrated, and no best times, because hints are allowed.</source>
      <translation>Ungewertet und ohne Bestzeiten, weil Tipps erlaubt sind.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/rooms.cpp"/>
      <source>Unrated, because only classic 9×9 races are rated.</source>
      <translation>Ungewertet, weil nur klassische 9×9-Rennen gewertet werden.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/rooms.cpp"/>
      <source>Unrated, because wrong digits are not told as usual for this level.</source>
      <translation>Ungewertet, weil falsche Ziffern anders gemeldet werden als auf dieser Stufe üblich.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/rooms.cpp"/>
      <source>Unrated, because the time limits are longer.</source>
      <translation>Ungewertet, weil die Zeitlimits verlängert sind.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/rooms.cpp"/>
      <source>Unrated, because a bot is racing. Best times still count.</source>
      <translation>Ungewertet, weil ein Bot mitspielt. Bestzeiten zählen trotzdem.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/rooms.cpp"/>
      <source>Rated, once a second racer joins.</source>
      <translation>Gewertet, sobald noch jemand mitspielt.</translation>
    </message>
    <message>
      <location filename="../../../server/service/messages/rooms.cpp"/>
      <source>This race is rated.</source>
      <translation>Dieses Rennen wird gewertet.</translation>
    </message>
    <message>
      <location filename="../../../server/service/names.cpp"/>
      <source>That name has %1 characters; the most is %2.</source>
      <translation>Dieser Name hat %1 Zeichen; erlaubt sind höchstens %2.</translation>
    </message>
    <message>
      <location filename="../../../server/service/names.cpp"/>
      <source>A name cannot hold line breaks or control characters.</source>
      <translation>Ein Name darf keine Zeilenumbrüche oder Steuerzeichen enthalten.</translation>
    </message>
    <message>
      <location filename="../../../server/service/names.cpp"/>
      <source>A name needs at least one visible character.</source>
      <translation>Ein Name braucht mindestens ein sichtbares Zeichen.</translation>
    </message>
    <message>
      <location filename="../../../server/service/names.cpp"/>
      <source>A password has from %1 to %2 characters; that one has %3.</source>
      <translation>Ein Passwort hat %1 bis %2 Zeichen; dieses hat %3.</translation>
    </message>
    <message>
      <location filename="../../../server/service/presence.cpp"/>
      <source>You have no such bot in a room.</source>
      <translation>Du hast in keinem Raum einen solchen Bot.</translation>
    </message>
    <message>
      <location filename="../../../server/service/rooms.cpp"/>
      <source>This bot has left its room.</source>
      <translation>Dieser Bot hat seinen Raum verlassen.</translation>
    </message>
    <message>
      <location filename="../../../server/service/router.cpp"/>
      <source>A room bot can only race.</source>
      <translation>Ein Raum-Bot kann nur Rennen spielen.</translation>
    </message>
    <message>
      <location filename="../../../server/service/router.cpp"/>
      <source>The first message must be a Hello.</source>
      <translation>Die erste Nachricht muss eine Begrüßung sein.</translation>
    </message>
    <message>
      <location filename="../../../server/service/router.cpp"/>
      <source>Your Ninefold is too old for this server, which runs %1. Update it and try again.</source>
      <translation>Dein Ninefold ist zu alt für diesen Server, auf dem %1 läuft. Aktualisiere es und versuche es noch einmal.</translation>
    </message>
    <message>
      <location filename="../../../server/service/router.cpp"/>
      <source>One Hello is enough.</source>
      <translation>Eine Begrüßung genügt.</translation>
    </message>
    <message>
      <location filename="../../../server/service/router.cpp"/>
      <source>This server runs Ninefold %1, which cannot do that.</source>
      <translation>Auf diesem Server läuft Ninefold %1, und das kann es nicht.</translation>
    </message>
    <message>
      <location filename="../../../server/service/router.cpp"/>
      <source>Sign in first.</source>
      <translation>Melde dich zuerst an.</translation>
    </message>
    <message>
      <location filename="../../../server/service/router.cpp"/>
      <source>This server has no handler for that.</source>
      <translation>Dieser Server kann das nicht bearbeiten.</translation>
    </message>
    <message>
      <location filename="../../../server/service/router.cpp"/>
      <source>Wait for the answer to an earlier request.</source>
      <translation>Warte auf die Antwort auf eine frühere Anfrage.</translation>
    </message>
    <message>
      <location filename="../../../server/service/router.cpp"/>
      <source>The server is too busy, or cannot reach its database. Try again shortly.</source>
      <translation>Der Server ist überlastet oder erreicht seine Datenbank nicht. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
      <location filename="../../../server/service/service.cpp"/>
      <source>The server is stopping.</source>
      <translation>Der Server wird beendet.</translation>
    </message>
    <message>
      <location filename="../../../server/service/service.cpp"/>
      <source>Messages came too fast.</source>
      <translation>Die Nachrichten kamen zu schnell.</translation>
    </message>
    <message>
      <location filename="../../../server/service/service.cpp"/>
      <source>A frame held no Ninefold message.</source>
      <translation>Ein Datenpaket enthielt keine Ninefold-Nachricht.</translation>
    </message>
    <message>
      <location filename="../../../server/service/sessions.cpp"/>
      <source>Too many connections come from your address. The server's host can lift that limit with --trust.</source>
      <translation>Von deiner Adresse kommen zu viele Verbindungen. Der Betreiber des Servers kann diese Grenze mit --trust aufheben.</translation>
    </message>
    <message>
      <location filename="../../../server/service/sessions.cpp"/>
      <source>You signed in somewhere else.</source>
      <translation>Du hast dich woanders angemeldet.</translation>
    </message>
    <message>
      <location filename="../../../server/service/sessions.cpp"/>
      <source>No hello arrived in time.</source>
      <translation>Die Begrüßung kam nicht rechtzeitig an.</translation>
    </message>
    <message>
      <location filename="../../../server/service/sessions.cpp"/>
      <source>The connection fell silent.</source>
      <translation>Die Verbindung ist verstummt.</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>No such file or directory</source>
      <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>Permission denied</source>
      <translation>Keine Berechtigung</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>Operation not permitted</source>
      <translation>Der Vorgang ist nicht erlaubt</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>No space left on device</source>
      <translation>Auf dem Datenträger ist kein Platz mehr</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>Disk quota exceeded</source>
      <translation>Das Speicherkontingent ist überschritten</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>File too large</source>
      <translation>Die Datei ist zu groß</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>File exists</source>
      <translation>Die Datei existiert bereits</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>File name too long</source>
      <translation>Der Dateiname ist zu lang</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>Read-only file system</source>
      <translation>Das Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>Input/output error</source>
      <translation>Ein-/Ausgabefehler</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>Is a directory</source>
      <translation>Das ist ein Ordner</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>Not a directory</source>
      <translation>Das ist kein Ordner</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>Too many open files</source>
      <translation>Zu viele offene Dateien</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>could not determine tag type</source>
      <translation>die Art eines Tags ist nicht erkennbar</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>error parsing start element tag</source>
      <translation>ein öffnendes Tag ist fehlerhaft</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>error parsing element attribute</source>
      <translation>ein Attribut ist fehlerhaft</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>error parsing end element tag</source>
      <translation>ein schließendes Tag ist fehlerhaft</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>start-end tags mismatch</source>
      <translation>öffnende und schließende Tags passen nicht zusammen</translation>
    </message>
    <message>
      <location filename="tools/library_sentences.txt"/>
      <source>no document element found</source>
      <translation>das Wurzelelement fehlt</translation>
    </message>
  </context>
  <context>
    <name>Steps</name>
    <message>
      <location filename="../../../engine/techniques/almost_locked_sets.cpp"/>
      <source>The group %1 can hold only %2, and the group %3 only %4: each has one digit to spare. Their places for %5 all see each other, so one group goes without %5 and needs all its other digits. One group or the other therefore holds %6, so %7.</source>
      <translation>In die Gruppe %1 passen nur %2, in die Gruppe %3 nur %4: Jede hat eine Ziffer übrig. Ihre Plätze für die %5 sehen sich alle, also muss eine Gruppe ohne die %5 auskommen und braucht alle ihre anderen Ziffern. Eine der beiden Gruppen enthält daher die %6. Also gilt: %7.</translation>
    </message>
    <message numerus="yes">
      <location filename="../../../engine/techniques/cages.cpp"/>
      <source>In the cage of %1, %2 must make %1</source>
      <translation>
        <numerusform>Im Käfig mit der Summe %1 muss %2 allein %1 ergeben</numerusform>
        <numerusform>Im Käfig mit der Summe %1 müssen %2 zusammen %1 ergeben</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../../../engine/techniques/cages.cpp"/>
      <source>In the cage of %1, %2 must make the remaining %3</source>
      <translation>
        <numerusform>Im Käfig mit der Summe %1 muss %2 den Rest von %3 ergeben</numerusform>
        <numerusform>Im Käfig mit der Summe %1 müssen %2 den Rest von %3 ergeben</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/cages.cpp"/>
      <source>%1, as one of %2 combinations</source>
      <translation>%1, und zwar als eine von %2 Kombinationen</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/cages.cpp"/>
      <source>%1, as %2</source>
      <translation>%1, und zwar als %2</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/cages.cpp"/>
      <source>%1, so %2.</source>
      <translation>%1. Also gilt: %2.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/cages.cpp"/>
      <source>%1. That uses only %2, so %3.</source>
      <translation>%1. Dafür kommen nur %2 infrage. Also gilt: %3.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/cages.cpp"/>
      <source>%1. That always uses %2, which must be in %3, so %4.</source>
      <translation>%1. Dazu gehört immer die %2, und sie muss in %3 stehen. Also gilt: %4.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/cages.cpp"/>
      <source>%1. Trying each way to make that from their candidates shows that %2.</source>
      <translation>%1. Probiert man alle Möglichkeiten mit den Kandidaten durch, zeigt sich: %2.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/chains.cpp"/>
      <source>If %1 is not %2, then %3 is %4</source>
      <translation>Steht in %1 keine %2, dann steht in %3 die %4</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/chains.cpp"/>
      <source>%1, so %2 is %3</source>
      <translation>%1, also in %2 die %3</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/chains.cpp"/>
      <source>%1, so %2 is not %3</source>
      <translation>%1, also in %2 keine %3</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/chains.cpp"/>
      <source>%1. That contradicts itself, so %2.</source>
      <translation>%1. Das ist ein Widerspruch. Also gilt: %2.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/chains.cpp"/>
      <source>%1. Either %2 is %3 or %4 is %5, and both ways %6.</source>
      <translation>%1. Es steht also in %2 die %3 oder in %4 die %5, und in beiden Fällen gilt: %6.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/colouring.cpp"/>
      <source>Follow the houses that have just two places for %1: it is either in all of %2, or in all of %3</source>
      <translation>Folge den Einheiten, die nur zwei Plätze für die %1 haben: Sie steht entweder überall in %2 oder überall in %3</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/colouring.cpp"/>
      <source>%1. But %2 and %3 see each other, so %4.</source>
      <translation>%1. Aber %2 und %3 sehen sich. Also gilt: %4.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/colouring.cpp"/>
      <source>%1. A cell that sees both groups loses either way, so %2.</source>
      <translation>%1. Ein Feld, das beide Gruppen sieht, verliert sie so oder so. Also gilt: %2.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/fish.cpp"/>
      <source>In %1, %2 fits only in %3. The %2s of %3 therefore lie in %1, so %4.</source>
      <translation>In %1 kann die %2 nur in %3 stehen. In %3 liegt die %2 daher jeweils in %1. Also gilt: %4.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/fish.cpp"/>
      <source>In %1, %2 fits only in %3, or in the fin at %4. Either the fin holds a %2, or the %2s of %3 lie in %1. Both ways, %5.</source>
      <translation>In %1 kann die %2 nur in %3 stehen oder in der Flosse bei %4. Entweder enthält die Flosse eine %2, oder in %3 liegt die %2 jeweils in %1. In beiden Fällen gilt: %5.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/forcing_chains.cpp"/>
      <source>%1 in %2 (its last place in %3)</source>
      <translation>die %1 in %2 (ihr letzter Platz in %3)</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/forcing_chains.cpp"/>
      <source>%1 in %2 (to complete its cage)</source>
      <translation>die %1 in %2 (um den Käfig zu vervollständigen)</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/forcing_chains.cpp"/>
      <source>%1 in %2 (the cell's last candidate)</source>
      <translation>die %1 in %2 (der letzte Kandidat des Feldes)</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/forcing_chains.cpp"/>
      <source>Then %1 would have no place for %2</source>
      <translation>Dann gäbe es in %1 keinen Platz für die %2</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/forcing_chains.cpp"/>
      <source>Then %1 would have no candidate left</source>
      <translation>Dann hätte %1 keinen Kandidaten mehr</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/forcing_chains.cpp"/>
      <source>Then the cage at %1 could not make %2</source>
      <translation>Dann könnte der Käfig bei %1 nicht %2 ergeben</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/forcing_chains.cpp"/>
      <source>Suppose %1 in %2. %3, so %4.</source>
      <translation>Angenommen, die %1 steht in %2. %3. Also gilt: %4.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/forcing_chains.cpp"/>
      <source>Suppose %1 in %2. That forces %3. %4, so %5.</source>
      <translation>Angenommen, die %1 steht in %2. Das erzwingt %3. %4. Also gilt: %5.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/innies_outies.cpp"/>
      <source>The digits of %1 add up to %2. %3, so %4.</source>
      <translation>Die Ziffern in %1 ergeben zusammen %2. %3. Also gilt: %4.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/innies_outies.cpp"/>
      <source>Taking away the cages that lie wholly inside leaves %1 for %2</source>
      <translation>Zieht man die Käfige ab, die ganz darin liegen, bleibt für %2 die Summe %1</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/innies_outies.cpp"/>
      <source>Taking away the cages that lie wholly inside, less what is already in %1, leaves %2 for %3</source>
      <translation>Zieht man die Käfige ab, die ganz darin liegen, und dazu, was schon in %1 steht, bleibt für %3 die Summe %2</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/innies_outies.cpp"/>
      <source>Taking that from the cages that reach inside leaves %1 for %2</source>
      <translation>Zieht man das von den Käfigen ab, die hineinreichen, bleibt für %2 die Summe %1</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/innies_outies.cpp"/>
      <source>Taking that from the cages that reach inside, less what is already in %1, leaves %2 for %3</source>
      <translation>Zieht man das von den Käfigen ab, die hineinreichen, und dazu, was schon in %1 steht, bleibt für %3 die Summe %2</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/leftovers.cpp"/>
      <source>Compare %1 with %2: apart from the cells that they share, the digits in %3 must match those in %4</source>
      <translation>Abgesehen von den gemeinsamen Feldern stehen in %1 dieselben Ziffern wie in %2: Was in %3 steht, muss also auch in %4 stehen</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/leftovers.cpp"/>
      <source>%1. The first group has no place for %2, so %3.</source>
      <translation>%1. In der ersten Gruppe ist kein Platz für die %2. Also gilt: %3.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/leftovers.cpp"/>
      <source>%1. The first group has %2, so the second has too, and wherever it goes there, %3.</source>
      <translation>%1. Die erste Gruppe enthält die %2, die zweite also auch, und wo immer sie dort steht, gilt: %3.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/locked_candidates.cpp"/>
      <source>The %1 of %2 must be in %3. No cell that sees all of those can hold it, so %4.</source>
      <translation>In %2 muss die %1 in %3 stehen. Kein Feld, das diese alle sieht, kann sie enthalten. Also gilt: %4.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/locked_candidates.cpp"/>
      <source>The %1 of %2 must be in %3. That is also the %1 of %4, so %5.</source>
      <translation>In %2 muss die %1 in %3 stehen. Das ist zugleich die %1 in %4. Also gilt: %5.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>r%1c%2</source>
      <translation>Z%1S%2</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>row %1</source>
      <translation>Zeile %1</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>column %1</source>
      <translation>Spalte %1</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>box %1</source>
      <translation>Block %1</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>piece %1</source>
      <translation>Region %1</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>the falling diagonal</source>
      <translation>der fallenden Diagonale</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>the rising diagonal</source>
      <translation>der steigenden Diagonale</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>rows %1</source>
      <translation>den Zeilen %1</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>columns %1</source>
      <translation>den Spalten %1</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>boxes %1</source>
      <translation>den Blöcken %1</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>pieces %1</source>
      <translation>den Regionen %1</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>%1 and %2</source>
      <translation>%1 und %2</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>%1 or %2</source>
      <translation>%1 oder %2</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>%1 is %2</source>
      <translation>%1 ist eine %2</translation>
    </message>
    <message numerus="yes">
      <location filename="../../../engine/techniques/narrator.cpp"/>
      <source>%1 cannot be %2</source>
      <translation>
        <numerusform>%1 kann keine %2 sein</numerusform>
        <numerusform>%1 können keine %2 sein</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/single_digit.cpp"/>
      <source>The %1 of %2 is in %3 or %4, and that of %5 is in %6 or %7. As %4 and %6 see each other, they cannot both hold it. That puts %1 in %3 or %7, so %8.</source>
      <translation>In %2 steht die %1 in %3 oder %4, in %5 steht sie in %6 oder %7. Da %4 und %6 sich sehen, können nicht beide sie enthalten. Damit steht die %1 in %3 oder %7. Also gilt: %8.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/single_digit.cpp"/>
      <source>The %1 of %2 is in %3 or %4. If it is in %4, the %1 of %5 is pushed into %6. Both ways, %7.</source>
      <translation>In %2 steht die %1 in %3 oder %4. Steht sie in %4, bleibt für die %1 in %5 nur %6. In beiden Fällen gilt: %7.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/singles.cpp"/>
      <source>The only digit missing from %1 is %2, so %3.</source>
      <translation>In %1 fehlt nur noch die %2. Also gilt: %3.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/singles.cpp"/>
      <source>There is only one place left for %1 in %2, so %3.</source>
      <translation>In %2 gibt es nur noch einen Platz für die %1. Also gilt: %3.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/singles.cpp"/>
      <source>Every other digit is ruled out of %1, so %2.</source>
      <translation>In %1 ist jede andere Ziffer ausgeschlossen. Also gilt: %2.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/subsets.cpp"/>
      <source>The cells %1 can hold only %2. Between them they use those digits up in %3, so %4.</source>
      <translation>In die Felder %1 passen nur %2. Zusammen verbrauchen sie diese Ziffern in %3. Also gilt: %4.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/subsets.cpp"/>
      <source>In %1, the digits %2 fit only in %3. That leaves no room there for any other, so %4.</source>
      <translation>In %1 passen die Ziffern %2 nur in %3. Für andere bleibt dort kein Platz. Also gilt: %4.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/uniqueness.cpp"/>
      <source>If %1 held only %2, the two digits could change places and the puzzle would have two solutions. %3, so %4.</source>
      <translation>Stünden in %1 nur %2, könnten die beiden Ziffern die Plätze tauschen, und das Rätsel hätte zwei Lösungen. %3. Also gilt: %4.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/uniqueness.cpp"/>
      <source>Only %1 can prevent that</source>
      <translation>Nur %1 kann das verhindern</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/uniqueness.cpp"/>
      <source>To prevent that, %1 must be %2</source>
      <translation>Um das zu verhindern, muss in %1 die %2 stehen</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/uniqueness.cpp"/>
      <source>The %1 of %2 must be in %3</source>
      <translation>In %2 muss die %1 in %3 stehen</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/uniqueness.cpp"/>
      <source>To prevent that, %1 takes another digit, and together with %2 uses up their other candidates in %3</source>
      <translation>Um das zu verhindern, erhält %1 eine andere Ziffer und verbraucht zusammen mit %2 deren übrige Kandidaten in %3</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/uniqueness.cpp"/>
      <source>Without the %1 in %2, every blank would have two candidates and every digit two places in each house. Such a grid never has exactly one solution, so %3.</source>
      <translation>Ohne die %1 in %2 hätte jedes leere Feld zwei Kandidaten und jede Ziffer in jeder Einheit zwei Plätze. Ein solches Gitter hat nie genau eine Lösung. Also gilt: %3.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/wings.cpp"/>
      <source>The pivot %1 is %2. If it is %3, %4 is %5; if it is %6, %7 is %5. One of %8 is %5 whichever it is, so %9.</source>
      <translation>Im Angelpunkt %1 steht %2. Ist es die %3, steht in %4 die %5; ist es die %6, steht in %7 die %5. In jedem Fall enthält eines der Felder %8 die %5. Also gilt: %9.</translation>
    </message>
    <message>
      <location filename="../../../engine/techniques/wings.cpp"/>
      <source>The cells %1 are each %2. If both were %3, they would take it from %4, its only places in %5. One of them is therefore %6, so %7.</source>
      <translation>In den Feldern %1 steht jeweils %2. Stünde in beiden die %3, fiele sie in %4 weg, ihren einzigen Plätzen in %5. Eines von beiden enthält daher die %6. Also gilt: %7.</translation>
    </message>
  </context>
  <context>
    <name>ninefold::desktop::Text</name>
    <message>
      <location filename="../board/accessible_board.cpp"/>
      <source>given %1</source>
      <translation>Vorgabe %1</translation>
    </message>
    <message>
      <location filename="../board/accessible_board.cpp"/>
      <source>wrong %1</source>
      <translation>falsche %1</translation>
    </message>
    <message>
      <location filename="../board/accessible_board.cpp"/>
      <source>solution %1</source>
      <translation>Lösung %1</translation>
    </message>
    <message>
      <location filename="../board/accessible_board.cpp"/>
      <source>empty</source>
      <comment>a cell</comment>
      <translation>leer</translation>
    </message>
    <message>
      <location filename="../board/accessible_board.cpp"/>
      <source>candidates %1</source>
      <translation>Kandidaten %1</translation>
    </message>
    <message>
      <location filename="../board/accessible_board.cpp"/>
      <source>corner notes %1</source>
      <translation>Ecknotizen %1</translation>
    </message>
    <message>
      <location filename="../board/accessible_board.cpp"/>
      <source>centre notes %1</source>
      <translation>Mittelnotizen %1</translation>
    </message>
    <message>
      <location filename="../board/accessible_board.cpp"/>
      <source>clashes</source>
      <comment>said of a digit</comment>
      <translation>im Konflikt</translation>
    </message>
    <message>
      <location filename="../board/accessible_board.cpp"/>
      <source>colour %1</source>
      <translation>Farbe %1</translation>
    </message>
    <message>
      <location filename="../board/accessible_board.cpp"/>
      <source>Row %1, column %2</source>
      <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
      <location filename="../board/accessible_board.cpp"/>
      <source>piece %1</source>
      <translation>Region %1</translation>
    </message>
    <message>
      <location filename="../board/accessible_board.cpp"/>
      <source>on a diagonal</source>
      <translation>auf einer Diagonale</translation>
    </message>
    <message>
      <location filename="../board/accessible_board.cpp"/>
      <source>cage of %1 with sum %2</source>
      <translation>Käfig aus %1 Feldern mit der Summe %2</translation>
    </message>
    <message>
      <location filename="../board/board_tools.cpp"/>
      <source>Mode</source>
      <translation>Modus</translation>
    </message>
    <message>
      <location filename="../board/board_tools.cpp"/>
      <source>Digit</source>
      <translation>Ziffer</translation>
    </message>
    <message>
      <location filename="../board/board_tools.cpp"/>
      <source>Corner</source>
      <translation>Ecke</translation>
    </message>
    <message>
      <location filename="../board/board_tools.cpp"/>
      <source>Centre</source>
      <translation>Mitte</translation>
    </message>
    <message>
      <location filename="../board/board_tools.cpp"/>
      <source>Colour</source>
      <translation>Farbe</translation>
    </message>
    <message>
      <location filename="../board/board_tools.cpp"/>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <location filename="../board/board_tools.cpp"/>
      <source>Ctrl+Z</source>
      <translation>Strg+Z</translation>
    </message>
    <message>
      <location filename="../board/board_tools.cpp"/>
      <source>Redo</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <location filename="../board/board_tools.cpp"/>
      <source>Ctrl+Y</source>
      <translation>Strg+Y</translation>
    </message>
    <message>
      <location filename="../board/board_tools.cpp"/>
      <source>Erase</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <location filename="../board/board_tools.cpp"/>
      <source>Delete</source>
      <translation>Entf</translation>
    </message>
    <message>
      <location filename="../board/board_tools.cpp"/>
      <source>Z, X, C, V or Space. Shift makes a corner note, and Ctrl a centre note.</source>
      <translation>Z, X, C, V oder Leertaste. Mit Umschalt entsteht eine Ecknotiz, mit Strg eine Mittelnotiz.</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>1 to 9, A to G</source>
      <translation>1 bis 9, A bis G</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Enter a digit</source>
      <translation>Ziffer eintragen</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Shift+digit</source>
      <translation>Umschalt+Ziffer</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Corner note, or strike out a candidate</source>
      <translation>Ecknotiz, oder Kandidaten streichen</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Ctrl+digit</source>
      <translation>Strg+Ziffer</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Centre note</source>
      <translation>Mittelnotiz</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Digit, corner, centre or colour mode</source>
      <translation>Modus Ziffer, Ecke, Mitte oder Farbe</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Space</source>
      <translation>Leertaste</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Next mode</source>
      <translation>Nächster Modus</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Arrows</source>
      <translation>Pfeiltasten</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Move</source>
      <translation>Bewegen</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Shift+arrows</source>
      <translation>Umschalt+Pfeiltasten</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Select several cells</source>
      <translation>Mehrere Felder auswählen</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Esc</source>
      <translation>Esc</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Clear the selection</source>
      <translation>Auswahl aufheben</translation>
    </message>
    <message>
      <location filename="../board/board_widget.cpp"/>
      <source>Board</source>
      <translation>Spielfeld</translation>
    </message>
    <message numerus="yes">
      <location filename="../board/digit_pad.cpp"/>
      <source>%n left</source>
      <comment>of a digit</comment>
      <translation>
        <numerusform>noch %n</numerusform>
        <numerusform>noch %n</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../board/digit_pad.cpp"/>
      <source>Digits</source>
      <translation>Ziffern</translation>
    </message>
    <message>
      <location filename="language.cpp"/>
      <source>Same as the system</source>
      <translation>Wie das System</translation>
    </message>
    <message>
      <location filename="../visit/storage.cpp"/>
      <source>Your sign-in is in the system’s keyring, which answered: %1</source>
      <translation>Deine Anmeldung liegt im Schlüsselbund des Systems. Seine Antwort: %1</translation>
    </message>
  </context>
</TS>
