### What the page must know of this language even while another is on show.

language-name = English

## The letters on its coin for H and T, and on its cards and wheel for R, B and G.

letters-coin = HT
letters-colours = RBG

## The marks in 0.5 and 1,000. Spaces may always group digits.

decimal-mark = { "." }
thousands-mark = { "," }

## Words that people type for tosses, in lower case. They are understood whichever language is on show.

typed-heads = heads head
typed-tails = tails tail
typed-red = reds red
typed-black = blacks black
typed-green = green
typed-then = then
typed-and = and
typed-or = or
# Between the sides of a stake, as in "3 to 2".
typed-to = to

## Words in a class's sheet, in lower case, and likewise understood in every language.

# Over a column of names, and what may stand beside such a word.
sheet-groups = group groups team table pair name names pupil pupils student students
sheet-beside-groups = your number no
# The name of a row that is about the groups and not one of them, and what may stand beside such a word.
sheet-totals = total totals subtotal sum overall all class everyone combined pooled average mean percent percentage expected example
sheet-beside-totals = grand sub running whole groups wins games of the so far
# In a title such as "Year 9".
sheet-classes = year class form grade period room set
sheet-small-numbers = nil zero one two three four five six seven eight nine ten
# Over a column that counts wins, losses, or something that is no count at all.
sheet-wins = wins won win score games pattern
sheet-losses = losses loses lost
sheet-not-counts = share percent percentage rate expected predicted prediction guess vote
# For the players, in place of their patterns, and what may stand beside such a word.
sheet-first-player = player1 p1 you your first opening a 1
sheet-second-player = player2 p2 hustler hustlers second reply b 2
sheet-players = player
# Over a pupil's own choice, unless the heading also speaks of the winner.
sheet-choices = pattern prediction predicted guess vote choice pick
sheet-winners = winning winner won
# After a number, as in "7 wins".
sheet-units = wins win
# What may be skipped in a row such as "Red: 7 wins for HHT and 3 for HTT".
sheet-fillers = wins win won for to and times games
