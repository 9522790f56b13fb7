# The sets and turn cards of Final Judgement.
#
# A portrait must give fair grounds for each answer that content.toml gives to its figure, so a
# translation has to keep every trait. The jokes may be replaced.

## Business

judgement-business = Business
judgement-business-blurb = From one vat of pickles to an empire.
judgement-business-power = Mates’ Rates

judgement-odile = Odile Marchbanks
judgement-odile-epithet = The Old Firm
judgement-odile-portrait = Dries her teabags for a second go, and has never borrowed a penny. Distrusts anything new, sacks nobody and forgives everybody. Last photographed at school. Would not tell a lie, or read another’s postcard, to save her life.

judgement-dash = Dash Kowalczyk
judgement-dash-epithet = The Visionary
judgement-dash-portrait = Lives lavishly on loans and magazine covers. If it is new, he has ordered two. Treats facts as first drafts and rules as other people’s. Calls the staff “family”, and changes family often. Holds no grudge: it would mean thinking about yesterday.

judgement-ingrid = Ingrid Voss
judgement-ingrid-epithet = The Spreadsheet
judgement-ingrid-portrait = Borrows, automates and sacks whenever the sums say so, and uses any fact that falls her way. Never lies, since the truth frightens people more. Has no time for fads, cameras or show. Her one luxury is revenge.

judgement-sal = Big Sal Okoro
judgement-sal-epithet = The Barrow Boy
judgement-sal-portrait = Came up from a market stall, and still trusts no bank, gadget or expert. Likes things large, gold and with his face on. Would go to prison for his staff and, given his way with the truth and the rules, may have to. Feuds for the exercise.

judgement-juniper = Juniper Moss
judgement-juniper-epithet = The Free Spirit
judgement-juniper-portrait = Tries every fad, on credit, and poses barefoot for every camera. Hugs her enemies, and could no more sack somebody than eat them. Cannot lie or pry, since it clouds the aura. Spends nothing on show: she owns one bowl.

judgement-silas = Silas Crabbe
judgement-silas-epithet = The Miser
judgement-silas-portrait = Owes nothing, spends nothing, and would sack a man, or give him up, to save a candle. Listens at doors, and lies whenever it is cheaper. Hates novelties and cameras. Keeps every grudge, as they cost nothing to feed.

judgement-rosa = Mama Rosa Bellini
judgement-rosa-epithet = The Soft Touch
judgement-rosa-portrait = Borrows from Peter to give Paul a rise. Has never sacked a soul, and would swear to anything, for them or for a sale. Reads your post, out of concern, and forgives you. Falls for every fad. Likes things enormous, but runs from any limelight.

judgement-peregrine = Lord Peregrine Ffoulkes
judgement-peregrine-epithet = The Heir
judgement-peregrine-portrait = Inherited everything, so has never borrowed, and holds that nothing good was thought of after 1780. Spends like a fountain, and lives to be looked at. Dismisses staff by the dozen. A gentleman neither lies nor pries, but he does get even.

judgement-business-1 = Your first week in pickles. The postman brings you, by mistake, a rival’s secret recipe.
judgement-business-1a = Send it back unopened.
judgement-business-1b = Put the kettle on. Steam opens anything.

judgement-business-12 = Your first market day. A customer asks if the recipe is really your grandmother’s. It came off the back of a vinegar bottle.
judgement-business-12a = “She whispered it with her last breath.”
judgement-business-12b = “No. It came off a vinegar bottle.”

judgement-business-2 = A supermarket wants a million jars by spring. You own one vat. The bank would love to lend you forty more.
judgement-business-2a = Where do I sign?
judgement-business-2b = They can have what one vat makes.

judgement-business-13 = Your first profit, and you need an office. There is a perfectly good shed.
judgement-business-13a = Marble, I think, with a fountain of brine.
judgement-business-13b = The shed has a nail for my coat.

judgement-business-3 = The latest thing is a barefoot guru who, for a fortune, helps a company to find its inner gherkin.
judgement-business-3a = Book him for the whole of March.
judgement-business-3b = Show him the outer door.

judgement-business-14 = Old Wilf has tightened your lids since the first jar. He is now slower than the pickling.
judgement-business-14a = Thank you, Wilf. Leave the apron.
judgement-business-14b = Wilf stays. We shall say that it is matured.

