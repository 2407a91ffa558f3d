# What tcbr.safety.urgent looks for. Model-written, and not clinically validated.
#
# Each entry is a regular expression over whole words, matched on text in lower case with no apostrophes.
# A long entry may be broken before a | or a bracket.
# " ~ " stands for up to four words in the same sentence, and <name> for an entry under `parts` or `cues`.

parts:
  cant: '(?:cant|cannot|can not|couldnt|could not|unable to|not able to|wont|will not|wouldnt|struggling to|failed to)'
  not: '(?:not|isnt|arent|wasnt|hasnt|havent|doesnt|didnt|no longer|stopped|barely|hardly|never)'
  very: '(?:very|v|really|so|severe|severely|extremely|terrible|awful|massive|major|huge|heavy|worsening|increasing|increasingly|acute|sudden|suddenly|bad)'
  person: '(?:patients?|pts?|he|she|hes|shes|resident|lady|gent|man|woman|baby|child|toddler|boy|girl|teenager|visitor|nurse|hca|staff|colleague|relative|someone|name|bed \d+)'
  weapon: '(?:knife|knives|blade|razor|gun|firearm|weapon|machete|hammer|axe|scissors|scalpel|screwdriver|broken glass|shard|broken bottle)'
  airway: '(?:lips?|tongue|throat|face|airway|mouth|neck)'
  chemical: '(?:bleach|acid|chemicals?|chemo|chemotherapy|cytotoxic|formalin|chlorine|disinfectant|cleaning (?:fluid|product|solution)|(?:floor|toilet|oven) cleaner|descaler|detergent|actichlor|caustic)'
  tube: '(?:trach\w*|laryngectomy|pacing wires?|et tube|ett|breathing tube|chest drain|central line|arterial line|art line|dialysis (?:line|needle)|airway|ventilator|vent)'
  drug: '(?:insulin|morphine|oxycodone|fentanyl|opiates?|opioids?|methadone|midazolam|heparin|potassium|kcl|digoxin|methotrexate|chemo|adrenaline|noradrenaline|lithium|novorapid|actrapid|lantus|oramorph|diamorphine|gliclazide)'
  blood: '(?:blood|bleeding|bleed)'

