# How people word an edit or a choice of suggestions, in lower case with no apostrophes.

# A form must cover a whole clause. {name} is a phrase from the list of that name, <name> is any words, and a
# final ? makes a part optional. A clause takes the first form whose words also fit the draft.
forms:
  rewrite:
    - "{change} {whole} {to} <text>"
    - "rewrite it? {as} <text>"
    - "{remove} {whole} and? just? {say} <text>"
  remove_that: ["{remove} {it}? {noun}?", "{take} {it} {noun}? {out}"]
  remove_rest: ["{remove} {rest}"]
  keep:
    - "{remove} {all} {except} <which>"
    - "{only} {keep} <which>"
    - "keep {only} <which>"
    - "keep <which> only"
    - "{only} <numbers> {be}? {approved}?"
    - "{subject} {only} did <numbers>"
    - "<numbers> only"
    - "keep <numbers>"
  remove_after: ["{remove} {all} after <which>"]
  remove_words:
    - "{remove} {word} <old>"
    - "{take} {word} <old> {out}"
    - "{remove} <old> from <numbers>"
  remove:
    - "{remove} <which>"
    - "{take} <which> {out}"
    - "<which> {unwanted}"
    - "keep? {all} {be}? {approved}? {except} <which>"
    - "{praise} {other_than} <which>"
    - "not <numbers>"
    - "{subject}? {negation} {do} <numbers>"
    - "<numbers> {negation} {do}"
  swap: ["{swap} <which> {and_with} <other> {around}?"]
  move:
    - "{move} <which> {place}"
    - "{move} <which> {beside} <other>"
    - "<which> should {go} {place}"
    - "<which> should {go} {beside} <other>"
  replace:
    - "{within} <numbers> {change} <old> {to} <new>"
    - "{change} <old> {to} <new> in <numbers>"
    - "{change} {word}? <old> {to} {word}? <new>"
    - "where it says <old> {say} <new>"
    - "{say} <new> where it says <old>"
    - "{instead_of} <old> {say} <new>"
    - "<old> {should_say} <new>"
    - "<old> {arrow} <new>"
  retype:
    - "{change} <which> to say that <text>"
    - "{change} <which> {to} <text>"
    - "<which> {unwanted} {say} <text>"
    - "<which> {should_say} <text>"
    - "<which> should be <text>"
    - "make <which> {read} <text>"
    - "{instead_of} <which> {say} <text>"
    - "for <which> {say} <text>"
  insert_words: ["{insert} <new> {beside} <old>"]
  extend: ["{add} <new> to <numbers>"]
  insert:
    - "{add} <text> {at_edge}"
    - "{add} {at_edge} <text>"
    - "{at_edge} {insert} <text>"
    - "{add} <text> {beside} <numbers>"
    - "{beside} <numbers> {insert} <text>"
  append: ["{add_that} that <text>", "{add} that <text>", "{add} {a_line}? <text>"]
  contrast:
    - "{say}? {word}? <new> {not} <old>"
    - "it? {wasnt} <old> {it_was} <new>"
    - "{subject}? {negation} {told} <old> {it_was} <new>"
    - "{subject} wouldnt say <old> {say} <new>"
    - "<old> {unwanted} {say} <new>"
    - "<old> {unwanted} {it_was} <new>"
    - "<old> should just? be <new>"
    - "not <old> , <new>"
  deny: ["<statement>"]
  amend: ["{it_was} <statement>", "{say} <statement>", "<statement>"]
  also: ["{also} <text>", "<text>"]
  # These are tried only where a reader names them.
  replace_more: ["<old> {to} <new>"]
  literal: ["{change}? <numbers> :", "{add} {a_line}? :", "{start_again} :", "{change} {whole} {to}? :"]
  bare_contrast: ["<new> {not} <old>"]
  another:
    - "{offer}? {another} {wording}? {about}? <which>"
    - "{offer}? {another} {wording}?"
    - "{change} <which> {to} {another} {wording}?"
    - "{swap} <which>"
  pick_none: ["{subject}? did? {none}"]
  pick_all: ["{did}? {all} {done}? {except} <which>", "{did}? {all} <count>", "{did}? {all} {done}?"]
  pick_both: ["{did}? {both}"]
  pick_rest: ["{did} {rest}", "{rest} {done}"]
  leave_out: ["{didnt_do} <numbers> yet?", "<numbers> {not_done}"]
  pick: ["{did}? {only}? <numbers> {done}?"]

