# The roles that words play in an edit or a choice of suggestions, in lower case with no apostrophes.
# The longest phrase wins, and it has the role of every list that holds it.
roles:
  # Around an edit.
  mark: ",, ., ;, :, !, ?, -, –, —, (, )"
  opener: >-
    yes, yeah, yep, yup, yea, ok, okay, no, nope, nah, oh, oh and, ps, ah, um, hmm, oops, sorry, actually,
    wait, please, pls, plz, just, hi, hey, thanks, thank you, maybe, possibly, kindly, now, btw, i think,
    correction, one more thing, one more thing to, another thing, though, yes to
  request: >-
    can, could, would, id, like, want, need, needs, should, lets, mind, please, pls, plz, kindly, you can
  addressing: i, we, you, u, it, to
  asked: you, u
  self: i, we, ive, weve
  closer: >-
    please, pls, plz, and save, and save it, then save, then save it, and then save, and submit, then submit,
    and post it, then post it, and its done
  # These could also be the last words of a sentence that is being dictated.
  afterthought: >-
    thanks, thank you, thx, ta, cheers, for me, though, tho, actually, sorry, lol, instead, if you can, in the
    end, altogether, completely, entirely, for now, as well, from the list, from the report, from the review,
    from the draft
  praise: >-
    good, great, fine, perfect, lovely, nice, correct, right, brilliant, love it, looks, sounds, thats, thats
    all, its, all, ok, otherwise, nearly, almost, not quite
  aside: >-
    my mistake, my bad, save, save it, too long, wrong side, thats it, thats all, its all, typo, not the
    others, no to the rest, tone it down, leave the rest, keep the rest, the rest is fine, rest is fine
  joiner: >-
    and, but, then, so, also, plus, except, except for, apart from, other than, minus, because, as, since,
    lol, +, &
  because: because, as, since
  so: so
  # With a removal, these only say why.
  excuse: already, reach, answer, notice, available, busy, closed, asleep, time, necessary, mistake, want

  # Removing and keeping.
  remove: >-
    remove, removing, delete, deleting, del, rm, drop, scrap, scratch, cut, cut out, chop, chop off, axe,
    lose, ditch, bin, erase, omit, skip, exclude, ignore, discard, untick, strike, strike out, strike off,
    cross out, cross off, knock off, miss out, forget, forget about, get rid of, get rid, take out, take off,
    take away, leave out, leave off, nothing about, dont mention, do not mention, dont include, do not
    include, dont put, dont say, dont say anything about, dont need, i dont need, we dont need, dont want, i
    dont want, i dont like, rather not mention, rather not say, no need for, no need to mention
  take: take, leave, cut, cross, strike, knock, chop, miss, rub, get
  out: >-
    out, off, away, out of it, off the list, out of the report, out of the review, out of the draft, removed,
    deleted, taken out, taken off, gone
  unwanted: >-
    is wrong, are wrong, is incorrect, are incorrect, isnt true, is not true, arent true, not true, is untrue,
    isnt right, is not right, isnt correct, is not correct, isnt relevant, is not relevant, not relevant, is
    irrelevant, not needed, isnt needed, is not needed, arent needed, not applicable, doesnt apply, dont
    apply, does not apply, do not apply, can go, should go, must go, has to go, needs to go, need to go, can
    come out, can come off, needs to come out, needs removing, needs deleting, needs taking out, can be
    removed, can be deleted, should be removed, should be deleted, shouldnt be there, is too strong, is a bit
    strong, is too much, is a bit much
  keep: keep, only want, just want, only need, just need, cut it down to
  only: only, just
  approved: right, fine, ok, okay, correct, good, true
  all: >-
    all, everything, all of them, them all, all of it, it all, all of those, all of these, all those, all
    that, all the above, all of the above, the lot
  rest: the rest, the others, everything else, all the others, the other ones
  except: except, except for, but, apart from, bar, other than, besides, minus

  # Replacing.
  change: >-
    change, changing, replace, swap, switch, alter, amend, correct, update, edit, fix, reword, rewrite,
    rephrase, tone down, swap out
  make: make
  to: >-
    to say, to say that, to read, so it says, to, with, for, into, as, >, ->, -->, =>, →, =, should say,
    should just say, should read, needs to say, change it to, change that to, change to, replace it with,
    replace that with, replace with, swap it for
  becomes: >-
    should be, should just be, shouldve been, should have been, needs to be, ought to be, to read, >, ->, -->,
    =>, →, =, should say, should just say, should read, needs to say, change it to, change that to, change to,
    replace it with, replace that with, replace with, swap it for
  say: >-
    say, read, put, put in that, put down, stick, use, write, note, record, state, make it, make that, it
    should say, it should be, it should read, it needs to say, i meant, i mean, more like, you forgot, you
    missed
  # These cannot be the start of an account of what she did.
  saying: say, put in that, it should say, it needs to say, you forgot, you missed
  versus: not, instead of, rather than, in place of, and not, as opposed to
  instead: instead, instead of, rather than
  citing: where it says, wouldnt say
  was: it was, its, it is, that was, they were, it was actually
  word: word, words, the word, the words, the phrase

  # Adding and moving.
  add: >-
    add, adding, add in, add on, mention, include, insert, append, tack on, end with, finish with, add to it,
    add to the report, add to the review, forgot to say, forgot to mention, forgot to add, want to say, like
    to say, you forgot to mention, you forgot to say, also say, and say
  a_line: >-
    a line, another line, a sentence, a note, saying, a line saying, a sentence saying, something about, a bit
    about, a line about, this
  also: also, oh and, plus, ps
  start_again: rewrite, re-write, start again, start over, use this instead, use my words, my words
  whole: it all, all that, all of it, all of that, everything, the lot, the whole thing, the draft, the review
  move: move, put, shift, bring
  # As one phrase, these are no request and no reason.
  hesitation: should i, do i, shall i, no dont
  reorder: move, shift
  swap: swap, switch
  with: with
  around: around, round, over
  go: should go, should come, should be, can go, needs to go, goes
  end: >-
    to the top, to the start, to the beginning, at the top, at the start, at the beginning, as the first line,
    to the end, to the bottom, at the end, at the bottom, on the end
  top: >-
    first, top, opening, to the top, to the start, to the beginning, at the top, at the start, at the
    beginning, as the first line
  beside: before, above, after, below
  earlier: before, above
  later: after, below
  into: to, between
  # After "should be" or "add", these ask for a style or a place and are not the new words.
  wish: >-
    more, less, shorter, longer, nicer, better, clearer, something, something else, something different,
    different, a different, another, sound, be, changed, moved, reworded, removed, deleted, kept, before,
    after, to, again
  # Earlier answers, which other readers change.
  answer: >-
    time, date, day, when, where, place, location, harm, severity, description, rating, score, ward, bay,
    overall, cleanliness, room, service, value, it, that, this

  # Asking for other wording.
  offer: give me, show me, try, have, get, write, suggest, use
  another: >-
    another, a different, different, a new, something else, something different, an alternative, other
    wording, try again, regenerate, redo, reword, rephrase
  wording: one, version, draft, wording, words, go, option, suggestion, sentence, line
  about: for, about, on, of

  # Pointing at sentences.
  it: it, that, this, them, those
  pronoun: one, line, sentence
  whole_sentence: sentence, line
  noun: >-
    sentence, sentences, line, lines, number, numbers, no, nos, point, points, item, items, step, steps,
    option, options, suggestion, suggestions, one, ones, bit, bits, part, parts, thing, stuff, comment,
    reference, entry, statement
  fragment: bit, bits, part, parts, thing, stuff, comment, reference
  padding: "the, #, st, nd, rd, th, from, both"
  list_mark: and, or, n, &, +, /, plus, ,
  range_mark: to, through, thru, -, –
  figure: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
  ordinal: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth
  edge: first, top, opening, last, final, bottom, closing
  penultimate: second to last, second last, 2nd last, 2nd to last, next to last, last but one, penultimate
  middle: middle
  middle_two: middle two, middle 2, two middle, both middle

  # Choosing suggestions.
  doing: do, did, done, happen, happened
  done: yes, have, so far, too, yet, correct, right
  none: >-
    none, no, nope, nothing, neither, none of these, none of those, none of them, none of the above, neither
    of them, none apply
  refusal: refused, declined, refusing, refuses, unable, later, tomorrow, will
  # A bare figure after one of these is a suggestion's number.
  before_suggestion: >-
    refused, declined, refusing, refuses, do, did, doing, done, try, tried, offered, attempted, want, need,
    needed, skipped, allow, tolerate, manage, not, except, no need for, need for, no to, dont need, dont want
  label: number, suggestion, option
  after_suggestion: >-
    not, done, later, tomorrow, yet, too, twice, again, today, because, as, since, when, until, though, not
    needed
  # A figure before one of these, or before a plural, is an amount.
  counted: staff, people, person, x, of, hourly, more, way, am, pm, oclock, %
  # These join her own words to a choice and are no part of them.
  link: and, but, also, plus, then, add, +, &
  both: both, both of them
  verdict: yes, no, done

  # Ordinary grammar.
  negation: >-
    no, not, never, nobody, no one, noone, didnt, did not, wasnt, was not, werent, were not, isnt, arent,
    havent, havnt, have not, hasnt, has not, hadnt, dont, do not, doesnt, couldnt, could not, cant, wont,
    wouldnt, forgot to, no to
  # A clause that opens with one of these forbids an edit.
  forbidding: dont, do not
  # A refusal to do something in future is an opinion, which is kept.
  unwilling: wont, wouldnt, cant, would, will
  be: is, are, was, were
  subject: i, we, he, she, they, it, you, ive, weve, there, id, it was, they were, it is, that was
  determiner: the, a, an, my, our, his, her, their
  # The "a" of these is no article to keep.
  quantity: a bit, a lot, a little, a few
  preposition: to, in, on, at, for, with, by, from, of, via, into
  auxiliary: is, are, was, were, be, been, do, did, does, has, have, had, should, would, will, could, can
  # These tell no sentence from another.
  light: >-
    done, use, used, give, gave, given, take, took, taken, put, make, made, get, got, go, gone, went, need,
    needed, happen, happened, try, tried, round, chance, yet, actually, really, any, anything, even, ever,
    only, about, that, this, them, him, its, who, able, manage, managed, hold, us, me, up, out, and, or, says,
    said, mention, whole
  broad: patient, pt, staff, hotel, room, ward
  told: >-
    inform, informed, tell, told, call, called, ring, rang, rung, phone, phoned, contact, contacted, notify,
    notified, speak, spoke, spoken, bleep, bleeped
  # A sentence with one of these looks for something.
  looking: checked, assessed, examined, inspected, monitored, observed, searched, tested
  intensifier: very, really, quite, definitely, extremely, too, so
  conjunction: and, but
  part_mark: and, but, with, via, by, using
  unit: >-
    second, seconds, minute, minutes, min, mins, hour, hours, hr, hrs, days, nights, week, weeks, mg, ml, g,
    mcg, l, litre, litres, mile, miles, metre, metres, km
  # One of these can only be a correction of another.
  side: left, right
  # The dictionary takes these for descriptions or past tenses.
  thing: bed, may, march, august
  description: fine, ok, okay, good