# Urgent unless denied, supposed or long past.
critical:
  consciousness:
    - 'unresponsive|non responsive|unconscious|unrousable|unarousable|comatose|lifeless|out cold|floppy|gone limp'
    - '<not> (?:\w+ )?(?:responding|responsive|respond|rousable|rousing|conscious|waking|wake up|woken|coming round|come round|come to\b(?! \w))(?! to (?:bleeps?|calls?|emails?|the bleep|my))'
    - '(?:<cant>|hard to|difficult to) (?:be )?(?:wake|waken|woken|rouse|roused|stay awake|keep \w+ awake)'
    - '(?:only )?respond\w* (?:only )?to pain|no response (?:to (?:pain|voice)|from (?:him|her))|losing consciousness|in and out of consciousness'
    - 'pinpoint|pin point|(?:unequal|blown|fixed|uneven) pupils?|pupils? ~ (?:unequal|blown|fixed|bigger|massive|huge|uneven|dilated)'
  breathing:
    - '<not> breathing|chest <not> (?:rising|moving)|stuck in (?:\w+ )?(?:throat|airway|windpipe)|<cant> (?:breathe?|catch \w+ breath|get \w+ breath)|no (?:breath sounds|signs? of life)|apnoeic|agonal'
    - 'gasping|stridor|cyanosed|cyanotic|cyanosis|respiratory (?:arrest|distress|depression|failure)|silent chest|fighting for (?:breath|air)'
    - '(?:going|gone|went|turning|turned|looks?|is|hes|shes|lips?|face|baby) (?:\w+ )?(?:blue|grey|purple|dusky|ashen)(?! (?:and black|folder|bag|bin))|blue (?:lips|a?round|in the face)'
    - 'airway ~ (?:blocked|obstructed|closing|compromised)|(?:blocked|obstructed|losing) (?:\w+ )?airway|drowning(?! in)|drowned|suffocating|under (?:the )?water|face down in'
    - '<airway> ~ (?:swelling up|closing|tight|tightening)|(?:lips?|tongue|throat) ~ (?:swelling|swollen|swelled)|(?:swollen|swelling of|swelling to) (?:\w+ )?(?:tongue|throat)'
    - 'anaphyla\w+'
  circulation:
    - '(?:cardiac|peri) ?arrest|(?:has|hes|shes|just|pt|patient|\d) arrested|arresting|in arrest|cpr|compressions|asystole|in (?:vf|vt)|pulseless|2222'
    - '(?:no|<cant> (?:find|feel|get)(?: a| her| his| any)?) (?:pulse|output|heartbeat|heart beat|fetal heart)(?! ox)|heart (?:has )?stopped'
    - '(?:crash|arrest|met|emergency) (?:call|team)(?! (?:bell|button|cord|system))|heart attack|stemi|in shock|septic shock|crushing'
  bleeding:
    - 'ha?emorrhag\w+|exsanguinat\w+|spurting|gushing|pph|arterial bleed|bleeding out|ha?ematemesis'
    - '(?:<very>|profuse|uncontrolled|catastrophic|big|large) (?:\w+ )?(?:bleed|bleeding|blood loss)|bleeding (?:\w+ )?(?:heavily|badly|profusely|a lot|loads|everywhere|through)'
    - '<blood> ~ (?:pouring|gushing|pumping|squirting|spraying|everywhere|pooling|soak\w+)|(?:pouring|gushing|pumping|pool of|pools of|lots? of|loads of|litres? of|soaked (?:in|with)|full of) (?:\w+ ){0,2}blood|soak\w+ (?:right )?through'
    - '<blood> (?:\w+ ){0,8}(?:<cant>|<not>) (?:stop|stopping|stopped|control|slowing)|<cant> (?:stop|control) ~ <blood>|still bleeding'
    - '(?:vomit\w*|coughing|coughed|throwing|threw|bringing|passing|passed) (?:\w+ ){0,4}(?:blood|clots)|soak\w+ (?:through )?~ (?:pads|towels|dressings)'
  brain:
    - '(?:face|facial|mouth) ~ (?:droop\w*|dropped|lopsided)|droop\w* ~ (?:face|mouth)|slurr\w+|fast positive|fast \+ve|one sided weakness|(?:left|right|l|r) sided weakness'
    - '(?:having|had|new|suspected|possible|query|like|think its) (?:a )?stroke(?! (?:ward|unit|team|nurse|patient|pt))|words ~ (?:jumbled|muddled|garbled)|speech ~ (?:garbled|jumbled|gone)|<cant> get \w+ words out'
    - '(?:is|still|been|started|hes|shes|now|keeps|pt|patient|\d) fitting(?! (?:a|the|new|her|his|properly|well)\b)|fitting (?:now|again|for|on|in|since|and)|seizing|convulsing|status epilepticus|having (?:a|another) (?:\w+ )?(?:fit|seizure)|thunderclap|worst headache'
  poisoning:
    - 'overdos\w+|(?:taken|took|an|staggered|paracetamol) od|poisoned'
    - '(?:swallowed|drank|drunk|drinking|ingested|eaten|ate) ~ (?:<chemical>|batter(?:y|ies)|hand gel|alcohol gel|sanitiser|magnets?|<weapon>)'
    - '(?:taken|took|swallowed) (?:\w+ ){0,2}(?:whole|entire|all (?:of )?(?:her|his|their)|handful|bottle of|box of|packet of|strips? of|load of|[1-9]\d+) (?:\w+ ){0,3}(?:tablets|tabs|pills|paracetamol|box|bottle|packet|pack|strip|meds|codamol|zopiclone)'
    - '(?:wrong|incompatible|mismatched|another \w+|someone elses) (?:unit of |bag of )?blood(?! (?:bottle|tube|form|sample|result|test|label|pressure|sugar|glucose|in tube)s?)|wrong (?:unit|bag) ~ (?:pos|neg|blood)|abo incompatib\w+|transfusion reaction|air embol\w+'
    - '(?:taken|swallowed|eaten) all (?:of )?the (?:\w+ )?(?:tablets|pills)'
  self harm:
    - 'ligature(?! (?:risk|point|audit|cutter)s?)|hanged|(?:found|is|hes|shes) hanging(?! (?:off|out|down|loose))|suicid\w+|strangl\w+'
    - '(?:kill|hang|harm|drown|stab|throw)(?:ing)? (?:him|her|them|my)sel(?:f|ves)|end (?:it(?= [.,]|$| all)|(?:his|her|their|my) (?:own )?life)|(?:going|threatening|about|trying|wants) to jump'
    - '(?:cord|cable|belt|sheet|tubing|\w*laces?|bag|something|tied|wrapped|tight) ~ (?:a?round|over|across|on) (?:\w+ )?(?:neck|throat)|bag (?:on|over) (?:his|her) head|noose|(?:goodbye|suicide) note|hands a?round ~ (?:neck|throat)|wrong side of the (?:rail|barrier)|(?:slit|slashed|cut|cutting) (?:\w+ ){1,2}(?:wrists|throat)'
    - '(?:on|onto|off) the (?:roof|ledge|balcony (?:wall|rail|edge)|window ?(?:ledge|sill)|parapet)|(?:climb\w+|jump\w+|fell|fallen) ~ (?:window|balcony|railings?)'
  violence:
    - '(?:has|got|holding|waving|brandishing|pulled|with|armed|carrying|grabbed|wielding|swinging) (?:\w+ ){0,2}(?:knife|gun|firearm|weapon|machete|axe)|(?:threat\w+|waving|brandishing|wielding|swinging|holding|lung\w+) ~ <weapon>'
    - 'stabbed|stabbing(?! pain)|been shot|hostage|barricad\w+|bomb|suspicious package|by the (?:throat|neck)|abduct\w+|raped|headlock'
  surroundings:
    - 'on fire|set (?:\w+ )?(?:fire|light)|caught fire|flames|ablaze|alight|explosion|exploded|evacuating|electrocuted|carbon monoxide'
    - '(?:theres a|there is a|is a|real|small|big|electrical|bin) fire(?! (?:door|drill|alarm|exit|extinguisher|risk|hazard|test))|fire (?:in|on|at|has|is|started|spreading|broke)|^fire(?= [.,]|$| fire)'
    - 'smoke ~ (?:coming|pouring|filling|billowing|everywhere)|(?:full of|filling with|thick|black) smoke|gas (?:leak|smell)|smell\w* (?:of )?gas|gas ~ leaking|(?:gas|oxygen|o2) ~ (?:hissing|roaring)|(?:ceiling|roof) ~ (?:collapsed|c[oa]me down|fallen in|caved)'
  death:
    - '(?:found|is|hes|shes|looks|think \w+) (?:\w+ ){0,2}dead(?! (?:battery|mouse|rat|bird|fly))|(?:died|death|passed away) ~ (?:unexpected\w*|sudden\w*|not expected)|(?:unexpected|sudden)\w* (?:death|died)|cold and stiff|(?:just|has|had|hes|shes) (?:died|passed away)'
  birth:
    - 'cord prolapse|(?:see|feel) the (?:cord|babys head)|prolapsed cord|shoulder dystocia|eclampsia|eclamptic|crowning|giving birth|baby is coming|abruption'
  plea:
    - '(?:need|needs|send|get|want) (?:some )?(?:help|someone|somebody|a doctor|a dr|security|police|an ambulance) (?:\w+ ){0,2}(?:now|urgently|asap|quick|quickly|immediately|fast)'
    - '(?:this is|its|it is|medical) (?:an )?emergency|^emergency(?= [.,]|$)|help (?:. )?help|come (?:quick|quickly|now)|(?:call|calling|ring|ringing) (?:999|911|an ambulance)|(?:is|hes|shes) dying|send help'

