# A town changes one of these by writing an entry of the same id in its own content.
items:
  combat.bat:
    name: Baseball bat
    icon: bat.svg
    description: Slow, and it hurts.
    category: weapon
    weight: 1
    equip: { slot: hand }

  combat.knife:
    name: Knife
    icon: knife.svg
    description: Quick, if you get close.
    category: weapon
    weight: 0.3
    equip: { slot: hand }

  combat.pistol:
    name: Pistol
    icon: pistol.svg
    description: It fires the bullets that you carry, and the whole street hears it.
    category: weapon
    weight: 1
    equip: { slot: hand }

  combat.shotgun:
    name: Shotgun
    icon: shotgun.svg
    description: It fires shells, and is hard to miss with at short range.
    category: weapon
    weight: 3.5
    equip: { slot: hand }

  combat.baton:
    name: Baton
    icon: baton.svg
    description: For police on duty.
    category: weapon
    weight: 0.6
    carryLimit: 1
    equip: { slot: hand }

  combat.service-pistol:
    name: Service pistol
    icon: service-pistol.svg
    description: For police on duty. It fires bullets.
    category: weapon
    weight: 1
    carryLimit: 1
    equip: { slot: hand }

  combat.bullet:
    name: Bullet
    icon: bullet.svg
    description: For pistols.
    category: ammunition
    weight: 0.01
    stackLimit: 60

  combat.shell:
    name: Shell
    icon: shell.svg
    description: For shotguns.
    category: ammunition
    weight: 0.04
    stackLimit: 24

  combat.vest:
    name: Armoured vest
    icon: vest.svg
    description: Wear it to soften attacks, until it falls apart.
    category: armour
    weight: 4
    equip: { slot: body, look: { vest: '#39434f' } }

  combat.helmet:
    name: Helmet
    icon: helmet.svg
    description: Wear it to soften attacks a little.
    category: armour
    weight: 1.2
    equip: { slot: head, look: { hat: '#5d6b4a' } }

  combat.bandana:
    name: Bandana
    icon: bandana.svg
    description: Wear it to look the part. It does not hide your name.
    category: clothing
    weight: 0.05
    equip: { slot: face, look: { mask: '#c8402f' } }
