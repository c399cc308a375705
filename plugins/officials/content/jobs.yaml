# A town changes one of these by writing an entry of the same id in its own content.
jobs.groups:
  officials.government: { name: Government }

jobs:
  officials.officer:
    name: Officer
    uniform: { top: '#2c4a8c', bottom: '#1e2a4a', hat: '#22376b' }
    description: Ask for warrants, and search, arrest and jail those whom they name.
    salary: 250
    slots: 15
    group: officials.government

  officials.commander:
    name: Commander
    uniform: { top: '#e8edf5', bottom: '#1e2a4a', hat: '#22376b', vest: '#22376b' }
    description: Lead the police, decide on warrants and release prisoners.
    salary: 300
    isOpen: false
    slots: 1
    group: officials.government
    rank: 1

  officials.mayor:
    name: Mayor
    uniform: { top: '#2b2b33', bottom: '#2b2b33', vest: '#a3243b' }
    description: Write the town's laws, decide on warrants and call a lockdown.
    salary: 350
    isOpen: false
    slots: 1
    group: officials.government
    rank: 2