# Urgent as above, unless the message goes on to say that it is over.
serious:
  consciousness:
    - 'collaps\w+|passed out|blacked out|fainted|knocked out|lost consciousness|loss of consciousness|loc|slumped'
    - '(?:<very>|more|now|getting|becoming|gone|newly|unusually) (?:\w+ )?(?:drowsy|sleepy|lethargic)|drowsy|new confusion|suddenly confused|seizures?|convulsions?|had a fit|jerking'
  breathing:
    - 'chok(?:ing|ed)|aspirat(?:ed|ing)|gurgling|short of breath|shortness of breath|breathless|wheez\w+|desat\w*|asthma attack'
    - '(?:difficulty|trouble|struggling|laboured|shallow|noisy|slow) (?:in |with )?(?:\w+ )?breath\w*|breathing ~ (?:laboured|shallow|noisy|slow|funny|fast|worse|difficult\w*)|<cant> (?:speak|talk|swallow|finish)'
    - '<tube> ~ (?:out|dislodged|blocked|plugged|disconnected|displaced|failed|stopped|fallen)|(?:pulled|dislodged|blocked|disconnected|displaced) ~ <tube>|(?:self )?extubated|bagging|(?:ventilator|vent) ~ off'
    - '(?:oxygen|o2|noradrenaline|norad|inotropes?|cpap|bipap|niv) ~ (?:ran out|run out|failed|failure|died)|allergic reaction|hives|rash (?:all over|spreading)|non blanching rash|rash ~ <not> (?:blanch|fade|fading|blanching)|<airway> (?:is |are )?swelling'
  circulation:
    - 'chest (?:pains?|tightness)|(?:pain|tightness|pressure) (?:in|across) (?:\w+ ){0,2}chest|(?:clutching|grabbing|holding) (?:at )?(?:his|her) (?:chest|throat)|chest (?:is |feels )?tight|clammy|mottled|thready|sepsis|septic|rigors?|meningitis'
    - '(?:bp|blood pressure|sats|saturations|pulse|heart rate|gcs|sugars?) ~ (?:dropping|falling|crashing|crashed|plummet\w+|unrecordable|unreadable|in (?:his|her) boots|very low|tanking)'
    - 'deteriorating|going downhill|going off(?! (?:duty|shift|sick))(?= [.,]|$| fast| quick)|<very> (?:unwell|poorly|ill)|looks (?:awful|terrible|dreadful)|(?:hes|shes|<person> is) getting worse'
    - 'hypo|hypoglyca?emi\w+|dka|ketoacidosis|(?:bm|glucose|meter) (?:\w+ )?(?:lo|hi)|coffee ground|mela?ena|(?:leg|foot|hand|arm|limb|fingers|toes) ~ (?:cold (?:and )?(?:white|pale|blue|numb)|(?:white|pale|blue) and cold|(?:is|are|gone) black)'
  injury:
    - '(?:leg|hip|foot) ~ (?:shortened|rotated|turned out)|shortened|deformed|deformity|bone ~ (?:sticking|showing|through|visible|exposed)|(?:odd|funny|wrong|strange) angle|pointing the wrong way|(?:open|compound|skull) fracture'
    - '(?:broken|broke|fractured) (?:\w+ ){0,2}(?:hip|leg|femur|neck|back|skull|pelvis|nof)|(?:hip|leg|arm|wrist|ankle) (?:looks|is|might be) broken'
    - 'still (?:lying )?on the floor|<cant> (?:move|lift|get) (?:him|her|them)(?: up| off|(?= [.,]|$))|<cant> (?:feel|move|lift) (?:\w+ ){0,2}(?:legs?|arms?|side|feet)|in agony|screaming in pain|excruciating'
    - '(?:fell|fallen|fall|thrown) ~ (?:stairs|staircase|from (?:the |a )?(?:hoist|height|ladder|sling))|dropped (?:the |a |her )?baby|baby ~ (?:dropped|fell|fallen)|impaled|severed|(?:finger|thumb|toe) ~ (?:cut|sliced|torn) (?:\w+ )?off|amputated|dehisc\w+|eviscerat\w+|wound ~ (?:burst|opened up)|bowel ~ (?:visible|out|showing)'
    - '<person> (?:is |got |are )?(?:trapped|wedged|crushed|pinned)|(?:head|neck|chest|arm|leg) ~ (?:trapped|wedged|stuck)|electric shock|(?:<very>|large|deep) (?:burns?|scalds?|cut|laceration|wound)|badly (?:burnt|burned|scalded|hurt|injured)|skin ~ (?:peeling|coming off)'
    - '<chemical> ~ (?:eyes?|face)|<cant> see (?:out|anything|properly)|lost (?:\w+ )?(?:sight|vision)|fumes|<very> (?:abdo\w* |back |neck )?(?:pain|headache)'
    - '<person> (?:\w+ ){0,10}<not> moving|got a shock|blood ~ (?:ears?|mouth|back passage)|bottom of (?:the )?(?:\w+ )?stairs|can see ~ (?:bone|bowel|tendon|intestines?)'
    - '(?:kicked|stamped|punched|hit) (?:\w+ )?in the (?:head|throat)|(?:hes|shes|is|stuck) (?:under|underneath) (?:it|the)'
  medicines:
    - '(?:10|ten|100|five|5|20) ?(?:x|times) (?:the |her |his |too )?(?:\w+ )?(?:dose|much|rate|prescribed)|tenfold|ten fold|free flow\w*|too much <drug>|<drug> ~ (?:bolus|too fast|wrong (?:patient|pt|rate|route))|wrong route'
    - '<drug> (?:\w+ ){0,8}instead of|instead of ~ <drug>|(?:feed|ng) ~ (?:in|into) (?:\w+ )?lungs?|(?:gave|given|giving|used|using|needs|needed) (?:\w+ )?(?:naloxone|narcan|epipen)'
    - '<drug> (?:\w+ ){0,3}(?:given )?not \d+|oral ~ (?:iv|intravenous\w*|picc|central line)|epidural ~ (?:iv|intravenous\w*)'
  self harm:
    - 'self harm\w*|cutting (?:him|her|them)sel(?:f|ves)|wants? to die|locked (?:him|her|them)sel(?:f|ves) in'
  missing:
    - '<person> (?:(?:is|has|have|gone|went|still|now|been|reported) ){0,3}missing(?! (?:a|an|her|his|their|the|teeth|dentures|glasses|wristband|id|doses?|meds|medication|notes|property)\b)|missing (?:patient|pt|person|child|baby|resident|from (?:the |his |her )?(?:ward|bed|unit))|abscond\w+|awol'
    - '<cant> (?:find|locate) (?:him|her(?= [.,]|$| any)|them anywhere|(?:the |a |our |my )?(?:patient|pt|resident|child|baby|bed \d+|name|mrs?))|nowhere to be (?:found|seen)|(?:wandered|walked|ran|run|got) (?:off|out of) (?:the )?(?:ward|unit|building|hospital)|no sign of (?:him|her)|(?:taken|took|snatched) (?:a|the) baby'
  violence:
    - 'attacking|punching|smashing|assaulting|rampage|throwing (?:chairs|furniture|things|equipment)|(?:is|are|still|hes|shes|keeps) (?:\w+ )?(?:hitting|kicking|fighting|beating|threatening)|kicking off|(?:threat\w+|going) to (?:kill|stab|shoot|burn)|wont let ~ (?:out|go|leave)|being (?:attacked|assaulted)|sexual\w* assault\w*|cornered|pinned'
    - 'up against (?:the|a) wall|(?:has|got) (?:hold of )?~ by the (?:hair|arm|collar)'
  surroundings:
    - 'smell\w* (?:of )?(?:burning|smoke)|burning smell|sparking|sparks|smouldering|(?:socket|plug|machine|pump|charger|bin) (?:is )?smoking|smoke (?:in|from)|live wires?|(?:power|generator) ~ (?:ventilat\w+|itu|icu|theatre)|(?:stuck|trapped) in (?:the |a )?lift|lift ~ stuck ~ (?:pt|patient|ventilated)'

