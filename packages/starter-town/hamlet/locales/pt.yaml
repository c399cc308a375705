# Portuguese, model-translated: this town's content, and the sentences that en.yaml rewords.
chat.advert: Pregoeiro
chat.advert.description: Pagar ao pregoeiro para avisar toda a aldeia
chat.line-advert: '(Pregoeiro) {name}: {text}'
chat.line-radio: '(Guilda) {name}: {text}'
chat.no-radio: Escolha um ofício para falar com a sua guilda.
chat.radio.description: Falar com quem trabalha no seu ofício
commerce.shops.inn.name: O Feixe de Trigo
commerce.shops.market.name: Mercado
commerce.shops.mill.name: Moinho
commerce.shops.smithy.name: Ferraria
crafting.recipes.ale.name: Fazer cerveja
crafting.recipes.axe.name: Forjar um machado
crafting.recipes.bread.name: Assar pães
crafting.recipes.chop-wood.name: Rachar lenha
crafting.recipes.cut-cabbages.name: Cortar couves
crafting.recipes.draw-water.name: Tirar água
crafting.recipes.fish.name: Pescar trutas
crafting.recipes.flour.name: Moer farinha
crafting.recipes.gather-herbs.name: Colher ervas
crafting.recipes.horseshoe.name: Forjar ferraduras
crafting.recipes.pick-apples.name: Colher maçãs
crafting.recipes.pottage.name: Fazer caldo
crafting.recipes.poultice.name: Preparar um cataplasma
crafting.recipes.reap-wheat.name: Ceifar trigo
crafting.recipes.roast-trout.name: Assar uma truta
crafting.recipes.sickle.name: Forjar uma foice
economy.currency: '{amount, plural, one {# coroa} other {# coroas}}'
economy.deposit.description: Depositar moedas numa conta, na casa de contas
economy.open-account.description: Abrir uma conta conjunta, na casa de contas
economy.panel.bank-title: Casa de contas
economy.transfer-received: '{name} enviou ${amount, number} para a sua conta.'
economy.transfer.description: Enviar dinheiro de uma conta para a de alguém
economy.use-bank: Falar com o escrivão
economy.wallet: Bolsa
economy.withdraw.description: Retirar moedas de uma conta, na casa de contas
guide.steps.apples.hint: Fique parado até o trabalho acabar.
guide.steps.apples.label: Colher maçãs
guide.steps.apples.window: Começar a colher
guide.steps.meal.label: Matar a fome
guide.steps.meal.shortcut: Comer
guide.steps.meal.tip: Uma casa se compra no seu portão.
guide.steps.meal.window: Comprar comida
guide.steps.sell.label: Vender no mercado
guide.steps.sell.window: Ver as bancas
guide.steps.trade.label: Escolher um ofício
guide.steps.trade.window: Ver os ofícios
inventory.too-heavy: É pesado demais. O limite é {max, number} lb.
inventory.weight: '{weight, number, ::.#} lb'
inventory.weight-of-max: '{weight, number, ::.#} / {max, number, ::.#} lb'
items.ale.name: Caneca de cerveja
items.apple.name: Maçã
items.axe.name: Machado
items.basket.name: Cesto
items.bread.name: Pão
items.cabbage.name: Couve
items.firewood.name: Lenha
items.flour.name: Farinha
items.herbs.name: Ervas
items.horseshoe.name: Ferradura
items.iron.name: Barra de ferro
items.pottage.name: Caldo
items.poultice.name: Cataplasma
items.roast-trout.name: Truta assada
items.rod.name: Vara de pesca
items.sickle.name: Foice
items.trout.name: Truta
items.water.name: Água do poço
items.wheat.name: Feixe de trigo
jobs.baker.description: Asse pães no forno.
jobs.baker.grades.apprentice: Aprendiz
jobs.baker.grades.master: Mestre
jobs.baker.name: Padeiro
jobs.brewer.description: Faça cerveja para a estalagem.
jobs.brewer.grades.apprentice: Aprendiz
jobs.brewer.grades.master: Mestre
jobs.brewer.name: Cervejeiro
jobs.hired: 'Você tem um novo ofício: {job}.'
jobs.join.description: Escolher um ofício na casa das guildas e começar a trabalhar
jobs.miller.description: Moa o trigo no moinho.
jobs.miller.grades.apprentice: Aprendiz
jobs.miller.grades.master: Mestre
jobs.miller.name: Moleiro
jobs.panel.ask-quit: Deixar o ofício de {job}? Você perde o seu grau nele.
jobs.panel.board-tab: Todos os ofícios
jobs.panel.duty-title: Ofício
jobs.panel.jobs-title: Ofícios
jobs.panel.take-label: Escolher
jobs.salary: Soldo
jobs.smith.description: Forje ferraduras e ferramentas.
jobs.smith.grades.apprentice: Aprendiz
jobs.smith.grades.master: Mestre
jobs.smith.name: Ferreiro
jobs.villager.description: Colha, ceife, pesque e venda o que puder.
jobs.villager.grades.member: Membro
jobs.villager.name: Aldeão
world.buildings.bridge-cottage: Casa da Ponte
world.buildings.counting-house: Casa de contas
world.buildings.guildhall: Casa das guildas
world.buildings.inn: O Feixe de Trigo
world.buildings.ivy-cottage: Casa da Hera
world.buildings.mill: Moinho
world.buildings.rose-cottage: Casa das Rosas
world.buildings.smithy: Ferraria
world.doors.bridge-cottage-gate: Casa da Ponte
world.doors.ivy-cottage-gate: Casa da Hera
world.doors.rose-cottage-gate: Casa das Rosas
world.places.bridge-cottage: Casa da Ponte
world.places.cauldron: Caldeirão
world.places.counting-house: Casa de contas
world.places.fields: Campos
world.places.guildhall: Casa das guildas
world.places.inn: O Feixe de Trigo
world.places.ivy-cottage: Casa da Hera
world.places.jetty: Cais
world.places.market: Mercado
world.places.mill: Moinho
world.places.orchard: Pomar
world.places.oven: Forno de pão
world.places.rose-cottage: Casa das Rosas
world.places.smithy: Ferraria
world.places.well: Poço
world.places.wood: Bosque
web.weight-kg: '{weight} lb'
world.npcs.innkeeper.name: Estalajadeiro
world.npcs.innkeeper.line-1: Sente-se um pouco junto ao fogo.
world.npcs.pedlar.name: Mascate
world.npcs.pedlar.line-1: Trigo para o moinho e farinha para o forno. É assim que a bolsa cresce.