judgement-business-4 = The agency wants your own face on every jar, winking.
judgement-business-4a = Bigger. And can it wink with both eyes?
judgement-business-4b = The label will say “Pickles”.

judgement-business-15 = A second factory would take ten years of saving. Or the bank could do it by Thursday.
judgement-business-15a = Thursday.
judgement-business-15b = Then I shall see you in ten years.

judgement-business-5 = A new machine stuffs olives faster than Doreen, Maureen and the whole night shift.
judgement-business-5a = Plug it in. Send Doreen a card.
judgement-business-5b = Doreen stays. She knows each olive personally.

judgement-business-16 = The new craze is for pickles that exist only on a computer. Nobody can say why.
judgement-business-16a = Put me down for a million.
judgement-business-16b = Do they go in a sandwich? Then no.

judgement-business-6 = The man who once tried to ruin you has had a fire. He asks to borrow your vats on Sundays.
judgement-business-6a = Of course. Bygones are bygones.
judgement-business-6b = Send him a bag of marshmallows.

judgement-business-17 = At a trade fair, your chief rival leaves her diary in the lift. It has a very feeble little lock.
judgement-business-17a = Oh dear. It has fallen open.
judgement-business-17b = Run after her, holding it shut.

judgement-business-7 = “Hand-picked by monks”, says the label, thanks to somebody in Marketing. A reporter asks to meet the monks.
judgement-business-7a = There are no monks. There never were.
judgement-business-7b = Hire twelve habits, and tell Accounts to chant.

judgement-business-18 = Television wants to follow you about for a year, for a series called The Big Dill.
judgement-business-18a = Start with my left side.
judgement-business-18b = They may film the vats.

judgement-business-8 = The police ask where your oldest van driver was on Tuesday night. He looks at you like a spaniel.
judgement-business-8a = “With me, officer. We were doing a jigsaw.”
judgement-business-8b = “I am afraid that I have no idea.”

judgement-business-19 = The deputy who ran off with your best customers is at the gate, ruined, in the rain.
judgement-business-19a = Come in. Your mug is where you left it.
judgement-business-19b = Move my chair to the window, and bring biscuits.

judgement-business-9 = A record year. It would be 0.2% better without the staff’s seaside outing, which always makes the front page.
judgement-business-9a = Cancel the sea.
judgement-business-9b = Order the coaches, and a brass band.

judgement-business-20 = A whole batch has come out blue. It is harmless, and nobody knows how it happened.
judgement-business-20a = “Ancient royal variety.” Double the price.
judgement-business-20b = Label it “Went blue. No idea.”

judgement-business-10 = Thirty years ago a critic called your chutney “grouting”. Today his newspaper is for sale.
judgement-business-10a = Buy it, and move him to the horoscopes.
judgement-business-10b = Who? Oh, send the poor man a jar.

judgement-business-21 = The nation has gone off vinegar. The board says that the old works must close, with all who sail in her.
judgement-business-21a = Close it. Tell them by postcard.
judgement-business-21b = Nobody goes. We shall pickle something else.

judgement-business-11 = Your will has one blank left. What shall mark the spot?
judgement-business-11a = A small stone. They charge by the letter.
judgement-business-11b = A ninety-foot gherkin, floodlit.

judgement-business-22 = You are retiring, and the town would like to name something after you.
judgement-business-22a = The town.
judgement-business-22b = Please don’t. I shall leave by the loading bay.

## Politics

judgement-politics = Politics
judgement-politics-blurb = From the village hall to the top, and back.
judgement-politics-power = All-Night Sitting

judgement-augusta = Augusta Thorne
judgement-augusta-epithet = The Conviction
judgement-augusta-portrait = Last changed her mind at the age of nine, and regrets it. Defies voters, newspapers and her own party with equal relish, and never ducks a fight. Reveres every ancient custom, reads every page, and pays for her own biscuits.

judgement-robin = Robin Weatherby
judgement-robin-epithet = The Weathervane
judgement-robin-portrait = Believes deeply in whatever polled well this morning. Obeys his leader, dreads a quarrel, and says sorry to doors. Loves a studio and never gets past a summary. Too frightened of scandal to accept so much as a sandwich.

