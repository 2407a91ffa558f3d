# Model-written remarks, in guests' careful and careless English, from which the reader of reviews learns.
# Each is filed under its point in tcbr/reuse/letters/words.yml, and then under its tone. A bar parts one from the next.
# `stay` is the hotel as a whole, and `story` is about none of the points.

service:
  good: the staff were lovely | everyone at reception greeted us with a smile | nothing was too much trouble for them |
    staff very cooperative and polite | they went out of their way to help us | the manager personally looked after my mother |
    special thanks to the boy who carried our bags | they arranged a cab for us at short notice | all our requests were met at once |
    we were treated like family | the owner gave us useful tips for sightseeing | hospitality at its best |
    they took good care of all our needs | they surprised us with a cake for our anniversary | the team could not have been kinder |
    we were upgraded for free | my lost phone was found and posted back | always ready to help | they never said no to anything |
    the problem was sorted within minutes | waiters remembered what we liked | no complaints about the service |
    the chef cooked something special for my son | hats off to the front office team | they made us feel at home |
    staff behaviour is nice | the concierge got us tickets when all were sold out | well trained people | staff are polite |
    staffs were very helping in nature | the guys at the desk were all cooperative | they greet you every time |
    requests were taken care of promptly | mr das helped us a lot | everyone was so kind |
    they dropped us at the station free of cost | service is fast | they even packed a meal for our journey |
    staff is always there for you | they did not charge us for the extra guest | the doctor was called in no time |
    thanks to anil and his team | caretaker was very humble | they guided us about local places | staffs are very supportive |
    never had to ask twice | no one expected tips | they treat us like own | not a single request was refused |
    very curteous and down to earth peoples | nobody ever rushed us | service was beyond my expectation |
    cannot thank the porters enough | not one grumpy face all week |
    words are not enough to thank ramesh ji and whole team for what they done for us |
    we did not have to wait for anything during the entire five days |
    when my father got fever at midnight the manager himself went on bike and bring the medicine |
    I left my charger behind and they couriered it to me without asking for a penny | whatever we ask they arrange it in five minutes |
    they knew our names by the second morning | staff never make faces even we troubled them many times for baby milk in late night |
    the doorman ran after us in the rain with two umbrellas | no attitude at all from any staff |
    I have travel all over india and never seen such type of hospitality in any hotel |
    we only mentioned the dripping tap in passing and it had been fixed by the time we got back |
    one call and the boy is at your door | they dont let you lift a single bag |
    the night porter stayed on past the end of his shift to help us track down our missing suitcase |
    owner uncle daily asked us if any problem is there | they changed our room without any argument |
    special mention to miss kavita who take care of my old parents like her own daughter |
    none of our endless questions seemed to annoy them | staff is too good yaar |
    a wheelchair was waiting for my husband at the door before we had even thought to ask |
    they decorate our room with flowers and ballons for my wife birthday without any charge |
    you will not find a more patient bunch of people anywhere | he did not leave until our issue was solve |
    inspite of full rush in season time they attended each and every guest with smile |
    I am terribly hard to please and I could not find a thing wrong with the way we were looked after |
    they did not gave us any chance to complain | housekeeping boys refused to take tip also |
    our car got puncture and hotel people only changed the tyre and not taken single rupee |
    the girl on the desk spent half an hour on the phone to the airline for us | we never felt that we are outsider |
    staff was on there toes all the time | they kept our luggages safely whole day after checkout and gave one room also to get fresh |
    the general manager came over to apologise for a tiny mix up that we had not even noticed |
    even at 3 am somebody picks the phone in first ring | they put up with our noisy kids without a murmur |
    my mother cannot climb so they immediatly shifted us in ground floor without we asking |
    I was sick for two days and they kept checking on me and sending up ginger and honey | no words for the caretaker |
    service was ridiculously good | there when needed and never in your face |
    from security guard to GM everybody is ready to do the needful at any time |
    they left no stone unturned to make my sister marriage function a success |
    it is rare these days to meet people who actually listen and then do what they said they would
  bad: the receptionist was rude | nobody answered the phone at the desk | we had to call three times for a bottle of water |
    staff is least bothered | the manager shouted at us | service is very slow | no one came to help with the luggage |
    they kept promising and nothing was done | our order took over an hour | staff needs training | no one even said sorry |
    the waiters ignored us | they could not care less | we had to remind them again and again | nobody smiles here |
    the boys hang around for tips | not enough people to serve so many guests | he argued instead of listening |
    staff could be more attentive | they did not understand a word we said | no response to our complaint |
    the wake up call never came | they walked into the room without knocking | you must ask for every little thing |
    service was not up to the mark | very bad attitude of management | they refused to change our room | the staff seemed lost |
    service is just average | a little slow | they take their own sweet time | I tried to call and nobody came |
    there was no one to be found | you have to tell them twice | service can be improved | staff is not well trained |
    they said that is how it is | nobody bothered to ask | the behaviour of the manager was not good |
    the staff was not happy with our request | they lied to us | no one guided us | had to ask three times |
    phone just rings and rings | staff busy in mobile only | no follow up whatsoever | nobody came to check |
    staff should be more polite | service is strictly okay | we carried own luggage |
    I asked for an iron at six in the evening and it turned up the following morning |
    every time we call they say two minutes sir and after that nobody comes |
    there is only one boy for whole hotel who is doing cleaning cooking and reception also |
    the woman at the desk carried on with her personal call while we stood there |
    we were told the manager would ring us back and we are still waiting |
    they should keep atleast one person who can speak english or hindi | staff hospitality can be more better |
    I reported it on monday and again on tuesday and it was the same when we left on friday |
    my old parents carried there bags to third floor and two staffs were just standing and watching |
    each person we spoke to sent us to someone else | not one good morning in four days |
    when I told about the problem he said you can go to other hotel if you want | we had to go down ourselves to fetch towels |
    night staff was sleeping and gate was locked | it would help if the day shift passed messages on to the night shift |
    foreigners are attended first and indian guest are kept waiting | he rolled his eyes at my wife |
    the porter stood in the doorway with his hand out until we found some change |
    for one extra blanket I have to call five times and finally go to reception myself | my two emails before arrival went unanswered |
    manager is never available when you ask for him |
    they were told it was our honeymoon months beforehand and it was not so much as mentioned |
    management need to teach there staff how to talk with ladies and senior citizens | the service was adequate at best |
    staff were neither here nor there | they only say sorry and do nothing |
    someone let himself in twice with the do not disturb sign hanging on the door |
    they said technician is coming and we sat in room whole evening waiting for him |
    we were left to find the room by ourselves in the dark | for everything there answer is not possible |
    I asked where the nearest pharmacy was and was told to google it |
    reception guy dont know anything about local places or even his own hotel timings |
    a few more hands at weekends would not go amiss | they phoned three times asking for five star rating |
    my daughter cut her foot and there was no first aid box and nobody offered to call a doctor |
    after taking the full payment there behaviour got totally changed | complaint was noted and forgotten |
    we asked for a cot when booking and again on arrival and the baby ended up in our bed |
    boys are knocking the door again and again for tips at time of leaving |
    I would expect a bit more warmth from a hotel of this class | service part they have to work on |
    it took four calls and a trip downstairs to get a light bulb changed | no body asked us how was the stay |
    staff were chatting among themself while guests waiting | they blamed us for breaking it |
    we were made to feel like a nuisance for asking | I requested wake up at 4 for my train and no one called and we missed the train |
    the desk is unmanned from ten at night until seven | response time should be reduce |
    the jacket I left in the wardrobe was apparently never found and they stopped replying to my messages |
    being a regular guest since five years I was not expecting this kind of treatment from them | staff do the bare minimum |
    same thing we have to explain to three different person | the concierge handed us a leaflet and went back to his screen |
    service is not like a 4 star | owner started giving lecture to us in front of other guest when we asked for one more pillow |
    they shifted our bags to another room without informing | nothing gets done unless you stand over them |
    my humble request to management is please hire some professional people for front office
  plain: I asked the front desk for a map | we rang reception | the manager is called Mr Rao | I spoke to the staff about it |
    the receptionist told us to take the bus | staff said that it was the season | the staff is normal | we told the manager |
    any request we made to the staff | they speak Hindi and English | the boy brought our bags | I asked them about it |
    staff is mostly local | dial nine for reception | we met the owner | the staff wear traditional dress |
    if you need anything you have to tell to the caretaker | I informed the same to duty manager |
    on the second morning I went down to ask the concierge about train times | one boy came along with us to show the room |
    tips go in a box by the door | the place is run by a couple and their two sons who live on the ground floor |
    if you are travelling with elders then inform the staff one day before about your requirement |
    I called the front desk at around nine | they asked from where we are coming | now coming to the service |
    the manager on duty that evening was a man called Peter | shift changes at 8 pm |
    we handed over the key to staff and went for sightseeing | my wife had a word with the supervisor |
    should you want a guide for the old town it is the concierge you need to speak to |
    there are around six seven staffs and most of them are from nepal and uttarakhand side |
    whether or not you tip the porters is up to you | I had emailed them about our arrival time |
    when we reached there the caretaker was watering the plants and he called the owner | as far as staff is concerned |
    we told them that we would be out all day and would collect our bags in the evening
room service:
  good: room service is quick | order came in ten minutes | no tray charge at all | in room dining was superb |
    even at 2 in night they send hot khichdi to room for my kid | never had to chase a room service order |
    our supper arrived under silver covers still piping hot and ten minutes sooner than they had said |
    room service boys are very prompt and never mix the order | they serve in room without any extra charges |
    the trolley was whisked away the moment we rang | room service did not disappoint even once |
    we were too tired to go down so they bring full dinner in room and arranged it nicely on table |
    I lived on room service for a week and they did not get a single thing wrong
  bad: room service is ok ok | room service never picks up | tray lay there till morning | no room service after nine |
    room service can be faster | a club sandwich took an hour and twenty minutes to travel up two floors |
    we ordered roti and paneer in room and they send rice and dal | food came to room without plates and spoon |
    last night's dishes were still outside our door when we came back the next afternoon |
    they add twenty percent just for carrying it upstairs | there is no menu card kept in room |
    after 45 minutes room service called back to tell that the item is not available | the in room menu has only four things on it |
    room service was passable I suppose | for ordering anything in room you have to go down and tell because intercom is dead |
    they should start room service atleast for senior citizen | half our order was left off the tray |
    I rang to ask where our dinner had got to and found that nobody had written the order down |
    starter came to the room after main course | they dont deliver to the cottages |
    kids slept empty stomach waiting for the room service which we ordered at 8 o clock
  plain: room service runs until eleven | I called room service | we ordered in room | room service has a separate number |
    the room service menu is in the desk drawer | if you want dinner in the room you have to tell them before seven |
    on our first night we got in late and had something sent up to the room
reception area:
  good: grand lobby with a royal feel | lobby is just wow | no shortage of sofas in the lobby |
    reception area is very spacious and smell nice always |
    you walk in to fresh flowers and a log fire and armchairs you never want to get out of |
    the lobby never felt crowded even with two coach parties | we did not mind sitting in such beautifull waiting lounge
  bad: the entrance is in a shabby back street | the lobby is dull and dingy | only two chairs in lobby |
    reception area needs a facelift | the lobby is nothing much | reception is just one table kept under the staircase |
    there is no fan in waiting area | we had to sit on our suitcases as there is nowhere else to sit in reception |
    drivers and staff are sleeping on the lobby sofa in morning time when guest are coming |
    they should put some more lights in the reception area | buckets were catching drips in the foyer |
    you have to squeeze past piles of other people's luggage and paint tins to reach the front desk
  plain: reception is on first floor | we met our guide in the lobby | there is a ganesh idol near reception counter |
    the lobby is shared with the offices next door and has an entrance on either side |
    if someone comes to meet you they can sit in the reception area
