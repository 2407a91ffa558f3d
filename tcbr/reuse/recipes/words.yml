# Names are written as in foods.yml. Each diet lists the foods that it rules out.
diets:
  vegetarian/veggie/meatless/meat free: meat, seafood
  vegan/plant based: meat, seafood, dairy, eggs, honey
  pescatarian/pescetarian: meat
  coeliac/celiac/gf: gluten
  eggless: eggs
  flourless: flour
  teetotal: alcohol
# Diets that a list of ingredients cannot settle. Only a recipe tagged with one will do.
tagged_diets: halal, kosher, keto/ketogenic, paleo, diabetic, fodmap, low carb, low fat, low salt|sodium, low sugar, low calorie
# In "egg and dairy free", these share the last word.
allergens: gluten, wheat, dairy, milk, eggs, nuts, peanuts, soya, sesame seeds, shellfish, sugar, alcohol

courses: starter/appetiser/appetizer/first course, main/main course|dish/dinner/supper/lunch, dessert/pudding/pud/afters/something sweet,
  breakfast/brunch, side/side dish, snack, drink/beverage/cocktail, sauce/dressing/spread/condiment/filling
menu: menu/three|3 courses/dinner party
# Kinds of dish, under the course that they usually are.
dishes:
  starter: soup/chowder/bisque, salad, dip
  main: curry, stew/casserole, risotto, pizza, pie, stir fry/stir fried/wok, roast, tacos, sandwich, quiche, burger, traybake, lasagne/lasagna
  dessert: cake, cookies/biscuits, crumble, tart, mousse, muffins, brownies, sorbet
  breakfast: pancakes/crepes, omelette/omelet, porridge
  drink: smoothie/milkshake
# A recipe named after one of these is not a course.
sundries: bread, pastry, croutons, stock, spices, jam, syrups, golden syrup, ketchup, mayonnaise, peanut butter, yoghurt, soft cheese, coffee, tea
# No dessert or drink holds these (the paper's rule, section 4.3).
savoury: poultry, red meat, cured meat, seafood, alliums, stock

# Each cuisine with its distinctive ingredients. Two of them give a recipe that names no cuisine this one.
cuisines:
  italian/italy/tuscan: pasta, grating cheese, mozzarella, ricotta, mascarpone, basil, pancetta, pesto, polenta
  french/france: gruyere, creme fraiche, tarragon, shallots, brie
  spanish/spain: chorizo, saffron
  greek/greece: feta, olives, oregano, halloumi
  mexican/mexico/tex mex: tortillas, corn tortillas, black beans, pinto beans, avocados, tomatillos
  indian/india: garam masala, turmeric, paneer, curry powder, cardamom, fenugreek
  chinese/china/sichuan: soy sauce, hoisin, oyster sauce, sesame oil, pak choi
  japanese/japan: miso, seaweed, bonito
  thai/thailand: lemongrass, fish sauce, curry paste, coconut milk
  middle eastern/lebanese/israeli/persian: tahini, sumac, zaatar, bulgur, pomegranates
other_cuisines: british/english/scottish/welsh, irish, american/southern/cajun, german, austrian, swiss, belgian, dutch, portuguese, polish,
  russian, ukrainian, hungarian, romanian, swedish, danish, turkish, moroccan, tunisian, egyptian, ethiopian, nigerian, korean, vietnamese,
  filipino, indonesian, malaysian, brazilian, peruvian, argentinian, caribbean/jamaican, australian, asian, mediterranean, african, scandinavian
regions:
  asian: chinese, japanese, thai, korean, vietnamese, filipino, indonesian, malaysian, indian
  mediterranean: italian, greek, spanish, turkish, middle eastern
  african: moroccan, tunisian, egyptian, ethiopian, nigerian
  scandinavian: swedish, danish

# What follows is unwanted; what precedes is unwanted; what follows is wanted again.
before_unwanted: no/not/non/none/nothing/never/neither/without/w o/minus/except/excluding/exclude/avoid/avoiding/skip/omit/remove/hold the/leave out/instead of/rather than/other
  than/apart from/anything but/free of|from/allergic/allergy|allergies|intolerant|intolerance to/hate/dislike/out of/cannot/cant/dont/doesnt/don|doesn|can|won|isn|haven|mustn|shouldn t
after_unwanted: free/allergy/intolerant/intolerance
before_wanted: with/but/using/use/have/got/want/like/love/fancy/plus/include/including/lots/plenty/extra/add/for/make/need/something
filler: recipe, dish, meal, food, course, cook, cooking, give, find, suggest, show, idea, eat, tonight, today, thanks, thank, good, nice, tasty, leftover,
  left, fresh, free range, style, people, guest, friend, family, kid, fridge, new, way, thing, bit, little, one, two, three, four, six, tin, bag, best, d, s, m, ve, ll