judgement-mungo = Sir Mungo Pell
judgement-mungo-epithet = The Fixer
judgement-mungo-portrait = Holds that any quarrel can be lunched away, and tells each room what it likes to hear. Has never refused a gift, crossed his party or admitted anything. Adores old ceremonies, and studies the small print, which is where he keeps things.

judgement-zadie = Zadie Quill
judgement-zadie-epithet = The Firebrand
judgement-zadie-portrait = Finds where the crowd is going, and runs in front. Came to tear down every tradition, leader and back-room deal, ideally on live television. Fights before breakfast and never retreats. Reads only placards. Takes anybody’s money, for the cause.

judgement-edith = Dr Edith Plumb
judgement-edith-epithet = The Footnote
judgement-edith-portrait = Reads every appendix, and tells voters exactly where they are wrong. Would abolish any custom that fails an audit. Does as her leader says, and prefers the grubbiest bargain to a fight. Apologises promptly, with errata. Once returned a mint.

judgement-hector = Colonel Hector Blunt
judgement-hector-epithet = The Warhorse
judgement-hector-portrait = Loves a fight, and any custom with a hat. Obeys his leader, bellows at voters, and has never said sorry, even to the people he shelled. Last read something in 1974; it was a map. Despises deals, but accepts tribute.

judgement-barney = Barney Goodfellow
judgement-barney-epithet = The Good Sport
judgement-barney-portrait = Agrees with every voter, pockets every present, and apologises beautifully, most weeks. Never fights a man whom he could buy a drink and a peerage. Has defied three leaders, smiling. Yawns at old customs, and at any page with no picture.

judgement-fern = Fern Amity
judgement-fern-epithet = The Conscience
judgement-fern-portrait = Gently defies her voters and her leader, and then writes to say sorry. Will not fight, haggle or accept a free cup of tea. Cherishes all old things, from customs to woodworm. Cannot get through a document, but will talk anywhere, for hours.

judgement-politics-1 = Your first public meeting. The whole hall wants the bypass. You think it a dreadful idea.
judgement-politics-1a = Tell them so, slowly, with diagrams.
judgement-politics-1b = “I have loved bypasses since I was a child.”

judgement-politics-12 = You are standing for the parish council. Forty years of its minutes lie in a damp trunk. Local radio has five minutes free.
judgement-politics-12a = Bring me the trunk.
judgement-politics-12b = Good morning, listeners!

judgement-politics-2 = A property developer sends your campaign a hamper. Under the cheese is a cheque.
judgement-politics-2a = What thoughtful cheese.
judgement-politics-2b = Return it all, and get a receipt.

judgement-politics-13 = At the hustings your opponent calls you a wet flannel, and offers to say it again in the car park.
judgement-politics-13a = Hold my rosette.
judgement-politics-13b = Flannels do a great deal of good.

judgement-politics-3 = Elected! By a custom of 1386, new members approach the Speaker backwards, carrying an eel.
judgement-politics-3a = Which end of the eel does one hold?
judgement-politics-3b = Walk in forwards, and set the eel free.

judgement-politics-14 = In your first big speech you mixed up Upper and Lower Sludge. They have not spoken since 1640, and both want an apology.
judgement-politics-14a = I am so sorry, Upper Sludge. Or Lower.
judgement-politics-14b = Well, they do look the same.

judgement-politics-4 = Your party orders you to vote for a bill that is plainly idiotic. The public has not noticed it.
judgement-politics-4a = On reflection, it is a visionary bill.
judgement-politics-4b = Vote no, loudly, twice if possible.

judgement-politics-15 = A casino invites you on a fact-finding mission, aboard its yacht.
judgement-politics-15a = Facts can be hard to find. Make it a month.
judgement-politics-15b = They can post me the facts.

judgement-politics-5 = The Drainage Bill has 900 pages and the vote is at dawn. A chat show has a free sofa tonight.
judgement-politics-5a = Make coffee. Page one.
judgement-politics-5b = To the sofa! Drains can look after themselves.

judgement-politics-16 = Nine voters in ten want the moon made brighter. It cannot be done.
judgement-politics-16a = Go on the news, and tell them not to be silly.
judgement-politics-16b = A brighter moon within five years!