cleanliness:
  good: everything was spotless | very neat and clean | housekeeping did a great job every day | not a speck of dust |
    hygiene is well taken care of | the place is kept tidy | rooms are cleaned twice a day | it smelled fresh | hygienic |
    neat and tidy | it was clean | basic and clean | no stains or smells | cleanliness is up to the mark |
    not a single stain anywhere | I ran my finger along the top of the wardrobe and it came away with nothing |
    rooms was very neet and clean | you will not find dust even in the corners |
    daily two times they are doing sweeping and mopping without we have to tell them anything |
    my wife is very particular about hygeine and she also could not find any dirt | no hair, no grime, no marks |
    you could have eaten off the floor | cleaness is top class |
    every time we came back from the beach the sand had been swept up and the bins emptied |
    my baby was crawling on floor whole day and his clothes not become dirty at all | it is almost obsessively clean |
    they sanitized the full room in front of us | housekeeping never missed a day |
    I checked under the bed and behind the curtains as I always do and there was not so much as a crumb |
    whole property is shining like mirror | no dirty corners like other budget hotels |
    in spite of rainy season there was no mud or wet marks anywhere in the premises | white socks stayed white on that carpet |
    they are maintaining the cleanliness in very good manner
  bad: the room was filthy | there was hair in the sink | dust on every surface | nobody cleaned our room for three days |
    rubbish from the last guest was under the bed | the carpet was covered in stains | not hygienic at all |
    cleanliness could be better | the glasses had lipstick on them | mould on the ceiling | they should look after cleaning |
    the floor was sticky | dustbin was never emptied | housekeeping never came | cobwebs in the corners | not very clean |
    it was not kept clean | cleaning is not done properly | needs a deep clean | cleanliness is average |
    there were toenail clippings on the carpet | room was not sweeped | previous guest hairs was on the floor |
    we found a used plaster and half a sandwich in the drawer of the bedside table |
    in four days stay not even one time anybody came for cleaning the room |
    our dinner plates was lying outside the door till next day evening | pan stains on wall |
    the soles of my feet were black after walking from the bed to the door |
    I had to ask three times before somebody turned up with a broom | hygeine can be improved |
    we ourself cleaned the table and floor with our own wet wipes before letting the kids come inside the room |
    cigarette butts were lying in balcony | they clean only if you tell them |
    the same coffee ring was on the desk on the day we left as on the day we arrived | fan blades was having one inch layer of dust |
    housekeeping should check under the beds once in a while | cleaning means they just pull the bedsheet and spray freshner and go |
    cleanliness was so so | somebody else's socks were behind the curtain | the bin was already full when we walked in |
    pigeon droppings all over the window and nobody removed it even after complaining to manager two times |
    cups in room was having old tea marks | I doubt the carpet has met a vacuum this year |
    there were greasy handprints on the mirror, the headboard and both sides of the door |
    more attention is require on neatness of corridor and staircase | clean enough at a glance, I guess |
    empty liquor bottles of last party was still kept inside the cupboard when we opened it to keep our clothes |
    my daughter started sneezing as soon as we moved the curtains from all the dust that came off | black fungus on the walls |
    they mop all the rooms with same bucket of brown water |
    we hung the sign out at nine and came back at six to an unmade bed and the same rubbish | chewing gum stuck on headboard |
    fridge was having leftover food of some other person | request to owner please appoint some more people for the cleaning work |
    crumbs all down the sofa
  plain: housekeeping comes at ten | we asked them not to clean the room | I am fussy about cleanliness | cleaning is done in morning |
    if you want the room made up, hang the green card on the door | housekeeping boy came around 11 when we were going out |
    you can leave your key at the desk if you would like them to clean while you are out sightseeing
smell:
  bad: the room stank of smoke | a damp smell everywhere | foul odour from the drain | the corridor reeked |
    there was a strange smell in the room | musty and stale air | room was smelling like wet socks |
    our clothes still smelt of the room when we unpacked at home |
    as soon as we enter the room one gutter type smell was coming from the bathroom side |
    it was supposed to be non smoking and you could tell someone had been smoking in there for years | kitchen smell comes in room |
    we had to buy our own air freshener | pillows smelled of hair oil | I had to hold my breath from the lift to our door |
    whole floor was stinking of phenyl | they should do something for the smell in lobby | a whiff of sewage every evening |
    due to paint smell my wife got headache and we have to sit outside in the lawn till late night |
    we left the windows open for two days and the smell of damp carpet did not shift |
    diesel fumes from generator was entering our room | very bad oder in toilet |
    room seems closed from many months as that smell was not going even after spray
pests:
  bad: we saw cockroaches | a rat ran across the floor | bitten all night by bed bugs | the room was full of mosquitoes |
    ants all over the table | insects crawling on the wall | flies everywhere | I counted eleven bites on my legs in the morning |
    cockroch came out from drain | two lizards in room |
    whole night we were killing mosquitos and when we ask for repellent they told it is finished |
    something chewed through my bag and ate the biscuits | they need to do pest control urgently |
    we could hear mice running about above the ceiling as soon as the lights went out | small small insects was there in the bed |
    a line of ants led from the window to the sugar sachets |
    I lifted the corner of the mattress and found live bugs all along the seam, which I have photos of |
    my son got red rashes on full body because of bedbugs | wasps nesting on our balcony
room:
  good: the room was spacious and bright | rooms are nice and big | our suite was beautifully furnished | cosy little cottage |
    the room had everything we needed | plenty of space for four of us | rooms are well equipped | loved our balcony |
    newly done up rooms | the room was exactly as in the pictures | good sized room | the rooms were not bad at all | rooms are huge |
    the room was large | rooms are airy | the room is big enough | rooms are decent | everything in the room was in working order |
    the rooms are new | simple rooms with all that you need | rooms are fine | room was so big |
    the room which they given us was beyond my expectation |
    rooms are very spacious and having all the thing which a family need for two three days |
    we had a corner room with windows on two sides and sunlight pouring in all afternoon |
    my kids was running and playing inside the room that much space is there | rooms r too good | nothing was missing in the room |
    even with three suitcases open we never tripped over each other | room is very much specious and airy |
    I could not find a single fault in our cottage |
    the suite turned out to be larger than the flat we live in back home and had its own little terrace |
    when we open the door of room we all are shocked to see such a big and beautyful room in this budget |
    rooms was awsome with balcony | did not feel cramped at all | room was ridiculously large |
    each and every small thing is thinked of in the room from umbrella to torch |
    the blackout curtains did not let in a chink of light until we opened them at ten |
    room interior is done very nicely with wooden work | we got very big room with seperate sitting area |
    actual room is looking more better than the photos shown in website |
    we liked the room so much that we cancelled our plans and never left it the whole of Sunday | no suffocation feeling in room |
    there is no shortage of storage in the room |
    four adults can easily stay in one room without any problem and still place is left for luggage |
    our room opened straight onto a private patch of lawn | room size is more then enough |
    deluxe room is no less than any five star room | rooms are having proper ventilation and lot of natural light |
    they have put big big windows in the room so in day time no need to on the lights also |
    the standard double was anything other than standard, with a window seat and a walk in wardrobe | such a cozy room |
    not your usual poky city hotel room | room was simply mind blowing yaar | my parents was very happy after seeing there room |
    I have stayed in many hotel and never got room like this |
    there was enough floor space for the travel cot and for me to roll out my yoga mat as well |
    rooms are not small like other hotels in this area | the loft room was insanely pretty |
    room was well appointed with all the necessary things kept at right place | I have no any complain regarding room |
    the ceilings must be twelve feet high so the room feels enormous |
    tents are fully furnish and from inside you will not feel that you are staying in a tent |
    whoever designed these rooms has clearly travelled a lot because everything is just where you reach for it |
    superb rooms with nice colour combination | the room wanted for nothing |
    we taken the family room and it was too spacious and comfortable for all five of us including my mother
  bad: the room had no window | our room was dark and depressing | the room looked nothing like the photos |
    no ventilation in the room | rooms are very basic | there was nowhere to hang clothes | the room was not what I expected |
    rooms are just average | the door would not lock | they gave us a room in the basement | the curtains let all the light in |
    it felt suffocating inside | rooms are old fashioned | they should take more care of the rooms | the room is below average |
    rooms need improvement | no cupboard in the room | the room was stuffy | room had zero windows |
    the only window in our room opened into the kitchen shaft |
    in photos they are showing one room and in real they are giving totally different room at back side |
    there is no any ventilation so we have to keep the door open whole night |
    we had to wedge a chair under the handle because the latch on our room door did not catch | rooms are ok ok type |
    room was nothing to shout about | they should put atleast one mirror in room |
    the so called suite is one room with a curtain hung across the middle |
    sunlight never comes in the room and even at 12 noon you have to keep the tubelight on |
    people walking along the corridor could see straight in to our room | rooms can be more better |
    our key card stopped opening the room four times in two days | not even one hook in room |
    they put us in a converted store room behind the laundry with pipes running across the ceiling |
    the balcony door of room was screwed shut | room was just about adequate I suppose |
    for deluxe category I was expecting something more in the room | window of room is not opening |
    we changed the room two times and third one also was having the same problems as first |
    there was no blind on the skylight so we were all awake at five every morning of the holiday | room is like a hostel room only |
    it would help if the rooms had somewhere to put a suitcase |
    room walls was wet to touch and our clothes also become damp by morning |
    only difference in premium room and normal room is the name and one extra stool which is kept in corner |
    the room would do for one night at a push | curtains cover only half window |
    management need to think about giving some basic things in room like dustbin and hangers |
    we asked for two rooms side by side and were put three floors apart from our children | room was strictly average
  plain: we booked a deluxe room | we had two rooms on the third floor | the room has a television and a desk |
    there are three types of room | we were shown to our room | I took a suite for my family | we went back to the room |
    we stayed in a family room | I booked an executive room | regarding the rooms | upper rooms have balconies | the room |
    my room number was 204 | we took one double and one triple | room has bed, table, two chairs and one almirah |
    we were in room 312 | we took two rooms | the room comes with a desk, a wardrobe, a small fridge, a safe and an ironing board |
    if you are coming with family then ask for the rooms on second floor | they have cottages and tents |
    there are total 24 rooms out of which six are suites and remaining are deluxe and super deluxe |
    our room was at the end of the corridor | I had taken single occupancy room for office work |
    in room there is tv, fridge, tea maker and one sofa | coming to the rooms |
    ask to see the room before you pay, as you would anywhere else in this part of the country |
    we have booked one room for us and one for my in laws | some rooms face the garden and some the street |
    after reaching we kept our luggage in room and went directly for darshan |
    if you want a balcony you need to choose the superior category when you make the booking | rooms are in two blocks |
    the suite consists of a bedroom and a sitting room | we was allotted room on ground floor near to the reception |
    each room is named after a river | last time I stayed in standard room and this time I tried the club room in the other building |
    those travelling in group can go for the four bedded room | mine was a twin room |
    we were out from eight until late so we only used the room for sleeping and changing |
    room was having one double bed, cupboard, dressing table, intercom and attached bath |
    the rooms are arranged around a central courtyard | I cannot speak for the other rooms |
    my suggestion to travellers is to decide the room type as per number of person and days of stay |
    they showed us two rooms and we picked the second | room category was executive |
    the floor in the room is tiled and the walls are painted white |
    should you need connecting rooms, mention it in the notes a few days before you arrive |
    both AC and non AC type of rooms are there | my friend stayed in next room |
    the studio contains a hob, a microwave, a sink, a table for two and a sofa that folds out
room size:
  bad: the room was tiny | rooms are a bit small | no space to open a suitcase | very cramped for two people |
    the size of the room is too small | you can hardly move around the bed | rooms could be bigger | it is like a matchbox |
    a little cramped | rooms are small and congested | room size is small | compact to the point of being tight |
    room is hardly 8 by 10 | one of us had to sit on the bed so the other could get past |
    after keeping two bags there was no place left to stand in the room | rooms are very congusted |
    I could touch both walls from the bed | the door hits the bed when you open it |
    they are calling it family room and even two person cannot move in it at same time |
    we had to keep our suitcases in the car because there was no floor left to put them on | room was on the snug side |
    size of room should be little more bigger | more cupboard than bedroom | my husband had to climb over me to reach the toilet |
    bed itself takes the full room | website says 300 sq ft and actual is not even half of that | no leg space in room |
    for three adults the room size is not at all sufficient | you could not swing a cat in there |
    the ceiling slopes so low that I could only stand up straight in one corner of the attic room |
    they have made two rooms from one room by putting plywood partition so you can imagine how much space is there |
    space wise room is just manageable for single person only
extra bed:
  good: extra bed was given free | the rollaway was a proper bed with a real mattress, not the usual camp thing |
    we asked extra matress for my son and within five minutes it was put with fresh sheet and pillow |
    the cot was already made up when we arrived
  bad: with an extra bed there is no space to walk | the extra bed was only a thin mat on the floor | extra bed never came |
    they took 1200 for extra bed and gave one gadda on the floor |
    we had to ask three times for the cot we had reserved and it turned up close to midnight |
    extra mattress was given without sheet or pillow | the sofa bed would not fold out flat |
    we paid for three person and third bed was not there so my brother had to sleep on two chairs joined together |
    they should keep folding cots instead of floor mattress | the rollaway collapsed under my twelve year old |
    for five year child also they are charging extra bed compulsory | no baby cots available
  plain: we asked for an extra bed | we took one extra mattress | an extra bed can be added to the larger rooms on request |
    if your kid is above twelve then you have to select the extra bed option at the time of booking | our son slept on the pull out
bed:
  good: the bed was so comfortable | soft pillows | we slept like babies | huge comfy bed | did not wake up once | bed was too comfy |
    my bad back did not trouble me at all on that mattress |
    the bed was so big that our toddler slept between us and we hardly knew she was there | matress is neither too hard nor too soft |
    after full day of trekking we got sleep in two minutes on that bed |
    I pulled the sheet back to find the make of the mattress so we can buy one | no lumps, no creaks |
    they are giving four type of pillows to choose | it was a struggle to get out of that bed |
    generally I am not getting sleep in hotels and here the bed was such that I slept for nine hours continuous |
    beds are very cosy and having thick spring mattress
  bad: the mattress was rock hard | I woke up with back ache | pillows were flat and lumpy | the bed creaked and sagged |
    two singles pushed together instead of a double | we both rolled into the dip in the middle of the bed |
    I could feel every spring | only one pillow each | matress was two inch thick and we can feel the plywood below it whole night |
    my feet hung off the end of the bed | pillows are like stone | bed was okayish only | they should change the mattresses now |
    cot was making sound whenever we turn |
    my husband gave up on the bed at two in the morning and slept the rest of the night in the armchair |
    what they call a king is two singles with a gap you fall into |
    my father got neck pain and back pain after sleeping on that bed and we had to take him for massage |
    one leg of bed was kept on a brick | the plastic cover on the mattress had us sweating and sliding about all night |
    double bed is not enough wide for two adults to sleep
  plain: it has a king size bed | room had twin beds | there is one queen bed and one single by the window |
    if you prefer a double to two singles, say so when you book | mattress is of foam type |
    the children took the bunks and we had the bed in the main room on the other side of the hall |
    we were given two pillows and a bolster
