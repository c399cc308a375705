# A town changes one of these by writing an entry of the same id in its own content.
combat.weapons:
  combat.fists:
    damage: 8
    metres: 1.8
    cooldownSeconds: 0.7
    sound: swing.ogg

  combat.bat:
    item: combat.bat
    damage: 22
    metres: 2.4
    cooldownSeconds: 1.1
    sound: swing.ogg

  combat.knife:
    item: combat.knife
    damage: 15
    metres: 1.8
    cooldownSeconds: 0.6
    sound: swing.ogg

  combat.baton:
    item: combat.baton
    damage: 18
    metres: 2.2
    cooldownSeconds: 0.8
    jobs: [officials.officer, officials.commander]
    sound: swing.ogg

  combat.pistol:
    item: combat.pistol
    damage: 20
    metres: 16
    cooldownSeconds: 0.8
    arcDegrees: 6
    ammunition: combat.bullet
    heardMetres: 60
    sound: shot.ogg

  combat.service-pistol:
    item: combat.service-pistol
    damage: 20
    metres: 16
    cooldownSeconds: 0.8
    arcDegrees: 6
    ammunition: combat.bullet
    heardMetres: 60
    jobs: [officials.officer, officials.commander]
    sound: shot.ogg

  combat.shotgun:
    item: combat.shotgun
    damage: 45
    metres: 7
    cooldownSeconds: 1.6
    arcDegrees: 24
    ammunition: combat.shell
    heardMetres: 60
    sound: blast.ogg

combat.armour:
  combat.vest: { item: combat.vest, protection: 0.4, durability: 100 }
  combat.helmet: { item: combat.helmet, protection: 0.15, durability: 40 }