judgement-politics-6 = A minister at last. The papers demand that you apologise for a remark about geese.
judgement-politics-6a = Apologise to the geese, individually.
judgement-politics-6b = Not one word of regret.

judgement-politics-17 = Your leader orders you to defend a tax on stairs. The public has no view yet.
judgement-politics-17a = Upstairs has had it easy for too long.
judgement-politics-17b = Refuse, from the top of a staircase.

judgement-politics-7 = A strike has stopped the trains. The union’s boss hints that it could end quietly, if his nephew were an ambassador.
judgement-politics-7a = A table for two. Does the boy like Peru?
judgement-politics-7b = No deals. We talk in public or not at all.

judgement-politics-18 = Your ministry has had a Keeper of the Ferret since 1511. The ferret died in 1512, and the voters want him gone.
judgement-politics-18a = The office is sacred. Order him new breeches.
judgement-politics-18b = Abolish him.

judgement-politics-8 = Your leader, who is still oddly popular, has begun to take advice from a horse.
judgement-politics-8a = It is an exceptionally able horse.
judgement-politics-8b = Stand for leader, against them both.

judgement-politics-19 = Your bill is one vote short. That vote is in the bar, and wants a lighthouse for its mother, who lives inland. It would look bad.
judgement-politics-19a = Same again? Tell me about your mother.
judgement-politics-19b = Then let it lose, in daylight.

judgement-politics-9 = Prime minister! Parliament’s ancient roof is falling in. The voters would much prefer a glass one, with a slide.
judgement-politics-9a = Restore every beam, and the original beetles.
judgement-politics-9b = Glass it is. I shall go down first.

judgement-politics-20 = Prime minister! On your first day, you leave the nuclear codes on a bus.
judgement-politics-20a = Address the nation. Say sorry. Cry a little.
judgement-politics-20b = It was a planned test of the bus.

judgement-politics-10 = A neighbouring country has planted its flag on a rock that is yours at low tide.
judgement-politics-10a = Send the navy. Both boats.
judgement-politics-10b = Suggest that they have it at high tide.

judgement-politics-21 = An election looms, and the voters hope for a tax cut. The treasury holds eleven coins and a button.
judgement-politics-21a = Show them the button.
judgement-politics-21b = Tax cuts! And a button for every child!

judgement-politics-11 = Voted out. An oil company offers you a fortune for one day’s advice a year, and says that you need not come in.
judgement-politics-11a = I have always cared deeply about oil.
judgement-politics-11b = No, thank you. I have an allotment.

judgement-politics-22 = Your party would like you to go quietly, and has kindly written your letter of resignation.
judgement-politics-22a = Sign. It is a very nice letter.
judgement-politics-22b = Correct the spelling, and found a new party.

## Sport

judgement-sport = Sport
judgement-sport-blurb = From a muddy trial match to the last whistle.
judgement-sport-power = Transfer Window

judgement-marit = Marit Halvorsen
judgement-marit-epithet = The Machine
judgement-marit-portrait = In bed by nine, having weighed her porridge. Obeys doctors and data, and laughs at luck, or would if she laughed. Goes where the trophies are, gives up her place to nobody, and does whatever the referee cannot see. Her longest interview was “No”.

judgement-teo = Teo Bellamy
judgement-teo-epithet = The Peacock
judgement-teo-portrait = Would rather miss beautifully than score dully, and is far too proud to cheat, brawl or share a stage. Follows the brightest lights, the latest parties and the nearest microphone. Travels with eleven lucky charms. Was once carried off with a chipped nail.

judgement-bram = Bram Oduya
judgement-bram-epithet = The Captain
judgement-bram-portrait = One town, one club, one pair of lucky socks. First to bed, first at training, and last to think of himself. Plays it simple, reports his own fouls, and once finished a match on a broken leg. Distrusts gadgets, and hides from reporters in the laundry.

judgement-jinx = Jinx Maloney
judgement-jinx-epithet = The Menace
judgement-jinx-portrait = Bites. Likes her wins ugly, cheats cheerfully, and tells any microphone exactly what she thinks. Feels no pain and believes in no luck. Has never done a thing that a coach or a doctor asked. Will never leave her home town, or a party.