linen:
  good: crisp white sheets | fresh towels every day | not one mark on the sheets |
    bedsheets and towels was changed daily without asking | the towels were so big and thick that I could wrap one round me twice |
    quilts was fresh and fluffy | I always carry my own bedsheet in hotels and this is first time I did not need to take it out |
    the bedding smelt as if it had just come off the line
  bad: the sheets had not been changed | towels were grey and torn | no towels were given | the blanket had holes | towels are old |
    only one towel for three people | bedsheet was having yellow spots | towels were like sandpaper |
    we slept on the same sheets for six nights | pillow cover had somebody's hair on it |
    they took the wet towels away in the morning and did not bring any back until we rang at nine |
    blankets are not washed from long time it seems | I ended up drying myself with a T shirt |
    when we ask to change the bedsheet the boy just turned it other side and put the same one again |
    they charge extra for second blanket | white towels have become brown colour | linen can be better |
    there was a cigarette burn in the duvet cover and dried blood on the sheet underneath |
    hotel should invest in some new towels and bed covers | the sheet was too short to tuck in |
    for getting one towel I have to call reception four times and finally go down myself
  plain: towels are changed on alternate days |
    if you want fresh towels you leave the used ones in the tub, otherwise hang them on the rail
bathroom:
  good: the bathroom was modern and sparkling | great rain shower | big washroom with nice toiletries |
    bathrooms are clean and serve the purpose | the shower had good pressure | bathroom was so big |
    the shower nearly knocked me over, in the best way | no leakage or smell in toilet |
    washroom is having glass partition so water is not spreading everywhere and floor remains dry |
    not a trace of mould in the shower | bathroom was beyond my expectation for a budget hotel |
    the tub was deep enough to lie in up to my chin and filled in about five minutes | washrooms was neat with all new fitings |
    we never had to wait for the water to drain | two basins meant no fighting in the morning | toilet was very much hygenic |
    bathroom itself is of the size of one room in other hotels and my kids enjoyed lot in the bath tub |
    they have fixed grab bars and stool in bathroom so my old mother had no difficulty |
    even on the top floor the pressure never dropped | killer walk in shower | I have no complain about washroom |
    all taps, flush and jet spray was working perfectly |
    the bathroom had a heated floor and a mirror that did not steam up however long you stayed in the shower |
    first thing I check is toilet and here it was sparkling | open to sky shower was a unique experiance
  bad: the toilet would not flush | the shower flooded the floor | the tap dripped all night | bathroom is very small |
    the drain was blocked | washrooms need attention | water only trickled from the shower | no exhaust fan in the toilet |
    bathroom fittings are rusted | small bathrooms | no bucket or mug | the plumbing was bad | the bathroom could be better |
    the water flow was very weak | flush was not working | we had to fill a bucket to flush the toilet for all three days |
    by the end of a shower you are standing in water up to your ankles | bathroom door has no lock |
    water from shower goes directly on the commode and full bathroom remains wet for whole day | the shower head came off in my hand |
    jet spray was leaking continously | toilet seat was cracked |
    you have to sit sideways on the loo because your knees touch the wall | washroom is just ok |
    out of all holes in shower water was coming from only four or five so we took bath with mug |
    there is nowhere in the bathroom to put down so much as a toothbrush | bathrooms can be made better |
    the bathroom wall is clear glass, so my colleague had to wait in the corridor whenever I used it |
    brown colour water was coming from tap | wash basin pipe was open and water falling on our feet |
    they should provide a curtain or wiper in bathroom | no hooks to hang cloths in washroom |
    the grout was black and the sealant was coming away all round the bath | the sink took an hour to empty |
    we told about the choked drain on first day and plumber did not come till the time we checked out |
    I slipped twice on the bathroom tiles | bucket was having layer of white deposit | tub had no plug |
    you have to hold the shower with one hand because the bracket is missing |
    in morning time there was no water in toilet and we were waiting till they start the motor | the bathroom was passable at best |
    western toilet was promised and we got indian one | the cistern kept refilling by itself every ten minutes |
    exhaust is only for show | a rail by the bath would be a good idea as my mother could not get in or out without help |
    commode was having stains of earlier guest | water from upstairs toilet was dripping in our bathroom |
    bathroom is not matching with the standard of the hotel and need to be relooked by management |
    the shower door would not close so we used our towels to mop the floor
  plain: the bathroom has a tub | toilet is attached | soap and shampoo are in the bathroom | you can have a shower and rest |
    bathroom has western toilet | there is a shower over the bath | bucket and mug is kept in washroom |
    the bathroom has a basin, a toilet, a shower cubicle and a hairdryer on the wall |
    if you need a bathtub then you should book the suite as other rooms come with shower |
    dorm guests use the bathrooms on the landing | we got freshen up in the washroom and left for temple |
    anyone who needs a step free shower should let them know in advance so they can assign the right room
hot water:
  good: hot water round the clock | the water was always hot | 24 hours hot and cold water |
    no problem with hot water even in the cold | hot water never ran out | even at 4 am we got hot water for bath |
    no waiting for hot water | four of us showered one after another and the last one still had it piping hot |
    geyser is there in every room and heats in five minutes only | the shower was steaming within seconds |
    outside it was minus temperature and still we did not face any shortage of hot water in our full stay |
    hot water was not an issue at any time of day
  bad: there was no hot water | hot water comes only for two hours in the morning | we had to bathe in cold water |
    the geyser did not work | the water never got more than lukewarm | the water ran out twice | we waited ages for the water to come |
    geyser was only showpiece | hot water never reached the third floor | they charge 50 per bucket of hot water |
    you have to run the tap for twenty minutes before anything warm comes out |
    every time we have to call reception to on the boiler and then wait for half an hour |
    the shower swung from scalding to icy whenever someone next door turned on a tap | hot water finished after one person |
    my kids went without bath for two days as water was cold |
    they told it is solar so hot water will come only after sun comes and our train was at 7 am | hot water timing should be extended |
    three mornings, three cold showers | water was luke warm only | I washed my hair with water boiled in the kettle |
    after 9 am no hot water is given |
    we reported the lack of hot water on Friday and were told that the engineer does not work until Monday |
    in december month they are giving one bucket hot water for whole family | hot water was hit and miss |
    it would be better if they fit separate geyser in each bathroom
  plain: hot water is from solar | switch for geyser is outside the bathroom door |
    if you want an early shower, turn the water heater on when you get up and turn it off afterwards
breakfast:
  good: breakfast was delicious | a good spread in the morning | plenty of choice at breakfast |
    the complimentary breakfast was a treat | eggs cooked fresh to order | breakfast buffet is worth waking up for |
    they have a decent breakfast with western and Indian items | do not skip the breakfast | free breakfast with five or six items |
    breakfast was sufficient and tasty | breakfast was too good | nothing ever ran out | never same breakfast twice |
    no queue for the omelettes | we ate so much at breakfast that we never needed lunch | breakfast spread was beyond my imagination |
    there was live counter of dosa and paratha and chef was making as per our choice |
    we came down twenty minutes after breakfast had finished and they cooked for us anyway | they did not charge for kids breakfast |
    hot hot puri bhaji in morning made our day |
    I counted nine kinds of fruit and four kinds of bread all baked on the premises that morning |
    we had to leave at 5 am and they kept sandwich and banana packed for all of us |
    even my fussy teenager could not find fault with breakfast | unlimited breakfast and no one stops you |
    in breakfast more then thirty items was there from south indian to continental | the croissants were to die for |
    I am still missing there aloo paratha of morning |
    being coeliac I usually go hungry at breakfast and here I had a whole shelf to myself |
    morning buffet was refilled continously without anybody telling | real orange juice squeezed in front of you |
    I am not a breakfast person still I took second helping every single day | none of your usual rubbery buffet eggs here |
    complimentry breakfast was very tastey and filling | breakfast alone is enough reason to come back to this hotel again and again |
    you would struggle to find a better full english anywhere along this stretch of coast
  bad: breakfast was the same every day | very little choice at breakfast | the buffet was empty by nine |
    cold toast and watery juice | breakfast could have more variety | breakfast was nothing special | breakfast is just ok |
    they should add fruit to the breakfast | breakfast was average | limited breakfast options | breakfast was not ready on time |
    no place to sit at breakfast | last night's leftovers were served at breakfast | only two items in breakfast |
    daily same poha upma | eggs are charged extra | breakfast was so-so | juice comes from a packet | no veg option in morning |
    breakfast can be lot better | coffee ran out by eight |
    in the name of complimentary breakfast they give four bread slice and one small jam |
    we came down at half past nine and they were already clearing everything away |
    we queued twenty five minutes for a breakfast table on both days | breakfast items was not getting refilled |
    breakfast time is written 7.30 and till 8.30 the cook himself was not arrived |
    it would be nice to have something hot at breakfast once in a while | one toaster for about a hundred guests |
    they count the idlis and refuse second helping |
    the scrambled eggs had been sitting under a lamp so long they came out in one piece |
    they should keep some items for childrens in morning like cornflakes and milk | breakfast did the job and no more |
    the morning buffet was not as per five star standard | as a vegan all I could have in the morning was a banana and dry toast |
    we have to hunt for plates and spoons during breakfast | sambar in breakfast was like water |
    the packed breakfast we ordered for our early start was not there when we came down |
    same breakfast which I had on monday was there on tuesday wednesday and thursday also |
    the so called continental breakfast is a wrapped muffin and an apple |
    I asked for omlette and it came after we finished everything and were getting up |
    breakfast does not begin until nine by which time all the tours have left | flies were sitting on the cut fruits in breakfast |
    the pastries were clearly from the day before | three of us in the room and breakfast coupon given only for two |
    breakfast was edible at most | a little more thought could go into the breakfast | the milk for the cereal had turned |
    for north indian guest there is nothing in the breakfast except bread butter |
    by the time my eggs arrived my husband had finished his and gone back upstairs | breakfast menu need to be change |
    you get one glass of juice and pay for the next |
    after seeing the photos of big buffet on website we got only one fixed plate each in morning |
    I have had better breakfasts at a motorway service station
  plain: breakfast is served from seven to ten | breakfast was included | we left after breakfast | I did not try the breakfast |
    breakfast is a buffet | we took the package with breakfast | we did not opt for breakfast | breakfast is on the terrace |
    we skipped breakfast on sunday | I had toast and eggs | regarding the morning buffet |
    if your plan is without breakfast you can pay there and take it |
    you tick what you want for breakfast on a card and hang it on the door the night before |
    after having breakfast we started for the temple | at weekends breakfast starts half an hour later |
    they ask your room number at breakfast | in breakfast there is indian and continental section |
    anyone catching the early ferry should let them know about breakfast the evening before |
    our train was at 6 in morning so I dont know how the breakfast is | we usually went down for breakfast at about eight |
    next day we got up and got ready and went for the breakfast
