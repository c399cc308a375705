# French, model-translated: this town's content, and the sentences that en.yaml rewords.
chat.advert: Crieur public
chat.advert.description: Payer le crieur pour avertir tout le hameau
chat.line-advert: '(Crieur) {name} : {text}'
chat.line-radio: '(Guilde) {name} : {text}'
chat.no-radio: Prends un métier pour parler à sa guilde.
chat.radio.description: Parler à ceux qui exercent ton métier
commerce.shops.inn.name: La Gerbe d’or
commerce.shops.market.name: Marché
commerce.shops.mill.name: Moulin
commerce.shops.smithy.name: Forge
crafting.recipes.ale.name: Brasser de la bière
crafting.recipes.axe.name: Forger une hache
crafting.recipes.bread.name: Cuire des miches
crafting.recipes.chop-wood.name: Fendre du bois
crafting.recipes.cut-cabbages.name: Couper des choux
crafting.recipes.draw-water.name: Puiser de l’eau
crafting.recipes.fish.name: Pêcher la truite
crafting.recipes.flour.name: Moudre la farine
crafting.recipes.gather-herbs.name: Cueillir des herbes
crafting.recipes.horseshoe.name: Forger des fers
crafting.recipes.pick-apples.name: Cueillir des pommes
crafting.recipes.pottage.name: Mijoter une potée
crafting.recipes.poultice.name: Préparer un cataplasme
crafting.recipes.reap-wheat.name: Moissonner le blé
crafting.recipes.roast-trout.name: Rôtir une truite
crafting.recipes.sickle.name: Forger une faucille
economy.currency: '{amount, plural, one {# couronne} other {# couronnes}}'
economy.deposit.description: Verser des pièces sur un compte, au comptoir
economy.open-account.description: Ouvrir un compte commun, au comptoir
economy.panel.bank-title: Comptoir
economy.transfer-received: '{name} a versé ${amount, number} sur ton compte.'
economy.transfer.description: Envoyer de l’argent d’un compte à celui de quelqu’un
economy.use-bank: Voir le clerc
economy.wallet: Bourse
economy.withdraw.description: Retirer des pièces d’un compte, au comptoir
guide.steps.apples.hint: Ne bouge pas avant la fin du travail.
guide.steps.apples.label: Cueillir des pommes
guide.steps.apples.window: Commencer la cueillette
guide.steps.meal.label: Casser la croûte
guide.steps.meal.shortcut: Manger
guide.steps.meal.tip: Une chaumière s’achète à son portillon.
guide.steps.meal.window: Acheter à manger
guide.steps.sell.label: Vendre au marché
guide.steps.sell.window: Voir les étals
guide.steps.trade.label: Choisir un métier
guide.steps.trade.window: Voir les métiers
inventory.too-heavy: C’est trop lourd. La limite est de {max, number} lb.
inventory.weight: '{weight, number, ::.#} lb'
inventory.weight-of-max: '{weight, number, ::.#} / {max, number, ::.#} lb'
items.ale.name: Chope de bière
items.apple.name: Pomme
items.axe.name: Hache
items.basket.name: Panier
items.bread.name: Miche
items.cabbage.name: Chou
items.firewood.name: Bois de feu
items.flour.name: Farine
items.herbs.name: Herbes
items.horseshoe.name: Fer à cheval
items.iron.name: Barre de fer
items.pottage.name: Potée
items.poultice.name: Cataplasme
items.roast-trout.name: Truite rôtie
items.rod.name: Canne à pêche
items.sickle.name: Faucille
items.trout.name: Truite
items.water.name: Eau du puits
items.wheat.name: Gerbe de blé
jobs.baker.description: Cuis des miches au four à pain.
jobs.baker.grades.apprentice: Apprenti
jobs.baker.grades.master: Maître
jobs.baker.name: Boulanger
jobs.brewer.description: Brasse la bière de l’auberge.
jobs.brewer.grades.apprentice: Apprenti
jobs.brewer.grades.master: Maître
jobs.brewer.name: Brasseur
jobs.hired: 'Tu as un nouveau métier : {job}.'
jobs.join.description: Prendre un métier à la maison des guildes, et s’y mettre
jobs.miller.description: Mouds le blé en farine au moulin.
jobs.miller.grades.apprentice: Apprenti
jobs.miller.grades.master: Maître
jobs.miller.name: Meunier
jobs.panel.ask-quit: Abandonner le métier de {job} ? Tu y perds ton grade.
jobs.panel.board-tab: Tous les métiers
jobs.panel.duty-title: Métier
jobs.panel.jobs-title: Métiers
jobs.panel.take-label: Choisir
jobs.salary: Gages
jobs.smith.description: Forge des fers à cheval et des outils.
jobs.smith.grades.apprentice: Apprenti
jobs.smith.grades.master: Maître
jobs.smith.name: Forgeron
jobs.villager.description: Cueille, moissonne, pêche et vends ce que tu peux.
jobs.villager.grades.member: Membre
jobs.villager.name: Villageois
world.buildings.bridge-cottage: Chaumière du pont
world.buildings.counting-house: Comptoir
world.buildings.guildhall: Maison des guildes
world.buildings.inn: La Gerbe d’or
world.buildings.ivy-cottage: Chaumière du lierre
world.buildings.mill: Moulin
world.buildings.rose-cottage: Chaumière des roses
world.buildings.smithy: Forge
world.doors.bridge-cottage-gate: Chaumière du pont
world.doors.ivy-cottage-gate: Chaumière du lierre
world.doors.rose-cottage-gate: Chaumière des roses
world.places.bridge-cottage: Chaumière du pont
world.places.cauldron: Chaudron
world.places.counting-house: Comptoir
world.places.fields: Champs
world.places.guildhall: Maison des guildes
world.places.inn: La Gerbe d’or
world.places.ivy-cottage: Chaumière du lierre
world.places.jetty: Ponton
world.places.market: Marché
world.places.mill: Moulin
world.places.orchard: Verger
world.places.oven: Four à pain
world.places.rose-cottage: Chaumière des roses
world.places.smithy: Forge
world.places.well: Puits
world.places.wood: Bois
web.weight-kg: '{weight} lb'
world.npcs.innkeeper.name: Aubergiste
world.npcs.innkeeper.line-1: Assieds-toi un moment près du feu.
world.npcs.pedlar.name: Colporteur
world.npcs.pedlar.line-1: Le blé au moulin et la farine au four. Voilà comment la bourse grossit.