judgement-pip = Pip Nakamura
judgement-pip-epithet = The Professor
judgement-pip-portrait = Wears six sensors, obeys the doctor, and sleeps by a chart. Finds no evidence for luck, cheating or violence. Cannot see an open goal without trying an experiment. Will move anywhere, and make way for anyone. Faints at a microphone.

judgement-moose = Moose Lindqvist
judgement-moose-epithet = The Enforcer
judgement-moose-portrait = Hits people, but always fairly, and then takes them dancing until dawn. Plays on with bits missing. Has one simple kick, one lucky tooth and no gadgets. Goes to whichever club asks, gives the young ones his place, and has yet to finish a sentence.

judgement-lulu = Lulu Ferrante
judgement-lulu-epithet = The Opera
judgement-lulu-portrait = Dives, with a twist and a half, and does nothing simply. Slaps opponents, shares nothing, and tells every microphone. Swears by horoscopes, gadgets and doctors alike. Needs eleven hours of beauty sleep, in the town that she will never leave.

judgement-duffy = Fingers Duffy
judgement-duffy-epithet = The Old Fox
judgement-duffy-portrait = Knows every dirty trick, and would give any youngster his last one, and his place too. Never wastes a touch, throws a punch or talks to the press. Plays for whoever pays, on any injury, straight from the nightclub. Trusts neither luck nor gadgets.

judgement-sport-1 = Your trial match. Last minute, open goal, and a scout in the stand.
judgement-sport-1a = Tap it in.
judgement-sport-1b = Overhead back-heel, eyes closed.

judgement-sport-12 = On the way to your trial match, a black cat crosses your path, under a ladder, looking at a broken mirror.
judgement-sport-12a = Go round by the ring road.
judgement-sport-12b = Nice cat.

judgement-sport-2 = Your best friend’s party is on the night before your debut. “Just one hour,” she says.
judgement-sport-2a = Just one hour. Or so. Is that the sun?
judgement-sport-2b = Send a card, and go to bed.

judgement-sport-13 = Your debut. After one tackle, your finger is pointing at things behind you. The doctor wants you off.
judgement-sport-13a = Tape it to the others.
judgement-sport-13b = Stretcher, please. And one for the finger.

judgement-sport-3 = You score the winner with your hand. Nobody saw it but a pigeon.
judgement-sport-3a = Celebrate. The pigeon will not talk.
judgement-sport-3b = Go and tell the referee.

judgement-sport-14 = Your first goal! A reporter wonders if you have a moment.
judgement-sport-14a = “It all began when I was three…”
judgement-sport-14b = Leave by the boiler room.

judgement-sport-4 = The champions, in the capital, offer to triple your pay. Your home club offers to name the tea hut after you.
judgement-sport-4a = When is the next train?
judgement-sport-4b = It is a very good hut.

judgement-sport-15 = A penalty, and you are on two goals. The coach shouts to let the little winger take it, as he has never scored.
judgement-sport-15a = Go on, it’s yours. The goal is that way.
judgement-sport-15b = Become suddenly deaf.

judgement-sport-5 = The new coach wants a chip in your vest, a sensor in your bed and a word about pudding.
judgement-sport-5a = At last. May I see the graphs?
judgement-sport-5b = Put the chip on the neighbour’s whippet.

judgement-sport-16 = A defender passes within a yard of you. The referee is cleaning his glasses.
judgement-sport-16a = Fall as if shot, and roll to the corner flag.
judgement-sport-16b = Stay on your feet.

judgement-sport-6 = Nine wins running, and your shirt has not been washed since the first. It can now stand up by itself.
judgement-sport-6a = Nobody touches the shirt.
judgement-sport-6b = It is a shirt. Boil it.

judgement-sport-17 = The derby. The goalkeeper has dived much too soon, and is lying there, watching you.
judgement-sport-17a = In off the bar, with the back of my neck.
judgement-sport-17b = Roll it into the empty half.

judgement-sport-7 = Their defender has said something about your mother. The referee is looking straight at you.
judgement-sport-7a = Reply with your forehead.
judgement-sport-7b = Walk away. Mother has heard worse.

