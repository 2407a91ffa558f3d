# The English of letters, model-written. Entries are parted by commas, and a final * stands for any ending.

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
    qualities: friendly, helpful, courteous, polite, attentive, welcoming, professional, caring, hospitable, honest
    words: staff*, service, services, receptionist*, front desk, front office, manager, waiter*, employee*,
      personnel, host, hosts, owner, hospitality
  manner: {faulted: the way you were treated, within: service, words: "rude*, attitude, behavio*, staff treated"}
  slowness: {faulted: the slow service, within: service, words: "delay*, slow service"}
  room service: {praised: the room service, faulted: room service, lacked: room service,
    within: service, words: "room service, room services"}
  honesty: {praised: the honesty of our team, words: "honesty, integrity"}
  privacy: {praised: the privacy, faulted: the lack of privacy, words: privacy}
  upgrade: {praised: your upgrade, words: "upgrade, upgraded"}
  reception area: {faulted: the reception area, words: "reception area, lobby, entrance"}
  cleanliness:
    praised: the cleanliness of the hotel
    faulted: the cleanliness
    words: clean*, unclean*, dirt*, dust*, stain*, spotless*, immaculate*, hygien*, unhygienic, housekeeping, house keeping
  smell: {faulted: the smell, words: "smell*, odour, odor"}
  pests:
    faulted: the pests that you found
    called: {"roach|bug|rats": the pests that you found, mosquito: the mosquitoes, flies: the flies, insect: the insects, monkey: the monkeys}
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
    words: bathroom*, washroom*, toilet, toilets, shower, showers
  hot water:
    faulted: the water supply
    lacked: hot water
    called: {"hot|warm|geyser|cold|cool|temperature": the hot water}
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
    called: {"sign|find|locate|identify": the signs to the hotel}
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
  events: {praised: the arrangements for your event, faulted: the arrangements for your event, words: "banquet*, conference*"}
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
  precautions:
    faulted: our safety precautions
    called: {"mask|covid|distancing": our health precautions, "secur|guard|cctv": the security arrangements}
    words: precaution*
  illness: {faulted: your illness, words: "food poisoning, unwell, illness"}
# A guest's other words for a point. With its `words`, they bear out the reader when it finds an opinion of it.
signs:
  service: reception, management, managers, boy, boys, guy, guys, people, team, crew, bellboy*, concierge, stuffs,
    unprofessional, unhelpful, response, tip, tips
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
    cobweb*, mould*, mold*, mask, masks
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
  bathroom: bath, bath room*, wash room*, restroom*, flush*, basin, washbasin, sink, commode, bathtub, tap, taps,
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
unregretted: [value, food prices, location]
# A pleased guest's passing remark on one of these is not answered.
unchangeable: [location, room size]
# A complaint about one of these things is about its cleanliness, if it has one of those words.
cleanable: [room, bathroom, linen, restaurant, pool]
dirt: cleanliness, cleaning, cleaned, cleaner, not clean, n't clean, not very clean, not so clean,
  unclean*, dirt*, filth*, dust*, stain*, hygien*, unhygienic, grubby, grimy, mould*, mold*, unwashed
# A verdict in one of these words is seldom meant as a complaint.
lukewarm: ok, okay, fine, decent, acceptable
# A reservation that is followed by one of these, after "not" or "no", is one that she has shrugged off.
shrugs: bother*, mind, matter, problem, issue, big deal, impact, affect*, annoy*, disturb*, trouble*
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
  wedding: the wedding, marriage: the wedding, event: your event, conference: your conference}
# A name beside one of these is that of an animal.
pets: dog, dogs, doggo*, pup, puppy, puppies, cat, cats, kitten*, pet, pets
# A thing that was one of these did not exist, and one of those could not be used.
absent: not available, unavailable, not provided, not there, n't built, not built, n't ready, not ready
shut: closed, shut, not open, under construction, under renovation, out of order
# A guest who denies one of these, or says one of those, is asked for another chance and not expected back.
coming_back: stay again, stay here again, stay there again, stay here, come again, come back, go back, going back, be back,
  return, returning, book again, visit again, recommend