food:
  good: the food was excellent | tasty home style meals | do try the fish | dinner on the roof was the highlight |
    food quality is good | we licked our fingers | generous portions | food is simple and homely | a wide range of dishes |
    food was served hot and on time | the food is not to be missed | they cooked to our taste | yummy food | food was finger licking |
    not oily at all | never had a dud meal | biryani is must try | we left nothing on the plates | food is just like ghar ka khana |
    the lamb fell off the bone | no one had any stomach problem with this food |
    we had meant to eat out and ended up having dinner here all five nights |
    they made jain food without onion garlic separately for us and taste was also awsome | I have no words for the mutton curry |
    my kids who never eat anything asked for more rotis |
    the vegetables come out of their own garden an hour before they reach your plate |
    quantity is so much that one plate is more then enough for two person | the chocolate pudding was wickedly good |
    you cannot go wrong with anything on the menu | I never expected such a tasty food in this remote place at this height |
    I begged the chef for his dal recipe and have been trying to copy it ever since we got home |
    every thing is cooked fresh after you order | no need to go outside for food |
    we reached at 11.30 night and still got hot chapati and two sabji freshly made |
    my nut allergy was no problem for the kitchen at any meal | the steak was cooked exactly as I asked |
    dinner buffet was having so many varities that we could not able to taste all | taste of food is next level |
    there thali is best I had till date | the seafood was insanely fresh |
    I do not even like fish and I finished every last scrap of the grilled snapper |
    less spicy means really less spicy here which my parents liked very much |
    in ten days of half board they did not repeat a single dish | soup came steaming hot in that cold wether |
    we had eaten in many big big hotels and nobody can beat the butter chicken of this place |
    the pizza would not be out of place in Naples | desserts were simply mind blowing |
    it is the sort of cooking that makes you cancel the table you had booked somewhere else
  bad: the food was tasteless | dinner arrived cold | half the menu was not available | too oily and spicy |
    food quality must improve | better to eat outside | very limited menu | food is so so |
    only vegetarian food, which was a let down | the portions were mean | we found a hair in the soup | food is average |
    not much variety | the food is nothing to write home about | food was ok but could be better | food takes a long time to come |
    taste was not so great | all gravies taste same | chicken was pink inside | rotis were like rubber | food was just about okay |
    no salt in anything | quantity should be increase | dinner was fairly forgettable | food is not that much good |
    whatever we select from menu the answer is not available today sir |
    my steak was ordered rare and came out grey all the way through | in paneer butter masala there was only three pieces of paneer |
    oil was floating on top of the dal | we told them three times no chilli for the kids and still it came full of chilli |
    the lasagne had been microwaved and was still frozen in the middle | we left most of it on the plate |
    afternoon rice was given again in dinner as fried rice | they need to change the cook |
    the only thing a vegetarian can order is a plate of chips or a side salad |
    I ordered veg noodles and found a chicken piece in it being a pure vegetarian | the menu could do with a few lighter dishes |
    we waited ninety minutes for two bowls of soup | after the first night we ate all our meals elsewhere |
    fish was smelling and we returned it | food you have to order four hours before otherwise you will get only maggi |
    the soup was straight out of a tin | chef should learn how to make south indian dishes |
    by day three we had seen everything the dinner buffet had to offer twice over |
    one small stone came in my mouth while eating pulao | the food did not live up to the hype |
    for such a big resort there is only one sweet in the dinner buffet |
    my wife's main course arrived when the rest of us were on dessert | taste wise nothing great |
    outside food is not allowed and inside you get only dal chawal | the salad leaves had gone brown |
    I would suggest the management to concentrate little more on quality and taste of the food |
    we had to send the burger back twice and in the end I just ate the fries |
    there is no kitchen and they bring from nearby dhaba in plastic bags | nothing on the menu for children | meals were hit and miss |
    the prawn curry that the waiter talked us into had two prawns in it
  plain: we had dinner at the hotel | we ordered two sandwiches | it serves Indian and Chinese food | we ate out most nights |
    there are many eateries in the street | I cannot comment on the food | there are plenty of restaurants around |
    we went there for lunch | dinner is from seven to eleven | they have a bar and two restaurants | you can order food from outside |
    we ordered dal and rice | I had the fish | lunch is a set menu | coming to food part |
    if you want non veg you should tell them in the morning itself | our package was including all meals |
    the cooking is mainly Goan with some Portuguese dishes | both veg and non veg is served |
    if you do not eat spicy food mention it when you order | we carried our own food for baby |
    on the last evening my husband chose the lamb and I went for the risotto | we had lunch on the way so only took soup at night |
    on fridays they do a barbecue | people who want to try local dishes can ask the cook what he is making that day |
    we were out from morning to night so did not get chance to taste there food |
    dinner is either buffet or a la carte depending on how many guests are staying | meals are cooked by the owner's wife |
    after the dinner we went for a walk
restaurant:
  good: the restaurant serves wonderful curries | rooftop restaurant is superb | never waited for a table |
    dining hall is neat and airy | the restaurant is all candles and lanterns at night with tables right at the edge of the water |
    there inhouse restaurant is having very nice ambiance with live gazal in evening |
    you can actually hear each other talk in the dining room | no wonder the locals pack out the restaurant |
    restaurant is open 24 hours so we had no tension even after reaching so late | they kept the same window table for us every night |
    dont miss the garden restaurant | our group of twenty was adjusted in the restaurant together without any difficulty |
    I had not expected a hotel this small to have such a gorgeous dining room tucked away at the back
  bad: there is no restaurant in the hotel | the kitchen shuts too early | the coffee shop is too small |
    restaurant has only four tables | the restaurant was shut throughout | dining area can be improve |
    the restaurant feels like a canteen | tables were not wiped between guests | no AC in the dining hall |
    we were turned away from the hotel's own restaurant because it had been let to a wedding party |
    restaurant is in other building and you have to cross the road in rain to reach | we had to share our table with strangers |
    they should keep the restaurant open till 11 atleast |
    staff began stacking chairs and mopping round our feet at half past nine while we were still eating |
    same table cloth with curry marks was there in restaurant for all three days |
    of the three restaurants advertised only one was operating | the restaurant itself is fairly ordinary |
    dining room is in basement without a single window | not one high chair in the restaurant |
    outside people are drinking and smoking in the restaurant so we cannot sit there with family |
    the tables are so close together that my elbow was in the next man's dinner |
    we stood half hour outside the restaurant for getting seat | the dining room could use some redecorating
  plain: the restaurant is on the ground floor | the restaurant is pure vegetarian | restaurant name is saffron |
    the restaurant is beside the pool | outsiders also can come in the restaurant |
    if you want to sit outside at the restaurant tell them when you reserve |
    there is one multi cuisine restaurant on top floor and one coffee shop near to the lobby | we did not visit the restaurant |
    men are asked to wear long trousers in the dining room | the restaurant is run by a separate company |
    it has indoor and outdoor seating | we booked a table in the hotel restaurant for eight o'clock on our second evening
tea:
  good: lovely tea and snacks | masala chai was amazing | no charge for endless cups of tea | proper leaf tea in a proper pot |
    every morning hot ginger tea was at our door at 6 sharp without any reminder |
    I am very particular for my filter coffee and here I could not find any mistake in it
  bad: the tea was undrinkable | tea was only sugar water | one tea bag between two | coffee can be better |
    tea sachets never got refilled | for one cup of morning tea we waited forty minutes | there is a kettle and no cups or milk |
    you cannot get tea before 8 am so we went to road side stall |
    I asked for coffee without sugar three days running and it came sweetened every time |
    what they call a cappuccino is instant powder from a machine | they should give bed tea atleast in hill station
  plain: tea and coffee are in the room | we had tea on arrival | evening tea is at five |
    if you like your tea without milk say so beforehand | we ordered two coffee and sat in the balcony till our cab came
kettle:
  good: tea tray was topped up daily | electric kettle with plenty of tea coffee sachets was very helpfull for us |
    there was a kettle with real mugs and fresh milk in the fridge instead of those horrid little plastic pots
  bad: no kettle or fridge | kettle would not switch on | the kettle was furred up with limescale |
    kettle is given without cups or tea bags | somebody had cooked maggi in the kettle and it was kept like that only |
    two tea bags for a four night stay | we asked kettle for making baby milk and they told it is only for suite room guests |
    a kettle in the room would have been welcome |
    the lead is so short that you have to boil the kettle on the floor behind the bed to reach a socket
  plain: there is kettle with two cups | if you want milk for the kettle tray you can pick it up from the bar downstairs
transfer:
  good: pickup was dot on time | airport drop was free | never waited for the shuttle | there driver drove very safely |
    our flight was three hours late and the hotel driver was still there holding up our name |
    travel desk arranged full day sightseeing in less rate then outside taxi |
    they did not charge anything for dropping us to bus stand at 4 in morning |
    the car they sent was spotless with cold water and a child seat already fitted | no haggling with taxis thanks to the hotel car |
    cab was ready in five minutes of telling | the driver given by hotel showed us all points patiently and never told to hurry up |
    I cannot praise the travel desk enough for rescuing our trip when the trains were cancelled
  bad: the airport pickup did not turn up | nobody came for pickup | shuttle runs only twice daily | hotel cab costs double |
    travel desk was mostly empty | we stood outside arrivals for an hour and in the end took our own taxi |
    free pickup is mentioned in website and they asked 900 rupees for it |
    we paid for innova and they sent small car for six people with luggage |
    the driver they arranged took us to three carpet shops we had not asked to see | they should provide drop facility till main road |
    the hotel car had no seat belts | the taxi we had ordered through reception for five turned up at ten to six |
    travel desk charged for eight points and driver showed only four | their driver was texting the whole way |
    they dont allow outside cabs so you are forced to take there vehicle | the shuttle left early without us |
    airport transfer could be better organised | I sent them my flight details twice and the car still went to the wrong terminal |
    the sightseeing tour by hotel was just average | AC of hotel taxi was not switched on |
    because of there cab coming late we reached station when train was already moving
  plain: they have a travel desk | we took hotel cab | the shuttle leaves from the side entrance |
    travel desk is next to the reception | if you need pickup send them your train number one day before |
    the hotel car collected us from the airport and the drive took about forty minutes |
    for second day we booked a taxi through hotel for local sightseeing
laundry:
  good: laundry came back same evening | no charge for pressing my suit |
    they washed and ironed my kids muddy cloths in three hours only |
    the wine stain I had given up on was completely gone when the shirt came back from their laundry
  bad: laundry lost my shirt | no laundry facility is there | clothes came back still damp | laundry can be quicker |
    my white kurta came from laundry with blue patches | washing a pair of socks costs more than buying them |
    same day laundry took three days and I had to go to my meeting in a t shirt | we got somebody else cloths in our laundry packet |
    they burnt my saree while ironing | my wool jumper came back small enough to fit a child |
    they should keep some place for drying the wet clothes as it is a beach resort |
    both guest washing machines had out of order signs on them for the whole week we were there
  plain: laundry is charged per piece | I gave two shirts for ironing |
    if you have washing to be done leave it in the bag by the door before nine
telephone:
  bad: there is no telephone in the room | our intercom was dead | the phone in the room had no dial tone |
    they should keep a phone in every room | for every small thing we have to go down three floors as intercom is not working |
    I had to ring the front desk from my own mobile at international rates | phone wire was cut |
    there is no list of extension numbers anywhere near the phone |
    the line crackled so much that room service could not make out our order and we had to go down in person |
    in room telephone we can hear them and they cannot hear us
  plain: you dial nine on the room phone for reception
drinking water:
  good: they provide free water bottles and tea | unlimited RO water free | never had to buy a bottle of water |
    they kept giving mineral water bottles whenever we ask and not charged for it |
    there is a chilled filtered water station on every floor so we never once went thirsty
  bad: they even charge for drinking water | no drinking water in the room | only one small bottle daily | water jug was never filled |
    drinking water should be complimentary | the seal on the water bottle was already broken | they fill the jug from tap only |
    for drinking water every time we have to call and ask and then wait |
    we had to go out at midnight to find a shop because there was not a drop to drink | something was floating in the drinking water |
    half a litre a day between two adults in that heat | I asked warm water for my mother tablets and they told to purchase bisleri
  plain: we carry our own water | if you want to refill your bottle the filter is at the end of the corridor
toiletries:
  good: toiletries were provided | never ran out of shampoo | they given full kit with brush, paste, comb and shaving razor also |
    full size bottles instead of those mean little sachets | toiletries was of branded quality |
    no need to carry anything from home as soap, shampoo and lotion all are refilled daily without asking |
    the body wash smelt so good that I bought two bottles to take home
  bad: no soap or shampoo | toiletries were not refilled | no toiletries provided | no slippers or dental kit |
    one tiny soap for four people | soap was already used | they charge extra for dental kit |
    the shampoo dispenser was empty when we arrived and still empty when we left five days later |
    we had to go down to reception to ask for toilet paper | toiletries are very ordinary |
    first day they kept shampoo sachet and after that every day we have to call and beg for it | atleast handwash should be provided |
    the shower gel had obviously been watered down | I went to market at 10 pm for buying soap because hotel does not keep |
    no conditioner, no lotion | the moisturiser was two years past its date | quality of soap and shampoo can be improve |
    the website lists a shaving kit and shower cap and neither was there in any of our three rooms
  plain: toiletries come in wall dispensers | they keep soap, shampoo and one comb in the tray |
    if you use a particular brand of shampoo then bring it along with you |
    dental kit and shaving kit is on request basis and you can collect it from the housekeeping desk on first floor
furniture:
  good: sofa was too comfortable | a proper desk and a chair that did not wreck my back after eight hours |
    all furnitures are of solid teak wood and wardrobe is so big that clothes of full family got fit in it
  bad: the sofa was soiled | the furniture is old and broken | only one chair for two guests | cupboard door came off in hand |
    the drawers would not open | we ate our dinner on the bed as there is no table in room | sofa was torn and sponge coming out |
    the desk wobbled so much that I had to fold a beer mat under one leg to type | they should give atleast one bedside table |
    furniture is very ordinary type | two hangers between three of us |
    my trouser got torn from a nail which was coming out of the chair kept near the dressing table |
    you sink almost to the floor in the armchair | in this tariff they have kept plastic chairs like in tea stall
  plain: there is a safe in the wardrobe | furniture is of cane |
    there is a writing table, two armchairs, a luggage rack and a chest of drawers
gym:
  good: the gym is well equipped | gym never shuts | did not miss my workout a single day |
    proper free weights and not the usual sad treadmill |
    fitness center is having all latest machines and trainer also guides you without any charge |
    I never had to wait for a machine in the gym even at seven on a monday morning
  bad: the gym was locked | gym is namesake | gym needs upgrading | treadmill had an out of order sign |
    fitness room is just about ok | gym means one cycle and two dumbells kept in a store room |
    they should add some more equipments in gym |
    the gym doesnt open until nine by which time anyone here on business has already left for work |
    was told the fitness center is actually in another building and costs extra | no ac or fan in the gym |
    two people cannot do exercise at same time in that gym
  plain: it has a gym and a banquet hall | gym on second floor | I packed my trainers and never got round to the gym |
    if you want to use fitness centre you have to take the key from reception and sign the register
