name: reviews
noun: review
kind: ratings
task: review
prefix: REV
roles: [guest, staff, manager]
needs_approval: true
solution: {name: review, ask: "Tell me about your stay in your own words."}
fields:
  - {name: hotel, type: place}
  - {name: date, type: time}
scale: {low: 1, high: 5, interval: 2}
alerts:
  - {field: overall, values: [1, 2]}
attributes:
  - name: overall
    weight: 0.25
    ask: How was your stay overall?
    aliases: [in general, generally, all in all, on the whole, over all, o/a, altogether, stay, hotel, experience]
    seeds: [overall, stay, recommend, experience, hotel, visit, return]
  - name: cleanliness
    weight: 0.15
    ask: How clean was it?
    aliases: [clean, cleaning, cleanness, hygiene, housekeeping, tidiness, room cleanliness]
    seeds: [clean, cleanliness, cleaner, unclean, dirty, dirt, spotless, spotlessly, immaculate, filthy, filth, grubby,
      grime, grimy, dust, dusty, stain, mould, mouldy, mold, moldy, mildew, hygiene, unhygienic, tidy, vacuum,
      cockroach, roach, bed bug, bedbug]
  - name: location
    weight: 0.15
    ask: How was the location?
    aliases: [loc, area, position, setting, neighbourhood, neighborhood]
    seeds: [location, located, situated, neighbourhood, neighborhood, district, central, centre, downtown,
      distance, walk, stroll, blocks away, minutes away, close to, far from, heart of, proximity, nearby, near, convenient, station, metro, subway,
      tube, tram, bus stop, transport, attractions, sights, sightseeing]
  - name: room
    weight: 0.15
    ask: How was your room?
    aliases: [rooms, rm, bedroom, suite, accommodation]
    seeds: [room, bedroom, bed, bathroom, shower, suite, mattress, pillow, furniture, toilet, bathtub, tub, balcony,
      spacious, air conditioning, tv, fridge, closet, wardrobe]
  - name: service
    weight: 0.15
    ask: How was the service?
    aliases: [staff, customer service, room service, svc, serv, servis]
    seeds: [service, staff, reception, receptionist, front desk, concierge, manager, employee, personnel, doorman,
      doormen, porter, bellman, waiter, waitress, maid, housekeeping, room service, helpful, unhelpful, friendly,
      unfriendly, rude, polite, courteous, attentive, professional, greeted, welcoming, clerk, hospitality, check in, check out, checkin, checkout, owner, host, server, bartender, assist, assistance, smile, apology, apologize, apologise]
  - name: value
    weight: 0.15
    ask: How was the value for money?
    aliases: [value for money, value 4 money, vfm, val, money, price, pricing, cost]
    seeds: [value, price, money, worth, overpriced, pricey, expensive, inexpensive, cheap, affordable, bargain, cost,
      rate, room rate, good deal, great deal, rip off, ripoff, get what you pay for, overcharged]
