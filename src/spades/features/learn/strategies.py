"""A lesson for each classic piece of advice."""

from spades.features.learn.nil_strategies import BREAK_A_NIL, COVER_A_NIL
from spades.features.learn.script import Ask, Lesson, Scene, Tell

_PICTURES = Scene(
    deal="K94.92.AT63.A742 J853.T74.42.KQ93 72.KQJ853.Q9.JT8 AQT6.A6.KJ875.65",
    dealer=2,
    before="3 4 3",
    steps=(
        Ask(
            "A king, two queens and two jacks look like a lot. But you hold six "
            "hearts, so the others have only seven between them. What is this hand "
            "worth?",
            right="1",
            wrong={"0": "Nil is a long shot with no small diamond or club. Count on one heart."},
            otherwise="The ace takes one round of hearts, and by the third someone is out of "
            "them. Outside spades, queens and jacks seldom win.",
        ),
        Tell(
            "One. Outside spades, count only on the first two rounds of a suit, and "
            "on fewer when it is long."
        ),
    ),
)
_LONG_SPADES = Scene(
    deal="T8.AJ6532.J5.A94 K73.KT9.T964.J83 AQ9652.4.A83.752 J4.Q87.KQ72.KQT6",
    dealer=2,
    before="2 3 2",
    steps=(
        Ask(
            "Just two aces and a queen, but six spades and a singleton heart. What "
            "is this one worth?",
            right="5 6",
            wrong={
                "0 1 2 3 4": "Too modest, and the extra tricks would be bags. Add to your aces one "
                "for each spade after the third."
            },
            otherwise="Too bold: the king and jack of spades are out. Count two aces, and one "
            "for each spade after the third.",
        ),
        Tell(
            "Two aces, and one for each spade after the third, make five. The "
            "singleton may bring a sixth. Long spades win once the others "
            "have run out."
        ),
    ),
)
_CROWDED = Scene(
    deal="AT42.Q963.AT.KT8 QJ73.T82.Q5.AJ97 K85.A74.K962.Q53 96.KJ5.J8743.642",
    dealer=2,
    before="4 3 4",
    steps=(
        Ask(
            "You have an ace, two kings and a queen: about three tricks. But the "
            "others have bid 11 of the 13 already.",
            right="1 2",
            wrong={"0": "Your ace and kings are likely to sink a nil. Bid what is left."},
            otherwise="Then the bids would come to more than 13, and someone must be set. "
            "With such strong hands around you, a king may well lose.",
        ),
        Tell(
            "Two at most. High bids suggest that the others hold the aces and spades, "
            "so leave out your doubtful tricks."
        ),
    ),
)
_ROOMY = Scene(
    deal="AT42.Q963.AT.KT8 QJ73.T82.Q5.AJ97 K85.A74.K962.Q53 96.KJ5.J8743.642",
    dealer=2,
    before="2 3 2",
    steps=(
        Ask(
            "The same cards, but now the others have bid only 7. Six tricks are unclaimed.",
            right="3 4",
            wrong={
                "0": "Your ace and kings are likely to sink a nil, with weak hands around you.",
                "1 2": "Then at least four tricks would fall as bags, some of them to you. With "
                "weak hands around you, count both kings.",
            },
            otherwise="Some of the spare tricks will go to the others. Count your ace, both "
            "kings, and at most the queen.",
        ),
        Tell(
            "When the others bid low, your kings and queen are likelier to win. The "
            "later you bid, the more you know."
        ),
    ),
)
_DRAWING = Scene(
    deal="84.8642.KQ65.T63 92.QJ53.AJ92.QJ8 KQT7.AKT7.T3.K42 AJ653.9.874.A975",
    dealer=3,
    before=(
        "2 3 5 3 8H QH TH 9H JH 7H AS 6H 8D KD AD TD 9D 3D 7D QD TC JC KC AC 5C 6C QC 4C 9S "
        "TS JS 8S 4D 6D 2D 2C 4S 2S 7S 5S"
    ),
    steps=(
        Tell(
            "There are 13 spades, and good players count them as they fall. So far "
            "nine have been played, the ace among them. You hold two."
        ),
        Ask(
            "You need all four tricks, and your hearts are the highest. Nine spades "
            "and your two make eleven. What do you lead?",
            right="KS QS",
            otherwise="Two spades are still out, and either could cut your heart. Pull them "
            "out first with a higher spade.",
        ),
        Tell(
            "Only Finch followed suit. So Robin and Wren are *void* in spades: they "
            "have none left.",
            after="3S 3C 8C",
        ),
        Ask(
            "Count again. Is it safe to lead a heart now?",
            right="KS QS",
            otherwise="Not yet. Eleven have been played and you hold one, so Finch has the "
            "last. Pull it out.",
        ),
        Tell(
            "That is all 13, so nothing can cut your hearts. And Finch had no "
            "hearts: leading one sooner would have got you set.",
            after="6S 5D JD",
        ),
    ),
)
_CHEAP_CUT = Scene(
    deal="K9.AQ2.5432.AQJT T8632.84.QT76.63 AQ5.J9763..K8542 J74.KT5.AKJ98.97",
    dealer=2,
    before="3 3 3 4",
    steps=(
        Ask(
            "You are void in diamonds, and nobody plays after you. Take the trick.",
            after="AD 4D 7D",
            right="5S",
            wrong={
                "S": "That spade could win a trick by itself later. The 5 wins this one just "
                "as well."
            },
            otherwise="You bid 4, and a cut is one of them. Use a spade.",
        ),
        Tell(
            "A cut is a small spade's best chance. High ones can win when spades are "
            "led, so keep them for that."
        ),
    ),
)
_JUST_ENOUGH = Scene(
    deal="T43.Q96.A852.A65 J2.KT82.QJ63.KT7 AQ65.J74.T97.Q84 K987.A53.K4.J932",
    dealer=2,
    before=(
        "3 3 3 4 AH QH TH JH 5H 9H KH 4H 8H 7H 3H 6H 2H 6S 8S TS AC KC QC JC AD JD TD KD 8D "
        "QD 9D 4D 7C 8C 3C 6C 7D 2C 5D 3D 5S 9S 4S 2S"
    ),
    steps=(
        Ask(
            "You need two of the last three tricks, and the king of spades has not been played.",
            after="7S 3S JS",
            right="QS",
            otherwise="Then the king would be left to beat your queen. The queen is enough to "
            "beat the jack.",
        ),
        Tell(
            "The queen won, and the ace is a sure trick whenever you like. Spend a "
            "high spade only when a lower one will not do."
        ),
    ),
)
_UNLOADING = Scene(
    deal="T973.KJ43.762.K4 AQ62.AT62.T8.T85 KJ854..KQJ3.QJ32 .Q9875.A954.A976",
    dealer=0,
    before=(
        "2 3 2 2 AH KS QH KH JC AC KC TC 8H JH TH JD 9S AS JS 7H QS 8S 5H TS TD QD 9D 6D 5S "
        "5D 7S 6S 3S 2S 4S 4D 3C 9C 4C 8C"
    ),
    scores=(318, 290),
    bags=(8, 0),
    hand_number=6,
    steps=(
        Ask(
            "Both contracts are made, so the last four tricks are all bags, and you "
            "have 8. Finch's ace is winning. Which diamond goes?",
            after="AD 7D 8D",
            right="KD",
            otherwise="Then your king would be the highest diamond, and a likely bag. Drop it "
            "under the ace while you can.",
        ),
        Ask(
            "Now a heart, and you have none. Which discard keeps you safest?",
            after="9H 4H 6H",
            right="QC",
            otherwise="That small card is your way to duck later. Throw the one that might win.",
        ),
        Tell(
            "You are left with a 2 and a 3. When you want no more tricks, lose each "
            "one with the highest card that you can."
        ),
    ),
)
_STILL_SHORT = Scene(
    deal="J7.Q2.AQ754.A852 AQT3.JT9753..QJ4 K62.AK4.KJ62.T63 9854.86.T983.K97",
    dealer=1,
    before=(
        "3 3 4 3 KD TD AD AS 9H KH 6H QH TC 9C AC JC QD 7H JD 9D JS QS KS 8S 2D 8D 7D 5H 3D "
        "5D 3H 6D 6C 7C 8C 4C 7S TS 6S 5S 3S 2S 4S 2C"
    ),
    scores=(187, 203),
    bags=(7, 3),
    hand_number=4,
    steps=(
        Ask(
            "You have won your own 3, and your side has 7 bags. But look at what "
            "your side still needs before you duck.",
            after="8H 2H TH",
            right="AH",
            otherwise="Robin is one short, and the contract belongs to you both. Your ace is "
            "sure now, and might be cut later.",
        ),
        Tell(
            "Contract made. Being set would have swung 140 points, and a bag costs "
            "about 10. Make your bid first."
        ),
    ),
)
_IN_HAND = Scene(
    deal="J8.A873.T43.A972 952.K5.AQ8.KJ853 AKQ73.JT94.K765. T64.Q62.J92.QT64",
    dealer=2,
    before=(
        "2 3 3 3 QC AC JC KS JH QH AH KH 9C 5C TH TC 6C 7C 3C 9H JS 5S QS TS 7D JD TD AD 9S "
        "7S 6S 8S 5H 4H 2H 8H 4D 8D 6D 2D 2S 3S 4S 3H"
    ),
    scores=(249, 264),
    bags=(9, 4),
    hand_number=5,
    steps=(
        Ask(
            "Again your side needs one more. This time you have 9 bags, and they "
            "have made their contract. Look at all your cards.",
            after="9D 3D QD",
            right="5D",
            otherwise="Your ace of spades must win a trick, so this one would be your tenth "
            "bag. Duck.",
        ),
        Tell(
            "The ace of spades will make your contract, and you may yet discard the "
            "king. Count the sure tricks in your hand as won already."
        ),
    ),
)
_SETTING = Scene(
    deal="T5.AJ4.J8432.Q93 A97.T752.AT76.T8 KQ832.K86..J7654 J64.Q93.KQ95.AK2",
    dealer=2,
    before=(
        "3 3 4 3 QD JD AD KS QS JS TS AS TC JC KC QC 9D 8D TD 5C 7D 8S 5D 2D KH QH AH TH 9C "
        "8C 6C 2C JH 7H 8H 9H 4H 5H 6H 3H 3S 6S 5S 7S 2H 4C 4S 3D"
    ),
    scores=(123, 141),
    bags=(3, 1),
    hand_number=3,
    steps=(
        Tell(
            "When the bids add up to 12 or 13, there are hardly any tricks to "
            "spare. With 13 bid, each extra one that you win is one that they need."
        ),
        Ask(
            "Your contract is made, so another trick is a bag. But see what they "
            "still need, with two tricks left.",
            after="KD 4D 6D",
            right="2S",
            otherwise="They need both tricks. Do not give them a chance: cut this one, and "
            "they are set.",
        ),
        Tell("They are set, and lose 70 instead of scoring 70. That is well worth a bag."),
    ),
)

STRATEGIES = (
    Lesson(
        "bid-realistically",
        "Bid realistically",
        "What a hand is really worth",
        (_PICTURES, _LONG_SPADES),
    ),
    Lesson(
        "read-the-bids",
        "Read the other bids",
        "The same cards, two different bids",
        (_CROWDED, _ROOMY),
    ),
    Lesson("count-spades", "Count spades", "Know when your winners are safe", (_DRAWING,)),
    COVER_A_NIL,
    Lesson(
        "save-high-spades",
        "Save high spades",
        "Win as cheaply as you can",
        (_CHEAP_CUT, _JUST_ENOUGH),
    ),
    Lesson("dodge-bags", "Dodge bags", "Get rid of winners that you don't want", (_UNLOADING,)),
    Lesson(
        "play-to-your-bid",
        "Play to your bid",
        "When to win, and when to stop",
        (_STILL_SHORT, _IN_HAND),
    ),
    BREAK_A_NIL,
    Lesson("set-a-contract", "Set a contract", "When a bag is worth taking", (_SETTING,)),
)
