# A town changes one of these by writing an entry of the same id in its own content.
jobs.groups:
  officials.government: { name: Government }

jobs:
  officials.officer:
    name: Officer
    description: Ask for warrants, and search, arrest and jail those whom they name.
    salary: 250
    slots: 15
    group: officials.government

  officials.commander:
    name: Commander
    description: Lead the police, decide on warrants and release prisoners.
    salary: 300
    slots: 1
    group: officials.government
    rank: 1

  officials.mayor:
    name: Mayor
    description: Write the town's laws, decide on warrants and call a lockdown.
    salary: 350
    slots: 1
    group: officials.government
    rank: 2