stairs:
  bad: too many stairs | endless steps | stairs are a killer | staircase has no railing |
    70 steps to climb from reception to our cottage | my father is heart patient and he had to climb three floors for every meal |
    there should be a ramp for wheelchair | we hauled two cases and a pushchair up a spiral staircase barely wider than my shoulders |
    for going anywhere in this resort you have to go up and down so many steps that knees start paining |
    stairs are steep like a ladder | had to stop twice for breath on the way up to the attic room
  plain: we mostly took the stairs | if anyone in your group has trouble with steps tell them when you book
wiring:
  good: no shortage of sockets | charging points are given on both side of bed with usb also so no need of any adaptor
  bad: the lighting is too dim | no socket near the bed | only one plug point in room | half the bulbs had blown |
    switch board was hanging out from wall | we had to unplug the television to charge a phone |
    charger keeps falling as all sockets are loose | you have to get out of bed and cross the room to turn the lights off |
    tubelight was flickering whole night | the socket sparked when I plugged in my hairdryer | they should label the switches |
    one zero watt type bulb is there for the full room and we used mobile torch to find things in bag |
    it took us twenty minutes to work out which of the fourteen switches did the bedside lamp |
    fan and light are on same switch so you cannot off one | I got a mild shock from geyser switch
  plain: the sockets are the round three pin kind so bring an adaptor if you come from abroad
location:
  good: the location is perfect | right in the heart of the city | only five minutes from the station |
    everything is within walking distance | very close to the airport | near to the main market | a stone's throw from the beach |
    handy for the metro | away from the crowds in peaceful surroundings | shops and restaurants on the doorstep | easy to reach |
    the best thing is its location | not far from the sights | an ideal base for exploring | location is the plus point |
    just opposite the bus stand | it is right on the main road | hardly a kilometre from the railway station |
    close to all the attractions | everything is close by | very easy to get cabs | centrally located | next to the shopping area |
    ten minutes walk to the temple | it is nearby the city centre | almost in the centre of town | all the tourist spots are near |
    it is situated in a calm and quiet place | far from the hustle and bustle | you do not have to walk much |
    well connected by public transport | in the middle of the business district | superb locaton | prime area | very much accessible |
    bang on the beach | walkable to everything | dead central | less than 1 km from the lake | no need of a taxi |
    mall road is just 2 mins walk | you cant miss it | location wise no any issue | unbeatable spot |
    tube is literally round the corner | cut off from the city chaos |
    hotel is situated at walkable distence from temple and bus stand | we never once had to move the car |
    airport is hardly 10 min drive so no tension of missing the flight | no steep climb to reach the market |
    you cross one road and your feet are in the sand | my office was only 500 mtrs from here |
    it is located little away from the dirty crowded bazaar which is a blessing |
    we walked to the theatre, the cathedral and the river and didnt spend a penny on buses all weekend |
    atm, medical shop, eating joints all are availble just outside the gate |
    for those who come for darshan there cannot be any better location than this |
    tucked down a side street well out of the way of the stag parties and traffic |
    property is in middle of jungle with no pollution no horn nothing only birds |
    metro station is at stone throw distance so you can go any corner of city without any trouble |
    you would struggle to get any closer to the harbor without getting wet |
    auto and cabs are easily getting from the hotel gate even in late night also |
    the stop for the airport bus is right outside the front door | locality is posh and neat | situated in hart of the town |
    very near from railway station | no problem in finding the hotel | main usp of this hotel is nearness to the ghats |
    two blocks from the convention center |
    we reached safari gate in 5 minutes only while others were travelling one hour from their resorts |
    lost among the tea estates miles from the madding crowd, just what we were after |
    it is neither too far nor too near from market so you get best of both |
    loads of pubs and places to eat within a couple of hundred yards | trails start at the back door | beach is not even 100 steps |
    ideally placed for corporate traveller | saved us hours of commuting |
    my aged parents could go to the ashram by walk daily without any difficulty |
    being on highway itself we did not had to enter in city traffic at all |
    we rolled out of the concert at midnight and were in bed ten minutes later |
    all major sight seeing points are within 2-3 kms only | it has direct access to the river bank |
    if shopping is your thing you really could not have picked a better street to be on |
    hotel is having advantage of being next door to the hospital where we had appointment | nothing is more than a short stroll away |
    stratigically located near IT park | slap bang in the middle of the old quarter with its crooked little lanes |
    one need not go anywhere far for food or shopping as whole market is downstairs |
    ferry jetty is just across so we could catch first boat without any rush | couldnt be handier for the slopes |
    it took us under a quarter of an hour from baggage claim to the front desk | secluded location is its biggest strenght |
    free trolley stops at the corner every few minutes
  bad: it is miles from anywhere | very hard to find | the approach road is terrible | a steep climb with luggage |
    the area feels seedy at night | too far from the centre | it is in a narrow crowded lane | no transport nearby |
    cars cannot reach the hotel | the surroundings are dirty | location is a bit out of the way |
    not suitable for old people because of the walk | the area is very congested | it is quite far from the main market |
    you need a taxi for everything | the road up is narrow and risky | location is not good | very interior | too remote |
    location can be better | no signboard anywhere | stuck on an industrial estate | last 3 km there is no road only stones and mud |
    google map took us round and round for one hour to find it | website says 5 minutes from beach and actually it is 40 minutes walk |
    autos refuse to come to this place | we had to cross six lanes of traffic with no crossing just to buy a pint of milk |
    even for a small biscuit packet you have to go 6 km down to the town | it is next to an open drain |
    they should put some direction boards on the main road | location is so so | nothing within walking distance |
    our driver had to leave us at the corner and we pulled the suitcases through the gali ourselves |
    we spent more on cabs getting in and out of downtown than we did on the room |
    there is no street lights on the lane so after 7 pm you cannot step out | sandwiched between a strip club and a scrap yard |
    hotel is on third floor of some commercial complex behind godowns |
    calling this city centre is stretching it by a good four miles | daily two hours wasted in up and down |
    the last bus back goes at six so you are stranded there every evening | not the nicest part of town |
    one has to pass through fish market and garbage dump for reaching the entrence | bit far from all the tourist point |
    without own vehicle you are totally stuck here |
    it is a twenty minute slog uphill from the station with no pavement for most of the way
  plain: the hotel is on the ring road | it is about 12 km from the town | it is situated behind the post office |
    we took a taxi from the airport | it is a busy area | it is around seven km from the city | the address is on their website |
    on station road | in sector 14 | north of the river | hotel comes under old city area |
    take the second left after the petrol pump | if you are coming by train get down at the cantonment station |
    it is on the way from the airport to the university | we were searching something on east side of the town |
    tell the cab driver it is the one by the clock tower | there is a bank in the same building |
    if location is your main priority then check on the map where your meetings are before you book anything |
    they have two branches in the city and this one is in civil lines | the postcode is on the confirmation |
    depending on traffic and which terminal you land at the drive can be anything from twenty to forty minutes |
    property is located in a village of the same name | use exit b from the subway |
    those who are coming from the bypass side should take the service road after the toll and go straight |
    it stands where the old post house used to be | entry is from the side road | we had to be in this area for work
view:
  good: the view was breathtaking | we could see the mountains from our bed | lovely sunsets from the terrace | it overlooks the lake |
    mesmerising view | what a veiw | views to die for | snow peaks right in front | nothing blocks the sea |
    words are insufficient to describe the view from balcony | could not take my eyes off the valley |
    no need to go sunrise point as you can see same from your room | you can see whole city from top floor |
    we wasted entire mornings just staring out of the window at the boats | view is simply mind blowing |
    clouds was coming inside our balcony and all the hills were below us | every room is lake facing |
    we never shut the curtains once because the skyline at night was so ridiculous |
    the fort lit up in the night is seen directly from roof top | photos dont do the outlook justice |
    watched dolphins in the bay while still in our pyjamas | uninterupted 180 degree view of himalayas |
    morning when I open the window the scene of river and mist was something I cannot forget in my life |
    we had the fireworks over the harbour all to ourselves from the twelfth floor | insane sunsets from our deck |
    till far you see only greenery and no concrete | scenary from the lawn is beyond imagination |
    I did not expect to wake up with the castle filling the whole of the bedroom window |
    kids were seeing deers and peacocks from the sit out itself
  bad: our window faced a wall | no view at all | we paid for a sea view and saw a car park | the view is blocked by a building |
    zero view | view is nothing special | we looked out on the bins | so called valley view is only tin roofs |
    for seeing the lake you have to bend out from the corner of balcony | they should trim the trees hiding the hills |
    our ocean view turned out to be a strip of blue between two apartment blocks if you stood on a chair |
    window opens to the neighbours kitchen | scaffolding covered the window for our entire stay |
    only two rooms get the mountain and rest all are facing to the generator shed and staff quarters |
    all we could see was air conditioning ducts and a flat roof | view could have been better
  plain: some rooms face the valley | ask for a room with a view | ours faced east | odd numbers are on the garden side |
    if you want sea facing then mention at time of booking | we had not asked for any view |
    rooms are of two type, pool view and city view |
    whether you get to see the peaks depends on the season so check the forecast before you pay for that side
value:
  good: great value for money | worth every penny | very reasonable rates | easy on the pocket | a good budget option |
    you cannot do better at this price | it is not expensive | cheap and cheerful | it was really cheap | the tariff is not much |
    easily affordable | you get more than you pay for | it is value for money | low price | economical | pocket friendly |
    the cost is very less for what they offer | we got a good deal | prices are nominal | a cheap and best option |
    it will not burn a hole in your pocket | totally paisa vasool | an absolute steal | did not break the bank | not costly at all |
    worth each and every rupee | in this price you will not get such hotel anywhere in the city |
    we have paid twice as much elsewhere for half of what we got here | I could not believe the rate included dinner as well |
    five star feeling in three star budget | I would happily have paid more | we never felt that we are being looted |
    for just 1200 rupees we got big AC room with breakfast which is unbeleivable |
    a whole week here cost us less than two nights at the chain hotel across the street | rates are very much genuine |
    no regret of spending this much amount | ridiculously cheap for what it is |
    even in peak season they did not increase the tarrif like other hotels are doing |
    I do not begrudge a single penny of what we spent | you get a lot of hotel for your money |
    middle class family can easily afford without thinking twice | even the minibar was not a rip off |
    what we got was far beyond the amount we paid | food rates are same like outside dhaba only |
    I kept checking the price because I was sure they had made a mistake in our favour | best deal in this range |
    my money was not wasted | it is hard to beat at sixty pounds a night |
    I checked four five hotels in same lane and this one is giving most facility in lowest rate |
    students and backpackers will love it as there is hardly any load on the pocket |
    for a family of five on a tight budget it turned out to be the bargain of the whole trip
  bad: far too expensive for what you get | not worth the money | overpriced | rates are on the higher side | a waste of money |
    you can find much better for the same price | drinks cost a fortune | food is a little costly | they charge five star prices |
    the dishes are priced high | a bit pricey | the tariff should be lower | it does not justify the price |
    laundry charges are steep | not value for money | rates should be reduced | not for this price | value is only average |
    too much costly | you pay for the name | for 6000 per night we got a room which is of 1500 type |
    the place next door is half the price and has a pool | two hundred pounds a night and you do not even get a kettle |
    one plain dosa is for 450 rupees | in same amount you can get much bigger hotel with breakfast near the mall road |
    I would have been annoyed at half the rate | they triple the tariff on weekends |
    we paid luxury prices for what is essentially a hostel with carpets | facilities are not matching with the money they are taking |
    nine dollars for a can of coke | at this rate one expects a good deal more | pricing can be little more reasonable |
    my hard earned money gone in the drain | it was okay only if you get heavy discount |
    the price has gone up by half since last year and nothing else has changed |
    they are charging only for the location and giving nothing in return | we felt a bit short changed |
    dinner for two came to more than the room itself | I would not pay full price for it |
    management should either bring down the rent or give the facilities according to that |
    after spending almost twenty thousand for two nights we came back thinking for what we paid | not really the bargain it looks |
    same room was given to walk in guest at half of our rate | it is hard to see where the money goes |
    I could have rented a whole apartment for a week on what three nights cost
  plain: we paid 3000 a night | the price includes tax | rates depend on the season | we got it on an offer | it is a budget hotel |
    it cost 100 per person | what can you expect at this price | there was a discount | tariff was 2200 plus tax |
    prices vary by floor | our budget was around 4000 | it is a mid range place |
    check the rates on two three sites before you decide | we paid about ninety euros a night for a double |
    whether it is worth it will depend on how much time you spend in the room |
    if you go in off season the rate will be different from what I paid | the rate is per person and covers the room and two meals |
    I dont know the exact price because the whole trip was paid by my company
