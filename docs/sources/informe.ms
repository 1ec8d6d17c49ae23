.so sources/layout.ms
.ss 12 0
.TL
warcast: cómo predecir la reconquista
.LP
Un ejército de una raza fantástica cruza un mapa, combate a sus enemigos y descansa con sus aliados.
El enunciado pregunta si llega, con cuántos guerreros y en cuántos días y, como punto extra,
cuál es la forma menos costosa de ganar cuando no llega.
Un segundo enunciado pide una batalla de Risk.
Este informe cuenta cómo se pensó el problema, cómo se resolvió lo que quedaba abierto y cómo se divide el trabajo.
.NH
Cómo se pensó el problema
.NH 2
Tres preguntas, una tras otra
.LP
El ejército toma la ruta más corta, sin importar lo que le espere en ella.
Por eso la ruta se puede elegir primero, mirando solo los caminos, y esa es una pregunta que vale para cualquier grafo.
La segunda es qué ocurre a lo largo de la ruta: trata de ejércitos, y el mapa solo aporta una lista de paradas.
La tercera es qué hace un guerrero en su turno, y solo ahí se distinguen las razas.
Al separarlas, los dos patrones que pide el enunciado encuentran su lugar natural:
un único mapa al alcance de todos, y un ejército que ataca, recibe golpes y descansa igual que un solo guerrero.
.NH 2
A igual estado, igual futuro
.LP
Como se pide una predicción, cada regla se leyó de la manera que no necesita dados.
Así, el futuro de un guerrero depende únicamente de su estado actual.
Casi todo el diseño sale de esa observación.
.IP \(bu 2
No hace falta distinguir a los guerreros que están en el mismo estado.
Un ejército, por grande que sea, se reduce a unos pocos grupos de iguales.
.IP \(bu 2
Solo pelean los dos del frente, y tienen pocos estados, de modo que una batalla larga vuelve pronto a una situación por la que ya pasó.
Desde ahí tiene que repetirse, y basta contar las repeticiones en vez de pelearlas.
Un billón contra un billón cuesta más o menos lo mismo que mil contra mil.
.IP \(bu 2
Una ejecución registrada se puede volver a jugar y debe dar lo mismo, así que cualquier cambio en una raza queda a la vista en un golpe concreto.
.LP
A cambio, una raza no puede afectar a nadie más que al enemigo que tiene delante.
Ninguna de las cuatro lo necesita.
.LP
Un ejército de varias razas no necesita reglas nuevas: son más grupos en la misma fila.
Su orden puede decidir una batalla y no hay una receta que dé el mejor, así que, si los grupos son pocos, se prueban todos los órdenes.
.NH 2
Razas nuevas y azar
.LP
En otras ediciones del enunciado hay razas que envenenan, y quien diseña un juego quiere otras que esquiven o golpeen dos veces.
Por eso una raza puede ser un breve archivo de texto y puede tirar dados, siempre que se los pida al motor.
Su futuro depende entonces de su estado y de sus tiradas, y el motor puede probarlas todas en vez de sortear una.
Así se obtiene la probabilidad exacta de un duelo y, como una batalla es una serie de duelos y una marcha es una serie de batallas, también la de estas.
.LP
Una batalla enorme es un mismo paso repetido muchas veces: el que va de un enemigo caído al siguiente.
El efecto de muchos pasos se puede calcular de una vez, igual que el interés compuesto se calcula sin ir año por año.
Ese atajo falla con algunas razas, como aquellas cuyas bajas nunca varían; por eso se comprueba en cada caso y se conserva el método largo.
Cuando los estados son demasiados para ambos, la probabilidad se estima con muchas simulaciones, y la respuesta lo advierte.
.NH 2
La victoria menos costosa
.LP
Es tentador probar las rutas de la más corta a la más larga hasta que una gane, pero son demasiadas.
También lo es quedarse solo con el mejor ejército que llega a cada pueblo, pero no hay uno que sea el mejor:
el más lento puede ser el más numeroso, y descansar no siempre fortalece.
Un Wrives descansado nunca da el primer golpe, por lo que un solo enemigo de su misma raza vence a todos los que le pongan delante.
.LP
Lo que sí se puede asegurar es más modesto.
Si dos ejércitos están en el mismo pueblo y exactamente en el mismo estado, el que no llega más tarde ni con menos guerreros es al menos igual de bueno.
La búsqueda conserva todas las llegadas que esta regla no permite descartar y sigue primero las más prometedoras.
Al principio admite rutas con ciclos, y solo prohíbe un ciclo cuando daría ventaja, como al descansar dos veces con el mismo aliado.
El problema es difícil en el caso general, así que la búsqueda tiene un presupuesto.
Solo afirma que una ruta es la mejor, o que un mapa no se puede ganar, cuando lo ha demostrado; si no, da la mejor ruta que conoce y una cota.
.NH 2
Risk
.LP
Una batalla de Risk es una anécdota: lo que interesa a los jugadores es la probabilidad.
La tabla habitual, con una casilla por cada par de tamaños de ejército, es exacta, pero crece como el producto de ambos.
Sin embargo, mientras los dos bandos tiran todos sus dados, cada oleada sigue la misma ley, y lo único que importa es cómo
sale la batalla de ese tramo.
Calculando solo eso, la probabilidad sigue siendo exacta con cien millones de tropas.
El mismo cálculo indica cuándo retirarse, cuántas tropas dejar en una cadena de conquistas y dónde colocar los refuerzos.
También mide la suerte, que es la diferencia entre las tropas que cabía esperar que un jugador perdiera y las que perdió.
.NH 2
¿Otra lectura o un error?
.LP
Cuando el programa de un estudiante da otro resultado, muchas veces no tiene ningún error: su autor entendió una frase de otra manera.
Por eso las lecturas se guardan como datos, y entre ellas se busca la que da ese resultado con menos diferencias.
Una búsqueda parecida, sobre las respuestas de todo un curso a varios mapas, ayuda al docente a corregir.
.LP
Las respuestas solas rara vez dicen dónde está un error, porque un mapa pone en juego todas las reglas a la vez.
Es mejor ejecutar el programa y elegir cada mapa como quien diseña un experimento.
Los primeros tienen una respuesta que ninguna lectura discute, y revelan dónde imprime el programa sus números.
Los siguientes agregan una cosa por vez: varias rutas posibles, una batalla, un descanso.
Así, la primera falla que ninguna lectura explica es una causa y no un síntoma,
y su mapa se reduce mientras siga fallando, hasta que se pueda seguir con un depurador.
Como un error puede tener el mismo efecto que una lectura, el veredicto solo dice cómo se comporta el programa.
.NH 2
Quienes lo usan
.LP
Los mapas se escriben a mano y se guardan con toda clase de editores y hojas de cálculo.
Por eso el programa acepta lo que tiene un solo significado razonable y rechaza lo que tiene dos, diciendo dónde y por qué.
Se consideró que una respuesta equivocada, dada sin aviso, es peor que cualquier rechazo.
.LP
Nadie puede prever todas las preguntas sobre una batalla, así que cada golpe queda registrado, y cualquiera puede escribir un oyente: un script que recibe los golpes y cuenta lo que le interese.
.LP
La mayoría de los estudiantes trabaja en Windows, y quien juega al Risk solo tiene un teléfono sobre la mesa.
Si las reglas se escribieran una vez para cada sistema, las copias acabarían por diferir; por eso el mismo motor se compila para Linux, para Windows y para el navegador.
Como el enunciado está en español, todo lo que muestra se puede leer en español, y cada respuesta dice qué reglas usó.
.NH
Cómo se resolvió cada ambigüedad
.LP
Donde el enunciado no dice nada, se eligió la lectura determinista más cercana a sus palabras y más fácil de explicar.
Las otras lecturas en uso son opciones, que
.CW "warcast rules"
enumera.
.sp 0.5
.TS H
tab(|);
lb lb lb
lw(4c) lw(5.6c) lw(5.2c).
_
Pregunta|Decisión|Motivo
_
.TH
¿Quiénes pelean?|T{
.na
Los dos del frente. Los turnos se alternan, también tras un desmayo.
T}|T{
.na
Los ejércitos forman filas y se turnan.
T}
.sp 0.4
T{
.na
¿Para qué sirve el alcance?
T}|T{
.na
Para nada, salvo que se indique una distancia.
T}|T{
.na
Nunca se dice a qué distancia están las filas.
T}
.sp 0.4
T{
.na
¿Un tiro errado cuenta como ataque recibido?
T}|T{
.na
No. Solo un golpe que acierta despierta, desconcentra o enfurece.
T}|T{
.na
El guerrero reacciona al recibir un ataque.
T}
.sp 0.4
T{
.na
¿Qué ataques de un Wrives hacen el doble de daño?
T}|T{
.na
El segundo, el cuarto, etcétera. Un turno de espera no es un ataque.
T}|T{
.na
Así el primero hace el daño básico.
T}
.sp 0.4
T{
.na
¿Qué dos tiros de cada cuatro erra un Reralopes?
T}|T{
.na
Uno sí y otro no. Errar también gasta concentración.
T}|T{
.na
No necesita azar y se cumple en cualquier serie de cuatro.
T}
.sp 0.4
T{
.na
¿Aumenta ya el primer ataque de un Radaiteran?
T}|T{
.na
No: 56, 59, 62. La cuenta nunca se reinicia.
T}|T{
.na
El aumento se debe a los ataques ya hechos.
T}
.sp 0.4
T{
.na
¿De qué es el 4\ % que se cura un Nortaichian?
T}|T{
.na
De su salud actual, redondeando hacia abajo y sin pasar de la máxima.
T}|T{
.na
Cuando el enunciado se refiere a la máxima, lo dice.
T}
.sp 0.4
T{
.na
¿Qué turnos cuentan para la piedra y la furia?
T}|T{
.na
Los del propio guerrero. La furia dura dos ataques.
T}|T{
.na
Si no, el efecto del descanso se acabaría antes de que peleara la retaguardia.
T}
.sp 0.4
T{
.na
¿Las heridas se conservan?
T}|T{
.na
Sí, de una batalla a otra. Los enemigos empiezan ilesos.
T}|T{
.na
Si no, de nada serviría un descanso que cura.
T}
.sp 0.4
T{
.na
¿Y si nadie puede ganar?
T}|T{
.na
Tras 100.000 turnos sin un desmayo, la misión fracasa.
T}|T{
.na
Dos filas fuera de alcance esperarían para siempre.
T}
.sp 0.4
T{
.na
¿Los caminos son de un solo sentido?
T}|T{
.na
No, salvo que se pida.
T}|T{
.na
El costo se da entre un par de pueblos.
T}
.sp 0.4
T{
.na
¿Cuentan las paradas en la ruta más corta?
T}|T{
.na
No, salvo que se pida. Sirven para desempatar; después decide la cantidad de caminos y, por último, los nombres.
T}|T{
.na
El ejército toma la ruta más corta aunque no pase por sus aliados. Entre rutas iguales hay que elegir una.
T}
.sp 0.4
T{
.na
¿Qué pasa en el origen y en el destino?
T}|T{
.na
En el origen, nada. En el destino se entra como en cualquier pueblo.
T}|T{
.na
Es la tierra que hay que reconquistar.
T}
.sp 0.4
T{
.na
¿Cada pueblo lleva un día?
T}|T{
.na
Uno propio, o uno enemigo sin habitantes, no lleva ninguno.
T}|T{
.na
Eso solo se dice de las batallas y los descansos.
T}
.sp 0.4
T{
.na
¿Cuál es la victoria menos costosa?
T}|T{
.na
La de menos días y, entre esas, la de más sobrevivientes, sin repetir pueblos. También se dan el ejército mínimo y las razas que ganarían.
T}|T{
.na
El costo se mide en días. Con ciclos, los Wrives podrían descansar sin fin.
T}
.sp 0.4
T{
.na
¿Puede un ejército tener varias razas?
T}|T{
.na
Sí, en una sola fila y en el orden en que se escriben.
T}|T{
.na
Cada guerrero sigue las reglas de su raza, y ninguna otra cambia.
T}
.sp 0.4
T{
.na
¿Con cuántos dados se defiende en Risk?
T}|T{
.na
Con tres como máximo. Los dos del juego de mesa son una opción.
T}|T{
.na
El enunciado dice tres, y la probabilidad cambia mucho.
T}
_
.TE
.LP
Con estas reglas, el mapa del enunciado se gana pasando por los pueblos 1, 2, 3 y 4, con 76 guerreros y en 25 días.
.br
.ne 10c
.NH
Cómo se divide el trabajo
.LP
Lo primero que se fijó fue la interfaz entre el motor y sus plugins.
A partir de ahí, cada una de las partes siguientes se pudo construir y comprobar sin esperar a los detalles de las demás.
Todas se contrastan con algo que no comparte su método.
.sp 0.5
.TS H
tab(|);
lb lb lb
lw(4.1c) lw(4c) lw(6.7c).
_
Parte|Necesita|Se contrasta con
_
.TH
Las cuatro razas|T{
.na
La interfaz de plugins
T}|T{
.na
Pruebas numeradas, cada una escrita antes que la regla que la cumple
T}
.sp 0.4
Caminos mínimos|Nada|T{
.na
Una biblioteca independiente y la enumeración de todas las rutas
T}
.sp 0.4
T{
.na
Ejércitos y batallas
T}|T{
.na
La interfaz de plugins
T}|T{
.na
Las mismas batallas, peleadas guerrero por guerrero o con un grupo partido en dos
T}
.sp 0.4
Lectura de mapas|T{
.na
Los nombres de las razas
T}|T{
.na
Un mismo mapa guardado de muchas formas, y entradas aleatorias
T}
.sp 0.4
La marcha|T{
.na
Rutas, batallas y mapas
T}|T{
.na
El ejemplo del enunciado y cada regla por separado
T}
.sp 0.4
T{
.na
La victoria menos costosa
T}|La marcha|T{
.na
El recorrido de todas las rutas de mapas pequeños
T}
.sp 0.4
T{
.na
Razas en archivos de texto
T}|T{
.na
La interfaz de plugins
T}|T{
.na
Las cuatro razas compiladas, evento por evento
T}
.sp 0.4
T{
.na
Probabilidades de las razas
T}|T{
.na
Las batallas y la marcha
T}|T{
.na
Un cálculo directo, sin atajos
T}
.sp 0.4
T{
.na
Explicar y corregir
T}|T{
.na
La marcha
T}|T{
.na
La prueba de todas las lecturas, y cursos con lecturas conocidas
T}
.sp 0.4
T{
.na
Diagnóstico de programas
T}|T{
.na
La marcha y las lecturas
T}|T{
.na
Programas con un error conocido, puesto a propósito
T}
.sp 0.4
Risk|T{
.na
La interfaz de plugins
T}|T{
.na
La tabla completa de probabilidades y tiradas de dados
T}
.sp 0.4
El registro|Los eventos|T{
.na
Ejecuciones repetidas, cierres abruptos y discos llenos
T}
.sp 0.4
T{
.na
Los oyentes
T}|T{
.na
Los eventos
T}|T{
.na
Los mismos totales en vivo, desde el registro y sin saltar repeticiones
T}
.sp 0.4
T{
.na
Comandos e informes
T}|Todo lo anterior|T{
.na
Los ejemplos del propio manual, ejecutados, y las páginas, medidas en navegadores
T}
.sp 0.4
T{
.na
El navegador y Windows
T}|T{
.na
Los comandos
T}|T{
.na
Las respuestas de Linux. La versión para Windows se prueba con Wine.
T}
_
.TE
