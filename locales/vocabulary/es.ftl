### What the page must know of this language even while another is on show.

language-name = Español

## The letters on its coin for H and T, and on its cards and wheel for R, B and G.

letters-coin = CX
letters-colours = RNV

## The marks in numbers

decimal-mark = { "," }
thousands-mark = { "." }

## Words that people type for tosses

typed-heads = caras cara
typed-tails = cruces cruz sellos sello cecas ceca
typed-red = rojos rojas rojo roja
typed-black = negros negras negro negra
typed-green = verdes verde
typed-then = luego después despues
typed-and = y
typed-or = o
typed-to = a contra

## Words in a class's sheet

sheet-groups = grupo grupos equipo equipos mesa mesas pareja parejas nombre nombres alumno alumna alumnos alumnas estudiante estudiantes
sheet-beside-groups = tu de del la número numero núm num nº
sheet-totals = total totales subtotales suma todo toda todos todas clase conjunto acumulado promedio porcentaje esperado esperados esperadas ejemplo
sheet-beside-totals = entera completa grupos victorias partidas de del la el las los en hasta ahora
sheet-classes = curso clase grado año aula salón nivel sección seccion periodo período
sheet-small-numbers = cero ninguna uno una dos tres cuatro cinco seis siete ocho nueve diez
sheet-wins = victorias gana ganadas ganados ganó gano marcador partidas secuencia patrón
sheet-losses = derrotas pierde perdidas perdidos perdió perdio
sheet-not-counts = proporción proporcion porcentaje tasa esperado esperada esperados esperadas previsto previstas predicción prediccion pronóstico pronostico voto votos
sheet-first-player = jugador1 jugadora1 j1 tú tu tus primero primera apertura
sheet-second-player = jugador2 jugadora2 j2 tahúr tahur segundo segunda respuesta
sheet-players = jugador jugadora
sheet-choices = secuencia patrón predicción prediccion pronóstico pronostico voto elección eleccion elegida apuesta
sheet-winners = ganador ganadora ganadores gana ganó gano
sheet-units = victorias victoria
sheet-fillers = victorias gana ganó gano ganadas para de y vez veces partida partidas