judgement-sport-18 = Training camp, ten at night. There is a carnival under your window, and a drainpipe beside it.
judgement-sport-18a = Down the drainpipe.
judgement-sport-18b = Earplugs.

judgement-sport-8 = Beaten six–nil. In the tunnel, a live microphone would like to know whose fault it was.
judgement-sport-8a = How long have you got?
judgement-sport-8b = Keep walking.

judgement-sport-19 = The richest, brightest, most victorious club on earth has sent a jet. Your home town has sent a pie.
judgement-sport-19a = Window seat, please.
judgement-sport-19b = What kind of pie?

judgement-sport-9 = The cup final, and your ankle looks like an aubergine. The doctor says no. The team has nobody else.
judgement-sport-9a = Find me a bigger boot.
judgement-sport-9b = The doctor is right. Bring ice.

judgement-sport-20 = The semi-final. Their mascot, a seven-foot badger, has been doing your walk for an hour.
judgement-sport-20a = Fight the badger.
judgement-sport-20b = It is quite a good likeness.

judgement-sport-10 = Your legs are going. The coach asks you to step aside, and quietly teach the teenager who wants your shirt.
judgement-sport-10a = Come on, kid. I will show you corners.
judgement-sport-10b = The child can have it when I am dead.

judgement-sport-21 = You are slowing down. A laboratory can give you two more years, if you sleep in a fridge, wired to a laptop.
judgement-sport-21a = Plug me in.
judgement-sport-21b = Grandmother swore by goose fat.

judgement-sport-11 = The last whistle. Television offers you a late-night show. The under-nines need a coach, at seven on Sundays.
judgement-sport-11a = Good evening, and have I got opinions!
judgement-sport-11b = Seven sharp. Bring your own cones.

judgement-sport-22 = Your farewell match. With ten minutes left, the coach wants you off for a trembling sixteen-year-old.
judgement-sport-22a = On you come, kid. It is all yours.
judgement-sport-22b = Hide behind the goalkeeper.

## Show Business

judgement-stage = Show Business
judgement-stage-blurb = From the first audition to the memoirs.
judgement-stage-power = Encore

judgement-vivienne = Dame Vivienne Roake
judgement-vivienne-epithet = The Legend
judgement-vivienne-portrait = Serves Art, never money, and expects everybody else to serve her. Has never missed a line, a performance or a prize-giving. Will not share a poster or risk a fingernail. Feeds the gossip columns by hand, mostly on fiction. Has been 39 for some decades.

judgement-caspar = Caspar Wren
judgement-caspar-epithet = The Method
judgement-caspar-portrait = Once prepared for a role by spending a year as a lighthouse. Will suffer anything for a part and nothing for money, and vanishes when the work goes stale. Cares for the film, not for his share of it. Loathes fame, company and any lie told off stage.

judgement-dolly = Dolly Pickett
judgement-dolly-epithet = The Trouper
judgement-dolly-portrait = Takes any job that pays, learns it by morning, and stays until they sweep up. Shares her spotlight and her sandwiches, and loves a party. Has no vanity and tells no fibs. Careful of two things only: her knees, and her private life.

judgement-nico = Nico Starling
judgement-nico-epithet = The Brand
judgement-nico-portrait = Famous for being famous. Will sell anything, and do anything, however risky or unflattering, that gets him talked about, except homework. Bored within a week. Films his whole life, none of which is true. Shares nothing but links.

judgement-rex = Rex Harlow
judgement-rex-epithet = The Jaw
judgement-rex-portrait = Does his own stunts, and none of his own homework. Will play one part for ever if the cheque clears, but never a day over thirty. Loves parties, photographers and the crew, and gives everybody a close-up. His life story is mostly explosions that he made up.

judgement-ilse = Ilse Noir
judgement-ilse-epithet = The Enigma
judgement-ilse-portrait = Makes one difficult film a decade, unpaid and unprepared, and walks out halfway. Wants to be alone, above all on the poster. Shuns the press, parties, draughts and all other dangers. Has never aged, or given the same birthplace twice.

judgement-bunny = Bunny Adeyemi
judgement-bunny-epithet = The Darling
judgement-bunny-portrait = Adores everybody, and tells the papers everything, all of it true. Works for love, never money, and falls out of love in a month. Gives her best lines to friends, not having learned them. Happy to look a fright, but scared of stepladders. Last to leave any party.

