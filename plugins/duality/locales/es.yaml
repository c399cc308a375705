# Spanish, model-translated. Each line is a message key and an ICU message.

duality.title: Dualidad
duality.hope: Esperanza
duality.fear: Miedo
duality.stress: Estrés
duality.difficulty: Dificultad
duality.modifier: Modificador
duality.edge: Situación
duality.reaction: Reacción
duality.participant: Participante
duality.roll: Tirar
duality.spend-hope: Gastar una Esperanza
duality.spend-fear: Gastar un Miedo
duality.mark-stress: Marcar un Estrés
duality.no-edge: Normal
duality.advantage: Ventaja
duality.disadvantage: Desventaja
duality.critical-success: un éxito crítico
duality.success-with-hope: un éxito con Esperanza
duality.success-with-fear: un éxito con Miedo
duality.failure-with-hope: un fallo con Esperanza
duality.failure-with-fear: un fallo con Miedo
duality.success: un éxito
duality.failure: un fallo
duality.summary: 'Esperanza {hope} + Miedo {fear}{added} = {total} contra {difficulty}: {outcome}.'
duality.no-session: No estás en ninguna sesión de una campaña de Dualidad.
duality.several-sessions: Estás en varias sesiones de Dualidad. Tira desde el panel de la que quieras.
duality.roll.description: Tira los dados de Esperanza y Miedo. Quien dirige puede tirar por un participante