noise:
  good: it was very quiet at night | we heard no traffic at all | well soundproofed | could not hear a thing |
    not a sound from the neighbours all week |
    hotel is on main road and still no horn sound is coming inside once you close the window |
    there was a wedding going on downstairs and we did not even know until we saw the flowers next morning |
    no disturbance of any kind in night | only sound you will hear is of birds and river |
    I never needed the earplugs I had packed for the trip | pin drop silence in rooms
  bad: we could hear everything next door | loud music until two in the morning | the traffic kept us awake | paper thin walls |
    drilling started at seven | we could not sleep for the party downstairs | horns all night | people shouting in the corridor |
    it is on a noisy street | no sound insulation | the rooms are not soundproof | we were disturbed early in the morning |
    I could hear the man next door brushing his teeth | DJ was playing till 1 am | dogs barking whole night |
    the bottle bins are emptied right under the window at half past five every morning |
    staff was talking and laughing loudly in the corridor from 5 am and banging the vessels |
    every time a train passes the windows shake | we got about three hours of sleep thanks to the bar below |
    nobody told us at booking time that construction work is going on in the floor just above our room | you will need earplugs here |
    lift sound comes in room | they should put double glass on road side windows |
    we knew what time the people upstairs got up, what they watched and when they went to the toilet |
    one school group was running and knocking the doors till midnight | doors slam all night long |
    generator is kept just behind the room and my baby was waking up again and again |
    the bass from the nightclub came up through the pillow | sound proofing can be better |
    I had to take my work calls in the car because of the hammering | too much of honking |
    water motor starts at 4 in morning and after that you can forget about sleep |
    we rang down twice about the stag party in the next room and it carried on until it got light |
    all the talks of reception was audible in our room | the fridge hummed so much that we unplugged it |
    banquet hall is on same floor so till function gets over you cannot sleep |
    chairs being dragged across the restaurant floor overhead woke us at six | not the quietest of places |
    hotel must make some rule for guests who are playing speaker in lawn after 11 in the night | planes go over every few minutes
wifi:
  good: fast free wifi | the internet worked well | free wifi | wifi was decent | wifi never dropped once | net speed was too good |
    no buffering at all | I did video calls all day for a week without a single freeze | wifi is reaching even in garden and parking |
    there is no mobile network in this area so there high speed wifi was a life saver for us | no login pages and no limit on devices |
    I done my full office work from room without any interuption |
    both kids were streaming films while I uploaded several gigabytes of photos and none of us noticed any lag |
    wifi speed is more than my home
  bad: the wifi kept dropping | no signal in the room | you have to pay for internet | wifi only works in the lobby |
    wifi was not provided | the wifi was intermittent | the internet is very slow | no free wifi | the wifi never worked |
    wifi shows connected and nothing opens | they charge extra for wifi per device |
    I had to sit on the stairs with my laptop to get one bar | wifi is for name sake only |
    whole stay I used my own mobile hotspot for office work | it took ten minutes to send one email |
    you have to log in again every time your phone goes to sleep | internet was so so |
    we asked wifi password three times and every time they gave different one and none of them was working |
    they should put one router on each floor | only one device allowed per room |
    the free internet lasts thirty minutes and after that they want twelve pounds a day for it |
    in website free wifi is mention and at reception they told it is under repair from last month |
    I got thrown out of the same meeting four times by the hotel connection | wifi speed can be improve |
    router is switched off at night | even whatsapp message was not going on their wifi |
    the signal gives up about two doors short of our room | OTP for wifi never came on my number |
    I chose this place because I needed to get online and ended up working from the cafe across the road every day |
    the wifi just about copes with email and no more
  plain: wifi is available | they give you a wifi password | I didn't try the wifi | wifi password is written on the key card cover |
    for internet you have to enter room number and surname | there are two networks, one for each building |
    if you plan to work from here, ask at the desk which of the wifi networks belongs to your floor
air conditioning:
  good: the air conditioning worked well | AC was chilling in two minutes | you could not even hear the air con running |
    AC cooling was superb | outside it was 45 degree and inside the room we did not feel the heat at all |
    they had switched the air conditioning on before we arrived so we walked in from the heat to a cool room
  bad: the AC did not cool | the air conditioner rattled and leaked | we could not control the temperature |
    not even a fan in this heat | we were sweating all night | it does not cool enough | water dripped from the AC |
    the central AC cannot be adjusted | AC was throwing only hot air | the air con never got the room below 27 |
    they charge extra for AC | we had to put a bin under the unit to catch the drips | AC remote is kept with reception |
    we paid for AC room and they switch off the AC from main board at 3 am every night |
    the thermostat on the wall is not connected to anything | cooling was just average | AC needs proper servicing |
    technician came three times and still AC was tripping after every ten minutes |
    the vent blows straight onto your face in bed and there is no way to turn it down or away | AC sound was like tractor |
    fan runs on one speed only | we slept under wet towels with the air con on full |
    they should replace these old window ACs with split ones |
    in month of may they are giving cooler without water and telling that AC is there only in other building |
    it took until morning for the room to cool down | we were told the air conditioning is not turned on until June
  plain: we took a non AC room | all rooms are air conditioned | the room has AC and TV | room has split AC |
    we never needed to switch on the air con | there is ceiling fan and AC both |
    if you are coming in summer then take AC room otherwise in winter fan is the usual choice |
    the air conditioning is controlled from a panel by the door
heating:
  good: the room was snug and warm | heaters were provided free | we never felt the cold |
    they given room heater and hot water bag without any charge |
    it was snowing outside and we sat about in T shirts because the radiators were so effective | electric blanket was a blessing |
    one boy came every evening to light the bukhari so room was remaining warm till morning
  bad: the room was freezing | no heater in the middle of winter | the radiator stayed cold | we shivered all night |
    we slept in our coats | heater is 500 extra per night | blower stopped after ten minutes |
    the heating goes off at ten and does not come back on until seven | I could see my breath in the bedroom |
    in minus two degree they told all heaters are given to other guests and we have to adjust with blanket |
    the radiator could not be turned down so we had the window open in January | they should provide heaters in such a cold place |
    one small rod heater is doing nothing for such big room |
    we asked three times for someone to look at the heating and were finally handed a spare blanket
  plain: the rooms have radiators | we went in april so heater was not required |
    if you are visiting in winter, ask them beforehand what kind of heating your cottage has
power:
  good: generator starts within seconds | full town was without light for six hours and in hotel we did not even come to know
  bad: the power went off again and again | no generator during the power cut | we sat in the dark for hours with no electricity |
    light went five times in one night | there is no power backup | the fuse tripped whenever we used the kettle |
    on generator only one bulb works and AC, tv, geyser all are off | they should get an inverter at least |
    the electricity was off from noon until eight and all we were given was a candle |
    when current gone we asked to start the generator and they told diesel is not there so wait till morning |
    we could not charge our phones for a whole day because of the outages
television:
  good: huge telly with endless channels | smart tv was there with netflix already login so kids never got bored |
    we watched the whole final on the big screen in our room without the picture breaking up once
  bad: the TV did not work | only three channels | the remote was missing | TV showed no signal | set top box was not recharged |
    the screen is the size of a laptop | we asked for remote batteries twice and they never came | not one English channel on the TV |
    the television is fixed on a side wall where you cannot see it from the bed or the chair | still they are keeping old box type tv |
    they should upgrade the TVs | I wanted to see the match and tv was showing only dots and nobody came to check till match got over |
    picture froze every few seconds on all the channels
  plain: there is cable TV | room has one LED tv | we never turned the television on |
    tv is having tata sky with hindi and regional channels |
    if you want to watch your own shows, the television takes an HDMI cable at the back
check-in:
  good: check in was quick and smooth | they let us check in early | we were given a late check out without fuss |
    keys in two minutes | no queue at check in | checkin was totally hasslefree | checking out took no time |
    we reached at 6 in morning and they gave the room without any early checkin charge |
    we did not have to wait even though we turned up four hours early |
    all the paperwork was done for us while we sat with cold towels and a glass of juice |
    they not even asked extra for checkout at 5 pm | formalities was completed before we finish welcome drink |
    our flight landed at three in the morning and someone was up waiting with the key | no endless forms to fill in on arrival |
    my train was late so they extend the checkout without single question
  bad: we waited two hours for our room | the room was not ready when we arrived | check in took forever |
    they would not let us check in | checking out was a long muddle | they pushed us to leave at nine sharp | got the room at five |
    check in should be faster | one person checking in forty | checkin process was just okay |
    check in time is 12 and we were sitting in lobby till 3.30 with small kids |
    we were told ten more minutes every ten minutes for most of the afternoon |
    they took 40 minutes at checkout for checking the room and counting towels |
    we were handed the key to a room that already had someone in it |
    I had to fill in the same details that I had already given online | they refused my local id at checkin |
    from 8 am they started calling that when you are vacating | not even one hour late checkout was allowed |
    the queue to check in stretched out of the door and along the pavement |
    early checkin was promised on phone and after reaching they said nothing like that was told |
    they kept our passports for three hours just to photocopy them | no one explained anything at check in |
    we arrived at eleven at night to a locked door and had to phone round to get checked in |
    management should make the check out procedure little simple | key card had to be redone three times |
    after 14 hours journey we had to stand at counter one hour because there system was down | room was still being made at 4 pm |
    a ten o'clock check out is rather early for a resort
  plain: we checked in at noon | check out time is eleven | we checked out the next morning | we reached around 2 pm |
    id is required at checkin | check in is from three | they follow 24 hours checkout |
    if you are reaching early morning then call and ask about early check in | we filled in the register and were given two key cards |
    keep aadhar card of all members ready | guests arriving after ten are sent a code for the key box by text message |
    we did the checkout at 10 and left for the airport |
    at check in they take a copy of your passport and ask what time you plan to leave
booking:
  good: the booking was seamless | booking took two minutes | they moved our dates without any penalty |
    we got exactly same room what we had booked |
    I had booked the wrong month by mistake and they sorted it out with no fuss whatsoever
  bad: they had no record of our booking | our reservation was cancelled without notice | we were not given the room that we booked |
    they were overbooked and sent us elsewhere | we paid for deluxe and got standard | what the website promised was not provided |
    our name was not there | no confirmation ever came | booked AC got non AC | booking system needs improvement |
    after reaching they told that we dont accept online booking from that site |
    we reserved a twin six months in advance and were given a double |
    they cancelled on us the night before because someone else would pay more | I booked three rooms and only two was kept for us |
    reservation number is always switched off | inspite of showing the voucher he kept on telling no rooms are vacant |
    we were put in a taxi at midnight and sent to their other hotel across town |
    they should honour the rate at which booking was done | the dates on our reservation had been entered wrongly |
    hotel and the app kept blaming each other and we were standing on road with luggage | it took five emails to change one date |
    they asked me to cancel online and pay directly |
    the connecting rooms we had confirmed in writing turned out to be on different floors |
    my advance was taken and room was given to some other party | their website crashed twice while I was reserving |
    nowhere on the booking page does it say that you will be in an annexe down the road |
    they would not shift the dates even for a death in family | our booking notes had not been read
  plain: I booked through an app | our agent made the reservation | we booked a month ahead | the booking was for two nights |
    I got a confirmation message | I booked online | had booked a suite for two days | booking was done by office |
    we booked at the last minute | I reserved directly by phone | it was a walk in |
    book well in advance if you are going in december | we used points for two of the nights |
    my son did the booking from his mobile while we were on the way | if you want the top floor put it in the notes when you reserve |
    we had originally booked for two nights and added a third once we were there | this hotel was part of our tour package |
    I compared few sites before booking this one |
    rooms can be booked through tourism department website or from there office in the city | the reservation was in my wife's name |
    you can cancel up to two days before arrival
bill:
  good: no hidden charges at all | final bill was exactly what they told | deposit came back the same day |
    they spotted that we had overpaid and refunded the difference before we had even noticed |
    not even one rupee extra was taken from us at the time of settlement
  bad: we were charged twice | hidden charges at check out | they asked for extra money | still waiting for my refund |
    they refused to return our deposit | the bill had things we never ordered | they take cash only |
    they would not give a proper invoice | they added a tax that nobody had mentioned | they charge extra for everything |
    no GST bill was given | card machine never works | refund has not come yet | billing should be more transparent |
    the total did not add up | they took 3 percent more for card | on phone they told 2500 and at checkout it became 3400 |
    we were billed for two beers from a minibar we never opened |
    I had already paid online and still they made me pay again at counter |
    a resort fee of thirty dollars a night appeared on the final statement |
    they charged full extra person rate for my four year old son | bill was written on a plain paper |
    six weeks and nine emails later the deposit is still not back on my card |
    they cut 800 rupees for a towel stain which was already there | another room's dinner was put on our account |
    I had to go through the bill line by line and get it corrected three times |
    breakfast was told as complimentary and later it was added in the bill | they ran my card again two days after we left |
    heater is charged separately per night | we were made to pay for a new year gala dinner that we neither wanted nor attended |
    I am following up since one month for the invoice for my company claim |
    they converted to pounds at their own rate without asking | he did not return the balance amount |
    they should tell about all these taxes and service charge at starting itself |
    the discount we were promised was missing from the bill | water bottles were charged above MRP |
    I had to walk to an ATM in the rain because they suddenly would not take cards | for twenty minutes late they took half day rent |
    you even pay to use the safe
  plain: I paid the bill by card | we paid in advance | no advance was paid | you can pay by cash or card | company settled the bill |
    we split the bill | you can pay by upi also | they hold a deposit on your card at arrival and release it when you leave |
    if you need gst invoice give your company number at the starting | meals are added to the room account and paid at the end