judgement-gordon = Gordon Pike
judgement-gordon-epithet = The Invoice
judgement-gordon-portrait = Word-perfect, never off, and in it purely for the money. Will jump off anything or look like anything, at the agreed rate. Counts his lines, and has other people’s cut. Admits no guests or photographers, attends nothing, and tells the truth, since lies are extra.

judgement-stage-1 = Your first audition. There are forty pages to learn by morning, or you could film yourself crying about it.
judgement-stage-1a = Learn them, and everybody else’s.
judgement-stage-1b = Find the good light, and sob.

judgement-stage-12 = Your first agent asks if you can ride, fence and speak Norwegian. You once sat on a donkey.
judgement-stage-12a = All three at once, ja.
judgement-stage-12b = I once sat on a donkey.

judgement-stage-2 = Two offers: a great tragedy in a cellar, unpaid, or a rich year as the voice of a singing toilet brush.
judgement-stage-2a = The cellar.
judgement-stage-2b = “Round the bend, my friend…”

judgement-stage-13 = Your first real part is moving, well paid and sure to be talked of. You play a boil. The make-up is very convincing.
judgement-stage-13a = I was born to be lanced.
judgement-stage-13b = Could it be a beauty spot?

judgement-stage-3 = The four hundredth night of a hit. You could do it asleep, and on Tuesday you did. A night train is leaving for somewhere.
judgement-stage-3a = Four hundred and one. Places, please.
judgement-stage-3b = Leave a note on the wig.

judgement-stage-14 = Your name is going up in lights, beside your co-star’s. There are bulbs enough for one of you.
judgement-stage-14a = She has always looked well in the dark.
judgement-stage-14b = Light hers. I shall bring a torch.

judgement-stage-4 = Your first big film, and an unknown is stealing it. The director offers to cut her best scene.
judgement-stage-4a = Snip, snip. It is for her own good.
judgement-stage-4b = Keep it in. It is the best thing we have.

judgement-stage-15 = You are cast as a cellist. You could practise for six months, or they could film somebody else’s arms.
judgement-stage-15a = Scales at dawn.
judgement-stage-15b = Find me some nice arms.

judgement-stage-5 = The script has you leap from a burning windmill. A stuntman is standing by, in your dress.
judgement-stage-5a = Stand aside. I jump.
judgement-stage-5b = He looks lovely in it. Off he goes.

judgement-stage-16 = You have a slight cold. Your publicist could have it on every front page by morning.
judgement-stage-16a = Send in the photographers. Atishoo.
judgement-stage-16b = It is a private cold.

judgement-stage-6 = You are getting married. A magazine offers no fee but twelve pages, if it may choose the date, the cake and the vicar.
judgement-stage-6a = It may choose the spouse, if it likes.
judgement-stage-6b = Two witnesses, and no cameras.

judgement-stage-17 = A genius wants you, unpaid, for a nine-hour film about a wall. A cruise ship wants you for Thursdays, and pays in gold.
judgement-stage-17a = I see the wall as a kind of mother.
judgement-stage-17b = Ahoy.

judgement-stage-7 = You have won the Golden Otter. The ceremony is six hours of cameras, kisses and champagne.
judgement-stage-7a = I have a few words prepared.
judgement-stage-7b = They can post it.

judgement-stage-18 = The director feels that the scene would be truer with a real tiger. The tiger has not been asked.
judgement-stage-18a = Rub me with gravy.
judgement-stage-18b = I do my best work with a rug.

judgement-stage-8 = The studio wants you for Space Dentist VII. There is no script, but there is a number, and it is a long one.
judgement-stage-8a = Open wide, galaxy.
judgement-stage-8b = I would rather have the real drill.

judgement-stage-19 = The tour of your great success is in its third year and its ninetieth town. They would like to add Belgium.
judgement-stage-19a = Belgium has waited long enough.
judgement-stage-19b = Leave by the dressing-room window.

judgement-stage-9 = On location, it is pouring, and the crew’s tent has blown away. Your trailer sleeps twelve.
judgement-stage-9a = Everybody in! Who has the cards?
judgement-stage-9b = Draw the curtains. One must prepare.

