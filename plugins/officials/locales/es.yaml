# Spanish, model-translated. Each line is a message key and an ICU message.

officials.officials-only: Solo un funcionario de servicio puede hacer eso.
officials.mayor-only: Solo el alcalde puede hacer eso.
officials.needs-arrest-warrant: Necesitas una orden de arresto contra esa persona.
officials.needs-warrant: Necesitas una orden para eso.
officials.nobody-named: Nadie se llama "{name}".
officials.not-yourself: No puedes pedir una orden contra ti.
officials.no-request: Esa solicitud ya no está pendiente.
officials.no-such-law: Las leyes se numeran del 1 al {max}.
officials.lockdown-on: Ya hay toque de queda.
officials.lockdown-off: No hay toque de queda.
officials.lockdown-too-soon: Ha pasado poco desde el último toque de queda.
officials.request-sent: Tu solicitud se ha enviado.
officials.request-line: '{officer} pide {kind, select, arrest {arrestar} other {registrar}} a {name}. {grounds}'
officials.declined: Se rechazó tu solicitud de {kind, select, arrest {arrestar} other {registrar}} a {name}.
officials.issued: Hay orden de {kind, select, arrest {arrestar} other {registrar}} a {name}.
officials.law-line: 'Ley {number}: {text}'
officials.repealed: La ley {number} queda derogada.
officials.stay-home: El alcalde ha decretado el toque de queda. Entra en una casa, o podrán arrestarte.
officials.lifted: Ha terminado el toque de queda.
officials.laws-title: Leyes del pueblo
officials.desk-title: Asuntos oficiales
officials.requests-title: Solicitudes de órdenes
officials.lockdown-title: Toque de queda
officials.no-laws: El alcalde no ha escrito ninguna ley.
officials.no-warrants: No hay órdenes en vigor.
officials.number-label: Número
officials.text-label: Texto (vacío para derogarla)
officials.write-label: Escribir la ley
officials.name-label: Nombre
officials.kind-label: Orden
officials.kind-name: '{kind, select, arrest {Arresto} other {Registro}}'
officials.grounds-label: Motivo
officials.ask-label: Pedir la orden
officials.issue-label: Emitir la orden
officials.ask-for-label: Pedir una orden de {kind, select, arrest {arresto} other {registro}}
officials.issue-for-label: Emitir una orden de {kind, select, arrest {arresto} other {registro}}
officials.revoke-label: Revocar la orden de {kind, select, arrest {arrestar} other {registrar}} a {name}
officials.approve-label: Aprobar
officials.decline-label: Rechazar
officials.lockdown-label: Decretar el toque de queda
officials.lift-label: Levantar el toque de queda
officials.time-left-label: Tiempo restante
officials.request-warrant.description: Pide una orden de registro o de arresto
officials.set-law.description: Escribe una de las leyes del pueblo
officials.read-laws.description: Lee las leyes del pueblo
officials.start-lockdown.description: Ordena a todos quedarse en casa
officials.end-lockdown.description: Levanta el toque de queda

jobs.groups.officials.government.name: Gobierno
jobs.officials.officer.name: Agente
jobs.officials.officer.description: Pide órdenes, y registra, arresta y encarcela a quienes figuren en ellas.
jobs.officials.commander.name: Comisario
jobs.officials.commander.description: Dirige la policía, decide sobre las órdenes y libera a los presos.
jobs.officials.mayor.name: Alcalde
jobs.officials.mayor.description: Escribe las leyes, decide sobre las órdenes y decreta el toque de queda.
jobs.officials.officer.grades.member: Miembro
jobs.officials.commander.grades.member: Miembro
jobs.officials.mayor.grades.member: Miembro
