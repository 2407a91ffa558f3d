# The English of letters, model-written. Entries are parted by commas, and a final * stands for any ending.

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
  all_named: everyone you have named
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
    # A pleased guest who found fault is told one of these, if none of her praise is named.
    on_the_whole: overall
    # These are only for a guest who has been before, and those for one who praised the signer.
    returned: came back
    personal: personal mention
    # These are too much for one small complaint.
    grim: corrective, seriously, concerns, issues
  # A past sentence that opens in one of these ways lends its opening to this review's points.
  openings:
    (We are|We're|I am|I'm) (\w+ly |very |so )?(glad|delighted|pleased|happy|thrilled)( to (know|hear|learn|note|read))?:
      [" that you liked {points}.", " that you appreciated {points}.", " that you enjoyed your stay with us and liked {points}.",
        " that you appreciated {points} during your stay.", " that you enjoyed your stay, and especially appreciated {points}.",
        " that you enjoyed your experience with us, and liked {points}.",
        " that you enjoyed your visit, and appreciated {points}.",
        " that you enjoyed your experience with us overall.", " that you came back to us.", " that you came back to us, and that you appreciated {points}."]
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
      [" pass on your kind words to {points}.", " share your kind words with {points}.",
        " share your kind words with {points}, and the personal mention means a great deal."]
    (We|I) have (\w+ly )?(noted|taken note of|made a note of):
      [" your comments, and will look into them with the team.",
        " your comments about {points}, and will look into them with the team.",
        " what you say about {points}, and will work to improve.",
        " all of your comments, including those about {points}, and will look into them with the team.",
        " your comments about {points} as well, and will look into them with the team.",
        " your comments about {points}, and will work to improve our service.",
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
  particular: have addressed, been addressed, amazing, fantastic, and the team, team and i, constructive, in your recent stay, we welcome you, he, she, him, his, her, mr, mrs, ms, sir, madam, family, friends, wife, husband, kids, children, colleagues,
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
    start treated use gave letting such everything liking including came overall personal mention deal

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
