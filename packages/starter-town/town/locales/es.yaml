# Spanish, model-translated. Each line is a message key and an ICU message.

accounts.unknown: No existe esa cuenta.
accounts.no-account: Entra primero como jugador.
accounts.unknown-role: No existe el rol "{role}". Los roles son {roles}.
accounts.always-player: Toda cuenta tiene el rol de jugador.
accounts.owners-only: Solo un propietario puede nombrar o destituir a otro.
accounts.invalid-name: Un nombre tiene de 1 a 64 letras, cifras, espacios, guiones, apóstrofos, puntos y guiones bajos, con al menos una letra o cifra.
accounts.invalid-password: Una contraseña tiene de {min} a {max} caracteres.
accounts.name-taken: El nombre "{name}" ya está en uso.
accounts.wrong-credentials: El nombre o la contraseña no son correctos.
accounts.identity-taken: Ese acceso está vinculado a otra cuenta.
accounts.banned: 'Tienes prohibida la entrada {until, select, lifted {hasta nuevo aviso} other {hasta {until}}}.{reason, select, none {} other { Motivo: {reason}}}'
accounts.muted: 'No puedes hablar {until, select, lifted {hasta nuevo aviso} other {hasta {until}}}.{reason, select, none {} other { Motivo: {reason}}}'
accounts.unmuted: Ya puedes volver a hablar.
accounts.not-banned: Esa cuenta no está vetada.
accounts.not-muted: Esa cuenta no está silenciada.
accounts.not-yourself: No puedes hacer eso con tu propia cuenta.
accounts.outranked: Esa cuenta tiene más rango que tú.
accounts.role-outranks: El rol "{role}" tendría más rango que tú.
accounts.beyond-you: Eso incluye el permiso {permission}, que tú no tienes.
accounts.unknown-permission: No existe el permiso "{permission}".{hint}
accounts.unknown-command: Ningún comando coincide con "{command}".{hint}
accounts.fixed-rank: El rol "{role}" viene de serie, y su rango es siempre {rank}.
accounts.fixed-role: El rol "{role}" viene de serie o está en los ajustes, así que no cambia.
accounts.too-many: Un pueblo puede tener {max, number} como máximo. Quita uno primero.
accounts.sign-up-closed: El registro está cerrado.
accounts.town-full: En este pueblo no cabe otra cuenta.
accounts.needs-invitation: Necesitas una invitación para registrarte.
accounts.wrong-invitation: Esa invitación es incorrecta, ha caducado o ya se usó.
accounts.wrong-reset: Ese enlace es incorrecto, ha caducado o ya se usó.
accounts.wrong-password: Esa no es tu contraseña actual.
accounts.too-many-attempts: Ha habido demasiados intentos. Vuelve a probar en {minutes, plural, one {# minuto} other {# minutos}}.
accounts.busy: Hay demasiada gente entrando. Vuelve a probar en un momento.
accounts.unknown-key: Esa clave de API no existe o fue revocada.
accounts.key-makes-key: Una clave no puede crear claves.
accounts.command-out-of-scope: Esta clave de API no puede ejecutar {command}.
accounts.character-out-of-scope: Esta clave de API no puede actuar por ese personaje.
accounts.no-login: Esa cuenta fue admitida por el equipo, y no tiene acceso que restablecer.
accounts.kick.description: Corta la conexión de un jugador
accounts.ban.description: Prohíbe a una cuenta entrar en el pueblo
accounts.unban.description: Levanta un veto
accounts.mute.description: Impide hablar a una cuenta
accounts.unmute.description: Deja que una cuenta vuelva a hablar

campaigns.d20.summary: '{working} = {total} contra {difficulty}: {outcome, select, success {un éxito} other {un fallo}}.'
campaigns.d20.label: Prueba de d20
campaigns.d20.difficulty: Dificultad
campaigns.d20.modifier: Modificador
campaigns.d20.edge: Situación
campaigns.d20.none: Normal
campaigns.d20.advantage: Ventaja
campaigns.d20.disadvantage: Desventaja
campaigns.d20.die: d20
campaigns.unknown: No estás en esa campaña.
campaigns.unknown-system: Este pueblo no usa el sistema de reglas "{system}".
campaigns.unknown-track: Ahí no existe el marcador "{track}".
campaigns.invalid-roll: Esa tirada no es de este sistema de reglas. {details}
campaigns.game-master-only: Solo quien dirige la partida puede hacer eso.
campaigns.game-master-stays: Quien dirige una campaña no puede dejarla. Ciérrala.
campaigns.may-not-run: No puedes dirigir campañas aquí.
campaigns.not-invited: No existe esa invitación.
campaigns.not-participant: Ese personaje no juega en esta campaña.
campaigns.already-in: Ese personaje ya está en esta campaña, o ya tiene invitación.
campaigns.runs-too-many: Un personaje puede dirigir {max, plural, one {# campaña} other {# campañas}} como máximo.
campaigns.joined-too-many: Un personaje puede jugar en {max, plural, one {# campaña} other {# campañas}} como máximo.
campaigns.invited-too-often: Ese personaje tiene demasiadas invitaciones pendientes.
campaigns.full: En una campaña caben {max}, contando las invitaciones.
campaigns.too-many-sessions: Una campaña tiene {max, plural, one {# sesión} other {# sesiones}} como máximo.
campaigns.no-session: No hay ninguna sesión en curso.
campaigns.in-session: Ya hay una sesión en curso.
campaigns.out-of-range: '{label} está en {value}, y va de 0 a {max}.'
campaigns.you-are-invited: '{gameMaster} te invita a la campaña "{campaign}".'
campaigns.log.started: Empezó la sesión {number}.
campaigns.log.ended: Terminó la sesión {number}.
campaigns.log.rolled: '{name} sacó {summary}'
campaigns.log.track: '{label} pasó de {from} a {to}.'
campaigns.log.own-track: '{name}: {label} pasó de {from} a {to}.'
campaigns.log.noted: '{line} ({note})'
campaigns.open.description: Abre una campaña, dirigida por ti

characters.unknown: No existe ese personaje.
characters.no-account: Solo la cuenta de un jugador puede tener personajes.
characters.invalid-name: Un nombre tiene de 1 a 64 letras, cifras, espacios, guiones, apóstrofos, puntos y guiones bajos, con al menos una letra o cifra.
characters.name-taken: Ya hay un personaje que se llama "{name}".
characters.too-many: Una cuenta puede tener {max, plural, one {# personaje} other {# personajes}} como máximo.
characters.speaking-too-fast: Estás enviando demasiado, y demasiado rápido. Espera un momento.
characters.invalid-amount: Una cantidad de salud es un número mayor que 0.
characters.downed: No puedes hacer eso mientras estás en el suelo.
characters.health: Salud
characters.awaiting-respawn: Has caído, y pronto volverás a estar en pie.
characters.not-downed: Esa persona no ha caído.
characters.invalid-description: Una descripción es texto sin formato de {max} caracteres como máximo.
characters.describe.description: Di lo que ven los demás al mirarte

chat.line-say: '{name} dice: {text}'
chat.line-me: '* {name} {text}'
chat.line-do: '* {text} ({name})'
chat.line-whisper: '{name} susurra: {text}'
chat.line-yell: '{name} grita: {text}'
chat.line-ooc: '(Fuera de personaje) {name}: {text}'
chat.line-advert: '(Anuncio) {name}: {text}'
chat.line-radio: '(Radio) {name}: {text}'
chat.line-pm: '(Privado) {name} a {to}: {text}'
chat.line-roll: (Dados) {name} tira {text}
chat.invalid-text: Escribe una línea de 1 a {max, number} caracteres.
chat.too-soon: Espera {seconds, plural, one {# segundo} other {# segundos}} antes de repetirlo.
chat.no-radio: Entra de servicio en un empleo para usar su radio.
chat.not-online: Esa persona no está en el mundo ahora.
chat.advert: Anuncio
chat.unknown-alias: No existe el comando /{alias}. Escribe /help para ver la lista.
chat.not-an-amount: '"{text}" no es un importe. Escribe solo el número, múltiplo de ${step, number}.'
chat.usage: 'Escríbelo así: {usage}. Pon entre comillas lo que lleve espacios.'
chat.unknown-name: Nadie se llama "{name}".
chat.ambiguous-name: Puede ser "{short}" o "{long}". Pon el nombre entre comillas.
chat.help-line: '{usage}: {description}'
chat.say.description: Habla a quienes están cerca
chat.me.description: Di lo que haces
chat.do.description: Describe la escena
chat.whisper.description: Habla a quienes están a tu lado
chat.yell.description: Hazte oír desde lejos
chat.ooc.description: Habla a todos los jugadores, fuera de personaje
chat.advert.description: Paga por anunciar algo a todo el pueblo
chat.radio.description: Habla a quienes están de servicio en tu empleo o su grupo
chat.pm.description: Escribe a un personaje, esté donde esté
chat.roll.description: Tira dados, como 2d6+1, a la vista de quienes están cerca
chat.help.description: Lista los comandos que puedes escribir, o explica uno

commerce.unknown-shop: No existe esa tienda.
commerce.invalid-count: Una cantidad es un número entero de 1 a {max, number}.
commerce.not-for-sale: Esta tienda no vende eso.
commerce.not-wanted: Esta tienda no compra eso.
commerce.spoiled: Ninguna tienda compra lo que se ha estropeado.
commerce.out-of-stock: '{count, plural, =0 {Se ha agotado.} one {Solo queda una unidad.} other {Solo quedan # unidades.}}'
commerce.not-carried: No llevas eso.
commerce.wrong-job: Esta tienda solo atiende a quien está de servicio como {jobs}.
commerce.either: '{first} o {second}'
commerce.browse: 'Comprar en: {shop}'
commerce.not-yourself: No puedes intercambiar contigo.
commerce.already-trading: Termina antes tu otro intercambio.
commerce.partner-busy: '{name} no puede intercambiar ahora.'
commerce.no-trade: No estás intercambiando con nadie.
commerce.offered-twice: Una pila solo se puede ofrecer una vez.
commerce.in-a-bag: Saca eso de su bolsa, u ofrece la bolsa.
commerce.not-enough-cash: No tienes tanto efectivo.
commerce.offer-changed: Las ofertas han cambiado. Míralas de nuevo.
commerce.requested: '{name} quiere intercambiar.'
commerce.declined: '{name} no quiere intercambiar.'
commerce.cancelled: Se canceló el intercambio.
commerce.completed: Intercambio hecho.
commerce.ask-to-trade: Intercambiar
commerce.agree-to-trade: Aceptar el intercambio
commerce.reasons.buy: Compra en una tienda
commerce.reasons.sell: Venta a una tienda
commerce.reasons.trade: Intercambio
commerce.trade.description: Propón un intercambio a alguien a tu alcance, o acepta el suyo

core.unknown-command: No existe el comando "{name}".
core.unknown-view: No existe la vista "{name}".
core.unknown-query: No existe la consulta "{name}".
core.unknown-panel: No existe el panel "{name}".
core.invalid-input: Los datos no son válidos. {details}
core.forbidden: Necesitas el permiso {permission}.
core.unknown-route: Ningún plugin tiene la ruta {route}.
core.character-changed: Cambiaste de personaje antes de que eso terminara.
core.timed-out: Tardó demasiado, y no se cambió nada.
core.locked: Solo el equipo puede jugar hasta que funcione el plugin {plugin}.
core.no-character: Elige primero un personaje.
core.rate-limited: Vas demasiado deprisa. Espera un momento.
core.key-reused: Esa clave de idempotencia se usó para otra petición.
core.guard-down: Eso no se permite mientras el plugin {plugin}, que lo comprueba, esté caído.
core.reloading: El plugin {plugin}, que comprueba eso, se está iniciando. Inténtalo de nuevo en un momento.
core.unknown-plugin: No hay instalado ningún plugin llamado {id}.
core.plugin-listed-off: Para activar {id}, quítalo de server.disabledPlugins en applejack.yaml.
core.unknown-subscriber: No hay hechos en espera para ese suscriptor.
core.guard-failed: Eso no se puede comprobar ahora, así que no se permite.
core.busy: El servidor va con retraso al guardar. Vuelve a probar en un momento.
core.unavailable: El servidor no puede confirmar nada ahora.
core.internal: Algo falló en el servidor (incidente {incident}).

crafting.unknown-recipe: No existe la receta "{recipe}".
crafting.bad-batch: Puedes hacer de 1 a {max, number} de una vez.
crafting.wrong-job: Debes estar de servicio como {job}.
crafting.no-station: 'Eso se hace en: {station}.'
crafting.lacking: Necesitas {count, number} × {item}.
crafting.cannot-afford: Necesitas ${amount, number} en efectivo.
crafting.busy: Termina primero lo que estás haciendo.
crafting.making: '{recipe}{count, plural, =1 {} other { × #}}'
crafting.made: 'Terminado: {work}.'
crafting.stopped: 'Interrumpido: {work}. Recuperas todo lo que pusiste.'
crafting.work-here: Fabricar o recoger algo
crafting.work-by-hand: Fabricar
crafting.reasons.cost: Fabricación
crafting.reasons.refund: Reembolso de fabricación
crafting.craft.description: Haz algo con una receta

economy.invalid-amount: Un importe es un número entero de dólares mayor que 0.
economy.invalid-step: Un importe es mayor que 0, y múltiplo de ${step, number}.
economy.invalid-reason: Un motivo tiene de 1 a {max} caracteres.
economy.invalid-account: '"{account}" no se puede abrir ni cerrar. Nombra una cuenta con el id de su dueño, un punto y más letras, cifras o los signos . : _ -, en 200 caracteres como máximo.'
economy.unknown-account: No existe esa cuenta ni ese personaje.
economy.same-account: No puedes pagarte a ti.
economy.insufficient-funds: No hay dinero suficiente para pagar ${amount, number}.
economy.over-cap: Nadie puede tener más de ${max, number}.
economy.mint-exhausted: En el pueblo no cabe más dinero.
economy.wallet: Cartera
economy.dollars: ${amount, number}
economy.account-frozen: El equipo ha congelado ese dinero.
economy.no-access: No puedes hacer eso con esa cuenta.
economy.not-shared: Esa cuenta no es compartida.
economy.invalid-name: El nombre de una cuenta es una línea de 64 caracteres como máximo, con una letra o una cifra.
economy.owner-stays: Una cuenta necesita titular. Nombra titular a otra persona, o ciérrala.
economy.too-many-accounts: Nadie puede ser titular de más de {max, plural, one {# cuenta compartida} other {# cuentas compartidas}}.
economy.too-many-members: Una cuenta tiene {max, plural, one {# miembro} other {# miembros}} como máximo.
economy.too-many-memberships: Nadie puede compartir más de {max, plural, one {# cuenta} other {# cuentas}}.
economy.unknown-movement: Ese movimiento no está en el diario.
economy.already-reversed: Ese movimiento ya se revirtió.
economy.cash: Efectivo
economy.own-account: Cuenta personal
economy.use-bank: Usar el banco
economy.pay-cash: Pagar
economy.transfer-received: '{name} envió ${amount, number} a tu cuenta bancaria.'
economy.reasons.pay: Pago en efectivo
economy.reasons.grant: Concedido por el equipo
economy.reasons.starting-cash: Dinero inicial
economy.reasons.character-deleted: Personaje eliminado
economy.reasons.deposit: Ingreso
economy.reasons.withdraw: Retirada
economy.reasons.transfer: Transferencia
economy.reasons.move: Traspaso entre cuentas
economy.reasons.close-account: Cuenta cerrada
economy.reasons.seize: Incautado por el equipo
economy.reasons.reverse: Revertido por el equipo
economy.pay.description: Da efectivo a alguien a tu alcance
economy.grant.description: Da a un personaje efectivo recién emitido
economy.deposit.description: Ingresa efectivo en una cuenta, en el banco
economy.withdraw.description: Retira efectivo de una cuenta, en el banco
economy.transfer.description: Envía dinero de una cuenta a la cuenta bancaria de alguien

gateway.kicked: 'El equipo te ha desconectado.{reason, select, none {} other { Motivo: {reason}}}'
gateway.key-ended: Esta clave de API ya no funciona.
gateway.character-gone: El personaje ha salido del mundo.
gateway.account-in-use: La cuenta de ese personaje está conectada, y no lo está usando.
gateway.needs-key: Solo una clave de API puede indicar un personaje con la cabecera Applejack-Character.
gateway.unauthenticated: 'Entra primero. El token falta, es incorrecto o ha caducado; envíalo como "Authorization: Bearer <token>".'
gateway.malformed: La petición está mal formada. {details}
gateway.too-large: Una petición puede ocupar {limit, number} bytes como máximo.
gateway.no-file: Ninguna imagen ni sonido tiene ahora esta URL.
gateway.no-route: No existe la ruta {route}.
gateway.foreign-origin: Ese origen no figura en server.allowedOrigins.
gateway.wrong-owner-code: Ese enlace de propietario es incorrecto o ya se usó.
gateway.needs-account: Solo un jugador que haya entrado puede hacer eso.
gateway.replaced: Te has conectado desde otro sitio.
gateway.logged-out: Has cerrado la sesión.
gateway.too-many-connections: Hay demasiadas conexiones. Vuelve a probar en un momento.
gateway.too-many-watches: Un socket puede observar {limit} vistas como máximo.

inventory.unknown-stack: Ese objeto no está ahí.
inventory.unknown-container: No existe ese contenedor.
inventory.no-access: No tienes acceso a eso.
inventory.not-carried: No llevas eso.
inventory.give-to-self: Elige a otra persona para dárselo.
inventory.claims-only: Del buzón solo se pueden sacar cosas.
inventory.not-enough: No hay tantos.
inventory.no-room: No hay sitio para eso.
inventory.too-many-piles: 'Has dejado {max, plural, one {# montón} other {# montones}} por ahí. Recoge uno, o suelta esto sobre un montón.'
inventory.claim-box-full: El buzón está lleno. Saca algo de él primero.
inventory.no-such-slot: No existe esa casilla.
inventory.slot-taken: Ya hay otra cosa en esa casilla.
inventory.stack-full: En una pila no caben tantos.
inventory.unlike: Eso no se puede apilar junto.
inventory.nothing-left: Al dividir debe quedar al menos uno.
inventory.bag-in-itself: Una bolsa no puede ir dentro de sí misma.
inventory.not-empty: Primero hay que vaciar eso.
inventory.spoiled: 'Se ha estropeado: {item}.'
inventory.too-heavy: Pesa demasiado. El límite es de {max, number} kg.
inventory.too-deep: Las bolsas se anidan {max, number} niveles como máximo.
inventory.carry-limit: '{item}: nadie puede llevar más de {max, number}.'
inventory.too-many-stacks: Eso crearía más de {max, number} pilas de una vez.
inventory.invalid-count: Una cantidad es un número entero de 1 a {max, number}.
inventory.invalid-reason: Un cambio de objetos necesita un motivo de 1 a {max, number} caracteres.
inventory.invalid-metadata: Los metadatos son un objeto JSON de hasta {length, number} caracteres y {depth, number} niveles.
inventory.invalid-container: Un contenedor necesita un tipo como "auction.escrow", una clave de 1 a 100 caracteres, de 1 a {max, number} casillas y un límite de peso que no sea negativo.
inventory.sent-to-claim-box: 'Te espera en el buzón, porque no podías llevarlo: {item}.'
inventory.pile: Montón de objetos
inventory.stack: '{count, plural, =1 {{item}} other {{item} × #}}'
inventory.take: Recoger {stack}
inventory.look-through: Rebuscar

items.unknown: No existe el objeto "{item}".
items.no-effect: '{item} no se puede usar.'

jobs.unknown: No existe el empleo "{job}".
jobs.unknown-grade: Ese empleo no tiene el grado "{grade}".
jobs.not-held: Ese personaje no tiene ese empleo.
jobs.already-held: Ese personaje ya tiene ese empleo.
jobs.default-job: Todo el mundo tiene ese empleo, y no se puede cambiar.
jobs.full: Todas las plazas de {job} están ocupadas.
jobs.closed: Te tienen que contratar para trabajar de {job}.
jobs.too-many: Nadie puede tener más de {max, plural, one {# empleo} other {# empleos}}.
jobs.too-soon: Es pronto para volver como {job}.
jobs.no-authority: Eso no lo decides tú.
jobs.highest-grade: No hay un grado más alto.
jobs.lowest-grade: No hay un grado más bajo.
jobs.paid: 'Día de paga: ${amount, number} por tu trabajo de {job}.'
jobs.hired: 'Tienes un empleo nuevo: {job}.'
jobs.no-longer-held: Ya no trabajas de {job}.
jobs.new-grade: Tu grado como {job} es ahora {grade}.
jobs.slot-lost: Todas las plazas de {job} están ocupadas, así que quedas fuera de servicio.
jobs.salary: Sueldo
jobs.look-for-work: Buscar empleo
jobs.hire-as: Contratar como {job}
jobs.join.description: Toma un empleo en la oficina de empleo, y entra de servicio
jobs.quit.description: Deja uno de tus empleos
jobs.start-duty.description: Entra de servicio en uno de tus empleos
jobs.end-duty.description: Sal de servicio
jobs.hire.description: Contrata a alguien a tu alcance para un empleo que diriges
jobs.promote.description: Sube un grado a alguien a tu cargo
jobs.demote.description: Baja un grado a alguien a tu cargo
jobs.dismiss.description: Despide a alguien a tu cargo
jobs.assign.description: Da un empleo a cualquier personaje, y ponlo de servicio
jobs.remove.description: Quita un empleo a cualquier personaje

law.no-such-subject: No existe ese personaje.
law.not-authorised: No tienes autoridad para hacer eso.
law.not-on-yourself: No puedes hacerte eso a ti.
law.restrained: No puedes hacer eso con las esposas puestas.
law.jailed: No puedes hacer eso en la cárcel.
law.no-warrant: No existe esa orden.
law.bad-grounds: El motivo es demasiado largo.
law.bad-sentence: Una condena dura de 1 a 1.000.000 de segundos.
law.already-restrained: Esa persona ya está esposada.
law.not-restrained: Esa persona no está esposada.
law.already-jailed: Esa persona ya está en la cárcel.
law.not-jailed: Esa persona no está en la cárcel.
law.no-prison: Este pueblo no tiene cárcel.
law.not-searching: No estás registrando a nadie.
law.not-carried: Esa persona no lleva eso.
law.no-evidence: No hay nada suyo bajo custodia.
law.not-at-evidence: Tienes que estar donde se guardan las pruebas.
law.not-locked: Esa puerta no está cerrada con llave.
law.wanted: Hay una orden de arresto contra ti.
law.put-in-restraints: Te han esposado.
law.being-searched: '{name} te está registrando.'
law.taken: 'Requisado como prueba: {count, number} × {item}.'
law.given-back: Te han devuelto lo que se guardaba como prueba.
law.sentenced: Estás en la cárcel por {seconds, plural, one {# segundo} other {# segundos}}.
law.let-out: Quedas en libertad.
law.ramming: Derribando la puerta
law.restrain-label: Esposar
law.unrestrain-label: Quitar las esposas
law.search-label: Registrar
law.jail-label: Encarcelar
law.release-label: Liberar
law.ram-label: Derribar la puerta
law.records-label: Órdenes, presos y pruebas
law.search.description: Registra a alguien a tu alcance
law.issue-warrant.description: Emite una orden de registro o de arresto
law.revoke-warrant.description: Revoca una orden
law.restrain.description: Esposa a alguien a tu alcance
law.unrestrain.description: Quita las esposas a alguien a tu alcance
law.jail.description: Encarcela a una persona esposada a tu alcance
law.release.description: Libera a un preso antes de tiempo
law.return-evidence.description: Devuelve a alguien todo lo que se le requisó
law.pardon.description: Libra a un personaje de órdenes, esposas y cárcel

mechanics.unreadable: '"{notation}" no es una tirada. Prueba 2d6+1, 4d6kh3, d20, d% o 3d6!.'
mechanics.too-long: Una tirada se escribe en {max} caracteres como máximo.
mechanics.dice-count: Una tirada tiene de 1 a {max} dados.
mechanics.side-count: Un dado tiene de 1 a {max, number} caras.
mechanics.number-too-large: Un número de una tirada es {max, number} como máximo.
mechanics.keep-count: Conserva al menos un dado, y no más de los {count} que tiras.
mechanics.endless-explosion: Un dado de una cara no puede explotar, porque no pararía nunca.

needs.unknown: No existe la necesidad "{need}".
needs.invalid-amount: Una cantidad de una necesidad es un número mayor que 0.
needs.title: Necesidades
needs.stamina: Energía
needs.nobody-down: No ha caído nadie a tu alcance.
needs.kinds.hunger: Hambre
needs.kinds.thirst: Sed

property.unknown-door: No existe la puerta "{doorId}".
property.no-door: No hay ninguna puerta a tu alcance.
property.not-for-sale: Esa puerta no está en venta.
property.too-many: Nadie puede tener más de {max, plural, one {# propiedad} other {# propiedades}}.
property.cannot-afford: Necesitas ${amount, number} en efectivo.
property.not-owner: Esa puerta no es tuya.
property.unowned: Esa puerta no es de nadie.
property.no-key: No tienes llave de esa puerta.
property.owner-has-key: El dueño siempre tiene llave.
property.unknown-keyholder: No existe "{id}" para darle una llave.
property.too-many-keys: Una puerta tiene {max, plural, one {# llave} other {# llaves}} como máximo.
property.not-locked: Esa puerta no está cerrada con llave.
property.no-lockpick: Necesitas una ganzúa.
property.bought: Has comprado {door}.
property.key-given: Ya tienes llave de {door}.
property.tax-paid: Pagaste ${amount, number} de impuestos por {door}.
property.lost: Has perdido {door}. Se te ha enviado lo que había en su almacén.
property.snapped: Tu ganzúa se parte.
property.picked: La cerradura cede.
property.picking: Forzando la cerradura
property.owned-by: 'Propiedad de {owner}'
property.for-sale: 'En venta: ${amount, number}'
property.buy-label: Comprar por ${amount, number} (${tax, number} de impuesto por paga)
property.lock-label: Cerrar con llave
property.unlock-label: Abrir con llave
property.pick-label: Forzar la cerradura
property.manage-label: Compartir o vender
property.stash-label: Almacén
property.open-label: Abrir
property.reasons.purchase: Compra de propiedad
property.reasons.sale: Venta de propiedad
property.reasons.tax: Impuesto de propiedad
property.pick-lock.description: Fuerza la cerradura de una puerta a tu alcance
property.buy.description: Compra una puerta a tu alcance
property.sell.description: Vende una puerta tuya a tu alcance
property.lock.description: Cierra con llave una puerta a tu alcance
property.unlock.description: Abre con llave una puerta a tu alcance
property.share.description: Da llave de tu puerta a un personaje, un empleo o un grupo
property.unshare.description: Retira el acceso a tu puerta
property.evict.description: Quita una propiedad a su dueño, sin reembolso

server.no-host: Solo un pueblo que está en marcha puede responder a eso.
server.no-trace: Nada en este pueblo puede rastrear «{kind}».
server.unknown-plugin: No hay instalado ningún plugin llamado {id}. Un módulo solo se reinicia con el servidor.

vehicles.unknown-model: No está en venta ningún vehículo "{model}".
vehicles.too-many: Puedes tener {max, plural, one {# vehículo} other {# vehículos}} como máximo.
vehicles.unknown: No existe ese vehículo.
vehicles.not-owner: Ese vehículo no es tuyo.
vehicles.inert: Ese modelo está fuera de servicio.
vehicles.occupied: Alguien lo está conduciendo.
vehicles.trunk-not-empty: Vacía primero el maletero.
vehicles.invalid-plate: Una matrícula tiene de 1 a 10 letras, cifras, espacios y guiones.
vehicles.invalid-litres: Una cantidad de combustible es un número mayor que 0.
vehicles.nothing-to-fill: Ningún vehículo a tu alcance necesita combustible.
vehicles.out-of-fuel: El depósito está vacío.
vehicles.tank-full: El depósito está lleno.
vehicles.poured: Echas {litres, number} L de combustible.
vehicles.fuel-bought: Echas {litres, number} L de combustible por ${price, number}.
vehicles.already-inside: Ya estás en un vehículo.
vehicles.not-inside: No estás en un vehículo.
vehicles.driving: No puedes hacer eso mientras conduces.
vehicles.garaged: Ese vehículo está en el garaje.
vehicles.already-out: Ese vehículo ya está fuera.
vehicles.no-driver: Nadie lo está conduciendo.
vehicles.no-seat: Todos los asientos están ocupados.
vehicles.no-key: No tienes ninguna llave que sirva.
vehicles.locked: Está cerrado con llave.
vehicles.not-parked-here: Trae primero el vehículo.
vehicles.too-many-out: Puedes tener {max, plural, one {# vehículo} other {# vehículos}} fuera a la vez.
vehicles.label: '{name} ({plate})'
vehicles.fuel: Combustible
vehicles.actions.drive: Conducir
vehicles.actions.ride: Ir de pasajero
vehicles.actions.get-out: Bajarse
vehicles.actions.lock: Cerrar con llave
vehicles.actions.unlock: Abrir con llave
vehicles.actions.trunk: Abrir el maletero
vehicles.actions.refuel: Repostar (${price} el litro)
vehicles.actions.put-away: Guardar en el garaje
vehicles.actions.dealership: Comprar o vender un vehículo
vehicles.actions.garage: Usar el garaje
vehicles.actions.give-key: 'Dar una llave: {vehicle}'
vehicles.reasons.buy: Compra de vehículo
vehicles.reasons.sell: Venta de vehículo
vehicles.reasons.copy-key: Copia de llave
vehicles.reasons.revoke-keys: Cambio de cerradura
vehicles.reasons.plate: Cambio de matrícula
vehicles.reasons.tow: Grúa
vehicles.reasons.refuel: Combustible
vehicles.get-out.description: Baja del vehículo

world.unknown-place: No existe el lugar "{name}".
world.not-there: 'Para eso tienes que estar en: {place}.'
world.out-of-reach: Esa persona no está a tu alcance.
world.blocked: Ese punto está en una pared o fuera del mapa.
world.no-path: No hay forma de llegar a pie desde aquí.
world.too-far: Está demasiado lejos para encontrar el camino de una vez. Acércate primero.
world.cannot-move: No puedes moverte ahora.
world.full: En el mundo no cabe otro personaje.
world.not-within-reach: Eso no está a tu alcance.
world.cannot-carry: No puedes llevarte a esa persona.
world.not-in-world: El personaje {characterId} no está en el mundo.
world.busy: Estás haciendo otra cosa.
world.nothing-to-cancel: No estás haciendo nada.
world.cannot-cancel: No puedes dejar eso a medias.
world.out-of-sight: No ves a esa persona desde aquí.
world.look-at: Mirar
world.yourself: Tú
world.cancel.description: Deja lo que estás haciendo

# The starter town's content. If you rename something there, rename it here too.

items.apple.name: Manzana
items.apple.description: Crujiente, y cultivada a las afueras.
items.sandwich.name: Sándwich
items.sandwich.description: Llena, mientras esté fresco.
items.water.name: Botella de agua
items.backpack.name: Mochila
items.backpack.description: Más casillas. Lo que lleva dentro te sigue pesando.
items.vehicle-key.name: Llave de vehículo
items.vehicle-key.description: Sirve para un vehículo.
items.satchel.name: Morral
items.satchel.description: Unas casillas más, cosidas en tela.
items.bread.name: Barra de pan
items.bread.description: Sencilla, y la base de casi todo almuerzo.
items.cheese.name: Queso
items.cheese.description: Una cuña del de la granja.
items.carrot.name: Zanahoria
items.carrot.description: Mejor en un guiso.
items.tomato.name: Tomate
items.tomato.description: Tan maduro que hay que guardarlo con cuidado.
items.hot-dog.name: Perrito caliente
items.hot-dog.description: Del carrito de la plaza.
items.salad.name: Ensalada
items.salad.description: Ligera y fresca.
items.baked-potato.name: Patata asada
items.baked-potato.description: La cocina casera más barata.
items.omelette.name: Tortilla
items.omelette.description: Dos huevos y queso.
items.burger.name: Hamburguesa
items.burger.description: La especialidad de la cafetería.
items.stew.name: Guiso de ternera
items.stew.description: Llena y sienta bien.
items.pancakes.name: Tortitas
items.pancakes.description: Un desayuno para echar a correr.
items.apple-pie.name: Tarta de manzana
items.apple-pie.description: El orgullo del pueblo.
items.milk.name: Leche
items.milk.description: Para beber o cocinar.
items.apple-juice.name: Zumo de manzana
items.apple-juice.description: Turbio y recién prensado.
items.coffee.name: Café
items.coffee.description: Para cruzar el pueblo corriendo una vez más.
items.applejack.name: Aguardiente de manzana
items.applejack.description: Fuerte, y hecho con lo mejor del huerto.
items.wheat.name: Trigo
items.wheat.description: En la granja se muele para hacer harina.
items.flour.name: Harina
items.flour.description: Para pan, tartas y tortitas.
items.egg.name: Huevo
items.egg.description: Para tortillas y tortitas.
items.beef.name: Ternera
items.beef.description: Un chef la convierte en hamburguesas y guisos.
items.potato.name: Patata
items.potato.description: Ásala en cualquier fogón.
items.sugar.name: Azúcar
items.sugar.description: Para tartas, tónicos y aguardiente.
items.coffee-beans.name: Granos de café
items.coffee-beans.description: Prepáralos en cualquier fogón.
items.herbs.name: Hierbas
items.herbs.description: Crecen en la granja, y la farmacia las necesita.
items.bandage.name: Venda
items.bandage.description: Cura un poco.
items.painkillers.name: Analgésicos
items.painkillers.description: Alivian el dolor.
items.first-aid-kit.name: Botiquín
items.first-aid-kit.description: Cura casi todo.
items.smelling-salts.name: Sales
items.smelling-salts.description: Úsalas junto a alguien que haya caído.
items.tonic.name: Tónico
items.tonic.description: Te devuelve todo el aliento.
items.cloth.name: Tela
items.cloth.description: Para vendas y bolsas.
items.spirit.name: Alcohol sanitario
items.spirit.description: La base de casi toda medicina.
items.scrap-metal.name: Chatarra
items.scrap-metal.description: El desguace está lleno de ella.
items.wire.name: Cable
items.wire.description: Sacado de coches viejos.
items.steel.name: Barra de acero
items.steel.description: Un mecánico hace con ella piezas y herramientas.
items.plank.name: Tablón
items.plank.description: Para cajas y mangos.
items.sickle.name: Hoz
items.sickle.description: Siega el trigo de la granja.
items.crowbar.name: Palanca
items.crowbar.description: Abre los coches del desguace.
items.wrench.name: Llave inglesa
items.wrench.description: Un mecánico la necesita para hacer piezas.
items.frying-pan.name: Sartén
items.frying-pan.description: Para tortillas, tortitas y hamburguesas.
items.mortar.name: Mortero
items.mortar.description: Un farmacéutico muele hierbas en él.
items.fuel-can.name: Bidón de combustible
items.fuel-can.description: Úsalo junto a un vehículo.
items.produce-crate.name: Caja de hortalizas
items.produce-crate.description: La llena un proveedor. La compra la tienda de comestibles.
items.engine-part.name: Pieza de motor
items.engine-part.description: La hace un mecánico. La compra el garaje.
items.radio.name: Radio reparada
items.radio.description: Montada con chatarra. La compra la casa de empeños.
items.lockpick.name: Ganzúa
items.lockpick.description: Abre una puerta cerrada, si no se parte antes.

jobs.groups.traders.name: Comerciantes
jobs.citizen.name: Ciudadano
jobs.citizen.description: Vive a tu gusto. Recolecta, fabrica, comercia y cobra el subsidio del pueblo.
jobs.supplier.name: Proveedor
jobs.supplier.description: Compra al mayorista, y vende herramientas y materiales al pueblo.
jobs.pharmacist.name: Farmacéutico
jobs.pharmacist.description: Prepara medicinas en la farmacia, y mantén al pueblo en pie.
jobs.chef.name: Chef
jobs.chef.description: Cocina en la cafetería, y vende comida a quien tenga hambre.
jobs.mechanic.name: Mecánico
jobs.mechanic.description: Convierte chatarra en piezas, y mantén en marcha los coches del pueblo.

jobs.citizen.grades.member: Miembro
jobs.supplier.grades.porter: Mozo
jobs.supplier.grades.buyer: Comprador
jobs.supplier.grades.foreman: Capataz
jobs.pharmacist.grades.assistant: Auxiliar
jobs.pharmacist.grades.dispenser: Dispensador
jobs.pharmacist.grades.chief: Farmacéutico jefe
jobs.chef.grades.cook: Cocinero
jobs.chef.grades.sous-chef: Segundo de cocina
jobs.chef.grades.head-chef: Jefe de cocina
jobs.mechanic.grades.apprentice: Aprendiz
jobs.mechanic.grades.fitter: Ajustador
jobs.mechanic.grades.master: Maestro mecánico

vehicles.hatchback.name: Utilitario
vehicles.pickup.name: Camioneta
vehicles.sedan.name: Sedán
vehicles.roadster.name: Descapotable

crafting.recipes.pick-apples.name: Recoger manzanas
crafting.recipes.dig-vegetables.name: Sacar hortalizas
crafting.recipes.gather-herbs.name: Recoger hierbas
crafting.recipes.cut-wheat.name: Segar trigo
crafting.recipes.mill-flour.name: Moler harina
crafting.recipes.sift-scrap.name: Rebuscar en la chatarra
crafting.recipes.strip-wreck.name: Desguazar un coche
crafting.recipes.sandwich.name: Sándwich
crafting.recipes.salad.name: Ensalada
crafting.recipes.bandage.name: Venda
crafting.recipes.satchel.name: Morral
crafting.recipes.baked-potato.name: Patata asada
crafting.recipes.omelette.name: Tortilla
crafting.recipes.coffee.name: Café
crafting.recipes.radio.name: Radio reparada
crafting.recipes.lockpick.name: Ganzúa
crafting.recipes.bread.name: Barra de pan
crafting.recipes.burger.name: Hamburguesa
crafting.recipes.stew.name: Guiso de ternera
crafting.recipes.pancakes.name: Tortitas
crafting.recipes.apple-pie.name: Tarta de manzana
crafting.recipes.painkillers.name: Analgésicos
crafting.recipes.tonic.name: Tónico
crafting.recipes.first-aid-kit.name: Botiquín
crafting.recipes.spirit.name: Alcohol sanitario
crafting.recipes.smelling-salts.name: Sales
crafting.recipes.steel.name: Barra de acero
crafting.recipes.engine-part.name: Pieza de motor
crafting.recipes.crowbar.name: Palanca
crafting.recipes.sickle.name: Hoz
crafting.recipes.fuel-can.name: Bidón de combustible
crafting.recipes.produce-crate.name: Caja de hortalizas
crafting.recipes.apple-juice.name: Zumo de manzana
crafting.recipes.applejack.name: Aguardiente de manzana

crafting.stations.stove: fogón
crafting.stations.workbench: banco de trabajo
crafting.stations.lab: laboratorio

commerce.shops.food-cart.name: Carrito de comida
commerce.shops.grocery.name: Comestibles
commerce.shops.general-store.name: Bazar
commerce.shops.pharmacy.name: Farmacia
commerce.shops.hardware-store.name: Ferretería
commerce.shops.wholesaler.name: Mayorista
commerce.shops.suppliers-dock.name: Muelle de proveedores
commerce.shops.pawn-shop.name: Casa de empeños
commerce.shops.diner.name: Cafetería
commerce.shops.farm.name: Puesto de la granja
commerce.shops.scrapyard.name: Chatarrero
commerce.shops.garage.name: Mostrador de recambios

world.buildings.town-hall: Ayuntamiento
world.buildings.job-centre: Oficina de empleo
world.buildings.dealership: Concesionario
world.buildings.food-cart: Carrito de comida
world.buildings.grocery: Comestibles
world.buildings.general-store: Bazar
world.buildings.pharmacy: Farmacia
world.buildings.bank: Banco
world.buildings.pawn-shop: Casa de empeños
world.buildings.diner: Cafetería
world.buildings.hardware-store: Ferretería
world.buildings.police-station: Comisaría
world.buildings.jail: Cárcel
world.buildings.garage: Garaje
world.buildings.fuel-station: Gasolinera
world.buildings.farm: Granja
world.buildings.laboratory: Laboratorio
world.buildings.wholesaler: Mayorista
world.buildings.workshop: Taller
world.buildings.scrapyard: Desguace
world.buildings.home-1: Calle del Huerto, 1
world.buildings.home-2: Calle del Huerto, 2
world.buildings.home-3: Calle del Huerto, 3
world.buildings.home-4: Calle del Huerto, 4
world.buildings.home-5: Calle del Huerto, 5
world.buildings.home-6: Casa del Huerto
world.buildings.home-7: Camino de la Sidra, 7
world.buildings.home-8: Camino de la Sidra, 8
world.buildings.home-9: Camino de la Sidra, 9
world.buildings.home-10: Camino de la Sidra, 10

world.places.town-hall: Ayuntamiento
world.places.job-centre: Oficina de empleo
world.places.dealership: Concesionario
world.places.grocery: Comestibles
world.places.general-store: Bazar
world.places.pharmacy: Farmacia
world.places.bank: Banco
world.places.pawn-shop: Casa de empeños
world.places.diner: Cafetería
world.places.hardware-store: Ferretería
world.places.police-station: Comisaría
world.places.jail: Cárcel
world.places.garage: Garaje
world.places.fuel-station: Gasolinera
world.places.farm: Granja
world.places.laboratory: Laboratorio
world.places.wholesaler: Mayorista
world.places.workshop: Taller
world.places.scrapyard: Desguace
world.places.home-1: Calle del Huerto, 1
world.places.home-2: Calle del Huerto, 2
world.places.home-3: Calle del Huerto, 3
world.places.home-4: Calle del Huerto, 4
world.places.home-5: Calle del Huerto, 5
world.places.home-6: Casa del Huerto
world.places.home-7: Camino de la Sidra, 7
world.places.home-8: Camino de la Sidra, 8
world.places.home-9: Camino de la Sidra, 9
world.places.home-10: Camino de la Sidra, 10
world.places.plaza: Plaza Mayor
world.places.diner-stove: Fogón de la cafetería
world.places.diner-grill: Parrilla de la cafetería
world.places.laboratory-bench: Mesa de laboratorio
world.places.laboratory-still: Alambique
world.places.workshop-bench: Banco de trabajo
world.places.workshop-lathe: Torno
world.places.home-1-stove: Fogón de la cocina
world.places.home-2-stove: Fogón de la cocina
world.places.home-3-stove: Fogón de la cocina
world.places.home-4-stove: Fogón de la cocina
world.places.home-5-stove: Fogón de la cocina
world.places.home-6-stove: Fogón de la cocina
world.places.home-7-stove: Fogón de la cocina
world.places.home-8-stove: Fogón de la cocina
world.places.home-9-stove: Fogón de la cocina
world.places.home-10-stove: Fogón de la cocina

world.doors.town-hall-front: Ayuntamiento
world.doors.police-station-front: Comisaría
world.doors.jail-gate: Cárcel
world.doors.jail-cell-1: Celda 1
world.doors.jail-cell-2: Celda 2
world.doors.jail-cell-3: Celda 3
world.doors.home-6-back: Casa del Huerto, puerta trasera
world.doors.home-1-front: Calle del Huerto, 1
world.doors.home-2-front: Calle del Huerto, 2
world.doors.home-3-front: Calle del Huerto, 3
world.doors.home-4-front: Calle del Huerto, 4
world.doors.home-5-front: Calle del Huerto, 5
world.doors.home-6-front: Casa del Huerto
world.doors.home-7-front: Camino de la Sidra, 7
world.doors.home-8-front: Camino de la Sidra, 8
world.doors.home-9-front: Camino de la Sidra, 9
world.doors.home-10-front: Camino de la Sidra, 10