lists:
  # Around an edit.
  opener: >-
    yes, yeah, yep, yup, yea, ok, okay, no, nope, nah, but, and, then, so, also, plus, except, oh, ah, um,
    hmm, oops, sorry, actually, wait, please, pls, plz, just, hi, hey, thanks, thank you, can you, can u,
    could you, could u, would you, can we, could we, can i, can it, you can, lets, id like to, id like you to,
    i would like to, i want to, i want you to, i need to, need to, you need to, maybe, possibly, kindly, now,
    btw, i think, correction, one more thing, though, lol, id also like to
  closer: >-
    please, pls, plz, and save, and save it, then save, then save it, and then save, and submit, then submit,
    and post it, then post it, and its done
  # These could also be the last words of a sentence that is being dictated.
  afterthought: >-
    thanks, thank you, thx, ta, cheers, for me, though, tho, actually, sorry, lol, instead, if you can
  praise: >-
    good, great, fine, perfect, lovely, nice, correct, right, brilliant, love it, looks good, looks great,
    looks fine, looks ok, sounds good, all good, all fine, all correct, all ok, thats fine, thats good, thats
    great, thats right, thats all fine, its fine, its good, nearly, almost, not quite
  aside: >-
    my mistake, my bad, save, save it, too long, wrong side, thats it, thats all, typo, not the others, no to
    the rest
  joiner: and, but, then, so, also, plus, except, because, as, since, lol
  because: because, as, since

  # Instructions.
  remove: >-
    remove, delete, del, rm, drop, scrap, scratch, cut, cut out, lose, ditch, bin, erase, omit, skip, exclude,
    strike, strike out, cross out, forget, get rid of, get rid, take out, take off, take away, leave out,
    leave off, minus, nothing about, dont mention, do not mention, dont include, dont say anything about, dont
    need, i dont need, i dont want, id rather not mention, no need for, no need to mention
  take: take, leave, cut, cross, strike
  out: out, off, away, out of it
  unwanted: >-
    is wrong, are wrong, is incorrect, isnt true, is not true, isnt right, isnt relevant, not needed, isnt
    needed, is not needed, can go, doesnt apply, dont apply, should be removed, should be deleted, is too
    strong, is a bit much
  keep: keep, want
  instruction: keep, move
  request: can, could, would
  only: only, just, i only
  change: >-
    change, replace, swap, switch, alter, amend, correct, update, edit, reword, rewrite, rephrase, tone down
  to: to say, to read, so it says, to, with, for, into, as
  as: as, to say, to, with, -
  arrow: ">, →, ="
  say: >-
    say, id say, put, use, write, make it, make that, it should say, it should be, it should read, should say,
    should be, i meant, i mean, more like
  read: say, read
  should_say: should say, should just say, should read, needs to say
  not: not, instead of, rather than, in place of, and not
  instead_of: instead of, rather than, in place of
  it_was: it was, its, it is, that was, they were, it was actually
  wasnt: wasnt, was not, isnt
  within: in, on, for
  add: >-
    add, add in, add on, mention, include, insert, append, tack on, end with, finish with, add to it, add to
    the report, add to the review, forgot to say, forgot to mention, forgot to add, you forgot to mention, i
    forgot to say, i forgot to mention, i forgot to add, also say, should also say, and say
  add_that: >-
    say, put, put in, put down, write, note, record, state, you forgot, you missed, it should say, it needs to
    say
  a_line: >-
    a line, another line, a sentence, a line saying, a sentence saying, something about, a bit about, this
  insert: add, put, insert, write
  also: also, oh and, plus, ps
  start_again: >-
    rewrite, rewrite it, re-write, rewrite as, rewrite it as, start again, start over, use this instead, use
    my words, my words
  move: move, put
  swap: swap, switch
  and_with: and, &, with
  around: around, round, over
  go: go, come, be
  place: >-
    first, last, to the top, to the start, to the beginning, at the top, at the start, at the beginning, to
    the end, to the bottom, at the end, at the bottom
  at_edge: at the start, at the beginning, at the top, as the first line, at the end, to the end, on the end
  top: first, top, start, beginning
  beside: before, above, after, below
  earlier: before, above
  offer: give me, show me, try, i want, id like, have, get, write, suggest, use
  another: >-
    another, a different, different, a new, something else, something different, an alternative, other
    wording, try again, regenerate, redo, reword, rephrase
  wording: one, version, draft, wording, words, go, option, suggestion, sentence, line, it
  about: for, about, on, of
  # After "should be" or "add", these ask for a style or a place and are not the new words.
  wish: >-
    more, less, shorter, longer, nicer, better, clearer, something, different, another, sound, be, changed,
    moved, reworded, removed, deleted, kept, before, after
  # Earlier answers, which other readers change.
  answer: >-
    time, date, day, when, where, place, location, harm, severity, description, rating, score, ward, bay,
    overall, cleanliness, room, service, value

  # Pointing at sentences.
  whole: it all, all that, all of it, all of that, everything, the lot, the whole thing, the draft, the review
  all: >-
    all, everything, all of them, them all, all of it, all of those, all of these, all those, all that, all
    the above, all of the above, the lot
  rest: the rest, the others, everything else
  except: except, except for, but, but not, apart from, bar, other than
  other_than: except, except for, apart from, other than
  it: it, that, this, them, those
  word: word, words, the word, the words, the phrase
  noun: >-
    sentence, sentences, line, lines, number, numbers, no, nos, point, points, item, items, step, steps,
    option, options, suggestion, suggestions, one, ones, bit, bits, part, parts, thing, stuff, comment
  fragment: bit, bits, part, parts, thing, stuff, comment
  list_mark: and, or, n, &, +, /, plus
  range_mark: to, through, thru, -, –
  cardinal: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
  ordinal: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth
  ordinal_ending: st, nd, rd, th
  last: last, final, bottom
  penultimate: second to last, second last, last but one, penultimate

  # Choosing suggestions.
  did: >-
    did, done, i did, we did, ive done, weve done, i have done, we have done, only did, i only did, we only
    did, just did, yes to
  done: done, yes, only, so far, too, as well, are correct, is correct, were done, was done
  didnt_do: >-
    not, no to, didnt do, i didnt do, we didnt do, did not do, i did not do, we did not do, havent done, i
    havent done, we havent done
  not_done: no, not yet, not done, not done yet, wasnt done
  none: >-
    none, no, nope, nothing, neither, none of these, none of those, none of them, none of the above, neither
    of them, none apply
  refusal: refused, declined, refusing, refuses, unable, later, tomorrow, will
  # A bare figure after one of these is a suggestion's number.
  before_suggestion: >-
    refused, declined, refusing, refuses, do, did, doing, done, try, tried, offered, attempted, want, need,
    needed, skipped, allow, tolerate, manage, not, except, need for, no to
  label: number, suggestion, option
  after_suggestion: >-
    not, done, later, tomorrow, yet, too, twice, again, today, because, as, since, when, until, though
  # A figure before one of these, or before a plural, is an amount.
  counted: staff, people, person, x, of, hourly, more, way, am, pm, oclock, "%"

  # These join her own words to a choice and are no part of them.
  link: and, but, also, plus, then, add, +, &
  both: both, both of them

  # Ordinary grammar.
  negation: >-
    no, not, never, nobody, didnt, did not, wasnt, werent, isnt, arent, havent, hasnt, hadnt, dont, doesnt,
    couldnt, cant, wont, wouldnt
  do: do, done, happen
  be: is, are, was, were, is all, are all
  approved: right, fine, ok, okay, correct, good, true
  subject: i, we, he, she, they, it, you, ive, weve, there
  determiner: the, a, an, my, our, his, her, their
  # After these, "a" belongs to the phrase.
  quantity: bit, lot, little, few
  # A refusal to do something in future is an opinion, which is kept.
  unwilling: wont, wouldnt, cant
  preposition: to, in, on, at, for, with, by, from, of, via, into
  auxiliary: is, are, was, were, be, been, do, did, does, has, have, had, should, would, will, could, can
  # These tell no sentence from another.
  light: >-
    done, use, used, give, gave, given, take, took, taken, put, make, made, get, got, go, went, need, needed,
    happen, happened, try, tried, round, chance, yet, actually, really, any, anything, even, ever, only,
    about, that, this, them, him, its, who, able, hold, us, me, up, out, and, or, says, mention
  broad: patient, pt, staff, hotel, room, ward
  told: >-
    inform, informed, tell, told, call, called, ring, rang, rung, phone, phoned, contact, contacted, notify,
    notified, speak, spoke, spoken, bleep, bleeped
  # A sentence with one of these looks for something, so "no injuries" is its finding and not its denial.
  looking: checked, assessed, examined, inspected, monitored, observed, searched, tested
  intensifier: very, really, quite, definitely, extremely, too, so
  part_mark: and, but, with, via, by, using
  unit: second, minute, hour, day, night, week, mg, ml, g, mcg, litre, mile, metre, km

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
# A sentence may be named by one of these words, but the word is never replaced on that ground.
related:
  restaurant: eat, ate, food, dinner
  breakfast: eat, ate, food
  pool: swim, swam
  parking: car, drive
  bleeding: blood
# A word of one line can only be a correction of another.
alternatives:
  - left, right
  - upper, lower
  - january, february, march, april, june, july, august, september, october, november, december
  - monday, tuesday, wednesday, thursday, friday, saturday, sunday
# Short words are too short for `mend` to guess from.
slips: {ad: add, tak: take, kep: keep, drp: drop, chg: change, rmv: remove}
