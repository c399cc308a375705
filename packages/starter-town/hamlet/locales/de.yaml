# German, model-translated: this town's content, and the sentences that en.yaml rewords.
chat.advert: Ausrufer
chat.advert.description: Den Ausrufer bezahlen, damit es der ganze Weiler hört
chat.line-advert: '(Ausrufer) {name}: {text}'
chat.line-radio: '(Zunft) {name}: {text}'
chat.no-radio: Ergreife ein Handwerk, um seiner Zunft zu schreiben.
chat.radio.description: Allen Bescheid geben, die in deinem Handwerk arbeiten
commerce.shops.inn.name: Zur Weizengarbe
commerce.shops.market.name: Markt
commerce.shops.mill.name: Mühle
commerce.shops.smithy.name: Schmiede
crafting.recipes.ale.name: Bier brauen
crafting.recipes.axe.name: Eine Axt schmieden
crafting.recipes.bread.name: Brot backen
crafting.recipes.chop-wood.name: Holz hacken
crafting.recipes.cut-cabbages.name: Kohl schneiden
crafting.recipes.draw-water.name: Wasser schöpfen
crafting.recipes.fish.name: Forellen angeln
crafting.recipes.flour.name: Mehl mahlen
crafting.recipes.gather-herbs.name: Kräuter sammeln
crafting.recipes.horseshoe.name: Hufeisen schmieden
crafting.recipes.pick-apples.name: Äpfel pflücken
crafting.recipes.pottage.name: Eintopf kochen
crafting.recipes.poultice.name: Einen Umschlag ansetzen
crafting.recipes.reap-wheat.name: Weizen ernten
crafting.recipes.roast-trout.name: Eine Forelle braten
crafting.recipes.sickle.name: Eine Sichel schmieden
economy.currency: '{amount, plural, one {# Krone} other {# Kronen}}'
economy.deposit.description: Im Kontor Münzen auf ein Konto einzahlen
economy.open-account.description: Im Kontor ein gemeinsames Konto eröffnen
economy.panel.bank-title: Kontor
economy.transfer-received: '{name} hat ${amount, number} auf dein Konto geschickt.'
economy.transfer.description: Geld von einem Konto auf das eines anderen schicken
economy.use-bank: Zum Schreiber
economy.wallet: Geldbeutel
economy.withdraw.description: Im Kontor Münzen von einem Konto abheben
guide.steps.apples.hint: Bleib stehen, bis die Arbeit getan ist.
guide.steps.apples.label: Äpfel pflücken
guide.steps.apples.window: Mit dem Pflücken beginnen
guide.steps.meal.label: Etwas essen
guide.steps.meal.shortcut: Essen
guide.steps.meal.tip: Eine Kate kauft man an ihrem Tor.
guide.steps.meal.window: Essen kaufen
guide.steps.sell.label: Auf dem Markt verkaufen
guide.steps.sell.window: Die Stände ansehen
guide.steps.trade.label: Ein Handwerk ergreifen
guide.steps.trade.window: Die Handwerke ansehen
inventory.too-heavy: Das ist zu schwer. Die Grenze ist {max, number} Pfund.
inventory.weight: '{weight, number, ::.#} Pfund'
inventory.weight-of-max: '{weight, number, ::.#} / {max, number, ::.#} Pfund'
items.ale.name: Krug Bier
items.apple.name: Apfel
items.axe.name: Axt
items.basket.name: Korb
items.bread.name: Brotlaib
items.cabbage.name: Kohl
items.firewood.name: Brennholz
items.flour.name: Mehl
items.herbs.name: Kräuter
items.horseshoe.name: Hufeisen
items.iron.name: Eisenbarren
items.pottage.name: Eintopf
items.poultice.name: Kräuterumschlag
items.roast-trout.name: Gebratene Forelle
items.rod.name: Angelrute
items.sickle.name: Sichel
items.trout.name: Forelle
items.water.name: Brunnenwasser
items.wheat.name: Weizengarbe
jobs.baker.description: Backe Brot im Backofen.
jobs.baker.grades.apprentice: Lehrling
jobs.baker.grades.master: Meister
jobs.baker.name: Bäcker
jobs.brewer.description: Braue Bier für das Wirtshaus.
jobs.brewer.grades.apprentice: Lehrling
jobs.brewer.grades.master: Meister
jobs.brewer.name: Brauer
jobs.hired: 'Du hast ein neues Handwerk: {job}.'
jobs.join.description: Im Zunfthaus ein Handwerk ergreifen und die Arbeit aufnehmen
jobs.miller.description: Mahle in der Mühle Weizen zu Mehl.
jobs.miller.grades.apprentice: Lehrling
jobs.miller.grades.master: Meister
jobs.miller.name: Müller
jobs.panel.ask-quit: Dein Handwerk als {job} aufgeben? Du verlierst deinen Rang darin.
jobs.panel.board-tab: Alle Handwerke
jobs.panel.duty-title: Handwerk
jobs.panel.jobs-title: Handwerke
jobs.panel.take-label: Ergreifen
jobs.salary: Lohn
jobs.smith.description: Schmiede Hufeisen und Werkzeug.
jobs.smith.grades.apprentice: Lehrling
jobs.smith.grades.master: Meister
jobs.smith.name: Schmied
jobs.villager.description: Pflücke, ernte, angle und verkaufe, was du kannst.
jobs.villager.grades.member: Mitglied
jobs.villager.name: Dorfbewohner
world.buildings.bridge-cottage: Brückenkate
world.buildings.counting-house: Kontor
world.buildings.guildhall: Zunfthaus
world.buildings.inn: Zur Weizengarbe
world.buildings.ivy-cottage: Efeukate
world.buildings.mill: Mühle
world.buildings.rose-cottage: Rosenkate
world.buildings.smithy: Schmiede
world.doors.bridge-cottage-gate: Brückenkate
world.doors.ivy-cottage-gate: Efeukate
world.doors.rose-cottage-gate: Rosenkate
world.places.bridge-cottage: Brückenkate
world.places.cauldron: Kessel
world.places.counting-house: Kontor
world.places.fields: Felder
world.places.guildhall: Zunfthaus
world.places.inn: Zur Weizengarbe
world.places.ivy-cottage: Efeukate
world.places.jetty: Steg
world.places.market: Markt
world.places.mill: Mühle
world.places.orchard: Obstgarten
world.places.oven: Backofen
world.places.rose-cottage: Rosenkate
world.places.smithy: Schmiede
world.places.well: Brunnen
world.places.wood: Wald
web.weight-kg: '{weight} Pfund'
world.npcs.innkeeper.name: Wirt
world.npcs.innkeeper.line-1: Setz dich eine Weile ans Feuer.
world.npcs.pedlar.name: Hausierer
world.npcs.pedlar.line-1: Weizen zur Mühle und Mehl zum Ofen. So wächst der Beutel.
