# A town changes one of these by writing an entry of the same id in its own content.
# Places that the map lacks are passed over, and a route with too few left is not offered.
errands.dispatchers:
  errands.plaza:
    name: Dispatcher
    place: plaza
    offset: { x: 0, y: 5.5 }
    heading: 0
    look: { top: '#3f62a8', vest: '#f2a93b', hat: '#f2a93b' }

errands.deliveries:
  errands.post:
    name: The post round
    description: Letters and small packets for three homes.
    dispatcher: errands.plaza
    parcel: the post
    stops: [home-1, home-2, home-3, home-4, home-5, home-6, home-7, home-8, home-9, home-10]
    stopCount: 3
    payPer100Metres: 20

  errands.supplies:
    name: Shop supplies
    description: Stock for four shops that are running low.
    dispatcher: errands.plaza
    parcel: the supplies
    stops: [grocery, general-store, pharmacy, pawn-shop, diner, hardware-store, fuel-station]
    stopCount: 4
    payPer100Metres: 20

  errands.express:
    name: Express parts
    description: One urgent box for the edge of town. Run for the tip.
    dispatcher: errands.plaza
    parcel: the parts
    stops: [farm, laboratory, workshop, scrapyard]
    payPer100Metres: 24
    tipPercent: 60
    metresPerSecond: 4.5

errands.fares:
  errands.taxi:
    name: Taxi
    description: Fetch a passenger in your car, and drive them across town.
    stops:
      [
        home-1,
        home-2,
        home-3,
        home-4,
        home-5,
        home-6,
        home-7,
        home-8,
        home-9,
        home-10,
        town-hall,
        police-station,
        fuel-station,
        dealership,
        farm,
      ]
    passengers: [A nurse, A tourist, A farmhand, A student, A salesman, A musician]
    payPer100Metres: 15
    metresPerSecond: 6