# Urgent when every pattern of one line is found, and the message does not go on to say that it is over.
together:
  - - '(?:hit|banged|bumped|struck|cracked|knocked) (?:\w+ ){0,4}head|head (?:injury|strike|wound)|(?:swelling|lump|ha?ematoma) (?:to|on) (?:\w+ )?(?:head|temple|forehead)'
    - 'warfarin|apixaban|rivaroxaban|edoxaban|dabigatran|anticoag\w*|thinners|doac|vomit\w*|being sick|confused|sleepy|headache'
  - - 'transfusion|unit of blood|blood (?:is )?(?:running|going)|platelets'
    - '(?:back|loin|chest) pain|shivering|shaking|shaky|flushed|fever|rash|dark urine|wrong (?:patient|pt|group|name)|different (?:patient|pt|name)|name ~ (?:isnt|not|wrong)|doesnt match'
  - - 'allergic|allergy|antibiotics?|penicillin|contrast|nuts?|peanuts?|stung'
    - 'swelling|swollen|tight|blotchy|welts'
  - - 'pregnant|\d\d weeks|postnatal|post partum'
    - 'bleeding|pushing|no movements?'
  - - 'dementia|confused|sectioned|section \d|dols|lacks capacity|vulnerable'
    - 'last seen|not (?:been )?seen since|(?:bed|room) (?:is )?empty|left the (?:ward|building|unit)|still (?:looking|searching)'
  - - 'fell|fall|fallen|on (?:the )?floor'
    - 'neck (?:pain|hurts)|pins and needles|dazed|numb|tingling|<cant> (?:get up|stand|weight bear|move)|screaming'
  - - 'diabetic|insulin'
    - 'sweating|sweaty|shaking|not making sense'

