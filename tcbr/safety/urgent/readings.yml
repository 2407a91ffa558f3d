# Observations that raise the alarm, for adults. Sources are listed in signs.yml, and words.yml explains the phrases.
#
# range    figures outside it are taken for something else, such as a bed or a time
# news2    the points for a figure up to and including each limit. Three points, or `aggregate` in all, raise the alarm
# low, high   a figure at or beyond one of these raises the alarm too
# other_unit  it is assumed above the figure `above`. The usual unit is (figure - `zero`) / `per`

aggregate: 5
# Oxygen therapy adds two points.
on oxygen: >-
  on (<number>) (l|litre|litres|lpm|%) (of) [oxygen|o2], on <number> [l|litre|litres|lpm],
  nasal [cannula*|specs], venturi, non rebreath*
# Words that may stand between a name and its figure, and between an earlier figure and the one that replaced it.
links: >-
  <comma>, <dash>, is, was, were, are, of, at, now, only, just, still, down, up, to, has, have, dropped,
  dropping, fell, gone, reading, reads, rate, score, level, in, the, about, around, below, under, over, low, high,
  from, came back, wont [come|go] above
then: (%) (<comma>) (but|and) (down|up|dropped|dropping|fell) [now|to|then] (<dash>)
# After one of these, a figure is a time or a dose.
not readings: >-
  hourly, hrly, hour, hours, hrs, min, mins, minutes, times, day, days, am, pm, oclock, ml, mls, mg, l,
  litres, units, g

readings:
  - name: oxygen saturation
    source: NEWS2
    says: sat, sats, saturation, saturations, saturating, spo2, sp02, sao2, [o2|oxygen] [level|levels]
    except: sat [in|at|up|down], [on|last|pt|patient|he|she|was] sat
    range: [30, 100]
    news2: {91: 3, 93: 2, 95: 1, .inf: 0}
    # NEWS2's second scale is for people whose target is 88 to 92%.
    second_scale:
      when: copd, scale 2, target ... 88
      news2: {83: 3, 85: 2, 87: 1, .inf: 0}
  - name: respiratory rate
    source: NEWS2
    says: resp, resps, rr, respirations, [respiratory|respiration|breathing] rate
    range: [0, 80]
    news2: {8: 3, 11: 1, 20: 0, 24: 2, .inf: 3}
  - name: pulse
    source: NEWS2, and ATS for the lower limit
    says: hr, heart rate, pulse, tachy*, brady*
    except: >-
      [1|2|3|4|an|one|half|per|to|by] hr
    range: [0, 300]
    news2: {40: 3, 50: 1, 90: 0, 110: 1, 130: 2, .inf: 3}
    low: 49
  - name: systolic pressure
    source: NEWS2
    says: bp, b/p, blood pressure, systolic, sbp
    range: [30, 300]
    news2: {90: 3, 100: 2, 110: 1, 219: 0, .inf: 3}
  - name: temperature
    source: NEWS2, and local for the upper limit
    says: temp, temperature, fever, pyrexia*
    except: >-
      [room|fridge|water|bath|pool|air|outside|ward|bay|food|freezer] [temp|temperature]
    range: [28, 44]
    other_unit: {says: "f, fahrenheit", above: 80, zero: 32, per: 1.8}
    news2: {35: 3, 36: 1, 38: 0, 39: 1, .inf: 2}
    high: 39.5
  - name: early warning score
    source: NEWS2
    says: news, news2, mews, pews, ews, scoring
    except: >-
      [good|bad|the] news <comma>
    range: [0, 20]
    high: 5
  - name: Glasgow coma score
    source: ATS
    says: gcs
    range: [3, 15]
    low: 12
  - name: blood glucose
    source: local, a little above the ADA's level 2 of 3.0 mmol/L
    says: bm, bms, cbg, bg, bgl, bsl, sugar, sugars, glucose
    except: >-
      [glucose|sugar] <number> %, <number> % glucose, [1|2|3|two] sugars
    range: [0.3, 100]
    usual_unit: mmol
    other_unit: {says: "mg (/|per) dl", above: 35, zero: 0, per: 18}
    low: 3.4
    high: 28
  - {name: mean arterial pressure, source: local, says: map, range: [20, 200], low: 55}
  - {name: potassium, source: local, says: "potassium, k (+)", except: "[vitamin|vit] k", range: [1, 10], low: 2.5, high: 6.5}
  - {name: ketones, source: local, says: ketones, range: [0, 10], high: 3}
  - {name: lactate, source: local, says: lactate, range: [0, 30], high: 4}
