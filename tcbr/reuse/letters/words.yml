# The English of letters, model-written. Entries are parted by commas, and a final * stands for any ending.

# What a guest may write about. `praised` and `faulted` are what a reply calls it; without one, it is never said.
# If she praised it with one of its `qualities`, it is `described` with that word. `akin` points are not both named.
# If she says that there was none, the reply speaks of the lack of its `lacked`. `called` has other names, by her word.
points:
  service:
    praised: the service
    faulted: the service
    described: our … staff
    qualities: friendly, helpful, courteous, polite, attentive, welcoming, professional, caring, hospitable
    words: staff*, service, services, receptionist*, front desk, front office, manager, waiter*, employee*,
      personnel, host, hosts, owner, hospitality, rude*, unhelpful, unfriendly, courteous, attitude, behavio*
  room service: {praised: the room service, faulted: room service, akin: service, words: "room service, room services"}
  reception area: {faulted: the reception area, words: "reception area, lobby, entrance"}
  cleanliness:
    praised: the cleanliness of the hotel
    faulted: the cleanliness
    words: clean*, unclean*, dirt*, filth*, dust*, stain*, spotless*, immaculate*, hygien*, unhygienic, grubby, grim*,
      mould*, mold*, housekeeping, house keeping, tidy, untidy
  smell: {faulted: the smell, words: "smell*, smelt, stink*, stank, stench, odour, odor"}
  pests: {faulted: the pests that you found, words: "cockroach*, bugs, bedbug*, bed bug*, rat, rats, mice, mosquito*, insect*, ants"}
  room:
    praised: the room
    faulted: the room
    described: the … room
    qualities: spacious, comfortable, cosy, cozy, clean, spotless, quiet, well furnished, well appointed
    akin: room size
    words: room, rooms, suite, bedroom*, accommodation
  room size: {faulted: the size of the room, akin: room, words: "room size, size of the room, size of room"}
  extra bed: {faulted: the extra bed, words: "extra bed, extra beds, additional bed, extra mattress"}
  bed: {praised: the bed, faulted: the bed, described: the … bed, qualities: comfortable, words: "bed, beds, mattress*, pillow*"}
  linen: {faulted: the linen, words: "linen*, bed sheet*, bedsheet*, sheets, towel*, blanket*"}
  bathroom:
    praised: the bathroom
    faulted: the bathroom
    described: the … bathroom
    qualities: clean, spotless, spacious, modern
    words: bathroom*, bath room*, washroom*, wash room*, toilet, toilets, shower, showers
  hot water: {faulted: the water supply, lacked: hot water, words: "hot water, warm water, water supply, geyser*"}
  breakfast:
    praised: the breakfast
    faulted: the breakfast
    described: the … breakfast
    qualities: delicious, tasty, generous
    akin: food
    words: breakfast*, break fast
  food:
    praised: the food
    faulted: the food
    described: the … food
    qualities: delicious, tasty, fresh
    akin: breakfast
    words: food, foods, dinner, lunch, meal, meals, menu, cuisine, dishes
  restaurant: {faulted: the restaurant, lacked: a restaurant, akin: food, words: "restaurant, kitchen, coffee shop, dining area, dining room"}
  tea: {faulted: the tea, called: {coffee: the coffee}, akin: kettle, words: "tea, coffee"}
  kettle: {faulted: the kettle, akin: tea, lacked: a kettle, words: "kettle, kettles, tea maker, coffee maker"}
  transfer: {faulted: the transport arrangements, words: "pick up, pickup, pick-up, airport transfer, airport drop*, shuttle, travel desk"}
  laundry: {faulted: the laundry service, words: "laundry, laundry service"}
  telephone: {faulted: the telephone, words: "telephone, intercom, phone line*"}
  drinking water: {faulted: the drinking water, words: "drinking water, water bottle*, bottled water, mineral water"}
  toiletries: {faulted: the toiletries, lacked: toiletries, words: "toiletr*, toileter*, soap, shampoo, dental kit, toilet paper, tissue*"}
  furniture: {faulted: the furniture, words: "furniture, sofa, sofas, wardrobe, cupboard"}
  gym: {faulted: the gym, lacked: a gym, words: "gym, fitness centre, fitness center"}
  stairs: {faulted: the stairs, akin: lift, words: "stairs, staircase"}
  wiring: {faulted: the electrical fittings, words: "wiring, electrical*, socket*, plug point*, switches, lighting"}
  location:
    praised: our location
    faulted: the location
    described: our … location
    qualities: central, convenient, peaceful
    words: location, located, situated, locality
  view:
    praised: the view
    faulted: the view
    lacked: a view
    described: the … view
    qualities: beautiful, stunning, spectacular, breathtaking, scenic, panoramic
    words: view, views
  value:
    praised: the value for money
    faulted: our prices
    words: value for money, value, price, prices, priced, pricing, overpriced, pricey, expensive, costly, affordable,
      worth the money, waste of money, tariff*, rip off, the cost, bargain, rate, rates, rent, charges, exorbitant
  noise: {faulted: the noise, words: "noise*, noisy, loud, soundproof*, sound proof*"}
  wifi: {praised: the Wi-Fi, faulted: the Wi-Fi, lacked: Wi-Fi, words: "wifi, wi-fi, wi fi, internet"}
  air conditioning: {faulted: the air conditioning, words: "air condition*, air-condition*, aircondition*, aircon, air con, ac, a/c"}
  heating: {faulted: the heating, lacked: heating, words: "the heating, no heating, room heating, central heating, heating was, heater*, radiator*"}
  power: {faulted: the power supply, words: "power cut*, power failure*, power back*, electricity, generator"}
  television: {faulted: the television, words: "tv, television"}
  check-in:
    faulted: the check-in
    called: {"check.?out|checking out": the check-out}
    words: check-in, check in, checkin, check-out, check out, checkout
  booking: {faulted: your booking, words: "our booking, my booking, the booking, booking was, reservation, sold out, overbooked"}
  bill: {faulted: your bill, words: "bill, billing, invoice, overcharg*, charged twice, refund*, extra money, extra charge*, hidden charge*,
    charged extra, charged me, charged us"}
  parking: {praised: the parking, faulted: the parking, lacked: parking, words: "parking, car park"}
  pool: {praised: the pool, faulted: the pool, described: the … pool, qualities: "clean, beautiful", words: "pool, swimming pool"}
  lift: {faulted: the lift, lacked: a lift, words: "lift, lifts, elevator*"}
  facilities: {praised: the facilities, faulted: the facilities, words: "facilities, amenit*"}
  ambience: {praised: the ambience, faulted: the ambience, words: "ambien*, ambian*, atmosphere, decor"}
  upkeep: {faulted: the upkeep of the hotel, words: "maintenance, maintained, upkeep, renovation, renovated, makeover, refurbish*, run down, rundown, shabby"}
  safety:
    faulted: safety and security
    words: unsafe, not safe, no security, poor security, safety, stole, stolen, theft, robbed, assault*, harass*, threaten*, injured, dangerous
  illness: {faulted: your illness, words: "food poisoning, fell ill, fell sick, got ill, got sick, were ill, was ill, unwell, illness"}
# A complaint about one of these is always answered, and first.
grave: [safety, illness]
# A complaint about people comes before those about things.
personal: [service]
grievances: [noise, smell, pests, room size]
# These are qualities of other things.
abstract: [cleanliness, smell, pests, value, noise, upkeep]
# "The room was dirty" is about cleanliness. This point counts only where a clause has no other.
setting: room
overall: stay
setting_size: room size
of_setting: [room size, upkeep, ambience, stay]
# A reply may mention this point in passing, as in "we work to improve our service".
in_passing: service

review:
  # The tone model has the first say, and these words the second.
  good: power backup, good, great, nice*, excellent*, amazing*, awesome, wonderful*, lovely, love, loved, liked, enjoy*, best, perfect*,
    superb*, fantastic, fabulous, outstanding, exceptional*, brilliant*, beautiful*, stunning, spectacular, breathtaking,
    clean, spotless*, immaculate*, tidy, neat, comfortable, comfy, cosy, cozy, spacious, friendly, helpful, polite,
    courteous, attentive, welcoming, professional, efficient, prompt, cooperative, co-operative, hospitable, caring,
    pleasant, delicious, tasty, yummy, convenient*, ideal*, central*, prime, reasonabl*, affordable, worth, bargain,
    value for money, recommend*, happy, pleased, delight*, impress*, satisfied, smooth, quick, well maintained,
    well located, well situated, superior, first class, first rate, top notch, faultless, flawless*, charming, heavenly, magical, gleaming, sparkling, pristine, splendid, first-class, first-rate,
    top-notch, super, fab, stellar, sublime, exemplary, gracious, cheerful, obliging, accommodating, supportive, humble, roomy,
    airy, elegant, luxurious, stylish, fresh, scenic, panoramic, unrivalled, fast, seamless, generous, well kept, well appointed,
    decent, a treat, a steal, thanks to, kudos, helped, gorgeous, magnificent, marvel*, handy, adore*, unbeatable, kind, warm,
    impeccabl*, terrific, up to the mark, cordial, responsive, peaceful, quiet, well furnished, well behaved, above average,
    plus point, out of their way, out of the way to, extra mile, delectable, delish, mesmeri*, memorable, speedy, smiling
  bad: bad, badly, poor*, worst, worse, terribl*, horribl*, awful*, dreadful*, appalling*, pathetic*, disgust*, disgrace*,
    shocking*, atrocious, abysmal, lousy, dismal, disappoint*, unpleasant, uncomfortable, inconvenient*, unacceptable,
    dirty, dirt, unclean*, filth*, dusty, stain*, unhygienic, grubby, grimy, mould*, mold*, smelly, smelled, smelt, stink*,
    cockroach*, bugs, bedbug*, untidy, rude*, unhelpful, unfriendly, unprofessional, indifferent, arrogant, careless,
    ignored, untrained, slow, delay*, noise*, noisy, loud, broken, broke, leak*, faulty, damaged, blocked, torn, worn,
    shabby, run down, rundown, outdated, dated, cramped, tiny, dingy, damp, lumpy, stale, bland, tasteless, inedible,
    overpriced, over priced, pricey, expensive, costly, overcharg*, charged twice, rip off, waste, problem*, issue*,
    complain*, lack*, mess, nightmare, avoid, hate, hated, let down, letdown, below, fell short, to be desired, unsafe,
    stole, stolen, theft, robbed, assault*, harass*, threaten*, injured, dangerous, poisoning, fell ill, fell sick, got ill,
    got sick, refused, cancelled, patchy, weak, too small, very small, bit small, too hard, too high, higher side,
    was cold, were cold, was hard, was small, were small, are small, is small, kept dropping, drawback, downside, negative,
    improv*, be better, been better, be cleaner, been cleaner, need*, not work*, n't work*, stopped working, out of order,
    less than, never again, dire, stuffy, surly, greasy, steep, freezing, shambolic, gloomy, dark, musty, looks tired, looked tired, bit tired, very tired, is tired, was tired, are tired,
    tatty, scruffy, poky, sagging,
    dismissive, offhand, abrupt, incompetent, inattentive, inefficient, inadequate, insufficient, unreliable, unusable, lazy,
    impolite, disrespectful, hostile, chaotic, a joke, shambles, disaster*, horrid, horrendous, nasty, gross, foul, miserable,
    extortionate, exorbitant, outrageous, ridiculous*, undercooked, overcooked, soggy, clogged, dripping, peeling, rusty,
    too hot, too cold, too long, too far, too much, took ages, took forever, long wait, long queue, miles from, missing, wrong,
    fail*, forgot*, unhappy, annoy*, frustrat*, useless, hopeless*, ripped off, rip-off, not up to, n't up to, could do with, below par,
    mediocre, substandard, sub standard, disadvantage*, congested, not like, n't like, not at par, should be more, could be more,
    more training, argu*, misbehav*, cheat*, fraud*, irritat*, beware, not as promised, not provided, not available, unavailable,
    not made available, are high, is high, was high, were high, comparatively high, quite high, bit high, denied,
    unable, not able, n't able, wasnt able, werent able, average, just ok, just okay, okish, so so, so-so, limited, middling,
    nothing special, spotty, intermittent, was closed, were closed, was shut, was locked, out of service, under repair,
    extra money, hidden charge*, charged extra, charged me, charged us, should, high priced, highly priced, off and on, on and off, may be more, may be a bit, can be more, absence, woeful, monotonous, non cooperative, uncooperative, risky, came late,
    kept us waiting, kept me waiting, had to wait, had to remind, had to call, had to ask, could hear, can hear, rarely work*, hardly work*
  # These hint at a complaint.
  lukewarm: ordinary, basic, small, old, hard, smell*, wait*, passable,
    ok, okay, could, would be, wish, expect*, if, neither, adequate, acceptable, all right, other hotel*, only, cold,
    better option*
  denials: away from, free from, whenever, in case, if any, if there, no, not, less, rarely, never, hardly, barely, without, nothing, nor, cannot, dont, didnt, wasnt, isnt, doesnt, werent, non
  # These look like a denial or a fault, and are neither.
  idioms: not only, no doubt, not to mention, not to forget, nothing but, not be better, not have been better,
    n't be better, n't have been better, n't have asked, not have asked, n't ask for, not ask for, not fault, n't fault, n't do enough,
    not too far, not far, not very far, n't wait, our need*, your need*, my need*, the need*, you need*, we need*, i need*,
    all need*, every need*, guest need*, guests need*, when need*, if need*, whenever need*, basic need*, away from the noise,
    room for, never hesitat*, from the noise, from noise, out the noise, last but not, kind of, at any rate, hot cold water, hot and cold, above average, did not expect, n't expect, never expected, point of view, in view of, pool of, value of, of service,
    you should, one should, everyone should, we should, i should
  # Words of the points above that give an opinion as well as name one.
  verdicts: clean, unclean, dirty, filthy, dusty, stained, spotless, immaculate, hygienic, unhygienic, grubby, grimy, mouldy, moldy,
    smelly, tidy, untidy, rude, unhelpful, unfriendly, courteous, overpriced, pricey, expensive, costly, affordable, exorbitant,
    value for money, noisy, loud, shabby, run down, rundown, unsafe
  small: small, smaller, tiny, cramped, congested, poky, not spacious, not very spacious
  dear: overpriced, pricey, expensive, costly, exorbitant
  good_headings: pros, pro's, positives, positive, plus points, advantages, likes, the good
  bad_headings: cons, con's, negatives, negative, minus, disadvantages, drawbacks, dislikes, the bad, suggestions, improvements
  # After a denial these say that she has no opinion, as in "we did not try the food".
  untried: try, tried, taste the, taste their, use the, used the, opt, opted, chance to, time to, comment, eat at, eat in
  # These tell of an earlier stay.
  formerly: used to be, last time, previous visit, previous stay
  # After "the only", these open a complaint that lasts to the end of the sentence.
  reservations: concern, issue, problem, drawback, downside, complaint, disappointment, negative, con, cons, minus, flaw, gripe, niggle, snag, let down
  # Straight after a complaint, these take it back.
  excuses: worth it, worth the, that's fine, that is fine, that's ok, that's okay, that is ok, was fine, manageable, used to it,
    not a problem, not an issue, n't mind, not mind, understandable, sufficient, good enough, enough for
  # A person who is named beside one of these is of the hotel's staff, and beside one of those is not.
  credits: thank*, specially, especially, special mention, kudos, hats off, host, hosts, chef, driver, guide, helped, helpful
  companions: my wife, my husband, my son, my daughter, my friend*, my colleague*, my name, myself, dog, dogs
  sign_offs: regards, sincerely, yours, cheers
  pointers: which, it, they, that
  summings_up: overall, over all, all in all, in short, in summary, to sum up, conclusion, verdict
  contrasts: but, however, though, although, except, whereas, while, yet, apart from, other than, despite, otherwise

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
    # A guest who found fault is thanked for telling, not for staying.
    telling: feedback, review*, comments, writ*, telling, sharing, share
    whole_stay: stay, stayed, experience, visit, time
    # An unhappy guest is asked to come back, never expected to.
    humble: chance, opportunit*
    resolute: we will, i will, and will, we shall, seriously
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
        " that not everything was to your liking, and have noted your comments about {points}.",
        " that parts of your stay fell short, and have noted your feedback on {points}.",
        " that not everything was to your liking, and have noted all of your comments, including those about {points}.",
        " that parts of your stay fell short, and have noted all of your feedback, in particular on {points}."]
    Please accept (our|my) (sincere |sincerest |deepest )?apologies|(We|I) (\w+ly )?apologi[sz]e:
      [" for the disappointment caused by {points}.", " for the unpleasant experience that you had during your stay."]
    (We|I) (will|shall)( \w+ly)?(?= (share|pass|convey)):
      [" pass on your kind words to {points}.", " share your kind words with {points}."]
    (We|I) have (\w+ly )?(noted|taken note of|made a note of):
      [" your comments about {points}, and will look into them with the team.",
        " what you say about {points}, and will work to improve.",
        " all of your concerns, including {points}, and will look into them with the team."]
  # A sentence opens with one of these, once a missing subject is put back.
  subjects: we, cleanliness, i, thank*, many thanks, please, it, your, our, my, the, every*, comments, reviews, feedback, on behalf, a, you
  missing_subject: {Look: We, Hope: We, Will: We, Would: We, Assure: We, Looking: We are, Glad: We are, Happy: We are, Sorry: We are}
  # A sentence with one of these is about another case: its people, its dates, where it was posted, or what was promised.
  particular: and the team, constructive, in your recent stay, we welcome you, he, she, him, his, her, mr, mrs, ms, sir, madam, family, friends, wife, husband, kids, children, colleagues,
    holiday, vacation, business, wedding, birthday, honeymoon, anniversary, trip advisor, tripadvisor, advisor, google,
    platform, forum, website, portal, online, social, star, stars, five, four, three, two, first, as always, loyal*, regular,
    preferred, recommend*, mention*, refund*, discount*, voucher*, free, complimentary, upgrade*, offer*, renovat*,
    replac*, install*, repair*, fixed, resolved, rectified, already, investigat*, trained, training, guarantee*, disciplin*,
    contact*, call, email, e-mail, mail, write to me, please write, undersigned, yesterday, today, tomorrow, week*, month*, year*, season,
    greeting*, dear, regards, however, but, also, same time, below, above, following, further to, u, ur, its,
    am sure, are sure, confident, doing so, the same, still, if, even though, although, suggested, organi*, expecting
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
    occur opinion opportunity part particular particularly pass personally place please possible post precious pride priority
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