# The words in which a guest may give an opinion on each aspect: see docs/reviews.md. Words that report a fact
# (small, noisy, central, a view) belong under `features`, `praise` and `complaints`. Those are particulars, which
# enter a review only if the guest chooses them, since her stay may differ.
options:
  things: hotel, place
  occasions: stay, experience, time, visit
  false_friends: friend, friends, situation, situations, attractive, attracted, manage, managed, managing, suit, suits,
    suited, rated, rating, ratings, nearly, conveniences, help, helps, helping
  shunned: rooms, bedroom, prices, rates, a very good value, a good value, a great value,
    an excellent value, price was very good, price was excellent, price was good, price was great, price was not bad,
    price was not great, cleanliness was absolutely, the cleanliness, mostly, not so bad, throughout, location was shocking,
    staff were poor, mixed, flawless, this location, unimpressive, in every way, less helpful, absolute disgrace,
    a good clean, the value for money, value for money was, service was helpful
  uncounted: reception, check-in, room service, breakfast, parking
  related: [[room, cleanliness]]
  aspects:
    overall:
      topics: stay, hotel, experience, overall experience, place to stay, hotel experience, visit
      manners:
        4.6: memorable
        4: comfortable, enjoyable, positive, relaxing
      graded:
        - <in_sum>? <this> (is|was) (a|an) <verdict> place to stay
        - <in_sum>? (this|it) (is|was) (a|an) <verdict> place
      fixed:
        5:
          - i (would|will) (definitely|certainly|absolutely) (stay (here|at this hotel) again|come back|return|be back|be staying here again)
          - i would (stay here again|come back|return) in a heartbeat
          - i (would not hesitate|would love|can not wait) to (stay (here|at this hotel) again|come back|return)
        4:
          - <in_sum>? i would (happily|gladly)? stay (here|at this hotel) again
          - i would (happily|gladly) (come back|return)
          - i would be (happy|glad) to (stay (here|at this hotel) again|come back|return)
        3:
          - i (might|may) stay (here|at this hotel) again
        2:
          - <in_sum>? i (would|will) probably? not (stay|be staying|choose to stay) (here|at this hotel) again
          - i (doubt|do not think) i (would|will) (stay (here|at this hotel) again|come back|return|be back)
          - i (would|will) not (be returning|be back|be coming back|rush back|hurry back)
          - i would not recommend staying (here|at this hotel)
        1:
          - i (would|will) (never|never ever|definitely not|certainly not) (stay|be staying) (here|at this hotel) again
          - i (would|will) never (come back|return|go back) (here|to this hotel)?
          - do not stay (here|at this hotel|in this hotel)
    cleanliness:
      topics: cleanliness, housekeeping, cleaning, hygiene, standard of cleanliness, level of cleanliness,
        standard of cleaning, standard of hygiene, standards of cleanliness, cleanliness of the room, cleaning standards
      mass: cleanliness, housekeeping, hygiene, cleaning, hygiene standards, cleaning standards, standards of cleanliness
      subjects: (<this>|the (whole|entire) <thing>|<the> (hotel)? (room|rooms)|everything)
      qualities:
        5: spotless, immaculate, pristine, sparkling clean, squeaky clean, super clean, gleaming
        4: clean, hygienic, well cleaned, nice and clean, lovely and clean
        2: grubby, unclean, poorly cleaned, badly cleaned
        1.7: dirty, grimy, unhygienic
        1: filthy, filthy dirty, disgustingly dirty, unsanitary, squalid
      manners:
        4: tidy, neat, fresh, well kept, well maintained, well looked after, well cared for
      fixed:
        5:
          - <subject> could not have been (any)? cleaner
        3:
          - <subject> could have been (a bit|a little|slightly) cleaner
        2:
          - <subject> (could|should) (have been|be) (much|a lot|far)? cleaner
          - <subject> <be> not (the cleanest|as clean as (it should (be|have been)|i (would have liked|expected)))
          - <subject> (did|does) not (feel|look|seem) (very|that)? clean
          - <subject> (needed|needs|could have done with|could do with) a (good|proper|thorough|deep) (clean|cleaning)
      features:
        - of: room/rooms/bedroom, bathroom/bathrooms, sheets/linen/linens/bedding, towels
          praise: clean/spotless/immaculate/pristine/sparkling
        - of: room/rooms/bedroom, bathroom/bathrooms/toilet, carpet/carpets/carpeting, sheets/linen/linens/bedding/bedspread,
            towels/towel, shower/bath/tub/bathtub, floor/floors, corridors/corridor/hallways/halls, windows, pool
          complaints: dirty/filthy/grubby/grimy/unclean/not clean, stained, dusty, sticky
        - {of: sheets/linen/linens/bedding, praise: fresh/crisp}
      praise:
        cleaned every day:
          says: The room was cleaned every day.
          cues: cleaned daily, cleaned each day, cleaned everyday, serviced daily, daily cleaning, daily housekeeping
      complaints:
        bad smell:
          says: There was a bad smell.
          cues: musty, smelly, stank, stunk, smelled bad, smelled of, smelt of, smelled like, reeked, odor, odour, stench
        mould: {says: There was mould., cues: "mold, mouldy, moldy, mildew"}
        insects: {says: There were insects., cues: "cockroach, cockroaches, roaches, roach, bed bugs, bedbugs, ants"}
        room not cleaned:
          says: The room was not cleaned.
          cues: room was not cleaned, room had not been cleaned, room was never cleaned, did not clean room
    location:
      topics: location, hotel location, hotel's location
      manners:
        4: convenient, handy
        2: inconvenient, awkward
      qualities:
        5: perfectly located, ideally located, superbly located, perfectly situated, ideally situated,
          perfectly placed, ideally placed, brilliantly located, excellently located
        4: well located, conveniently located, well situated, conveniently situated, well placed, well positioned,
          nicely located, nicely situated
        2: poorly located, badly located, inconveniently located, poorly situated, badly situated, badly placed,
          awkwardly placed
      graded:
        - <this> (is|was) (located|situated)? in (a|an) <verdict> (location|position|spot)
        - <this> (has|had|enjoys) (a|an) <verdict> location
      fixed:
        5:
          - you (can|could) not beat the location
          - <the> location could not (be|have been) more (convenient|perfect)
          - <this> could not (be|have been) better (located|placed|situated)
        2:
          - <the> location <be> not (the most convenient|ideal)
          - <this> (is|was) not in (a good|a great|the best|an ideal|a very good|a convenient) location
      features:
        - of: area/neighbourhood/neighborhood/street/location
          praise: quiet/peaceful, safe, lively/vibrant
          complaints: noisy/loud, run-down/seedy/shabby/dodgy/sketchy/rough, unsafe/not safe/dangerous/scary
      praise:
        very central:
          says: It was very central.
          cues: centrally located, central location, in heart of, right in centre, right in center, close to centre,
            close to center, close to city centre
        near public transport:
          says: Public transport was close by.
          cues: close to metro, close to subway, close to tube, close to station, close to train station, near metro,
            near subway, near tube, near station, close to public transport, close to public transportation,
            walk to metro, walk to subway, walk from metro, metro is close, next to metro
        easy to walk everywhere:
          says: It was easy to get around on foot.
          cues: within walking distance, easy walking distance, walk everywhere, walk to everything, walked everywhere
        near restaurants:
          says: There were restaurants nearby.
          cues: restaurants nearby, close to restaurants, restaurants close by, restaurants in area, nearby restaurants
        near the shops: {says: The shops were close by., cues: "close to shops, close to shopping, shops nearby, near shopping"}
        near the sights:
          says: The sights were close by.
          cues: close to sights, close to attractions, close to main attractions, close to major attractions, near attractions
        near the beach: {says: The beach was close by., cues: "close to beach, right on beach, steps from beach"}
      complaints:
        far from the centre:
          says: It was a long way from the centre.
          cues: far from center, far from city, far from downtown, far from town, far from everything, far from anything,
            far away from city, far away from everything, long way from centre, long way from center
        far from public transport:
          says: Public transport was a long walk away.
          cues: far from metro, far from station, far from subway, far from tube, long walk to station, long walk to metro
        nothing nearby:
          says: There was nothing nearby.
          cues: nothing around, nothing close by, nothing within walking distance, not much around, no restaurants nearby
        on a busy road: {says: It was on a busy road., cues: "busy road, busy street, next to highway, next to motorway"}
    room:
      topics: room, rooms, hotel room, bedroom, accommodation
      manners:
        5: gorgeous, stunning
        4.6: beautiful
        4: comfortable, comfy, attractive, inviting, well appointed, nicely decorated,
          nicely furnished, nicely appointed, tastefully decorated, welcoming
        3: serviceable
        2: uncomfortable, dreary, uninviting, unappealing
        1.5: grim
        1: disgusting, uninhabitable
      fixed:
        4:
          - <the> room had everything i needed
        1:
          - <the> room (was|is) a (complete|total|real)? dump
      features:
        - of: room/rooms/bedroom/suite
          praise: spacious/large/big/huge/roomy/good size/good sized, quiet, modern, bright
          complaints: small/tiny/cramped, dated/old/outdated/tired/shabby/worn/run down, dark/dingy/gloomy, noisy/loud,
            hot/stuffy, cold/freezing, damp
        - of: bed/beds/mattress/mattresses, pillows/pillow
          praise: comfortable/comfy/heavenly
          complaints: hard/rock hard, uncomfortable/not comfortable, lumpy, saggy/sagging
        - of: bathroom/bathrooms
          praise: spacious/large/big/huge/roomy, modern
          complaints: small/tiny/cramped, dated/old/outdated/tired
        - of: shower/water pressure
          praise: powerful/strong
          complaints: weak/low, cold/lukewarm
        - {of: view/views, praise: lovely/great/beautiful/amazing/fantastic/wonderful/stunning/spectacular/nice}
        - {of: walls, complaints: thin/paper thin}
        - {of: furniture/furnishings, complaints: worn/old/dated/shabby/tired}
        - {of: air conditioning/air conditioner/ac/aircon, complaints: "noisy/loud, broken/not working"}
        - {of: wifi/wi-fi/internet, praise: fast, complaints: slow/unreliable/patchy}
      complaints:
        noisy at night:
          says: The room was noisy at night.
          cues: noise at night, noise night, loud at night, kept awake, kept us awake, kept me awake, street noise, traffic noise
        no hot water: {says: There was no hot water., cues: "ran out of hot water, lack of hot water"}
    service:
      topics: service, staff, hotel staff, customer service, hotel service, level of service, standard of service
      mass: customer service, all the staff, all of the staff
      manners:
        4.2: attentive, gracious, caring, charming
        4: friendly, helpful, courteous, professional, welcoming, accommodating, efficient, kind, warm, obliging, polite
        2: unhelpful, unfriendly, indifferent, inattentive, unwelcoming, unprofessional, uninterested, inefficient,
          disinterested, unaccommodating, impersonal, uncaring
        1.4: rude, dismissive
        1: incompetent, useless, non existent, nonexistent
        3: inconsistent, patchy, uneven
      graded:
        - i (received|had|got) <verdict> (customer)? service
        - <the> (service i received|staff i (met|dealt with)) <be> <verdict>
      fixed:
        5:
          - the (hotel)? staff could not (have been|be) (more (helpful|welcoming|accommodating|friendly)|friendlier|kinder)
          - the (hotel)? staff could not (do enough|have done more) (for me|to help)?
          - the (hotel)? staff (went|go) (above and beyond|the extra mile|out of their way to (help|be helpful))
          - nothing was too much trouble for the staff
        4:
          - the staff (looked after|treated) me (very)? well
          - the staff made me feel (very)? welcome
        2:
          - the staff could (have been|be) (much|a lot)? (more (helpful|welcoming|attentive|friendly)|friendlier)
          - the staff did not seem (to care|interested)
        1:
          - the staff could not (have cared less|care less|have been less helpful)
      features:
        - of: staff/employees/personnel/people, reception/front desk/receptionist/receptionists/desk staff/reception staff/front desk staff/desk clerk,
            concierge, manager/management, waiters/waiter/waitress/wait staff
          praise: friendly/welcoming/warm, helpful/accommodating, polite/courteous, attentive, efficient
          complaints: rude/impolite/arrogant, unhelpful/not helpful, unfriendly/not friendly/surly, indifferent/uninterested
        - of: check-in/checkin, room service, service
          praise: quick/fast/prompt/speedy/smooth
          complaints: slow
      praise:
        warm welcome: {says: I was given a warm welcome., cues: "warmly welcomed, greeted warmly, friendly welcome"}
        good local tips:
          says: I was given good local tips.
          cues: great recommendations, good recommendations, restaurant recommendations, good advice, great advice, great tips
      complaints:
        room not ready: {says: The room was not ready when I arrived., cues: "room was not ready, rooms were not ready"}
        requests ignored:
          says: My requests were ignored.
          cues: were ignored, was ignored, nothing was done, no one came, nobody came, never showed up, no response
        no apology: {says: Nobody apologised., cues: "no apologies, did not apologize, did not apologise, never apologized"}
    value:
      topics: value, value for money, value for the money, price, prices, rate, rates, room rate
      mass: value for money, value
      subjects: (<this>|it|<the> (room|rooms|stay))
      qualities:
        4: reasonably priced, well priced
        3: fairly priced
        2: overpriced, over priced, too expensive
        1.4: far too expensive, much too expensive, way too expensive
      graded:
        - (<subject>|this) <be> (a|an)? <verdict> value (for (money|the money|the price))? <summed>?
        - <this> (offers|offered|represents|provides|gives) <verdict> value (for (money|the money|the price))?
        - <the> (price|rate|rates) <be> <verdict> for (what (it was|you get|i got)|the quality)
        - i (got|received) <verdict> value for (my|the)? money
        - i (thought|felt|found) (it|<this>) (was)? <verdict> value (for money)?
      fixed:
        5:
          - (<subject>|this) <be> <sure>? worth every (penny|cent)
          - (<subject>|this) (is|was) (a|an) (real|absolute|great)? (bargain|steal)
          - (you can not beat the (price|value)|i got (far)? more than my money's worth)
        4:
          - (<subject>|this) <be> (well|definitely|certainly)? worth (the (money|price|cost)|what i paid)
          - i got my money's worth
          - <the> (price|prices|rate|rates) <be> (right|very reasonable|very fair)
        3:
          - <the> (price|rate) (is|was) about (right|what it was worth)
          - <subject> (is|was) (a bit|a little|slightly|somewhat) (expensive|pricey)
          - (you get|i got) what (you pay|i paid) for
          - (it|<this>) (is|was) (ok|okay|fine|alright|acceptable|adequate|decent|not bad) for the (price|money)
          - for the (price|money) ,? (it|<this>) (is|was) (ok|okay|fine|alright|acceptable|adequate|decent|not bad)
          - <the> (price|prices|rate|rates) <be> (a bit|a little|slightly|somewhat) (high|steep|on the high side)
        2:
          - (<subject>|this) <be> not (really|quite)? worth (the (money|price|cost)|what i paid)
          - (<subject>|this) <be> not (good|great|very good)? value for money
          - <subject> (<be>|felt|seemed) (rather|very)? (overpriced|too expensive|expensive) for what (it (is|was|offers)|you get|i got)
          - <the> (price|prices|rate|rates) <be> too high (for what (you get|i got))?
          - i (expected|had expected|was expecting) (much|a lot|far)? (more|better) for the (price|money)
          - for the (price|money) ,? i (expected|had expected|was expecting) (much|a lot|far)? (more|better)
          - <subject> cost more than it was worth
          - i (did not get my money's worth|paid too much (for what i got)?)
        1:
          - (<subject>|this|the price) (is|was) (a|an) (complete|total|absolute|utter)? (waste of money|rip off|ripoff)
          - (<subject>|this) <be> (definitely|certainly|absolutely|simply) not worth the (money|price)
          - (<subject>|this) <be> not worth (a penny|the (money|price) at all)
          - <the> (price|prices|rate|rates) <be> (outrageous|extortionate|ridiculous|(far|way|much) too high)
          - do not waste your money (here|on this (hotel|place))?
          - i felt (completely|totally)? (ripped off|cheated)
      features:
        - of: breakfast, parking/valet parking/car park, drinks/bar, food/restaurant, wifi/wi-fi/internet/internet access
          complaints: expensive/overpriced/pricey/pricy/costly
        - {of: "parking, wifi/wi-fi/internet/wireless/internet access", praise: free/complimentary}
        - {of: "drinks, food/restaurant", praise: reasonably priced/inexpensive/affordable/cheap}
      praise:
        breakfast included:
          says: Breakfast was included.
          cues: free breakfast, complimentary breakfast, breakfast was included, breakfast is included, included breakfast
        free upgrade: {says: I was given a free upgrade., cues: "were upgraded, was upgraded, upgraded us, upgraded me"}
      complaints:
        extra charges:
          says: There were extra charges.
          cues: hidden charges, hidden fees, extra fees, resort fee, charged extra, charge extra, additional charges, nickel and dime
        wrong bill: {says: The bill was wrong., cues: "overcharged, charged twice, bill was wrong, double charged"}