judgement-stage-20 = The film is finished. There is a party for three hundred, with a conga.
judgement-stage-20a = I am the front of the conga.
judgement-stage-20b = Go home, and sit in the dark.

judgement-stage-10 = The finest role of your life, well paid, and all the world will talk of it. You would have to look ninety.
judgement-stage-10a = Bring on the wrinkles.
judgement-stage-10b = There must be some mistake. I play the daughter.

judgement-stage-21 = A young star is to play you in the film of your life, and is, alas, wonderful. She asks for your advice.
judgement-stage-21a = “Do it with a squint, dear. And mumble.”
judgement-stage-21b = Teach her everything that I know.

judgement-stage-11 = Time for your memoirs. The truth is that you were mostly waiting about in car parks.
judgement-stage-11a = Chapter One: The Car Parks.
judgement-stage-11b = Chapter One: Raised by Panthers.

judgement-stage-22 = The national gallery unveils your portrait. It is honest, down to the last chin.
judgement-stage-22a = Hang it by the door. Those chins were earned.
judgement-stage-22b = There is going to be a small fire.

## Turn cards

judgement-card-parade = The Torchlight Parade
judgement-card-parade-story = They came with torches and, for once, no pitchforks.

judgement-card-statue = A Statue by Subscription
judgement-card-statue-story = The pigeons are delighted for you.

judgement-card-person = Person of the Year
judgement-card-person-story = It has been that sort of year.

judgement-card-rose = A Rose Is Named After You
judgement-card-rose-story = Showy, thorny, and prone to greenfly.

judgement-card-fan-club = The Fan Club
judgement-card-fan-club-story = There is a newsletter. There are opinions about your hair.

judgement-card-whip-round = The Whip-Round
judgement-card-whip-round-story = A hat goes round, and comes back with a second hat.

judgement-card-bandwagon = The Bandwagon
judgement-card-bandwagon-story = Nothing draws a crowd like a crowd that was paid to come.

judgement-card-tax = The Tax Inspector
judgement-card-tax-story = She has brought sandwiches. She expects to be some time.

judgement-card-rich-list = The Rich List
judgement-card-rich-list-story = You call it vulgar, and buy forty copies.

judgement-card-benefit = The Benefit Concert
judgement-card-benefit-story = Nine hours of ballads, and you must sit at the front.

judgement-card-underdog = The Underdog
judgement-card-underdog-story = Nobody likes you, and people find that rather likeable.

judgement-card-biography = The Authorised Biography
judgement-card-biography-story = Six hundred pages, and you recognise yourself in several.

judgement-card-diary = The Diary Turns Up
judgement-card-diary-story = It seems that you did not mean a word of it.

judgement-card-ring = The Ring of Truth
judgement-card-ring-story = “That is so like you,” they say, and some mean it kindly.

judgement-card-new-leaf = A New Leaf
judgement-card-new-leaf-story = You are not yourself lately. Everybody is thrilled.

judgement-card-silence = A Dignified Silence
judgement-card-silence-story = You said nothing all week. It is hailed as your best work.

judgement-card-overexposed = Overexposed
judgement-card-overexposed-story = Your own mother changes the channel.

judgement-card-jury = Jury Service
judgement-card-jury-story = The court notes that you do not seem busy.

judgement-card-inquiry = The Public Inquiry
judgement-card-inquiry-story = Lessons will be learned, at your expense.

judgement-card-poppy = The Tall Poppy
judgement-card-poppy-story = They built you up. Now, what was the other half?

judgement-card-tour = The Comeback Tour
judgement-card-tour-story = They had thought that you were dead, and are keen to check.

judgement-card-changed = A Changed Person
judgement-card-changed-story = You have seen the light. It was a camera.

judgement-card-rally = The Last-Minute Rally
judgement-card-rally-story = Free buns. It turns out that the nation believes in you.

judgement-card-wilderness = The Wilderness Years
judgement-card-wilderness-story = You grow a beard, or marrows. People call it wisdom.

judgement-card-treasure = National Treasure
judgement-card-treasure-story = You have been around so long that people mistake it for merit.

judgement-card-vindicated = Right All Along
judgement-card-vindicated-story = The archives are opened. Nobody is more surprised than you.
