"""The game itself, for someone who has never played. No word is used before it is explained."""

from spades.features.learn.script import Ask, Lesson, Scene, Tell
from spades.rules import Rules

_NO_BIDS = Rules(blind_nil="off", first_hand_bids_itself=True)
_ANY_LEAD = Rules(blind_nil="off", first_hand_bids_itself=True, lead_spades="anytime")
_NO_NIL = Rules(blind_nil="off", nil_value=None)

_A_TRICK = Scene(
    deal="AKJ8.T932.J6.AK7 T942.KQJ7.AT3.53 Q73.A85.K94.J642 65.64.Q8752.QT98",
    dealer=1,
    steps=(
        Tell(
            "Spades is a game for four, and these 13 cards are yours. Robin, "
            "opposite you, is your *partner*. Finch and Wren play against you both."
        ),
        Tell(
            "There are four *suits*: spades ♠, hearts ♥, diamonds ♦ and clubs ♣. In "
            "each, 2 is the lowest. Above 10 come the jack (J), queen (Q), king (K) "
            "and ace (A)."
        ),
        Tell(
            "Everyone plays one card in turn, and the best of the four wins. That "
            "is called a *trick*, and the game is all about winning them."
        ),
        Ask(
            "To play the first card of a trick is to *lead*. Lead your highest heart, the ace.",
            marked="AH",
            right="AH",
            wrong={
                "H": "That is a heart, but someone could beat it. The ace, marked A, is the "
                "highest."
            },
            otherwise="That is not a heart. Look for the card with an A and a red ♥.",
        ),
        Tell(
            "All four cards are hearts and yours is the highest, so you win the "
            "trick. The crown marks the winning card.",
            after="4H 2H JH",
        ),
        Ask(
            "Whoever wins a trick leads to the next. Your clubs ♣ are weak, but "
            "your partner's may be better. Lead any club.",
            marked="2C 4C 6C JC",
            right="2C 4C 6C JC",
            otherwise="That is not a club. Clubs are the ones with three round leaves: ♣.",
        ),
        Tell(
            "Robin's ace wins. Partners add their tricks together, so that is as "
            "good as winning it yourself.",
            after="QC AC 3C",
        ),
    ),
)
_FOLLOWING = Scene(
    deal="A62.QJ82.T72.K43 KQT3.A9.853.T876 J84.KT73.Q96.A52 975.654.AKJ4.QJ9",
    dealer=2,
    steps=(
        Tell(
            "Finch led a heart. Everyone must play the suit that was led if they "
            "can: that is to *follow suit*.",
            after="5H 2H 9H",
        ),
        Ask(
            "The cards that you may play have risen. You play last, so win the "
            "trick with the lowest heart that will do.",
            right="TH",
            wrong={
                "KH": "The king would win, but so would the 10. Keep the king for another trick."
            },
            otherwise="That is lower than Wren's 9, so it would lose. Find the lowest heart "
            "above a 9.",
        ),
        Tell("The 10 was enough, and you still have the king for later."),
    ),
)
_DISCARDING = Scene(
    deal="T5.8754.KJ.AQ432 K62.AJ.T84.JT975 J84.KQT3.AQ6532. AQ973.962.97.K86",
    dealer=2,
    steps=(
        Ask(
            "New cards. Finch led a club and you have none, so you may play "
            "anything. But no heart or diamond can win this trick. Throw away a "
            "small one.",
            after="KC 4C 7C",
            right="2D 3D 5D 6D 3H",
            wrong={"S": "Keep your spades for now. They are special, as the next lesson shows."},
            otherwise="That card cannot win here, and it might win later. Give up a small "
            "heart or diamond.",
        ),
        Tell(
            "That is called a *discard*. Finch's king wins, as the highest card of "
            "the suit that was led."
        ),
    ),
)
_CUTTING = Scene(
    deal="K872.Q95.K9.T542 QT5.KJT6.74.KQ96 A93.8742.J86532. J64.A3.AQT.AJ873",
    dealer=1,
    steps=(
        Tell(
            "Spades are *trumps*: any spade beats every card of the other suits. "
            "Even the 2 of spades beats the ace of hearts.",
            marked="AS 9S 3S",
        ),
        Ask(
            "While you hold another suit, you may not lead a spade until spades are "
            "*broken*, which is when someone has played one. For now, lead a heart.",
            right="2H 4H 7H 8H",
            otherwise="You could lead a diamond in a real game. For this lesson, lead a heart.",
        ),
        Ask(
            "Finch won, and leads the ace of clubs. You have no clubs, so you may "
            "play a spade. That is a *cut*. Win the trick as cheaply as you can.",
            after="AH 5H 6H AC 4C 9C",
            right="3S",
            wrong={"S": "That would win, but so would your smallest spade. Save the big ones."},
            otherwise="That would be a discard, and Finch's ace would win. Cut with a small spade.",
        ),
        Tell("Your little 3 beats an ace. And spades are now broken, so anyone may lead them."),
        Ask(
            "When a trick has several spades, the highest wins. Lead the one card "
            "that nothing can beat.",
            right="AS",
            wrong={"S": "A higher spade would beat that one. You hold the highest of all."},
            otherwise="A higher card, or any cut, would beat that. Look at your spades.",
        ),
        Tell(
            "So the highest spade wins a trick, and if there is none, the highest "
            "card of the suit led. That is all there is to it.",
            after="4S 2S QS",
        ),
    ),
)
_COUNTING_ACES = Scene(
    deal="983.JT95.74.J765 Q52.KQ82.K83.KT9 AK4.A73.9652.843 JT76.64.AQJT.AQ2",
    dealer=1,
    steps=(
        Tell(
            "In a real game, everyone makes a *bid* before the first trick: the "
            "number of tricks that they promise to win. So look for your winners."
        ),
        Ask(
            "Count one for each ace, and one for the king of spades, as only your "
            "own ace is higher. Small cards seldom win. What do you bid?",
            marked="AS KS AH",
            right="3",
            wrong={"0 1 2": "You can expect more. Count two aces and the king of spades."},
            otherwise="That promises too much. Only the two aces and the king of spades are "
            "likely to win.",
        ),
        Tell(
            "Each name now shows tricks won, then the bid: you are at 0 / 3. There "
            "are 13 tricks to win, one for each card that you hold.",
            after="3 4 3",
        ),
    ),
)
_COUNTING_MORE = Scene(
    deal="Q42.Q85.843.J965 J76.T72.KT6.AKQ7 A853.K64.A9752.4 KT9.AJ93.QJ.T832",
    dealer=2,
    before="3 3 2",
    steps=(
        Tell(
            "New cards. A king usually wins once the ace has gone. It needs a small "
            "card beside it, to play under that ace. Then it is *guarded*: count "
            "one.",
            marked="KH",
        ),
        Tell(
            "You have just one club. Once it has gone you can cut clubs with a "
            "small spade. Count one for that too.",
            marked="4C",
        ),
        Ask(
            "Now add them up: your aces, the guarded king and the cut.",
            marked="AS AD KH 3S",
            right="4",
            wrong={
                "0 1 2 3": "You have missed some. There are two aces, the king of hearts and one "
                "cut."
            },
            otherwise="That is too hopeful. There are two aces, the king of hearts and one cut.",
        ),
        Tell("Four it is. A bid is an honest guess, and the best players often miss by one."),
    ),
)
_TOGETHER = Scene(
    deal="T.A864.AK853.JT4 Q982.KQ9.QJ74.97 KJ753.T73..A6532 A64.J52.T962.KQ8",
    dealer=3,
    before=(
        "4 3 3 3 KD QD KS TD TH JH AH QH 5D JD 7H 6D 9H 3H 5H 8H 9C AC QC JC 6C 8C TC 7C 8D "
        "7D 2C 2D TS QS JS AS 6S 3D 8S 5S 2S 3S 4S 4H"
    ),
    steps=(
        Tell(
            "Your bid of 3 and Robin's 4 add up to your side's *contract*: 7 "
            "tricks, whichever of you wins them. Three tricks are left, and you "
            "need two."
        ),
        Tell(
            "Make your contract, and you score 10 points for each trick bid. Fall "
            "short and you are *set*: you lose that much instead."
        ),
        Ask(
            "You have no diamonds, so you could cut. But look at who is winning "
            "this trick before you choose.",
            after="9D AD 4D",
            right="3C 5C",
            otherwise="Robin's ace is winning already, and Robin is on your side. Discard a "
            "club, and keep your spade.",
        ),
        Ask(
            "Good: your partner's trick did not need your spade. You need one more, "
            "and this time Wren is winning.",
            after="6H KH",
            right="7S",
            otherwise="Then Wren's king would win, and you would be set. You have no hearts, "
            "so cut.",
        ),
        Ask("That makes 7. Play your last card.", after="2H", right="3C 5C"),
        Tell(
            "You bid 7 and won 7, for 70 points. Thirteen tricks make one *hand*. "
            "Hands are dealt until a side reaches 500, and the higher score wins.",
            after="KC 4C 9S",
        ),
    ),
)
_ONE_TOO_MANY = Scene(
    deal="982.T73.K95.J962 JT4.J85.A8.AT874 AK63.AK42.QT762. Q75.Q96.J43.KQ53",
    dealer=0,
    before=(
        "3 3 2 3 AC KS QC JC QD JD KD AD 8C TD KC 9C 3C 6C 7C 6D JS AS QS 8S 7D 4D 9D 8D 7H "
        "8H AH QH 2H 6H TH 5H 5D 4C 2D 3D 9S TS 6S 7S 4S 3S 5S 2S"
    ),
    scores=(259, 222),
    bags=(9, 2),
    hand_number=5,
    steps=(
        Tell(
            "A trick beyond your contract is called a *bag*. It scores just 1 "
            "point. Bags add up from hand to hand, and ten of them cost you 100."
        ),
        Ask(
            "Both sides have made their contracts, and yours has 9 bags already. Do "
            "you want this trick?",
            after="9H 3H JH",
            right="4H",
            otherwise="The king would win your tenth bag, and cost 100 points. Play under "
            "Wren's jack.",
        ),
        Ask(
            "To lose a trick on purpose is to *duck*. Now Wren leads a club, so "
            "your king can do no harm.",
            after="TC",
            right="KH",
        ),
        Tell(
            "No penalty for you, and two more bags for them. That is why it pays to "
            "bid all that you expect to win.",
            after="5C 2C",
        ),
    ),
)
_BIDDING_NIL = Scene(
    deal="A5.AK4.T98.QT642 KQJ876.J6.K53.A9 42.7532.J642.853 T93.QT98.AQ7.KJ7",
    dealer=2,
    before="3 5 3",
    steps=(
        Tell(
            "Bad cards can score well too. *Nil* is a bid to win no trick at all. "
            "It earns 100 points, but win even one trick and it loses 100."
        ),
        Ask(
            "You have small cards in every suit, and only two little spades. What do you bid?",
            right="0",
            otherwise="Which card would win a trick? There is none to count on. Bid nil.",
        ),
        Tell(
            "Your partner's bid still stands, and Robin must make it alone. Let's "
            "skip to the end of a hand like this."
        ),
    ),
)
_PLAYING_NIL = Scene(
    deal="QJ4.Q5.KJ86.A943 AK73.A7432..KQ75 962.JT86.Q7532.8 T85.K9.AT94.JT62",
    dealer=3,
    before=(
        "4 4 0 4 KD AS QD AD AH 8H KH QH QC 8C TC AC 9C 5C JH JC TD JD 3H 7D 6D 2H 2D 4D 4C "
        "7C 5D 2C KS 9S TS QS 7S 6S 8S JS 4S 3S 2S 5S"
    ),
    steps=(
        Ask(
            "You bid nil, and there are three tricks to go. Stay out of this one.",
            after="9H 5H 7H",
            right="6H",
            otherwise="Your 10 would beat Finch's 9, and your nil would fail. Duck.",
        ),
        Ask(
            "You have no clubs, which is your chance to be rid of a card. Discard "
            "the one that is likelier to win a trick.",
            after="6C 3C KC",
            right="TH",
            otherwise="The 3 is almost sure to lose, so keep it. The 10 is the danger.",
        ),
        Ask(
            "Wren leads a small heart, which your 10 would have had to beat.",
            after="4H",
            right="3D",
        ),
        Tell("Nil made: 100 points, on top of Robin's 40.", after="9D 8D"),
        Tell(
            "One last thing. Cards often come face down, in case you dare bid "
            "*blind nil* without looking, for 200. Usually, just press “Show my "
            "cards”."
        ),
    ),
)

BASICS = (
    Lesson(
        "tricks",
        "Win a trick",
        "Four cards, and the best one wins",
        (_A_TRICK,),
        rules=_ANY_LEAD,
        hides=("scores",),
    ),
    Lesson(
        "follow-suit",
        "Follow suit",
        "Which cards you may play",
        (_FOLLOWING, _DISCARDING),
        rules=_ANY_LEAD,
        hides=("scores",),
    ),
    Lesson(
        "trumps",
        "Spades are trumps",
        "How a 3 can beat an ace",
        (_CUTTING,),
        rules=_NO_BIDS,
        hides=("scores",),
    ),
    Lesson(
        "bidding",
        "Count your bid",
        "Say how many you will win",
        (_COUNTING_ACES, _COUNTING_MORE),
        rules=_NO_NIL,
        hides=("bags",),
    ),
    Lesson(
        "partner",
        "Make it together",
        "Score with your partner",
        (_TOGETHER,),
        rules=_NO_NIL,
        hides=("bags",),
    ),
    Lesson("bags", "Bags", "The price of winning too many", (_ONE_TOO_MANY,), rules=_NO_NIL),
    Lesson("nil", "Nil", "Score by winning nothing", (_BIDDING_NIL, _PLAYING_NIL)),
)
