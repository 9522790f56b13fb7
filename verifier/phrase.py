"""The specification's "The check phrase"."""

LENGTH = 10
WORDS = """
abbey acorn almond amber anchor anvil apple apron
arrow attic autumn badger bamboo banner barley basket
beacon beetle bell berry birch bishop blanket boat
bonnet border bottle branch bread bridge brook bucket
butter cabin camel candle canoe carpet castle cedar
cellar chalk cherry chimney cider circle cliff clock
clover cobweb comet copper coral cotton cradle crane
cricket crown crystal curtain daisy dancer desert diamond
dolphin donkey dragon drum eagle easel echo elbow
elm ember engine fable falcon feather fennel ferry
fiddle fig flag flint flute forest fossil fountain
fox frost galley garden garlic gate giant ginger
glacier glove goat goblet goose granite grape gull
hammer harbour harvest hazel hedge helmet heron honey
horse icicle igloo ink iron island ivory jacket
jasmine jelly jewel jug jungle kettle kingdom kite
kitten knight ladder lagoon lantern lark lemon letter
lily linen lion lizard lobster lodge magnet mantle
maple marble meadow melon mirror mitten monkey moon
mosaic mountain mule mustard napkin needle nest nutmeg
oak ocean olive onion orange orchard otter oven
owl oyster paddle palace paper parrot peach pebble
pencil pepper piano pigeon pillow pine planet plum
pocket pony poppy puzzle quail quartz queen quilt
rabbit radish rain raven ribbon river robin rocket
rope ruby saddle saffron sailor salmon satin scarf
shadow shell silver sledge snail sparrow spider spoon
squirrel stable stone sugar summer swan table temple
thimble thunder tiger timber torch tower trumpet tulip
tunnel turnip umbrella valley velvet village violin wagon
walnut wasp water weasel whale wheat willow window
winter wizard wolf wren yarn yew zebra zinc
""".split()


def long_phrase(head: bytes) -> str:
    return " ".join(WORDS[byte] for byte in head[:LENGTH])
