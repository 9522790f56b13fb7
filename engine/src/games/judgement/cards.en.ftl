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

judgement-business-1 = Your first week in pickles. The postman brings you, by mistake, a rival’s secret recipe.
judgement-business-1a = Send it back unopened.
judgement-business-1b = Put the kettle on. Steam opens anything.

judgement-business-2 = A supermarket wants a million jars by spring. You own one vat. The bank would love to lend you forty more.
judgement-business-2a = Where do I sign?
judgement-business-2b = They can have what one vat makes.

judgement-business-3 = The latest thing is a barefoot guru who, for a fortune, helps a company to find its inner gherkin.
judgement-business-3a = Book him for the whole of March.
judgement-business-3b = Show him the outer door.

judgement-business-4 = The agency wants your own face on every jar, winking.
judgement-business-4a = Bigger. And can it wink with both eyes?
judgement-business-4b = The label will say “Pickles”.

judgement-business-5 = A new machine stuffs olives faster than Doreen, Maureen and the whole night shift.
judgement-business-5a = Plug it in. Send Doreen a card.
judgement-business-5b = Doreen stays. She knows each olive personally.

judgement-business-6 = The man who once tried to ruin you has had a fire. He asks to borrow your vats on Sundays.
judgement-business-6a = Of course. Bygones are bygones.
judgement-business-6b = Send him a bag of marshmallows.

judgement-business-7 = “Hand-picked by monks”, says the label, thanks to somebody in Marketing. A reporter asks to meet the monks.
judgement-business-7a = There are no monks. There never were.
judgement-business-7b = Hire twelve habits, and tell Accounts to chant.

judgement-business-8 = The police ask where your oldest van driver was on Tuesday night. He looks at you like a spaniel.
judgement-business-8a = “With me, officer. We were doing a jigsaw.”
judgement-business-8b = “I am afraid that I have no idea.”

judgement-business-9 = A record year. It would be 0.2% better without the staff’s seaside outing, which always makes the front page.
judgement-business-9a = Cancel the sea.
judgement-business-9b = Order the coaches, and a brass band.

judgement-business-10 = Thirty years ago a critic called your chutney “grouting”. Today his newspaper is for sale.
judgement-business-10a = Buy it, and move him to the horoscopes.
judgement-business-10b = Who? Oh, send the poor man a jar.

judgement-business-11 = Your will has one blank left. What shall mark the spot?
judgement-business-11a = A small stone. They charge by the letter.
judgement-business-11b = A ninety-foot gherkin, floodlit.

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

judgement-politics-1 = Your first public meeting. The whole hall wants the bypass. You think it a dreadful idea.
judgement-politics-1a = Tell them so, slowly, with diagrams.
judgement-politics-1b = “I have loved bypasses since I was a child.”

judgement-politics-2 = A property developer sends your campaign a hamper. Under the cheese is a cheque.
judgement-politics-2a = What thoughtful cheese.
judgement-politics-2b = Return it all, and get a receipt.

judgement-politics-3 = Elected! By a custom of 1386, new members approach the Speaker backwards, carrying an eel.
judgement-politics-3a = Which end of the eel does one hold?
judgement-politics-3b = Walk in forwards, and set the eel free.

judgement-politics-4 = Your party orders you to vote for a bill that is plainly idiotic. The public has not noticed it.
judgement-politics-4a = On reflection, it is a visionary bill.
judgement-politics-4b = Vote no, loudly, twice if possible.

judgement-politics-5 = The Drainage Bill has 900 pages and the vote is at dawn. A chat show has a free sofa tonight.
judgement-politics-5a = Make coffee. Page one.
judgement-politics-5b = To the sofa! Drains can look after themselves.

judgement-politics-6 = A minister at last. The papers demand that you apologise for a remark about geese.
judgement-politics-6a = Apologise to the geese, individually.
judgement-politics-6b = Not one word of regret.

judgement-politics-7 = A strike has stopped the trains. The union’s boss hints that it could end quietly, if his nephew were an ambassador.
judgement-politics-7a = A table for two. Does the boy like Peru?
judgement-politics-7b = No deals. We talk in public or not at all.

judgement-politics-8 = Your leader, who is still oddly popular, has begun to take advice from a horse.
judgement-politics-8a = It is an exceptionally able horse.
judgement-politics-8b = Stand for leader, against them both.

judgement-politics-9 = Prime minister! Parliament’s ancient roof is falling in. The voters would much prefer a glass one, with a slide.
judgement-politics-9a = Restore every beam, and the original beetles.
judgement-politics-9b = Glass it is. I shall go down first.

judgement-politics-10 = A neighbouring country has planted its flag on a rock that is yours at low tide.
judgement-politics-10a = Send the navy. Both boats.
judgement-politics-10b = Suggest that they have it at high tide.

judgement-politics-11 = Voted out. An oil company offers you a fortune for one day’s advice a year, and says that you need not come in.
judgement-politics-11a = I have always cared deeply about oil.
judgement-politics-11b = No, thank you. I have an allotment.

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

