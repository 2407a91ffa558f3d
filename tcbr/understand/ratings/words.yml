# The words of a rating message, in lower case with no apostrophes. A longer phrase wins over a shorter one.
# A word that is not here or in the spec is prose, and a clause that holds one gives no rating.

numbers: zero, one, two, three, four, five, six, seven, eight, nine, ten

# Beside prose, a figure straight after one of these may be its number and not its score.
numbered: room, rooms, rm, bedroom, suite, question, task

# Levels run from 1 to 5 here, and are stretched to the case base's own scale.
marks:
  5: full marks, top marks
  1: bottom marks, lowest marks
verdicts:
  5: >-
    excellent, amazing, fantastic, brilliant, brill, perfect, outstanding, superb, wonderful, exceptional, awesome,
    incredible, fabulous, fab, great, top notch, first class, spot on, flawless, faultless, terrific, ideal,
    unbeatable, marvellous, impeccable, 😍, 🤩, 🥰
  4: good, vg, nice, lovely, pleasant, above average, strong, 👍, 😊, 🙂, 😀, 😃, 😁, 👌
  3: >-
    average, avg, ok, okay, alright, all right, fine, fair, decent, adequate, acceptable, reasonable, satisfactory,
    so so, meh, middling, mediocre, mixed, nothing special, good enough, 😐
  2: poor, bad, disappointing, below average, below par, subpar, weak, unsatisfactory, needs work, 👎, 🙁, 😞, 😕, 😒
  1: >-
    terrible, awful, horrible, dreadful, appalling, atrocious, abysmal, disgusting, horrendous, shocking, dire, rubbish,
    crap, useless, unacceptable, lousy, very poor, really poor, extremely poor, very bad, really bad, 😡, 😠, 🤬, 🤮, 🤢

# These describe the stay, so they are kept as her words. They count only while the aspect called by the key is asked.
descriptions:
  any:
    5: loved, couldnt be better, couldnt have been better, cant fault, couldnt fault
    4: liked, enjoyed
    2: could be better, could have been better
    1: hated
  clean:
    5: spotless, immaculate, pristine, very clean, really clean, super clean
    2: dirty, dusty, grubby
    1: filthy, very dirty
  staff:
    5: very friendly, very helpful, really friendly, really helpful
    4: friendly, helpful, attentive, welcoming, polite
    2: rude, slow, unhelpful, unfriendly
    1: very rude
  price:
    5: bargain, worth every penny
    4: worth it
    2: overpriced, expensive, pricey
    1: rip off, ripoff
  location:
    5: very central, very convenient
    4: central, convenient, handy
    2: inconvenient
  room:
    5: very comfortable, very comfy, beautiful, gorgeous
    4: comfortable, comfy, spacious, cosy
    2: cramped, tiny, noisy, uncomfortable, shabby

