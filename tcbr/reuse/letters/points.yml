# The English of reviews, model-written. Lists are written as words.yml explains.

# What a guest may write about. `praised` and `faulted` are what a reply calls it; without one, it is never said.
# `called` has other names, by a pattern in her words. One of `faulted_parts` is named if she faulted nothing else of it.
# If she praised it with one of its `qualities`, it is `described` with that word.
# If she says that there was none, the reply speaks of the lack of its `lacked`.
# A point `within` another is named in its place, or as the other if the reader cannot tell them apart.
# `words` show which point a sentence of a past reply is about.
points:
  service:
    praised: the service
    faulted: the service
    faulted_parts: {"english|language": the language difficulty, "front (desk|office)|reception": the service at reception,
      "house ?keep|maid": the housekeeping service, "waiter|waitress|server": the table service,
      "complain": the handling of your complaint}
    described: our … staff
    qualities: friendly, helpful, courteous, polite, attentive, welcoming, professional, caring, hospitable
    words: staff*, service, services, receptionist*, front desk, front office, manager, waiter*, employee*,
      personnel, host, hosts, owner, hospitality
  manner: {faulted: the way you were treated, within: service, words: "rude*, attitude, behavio*, staff treated"}
  slowness: {faulted: the slow service, within: service, words: "delay*, slow service"}
  room service: {praised: the room service, faulted: room service, lacked: room service,
    within: service, words: "room service, room services, rooms service, rooms services"}
  honesty: {praised: the honesty of our team, words: "honesty, integrity"}
  privacy: {praised: the privacy, faulted: the lack of privacy, words: privacy}
  upgrade: {praised: your upgrade, words: "upgrade, upgraded"}
  reception area: {faulted: the reception area, words: "reception area, lobby, entrance"}
  cleanliness:
    praised: the cleanliness of the hotel
    faulted: the cleanliness
    words: clean*, unclean*, dirt*, dust*, stain*, spotless*, immaculate*, hygien*, unhygienic, housekeeping, house keeping
  smell: {faulted: the smell, faulted_parts: {"smok|cigar|tobacco": the smell of smoke}, words: "smell*, odour, odor"}
  pests:
    faulted: the pests that you found
    called: {"roach|bug|rats?\\b|mouse|mice": the pests that you found, mosquito: the mosquitoes, flies: the flies, insect: the insects, monkey: the monkeys}
    words: pest*, cockroach*, bugs, bedbug*, mosquito*, insect*
  noise: {praised: the peace and quiet, faulted: the noise, words: "noise*, noisy, soundproof*"}
  room:
    praised: the room
    faulted: the room
    described: the … room
    qualities: spacious, comfortable, cosy, cozy, clean, spotless, quiet, well furnished, well appointed
    words: room, rooms, suite, bedroom*, accommodation
  room size: {faulted: the size of the room, within: room, words: "room size, size of the room, size of room"}
  windows:
    faulted: the windows
    lacked: a window
    called: {"ventilat|stuffy|suffocat": the ventilation, curtain: the curtains, "dark|light": the lack of daylight}
    within: room
    words: window*, ventilation, curtain*
  doors: {faulted: the doors, called: {key: the room key, lock: the door lock}, within: room, words: "door, lock, locks, key card*"}
  furniture: {faulted: the furniture, called: {"closet|storage": the storage space}, within: room,
    words: "furniture, sofa, sofas, wardrobe, cupboard"}
  wiring:
    faulted: the electrical fittings
    called: {"light|lamp|bulb": the lighting, "socket|plug|charg": the power sockets}
    within: room
    words: wiring, electrical*, socket*, plug point*, lighting
  bed:
    praised: the bed
    faulted: the bed
    faulted_parts: {pillow: the pillows}
    described: the … bed
    qualities: comfortable
    words: bed, beds, mattress*, pillow*
  extra bed: {faulted: the sleeping arrangements, called: {"crib|baby": the cot, "(extra|additional) (bed|mattress)": the extra bed}, words: "extra bed, extra beds, additional bed, extra mattress"}
  linen: {faulted: the linen, called: {"sheet|linen|blanket": the linen, towel: the towels}, words: "linen*, bed sheet*, bedsheet*, sheets, towel*, blanket*"}
  bathroom:
    praised: the bathroom
    faulted: the bathroom
    described: the … bathroom
    qualities: clean, spotless, spacious, modern
    words: bathroom*, bath room*, washroom*, wash room*, toilet, toilets, shower, showers
  hot water:
    faulted: the water supply
    lacked: hot water
    called: {"hot|warm|geyser|cold|cool|temperature": the hot water supply}
    words: hot water, warm water, water supply, geyser*
  toiletries: {faulted: the toiletries, lacked: toiletries, words: "toiletr*, soap, shampoo"}
  breakfast:
    praised: the breakfast
    faulted: the breakfast
    described: the … breakfast
    qualities: delicious, tasty, generous
    within: food
    words: breakfast*
  food:
    praised: the food
    faulted: the food
    described: the … food
    qualities: delicious, tasty, fresh
    words: food, foods, dinner, lunch, meal, meals, menu, cuisine, dishes
  food prices: {faulted: the menu prices, called: {"mini.?bar": the minibar prices}, within: value, words: "menu prices, food prices"}
  restaurant: {praised: our restaurant, faulted: the restaurant, lacked: a restaurant, within: food, words: "restaurant, restaurants, kitchen, coffee shop, dining"}
  tea: {faulted: the tea, called: {tea: the tea, coffee: the coffee}, within: food, words: "tea, coffee"}
  bar: {praised: the bar, faulted: the bar, called: {"mini.?bar": the minibar}, lacked: a bar, words: bar}
  kettle: {faulted: the tea and coffee supplies, called: {kettle: the kettle}, lacked: a kettle, words: "kettle, kettles, tea maker, coffee maker"}
  drinking water: {faulted: the drinking water, words: "drinking water, water bottle*, bottled water, mineral water"}
  location:
    praised: our location
    faulted: the location
    described: our … location
    qualities: central, convenient, peaceful
    words: location, located, situated, locality
  access:
    faulted: the approach to the hotel
    called: {sign: the signs to the hotel, "(to find|finding|locate|identify)\\b": how hard the hotel is to find}
    within: location
    words: approach road, signage
  view:
    praised: the view
    faulted: the view
    lacked: a view
    described: the … view
    qualities: beautiful, stunning, spectacular, breathtaking, scenic, panoramic
    words: view, views
  grounds: {praised: the grounds, faulted: the grounds, called: {garden: the garden, lawn: the lawn, terrace: the terrace}, words: "grounds, garden*, lawn*, terrace"}
  nature: {praised: the natural surroundings, words: "nature, natural surroundings"}
  beach: {praised: the beach, faulted: the beach, words: "beach, beaches"}
  parking: {praised: the parking, faulted: the parking, lacked: parking, words: "parking, car park"}
  transfer: {praised: the travel arrangements, faulted: the transport arrangements, called: {travel desk: the travel desk, valet: the valet parking},
    words: "pick up, pickup, pick-up, airport transfer, shuttle, travel desk"}
  lift: {praised: the lift, faulted: the lift, lacked: a lift, words: "lift, lifts, elevator*"}
  stairs: {faulted: the stairs, words: "stairs, staircase"}
  pool: {praised: the pool, faulted: the pool, lacked: a pool,
    faulted_parts: {towel: the pool towels, "chair|lounger|sun ?bed": the pool loungers},
    described: the … pool, qualities: "clean, beautiful", words: "pool, swimming pool"}
  gym: {praised: the gym, faulted: the gym, lacked: a gym, words: "gym, fitness centre, fitness center"}
  spa: {praised: the spa, faulted: the spa, words: "spa, massage*"}
  activities: {praised: the activities, faulted: the leisure facilities,
    called: {"live music": the live music, "entertain|shows": the entertainment, "bonfire|camp ?fire": the bonfire},
    words: "activities, bonfire, play area"}
  events: {praised: our event arrangements, faulted: the arrangements for your event, words: "banquet*, conference*"}
  laundry: {praised: the laundry, faulted: the laundry service, words: "laundry, laundry service"}
  wifi: {praised: the Wi-Fi, faulted: the Wi-Fi, lacked: Wi-Fi, words: "wifi, wi-fi, wi fi, internet"}
  signal: {faulted: the mobile signal, words: "mobile signal, mobile network"}
  telephone: {faulted: the telephone, called: {"hung up|answer|pick": the handling of your calls},
    words: "telephone, intercom, phone line*"}
  television: {faulted: the television, words: "tv, television"}
  air conditioning: {faulted: the air conditioning, words: "air condition*, air-condition*, aircondition*, aircon, air con, ac, a/c"}
  heating: {faulted: the heating, lacked: heating, words: "heating, heater*, radiator*"}
  power: {faulted: the power supply, words: "power cut*, power failure*, power back*, electricity, generator"}
  facilities: {praised: the facilities, faulted: the facilities,
    called: {first.aid|medicine: first aid supplies, '(\bno|missing|without|lack of)( \w+){0,2} (fridge|refrigerator)': the lack of a fridge},
    words: "facilities, amenit*"}
  ambience: {praised: the ambience, faulted: the ambience, words: "ambien*, ambian*, atmosphere, decor"}
  upkeep: {praised: the upkeep of the hotel, faulted: the upkeep of the hotel,
    faulted_parts: {"damp|seepage": the damp}, words: "maintenance, maintained, upkeep, renovation, renovated, makeover, refurbish*"}
  building work: {faulted: the building work, words: "building work*, construction, renovation work*"}
  value:
    praised: the value for money
    faulted: our prices
    words: value for money, value, price, prices, priced, pricing, expensive, affordable, tariff*, rate, rates, charges
  check-in: {praised: the smooth check-in, faulted: the check-in, words: "check-in, check in, checkin"}
  check-out: {faulted: the check-out, words: "check-out, check out, checkout"}
  booking: {faulted: the handling of your booking,
    called: {"book|reserv|confirm|cancel": the handling of your booking, "room|bed": the allocation of your room},
    words: "booking, reservation"}
  advertising: {faulted: the way the hotel was described, words: "advertis*, photos, pictures"}
  bill: {faulted: your bill, called: {cancel: the cancellation charge, "extra|hidden|additional": the extra charges},
    words: "bill, billing, invoice, overcharg*, extra charge*"}
  refund: {faulted: the refund process, within: bill, words: "refund*"}
  payment: {faulted: the payment arrangements, within: bill, words: "payment*"}
  safety: {faulted: safety and security, words: "unsafe, safety, stolen, theft"}
  tips: {faulted: the pressure to tip, within: service,
    words: "ask* for tip*, ask* for a tip, ask* a tip, ask* tip*, expect* tip*, expect* a tip, demand* tip*, demand* a tip,
      demand* for tip*, want* tip*, want* a tip, for tips, getting tips, unless you tip, unless tipped"}
  selling: {faulted: the sales approaches, words: "timeshare*, time share*, time-share*, hard sell, hawkers, touts"}
  vegetarian menu: {praised: our vegetarian menu, faulted: the vegetarian menu, within: food,
    words: "only veg*, veg only, vegetarian only, pure veg*, purely veg*, completely veg*, strictly veg*, veg hotel,
      vegetarian hotel, no non veg*, no non-veg*, no nonveg*, no meat"}
  precautions:
    praised: our safety precautions
    faulted: our safety precautions
    called: {"mask|covid|distancing": our health precautions, "secur|guard|cctv": the security arrangements}
    words: precaution*, covid protocol*, covid norms, covid guidelines, covid rules, covid safety, safety protocol*,
      safety measures, safety procedures, social distancing, wear* mask*, wear* a mask, without mask*, no mask*
  illness: {faulted: your illness, words: "food poisoning, unwell, illness"}
# A guest's other words for a point. With its `words`, they bear out the reader when it finds an opinion of it.
signs:
  service: reception, management, managers, boy, boys, guy, guys, people, team, crew, bellboy*, concierge, stuffs,
    unprofessional, unhelpful, response
  manner: arrogan*, unfriendly, impolite, discourteous, misbehav*, behave*, surly, insult*, shout*, argu*, abus*,
    humiliat*, disrespect*, ill-mannered, manners, courtesy, smil*, least bothered, indifferent
  honesty: honest, returned, lost, forgot*, left behind, wallet, purse
  privacy: knock*, barged, walked in, walked into, entered, intru*, peep*, see into
  upgrade: upgrad*, up-grad*
  nature: natural, forest*, woods, pines, pine, trees, birds, greenery, fresh air, hills, mountains, wilderness
  beach: sand, seaweed, palapa*
  building work: renovation*, renovating, remodel*, drilling, hammering, workers, workmen, scaffold*, repair work
  slowness: slow, slowly, wait, waited, waiting, took ages, long time, lot of time, reminders
  room service: room-service, roomservice, in-room dining
  reception area: reception, foyer
  cleanliness: filth*, grubby, grimy, hygen*, unhygen*, unwashed, untidy, messy, neat, tidy, sanitis*, sanitiz*,
    cobweb*, mould*, mold*
  smell: stink*, stank, stench, musty, smelt, odours, foul, reek*, smoke, smoking
  pests: ants, flies, rat, rats, mice, mouse, lizard*, spider*, roach*, monkey*, bitten, bites
  noise: loud*, sound, sounds, quiet, peace*, calm, silent, serene, tranquil, honk*, horns, disturb*, drilling,
    hammering, barking, sound proof*
  room: suites, cottage*, villa, villas, penthouse, tent, tents
  room size: small, smaller, tiny, cramped, compact, congested, poky
  windows: windowless, stuffy, suffocat*, daylight, sunlight, natural light
  doors: doors, latch*, key, keys
  furniture: furnitures, furnishing*, chair, chairs, drawer*, hangers, upholstery
  wiring: lights, lamp*, bulb*, switch, switches, wires, charging point*, dim, dimly, spark*
  bed: bedding
  extra bed: cot, cots, crib, rollaway
  linen: bedcover*, bed cover*, quilt*, duvet*, pillow cover*, pillowcase*
  bathroom: bath, restroom*, flush*, basin, washbasin, sink, commode, bathtub, tap, taps,
    faucet*, drain*, plumbing
  hot water: cold water, running water, no water, lukewarm water
  toiletries: soaps, toilet paper, toilet roll*, dental kit, toothbrush*, toothpaste, slippers, hair dryer*, hairdryer*
  breakfast: break fast
  food: buffet, dish, cuisines, snacks, taste, tasty, tasteless, delicious, veg, vegetarian, chicken, cooking, cooked
  food prices: overpriced, over priced, expensive, costly, pricey
  restaurant: resturant, restuarant, restraunt, cafe, café, canteen, cafeteria
  bar: cocktail*, beer, pub
  kettle: sachet*, tea bags
  drinking water: bottle of water, bottles of water
  location: near, nearby, close to, far from, far away, walking distance, walkable, proximity, centrally, heart of,
    surroundings, neighbo*
  access: approach, reaching, lane, hard to find, difficult to find, difficult to locate, sign board*, steep
  view: scenery, overlook*
  grounds: greenery, campus, orchard*
  parking: valet, to park, parked, car, cars
  transfer: airport drop, transport*, taxi, cab, driver
  stairs: steps, climb*
  gym: treadmill*, fitness
  spa: sauna
  activities: games, campfire, entertainment, live music, performance*
  events: wedding, function, party
  laundry: ironing
  telephone: phone, phones, telephones
  television: t.v, tvs, channels
  air conditioning: a.c, acs, airconditioner*, cooling
  heating: blower*, heated
  power: power, backup
  facilities: facility, ameneties, aminities, fridge, refrigerator, locker, first aid, first-aid, medicine*
  ambience: interior*, vibe*, architecture, décor, decorat*, environment
  upkeep: old, dated, outdated, tired, shabby, run down, rundown, worn, rusty, peeling, damp*, seepage, paint*,
    maintain*, mainten*, repair*, facelift, face lift
  value: overpriced, over priced, costly, pricey, cheap*, cost, worth, rent, economical, reasonabl*, money
  check-in: checking in, checked in
  check-out: checking out, checked out
  booking: bookings, reserved, confirm*, sold out, overbook*, cancel*
  advertising: website, web site, photo, photograph*, pics, picture, images, misleading, deceptive
  bill: bills, billed, charged, charging, extra money, hidden charge*, taxes
  refund: money back, deposit
  payment: credit card*, debit card*, cash
  safety: stole, steal*, thief, thieves, robbed, danger*, harass*, assault*, molest*, groped, grabbed, threat*
  illness: sick, vomit*, stomach, diarrh*
# A complaint about one of these is answered first, and never with a stock apology.
grave: [safety, illness]
# A complaint about safety is a mere worry if it has no word of `harm`, and has one of `precautions` or denies a `watch`.
# A guard who is there may be the one who did the harm.
watch: security, secure, guard, guards, watchman
harm: stole*, steal*, theft, thie*, rob*, missing, lost, took, taken, gone, disappear*, vanish*, broke*, burgl*, attack*,
  assault*, harass*, molest*, grop*, grab*, touch*, follow*, threat*, push*, hit, beat*, slap*, punch*, drunk*, entered,
  peep*, fell, fall, slipped, tripped, injur*, hurt, cut, burn*, shock*, bit, bitten, police, hospital, doctor
precautions: lack of security, poor security, lax security, cctv, mask, masks, covid, distancing, sanitis*, sanitiz*, fire exit*,
  extinguisher*, smoke detector*, smoke alarm*, slippery, railing*, handrail*, lifeguard*
# How she was dealt with comes before what she says of things.
personal: [manner, honesty, privacy, booking, advertising, refund, events]
# The name of one of these would only repeat that of its whole.
never_beside_whole: [slowness, room service, room size, breakfast, food prices]
# A hotel notes a complaint about one of these, but does not apologise for it by name.
unregretted: [value, food prices, location, vegetarian menu]
# A pleased guest's passing remark on one of these is not answered.
unchangeable: [location, room size]
# A complaint about one of these things is about its cleanliness, if it has one of those words.
cleanable: [room, bathroom, linen, restaurant, pool]
dirt: cleanliness, cleaning, cleaned, cleaner, not clean, n't clean, not very clean, not so clean,
  unclean*, dirt*, filth*, dust*, stain*, hygien*, unhygienic, grubby, grimy, mould*, mold*, unwashed
# A complaint with none of these words may be only a plain fact.
fault_words: not, no, never, n't, dont, didnt, doesnt, wasnt, without, lack*, limited, less, only, too, poor*, bad*, worst, worse,
  terrible, horrible, awful, dreadful, pathetic, dirty, filthy, stain*, smell*, slow, delay*, rude, unhelpful, expensive, costly,
  overpriced, pricey, small, tiny, cramped, old, dated, tired, noise, noisy, loud, broken, leak*, uncomfortable, difficult, hard,
  average, need, needs, needed, require*, improve*, should, could, avoid*, problem*, issue*, disappoint*, unfortunately, sadly
# A verdict in one of these words is seldom meant as a complaint.
lukewarm: ok, okay, fine, decent, acceptable
# A reservation that is followed by one of these, after "not" or "no", is one that she has shrugged off.
shrugs: bother*, mind, matter, problem, issue, big deal, impact, affect*, annoy*, disturb*, trouble*
# So is one that is followed by one of these.
forgiving: but worth, but it is worth, but it's worth, but its worth, but it was worth, but well worth, which is fine, which was fine,
  that's fine, that is fine, that's ok*, that is ok*, understandable
# What follows one of these patterns is what she liked best, or her chief or only complaint.
singling_out:
  praise: ["(?<!in the )(?<!on the )best (thing|part|bit|feature|aspect)s?", usp, "high point", "highlights?", "plus point", "most of all",
    "(only|one) (good|positive|nice) (thing|point|part)", "only (plus|positive|advantage|saving grace)",
    "(liked?|loved?) (the )?(most|best)", "(outstanding|standout) (thing|feature|fact|part)", "main (reason|attraction)"]
  complaint: ["(only|biggest|main|one big|major|worst) (real |small |minor |slight |little )?(issue|problem|complaint|drawback|\
      downside|negative|concern|disadvantage|con|minus|gripe|criticism|disappointment|niggle|let.?down|flaw)s?",
    "worst (thing|part|of all)", "(?<!not )(the|but) only thing"]
# The reader puts a point that it was not taught under one of these.
catch_alls: [service, manner, food, restaurant, breakfast, cleanliness, beach, other]
# One of these points is not the hotel's if one of the `eateries` is said to be `elsewhere`.
eating: [food, restaurant, bar, breakfast]
eateries: restaurant*, cafe*, café*, eater*, bars, pubs, bistro*, diner, deli, bakery
elsewhere: nearby, near by, close by, closeby, opposite, across the road, across the street, next door, around the corner,
  round the corner, down the road, down the street, in the area, around the hotel, walking distance
# A complaint about one of the first is seldom misnamed. The others are often only where or when something else went wrong.
broad: [room, bathroom, restaurant, breakfast, food, facilities, upkeep, cleanliness, manner, slowness]
often_misread: [booking, check-out, location, beach, reception area, activities, windows, transfer]
# If she also praised one of these, a reply speaks of only some aspects of it.
many_sided: [service, room, food, breakfast, bathroom, location, pool, facilities, beach]
# A guest who speaks of one of these points, with none of the `lodging` words, may be a visitor who did not stay.
visiting: [food, restaurant, bar, events]
# So may one who has these words, or who complains of one of the `turned_away` points.
not_lodging: didn't stay, did not stay, never stayed, not staying, non resident, non-resident, sold out, overbooked
turned_away: [booking, refund]
lodging: stay*, room*, suite*, cottage*, accommodation, night, nights, bed, beds, bathroom*, slept, sleep*, breakfast*,
  check in, check-in, checkin, checked, check out, checkout, trip, holiday*, vacation
# What a reply calls an occasion that she says was her own or her family's.
occasions: {honeymoon: your honeymoon, anniversary: the anniversary celebration, birthday: the birthday celebration,
  wedding: such a special occasion, marriage: such a special occasion, event: your event, conference: your conference}
# One that belongs to one of these is not hers.
outsiders: friend*, cousin*, colleague*, relative*, niece*, nephew*
# A review with one of these patterns is by a guest who has come back. {here} stands for "at this hotel" and the like.
been_before:
  - (my|our|the|a) {nth} (stay(?! in (?!this))|(visit|time) ({here}|staying))
  - (this|it)('s| is| was) (my|our) {nth} (visit|time)(?= ?[.,!]| at )
  - (i|we)('ve| have| had)?( already)? (stayed|been) ({here} (twice|thrice|before|again|(?!a )\w+ times|a (few|couple of) times)|(twice|thrice|again|\w+ times) {here})
  - (i|we) always stay {here}
  - (am|are|'m|'re)( an?)? (regular|frequent|repeat) (guest|customer|visitor)s? {here}
  - (i've|we've|have) been (staying|coming) {here}
  - (i|we)('ve| have)( already)? stayed (twice|thrice|\w+ times) at
  - (revisited|again stayed) ({here}|the|this)
# A name beside one of these is that of an animal.
pets: dog, dogs, doggo*, pup, puppy, puppies, cat, cats, kitten*, pet, pets
# A thing that was one of these did not exist, and one of those could not be used.
absent: not available, unavailable, not provided, not there, n't built, not built, n't ready, not ready
shut: closed, shut, not open, under construction, under renovation, out of order
# A guest who denies one of these, or says one of those, is asked for another chance and not expected back.
coming_back: stay again, stay here again, stay there again, stay here, come again, come back, go back, going back, be back,
  return, returning, book again, visit again, recommend
farewells: never again, bye bye, goodbye, look elsewhere, stay elsewhere, give it a miss, give this a miss
# The reader takes these sayings at their word, so each pattern is put plainly before it reads.
idioms:
  hot (and|&|n) cold(?= (running )?water): hot
  (bent|bend|bends|bending) over backwards?: did everything to help
# These points' signs can mean little else, so one of them in an opinion is nearly proof of its point.
unmistakable: [noise, pests, smell, hot water, wifi, parking, air conditioning, lift, television, heating, pool,
  safety]
# The reader's label for an opinion of the whole stay.
overall: stay
# A reply may mention this point in passing, as in "we work to improve our service".
in_passing: service