judgement-sport-1 = Your trial match. Last minute, open goal, and a scout in the stand.
judgement-sport-1a = Tap it in.
judgement-sport-1b = Overhead back-heel, eyes closed.

judgement-sport-2 = Your best friend’s party is on the night before your debut. “Just one hour,” she says.
judgement-sport-2a = Just one hour. Or so. Is that the sun?
judgement-sport-2b = Send a card, and go to bed.

judgement-sport-3 = You score the winner with your hand. Nobody saw it but a pigeon.
judgement-sport-3a = Celebrate. The pigeon will not talk.
judgement-sport-3b = Go and tell the referee.

judgement-sport-4 = The champions, in the capital, offer to triple your pay. Your home club offers to name the tea hut after you.
judgement-sport-4a = When is the next train?
judgement-sport-4b = It is a very good hut.

judgement-sport-5 = The new coach wants a chip in your vest, a sensor in your bed and a word about pudding.
judgement-sport-5a = At last. May I see the graphs?
judgement-sport-5b = Put the chip on the neighbour’s whippet.

judgement-sport-6 = Nine wins running, and your shirt has not been washed since the first. It can now stand up by itself.
judgement-sport-6a = Nobody touches the shirt.
judgement-sport-6b = It is a shirt. Boil it.

judgement-sport-7 = Their defender has said something about your mother. The referee is looking straight at you.
judgement-sport-7a = Reply with your forehead.
judgement-sport-7b = Walk away. Mother has heard worse.

judgement-sport-8 = Beaten six–nil. In the tunnel, a live microphone would like to know whose fault it was.
judgement-sport-8a = How long have you got?
judgement-sport-8b = Keep walking.

judgement-sport-9 = The cup final, and your ankle looks like an aubergine. The doctor says no. The team has nobody else.
judgement-sport-9a = Find me a bigger boot.
judgement-sport-9b = The doctor is right. Bring ice.

judgement-sport-10 = Your legs are going. The coach asks you to step aside, and quietly teach the teenager who wants your shirt.
judgement-sport-10a = Come on, kid. I will show you corners.
judgement-sport-10b = The child can have it when I am dead.

judgement-sport-11 = The last whistle. Television offers you a late-night show. The under-nines need a coach, at seven on Sundays.
judgement-sport-11a = Good evening, and have I got opinions!
judgement-sport-11b = Seven sharp. Bring your own cones.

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

judgement-stage-1 = Your first audition. There are forty pages to learn by morning, or you could film yourself crying about it.
judgement-stage-1a = Learn them, and everybody else’s.
judgement-stage-1b = Find the good light, and sob.

judgement-stage-2 = Two offers: a great tragedy in a cellar, unpaid, or a rich year as the voice of a singing toilet brush.
judgement-stage-2a = The cellar.
judgement-stage-2b = “Round the bend, my friend…”

judgement-stage-3 = The four hundredth night of a hit. You could do it asleep, and on Tuesday you did. A night train is leaving for somewhere.
judgement-stage-3a = Four hundred and one. Places, please.
judgement-stage-3b = Leave a note on the wig.

judgement-stage-4 = Your first film, and an unknown is stealing it. The director offers to cut her best scene.
judgement-stage-4a = Snip, snip. It is for her own good.
judgement-stage-4b = Keep it in. It is the best thing we have.

judgement-stage-5 = The script has you leap from a burning windmill. A stuntman is standing by, in your dress.
judgement-stage-5a = Stand aside. I jump.
judgement-stage-5b = He looks lovely in it. Off he goes.

judgement-stage-6 = You are getting married. A magazine offers no fee but twelve pages, if it may choose the date, the cake and the vicar.
judgement-stage-6a = It may choose the spouse, if it likes.
judgement-stage-6b = Two witnesses, and no cameras.

judgement-stage-7 = You have won the Golden Otter. The ceremony is six hours of cameras, kisses and champagne.
judgement-stage-7a = I have a few words prepared.
judgement-stage-7b = They can post it.

judgement-stage-8 = The studio wants you for Space Dentist VII. There is no script, but there is a number, and it is a long one.
judgement-stage-8a = Open wide, galaxy.
judgement-stage-8b = I would rather have the real drill.

judgement-stage-9 = On location, it is pouring, and the crew’s tent has blown away. Your trailer sleeps twelve.
judgement-stage-9a = Everybody in! Who has the cards?
judgement-stage-9b = Draw the curtains. One must prepare.

judgement-stage-10 = The finest role of your life, well paid, and all the world will talk of it. You would have to look ninety.
judgement-stage-10a = Bring on the wrinkles.
judgement-stage-10b = There must be some mistake. I play the daughter.

judgement-stage-11 = Time for your memoirs. The truth is that you were mostly waiting about in car parks.
judgement-stage-11a = Chapter One: The Car Parks.
judgement-stage-11b = Chapter One: Raised by Panthers.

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