parking:
  good: ample free parking | valet parking was a big help | parking no issue | huge car park | never had to hunt for a space |
    no extra charge for keeping the car | sufficent parking inside the campus which is very rare in this hill station |
    covered parking with guard whole night |
    we handed over the keys on friday and didnt have to think about the car again until we left |
    even our tempo traveller got place without any problem | chargers for electric cars at no cost |
    you can pull up right outside your door and unload
  bad: there is nowhere to park | parking is a headache | we had to leave the car on the road | no own parking | parking full always |
    car park is tight | parking can be improved | only four slots for thirty rooms |
    had to leave the car on the street overnight with all our things in it | valet took 45 minutes to bring the car |
    they told to park in municipal ground which is half km away | we got a ticket where reception told us to park |
    nobody mentioned it was another forty dollars a night to park | they should make some arrangment for vehicles |
    at 6 in morning watchman woke me up to remove my car as other guest wanted to take out his |
    we drove round the block five times and ended up in a multi storey on the other side of the river |
    ramp is so steep that my car bottom got scraped | came back to a dent in the door from their valet |
    parking is mentioned in website and in reality it is just the footpath in front of a shop | spaces are all gone by five |
    car was standing in open sun and mud for three days | you have to go out and feed the meter every two hours |
    bigger cars cannot enter the basement
  plain: we came in our own car | parking is behind the hotel | parking is in basement | we didnt bring a car |
    give your number plate at the desk | if you are driving ring ahead and ask them about a space |
    our driver took care of parking so I have no idea on that |
    those coming with own vehicle have to enter from the second gate and take a token from the guard
pool:
  good: the children loved the pool | lovely rooftop pool | there is even a pool on the roof | awsome pool | pool never crowded |
    couldnt get the kids out of the water | no fighting over sunbeds |
    swiming pool is cleaned daily morning and water is crystal clear | heated so we swam even in december |
    we had the whole infinity pool to ourselves most afternoons and it was hard to drag ourselves away |
    seperate baby pool is there so no worry for small childrens | long enough to do proper lengths |
    after full day roaming one dip in their pool and all our tiredness was gone | no stink of chlorine at all in the pool |
    pool was much bigger than what I expected from photos
  bad: the pool was closed | the pool water was green | the pool is tiny | we could not use the pool as it was shut |
    pool under maintainance | pool was drained | pool is okayish | swimming pool was under renovation during our stay |
    we booked only for the pool and on reaching they told there is no water in it | pool timing should be extended |
    leaves and dead insects were floating in the pool all three days | three strokes and you hit the other end |
    every lounger had a towel on it by seven in the morning and nobody did a thing about it |
    my daughter came out blue and shivering after two minutes in the supposedly heated pool | you cannot see the bottom |
    they did not allow us in pool without buying costume from them |
    pool was given to some private party so inhouse guests were sent back | eyes were burning after the swim
  plain: there is a swimming pool | we did not use the pool | pool timings are seven to seven | pool is outdoors |
    carry your swim wear | depth is around 4 feet | none of us are swimmers so cant say about the pool |
    if you plan on swimming take the towels from the hut by the steps and not from your room
lift:
  good: the lift takes you straight up to the road | speedy elevators | never waited for a lift |
    lift is there so no problem for senior citizens | lift goes to all floors so my mother did not had to climb a single step |
    even with a conference on there were enough elevators that we never stood for more than a few seconds |
    wheelchair fitted in the lift with room to spare
  bad: there is no lift | we dragged our bags up four floors | the elevator was out of order | the lift is very slow |
    lift not working | no elevater | they should install a lift | we got stuck in the lift for twenty minutes |
    only one lift for eight floors and housekeeping is also using the same | lift takes two people or one suitcase |
    whenever power goes the lift stops in between | elevator goes only upto third floor and our room was on fifth |
    we queued a quarter of an hour for the elevator every morning and then it arrived already full |
    lift was under repair all four days | nowhere in the listing does it say that the building has no lift |
    lift jerks and door has to be pulled by hand | lifts could do with replacing |
    they switch off the lift after 10 pm to save electricity so we had to go by walk with sleeping kid
  plain: we took the lift | lift is behind reception | you tap your key card in the elevator |
    we were on ground floor so did not use lift | if you are in the new wing take the second set of lifts and get out at level three
facilities:
  good: all modern amenities | the spa was heavenly | lots for the kids to do | the bonfire and games were fun |
    excellent conference hall | all the basic facilities are there | it has all the usual amenities | fab spa |
    amenties are top class | bar is well stocked | no dearth of activities | kids never got bored |
    mini fridge, kettle, iron everything was provided in room | we did not need to step out of resort for anything |
    there is TT, carrom, badminton and cycles all free of cost | the massage got rid of my terrible backache |
    banquet hall took our 300 guests easily without feeling any congestion | you name the facility and they have it |
    having a washer and dryer down the hall meant we didnt go home with a suitcase of dirty clothes |
    my son was crying to not leave the play area | we lost whole evenings in the rooftop bar |
    kitchenette had every last thing you could need right down to a corkscrew | nothing is lacking in terms of facilites |
    they have kept small library and board games due to which we never felt the need of mobile or tv |
    campfire with music was arranged every night | sauna and steam room thrown in at no cost |
    projector and mikes in meeting room worked without single glitch for both days of our training |
    ayurvedic treatment was beyond my expectation | the honesty bar in the lounge is a dangerously good idea
  bad: lacks basic amenities | nothing for children to do | the facilities are very limited | no amenities |
    it lacks modern facilities | no fridge | spa was shut | facilities are average | minibar was empty | bar closes at nine |
    not even a kettle | spa was under renovation and no one informed before | they should keep some indoor games for kids |
    swings in the play area are broken and rusted | we had to keep baby milk in the restaurant fridge |
    activities shown in the brochure like boating and archery are only on paper | recreation part can be better |
    there is one iron for the entire hotel and you have to put your name on a list for it |
    hall was promised for 150 people and hardly 80 could sit so half of our guests were standing | the hot tub was taped off all week |
    a coffee maker in the room would have been nice |
    for a resort of this size there is nothing to do after sunset except sitting in the room |
    the bar had run out of draught beer, tonic and ice by saturday | no laundry facility is availble |
    pool table has no cues and the tt bats are without rubber | massage was nothing to write home about |
    one hour massage was finished in 35 minutes | business centre is one old computer with no printer |
    at least two water bottles and tea sachets must be given which even small lodges are giving nowadays |
    we went down for the sauna and found it being used to store chairs
  plain: it has a massage centre | they host weddings in the hall | bar is downstairs | didnt try the spa | there is a travel desk |
    our seminar was in the basement hall | if you want massage you need to book the slot one day before | bonfire is on request basis |
    we were out all day so I cant comment on the spa or the games room | laundry goes in the bag provided |
    fridge is inside the cupboard below tv | some engagement function was going on in the lawn |
    anyone who needs a cot or a microwave should put it in the notes when making the reservation | kids club is for age 4 to 12 |
    they are having two halls and one board room on the mezzanine floor | the ice machines are on the even floors
ambience:
  good: a charming old building | beautiful gardens | the decor is tasteful | such a calm and homely atmosphere | full of character |
    old world charm | soothing ambiance | wonderfully quirky | very positive vibes | lush greenary all around |
    it feels like time has stopped here | nothing flashy or fake about the place | not your usual soulless chain |
    100 year old haveli with antique furnitures takes you back to the era of maharajas |
    creaky floors, wonky beams and a log fire, exactly what an old inn ought to be |
    the moment you enter in lobby all your stress and tension will vanish | interiors are done very tastefuly |
    you dont feel that you are in the middle of a noisy city | rustic mud cottages gives real village feel |
    in evening whole courtyard is lighted with lamps and it looks not less than any palace |
    we couldnt stop taking pictures of the tiles and the painted ceilings | dark and moody in the best way |
    pin drop silence and only sound of the river | faded grandeur at its loveliest |
    it is like staying with an eccentric aunt who has spent her life collecting beautiful things |
    garden is full of flowers and fruit trees where one can sit for hours doing nothing | colonial feel is kept intact
  bad: the place feels gloomy | no atmosphere at all | bit soulless | ambience is just average |
    lobby looks like a hospital waiting room | decor is stuck in the eighties |
    it gives feeling of a government guest house more than a resort | some plants and better lighting should be added |
    long brown corridors and plastic flowers made the whole place feel like somewhere you would be sent to recover |
    nothing heritage in it except the name
  plain: theme is rajasthani | the building was a wool warehouse before it was turned into a hotel
upkeep:
  good: the property is well maintained | recently renovated and it shows | the property is new | almost brand new |
    everything was in working condition | an old building with bags of charm |
    property is 100 years old and still maintained like new | not a chip or scuff anywhere |
    you would never guess the place has been open for thirty years |
    the creaky stairs and worn flagstones only add to the character of this lovely old inn |
    hotel is newly build and everything is fresh | nothing was broken or tired | maintainance is very good |
    it is a old haveli and they have preserved each and every door and painting with so much of love |
    I came after five years and hotel is in same tip top condition | old world and beautifully kept |
    they have restored the mill without losing any of the original beams or ironwork | no seepage or cracks even in monsoon |
    owner is continuously spending on the property and it can be seen in every corner
  bad: the hotel badly needs renovation | paint peeling off the walls | it has seen better days | maintenance is poor |
    everything looks tired and dated | seepage on the walls | it is due for a makeover | the property is a bit old |
    a very dated property | the wallpaper was torn | it does not look inviting from outside | it has not moved with the times |
    many things were not working | plaster was falling from ceiling | the carpet is held together with tape |
    hotel needs a coat of paint | nothing has been replaced since about 1985 | there was a bucket in the corridor catching the rain |
    photos on website must be from ten years back when the hotel was new | tiles are broken at many place |
    the door handle, the towel rail and the curtain pole all came loose during our two nights |
    big wet patches on wall and paint was coming on our clothes when we touch it | property is showing its age |
    owner should spend some money on repairs | the window frames have rotted through | maintainance is totally zero |
    once upon a time it might be a good hotel and now nobody is looking after it |
    the same cracked pane we reported last summer was still there this year with the same piece of cardboard over it |
    like all government properties it is left to its fate | lawn is full of weeds and swings are rusted |
    there is a hole in the wall where something used to be fixed | upkeep can be lot better |
    every second thing in the room was either loose or not working or tied with a wire |
    the lobby has been done up and the money evidently ran out before they got to the bedrooms | a bit frayed round the edges |
    rain water was coming inside from the roof of cottage |
    it is high time management close it for few months and do the complete renovation of rooms and passage |
    the balcony railing moves when you lean on it | woodwork is eaten by termite |
    the wallpaper is curling at every seam and the skirting boards are chipped all the way round | condition of building is just so so
  plain: they have an old and a new wing | the building is a hundred years old | hotel was opened in 2016 |
    the building used to be a bank | we were put in the older block |
    it was earlier a residence of some royal family and later converted in to hotel |
    they told that renovation is planned for next year | the house dates from the 1820s |
    if you prefer modern rooms ask for the annexe, and if you prefer period ones ask for the main house |
    property is having three floors and one more building was added at back side few years ago
safety:
  good: I felt safe as a woman alone | good security at the gate | security is an added plus | safe for families | totally secure |
    never felt unsafe | cctv and guards are there 24 hrs | nobody can get upstairs without a key card |
    being solo lady traveller I did not had any fear even when returning at midnight |
    left my laptop and cash lying out for three days and not a thing was touched
  bad: money was stolen from our room | a stranger had a key to our door | I did not feel safe | the fire exit was chained |
    bare wires hung by the shower | one of the staff harassed my daughter | door didnt lock | no guard at night |
    anybody can walk in from the road upto the rooms | security should be tightened |
    my gold chain went missing from the bag when we were out for sightseeing | smoke detector was hanging by its wire |
    a man let himself into our room at two in the morning with a key the desk had given him |
    balcony railing is so low that any child can fall | we slept with a chair wedged under the handle |
    I got current shock from the geyser switch | not for single ladies | no fire extinguisher seen on any floor |
    drunk people were knocking our door in night and my wife was scared to come out till morning |
    our car window was smashed in their lot and the cameras turned out to be dummies
  plain: the security guard opened the gate | bags are scanned at entry | fire drill is on tuesdays |
    as in any big city keep your passport and valuables in the locker when you go out
illness:
  bad: we all got food poisoning | my son fell ill after dinner | I was vomiting all night after the meal | got loose motions |
    their buffet put me in bed for two days | came home covered in a rash from the sheets |
    after eating their fish curry both my kids started vomitting and we had to search doctor at midnight |
    the mould in that room set off my asthma so badly I was on my inhaler all night |
    whole group had stomach upset from the water they served