# Each line names one thing. The words for telling someone are one thing too.
synonyms:
  - doctor, dr, doc, medic
  - family, kin, nok, relatives
  - observations, obs, vitals
  - patient, pt
  - minutes, mins, min
  - hours, hrs, hr
  - litres, liters, l
  - metres, meters
  - wifi, internet
  - dietitian, dietician
  - pharmacy, pharmacist
  - apology, apologise, apologize
  - glucose, sugar, bm
  - occupational, occ
  - photograph, photo, picture
  - refer, referral
  - recommend, recommendation
  - medication, meds
  - antibiotics, abx
  - temperature, temp
  - attended, came, come, arrived
  - children, kids
  - noise, noisy
  - comfortable, comfy
  - conditioning, aircon
  - television, tv
  - lift, elevator
  - physiotherapist, physiotherapy, physio
  - registrar, reg
  - laboratory, lab
# A sentence may be named by one of these words, but the word is never replaced on that ground.
related:
  restaurant: [eat, ate, food, dinner]
  breakfast: [eat, ate, food]
  pool: [swim, swam]
  parking: [car, drive, train, taxi]
  bleeding: [blood]
# Short words are too short for `mend` to guess from.
slips: {ad: add, tak: take, kep: keep, drp: drop, chg: change, rmv: remove}
