# A town changes one of these by writing an entry of the same id in its own content.
jobs:
  combat.medic:
    name: Medic
    uniform: { top: '#f4f6f4', bottom: '#2f7d5b', vest: '#e0503c' }
    description: Follow the marker to whoever is down, and revive them for a fee.
    salary: 120
    slots: 4