stay:
  good: we had a wonderful stay | highly recommended | we will definitely come back | best hotel in town | nice hotel |
    overall a pleasant experience | a must visit | you will not be disappointed | I have no complaints | keep it up |
    thank you so much | it exceeded our expectations | could not have asked for more | we did not face any problem |
    a home away from home | go for it | good for families | we did not want to leave | everything else was perfect | not bad at all |
    would not hesitate to stay again | do not miss it | no regrets | a hidden gem | ten out of ten | it never lets me down |
    I cannot fault it | decent place for a short stay | a perfect no frills hotel | if I visit again I will prefer this hotel |
    I would recommend staying here | one should definitely try this hotel | no problem at all | no issues | last but not least |
    it is worth a stay | nothing to complain about | I did not find anything wrong | it will make you come again and again |
    my preferred hotel | it serves the purpose | the stay was hassle free | you will forget all your worries |
    I have never seen a better one | contrary to the bad reviews it was fine | I was pleasantly surprised | do not think twice |
    we will miss this place | loved it | simply awsome | just wow | faultless stay | too good | paisa vasool experience overall |
    no cons | we were very pleased | beyond my expectation | never wanted to leave | words are insufficient | go blindly |
    it never failed once | they nailed it | it worked a treat | look no further | cant wait to be back | zero hassles |
    I am short of words to praise this property | dont go by the negative reviews | we had a blast | it did not dissapoint |
    our only regret is that we did not book for more days | it has spoilt us for anywhere else |
    we came for one night and ended up extending three more | leaving was the hardest part |
    I have stayed in many five star hotels and none of them comes even near to this one |
    kids are already asking when we are going again to same resort | not a single thing to crib about |
    from check in till check out we did not got any chance to complain | they made our honeymoon unforgetable |
    I am a fussy old so and so and even I couldnt find anything to moan about | next time also I will stay here only |
    will surely refer to my all friends and relatives |
    I almost dont want to write this in case the secret gets out and we cant get a room | it was much more than what we had thought |
    my parents were very much satisfied | stay was comfortble and memorable | we have already booked the same week for next year |
    no idea what the one star people are on about | this is my sixth stay in two years and standard has not gone down even little bit |
    you would be mad to stay anywhere else | they deserve more than five stars | it blew us away |
    three days passed like three hours and we did not even realise | we checked out with heavy heart |
    one can book without any second thought or doubt | it was just what the doctor ordered |
    after two dreadful nights elsewhere this place saved our vacation | they got everything right |
    I was not expecting this much in such a small town | hope they never change a thing |
    my search for a hotel in this city ends here | it is no less than any star hotel | all in all no grumbles from us |
    thanks to entire team for making our trip such a grand sucess | it ticked all our boxes |
    my wife who never likes any hotel also said that we should come here every year |
    all the worries I had before we arrived disappeared within the first five minutes | really enjoyed alot |
    if you miss this place you are missing the best part of the trip | it was terribly good fun |
    we felt like we are in our own house and not in some hotel | hard to beat | everything was upto the mark |
    I rarely give full marks to anything and I am giving them here without a moments hesitation |
    our company has now decided to put all the visiting employees in this hotel only |
    it turned out to be the best decision of our whole tour | my daughter cried when it was time to go home |
    there is nothing which I can suggest them to improve | it more than lived up to the hype |
    such type of hotels are very rare to find now a days | they couldnt have done it any better |
    whoever is planning to visit this side with family must stay here atleast once in the life time |
    honestly cannot remember the last time we came away from a weekend feeling so rested | wish we had found it sooner
  bad: it was closed the whole time | it was not working | it was out of use | that was never fixed | it was never open |
    worst hotel ever | never again | do not stay here | we were very disappointed | it ruined our holiday | I would not recommend it |
    a horrible experience | it does not deserve its stars | look for another option | there is a lot of room for improvement |
    nothing like the reviews | we left a day early | an average hotel | nothing great about it | it was not as good as last time |
    a few things could be better | the only drawback | some negatives | I have one suggestion | this should be put right |
    management must look into this | they are cheats | I expected more | shame on them | it was not good | which was annoying |
    it does not meet our expectations | nothing unique about this place | below average |
    I will stay only if there is no other option | a better job can be done | that is why I took off a star | it was a big miss |
    it is just ok | stay away | avoid avoid | big no | strictly average | so so | pathatic experience | can be better | not for us |
    bit meh | it never worked | it was under renovation | they never came back | they did nothing | once was enough |
    one time stay only | we checked out after one night though we had paid for four | it was locked every time we went |
    please do not go by the photos | they need to pull up their socks | it could be so much more |
    we shifted to another hotel next morning itself | I will think twice before booking again | it stopped after ten minutes |
    it remained in same condition till we checked out | they should learn from the hotel next door |
    we spent the first evening of our anniversary on our phones looking for somewhere else to stay |
    I am giving one star because there is no option of zero | wouldnt rush back | it did the job I suppose |
    it is a lodge which is calling itself as resort | my family is still blaming me for selecting this place |
    we were told it would be sorted by the evening and it was exactly the same three days later |
    hope the owner reads this and takes some action | lot of scope for improvment | they are living on past glory |
    I have asked my office to remove this hotel from our list | we were counting the hours until we could leave |
    what they show in website and what you get are two different things | book at your own risk |
    this was our fourth visit and it will be our last | I would sooner sleep in the car | not my cup of tea |
    being a reputed brand this is not at all expected from them | it has gone downhill since it changed hands |
    neither good nor bad just a place to sleep | it was not there at all | same thing happened on second day also |
    I had to apologise to my guests for having put them up here | they must work on the basics first |
    do yourself a favor and spend a little more on one of the other places down the street |
    I dont know who is writing these five star reviews | our whole mood got spoiled on first day itself |
    it wasnt available for the whole of our week | two stars at a push | somehow we managed for one night |
    had I known all this before I would have never brought my old parents to this place |
    it fell some way short of what we had been led to believe | they should have told us before we booked |
    there are many better option in same area | it kept going off and on | overall not so satisfied |
    we have stayed at a dozen of this chains hotels and this one is comfortably bottom of the list |
    it is high time that managment wakes up and do something | nothing to write home about |
    we came to relax and went back with more headache than we came with | it needs a serious rethink |
    they took the money and after that they are not concerned whether you are alive or not |
    I wrote to them twice after we got home and am still waiting for any kind of reply | at best it is passable |
    it should not be like this in a four star | I really wanted to like this place |
    my sincere request to all families is to search some other place and save your holiday | none of it was as described |
    it gave up completely on our second night and that was that | with little more effort they can make it a decent property |
    you have been warned
  plain: we stayed for two nights | this was my third visit | I was there on business | we came here with family in May |
    it is a three star hotel | a friend suggested this hotel | I chose it after reading the reviews | here is my review |
    the hotel has forty rooms | it is part of a chain | an okay place for a night | overall | it is manageable |
    I still gave it a try | if you are planning a visit | if you just need a bed for the night | no comments on it |
    I was here last week | we were a group of eight | stayed 3 nights | solo trip | second visit | booked by company | family of five |
    we stayed here in last week of june | it was part of our tour package | it opened about two years ago |
    this review is for my stay in diwali holidays | we had taken two rooms for four adults and one kid |
    it used to go by a different name | I was put up here by the airline after our connection was cancelled |
    it is run by a local family | if you are looking for a hotel in this area then read on | below are my observations |
    my brother in law had stayed here last year and he only did the booking for all of us |
    we stopped over for one night on the drive up to scotland and again on the way back | it is a budget category hotel |
    most of the guests were business people | they have another one in the hills |
    whether it suits you will depend on what you want from a hotel | I will go point by point |
    we checked in on friday evening and left on monday after breakfast | this was our first time with this group |
    in case you are going in long weekend do the booking atleast one month in advance |
    I had read both good and bad things about it so went with an open mind | coming to the hotel |
    property is having 24 rooms and 6 cottages spread in two blocks | if we are ever in the area again |
    we picked it because our daughter was graduating and the rest of the family were staying there | they are open all year |
    I attended a two days workshop in this hotel | it was a last minute booking |
    anyone travelling with a dog should check the policy with them first | now about our stay
story:
  good: the weather was glorious | the town is beautiful | we enjoyed the trek | the palace is worth seeing | lovely little town |
    darshan was very peaceful | the drive up was stunning | we got lucky with the sunshine |
    we spotted a tiger in our very first safari | the show was the best thing we have seen in years |
    local people of this state are very simple and helpfull | dont miss the night market | the wedding went off beautifully |
    there is a tiny bakery in the next village that does the most amazing cinnamon buns you will ever eat |
    kids enjoyed snow for first time in their life | river rafting was thrilling experiance |
    this hill station is heaven on earth in monsoon when all the waterfalls are in full flow |
    the museum is free and well worth a morning | our own driver from delhi was a gem of person
  plain: our flight was delayed | we arrived late at night | we were tired after a long journey | it rained all week |
    our train was cancelled | the other hotels were full | we had a bad time at another hotel |
    I was worried after reading some negative reviews | the city is crowded and noisy | my father cannot walk far |
    I travel a lot for work | we had no plans | I did not expect much | my wife was unwell before the trip |
    we went sightseeing all day | the next morning | I told him | they said yes | when we got there | carry warm clothes |
    book early in the season | see my photos | as you would expect in the hills | to be honest | first of all |
    we did not have time to see it | do not expect a luxury resort | I do not usually write reviews | if you need anything |
    if you have any problem | we were six adults and two children | it was my cousin's wedding | taxis are available outside |
    you can hire a bike | traffic in this city is terrible | I had an early meeting | that is normal here | which is understandable |
    it did not matter to us | taxis are very cheap here | it is impossible to see everything in a day |
    one of us cancelled at the last moment | we did not spend much time there | we left early next morning |
    especially in that cold weather | what is the point | you do not have to worry | as mentioned | for example | and so on | etc |
    per person | as well | in the evening | compared to other hotels | I had a connecting flight | I forgot my charger |
    I lost my way in the market | it was off season | it was peak season and very crowded everywhere | my child was crying |
    because of the lockdown | I had no idea | we had to catch a train | I felt | I must say | there was a strike that day |
    long story | so anyway | to cut it short | having said that | as usual | by the way | not to mention | at around 11 pm | which we |
    and then the | so I asked | due to which | for 2 adults and | the reason being | on the other hand | if at all |
    even though we had | as far as I know | me and my wife | after some time | the one near the | in my case | like I said |
    my mistake | bad luck for us | we were starving | roads were blocked | it was pouring | I had a bad cold |
    our train was running six hours late | airline lost one of our bags | we got a puncture on the motorway |
    there was landslide on the way and we were stuck for five hours without food or water |
    the hotel we had originally booked cancelled on us the night before we were due to fly |
    our earlier hotel in the previous town was horrible with cockroaches and rude staff |
    taxi union here is a big mafia and they dont allow outside vehicles for sightseeing |
    I had come for my mothers operation so was already in lot of tension | the ferry was called off because of high winds |
    it was 45 degree outside and we were totally exhausted | half the town shuts down on mondays |
    beware of the touts near the temple who will ask money for everything | the queue for the tower was two hours long |
    I am a very light sleeper at the best of times | my husband had broken his ankle the week before |
    we could not see the sunrise point due to heavy fog | my son gets vomiting on ghat roads |
    beaches in this part have become very dirty and commercial in last few years |
    we had been on the road since four in the morning and the children had had enough |
    our travel agent messed up the whole itinerary and stopped picking our calls | I left my wallet in the cab |
    mobile network is weak in the entire district | everything in this city costs a fortune |
    I have had some shocking experiences in other places over the years | we missed the last bus |
    unfortunatly my leave got cancelled and we had to cut short the trip by two days | the match was rained off |
    we did not get tickets for the toy train | my meeting got postponed |
    first we went to two three other hotels and they were all either full or very shabby |
    the museum we had come all that way to see was closed for refurbishment until the spring |
    dont forget to carry umbrella and torch | bargain hard in the market | bring cash as the village has no atm |
    if you are going to the pass start before 6 am otherwise you will get stuck in jam |
    foreigners need a permit for going beyond the check post | we started from pune at 5 in the morning |
    next day we went for local sight seeing and returned by evening | we were in town for a funeral |
    we had planned this trip since long and every time something or other was coming in between | I am not one to complain as a rule |
    I was dreading this trip | none of us spoke the language |
    our friends who stayed across the road had no hot water for their entire week |
    whole city was having power cut because of the cyclone | monkeys snatched my specs at the fort |
    immigration took forever and by the time we got out of the airport it was past midnight |
    I was little nervous as it was my first time travelling alone | the waterfall was dry at this time of year |
    we didnt see a single animal on the safari | the satnav died halfway there | my daughter is a very fussy eater |
    rickshaw fellow cheated us and took 500 rs for two kilometer | it gets dark by four in winter |
    being election time all the wine shops and markets in the state were closed for three days |
    we were meant to be in spain that week until the airline went bust | I had never been to this part of the world |
    highway work is going on so journey of four hours took us seven | we had no energy left to go out |
    our house was flooded and we needed somewhere while the builders were in | the conference itself was a bore |
    as we are pure vegetarian we generally face problem in foreign trips | jet lag had us awake at three |
    the lake is overrated in my opinion and the boatmen charge anything they like | we couldnt decide where to go |
    I wont bore you with the details | what happened was that | since it was not possible for us to |
    when we finally managed to get out of the | which is not their fault | nobody can control the weather |
    being a person who has to travel twenty days in a month for official work
