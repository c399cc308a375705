# Spanish, model-translated. Each line is a message key and an ICU message.

richer-economy.title: Hacienda
richer-economy.take-home: Tras el {percent}% de impuesto sobre la renta, cobras ${amount, number} por paga.
richer-economy.limit: Un pago a otra persona puede ser de ${amount, number} como máximo.
richer-economy.buy-for: Comprar un rasca por ${amount, number}
richer-economy.odds: Úsalo para rascarlo. Uno de cada {oneIn, plural, =20 {veinte} other {#}} gana ${amount, number}.
richer-economy.won: ¡Has ganado ${amount, number}!
richer-economy.lost: Esta vez no hubo suerte.
richer-economy.scratch-card: Rasca y gana
richer-economy.buy-card.description: Compra un rasca y gana

items.richer-economy.scratch-card.name: Rasca y gana
