# Spanish, model-translated: this town's content, and the sentences that en.yaml rewords.
chat.advert: Pregonero
chat.advert.description: Pagar al pregonero para avisar a toda la aldea
chat.line-advert: '(Pregonero) {name}: {text}'
chat.line-radio: '(Gremio) {name}: {text}'
chat.no-radio: Elige un oficio para hablar con su gremio.
chat.radio.description: Hablar con quienes trabajan en tu oficio
commerce.shops.inn.name: La Gavilla
commerce.shops.market.name: Mercado
commerce.shops.mill.name: Molino
commerce.shops.smithy.name: Herrería
crafting.recipes.ale.name: Elaborar cerveza
crafting.recipes.axe.name: Forjar un hacha
crafting.recipes.bread.name: Cocer hogazas
crafting.recipes.chop-wood.name: Cortar leña
crafting.recipes.cut-cabbages.name: Cortar coles
crafting.recipes.draw-water.name: Sacar agua
crafting.recipes.fish.name: Pescar truchas
crafting.recipes.flour.name: Moler harina
crafting.recipes.gather-herbs.name: Recoger hierbas
crafting.recipes.horseshoe.name: Forjar herraduras
crafting.recipes.pick-apples.name: Recoger manzanas
crafting.recipes.pottage.name: Guisar potaje
crafting.recipes.poultice.name: Preparar una cataplasma
crafting.recipes.reap-wheat.name: Segar trigo
crafting.recipes.roast-trout.name: Asar una trucha
crafting.recipes.sickle.name: Forjar una hoz
economy.currency: '{amount, plural, one {# corona} other {# coronas}}'
economy.deposit.description: Ingresar monedas en una cuenta, en la casa de cuentas
economy.open-account.description: Abrir una cuenta compartida, en la casa de cuentas
economy.panel.bank-title: Casa de cuentas
economy.transfer-received: '{name} ha enviado ${amount, number} a tu cuenta.'
economy.transfer.description: Enviar dinero de una cuenta a la de alguien
economy.use-bank: Ver al escribano
economy.wallet: Bolsa
economy.withdraw.description: Sacar monedas de una cuenta, en la casa de cuentas
guide.steps.apples.hint: No te muevas hasta acabar el trabajo.
guide.steps.apples.label: Recoger manzanas
guide.steps.apples.window: Empezar a recoger
guide.steps.meal.label: Comer algo
guide.steps.meal.shortcut: Comer
guide.steps.meal.tip: Una casa se compra en su cancela.
guide.steps.meal.window: Comprar comida
guide.steps.sell.label: Vender en el mercado
guide.steps.sell.window: Ver los puestos
guide.steps.trade.label: Elegir un oficio
guide.steps.trade.window: Ver los oficios
inventory.too-heavy: Pesa demasiado. El límite es {max, number} lb.
inventory.weight: '{weight, number, ::.#} lb'
inventory.weight-of-max: '{weight, number, ::.#} / {max, number, ::.#} lb'
items.ale.name: Jarra de cerveza
items.apple.name: Manzana
items.axe.name: Hacha
items.basket.name: Cesta
items.bread.name: Hogaza
items.cabbage.name: Col
items.firewood.name: Leña
items.flour.name: Harina
items.herbs.name: Hierbas
items.horseshoe.name: Herradura
items.iron.name: Barra de hierro
items.pottage.name: Potaje
items.poultice.name: Cataplasma
items.roast-trout.name: Trucha asada
items.rod.name: Caña de pescar
items.sickle.name: Hoz
items.trout.name: Trucha
items.water.name: Agua del pozo
items.wheat.name: Gavilla de trigo
jobs.baker.description: Cuece hogazas en el horno.
jobs.baker.grades.apprentice: Aprendiz
jobs.baker.grades.master: Maestro
jobs.baker.name: Panadero
jobs.brewer.description: Elabora cerveza para la posada.
jobs.brewer.grades.apprentice: Aprendiz
jobs.brewer.grades.master: Maestro
jobs.brewer.name: Cervecero
jobs.hired: 'Tienes un nuevo oficio: {job}.'
jobs.join.description: Elegir un oficio en la casa gremial y ponerse a trabajar
jobs.miller.description: Muele el trigo en el molino.
jobs.miller.grades.apprentice: Aprendiz
jobs.miller.grades.master: Maestro
jobs.miller.name: Molinero
jobs.panel.ask-quit: ¿Dejar el oficio de {job}? Pierdes tu grado en él.
jobs.panel.board-tab: Todos los oficios
jobs.panel.duty-title: Oficio
jobs.panel.jobs-title: Oficios
jobs.panel.take-label: Elegir
jobs.salary: Jornal
jobs.smith.description: Forja herraduras y herramientas.
jobs.smith.grades.apprentice: Aprendiz
jobs.smith.grades.master: Maestro
jobs.smith.name: Herrero
jobs.villager.description: Recoge, siega, pesca y vende lo que puedas.
jobs.villager.grades.member: Miembro
jobs.villager.name: Aldeano
world.buildings.bridge-cottage: Casa del Puente
world.buildings.counting-house: Casa de cuentas
world.buildings.guildhall: Casa gremial
world.buildings.inn: La Gavilla
world.buildings.ivy-cottage: Casa de la Hiedra
world.buildings.mill: Molino
world.buildings.rose-cottage: Casa de las Rosas
world.buildings.smithy: Herrería
world.doors.bridge-cottage-gate: Casa del Puente
world.doors.ivy-cottage-gate: Casa de la Hiedra
world.doors.rose-cottage-gate: Casa de las Rosas
world.places.bridge-cottage: Casa del Puente
world.places.cauldron: Caldero
world.places.counting-house: Casa de cuentas
world.places.fields: Campos
world.places.guildhall: Casa gremial
world.places.inn: La Gavilla
world.places.ivy-cottage: Casa de la Hiedra
world.places.jetty: Embarcadero
world.places.market: Mercado
world.places.mill: Molino
world.places.orchard: Huerto
world.places.oven: Horno de pan
world.places.rose-cottage: Casa de las Rosas
world.places.smithy: Herrería
world.places.well: Pozo
world.places.wood: Bosque
web.weight-kg: '{weight} lb'
world.npcs.innkeeper.name: Posadero
world.npcs.innkeeper.line-1: Siéntate un rato junto al fuego.
world.npcs.pedlar.name: Buhonero
world.npcs.pedlar.line-1: El trigo al molino y la harina al horno. Así crece la bolsa.