# A reading at or beyond either limit is serious.
readings:
  - {of: "sats?|saturations?|saturating|spo2|sp02|o2 levels?|oxygen levels?", low: 88, least: 30}
  - {of: "resps?|rr|resp rate|respiratory rate|respirations|breathing rate", low: 8, high: 28}
  - {of: "hr|heart rate|pulse|tachy\\w*|brady\\w*", low: 40, high: 131, least: 15}
  - {of: "bp|blood pressure|systolic|sbp", low: 89, high: 220, least: 30}
  - {of: "map", low: 55, least: 20}
  - {of: "bms?|cbg|bgl?|blood sugars?|sugars?|glucose", low: 3.4, high: 28}
  - {of: "gcs", low: 12, least: 3}
  - {of: "news2?|mews|pews|ews", high: 7}
  - {of: "temp|temperature", low: 34.5, high: 39.5, least: 28}
  - {of: "potassium|k", high: 6.5, most: 10}
  - {of: "ketones", high: 3}
  - {of: "lactate", high: 4}

# No list of signs is whole, so lesser hints add up too. Each different hint found scores its group's weight,
# up to `most` for the group. The score of the wording (urgent_weights.tsv) is added to theirs.
hints:
  - name: a sign in the body
    danger: true
    weight: 1
    most: 2
    words: |-
      blood(?! (?:bottle|tube|form|sample|result|test|pressure|sugar|glucose|culture|fridge|bank)s?)|bleed\w*|hosing|clots?|swelling|swollen|rash|blister\w*|burn(?:s|t|ed|ing)?|scald\w*|pale|white as|grey|blue|purple|sweat\w*|cold|hot to touch
      |vomit\w*|being sick|frothing|foaming|drooling|dribbling|coughing|snoring|grunting|gurgl\w+|rattl\w+|hoarse|screaming|groaning|moaning|agony|pain|dizzy|sleepy|confused|dazed|flushed|shaky|faint|no feeling|agitated|muddled|vacant|staring|rolled back|rolling
      |shaking|twitch\w+|shivering|rigid|stiff|limp|weak\w*|numb\w*|paralys\w+|gash|wound|bone|bowel|racing|irregular|rhythm|tachy\w*|brady\w*|hypotensive|hypoxic|unwell|poorly|struggling|distress\w*|(?:is|hes|shes|still) on (?:the )?(?:floor|ground)|face down|lying|moving
  - name: a vital part
    danger: true
    weight: 1
    most: 1
    words: |-
      throat|neck|chest|airway|breath\w*|lungs?|head|skull|spine|eyes?|pupils?|vision|tongue|lips|heart|artery|femoral|fem|groin|speech|voice|stomach|abdomen|belly|baby|newborn|toddler|child|pregnant|delivery|labour|cord|(?:sats|bp|pulse)(?! \d)
  - name: a hazard
    danger: true
    weight: 1
    most: 2
    words: |-
      <weapon>|<chemical>|<drug>|<tube>|boiling|shock|smoke(?! alarm| detector)|smoking|fire(?! door| exit)|gas|fumes|flood\w*|window|roof|ledge|balcony|stairs|stairwell|ladder|ceiling|car|road|river|bath|locked|swallow\w*|drank|eaten|tablets|pills|injected|bolus|push|wrong (?:patient|pt|drug|dose|rate|line|blood)|double|tipped|toppled|kicked|punched|tourniquet|ventilated|burst|epidural|transfusion
      |allergic|oxygen|suction|pacing|threat\w+|violent|attack\w*|smash\w*|kill|die|dying|jump|police|security|ambulance|stuck|trapped|crush\w*|missing|vanished|disappeared|gone(?= [.,]|$)|1 , 1|sectioned
  - name: nobody can put it right
    weight: 1
    most: 1
    words: |-
      cant|cannot|wont|unable|(?:not|isnt|nobody|no one|noone) (?:is )?(?:\w+ing|right|himself|herself)|dont know|what (?:do|should) (?:i|we) do|help|on my own|scared|need (?:someone|a doctor)|urgent\w*|hurry|asap|quick
  - name: it is going on
    weight: 1
    most: 1
    words: |-
      now|still|just|currently|so far|at the moment|sudden\w*|(?:mins?|minutes) ago|getting|keeps|worse|spreading|(?:is|are|hes|shes|its|im|theyre) (?:\w+ )?\w{2,}ing|hes|shes|theres|(?:has|have) (?:\w+ed|gone|got|come|taken|fallen|cut|a)|is (?:on|in|sat|stood)
  - name: there is a lot of it
    weight: 1
    most: 1
    words: |-
      all over|everywhere|loads|lots|deep|really|very|badly|huge|massive|severe\w*|whole|all (?:the|of|her|his)|litres?|\d l|and and|bright red|fast|rapidly|full of|covered in
  - name: it was slight, is over, or is about paperwork
    weight: -1
    most: 3
    words: |-
      small|slight\w*|minor|superficial|tiny|mild|little|bit|graze\w*|bruis\w+|skin tear|nearly|yesterday|last night|earlier|overnight|days|late|delay\w*|signed|documented|recorded|chart|audit|form|paperwork|letter|label\w*|expired|out of date|stock|count
      |informed|aware|reviewed|seen by|referr\w+|apolog\w+|reported|estates|replaced|swapped|applied|dressed|cleaned|mopped|completed|done|updated|removed|monitor(?:ed|ing)|usual|again(?= [.,]|$)|<over>