roles:
  all: >-
    all, everything, everythings, across the board, all round, all around, for each, the lot, straight, throughout,
    all the way, every one, each one, all of them, all of it, all six, all categories, all areas, all aspects,
    all counts, in all areas, in all categories, every category, each category, in every category, every aspect,
    every count, in every respect, in every way
  rest: >-
    rest, everything else, all else, others, other ones, all the rest, all the others, all others, all the other ones,
    remaining, remaining ones, remainder, otherwise, mostly, other categories, other two, other three, other four
  except: except, except for, apart from, other than, aside from, bar, besides, excluding
  but: but, though, tho, although, however, whereas, while
  because: because, cos, coz, cuz, since, so
  skip: >-
    skip, n / a, na, pass, next, no opinion, no comment, no rating, not applicable, dont know, do not know, dunno, idk,
    no idea, not sure, cant say, cant rate, cant judge, cant comment, cant remember, rather not, prefer not,
    dont want to rate, leave out, blank, doesnt apply, next one, next question
  done: thats all, thats it, that is all, thats everything, thats enough, no more, nothing else, im done, just write it
  same: same, same as, ditto, likewise
  too: too, as well, so was, so is, so were, as is, as was, as does, so does
  not: not, wasnt, werent, isnt, arent, not at all, not exactly, not always, not 100 %, instead of, rather than, from, far from
  change: change, edit, redo, update, amend, fix, correct, go back to, back to
  correction: >-
    mean, meant, i said, we said, wait, oops, whoops, make that, make it, scratch that, scrap that,
    correction, typo, wrong, my mistake, on second thoughts, on reflection, should, instead
  # These may begin a correction, or only soften an answer.
  hesitation: no, nope, actually, sorry
  is: is, was, were, are, its, thats, has to be, be, been
  for: for, on, re, as for, in terms of
  and: and, &, +, /, n, plus, as well as
  dash: "-, –, —, :, =, (, [, >, →, saying, to say that"
  comma: "), ], |, •"
  stop: "., !, ?, ;, …"
  courtesy: >-
    hi, hello, hey, hiya, hi there, hello there, good morning, good afternoon, good evening, please, pls, plz, thanks,
    thank you, thanks for asking, thx, ta, cheers, um, umm, ummm, hm, hmm, hmmm, erm, er, oh, well, yes, yeah, lol
  filler: >-
    the, a, an, i, id, ill, im, we, wed, my, our, it, that, this, them, they, those, which, would, will, have, can, could,
    you, u, lets, want, like, more like, say, think, guess, reckon, suppose, to, of, as, up, down, both, each, just, only,
    also, again, still, now, then, this time, very, v, really, absolutely, extremely, quite, pretty, fairly, maybe,
    probably, perhaps, about, around, honestly, tbh, imo, definitely, easily, indeed, sadly, unfortunately, im afraid,
    for sure, at best, ish, itself, wise, solid, generous, big fat, from me, from us, for me, me, ratings, scores, marks,
    points, stars, review, gonna, at all, go, quality of, standard of, level of, *, _,
    give, giving, gave, rate, rated, rating, score, mark, grade,
    award, put, make, set, bump, lower, raise, drop, knock, gets, get, deserves, deserve, earns, earned, merits,
    merited, scored, worth, go with, go for, leave, leaving
  # Each word of these is listed above, but together they are prose.
  prose: >-
    we were, we are, we have, i have, i was, no one, the one, this one, that one, one of, thanks to, would be, would have,
    could be, could have, to be a, they say, you say, they give, they gave, the bar,
    room no, would stay, will stay, stay again, very clean, really clean, was clean, is clean, have room, want room,
    no service, no cleaning, no housekeeping, no staff

# A leading clause asks for a review if it holds one of the `asks`, and nothing that is not listed under `requests`.
requests:
  asks: >-
    review, rate, rating, ratings, my scores, feedback, feed back, comment, comments, testimonial, survey, questionnaire, complain,
    complaint, write, draft, my thoughts, some thoughts, my opinion, tell you, share my, share our, score, give stars,
    a few words, good review, bad review, nice review, negative review, positive review, mixed review, glowing review
  greetings: hi, hello, hey, hiya, hi there, hello there, good morning, good afternoon, good evening
  beside: >-
    i, id, im, ive, we, wed, me, us, my, our, you, u, your, it, this, the, a, an, some, something, another, new, to, for,
    of, on, about, at, in, into, with, and, up, here, now, just, please, pls, plz, thanks, can, could, would, may, will,
    should, do, how, where, what, let, lets, want, wanted, wanna, wana, wish, need, like to, love to, am, have, ready, happy to,
    help, leave, leaving, give, make, start, post, put, add, submit, send, share, say, record, log, fill, compose, word,
    words, writing, quick, short, honest, guest, hotel, place, stay, stayed, visit, trip, holiday, break, weekend, room,
    apartment, service, inn, experience, recent, last week, last weekend, you guys, from, went, thought, tripadvisor, google, scanned, qr, code, link, reception,
    email, text, got, asking, asked, says, said, wife, husband, partner, checked out, checking out, rubbish with words,
    no good with words, bad with words, not good with words, no good at writing, rubbish at writing, bad at writing
  prose: the rate, a rate, our rate, my rate, room rate, hotel rate, weekend rate, the draft, a draft, will complain
