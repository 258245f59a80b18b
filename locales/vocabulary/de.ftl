### What the page must know of this language even while another is on show.

language-name = Deutsch

## Letters

letters-coin = KZ
letters-colours = RSG

## The marks in numbers

decimal-mark = { "," }
thousands-mark = { "." }

## Words that people type for tosses

typed-heads = kopf köpfe koepfe kopfe wappen
typed-tails = zahlen zahl
typed-red = rote rot
typed-black = schwarze schwarz
typed-green = grün gruen grun
typed-then = dann danach
typed-and = und
typed-or = oder
typed-to = zu gegen

## Words in a class's sheet

sheet-groups = gruppe gruppen gruppenname teamname tisch paar paare namen vorname nachname schüler schueler schuler schülerin schuelerin schulerin schülerinnen schuelerinnen
sheet-beside-groups = dein deine euer eure nummer nr der
sheet-totals = gesamt insgesamt summe summen gesamtsumme zwischensumme gesamtergebnis alle klasse zusammen durchschnitt schnitt mittel mittelwert prozent prozentsatz erwartet erwartungswert beispiel
sheet-beside-totals = ganze gesamte gruppen siege spiele der aller im bisher
sheet-classes = klasse jahrgang jahrgangsstufe klassenstufe stufe kurs stunde raum
sheet-small-numbers = null eins zwei drei vier fünf fuenf funf sechs sieben acht neun zehn
sheet-wins = siege sieg gewinnt gewonnen gewonnene gewinne spielstand spiele muster
sheet-losses = niederlagen niederlage verliert verloren verlorene
sheet-not-counts = anteil prozent prozentsatz gewinnquote siegquote erwartet erwartete vorhersage prognose vermutung tipp stimme abstimmung
sheet-first-player = spieler1 spielerin1 sp1 erster erste ersten eröffnung eroeffnung eroffnung
sheet-second-player = spieler2 spielerin2 sp2 zocker zockers zweiter zweite zweiten konter
sheet-players = spieler spielerin sp
sheet-choices = muster vorhersage prognose vermutung tipp stimme wahl auswahl
sheet-winners = sieger siegerin gewinner gewinnerin gewonnen
sheet-units = siege sieg
sheet-fillers = siege sieg gewinnt gewonnen für fuer zu und mal spiele