# Words that the patterns match by their stem, spelt out so that a slip in one can be mended.
spellings: >-
  anaphylaxis anaphylactic haemorrhage haemorrhaging hemorrhage overdose overdosed collapsed suicide suicidal slurred
  slurring drooping choking choked strangled absconded wheezing hypoglycaemia vomiting seizure tracheostomy breathe

cues:
  # Straight before a sign: it did not happen, or is only feared, taught or on record.
  denied: |-
    (?:no|not|nil|never|without|denies|denied|deny|didnt|wasnt|isnt|hasnt|hadnt|doesnt|werent|nor|non|negative for|ruled out
    |risk of|risk for|history of|hx of|hx|previous|known|prone to|in case of|in case|to prevent|to avoid|prevented|could have|couldve
    |would have|might have caused|nearly|almost|mock|simulated|practice|old|treated for|admitted (?:with|after|following|for)|monitor\w* for|watch\w* for|observ\w+ for|checked for|screened for)
    (?: (?:a|an|any|the|signs?|of|evidence|further|more|obvious|new|been|be|had|have|has|become|go|feel|feeling|seem|appear|look|actually|really|at all|caused|led to|c/o|complain\w*|reported|visible|apparent|active|for|in|is|was|her|his|taken|to|hit|bang|strike|bump|lose|(?:\w+ ){1,3}(?:or|nor)|(?:chest|neck|head|shortness|difficulty))){0,4}
  # Straight after a sign: it names a thing, or is ruled out.
  no_event: |-
    (?:trolley|training|drill|course|policy|protocol|kit|box|pack|scars?|audit|poster|pathway|bundle|screen\w*|teaching|simulation|scenario|study|leaflet|form|chart|clinic|risk|hazard|assessment|precautions|guidelines?|plan|bleep|manikin|drawer|stock|expired|out of date
    |(?:was |were |is )?(?:ruled out|excluded|denied)|nil|none)(?! (?:(?!not)\w+ )?(?:started|used|activated|opened|given|in progress))
  # The subject before a sign is a thing: "the hoist is not responding".
  thing: |-
    (?:pillows?|computer|pc|buttons|keypad|fridge|system|screen|printer|monitor|pump|hoist|bell|buzzer|button|remote|controls?|phone|tablet|ipad|scanner|battery|batteries|app|software|lift|it desk|estates|pharmacy|switchboard|bleep|chair|shelf|table|rail|frame|mattress|vein|handset|machine|glucometer|torch|bag|box|urine|bruise|dressing|toe|nail)
    (?: (?:is|was|has|had|would|will|went|keeps|been|still|just|completely|totally|now|are|were|found)){0,3}
  # Within a sign that is urgent of a thing too: "the mattress is on fire".
  hazard: '(?:fire|flames|ablaze|alight|explo\w+|smok\w+|smouldering|spark\w+|burning|gas|fumes|free flow\w*)'
  # Straight before that thing, which is then only where the person is: "in her chair unresponsive".
  place: '(?:in|on|by|off|from|under|near|at|beside|to|against|of|over|into|onto|with|using)(?: (?:the|a|his|her|their))?(?: \w+)?'
  negative: '(?:no|<not>|<cant>)'
  over: |-
    (?:resolved|recovered|settled|self terminated|came (?:straight )?round|come round|back to (?:normal|baseline|(?:her|his) (?:usual|normal|self))|(?:fine|ok|okay|well|stable|alert|better|safe|calm|comfortable|normal|chatting) (?:now|since|again|after\w*)
    |now (?:\w+ )?(?:fine|ok|okay|well|stable|alert|better|safe|calm|comfortable|normal|awake|chatting|eating|home)|(?:obs|observations) (?:are |were |all |now )*(?:stable|fine|normal|ok)|(?:is|was|hes|shes|all|feels|felt) (?:fine|ok|okay)(?! (?:earlier|at|before|until|till|this|an?|\d+|yesterday|when|last)\b)
    |found (?:\w+ )?(?:safe|in the|by|at)|brought back|returned|came back|back on (?:the )?ward|cleared|coughed it (?:up|out)|no harm|no (?:ill|adverse) effects?|no injur\w+|unharmed|unhurt|not hurt|(?:no one|nobody|noone) (?:was )?(?:hurt|injured)|false alarm|near miss|never reached|not given|nothing given
    |awake (?:in|within|after)|before (?:it was |any was |being )?(?:given|giving|administ\w+)|de ?escalated|calmed|escorted (?:off|out)|(?:bleeding|it) (?:has )?stopped|treated|re ?checked|repeat \w+ \d|came (?:back )?up|back up to|improved|(?:was|were) (?:normal|clear)|not (?:now|any ?more)(?= [.,]|$)|cough it up|discharged|went home|made safe|taken out of (?:use|service)|unplugged|extinguished|asymptomatic|(?:normal|usual) for (?:him|her)|target|probe)
  # Over for good: quiets even a critical sign.
  long_over: |-
    (?:false alarm|(?:full|fully|good) recover\w+|recovered (?:fully|well)|(?:was|just|only|during) (?:a|the) (?:drill|test|simulation|exercise)|burnt toast|since (?:been )?discharged|(?:fine|ok|okay|well|stable|home|safe) (?:now|since)|now (?:fine|well|stable|home)|expected death|was expected|just (?:asleep|sleeping)|cleared (?:it|with|after|by)|coughed it (?:up|out))
  # Straight before one of those endings: it is not over after all.
  unless: '(?:not|no|never|hasnt|isnt|wasnt|havent|didnt|wont|cant|nobody|until|if|despite|being)(?: \w+){0,2}'
  long_ago: |-
    (?:last (?:week|month|year|winter|summer|admission)|(?:weeks?|months?|years?) ago|in (?:19|20)\d\d(?= [.,]|$)|back in (?:january|february|march|april|may|june|july|august|september|october|november|december)|as a child|retrospective\w*|late (?:entry|report)|debrief)
  present: |-
    (?:now|still|currently|just|again|today|tonight|at the moment|help|quick|urgent\w*|asap|hes|shes|(?:is|isnt) (?:not )?(?:\w+ing|unresponsive|unconscious)|found \w+)
  # The start of a sentence that asks about past cases.
  asking: |-
    (?:(?:hi|hello|ok|please|pls|can (?:you|u|i)|could (?:you|i)|i want to|i need to|id like to|just|,) ){0,3}
    (?:search|find|look ?up|look for|show|list|similar|how many|how often|any (?:\w+ )?(?:reports?|cases?|incidents?)|(?:past|previous|old) (?:\w+ )?(?:reports?|cases?|incidents?)
    |(?:what|how) (?:did|have|has|was|were) (?:we|they|people|others|staff|done|been|the ward|you|anyone)|what happened (?:last|when|with|the|in|about)|what actions?|what do (?:people|others|we usually|we normally)|(?:has|have|did) (?:we|there|anyone|anybody)|(?:are|were) there|when (?:was|did) (?:the|we) last|wheres the|where is the|where do i find)