farewells: never again, give it a miss, give this a miss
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

reply:
  greetings: dear, hi, hello, hey, good morning, good afternoon, good evening, namaste
  anyone: guest, guests, valued guest, valuable guest, sir/madam, sir / madam, sir/ madam, sir or madam, traveller, traveler,
    reviewer, customer, patron, there
  closings: thanks and regards, thanks & regards, thanks& regards, thanks n regards, regards, best wishes, warm wishes,
    sincerely, yours faithfully, yours truly, all the best
  before_closing: with, kind, kindest, best, warm, warmest, high, heartiest, yours, very, thanks and, thanks &, thank you and
  # Review sites allow no contact details in a reply, so a signature ends before them.
  contact: tel, telephone, phone, ph, mobile, mob, email, e-mail, contact, www, http*
  colleagues: the team
  unsigned: The Management
  plain_greeting: "Dear Guest,"
  # What a sentence does. It may do several things.
  acts:
    thanks: thank*, grateful, gratitude, we appreciate, i appreciate, really appreciate, greatly appreciate, much appreciate
    glad: glad, delighted, pleased, happy to know, happy to hear, happy to learn, happy to read, happy to note, happy that,
      happy you, thrilled, elated, overjoyed, pleasure to know, pleasure to read, pleasure to hear, good to know, good to hear,
      great to hear, great to know, lovely to hear, lovely to read, wonderful to hear, nice to know, heartening
    sorry: sorry, apolog*, regret*
    act: improv*, look into, looking into, looked into, corrective, take up, taken up, take this up, seriously, address*,
      do better, put right, put things right, work on, rectif*
    note: noted, taken note, made a note
    cheer: motivat*, encourag*, inspir*, made our day, means a lot, mean a lot, means a great deal, share your kind, pass on your kind,
      share your comments, share your feedback, shared with, shared your
    close: forward, hope to, hope you will, hope that you will, hope we, hope that we, another chance, another opportunity,
      love to welcome, love to host, love to have, love to see, see you, you again, you back, next visit, next stay
  # These suit only a guest who was pleased, and those only one who was not.
  warm: big thank*, enjoy*, liked, loved, kind words, kind review, kind comments, kind feedback, compliment*, praise*, appreciation,
    appreciated, appreciating, appreciative, positive, wonderful, lovely, great review, great feedback, great stay, great experience,
    great time, good stay, good time, good experience, excellent, fantastic, amazing, pleasant, memorable, comfortable,
    pleasure, rating, satisfied, impressed, generous, encouraging, motivat*, same, nice, happy, delight*, continue*, another wonderful
  contrite: inconvenien*, disappoint*, concern*, issue*, problem*, fell short, fall short, fallen short, shortcoming*, lapse*,
    mistake*, let you down, unpleasant, not meet, not live up, not up to, not enjoy, not satisf*, not happy, unhappy, better,
    chance, regain, restore, trouble*, discomfort, attention, assure*, point*, suggestion*, honest, candid, constructive,
    frank, wrong, right, should, deserve*, dissatisf*, corrective, seriously, look into, looking into, looked into, rectif*, address*
  cues:
    # These are too much for a guest who was only partly pleased.
    effusive: thrilled, delighted, elated, overjoyed, wonderful, lovely, so pleased, so glad
    # And these for one who was pleased on the whole.
    abject: chance, went wrong, better stay, things right, seriously
    # An apology with one of these is for part of a stay.
    partial: some things, parts of, not everything, not all
    # These are only for a stay that went badly.
    profuse: extremely sorry, very sorry, really sorry, deeply, such a disappointment, unpleasant
    # These make too little of a stay that went badly.
    slight: inconvenience, shortcoming*
    # These say that there was more than the points named.
    open_ended: including, in particular
    # These follow other complaints.
    further: as well, too
    # A guest who found fault is thanked for telling, not for staying.
    telling: feedback, review*, comments, writ*, telling, sharing, share
    # These are not said to a visitor.
    stayed: stay*
    whole_stay: stay, stayed, experience, visit, time
    # An unhappy guest is asked to come back, never expected to.
    humble: chance, opportunit*
    resolute: we will, i will, and will, we shall, seriously
    # These speak of points that she made.
    pointed: highlighted, raised, pointed out, concern, concerns, issues
    # These are too much for one small complaint.
    grim: corrective, seriously, concerns, issues
  # A past sentence that opens in one of these ways lends its opening to this review's points.
  openings:
    (We are|We're|I am|I'm) (\w+ly |very |so )?(glad|delighted|pleased|happy|thrilled)( to (know|hear|learn|note|read))?:
      [" that you liked {points}.", " that you appreciated {points}.", " that you enjoyed your stay with us and liked {points}.",
        " that you appreciated {points} during your stay.", " that you enjoyed your stay, and especially appreciated {points}."]
    (We are|We're|I am|I'm) (\w+ly |very |so )?sorry( to (know|hear|learn|note|read))?:
      [" that you were disappointed by {points}.", " that you were not happy with {points}.",
        " that your stay was such a disappointment.", " that some things fell short of your expectations.",
        " that some things fell short of your expectations, in particular {points}.",
        " that your stay was such a disappointment, and apologise in particular for {points}."]
    Please accept (our|my) (sincere |sincerest |deepest )?apologies|(We|I) (\w+ly )?apologi[sz]e:
      [" for the disappointment caused by {points}.", " for the unpleasant experience that you had with us.",
        " for the unpleasant experience that you had during your stay.",
        " for the unpleasant experience that you had with us, and in particular for {points}.",
        " for the unpleasant experience that you had during your stay, and in particular for {points}."]
    Thank you( so much| very much)?(?= for (choosing|staying)):
      [" for choosing us for {points}, and for taking the time to write this review."]
    (We|I) (will|shall)( \w+ly)?(?= (share|pass|convey)):
      [" pass on your kind words to {points}.", " share your kind words with {points}."]
    (We|I) have (\w+ly )?(noted|taken note of|made a note of):
      [" your comments about {points}, and will look into them with the team.",
        " what you say about {points}, and will work to improve.",
        " all of your comments, including those about {points}, and will look into them with the team.",
        " your comments about {points} as well, and will look into them with the team.",
        " your comments about {points}.",
        " all of your comments, including those about {points}.",
        " what you say about {points} too, and will work to improve.",
        " your other comments too, including those about {points}, and will look into them with the team."]
  # A sentence opens with one of these, once a missing subject is put back.
  subjects: we, cleanliness, i, thank*, many thanks, please, it, your, our, my, the, every*, comments, reviews, feedback, on behalf, a, you
  missing_subject: {Look: We, Hope: We, Will: We, Would: We, Assure: We, Looking: We are, Glad: We are, Happy: We are, Sorry: We are}
  # Most replies say "we", so another hotel's sentence is put in the plural.
  plurals: {i am: we are, i'm: we are, i was: we were, i: we, my: our, me: us}
  # A sentence with one of these is about another case: its people, its dates, where it was posted, or what was promised.
  particular: and the team, team and i, constructive, in your recent stay, we welcome you, he, she, him, his, her, mr, mrs, ms, sir, madam, family, friends, wife, husband, kids, children, colleagues,
    holiday, vacation, business, wedding, birthday, honeymoon, anniversary, trip advisor, tripadvisor, advisor, google,
    platform, forum, website, portal, online, social, star, stars, five, four, three, two, first, as always, loyal*, regular,
    preferred, recommend*, mention*, refund*, discount*, voucher*, free, complimentary, upgrade*, offer*, renovat*,
    replac*, install*, repair*, fixed, resolved, rectified, already, investigat*, trained, training, guarantee*, disciplin*,
    contact*, call, email, e-mail, mail, write to me, please write, undersigned, yesterday, today, tomorrow, week*, month*, year*, season,
    greeting*, dear, regards, however, but, also, same time, below, above, following, further to, u, ur, its,
    am sure, are sure, confident, doing so, the same, still, if, even though, although, suggested, organi*, expecting,
    about this, for this, on it, be done
  # Slips that are common in replies, and should not be passed on.
  slips:
    forward to serve: forward to serving
    forward to welcome: forward to welcoming
    forward to host: forward to hosting
    forward to see: forward to seeing
    forward to have: forward to having
    forward for: forward to
    forward in: forward to
    forward welcoming: forward to welcoming
    regret for: regret
    we apologies: we apologise
    in near future: in the near future
    soon in future: soon
    for taking time: for taking the time
    thankyou: thank you
    hope you would: hope you will
    and a wonderful review: and your wonderful review
    we are looking forward: we look forward
    the corrective actions: corrective action
    corrective actions: corrective action
    inconveniences: inconvenience
    with best of: with the best of
    your continuous visits: your next visit
    taking out time: taking the time
    taking the time out: taking the time
    write down: write
    feedback for our hotel: feedback
    in future: in the future
    taking your time out: taking the time
    taking out the time: taking the time
    sparing time: taking the time
    highlighted by you: you have highlighted
    extremely delighted: delighted
    the concern you: the concerns you
    the issue you: the issues you
    the highlighted concern: the concerns you have highlighted
    services excellence: service excellence
    sincere apology: sincere apologies
    the corrective measures: corrective measures
    share the feedback: share your feedback
    welcome the feedback: welcome feedback
    for appreciating the hotel: for your appreciation
    your valuable time to: taking the time to
  # Besides words of the lists above and stop words, what any reply may say without stating a fact.
  courtesy: able accept accommodate achieve acknowledge aim allow appreciate assure attention aware back believe best better
    bring brought care careful cause caused choice choose chose choosing chosen close comment commit committed constant
    constantly continuous continuously count day dedicated deeply definitely deliver department describe detail detailed
    different discuss earn effort endeavor endeavour ensure entire especially esteemed exceed excellence expect expectation
    experience express extremely feedback feel felt fell find found forward frustrating fully future genuinely give given giving
    good great greatly guest happen hard hear heard heart heartfelt help high highlight highly hope host hosting hotel
    immensely importance important indeed input keep kind kindly know known learn leave left let letting level like live long
    look lot love made make matter mean meant measure meet met near necessary need next no not note notice occasion
    occur opinion opportunity part particular particularly pass personally place please possible post pride priority
    property proud provide put raise reach read receive recent recently relevant repeat respective rest return review
    satisfaction say see seeing serve serving service share shared short show sincere sincerely soon spare sparing spend spoil
    spoilt standard stay step strive sure surely take taken taking team tell telling thing think thought time told total
    truly trust try understand utmost valuable value valued view visit want warm warmly way welcome well whole wish word
    work worth write writing written wrote behalf area action effect upset pay paid suit found night sleep slept disturbed
    start treated use gave letting such everything liking including

questions:
  courtesies: hi, hello, dear, please, thanks, thank you, regards, you help, please help, you advise, please advise, you tell me,
    please tell me, let me know, wondering, like to know, want to know, also, one more thing, quick question, a question,
    how are you, any ideas, in advance
  requests: wondering, wondered, like to know, want to know, need to know, tell me, let me know, please advise, please confirm
  pointers: it, that, this, they, them, these, those, one
  question_words: how, what, where, why, who, which, when is, when are, when do, when does, when can, when will
  verbs: can, could, do, does, did, is, are, will, would, may, should, must, am, have
  subjects: i, we, you, there, it, my, the, they, your
  joiners: and, also, plus, oh, finally, lastly
