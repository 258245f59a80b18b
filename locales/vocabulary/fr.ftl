### What the page must know of this language even while another is on show.

language-name = Français

## The letters on its coin for H and T, and on its cards and wheel for R, B and G.

letters-coin = PF
letters-colours = RNV

## The marks in numbers

decimal-mark = { "," }
thousands-mark = { " " }

## Words that people type for tosses, in lower case. They are understood whichever language is on show.

typed-heads = piles pile
typed-tails = faces face
typed-red = rouges rouge
typed-black = noires noire noirs noir
typed-green = vertes verte verts vert
typed-then = puis ensuite
typed-and = et
typed-or = ou
typed-to = à contre

## Words in a class's sheet, in lower case, and likewise understood in every language.

sheet-groups = groupe groupes équipe équipes equipe equipes binôme binômes binome binomes îlot ilot nom noms prénom prénoms prenom prenoms élève élèves eleve eleves étudiant étudiants etudiant etudiants
sheet-beside-groups = ton votre vos numéro numero n nº de du des l d
sheet-totals = total totaux somme classe tous cumul bilan moyenne pourcentage attendu théorique theorique exemple
sheet-beside-totals = sous général toute toutes entière entiere groupes victoires parties de du des la le les
sheet-classes = classe année annee niveau salle sixième sixieme cinquième cinquieme quatrième quatrieme troisième troisieme seconde première terminale
sheet-small-numbers = zéro un une deux trois quatre cinq sept huit neuf dix
sheet-wins = victoires victoire gagne gagné gagnée gagnés gagnées gagnee gagnes gagnees effectif
sheet-losses = défaites défaite defaites defaite perd perdu perdue perdus perdues
sheet-not-counts = fréquence fréquences frequence frequences pourcentage taux attendu théorique theorique prévu prevu prévision prédiction pronostic probabilité probabilite proba
sheet-first-player = joueur1 joueuse1 j1 toi 1er ouverture
sheet-second-player = joueur2 joueuse2 j2 filou deuxième deuxieme 2e riposte
sheet-players = joueur joueuse
sheet-choices = motif prédiction prévision pronostic hypothèse hypothese choix choisi
sheet-winners = gagnant gagnante gagnants vainqueur gagné
sheet-units = victoires victoire
sheet-fillers = victoires victoire gagne gagné gagnée gagnées gagnees pour contre à et fois partie parties
