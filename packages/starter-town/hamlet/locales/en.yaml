# The sentences that this town words in its own way. schemas/words.yaml lists all that there are.
# One that is changed here loses its built-in translations, so the other files give theirs.
chat.advert: Town crier
chat.advert.description: Pay the crier to tell the whole hamlet
chat.line-advert: '(Crier) {name}: {text}'
chat.line-radio: '(Guild) {name}: {text}'
chat.no-radio: Take up a trade to send word to its guild.
chat.radio.description: Send word to those at work in your trade
economy.deposit.description: Pay coin into an account, at the counting house
economy.open-account.description: Open a shared account, at the counting house
economy.panel.bank-title: Counting house
economy.transfer-received: '{name} sent ${amount, number} to your account.'
economy.transfer.description: Send money from an account to someone’s own
economy.use-bank: See the clerk
economy.wallet: Purse
economy.withdraw.description: Take coin from an account, at the counting house
inventory.too-heavy: That is too heavy. The limit is {max, number} lb.
inventory.weight: '{weight, number, ::.#} lb'
inventory.weight-of-max: '{weight, number, ::.#} / {max, number, ::.#} lb'
jobs.hired: 'You have a new trade: {job}.'
jobs.join.description: Take up a trade at the guildhall, and go to work in it
jobs.panel.ask-quit: Give up your trade as {job}? You lose your grade in it.
jobs.panel.board-tab: All trades
jobs.panel.duty-title: Trade
jobs.panel.jobs-title: Trades
jobs.panel.take-label: Take it up
jobs.salary: Wages
web.weight-kg: '{weight} lb'
