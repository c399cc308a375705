# The room that each tenant gets a copy of. A town can override this entry.
world.maps:
  apartments.room:
    walls:
      - '############'
      - '###....#..##'
      - '#..........#'
      - '#..........#'
      - '#......#...#'
      - '#......#####'
      - '#..........#'
      - '#..........#'
      - '############'
    ground:
      - '############'
      - '#ff....#::c#'
      - '#.......:::#'
      - '#.......:::#'
      - '#......#:::#'
      - '#......#####'
      - '#..........#'
      - '#..........#'
      - '############'
    legend: { '#': wall, '.': floor, ':': tiles, f: furniture, c: counter }
    spawns: [{ x: 2.5, y: 6.5 }]
    places:
      - { name: apartments.door, label: The way out, x: 1, y: 7, width: 2, height: 1 }
      - { name: apartments.bed, label: Bed, x: 1, y: 1, width: 2, height: 1 }
      - {
          name: apartments.stove,
          label: Kitchen stove,
          kind: stove,
          x: 10,
          y: 1,
          width: 1,
          height: 1,
        }
      - { name: apartments.chest, label: Chest, x: 9, y: 6, width: 2, height: 2 }
