# Spanish, model-translated. Each line is a message key and an ICU message.

contraband.unknown-model: Nadie vende "{model}".
contraband.unknown-machine: No existe esa máquina.
contraband.too-many: '{machine}: puedes tener {max} en marcha como máximo.'
contraband.not-empty: Todavía funciona.
contraband.paid: '{machine} te hizo ganar ${amount, number}.'
contraband.ran-out: '{machine} necesita una recarga.'
contraband.rewarded: Encuentras ${amount, number} entre los restos.
contraband.destroying: Destruyendo la máquina
contraband.remaining: '{count, plural, =0 {Vacía} one {Queda # pago} other {Quedan # pagos}}'
contraband.refill-label: Recargar por ${amount, number}
contraband.destroy-label: Destruir
contraband.market-title: Mercado negro
contraband.sold-at: 'Se vende en: {place}.'
contraband.buy-label: 'Comprar: {machine}, ${amount, number}'
contraband.bought: 'Has comprado: {machine}. Para instalar la máquina, úsala desde tu inventario.'
contraband.terms: '{machine}: ${payout, number} por paga, y ${refill, number} por recargarla después de {payouts}. Tienes {count} de {limit}.'
contraband.reason: Contrabando

items.contraband.money-printer.name: Impresora de billetes
items.contraband.money-printer.description: Úsala para instalarla. Quien la encuentre puede destruirla, así que guárdala bajo llave.
items.contraband.drug-lab.name: Laboratorio de drogas
items.contraband.drug-lab.description: Úsalo para instalarlo. Quien lo encuentre puede destruirlo, así que guárdalo bajo llave.
